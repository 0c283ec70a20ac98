# yaml-language-server: $schema=../../../world.schema.json
paths:
  viper:
    name: { en: Viper, ru: Гадюка, bg: Усойница }
    description:
      en: Deepen one wound shot by shot, and pick the moment to burst it.
      ru: Углубляй рану выстрел за выстрелом и выбери миг, чтобы вскрыть её.
      bg: Задълбочавай раната изстрел след изстрел и избери кога да я разкъсаш.
    emoji: 🐍
  stalker:
    name: { en: Stalker, ru: Ловчая, bg: Дебнеща }
    description:
      en: Give up a round to aim, and make the next shot the only one needed.
      ru: Потрать раунд на прицел, чтобы следующий выстрел стал последним.
      bg: Отдели рунд за прицел, за да е следващият изстрел последен.
    emoji: 🎯
  dancer:
    name: { en: Dancer, ru: Плясунья, bg: Танцьорка }
    description:
      en: Alternate spells and plain shots, and never do the same thing twice.
      ru: Чередуй заклинания с простыми выстрелами и не повторяйся.
      bg: Редувай заклинания и обикновени изстрели, без да се повтаряш.
    emoji: 🍃

skills:
  dipped-arrows:
    name: { en: Dipped Arrows, ru: Отравленные стрелы, bg: Натопени стрели }
    race: elf
    path: viper
    level: 3
    traits: { on: attack, effects: { fester: 5%, rounds: 3 } }
  draw-the-barb:
    name: { en: Draw the Barb, ru: Выдернуть стрелу, bg: Издърпване на стрелата }
    race: elf
    path: viper
    level: 6
    requires: dipped-arrows
    spells: draw-the-barb
  slowed-blood:
    name: { en: Slowed Blood, ru: Вялая кровь, bg: Мудна кръв }
    race: elf
    path: viper
    level: 9
    requires: draw-the-barb
    traits: { resist: 10%, if: foe-bleeding }
  nettle-rain:
    name: { en: Nettle Rain, ru: Крапивный дождь, bg: Копривен дъжд }
    race: elf
    path: viper
    level: 11
    requires: slowed-blood
    spells: nettle-rain

  take-aim:
    name: { en: Take Aim, ru: Прицел, bg: Прицел }
    race: elf
    path: stalker
    level: 3
    spells: take-aim
  clean-kill:
    name: { en: Clean Kill, ru: Чистый выстрел, bg: Чист изстрел }
    race: elf
    path: stalker
    level: 6
    requires: take-aim
    traits: { might: 15%, if: foe-low }
  from-cover:
    name: { en: From Cover, ru: Из укрытия, bg: От засада }
    race: elf
    path: stalker
    level: 9
    requires: clean-kill
    traits: { might: 25%, if: after-guard }
  through-and-through:
    name: { en: Through and Through, ru: Навылет, bg: През и през }
    race: elf
    path: stalker
    level: 11
    requires: from-cover
    traits: { on: attack, if: raging, to: all, effects: { harm: 15% } }

  follow-through:
    name: { en: Follow-through, ru: С разворота, bg: От обръщане }
    race: elf
    path: dancer
    level: 3
    traits: { might: 65%, with: plain, if: after-cast }
  pirouette:
    name: { en: Pirouette, ru: Пируэт, bg: Пирует }
    race: elf
    path: dancer
    level: 6
    requires: follow-through
    spells: pirouette
  light-feet:
    name: { en: Light Feet, ru: Лёгкий шаг, bg: Лека стъпка }
    race: elf
    path: dancer
    level: 9
    requires: pirouette
    traits: { on: cast, if: after-plain, effects: { shield: 6% } }
  encore:
    name: { en: Encore, ru: На бис, bg: На бис }
    race: elf
    path: dancer
    level: 11
    requires: light-feet
    traits: { on: plain, if: after-cast, every: 2, times: 1, effects: recall }

spells:
  draw-the-barb:
    name: { en: Draw the Barb, ru: Выдернуть стрелу, bg: Издърпване на стрелата }
    description:
      en: She would like her arrow back.
      ru: Стрелу она хотела бы получить обратно.
      bg: Иска си стрелата обратно.
    effects: { rupture: 160% }
  nettle-rain:
    name: { en: Nettle Rain, ru: Крапивный дождь, bg: Копривен дъжд }
    description:
      en: Scattered showers, with itching later.
      ru: Местами осадки, к вечеру зуд.
      bg: На места превалявания, привечер сърбеж.
    strikes: 0
    sweep: yes
    effects: { fester: 30%, rounds: 3 }
  take-aim:
    name: { en: Take Aim, ru: Прицел, bg: Прицел }
    description:
      en: Breathe out. There is no hurry, for one of you.
      ru: Выдохни. Одному из вас спешить некуда.
      bg: Издишай. Единият от двама ви не бърза.
    uses: 2
    strikes: 0
    effects: [{ rage: 90%, rounds: 1 }, { shield: 8% }]
  pirouette:
    name: { en: Pirouette, ru: Пируэт, bg: Пирует }
    description:
      en: An arrow for everybody who was watching.
      ru: По стреле каждому, кто засмотрелся.
      bg: По стрела за всеки, който се е зазяпал.
    sweep: yes
    damage: 30%
