# yaml-language-server: $schema=../../world.schema.json
armies:
  shadows-walk-out:
    works:
      text: They are always one move behind.
      traits:
        - { might: 40%, with: plain, if: after-cast }
        - { might: 40%, with: spell, if: after-plain }
    fails:
      text: They have seen that one.
      traits:
        - { falter: 40%, with: plain, if: after-plain }
        - { falter: 40%, with: spell, if: after-cast }
    relics: [off-beat, grace-note, clipped-ducat, money-box]
    small: 83%
    commander:
      name: The Picket Line
      description: At noon you could step over it. It is not going to stay noon.
      leader: khatuns-shadow
      escorts: picket-shadow
    outposts:
      six-hour-draw:
        name: The Wrestling Ring
        description: The champion's shadow is giving lessons. Today's is on you.
        leader: champions-shadow
        rule: { forbids: repeats }
        power: { offence: 80% }
        boon: { traits: { on: plain, if: after-cast, effects: { harm: 60% } } }
        taken: The champion has shown you a follow-up that he only ever practised in the dark.
      cloudy-pasture:
        name: The Cloudy Pasture
        description: The cloud comes and goes, and none of them is where you last hit it.
        leader: clouds-shadow
        escorts: [picket-shadow, picket-shadow]
        rule: { forbids: same-target }
        power: { forbids: same-target }
        boon: { traits: { resist: 30%, if: after-guard } }
        taken: The cloud is tethered over our lines. Keep still, and they cannot find you.
      noon-stone:
        name: The Noon Stone
        description: The sundial's shadow has come out in sympathy, and stands at a quarter to dusk.
        leader: sundials-shadow
        escorts: picket-shadow
        power: { rounds: -1 }
        boon: { rounds: 1, casts: 1 }
        taken: It has been pegged down at twelve. Noon will go on until further notice.
      shadow-armoury:
        name: The Flat Armoury
        description: Nine clans' axes fit under one mat. They are all edge.
        leader: smiths-shadow
        escorts: [axe-shadow, axe-shadow]
        power: { defence: 85% }
        boon: { traits: { on: kill, strike: yes } }
        taken: Your weapon has its shadow back. It arrives late, and hits whoever is next.
      lamplit-tent:
        name: The Lamplit Tent
        description: Whatever shape your fingers make for a spell, they make a rabbit of it.
        leader: grannys-hands
        power: { traits: { falter: 20%, with: spell } }
        boon: { traits: { on: cast, if: after-plain, effects: { shield: 6% } } }
        taken: Granny has her shadow back, and has taught you to do a tortoise.

monsters:
  khatuns-shadow:
    name: The Khatun's Shadow
    description: Grows towards evening. Keep a spell for the sunset.
    icon: shadow-follower
    kind: demon
    boss: yes
    health: 15000
    offence: 215
    defence: 10
    pattern: [strike, strike, shadow-lengthens, strike, twenty-feet-tall, strike, strike]
    phases:
      - below: 67%
        say: She has called a meeting. It is best not to interrupt.
        pattern: [strike, list-of-demands, shadow-lengthens, twenty-feet-tall, strike, strike, strike]
      - below: 34%
        say: She has moved the talks to dawn, when she is just as tall.
        pattern: [twenty-feet-tall, strike, strike, strike, shadow-lengthens, strike, strike]
  picket-shadow:
    name: Picketing Shadow
    description: After three rounds it is evening, and it hits far harder.
    icon: two-shadows
    kind: demon
    health: 480
    offence: 80
    defence: 10
    traits: { on: round, every: 3, effects: { rage: 80%, rounds: 5 } }
  axe-shadow:
    name: Shadow of an Axe
    icon: battle-axe
    kind: demon
    health: 380
    offence: 90
    defence: 10
    pattern: [strike, flat-chop]
  champions-shadow:
    name: Champion's Shadow
    description: Hits back at every second blow, with one just like it.
    icon: muscle-up
    kind: demon
    health: 2390
    offence: 125
    defence: 10
    pattern: [strike, turn-on-top, strike]
    traits: { on: struck, every: 2, strike: yes }
  clouds-shadow:
    name: The Cloud's Shadow
    description: Hides all its friends, unless a spell lets the sun in.
    icon: sun-cloud
    kind: elemental
    health: 2330
    offence: 140
    defence: 10
    pattern: [clouding-over, strike, strike]
  sundials-shadow:
    name: Sundial's Shadow
    description: After three rounds it is too long and thin to hit properly.
    icon: sundial
    kind: demon
    health: 1850
    offence: 150
    defence: 10
    pattern: [strike, strike, shadow-lengthens, strike, flat-chop, strike]
    traits:
      - { on: round, effects: { charge: 1 } }
      - { resist: 40%, if: charged }
  smiths-shadow:
    name: The Smith's Shadow
    description: Flies into a short rage whenever you break one of her axes.
    icon: anvil-impact
    kind: demon
    health: 3550
    offence: 130
    defence: 10
    pattern: [strike, list-of-demands]
    traits: { on: mourn, effects: { rage: 100%, rounds: 1 } }
  grannys-hands:
    name: Granny's Hands
    description: Does a goose, a rabbit and a wolf. Never trust the rabbit.
    icon: shadow-grasp
    kind: demon
    health: 3000
    offence: 150
    defence: 10
    pattern: [shadow-goose, shadow-rabbit, shadow-wolf]

moves:
  shadow-lengthens:
    name: Late Afternoon
    tell: Its head has reached the next hill.
    answer: none
    effects: { rage: 40%, rounds: 5 }
  twenty-feet-tall:
    name: Twenty Feet Tall
    tell: The sun is on the horizon. Look up.
    answer: spell
    damage: 90%
    sweep: yes
  list-of-demands:
    name: List of Demands
    tell: "She has the floor, as usual. Let her finish."
    answer: hold
    damage: 60%
  flat-chop:
    name: Flat Chop
    tell: It is coming along the ground.
    damage: 50%
  turn-on-top:
    name: A Turn on Top
    tell: It has you by the heels.
    damage: 80%
  clouding-over:
    name: Clouding Over
    tell: Their edges are going soft.
    strikes: 0
    answer: spell
    to: allies
    effects: { shield: 160 }
  shadow-goose:
    name: The Goose
    tell: "Four fingers, a thumb and a grudge."
    strikes: 2
  shadow-rabbit:
    name: The Rabbit
    tell: It wiggles its ears. Who could hit that?
    answer: hold
    damage: 20%
  shadow-wolf:
    name: The Wolf
    tell: She needs both hands for this one.
    answer: spell
    damage: 110%
