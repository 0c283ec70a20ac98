# yaml-language-server: $schema=../../../world.schema.json
paths:
  foreman:
    name: Foreman
    description: Keep a crew of the dead standing, and let them do the work.
    emoji: 📋
  sapper:
    name: Sapper
    description: A servant is worth most as it goes. Raise them, and spend them.
    emoji: 🧨
  hermit:
    name: Hermit
    description: Let the dead lie. Alone, you strike harder and live on what you take.
    emoji: 🦴

skills:
  overtime:
    name: Overtime
    race: dwarf
    path: foreman
    level: 3
    spells: overtime
  supervision:
    name: Supervision
    race: dwarf
    path: foreman
    level: 6
    requires: overtime
    traits: { on: guard, if: served, effects: rally }
  night-shift:
    name: Night Shift
    race: dwarf
    path: foreman
    level: 9
    requires: supervision
    spells: night-shift
  tea-break:
    name: Tea Break
    race: dwarf
    path: foreman
    level: 11
    requires: night-shift
    traits: { on: heal, to: allies, effects: { shield: 15% } }

  parting-gift:
    name: Parting Gift
    race: dwarf
    path: sapper
    level: 3
    traits: { on: loss, to: all, effects: { harm: 30% } }
  send-off:
    name: Send-off
    race: dwarf
    path: sapper
    level: 6
    requires: parting-gift
    spells: send-off
    traits: { on: cast, of: send-off, if: served, effects: [{ harm: 75% }, sacrifice] }
  deep-vault:
    name: Deep Vault
    race: dwarf
    path: sapper
    level: 9
    requires: send-off
    traits: { uses: 1, of: raise-servant }
  flying-bones:
    name: Flying Bones
    race: dwarf
    path: sapper
    level: 11
    requires: deep-vault
    traits: { on: summon, effects: { harm: 35% } }

  peace-and-quiet:
    name: Peace and Quiet
    race: dwarf
    path: hermit
    level: 3
    traits: { might: 42%, if: alone }
  plain-living:
    name: Plain Living
    race: dwarf
    path: hermit
    level: 6
    requires: peace-and-quiet
    traits: { on: attack, if: alone, times: 4, effects: { drain: 12% } }
  bad-air:
    name: Bad Air
    race: dwarf
    path: hermit
    level: 9
    requires: plain-living
    spells: bad-air
  own-bones:
    name: Own Bones
    race: dwarf
    path: hermit
    level: 11
    requires: bad-air
    traits: { resist: 12%, if: alone }

spells:
  overtime:
    name: Overtime
    description: They can rest when they are dead, he used to say.
    uses: 2
    damage: 20%
    effects: rally
  night-shift:
    name: Night Shift
    description: An aunt with a pickaxe, who stays until the job is done.
    strikes: 0
    effects: { summon: bone-digger, share: { health: 15%, offence: 65%, defence: 50% } }
  send-off:
    name: Send-off
    description: Great-uncle always wanted to go out with a bang.
    uses: 2
  bad-air:
    name: Bad Air
    description: The window has not been opened since the funeral.
    sweep: yes
    effects: { weaken: 20%, rounds: 2 }

monsters:
  bone-digger:
    name: Bone Digger
    description: Has not taken a day off in three hundred years.
    kind: undead
    health: 20
    offence: 10
