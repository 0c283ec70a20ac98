# yaml-language-server: $schema=../../world.schema.json
armies:
  spare-moon:
    works:
      text: Magic carries that far.
      traits: { might: 90%, with: spell }
    fails:
      text: It is higher than it looks.
      traits: { falter: 45%, with: plain }
    relics: [echo-shell, candle-snuffer, morning-horn, silk-gloves]
    small: 91%
    commander:
      name: The Low Sky
      description: It is fatter every night. Mind your head.
      leader: black-moon
      escorts: [spare-tide, undecided-wolf]
    outposts:
      snagged-lighthouse:
        name: The Lighthouse
        description: The keeper warns the moon of every spell, as he would of any rock.
        leader: moonstruck-keeper
        escorts: undecided-wolf
        power: { traits: { falter: 20%, with: spell } }
        boon: { casts: 1, traits: { might: 30%, with: spell } }
        taken: The lens is ours. More magic comes out of it than goes in.
      second-floor:
        name: The Second Floor
        description: The sea has taken rooms here. It goes in and out at all hours, over you.
        leader: lodging-sea
        power: { traits: { on: round, every: 2, to: self, effects: { harm: 30% } } }
        boon: { traits: { on: round, every: 2, to: all, effects: { harm: 55% } } }
        taken: The sea has been shown the old tide tables. It now comes in on our side.
      howling-hill:
        name: Howling Hill
        description: They howl at one moon, then at the other. Nobody has slept since Monday.
        leader: wolf-in-two-minds
        escorts: [undecided-wolf, undecided-wolf]
        rule: { forbids: same-target }
        power: { health: 90% }
        boon: { traits: { on: start, effects: { summon: decided-wolf, rounds: 2, share: { health: 15%, offence: 40%, defence: 50% } } } }
        taken: One wolf has made up his mind, and is with us. It never lasts.
      moon-nest:
        name: The Crater
        description: The volcano has gone broody. It spits at anyone who lays a hand on its eldest.
        leader: broody-volcano
        escorts: [moonlet, moonlet]
        power: { traits: { on: plain, to: self, effects: { harm: 10% } } }
        boon: { traits: { might: 20%, with: plain } }
        taken: You may stand on the rim. On tiptoe, it makes a slight difference.
      moon-ropewalk:
        name: The Ropewalk
        description: All the rope in the isles is in here, so the moon bobs away from every blow.
        leader: moonstruck-roper
        escorts: mooncalf
        power: { offence: 80% }
        boon: { rounds: 1 }
        taken: It is tied to a bollard, and sets when we say so.

monsters:
  black-moon:
    name: The Spare Moon
    description: Keep a spell for when it pulls. It has phases.
    icon: evil-moon
    kind: elemental
    boss: yes
    health: 21400
    offence: 165
    defence: 10
    pattern: [strike, crescent-horn, strike, lunar-pull]
    phases:
      - below: 67%
        say: It is past the half. Something inside is trying to get comfortable.
        pattern: [lunar-pull, strike, moon-turns-over]
      - below: 34%
        say: It is all but full. There is a crack in it, and in the crack a beak.
        pattern: [strike, lunar-pull, strike, moon-beak]
  spare-tide:
    name: The Other Tide
    icon: big-wave
    kind: elemental
    health: 650
    offence: 110
    defence: 0
    pattern: [tide-goes-out, tide-goes-out, tide-rises]
  undecided-wolf:
    name: Undecided Wolf
    icon: wolf-howl
    kind: beast
    health: 380
    offence: 145
    defence: 10
    pattern: [strike, which-moon]
  decided-wolf:
    name: Decided Wolf
    icon: wolf-head
    kind: beast
    health: 20
    offence: 10
  moonstruck-keeper:
    name: Moonstruck Keeper
    description: The lamp comes round every other round. A spell puts it out.
    icon: lighthouse
    kind: mortal
    health: 2310
    offence: 155
    defence: 10
    pattern: [strike, lighthouse-beam]
  lodging-sea:
    name: The Sea
    description: After each high water it lies bare, and takes far more from blows.
    icon: wave-crest
    kind: elemental
    health: 3030
    offence: 185
    defence: 10
    traits: { on: round, every: 2, to: self, effects: { expose: 90%, rounds: 1 } }
    pattern: [strike, tide-comes-in, tide-goes-out, tide-comes-in, tide-goes-out, tide-comes-in]
  wolf-in-two-minds:
    name: Wolf in Two Minds
    description: It is catching. You cannot stick to one wolf either.
    icon: direwolf
    kind: beast
    health: 3170
    offence: 210
    defence: 10
    pattern: [which-moon, strike, strike]
  broody-volcano:
    name: Broody Volcano
    description: Break a moonlet, and it flies into a rage. Crack them, no more.
    icon: smoking-volcano
    kind: elemental
    health: 3170
    offence: 180
    defence: 40
    traits: { on: mourn, effects: { rage: 70%, rounds: 3 } }
  moonlet:
    name: Moonlet
    description: The shell is still soft. Blows do more to it.
    icon: cosmic-egg
    kind: elemental
    health: 750
    offence: 70
    defence: 0
    traits: { frail: 35% }
  moonstruck-roper:
    name: The Ropemaker
    description: His calf takes the plain blows meant for him. Spells go over it.
    icon: rope-coil
    kind: mortal
    health: 2160
    offence: 190
    defence: 0
    pattern: [strike, moon-lasso, strike]
  mooncalf:
    name: Mooncalf
    icon: cow
    kind: beast
    shields: yes
    health: 450
    offence: 115
    defence: 20

moves:
  lunar-pull:
    name: Attraction
    tell: Your hat is leaving.
    answer: spell
    damage: 130%
  crescent-horn:
    name: The Sharp End
    tell: The crescent is swinging back.
    damage: 50%
    effects: cleanse
  moon-turns-over:
    name: Turning Over
    tell: Something in there has had enough of that side.
    to: everyone
    damage: 40%
  moon-beak:
    name: "Who Is There?"
    tell: It is waiting for somebody to knock.
    answer: hold
    damage: 120%
  tide-goes-out:
    name: Low Water
    tell: The carpet is showing.
    strikes: 0
    answer: none
  tide-comes-in:
    name: High Water
    tell: It is on the stairs.
    damage: 110%
    sweep: yes
  tide-rises:
    name: Waits for No Man
    tell: It has reached the picture rail.
    answer: none
    damage: 60%
  which-moon:
    name: Or That One
    tell: He is looking from moon to moon.
    strikes: 0
    answer: none
  lighthouse-beam:
    name: Full Beam
    tell: He has taken you for a ship.
    answer: spell
    damage: 160%
    effects: { weaken: 40%, rounds: 2 }
  moon-lasso:
    name: Running Knot
    tell: You are standing in a loop.
    damage: 40%
    effects: { weaken: 40%, rounds: 2 }
