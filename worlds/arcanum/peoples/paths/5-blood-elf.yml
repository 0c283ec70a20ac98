# yaml-language-server: $schema=../../../world.schema.json
paths:
  pyre:
    name: { en: Pyre, ru: Костёр, bg: Клада }
    description:
      en: Cast spell after spell without a pause, and win before they run out.
      ru: Колдуй без передышки и победи, пока не кончились заклинания.
      bg: Прави заклинание след заклинание и победи, преди да свършат.
    emoji: 🔥
  coven:
    name: { en: Coven, ru: Шабаш, bg: Сборище }
    description:
      en: Keep an elemental at your side, and lead it with plain blows.
      ru: Держи рядом элементаля и направляй его простыми ударами.
      bg: Дръж елементал до себе си и го води с обикновени удари.
    emoji: 🌩️
  hex:
    name: { en: Hex, ru: Сглаз, bg: Уроки }
    description:
      en: Keep the enemy weak, and feed on each move that you spoil.
      ru: Не давай врагу окрепнуть и кормись каждым сорванным приёмом.
      bg: Дръж врага слаб и се храни от всеки провален негов ход.
    emoji: 🧿

skills:
  chain-fire:
    name: { en: Chain Fire, ru: Огонь по цепочке, bg: Верижен огън }
    race: blood-elf
    path: pyre
    level: 3
    traits: { on: cast, if: after-cast, effects: { harm: 26% } }
  wildfire:
    name: { en: Wildfire, ru: Пал, bg: Пожар }
    race: blood-elf
    path: pyre
    level: 6
    requires: chain-fire
    spells: wildfire
  full-scuttle:
    name: { en: Full Scuttle, ru: Полное ведро угля, bg: Пълна кофа въглища }
    race: blood-elf
    path: pyre
    level: 9
    requires: wildfire
    traits: { uses: 1, of: ember }
  heat-haze:
    name: { en: Heat Haze, ru: Марево, bg: Мараня }
    race: blood-elf
    path: pyre
    level: 11
    requires: full-scuttle
    traits: { resist: 10%, if: after-cast }

  beckoning:
    name: { en: Beckoning, ru: Мановение, bg: Мах с ръка }
    race: blood-elf
    path: coven
    level: 3
    traits: { on: plain, if: served, every: 2, effects: rally }
  summon-storm:
    name: { en: Summon Storm, ru: Призыв грозы, bg: Призоваване на буря }
    race: blood-elf
    path: coven
    level: 6
    requires: beckoning
    spells: summon-storm
  warm-welcome:
    name: { en: Warm Welcome, ru: Тёплый приём, bg: Топло посрещане }
    race: blood-elf
    path: coven
    level: 9
    requires: summon-storm
    traits: { on: summon, effects: { shield: 6% } }
  slammed-door:
    name: { en: Slammed Door, ru: Хлопнуть дверью, bg: Затръшната врата }
    race: blood-elf
    path: coven
    level: 11
    requires: warm-welcome
    traits: { on: loss, effects: { harm: 40% } }

  evil-eye:
    name: { en: Evil Eye, ru: Дурной глаз, bg: Лошо око }
    race: blood-elf
    path: hex
    level: 3
    spells: evil-eye
  ill-wishing:
    name: { en: Ill-wishing, ru: Наговор, bg: Зла дума }
    race: blood-elf
    path: hex
    level: 6
    requires: evil-eye
    traits: { might: 35%, if: foe-weak }
  told-you-so:
    name: { en: Told You So, ru: А я говорила, bg: Нали ти казах }
    race: blood-elf
    path: hex
    level: 9
    requires: ill-wishing
    traits: { on: foil, effects: { harm: 40% } }
  unravel:
    name: { en: Unravel, ru: Распустить, bg: Разплитане }
    race: blood-elf
    path: hex
    level: 11
    requires: told-you-so
    spells: unravel

spells:
  wildfire:
    name: { en: Wildfire, ru: Пал, bg: Пожар }
    description:
      en: It was only meant for the one.
      ru: Вообще-то предназначалось одному.
      bg: Всъщност беше само за единия.
    sweep: yes
    effects: { wound: 10%, rounds: 2 }
  summon-storm:
    name: { en: Summon Storm, ru: Призыв грозы, bg: Призоваване на буря }
    description:
      en: A small storm that goes for everybody.
      ru: Небольшая гроза, которой дело до каждого.
      bg: Малка буря, която се заяжда с всички.
    strikes: 0
    effects: { summon: storm-elemental, rounds: 3, share: { health: 20%, offence: 80%, defence: 50% } }
  evil-eye:
    name: { en: Evil Eye, ru: Дурной глаз, bg: Лошо око }
    description:
      en: She only said how well they were looking.
      ru: Она всего лишь сказала, что они хорошо выглядят.
      bg: Тя само каза колко добре изглеждат.
    uses: 2
    effects: { weaken: 20%, rounds: 3 }
  unravel:
    name: { en: Unravel, ru: Распустить, bg: Разплитане }
    description:
      en: Finds the loose thread in any advantage.
      ru: В любом преимуществе найдёт торчащую нитку.
      bg: Във всяко предимство намира стърчащ конец.
    effects: [dispel, { expose: 25%, rounds: 3 }]

monsters:
  storm-elemental:
    name: { en: Storm Elemental, ru: Грозовой элементаль, bg: Буреносен елементал }
    description:
      en: Bad weather, taken personally.
      ru: Непогода, перешедшая на личности.
      bg: Лошо време, което го приема лично.
    kind: elemental
    health: 20
    offence: 14
    traits: { on: attack, to: all, effects: { harm: 20% } }
