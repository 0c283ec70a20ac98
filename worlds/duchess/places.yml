# yaml-language-server: $schema=../world.schema.json
places:
  study:
    name: { en: Study, ru: Кабинет, bg: Кабинет }
    look:
      - when: { flag: found-her }
        text:
          en: The Colonel and the Duchess sit side by side, awaiting your decision.
          ru: Полковник и Герцогиня сидят рядышком и ждут твоего решения.
          bg: Полковникът и Херцогинята седят един до друг и чакат решението ти.
      - text:
          en: Eleven first prizes hang over the fire. Beneath them sits Colonel Blythe, with one bandaged foot up on a footstool, glaring at the clock.
          ru: Над камином висят одиннадцать первых призов. Под ними сидит полковник Блайт, водрузив забинтованную ногу на пуф, и свирепо глядит на часы.
          bg: Над камината висят единайсет първи награди. Под тях седи полковник Блайт, вдигнал бинтован крак на табуретка, и гледа свирепо часовника.
    people: colonel
    exits: [{ to: hall, direction: west }]
    scenery:
      prizes:
        name: { en: Prizes, ru: Призы, bg: Награди }
        text:
          en: Heaviest Pumpkin, eleven years running. A twelfth nail has been knocked in already.
          ru: «Самая тяжёлая тыква», одиннадцать лет подряд. Двенадцатый гвоздь уже вбит.
          bg: „Най-тежка тиква“, единайсет години поред. Дванайсетият пирон е вече забит.
      foot:
        name: { en: Bandaged Foot, ru: Забинтованная нога, bg: Бинтован крак }
        synonyms: [leg, bandage, бинты, бинт]
        text:
          en: The right one, wound up to the size of a ham. It is rather close to the fire, and he has not noticed.
          ru: Правая, замотана до размеров окорока. Лежит довольно близко к огню, а он и не замечает.
          bg: Десният, омотан колкото свински бут. Доста е близо до огъня, а той не забелязва.
      footstool:
        name: { en: Footstool, ru: Пуф, bg: Табуретка }
        when: { not: { flag: found-her } }
        synonyms: [stool, rug, tartan rug, пуфик, плед, одеяло]
        text:
          en: A substantial one, under a tartan rug.
          ru: Солидный, под клетчатым пледом.
          bg: Солидна, под карирано одеяло.
    details:
      clock:
        name: { en: Clock, ru: Часы, bg: Часовник }
        synonyms: [time]
        text:
          en: It is getting on for noon. The Colonel looks as though he would like to get out and push.
          ru: Дело к полудню. Полковник, похоже, готов выйти и подтолкнуть стрелки.
          bg: Наближава пладне. Полковникът като че ли е готов да стане и да побутне стрелките.
      fire:
        name: { en: Fire, ru: Камин, bg: Камина }
        synonyms: [fireplace, hearth, огонь, огън]
        text:
          en: Hot enough to make you shift your feet. Some people do not seem to feel it.
          ru: Жарит так, что ты переступаешь с ноги на ногу. А некоторые будто и не чувствуют.
          bg: Пече така, че пристъпваш от крак на крак. Някои хора сякаш не го усещат.
      chair:
        name: { en: Chair, ru: Кресло, bg: Кресло }
        synonyms: [armchair]
        text:
          en: Worn to the shape of one man. The carpet before it is worn too, as if nothing had ever stood there.
          ru: Продавлено по форме одного человека. Ковёр перед ним тоже вытерт, будто там никогда ничего не стояло.
          bg: Хлътнало е по мярката на един човек. И килимът пред него е изтъркан, сякаш там никога нищо не е стояло.
      her-grace:
        name: { en: Duchess, ru: Герцогиня, bg: Херцогиня }
        synonyms: [pumpkin, тыква, тиква]
        when: { flag: found-her }
        text:
          en: Magnificent from every side but one, where there is a small round plug.
          ru: Великолепна со всех сторон, кроме одной, где видна маленькая круглая затычка.
          bg: Великолепна е отвсякъде освен от едно място, където има малка кръгла тапа.
    actions:
      - verb: take
        objects: footstool
        say: &roar
          en: “Touch that, Constable, and I shall scream like a horse. Have you never heard of gout?”
          ru: «Только троньте, констебль, и я закричу как лошадь. Вы что, не слыхали о подагре?»
          bg: „Само я пипнете, стражарю, и ще изцвиля като кон. Не сте ли чували за подагра?“
      - { verb: knock, objects: footstool, secret: yes, say: *roar }
      - { verb: search, objects: footstool, say: *roar }
      - { verb: push, objects: footstool, say: *roar }
      - { verb: pull, objects: footstool, say: *roar }
      - { verb: touch, objects: footstool, say: *roar }
      - { verb: sit, objects: footstool, say: *roar }
      - verb: touch
        objects: foot
        say:
          en: He watches you do it, and remembers to wince.
          ru: Он смотрит, как ты это делаешь, и спохватывается поморщиться.
          bg: Гледа те как го правиш и се сеща да се намръщи.
      - verb: knock
        objects: foot
        secret: yes
        say:
          en: “Come in,” says the Colonel. Then, after some thought, “Ow.”
          ru: "«Войдите», — говорит полковник. И, подумав: «Ай»."
          bg: "„Влез“, казва полковникът. После, след известен размисъл: „Ох.“"

  hall:
    name: { en: Hall, ru: Прихожая, bg: Антре }
    look:
      en: Antlers, a portrait and a smell of wet dog, though there is no dog. The vicar is standing about like a man who is not waiting to be asked anything.
      ru: Рога, портрет и запах мокрой собаки, хотя собаки нет. Тут же стоит викарий с видом человека, который вовсе не ждёт никаких вопросов.
      bg: Еленови рога, портрет и миризма на мокро куче, макар че куче няма. Пасторът стои тук с вид на човек, който изобщо не чака да го питат нещо.
    people: vicar
    items: [{ item: umbrella, in: stand }]
    exits:
      - { to: study, direction: east }
      - { to: kitchen, direction: north }
      - label: { en: Front Door, ru: Парадная дверь, bg: Входна врата }
        direction: south
        refusal:
          en: Half the village is at the gate, waiting to see what the new constable is made of. You decide to find out first.
          ru: У калитки полдеревни ждёт, из какого теста новый констебль. Ты решаешь сперва выяснить это без свидетелей.
          bg: Половината село чака на портата да види от какво тесто е новият стражар. Решаваш първо да разбереш без свидетели.
    scenery:
      portrait:
        name: { en: Portrait, ru: Портрет, bg: Портрет }
        synonyms: [picture, painting, картина]
        text:
          en: "The Colonel after the Battle of Lesser Sump, painted from the knees up. The plate says: “He gave more than was asked.”"
          ru: "Полковник после битвы при Малой Луже, написан от колен и выше. На табличке: «Он отдал больше, чем требовалось»."
          bg: "Полковникът след битката при Малката локва, нарисуван от коленете нагоре. На табелката пише: „Даде повече, отколкото се искаше.“"
      stand:
        name: { en: Hall Stand, ru: Стойка, bg: Стойка }
        synonyms: [puddle, лужа, локва]
        text: { en: There is a puddle under it., ru: Под ней лужа., bg: Под нея има локва. }
        container: { label: { en: In the stand, ru: В стойке, bg: В стойката } }
    details:
      antlers:
        name: { en: Antlers, ru: Рога, bg: Еленови рога }
        text:
          en: Twelve points, and a hat on none of them. The rest of the stag is said to have got away.
          ru: Двенадцать отростков, и ни на одном нет шляпы. Остальной олень, говорят, ушёл.
          bg: Дванайсет шипа и нито една шапка по тях. Останалата част от елена, казват, се измъкнала.
      smell:
        name: { en: Smell, ru: Запах, bg: Миризма }
        synonyms: [dog, собака, куче]
        text:
          en: You trace it to the hall stand, where something has been dripping since midnight.
          ru: След ведёт к стойке, где с полуночи что-то капает.
          bg: Следата води до стойката, където от полунощ нещо капе.
    actions:
      - verb: smell
        say:
          en: Wet dog, or possibly wet vicar.
          ru: Мокрая собака. Или мокрый викарий.
          bg: Мокро куче. Или може би мокър пастор.

  kitchen:
    name: { en: Kitchen, ru: Кухня, bg: Кухня }
    look:
      en: Mrs Pike is stirring an enormous pot of something orange. She moves to stand in front of it.
      ru: Миссис Пайк мешает в огромной кастрюле что-то оранжевое. При виде тебя она загораживает её собой.
      bg: Госпожа Пайк бърка нещо оранжево в огромна тенджера. Щом те вижда, застава пред нея.
    people: cook
    items: [{ item: candle, in: drawer }]
    exits:
      - { to: hall, direction: south }
      - { to: porch, direction: north }
      - to: cellar
        direction: down
        when: { flag: cellar-allowed }
        refusal:
          en: A ladle comes down across the door. “Police need a warrant. Guests need only ask.”
          ru: Дверь перегораживает половник. «Полиции нужен ордер. А гостю довольно попросить».
          bg: Един черпак прегражда вратата. „На полицията ѝ трябва заповед. На госта стига да помоли.“
    scenery:
      pot:
        name: { en: Pot, ru: Кастрюля, bg: Тенджера }
        synonyms: [soup, суп, супа]
        text:
          en: Thick, orange and deeply suspicious. You taste it in the line of duty. Carrot.
          ru: Густое, оранжевое и крайне подозрительное. Ты пробуешь по долгу службы. Морковь.
          bg: Гъсто, оранжево и крайно подозрително. Опитваш по служба. Моркови.
      drawer:
        name: { en: Drawer, ru: Ящик стола, bg: Чекмедже }
        text:
          en: The one that every kitchen has, for things that might come in useful.
          ru: Тот самый, какой есть на каждой кухне, для всего, что может пригодиться.
          bg: Онова, което го има във всяка кухня, за неща, дето може да потрябват.
        container: { lid: yes, label: { en: In the drawer, ru: В ящике, bg: В чекмеджето } }
    details:
      ladle:
        name: { en: Ladle, ru: Половник, bg: Черпак }
        synonyms: [spoon]
        text:
          en: Iron, and held like a regimental sabre.
          ru: Чугунный, и держат его как полковую саблю.
          bg: Железен, и го държат като полкова сабя.
      tea:
        name: { en: Tea, ru: Чай, bg: Чай }
        synonyms: [cup, teapot, чашка, чаша]
        when: { not: { wearing: helmet } }
        text:
          en: Strong enough to give evidence.
          ru: Такой крепкий, что мог бы давать показания.
          bg: Толкова силен, че може да дава показания.
    actions:
      - verb: smell
        say:
          en: Onion, butter, and something orange that is trying to look guilty.
          ru: Лук, масло и что-то оранжевое, что изо всех сил выглядит виноватым.
          bg: Лук, масло и нещо оранжево, което се мъчи да изглежда виновно.
      - verb: taste
        objects: pot
        say: &carrot
          en: Carrot. You check again, for the file. Carrot.
          ru: Морковь. Ты проверяешь ещё раз, для протокола. Морковь.
          bg: Моркови. Проверяваш пак, за протокола. Моркови.
      - { verb: eat, objects: pot, say: *carrot }
      - verb: drink
        objects: tea
        say:
          en: It takes the polish off your teeth. You feel like one of the family.
          ru: Он снимает с зубов полировку. Ты чувствуешь себя членом семьи.
          bg: Сваля ти лака от зъбите. Чувстваш се като от семейството.

  porch:
    name: { en: Back Porch, ru: Заднее крыльцо, bg: Задна веранда }
    look:
      en: The door is bolted from within every night. Beyond it lies more mud than you have ever seen in one place.
      ru: На ночь дверь запирают изнутри. За ней столько грязи, сколько тебе ещё не встречалось в одном месте.
      bg: Нощем вратата се залоства отвътре. Зад нея има повече кал, отколкото ти се е случвало да видиш накуп.
    items:
      - { item: boots, on: { en: On the mat, ru: На коврике, bg: На изтривалката } }
      - { item: lantern, in: hook }
    exits:
      - { to: kitchen, direction: south }
      - to: garden
        direction: north
        when: { wearing: boots }
        refusal:
          en: Not in these shoes, which belong to the county. You would have to be wearing boots.
          ru: Только не в казённых ботинках. Сначала надо надеть сапоги.
          bg: Не и със служебните обувки. Първо трябва да обуеш ботуши.
    scenery:
      hook:
        name: { en: Hook, ru: Крючок, bg: Кука }
        text:
          en: The only thing in the house with nothing to hide.
          ru: Единственный в доме, кому нечего скрывать.
          bg: Единственото нещо в къщата, което няма какво да крие.
        surface: { label: { en: On the hook, ru: На крючке, bg: На куката } }
    details:
      back-door:
        name: { en: Door, ru: Дверь, bg: Врата }
        synonyms: [back door, bolt, засов, резе]
        text:
          en: The bolt is on the inside, and has not been tampered with. Whoever came in this way was let in, or lives here.
          ru: Засов с внутренней стороны, и его не трогали. Кто здесь вошёл, того либо впустили, либо он тут живёт.
          bg: Резето е отвътре и не е пипано. Който е влязъл оттук, или са го пуснали, или живее тук.
      mat:
        name: { en: Mat, ru: Коврик, bg: Изтривалка }
        synonyms: [doormat]
        text:
          en: It said WELCOME once. Somebody has wiped one foot on it.
          ru: Когда-то на нём было «Добро пожаловать». Кто-то вытер об него одну ногу.
          bg: Някога е пишело „Добре дошли“. Някой си е избърсал в нея единия крак.
      porch-mud:
        name: { en: Mud, ru: Грязь, bg: Кал }
        text:
          en: It goes on as far as the eye can see, and the garden is somewhere in it.
          ru: Тянется, сколько хватает глаз, и где-то в ней огород.
          bg: Стига, докъдето поглед стига, а градината е някъде в нея.

  garden:
    name: { en: Garden, ru: Огород, bg: Градина }
    look:
      en: A wheelbarrow has been from the glasshouse to the gravel by the house, and somebody's footprints go with it. Tibbs the gardener is leaning on the view.
      ru: От теплицы к гравию у дома тянется колея от тачки, а вдоль неё — чьи-то следы. Садовник Тиббс стоит, опершись на пейзаж.
      bg: От оранжерията до чакъла пред къщата е минала ръчна количка, а с нея вървят нечии стъпки. Градинарят Тибс се е подпрял на пейзажа.
    people: gardener
    exits:
      - { to: glasshouse, direction: east }
      - { to: porch, direction: south }
    scenery:
      prints:
        name: { en: Footprints, ru: Следы, bg: Стъпки }
        synonyms: [tracks, track, mud, колея, следи]
        text:
          en: A left boot, then a round hole. A left boot, then a round hole. So it goes, all the way to the house. Nothing leads to the gate but the prints of two small, neat shoes, on tiptoe.
          ru: Левый сапог, круглая ямка. Левый сапог, круглая ямка. И так до самого дома. К калитке ведут только следы двух аккуратных ботиночек, на цыпочках.
          bg: Ляв ботуш, кръгла дупка. Ляв ботуш, кръгла дупка. И така чак до къщата. Към портата водят само следите на две спретнати обувчици, на пръсти.
      hole:
        name: { en: Round Hole, ru: Круглая ямка, bg: Кръгла дупка }
        when: { flag: prints-seen }
        text:
          en: As wide as an egg cup, and deep. You could try something in it for size.
          ru: Шириной с рюмку, и глубокая. Можно что-нибудь к ней примерить.
          bg: Широка колкото чашка за яйце, и дълбока. Можеш да премериш нещо в нея.
        container: { fits: [umbrella, candle], label: { en: In the hole, ru: В ямке, bg: В дупката } }
      leeks:
        name: { en: Leeks, ru: Лук-порей, bg: Праз }
        text:
          en: Each stands in a deep round hole of its own, exactly one stride from the last.
          ru: Каждый сидит в своей глубокой круглой ямке, ровно в шаге от соседа.
          bg: Всеки стрък стои в своя дълбока кръгла дупка, точно на крачка от съседния.
    details:
      wheelbarrow:
        name: { en: Wheelbarrow, ru: Тачка, bg: Ръчна количка }
        synonyms: [barrow, rut]
        text:
          en: "Gone, but its rut remains: deep on the way to the house, and there is no way back."
          ru: "Самой тачки нет, но колея осталась: к дому глубокая, а обратной нет."
          bg: "Нея я няма, но коловозът е останал: дълбок към къщата, а обратен липсва."
      gravel:
        name: { en: Gravel, ru: Гравий, bg: Чакъл }
        synonyms: [house, дом, къща]
        text:
          en: The trail stops where the gravel starts, one step from the back door.
          ru: След обрывается там, где начинается гравий, в шаге от задней двери.
          bg: Следата свършва, където започва чакълът, на крачка от задната врата.
      view:
        name: { en: View, ru: Пейзаж, bg: Пейзаж }
        text:
          en: Three counties, two of them under Tibbs.
          ru: Три графства, из них два под Тиббсом.
          bg: Три графства, две от тях под Тибс.
    actions:
      - verb: look
        objects: prints
        proceed: yes
        once: prints-seen
        effects: { add: clues }
        say: &noted { en: 🔎 That goes in the notebook., ru: 🔎 Это — в блокнот., bg: 🔎 Това влиза в тефтера. }
      - { verb: look, objects: leeks, proceed: yes, once: leeks-seen }
      - verb: put
        objects: [umbrella, hole]
        proceed: yes
        say:
          en: It rattles about like a spoon in a cup. Whatever made this was much thicker, and had a whole person's weight on it.
          ru: Он болтается, как ложка в стакане. Ямку оставило что-то куда толще, и на него опирались всем весом.
          bg: Хлопа като лъжичка в чаша. Дупката е от нещо много по-дебело, на което се е опирал цял човек.

  glasshouse:
    name: { en: Glasshouse, ru: Теплица, bg: Оранжерия }
    look:
      en: Warm, hushed and terribly empty. The lock has not been forced. A chart hangs above a bed of straw.
      ru: Тепло, тихо и страшно пусто. Замок не взломан. Над соломенным ложем висит таблица.
      bg: Топло, тихо и ужасно празно. Ключалката не е разбита. Над сламено ложе виси таблица.
    otherwise:
      en: Not in here. It would be like whistling in church.
      ru: Только не здесь. Это всё равно что свистеть в церкви.
      bg: Не тук. Все едно да свиркаш в църква.
    exits: [{ to: garden, direction: west }]
    scenery:
      straw:
        name: { en: Straw, ru: Солома, bg: Слама }
        synonyms: [bed, ложе]
        text:
          en: It keeps her shape, which was round, knee-high and flat on top. A few threads of tartan wool are caught in it.
          ru: "Ещё хранит её форму: круглая, по колено, сверху плоская. В соломе застряло несколько ниток клетчатой шерсти."
          bg: "Още пази формата ѝ: кръгла, до коляното, отгоре плоска. В сламата са се закачили няколко нишки от карирана вълна."
      chart:
        name: { en: Weight Chart, ru: Таблица веса, bg: Таблица с теглото }
        text:
          en: "The Duchess in pounds, week by week: 107, 110, 113, 116. And yesterday, a week later: 159."
          ru: "Вес Герцогини в фунтах, по неделям: 107, 110, 113, 116. А вчера, ещё через неделю: 159."
          bg: "Теглото на Херцогинята във фунтове, по седмици: 107, 110, 113, 116. А вчера, седмица по-късно: 159."
    details:
      lock:
        name: { en: Lock, ru: Замок, bg: Ключалка }
        synonyms: [keyhole]
        text:
          en: Not a scratch. It was opened with the key, and by somebody who took care of the paint.
          ru: Ни царапины. Открыли ключом, и притом берегли краску.
          bg: Нито драскотина. Отворена е с ключ, и то от някой, който е пазил боята.
      threads:
        name: { en: Threads, ru: Нитки, bg: Нишки }
        synonyms: [wool, tartan, шерсть, вълна]
        text:
          en: Red and green. Somebody wrapped her up warm for the journey.
          ru: Красные с зелёным. Кто-то тепло укутал её в дорогу.
          bg: Червени и зелени. Някой я е увил топло за из път.
    actions:
      - { verb: look, objects: chart, proceed: yes, once: chart-seen, effects: { add: clues }, say: *noted }

  cellar:
    name: { en: Cellar, ru: Погреб, bg: Мазе }
    dark: yes
    darkness:
      en: Pitch dark, and all round you the faint chime of very old bottles. Touch nothing until you have a light.
      ru: Тьма кромешная, и со всех сторон тихо звякают очень старые бутылки. Без света лучше ничего не трогать.
      bg: Тъмно като в рог, а отвсякъде тихо прозвънват много стари бутилки. Без светлина не пипай нищо.
    look:
      en: Port to the left of you, port to the right of you. At the far end are some sacks and a strongbox.
      ru: Слева портвейн, справа портвейн. В дальнем углу — мешки и сейф.
      bg: Отляво портвайн, отдясно портвайн. В дъното има торби и каса.
    items:
      - { item: bill, in: strongbox }
      - { item: letter, in: strongbox }
    exits: [{ to: kitchen, direction: up }]
    scenery:
      sacks:
        name: { en: Sacks, ru: Мешки, bg: Торби }
        text:
          en: Four of them, each marked “Lead shot, 10 lb”, and all empty. On top lie a funnel and an apple corer, with a shred of something orange in it.
          ru: Четыре штуки, на каждом надпись «Дробь свинцовая, 10 фунтов», и все пустые. Сверху лежат воронка и коловорот с чем-то оранжевым на сверле.
          bg: Четири са, на всяка пише „Оловни сачми, 10 фунта“, и всички са празни. Отгоре лежат фуния и свредел с нещо оранжево по него.
      strongbox:
        name: { en: Strongbox, ru: Сейф, bg: Каса }
        synonyms: [safe, box, dials]
        text:
          en: "Three dials, and a label in a military hand: “Her weight yesterday. The honest one.”"
          ru: "Три диска с цифрами и ярлык, почерк военный: «Её вчерашний вес. Честный»."
          bg: "Три шайби с цифри и етикет с войнишки почерк: „Теглото ѝ от вчера. Честното.“"
        container:
          label: { en: In the strongbox, ru: В сейфе, bg: В касата }
          when: { flag: dialled }
          refusal:
            en: It wants three figures first.
            ru: Сначала ему нужны три цифры.
            bg: Първо иска три цифри.
    details:
      port:
        name: { en: Port, ru: Портвейн, bg: Портвайн }
        synonyms: [bottles, wine, бутылки, вино, бутилки]
        text:
          en: Laid down by the Colonel's grandfather, who was later laid down by it.
          ru: Его заложил дед полковника, а потом он уложил деда.
          bg: Оставил го е да отлежава дядото на полковника, а после то оставило дядото.
      funnel:
        name: { en: Funnel, ru: Воронка, bg: Фуния }
        synonyms: [corer, apple corer, shred, коловорот, свредел]
        text:
          en: The corer would make a hole just the size of the funnel. The funnel is grey inside.
          ru: Коловорот делает дырку как раз под воронку. Воронка внутри серая.
          bg: Свределът прави дупка точно колкото фунията. Фунията отвътре е сива.
    actions:
      - verb: listen
        inDark: yes
        say: &bottles
          en: The bottles are all round you, and very close.
          ru: Бутылки со всех сторон, и очень близко.
          bg: Бутилките са навсякъде около теб, и то много близо.
      - { verb: smell, inDark: yes, say: *bottles }
      - { verb: wait, inDark: yes, say: *bottles }
      - { verb: think, inDark: yes, say: *bottles }
      - { verb: look, objects: sacks, proceed: yes, once: shot-seen, effects: { add: clues }, say: *noted }
      - verb: dial
        objects: strongbox
        label: { en: Dial a number, ru: Набрать число, bg: Набери число }
        answers: [119]
        once: dialled
        say:
          en: Something inside gives up with a click. It can be opened now.
          ru: Внутри что-то со щелчком сдаётся. Теперь можно открывать.
          bg: Нещо вътре се предава с щракване. Вече може да се отвори.
        wrong:
          en: The strongbox does not believe it.
          ru: Сейф не верит.
          bg: Касата не вярва.
      - verb: take
        objects: bill
        proceed: yes
        once: bill-read
        effects: { add: clues }
        say:
          en: "🔎 “One spare, in ash, right side, with brass tip.” It does not say a spare what."
          ru: "🔎 «Одна запасная, ясень, правая, с медным наконечником». Запасная что — не сказано."
          bg: "🔎 „Един резервен, от ясен, десен, с месингов накрайник.“ Не пише резервен какво."
      - verb: take
        objects: letter
        proceed: yes
        say:
          en: "“This year the winning pumpkin will be cut open.” It came last night, and has been read until it went soft."
          ru: "«В этом году тыкву-победительницу разрежут». Пришло вчера вечером и уже зачитано до дыр."
          bg: "„Тази година тиквата победителка ще бъде разрязана.“ Дошло е снощи и вече е омекнало от четене."
      - verb: any
        inDark: yes
        effects: { add: blunders }
        say:
          en: "Your elbow finds a bottle that had survived two wars. Blunders: {blunders} of 3."
          ru: "Твой локоть находит бутылку, пережившую две войны. Промахов: {blunders} из 3."
          bg: "Лакътят ти намира бутилка, преживяла две войни. Гафове: {blunders} от 3."
