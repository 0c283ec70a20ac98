# yaml-language-server: $schema=../world.schema.json

# In the order in which their trophies are met. Each people has five, and the last five are its dearest.
recipes:
  pelt-poultice: { needs: { wolf-pelt: 2 }, gold: 4, race: human }
  fur-cloak: { needs: { wolf-pelt: 3 }, gold: 10, race: orc }
  grave-shot: { needs: { grave-silver: 1 }, gold: 22, race: dwarf }
  sharp-cordial: { needs: { wolf-pelt: 1, grave-silver: 1 }, gold: 24, race: blood-elf }
  silver-water: { needs: { grave-silver: 2 }, gold: 14, race: human }
  moth-bomb: { needs: { moth-dust: 2 }, gold: 20, race: elf }
  tusk-arrows: { needs: { boar-tusk: 2 }, gold: 20, race: elf }
  tusk-broth: { needs: { boar-tusk: 2 }, gold: 22, race: orc }
  sting-dart: { needs: { scorpion-sting: 2 }, gold: 30, race: elf }
  bottled-thunder: { needs: { storm-glass: 3 }, gold: 40, race: orc }
  teacup-storm: { needs: { storm-glass: 2, scorpion-sting: 1 }, gold: 40, race: blood-elf }
  banner-bandages: { needs: { torn-banner: 2 }, gold: 30, race: human }
  garnet-grenade: { needs: { slag-garnet: 2 }, gold: 60, race: dwarf }
  back-pay: { needs: { warm-coin: 2 }, gold: 40, race: dwarf }
  stay-of-death: { needs: { warm-coin: 3, grave-silver: 2 }, gold: 100, race: dwarf }
  returned-helmet: { needs: { vacated-helmet: 2, storm-glass: 1 }, gold: 70, race: orc }
  lullaby-phial: { needs: { black-pearl: 1, moth-dust: 2 }, gold: 80, race: elf }
  pearl-chrism: { needs: { black-pearl: 2 }, gold: 80, race: human }
  pocket-elemental: { needs: { slag-garnet: 2, black-pearl: 1 }, gold: 60, race: blood-elf }
  signal-lamp: { needs: { vacated-helmet: 2, slag-garnet: 1 }, gold: 40, race: blood-elf }
  loose-marbles: { needs: { glass-marble: 1 }, gold: 45 }
  matching-socks: { needs: { lost-sock: 2 }, gold: 50 }
  second-dawn: { needs: { glass-marble: 2, grave-silver: 3 }, gold: 600, race: human }
  long-hush: { needs: { lost-sock: 2, moth-dust: 3 }, gold: 600, race: elf }
  khans-breakfast: { needs: { lost-sock: 1, torn-banner: 2, boar-tusk: 2 }, gold: 600, race: orc }
  final-demand: { needs: { glass-marble: 1, slag-garnet: 3 }, gold: 600, race: dwarf }
  black-vintage: { needs: { black-pearl: 2, glass-marble: 1 }, gold: 600, race: blood-elf }

items:
  pelt-poultice:
    name: { en: Pelt Poultice, ru: Припарка из шкуры, bg: Компрес от вълча кожа }
    description:
      en: Fur side out. Everybody gets it wrong once.
      ru: Мехом наружу. Один раз ошибаются все.
      bg: С козината навън. Всеки го слага наопаки по веднъж.
    kind: potion
    price: 10
    effects: [cleanse, { heal: 60 }]
  fur-cloak:
    name: { en: Fur Cloak, ru: Меховой плащ, bg: Кожено наметало }
    description:
      en: For a sentry. The wolves think that he is one of theirs, only stupid.
      ru: Для часового. Волки принимают его за своего, только глупого.
      bg: За някой часови. Вълците го мислят за свой, само че глупав.
    price: 15
    supply: 5
    aid: [{ shield: 35% }, { harm: 100% }]
  grave-shot:
    name: { en: Grave Shot, ru: Могильная картечь, bg: Гробни сачми }
    description:
      en: Small change, returned with force.
      ru: Мелочь, возвращённая с размаху.
      bg: Дребни пари, върнати със замах.
    kind: potion
    price: 20
    effects: { harm: 60 }
  sharp-cordial:
    name: { en: Sharp Cordial, ru: Едкая наливка, bg: Лют ликьор }
    description:
      en: You drink half and throw half. Do not mix up the halves.
      ru: Половину выпить, половину бросить. Половины не путать.
      bg: Половината се пие, половината се хвърля. Не бъркай половините.
    kind: potion
    price: 25
    effects: [{ heal: 40 }, { harm: 40 }]
  silver-water:
    name: { en: Silver Water, ru: Серебряная вода, bg: Сребърна вода }
    description:
      en: Holy water with a private income.
      ru: Святая вода с собственным доходом.
      bg: Светена вода със собствени доходи.
    kind: potion
    price: 25
    effects: { shield: 85 }
  moth-bomb:
    name: { en: Moth Bomb, ru: Мотыльковая бомба, bg: Пеперудена бомба }
    description:
      en: Goes off with a yawn.
      ru: Взрывается с зевком.
      bg: Гръмва с прозявка.
    kind: potion
    price: 30
    effects: [stun, { weaken: 20%, rounds: 2 }]
  tusk-arrows:
    name: { en: Tusk Arrows, ru: Стрелы из клыков, bg: Стрели от бивници }
    description:
      en: A sheaf of them. They still prefer to go straight ahead.
      ru: Целый пучок. По-прежнему предпочитают нестись напролом.
      bg: Цял сноп. Все така предпочитат да карат направо.
    price: 30
    supply: 10
    aid: { harm: 210% }
  tusk-broth:
    name: { en: Tusk Broth, ru: Похлёбка на клыках, bg: Чорба от бивници }
    description:
      en: Boil until angry.
      ru: Варить до озверения.
      bg: Вари се до побесняване.
    kind: potion
    price: 35
    effects: [{ rage: 40%, rounds: 3 }, { heal: 50 }]
  sting-dart:
    name: { en: Sting Dart, ru: Дротик с жалом, bg: Стреличка с жило }
    description:
      en: The scorpion has no more use for it, and would have wanted this.
      ru: Скорпиону оно уже ни к чему, и он бы одобрил.
      bg: На скорпиона вече не му трябва, а и той би одобрил.
    kind: potion
    price: 35
    effects: { wound: 50, rounds: 4 }
  bottled-thunder:
    name: { en: Bottled Thunder, ru: Гром в бутылке, bg: Гръм в бутилка }
    description:
      en: Count to three after the flash, somewhere else.
      ru: После вспышки сосчитай до трёх, желательно в другом месте.
      bg: След светкавицата брой до три, по възможност другаде.
    kind: potion
    price: 50
    effects: [breakGuard, { harm: 130 }]
  teacup-storm:
    name: { en: Storm in a Teacup, ru: Буря в стакане, bg: Буря в чаша вода }
    description:
      en: Served to guests who have stayed too long.
      ru: Подаётся засидевшимся гостям.
      bg: Поднася се на заседели се гости.
    kind: potion
    price: 50
    effects: [{ weaken: 30%, rounds: 3 }, { wound: 35, rounds: 3 }]
  banner-bandages:
    name: { en: Banner Bandages, ru: Бинты из знамён, bg: Бинтове от знамена }
    description:
      en: The first good that these flags have done anybody.
      ru: Первая польза, которую эти флаги кому-то принесли.
      bg: Първото добро, което тези знамена правят някому.
    price: 45
    supply: 15
    aid: [cleanse, { heal: 45% }, { rage: 40%, rounds: 3 }]
  garnet-grenade:
    name: { en: Garnet Grenade, ru: Гранатовая граната, bg: Гранатова граната }
    description:
      en: A clerk misspelt an order, and it worked.
      ru: Писарь ошибся в заказе, а оно сработало.
      bg: Един писар сбъркал поръчката, а то взело, че проработило.
    kind: potion
    price: 70
    effects: [{ harm: 140 }, { wound: 35, rounds: 2 }]
  back-pay:
    name: { en: Back Pay, ru: Задержанное жалованье, bg: Закъсняла заплата }
    description:
      en: Nothing holds a line like it.
      ru: Ничто так не укрепляет строй.
      bg: Нищо не крепи строя по-добре.
    price: 60
    supply: 20
    aid: [{ harm: 140% }, { rage: 45%, rounds: 3 }]
  stay-of-death:
    name: { en: Stay of Death, ru: Отсрочка смерти, bg: Отсрочка от смъртта }
    description:
      en: Stamped, countersigned and swallowed.
      ru: Заверить, подписать и проглотить.
      bg: Подпечатва се, подписва се и се гълта.
    kind: potion
    price: 125
    effects: [{ revive: 35% }, { shield: 20% }]
  returned-helmet:
    name: { en: Returned Helmet, ru: Возвращённый шлем, bg: Върнат шлем }
    description:
      en: Orcs always give back what they find, at head height.
      ru: Орки всегда возвращают найденное, на уровне головы.
      bg: Орките винаги връщат намереното, на височината на главата.
    kind: potion
    price: 80
    effects: [{ harm: 80% }, stun]
  lullaby-phial:
    name: { en: Lullaby Phial, ru: Колыбельная во флаконе, bg: Приспивна песен в шишенце }
    description:
      en: Three verses. Nobody has heard the fourth.
      ru: Три куплета. Четвёртого никто не слышал.
      bg: Три куплета. Четвъртия никой не го е чувал.
    kind: potion
    price: 90
    effects: { weaken: 50%, rounds: 3 }
  pearl-chrism:
    name: { en: Pearl Chrism, ru: Жемчужное миро, bg: Перлено миро }
    description:
      en: Blows slide off the anointed, and so do hats.
      ru: С помазанного соскальзывают удары. И шляпы.
      bg: От помазания се плъзгат ударите. Шапките също.
    kind: potion
    price: 100
    effects: [{ heal: 35% }, { shield: 25% }]
  pocket-elemental:
    name: { en: Pocket Elemental, ru: Карманный элементаль, bg: Джобен елементал }
    description:
      en: Just add enemy.
      ru: Просто добавь врага.
      bg: Само добави враг.
    kind: potion
    price: 100
    effects: { summon: stone-elemental, rounds: 4, share: { health: 40%, offence: 50%, defence: 100% } }
  signal-lamp:
    name: { en: Signal Lamp, ru: Сигнальный фонарь, bg: Сигнален фенер }
    description:
      en: One flash for "they are coming", two for "they are here".
      ru: Одна вспышка — «идут», две — «уже пришли».
      bg: Едно проблясване значи „идат“, две — „дойдоха“.
    price: 75
    supply: 25
    aid: [{ harm: 100% }, { expose: 70%, rounds: 4 }]
  loose-marbles:
    name: { en: Loose Marbles, ru: Шарики под ноги, bg: Пръснати топчета }
    description:
      en: The oldest trap in the nursery.
      ru: Древнейшая ловушка детской.
      bg: Най-старият капан в детската стая.
    kind: potion
    price: 60
    effects: [breakGuard, stun]
  matching-socks:
    name: { en: Matching Socks, ru: Парные носки, bg: Чифт чорапи }
    description:
      en: Veterans weep at the sight.
      ru: При виде их ветераны плачут.
      bg: Ветераните плачат, като ги видят.
    price: 90
    supply: 30
    aid: [{ shield: 30% }, { rage: 75%, rounds: 4 }]
  second-dawn:
    name: { en: Second Dawn, ru: Второй рассвет, bg: Втора зора }
    description:
      en: For days that need starting again.
      ru: Для дней, которые лучше начать заново.
      bg: За дните, които трябва да се почнат отначало.
    kind: potion
    price: 300
    effects: [{ revive: 60% }, cleanse, { heal: 30% }]
  long-hush:
    name: { en: The Long Hush, ru: Долгая тишь, bg: Дългата тишина }
    description:
      en: A sock, full of something that the elves will not discuss.
      ru: Носок, набитый тем, о чём эльфы не говорят.
      bg: Чорап, пълен с нещо, за което елфите не говорят.
    kind: potion
    price: 300
    effects: [stun, { wound: 60%, rounds: 4 }]
  khans-breakfast:
    name: { en: Khan's Breakfast, ru: Завтрак хана, bg: Ханска закуска }
    description:
      en: Strained through the sock. Wars have begun over less.
      ru: Процежен через носок. Войны начинались и из-за меньшего.
      bg: Прецедена през чорапа. Войни са почвали и за по-малко.
    kind: potion
    price: 300
    effects: [{ rage: 100%, rounds: 4 }, { shield: 20% }]
  final-demand:
    name: { en: Final Demand, ru: Последнее требование, bg: Последна покана }
    description:
      en: There will be no further letters.
      ru: Больше писем не будет.
      bg: Повече писма няма да има.
    kind: potion
    price: 300
    effects: [breakGuard, { harm: 280% }]
  black-vintage:
    name: { en: Black Vintage, ru: Чёрный урожай, bg: Черна реколта }
    description:
      en: You get the wine, and your enemy the morning after.
      ru: Тебе достаётся вино, врагу — утро после.
      bg: За теб е виното, за врага — сутринта след него.
    kind: potion
    price: 300
    effects: [{ heal: 50% }, { harm: 150% }]
