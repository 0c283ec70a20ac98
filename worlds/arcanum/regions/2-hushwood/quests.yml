# yaml-language-server: $schema=../../../world.schema.json
quests:
  word-to-the-elves:
    name: { en: Word to the Elves, ru: Весть эльфам, bg: Вест до елфите }
    giver: captain-roswitha
    when: { done: fresh-meat }
    offer:
      en: Cross the bridge and find their town. Tell them about the seal, quietly. Then come back and show me that it can be done.
      ru: Перейди мост и найди их город. Расскажи про печать, только тихо. А потом вернись и покажи мне, что это возможно.
      bg: Мини моста и намери града им. Кажи им за печата, но тихо. После се върни да ми покажеш, че е възможно.
    thanks:
      en: "Not a hole in you. Then here is something for your ears only: last autumn our council had the seal turned a notch, to send the noise to the elves. It seemed funny at the time. Go back and help them."
      ru: "Ни одной дырки. Тогда слушай, это между нами: осенью наш совет велел повернуть печать на зубец, чтобы стук ушёл к эльфам. Тогда это казалось смешным. Вернись и помоги им."
      bg: "Нито една дупка. Тогава чуй, между нас да си остане: есента съветът нареди да завъртят печата с един зъбец, та шумът да иде при елфите. Тогава изглеждаше смешно. Върни се и им помогни."
    goal: { reach: whisperbough }
    reward: { gold: 60 }
    experience: 1000

  moths-at-the-eyelids:
    name: { en: Moths at the Eyelids, ru: Мотыльки на веках, bg: Пеперуди по клепачите }
    giver: speaker-ilwen
    when: { done: word-to-the-elves }
    offer:
      en: Since the song went sour, moths have been drinking our sleepers' dreams. My mother is down to the one about stairs. Kill two, softly.
      ru: С тех пор как песня испортилась, мотыльки пьют сны наших спящих. У моей матери остался только тот, что про лестницу. Убей двух. Негромко.
      bg: Откакто песента се развали, пеперудите пият сънищата на спящите ни. На майка ми ѝ остана само онзи със стълбите. Убий две. Тихичко.
    thanks:
      en: She smiled this morning. It will be the one about the regatta. Take this; she will not be needing it for a century or so.
      ru: "Утром она улыбнулась. Должно быть, снится регата. Возьми: ей это не понадобится ещё лет сто."
      bg: Тази сутрин се усмихна. Сигурно е сънят с регатата. Вземи това; няма да ѝ трябва още век.
    goal: { kill: dream-moth, count: 2 }
    reward: { gold: 70, items: dreamcatcher }
    experience: 1500

  forty-to-the-crate:
    name: { en: Forty to the Crate, ru: По сорок на ящик, bg: По четирийсет в щайга }
    giver: fletcher-tamsin
    when: { done: word-to-the-elves }
    offer:
      en: Somebody beyond Silk Hollow is crating up our nightingales. I fletch with what they moult, and I am down to pigeon. Let them out.
      ru: За Шёлковой лощиной кто-то пакует наших соловьёв в ящики. Я оперяю стрелы тем, что они роняют, и уже перешла на голубей. Выпусти их.
      bg: Някой зад Копринената падина пълни щайги със славеите ни. Слагам на стрелите перата, които ронят, и вече карам на гълъби. Пусни ги.
    hint:
      en: Beat the poacher, then open his cages.
      ru: Одолей браконьера, потом открой клетки.
      bg: Победи бракониера, после отвори кафезите.
    thanks:
      en: They walked home? Good birds. Here is what my teacher wrote about brambles; it works on people too.
      ru: Пешком вернулись? Умницы. Вот что моя наставница писала о ежевике; на людях тоже работает.
      bg: Прибраха се пеша? Добри птици. Ето какво е писала учителката ми за къпините; действа и на хора.
    goal: { flag: cages-opened, at: poachers-hide }
    reward: { gold: 80, items: treatise-on-brambles }
    experience: 1500

  the-way-to-the-singer:
    name: { en: The Way to the Singer, ru: Дорога к Певице, bg: Пътят до Певицата }
    giver: speaker-ilwen
    when: { done: [moths-at-the-eyelids, forty-to-the-crate] }
    offer:
      en: Somebody should look in on the Singer. We hid her so well that we have not found her since. One scout got through the Turning Glade, but he came back yawning.
      ru: Надо бы проведать Певицу. Мы так хорошо её спрятали, что с тех пор не находили. Один разведчик прошёл Кружную поляну, но вернулся зевая.
      bg: Някой трябва да нагледа Певицата. Скрихме я толкова добре, че оттогава не сме я намирали. Един съгледвач мина през Въртящата се поляна, но се върна с прозявка.
    hint:
      en: The scout in the orchard talks in his sleep. Listen, then choose what to follow in the glade.
      ru: Разведчик в саду говорит во сне. Послушай его и реши, за кем идти с поляны.
      bg: Съгледвачът в градината говори насън. Чуй го и избери какво да последваш от поляната.
    clue: sleeping-scout
    thanks:
      en: The ants. We have been sending her a cake a week and never wondered who delivered it. Her old harp is here, without its strings. All I can spare is a bowstring.
      ru: Муравьи. Мы каждую неделю шлём ей пирог и ни разу не задумались, кто доставляет. Вот её старая арфа, без струн. Могу дать разве что тетиву.
      bg: Мравките. Всяка седмица ѝ пращаме питка и не сме се запитали кой я носи. Ето старата ѝ арфа, без струни. Мога да отделя само една тетива.
    goal: { flag: ant-path-found, at: turning-glade }
    reward: { gold: 80, items: [harp-frame, spare-bowstring] }
    experience: 1700

  strings-attached:
    name: { en: Strings Attached, ru: Тонкие струны, bg: Тънка струна }
    giver: understudy-fael
    when: { done: the-way-to-the-singer }
    offer:
      en: The hedge has not slept since she went flat, and it lets nobody by. A few bars on her harp would do it, if the harp had strings fine enough.
      ru: С тех пор как она фальшивит, изгородь не спит и никого не пускает. Хватило бы пары тактов на её арфе, найдись для арфы струны потоньше.
      bg: Откакто тя пее фалшиво, плетът не е мигнал и не пуска никого. Няколко такта на арфата ѝ стигат, стига да се намерят достатъчно тънки струни.
    hint:
      en: A harp needs strings, and something in Silk Hollow hums in the wind. The audience is at the Thorn Curtain.
      ru: Арфе нужны струны, а в Шёлковой лощине что-то гудит на ветру. Слушатели ждут у Тернового занавеса.
      bg: На арфата ѝ трябват струни, а в Копринената падина нещо жужи на вятъра. Публиката е при Трънената завеса.
    thanks:
      en: You rushed the second bar, but the hedge is no judge. Take my hood. One must protect the throat.
      ru: Второй такт вышел торопливо, но изгородь не знаток. Возьми мой капюшон. Горло надо беречь.
      bg: Вторият такт беше припрян, но плетът не разбира. Вземи качулката ми. Гърлото трябва да се пази.
    goal: { flag: thorns-asleep, at: thorn-curtain }
    reward: { gold: 60, items: understudys-hood }
    experience: 1300

  the-last-verse:
    name: { en: The Last Verse, ru: Последний куплет, bg: Последният куплет }
    giver: understudy-fael
    when: { any: [{ quest: strings-attached }, { done: strings-attached }] }
    offer:
      en: She is not singing it to sleep any more. It is singing her, and the whole wood is going under. Stop her. Break the lullaby with a spell, and never strike during a rest.
      ru: Уже не она его баюкает, а оно поёт ею, и весь лес засыпает. Останови её. Сбивай колыбельную заклинанием и не бей во время паузы.
      bg: Вече не тя го приспива, а то пее чрез нея и цялата гора заспива. Спри я. Прекъсвай приспивната със заклинание и не удряй по време на пауза.
    thanks:
      en: She said that we never wrote that song? That we only remembered it? I wish I had not heard that. And our seal points at the orcs, so you had better go and see what we have done to them. The bridge is at Whisperbough.
      ru: Она сказала, что мы эту песню не сочинили, а вспомнили? Лучше бы я этого не слышал. А наша печать смотрит на орков, так что сходи погляди, что мы им устроили. Мост — в Шёпотных Ветвях.
      bg: Каза, че не сме съчинили тази песен, а само сме си я спомнили? По-добре да не го бях чувал. А печатът ни сочи към орките, тъй че иди виж какво сме им сторили. Мостът е в Шепотни клони.
    goal: { kill: hoarse-singer }
    reward: { gold: 150, items: tuning-fork }
    experience: 2200
