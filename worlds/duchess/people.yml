# yaml-language-server: $schema=../world.schema.json
people:
  colonel:
    name: { en: Colonel Blythe, ru: Полковник Блайт, bg: Полковник Блайт }
    icon: mustache
    description:
      en: A moustache, with a man attached for support. He has not slept.
      ru: Усы, к которым для опоры приставлен человек. Он не спал всю ночь.
      bg: Мустаци, към които за опора е прикрепен човек. Не е спал.
    talk:
      en: Gone, Constable! Taken in the night! I expect you to search thoroughly until noon, find nothing, and go home.
      ru: Пропала, констебль! Украдена среди ночи! Надеюсь, вы будете тщательно искать до полудня, ничего не найдёте и уйдёте домой.
      bg: Няма я, стражарю! Отвлечена посред нощ! Очаквам да търсите старателно до пладне, да не намерите нищо и да си отидете.
    otherwise: { en: “Irrelevant. Next!”, ru: «К делу не относится. Дальше!», bg: „Няма връзка. Следващият въпрос!“ }
    topics:
      duchess:
        label: { en: Tell me about the Duchess, ru: Расскажите о Герцогине, bg: Разкажете за Херцогинята }
        synonyms: [pumpkin, тыква, тиква]
        say:
          en: A hundred and fifty-nine pounds, and never a cross word. I locked her in myself at ten. There is one key, and it has not left my pocket, which shows you the sort of fiend we are dealing with.
          ru: Сто пятьдесят девять фунтов, и ни разу не сказала дурного слова. В десять я сам её запер. Ключ один, и он не покидал моего кармана. Представляете, с каким дьяволом мы имеем дело?
          bg: Сто петдесет и девет фунта, и нито една лоша дума. В десет лично я заключих. Ключът е един и не е излизал от джоба ми, от което виждате с какъв злодей си имаме работа.
      night:
        label: { en: Where were you last night?, ru: Где вы были ночью?, bg: Къде бяхте снощи? }
        synonyms: [alibi, gout, foot, leg, алиби, подагра, нога, крак, нощта]
        say:
          en: In this chair, with gout. Agony. I could not have walked to that door, let alone pushed a wheelbarrow. If it was a wheelbarrow. I have not been told.
          ru: В этом кресле, с подагрой. Адская боль. Я бы и до двери не дошёл, не то что тачку катить. Если это была тачка. Мне не докладывали.
          bg: В това кресло, с подагра. Адски болки. И до вратата не бих стигнал, камо ли да бутам количка. Ако е било количка. Не са ми докладвали.
      suspects:
        label: { en: Whom do you suspect?, ru: Кого вы подозреваете?, bg: Кого подозирате? }
        synonyms: [vicar, cook, gardener, викарий, кухарка, садовник, пастор, готвачка, градинар]
        say:
          en: Nobody! Splendid people, all of them. The vicar has come second eleven times, the cook is making orange soup, and Tibbs has not been paid since June. But I will not have anyone arrested.
          ru: Никого! Все прекрасные люди. Викарий одиннадцать раз был вторым, кухарка варит оранжевый суп, а Тиббсу не плачено с июня. Но арестовывать я никого не позволю.
          bg: Никого! Чудесни хора, до един. Пасторът е бил втори единайсет пъти, готвачката вари оранжева супа, а на Тибс не е плащано от юни. Но няма да позволя да арестувате никого.
      shot:
        label: { en: Do you shoot much?, ru: Много охотитесь?, bg: Много ли ловувате? }
        synonyms: [lead shot, sacks, дробь, мешки, сачми, торби]
        when: { flag: shot-seen }
        say:
          en: Forty pounds of it, you mean? Moths. We have had a very bad year for moths.
          ru: Вы про сорок фунтов дроби? Моль. В этом году ужасно много моли.
          bg: За четирийсетте фунта сачми ли? Молци. Тази година имаше страшно много молци.
      accuse:
        label: &accuse { en: I accuse you!, ru: Я обвиняю вас!, bg: Обвинявам вас! }
        synonyms: &charge [arrest, обвинить, обвини, арестовать, арестувай]
        when: &ready { wearing: helmet, flag: prints-seen, atLeast: { clues: 3 }, not: { flag: leg-named } }
        refusal: &too-soon
          - when: { flag: leg-named }
            text:
              en: The accusing is done. The Colonel is waiting for the rest.
              ru: Обвинение уже предъявлено. Полковник ждёт продолжения.
              bg: Обвинението вече е отправено. Полковникът чака продължението.
          - when: { not: { flag: prints-seen, atLeast: { clues: 3 } } }
            text:
              en: Not yet. You would want three clues at least, and to have seen what the thief left in the garden.
              ru: Рано. Нужны хотя бы три улики, и надо увидеть, что вор оставил в огороде.
              bg: Рано е. Трябват поне три улики, и да видиш какво е оставил крадецът в градината.
          - when: { not: { wearing: helmet } }
            text:
              en: Not without your helmet. Bareheaded, it would only be a remark.
              ru: Только не без шлема. С непокрытой головой это будет просто замечание.
              bg: Не и без каската. Гологлаво това ще е само забележка.
          - text:
              en: You have tried that one, and it was not a success.
              ru: Это уже было, и вышло неважно.
              bg: Това вече го пробва и не излезе добре.
        say:
          en: Me? The thief left one bootprint and a row of little round holes. I own no stick, no crutch and no umbrella. So tell me, Constable, what made the holes?
          ru: Меня? Вор оставил след одного сапога и цепочку круглых ямок. У меня нет ни трости, ни костыля, ни зонта. Так скажите, констебль, чем оставлены ямки?
          bg: Мен? Крадецът е оставил следа от един ботуш и редица кръгли дупки. Нямам нито бастун, нито патерица, нито чадър. Кажете ми тогава, стражарю, от какво са дупките?
        choices:
          withdraw:
            label: { en: I spoke too soon, ru: Беру свои слова назад, bg: Вземам си думите назад }
            say: { en: I should think so., ru: То-то же., bg: Така и трябва. }
          holes:
            label: { en: Say what made them, ru: "Сказать, чем", bg: Кажи от какво са }
            answers:
              - leg
              - wooden leg
              - wood leg
              - false leg
              - fake leg
              - artificial leg
              - prosthetic leg
              - right leg
              - spare leg
              - wooden foot
              - peg
              - peg leg
              - prosthesis
              - prosthetic
              - нога
              - деревянная нога
              - правая нога
              - искусственная нога
              - деревяшка
              - протез
              - деревянный протез
              - крак
              - дървен крак
              - дървения крак
              - дървеният крак
              - десния крак
              - изкуствен крак
              - протеза
              - дървена протеза
            effects: { set: leg-named }
            say:
              en: Thirty years, and I thought nobody had noticed. Very well, it is ash, and it does not get gout. But you have no pumpkin, Constable. I cannot lift her, and I got no further than this room. Where is she?
              ru: Тридцать лет я думал, что никто не замечает. Хорошо, она ясеневая, и подагры в ней не бывает. Но тыквы у вас нет, констебль. Поднять её я не могу и дальше этой комнаты не добрался. Где же она?
              bg: Трийсет години мислех, че никой не забелязва. Добре, ясенов е и подагра не го лови. Но тиква нямате, стражарю. Не мога да я вдигна и по-далеч от тази стая не стигнах. Къде е тя?
            wrong: &rubbish
              effects: { add: blunders }
              say:
                en: "“Rubbish,” says the Colonel, with some relief. Blunders: {blunders} of 3."
                ru: "«Вздор», — говорит полковник не без облегчения. Промахов: {blunders} из 3."
                bg: "„Глупости“, казва полковникът с известно облекчение. Гафове: {blunders} от 3."
            choices:
              where:
                label: { en: Say where she is, ru: "Сказать, где она", bg: Кажи къде е }
                answers:
                  - footstool
                  - stool
                  - pouffe
                  - ottoman
                  - footrest
                  - rug
                  - tartan rug
                  - blanket
                  - foot
                  - feet
                  - leg
                  - bandaged foot
                  - wooden leg
                  - пуф
                  - пуфик
                  - плед
                  - клетчатый плед
                  - нога
                  - табуретка
                  - одеяло
                  - карираното одеяло
                  - крак
                wrong: *rubbish
                effects: { set: found-her }
                say:
                  en: He lifts his foot and draws back the rug. There she glows, like a sunset with a stalk. As he pats her, she rattles. “Why I did it is locked in my strongbox,” he says. “What happens now is up to you.”
                  ru: Он поднимает ногу и откидывает плед. Вот она, сияет, как закат с хвостиком. Он похлопывает её по боку, и внутри что-то гремит. «Зачем я это сделал, заперто в моём сейфе, — говорит он. — А что будет теперь, решать вам».
                  bg: Той вдига крак и отмята одеялото. Ето я, грее като залез с дръжка. Потупва я и нещо вътре издрънчава. „Защо го направих, е заключено в касата ми — казва. — А какво следва, решавате вие.“
                choices:
                  arrest:
                    label: { en: You are under arrest, ru: Вы арестованы, bg: Арестуван сте }
                    effects: { end: law }
                  letter:
                    synonyms: [letter, judges, письмо, судьи, писмо, съдии]
                    label: { en: They meant to cut her open, ru: Её собирались разрезать, bg: Щели са да я разрежат }
                    when: { has: letter }
                    effects: { end: soup }
                    say:
                      en: “The vicar's is a hundred and twenty,” he says. “One pound! I only meant to put in two, but the funnel ran away with me. And then that letter.” You take off your helmet, and ask whether Mrs Pike has a bigger pot.
                      ru: «У викария сто двадцать, — говорит он. — Один фунт! Я хотел всыпать только два, но воронка меня увлекла. А потом это письмо». Ты снимаешь шлем и спрашиваешь, нет ли у миссис Пайк кастрюли побольше.
                      bg: „На пастора е сто и двайсет — казва той. — Един фунт! Исках да сипя само два, но фунията ме увлече. И после това писмо.“ Сваляш каската и питаш дали госпожа Пайк няма по-голяма тенджера.

  vicar:
    name: { en: Mr Lamb the Vicar, ru: Викарий Лэм, bg: Пастор Лам }
    icon: prayer
    description:
      en: Small, neat shoes, and the eyes of a man who has come second eleven times.
      ru: Аккуратные ботиночки и глаза человека, который одиннадцать раз был вторым.
      bg: Спретнати обувчици и очи на човек, който е бил втори единайсет пъти.
    talk:
      en: I came to condole. It is a dreadful thing. I have been trying since breakfast to stop smiling.
      ru: Я пришёл выразить соболезнования. Ужасное несчастье. С самого завтрака пытаюсь перестать улыбаться.
      bg: Дойдох да изкажа съболезнования. Ужасна беда. От закуска се опитвам да спра да се усмихвам.
    otherwise:
      en: “I am afraid that is one of the mysteries.”
      ru: «Боюсь, это одна из тайн мироздания».
      bg: „Боя се, че това е едно от тайнствата.“
    topics:
      night:
        label: { en: Where were you last night?, ru: Где вы были ночью?, bg: Къде бяхте снощи? }
        synonyms: [alibi, алиби, нощта]
        say:
          en: In bed. Indoors. I never went out at all, and certainly not in the rain.
          ru: В постели. Дома. Я вообще не выходил, и уж точно не под дождём.
          bg: В леглото. Вкъщи. Изобщо не съм излизал, а най-малко пък в дъжда.
      colonel:
        label: { en: How is the Colonel taking it?, ru: Как держится полковник?, bg: Как го понася полковникът? }
        say:
          en: Bravely. And I am glad that he allows himself some comfort at last. I have called every Sunday for years, and there was never any furniture in that study but the one chair.
          ru: Мужественно. И я рад, что он наконец позволил себе немного уюта. Я много лет захожу по воскресеньям, и из мебели в кабинете всегда было одно кресло.
          bg: Мъжки. И се радвам, че най-сетне си позволява малко удобство. От години идвам всяка неделя и в кабинета никога не е имало друга мебел освен креслото.
      umbrella:
        label: { en: Why is your umbrella wet?, ru: Почему ваш зонт мокрый?, bg: Защо чадърът ви е мокър? }
        synonyms: [vicar's umbrella, зонт викария, чадър на пастора]
        when: { has: umbrella, not: { flag: thump-heard } }
        refusal:
          - when: { flag: thump-heard }
            text:
              en: “I have confessed to the umbrella, Constable. Let it dry in peace.”
              ru: «В зонте я уже сознался, констебль. Дайте ему высохнуть с миром».
              bg: „За чадъра вече си признах, стражарю. Оставете го да съхне в мир.“
          - text:
              en: He cannot seem to see it from here. It would be harder to overlook in your hand.
              ru: Отсюда он его почему-то не видит. В твоей руке не заметить было бы труднее.
              bg: Оттук нещо не го вижда. В ръката ти ще му е по-трудно да го пропусне.
        say:
          en: Is it? It may have been baptised. Oh dear. Oh dear, oh dear.
          ru: Разве? Возможно, его крестили. Ох. Ох, господи.
          bg: Така ли? Може да е бил кръстен. Ох. Ох, божичко.
        choices:
          threaten:
            label: { en: "Talk, or it is the cells", ru: "Говорите, или в камеру", bg: "Говорете или в ареста" }
            say:
              en: His face lights up. He has always wanted to be persecuted. You will get nothing from him that way.
              ru: Его лицо озаряется. Он всю жизнь мечтал о гонениях. Так от него ничего не добьёшься.
              bg: Лицето му грейва. Цял живот е мечтал за гонения. Така нищо няма да изкопчиш.
          console:
            label: { en: Second place must be hard, ru: Тяжело быть вторым, bg: Тежко е да си втори }
            effects: { set: thump-heard, add: clues }
            say:
              en: "🔎 I only came to look at her! At midnight, through the glass, as I do. But the door was open and a lantern was going away to the house, and I heard the barrow squeak and the thief's steps: squelch, tock. Squelch, tock. I went home on tiptoe, and gave thanks."
              ru: "🔎 Я приходил только посмотреть на неё! В полночь, через стекло, как обычно. Но дверь была открыта, к дому удалялся фонарь, и я слышал скрип тачки и шаги вора: чвяк, тук. Чвяк, тук. Я ушёл на цыпочках и возблагодарил небо."
              bg: "🔎 Дойдох само да я погледам! В полунощ, през стъклото, както винаги. Но вратата беше отворена, към къщата се отдалечаваше фенер и чух количката да скърца и стъпките на крадеца: жвак, чук. Жвак, чук. Прибрах се на пръсти и благодарих на Бога."
      accuse:
        label: *accuse
        synonyms: *charge
        when: *ready
        refusal: *too-soon
        say:
          en: Yes! I coveted her! I did not actually take her, but surely that is a detail.
          ru: Да! Я возжелал её! Брать, правда, не брал, но это ведь мелочи.
          bg: Да! Пожелах я! Вярно, не съм я вземал, но това е подробност.
        choices:
          release:
            label: { en: It is not a detail, ru: Это не мелочи, bg: Не е подробност }
            say: { en: No. It never is., ru: Да. Вот всегда так., bg: Да. Все така става. }
          arrest:
            label: { en: You are under arrest, ru: Вы арестованы, bg: Арестуван сте }
            effects: { end: martyr }

  cook:
    name: { en: Mrs Pike the Cook, ru: Кухарка миссис Пайк, bg: Готвачката госпожа Пайк }
    icon: cook
    description:
      en: Knows everything, and is looking at your helmet.
      ru: Знает всё и смотрит на твой шлем.
      bg: Знае всичко и гледа каската ти.
    talk:
      - when: { wearing: helmet }
        text:
          en: I have nothing to say to that helmet. If there is anybody under it, they can come out and have a cup of tea.
          ru: Этому шлему мне сказать нечего. Если под ним кто-то есть, пусть вылезает и выпьет чаю.
          bg: На тая каска нямам какво да кажа. Ако под нея има някой, да излезе и да пие един чай.
      - text:
          en: There, you have a face. Sit down, dear. I never gossip, so you will have to ask.
          ru: Ну вот, и лицо нашлось. Садись, золотко. Я не сплетница, так что придётся спрашивать.
          bg: Ето, имало и лице. Сядай, чедо. Аз не клюкарствам, тъй че ще трябва да питаш.
    otherwise: { en: “I could not say.”, ru: «Вот уж не скажу»., bg: „Това не мога да кажа.“ }
    topics:
      law:
        label: { en: I am here as the law, ru: Я здесь по службе, bg: Тук съм по служба }
        when: { wearing: helmet }
        say:
          en: Then the law can wipe its feet. Take that thing off, and we shall see. (It is in your Bag.)
          ru: Тогда пусть служба вытрет ноги. Сними эту штуку, а там посмотрим. (Это можно сделать в сумке.)
          bg: Тогава службата да си избърше краката. Свали това нещо, пък ще видим. (Става от торбата.)
      gout:
        label: { en: Is the Colonel's gout bad?, ru: У полковника сильная подагра?, bg: Тежка ли е подаграта му? }
        synonyms: [foot, leg, нога, крак, полковникът]
        when: &as-guest { not: { wearing: helmet } }
        say:
          en: First I heard of it was this morning. Which foot has he done up? The right? Well. That is one for the doctors. No, I shall not say another word. We do not mention it in this house.
          ru: Сегодня утром впервые о ней услышала. Какую ногу он замотал? Правую? Ну и ну. Вот бы доктора удивились. Нет, больше ни слова. В этом доме об этом не говорят.
          bg: Тази сутрин чух за нея за пръв път. Кой крак е омотал? Десния? Виж ти. Докторите ще се смаят. Не, нито дума повече. В тази къща за това не се говори.
      night:
        label: { en: What happened last night?, ru: Что было ночью?, bg: Какво стана снощи? }
        synonyms: [alibi, алиби, нощта]
        when: *as-guest
        say:
          en: He got a letter at supper, and went the colour of lard. I bolted the back door at ten, and it was bolted at six, so nobody came in from outside. They still managed to get mud on my floor.
          ru: За ужином ему принесли письмо, и он стал цвета сала. В десять я заперла заднюю дверь на засов, в шесть засов был на месте, так что чужих не было. А пол мне всё равно затоптали.
          bg: На вечеря получи писмо и стана на цвят като мас. В десет залостих задната врата, в шест си беше залостена, значи външен не е влизал. И пак са ми окаляли пода.
      cellar:
        label: { en: May I see the cellar?, ru: Можно заглянуть в погреб?, bg: Може ли да видя мазето? }
        when: *as-guest
        effects: { set: cellar-allowed }
        say:
          en: Of course, dear. He was down there half of last week, rattling. Take a light. There is a candle in the drawer, and the lantern is in the porch.
          ru: Конечно, золотко. Он там полнедели чем-то гремел. Только возьми свет. Свеча в ящике, фонарь на крыльце.
          bg: Разбира се, чедо. Той половин седмица дрънка нещо долу. Само си вземи светлина. Свещта е в чекмеджето, фенерът е на верандата.
      accuse:
        label: *accuse
        synonyms: *charge
        when: *ready
        refusal: *too-soon
        once: cook-accused
        effects: { add: blunders }
        say:
          en: "She makes you eat a bowl of the soup. It is carrot. Then she shows you both her feet. Blunders: {blunders} of 3."
          ru: "Она заставляет тебя съесть тарелку супа. Он морковный. Потом предъявляет обе свои ноги. Промахов: {blunders} из 3."
          bg: "Кара те да изядеш купа от супата. От моркови е. После ти показва и двата си крака. Гафове: {blunders} от 3."

  gardener:
    name: { en: Tibbs the Gardener, ru: Садовник Тиббс, bg: Градинарят Тибс }
    icon: farmer
    description:
      en: Barefoot, as he has been since the old king died.
      ru: Ходит босиком с тех пор, как умер старый король.
      bg: Ходи бос, откакто умря старият крал.
    talk: { en: Ar., ru: Угу., bg: Ъхъ. }
    otherwise: { en: “Ar.”, ru: «Угу»., bg: „Ъхъ.“ }
    topics:
      night:
        label: { en: Where were you last night?, ru: Где вы были ночью?, bg: Къде бяхте снощи? }
        synonyms: [alibi, алиби, нощта]
        say:
          en: Under the table at the Plough. Forty people stepped over me. Ask any of them.
          ru: В трактире, под столом. Через меня сорок человек перешагнуло. Любого спросите.
          bg: В кръчмата, под масата. Четирийсет души ме прескочиха. Питайте когото щете.
      duchess:
        label: { en: Tell me about the Duchess, ru: Расскажите о Герцогине, bg: Разкажете за Херцогинята }
        synonyms: [pumpkin, weight, chart, тыква, вес, тиква, тегло]
        say:
          en: Steady girl. Same gain every week, you could set your watch. Then last week she puts on all that, and not an inch bigger. And she had started to rattle.
          ru: Девушка степенная. Каждую неделю прибавляла одинаково, хоть часы сверяй. А на прошлой вон сколько набрала, и ни на дюйм не выросла. И греметь начала.
          bg: Улегнало момиче. Всяка седмица качваше по равно, часовник да си сверяваш. А миналата гледай колко наддаде, без да порасне и на пръст. И взе да дрънка.
      leeks:
        label: { en: Who makes the leek holes?, ru: Кто делает ямки для лука?, bg: Кой прави дупките за праза? }
        when: { flag: leeks-seen }
        once: leeks-heard
        effects: { add: clues }
        say:
          en: 🔎 Colonel does. Never seen him use a tool for it, neither. He just takes a stroll down the row, and I come behind with the leeks.
          ru: 🔎 Полковник. И ведь без всякого инструмента. Прогуляется вдоль грядки, а я следом с луком.
          bg: 🔎 Полковникът. И то без никакъв инструмент. Разходи се по лехата, а аз вървя отзад с праза.
      accuse:
        label: *accuse
        synonyms: *charge
        when: *ready
        refusal: *too-soon
        once: gardener-accused
        effects: { add: blunders }
        say:
          en: "He looks at the bootprints, then at his bare feet, then at you. It takes a while. Blunders: {blunders} of 3."
          ru: "Он смотрит на след сапога, потом на свои босые ноги, потом на тебя. Это занимает время. Промахов: {blunders} из 3."
          bg: "Поглежда следата от ботуш, после босите си крака, после теб. Отнема време. Гафове: {blunders} от 3."
