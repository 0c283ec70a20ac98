# yaml-language-server: $schema=../../world.schema.json
families:
  cradle:
    name: { en: Cradle, ru: Колыбель, bg: Люлка }
    description:
      en: Company in the dark, and comfort when it hurts.
      ru: Компания в темноте и утешение, когда больно.
      bg: Компания в тъмното и утеха, когато боли.
    emoji: 🧸
    colour: "#5b4a8a"
    title: of-the-cradle

titles:
  of-the-cradle: { name: { en: Night Light, ru: Ночник, bg: Нощна лампа } }

relics:
  lead-sentry:
    name: { en: Lead Sentry, ru: Оловянный часовой, bg: Оловен часовой }
    description:
      en: Put on guard one evening, and never relieved.
      ru: Однажды вечером его поставили на пост и забыли сменить.
      bg: Една вечер го оставили на пост и забравили да го сменят.
    family: cradle
    icon: chess-pawn
    traits: { on: guard, if: alone, times: 2, effects: { summon: toy-sentry, rounds: 3, share: { health: 4/8/12%, offence: 30/42/54%, defence: 50% } } }
  spare-teacup:
    name: { en: Spare Teacup, ru: Лишняя чашка, bg: Излишната чашка }
    description:
      en: It is laid for a friend whom nobody else can see.
      ru: Для друга, которого больше никто не видит.
      bg: За приятеля, когото никой друг не вижда.
    family: cradle
    icon: teapot
    traits: { on: heal, effects: { summon: imaginary-friend, rounds: 3, share: { health: 10%, offence: 45/58/72%, defence: 50% } } }
  puppet-strings:
    name: { en: Puppet Strings, ru: Нити марионетки, bg: Конци за кукли }
    description:
      en: You raise your arm, and so does everybody.
      ru: Поднимаешь руку, и все поднимают.
      bg: Вдигаш ръка и всички я вдигат.
    family: cradle
    icon: puppet
    traits: { on: plain, if: served, times: 2/3/4, effects: [rally, { harm: 20/35/50% }] }
  odd-mitten:
    name: { en: Odd Mitten, ru: Непарная варежка, bg: Самотна ръкавичка }
    description:
      en: Somebody is going to answer for the other one.
      ru: За вторую кто-то ответит.
      bg: Някой ще отговаря за другата.
    family: cradle
    icon: winter-gloves
    traits: { on: loss, effects: { rage: 35/50/65%, rounds: 2 } }
  old-blanket:
    name: { en: Old Blanket, ru: Старое одеяло, bg: Старо одеялце }
    description:
      en: Works only once you are really frightened.
      ru: Действует, только когда по-настоящему страшно.
      bg: Действа само когато наистина те е страх.
    family: cradle
    icon: blanket
    traits: { resist: 35/45/55%, if: low }
  counting-rhyme:
    name: { en: Counting Rhyme, ru: Считалка, bg: Броилка }
    description:
      en: And out goes you. It is such a comfort.
      ru: «Выходи, тебе водить». И сразу легче.
      bg: „Ти излизаш.“ И веднага ти олеква.
    family: cradle
    icon: abacus
    traits: { on: kill, times: 2, effects: [{ heal: 5/8/11% }, cleanse] }
  jack-in-the-box:
    name: { en: Jack-in-the-box, ru: Чёртик из табакерки, bg: Човече на пружина }
    description:
      en: There is room inside for one volunteer.
      ru: Внутри есть место для одного добровольца.
      bg: Вътре има място за един доброволец.
    family: cradle
    icon: jester-hat
    traits: { on: guard, if: served, to: all, effects: [{ harm: 130/170/210% }, sacrifice] }
  bottled-tantrum:
    name: { en: Bottled Tantrum, ru: Истерика в бутылке, bg: Тръшкане в шише }
    description:
      en: It does not want to be kissed better.
      ru: Она не хочет, чтобы подули и всё прошло.
      bg: Не иска да духнат, за да му мине.
    family: cradle
    icon: screaming
    traits:
      - { might: 40/58/75%, if: low }
      - { on: heal, to: self, effects: { weaken: 30%, rounds: 2 } }
  cod-liver-oil:
    name: { en: Cod-liver Oil, ru: Рыбий жир, bg: Рибено масло }
    description:
      en: A spoonful for everybody. You will be grateful when you can stand.
      ru: По ложке каждому. Спасибо скажешь, когда отдышишься.
      bg: По лъжица за всеки. Ще благодариш, като си поемеш дъх.
    family: cradle
    icon: spoon
    traits:
      - { uses: 1, of: heal }
      - { on: heal, to: allies, effects: { shield: 8/14/20% } }
      - { on: heal, to: self, effects: { weaken: 30%, rounds: 2 } }
  dark-under-the-bed:
    name: { en: Dark from Under the Bed, ru: Темнота из-под кровати, bg: Тъмното изпод леглото }
    description:
      en: It is on your side. It still wants the ankle.
      ru: Она на твоей стороне. Но за пятку всё равно схватит.
      bg: На твоя страна е. Но пак ще те хване за глезена.
    family: cradle
    icon: evil-eyes
    traits: { on: plain, if: alone, times: 2, effects: [{ summon: bed-lurker, rounds: 3, share: { health: 10%, offence: 48/60/72%, defence: 50% } }, { pay: 5% }] }

monsters:
  toy-sentry:
    name: { en: Lead Sentry, ru: Оловянный часовой, bg: Оловен часовой }
    description:
      en: Life-size, from a certain distance.
      ru: С некоторого расстояния он в натуральную величину.
      bg: От известно разстояние е в естествен ръст.
    kind: elemental
    health: 20
    offence: 10
    protects: yes
  imaginary-friend:
    name: { en: Imaginary Friend, ru: Воображаемый друг, bg: Въображаем приятел }
    description:
      en: The bruises are real.
      ru: Синяки от него настоящие.
      bg: Синините от него са истински.
    kind: elemental
    health: 20
    offence: 10
  bed-lurker:
    name: { en: The Dark, ru: Темнота, bg: Тъмното }
    description:
      en: Mostly arms.
      ru: В основном руки.
      bg: Предимно ръце.
    kind: elemental
    health: 20
    offence: 10
