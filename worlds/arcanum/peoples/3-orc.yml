# yaml-language-server: $schema=../../world.schema.json
races:
  orc:
    name: Orc
    class: Barbarian
    description: The hardest hitter. Takes a tenth less damage and breaks a guard every fourth attack, but cannot heal.
    emoji: 🪓
    emblem: barbarian
    colour: "#c8503c"
    health: 110
    offence: 30
    defence: 4
    growth: { health: 18, offence: 6, defence: 1 }
    even: { health: 113, offence: 26, defence: 4, growth: { health: 7, offence: 4, defence: 1 } }
    traits:
      - { resist: 10% }
      - { on: attack, every: 4, effects: breakGuard }
    spells: [thunder-axe]

spells:
  thunder-axe:
    name: Thunder Axe
    description: A blow loud enough to scatter any spell.
    uses: 2
    damage: 30%
  war-cry:
    name: War Cry
    description: No blow, but four rounds of fury.
    level: 4
    strikes: 0
    effects: [cleanse, { rage: 45%, rounds: 4 }]
  skull-crack:
    name: Skull Crack
    description: A headbutt that ends the argument.
    level: 6
    effects: stun

skills:
  berserk:
    name: Berserk
    description: Below half health, your blows do 30% more damage.
    race: orc
    traits: { fury: 30% }
  iron-brow:
    name: Iron Brow
    description: Whoever you parry is shaken, and 20% weaker for two rounds.
    race: orc
    traits: { on: parry, effects: { weaken: 20%, rounds: 2 } }
  storm-blood:
    name: Storm Blood
    description: One more Thunder Axe in every fight.
    race: orc
    traits: { uses: 1, of: thunder-axe }
  big-lungs:
    name: Big Lungs
    description: Teaches War Cry, which ends wounds, weakness and exposure, and adds 45% to your offence for four rounds.
    race: orc
    level: 4
    requires: berserk
    spells: war-cry
  headlong:
    name: Headlong
    description: You charge into every fight, and your first attack is 40% stronger.
    race: orc
    level: 4
    requires: storm-blood
    traits: { on: start, effects: { rage: 40%, rounds: 1 } }
  thick-skull:
    name: Thick Skull
    description: Teaches Skull Crack, which stuns and stops any announced move.
    race: orc
    level: 6
    requires: iron-brow
    spells: skull-crack
  too-angry-to-die:
    name: Too Angry to Die
    description: The first time you fall in a fight, you get up with a tenth of your health.
    race: orc
    level: 8
    requires: big-lungs
    traits: { on: start, effects: { revive: 10% } }
