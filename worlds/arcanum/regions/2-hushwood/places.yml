# yaml-language-server: $schema=../../../world.schema.json
regions:
  hushwood:
    name: { en: The Hushwood, ru: Тихолесье, bg: Тихолес }
    colour: "#4caf6d"
    boss: hoarse-singer

places:
  forest-eaves:
    name: { en: Forest Eaves, ru: Опушка, bg: Краят на гората }
    region: hushwood
    look:
      - when: { race: elf }
        text:
          en: Home. The trees are hung with messengers' hats, and you recognise your sister's arrows. The birds still wear their little felt muzzles.
          ru: Дом. На деревьях висят шляпы гонцов, и ты узнаёшь стрелы сестры. Птицы по-прежнему в войлочных намордничках.
          bg: У дома. По дърветата висят шапки на пратеници и познаваш стрелите на сестра си. Птиците още са с плъстените си намордничета.
      - text:
          en: Eleven hats are pinned to the first oak, each by one arrow. Beyond it the path is laid with felt, and somebody has muzzled the birds.
          ru: К первому дубу приколоты одиннадцать шляп, каждая одной стрелой. Дальше тропа выстлана войлоком, а птицам кто-то надел намордники.
          bg: На първия дъб са заковани единайсет шапки, всяка с по една стрела. Нататък пътеката е застлана с плъст, а някой е сложил намордници на птиците.
    monsters: [bristleback]
    exits: [bridgewatch, whisperbough, poachers-hide]
    items:
      - { item: messengers-hat, on: { en: On the oak, ru: На дубе, bg: На дъба } }
    details:
      first-oak:
        name: { en: Oak, ru: Дуб, bg: Дъб }
        synonyms: [first oak, trees, tree, hats, arrows, sister's arrows, стрелы сестры, стрелите на сестра ти, деревья, шляпы, гонцы, стрелы, дървета, шапки, пратеници, стрели]
        text:
          en: Every arrow went through the hat just above the hair. By elven standards it is a warm reply.
          ru: Каждая стрела прошла сквозь шляпу чуть выше макушки. По эльфийским меркам ответ сердечный.
          bg: Всяка стрела е минала през шапката точно над косата. По елфически това е сърдечен отговор.
      felt-path:
        name: { en: Path, ru: Тропа, bg: Пътека }
        synonyms: [felt, войлок, плъст]
        text:
          en: Three layers of felt. Twigs are removed each morning, before anyone can tread on them.
          ru: Войлок в три слоя. Сучки убирают каждое утро, пока никто не наступил.
          bg: Плъст на три ката. Съчките се събират всяка сутрин, преди някой да ги настъпи.
      birds:
        name: { en: Birds, ru: Птицы, bg: Птици }
        synonyms: [bird, muzzles, намордники, намордничек, наморднички, намордничета, намордници]
        text:
          en: Each muzzle is made to measure. The dawn chorus is performed in mime.
          ru: Каждый намордник сшит по мерке. Утренний хор исполняется пантомимой.
          bg: Всеки намордник е шит по мярка. Утринният хор се изпълнява като пантомима.

  whisperbough:
    name: { en: Whisperbough, ru: Шёпотные Ветви, bg: Шепотни клони }
    region: hushwood
    town: yes
    look:
      - when: { done: the-last-verse }
        text:
          en: Somebody has dropped a pan, on purpose, and a queue has formed to have a go. A rope bridge has been let down towards the steppe.
          ru: Кто-то нарочно уронил сковороду, и уже выстроилась очередь желающих. В сторону степи спустили верёвочный мост.
          bg: Някой нарочно е изпуснал тиган и вече има опашка от желаещи. Към степта е спуснат въжен мост.
      - text:
          en: A town in the branches, where the doors are padded and quarrels are conducted in writing. For four centuries a lullaby has drifted here from the heart of the wood. Lately it has been out of tune.
          ru: Город в ветвях, где двери обиты ватой, а ссорятся письменно. Четыре века сюда доносится колыбельная из сердца леса. С недавних пор она фальшивит.
          bg: Град в клоните, където вратите са тапицирани, а кавгите се водят писмено. От четири века насам от сърцето на гората се носи приспивна песен. Напоследък е фалшива.
    people: [speaker-ilwen, fletcher-tamsin]
    exits:
      - forest-eaves
      - sleepers-orchard
      - silk-hollow
      - to: wind-gap
        when: { done: the-last-verse }
        refusal:
          en: The rope bridge to the steppe is rolled up. While the song is sick, nobody leaves.
          ru: Верёвочный мост в степь свёрнут. Пока песня больна, никто не уйдёт.
          bg: Въженият мост към степта е навит. Докато песента е болна, никой не излиза.
    details:
      padded-doors:
        name: { en: Doors, ru: Двери, bg: Врати }
        synonyms: [padded doors, door, town, branches, quarrels, город, ветви, вата, ссоры, град, клони, кавги]
        text:
          en: The doors cannot be slammed. A note on one of them says "Slam".
          ru: "Хлопнуть такой дверью нельзя. На одной висит записка: «Хлоп»."
          bg: "Тези врати не могат да се затръшнат. На една виси бележка: „Тряс“."
      distant-song:
        name: { en: Lullaby, ru: Колыбельная, bg: Приспивна песен }
        synonyms: [song, tune, heart of the wood, песня, сердце леса, сърцето на гората]
        text:
          - when: { done: the-last-verse }
            text:
              en: Only a hum now, from deep in the wood. People keep stopping to wonder what is missing.
              ru: Теперь из сердца леса доносится лишь мурлыканье. Прохожие замирают и гадают, чего не хватает.
              bg: Сега от сърцето на гората иде само тананикане. Минувачите спират и се чудят какво липсва.
          - text:
              en: At the same note every time, the whole town winces, tactfully.
              ru: На одной и той же ноте весь город тактично морщится.
              bg: На един и същи тон целият град тактично се мръщи.
      rope-bridge:
        name: { en: Rope Bridge, ru: Верёвочный мост, bg: Въжен мост }
        synonyms: [steppe, степь, степ]
        text:
          - when: { done: the-last-verse }
            text:
              en: It sags away towards the steppe. For the first time it is allowed to creak.
              ru: Провисает в сторону степи. Ему впервые разрешили скрипеть.
              bg: Провисва към степта. За пръв път му е позволено да скърца.
          - text:
              en: Rolled up and put away. The steppe has not yet noticed.
              ru: Свёрнут и убран. Степь пока не заметила.
              bg: Навит и прибран. Степта още не е забелязала.
      dropped-pan:
        name: { en: Pan, ru: Сковорода, bg: Тиган }
        synonyms: [queue, очередь, желающие, опашка, желаещи]
        when: { done: the-last-verse }
        text:
          en: One go each. An elder at the front of the queue has been planning his since childhood.
          ru: По одному разу на каждого. Старейшина во главе очереди готовился с детства.
          bg: По едно изпускане на елф. Старейшината начело на опашката се готви от дете.

  sleepers-orchard:
    name: { en: Sleepers' Orchard, ru: Сад спящих, bg: Градината на спящите }
    region: hushwood
    look:
      en: Those who listened too long lie under the apple trees, dusted weekly by their families. Moths drink at their eyelids. One sleeper is up and about, with her sword.
      ru: Под яблонями лежат те, кто заслушался; родня раз в неделю стирает с них пыль. Мотыльки пьют у них с век. Одна из спящих бродит по саду с мечом.
      bg: Под ябълките лежат онези, които са слушали твърде дълго; роднините ги бършат от прах всяка седмица. Пеперуди пият от клепачите им. Една от спящите се разхожда с меча си.
    monsters: [dream-moth, sleepwalker]
    exits: [whisperbough, turning-glade]
    scenery:
      sleeping-scout:
        name: { en: Sleeping Scout, ru: Спящий разведчик, bg: Спящ съгледвач }
        text:
          en: He talks in his sleep. "Not the lights, they lie. Not the water, it goes round. Go with the ones who carry her crumbs."
          ru: "Он говорит во сне: «Не за огнями, они врут. Не за водой, она кружит. Иди за теми, кто носит ей крошки»."
          bg: "Говори насън: „Не след светлините, те лъжат. Не след водата, тя обикаля. Върви с онези, които ѝ носят трохи.“"
    items:
      - { item: dozing-apple, on: { en: In the grass, ru: В траве, bg: В тревата } }
    details:
      apple-trees:
        name: { en: Trees, ru: Яблони, bg: Ябълки }
        synonyms: [apple trees, tree, grass, деревья, трава, дървета, трева]
        text:
          en: The apples are lowered to the grass on threads, so as not to thud.
          ru: Яблоки спускают в траву на ниточках, чтобы не стукнули.
          bg: Плодовете се спускат в тревата на конци, за да не тупнат.
      dusted-sleepers:
        name: { en: Sleepers, ru: Спящие, bg: Спящи }
        synonyms: [families, eyelids, dust, родня, веки, пыль, роднини, клепачи, прах]
        text:
          en: "Each has a label: name, family, and which way up. Their eyelids are spotless."
          ru: "На каждом бирка: имя, родня и где верх. На веках ни пылинки."
          bg: "Всеки има етикет: име, роднини и къде е горе. По клепачите няма и прашинка."
      moths:
        name: { en: Moths, ru: Мотыльки, bg: Пеперуди }
        text:
          en: They sip a dream, consider it, and move on to someone with a past.
          ru: Пригубят сон, подумают и летят к кому-нибудь с прошлым.
          bg: Отпиват от съня, замислят се и отлитат при някой с минало.
      her-sword:
        name: { en: Her Sword, ru: Её меч, bg: Мечът ѝ }
        synonyms: [sword, sleeper, меч, спящая, спяща]
        text:
          en: Her family have tried swapping it for a feather duster. She won that too.
          ru: Родня пыталась подменить его метёлкой для пыли. Тот бой она тоже выиграла.
          bg: Роднините опитали да го сменят с бърсалка за прах. Тя спечелила и този двубой.

  silk-hollow:
    name: { en: Silk Hollow, ru: Шёлковая лощина, bg: Копринената падина }
    region: hushwood
    look:
      en: Webs roof the hollow from side to side, and hum when the wind crosses them. Each thread holds a true note. So do some of the bundles.
      ru: Паутина кроет лощину от края до края и гудит на ветру. Каждая нить держит чистую ноту. Некоторые коконы тоже.
      bg: Паяжини покриват падината от край до край и звънтят на вятъра. Всяка нишка държи чист тон. Някои от пашкулите също.
    monsters: [loom-spider]
    exits: [whisperbough, turning-glade, poachers-hide]
    items:
      - item: moon-silk
        on: { en: In the web, ru: В паутине, bg: В паяжината }
        when: { killed: loom-spider }
        refusal:
          en: You touch the thread, and eight eyes look up from their work.
          ru: Ты трогаешь нить, и восемь глаз отрываются от работы.
          bg: Докосваш нишката и осем очи вдигат поглед от работата си.
    details:
      webs:
        name: { en: Webs, ru: Паутина, bg: Паяжини }
        synonyms: [web, threads, thread, wind, true note, нить, нити, ветер, нота, паяжина, нишка, вятър, тон]
        text:
          en: The wind is only a beginner, but on threads like these it hardly shows.
          ru: Ветер только учится играть, но на таких нитях это почти незаметно.
          bg: Вятърът е начинаещ, но на такива нишки почти не му личи.
      bundles:
        name: { en: Bundles, ru: Коконы, bg: Пашкули }
        synonyms: [bundle, cocoons, кокон, пашкул]
        text:
          en: Hung in order of pitch. She is still short of a tenor.
          ru: Развешаны по высоте голоса. Тенора пока не хватает.
          bg: Окачени са по височина на гласа. Още липсва тенор.

  poachers-hide:
    name: { en: Poacher's Hide, ru: Засидка браконьера, bg: Бракониерското чакало }
    region: hushwood
    look:
      en: A hut of branches, full of small cages. In a forest where everything is asleep, a man from Bridgewatch has been gathering game like mushrooms.
      ru: Шалаш, набитый клетками. В лесу, где всё спит, один человек из Примостья собирает дичь, как грибы.
      bg: Колиба от клони, пълна с кафези. В гора, където всичко спи, един човек от Мостовище бере дивеч като гъби.
    monsters: [poacher]
    exits: [silk-hollow, forest-eaves]
    scenery:
      small-cages:
        name: { en: Cages, ru: Клетки, bg: Кафези }
        text:
          - when: { flag: cages-opened }
            text:
              en: Empty, but for one dormouse that would not be hurried.
              ru: Пусты, если не считать сони, которая не любит спешки.
              bg: Празни са, ако не броим един сънливец, който не обича да го припират.
          - text:
              en: Nightingales, forty to the crate. The latches are simple, but their owner is watching.
              ru: Соловьи, по сорок на ящик. Задвижки простые, но хозяин начеку.
              bg: Славеи, по четирийсет в щайга. Резетата са прости, но стопанинът им е нащрек.
    details:
      hut:
        name: { en: Hut, ru: Шалаш, bg: Колиба }
        synonyms: [branches, forest, ветки, лес, клони, гора]
        text:
          en: Cunningly disguised as part of the forest, for the benefit of animals that have their eyes shut.
          ru: Хитро замаскирован под лес — от зверей, у которых закрыты глаза.
          bg: Хитро е замаскирана като гора — заради животни, които са със затворени очи.
      bridgewatch-man:
        name: { en: Man, ru: Человек, bg: Човек }
        synonyms: [man from Bridgewatch, game, дичь, дивеч]
        text:
          en: At home he tells them that the game put up a terrible fight.
          ru: Дома он рассказывает, что дичь отчаянно сопротивлялась.
          bg: У дома разправя, че дивечът се е борил отчаяно.
    actions:
      - verb: open
        objects: small-cages
        label: { en: Open the cages, ru: Открыть клетки, bg: Отвори кафезите }
        when: { killed: poacher }
        once: cages-opened
        effects: { give: nightingale-feather }
        say:
          en: The nightingales file out on foot, so as not to make a noise. The last one leaves you a feather.
          ru: Соловьи выходят пешком, чтобы не шуметь. Последний оставляет тебе перо.
          bg: Славеите излизат пеша, за да не вдигат шум. Последният ти оставя перо.

  turning-glade:
    name: { en: Turning Glade, ru: Кружная поляна, bg: Въртящата се поляна }
    region: hushwood
    look:
      - when: { flag: ant-path-found }
        text:
          en: The trees still change places behind your back, but you know where the ants go now, and they have stopped putting their hearts into it.
          ru: Деревья всё ещё меняются местами у тебя за спиной, но муравьиную тропу ты уже знаешь, и делают они это без души.
          bg: Дърветата още си сменят местата зад гърба ти, но вече знаеш пътя на мравките и го правят без желание.
      - text:
          en: "The trees change places whenever you blink. Three things leave the glade as if they knew the way: a string of pale lights, a brook and a column of ants."
          ru: "Стоит моргнуть — и деревья меняются местами. Уверенно покидают поляну только трое: вереница бледных огней, ручей и колонна муравьёв."
          bg: "Мигнеш ли, дърветата си сменят местата. Три неща напускат поляната, сякаш знаят пътя: низ бледи светлини, поточе и колона мравки."
    monsters: [false-lantern]
    exits:
      - sleepers-orchard
      - silk-hollow
      - { to: singers-cottage, when: { flag: ant-path-found } }
    scenery:
      pale-lights:
        name: { en: Pale Lights, ru: Бледные огни, bg: Бледи светлини }
        synonyms: [string of lights, вереница огней, низ светлини]
        text:
          en: They bob along most helpfully.
          ru: Покачиваются на редкость услужливо.
          bg: Поклащат се извънредно услужливо.
      glade-brook:
        name: { en: Brook, ru: Ручей, bg: Поточе }
        text:
          en: The same leaf has just floated past for the third time.
          ru: Один и тот же лист проплывает уже в третий раз.
          bg: Едно и също листо минава вече за трети път.
      ant-column:
        name: { en: Ants, ru: Муравьи, bg: Мравки }
        synonyms: [column of ants, колонна муравьёв, муравьиная тропа, колона мравки, пътят на мравките]
        text:
          en: Each carries a crumb of seed cake.
          ru: Каждый несёт крошку пирога с тмином.
          bg: Всяка носи трошичка от сусамена питка.
    details:
      restless-trees:
        name: { en: Trees, ru: Деревья, bg: Дървета }
        synonyms: [tree, дерево, дърво]
        text:
          en: Perfectly still. One birch is slightly out of breath.
          ru: Стоят как вкопанные. Одна берёза слегка запыхалась.
          bg: Стоят съвсем неподвижно. Една бреза е леко задъхана.
    actions:
      - verb: follow
        objects: pale-lights
        label: { en: Follow the lights, ru: Пойти за огнями, bg: Последвай светлините }
        when: { not: { flag: ant-path-found } }
        effects: { teleport: silk-hollow }
        say:
          en: The lights lead you kindly and directly into a web. They are on commission.
          ru: Огни любезно и кратчайшим путём заводят тебя в паутину. Они в доле.
          bg: Светлините любезно и по най-прекия път те отвеждат в паяжина. На процент са.
      - verb: follow
        objects: glade-brook
        label: { en: Follow the brook, ru: Пойти вдоль ручья, bg: Последвай поточето }
        when: { not: { flag: ant-path-found } }
        say:
          en: You walk downstream for an hour and come upon your own footprints, looking tired.
          ru: Ты час идёшь по течению и натыкаешься на собственные следы. Вид у них усталый.
          bg: Вървиш час по течението и попадаш на собствените си стъпки. Изглеждат уморени.
      - verb: follow
        objects: ant-column
        label: { en: Follow the ants, ru: Пойти за муравьями, bg: Последвай мравките }
        once: ant-path-found
        effects: { teleport: singers-cottage }
        say:
          en: Ants do not blink, so the trees cannot fool them. You go on hands and knees until your head meets a door.
          ru: Муравьи не моргают, и деревьям их не провести. Ты ползёшь на четвереньках, пока не упираешься головой в дверь.
          bg: Мравките не мигат и дърветата не могат да ги измамят. Лазиш след тях, докато не опреш глава във врата.

  singers-cottage:
    name: { en: Singer's Cottage, ru: Домик Певицы, bg: Къщичката на Певицата }
    region: hushwood
    look:
      en: One bed, never slept in. The Singer's understudy sits on the step, where he has been ready to go on for three hundred years.
      ru: "Одна кровать, на которой ни разу не спали. На крыльце сидит дублёр Певицы: он уже триста лет готов к выходу."
      bg: Едно легло, в което никой не е спал. На прага седи дубльорът на Певицата, готов да излезе на сцената от триста години.
    people: [understudy-fael]
    exits: [turning-glade, thorn-curtain]
    items:
      - { item: book-of-rounds, on: { en: On the pillow, ru: На подушке, bg: На възглавницата } }
    details:
      bed:
        name: { en: Bed, ru: Кровать, bg: Легло }
        synonyms: [pillow, подушка, възглавница]
        text:
          en: Turned down four hundred years ago, for when she has a moment.
          ru: "Расстелена четыреста лет назад: вдруг выдастся минутка."
          bg: Оправено е преди четиристотин години, за когато ѝ остане минутка.
      doorstep:
        name: { en: Step, ru: Крыльцо, bg: Праг }
        synonyms: [doorstep, ступенька, стъпало]
        text:
          en: Worn to the exact shape of an understudy.
          ru: Вытерто точно по форме дублёра.
          bg: Изтъркан е точно по формата на дубльор.

  thorn-curtain:
    name: { en: Thorn Curtain, ru: Терновый занавес, bg: Трънената завеса }
    region: hushwood
    look:
      - when: { flag: thorns-asleep }
        text:
          en: The thorns lie in heaps, snoring faintly. The song pours through the gap.
          ru: Тернии лежат грудами и тихонько похрапывают. В пролом льётся песня.
          bg: Тръните лежат на купища и тихо похъркват. През пролуката се лее песента.
      - text:
          en: A hedge as high as a tower, and the only thing in the wood that is wide awake. It twitches at every sound, like an overtired child.
          ru: Изгородь высотой с башню — единственное в лесу, что не спит. Она вздрагивает от каждого звука, как перегулявший ребёнок.
          bg: Плет, висок колкото кула — единственото будно нещо в гората. Трепва при всеки звук като преуморено дете.
    monsters: [briar-usher]
    exits:
      - singers-cottage
      - to: cradle-root
        when: { flag: thorns-asleep }
        refusal:
          en: The thorns knit together in front of you. They need putting to sleep.
          ru: Тернии сплетаются перед тобой. Их надо убаюкать.
          bg: Тръните се сплитат пред теб. Трябва да ги приспиш.
    scenery:
      waking-thorns:
        name: { en: Thorns, ru: Тернии, bg: Тръни }
        synonyms: [hedge, изгородь, плет]
        text:
          en: Axe marks, burn marks, and an axe. Nobody seems to have tried music.
          ru: Следы топора, следы огня и сам топор. Музыку, похоже, никто не пробовал.
          bg: Следи от брадва, следи от огън и самата брадва. Музика май никой не е опитвал.
    details:
      thorn-heaps:
        name: { en: Heaps, ru: Груды, bg: Купища }
        synonyms: [heap, gap, пролом, пролука]
        when: { flag: thorns-asleep }
        text:
          en: The gap is just wide enough. A corner of the harp sticks out of one heap, firmly cuddled.
          ru: "Пролом как раз по тебе. Из одной груды торчит краешек арфы: её крепко обнимают."
          bg: Пролуката ти е точно по мярка. От един куп стърчи крайче от арфата, здраво гушната.
      near-song:
        name: { en: Song, ru: Песня, bg: Песен }
        synonyms: [sound, lullaby, звук, колыбельная]
        text:
          - when: { killed: hoarse-singer }
            text:
              en: Just humming now. It is much improved by having no words.
              ru: Теперь это просто мурлыканье. Без слов стало гораздо лучше.
              bg: Вече е само тананикане. Без думи е много по-добре.
          - text:
              en: From this close you can hear that she has needed a sip of water for a century.
              ru: Вблизи слышно, что ей уже лет сто нужен глоток воды.
              bg: Отблизо се чува, че от стотина години ѝ трябва глътка вода.
      drowsy-wood:
        name: { en: Wood, ru: Лес, bg: Гора }
        synonyms: [forest, trees, деревья, дървета]
        text:
          en: Asleep, at a safe distance. It has been kicked in the night before.
          ru: Спит на безопасном расстоянии. Его уже пинали по ночам.
          bg: Спи на безопасно разстояние. И друг път са я ритали нощем.
    actions:
      - verb: play
        objects: cradle-harp
        label: { en: Play the harp to the thorns, ru: Сыграть терниям на арфе, bg: Посвири на тръните с арфата }
        once: thorns-asleep
        effects: { remove: [cradle-harp, spare-bowstring] }
        say:
          en: By the third bar the hedge is nodding. It slides to the ground, taking the harp to bed with it.
          ru: К третьему такту изгородь клюёт носом. Она оседает на землю и забирает арфу с собой в постель.
          bg: На третия такт плетът вече клюма. Свлича се на земята и взема арфата със себе си в леглото.

  cradle-root:
    name: { en: Cradle Root, ru: Колыбельный корень, bg: Коренът люлка }
    region: hushwood
    look:
      - when: { killed: hoarse-singer }
        text:
          en: The second seal lies bare among the roots. It is a ring, and bright scratches show that it has been turned, so that its notch points at the steppe. The Singer hums on, from habit.
          ru: "Среди корней открылась вторая печать. Это кольцо, и по свежим царапинам видно: его повернули так, чтобы зарубка смотрела на степь. Певица напевает дальше, по привычке."
          bg: Вторият печат лежи оголен сред корените. Той е пръстен и по лъскавите драскотини личи, че е завъртян с резката към степта. Певицата продължава да си тананика, по навик.
      - text:
          en: The Singer has stood here so long that the tree has grown through her. She sings down into the ground. In the pauses, something below corrects the words.
          ru: Певица стоит здесь так давно, что дерево проросло сквозь неё. Она поёт в землю. В паузах кто-то снизу поправляет слова.
          bg: Певицата стои тук толкова отдавна, че дървото е прорасло през нея. Пее надолу към земята. В паузите нещо отдолу ѝ поправя думите.
    monsters: [hoarse-singer]
    exits: [thorn-curtain]
    details:
      great-tree:
        name: { en: Tree, ru: Дерево, bg: Дърво }
        synonyms: [roots, корни, корени]
        text:
          en: It asked her to move when it was a sapling, but did not like to interrupt twice.
          ru: Ещё саженцем оно попросило её подвинуться, а перебивать второй раз постеснялось.
          bg: Като фиданка я помолило да се отмести, но се посвенило да я прекъсне втори път.
      listening-ground:
        name: { en: Ground, ru: Земля, bg: Земя }
        synonyms: [pauses, words, паузы, слова, паузи, думи]
        text:
          - when: { killed: hoarse-singer }
            text:
              en: Warm, and quiet, like somebody who has made their point.
              ru: Тёплая и молчит, как тот, кто уже всё сказал.
              bg: Топла е и мълчи като някой, който си е казал думата.
          - text:
              en: The corrections come up through your boots. Annoyingly, they scan better.
              ru: Поправки отдаются в подошвах. Что обидно, с ними складнее.
              bg: Поправките се усещат през подметките. Обидното е, че така е по-гладко.
      second-seal:
        name: { en: Seal, ru: Печать, bg: Печат }
        synonyms: [second seal, ring, notch, scratches, steppe, вторая печать, кольцо, зарубка, царапины, степь, вторият печат, пръстен, резка, драскотини, степ]
        when: { killed: hoarse-singer }
        text:
          en: Whoever turned it towards the steppe wrapped the crowbar in felt. A scrap is caught in the notch.
          ru: Те, кто повернул её к степи, обмотали лом войлоком. Клочок застрял в зарубке.
          bg: Който го е завъртял към степта, е увил лоста в плъст. Едно парченце е останало в резката.
