# yaml-language-server: $schema=../../world.schema.json
encounters:
  barber-surgeons:
    name: { en: The Barber's, ru: Цирюльня, bg: Бръснарницата }
    description:
      en: The razor opens you, and the leech likes you better open.
      ru: Бритва вскрывает, а пиявке только того и надо.
      bg: Бръсначът отваря, а пиявицата това и чака.
    monsters: [demon-barber, prize-leech]
  rug-and-club:
    name: { en: Rug and Club, ru: Ковёр и дубина, bg: Черга и сопа }
    description:
      en: No guard is any use while somebody is pulling the rug.
      ru: Стойка не поможет, пока из-под ног тянут ковёр.
      bg: Гардът не помага, докато ти дърпат чергата.
    monsters: [rug-puller, patient-thug]
  fairy-ring:
    name: { en: The Fairy Ring, ru: Ведьмин круг, bg: Самодивско хоро }
    description:
      en: The puffballs go when their mother does, and not before.
      ru: Дождевики не кончатся, пока цела грибница.
      bg: Пърхутките свършват чак с майка си.
    monsters: [stinkhorn, mother-cap]
  the-queue:
    name: { en: The Queue, ru: Очередь, bg: Опашката }
    description:
      en: They have waited for centuries. The one at the back is about to snap.
      ru: Они стоят веками. Последний вот-вот сорвётся.
      bg: Чакат от векове. Последният всеки миг ще избухне.
    monsters: [first-in-line, only-asking, last-in-line]
  moths-and-candle:
    name: { en: Moths and Candle, ru: Мотыльки и свеча, bg: Пеперуди и свещ }
    description:
      en: Whatever the candle shines on gets a second life.
      ru: На кого свеча посветит, тот живёт дважды.
      bg: Когото свещта огрее, живее два пъти.
    monsters: [singed-moth, dusty-moth, vigil-candle]
  snail-and-salt:
    name: { en: Snail and Salt, ru: Улитка и соль, bg: Охлюв и сол }
    description:
      en: Blades barely scratch the shell. The salter is careless with his salt.
      ru: Клинок панцирь почти не берёт. А солевар сыплет не глядя.
      bg: Острието едва драска черупката. А соларят ръси, без да гледа.
    monsters: [siege-snail, salter]
  soup-of-the-day:
    name: { en: Soup of the Day, ru: Суп дня, bg: Супа на деня }
    description:
      en: It is you. Once you are seasoned, everything hurts more.
      ru: Это ты. После приправы всё больнее.
      bg: Това си ти. Подправят ли те, всичко боли повече.
    monsters: [under-cook, hungry-cauldron]

monsters:
  demon-barber:
    name: { en: Barber, ru: Цирюльник, bg: Бръснар }
    kind: demon
    icon: razor
    health: 91
    offence: 6
    defence: 2
    pattern: [close-shave, strike, strike]
  prize-leech:
    name: { en: Prize Leech, ru: Пиявка, bg: Пиявица }
    description:
      en: Bites twice as hard if you bleed.
      ru: Вдвое злее, если ты в крови.
      bg: Хапе двойно, ако кървиш.
    kind: beast
    icon: leeching-worm
    health: 81
    offence: 6
    pattern: [latch-on, strike, strike]
    traits: { might: 100%, if: foe-bleeding }
  rug-puller:
    name: { en: Rug Puller, ru: Ковродёр, bg: Чергодърпач }
    kind: demon
    icon: rolled-cloth
    health: 80
    offence: 5
    pattern: [pull-the-rug, strike, strike, strike, strike]
  patient-thug:
    name: { en: Patient Thug, ru: Громила, bg: Бияч }
    kind: mortal
    icon: wood-club
    health: 123
    offence: 7
    defence: 3
    pattern: [club-down, strike, strike, strike]
  stinkhorn:
    name: { en: Stinkhorn, ru: Весёлка, bg: Смрадливка }
    kind: beast
    icon: mushroom
    health: 78
    offence: 6
    pattern: [spore-cloud, strike]
  mother-cap:
    name: { en: Mother Cap, ru: Грибница, bg: Гъба майка }
    kind: beast
    icon: mushroom-gills
    health: 128
    offence: 6
    defence: 2
    pattern: [sprout, cap-slam, strike]
  puffball:
    name: { en: Puffball, ru: Дождевик, bg: Пърхутка }
    kind: beast
    icon: spotted-mushroom
    health: 17
    offence: 5
  first-in-line:
    name: { en: First in Line, ru: Первый, bg: Първият }
    kind: undead
    icon: ghost
    health: 75
    offence: 6
    pattern: [sharp-elbows, strike, strike]
  only-asking:
    name: { en: Only Asking, ru: Только спросить, bg: Само да питам }
    kind: undead
    icon: floating-ghost
    health: 75
    offence: 6
    pattern: [i-was-here, strike, strike]
  last-in-line:
    name: { en: Last in Line, ru: Последний, bg: Последният }
    kind: undead
    icon: spectre
    health: 104
    offence: 6
    pattern: [sighing, sighing, snapping]
  singed-moth:
    name: { en: Singed Moth, ru: Палёный мотылёк, bg: Опърлена пеперуда }
    kind: beast
    icon: butterfly
    health: 68
    offence: 6
    pattern: [moth-dive, strike, strike]
  dusty-moth:
    name: { en: Dusty Moth, ru: Пыльный мотылёк, bg: Прашна пеперуда }
    kind: beast
    icon: butterfly-warning
    health: 68
    offence: 6
    pattern: [strike, wing-dust]
  vigil-candle:
    name: { en: Vigil Candle, ru: Свеча, bg: Свещ }
    kind: elemental
    icon: candle-light
    health: 75
    offence: 5
    pattern: [vigil, hot-wax, strike, strike]
  siege-snail:
    name: { en: Siege Snail, ru: Осадная улитка, bg: Обсаден охлюв }
    kind: beast
    icon: snail
    health: 44
    offence: 7
    defence: 20
    pattern: [slow-ram, strike, strike]
  salter:
    name: { en: Salter, ru: Солевар, bg: Солар }
    kind: undead
    icon: salt-shaker
    health: 136
    offence: 5
    pattern: [pinch-of-salt, salt-rub, strike]
  under-cook:
    name: { en: Cook, ru: Повар, bg: Готвач }
    kind: demon
    icon: cook
    health: 75
    offence: 5
    defence: 2
    pattern: [season-to-taste, strike, strike, strike, strike]
  hungry-cauldron:
    name: { en: Cauldron, ru: Котёл, bg: Казан }
    kind: elemental
    icon: cauldron
    health: 88
    offence: 6
    defence: 4
    pattern: [boil-over, strike, simmer]

moves:
  close-shave:
    name: { en: Close Shave, ru: Чистое бритьё, bg: Гладко бръснене }
    tell:
      en: A little more off the neck?
      ru: С шеи ещё снять?
      bg: Да взема ли още от врата?
    answer: guard
    damage: 110%
    effects: { wound: 40%, rounds: 3 }
  latch-on:
    name: { en: Latch On, ru: Присосаться, bg: Впиване }
    tell:
      en: It is for your own good.
      ru: Это для твоего же блага.
      bg: За твое добро е.
    answer: spell
    damage: 10%
    effects: { drain: 100% }
  pull-the-rug:
    name: { en: Tug, ru: Рывок, bg: Дръпване }
    tell:
      en: He has a corner in each hand.
      ru: В каждой руке по углу.
      bg: Във всяка ръка има по един ъгъл.
    answer: spell
    strikes: 0
    effects: breakGuard
  club-down:
    name: { en: Club, ru: Дубина, bg: Сопа }
    tell:
      en: He waits for his colleague.
      ru: Он ждёт коллегу.
      bg: Изчаква колегата.
    answer: guard
    damage: 370%
  spore-cloud:
    name: { en: Spores, ru: Споры, bg: Спори }
    tell:
      en: Ripe to bursting.
      ru: Вот-вот лопнет.
      bg: Всеки миг ще се пръсне.
    answer: hold
    strikes: 0
    effects: { wound: 60%, rounds: 3 }
  sprout:
    name: { en: Sprout, ru: Поросль, bg: Никнене }
    tell:
      en: It has rained somewhere.
      ru: Где-то прошёл дождь.
      bg: Някъде е валяло.
    answer: spell
    strikes: 0
    effects: { summon: puffball, most: 2, share: { health: 15%, offence: 100%, defence: 1% } }
  cap-slam:
    name: { en: Cap, ru: Шляпка, bg: Гугла }
    tell:
      en: She takes off her hat to you.
      ru: Она снимает перед тобой шляпу.
      bg: Сваля ти шапка.
    answer: guard
    damage: 330%
  sharp-elbows:
    name: { en: Elbows, ru: Локти, bg: Лакти }
    tell:
      en: Sharpened over many years.
      ru: Заточены годами.
      bg: Точени с години.
    answer: guard
    damage: 330%
  i-was-here:
    name: { en: I Was Here, ru: Я занимал, bg: Аз бях тук }
    tell:
      en: Just try to push in.
      ru: Только попробуй влезть.
      bg: Само се пробвай да се прередиш.
    answer: hold
    damage: 290%
  sighing:
    name: { en: Sighs, ru: Вздыхает, bg: Въздиша }
    tell:
      en: Louder each time.
      ru: С каждым разом громче.
      bg: Всеки път по-силно.
    answer: none
    strikes: 0
  snapping:
    name: { en: Outburst, ru: Скандал, bg: Скандал }
    tell:
      en: He wants to see whoever is in charge.
      ru: Он требует начальство.
      bg: Иска да говори с началника.
    answer: spell
    damage: 370%
  moth-dive:
    name: { en: Dive, ru: Пике, bg: Пикиране }
    tell:
      en: It has mistaken you for a lamp.
      ru: Он принял тебя за лампу.
      bg: Взела те е за лампа.
    answer: guard
    damage: 310%
  wing-dust:
    name: { en: Dust, ru: Пыльца, bg: Прашец }
    tell:
      en: One touch would shake it loose.
      ru: Тронешь — посыплется.
      bg: Докоснеш ли я, ще се посипе.
    answer: hold
    damage: 20%
    effects: { weaken: 35%, rounds: 2 }
  vigil:
    name: { en: Vigil, ru: Бдение, bg: Бдение }
    tell:
      en: The flame stands very straight.
      ru: Пламя стоит очень прямо.
      bg: Пламъкът стои съвсем изправен.
    answer: spell
    strikes: 0
    to: allies
    effects: { revive: 35% }
  hot-wax:
    name: { en: Hot Wax, ru: Горячий воск, bg: Горещ восък }
    tell:
      en: It is full to the brim.
      ru: Налито до краёв.
      bg: Пълна е до ръба.
    answer: hold
    damage: 160%
  slow-ram:
    name: { en: Ram, ru: Таран, bg: Таран }
    tell:
      en: It set off on Tuesday.
      ru: Она разгоняется со вторника.
      bg: Засилва се от вторник.
    answer: guard
    damage: 390%
  pinch-of-salt:
    name: { en: Salt, ru: Соль, bg: Сол }
    tell:
      en: Over his shoulder, for luck.
      ru: Через плечо, на счастье.
      bg: През рамо, за късмет.
    answer: spell
    strikes: 0
    to: everyone
    effects: { harm: 245% }
  salt-rub:
    name: { en: Rub It In, ru: Втереть, bg: Натриване }
    tell:
      en: He has a handful ready.
      ru: Горсть уже наготове.
      bg: Шепата му е готова.
    answer: hold
    damage: 180%
  season-to-taste:
    name: { en: Seasoning, ru: Приправа, bg: Подправка }
    tell:
      en: Pepper, mostly.
      ru: В основном перец.
      bg: Най-вече пипер.
    answer: spell
    strikes: 0
    effects: { expose: 60%, rounds: 3 }
  boil-over:
    name: { en: Boil Over, ru: Через край, bg: Изкипяване }
    tell:
      en: The lid is dancing.
      ru: Крышка пляшет.
      bg: Капакът подскача.
    answer: guard
    damage: 350%
  simmer:
    name: { en: Simmer, ru: На медленном огне, bg: Къкрене }
    tell:
      en: Do not touch the handles.
      ru: За ручки не хватать.
      bg: Не пипай дръжките.
    answer: hold
    damage: 200%
