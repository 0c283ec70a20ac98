# yaml-language-server: $schema=../../../world.schema.json
regions:
  tallow-peaks:
    name: { en: The Tallow Peaks, ru: Свечные горы, bg: Лоените върхове }
    colour: "#7d8fa8"
    boss: first-treasurer

places:
  toll-stair:
    name: { en: Toll Stair, ru: Платная лестница, bg: Платената стълба }
    region: tallow-peaks
    look:
      en: "Four thousand steps, each with its price carved on it. The top ones now lead down: the mountain has sunk since they were cut."
      ru: "Четыре тысячи ступеней, и на каждой высечена цена. Верхние ведут уже вниз: с тех пор как их вырубили, гора осела."
      bg: "Четири хиляди стъпала, всяко с издялана цена. Най-горните вече водят надолу: откакто са ги изсекли, планината е хлътнала."
    monsters: [toll-gargoyle]
    exits: [nine-fires, ledgerhold, slag-tip]

  ledgerhold:
    name: { en: Ledgerhold, ru: Счётная Твердыня, bg: Тефтерна твърд }
    region: tallow-peaks
    town: yes
    look:
      - when: { done: closing-the-books }
        text:
          en: The dead have been given a day off, and are standing about in the streets, not knowing what to do with their hands. The lift to the coast is running.
          ru: Мёртвым дали выходной, и они стоят на улицах, не зная, куда девать руки. Подъёмник к побережью заработал.
          bg: На мъртвите е даден почивен ден и те стърчат по улиците, без да знаят къде да си дянат ръцете. Подемникът към брега работи.
      - text:
          en: A city cut into the rock and lit by tallow. The living keep the books and the dead do the lifting, for no dwarf may rest until his debts are paid. Every coin here is bronze, and slightly warm.
          ru: "Город, вырубленный в скале и освещённый салом. Живые ведут счета, мёртвые таскают: ни один гном не упокоится, пока не расплатится. Все монеты здесь бронзовые и чуть тёплые."
          bg: Град, изсечен в скалата и осветен с лой. Живите водят сметките, а мъртвите мъкнат, защото никое джудже не почива, докато не си плати дълговете. Всички монети тук са бронзови и леко топли.
    people: [auditor-dagna, chandler-brok]
    exits:
      - toll-stair
      - debtors-gallery
      - points-house
      - to: red-strand
        when: { done: closing-the-books }
        refusal:
          en: The lift to the coast is closed for the duration of the audit.
          ru: Подъёмник к побережью закрыт на время ревизии.
          bg: Подемникът към брега е затворен до края на ревизията.

  debtors-gallery:
    name: { en: Debtors' Gallery, ru: Галерея должников, bg: Галерията на длъжниците }
    region: tallow-peaks
    look:
      - when: { race: dwarf }
        text:
          en: Rows of the dead hold up the roof with their hands. Third from the left is your grandfather. He cannot wave, but you can tell that he thinks you look thin.
          ru: "Ряды мертвецов держат свод руками. Третий слева — твой дед. Помахать он не может, но видно: считает, что ты плохо ешь."
          bg: Редици мъртъвци крепят свода с ръце. Третият отляво е дядо ти. Не може да ти махне, но си личи, че според него не се храниш.
      - text:
          en: Rows of the dead hold up the roof with their hands. It is cheaper than timber. A bailiff walks the line, adding interest.
          ru: Ряды мертвецов держат свод руками. Это дешевле крепи. Вдоль строя ходит пристав и начисляет проценты.
          bg: Редици мъртъвци крепят свода с ръце. По-евтино е от греди. Покрай тях крачи пристав и начислява лихви.
    monsters: [dead-bailiff]
    exits: [ledgerhold, notaries-crypt, firedamp-drift]

  notaries-crypt:
    name: { en: Notaries' Crypt, ru: Склеп нотариусов, bg: Криптата на нотариусите }
    region: tallow-peaks
    look:
      - when: { flag: true-ledger-found }
        text:
          en: The lead coffin stands open. From the other two comes a silence with a distinct air of "no comment".
          ru: Свинцовый гроб открыт. Из двух других доносится молчание с явным оттенком «без комментариев».
          bg: Оловният ковчег е отворен. От другите два се носи мълчание с ясен оттенък на „без коментар“.
      - text:
          en: 'Three coffins, of gold, silver and lead, each with an inscription. Over them is carved: "The true ledger lies in one. Being notaries, only one of us tells the truth."'
          ru: "Три гроба — золотой, серебряный и свинцовый, на каждом надпись. Над ними высечено: «Подлинная книга в одном из нас. Мы нотариусы, так что правду говорит только один»."
          bg: "Три ковчега — златен, сребърен и оловен, всеки с надпис. Над тях е издялано: „Истинският тефтер е в един от нас. Нотариуси сме, тъй че само един казва истината.“"
    monsters: [ink-wraith]
    exits: [debtors-gallery]
    scenery:
      gold-coffin:
        name: { en: Gold Coffin, ru: Золотой гроб, bg: Златен ковчег }
        text: { en: '"The ledger is in here."', ru: «Книга здесь»., bg: „Тефтерът е тук.“ }
      silver-coffin:
        name: { en: Silver Coffin, ru: Серебряный гроб, bg: Сребърен ковчег }
        text:
          en: '"The ledger is not in the gold coffin."'
          ru: «В золотом гробу книги нет».
          bg: „Тефтерът не е в златния ковчег.“
      lead-coffin:
        name: { en: Lead Coffin, ru: Свинцовый гроб, bg: Оловен ковчег }
        text: { en: '"The ledger is not in here."', ru: «Здесь книги нет»., bg: „Тефтерът не е тук.“ }
    actions:
      - verb: open
        objects: gold-coffin
        label: { en: Open the gold coffin, ru: Открыть золотой гроб, bg: Отвори златния ковчег }
        when: { not: { flag: true-ledger-found } }
        effects: { teleport: ledgerhold }
        say:
          en: '"If it were here, lead and I would both be honest," says the occupant. "The idea." Two porters show you out.'
          ru: «Будь она здесь, мы со свинцовым оба оказались бы честными, — говорит обитатель. — Придумают же». Двое носильщиков выводят тебя вон.
          bg: „Ако беше тук, и аз, и оловният щяхме да сме честни“, казва обитателят. „Как пък не.“ Двама носачи те извеждат.
      - verb: open
        objects: silver-coffin
        label: { en: Open the silver coffin, ru: Открыть серебряный гроб, bg: Отвори сребърния ковчег }
        when: { not: { flag: true-ledger-found } }
        effects: { teleport: ledgerhold }
        say:
          en: '"That would make two of us truthful," says the occupant. "I could sue." Two porters show you out.'
          ru: «Тогда правдивых было бы двое, — говорит обитатель. — Я ведь и в суд могу». Двое носильщиков выводят тебя вон.
          bg: „Тогава двама от нас щяха да казват истината“, казва обитателят. „Мога и да те съдя.“ Двама носачи те извеждат.
      - verb: open
        objects: lead-coffin
        label: { en: Open the lead coffin, ru: Открыть свинцовый гроб, bg: Отвори оловния ковчег }
        once: true-ledger-found
        effects: { give: true-ledger }
        say:
          en: The notary is lying on it, as he was lying about it. He hands it over and asks you to sign.
          ru: Нотариус лежит на книге и не краснеет. Он отдаёт её и просит расписаться.
          bg: Нотариусът лежи върху тефтера и не се изчервява. Подава ти го и те моли да се подпишеш.

  firedamp-drift:
    name: { en: Firedamp Drift, ru: Гремучий штрек, bg: Гърмящата галерия }
    region: tallow-peaks
    look:
      en: The air here is thick, sweet and looking for a candle. An empty canary cage hangs from a prop; the canary left a note.
      ru: Воздух здесь густой, сладкий и ищет свечку. На стойке висит пустая клетка; канарейка оставила записку.
      bg: Въздухът тук е гъст, сладък и си търси свещ. На една подпора виси празен кафез; канарчето е оставило бележка.
    monsters: [firedamp]
    exits: [debtors-gallery, points-house]
    scenery:
      canarys-note:
        name: { en: Canary's Note, ru: Записка канарейки, bg: Бележката на канарчето }
        text:
          en: It is just one footprint, pointing at the exit.
          ru: Это один-единственный след лапки, направленный к выходу.
          bg: Само един отпечатък от краче, насочен към изхода.
    items:
      - { item: blasting-manual, on: { en: Under the cage, ru: Под клеткой, bg: Под кафеза } }

  points-house:
    name: { en: Points House, ru: Стрелочная, bg: Стрелочницата }
    region: tallow-peaks
    look:
      - when: { flag: [first-points-left, second-points-left] }
        text:
          en: An ore cart waits at the top of the track. The red lever is over to the left, and so is the blue.
          ru: Наверху пути ждёт вагонетка. Красный рычаг отведён влево, синий тоже.
          bg: В горния край на релсите чака вагонетка. Червеният лост е наляво, синият също.
      - when: { flag: first-points-left }
        text:
          en: An ore cart waits at the top of the track. The red lever is over to the left, and the blue to the right.
          ru: Наверху пути ждёт вагонетка. Красный рычаг отведён влево, синий — вправо.
          bg: В горния край на релсите чака вагонетка. Червеният лост е наляво, а синият — надясно.
      - when: { flag: second-points-left }
        text:
          en: An ore cart waits at the top of the track. The red lever is over to the right, and the blue to the left.
          ru: Наверху пути ждёт вагонетка. Красный рычаг отведён вправо, синий — влево.
          bg: В горния край на релсите чака вагонетка. Червеният лост е надясно, а синият — наляво.
      - text:
          en: An ore cart waits at the top of the track, beside a map and two levers. The red lever is over to the right, and so is the blue.
          ru: Наверху пути ждёт вагонетка, рядом схема и два рычага. Красный отведён вправо, синий тоже.
          bg: В горния край на релсите чака вагонетка, а до нея има схема и два лоста. Червеният е надясно, синият също.
    exits:
      - ledgerhold
      - firedamp-drift
      - slag-tip
      - { to: the-mint, when: { flag: mint-reached } }
    scenery:
      track-map:
        name: { en: Track Map, ru: Схема путей, bg: Схема на релсите }
        text:
          en: 'The red points come first: right for slag, left for everything else. Then the blue: left for slag, right for "Nothing, do not ask".'
          ru: "Сначала красная стрелка: направо — шлак, налево — всё прочее. Потом синяя: налево — шлак, направо — «Ничего, не спрашивайте»."
          bg: "Първо е червената стрелка: надясно — сгурия, наляво — всичко останало. После синята: наляво — сгурия, надясно — „Нищо, не питайте“."
      red-lever:
        name: { en: Red Lever, ru: Красный рычаг, bg: Червен лост }
        text: { en: It works the first points., ru: Переводит первую стрелку., bg: Мести първата стрелка. }
      blue-lever:
        name: { en: Blue Lever, ru: Синий рычаг, bg: Син лост }
        text: { en: It works the second points., ru: Переводит вторую стрелку., bg: Мести втората стрелка. }
      ore-cart:
        name: { en: Ore Cart, ru: Вагонетка, bg: Вагонетка }
        text:
          en: Its brake is padlocked, by order of the Mint. The Auditor has a key to everything.
          ru: Тормоз заперт на замок по приказу Монетного двора. У ревизора есть ключ от всего.
          bg: Спирачката е заключена с катинар по заповед на Монетния двор. Ревизорката има ключ за всичко.
    actions:
      - verb: pull
        objects: red-lever
        label: { en: Pull the red lever, ru: Потянуть красный рычаг, bg: Дръпни червения лост }
        when: { flag: first-points-left, not: { flag: mint-reached } }
        effects: { clear: first-points-left }
        say:
          en: The red lever clanks over to the right.
          ru: Красный рычаг с лязгом уходит вправо.
          bg: Червеният лост изтраква надясно.
      - verb: pull
        objects: red-lever
        label: { en: Pull the red lever, ru: Потянуть красный рычаг, bg: Дръпни червения лост }
        when: { not: { flag: mint-reached } }
        effects: { set: first-points-left }
        say:
          en: The red lever clanks over to the left.
          ru: Красный рычаг с лязгом уходит влево.
          bg: Червеният лост изтраква наляво.
      - verb: pull
        objects: blue-lever
        label: { en: Pull the blue lever, ru: Потянуть синий рычаг, bg: Дръпни синия лост }
        when: { flag: second-points-left }
        effects: { clear: second-points-left }
        say:
          en: The blue lever squeals over to the right.
          ru: Синий рычаг с визгом уходит вправо.
          bg: Синият лост изскърцва надясно.
      - verb: pull
        objects: blue-lever
        label: { en: Pull the blue lever, ru: Потянуть синий рычаг, bg: Дръпни синия лост }
        when: { not: { flag: mint-reached } }
        effects: { set: second-points-left }
        say:
          en: The blue lever squeals over to the left.
          ru: Синий рычаг с визгом уходит влево.
          bg: Синият лост изскърцва наляво.
      - verb: ride
        objects: ore-cart
        label: { en: Ride the cart, ru: Поехать в вагонетке, bg: Потегли с вагонетката }
        when: { has: brake-key, flag: first-points-left, not: { flag: second-points-left } }
        once: mint-reached
        effects: { remove: brake-key, teleport: the-mint }
        say:
          en: Left, right, and through a wall painted to look like a wall. You will be able to walk this way from now on.
          ru: Налево, направо и сквозь стену, раскрашенную под стену. Отныне здесь можно пройти и пешком.
          bg: Наляво, надясно и през стена, боядисана като стена. Отсега нататък оттук може да се минава и пеша.
      - verb: ride
        objects: ore-cart
        label: { en: Ride the cart, ru: Поехать в вагонетке, bg: Потегли с вагонетката }
        when: { has: brake-key }
        effects: { teleport: slag-tip }
        say:
          en: The cart gathers speed, stops dead at a buffer, and lets you go on alone.
          ru: Вагонетка разгоняется, намертво встаёт у тупика и дальше отпускает тебя без неё.
          bg: Вагонетката набира скорост, заковава се в буфера и те пуска да продължиш без нея.

  slag-tip:
    name: { en: Slag Tip, ru: Шлаковый отвал, bg: Сгуриеното бунище }
    region: tallow-peaks
    look:
      en: Everything that the dwarves could not sell ends up here. It is a very small heap. Some of it is still molten, and moving against the slope.
      ru: Сюда попадает всё, что гномы не смогли продать. Куча очень маленькая. Часть её ещё не остыла и ползёт вверх по склону.
      bg: Тук свършва всичко, което джуджетата не са успели да продадат. Купчината е много малка. Част от нея още е разтопена и пълзи нагоре по склона.
    monsters: [slag-crawler]
    exits: [points-house, toll-stair]
    items:
      - { item: passengers-helmet, on: { en: At the foot of the buffer, ru: Под самым тупиком, bg: Точно под буфера } }

  the-mint:
    name: { en: The Secret Mint, ru: Тайный монетный двор, bg: Тайният монетен двор }
    region: tallow-peaks
    look:
      en: "Presses stamp day and night. There is no ore and no furnace: the bronze comes up from below in long curls, like peel from an apple."
      ru: "Прессы стучат день и ночь. Ни руды, ни печи: бронза поднимается снизу длинными завитками, как кожура с яблока."
      bg: "Пресите щамповат ден и нощ. Няма нито руда, нито пещ: бронзът идва отдолу на дълги къдрици като кора от ябълка."
    monsters: [coin-press, strongbox]
    exits:
      - points-house
      - to: the-reserve
        when: { killed: coin-press }
        refusal:
          en: The only way on is through the press, and it is still running.
          ru: Дальше можно только сквозь пресс, а он ещё работает.
          bg: Нататък се минава само през пресата, а тя още работи.

  the-reserve:
    name: { en: The Reserve, ru: Золотой запас, bg: Резервът }
    region: tallow-peaks
    look:
      - when: { killed: first-treasurer }
        text:
          en: The fourth seal is as thin as a leaf, and has been turned to face the sea. Through it you can make out the shape of a knuckle. It is about the size of a house.
          ru: Четвёртая печать тонка, как лист, и повёрнута к морю. Сквозь неё проступают очертания костяшки пальца. Размером примерно с дом.
          bg: Четвъртият печат е тънък като лист и е завъртян към морето. През него се очертава кокалче на пръст. Голямо е колкото къща.
      - text:
          en: The dwarves' whole currency is backed by the fourth seal, and made of it. The First Treasurer kneels on it with a plane, taking off just a little more.
          ru: Вся гномья валюта обеспечена четвёртой печатью — и из неё же сделана. Первый казначей стоит на ней на коленях с рубанком и снимает ещё чуть-чуть.
          bg: Цялата валута на джуджетата е обезпечена с четвъртия печат — и е направена от него. Първият ковчежник е коленичил отгоре с ренде и сваля още съвсем мъничко.
    monsters: [first-treasurer]
    exits: [the-mint]
