# yaml-language-server: $schema=../../world.schema.json
# Of each people's two, one is for a friend who means to hit hard, and one for a hold that hits back.
leavings:
  shield-wall:
    name: { en: Shield Wall, ru: Стена щитов, bg: Стена от щитове }
    race: human
    traits:
      - { on: start, effects: { shield: 45% } }
      - { might: 15%, if: shielded }
  blessing:
    name: { en: Blessing, ru: Благословение, bg: Благословия }
    race: human
    casts: 1
    traits: { might: 20%, with: spell }

  hunters-mark:
    name: { en: Hunter's Mark, ru: Метка охотницы, bg: Ловджийски белег }
    race: elf
    traits: { on: start, effects: { expose: 45%, rounds: 3 } }
  snares:
    name: { en: Snares, ru: Силки, bg: Примки }
    race: elf
    traits: { on: start, to: all, effects: [{ weaken: 25%, rounds: 3 }, { wound: 15%, rounds: 3 }] }

  war-drum:
    name: { en: War Drum, ru: Боевой барабан, bg: Боен тъпан }
    race: orc
    traits: { on: round, effects: { harm: 28% } }
  hole-in-the-fence:
    name: { en: Hole in the Fence, ru: Дыра в заборе, bg: Дупка в оградата }
    race: orc
    traits: { on: start, to: all, effects: [breakGuard, { rage: 35%, rounds: 2 }] }

  night-watchman:
    name: { en: Night Watchman, ru: Ночной сторож, bg: Нощен пазач }
    race: dwarf
    traits: { on: start, effects: { summon: late-watchman, share: { health: 40%, offence: 50%, defence: 100% } } }
  powder-keg:
    name: { en: Powder Keg, ru: Бочонок пороха, bg: Буре с барут }
    race: dwarf
    traits: { on: cast, times: 1, to: all, effects: { harm: 85% } }

  banked-fire:
    name: { en: Banked Fire, ru: Тлеющий костёр, bg: Заровена жар }
    race: blood-elf
    traits: { on: start, effects: { summon: fire-elemental, most: 3, rounds: 3, share: { health: 20%, offence: 75%, defence: 50% } } }
  open-bottle:
    name: { en: The Rest of the Bottle, ru: Остаток в бутылке, bg: Остатъкът от бутилката }
    race: blood-elf
    offence: 110%
    traits: { on: attack, effects: { drain: 25% } }

monsters:
  late-watchman:
    name: { en: Late Watchman, ru: Покойный сторож, bg: Покойният пазач }
    icon: skeleton
    kind: undead
    health: 30
    offence: 10
    protects: yes
