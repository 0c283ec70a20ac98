# yaml-language-server: $schema=../../../world.schema.json
paths:
  pyre:
    name: Pyre
    description: Cast spell after spell without a pause, and win before they run out.
    emoji: 🔥
  coven:
    name: Coven
    description: Keep an elemental at your side, and lead it with plain blows.
    emoji: 🌩️
  hex:
    name: Hex
    description: Keep the enemy weak, and feed on each move that you spoil.
    emoji: 🧿

skills:
  chain-fire:
    name: Chain Fire
    race: blood-elf
    path: pyre
    level: 3
    traits: { on: cast, if: after-cast, effects: { harm: 26% } }
  wildfire:
    name: Wildfire
    race: blood-elf
    path: pyre
    level: 6
    requires: chain-fire
    spells: wildfire
  full-scuttle:
    name: Full Scuttle
    race: blood-elf
    path: pyre
    level: 9
    requires: wildfire
    traits: { uses: 1, of: ember }
  heat-haze:
    name: Heat Haze
    race: blood-elf
    path: pyre
    level: 11
    requires: full-scuttle
    traits: { resist: 10%, if: after-cast }

  beckoning:
    name: Beckoning
    race: blood-elf
    path: coven
    level: 3
    traits: { on: plain, if: served, every: 2, effects: rally }
  summon-storm:
    name: Summon Storm
    race: blood-elf
    path: coven
    level: 6
    requires: beckoning
    spells: summon-storm
  warm-welcome:
    name: Warm Welcome
    race: blood-elf
    path: coven
    level: 9
    requires: summon-storm
    traits: { on: summon, effects: { shield: 6% } }
  slammed-door:
    name: Slammed Door
    race: blood-elf
    path: coven
    level: 11
    requires: warm-welcome
    traits: { on: loss, effects: { harm: 40% } }

  evil-eye:
    name: Evil Eye
    race: blood-elf
    path: hex
    level: 3
    spells: evil-eye
  ill-wishing:
    name: Ill-wishing
    race: blood-elf
    path: hex
    level: 6
    requires: evil-eye
    traits: { might: 35%, if: foe-weak }
  told-you-so:
    name: Told You So
    race: blood-elf
    path: hex
    level: 9
    requires: ill-wishing
    traits: { on: foil, effects: { harm: 40% } }
  unravel:
    name: Unravel
    race: blood-elf
    path: hex
    level: 11
    requires: told-you-so
    spells: unravel

spells:
  wildfire:
    name: Wildfire
    description: It was only meant for the one.
    sweep: yes
    effects: { wound: 10%, rounds: 2 }
  summon-storm:
    name: Summon Storm
    description: A small storm that goes for everybody.
    strikes: 0
    effects: { summon: storm-elemental, rounds: 3, share: { health: 20%, offence: 80%, defence: 50% } }
  evil-eye:
    name: Evil Eye
    description: She only said how well they were looking.
    uses: 2
    effects: { weaken: 20%, rounds: 3 }
  unravel:
    name: Unravel
    description: Finds the loose thread in any advantage.
    effects: [dispel, { expose: 25%, rounds: 3 }]

monsters:
  storm-elemental:
    name: Storm Elemental
    description: Bad weather, taken personally.
    kind: elemental
    health: 20
    offence: 14
    traits: { on: attack, to: all, effects: { harm: 20% } }
