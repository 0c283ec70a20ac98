# yaml-language-server: $schema=../../../world.schema.json
regions:
  ember-isles:
    name: { en: The Ember Isles, ru: Тлеющие острова, bg: Тлеещите острови }
    colour: "#c2458f"
    boss: the-hostess

places:
  red-strand:
    name: { en: Red Strand, ru: Красная коса, bg: Червената коса }
    region: ember-isles
    look:
      en: Red sand, black water, and a causeway to the isles. Long barges pass low in the water, and come back high. The sea is as warm as a bath that somebody has just left.
      ru: Красный песок, чёрная вода и дамба к островам. Длинные баржи уходят, осев по борта, и возвращаются налегке. Море тёплое, как ванна, из которой только что вышли.
      bg: Червен пясък, черна вода и насип към островите. Дълги шлепове отплават натежали и се връщат леки. Морето е топло като вана, от която някой току-що е излязъл.
    monsters: [helmet-crab]
    exits: [ledgerhold, port-carmine, the-moon-wheel]
    details:
      warm-sand:
        name: { en: Sand, ru: Песок, bg: Пясък }
        synonyms: [beach, пляж, плаж]
        text:
          en: The guidebooks say that it was always this colour. They say it twice.
          ru: В путеводителях сказано, что он всегда был такого цвета. Сказано дважды.
          bg: В пътеводителите пише, че винаги е бил с този цвят. Пише го два пъти.
      black-sea:
        name: { en: Sea, ru: Море, bg: Море }
        synonyms: [water, black water, вода]
        text:
          en: It has left a ring round the bay.
          ru: По краю бухты от него остался ободок.
          bg: Оставило е кант по ръба на залива.
      isles-causeway:
        name: { en: Causeway, ru: Дамба, bg: Насип }
        synonyms: [isles, islands, острова, острови]
        text:
          en: It runs out to the isles, with a hedge along the side that faces the barges.
          ru: Тянется к островам. Со стороны барж высажена живая изгородь.
          bg: Води към островите. Откъм шлеповете е засаден жив плет.
      long-barges:
        name: { en: Barges, ru: Баржи, bg: Шлепове }
        synonyms: [barge, баржа, борта, шлеп]
        text:
          - when: { done: dinner-is-cancelled }
            text:
              en: These last few carry only crockery. The crews have begun to whistle.
              ru: Эти, последние, возят только посуду. Матросы начали насвистывать.
              bg: Тези, последните, карат само посуда. Моряците са почнали да си подсвиркват.
          - text:
              en: The cargo is under canvas, marked "Do Not Wake". The handwriting is official.
              ru: Груз под парусиной, с пометкой «Не будить». Почерк казённый.
              bg: Товарът е под платнище с надпис „Не будете“. Почеркът е канцеларски.

  port-carmine:
    name: { en: Port Carmine, ru: Порт-Кармин, bg: Порт Кармин }
    region: ember-isles
    town: yes
    look:
      - when: { done: dinner-is-cancelled }
        text:
          en: The barges lie idle. People are taking off their masks and being introduced to their husbands.
          ru: Баржи стоят без дела. Горожане снимают маски и знакомятся с собственными мужьями.
          bg: Шлеповете стоят празни. Хората свалят маските и се запознават със съпрузите си.
      - text:
          en: The loveliest city in the world, and the only one where nothing knocks. Everybody wears a smiling mask. Nobody looks towards the volcano, in the way that one does not look at a stain.
          ru: Прекраснейший город на свете и единственный, где не стучит. Все носят улыбающиеся маски. На вулкан никто не смотрит — так, как не смотрят на пятно.
          bg: Най-красивият град на света и единственият, в който нищо не чука. Всички носят усмихнати маски. Никой не поглежда към вулкана — така, както не се поглежда леке.
    people: [dowager-sethra, apothecary-vael]
    exits: [red-strand, glass-garden, the-moon-wheel]
    details:
      lovely-city:
        name: { en: City, ru: Город, bg: Град }
        synonyms: [town, streets, улицы, улици]
        text:
          en: Every balcony has a view, and by a miracle of planning it is the same half of the sky.
          ru: С каждого балкона открывается вид — чудом планировки, на одну и ту же половину неба.
          bg: Всеки балкон има изглед и по чудо на градоустройството той е към една и съща половина от небето.
      masked-people:
        name: { en: Masks, ru: Маски, bg: Маски }
        synonyms: [mask, people, everybody, husbands, husband, маска, горожане, мужья, хора, съпрузи]
        text:
          - when: { done: dinner-is-cancelled }
            text:
              en: The faces underneath are pale and out of practice. One husband has been asked to put his back on.
              ru: Лица под ними бледные и отвыкшие. Одного мужа попросили надеть обратно.
              bg: Лицата отдолу са бледи и отвикнали. Един съпруг е помолен да си я сложи пак.
          - text:
              en: There are eleven smiles to choose from. The one for funerals has dimples.
              ru: Улыбок на выбор одиннадцать. Похоронная — с ямочками.
              bg: Усмивките са единайсет по избор. Погребалната е с трапчинки.
      unmentioned-volcano:
        name: { en: Volcano, ru: Вулкан, bg: Вулкан }
        synonyms: [mountain, stain, гора, пятно, планина, леке]
        text:
          en: On the city's maps it is shown as a pleasant gap.
          ru: На городских картах он обозначен приятным пробелом.
          bg: На градските карти е отбелязан като приятна празнина.
      idle-barges:
        name: { en: Barges, ru: Баржи, bg: Шлепове }
        synonyms: [barge, баржа, шлеп]
        when: { done: dinner-is-cancelled }
        text:
          en: One is offering pleasure trips. It is too soon.
          ru: На одной уже предлагают прогулки. Рановато.
          bg: Един вече предлага разходки. Раничко е.

  glass-garden:
    name: { en: Glass Garden, ru: Стеклянный сад, bg: Стъклената градина }
    region: ember-isles
    look:
      en: The witches keep retired elementals here, among trees blown from volcanic glass. A salamander has the fountain. Your reflection has wandered off among the trunks.
      ru: Здесь, среди деревьев из вулканического стекла, ведьмы держат элементалей на покое. Фонтан заняла саламандра. Твоё отражение убрело куда-то меж стволов.
      bg: Тук, сред дървета от вулканично стъкло, вещиците държат пенсионираните елементали. Фонтанът е зает от саламандър. Отражението ти се е запиляло между стволовете.
    monsters: [old-salamander, stray-reflection]
    exits: [port-carmine, cold-lighthouse]
    details:
      blown-trees:
        name: { en: Trees, ru: Деревья, bg: Дървета }
        synonyms: [tree, trunks, trunk, volcanic glass, дерево, стволы, стекло, дърво, стволове, стъкло]
        text:
          en: In autumn the garden is closed, and can be heard for miles.
          ru: Осенью сад закрывают, и слышно его за много миль.
          bg: Наесен градината се затваря и се чува на мили.
      steaming-fountain:
        name: { en: Fountain, ru: Фонтан, bg: Фонтан }
        synonyms: [steam, пар, пара]
        text:
          en: The water goes up, and that is the last anybody sees of it.
          ru: Вода взлетает вверх, и больше её никто не видит.
          bg: Водата тръгва нагоре и повече никой не я вижда.
      retired-elementals:
        name: { en: Elementals, ru: Элементали, bg: Елементали }
        synonyms: [elemental, witches, witch, элементаль, ведьмы, елементал, вещици]
        text:
          en: A former hurricane is turning the pages of a newspaper. The witches visit on Sundays, and speak up.
          ru: Бывший ураган листает газету. Ведьмы навещают по воскресеньям и говорят погромче.
          bg: Бивш ураган прелиства вестник. Вещиците идват на свиждане в неделя и говорят по-високо.

  cold-lighthouse:
    name: { en: Cold Lighthouse, ru: Холодный маяк, bg: Студеният фар }
    region: ember-isles
    look:
      en: The keeper put out the great lamp to stop the barges, and was sent on one. His boots are still here, with a brazier, a rain barrel, a bowl of squeezed lemons and no ink.
      ru: Смотритель погасил большой фонарь, чтобы остановить баржи, и сам уплыл на одной из них. В комнате остались его сапоги, жаровня, бочка с дождевой водой, миска выжатых лимонов и ни капли чернил.
      bg: Пазачът угасил големия фенер, за да спре шлеповете, и го качили на един от тях. В стаята са останали ботушите му, мангал, каца с дъждовна вода, купа изстискани лимони и никакво мастило.
    monsters: [thunder-petrel]
    exits: [glass-garden, the-moon-wheel]
    items:
      - { item: keepers-log, on: { en: On the desk, ru: На столе, bg: На писалището } }
    scenery:
      keepers-brazier:
        name: { en: Brazier, ru: Жаровня, bg: Мангал }
        text:
          en: Still glowing. Nothing on these islands ever quite goes out.
          ru: Ещё тлеет. На этих островах ничто не гаснет до конца.
          bg: Още тлее. На тези острови нищо не угасва докрай.
      rain-barrel:
        name: { en: Rain Barrel, ru: Бочка с водой, bg: Каца с вода }
        synonyms: [rainwater, дождевая вода, дъждовна вода]
        text: { en: "Cold, and full to the brim.", ru: Холодная и полная до краёв., bg: Студена и пълна до ръба. }
      squeezed-lemons:
        name: { en: Lemons, ru: Лимоны, bg: Лимони }
        synonyms: [bowl, squeezed lemons, juice, pen, миска, выжатые лимоны, сок, перо, купа, изстискани лимони]
        text: { en: A pen is standing in the juice., ru: В соке стоит перо., bg: В сока е топнато перо. }
    details:
      great-lamp:
        name: { en: Lamp, ru: Фонарь, bg: Фенер }
        synonyms: [great lamp, большой фонарь, големият фенер]
        text:
          en: The wick has been trimmed, ready for when he came back.
          ru: "Фитиль подрезан: он рассчитывал вернуться."
          bg: "Фитилът е подрязан: смятал е да се върне."
      left-boots:
        name: { en: Boots, ru: Сапоги, bg: Ботуши }
        synonyms: [boot, keeper, сапог, смотритель, ботуш, пазач]
        text:
          en: Side by side, and freshly greased. The socks are still in them.
          ru: Стоят рядышком, недавно смазаны. Носки так и остались внутри.
          bg: Един до друг, наскоро намазани. Чорапите още са вътре.
      keepers-desk:
        name: { en: Desk, ru: Стол, bg: Писалище }
        synonyms: [ink, inkwell, чернила, чернильница, мастило, мастилница]
        text:
          en: The inkwell has a spider in it, of long standing.
          ru: В чернильнице живёт паук, и уже давно.
          bg: В мастилницата живее паяк, и то отдавна.
      distant-barges:
        name: { en: Barges, ru: Баржи, bg: Шлепове }
        synonyms: [barge, баржа, шлеп]
        text:
          en: Putting out the lamp did not delay them by a minute. They knew the way.
          ru: Без фонаря они не опоздали ни на минуту. Дорогу они знали.
          bg: Без фенера не закъснели и с минута. Знаели пътя.
    actions:
      - verb: use
        objects: [blank-letter, rain-barrel]
        label: { en: Dip the letter in the barrel, ru: Окунуть письмо в бочку, bg: Топни писмото в кацата }
        say:
          en: You wet one corner. It is now blank and wet.
          ru: Ты мочишь уголок. Теперь он чистый и мокрый.
          bg: Намокряш едното ъгълче. Сега е празно и мокро.
      - verb: use
        objects: [blank-letter, squeezed-lemons]
        label: { en: Rub the letter with lemon, ru: Натереть письмо лимоном, bg: Натрий писмото с лимон }
        say:
          en: It smells of lemon already. Whatever was to be done with those has been done.
          ru: Оно и так пахнет лимоном. Всё, что нужно было сделать лимонами, уже сделано.
          bg: То и без това мирише на лимон. Каквото е трябвало да се прави с тях, е направено.
      - verb: use
        objects: [blank-letter, keepers-brazier]
        label: { en: Warm the letter at the brazier, ru: Погреть письмо над жаровней, bg: Стопли писмото над мангала }
        once: letter-read
        effects: { remove: blank-letter, give: keepers-letter }
        say:
          en: Brown words rise. "Aunt, they do not go to a cemetery. They go up the mountain, to table. And when there is no war, we start one."
          ru: "Проступают бурые слова: «Тётя, их везут не на кладбище. Их везут на гору, к столу. А когда войны нет, мы её устраиваем»."
          bg: "Избиват кафяви думи: „Лельо, не ги карат на гробище. Карат ги в планината, на трапезата. А когато няма война, ние я започваме.“"

  the-moon-wheel:
    name: { en: Moon Wheel, ru: Лунное колесо, bg: Лунното колело }
    region: ember-isles
    look:
      - when: { flag: tide-out }
        text:
          en: The silver moon hangs low on its wheel, and the sea has gone out. Weedy steps lead down to a drowned street. The ferry lies on its side in the mud.
          ru: Серебряная луна на колесе опущена, и море ушло. Скользкие ступени ведут на затонувшую улицу. Паром лежит на боку в иле.
          bg: Сребърната луна е свалена ниско на колелото и морето се е отдръпнало. Обрасли стъпала водят към потънала улица. Салът лежи на една страна в тинята.
      - text:
          en: The witches did not care to wait for tides, so they built a silver moon on a wheel. It is at the top, and the sea is in. A ferry bobs at the quay, above the roofs of a drowned street.
          ru: Ведьмы не любили ждать прилива и построили серебряную луну на колесе. Сейчас она наверху, и вода высока. У причала, над крышами затонувшей улицы, качается паром.
          bg: На вещиците не им се чакало за приливи и си построили сребърна луна на колело. Сега тя е горе и морето е придошло. На кея, над покривите на потънала улица, се полюшва сал.
    exits:
      - port-carmine
      - red-strand
      - cold-lighthouse
      - to: drowned-street
        when: { flag: tide-out }
        refusal:
          en: The street is under three fathoms of water.
          ru: Над улицей три сажени воды.
          bg: Улицата е под три разтега вода.
      - { to: tradesmens-entrance, when: { flag: ferry-launched } }
    scenery:
      moon-wheel:
        name: { en: Wheel, ru: Колесо, bg: Колело }
        text:
          en: One turn lowers the sea, and another brings it back. A notice asks you to think of the fish.
          ru: Один оборот уводит море, другой возвращает. Табличка просит подумать о рыбах.
          bg: Едно завъртане отдръпва морето, второ го връща. Табелка моли да се мисли за рибите.
      black-ferry:
        name: { en: Ferry, ru: Паром, bg: Сал }
        text:
          en: It needs water under it, and its oar. The ferryman took that home with him, to the street below.
          ru: Ему нужны вода под днищем и весло. Весло паромщик унёс домой, на улицу внизу.
          bg: Трябват му вода отдолу и гребло. Греблото салджията си го е отнесъл у дома, на улицата долу.
    details:
      silver-moon:
        name: { en: Silver Moon, ru: Серебряная луна, bg: Сребърна луна }
        synonyms: [witches, ведьмы, вещици]
        text:
          en: The witches left off the spots. The real one has not been seen here since.
          ru: Пятен ведьмы делать не стали. Настоящая с тех пор здесь не показывается.
          bg: Вещиците са я направили без петна. Истинската оттогава не се мярка насам.
      obedient-sea:
        name: { en: Sea, ru: Море, bg: Море }
        synonyms: [tide, tides, water, прилив, вода, приливи]
        text:
          - when: { flag: tide-out }
            text:
              en: It is waiting a mile off, with its back turned.
              ru: Ждёт в миле отсюда, отвернувшись.
              bg: Чака на една миля оттук, обърнало гръб.
          - text:
              en: It laps at the quay, with one eye on the wheel.
              ru: Плещется у причала и косится на колесо.
              bg: Плиска се в кея и поглежда към колелото.
      ferry-quay:
        name: { en: Quay, ru: Причал, bg: Кей }
        synonyms: [steps, weed, ступени, стъпала, кея]
        text:
          en: The steps go down a good deal further than a quay needs. Under the weed, one has a boot scraper.
          ru: Ступени уходят куда глубже, чем нужно причалу. На одной под водорослями — скребок для обуви.
          bg: Стъпалата слизат доста по-надолу, отколкото му трябва на един кей. На едно под водораслите има изтривалка.
      drowned-roofs:
        name: { en: Roofs, ru: Крыши, bg: Покриви }
        synonyms: [roof, крыша, покрив]
        text:
          en: An eel has taken the best chimney.
          ru: Лучшую трубу занял угорь.
          bg: Най-хубавият комин е зает от змиорка.
      harbour-mud:
        name: { en: Mud, ru: Ил, bg: Тиня }
        synonyms: [silt, иле, грязь, кал]
        when: { flag: tide-out }
        text:
          en: Several fish are lying in it, hoping that you read the notice.
          ru: В нём лежат несколько рыб и надеются, что ты читаешь таблички.
          bg: В нея лежат няколко риби и се надяват, че четеш табелки.
    actions:
      - verb: turn
        objects: moon-wheel
        label: { en: Turn the wheel, ru: Повернуть колесо, bg: Завърти колелото }
        when: { flag: tide-out }
        effects: { clear: tide-out }
        say:
          en: The moon climbs, and the sea hurries back as if it had forgotten something.
          ru: Луна ползёт вверх, и море спешит обратно, будто что-то забыло.
          bg: Луната се изкачва и морето се връща забързано, сякаш е забравило нещо.
      - verb: turn
        objects: moon-wheel
        label: { en: Turn the wheel, ru: Повернуть колесо, bg: Завърти колелото }
        effects: { set: tide-out }
        say:
          en: The moon sinks, and the sea leaves with a long sigh.
          ru: Луна опускается, и море уходит с долгим вздохом.
          bg: Луната слиза и морето си тръгва с дълга въздишка.
      - verb: ride
        objects: black-ferry
        label: { en: Take the ferry, ru: Отплыть на пароме, bg: Отплавай със сала }
        when: { has: ferry-oar, not: { flag: tide-out } }
        once: ferry-launched
        effects: { remove: ferry-oar, teleport: tradesmens-entrance }
        say:
          en: You row to the volcano, paying out the ferry's rope behind you. From now on it can be hauled across at any tide.
          ru: Ты гребёшь к вулкану, разматывая за собой паромный канат. Теперь переправиться можно при любой воде.
          bg: Гребеш към вулкана и отпускаш въжето на сала след себе си. Отсега може да се минава при всяка вода.
      - verb: ride
        objects: black-ferry
        label: { en: Take the ferry, ru: Отплыть на пароме, bg: Отплавай със сала }
        when: { flag: tide-out, not: { flag: ferry-launched } }
        say:
          en: You sit in the ferry. The ferry sits in the mud.
          ru: Ты сидишь в пароме. Паром сидит в иле.
          bg: Ти седиш в сала. Салът седи в тинята.
      - verb: ride
        objects: black-ferry
        label: { en: Take the ferry, ru: Отплыть на пароме, bg: Отплавай със сала }
        when: { not: { flag: ferry-launched } }
        say:
          en: With no oar, you drift in a small circle and fetch up at the quay.
          ru: Без весла ты описываешь небольшой круг и тычешься в причал.
          bg: Без гребло описваш малък кръг и се опираш пак в кея.

  drowned-street:
    name: { en: Drowned Street, ru: Затонувшая улица, bg: Потъналата улица }
    region: ember-isles
    look:
      en: This was the quarter that objected. Fish flap on the doorsteps, and someone is singing in an upstairs window. The ferryman's house is at the end.
      ru: В этом квартале жили несогласные. На порогах бьётся рыба, в окне наверху кто-то поёт. Дом паромщика в самом конце.
      bg: Това е бил кварталът на несъгласните. По праговете се мятат риби, а на един горен прозорец някой пее. Къщата на салджията е в дъното.
    monsters: [window-siren]
    exits:
      - the-moon-wheel
      - to: ferrymans-house
        when: { any: [{ quest: the-ferrymans-oar }, { done: the-ferrymans-oar }] }
        refusal:
          en: '"By appointment," says a wet voice behind the door. "Apply to the Dowager."'
          ru: «Только по записи, — булькает голос за дверью. — Обратитесь к Вдовствующей».
          bg: „Само с уговорка“, казва мокър глас зад вратата. „Обърнете се към Вдовицата.“
    items:
      - { item: pearl-divers-ring, on: { en: In a gutter, ru: В водостоке, bg: В един улук } }
    details:
      objecting-quarter:
        name: { en: Quarter, ru: Квартал, bg: Квартал }
        synonyms: [objectors, несогласные, несъгласните]
        text:
          en: A placard still says "We Shall Not Be Moved". They were not.
          ru: "На стене уцелел плакат: «Мы отсюда не уйдём». И не ушли."
          bg: "Още виси плакат: „Няма да мръднем оттук.“ Не са мръднали."
      doorstep-fish:
        name: { en: Fish, ru: Рыба, bg: Риби }
        synonyms: [doorsteps, doorstep, пороги, порог, риба, прагове, праг]
        text:
          en: One to each doorstep, like the milk.
          ru: По одной на порог, как молоко по утрам.
          bg: По една на всеки праг, като млякото сутрин.
      upstairs-sill:
        name: { en: Upstairs, ru: Подоконник, bg: Перваз }
        synonyms: [sill, upstairs window, singing, окно наверху, горен прозорец]
        text:
          en: There is a row of flowerpots on the sill, with gaps in it.
          ru: На нём ряд цветочных горшков. С пропусками.
          bg: На него има редица саксии. С празнини.

  ferrymans-house:
    name: { en: Ferryman's House, ru: Дом паромщика, bg: Къщата на салджията }
    region: ember-isles
    look:
      - when: { killed: drowned-ferryman }
        text:
          en: The ferryman sits in the corner, draining. On the wall he has scratched a stroke for every passenger. It looks a good deal like the miller's tally.
          ru: Паромщик сидит в углу и стекает. На стене он ставил по чёрточке за каждого пассажира. Очень похоже на записи мельника.
          bg: Салджията седи в ъгъла и се отцежда. На стената е драскал по чертичка за всеки пътник. Доста прилича на рабоша на мелничаря.
      - text:
          en: He rowed the dead to the mountain until he learnt why, then came home and let the sea in. He has sworn that nobody will use his oar again.
          ru: Он возил мёртвых к горе, пока не узнал зачем, а потом вернулся домой и впустил море. Он поклялся, что его веслом больше никто грести не будет.
          bg: Карал мъртвите до планината, докато не разбрал защо, после се прибрал и пуснал морето вътре. Заклел се е, че никой повече няма да гребе с греблото му.
    monsters: [drowned-ferryman]
    exits: [drowned-street]
    details:
      passenger-strokes:
        name: { en: Strokes, ru: Чёрточки, bg: Чертички }
        synonyms:
          [stroke, wall, tally, passenger, passengers, чёрточка, стена, записи, пассажиры, чертичка, рабош, пътник]
        when: { killed: drowned-ferryman }
        text:
          en: They are in bundles of five. He has taken care to put one of each people in every bundle.
          ru: Они собраны по пять. Он следил, чтобы в каждой пятёрке было по одному от каждого народа.
          bg: Събрани са по пет. Гледал е във всяка петица да има по един от всеки народ.
      draining-corner:
        name: { en: Corner, ru: Угол, bg: Ъгъл }
        synonyms: [ferryman, паромщик, угла, углу, салджия, ъгъла]
        when: { killed: drowned-ferryman }
        text:
          en: The ferryman is down to about the waistcoat, and looks better for it.
          ru: Паромщик стёк примерно до жилета, и ему это к лицу.
          bg: Салджията се е отцедил някъде до елека и му отива.
      indoor-sea:
        name: { en: Sea, ru: Море, bg: Море }
        synonyms: [water, вода]
        text:
          en: It was let in, and has had the good chair ever since.
          ru: Его впустили, и с тех пор оно занимает лучшее кресло.
          bg: Пуснали го вътре и оттогава заема хубавия стол.
      sworn-oar:
        name: { en: Oar, ru: Весло, bg: Гребло }
        when: { not: { killed: drowned-ferryman } }
        text:
          en: It keeps swinging round towards the mountain. He keeps turning it back.
          ru: Оно всё разворачивается к горе. Он всё поворачивает его обратно.
          bg: Все се извърта към планината. Той все го връща.
      shuttered-mountain:
        name: { en: Mountain, ru: Гора, bg: Планина }
        synonyms: [dead, volcano, мёртвые, вулкан, мъртвите]
        text:
          en: The window on that side is bricked up. The dead never complained, which he found the hardest part.
          ru: Окно с той стороны заложено. Мёртвые ни разу не пожаловались, и это было тяжелее всего.
          bg: Прозорецът откъм нея е зазидан. Мъртвите никога не се оплаквали и това му тежало най-много.

  tradesmens-entrance:
    name: { en: Tradesmen's Entrance, ru: Чёрный ход, bg: Черният вход }
    region: ember-isles
    look:
      en: The barges unload at the foot of the volcano. The dead of five peoples are washed, combed and carried upstairs under silver covers. Here, at least, nobody can tell them apart.
      ru: У подножия вулкана разгружают баржи. Мёртвых всех пяти народов моют, причёсывают и несут наверх под серебряными крышками. Хотя бы здесь их не различить.
      bg: Шлеповете разтоварват в подножието на вулкана. Мъртвите от петте народа биват измити, сресани и отнесени горе под сребърни похлупаци. Поне тук никой не може да ги различи.
    monsters: [masked-footman, food-taster]
    exits:
      - the-moon-wheel
      - to: the-high-table
        when: { killed: masked-footman }
        refusal:
          en: The footman regrets that you are not on the list, nor on the menu.
          ru: Лакей сожалеет, но тебя нет ни в списке, ни в меню.
          bg: Лакеят съжалява, но те няма нито в списъка, нито в менюто.
    items:
      - { item: book-of-etiquette, on: { en: On the sideboard, ru: На буфете, bg: На бюфета } }
    details:
      unloading-barges:
        name: { en: Barges, ru: Баржи, bg: Шлепове }
        synonyms: [barge, баржа, шлеп]
        text:
          en: Their sides are padded with felt, so as not to be heard in town.
          ru: Борта обиты войлоком, чтобы в городе не было слышно.
          bg: Бордовете им са обшити с плъст, за да не се чува в града.
      volcano-foot:
        name: { en: Volcano, ru: Вулкан, bg: Вулкан }
        synonyms: [foot, mountain, подножие, гора, планина]
        text:
          en: Somebody has put a doormat at the bottom of it.
          ru: У подножия кто-то положил коврик для ног.
          bg: В подножието някой е сложил изтривалка.
      combed-dead:
        name: { en: The Dead, ru: Мёртвые, bg: Мъртвите }
        synonyms: [peoples, five peoples, bodies, мертвецы, народы, мъртъвци, народи]
        text:
          en: All have been given the same parting. They look like a family.
          ru: Всех причесали на один пробор. Они похожи на родню.
          bg: Всички са сресани на един и същи път. Приличат на роднини.
      dish-covers:
        name: { en: Covers, ru: Крышки, bg: Похлупаци }
        synonyms:
          [cover, silver covers, sideboard, серебряные крышки, крышка, буфет, сребърни похлупаци, похлупак, бюфет]
        text:
          en: They stand on the sideboard in five sizes. Behind those is a smaller size, which you do not look at for long.
          ru: Стоят на буфете, пяти размеров. За ними есть размер поменьше, и ты отводишь глаза.
          bg: Стоят на бюфета в пет размера. Зад тях има и по-малък, в който не се заглеждаш.

  the-high-table:
    name: { en: The High Table, ru: Высокий стол, bg: Високата трапеза }
    region: ember-isles
    look:
      - when: { killed: the-hostess }
        text:
          en: "The fifth seal has been turned to point at the humans, which closes the circle. Five rings, each moved one notch to spite a neighbour: it was a lock, and that was the combination. A stair goes down."
          ru: "Пятая печать повёрнута к людям, и круг замкнулся. Пять колец, каждое сдвинуто на зубец назло соседу: это был замок, а это — его шифр. Вниз уходит лестница."
          bg: "Петият печат е завъртян към хората и кръгът се затваря. Пет пръстена, всеки преместен с един зъбец напук на съседа: това е било ключалка, а ето го и шифъра. Надолу води стълба."
      - text:
          en: A white cloth is laid round the rim of the crater. The Hostess tips dish after dish through the fifth seal, and for a moment after each the knocking stops.
          ru: По краю кратера постелена белая скатерть. Хозяйка опрокидывает в пятую печать блюдо за блюдом, и после каждого стук ненадолго стихает.
          bg: По ръба на кратера е постлана бяла покривка. Домакинята изсипва блюдо след блюдо през петия печат и след всяко чукането за миг спира.
    monsters: [the-hostess]
    exits:
      - tradesmens-entrance
      - to: the-long-stair
        when: { done: dinner-is-cancelled }
        refusal:
          en: Not yet. The Dowager must hear how dinner ended, and send for the other four peoples.
          ru: Ещё рано. Вдовствующая должна узнать, чем кончился ужин, и послать за остальными четырьмя народами.
          bg: Още не. Вдовицата трябва да научи как е свършила вечерята и да прати за другите четири народа.
    details:
      fifth-seal:
        name: { en: Fifth Seal, ru: Пятая печать, bg: Петият печат }
        synonyms: [seal, печать, печат]
        text:
          - when: { killed: the-hostess }
            text:
              en: Under the gravy, it is the same bronze as the other four.
              ru: Под слоем подливы — та же бронза, что и у остальных четырёх.
              bg: Под соса е същият бронз като на другите четири.
          - text:
              en: It has been fitted with a serving hatch.
              ru: В ней проделано окошко для раздачи.
              bg: Пробили са му прозорче за сервиране.
      white-cloth:
        name: { en: Cloth, ru: Скатерть, bg: Покривка }
        synonyms: [white cloth, tablecloth, crater, rim, dish, dishes, кратер, край, блюдо, блюда, ръб]
        text:
          en: A mile of linen round the crater, and not one chair. The dishes were warmed first.
          ru: Миля полотна вокруг кратера — и ни одного стула. Блюда заранее подогрели.
          bg: Една миля лен около кратера и нито един стол. Блюдата са били затоплени.
      paused-knocking:
        name: { en: Knocking, ru: Стук, bg: Чукане }
        synonyms: [knocks]
        when: { not: { killed: the-hostess } }
        text:
          en: The pauses do not sound like chewing.
          ru: Паузы не похожи на жевание.
          bg: Паузите не звучат като дъвчене.
      five-rings:
        name: { en: Rings, ru: Кольца, bg: Пръстени }
        synonyms:
          [ring, circle, notch, lock, combination, humans, neighbour, кольцо, круг, зубец, замок, шифр, люди, сосед,
           пръстен, кръг, зъбец, ключалка, шифър, хората, съсед]
        when: { killed: the-hostess }
        text:
          en: Whoever made the lock chose the one thing that all five could be relied on to do.
          ru: Создатель замка выбрал единственное, в чём на всех пятерых можно положиться.
          bg: Който е правил ключалката, е избрал единственото, за което може да се разчита и на петимата.
