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
    details:
      shutters:
        name: { en: Shutters, ru: Ставни, bg: Капаци }
        synonyms: [shutter, thatched roofs, roof, thatch, village, houses, соломенные крыши, крыша, деревня, дома, сламени покриви, покрив, село, къщи]
        text:
          - when: { done: smoke-over-the-mill }
            text:
              en: The village has combed its thatch and oiled its shutters. Nobody wants to be the one who creaks.
              ru: Деревня причесала крыши и смазала ставни. Никто не хочет скрипнуть первым.
              bg: Селото е сресало покривите и е смазало капаците. Никой не иска да скръцне пръв.
          - text:
              en: Under every roof is a shutter, in every shutter a knothole, and at every knothole an eye.
              ru: Под каждой крышей ставень, в каждом ставне дырочка, в каждой дырочке глаз.
              bg: Под всеки покрив има капак, на всеки капак — дупчица, а на всяка дупчица — око.
      smoke:
        name: { en: Smoke, ru: Дым, bg: Дим }
        synonyms: [black smoke, чёрный дым, черен дим, пушек]
        text:
          - when: { done: smoke-over-the-mill }
            text:
              en: Gone, except from the washing.
              ru: Остался только в белье.
              bg: Останал е само в прането.
          - text:
              en: It smells of a whole year's toast.
              ru: Пахнет годовым запасом гренок.
              bg: Мирише на препечени филийки за цяла година.
      cartwheel:
        name: { en: Cartwheel, ru: Тележное колесо, bg: Колело }
        synonyms: [wheel, cart, rock, колесо, телега, камень, каруца, камък]
        when: { done: smoke-over-the-mill }
        text:
          - when: { done: keep-it-down }
            text:
              en: The wheel squeaked, and has been spoken to. The rock has retired.
              ru: Колесо скрипнуло, и с ним провели беседу. Камень вышел на покой.
              bg: Колелото скръцна и му направиха забележка. Камъкът се пенсионира.
          - text:
              en: The village's entire defences. Somewhere a cart is doing its best on three.
              ru: Вся оборона деревни. Где-то телега старается на трёх.
              bg: Цялата отбрана на селото. Някъде една каруца се справя на три.
      new-sails:
        name: { en: New Sails, ru: Новые крылья, bg: Нови крила }
        synonyms: [sails, крылья, крила]
        when: { done: keep-it-down }
        text:
          en: Very white. The charred ones have been left up as well, for visitors.
          ru: Белоснежные. Обугленные тоже оставили, для приезжих.
          bg: Снежнобели. Оставили са и овъглените, за гостите.
      children:
        name: { en: Children, ru: Дети, bg: Деца }
        synonyms: [child, five peoples, ребёнок, пять народов, дете, петте народа]
        when: { done: keep-it-down }
        text:
          en: The smallest has to be Mother, and keeps sending the other peoples to bed.
          ru: Младшей досталось быть Матерью, и она то и дело отправляет народы спать.
          bg: На най-малката се е паднало да е Майката и все праща народите да си лягат.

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
    details:
      sails:
        name: { en: Sails, ru: Крылья, bg: Крила }
        synonyms: [charred sails, fire, flames, обугленные крылья, огонь, овъглени крила, огън]
        text:
          - when: { killed: fallen-shaman }
            text:
              en: The fire has left them mostly gaps. The wind calls anyway, out of loyalty.
              ru: Огонь оставил от них в основном просветы. Ветер всё равно заходит, по старой дружбе.
              bg: Огънят е оставил от тях предимно дупки. Вятърът пак наминава, от вярност.
          - text:
              en: Each turn fans the flames. It is the hardest that the mill has worked in years.
              ru: Каждый оборот раздувает огонь. Так усердно мельница не работала много лет.
              bg: Всяко завъртане раздухва огъня. Мелницата не е работила така усърдно от години.
      red-figure:
        name: { en: Red Figure, ru: Красная фигурка, bg: Червена фигура }
        synonyms: [small red figure, staff, knuckle bones, посох, костяшки, тояга, кокалчета]
        when: { not: { killed: fallen-shaman } }
        text:
          en: The staff is taller than he is. It took a great many knuckles, and none was volunteered.
          ru: Посох выше хозяина. Костяшек ушло немало, и добровольцев не было.
          bg: Тоягата е по-висока от него. Отишли са много кокалчета, и нито едно доброволно.
      occupied-millstone:
        name: { en: Millstone, ru: Жёрнов, bg: Воденичен камък }
        synonyms: [stone, камень]
        when: { not: { killed: fallen-shaman } }
        text:
          en: There is chalk on it, and a shaman on the chalk.
          ru: На нём мел, а на мелу шаман.
          bg: Върху него има тебешир, а върху тебешира — шаман.
      floorboards:
        name: { en: Floor, ru: Пол, bg: Под }
        synonyms: [boards, corner, доски, угол, дъски, ъгъл]
        text:
          - when: { killed: fallen-shaman }
            text:
              en: Soot everywhere but in one corner. The fire evidently knew when it was not wanted.
              ru: Сажа повсюду, кроме одного угла. Огонь явно понял, что там ему не рады.
              bg: Сажди навсякъде освен в един ъгъл. Огънят явно е разбрал, че там не го искат.
          - text:
              en: It is being shouted at, and taking it well.
              ru: На него орут, а он держится достойно.
              bg: Крещят му, а той го понася с достойнство.
      trapdoor:
        name: { en: Trapdoor, ru: Люк, bg: Капак }
        synonyms: [flight of steps, floury steps, stairs, bolts, ступени, засовы, стъпала, резета]
        when: { flag: mill-trapdoor }
        text:
          en: Three bolts, each newer and larger than the last. The footprints on the steps go down on tiptoe.
          ru: Три засова, каждый новее и больше прежнего. Следы на ступенях спускаются на цыпочках.
          bg: Три резета, всяко по-ново и по-голямо от предишното. Следите по стъпалата слизат на пръсти.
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
    details:
      crack:
        name: { en: Crack, ru: Щель, bg: Пукнатина }
        synonyms: [floor, walls, warm air, knocks, пол, стены, трещина, тепло, удары, под, стени, топло, почуквания]
        text:
          en: The miller tried filling it with putty. The putty was handed back.
          ru: Мельник пробовал её замазать. Замазку вернули.
          bg: Мелничарят е опитал да я запуши с маджун. Върнали са му маджуна.
      candle:
        name: { en: Candle, ru: Свеча, bg: Свещ }
        synonyms: [wax, воск, огарок, восък]
        text:
          en: Burnt at both ends, and then, by the look of it, in the middle.
          ru: Её жгли с обоих концов, а потом, похоже, и с середины.
          bg: Горена е от двата края, а после май и от средата.
      stool:
        name: { en: Stool, ru: Табурет, bg: Столче }
        synonyms: [miller, nail, мельник, гвоздь, мелничар, пирон]
        text:
          en: All that is left of the miller is a stool and a nail. Only the edge of the stool is worn.
          ru: От мельника остались табурет и гвоздь. Табурет вытерт только с самого краешка.
          bg: От мелничаря са останали столче и пирон. Столчето е изтъркано само по ръба.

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
    details:
      paving:
        name: { en: Paving, ru: Мостовая, bg: Калдъръм }
        synonyms: [old paving, hedges, изгороди, плетове, плет]
        text:
          en: The king laid the paving and the farmers laid the hedges. The hedges are winning.
          ru: Мостовую клал король, изгороди сажали крестьяне. Изгороди побеждают.
          bg: Калдъръмът е от краля, плетовете — от селяните. Плетовете печелят.
      tower:
        name: { en: Tower, ru: Колокольня, bg: Камбанария }
        synonyms: [chapel tower, belfry, башня, кула]
        text:
          en: It leans a little, like someone trying to keep their feet off the floor.
          ru: Слегка кренится, будто хочет поджать ноги.
          bg: Леко е наклонена, сякаш иска да си вдигне краката от пода.
      wolves:
        name: { en: Wolves, ru: Волки, bg: Вълци }
        synonyms: [woods, лес, гора]
        text:
          en: They keep glancing back at the woods, and do not like to sit on the ground.
          ru: Они всё оглядываются на лес и стараются не садиться на землю.
          bg: Все се озъртат към гората и избягват да сядат на земята.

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
        synonyms: [lark rope, lark handle, жаворонок, чучулига]
        text:
          en: The smallest, for waking the village.
          ru: Самый маленький, чтобы будить деревню.
          bg: Най-малката, за да буди селото.
      owl-bell:
        name: { en: Owl Bell, ru: Колокол совы, bg: Камбана на совата }
        synonyms: [owl rope, owl handle, сова]
        text:
          en: Cracked and hoarse, for the watches of the night.
          ru: Треснувший и сиплый, для ночных страж.
          bg: Пукната и дрезгава, за нощните стражи.
      sun-bell:
        name: { en: Sun Bell, ru: Колокол солнца, bg: Камбана на слънцето }
        synonyms: [sun rope, sun handle, солнце, слънце]
        text:
          en: The great bell, rung when the day is full.
          ru: Большой колокол; в него звонят, когда день в разгаре.
          bg: Голямата камбана, която бие, когато денят е в силата си.
    details:
      altar:
        name: { en: Altar, ru: Алтарь, bg: Олтар }
        synonyms: [stone altar, каменный алтарь, каменен олтар]
        text:
          - when: { flag: barrow-open }
            text:
              en: It ran on rollers all along. The underside has been scratched to a fine polish.
              ru: Он, оказывается, на катках. Низ зацарапан до блеска.
              bg: Оказва се, че е на ролки. Отдолу е издраскан до блясък.
          - text:
              en: Four tons of granite. Brother Anselm has put a hymn book on top, to be safe.
              ru: Четыре тонны гранита. Брат Ансельм для верности положил сверху молитвенник.
              bg: Четири тона гранит. Брат Анселм е сложил отгоре и молитвеник, за всеки случай.
      bell-ropes:
        name: { en: Ropes, ru: Верёвки, bg: Въжета }
        synonyms: [bell ropes, bells, carved handles, рукояти, дръжки, камбани]
        text:
          en: One rope to each bell. The carver had seen the sun, but only heard about birds.
          ru: По верёвке на колокол. Солнце резчик видел, а о птицах только слышал.
          bg: По едно въже на камбана. Резбарят е виждал слънцето, но за птици само е чувал.
      cold-stairs:
        name: { en: Cold Stairs, ru: Ступени, bg: Стъпала }
        synonyms: [steps, hill, холм, хълм]
        when: { flag: barrow-open }
        text:
          en: "They go a long way into the hill. The ringer was right: mind them."
          ru: "Уходят глубоко в холм. Звонарь не соврал: перил нет."
          bg: "Слизат дълбоко в хълма. Клисарят е бил прав: пази се."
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
        synonyms: [verse, gravestone, headstone, камень, стихи, стих, надпис]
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
    details:
      graves:
        name: { en: Graves, ru: Могилы, bg: Гробове }
        synonyms: [ringer's grave, могила звонаря, гробът на клисаря]
        text:
          en: The empty ones have been left unmade. The bell-ringer, after a lifetime of early starts, is having a lie-in.
          ru: Пустые брошены незастеленными. Звонарь всю жизнь вставал раньше всех и теперь отсыпается.
          bg: Празните са оставени неоправени. Клисарят цял живот е ставал пръв и сега си отспива.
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
    details:
      soldiers:
        name: { en: Soldiers, ru: Солдаты, bg: Войници }
        synonyms: [dead soldiers, soldier, мёртвые солдаты, мъртви войници, войник]
        text:
          en: Four centuries without relief. One has written something about the sergeant on the wall.
          ru: Четыре века без смены. Один нацарапал на стене кое-что о сержанте.
          bg: Четири века без смяна. Един е надраскал на стената нещо за сержанта.
      shields:
        name: { en: Shields, ru: Щиты, bg: Щитове }
        synonyms: [raised shields]
        text:
          en: Each bears the royal arms and, under them, the words "Not Today".
          ru: "На каждом королевский герб и девиз: «Не сегодня»."
          bg: "На всеки има кралски герб и девиз: „Не днес“."
      niche:
        name: { en: Niche, ru: Ниша, bg: Ниша }
        synonyms: [alcove]
        text:
          en: Cut for a saint, who declined the posting.
          ru: Вырублена для святого, но тот отказался от назначения.
          bg: Издълбана е за светец, който отказал назначението.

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
    details:
      first-seal:
        name: { en: Seal, ru: Печать, bg: Печат }
        synonyms: [bronze seal, first seal, dents, бронзовая печать, первая печать, бронзов печат, първият печат]
        text:
          en: The dents come in threes, at about the spacing of knuckles. Very large knuckles.
          ru: Вмятины идут по три, как от костяшек. Очень больших костяшек.
          bg: Вдлъбнатините са по три, като от кокалчета. Много големи кокалчета.
      royal-seat:
        name: { en: Throne, ru: Трон, bg: Трон }
        synonyms: [seat, post, пост]
        text:
          en: Solid stone. When he swore to sit until the end of the world, nobody thought to mention a cushion.
          ru: Цельный камень. Когда он клялся сидеть до конца света, о подушке никто не вспомнил.
          bg: Цял камък. Когато се клел да седи до края на света, никой не се сетил за възглавничка.
      royal-bones:
        name: { en: Bones, ru: Кости, bg: Кости }
        synonyms: [Aldric, King Aldric, king's bones, Альдрик, король Альдрик, Алдрик, крал Алдрик]
        text:
          - when: { killed: skeleton-king }
            text:
              en: They know the way by now. A kneecap waits for a rib to go first.
              ru: Дорогу они уже знают. Коленная чашечка пропускает ребро вперёд.
              bg: Вече знаят пътя. Едно коленно капаче прави път на едно ребро.
          - text:
              en: Aldric is held together by his word, and in two places by wire.
              ru: Альдрик держится на честном слове, а в двух местах на проволоке.
              bg: Алдрик се крепи на честната си дума, а на две места — на тел.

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
    details:
      great-bridge:
        name: { en: Stone Bridge, ru: Мост, bg: Мост }
        synonyms: [great stone bridge, carts, chain, большой мост, каменный мост, телеги, цепь, каменен мост, каруци, верига]
        text:
          - when: { done: fresh-meat }
            text:
              en: The chain is off, and the carts are making up for lost time, mostly by shouting.
              ru: Цепь сняли, и телеги навёрстывают упущенное, в основном криком.
              bg: Веригата е свалена и каруците наваксват, предимно с викане.
          - text:
              en: Nine arches, built to let the whole world across, and one chain.
              ru: Девять пролётов, чтобы прошёл весь мир, и одна цепь.
              bg: Девет свода, за да мине целият свят, и една верига.
      stalls:
        name: { en: Stalls, ru: Прилавки, bg: Сергии }
        synonyms: [market town, street, roof, pie, pies, город, рынок, улица, крыша, пироги, град, пазар, покрив, кюфтета]
        text:
          - when: { done: fresh-meat }
            text:
              en: The whole street has discovered turnips. The pie man is retraining.
              ru: Вся улица открыла для себя репу. Пирожник переучивается.
              bg: Цялата улица е открила ряпата. Кюфтеджията се преквалифицира.
          - text:
              en: Meat has never been so cheap. The town is indoors, trying not to do the sum.
              ru: Мясо ещё никогда не было таким дешёвым. Город сидит по домам и старается не думать почему.
              bg: Месото никога не е било толкова евтино. Градът си седи вкъщи и гледа да не мисли защо.
      notice-board:
        name: { en: Board, ru: Доска, bg: Дъска }
        synonyms: [missing persons, notices, пропавшие, объявления, изчезнали, обяви]
        text:
          - when: { done: fresh-meat }
            text:
              en: Thirty-one people have come to take down their own notices. Most complained about the likeness.
              ru: Тридцать один человек пришёл снять объявление о себе. Почти все жаловались, что не похожи.
              bg: Трийсет и един души дойдоха да си свалят обявите. Повечето се оплакаха, че не си приличат.
          - text:
              en: The latest notice is for the man who put up the notices.
              ru: Последним в розыске — тот, кто вешал объявления.
              bg: Последната обява е за човека, който лепеше обявите.
      green-wall:
        name: { en: Green Wall, ru: Зелёная стена, bg: Зелена стена }
        synonyms: [elven forest, trees, эльфийский лес, деревья, елфическа гора, дървета]
        text:
          en: A million leaves, and not one of them rustling.
          ru: Миллион листьев, и ни один не шелестит.
          bg: Милион листа и нито едно не шумоли.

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
        synonyms: [keyhole, lock, handle, скважина, замок, ручка, ключалка, дръжка]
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
    details:
      shop:
        name: { en: Shop, ru: Лавка, bg: Дюкян }
        synonyms: [butchers' lane, shops, sign, вывеска, табела, магазин]
        text:
          en: The sign says "Family Butcher". The other shops in the lane had families.
          ru: "На вывеске: «Мясо для всей семьи». Предлог, похоже, исправляли."
          bg: На табелата пише „Месо за цялото семейство“. Предлогът май е поправян.
      apprentice:
        name: { en: Apprentice, ru: Подмастерье, bg: Чиракът }
        synonyms: [chain, цепь, верига]
        text:
          en: Three years into his indentures, and still only allowed to swing the chain.
          ru: Третий год в учении, а доверяют ему только цепь крутить.
          bg: Трета година чиракува, а още му дават само да върти веригата.
      stuck-key:
        name: { en: Key, ru: Ключ, bg: Ключ }
        when: { flag: larder-open }
        text:
          en: Stuck fast in the lock. Your hand is glad to hear it.
          ru: Застрял в замке намертво. Твоя рука этому рада.
          bg: Заседнал е здраво в ключалката. Ръката ти се радва да го чуе.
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
    details:
      hooks:
        name: { en: Hooks, ru: Крюки, bg: Куки }
        synonyms: [hook, cages, cage, крюк, клетки, кука]
        text:
          - when: { killed: butcher }
            text:
              en: Nothing on the hooks, nobody in the cages. It is the best that the shop has ever looked.
              ru: На крюках ничего, в клетках никого. Так хорошо лавка ещё не выглядела.
              bg: Нищо по куките, никой в клетките. Дюкянът никога не е изглеждал по-добре.
          - text:
              en: The hooks are arranged by size. So are the people in the cages, who would like you to hurry.
              ru: Крюки развешаны по размеру. Люди в клетках тоже рассажены по размеру и просят поторопиться.
              bg: Куките са подредени по размер. Хората в клетките също, и те молят да побързаш.
      chute:
        name: { en: Chute, ru: Жёлоб, bg: Улей }
        synonyms: [floor, dropped coin, пол, монета, под]
        text:
          - when: { killed: butcher }
            text:
              en: You listen for the coin. It is still on its way.
              ru: Ты прислушиваешься. Монета всё ещё в пути.
              bg: Ослушваш се. Монетата още пътува.
          - text:
              en: Warm air comes up it. Somebody has chalked "This Way Down" on the rim.
              ru: "Из него тянет теплом. На краю мелом написано: «Низ там»."
              bg: "От него лъха топло. На ръба пише с тебешир: „Надолу е натам“."
      beef:
        name: { en: Side of Beef, ru: Говяжья туша, bg: Говежди бут }
        synonyms: [beef, smile, улыбка, усмивка]
        when: { not: { killed: butcher } }
        text:
          en: Beef does not usually wear an apron, or guess your weight.
          ru: Говядина обычно не носит фартук и не прикидывает твой вес.
          bg: Говеждото обикновено не носи престилка и не те мери на око.
