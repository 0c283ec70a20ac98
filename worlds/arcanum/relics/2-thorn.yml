# yaml-language-server: $schema=../../world.schema.json
families:
  thorn:
    name: { en: Thorn, ru: Шип, bg: Трън }
    description:
      en: Open a wound, then decide what to do with it.
      ru: Нанеси рану, а потом реши, что с ней делать.
      bg: Отвори рана, после реши какво да я правиш.
    emoji: 🌿
    colour: "#4caf6d"
    title: of-the-thorn

titles:
  of-the-thorn: { name: { en: Thorn in the Side, ru: Заноза, bg: Трън в очите } }

relics:
  rusty-nail:
    name: { en: Rusty Nail, ru: Ржавый гвоздь, bg: Ръждив пирон }
    description:
      en: Always just where somebody is about to step.
      ru: Всегда лежит там, куда сейчас наступят.
      bg: Винаги е точно там, където някой ще стъпи.
    family: thorn
    icon: nails
    traits: { on: plain, if: foe-preparing, effects: { wound: 34/46/58%, rounds: 3 } }
  lancet:
    name: { en: Lancet, ru: Ланцет, bg: Ланцет }
    description:
      en: This will only hurt all at once.
      ru: Больно будет только один раз, зато сразу за всё.
      bg: Ще боли само веднъж, но за всичко наведнъж.
    family: thorn
    icon: scalpel
    traits:
      - { on: plain, effects: { wound: 6%, rounds: 4 } }
      - { on: cast, effects: { rupture: 150/210/270% } }
  jar-of-leeches:
    name: { en: Jar of Leeches, ru: Банка пиявок, bg: Буркан с пиявици }
    description:
      en: They work on commission.
      ru: Работают за процент.
      bg: Работят на процент.
    family: thorn
    icon: leeching-worm
    traits:
      - { on: cast, effects: { wound: 4%, rounds: 3 } }
      - { on: plain, if: foe-bleeding, times: 3, effects: { drain: 10/16/22% } }
  salt-cellar:
    name: { en: Salt Cellar, ru: Солонка, bg: Солница }
    description:
      en: To taste. Not theirs.
      ru: По вкусу. Не по их вкусу.
      bg: На вкус. Не на техния.
    family: thorn
    icon: salt-shaker
    traits:
      - { on: cast, effects: { wound: 4%, rounds: 3 } }
      - { might: 40/55/70%, with: plain, if: foe-bleeding }
  pocket-hedge:
    name: { en: Pocket Hedge, ru: Карманная изгородь, bg: Джобен плет }
    description:
      en: Stand still for a moment, and it takes root.
      ru: Стоит замереть, и она пускает корни.
      bg: Спреш ли за миг, пуска корен.
    family: thorn
    icon: thorny-vine
    traits: { on: guard, to: all, effects: { wound: 18/26/34%, rounds: 3 } }
  barbers-bowl:
    name: { en: Barber's Bowl, ru: Тазик цирюльника, bg: Бръснарско легенче }
    description:
      en: Bleeding does the patient good. It need not be the patient who bleeds.
      ru: Кровопускание больному полезно. Чьё именно, не уточняется.
      bg: Пускането на кръв помага на болния. Не е казано чия.
    family: thorn
    icon: bowl-spiral
    traits: { on: heal, effects: { wound: 25/35/45%, rounds: 3 } }
  burdock:
    name: { en: Burdock, ru: Репей, bg: Репей }
    description:
      en: When one host is done with, it looks round for the next.
      ru: Покончив с одним, оглядывается, к кому бы прицепиться.
      bg: Свърши ли с един, оглежда се за следващия.
    family: thorn
    icon: spiked-ball
    traits: { on: kill, to: all, effects: { fester: 22/32/42%, rounds: 3 } }
  hair-shirt:
    name: { en: Hair Shirt, ru: Власяница, bg: Власеница }
    description:
      en: It is hard to stay patient with anybody in this.
      ru: В ней трудно быть терпеливым хоть с кем-нибудь.
      bg: С нея е трудно да търпиш когото и да било.
    family: thorn
    icon: fur-shirt
    traits:
      - { on: start, to: self, effects: { wound: 3%, rounds: 3 } }
      - { might: 35/50/65%, if: bleeding }
  stem-of-a-rose:
    name: { en: Stem of a Rose, ru: Стебель розы, bg: Стъбло от роза }
    description:
      en: The flower was the part that could be spared.
      ru: Без цветка, как выяснилось, можно обойтись.
      bg: Оказа се, че може и без цвета.
    family: thorn
    icon: rose
    traits: { on: plain, effects: [{ harm: 55/75/95% }, { pay: 3% }] }
  patient-adder:
    name: { en: Patient Adder, ru: Терпеливая гадюка, bg: Търпелива усойница }
    description:
      en: Bites softly, and has no other plans.
      ru: Кусает несильно и никуда не торопится.
      bg: Хапе леко и няма други планове.
    family: thorn
    icon: sand-snake
    traits:
      - { on: attack, effects: { fester: 9/12/15%, rounds: 3 } }
      - { falter: 20% }
