# yaml-language-server: $schema=../../world.schema.json
races:
  blood-elf:
    name: Blood Elf
    class: Witch
    description: A good healer. Summons elementals that fight fiercely for a few rounds.
    emoji: 🔥
    emblem: witch-flight
    colour: "#c2458f"
    health: 100
    offence: 20
    defence: 4
    growth: { health: 12, offence: 3, defence: 1 }
    even: { health: 118, offence: 20, defence: 4, growth: { health: 17, offence: 3, defence: 1 } }
    healing: { amount: 33%, uses: 2 }
    spells: [summon-fire, ember]

spells:
  summon-fire:
    name: Summon Fire
    description: A fire elemental fights for you for four rounds.
    strikes: 0
    effects: { summon: fire-elemental, rounds: 4, share: { health: 20%, offence: 80%, defence: 50% } }
  ember:
    name: Ember
    description: A spark that goes on smouldering.
    uses: 2
    damage: 25%
    effects: { wound: 15%, rounds: 2 }
  summon-stone:
    name: Summon Stone
    description: A stone elemental takes the plain blows meant for you for five rounds.
    level: 4
    strikes: 0
    effects: { summon: stone-elemental, rounds: 5, share: { health: 45%, offence: 50%, defence: 100% } }
  frost-lock:
    name: Frost Lock
    description: Freezes the enemy in the middle of its move.
    level: 6
    effects: stun

monsters:
  fire-elemental:
    name: Fire Elemental
    icon: ifrit
    description: A bonfire with opinions.
    kind: elemental
    health: 20
    offence: 16
  stone-elemental:
    name: Stone Elemental
    icon: rock-golem
    description: Slow to anger and slower to move aside.
    kind: elemental
    health: 45
    offence: 10
    protects: yes

skills:
  rekindle:
    name: Rekindle
    description: You can summon fire a second time in every fight.
    race: blood-elf
    traits: { uses: 1, of: summon-fire }
  backdraught:
    name: Backdraught
    description: Whoever you parry is scorched, whatever their defence.
    race: blood-elf
    traits: { on: parry, effects: { harm: 60% } }
  banked-coals:
    name: Banked Coals
    description: One more Ember in every fight.
    race: blood-elf
    traits: { uses: 1, of: ember }
  stone-pact:
    name: Stone Pact
    description: Teaches Summon Stone, an elemental that shields you from plain blows.
    race: blood-elf
    level: 4
    requires: rekindle
    spells: summon-stone
  spell-surge:
    name: Spell Surge
    description: Every third spell comes with a free blow.
    race: blood-elf
    level: 4
    requires: banked-coals
    traits: { on: cast, every: 3, strike: yes }
  winter-pact:
    name: Winter Pact
    description: Teaches Frost Lock, which stuns and stops any announced move.
    race: blood-elf
    level: 6
    requires: backdraught
    spells: frost-lock
  blood-price:
    name: Blood Price
    description: Once a fight, below half health, a fire elemental comes unbidden.
    race: blood-elf
    level: 8
    requires: stone-pact
    traits:
      on: wounded
      effects: { summon: fire-elemental, most: 2, rounds: 4, share: { health: 20%, offence: 80%, defence: 50% } }
