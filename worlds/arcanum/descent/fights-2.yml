# yaml-language-server: $schema=../../world.schema.json
encounters:
  barber-surgeons:
    name: The Barber's
    description: The razor opens you, and the leech likes you better open.
    monsters: [demon-barber, prize-leech]
  rug-and-club:
    name: Rug and Club
    description: No guard is any use while somebody is pulling the rug.
    monsters: [rug-puller, patient-thug]
  fairy-ring:
    name: The Fairy Ring
    description: The puffballs go when their mother does, and not before.
    monsters: [stinkhorn, mother-cap]
  the-queue:
    name: The Queue
    description: They have waited for centuries. The one at the back is about to snap.
    monsters: [first-in-line, only-asking, last-in-line]
  moths-and-candle:
    name: Moths and Candle
    description: Whatever the candle shines on gets a second life.
    monsters: [singed-moth, dusty-moth, vigil-candle]
  snail-and-salt:
    name: Snail and Salt
    description: Blades barely scratch the shell. The salter is careless with his salt.
    monsters: [siege-snail, salter]
  soup-of-the-day:
    name: Soup of the Day
    description: It is you. Once you are seasoned, everything hurts more.
    monsters: [under-cook, hungry-cauldron]

monsters:
  demon-barber:
    name: Barber
    kind: demon
    icon: razor
    health: 91
    offence: 6
    defence: 2
    pattern: [close-shave, strike, strike]
  prize-leech:
    name: Prize Leech
    description: Bites twice as hard if you bleed.
    kind: beast
    icon: leeching-worm
    health: 81
    offence: 6
    pattern: [latch-on, strike, strike]
    traits: { might: 100%, if: foe-bleeding }
  rug-puller:
    name: Rug Puller
    kind: demon
    icon: rolled-cloth
    health: 80
    offence: 5
    pattern: [pull-the-rug, strike, strike, strike, strike]
  patient-thug:
    name: Patient Thug
    kind: mortal
    icon: wood-club
    health: 123
    offence: 7
    defence: 3
    pattern: [club-down, strike, strike, strike]
  stinkhorn:
    name: Stinkhorn
    kind: beast
    icon: mushroom
    health: 78
    offence: 6
    pattern: [spore-cloud, strike]
  mother-cap:
    name: Mother Cap
    kind: beast
    icon: mushroom-gills
    health: 128
    offence: 6
    defence: 2
    pattern: [sprout, cap-slam, strike]
  puffball:
    name: Puffball
    kind: beast
    icon: spotted-mushroom
    health: 17
    offence: 5
  first-in-line:
    name: First in Line
    kind: undead
    icon: ghost
    health: 75
    offence: 6
    pattern: [sharp-elbows, strike, strike]
  only-asking:
    name: Only Asking
    kind: undead
    icon: floating-ghost
    health: 75
    offence: 6
    pattern: [i-was-here, strike, strike]
  last-in-line:
    name: Last in Line
    kind: undead
    icon: spectre
    health: 104
    offence: 6
    pattern: [sighing, sighing, snapping]
  singed-moth:
    name: Singed Moth
    kind: beast
    icon: butterfly
    health: 68
    offence: 6
    pattern: [moth-dive, strike, strike]
  dusty-moth:
    name: Dusty Moth
    kind: beast
    icon: butterfly-warning
    health: 68
    offence: 6
    pattern: [strike, wing-dust]
  vigil-candle:
    name: Vigil Candle
    kind: elemental
    icon: candle-light
    health: 75
    offence: 5
    pattern: [vigil, hot-wax, strike, strike]
  siege-snail:
    name: Siege Snail
    kind: beast
    icon: snail
    health: 44
    offence: 7
    defence: 20
    pattern: [slow-ram, strike, strike]
  salter:
    name: Salter
    kind: undead
    icon: salt-shaker
    health: 136
    offence: 5
    pattern: [pinch-of-salt, salt-rub, strike]
  under-cook:
    name: Cook
    kind: demon
    icon: cook
    health: 75
    offence: 5
    defence: 2
    pattern: [season-to-taste, strike, strike, strike, strike]
  hungry-cauldron:
    name: Cauldron
    kind: elemental
    icon: cauldron
    health: 88
    offence: 6
    defence: 4
    pattern: [boil-over, strike, simmer]

moves:
  close-shave:
    name: Close Shave
    tell: A little more off the neck?
    answer: guard
    damage: 110%
    effects: { wound: 40%, rounds: 3 }
  latch-on:
    name: Latch On
    tell: It is for your own good.
    answer: spell
    damage: 10%
    effects: { drain: 100% }
  pull-the-rug:
    name: Tug
    tell: He has a corner in each hand.
    answer: spell
    strikes: 0
    effects: breakGuard
  club-down:
    name: Club
    tell: He waits for his colleague.
    answer: guard
    damage: 370%
  spore-cloud:
    name: Spores
    tell: Ripe to bursting.
    answer: hold
    strikes: 0
    effects: { wound: 60%, rounds: 3 }
  sprout:
    name: Sprout
    tell: It has rained somewhere.
    answer: spell
    strikes: 0
    effects: { summon: puffball, most: 2, share: { health: 15%, offence: 100%, defence: 1% } }
  cap-slam:
    name: Cap
    tell: She takes off her hat to you.
    answer: guard
    damage: 330%
  sharp-elbows:
    name: Elbows
    tell: Sharpened over many years.
    answer: guard
    damage: 330%
  i-was-here:
    name: I Was Here
    tell: Just try to push in.
    answer: hold
    damage: 290%
  sighing:
    name: Sighs
    tell: Louder each time.
    answer: none
    strikes: 0
  snapping:
    name: Outburst
    tell: He wants to see whoever is in charge.
    answer: spell
    damage: 370%
  moth-dive:
    name: Dive
    tell: It has mistaken you for a lamp.
    answer: guard
    damage: 310%
  wing-dust:
    name: Dust
    tell: One touch would shake it loose.
    answer: hold
    damage: 20%
    effects: { weaken: 35%, rounds: 2 }
  vigil:
    name: Vigil
    tell: The flame stands very straight.
    answer: spell
    strikes: 0
    to: allies
    effects: { revive: 35% }
  hot-wax:
    name: Hot Wax
    tell: It is full to the brim.
    answer: hold
    damage: 160%
  slow-ram:
    name: Ram
    tell: It set off on Tuesday.
    answer: guard
    damage: 390%
  pinch-of-salt:
    name: Salt
    tell: Over his shoulder, for luck.
    answer: spell
    strikes: 0
    to: everyone
    effects: { harm: 245% }
  salt-rub:
    name: Rub It In
    tell: He has a handful ready.
    answer: hold
    damage: 180%
  season-to-taste:
    name: Seasoning
    tell: Pepper, mostly.
    answer: spell
    strikes: 0
    effects: { expose: 60%, rounds: 3 }
  boil-over:
    name: Boil Over
    tell: The lid is dancing.
    answer: guard
    damage: 350%
  simmer:
    name: Simmer
    tell: Do not touch the handles.
    answer: hold
    damage: 200%
