# yaml-language-server: $schema=../../../world.schema.json
regions:
  drumsteppe:
    name: { en: The Drumsteppe, ru: Барабанная степь, bg: Тъпанската степ }
    colour: "#c8503c"
    boss: khan-ogrul

places:
  wind-gap:
    name: { en: Wind Gap, ru: Ветровые ворота, bg: Ветровитият проход }
    region: drumsteppe
    look:
      en: "The trees stop as if they had been told to. Ahead is grass to the edge of the world, and the ground jumps under it: three knocks from below, then four drumbeats from above."
      ru: "Деревья обрываются, как по команде. Впереди трава до края света, и земля под ней подпрыгивает: три удара снизу, четыре барабанных сверху."
      bg: "Дърветата спират като по заповед. Напред е трева до края на света и земята под нея подскача: три почуквания отдолу, после четири удара на тъпан отгоре."
    monsters: [dust-devil]
    exits: [whisperbough, nine-fires, field-of-last-year]
    details:
      last-trees:
        name: { en: Trees, ru: Деревья, bg: Дървета }
        synonyms: [tree, дерево, дърво]
        text:
          en: The front row has its toes exactly on the line.
          ru: Первый ряд стоит корнями точно по черте.
          bg: Първата редица е с корени точно на чертата.
      grass:
        name: { en: Grass, ru: Трава, bg: Трева }
        synonyms: [edge of the world, steppe, край света, степь, краят на света, степ]
        text:
          en: There is a great deal of it. Further on, the orcs say, there is some more.
          ru: Её очень много. Дальше, говорят орки, есть ещё.
          bg: Много е. По-нататък, казват орките, имало още.
      jumping-ground:
        name: { en: Ground, ru: Земля, bg: Земя }
        synonyms: [knocks, drumbeats, удары, стук, барабан, почуквания, удари, тъпан]
        text:
          en: Centuries of this have shaken every worm to the surface. They are thinking of moving.
          ru: За века такой тряски всех червей вытрясло наверх. Они подумывают о переезде.
          bg: От векове тресене всички червеи са излезли отгоре. Обмислят да се изселят.

  nine-fires:
    name: { en: Nine Fires, ru: Девять Костров, bg: Деветте огъня }
    region: drumsteppe
    town: yes
    look:
      - when: { done: the-last-word }
        text:
          en: The drum has stopped. All over the camp orcs are discovering that they have been shouting, and what their children's names really are.
          ru: Барабан умолк. По всему стану орки выясняют, что всё это время кричали и как на самом деле зовут их детей.
          bg: Тъпанът е спрял. Из целия стан орките откриват, че досега са викали, и как всъщност се казват децата им.
      - text:
          en: Nine clans, nine fires, and nine opinions. The tents are pegged twice over against the shaking. Everybody shouts, with no ill will, over the great drum on the horizon.
          ru: Девять кланов, девять костров, девять мнений. Шатры от тряски прибиты двойными кольями. Все беззлобно орут, перекрикивая большой барабан на горизонте.
          bg: Девет рода, девет огъня и девет мнения. Заради тресенето шатрите са забити с двойни колове. Всички крещят, без лошо чувство, за да надвикат големия тъпан на хоризонта.
    people: [khatun-borte, sutler-gruk]
    exits:
      - wind-gap
      - salt-pan
      - herders-ford
      - field-of-last-year
      - to: toll-stair
        when: { done: the-last-word }
        refusal:
          en: "The outriders turn you back. Nobody goes to the dwarves while the drum still beats: it would look like asking for help."
          ru: "Дозорные заворачивают тебя. Пока бьёт барабан, к гномам никто не поедет: решат, что мы просим помощи."
          bg: "Конниците те връщат. Докато тъпанът бие, никой не ходи при джуджетата: ще изглежда, че молим за помощ."
    details:
      tents:
        name: { en: Tents, ru: Шатры, bg: Шатри }
        synonyms: [tent, pegs, camp, shaking, колья, стан, тряска, колове, тресене]
        text:
          en: Even double-pegged, the camp has travelled a mile since spring. This is what makes them nomads.
          ru: Даже на двойных кольях стан с весны уполз на версту. Потому они и кочевники.
          bg: И с двойни колове станът е изминал цяла миля от пролетта. Затова са номади.
      clans:
        name: { en: Clans, ru: Кланы, bg: Родове }
        synonyms: [orcs, campfires, children, names, орки, костры, дети, имена, род, огньове, деца]
        text:
          - when: { done: the-last-word }
            text:
              en: Nine fires, and round each a family being introduced. Few of the children are called What.
              ru: Девять костров, и у каждого знакомится семья. Оказывается, почти никого из детей не зовут Чего.
              bg: Девет огъня и край всеки се запознава по едно семейство. Оказва се, че почти никое дете не се казва Какво.
          - text:
              en: One fire would do, but then they would have to agree whose.
              ru: Хватило бы и одного костра, но пришлось бы договориться чьего.
              bg: И един огън би стигнал, но ще трябва да се разберат чий.
      far-drum:
        name: { en: Drum, ru: Барабан, bg: Тъпан }
        synonyms: [great drum, horizon, большой барабан, горизонт, големият тъпан, хоризонт]
        text:
          - when: { done: the-last-word }
            text:
              en: It sits on the horizon, saying nothing. For the first time in living memory, milk is not turning into butter.
              ru: Стоит на горизонте и молчит. Впервые на памяти орков молоко не сбивается в масло.
              bg: Стои на хоризонта и мълчи. За пръв път, откакто се помни, млякото не става на масло.
          - text:
              en: You took it for a hill, but hills let you finish a sentence.
              ru: Похож на холм, только холмы дают договорить.
              bg: Прилича на хълм, само че хълмовете те оставят да се доизкажеш.

  salt-pan:
    name: { en: Salt Pan, ru: Солончак, bg: Солницата }
    region: drumsteppe
    look:
      en: "A dead lake, white as a plate. At every drumbeat the loose salt leaps and lands in the same pattern: five rings."
      ru: "Мёртвое озеро, белое, как тарелка. С каждым ударом барабана соль подскакивает и ложится одним и тем же узором: пять колец."
      bg: "Мъртво езеро, бяло като чиния. При всеки удар на тъпана солта подскача и пада в една и съща шарка: пет кръга."
    monsters: [salt-scorpion]
    exits: [nine-fires, vulture-rock]
    items:
      - item: salt-lick
        on: { en: In the crust, ru: В соляной корке, bg: В кората }
        when: { killed: salt-scorpion }
        refusal:
          en: The lump next to it raises a sting.
          ru: Соседний ком поднимает жало.
          bg: Съседната буца вдига жило.
    details:
      dead-lake:
        name: { en: Lake, ru: Озеро, bg: Езеро }
        synonyms: [dead lake, crust, мёртвое озеро, корка, мъртво езеро, кора]
        text:
          en: The fish are still in it, and will keep indefinitely.
          ru: Рыба всё ещё в нём и храниться может вечно.
          bg: Рибата още си е вътре и ще трае вечно.
      salt-rings:
        name: { en: Rings, ru: Кольца, bg: Кръгове }
        synonyms: [five rings, pattern, loose salt, drumbeat, узор, пять колец, удар барабана, шарка, пет кръга, удар на тъпана]
        text:
          en: One inside the next. You scuff them out, and they are redrawn, a little pointedly.
          ru: Одно в другом. Ты стираешь их ногой, и они появляются снова, с некоторым укором.
          bg: Един в друг. Изтриваш ги с крак и те се появяват пак, с лек укор.

  vulture-rock:
    name: { en: Vulture Rock, ru: Скала стервятников, bg: Лешоядовата скала }
    region: drumsteppe
    look:
      en: The orcs leave their dead here for the sky. The sky has been collecting their things in a nest the size of a barn.
      ru: Здесь орки оставляют мёртвых небу. Небо складывает их вещи в гнездо размером с амбар.
      bg: Тук орките оставят мъртвите си на небето. Небето събира вещите им в гнездо колкото плевня.
    monsters: [sky-undertaker]
    exits: [salt-pan, herders-ford]
    scenery:
      great-nest:
        name: { en: Nest, ru: Гнездо, bg: Гнездо }
        synonyms: [things, belongings, вещи]
        text:
          en: Woven from spears and lined with beards. Something with a cover is wedged near the bottom.
          ru: Сплетено из копий и выстлано бородами. У самого дна застряло что-то в переплёте.
          bg: Изплетено от копия и застлано с бради. Близо до дъното е заклещено нещо с корици.
    details:
      laid-out:
        name: { en: Dead, ru: Мёртвые, bg: Мъртви }
        synonyms: [dead orcs, bodies, орки, мертвецы, мъртъвци]
        text:
          en: Laid out facing upwards, with the look of people who have not finished their point.
          ru: Лежат лицом вверх с таким видом, будто ещё не договорили.
          bg: Лежат по гръб с вид на хора, които не са се доизказали.
      open-sky:
        name: { en: Open Sky, ru: Небо, bg: Небе }
        synonyms: [heavens]
        text:
          en: Vast, eternal, and moulting.
          ru: Бескрайнее, вечное и линяет.
          bg: Необятно, вечно и си сменя перата.
    actions:
      - verb: search
        objects: great-nest
        label: { en: Search the nest, ru: Обыскать гнездо, bg: Претърси гнездото }
        when: { killed: sky-undertaker }
        once: nest-searched
        effects: { give: [sky-almanac, vulture-crest] }
        say:
          en: You come up with a helmet and a shaman's almanac. The forecast for his last day says "birds".
          ru: "Ты выуживаешь шлем и шаманский месяцеслов. Прогноз на последний день владельца: «птицы»."
          bg: "Измъкваш шлем и шамански календар. Прогнозата за последния му ден гласи: „птици“."
      - verb: search
        objects: great-nest
        label: { en: Search the nest, ru: Обыскать гнездо, bg: Претърси гнездото }
        when: { not: { killed: sky-undertaker } }
        say:
          en: Its owner lands beside you and starts taking your measurements. Beat it first.
          ru: Рядом садится хозяин и начинает снимать с тебя мерку. Сначала одолей его.
          bg: Стопанинът каца до теб и започва да ти взема мярка. Първо го победи.

  herders-ford:
    name: { en: Herders' Ford, ru: Пастуший брод, bg: Пастирският брод }
    region: drumsteppe
    look:
      - when: { flag: aurochs-moved }
        text:
          en: The aurochs stands on the bank with its eyes shut, licking. The ford is clear.
          ru: Тур стоит на берегу и лижет соль, зажмурившись. Брод свободен.
          bg: Турът стои на брега и ближе със затворени очи. Бродът е свободен.
      - text:
          en: The only ford on the river is full of aurochs. It is one aurochs. It is sacred, it has been there since Tuesday, and it is licking the herder's neck.
          ru: Единственный брод на реке забит турами. Тур один. Он священный, стоит тут со вторника и лижет пастушке шею.
          bg: Единственият брод на реката е пълен с тур. Турът е един. Свещен е, стои там от вторник и ближе врата на пастирката.
    people: [herder-ulla]
    monsters: [laughing-hyena]
    exits:
      - nine-fires
      - vulture-rock
      - to: skull-cairn
        when: { flag: aurochs-moved }
        refusal:
          en: There is no way round the aurochs, and it is death to strike it.
          ru: Тура не обойти, а за удар по нему казнят.
          bg: Турът не може да се заобиколи, а за удар по него се плаща с глава.
    scenery:
      sacred-aurochs:
        name: { en: Sacred Aurochs, ru: Священный тур, bg: Свещеният тур }
        synonyms: [eyes, глаза, очи]
        text:
          en: It ignores the sweetest grass on the steppe, and licks anything that sweats.
          ru: На лучшую траву в степи он не глядит, зато лижет всё, что потеет.
          bg: Не поглежда най-сладката трева в степта, а ближе всичко, което се поти.
    items:
      - item: sweet-hay
        on: { en: On the bank, ru: На берегу, bg: На брега }
        when: { not: { flag: aurochs-moved } }
    details:
      river:
        name: { en: River, ru: Река, bg: Река }
        synonyms: [water, bank, вода, берег, бряг, брега]
        text:
          - when: { flag: aurochs-moved }
            text:
              en: Running again, and embarrassed by the backlog. The bank has sunk a little on one side.
              ru: Снова течёт и разгребает накопившееся. Берег с одной стороны слегка просел.
              bg: Пак тече и наваксва натрупаното. Брегът леко е хлътнал от едната страна.
          - text:
              en: Since Tuesday it has been a lake on one side of the aurochs and a rumour on the other.
              ru: Со вторника по одну сторону тура озеро, а по другую — одни слухи.
              bg: От вторник от едната страна на тура е езеро, а от другата — само слух.
      clean-neck:
        name: { en: Neck, ru: Шея, bg: Врат }
        synonyms: [herder's neck]
        text:
          en: The cleanest on the steppe.
          ru: Самая чистая в степи.
          bg: Най-чистият в степта.
    actions:
      - verb: move
        objects: sacred-aurochs
        label: { en: Push the aurochs, ru: Толкнуть тура, bg: Бутни тура }
        when: { not: { flag: aurochs-moved } }
        say:
          en: You push until you are dripping. The aurochs licks you from chin to crown, with real interest.
          ru: Ты толкаешь, пока не взмокнешь. Тур с живым интересом облизывает тебя от подбородка до макушки.
          bg: Буташ, докато не плувнеш в пот. Турът с жив интерес те облизва от брадичката до темето.
      - verb: offer
        objects: [sweet-hay, sacred-aurochs]
        label: { en: Offer the aurochs hay, ru: Предложить туру сено, bg: Предложи сено на тура }
        when: { not: { flag: aurochs-moved } }
        say:
          en: It breathes on the hay, and licks your palm instead.
          ru: Тур дышит на сено и облизывает твою ладонь.
          bg: Турът подухва сеното и вместо него облизва дланта ти.
      - verb: offer
        objects: [salt-lick, sacred-aurochs]
        label: { en: Offer the aurochs salt, ru: Предложить туру соль, bg: Предложи сол на тура }
        once: aurochs-moved
        effects: { remove: salt-lick }
        say:
          en: You roll the salt up the bank. The aurochs follows it like a pilgrim, and the river drops by a foot.
          ru: Ты катишь соль вверх по берегу. Тур идёт следом, как паломник, и река мелеет на локоть.
          bg: Търкулваш солта по брега. Турът тръгва след нея като поклонник и реката спада с една педя.

  field-of-last-year:
    name: { en: Last Year's Battlefield, ru: Прошлогоднее поле боя, bg: Ланшното бойно поле }
    region: drumsteppe
    look:
      - when: { killed: the-war }
        text:
          en: Somebody has begun to sow barley. The War has been given a job scaring the crows, and will go another round with anyone who asks.
          ru: Кто-то начал сеять ячмень. Войну взяли пугать ворон, но она по-прежнему готова сразиться с любым желающим.
          bg: Някой е започнал да сее ечемик. Войната са я взели да плаши гаргите, но пак е готова да се бие с всеки желаещ.
      - when: { done: five-more-minutes }
        text:
          en: The War sits on the boundary stone, wearing bits of five uniforms. Nobody has come for days. It sees you, and gets up with dreadful hope.
          ru: На межевом камне сидит Война в обносках пяти мундиров. Уже много дней никто не приходил. Завидев тебя, она встаёт с жуткой надеждой.
          bg: На синорния камък седи Войната, облечена в парчета от пет униформи. От дни никой не е идвал. Вижда те и става с ужасна надежда.
      - when: { race: dwarf }
        text:
          en: "Orcs and dwarves fought here over a boundary stone. You feel for your people's dead, as one pats a pocket. They are gone: something has drawn them down and tucked the turf in."
          ru: "Здесь орки и гномы бились за межевой камень. Ты нащупываешь своих мёртвых, как хлопают по карману. Их нет: кто-то утянул их вниз и подоткнул дёрн."
          bg: "Тук орки и джуджета се били за един синорен камък. Опипваш за своите мъртви, както се потупва джоб. Няма ги: нещо ги е изтеглило надолу и е подпъхнало чимовете."
      - text:
          en: Orcs and dwarves fought here over a boundary stone. The armour is still lying about, but the fallen have been drawn down into the earth, and the turf tucked in around them.
          ru: Здесь орки и гномы бились за межевой камень. Доспехи так и валяются, а павших кто-то утянул под землю и подоткнул дёрн.
          bg: Тук орки и джуджета се били за един синорен камък. Броните още се търкалят, но падналите са изтеглени в земята, а чимовете — подпъхнати около тях.
    monsters:
      - empty-armour
      - standard-bearer
      - { id: the-war, when: { done: five-more-minutes } }
    exits: [nine-fires, wind-gap]
    scenery:
      boundary-stone:
        name: { en: Boundary Stone, ru: Межевой камень, bg: Синорен камък }
        text:
          en: Six thousand died to move it eleven paces. The shaking has since walked it back.
          ru: Шесть тысяч погибло, чтобы сдвинуть его на одиннадцать шагов. От тряски он уже вернулся на место.
          bg: Шест хиляди загинали, за да го преместят с единайсет крачки. От тресенето вече се е върнал.
    items:
      - { item: black-kumis, on: { en: In a saddlebag, ru: В седельной сумке, bg: В едни дисаги } }
      - item: ploughshare
        on: { en: Where the War fell, ru: "Там, где пала Война", bg: Където падна Войната }
        when: { killed: the-war }
    details:
      turf:
        name: { en: Turf, ru: Дёрн, bg: Чимове }
        synonyms: [earth, ground, fallen, dead, orcs, dwarves, земля, павшие, мёртвые, орки, гномы, земя, паднали, мъртви, джуджета]
        text:
          en: Orcs and dwarves alike, tucked in with hospital corners.
          ru: И оркам, и гномам подоткнули одинаково, уголок к уголку.
          bg: И орки, и джуджета са завити еднакво, с подпъхнати крайчета.
      scattered-armour:
        name: { en: Scattered Armour, ru: Доспехи, bg: Брони }
        synonyms: [saddlebag, седельная сумка, дисаги]
        text:
          en: Every buckle was undone properly. The boots have been put in pairs.
          ru: Все пряжки аккуратно расстёгнуты. Сапоги расставлены парами.
          bg: Всички катарами са разкопчани прилежно. Ботушите са наредени по чифтове.
      uniforms:
        name: { en: Uniforms, ru: Мундиры, bg: Униформи }
        synonyms: [uniform, bits, обноски, парчета]
        when: { done: five-more-minutes }
        text:
          en: Something from each of the five peoples. Whichever side you are on, part of it agrees with you.
          ru: Понемногу от каждого из пяти народов. Чью сторону ни займи, один рукав за тебя.
          bg: По нещо от всеки от петте народа. На която и страна да си, единият ръкав е с теб.
      barley:
        name: { en: Barley, ru: Ячмень, bg: Ечемик }
        synonyms: [crows, crow, job, вороны, гарги]
        when: { killed: the-war }
        text:
          en: Coming up in ranks. The crows have been sent an ultimatum.
          ru: Всходит шеренгами. Воронам предъявлен ультиматум.
          bg: Никне в редици. На гаргите е връчен ултиматум.

  skull-cairn:
    name: { en: Cairn of the First Khan, ru: Курган Первого хана, bg: Грамадата на Първия хан }
    region: drumsteppe
    look:
      - when: { flag: riddle-answered }
        text:
          en: The fence of spears has lain down. The skull is pretending to be an ordinary skull.
          ru: Частокол из копий полёг. Череп делает вид, что он обыкновенный череп.
          bg: Оградата от копия е полегнала. Черепът се прави на обикновен череп.
      - text:
          en: A skull on a heap of stones guards a fence of spears. Three grave gifts lie before it. "Point to my best friend," it says. "Dead, it speaks. Beaten, it leads. Empty, it is at its best."
          ru: Череп на груде камней стережёт частокол из копий. Перед ним три погребальных дара. «Укажи моего лучшего друга, — говорит он. — Мёртвый — говорит. Битый — ведёт. Пустой — лучше всего».
          bg: Череп върху грамада пази ограда от копия. Пред него лежат три погребални дара. „Посочи най-добрия ми приятел“, казва той. „Мъртъв е, а говори. Бият го, а води. Празен е най-добър.“
    exits:
      - herders-ford
      - to: drummers-ring
        when: { flag: riddle-answered }
        refusal:
          en: The spears lean towards you. "Riddle first," says the skull.
          ru: Копья клонятся к тебе. «Сначала загадка», — говорит череп.
          bg: Копията се накланят към теб. „Първо гатанката“, казва черепът.
    scenery:
      khans-saddle:
        name: { en: Saddle, ru: Седло, bg: Седло }
        text:
          en: Worn through by one backside.
          ru: Протёрто насквозь одним-единственным задом.
          bg: Протрито от един-единствен задник.
      khans-wineskin:
        name: { en: Wineskin, ru: Бурдюк, bg: Мях }
        text:
          en: Goatskin, and sadly flat.
          ru: Козья шкура, печально плоская.
          bg: Козя кожа, тъжно сплескана.
      khans-tabor:
        name: { en: Hand Drum, ru: Бубен, bg: Тъпанче }
        text:
          en: Horsehide over a hollow of birch.
          ru: Конская кожа, натянутая на берёзовую пустоту.
          bg: Конска кожа, опъната над брезова кухина.
    details:
      first-skull:
        name: { en: Skull, ru: Череп, bg: Череп }
        synonyms: [ordinary skull, heap of stones, груда камней, камни, камъни]
        text:
          - when: { flag: riddle-answered }
            text:
              en: It lies very still on its stones. One socket checks whether you have gone.
              ru: Лежит на своих камнях и не шевелится. Одна глазница проверяет, тут ли ты ещё.
              bg: Лежи на камъните си и не помръдва. Едната очна кухина проверява дали още си тук.
          - text:
              en: It has had one riddle and a heap of stones for four centuries, and is still grinning at the riddle.
              ru: Четыре века у него только груда камней и одна загадка, и он до сих пор над ней скалится.
              bg: От четири века има само куп камъни и една гатанка, и още ѝ се хили.
      spears:
        name: { en: Spears, ru: Копья, bg: Копия }
        synonyms: [fence of spears, spear, частокол, ограда]
        text:
          - when: { flag: riddle-answered }
            text:
              en: Flat out, and glad to take the weight off.
              ru: Лежат пластом и рады наконец вытянуться.
              bg: Лежат проснати и се радват да си починат.
          - text:
              en: The points follow you about, like sunflowers with a grievance.
              ru: Острия поворачиваются за тобой, как обиженные подсолнухи.
              bg: Върховете се обръщат след теб като обидени слънчогледи.
      grave-gifts:
        name: { en: Gifts, ru: Дары, bg: Дарове }
        synonyms: [grave gifts, gift, best friend, погребальные дары, дар, лучший друг, погребални дарове, приятел]
        text:
          en: A saddle, a wineskin and a hand drum. He also knew some people.
          ru: Седло, бурдюк и бубен. Знакомые среди живых у него тоже были.
          bg: Седло, мях и тъпанче. Имал е и познати сред живите.
    actions:
      - verb: choose
        objects: khans-saddle
        label: { en: Point to the saddle, ru: Указать на седло, bg: Посочи седлото }
        when: { not: { flag: riddle-answered } }
        say:
          en: '"At its best when empty? You have been talking to my horse."'
          ru: «Лучше всего пустое? Это тебе мой конь сказал».
          bg: „Най-добро, когато е празно? Това ти го е казал конят ми.“
      - verb: choose
        objects: khans-wineskin
        label: { en: Point to the wineskin, ru: Указать на бурдюк, bg: Посочи мяха }
        when: { not: { flag: riddle-answered } }
        say:
          en: '"It has led me, and it has done my talking. But at its best when empty? Go away and think about what you said."'
          ru: «Он меня водил, он за меня и говорил. Но чтобы лучше всего пустой? Иди и подумай над своими словами».
          bg: „Водил ме е, и вместо мен е говорил. Ама най-добър празен? Иди и си помисли какво каза.“
      - verb: choose
        objects: khans-tabor
        label: { en: Point to the drum, ru: Указать на бубен, bg: Посочи тъпанчето }
        once: riddle-answered
        say:
          en: '"The drum. I only meant to answer it once, you know. Then it knocked again." The spears lie down like grass.'
          ru: «Он самый. Я ведь хотел ответить всего разок. А оно возьми и постучи снова». Копья ложатся, как трава.
          bg: „То е. Аз исках да му отвърна само веднъж, да знаеш. А то взе, че почука пак.“ Копията полягат като трева.

  drummers-ring:
    name: { en: Drummers' Ring, ru: Круг барабанщиков, bg: Кръгът на тъпанарите }
    region: drumsteppe
    look:
      en: Here the relief drummers waited their turn, until the last one refused to be relieved. They have been warming up for eleven years.
      ru: Здесь сменные барабанщики ждали своей очереди, пока последний не отказался сменяться. Они разминаются уже одиннадцать лет.
      bg: Тук резервните тъпанари чакали реда си, докато последният не отказал да го сменят. Загряват от единайсет години.
    monsters: [relief-drummer]
    exits:
      - skull-cairn
      - to: the-great-drum
        when: { killed: relief-drummer, any: [{ quest: the-last-word }, { done: the-last-word }] }
        refusal:
          en: '"There is a queue," says the relief drummer. "To jump it, you need the Khatun''s word, and to get past me."'
          ru: «Тут очередь, — говорит сменный барабанщик. — Без очереди — только по слову хатун и только через меня».
          bg: „Има опашка“, казва резервният тъпанар. „Да я прередиш можеш само с думата на хатун и само през мен.“
    items:
      - { item: drummers-primer, on: { en: On a bench, ru: На скамье, bg: На една пейка } }
    details:
      waiting-drummers:
        name: { en: Drummers, ru: Барабанщики, bg: Тъпанари }
        synonyms: [relief drummers, queue, turn, сменные барабанщики, очередь, резервни тъпанари, опашка, ред]
        text:
          en: The warmest wrists in the world. One drummer has a son, who is also in the queue.
          ru: Самые размятые запястья на свете. У одного подрос сын, он тоже в очереди.
          bg: Най-загретите китки на света. Един вече има син, който също е на опашката.
      bench:
        name: { en: Bench, ru: Скамья, bg: Пейка }
        synonyms: [seat, скамейка]
        text:
          en: Drummed on so long that you could read through it.
          ru: По ней столько барабанили, что сквозь неё можно читать.
          bg: Толкова са барабанили по нея, че през нея може да се чете.

  the-great-drum:
    name: { en: The Great Drum, ru: Большой барабан, bg: Големият тъпан }
    region: drumsteppe
    look:
      - when: { killed: khan-ogrul }
        text:
          en: Through the split hide you can see the third seal. It has been levered round with tent poles to point at the mountains. Three knocks come, and for once nobody answers. The fourth sounds surprised.
          ru: Сквозь лопнувшую кожу видна третья печать. Её шестами развернули к горам. Раздаются три удара, и впервые никто не отвечает. Четвёртый звучит удивлённо.
          bg: През спуканата кожа се вижда третият печат. Завъртели са го с колове от шатри към планините. Чуват се три почуквания и за пръв път никой не отвръща. Четвъртото звучи учудено.
      - text:
          en: A thousand hides are stretched over the third seal. In the middle stands Khan Ogrul with a club in each hand. Whatever it knocks, he beats one more. He will have the last word.
          ru: Над третьей печатью натянута тысяча шкур. Посредине стоит хан Огрул с палицей в каждой руке. Сколько бы ни стукнули снизу, он бьёт на раз больше. Последнее слово будет за ним.
          bg: Над третия печат са опънати хиляда кожи. В средата стои хан Огрул с боздуган във всяка ръка. Колкото и да почука онова, той удря веднъж повече. Последната дума ще е негова.
    monsters: [khan-ogrul]
    exits: [drummers-ring]
    details:
      hides:
        name: { en: Hides, ru: Шкуры, bg: Кожи }
        synonyms: [split hide, шкура, кожа]
        text:
          - when: { killed: khan-ogrul }
            text:
              en: A thousand hides, and one split. They look relieved.
              ru: Тысяча шкур и одна прореха. Напряжение наконец спало.
              bg: Хиляда кожи и една цепка. Напрежението най-сетне е спаднало.
          - text:
              en: A thousand cattle, who thought that the worst was over.
              ru: Тысяча быков, которые думали, что худшее позади.
              bg: Хиляда говеда, които са мислели, че най-лошото е минало.
      third-seal:
        name: { en: Seal, ru: Печать, bg: Печат }
        synonyms: [third seal, knocks, fourth knock, третья печать, удары, стук, третият печат, почуквания]
        text:
          - when: { killed: khan-ogrul }
            text:
              en: Somebody has scratched "For the Dwarves" on the rim. The knocks have a puzzled edge.
              ru: "На ободе нацарапано: «Гномам». В ударах слышится недоумение."
              bg: "На ръба е надраскано: „За джуджетата“. В почукванията се долавя недоумение."
          - text:
              en: Somewhere under the hides. It has not got a word in edgeways for four hundred years.
              ru: Где-то под шкурами. Её перебивают уже четыреста лет.
              bg: Някъде под кожите. Прекъсват го от четиристотин години.
      clubs:
        name: { en: Clubs, ru: Палицы, bg: Боздугани }
        synonyms: [club, hands, hand, палица, руки, боздуган, ръце, ръка]
        text:
          en: Two young oaks. After eleven years it is hard to say where the hands leave off.
          ru: Два молодых дуба. За одиннадцать лет уже не разобрать, где кончаются руки.
          bg: Два млади дъба. След единайсет години не личи къде свършват ръцете.
      tent-poles:
        name: { en: Tent Poles, ru: Шесты, bg: Колове }
        synonyms: [poles, mountains, горы, колове от шатри, планини]
        when: { killed: khan-ogrul }
        text:
          en: Nine poles, one from each clan, all straining towards the mountains. So they can agree.
          ru: Девять шестов, по одному от клана, и все налегли в сторону гор. Умеют же договориться.
          bg: Девет кола, по един от род, и всички напъват към планините. Значи можели да се разберат.
