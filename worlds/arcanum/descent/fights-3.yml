# yaml-language-server: $schema=../../world.schema.json
encounters:
  reference-section:
    name: { en: Light Reading, ru: Лёгкое чтение, bg: Леко четиво }
    description:
      en: The worm is harmless until it has eaten for three rounds.
      ru: Червь безобиден, пока не поест три раунда.
      bg: Червеят е безобиден, докато не яде три рунда.
    monsters: [dictionary, bookworm]
  tall-gentleman:
    name: { en: A Tall Gentleman, ru: Высокий господин, bg: Висок господин }
    description:
      en: Three rats in a coat. When one falls, the rest lose their footing.
      ru: Три крысы в пальто. Падает одна — теряют ход остальные.
      bg: Три плъха в балтон. Падне ли един, другите губят хода си.
    monsters: [top-rat, middle-rat, bottom-rat]
  matter-of-honour:
    name: { en: A Matter of Honour, ru: Дело чести, bg: Въпрос на чест }
    description:
      en: The duellist fights fairly. That is what he has a second for.
      ru: Дуэлянт дерётся честно. На то у него и секундант.
      bg: Дуелистът се бие честно. Нали затова си има секундант.
    monsters: [late-duellist, crooked-second]
  washday:
    name: { en: Washday, ru: Большая стирка, bg: Голямо пране }
    description:
      en: Caught in the mangle, you lose a turn. The sheet only clings.
      ru: Попадёшь в каток — пропустишь ход. Простыня просто липнет.
      bg: Хване ли те пресата, губиш ход. Чаршафът само лепне.
    monsters: [wet-sheet, mangle]
  miner-and-canary:
    name: { en: Miner and Canary, ru: Шахтёр и канарейка, bg: Миньор и канарче }
    description:
      en: The bird keeps him safe. He would take its death very badly.
      ru: Птичка его бережёт. Её смерти он не простит.
      bg: Птичето го пази. Смъртта му той няма да прости.
    monsters: [pit-canary, old-miner]
  statues:
    name: { en: Statues, ru: Море волнуется, bg: Замръзванка }
    description:
      en: They move only when you are busy with another. Keep looking round.
      ru: Они шевелятся, пока смотришь на другую. Оглядывайся.
      bg: Мърдат само докато гледаш другата. Озъртай се.
    monsters: [marble-nymph, discus-thrower, stone-cherub]
    forbids: same-target
  glass-duchess:
    name: { en: The Glass Duchess, ru: Стеклянная графиня, bg: Стъклената графиня }
    description:
      en: Two good blows would do it, if her butler ever stopped wrapping her.
      ru: Хватило бы пары ударов, да дворецкий всё её кутает.
      bg: Два удара стигат, но икономът все я увива.
    monsters: [duchess-of-glass, careful-butler]
  belfry:
    name: { en: The Belfry, ru: Колокольня, bg: Камбанарията }
    description:
      en: Four bats, none of them sturdy. It is all a matter of order.
      ru: Четыре нетопыря, все хлипкие. Весь вопрос в очерёдности.
      bg: Четири прилепа, все хилави. Всичко е въпрос на ред.
    monsters: [loud-bat, fat-bat, thirsty-bat, sleeping-bat]

monsters:
  dictionary:
    name: { en: Dictionary, ru: Словарь, bg: Речник }
    kind: elemental
    icon: book-cover
    health: 100
    offence: 7
    defence: 4
    pattern: [long-word, strike, slam-shut]
  bookworm:
    name: { en: Bookworm, ru: Книжный червь, bg: Книжен червей }
    description:
      en: Triples at three charges.
      ru: С трёх зарядов втрое сильнее.
      bg: При три заряда е тройно по-силен.
    kind: beast
    icon: earth-worm
    health: 106
    offence: 5
    pattern: [do-not-disturb, strike, strike, strike]
    traits:
      - { on: round, effects: { charge: 1 } }
      - { might: 200%, if: charged }
  top-rat:
    name: { en: Top Rat, ru: Верхняя крыса, bg: Горен плъх }
    description:
      en: Loses a turn if another falls.
      ru: Теряет ход, если падает другая.
      bg: Губи ход, ако падне друг.
    kind: beast
    icon: top-hat
    health: 81
    offence: 6
    pattern: [good-evening, strike, strike, strike]
    traits: { on: mourn, to: self, effects: stun }
  middle-rat:
    name: { en: Middle Rat, ru: Средняя крыса, bg: Среден плъх }
    description:
      en: Loses a turn if another falls.
      ru: Теряет ход, если падает другая.
      bg: Губи ход, ако падне друг.
    kind: beast
    icon: rat
    health: 81
    offence: 6
    pattern: [buttonhole, cane-rap, strike, strike]
    traits: { on: mourn, to: self, effects: stun }
  bottom-rat:
    name: { en: Bottom Rat, ru: Нижняя крыса, bg: Долен плъх }
    description:
      en: Loses a turn if another falls.
      ru: Теряет ход, если падает другая.
      bg: Губи ход, ако падне друг.
    kind: beast
    icon: seated-mouse
    health: 91
    offence: 6
    pattern: [strike, strike, strike, both-boots]
    traits: { on: mourn, to: self, effects: stun }
  late-duellist:
    name: { en: Duellist, ru: Дуэлянт, bg: Дуелист }
    kind: undead
    icon: fencer
    health: 119
    offence: 7
    defence: 2
    pattern: [invitation, long-lunge, strike]
  crooked-second:
    name: { en: Second, ru: Секундант, bg: Секундант }
    kind: demon
    icon: cloak-dagger
    health: 85
    offence: 5
    pattern: [quiet-knife, looking-away, strike]
  wet-sheet:
    name: { en: Wet Sheet, ru: Мокрая простыня, bg: Мокър чаршаф }
    kind: undead
    icon: ghost-ally
    health: 63
    offence: 6
    pattern: [cling, towel-flick, strike]
  mangle:
    name: { en: Mangle, ru: Каток, bg: Преса }
    kind: elemental
    icon: gears
    health: 79
    offence: 6
    defence: 5
    pattern: [wring, strike, strike, strike]
  pit-canary:
    name: { en: Canary, ru: Канарейка, bg: Канарче }
    kind: beast
    icon: bird-cage
    health: 17
    offence: 5
    pattern: [all-clear, strike, strike]
  old-miner:
    name: { en: Old Miner, ru: Старый шахтёр, bg: Стар миньор }
    description:
      en: Enraged when another falls.
      ru: Звереет, когда падает другой.
      bg: Побеснява, когато падне друг.
    kind: undead
    icon: mining-helmet
    health: 108
    offence: 7
    defence: 2
    pattern: [roof-fall, strike, pit-prop]
    traits: { on: mourn, effects: { rage: 80%, rounds: 4 } }
  marble-nymph:
    name: { en: Marble Nymph, ru: Нимфа, bg: Нимфа }
    kind: elemental
    icon: stone-bust
    health: 72
    offence: 6
    defence: 3
    pattern: [hold-the-pose, strike, strike]
  discus-thrower:
    name: { en: Athlete, ru: Атлет, bg: Атлет }
    kind: elemental
    icon: discobolus
    health: 72
    offence: 6
    defence: 3
    pattern: [discus, strike, strike]
  stone-cherub:
    name: { en: Cherub, ru: Амурчик, bg: Амурче }
    kind: elemental
    icon: cupidon-arrow
    health: 62
    offence: 5
    defence: 3
    pattern: [strike, stone-arrow, strike]
  duchess-of-glass:
    name: { en: Duchess, ru: Графиня, bg: Графиня }
    kind: elemental
    icon: glass-heart
    health: 62
    offence: 8
    pattern: [fragile, cutting-remark, strike]
    traits: { on: start, effects: { shield: 60% } }
  careful-butler:
    name: { en: Butler, ru: Дворецкий, bg: Иконом }
    kind: undead
    icon: bow-tie
    health: 119
    offence: 6
    defence: 2
    pattern: [silver-tray, cotton-wool, strike]
  loud-bat:
    name: { en: Loud Bat, ru: Крикун, bg: Кресльо }
    kind: beast
    icon: bat
    health: 33
    offence: 5
    pattern: [shriek, strike, strike]
  fat-bat:
    name: { en: Fat Bat, ru: Толстяк, bg: Шишко }
    kind: beast
    icon: evil-bat
    health: 102
    offence: 6
    pattern: [belly-flop, strike, strike, strike]
  thirsty-bat:
    name: { en: Thirsty Bat, ru: Кровосос, bg: Смукач }
    kind: beast
    icon: swamp-bat
    health: 66
    offence: 5
    pattern: [strike, long-sip]
  sleeping-bat:
    name: { en: Sleeping Bat, ru: Соня, bg: Сънльо }
    kind: beast
    icon: bat-wing
    health: 33
    offence: 5
    pattern: [upside-down, upside-down, wrong-side-of-bed, strike]

moves:
  long-word:
    name: { en: Long Word, ru: Длинное слово, bg: Дълга дума }
    tell:
      en: It has reached the fourth syllable.
      ru: Он дошёл до четвёртого слога.
      bg: Стигнал е до четвъртата сричка.
    answer: spell
    damage: 120%
  slam-shut:
    name: { en: Slam Shut, ru: Захлопнуться, bg: Затръшване }
    tell:
      en: With you as the bookmark.
      ru: Ты будешь закладкой.
      bg: Ти ще си отметката.
    answer: guard
    damage: 420%
  do-not-disturb:
    name: { en: Do Not Disturb, ru: Не мешать, bg: Не безпокойте }
    tell:
      en: It has got to the good part.
      ru: Он на самом интересном месте.
      bg: Стигнал е до най-интересното.
    answer: hold
    damage: 180%
  good-evening:
    name: { en: Good Evening, ru: Добрый вечер, bg: Добър вечер }
    tell:
      en: It does up all the buttons.
      ru: Она застёгивается на все пуговицы.
      bg: Закопчава всички копчета.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 20% }
  buttonhole:
    name: { en: Buttonhole, ru: Из петлицы, bg: От илика }
    tell:
      en: Teeth, where a flower should be.
      ru: Вместо цветка — зубы.
      bg: Вместо цвете — зъби.
    answer: hold
    damage: 160%
  cane-rap:
    name: { en: Cane, ru: Трость, bg: Бастун }
    tell:
      en: It takes two of them to lift it.
      ru: Поднимают вдвоём.
      bg: Вдигат го двама.
    answer: guard
    damage: 310%
  both-boots:
    name: { en: Both Boots, ru: С двух ног, bg: С двата ботуша }
    tell:
      en: The gentleman leaves the ground.
      ru: Господин отрывается от пола.
      bg: Господинът се отлепя от пода.
    answer: guard
    damage: 440%
  invitation:
    name: { en: Invitation, ru: Приглашение, bg: Покана }
    tell:
      en: His guard is wide open. Much too wide.
      ru: Он открылся. Слишком уж открылся.
      bg: Открил се е. Прекалено.
    answer: hold
    damage: 180%
  long-lunge:
    name: { en: Lunge, ru: Выпад, bg: Напад }
    tell:
      en: He announces it in due form.
      ru: Он объявляет его по всем правилам.
      bg: Обявява го по всички правила.
    answer: guard
    damage: 350%
  quiet-knife:
    name: { en: Quiet Knife, ru: Тихий нож, bg: Тих нож }
    tell:
      en: He is only checking your collar.
      ru: Он лишь поправит тебе воротник.
      bg: Само ще ти оправи яката.
    answer: spell
    strikes: 0
    effects: { harm: 155% }
  looking-away:
    name: { en: Looks away, ru: Смотрит в сторону, bg: Гледа встрани }
    tell:
      en: Lovely ceiling.
      ru: Какой потолок!
      bg: Какъв таван само.
    answer: none
    strikes: 0
  cling:
    name: { en: Cling, ru: Облепить, bg: Полепване }
    tell:
      en: Cold, and everywhere.
      ru: Холодная и везде.
      bg: Студен и навсякъде.
    answer: spell
    strikes: 0
    effects: { weaken: 40%, rounds: 3 }
  towel-flick:
    name: { en: Flick, ru: Хлёст, bg: Плясване }
    tell:
      en: It has twisted itself into a rope.
      ru: Она скрутилась жгутом.
      bg: Усукал се е на въже.
    answer: hold
    damage: 320%
  wring:
    name: { en: Wring, ru: Отжим, bg: Изстискване }
    tell:
      en: It has your sleeve.
      ru: Он уже поймал рукав.
      bg: Вече ти е захапала ръкава.
    answer: guard
    damage: 250%
    effects: stun
  all-clear:
    name: { en: All Clear, ru: Всё чисто, bg: Чисто е }
    tell:
      en: A song about fresh air.
      ru: Песенка о свежем воздухе.
      bg: Песен за чистия въздух.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 15% }
  roof-fall:
    name: { en: Roof Fall, ru: Обвал, bg: Срутване }
    tell:
      en: He knows just where to tap.
      ru: Он знает, куда стукнуть.
      bg: Знае къде точно да чукне.
    answer: guard
    damage: 370%
  pit-prop:
    name: { en: Pit Prop, ru: Подпорка, bg: Подпора }
    tell:
      en: He is all that holds the ceiling up.
      ru: Потолок держится на нём одном.
      bg: Таванът се крепи само на него.
    answer: hold
    damage: 160%
  hold-the-pose:
    name: { en: Pose, ru: Поза, bg: Поза }
    tell:
      en: She has never moved in her life.
      ru: Она в жизни не шевелилась.
      bg: Никога през живота си не е мърдала.
    answer: hold
    damage: 190%
  discus:
    name: { en: Discus, ru: Диск, bg: Диск }
    tell:
      en: Two thousand years of backswing.
      ru: Две тысячи лет замаха.
      bg: Две хиляди години замах.
    answer: guard
    damage: 350%
  stone-arrow:
    name: { en: Stone Arrow, ru: Каменная стрела, bg: Каменна стрела }
    tell:
      en: Straight for the heart.
      ru: Прямо в сердце.
      bg: Право в сърцето.
    answer: spell
    damage: 80%
  fragile:
    name: { en: Fragile, ru: Не кантовать, bg: Чупливо }
    tell:
      en: All edges.
      ru: Сплошные грани.
      bg: Цялата е ръбове.
    answer: hold
    damage: 140%
  cutting-remark:
    name: { en: Remark, ru: Колкость, bg: Хаплива дума }
    tell:
      en: She has noticed your boots.
      ru: Она заметила твои сапоги.
      bg: Забелязала е ботушите ти.
    answer: none
    damage: 40%
  silver-tray:
    name: { en: Tray, ru: Поднос, bg: Поднос }
    tell:
      en: Madam is not at home.
      ru: Госпожа не принимает.
      bg: Госпожата не приема.
    answer: guard
    damage: 370%
  cotton-wool:
    name: { en: Cotton Wool, ru: Вата, bg: Памук }
    tell:
      en: He has brought another roll.
      ru: Он принёс ещё рулон.
      bg: Донесъл е още едно руло.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 25% }
  shriek:
    name: { en: Shriek, ru: Визг, bg: Писък }
    tell:
      en: Too high to hear, not too high to hurt.
      ru: Не слышно, но больно.
      bg: Не се чува, но боли.
    answer: spell
    strikes: 0
    effects: { expose: 40%, rounds: 2 }
  belly-flop:
    name: { en: Belly Flop, ru: Плюх, bg: Пльосване }
    tell:
      en: It has given up on flying.
      ru: Летать он передумал.
      bg: Отказал се е да лети.
    answer: guard
    damage: 350%
  long-sip:
    name: { en: Sip, ru: Глоток, bg: Глътка }
    tell:
      en: Just the one.
      ru: Всего один.
      bg: Само една.
    answer: spell
    damage: 50%
    effects: { drain: 100% }
  upside-down:
    name: { en: Asleep, ru: Спит, bg: Спи }
    tell:
      en: With one eye open.
      ru: Вполглаза.
      bg: С едно око.
    answer: hold
    damage: 200%
  wrong-side-of-bed:
    name: { en: Bad Mood, ru: Не с той ноги, bg: Накриво }
    tell:
      en: Somebody woke it.
      ru: Кто-то его разбудил.
      bg: Някой го е събудил.
    answer: guard
    damage: 500%
