# yaml-language-server: $schema=../../../world.schema.json
regions:
  dawnmarch:
    name: { en: The Dawnmarch, ru: Рассветная марка, bg: Зорна покрайнина }
    colour: "#d9b44a"
    boss: butcher

places:
  hearthford:
    name: { en: Hearthford, ru: Тёплый Брод, bg: Топли брод }
    region: dawnmarch
    town: yes
    look:
      - when: { done: keep-it-down }
        text:
          en: The cartwheel is back on its cart, and the mill has new sails. Children are playing at the five peoples, in whispers, and all of them want to be you.
          ru: Колесо вернулось на телегу, у мельницы новые крылья. Дети шёпотом играют в пять народов, и все хотят быть тобой.
          bg: Колелото пак е на каруцата, а мелницата има нови крила. Децата шепнешком играят на петте народа и всички искат да са ти.
      - when: { done: smoke-over-the-mill }
        text:
          en: The smoke has cleared and the shutters are open again. Somebody has put a cartwheel over the well, and a rock on the cartwheel.
          ru: Дым рассеялся, ставни снова открыты. Кто-то накрыл колодец тележным колесом, а на колесо положил камень.
          bg: Димът се е разнесъл и капаците пак са отворени. Някой е сложил колело от каруца върху кладенеца и камък върху колелото.
      - text:
          en: A dozen thatched roofs huddle round a well. Every shutter is closed, and black smoke leans over the village from the mill.
          ru: Дюжина соломенных крыш жмётся к колодцу. Все ставни закрыты, а с мельницы на деревню клонится чёрный дым.
          bg: Дузина сламени покриви се гушат около кладенец. Всички капаци са затворени, а откъм мелницата над селото се свежда черен дим.
    people: [warden-maren, odo]
    exits: [burnt-mill, kings-road]
    scenery:
      village-well:
        name: { en: Well, ru: Колодец, bg: Кладенец }
        text:
          - when: { done: keep-it-down }
            text:
              en: You lean over and listen. Far down, something is breathing, slowly and evenly. You lower the bucket by hand.
              ru: Ты наклоняешься и слушаешь. Глубоко внизу кто-то дышит, медленно и ровно. Ведро ты опускаешь на руках.
              bg: Навеждаш се и се заслушваш. Дълбоко долу някой диша, бавно и равно. Спускаш кофата на ръка.
          - text:
              en: You lean over and listen. Far down, something knocks three times, waits politely, and knocks again.
              ru: Ты наклоняешься и слушаешь. Глубоко внизу что-то стучит три раза, вежливо ждёт и стучит снова.
              bg: Навеждаш се и се заслушваш. Дълбоко долу нещо чука три пъти, изчаква учтиво и чука пак.

  burnt-mill:
    name: { en: Burnt Mill, ru: Сгоревшая мельница, bg: Изгорялата мелница }
    region: dawnmarch
    look:
      - when: { flag: mill-trapdoor }
        text:
          en: Charred sails creak overhead. Where the sacks stood, a trapdoor lies open on a flight of floury steps.
          ru: Над головой скрипят обугленные крылья. Там, где стояли мешки, открыт люк, и вниз ведут ступени, белые от муки.
          bg: Отгоре скърцат овъглени крила. Където бяха чувалите, зее капак над набрашнени стъпала.
      - when: { killed: fallen-shaman }
        text:
          en: Charred sails creak overhead. The fire spared one corner, where the flour sacks are stacked far too neatly.
          ru: Над головой скрипят обугленные крылья. Огонь пощадил один угол, где слишком уж аккуратно сложены мешки с мукой.
          bg: Отгоре скърцат овъглени крила. Огънят е пощадил един ъгъл, където чувалите с брашно са наредени прекалено грижливо.
      - text:
          en: The sails are still burning as they turn. On the millstone a small red figure shakes a staff of knuckle bones at the floor, as if calling to someone under it.
          ru: Крылья вертятся и всё ещё горят. На жёрнове мелкая красная фигурка трясёт посохом из костяшек над полом, будто зовёт кого-то снизу.
          bg: Крилата се въртят и още горят. Върху воденичния камък дребна червена фигура размахва тояга от кокалчета към пода, сякаш вика някого отдолу.
    monsters: [fallen-shaman]
    exits:
      - hearthford
      - { to: mill-cellar, when: { flag: mill-trapdoor } }
    scenery:
      flour-sacks:
        name: { en: Flour Sacks, ru: Мешки с мукой, bg: Чували с брашно }
        when: { killed: fallen-shaman }
        text:
          - when: { flag: mill-trapdoor }
            text:
              en: Sand, every one of them. No wonder the bread was bad.
              ru: Песок, все до единого. То-то хлеб был скверный.
              bg: Пясък, до един. Нищо чудно, че хлябът беше лош.
          - text:
              en: A draught stirs the flour at their foot, and the boards beside them are scraped in a wide arc.
              ru: Сквозняк шевелит муку у их подножия, а доски рядом процарапаны широкой дугой.
              bg: Течение раздвижва брашното под тях, а дъските отстрани са издраскани в широка дъга.
      millstone:
        name: { en: Millstone, ru: Жёрнов, bg: Воденичен камък }
        when: { killed: fallen-shaman }
        text:
          en: The shaman chalked it with five rings, one inside the next. The outermost has been rubbed through.
          ru: Шаман начертил на нём мелом пять колец, одно в другом. Внешнее протёрто насквозь.
          bg: Шаманът е начертал с тебешир пет кръга, един в друг. Най-външният е протрит.
    actions:
      - verb: search
        objects: millstone
        label: { en: Search under the millstone, ru: Пошарить под жёрновом, bg: Потърси под воденичния камък }
        once: millstone-searched
        effects: { give: healing-potion }
        say:
          en: Behind the stone the miller kept a bottle for emergencies. This counts.
          ru: За камнем мельник держал бутылку на крайний случай. Случай как раз такой.
          bg: Зад камъка мелничарят е пазил шише за черни дни. Днешният се брои.
      - verb: move
        objects: flour-sacks
        label: { en: Move the flour sacks, ru: Сдвинуть мешки, bg: Премести чувалите }
        once: mill-trapdoor
        say:
          en: You drag the sacks aside. Under them is a trapdoor, bolted from above with three bolts.
          ru: Ты оттаскиваешь мешки. Под ними люк, запертый сверху на три засова.
          bg: Издърпваш чувалите. Под тях има капак, залостен отгоре с три резета.

  mill-cellar:
    name: { en: Mill Cellar, ru: Погреб мельницы, bg: Избата на мелницата }
    region: dawnmarch
    look:
      en: The floor has split from wall to wall, and warm air breathes out of the crack. The miller sat here night after night with a candle, counting the knocks.
      ru: Пол треснул от стены до стены, и из щели веет теплом. Мельник сидел здесь со свечой ночь за ночью и считал удары.
      bg: Подът е разцепен от стена до стена и от пукнатината лъха топло. Мелничарят е седял тук със свещ нощ след нощ и е броил почукванията.
    monsters: [cellar-rat]
    exits: [burnt-mill]
    items:
      - item: millers-tally
        on: { en: On the stool, ru: На табурете, bg: На столчето }
        when: { killed: cellar-rat }
        refusal:
          en: A rat the size of a calf is asleep with its chin on it. Deal with the rat first.
          ru: На них положила морду спящая крыса размером с телёнка. Сначала разберись с ней.
          bg: Плъх колкото теле спи с муцуна върху него. Първо се оправи с плъха.
      - { item: leather-cap, on: { en: On a nail, ru: На гвозде, bg: На един пирон } }

  kings-road:
    name: { en: King's Road, ru: Королевский тракт, bg: Кралският път }
    region: dawnmarch
    look:
      en: The old paving runs east between overgrown hedges. A chapel tower shows to the north. The wolves have left the woods, and seem less hungry than frightened.
      ru: Старая мостовая уходит на восток меж заросших изгородей. На севере видна колокольня. Волки вышли из леса и, похоже, не столько голодны, сколько напуганы.
      bg: Старият калдъръм върви на изток между обрасли плетове. На север се вижда камбанария. Вълците са напуснали гората и изглеждат не толкова гладни, колкото уплашени.
    monsters: [grey-wolf, hedge-robber]
    exits:
      - hearthford
      - dawn-chapel
      - to: bridgewatch
        when: { done: the-king-under-the-hill }
        refusal:
          en: The toll gate is barred. "Nobody crosses while the dead are walking," shouts the guard. "Take it up with the chapel."
          ru: Застава на запоре. «Пока мертвецы ходят, никто не пройдёт! — кричит стражник. — Все вопросы к часовне».
          bg: Портата е залостена. „Докато мъртвите ходят, никой не минава!“, вика стражът. „Оплаквай се в параклиса.“
    scenery:
      milestone:
        name: { en: Milestone, ru: Верстовой камень, bg: Крайпътен камък }
        text:
          en: It gives the distance to five capitals. Under them, in fresher cuts, is an arrow that points straight down, and a number that has been crossed out and lowered twice.
          ru: На нём расстояния до пяти столиц. Ниже, посвежее, высечена стрелка прямо вниз и число, которое дважды зачёркивали и уменьшали.
          bg: Показва разстоянието до пет столици. Под тях, по-прясно издялани, има стрелка право надолу и число, два пъти задрасквано и намалявано.

  dawn-chapel:
    name: { en: Chapel of the Dawn, ru: Часовня Рассвета, bg: Параклисът на зората }
    region: dawnmarch
    look:
      - when: { flag: barrow-open }
        text:
          en: The three bells still hum. The altar has slid aside, and cold stairs lead down into the hill.
          ru: Три колокола ещё гудят. Алтарь отъехал в сторону, и холодные ступени ведут в глубь холма.
          bg: Трите камбани още бучат. Олтарът се е отместил и студени стъпала водят навътре в хълма.
      - text:
          en: "Three bell ropes hang beside a stone altar, each with a carved handle: a lark, an owl and a sun. Something is scratching patiently at the altar from below."
          ru: "У каменного алтаря свисают три верёвки с резными рукоятями: жаворонок, сова и солнце. Снизу в алтарь кто-то терпеливо скребётся."
          bg: "До каменен олтар висят три въжета с резбовани дръжки: чучулига, сова и слънце. Нещо търпеливо драска по олтара отдолу."
    people: [brother-anselm]
    exits:
      - kings-road
      - old-graveyard
      - { to: barrow-stair, when: { flag: barrow-open } }
    scenery:
      lark-bell:
        name: { en: Lark Bell, ru: Колокол жаворонка, bg: Камбана на чучулигата }
        text:
          en: The smallest, for waking the village.
          ru: Самый маленький, чтобы будить деревню.
          bg: Най-малката, за да буди селото.
      owl-bell:
        name: { en: Owl Bell, ru: Колокол совы, bg: Камбана на совата }
        text:
          en: Cracked and hoarse, for the watches of the night.
          ru: Треснувший и сиплый, для ночных страж.
          bg: Пукната и дрезгава, за нощните стражи.
      sun-bell:
        name: { en: Sun Bell, ru: Колокол солнца, bg: Камбана на слънцето }
        text:
          en: The great bell, rung when the day is full.
          ru: Большой колокол; в него звонят, когда день в разгаре.
          bg: Голямата камбана, която бие, когато денят е в силата си.
    actions:
      - verb: ring
        objects: owl-bell
        label: { en: Ring the owl bell, ru: Позвонить в колокол совы, bg: Удари камбаната на совата }
        when: { not: { flag: barrow-open } }
        effects: { set: owl-rung, clear: lark-rung }
        say:
          en: The owl bell croaks. Deep in the wall, a weight drops one notch.
          ru: Колокол совы хрипло ухает. Глубоко в стене гиря опускается на один зубец.
          bg: Камбаната на совата изграчва. Дълбоко в стената една тежест пада с един зъбец.
      - verb: ring
        objects: lark-bell
        label: { en: Ring the lark bell, ru: Позвонить в колокол жаворонка, bg: Удари камбаната на чучулигата }
        when: { flag: owl-rung }
        effects: { set: lark-rung, clear: owl-rung }
        say:
          en: The lark bell answers the owl. The weight drops a second notch.
          ru: Жаворонок отвечает сове. Гиря опускается на второй зубец.
          bg: Чучулигата отговаря на совата. Тежестта пада с втори зъбец.
      - verb: ring
        objects: lark-bell
        label: { en: Ring the lark bell, ru: Позвонить в колокол жаворонка, bg: Удари камбаната на чучулигата }
        when: { not: { flag: barrow-open } }
        effects: { clear: lark-rung }
        say:
          en: The lark sings out of turn, and a chain rattles back to where it began.
          ru: Жаворонок поёт не в свой черёд, и цепь с лязгом возвращается к началу.
          bg: Чучулигата запява, без да ѝ е ред, и една верига с дрънчене се връща в началото.
      - verb: ring
        objects: sun-bell
        label: { en: Ring the sun bell, ru: Позвонить в колокол солнца, bg: Удари камбаната на слънцето }
        when: { flag: lark-rung }
        effects: { set: barrow-open, clear: lark-rung }
        say:
          en: The sun bell shakes dust from the rafters. With a long groan the altar slides aside.
          ru: Колокол солнца стряхивает пыль со стропил. С долгим стоном алтарь отъезжает в сторону.
          bg: Камбаната на слънцето изтръсква праха от гредите. С дълъг стон олтарът се отмества.
      - verb: ring
        objects: sun-bell
        label: { en: Ring the sun bell, ru: Позвонить в колокол солнца, bg: Удари камбаната на слънцето }
        when: { not: { flag: barrow-open } }
        effects: { clear: owl-rung }
        say:
          en: The sun booms too early, and a chain rattles back to where it began.
          ru: Солнце гудит слишком рано, и цепь с лязгом возвращается к началу.
          bg: Слънцето прогърмява твърде рано и една верига с дрънчене се връща в началото.

  old-graveyard:
    name: { en: Old Graveyard, ru: Старое кладбище, bg: Старото гробище }
    region: dawnmarch
    look:
      en: Half the graves have been opened from inside. Only the bell-ringer's is undisturbed, under a stone with a verse on it.
      ru: Половина могил вскрыта изнутри. Не тронута только могила звонаря под камнем со стихами.
      bg: Половината гробове са отворени отвътре. Непокътнат е само този на клисаря, под камък със стих.
    monsters: [grave-ghoul]
    exits: [dawn-chapel]
    scenery:
      ringers-stone:
        name: { en: Bell-ringer's Stone, ru: Надгробие звонаря, bg: Камъкът на клисаря }
        text:
          en: '"I rang for the one who hunts by night, and then for the one who sings for light, and last for the light itself. Do likewise, and mind the stairs."'
          ru: "«Звонил я той, что ночью бьёт, потом тому, кто свет зовёт, а напоследок — свету. Звони как я. Да не споткнись: перил у лестниц нету»."
          bg: „Бих първо за ловеца в мрака, после за певеца, що зората чака, накрая — за самата светлина. Стори така. И пази се по стъпалата.“
      open-grave:
        name: { en: Open Grave, ru: Открытая могила, bg: Отворен гроб }
        text:
          en: Whoever lay here left in a hurry, and not everything went with them.
          ru: Тот, кто здесь лежал, уходил в спешке и забрал не всё.
          bg: Който е лежал тук, е тръгнал набързо и не е взел всичко.
    actions:
      - verb: search
        objects: open-grave
        label: { en: Search the open grave, ru: Обыскать могилу, bg: Претърси отворения гроб }
        once: grave-searched
        effects: { give: mourning-ring }
        say:
          en: A ring lies in the clay. Its owner's finger has gone on without it.
          ru: В глине лежит кольцо. Палец ушёл без него.
          bg: В глината лежи пръстен. Пръстът е продължил без него.

  barrow-stair:
    name: { en: Barrow Stair, ru: Курганная лестница, bg: Стълбата в могилата }
    region: dawnmarch
    look:
      en: Dead soldiers line the stair with their shields raised. Every one of them faces down, not up. They were never set here to keep the living out.
      ru: Вдоль лестницы стоят мёртвые солдаты с поднятыми щитами. Все они смотрят вниз, а не вверх. Их поставили здесь вовсе не от живых.
      bg: По стълбата са строени мъртви войници с вдигнати щитове. Всички гледат надолу, не нагоре. Не са ги поставили тук заради живите.
    monsters: [barrow-sentry]
    exits:
      - dawn-chapel
      - to: barrow-throne
        when: { killed: barrow-sentry }
        refusal:
          en: The last sentry turns round, a joint at a time, and bars the way.
          ru: Последний часовой оборачивается, сустав за суставом, и заступает дорогу.
          bg: Последният страж се обръща, става по става, и препречва пътя.
    items:
      - { item: holy-water, on: { en: In a niche, ru: В нише, bg: В една ниша } }

  barrow-throne:
    name: { en: Barrow Throne, ru: Курганный трон, bg: Тронът в могилата }
    region: dawnmarch
    look:
      - when: { killed: skeleton-king }
        text:
          en: Behind the throne is a bronze seal as wide as a threshing floor. It is dented from beneath. The king's bones are already creeping back to their post.
          ru: За троном — бронзовая печать шириной с гумно. Она выгнута ударами снизу. Кости короля уже ползут обратно на пост.
          bg: Зад трона има бронзов печат, широк колкото харман. Огънат е отдолу. Костите на краля вече пълзят обратно към поста си.
      - text:
          en: King Aldric swore to sit on the first seal until the end of the world. After four centuries of knocking he can no longer tell which side the enemy is on.
          ru: Король Альдрик поклялся сидеть на первой печати до конца света. После четырёх веков стука он уже не разбирает, с какой стороны враг.
          bg: Крал Алдрик се заклел да седи върху първия печат до края на света. След четири века чукане вече не различава от коя страна е врагът.
    monsters: [skeleton-king]
    exits: [barrow-stair]

  bridgewatch:
    name: { en: Bridgewatch, ru: Примостье, bg: Мостовище }
    region: dawnmarch
    town: yes
    look:
      - when: { done: fresh-meat }
        text:
          en: Carts are rolling over the great bridge again, towards the green wall of the elven forest. Nobody in town has ordered a pie since.
          ru: По большому мосту снова катят телеги к зелёной стене эльфийского леса. Пирогов в городе с тех пор никто не заказывал.
          bg: По големия мост пак трополят каруци към зелената стена на елфическата гора. Оттогава никой в града не е поръчвал кюфтета.
      - text:
          en: A market town on a great stone bridge, and the last human roof before the forest. The stalls are full, the street is empty, and the board of missing persons has run out of room.
          ru: Торговый город на большом каменном мосту, последняя людская крыша перед лесом. Прилавки полны, улица пуста, а на доске с пропавшими кончилось место.
          bg: Пазарен град върху голям каменен мост, последният човешки покрив преди гората. Сергиите са пълни, улицата е празна, а на дъската за изчезнали вече няма място.
    people: [captain-roswitha, hilda-the-smith]
    exits:
      - kings-road
      - the-shambles
      - to: forest-eaves
        when: { done: fresh-meat }
        refusal:
          en: A chain hangs across the bridge. By the captain's order, nobody leaves town until the missing are found.
          ru: Поперёк моста висит цепь. По приказу капитана никто не покинет город, пока не найдут пропавших.
          bg: През моста е опъната верига. По заповед на капитана никой не напуска града, докато не се намерят изчезналите.

  the-shambles:
    name: { en: The Shambles, ru: Мясной ряд, bg: Касапската улица }
    region: dawnmarch
    look:
      - when: { flag: larder-open }
        text:
          en: The iron door stands open, with the key in the lock. The apprentice still loiters beside it, having learnt no other trade.
          ru: "Железная дверь открыта, ключ торчит в замке. Подмастерье всё слоняется рядом: другому ремеслу он не обучен."
          bg: Желязната врата е отворена, ключът стърчи в ключалката. Чиракът още се навърта наоколо, защото друг занаят не знае.
      - text:
          en: The butchers' lane has only one shop left in business. Its iron door has no handle, only a keyhole, and an apprentice lounges beside it swinging something on a chain.
          ru: В мясном ряду торгует одна-единственная лавка. У её железной двери нет ручки, только скважина, а рядом слоняется подмастерье и крутит что-то на цепи.
          bg: На касапската улица работи само един дюкян. Желязната му врата няма дръжка, само ключалка, а до нея се подпира чирак и върти нещо на верига.
    monsters: [hook-boy]
    exits:
      - bridgewatch
      - to: the-larder
        when: { flag: larder-open }
        refusal:
          en: The iron door is locked. Win the key from the apprentice, then use it.
          ru: Железная дверь заперта. Отбери ключ у подмастерья и используй его.
          bg: Желязната врата е заключена. Вземи ключа от чирака и го използвай.
    scenery:
      iron-door:
        name: { en: Iron Door, ru: Железная дверь, bg: Желязна врата }
        text:
          - when: { flag: larder-open }
            text:
              en: Open. The inside is covered in scratches.
              ru: Открыта. Изнутри она вся в царапинах.
              bg: Отворена е. Отвътре цялата е в драскотини.
          - text:
              en: Cold air pours from under it. The keyhole is shaped like a cleaver.
              ru: Из-под неё тянет холодом. Скважина в форме тесака.
              bg: Изпод нея лъха студ. Ключалката е с форма на сатър.
    actions:
      - verb: open
        objects: iron-door
        label: { en: Try the door, ru: Толкнуть дверь, bg: Опитай вратата }
        when: { not: { flag: larder-open } }
        say:
          en: Locked. You will have to use its key.
          ru: Заперто. Придётся использовать ключ.
          bg: Заключено е. Ще трябва да използваш ключа.
      - verb: use
        objects: [larder-key, iron-door]
        label: { en: Unlock the iron door, ru: Отпереть железную дверь, bg: Отключи желязната врата }
        once: larder-open
        effects: { remove: larder-key }
        say:
          en: The key turns greasily and stays in the lock. Inside, somebody stops chopping.
          ru: Ключ жирно проворачивается и застревает в замке. Внутри кто-то перестаёт рубить.
          bg: Ключът се завърта мазно и остава в ключалката. Вътре някой спира да кълца.

  the-larder:
    name: { en: The Larder, ru: Кладовая, bg: Килерът }
    region: dawnmarch
    look:
      - when: { killed: butcher }
        text:
          en: The hooks hang empty and the cages stand open. The chute in the floor goes down further than a dropped coin can tell you. He was not eating them. He was making deliveries.
          ru: Крюки пусты, клетки открыты. Жёлоб в полу уходит глубже, чем может рассказать брошенная монета. Он их не ел. Он их поставлял.
          bg: Куките висят празни, клетките зеят. Улеят в пода стига по-дълбоко, отколкото може да ти каже пусната монета. Той не ги е ял. Правел е доставки.
      - text:
          en: Hooks, cages, and a chute in the floor worn smooth with use. What you took for a side of beef turns round and smiles.
          ru: Крюки, клетки и жёлоб в полу, отполированный от работы. То, что казалось говяжьей тушей, оборачивается и улыбается.
          bg: Куки, клетки и улей в пода, излъскан от употреба. Онова, което ти се стори говежди бут, се обръща и се усмихва.
    monsters: [butcher]
    exits: [the-shambles]
