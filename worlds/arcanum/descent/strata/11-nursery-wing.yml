# yaml-language-server: $schema=../../../world.schema.json
strata:
  nursery-wing:
    name: The Nursery Wing
    text: Some of the children grew up and left. The others were told to play nicely until somebody came for them.
    description: "Spare the little: below half health all take 30% less. Other monsters take 30% more."
    hero:
      traits: { resist: 30%, if: low }
    monsters: { traits: [{ resist: 30%, if: low }, { frail: 30%, if: hale }] }
    encounters:
      - blind-mans-buff
      - statues
      - game-of-tag
      - ring-of-roses
      - growing-so-fast
      - family-portrait
      - broken-toys
      - whipping-boy
      - tit-and-tat
      - imaginary-friend
    events:
      - height-marks
      - tooth-fairy-round
      - dolls-tea-party
      - naughty-corner
      - nursery-swapsies

encounters:
  game-of-tag:
    name: Tag
    description: Whoever is It bleeds. Get tagged, then pass it on with a blow.
    monsters: [tag-tomboy, tag-slowcoach, tag-sneak]
  ring-of-roses:
    name: Ring o' Roses
    description: When one falls, all below half fall down too. Get them ready first.
    monsters: [ring-rosie, ring-posy, ring-atishoo]
  growing-so-fast:
    name: They Grow So Fast
    description: They start small. Past half health they are grown-ups, so keep them down.
    monsters: [future-banker, future-general, future-judge]
  broken-toys:
    name: Broken Toys
    description: Whole, they are harmless. Broken, they cut. The brat is breaking them.
    rank: elite
    monsters: [china-dolly, tin-drummer, spoilt-brat]
  whipping-boy:
    name: The Whipping Boy
    description: One does not smack a prince. Smack the boy, and make him last.
    rank: elite
    monsters: [professional-boy, little-prince]
  imaginary-friend:
    name: The Imaginary Friend
    description: Below half she stops believing in him. Fell her, and he believes in himself.
    rank: guardian
    patience: 20
    monsters: [only-child, mister-nobody]

events:
  height-marks:
    name: The Door Frame
    text: Pencil marks climb it, year by year. Whatever height is marked here, you will be.
    choices:
      - label: Stand on tiptoe
        maxHealth: 45
        defence: -1
        after: Your armour now ends at the ribs.
      - label: Bend your knees
        maxHealth: -35
        traits: { resist: 15% }
        after: A good deal now goes over your head.
  tooth-fairy-round:
    name: The Tooth Fairy
    text: No child here has lost a tooth in a century, and she has a quota. She has brought pliers.
    choices:
      - label: Sell a wisdom tooth
        obols: 60
        uses: spend
        after: So that is where you kept the spells.
      - label: Buy a wolf's
        obols: -40
        traits: { on: plain, if: low, effects: { drain: 15% } }
        after: It only comes out when you are cornered.
  dolls-tea-party:
    name: The Dolls' Tea
    text: The cups are empty and the cake is wood. Six dolls are watching to see how well you pretend.
    choices:
      - label: Pretend to drink
        health: -15%
        traits: { on: start, effects: { shield: 5% } }
        after: You go hungry, but can now pretend that it did not hurt.
      - label: Really eat the cake
        defence: 1
        offence: -3
        after: It stays with you.
  naughty-corner:
    name: The Corner
    text: A boy was told to stand here until he was sorry. He has a long beard now, and is not.
    choices:
      - label: Stand in for him
        health: 25%
        uses: restore
        offence: -3
        after: You think about what you have done.
      - label: Ask what he did
        maxHealth: -20
        traits: { might: 30%, if: foe-low }
        after: He picked on the little ones. He shows you how.
  nursery-swapsies:
    name: Swapsies
    text: A small girl has something in her fist. She will not show it, and there are no swaps back.
    choices:
      - label: Swap a relic
        forfeit: true
        gamble: { chance: 65%, win: { relic: 3, obols: 25 }, lose: { item: wasp-jar } }
        after: She spits on her hand, and you shake it.
      - label: Swap pocket money
        obols: -25
        gamble: { chance: 60%, win: { relic: 2 }, lose: { health: 5% } }
        after: It is warm, and rather sticky.

monsters:
  tag-tomboy:
    name: Tomboy
    description: "Hit it while you bleed: it bleeds instead."
    kind: undead
    icon: running-shoe
    health: 100
    offence: 6
    defence: 2
    pattern: [you-are-it, strike, strike]
    traits:
      - { on: struck, if: foe-bleeding, effects: { rupture: 5% } }
      - { on: struck, if: foe-bleeding, to: self, effects: { wound: 350%, rounds: 4 } }
  tag-slowcoach:
    name: Slowcoach
    description: "Hit it while you bleed: it bleeds instead."
    kind: undead
    icon: tortoise
    health: 100
    offence: 6
    defence: 2
    pattern: [toy-brick, strike, strike, strike]
    traits:
      - { on: struck, if: foe-bleeding, effects: { rupture: 5% } }
      - { on: struck, if: foe-bleeding, to: self, effects: { wound: 350%, rounds: 4 } }
  tag-sneak:
    name: Sneak
    description: "Hit it while you bleed: it bleeds instead."
    kind: undead
    icon: sprint
    health: 80
    offence: 6
    pattern: [strike, strike, you-are-it]
    traits:
      - { on: struck, if: foe-bleeding, effects: { rupture: 5% } }
      - { on: struck, if: foe-bleeding, to: self, effects: { wound: 350%, rounds: 4 } }
  ring-rosie:
    name: Rosie
    description: Below half, falls when another does.
    kind: undead
    icon: rose
    health: 95
    offence: 6
    pattern: [toy-brick, strike, strike]
    traits: { on: mourn, if: low, to: self, effects: { harm: 2000% } }
  ring-posy:
    name: Posy
    description: Below half, falls when another does.
    kind: undead
    icon: daisy
    health: 95
    offence: 6
    pattern: [fingers-crossed, strike, strike, strike]
    traits: { on: mourn, if: low, to: self, effects: { harm: 2000% } }
  ring-atishoo:
    name: Atishoo
    description: Below half, falls when another does.
    kind: undead
    icon: nose-side
    health: 90
    offence: 6
    pattern: [strike, piercing-shriek, strike]
    traits: { on: mourn, if: low, to: self, effects: { harm: 2000% } }
  future-banker:
    name: Future Banker
    description: "Grows 4% a round. Above half: +150%."
    kind: mortal
    icon: piggy-bank
    health: 110
    offence: 5
    pattern: [fingers-crossed, strike, strike]
    traits:
      - { on: start, effects: { pay: 72% } }
      - { on: round, times: 8, effects: { heal: 4% } }
      - { might: 150%, if: hale }
  future-general:
    name: Future General
    description: "Grows 8% a round. Above half: +150%."
    kind: mortal
    icon: wooden-helmet
    health: 135
    offence: 6
    pattern: [toy-brick, strike, strike]
    traits:
      - { on: start, effects: { pay: 72% } }
      - { on: round, times: 8, effects: { heal: 8% } }
      - { might: 150%, if: hale }
  future-judge:
    name: Future Judge
    description: "Grows 6% a round. Above half: +150%."
    kind: mortal
    icon: gavel
    health: 120
    offence: 5
    pattern: [strike, piercing-shriek, strike]
    traits:
      - { on: start, effects: { pay: 72% } }
      - { on: round, times: 8, effects: { heal: 6% } }
      - { might: 150%, if: hale }
  china-dolly:
    name: China Doll
    description: "Below half: +120%, and its blows wound."
    kind: elemental
    icon: voodoo-doll
    health: 75
    offence: 5
    pattern: [fingers-crossed, strike, strike]
    traits:
      - { might: 120%, if: low }
      - { on: plain, if: low, effects: { fester: 40%, rounds: 3 } }
  tin-drummer:
    name: Tin Drummer
    description: "Below half: +120%, and its blows wound."
    kind: elemental
    icon: drum
    health: 85
    offence: 5
    pattern: [strike]
    traits:
      - { might: 120%, if: low }
      - { on: plain, if: low, effects: { fester: 40%, rounds: 3 } }
  spoilt-brat:
    name: Brat
    kind: demon
    icon: angry-eyes
    health: 120
    offence: 7
    pattern: [toy-tantrum, strike, piercing-shriek]
  professional-boy:
    name: Whipping Boy
    description: Each turn he is hit, the prince feels it.
    kind: mortal
    icon: bandaged
    health: 120
    offence: 5
    pattern: [fingers-crossed, strike, strike, strike, strike]
    traits: { on: struck, to: allies, effects: { charge: 1 } }
  little-prince:
    name: Prince
    description: Resists 60%. Hurt when the boy is hit.
    kind: mortal
    icon: crown
    health: 135
    offence: 7
    pattern: [toy-brick, strike, strike, piercing-shriek, strike]
    traits:
      - { resist: 60% }
      - { on: round, spend: true, to: self, effects: { harm: 480% } }
  only-child:
    name: Only Child
    description: Above half, enrages them both each round.
    kind: undead
    icon: ample-dress
    health: 110
    offence: 5
    pattern: [fingers-crossed, strike, sucking-thumb, strike]
    traits: { on: round, if: hale, to: allies, effects: { rage: 40%, rounds: 1 } }
  mister-nobody:
    name: Mister Nobody
    description: Resists 60% in a rage. Her fall enrages him.
    kind: demon
    icon: invisible
    health: 190
    offence: 7
    pattern: [he-did-it, strike, piercing-shriek, strike]
    traits:
      - { resist: 60%, if: raging }
      - { on: mourn, effects: { rage: 60%, rounds: 5 } }

moves:
  you-are-it:
    name: You're It
    tell: Come within reach, and it is your turn.
    answer: hold
    effects: { wound: 110%, rounds: 4 }
  toy-brick:
    name: Toy Brick
    tell: B is for Bruise.
    answer: guard
    damage: 350%
  fingers-crossed:
    name: Not Playing
    tell: It does not count now, and you will be sorry.
    answer: hold
    damage: 220%
  piercing-shriek:
    name: Screech
    tell: The breath is still going in.
    answer: spell
    damage: 120%
  toy-tantrum:
    name: Tantrum
    tell: They are the wrong colour, and so are you.
    answer: guard
    to: everyone
    damage: 300%
  sucking-thumb:
    name: Pretends
    tell: She is pretending that it never happened.
    answer: spell
    strikes: 0
    effects: { heal: 20% }
  he-did-it:
    name: Nobody Did It
    tell: He broke the vase, too.
    answer: guard
    damage: 400%
