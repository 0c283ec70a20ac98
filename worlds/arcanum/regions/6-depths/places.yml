# yaml-language-server: $schema=../../../world.schema.json
regions:
  depths:
    name: { en: The Depths, ru: Глубины, bg: Дълбините }
    colour: "#5b4a8a"
    boss: mother

places:
  the-long-stair:
    name: { en: The Long Stair, ru: Долгая лестница, bg: Дългата стълба }
    region: depths
    look:
      en: Each step is as high as your chest. A day's climb down, you notice that they are carpeted. There is a little gate across the top, of the kind that stops children falling.
      ru: Каждая ступень тебе по грудь. Через день спуска ты замечаешь, что на них ковёр. А наверху была калиточка — из тех, что ставят, чтобы дети не падали.
      bg: Всяко стъпало ти стига до гърдите. След ден слизане забелязваш, че са застлани с пътека. А горе имаше вратичка — от онези, които слагат, за да не падат децата.
    monsters: [thing-under-the-stairs]
    exits: [the-high-table, last-landing]
    details:
      tall-steps:
        name: { en: Steps, ru: Ступени, bg: Стъпала }
        synonyms: [step, ступень, ступеньки, стъпало]
        text:
          en: They are worn in the middle, by five children going down on their bottoms.
          ru: "Посередине стёрты: пятеро съезжали по ним на попе."
          bg: "Изтъркани са по средата: петима са ги слизали по дупе."
      stair-carpet:
        name: { en: Carpet, ru: Ковёр, bg: Пътека }
        synonyms: [rug, ковра, килим]
        text:
          en: The pile comes up to your knees. Something was once spilt here, and has fish in it.
          ru: Ворс тебе по колено. Когда-то здесь что-то пролили, и теперь там водится рыба.
          bg: Косъмът ти стига до коленете. Някога тук е разлято нещо и сега в него има риба.
      little-gate:
        name: { en: Gate, ru: Калиточка, bg: Вратичка }
        synonyms: [little gate, children, калитка, дети, деца]
        text:
          en: The catch is childproof. It took five peoples four hundred years.
          ru: Защёлка с защитой от детей. У пяти народов ушло на неё четыреста лет.
          bg: Резето е обезопасено за деца. На пет народа им отне четиристотин години.

  last-landing:
    name: { en: The Last Landing, ru: Последняя площадка, bg: Последната площадка }
    region: depths
    town: yes
    look:
      - when: { done: keep-it-down }
        text:
          en: Five camps have become one, mainly because there was only one kettle. The arguing is done in whispers. It is perfectly quiet below.
          ru: Пять лагерей стали одним — в основном потому, что чайник был один. Спорят шёпотом. Внизу совершенно тихо.
          bg: Петте лагера са станали един, най-вече защото чайникът беше един. Спори се шепнешком. Долу е съвсем тихо.
      - text:
          en: Five peoples have pitched five camps on one landing, as far apart as it allows. Whenever their voices rise, the knocking starts. Nobody has drawn any conclusion.
          ru: Пять народов разбили на одной площадке пять лагерей, как можно дальше друг от друга. Стоит им повысить голос, начинается стук. Выводов никто не делает.
          bg: Пет народа са опънали пет лагера на една площадка, колкото може по-далеч един от друг. Повишат ли глас, чукането започва. Никой не си прави изводи.
    people: [the-miller, odo-below]
    exits: [the-long-stair, treaty-table, the-nursery, the-dormitory]
    details:
      five-camps:
        name: { en: Camps, ru: Лагеря, bg: Лагери }
        synonyms: [camp, peoples, five peoples, tents, лагерь, народы, лагер, народи]
        text:
          - when: { done: keep-it-down }
            text:
              en: An orc has borrowed an elf's blanket, and both are waiting for the war to start.
              ru: Орк одолжил у эльфа одеяло, и оба ждут, когда начнётся война.
              bg: Един орк е взел назаем одеялото на елф и двамата чакат да почне войната.
          - text:
              en: Each has posted a sentry to watch the other four. Nobody is watching the stairs.
              ru: Каждый выставил часового — следить за остальными четырьмя. За лестницей не следит никто.
              bg: Всеки е сложил часовой да следи другите четири. Стълбата не я следи никой.
      camp-voices:
        name: { en: Voices, ru: Голоса, bg: Гласове }
        synonyms: [voice, arguing, whispers, голос, шёпот, споры, глас, шепот]
        text:
          - when: { done: keep-it-down }
            text:
              en: It turns out that "and your grandmother" can be said very softly.
              ru: Оказывается, «и бабушка твоя тоже» можно сказать очень тихо.
              bg: Оказва се, че „и баба ти също“ може да се каже съвсем тихо.
          - text:
              en: They are raised, to ask who is making all the noise.
              ru: Во весь голос выясняют, кто тут шумит.
              bg: С пълно гърло изясняват кой вдига шум.
      near-knocking:
        name: { en: Knocking, ru: Стук, bg: Чукане }
        synonyms: [knocks]
        when: { not: { done: keep-it-down } }
        text:
          en: This close, it has a tone of voice.
          ru: Вблизи у него слышна интонация.
          bg: Отблизо си има и интонация.
      only-kettle:
        name: { en: Kettle, ru: Чайник, bg: Чайник }
        when: { done: keep-it-down }
        text:
          en: It has five owners, and a sock over the whistle.
          ru: У него пять хозяев и носок на свистке.
          bg: Има петима собственици и чорап на свирката.

  treaty-table:
    name: { en: Treaty Table, ru: Стол переговоров, bg: Масата за преговори }
    region: depths
    look:
      - when: { flag: truce-signed }
        text:
          en: Five envoys sit round a signed truce, each privately sure of having won. At the end of the table, their clerk has opened a stall.
          ru: Пять послов сидят вокруг подписанного перемирия, и каждый втайне уверен, что победил. На краю стола их писарь открыл лавочку.
          bg: Петима пратеници седят около подписаното примирие и всеки тайно е сигурен, че е победил. В края на масата писарят им е отворил сергия.
      - text:
          en: The truce is one line long, and everybody agrees with it. For six days they have been discussing the order of the signatures. Each envoy has one condition.
          ru: В перемирии одна строка, и с ней все согласны. Шестой день обсуждают порядок подписей. У каждого посла одно условие.
          bg: Примирието е от един ред и всички са съгласни с него. Шести ден обсъждат реда на подписите. Всеки пратеник има по едно условие.
    people:
      - { id: treaty-clerk, when: { flag: truce-signed } }
    exits: [last-landing]
    scenery:
      human-envoy:
        name: { en: Human Envoy, ru: Посол людей, bg: Пратеник на хората }
        text:
          en: '"I will not sign directly under an orc. They press so hard."'
          ru: «Сразу под орком не подпишу. Они так давят на перо».
          bg: „Точно под орк не се подписвам. Много натискат.“
      elf-envoy:
        name: { en: Elf Envoy, ru: Посол эльфов, bg: Пратеник на елфите }
        text:
          en: '"Anywhere," she whispers, "but first. It is so loud."'
          ru: «Где угодно, — шепчет она, — только не первой. Это так громко».
          bg: „Където и да е“, шепне тя, „само не първа. Толкова е шумно.“
      orc-envoy:
        name: { en: Orc Envoy, ru: Посол орков, bg: Пратеник на орките }
        text: { en: '"An orc follows nobody."', ru: «Орк ни за кем не идёт»., bg: „Оркът не върви след никого.“ }
      dwarf-envoy:
        name: { en: Dwarf Envoy, ru: Посол гномов, bg: Пратеник на джуджетата }
        text:
          en: '"I sign nothing until I have read all the other signatures."'
          ru: «Ничего не подпишу, пока не прочту все остальные подписи».
          bg: „Нищо не подписвам, докато не прочета всички останали подписи.“
      blood-elf-envoy:
        name: { en: Blood Elf Envoy, ru: Посол кровавых эльфов, bg: Пратеник на кървавите елфи }
        text:
          en: '"Directly after my forest cousin, so that people can compare the handwriting."'
          ru: «Сразу после лесной кузины, чтобы все могли сравнить почерк».
          bg: „Веднага след горската ми братовчедка, за да могат всички да сравнят почерка.“
    details:
      truce-paper:
        name: { en: Paper, ru: Лист, bg: Лист }
        synonyms:
          [truce, line, copy, signatures, signature, order, перемирие, строка, подписи, порядок, примирие, ред,
           подпис]
        text:
          - when: { flag: truce-signed }
            text:
              en: The envoys have kept a copy. Each thinks that their own signature has come out best.
              ru: Послы оставили себе копию. Каждый считает, что его подпись вышла лучше всех.
              bg: Пратениците са си запазили препис. Всеки смята, че неговият подпис е излязъл най-добре.
          - text:
              en: The one line is hidden under five elbows. It took a minute to write.
              ru: Единственную строку закрывают пять локтей. Написали её за минуту.
              bg: Единственият ред е скрит под пет лакътя. Написан е за минута.
      envoy-conditions:
        name: { en: Conditions, ru: Условия, bg: Условия }
        synonyms: [condition, условие]
        when: { not: { flag: truce-signed } }
        text:
          en: Look at any envoy, and you will be told. It is stopping them that is hard.
          ru: Посмотри на любого посла, и тебе всё изложат. Труднее их остановить.
          bg: Погледни който и да е пратеник и ще ти кажат. По-трудно е да ги спреш.
      clerks-stall:
        name: { en: Stall, ru: Лавочка, bg: Сергия }
        synonyms: [shop, лавка]
        when: { flag: truce-signed }
        text:
          en: It is built of spoilt copies, and could stand a siege.
          ru: Сложена из испорченных листов и выдержит осаду.
          bg: Иззидана е от похабени преписи и би издържала обсада.
    # For each envoy the right moment comes first, and the wrong one takes the pen back to the start.
    actions:
      - verb: choose
        objects: human-envoy
        label: { en: Hand the pen to the human, ru: Дать перо человеку, bg: Подай перото на човека }
        when: { flag: blood-elf-signed }
        effects: { set: human-signed, clear: blood-elf-signed }
        say:
          en: The human signs, with all his titles.
          ru: Человек подписывается со всеми титулами.
          bg: Човекът се подписва с всичките си титли.
      - verb: choose
        objects: human-envoy
        label: { en: Hand the pen to the human, ru: Дать перо человеку, bg: Подай перото на човека }
        when: { not: { flag: truce-signed } }
        effects: { clear: [orc-signed, elf-signed, human-signed] }
        say:
          en: There is an outcry, and three knocks. A clerk starts a clean copy.
          ru: Поднимается крик, снизу трижды стучат. Писарь берёт чистый лист.
          bg: Вдига се врява, отдолу се чука три пъти. Писарят започва нов препис.
      - verb: choose
        objects: elf-envoy
        label: { en: Hand the pen to the elf, ru: Дать перо эльфийке, bg: Подай перото на елфката }
        when: { flag: orc-signed }
        effects: { set: elf-signed, clear: orc-signed }
        say:
          en: The elf signs so lightly that it has to be pointed out.
          ru: Эльфийка расписывается так легко, что подпись приходится показывать.
          bg: Елфката се подписва толкова леко, че се налага да посочат къде.
      - verb: choose
        objects: elf-envoy
        label: { en: Hand the pen to the elf, ru: Дать перо эльфийке, bg: Подай перото на елфката }
        when: { not: { flag: truce-signed } }
        effects: { clear: [elf-signed, blood-elf-signed, human-signed] }
        say:
          en: The elf passes you a furious note. A clerk starts a clean copy.
          ru: Эльфийка передаёт тебе гневную записку. Писарь берёт чистый лист.
          bg: Елфката ти подава гневна бележка. Писарят започва нов препис.
      - verb: choose
        objects: orc-envoy
        label: { en: Hand the pen to the orc, ru: Дать перо орку, bg: Подай перото на орка }
        when: { not: { flag: truce-signed } }
        effects: { set: orc-signed, clear: [elf-signed, blood-elf-signed, human-signed] }
        say:
          en: The orc takes a clean copy, and signs at the top, through to the table.
          ru: Орк берёт чистый лист и расписывается первым — насквозь, до столешницы.
          bg: Оркът взема чист препис и се подписва най-горе, чак до масата.
      - verb: choose
        objects: dwarf-envoy
        label: { en: Hand the pen to the dwarf, ru: Дать перо гному, bg: Подай перото на джуджето }
        when: { flag: human-signed }
        effects: { set: truce-signed, clear: human-signed, give: the-truce }
        say:
          en: The dwarf reads it all twice, signs, and keeps the pen. For the first time in four hundred years, nobody is at war.
          ru: Гном дважды всё перечитывает, подписывает и прячет перо в карман. Впервые за четыреста лет никто не воюет.
          bg: Джуджето прочита всичко два пъти, подписва и прибира перото. За пръв път от четиристотин години никой не воюва.
      - verb: choose
        objects: dwarf-envoy
        label: { en: Hand the pen to the dwarf, ru: Дать перо гному, bg: Подай перото на джуджето }
        when: { not: { flag: truce-signed } }
        effects: { clear: [orc-signed, elf-signed, blood-elf-signed] }
        say:
          en: The dwarf counts the signatures and declares the document void. A clerk starts a clean copy.
          ru: Гном пересчитывает подписи и объявляет документ ничтожным. Писарь берёт чистый лист.
          bg: Джуджето преброява подписите и обявява документа за нищожен. Писарят започва нов препис.
      - verb: choose
        objects: blood-elf-envoy
        label:
          en: Hand the pen to the blood elf
          ru: Дать перо кровавой эльфийке
          bg: Подай перото на кървавата елфка
        when: { flag: elf-signed }
        effects: { set: blood-elf-signed, clear: elf-signed }
        say:
          en: The blood elf signs in red, with a flourish that goes round her cousin's name like a noose.
          ru: Кровавая эльфийка расписывается красным, и росчерк обвивает имя кузины, как петля.
          bg: Кървавата елфка се подписва с червено, а завъртулката обвива името на братовчедка ѝ като примка.
      - verb: choose
        objects: blood-elf-envoy
        label:
          en: Hand the pen to the blood elf
          ru: Дать перо кровавой эльфийке
          bg: Подай перото на кървавата елфка
        when: { not: { flag: truce-signed } }
        effects: { clear: [orc-signed, blood-elf-signed, human-signed] }
        say:
          en: She smiles, and the paper catches fire. A clerk starts a clean copy.
          ru: Она улыбается, и бумага вспыхивает. Писарь берёт чистый лист.
          bg: Тя се усмихва и хартията пламва. Писарят започва нов препис.

  the-nursery:
    name: { en: The Nursery, ru: Детская, bg: Детската стая }
    region: depths
    look:
      - when: { done: keep-it-down, not: { killed: alarm-clock } }
        text:
          en: Now that the knocking has stopped, you can hear the ticking. What you took for a brass moon over the five cots stands at one minute to morning.
          ru: Стук утих, и стало слышно тиканье. То, что казалось медной луной над пятью кроватками, показывает без минуты утро.
          bg: Чукането спря и вече се чува тиктакането. Онова, което ти се струваше месингова луна над петте креватчета, показва една минута до сутринта.
      - text:
          en: A cavern with five cots, each the size of a valley. The toys have been left where they fell, in the middle of a war.
          ru: Пещера с пятью кроватками, каждая размером с долину. Игрушки брошены как попало, посреди войны.
          bg: Пещера с пет креватчета, всяко колкото долина. Играчките са зарязани където са паднали, насред война.
    monsters:
      - tin-general
      - rocking-horse
      - { id: alarm-clock, when: { done: keep-it-down } }
    exits: [last-landing, the-scullery]
    scenery:
      door-frame:
        name: { en: Door Frame, ru: Дверной косяк, bg: Каса на вратата }
        text:
          - when: { race: human }
            text:
              en: Five heights are notched in it. By the middle one is written, "Bossy. Means well."
              ru: "На нём пять зарубок роста. У средней написано: «Командует. Хочет как лучше»."
              bg: "По нея има пет резки за ръст. До средната пише: „Командва. Мисли доброто.“"
          - when: { race: elf }
            text:
              en: Five heights are notched in it. By the second tallest is written, "Sulks. Lovely voice."
              ru: "На нём пять зарубок роста. У второй сверху написано: «Дуется. Чудный голос»."
              bg: "По нея има пет резки за ръст. До втората отгоре пише: „Цупи се. Чуден глас.“"
          - when: { race: orc }
            text:
              en: Five heights are notched in it. By the tallest is written, "Answers back. Afraid of the dark."
              ru: "На нём пять зарубок роста. У самой высокой написано: «Огрызается. Боится темноты»."
              bg: "По нея има пет резки за ръст. До най-високата пише: „Отговаря. Бои се от тъмното.“"
          - when: { race: dwarf }
            text:
              en: Five heights are notched in it. By the lowest is written, "Will not share. Cannot throw anything away."
              ru: "На нём пять зарубок роста. У самой низкой написано: «Не делится. Ничего не может выбросить»."
              bg: "По нея има пет резки за ръст. До най-ниската пише: „Не дава на другите. Нищо не може да изхвърли.“"
          - text:
              en: Five heights are notched in it. By one of the twins is written, "Plays with fire. Only wants to be liked."
              ru: "На нём пять зарубок роста. У одной из двойняшек написано: «Играет с огнём. Просто хочет нравиться»."
              bg: "По нея има пет резки за ръст. До едната близначка пише: „Играе си с огъня. Просто иска да я харесват.“"
      toy-chest:
        name: { en: Toy Chest, ru: Сундук с игрушками, bg: Сандък с играчки }
        text:
          - when: { flag: toys-searched }
            text: { en: Only catapults are left., ru: Остались одни рогатки., bg: Останали са само прашки. }
          - when: { killed: tin-general }
            text:
              en: Marked "Confiscated". The lid is off, and nobody is left to stop you searching it.
              ru: С надписью «Отобрано». Крышка снята, и порыться в нём больше никто не мешает.
              bg: С надпис „Конфискувано“. Капакът е свален и вече никой не ти пречи да го претърсиш.
          - text:
              en: Marked "Confiscated". The Tin General has made it his headquarters.
              ru: С надписью «Отобрано». Оловянный генерал устроил в нём штаб.
              bg: С надпис „Конфискувано“. Оловният генерал си е направил в него щаб.
    details:
      five-cots:
        name: { en: Cots, ru: Кроватки, bg: Креватчета }
        synonyms: [cot, cavern, cave, кроватка, пещера, креватче]
        text:
          en: They have been pushed to five different walls of the cavern. It did not help.
          ru: Их растащили к пяти разным стенам пещеры. Не помогло.
          bg: Избутани са до пет различни стени на пещерата. Не е помогнало.
      fallen-toys:
        name: { en: Toys, ru: Игрушки, bg: Играчки }
        synonyms: [war, battle, война]
        text:
          en: A wooden duck has been left holding the left flank.
          ru: Левый фланг по сей день держит деревянная утка.
          bg: Левия фланг и до днес го държи дървено пате.
      brass-moon:
        name: { en: Brass Moon, ru: Медная луна, bg: Месингова луна }
        synonyms: [moon, ticking, knocking, луна, тиканье, стук, тиктакане, чукане]
        when: { done: keep-it-down, not: { killed: alarm-clock } }
        text:
          en: Moons do not, as a rule, have a key in the back.
          ru: У лун, как правило, не торчит сзади ключ.
          bg: Луните по правило нямат ключ на гърба.
    actions:
      - verb: search
        objects: toy-chest
        label: { en: Search the toy chest, ru: Порыться в сундуке, bg: Претърси сандъка }
        when: { killed: tin-general }
        once: toys-searched
        effects: { give: [paper-crown, first-picture-book] }
        say:
          en: Under the catapults lie the first crown that anybody fought over, and a book with chewed corners.
          ru: Под рогатками лежат первая корона, из-за которой подрались, и книжка с обгрызенными углами.
          bg: Под прашките лежат първата корона, за която някой се е сбил, и книжка с нагризани ъгли.

  the-scullery:
    name: { en: The Scullery, ru: Судомойня, bg: Миялнята }
    region: depths
    look:
      en: Every chute in the world ends here, the Butcher's among them. Ninety years of silver dishes are stacked by the sink. Not one has been eaten from.
      ru: Здесь кончаются все желоба на свете, и жёлоб Мясника тоже. У раковины — серебряные блюда за девяносто лет. Ни с одного не ели.
      bg: Тук свършват всички улеи на света, и този на Касапина. До мивката са струпани сребърни блюда от деветдесет години. От нито едно не е ядено.
    monsters: [eldest-imp, dust-of-ages]
    exits: [the-nursery, the-dormitory]
    items:
      - { item: warm-milk, on: { en: On the stove, ru: На плите, bg: На печката } }
    details:
      world-chutes:
        name: { en: Chutes, ru: Желоба, bg: Улеи }
        synonyms: [chute, butcher, butcher's chute, жёлоб, жёлоб Мясника, улей, Касапина]
        text:
          en: Under each one, somebody has put a cushion.
          ru: Под каждый кто-то подложил подушку.
          bg: Под всеки някой е подложил възглавница.
      silver-dishes:
        name: { en: Dishes, ru: Блюда, bg: Блюда }
        synonyms: [dish, silver dishes, серебряные блюда, блюдо, сребърни блюда]
        text:
          en: Whatever came on them was lifted off very gently. They are stacked to be given back.
          ru: То, что на них лежало, сняли очень бережно. Блюда сложены, чтобы вернуть.
          bg: Каквото е идвало в тях, е вдигано много внимателно. Струпани са за връщане.
      scullery-sink:
        name: { en: Sink, ru: Раковина, bg: Мивка }
        synonyms: [flannel]
        text:
          en: A flannel hangs over the side. It is not the dishes that get washed here.
          ru: С края свисает мочалка. Моют здесь не посуду.
          bg: От ръба виси кърпа за лице. Тук не се мият съдове.
      scullery-stove:
        name: { en: Stove, ru: Плита, bg: Печка }
        synonyms: [oven]
        text:
          en: It has been kept on low for four hundred years, in case anybody came home.
          ru: "Четыреста лет на малом огне: вдруг кто-нибудь вернётся домой."
          bg: Четиристотин години е на слаб огън, в случай че някой се прибере.

  the-dormitory:
    name: { en: The Dormitory, ru: Спальня, bg: Спалнята }
    region: depths
    look:
      - when: { done: keep-it-down }
        text:
          en: Beds, to the horizon, and all five peoples asleep in them side by side. The spare ones have been stripped.
          ru: Кровати до горизонта, и в них бок о бок спят все пять народов. С запасных сняли бельё.
          bg: Легла до хоризонта и в тях един до друг спят и петте народа. От резервните са свалили чаршафите.
      - text:
          en: Beds, to the horizon. Everyone who ever fell in the wars is here, washed and tucked in, all five peoples side by side. A great many more beds have just been made up.
          ru: Кровати до горизонта. Здесь все, кто пал на войнах, — умытые, укрытые, пять народов вперемешку. И только что застелено ещё очень много кроватей.
          bg: Легла до хоризонта. Тук са всички паднали във войните — измити и завити, петте народа един до друг. Току-що са застлани още страшно много легла.
    monsters: [night-terror]
    exits:
      - last-landing
      - the-scullery
      - to: linen-room
        when: { any: [{ quest: past-bedtime }, { done: past-bedtime }] }
        refusal:
          en: Something tall shakes its head at you from the doorway. The miller may know what it is.
          ru: Кто-то высокий качает тебе головой из дверей. Мельник, наверное, знает, кто это.
          bg: Нещо високо ти клати глава от вратата. Мелничарят може би знае какво е.
    scenery:
      empty-beds:
        name: { en: Empty Beds, ru: Пустые кровати, bg: Празни легла }
        synonyms: [spare beds, spare ones, pillow, запасные, бельё, подушка, резервни, чаршафи, възглавница]
        text:
          - when: { done: keep-it-down }
            text:
              en: 'Yours has a dust sheet over it, and a note: "No hurry."'
              ru: "Твоя накрыта чехлом, сверху записка: «Не торопись»."
              bg: "Твоето е покрито с калъф, а отгоре има бележка: „Не бързай.“"
          - text:
              en: There is one for everybody now alive. You find yours quite quickly. The pillow is just as you like it.
              ru: По одной на каждого из ныне живущих. Свою ты находишь довольно быстро. Подушка как раз такая, как ты любишь.
              bg: Има по едно за всеки жив. Своето намираш доста бързо. Възглавницата е точно каквато я обичаш.
    details:
      fallen-sleepers:
        name: { en: Sleepers, ru: Спящие, bg: Спящите }
        synonyms: [peoples, five peoples, everyone, fallen, dead, wars, павшие, народы, войны, паднали, народи, войни]
        text:
          en: An orc has an arm over the elf who killed him. The elf has most of the blanket.
          ru: Орк закинул руку на эльфа, который его убил. Эльф стянул почти всё одеяло.
          bg: Един орк е преметнал ръка през елфа, който го е убил. Елфът е издърпал почти цялото одеяло.
      far-horizon:
        name: { en: Horizon, ru: Горизонт, bg: Хоризонт }
        text:
          en: It has been moved back twice, to make room.
          ru: "Его дважды отодвигали: не хватало места."
          bg: Местили са го два пъти, за да се отвори място.

  linen-room:
    name: { en: Linen Room, ru: Бельевая, bg: Стаята за бельо }
    region: depths
    look:
      - when: { killed: the-nanny }
        text:
          en: The Nanny has folded herself and gone on a shelf. Behind her is a passage.
          ru: Нянька сложилась и легла на полку. За ней — коридор.
          bg: Бавачката се е сгънала и е легнала на един рафт. Зад нея има коридор.
      - text:
          en: Shrouds, ironed, in piles as high as towers. One pile has an apron on. It has been told to get everybody ready for bed.
          ru: Выглаженные саваны, стопками высотой с башню. На одной стопке передник. Ей велено всех уложить.
          bg: Изгладени савани на купове, високи като кули. Единият куп е с престилка. Наредено му е да приготви всички за лягане.
    monsters: [the-nanny]
    exits:
      - the-dormitory
      - to: the-door
        when: { done: past-bedtime }
        refusal:
          en: Nobody goes on while the Nanny is about, nor before the camp has heard that she is not.
          ru: Дальше нельзя, пока Нянька на посту и пока в лагере не узнали, что её там больше нет.
          bg: Нататък не се минава, докато Бавачката е на пост и докато в лагера не научат, че вече не е.
    details:
      ironed-shrouds:
        name: { en: Shrouds, ru: Саваны, bg: Савани }
        synonyms: [shroud, piles, pile, саван, стопки, стопка, купове, куп]
        text:
          en: Every one has a name tape sewn in.
          ru: К каждому пришита метка с именем.
          bg: На всеки е пришито етикетче с име.
      starched-apron:
        name: { en: Apron, ru: Передник, bg: Престилка }
        synonyms: [pinafore, фартук]
        when: { not: { killed: the-nanny } }
        text:
          en: Starched until it rings. The pocket has the outline of a spoon.
          ru: Накрахмален до звона. В кармане угадывается ложка.
          bg: Колосана е до звън. В джоба се очертава лъжица.
      nannys-shelf:
        name: { en: Shelf, ru: Полка, bg: Рафт }
        synonyms: [nanny, нянька, бавачка]
        when: { killed: the-nanny }
        text:
          en: She is between the pillowcases and the best towels. Her corners are perfect.
          ru: Она лежит между наволочками и парадными полотенцами. Уголок к уголку.
          bg: Лежи между калъфките и кърпите за гости. Ъгълче по ъгълче.
      back-passage:
        name: { en: Passage, ru: Коридор, bg: Коридор }
        synonyms: [corridor]
        when: { killed: the-nanny }
        text:
          en: It is the kind that one goes along slowly, preparing an explanation.
          ru: По таким идут медленно, сочиняя на ходу объяснение.
          bg: По такива се върви бавно, докато си съчиняваш обяснение.

  the-door:
    name: { en: The Door, ru: Дверь, bg: Вратата }
    region: depths
    look:
      - when: { flag: door-answered }
        text:
          en: The door is ajar. There is lamplight behind it, and a smell of bread.
          ru: Дверь приоткрыта. За ней свет лампы и запах хлеба.
          bg: Вратата е открехната. Зад нея свети лампа и мирише на хляб.
      - text:
          en: An ordinary door, a mile high. Three knocks, a polite wait, three knocks. It has been sat on, sung to, drummed at, sold and fed. There is one thing that nobody has tried.
          ru: Обыкновенная дверь в милю высотой. Три удара, вежливая пауза, три удара. На ней сидели, ей пели, в неё барабанили, её продавали и кормили. Одного только никто не пробовал.
          bg: Обикновена врата, висока една миля. Три почуквания, учтива пауза, три почуквания. Седели са върху нея, пели са ѝ, думкали са ѝ, продавали са я и са я хранили. Само едно не е опитвал никой.
    exits:
      - linen-room
      - to: mothers-room
        when: { flag: door-answered }
        refusal:
          en: The door has no handle on this side.
          ru: С этой стороны у двери нет ручки.
          bg: От тази страна вратата няма дръжка.
    scenery:
      great-door:
        name: { en: Door, ru: Дверь, bg: Врата }
        synonyms: [knocks, knock, knocking, wait, polite wait, gap, удары, стук, пауза, почуквания, чукане]
        text:
          - when: { flag: door-answered }
            text:
              en: On the inside, at about the height of a cloud, hangs an apron.
              ru: С внутренней стороны, примерно на высоте облака, висит фартук.
              bg: От вътрешната страна, горе-долу на височината на облак, виси престилка.
          - text:
              en: After every third knock it leaves a gap, just long enough for two or three words.
              ru: После каждого третьего удара — пауза, как раз на два-три слова.
              bg: След всяко трето почукване има пауза, точно колкото за две-три думи.
    details:
      door-lamplight:
        name: { en: Lamplight, ru: Свет, bg: Светлина }
        synonyms: [light, lamp, лампа]
        when: { flag: door-answered }
        text:
          en: It is the light that is left on for somebody who is very late.
          ru: Такой свет оставляют тому, кто очень задерживается.
          bg: Такава лампа се оставя за някого, който много закъснява.
      bread-smell:
        name: { en: Bread, ru: Хлеб, bg: Хляб }
        synonyms: [smell, запах, миризма]
        when: { flag: door-answered }
        text:
          en: You are hungry, six years old and in trouble.
          ru: Тебе хочется есть, тебе шесть лет, и тебе сейчас попадёт.
          bg: Яде ти се, на шест си и ще си изпатиш.
    actions:
      - verb: knock
        objects: great-door
        label: { en: Knock back, ru: Постучать в ответ, bg: Почукай в отговор }
        when: { not: { flag: door-answered } }
        say:
          en: It knocks harder. The orcs gave this method a fair trial.
          ru: Стучат сильнее. Орки этот способ уже испытали.
          bg: Чука се по-силно. Орките вече изпитаха този метод.
      - verb: move
        objects: great-door
        label: { en: Put your weight against it, ru: Навалиться на дверь, bg: Подпри я с цялата си тежест }
        when: { not: { flag: door-answered } }
        say:
          en: You hold it shut, and begin to understand King Aldric.
          ru: Ты держишь дверь и начинаешь понимать короля Альдрика.
          bg: Държиш я затворена и започваш да разбираш крал Алдрик.
      - verb: answer
        objects: great-door
        label: { en: Ask who is there, ru: "Спросить, кто там", bg: Попитай кой е }
        once: door-answered
        say:
          en: The knocking stops. "Four hundred years," says a voice that you have always known. "Who do you think? I can hear every word up there. Come in here this minute."
          ru: Стук обрывается. «Четыреста лет, — говорит голос, знакомый тебе всю жизнь. — А ты как думаешь, кто? Мне тут каждое слово слышно. А ну иди сюда сию минуту».
          bg: Чукането спира. „Четиристотин години“, казва глас, който познаваш открай време. „Ти как мислиш, кой? Чувам всяка дума там горе. Веднага влизай.“

  mothers-room:
    name: { en: Mother's Room, ru: Комната Матери, bg: Стаята на Майката }
    region: depths
    look:
      - when: { flag: promise-made }
        text:
          en: She is asleep in her chair, with the truce in her lap. The broom leans in the corner, within reach.
          ru: Она спит в кресле с перемирием на коленях. Метла стоит в углу, под рукой.
          bg: Тя спи в стола си с примирието в скута. Метлата е подпряна в ъгъла, подръка.
      - when: { killed: mother }
        text:
          en: She has sat down, out of breath, and is looking at you properly. "Well?" she says. "What have you all got to say for yourselves?"
          ru: Она села отдышаться и наконец как следует на тебя смотрит. «Ну? — говорит она. — Что вы все можете сказать в своё оправдание?»
          bg: Седнала е да си поеме дъх и най-после те гледа както трябва. „Е?“, казва. „Какво имате да кажете всички за свое оправдание?“
      - text:
          en: She is as large as the underside of the world, and has not slept since the wars began. She has been banging on the ceiling with a broom. Now she has her shoes on, and is coming up to put everybody to bed.
          ru: Она огромна, как изнанка мира, и не спала с начала войн. Всё это время она стучала в потолок метлой. Теперь она обулась и идёт наверх укладывать всех спать.
          bg: Голяма е колкото опакото на света и не е спала, откакто започнаха войните. През цялото време е тропала по тавана с метла. Сега се е обула и се качва да сложи всички да спят.
    monsters: [mother]
    exits: [the-door]
    scenery:
      dented-ceiling:
        name: { en: The Ceiling, ru: Потолок, bg: Таванът }
        text:
          en: Five dents, and the other four peoples somewhere above them.
          ru: Пять вмятин, а где-то над ними остальные четыре народа.
          bg: Пет вдлъбнатини, а някъде над тях — другите четири народа.
    details:
      mothers-broom:
        name: { en: Broom, ru: Метла, bg: Метла }
        synonyms: [handle]
        text:
          en: The end of the handle is worn flat. The bristles are as good as new; she has not had a moment.
          ru: "Конец черенка сбит в лепёшку. Прутья как новые: всё руки не доходили."
          bg: "Краят на дръжката е сплескан. Четината е като нова: все не ѝ е оставало време."
      mothers-shoes:
        name: { en: Shoes, ru: Туфли, bg: Обувки }
        synonyms: [shoe, обувь]
        text:
          - when: { flag: promise-made }
            text:
              en: One has slipped off. It would hold a fair-sized town.
              ru: Одна сползла с ноги. В ней поместился бы приличный город.
              bg: Едната се е изхлузила. В нея би се побрал приличен град.
          - text:
              en: They are her outdoor ones.
              ru: Уличные. Дело серьёзное.
              bg: Тези за навън. Работата е сериозна.
      mothers-chair:
        name: { en: Chair, ru: Кресло, bg: Стол }
        synonyms: [armchair]
        text:
          en: One arm has been picked threadbare, with waiting up.
          ru: "Один подлокотник вытерт до дыр: здесь долго ждали, не ложась."
          bg: Едната облегалка е протрита от чакане до късно.
      mothers-lap:
        name: { en: Lap, ru: Колени, bg: Скут }
        synonyms: [truce, перемирие, примирие]
        when: { flag: promise-made }
        text:
          en: The truce rises and falls on it. She has kept her thumb on the names.
          ru: Перемирие на них вздымается и опускается. Большой палец так и лежит на именах.
          bg: Примирието се повдига и спуска в него. Палецът ѝ още е върху имената.
      resting-mother:
        name: { en: Her Face, ru: Её лицо, bg: Лицето ѝ }
        synonyms: [face, mother, лицо, мать, мама, лице, майка]
        when: { killed: mother }
        text:
          en: You have her chin. So, annoyingly, has everybody.
          ru: У тебя её подбородок. Как ни досадно, у остальных тоже.
          bg: Имаш нейната брадичка. За съжаление и всички останали.
    actions:
      - verb: blame
        objects: dented-ceiling
        label:
          en: Say that the others started it
          ru: Сказать, что они первые начали
          bg: Кажи, че другите започнаха
        when: { killed: mother, not: { flag: promise-made } }
        say:
          en: '"I do not care who started it," she says, and mountains fall off shelves.'
          ru: «Мне всё равно, кто начал», — говорит она, и с полок сыплются горы.
          bg: „Не ме интересува кой е започнал“, казва тя и от рафтовете падат планини.
      - verb: offer
        objects: the-truce
        label: { en: Show her the truce, ru: Показать ей перемирие, bg: Покажи ѝ примирието }
        when: { killed: mother }
        once: promise-made
        effects: { remove: the-truce }
        say:
          en: 'She holds it at arm''s length and reads the one line: "We will keep it down." She goes over the five names with her thumb. "You did this together?" she says. "Without being told?" And she yawns.'
          ru: "Она отводит лист подальше и читает единственную строку: «Мы будем потише». Проводит большим пальцем по пяти именам. «Это вы вместе? — говорит она. — Сами?» И зевает."
          bg: "Тя го отдалечава от очите си и прочита единствения ред: „Ще пазим тишина.“ Прокарва палец по петте имена. „Заедно ли го направихте?“, пита. „Без да ви карат?“ И се прозява."
