# yaml-language-server: $schema=../../../world.schema.json
strata:
  family-vault:
    name: { en: The Family Vault, ru: Фамильный склеп, bg: Семейната гробница }
    text:
      en: Eleven generations lie here, all related and none on speaking terms. It began with some spoons.
      ru: Здесь лежат одиннадцать поколений. Все в родстве, и никто ни с кем не разговаривает. Началось с ложечек.
      bg: Тук лежат единайсет поколения. Всички са роднини и никой с никого не говори. Започнало е от едни лъжички.
    description:
      en: "A death heals all below half (you 5%, foes 20%). The rest get debts: 30% exposed."
      ru: "Смерть лечит всех ниже половины (тебя 5%, их 20%). Прочим — долги: уязвимость 30%."
      bg: "Смърт лекува всички под половината (теб 5%, тях 20%). За другите дълг: 30% уязвимост."
    hero:
      traits:
        - { on: kill, if: low, effects: { heal: 5% } }
        - { on: kill, if: hale, to: self, effects: { expose: 30%, rounds: 2 } }
    monsters: { traits: [{ on: mourn, if: low, effects: { heal: 20% } }, { on: mourn, if: hale, to: self, effects: { expose: 30%, rounds: 2 } }] }
    encounters:
      - the-wake
      - moths-and-candle
      - the-tontine
      - blue-blood
      - family-gout
      - the-wedding
      - thrice-widowed
      - old-grievances
      - nesting-grandmother
      - vault-founder
    events:
      - wedding-invitation
      - dice-with-death
      - stray-dog
      - vault-codicil
      - vacant-niche

encounters:
  the-tontine:
    name: { en: The Tontine, ru: Тонтина, bg: Тонтината }
    description:
      en: The last one left gets the lot. Pick the heir who can do least with it.
      ru: Последнему достанется всё. Выбери наследника, от которого меньше вреда.
      bg: Последният взема всичко. Избери наследника, който най-малко ще навреди.
    monsters: [tontine-major, tontine-dowager, tontine-curate]
  blue-blood:
    name: { en: Blue Blood, ru: Голубая кровь, bg: Синя кръв }
    description:
      en: One scratch, and they bleed to death. They make a dreadful fuss meanwhile.
      ru: Одна царапина, и они истекут кровью. Но сколько будет крику.
      bg: Една драскотина и кръвта им изтича. Но дотогава вдигат страшна врява.
    monsters: [pale-viscount, pale-viscountess, pale-cadet]
  family-gout:
    name: { en: The Family Gout, ru: Фамильная подагра, bg: Семейната подагра }
    description:
      en: Each death leaves it to you. Do not inherit just before somebody stamps.
      ru: Каждый покойник завещает её тебе. Не наследуй, когда собираются топнуть.
      bg: Всеки покойник я завещава на теб. Не наследявай точно преди някой да тропне.
    monsters: [gouty-grandfather, gouty-father, gouty-son]
  thrice-widowed:
    name: { en: The Merry Widow, ru: Весёлая вдова, bg: Веселата вдовица }
    description:
      en: She is poisoning both husbands, and inherits from each. Keep them alive.
      ru: Она травит обоих мужей и наследует каждому. Не дай им умереть.
      bg: Трови и двамата си съпрузи и наследява всеки. Опази ги живи.
    rank: elite
    monsters: [first-husband, second-husband, arsenic-widow]
  old-grievances:
    name: { en: Old Wounds, ru: Старые обиды, bg: Стари рани }
    description:
      en: The aunts take turns to keep it open. One round without a word, and it heals.
      ru: Тётки бередят рану по очереди. Один раунд без попрёка, и она затянется.
      bg: Лелите човъркат раната поред. Един рунд без упрек и тя зараства.
    rank: elite
    monsters: [eldest-aunt, middle-aunt, youngest-aunt]
  vault-founder:
    name: { en: The Founder, ru: Основатель рода, bg: Родоначалникът }
    description:
      en: He softens only for the ruined. Below half, you hit him three times as hard.
      ru: Он мягок лишь к разорённым. Ниже половины ты бьёшь его втрое сильнее.
      bg: Омеква само пред разорените. Под половината го удряш тройно.
    rank: guardian
    patience: 20
    monsters: [founding-father, family-solicitor]

events:
  vault-codicil:
    name: { en: A Codicil, ru: Приписка к завещанию, bg: Добавка към завещанието }
    text:
      en: To spite the family, a great-uncle has left everything to the next person who walks in. Everything.
      ru: Назло родне двоюродный дед завещал всё первому встречному. Вообще всё.
      bg: Напук на рода един прачичо е завещал всичко на първия, който влезе. Ама всичко.
    choices:
      - label: { en: Accept the estate, ru: Принять наследство, bg: Приеми наследството }
        relic: 2
        traits: { on: start, to: self, effects: { wound: 10%, rounds: 3 } }
        after:
          en: One heirloom, and the ulcer.
          ru: Одна реликвия и язва.
          bg: Една реликва и язвата.
      - label: { en: Settle with the family, ru: Уступить родне, bg: Отстъпи на рода }
        obols: 50
        health: -10%
        after:
          en: They all shake your hand at once, in different directions.
          ru: Руку тебе жмут все разом и в разные стороны.
          bg: Всички ти стискат ръката наведнъж, в различни посоки.
  vacant-niche:
    name: { en: A Vacant Niche, ru: Свободная ниша, bg: Свободна ниша }
    text:
      en: Two sisters have lain either side of it for ninety years. Each would like you to tell the other something.
      ru: По обе стороны от неё девяносто лет лежат две сестры. Каждая просит кое-что передать другой.
      bg: От двете ѝ страни от деветдесет години лежат две сестри. Всяка иска да предадеш нещо на другата.
    choices:
      - label: { en: Lie down between them, ru: Лечь между ними, bg: Легни между тях }
        health: 40%
        uses: spend
        after:
          en: You sleep well, in a silence that takes the words out of you.
          ru: Спится отлично, но в таком молчании забываешь все слова.
          bg: Спиш чудесно, но в такова мълчание забравяш всички думи.
      - label: { en: Carry the messages, ru: Передать, bg: Предай думите }
        health: -18%
        traits: { on: cast, effects: { fester: 12%, rounds: 3 } }
        after:
          en: You learn to say things that go on hurting.
          ru: Теперь ты умеешь сказать так, чтобы долго болело.
          bg: Научаваш се да казваш неща, които дълго болят.

monsters:
  tontine-major:
    name: { en: Uncle Major, ru: Дядя-майор, bg: Чичо майор }
    description:
      en: "After two deaths: full health and +150%."
      ru: "После двух смертей: всё здоровье и +150%."
      bg: "След две смърти: пълно здраве и +150%."
    kind: undead
    icon: mustache
    health: 85
    offence: 6
    defence: 2
    pattern: [ancestral-urn, strike, strike]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { rage: 150%, rounds: 20 }] }
  tontine-dowager:
    name: { en: Dowager, ru: Вдовица, bg: Вдовицата }
    description:
      en: "After two deaths: full health and +150%."
      ru: "После двух смертей: всё здоровье и +150%."
      bg: "След две смърти: пълно здраве и +150%."
    kind: undead
    icon: pearl-necklace
    health: 80
    offence: 6
    pattern: [strike, about-the-spoons, strike]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { rage: 150%, rounds: 20 }] }
  tontine-curate:
    name: { en: Cousin Curate, ru: Кузен-дьячок, bg: Клисарят }
    description:
      en: "After two deaths: full health and +150%."
      ru: "После двух смертей: всё здоровье и +150%."
      bg: "След две смърти: пълно здраве и +150%."
    kind: undead
    icon: prayer
    health: 45
    offence: 5
    pattern: [stony-silence, strike, turning-in-grave]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { rage: 150%, rounds: 20 }] }
  pale-viscount:
    name: { en: Viscount, ru: Виконт, bg: Виконт }
    description:
      en: Once hit, bleeds heavily and does +70%.
      ru: После удара истекает кровью и бьёт на +70%.
      bg: След удар кърви силно и удря с +70%.
    kind: undead
    icon: top-hat
    health: 100
    offence: 6
    pattern: [ancestral-urn, strike, turning-in-grave, strike]
    traits:
      - { on: struck, to: self, effects: { wound: 230%, rounds: 10 } }
      - { might: 70%, if: bleeding }
  pale-viscountess:
    name: { en: Viscountess, ru: Виконтесса, bg: Виконтеса }
    description:
      en: Once hit, bleeds heavily and does +70%.
      ru: После удара истекает кровью и бьёт на +70%.
      bg: След удар кърви силно и удря с +70%.
    kind: undead
    icon: tiara
    health: 100
    offence: 6
    pattern: [stony-silence, strike, strike]
    traits:
      - { on: struck, to: self, effects: { wound: 230%, rounds: 10 } }
      - { might: 70%, if: bleeding }
  pale-cadet:
    name: { en: Younger Son, ru: Младший сын, bg: Малкият син }
    description:
      en: Once hit, bleeds heavily and does +70%.
      ru: После удара истекает кровью и бьёт на +70%.
      bg: След удар кърви силно и удря с +70%.
    kind: undead
    icon: bleeding-heart
    health: 80
    offence: 5
    pattern: [strike, about-the-spoons, turning-in-grave]
    traits:
      - { on: struck, to: self, effects: { wound: 230%, rounds: 10 } }
      - { might: 70%, if: bleeding }
  gouty-grandfather:
    name: { en: Grandfather, ru: Дед, bg: Дядото }
    description:
      en: Wounds you when another falls.
      ru: Ранит тебя, когда падает другой.
      bg: Ранява те, когато падне друг.
    kind: undead
    icon: beard
    health: 90
    offence: 6
    defence: 2
    pattern: [stony-silence, strike, on-the-toe]
    traits: { on: mourn, effects: { fester: 50%, rounds: 4 } }
  gouty-father:
    name: { en: Father, ru: Отец, bg: Бащата }
    description:
      en: Wounds you when another falls.
      ru: Ранит тебя, когда падает другой.
      bg: Ранява те, когато падне друг.
    kind: undead
    icon: wine-glass
    health: 75
    offence: 6
    pattern: [ancestral-urn, strike, on-the-toe]
    traits: { on: mourn, effects: { fester: 50%, rounds: 4 } }
  gouty-son:
    name: { en: Son, ru: Сын, bg: Синът }
    description:
      en: Wounds you when another falls.
      ru: Ранит тебя, когда падает другой.
      bg: Ранява те, когато падне друг.
    kind: undead
    icon: barefoot
    health: 55
    offence: 5
    pattern: [strike, about-the-spoons, strike]
    traits: { on: mourn, effects: { fester: 50%, rounds: 4 } }
  first-husband:
    name: { en: First Husband, ru: Первый муж, bg: Първи съпруг }
    kind: undead
    icon: fedora
    health: 50
    offence: 5
    pattern: [stony-silence, turning-in-grave, strike]
  second-husband:
    name: { en: Second Husband, ru: Второй муж, bg: Втори съпруг }
    kind: undead
    icon: slippers
    health: 70
    offence: 5
    pattern: [strike, turning-in-grave, ancestral-urn, turning-in-grave]
  arsenic-widow:
    name: { en: Widow, ru: Вдова, bg: Вдовица }
    description:
      en: "Each death: heals 30%, and gains +50%."
      ru: "Каждая смерть: лечится на 30%, урон +50%."
      bg: "Всяка смърт: лекува се с 30%, удря с +50%."
    kind: mortal
    icon: poison-bottle
    health: 150
    offence: 7
    defence: 2
    pattern: [almond-tea, strike, widows-hatpin, strike]
    traits:
      - { on: mourn, effects: [{ heal: 30% }, { rage: 50%, rounds: 20 }] }
      - { on: mourn, every: 2, effects: { rage: 100%, rounds: 20 } }
  eldest-aunt:
    name: { en: Aunt Agatha, ru: Тётя Агата, bg: Леля Агата }
    kind: undead
    icon: spectacles
    health: 90
    offence: 6
    defence: 2
    pattern: [and-another-thing, strike, ancestral-urn, and-another-thing]
  middle-aunt:
    name: { en: Aunt Bertha, ru: Тётя Берта, bg: Леля Берта }
    kind: undead
    icon: wool
    health: 85
    offence: 6
    pattern: [stony-silence, and-another-thing, strike, strike]
  youngest-aunt:
    name: { en: Aunt Clara, ru: Тётя Клара, bg: Леля Клара }
    kind: undead
    icon: handheld-fan
    health: 80
    offence: 6
    pattern: [about-the-spoons, strike, your-poor-mother, strike]
  founding-father:
    name: { en: Founder, ru: Основатель, bg: Родоначалник }
    description:
      en: "If you are below half: takes ×3, does −30%."
      ru: "Ты ниже половины: получает ×3, бьёт −30%."
      bg: "Под половината ли си: понася ×3, удря −30%."
    kind: undead
    icon: crowned-skull
    health: 260
    offence: 8
    defence: 4
    pattern: [dead-hand, strike, cut-off, strike, strike]
    traits:
      - { frail: 200%, if: foe-low }
      - { falter: 30%, if: foe-low }
  family-solicitor:
    name: { en: Solicitor, ru: Поверенный, bg: Нотариус }
    kind: demon
    icon: scroll-quill
    health: 80
    offence: 7
    pattern: [death-duties, strike, strike]

moves:
  ancestral-urn:
    name: { en: Urn, ru: Урна, bg: Урна }
    tell:
      en: Great-grandmother always liked to travel.
      ru: Прабабушка всегда любила путешествовать.
      bg: Прабаба открай време обичаше да пътува.
    answer: guard
    damage: 330%
  about-the-spoons:
    name: { en: The Spoons, ru: Ложечки, bg: Лъжичките }
    tell:
      en: There were twelve, and now there are eleven.
      ru: Было двенадцать, а стало одиннадцать.
      bg: Бяха дванайсет, а сега са единайсет.
    answer: spell
    damage: 90%
  stony-silence:
    name: { en: Not Speaking, ru: Бойкот, bg: Сръдня }
    tell:
      en: It is for you to apologise first.
      ru: Сначала извинись.
      bg: Първо ти се извини.
    answer: hold
    damage: 210%
  turning-in-grave:
    name: { en: Turns over, ru: Ворочается, bg: Обръща се }
    tell:
      en: In the grave, and away from the others.
      ru: В гробу, и спиной к остальным.
      bg: В гроба, с гръб към останалите.
    answer: none
    strikes: 0
  on-the-toe:
    name: { en: On the Toe, ru: На больную ногу, bg: По болния крак }
    tell:
      en: Any wound that you have will burst.
      ru: Если у тебя есть рана, она лопнет.
      bg: Имаш ли рана, ще се пукне.
    answer: none
    strikes: 0
    effects: { rupture: 220% }
  almond-tea:
    name: { en: Almond Tea, ru: Миндальный чай, bg: Бадемов чай }
    tell:
      en: A cup for everybody but herself.
      ru: По чашечке всем, кроме себя.
      bg: По чашка за всички освен за нея.
    answer: spell
    to: everyone
    strikes: 0
    effects: { fester: 110%, rounds: 5 }
  widows-hatpin:
    name: { en: Hatpin, ru: Шляпная булавка, bg: Игла за шапка }
    tell:
      en: Black suits her.
      ru: Чёрное ей к лицу.
      bg: Черното ѝ отива.
    answer: guard
    damage: 360%
  and-another-thing:
    name: { en: Another Thing, ru: И вот ещё что, bg: И още нещо }
    tell:
      en: She has not forgotten the christening.
      ru: Она не забыла те крестины.
      bg: Не е забравила онова кръщене.
    answer: none
    strikes: 0
    effects: { fester: 70%, rounds: 2 }
  your-poor-mother:
    name: { en: Your Poor Mother, ru: Твоя бедная мать, bg: Горката ти майка }
    tell:
      en: This is the place to interrupt.
      ru: Вот тут и надо перебить.
      bg: Ето тук трябва да я прекъснеш.
    answer: spell
    strikes: 0
    effects: { fester: 70%, rounds: 2 }
  dead-hand:
    name: { en: Dead Hand, ru: Мёртвая хватка, bg: Мъртва хватка }
    tell:
      en: It has never let go of anything.
      ru: Эта рука ещё ничего не выпускала.
      bg: Тази ръка не е изпускала нищо.
    answer: guard
    damage: 500%
  cut-off:
    name: { en: Disinherit, ru: Без наследства, bg: Без наследство }
    tell:
      en: He is looking for your name, to strike it out.
      ru: Ищет твоё имя, чтобы вычеркнуть.
      bg: Търси името ти, за да го зачеркне.
    answer: spell
    damage: 100%
    effects: dispel
  death-duties:
    name: { en: Fees, ru: Гонорар, bg: Хонорар }
    tell:
      en: Contest anything, and be ruined sooner.
      ru: Только оспорь, и разоришься быстрее.
      bg: Оспори нещо и ще се разориш по-бързо.
    answer: hold
    damage: 260%
