# yaml-language-server: $schema=../../world.schema.json
# Of each people's two, one is for a friend who means to hit hard, and one for a hold that hits back.
leavings:
  shield-wall:
    name: Shield Wall
    race: human
    traits:
      - { on: start, effects: { shield: 45% } }
      - { might: 15%, if: shielded }
  blessing:
    name: Blessing
    race: human
    casts: 1
    traits: { might: 20%, with: spell }

  hunters-mark:
    name: Hunter's Mark
    race: elf
    traits: { on: start, effects: { expose: 45%, rounds: 3 } }
  snares:
    name: Snares
    race: elf
    traits: { on: start, to: all, effects: [{ weaken: 25%, rounds: 3 }, { wound: 15%, rounds: 3 }] }

  war-drum:
    name: War Drum
    race: orc
    traits: { on: round, effects: { harm: 28% } }
  hole-in-the-fence:
    name: Hole in the Fence
    race: orc
    traits: { on: start, to: all, effects: [breakGuard, { rage: 35%, rounds: 2 }] }

  night-watchman:
    name: Night Watchman
    race: dwarf
    traits: { on: start, effects: { summon: late-watchman, share: { health: 40%, offence: 50%, defence: 100% } } }
  powder-keg:
    name: Powder Keg
    race: dwarf
    traits: { on: cast, times: 1, to: all, effects: { harm: 85% } }

  banked-fire:
    name: Banked Fire
    race: blood-elf
    traits: { on: start, effects: { summon: fire-elemental, most: 3, rounds: 3, share: { health: 20%, offence: 75%, defence: 50% } } }
  open-bottle:
    name: The Rest of the Bottle
    race: blood-elf
    offence: 110%
    traits: { on: attack, effects: { drain: 25% } }

monsters:
  late-watchman:
    name: Late Watchman
    icon: skeleton
    kind: undead
    health: 30
    offence: 10
    protects: yes
