# yaml-language-server: $schema=../world.schema.json

# In the order in which their trophies are met. Each people has five, and the last five are its dearest.
recipes:
  pelt-poultice: { needs: { wolf-pelt: 2 }, gold: 4, race: human }
  fur-cloak: { needs: { wolf-pelt: 3 }, gold: 10, race: orc }
  grave-shot: { needs: { grave-silver: 1 }, gold: 22, race: dwarf }
  sharp-cordial: { needs: { wolf-pelt: 1, grave-silver: 1 }, gold: 24, race: blood-elf }
  silver-water: { needs: { grave-silver: 2 }, gold: 14, race: human }
  moth-bomb: { needs: { moth-dust: 2 }, gold: 20, race: elf }
  tusk-arrows: { needs: { boar-tusk: 2 }, gold: 20, race: elf }
  tusk-broth: { needs: { boar-tusk: 2 }, gold: 22, race: orc }
  sting-dart: { needs: { scorpion-sting: 2 }, gold: 30, race: elf }
  bottled-thunder: { needs: { storm-glass: 3 }, gold: 40, race: orc }
  teacup-storm: { needs: { storm-glass: 2, scorpion-sting: 1 }, gold: 40, race: blood-elf }
  banner-bandages: { needs: { torn-banner: 2 }, gold: 30, race: human }
  garnet-grenade: { needs: { slag-garnet: 2 }, gold: 60, race: dwarf }
  back-pay: { needs: { warm-coin: 2 }, gold: 40, race: dwarf }
  stay-of-death: { needs: { warm-coin: 3, grave-silver: 2 }, gold: 100, race: dwarf }
  returned-helmet: { needs: { vacated-helmet: 2, storm-glass: 1 }, gold: 70, race: orc }
  lullaby-phial: { needs: { black-pearl: 1, moth-dust: 2 }, gold: 80, race: elf }
  pearl-chrism: { needs: { black-pearl: 2 }, gold: 80, race: human }
  pocket-elemental: { needs: { slag-garnet: 2, black-pearl: 1 }, gold: 60, race: blood-elf }
  signal-lamp: { needs: { vacated-helmet: 2, slag-garnet: 1 }, gold: 40, race: blood-elf }
  loose-marbles: { needs: { glass-marble: 1 }, gold: 45 }
  matching-socks: { needs: { lost-sock: 2 }, gold: 50 }
  second-dawn: { needs: { glass-marble: 2, grave-silver: 3 }, gold: 600, race: human }
  long-hush: { needs: { lost-sock: 2, moth-dust: 3 }, gold: 600, race: elf }
  khans-breakfast: { needs: { lost-sock: 1, torn-banner: 2, boar-tusk: 2 }, gold: 600, race: orc }
  final-demand: { needs: { glass-marble: 1, slag-garnet: 3 }, gold: 600, race: dwarf }
  black-vintage: { needs: { black-pearl: 2, glass-marble: 1 }, gold: 600, race: blood-elf }

items:
  pelt-poultice:
    name: Pelt Poultice
    description: Fur side out. Everybody gets it wrong once.
    kind: potion
    price: 10
    effects: [cleanse, { heal: 60 }]
  fur-cloak:
    name: Fur Cloak
    description: For a sentry. The wolves think that he is one of theirs, only stupid.
    price: 15
    supply: 5
    aid: [{ shield: 35% }, { harm: 100% }]
  grave-shot:
    name: Grave Shot
    description: Small change, returned with force.
    kind: potion
    price: 20
    effects: { harm: 60 }
  sharp-cordial:
    name: Sharp Cordial
    description: You drink half and throw half. Do not mix up the halves.
    kind: potion
    price: 25
    effects: [{ heal: 40 }, { harm: 40 }]
  silver-water:
    name: Silver Water
    description: Holy water with a private income.
    kind: potion
    price: 25
    effects: { shield: 85 }
  moth-bomb:
    name: Moth Bomb
    description: Goes off with a yawn.
    kind: potion
    price: 30
    effects: [stun, { weaken: 20%, rounds: 2 }]
  tusk-arrows:
    name: Tusk Arrows
    description: A sheaf of them. They still prefer to go straight ahead.
    price: 30
    supply: 10
    aid: { harm: 210% }
  tusk-broth:
    name: Tusk Broth
    description: Boil until angry.
    kind: potion
    price: 35
    effects: [{ rage: 40%, rounds: 3 }, { heal: 50 }]
  sting-dart:
    name: Sting Dart
    description: The scorpion has no more use for it, and would have wanted this.
    kind: potion
    price: 35
    effects: { wound: 50, rounds: 4 }
  bottled-thunder:
    name: Bottled Thunder
    description: Count to three after the flash, somewhere else.
    kind: potion
    price: 50
    effects: [breakGuard, { harm: 130 }]
  teacup-storm:
    name: Storm in a Teacup
    description: Served to guests who have stayed too long.
    kind: potion
    price: 50
    effects: [{ weaken: 30%, rounds: 3 }, { wound: 35, rounds: 3 }]
  banner-bandages:
    name: Banner Bandages
    description: The first good that these flags have done anybody.
    price: 45
    supply: 15
    aid: [cleanse, { heal: 45% }, { rage: 40%, rounds: 3 }]
  garnet-grenade:
    name: Garnet Grenade
    description: A clerk misspelt an order, and it worked.
    kind: potion
    price: 70
    effects: [{ harm: 140 }, { wound: 35, rounds: 2 }]
  back-pay:
    name: Back Pay
    description: Nothing holds a line like it.
    price: 60
    supply: 20
    aid: [{ harm: 140% }, { rage: 45%, rounds: 3 }]
  stay-of-death:
    name: Stay of Death
    description: Stamped, countersigned and swallowed.
    kind: potion
    price: 125
    effects: [{ revive: 35% }, { shield: 20% }]
  returned-helmet:
    name: Returned Helmet
    description: Orcs always give back what they find, at head height.
    kind: potion
    price: 80
    effects: [{ harm: 80% }, stun]
  lullaby-phial:
    name: Lullaby Phial
    description: Three verses. Nobody has heard the fourth.
    kind: potion
    price: 90
    effects: { weaken: 50%, rounds: 3 }
  pearl-chrism:
    name: Pearl Chrism
    description: Blows slide off the anointed, and so do hats.
    kind: potion
    price: 100
    effects: [{ heal: 35% }, { shield: 25% }]
  pocket-elemental:
    name: Pocket Elemental
    description: Just add enemy.
    kind: potion
    price: 100
    effects: { summon: stone-elemental, rounds: 4, share: { health: 40%, offence: 50%, defence: 100% } }
  signal-lamp:
    name: Signal Lamp
    description: One flash for "they are coming", two for "they are here".
    price: 75
    supply: 25
    aid: [{ harm: 100% }, { expose: 70%, rounds: 4 }]
  loose-marbles:
    name: Loose Marbles
    description: The oldest trap in the nursery.
    kind: potion
    price: 60
    effects: [breakGuard, stun]
  matching-socks:
    name: Matching Socks
    description: Veterans weep at the sight.
    price: 90
    supply: 30
    aid: [{ shield: 30% }, { rage: 75%, rounds: 4 }]
  second-dawn:
    name: Second Dawn
    description: For days that need starting again.
    kind: potion
    price: 300
    effects: [{ revive: 60% }, cleanse, { heal: 30% }]
  long-hush:
    name: The Long Hush
    description: A sock, full of something that the elves will not discuss.
    kind: potion
    price: 300
    effects: [stun, { wound: 60%, rounds: 4 }]
  khans-breakfast:
    name: Khan's Breakfast
    description: Strained through the sock. Wars have begun over less.
    kind: potion
    price: 300
    effects: [{ rage: 100%, rounds: 4 }, { shield: 20% }]
  final-demand:
    name: Final Demand
    description: There will be no further letters.
    kind: potion
    price: 300
    effects: [breakGuard, { harm: 280% }]
  black-vintage:
    name: Black Vintage
    description: You get the wine, and your enemy the morning after.
    kind: potion
    price: 300
    effects: [{ heal: 50% }, { harm: 150% }]
