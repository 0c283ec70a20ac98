# yaml-language-server: $schema=../../world.schema.json
floors:
  packed-in-straw:
    name: { en: Packed in Straw, ru: В соломе, bg: В слама }
    description:
      en: Every monster starts behind a shield. An opening burst is wasted on it.
      ru: Каждый монстр начинает со щитом. Первый натиск уйдёт в него.
      bg: Всяко чудовище започва с щит. Първият напор отива в него.
    monsters: { health: 85%, traits: { on: start, effects: { shield: 20% } } }
  clean-linen:
    name: { en: Clean Linen, ru: Чистые бинты, bg: Чисти бинтове }
    description:
      en: Monsters shed wounds, weakness and exposure every round, before they can bleed.
      ru: Монстры каждый раунд сбрасывают раны, слабость и уязвимость, не успев истечь кровью.
      bg: Чудовищата всеки рунд махат раните, слабостта и уязвимостта, преди да прокървят.
    monsters: { traits: { on: round, effects: cleanse } }
  blunt-edges:
    name: { en: Blunt Edges, ru: Тупые клинки, bg: Тъпи остриета }
    description:
      en: Your plain blows do 35% less, and your spells 25% more.
      ru: Простые удары на 35% слабее, заклинания на 25% сильнее.
      bg: Обикновените удари са с 35% по-слаби, а магиите с 25% по-силни.
    hero: { traits: [{ falter: 35%, with: plain }, { might: 25%, with: spell }] }
  nettles:
    name: { en: Nettles, ru: Крапива, bg: Коприва }
    description:
      en: Striking a monster stings. Wounds and servants feel nothing.
      ru: Бить монстров жжётся. Ранам и слугам это нипочём.
      bg: Удариш ли чудовище, пари. Раните и слугите не усещат нищо.
    monsters: { offence: 90%, traits: { on: struck, effects: { harm: 12% } } }
  no-physicians:
    name: { en: No Physicians, ru: Без лекарей, bg: Без лекари }
    description:
      en: Healing magic fails. Potions still work.
      ru: Лечебные чары не действуют. Зелья — да.
      bg: Лечебната магия не действа. Отварите — да.
    forbids: heal
    monsters: { offence: 90% }
  spring-cleaning:
    name: { en: Spring Cleaning, ru: Генеральная уборка, bg: Основно чистене }
    description:
      en: A sweeper joins every fight, and her broom reaches every servant.
      ru: В каждом бою есть уборщица, и её метла достаёт всех слуг.
      bg: Във всеки бой има чистачка и метлата ѝ стига всеки слуга.
    joins: sweeper
    monsters: { health: 90%, offence: 90% }
  cold-draught:
    name: { en: Cold Draught, ru: Сквозняк, bg: Течение }
    description:
      en: A plain blow from any monster blows out your shield and your rage.
      ru: Простой удар любого монстра сдувает с тебя щит и ярость.
      bg: Обикновен удар от всяко чудовище ти издухва щита и яростта.
    monsters: { traits: { on: plain, effects: dispel } }
  dead-air:
    name: { en: Dead Air, ru: Глухота, bg: Глухота }
    description:
      en: No spell can be cast. The monsters are a little slower too.
      ru: Колдовать нельзя. Монстры тоже немного вялые.
      bg: Не може да се правят магии. И чудовищата са малко по-вяли.
    forbids: spells
    monsters: { health: 80%, offence: 85% }
  closing-time:
    name: { en: Closing Time, ru: Закрываемся, bg: Затваряме }
    description:
      en: The dark wakes after round 5. Nothing slow will do.
      ru: Тьма просыпается после пятого раунда. Медлить нельзя.
      bg: Мракът се буди след петия рунд. Бавното не върши работа.
    patience: 5
    monsters: { offence: 90% }
  black-ice:
    name: { en: Black Ice, ru: Гололёд, bg: Поледица }
    description:
      en: Nobody can stand en garde. The monsters slip a little too.
      ru: В стойку не встать. Монстры тоже скользят.
      bg: Не може да се стои в гард. И чудовищата се хлъзгат.
    forbids: guard
    monsters: { offence: 80% }
  encore:
    name: { en: Encore, ru: На бис, bg: На бис }
    description:
      en: Every monster gets up once more, however hard it was hit.
      ru: Каждый монстр встаёт ещё раз, как бы сильно его ни ударили.
      bg: Всяко чудовище става още веднъж, колкото и силно да е ударено.
    monsters: { health: 70%, traits: { on: start, effects: { revive: 35% } } }
  customs:
    name: { en: Customs, ru: Таможня, bg: Митница }
    description:
      en: Relics are held at the door. Only skill goes through.
      ru: Реликвии остаются на входе. Проходит только умение.
      bg: Реликвите остават на входа. Минава само умението.
    forbids: relics
    monsters: { health: 85%, offence: 85% }
  fidgets:
    name: { en: Fidgets, ru: Непоседа, bg: Шило }
    description:
      en: You may do nothing twice in a row.
      ru: Ничего нельзя делать дважды подряд.
      bg: Нищо не може два пъти поред.
    forbids: repeats
    monsters: { health: 75%, offence: 85% }

monsters:
  sweeper:
    name: { en: Sweeper, ru: Уборщица, bg: Чистачка }
    kind: undead
    icon: broom
    health: 50
    offence: 6
    pattern: [clean-sweep, strike]

moves:
  clean-sweep:
    name: { en: Broom, ru: Метла, bg: Метла }
    tell:
      en: Feet up.
      ru: Ноги подними.
      bg: Вдигни си краката.
    answer: guard
    sweep: yes
    damage: 150%
