# yaml-language-server: $schema=../../../world.schema.json
paths:
  viper:
    name: Viper
    description: Deepen one wound shot by shot, and pick the moment to burst it.
    emoji: 🐍
  stalker:
    name: Stalker
    description: Give up a round to aim, and make the next shot the only one needed.
    emoji: 🎯
  dancer:
    name: Dancer
    description: Alternate spells and plain shots, and never do the same thing twice.
    emoji: 🍃

skills:
  dipped-arrows:
    name: Dipped Arrows
    race: elf
    path: viper
    level: 3
    traits: { on: attack, effects: { fester: 5%, rounds: 3 } }
  draw-the-barb:
    name: Draw the Barb
    race: elf
    path: viper
    level: 6
    requires: dipped-arrows
    spells: draw-the-barb
  slowed-blood:
    name: Slowed Blood
    race: elf
    path: viper
    level: 9
    requires: draw-the-barb
    traits: { resist: 10%, if: foe-bleeding }
  nettle-rain:
    name: Nettle Rain
    race: elf
    path: viper
    level: 11
    requires: slowed-blood
    spells: nettle-rain

  take-aim:
    name: Take Aim
    race: elf
    path: stalker
    level: 3
    spells: take-aim
  clean-kill:
    name: Clean Kill
    race: elf
    path: stalker
    level: 6
    requires: take-aim
    traits: { might: 15%, if: foe-low }
  from-cover:
    name: From Cover
    race: elf
    path: stalker
    level: 9
    requires: clean-kill
    traits: { might: 25%, if: after-guard }
  through-and-through:
    name: Through and Through
    race: elf
    path: stalker
    level: 11
    requires: from-cover
    traits: { on: attack, if: raging, to: all, effects: { harm: 15% } }

  follow-through:
    name: Follow-through
    race: elf
    path: dancer
    level: 3
    traits: { might: 65%, with: plain, if: after-cast }
  pirouette:
    name: Pirouette
    race: elf
    path: dancer
    level: 6
    requires: follow-through
    spells: pirouette
  light-feet:
    name: Light Feet
    race: elf
    path: dancer
    level: 9
    requires: pirouette
    traits: { on: cast, if: after-plain, effects: { shield: 6% } }
  encore:
    name: Encore
    race: elf
    path: dancer
    level: 11
    requires: light-feet
    traits: { on: plain, if: after-cast, every: 2, times: 1, effects: recall }

spells:
  draw-the-barb:
    name: Draw the Barb
    description: She would like her arrow back.
    effects: { rupture: 160% }
  nettle-rain:
    name: Nettle Rain
    description: Scattered showers, with itching later.
    strikes: 0
    sweep: yes
    effects: { fester: 30%, rounds: 3 }
  take-aim:
    name: Take Aim
    description: Breathe out. There is no hurry, for one of you.
    uses: 2
    strikes: 0
    effects: [{ rage: 90%, rounds: 1 }, { shield: 8% }]
  pirouette:
    name: Pirouette
    description: An arrow for everybody who was watching.
    sweep: yes
    damage: 30%
