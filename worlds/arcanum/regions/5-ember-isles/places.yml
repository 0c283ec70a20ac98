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

  glass-garden:
    name: { en: Glass Garden, ru: Стеклянный сад, bg: Стъклената градина }
    region: ember-isles
    look:
      en: The witches keep retired elementals here, among trees blown from volcanic glass. A salamander has the fountain. Your reflection has wandered off among the trunks.
      ru: Здесь, среди деревьев из вулканического стекла, ведьмы держат элементалей на покое. Фонтан заняла саламандра. Твоё отражение убрело куда-то меж стволов.
      bg: Тук, сред дървета от вулканично стъкло, вещиците държат пенсионираните елементали. Фонтанът е зает от саламандър. Отражението ти се е запиляло между стволовете.
    monsters: [old-salamander, stray-reflection]
    exits: [port-carmine, cold-lighthouse]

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
        text: { en: "Cold, and full to the brim.", ru: Холодная и полная до краёв., bg: Студена и пълна до ръба. }
      squeezed-lemons:
        name: { en: Lemons, ru: Лимоны, bg: Лимони }
        text: { en: A pen is standing in the juice., ru: В соке стоит перо., bg: В сока е топнато перо. }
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
