# yaml-language-server: $schema=../../../world.schema.json
monsters:
  toll-gargoyle:
    name: Toll Gargoyle
    icon: gargoyle
    description: Takes its toll before a word is said, and is stone whenever it suits it.
    kind: elemental
    level: 8
    health: 440
    offence: 82
    defence: 40
    traits: { on: start, strike: yes }
    pattern: [turn-to-stone, strike, strike]
    loot: { gold: [29, 42] }

  dead-bailiff:
    name: Dead Bailiff
    icon: dead-head
    description: Seizes your strength and keeps it, unless a spell tears up the writ.
    kind: undead
    level: 8
    health: 800
    offence: 101
    defence: 24
    pattern: [distraint, strike, strike]
    loot: { gold: [13, 19], items: warm-coin }

  ink-wraith:
    name: Ink Wraith
    icon: spectre
    description: Made of small print. Every plain blow has a clause that goes on hurting.
    kind: undead
    level: 8
    health: 810
    offence: 106
    defence: 10
    traits: { on: attack, effects: { wound: 10%, rounds: 2 } }
    pattern: [strike, strike-out]
    loot: { gold: [26, 36] }

  firedamp:
    name: Firedamp
    icon: fire-silhouette
    description: Nearly harmless for two rounds. Then it finds a spark.
    kind: elemental
    level: 8
    health: 880
    offence: 109
    defence: 0
    pattern: [seep, go-off, strike]
    loot: { gold: [13, 19], items: { item: blasting-stick, chance: 50% } }

  slag-crawler:
    name: Slag Crawler
    icon: maggot
    description: Break its crust, and what is inside gets on you.
    kind: elemental
    level: 9
    health: 750
    offence: 98
    defence: 30
    traits: { on: wounded, effects: { wound: 18%, rounds: 3 } }
    pattern: [strike, molten-slop]
    loot: { gold: [9, 15], items: slag-garnet }

  coin-press:
    name: Coin Press
    icon: robot-golem
    description: Up, down, up, down. It would like to put the king's head on you.
    kind: elemental
    level: 9
    health: 610
    offence: 104
    defence: 44
    pattern: [stamp, strike]
    loot: { gold: [19, 28], items: warm-coin }

  strongbox:
    name: Hungry Strongbox
    icon: mimic-chest
    description: Lies open and unguarded, and hopes that you will reach in.
    kind: demon
    level: 9
    health: 780
    offence: 101
    defence: 34
    unaware: yes
    pattern: [open-lid, strike, strike]
    loot: { gold: [45, 65] }

  # The puzzle is thrift: his sums need a spell every time, and his reserves have to be spent before he is.
  first-treasurer:
    name: The First Treasurer
    icon: dwarf-king
    description: Keep spells for his compound interest, refuse his loans, and guard when he forecloses.
    kind: undead
    boss: yes
    level: 9
    health: 1780
    offence: 121
    defence: 28
    pattern: [compound-interest, strike, foreclose, strike]
    phases:
      - below: 60%
        say: '"A temporary shortfall," says the Treasurer, and coins pour up his legs and set like armour.'
        effects: { shield: 20% }
        pattern: [easy-terms, strike, foreclose, strike]
      - below: 25%
        say: The Treasurer looks at the total, and calls in the guarantor.
        effects: { summon: guarantor, share: { health: 6%, offence: 85%, defence: 50% } }
        pattern: [compound-interest, strike, foreclose]
    loot: { gold: [91, 123], items: warm-coin }

  guarantor:
    name: Guarantor
    icon: floating-ghost
    description: Signed something once, as a favour.
    kind: undead
    health: 80
    offence: 80

moves:
  turn-to-stone:
    name: Turn to Stone
    tell: Grey creeps up from its claws.
    answer: spell
    strikes: 0
    effects: { shield: 50% }
  distraint:
    name: Distraint
    tell: The bailiff unrolls a writ and starts to list your limbs.
    answer: spell
    strikes: 0
    effects: [{ weaken: 35%, rounds: 3 }, { rage: 35%, rounds: 3 }]
  strike-out:
    name: Strike Out
    tell: It holds a ruler up to your neck.
    damage: 60%
  seep:
    name: Seep
    tell: The sweet smell is getting stronger.
    answer: none
    strikes: 0
    effects: { rage: 30%, rounds: 1 }
  go-off:
    name: Blast
    tell: A small blue flame runs along the ceiling.
    damage: 90%
  molten-slop:
    name: Molten Slop
    tell: It rears up like a tipped ladle.
    damage: 30%
    effects: { weaken: 25%, rounds: 2 }
  stamp:
    name: Stamp
    tell: The die winds up to the top of its screw.
    damage: 70%
    effects: stun
  open-lid:
    name: Open Lid
    tell: The lid gapes on a heap of gold, just within reach.
    answer: hold
    damage: 60%
    effects: { drain: 100% }
  compound-interest:
    name: Compound Interest
    tell: The beads of his abacus begin to move by themselves.
    answer: spell
    strikes: 0
    effects: { rage: 45%, rounds: 4 }
  foreclose:
    name: Foreclose
    tell: He rules a double line under you.
    damage: 70%
  easy-terms:
    name: Easy Terms
    tell: He spreads his arms. Take a free blow now, and pay later.
    answer: hold
    strikes: 0
    effects: { wound: 30%, rounds: 4 }
