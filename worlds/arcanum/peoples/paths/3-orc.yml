# yaml-language-server: $schema=../../../world.schema.json
paths:
  breaker:
    name: { en: Breaker, ru: Крушитель, bg: Трошач }
    description:
      en: Time your broken guards, and pour everything into the gap.
      ru: Подгадай, когда сбить стойку, и вложи всё в открывшуюся брешь.
      bg: Уцели кога да свалиш гарда и изсипи всичко в пролуката.
    emoji: 🔨
  grudge:
    name: { en: Grudge, ru: Обида, bg: Зъб }
    description:
      en: Every blow that you take is a charge. Keep them as armour, or pay them back.
      ru: Каждый пропущенный удар — заряд. Носи их как броню или верни с лихвой.
      bg: Всеки понесен удар е заряд. Носи ги като броня или ги върни с лихва.
    emoji: 😤
  stampede:
    name: { en: Stampede, ru: Табун, bg: Табун }
    description:
      en: Keep swinging. Each plain blow feeds the next, and stopping costs you.
      ru: "Руби без остановки: каждый простой удар разгоняет следующий."
      bg: "Сечи, без да спираш: всеки обикновен удар засилва следващия."
    emoji: 🐂

skills:
  open-door:
    name: { en: Open Door, ru: Дверь настежь, bg: Отворена врата }
    race: orc
    path: breaker
    level: 3
    traits: { on: break, effects: { expose: 15%, rounds: 2 } }
  sunder:
    name: { en: Sunder, ru: Раскол, bg: Разцепване }
    race: orc
    path: breaker
    level: 6
    requires: open-door
    spells: sunder
  low-blow:
    name: { en: Low Blow, ru: Ниже пояса, bg: Под кръста }
    race: orc
    path: breaker
    level: 9
    requires: sunder
    traits: { might: 15%, if: foe-open }
  splinters:
    name: { en: Splinters, ru: Щепки, bg: Трески }
    race: orc
    path: breaker
    level: 11
    requires: low-blow
    traits: { on: break, to: all, effects: { harm: 15% } }

  long-memory:
    name: { en: Long Memory, ru: Долгая память, bg: Дълга памет }
    race: orc
    path: grudge
    level: 3
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: cast, of: thunder-axe, spend: yes, effects: { harm: 32% } }
  scar-tissue:
    name: { en: Scar on Scar, ru: Шрам на шраме, bg: Белег върху белег }
    race: orc
    path: grudge
    level: 6
    requires: long-memory
    traits: { resist: 20%, if: charged }
  settle-up:
    name: { en: Settle Up, ru: Расчёт, bg: Разплата }
    race: orc
    path: grudge
    level: 9
    requires: scar-tissue
    spells: settle-up
    traits: { on: cast, of: settle-up, spend: yes, effects: [{ harm: 32% }, { shield: 3% }] }
  last-straw:
    name: { en: Last Straw, ru: Последняя капля, bg: Последната капка }
    race: orc
    path: grudge
    level: 11
    requires: settle-up
    traits: { on: struck, if: low, effects: { harm: 30% } }

  momentum:
    name: { en: Momentum, ru: Разгон, bg: Засилка }
    race: orc
    path: stampede
    level: 3
    traits: { might: 55%, with: plain, if: after-plain }
  whirlwind:
    name: { en: Whirlwind, ru: Вихрь, bg: Вихрушка }
    race: orc
    path: stampede
    level: 6
    requires: momentum
    spells: whirlwind
  head-down:
    name: { en: Head Down, ru: Лбом вперёд, bg: С рогата напред }
    race: orc
    path: stampede
    level: 9
    requires: whirlwind
    traits: { resist: 15%, if: after-plain }
  trample:
    name: { en: Trample, ru: Затоптать, bg: Прегазване }
    race: orc
    path: stampede
    level: 11
    requires: head-down
    traits: { on: kill, strike: yes }

spells:
  sunder:
    name: { en: Sunder, ru: Раскол, bg: Разцепване }
    description:
      en: Asks the shield to step outside.
      ru: Предлагает щиту выйти поговорить.
      bg: Кани щита да излязат да се разберат.
    effects: breakGuard
  settle-up:
    name: { en: Settle Up, ru: Расчёт, bg: Разплата }
    description:
      en: He has counted. It took both hands.
      ru: Он всё подсчитал. Понадобились обе руки.
      bg: Преброил е всичко. Трябвали са му и двете ръце.
  whirlwind:
    name: { en: Whirlwind, ru: Вихрь, bg: Вихрушка }
    description:
      en: Saves deciding whom to hit.
      ru: Избавляет от выбора, кого бить.
      bg: Спестява избора кого да удариш.
    sweep: yes
    damage: 30%
