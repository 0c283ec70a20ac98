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
    details:
      priced-steps:
        name: { en: Steps, ru: Ступени, bg: Стъпала }
        synonyms: [step, price, prices, top ones, ступень, ступеньки, цена, цены, стъпало, цени]
        text:
          en: Every tenth step is free, and missing.
          ru: Каждая десятая ступень бесплатна. Её нет.
          bg: Всяко десето стъпало е безплатно. И липсва.
      sunken-mountain:
        name: { en: Mountain, ru: Гора, bg: Планина }
        synonyms: [peak, вершина, връх]
        text:
          en: It has lost ninety feet. The dwarves have written them off as depreciation.
          ru: Она потеряла девяносто футов. Гномы списали их на износ.
          bg: Загубила е деветдесет стъпки. Джуджетата са ги отписали като амортизация.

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
    details:
      rock-streets:
        name: { en: Streets, ru: Улицы, bg: Улици }
        synonyms: [street, city, rock, tallow, улица, город, скала, сало, град, лой]
        text:
          en: The streets were cut first and sold as gravel. The tallow is weighed every morning, to see who has been looking.
          ru: "Улицы вырубили и продали на щебень. Сало взвешивают каждое утро: проверяют, кто сколько смотрел."
          bg: Улиците са изсечени и продадени за чакъл. Лойта се тегли всяка сутрин, за да се види кой колко е гледал.
      working-dead:
        name: { en: The Dead, ru: Мёртвые, bg: Мъртвите }
        synonyms: [hands, dwarf, dwarves, lifting, мертвецы, руки, гном, гномы, мъртъвци, ръце, джудже, джуджета]
        text:
          - when: { done: closing-the-books }
            text:
              en: One has picked up another, just to be carrying something.
              ru: Один поднял другого — просто чтобы что-нибудь нести.
              bg: Един е вдигнал друг, колкото да носи нещо.
          - text:
              en: Each wears his balance on a tag. One is down to twopence, and has started yawning.
              ru: У каждого бирка с остатком долга. Одному осталось два гроша, и он уже позёвывает.
              bg: Всеки носи етикет с остатъка от дълга си. На един му остават два гроша и вече се прозява.
      account-books:
        name: { en: Books, ru: Счета, bg: Сметки }
        synonyms: [book, living, debts, debt, accounts, живые, долги, книги, живите, дългове]
        text:
          en: The living write very small. Paper is lent, like everything else.
          ru: Живые пишут очень мелко. Бумага, как и всё прочее, взята в долг.
          bg: Живите пишат много ситно. Хартията, както всичко останало, е на заем.
      bronze-coins:
        name: { en: Coins, ru: Монеты, bg: Монети }
        synonyms: [coin, bronze, money, монета, бронза, деньги, бронз, пари]
        text:
          en: Left in a stack, they all jump together now and then. This is known as a lively market.
          ru: Сложенные столбиком, они иногда разом подпрыгивают. Это называется оживлением рынка.
          bg: Наредени на купчинка, от време на време подскачат вкупом. На това му казват оживен пазар.
      coast-lift:
        name: { en: Lift, ru: Подъёмник, bg: Подемник }
        synonyms: [coast, elevator, побережье, бряг, брега]
        text:
          - when: { done: closing-the-books }
            text:
              en: A basket, a rope, and the coast a long way down. The rope has been audited.
              ru: Корзина, канат и побережье далеко внизу. Канат прошёл ревизию.
              bg: Кош, въже и брегът далеч долу. Въжето е минало ревизия.
          - text:
              en: Sealed with the Auditor's wax. So is the attendant.
              ru: Опечатан сургучом ревизора. Лифтёр тоже.
              bg: Запечатан е с восъка на ревизорката. Обслужващият също.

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
    details:
      debtor-rows:
        name: { en: Rows, ru: Ряды, bg: Редици }
        synonyms: [rows of the dead, row, line, hands, interest, мертвецы, строй, руки, проценты, мъртъвци, ръце, лихви]
        text:
          en: One of them has had an itch since the last reign. The others are begging him not to.
          ru: У одного с прошлого царствования чешется нос. Остальные умоляют его потерпеть.
          bg: Един го сърби носът още от миналото царуване. Останалите го молят да потърпи.
      held-roof:
        name: { en: Roof, ru: Свод, bg: Свод }
        synonyms: [ceiling, timber, потолок, крепь, таван, греди]
        text:
          en: It dips a little wherever somebody has paid up.
          ru: Слегка провисает там, где кто-то расплатился.
          bg: Леко провисва там, където някой се е издължил.
      your-grandfather:
        name: { en: Grandfather, ru: Дед, bg: Дядо }
        synonyms: [grandad, grandpa, дедушка]
        when: { race: dwarf }
        text:
          en: He has your nose, and would like it known that it is not paid for.
          ru: У него твой нос, и он просит учесть, что за нос ещё не уплачено.
          bg: Има твоя нос и държи да се знае, че още не е изплатен.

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
    details:
      coffin-inscriptions:
        name: { en: Inscriptions, ru: Надписи, bg: Надписи }
        synonyms: [inscription, carving, надпись, надпис]
        text:
          en: Each coffin has its own, to be read separately. The mason charged by the letter, and was sued over the full stops.
          ru: У каждого гроба своя, читать по отдельности. Резчик брал за каждую букву, а за точки с ним судились.
          bg: Всеки ковчег си има свой и се чете отделно. Каменоделецът вземал на буква, а за точките го съдили.
      hidden-ledger:
        name: { en: Ledger, ru: Книга, bg: Тефтер }
        synonyms: [book]
        when: { not: { flag: true-ledger-found } }
        text:
          en: Not a corner of it shows. All three lids look equally innocent, having had the training.
          ru: "Не видно ни уголка. Все три крышки выглядят одинаково невинно: их этому учили."
          bg: "Не се подава и ъгълче. И трите капака изглеждат еднакво невинни: учили са го."
      notarial-silence:
        name: { en: Silence, ru: Молчание, bg: Мълчание }
        synonyms: [other two, тишина]
        when: { flag: true-ledger-found }
        text:
          en: It is being charged by the hour.
          ru: Оплата почасовая.
          bg: Таксува се на час.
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
    details:
      sweet-air:
        name: { en: Air, ru: Воздух, bg: Въздух }
        synonyms: [candle, свечка, свеча, свещ]
        text:
          en: It has been through your pockets twice, in case of a candle.
          ru: "Он уже дважды обшарил твои карманы: нет ли свечки."
          bg: Вече два пъти ти пребърка джобовете за свещ.
      empty-cage:
        name: { en: Cage, ru: Клетка, bg: Кафез }
        synonyms: [canary cage, клетка канарейки]
        text:
          en: The door has been shut from outside, and the key left under the seed pot.
          ru: Дверца заперта снаружи, ключ оставлен под кормушкой.
          bg: Вратичката е заключена отвън, а ключът е оставен под хранилката.
      pit-prop:
        name: { en: Prop, ru: Стойка, bg: Подпора }
        synonyms: [timber]
        text:
          en: Real timber. Even the dead would not stand here.
          ru: Настоящее дерево. Стоять здесь отказались даже мёртвые.
          bg: Истинско дърво. Дори мъртвите отказали да стоят тук.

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
    details:
      cart-rails:
        name: { en: Rails, ru: Рельсы, bg: Коловоз }
        synonyms: [rail, рельс]
        text:
          en: They go down into the dark at an angle chosen by somebody who would be walking.
          ru: Уходят в темноту под углом, который выбирал тот, кто сам ходит пешком.
          bg: Спуска се в тъмното под ъгъл, избран от някой, който ходи пеша.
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
    details:
      small-heap:
        name: { en: Heap, ru: Куча, bg: Купчина }
        synonyms: [pile, dwarves, гномы, джуджета]
        text:
          en: Some clinker, half a button and a piece of free advice.
          ru: Немного окалины, полпуговицы и один бесплатный совет.
          bg: Малко шлака, половин копче и един безплатен съвет.
      tip-slope:
        name: { en: Slope, ru: Склон, bg: Склон }
        synonyms: [hillside]
        text:
          en: It is dented all over with the shapes of passengers. Some came more than once.
          ru: Весь во вмятинах в форме пассажиров. Некоторые прилетали не по разу.
          bg: Целият е във вдлъбнатини с формата на пътници. Някои са идвали неведнъж.
      cart-buffer:
        name: { en: Buffer, ru: Тупик, bg: Буфер }
        synonyms: [buffers]
        text:
          en: It has never failed to stop a cart. The contract says nothing about the contents.
          ru: Ещё не пропустил ни одной вагонетки. О содержимом в договоре ничего нет.
          bg: Не е изпуснал нито една вагонетка. За съдържанието ѝ в договора не пише нищо.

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
    details:
      bronze-curls:
        name: { en: Bronze, ru: Бронза, bg: Бронз }
        synonyms: [curls, curl, peel, завитки, кожура, къдрици, кора]
        text:
          en: One curl has half a word on it, in very old letters. It seems to be the end of "Do not".
          ru: На одном завитке обрывок надписи, очень древней. Похоже на конец слова «нельзя».
          bg: На една къдрица има половин дума с много стари букви. Прилича на края на „недей“.
      missing-furnace:
        name: { en: Furnace, ru: Печь, bg: Пещ }
        synonyms: [ore, руда]
        text:
          en: There is a chalk outline where one would go, for the inspectors.
          ru: На её месте контур мелом — для проверяющих.
          bg: На мястото ѝ има тебеширен контур, заради проверките.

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
    details:
      fourth-seal:
        name: { en: Fourth Seal, ru: Четвёртая печать, bg: Четвъртият печат }
        synonyms: [seal, currency, bronze, печать, валюта, печат, валута]
        text:
          - when: { killed: first-treasurer }
            text:
              en: You find that you are breathing away from it.
              ru: Ты ловишь себя на том, что дышишь в сторону.
              bg: Хващаш се, че дишаш настрани.
          - text:
              en: On the books it is still six feet thick. It flexes when he leans.
              ru: По документам в ней по-прежнему шесть футов толщины. Под ним она прогибается.
              bg: По документи още е дебел шест стъпки. Огъва се под коленете му.
      shaving-plane:
        name: { en: Plane, ru: Рубанок, bg: Ренде }
        synonyms: [knees, колени]
        when: { not: { killed: first-treasurer } }
        text:
          en: Set so fine that no single stroke could possibly matter.
          ru: Настроен так тонко, что от одного раза уж точно ничего не будет.
          bg: Нагласено е тъй фино, че от едно минаване със сигурност нищо няма да стане.
      great-knuckle:
        name: { en: Knuckle, ru: Костяшка, bg: Кокалче }
        synonyms: [shape, finger, очертания, палец, пальца, пръст]
        when: { killed: first-treasurer }
        text:
          en: It is red and chapped, as if from a great deal of washing.
          ru: Красная, в цыпках, будто от бесконечной стирки.
          bg: Зачервено и напукано, като от много пране.
      seaward-notch:
        name: { en: Sea, ru: Море, bg: Море }
        synonyms: [notch, зубец, зъбец]
        when: { killed: first-treasurer }
        text:
          en: It cannot be seen from here, but the seal points at it like a witness.
          ru: Отсюда его не видно, но печать указывает на него, как свидетель.
          bg: Оттук не се вижда, но печатът го сочи като свидетел.
