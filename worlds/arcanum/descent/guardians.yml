# yaml-language-server: $schema=../../world.schema.json
encounters:
  the-doorman:
    name: { en: The Doorman, ru: Швейцар, bg: Портиерът }
    description:
      en: The door takes every plain blow, and he keeps mending it.
      ru: Все простые удары принимает дверь, а он её чинит.
      bg: Вратата поема всеки обикновен удар, а той все я поправя.
    rank: guardian
    monsters: [great-door, doorman]
    patience: 20
  tit-and-tat:
    name: { en: Tit and Tat, ru: Око и Зуб, bg: Око и Зъб }
    description:
      en: Fell one twin, and the other doubles. Bring them down together.
      ru: Свалишь одного — второй станет вдвое злее. Вали обоих разом.
      bg: Падне ли единият, другият става двойно по-зъл. Сваляй ги заедно.
    rank: guardian
    monsters: [twin-tit, twin-tat]
    patience: 20
  the-critic:
    name: { en: The Critic, ru: Критик, bg: Критикът }
    description:
      en: He has seen it all before. You may do nothing twice in a row.
      ru: Он всё это уже видел. Ничего нельзя делать дважды подряд.
      bg: Всичко това вече го е гледал. Нищо не може два пъти поред.
    rank: guardian
    monsters: [critic, claque]
    forbids: repeats
    patience: 22
  the-librarian:
    name: { en: The Librarian, ru: Библиотекарша, bg: Библиотекарката }
    description:
      en: Spells have to be spoken, and there is no talking in here.
      ru: Заклинания произносят вслух, а здесь не разговаривают.
      bg: Магиите се изричат на глас, а тук не се говори.
    rank: guardian
    monsters: [librarian, book-trolley]
    forbids: spells
    patience: 22
  the-clockwinder:
    name: { en: The Clockwinder, ru: Часовщик, bg: Часовникарят }
    description:
      en: He has wound the dark forward. It wakes after round 8.
      ru: Он подвёл тьму вперёд. Она проснётся после восьмого раунда.
      bg: Преместил е мрака напред. Буди се след осмия рунд.
    rank: guardian
    monsters: [clockwinder, pendulum, cuckoo]
    patience: 8
  the-committee:
    name: { en: The Committee, ru: Комиссия, bg: Комисията }
    description:
      en: Three heads, three opinions. Let the chair speak, and all are re-elected.
      ru: Три головы, три мнения. Дашь слово председателю — всех переизберут.
      bg: Три глави, три мнения. Вземе ли думата председателят, преизбират всички.
    rank: guardian
    monsters: [head-for, head-against, head-chair]
    patience: 20
  nesting-grandmother:
    name: { en: The Nesting Doll, ru: Матрёшка, bg: Матрьошката }
    description:
      en: There is a smaller one inside, and each is worse than the last.
      ru: Внутри есть поменьше, и каждая хуже прежней.
      bg: Вътре има по-малка и всяка е по-лоша от предната.
    rank: guardian
    monsters: [nesting-doll, spinning-top]
    patience: 20
  the-rat-king:
    name: { en: The Rat King, ru: Крысиный король, bg: Царят на плъховете }
    description:
      en: While one subject stands, blows hardly reach him.
      ru: Пока стоит хоть один подданный, удары до него почти не доходят.
      bg: Докато има и един поданик, ударите почти не го стигат.
    rank: guardian
    monsters: [rat-king, rat-queen]
    patience: 22
  the-dancing-master:
    name: { en: The Dancing Master, ru: Учитель танцев, bg: Учителят по танци }
    description:
      en: Nobody stands en garde at a ball. Mind whose turn it is.
      ru: На балу в стойку не встают. Следи, чья очередь.
      bg: На бал не се стои в гард. Гледай чий ред е.
    rank: guardian
    monsters: [dancing-master, wallflower, fiddler]
    forbids: guard
    patience: 20

monsters:
  great-door:
    name: { en: Door, ru: Дверь, bg: Врата }
    kind: elemental
    icon: wooden-door
    health: 137
    offence: 6
    defence: 3
    pattern: [swing-open, strike, splinters, strike]
    shields: yes
  doorman:
    name: { en: Doorman, ru: Швейцар, bg: Портиер }
    kind: demon
    icon: key
    health: 165
    offence: 7
    defence: 2
    pattern: [not-on-the-list, strike, oil-the-hinges, strike, strike]
    phases:
      - below: 50%
        say:
          en: "\"I shall have to ask you to leave.\""
          ru: «Вынужден попросить вас удалиться».
          bg: „Ще трябва да ви помоля да напуснете.“
        pattern: [by-the-collar, strike, not-on-the-list, strike]
  twin-tit:
    name: { en: Tit, ru: Око, bg: Око }
    description:
      en: Doubles when another falls.
      ru: Вдвое злее, когда падает другой.
      bg: Двойно по-зъл, щом падне друг.
    kind: demon
    icon: one-eyed
    health: 142
    offence: 6
    defence: 2
    pattern: [he-started-it, strike, evil-eye, strike]
    traits: { on: mourn, effects: { rage: 100%, rounds: 5 } }
  twin-tat:
    name: { en: Tat, ru: Зуб, bg: Зъб }
    description:
      en: Doubles when another falls.
      ru: Вдвое злее, когда падает другой.
      bg: Двойно по-зъл, щом падне друг.
    kind: demon
    icon: fangs
    health: 142
    offence: 6
    defence: 2
    pattern: [milk-tooth, strike, strike, he-started-it]
    traits: { on: mourn, effects: { rage: 100%, rounds: 5 } }
  critic:
    name: { en: Critic, ru: Критик, bg: Критик }
    kind: demon
    icon: quill-ink
    health: 240
    offence: 7
    pattern: [hatchet-job, strike, faint-praise, raised-eyebrow, strike]
  claque:
    name: { en: Claque, ru: Клака, bg: Клакьори }
    kind: undead
    icon: drama-masks
    health: 72
    offence: 5
    pattern: [applause, strike, strike]
  librarian:
    name: { en: Librarian, ru: Библиотекарша, bg: Библиотекарка }
    kind: undead
    icon: spectacles
    health: 115
    offence: 7
    defence: 2
    pattern: [shush, strike, date-stamp, overdue]
  book-trolley:
    name: { en: Trolley, ru: Тележка, bg: Количка }
    kind: elemental
    icon: bookshelf
    health: 56
    offence: 6
    defence: 2
    pattern: [runaway-trolley, reshelving, reshelving, strike]
  overdue-book:
    name: { en: Overdue Book, ru: Просроченный том, bg: Просрочен том }
    kind: elemental
    icon: evil-book
    health: 12
    offence: 5
  clockwinder:
    name: { en: Clockwinder, ru: Часовщик, bg: Часовникар }
    kind: mortal
    icon: pocket-watch
    health: 132
    offence: 6
    defence: 2
    pattern: [turn-back, strike, small-screwdriver, strike]
  pendulum:
    name: { en: Pendulum, ru: Маятник, bg: Махало }
    kind: elemental
    icon: pendulum-swing
    health: 88
    offence: 6
    defence: 3
    pattern: [full-swing, far-end, far-end]
  cuckoo:
    name: { en: Cuckoo, ru: Кукушка, bg: Кукувица }
    kind: elemental
    icon: cuckoo-clock
    health: 25
    offence: 5
    pattern: [indoors, indoors, cuckoo-call]
  head-for:
    name: { en: For, ru: За, bg: За }
    kind: beast
    icon: hydra
    health: 105
    offence: 6
    defence: 2
    pattern: [motion-carried, strike, strike, strike]
  head-against:
    name: { en: Against, ru: Против, bg: Против }
    kind: beast
    icon: snake-bite
    health: 105
    offence: 6
    defence: 2
    pattern: [objection, strike, strike]
  head-chair:
    name: { en: Chair, ru: Председатель, bg: Председател }
    kind: beast
    icon: gavel
    health: 125
    offence: 6
    defence: 2
    pattern: [strike, strike, re-election, strike, strike, point-of-order, strike, strike, strike, strike]
  nesting-doll:
    name: { en: Doll, ru: Матрёшка, bg: Матрьошка }
    kind: elemental
    icon: matryoshka-dolls
    health: 208
    offence: 7
    defence: 2
    pattern: [wobble, strike, painted-smile]
    phases:
      - below: 66%
        say:
          en: She comes apart at the waist. The next one is not smiling.
          ru: Она раскрывается пополам. Следующая не улыбается.
          bg: Разтваря се през кръста. Следващата не се усмихва.
        pattern: [hollow-voice, strike, wobble]
        effects: [cleanse, { shield: 8% }]
      - below: 30%
        say:
          en: The last is the size of a thumb, and solid spite.
          ru: Последняя — с палец, и вся из цельной злости.
          bg: Последната е колкото палец и цялата е от злоба.
        pattern: [painted-smile, ricochet, strike]
        effects: [cleanse, { rage: 30%, rounds: 6 }]
  spinning-top:
    name: { en: Spinning Top, ru: Юла, bg: Пумпал }
    kind: elemental
    icon: spinning-top
    health: 45
    offence: 5
    pattern: [drone, strike, strike]
  rat-king:
    name: { en: Rat King, ru: Крысиный король, bg: Цар на плъховете }
    description:
      en: Resists while a subject stands.
      ru: Стоек, пока есть подданный.
      bg: Устоява, докато има поданик.
    kind: beast
    icon: crown
    health: 188
    offence: 7
    pattern: [levy, strike, royal-tails, strike]
    traits: { resist: 65%, if: served }
  rat-queen:
    name: { en: Rat Queen, ru: Крысиная королева, bg: Царица }
    kind: beast
    icon: queen-crown
    health: 81
    offence: 6
    pattern: [royal-displeasure, strike, not-amused, strike]
  loyal-subject:
    name: { en: Subject, ru: Подданный, bg: Поданик }
    kind: beast
    icon: rat
    health: 15
    offence: 5
  dancing-master:
    name: { en: Master, ru: Учитель, bg: Учител }
    kind: demon
    icon: ballerina-shoes
    health: 160
    offence: 6
    defence: 2
    pattern: [bow-to-partner, strike, pirouette]
  wallflower:
    name: { en: Wallflower, ru: Дама без пары, bg: Дама без кавалер }
    kind: undead
    icon: lotus-flower
    health: 123
    offence: 5
    pattern: [ladies-choice, curtsey, strike]
  fiddler:
    name: { en: Fiddler, ru: Скрипач, bg: Цигулар }
    kind: undead
    icon: violin
    health: 93
    offence: 5
    pattern: [strike, faster-now, bow-to-partner]

moves:
  swing-open:
    name: { en: Swing, ru: Нараспашку, bg: Разтваряне }
    tell:
      en: It opens outwards.
      ru: Она открывается наружу.
      bg: Отваря се навън.
    answer: guard
    damage: 420%
  splinters:
    name: { en: Splinters, ru: Занозы, bg: Трески }
    tell:
      en: Knock, by all means.
      ru: Стучите, пожалуйста.
      bg: Почукайте, моля.
    answer: hold
    damage: 20%
    effects: { wound: 45%, rounds: 3 }
  not-on-the-list:
    name: { en: The List, ru: Список, bg: Списъкът }
    tell:
      en: You are not on it.
      ru: Тебя в нём нет.
      bg: Теб те няма в него.
    answer: spell
    damage: 60%
  oil-the-hinges:
    name: { en: Oil Can, ru: Маслёнка, bg: Масльонка }
    tell:
      en: A drop here, a drop there.
      ru: Капля сюда, капля туда.
      bg: Капка тук, капка там.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 8% }
  by-the-collar:
    name: { en: By the Collar, ru: За шиворот, bg: За яката }
    tell:
      en: He takes off his gloves.
      ru: Он снимает перчатки.
      bg: Сваля си ръкавиците.
    answer: guard
    damage: 480%
  he-started-it:
    name: { en: He Started It, ru: Он первый начал, bg: Той започна }
    tell:
      en: He would love an excuse.
      ru: Ему нужен только повод.
      bg: Само повод му трябва.
    answer: hold
    damage: 210%
  evil-eye:
    name: { en: Evil Eye, ru: Сглаз, bg: Уроки }
    tell:
      en: He has not blinked for some time.
      ru: Он давно не моргал.
      bg: Отдавна не е мигал.
    answer: spell
    damage: 50%
    effects: { expose: 30%, rounds: 2 }
  milk-tooth:
    name: { en: Bite, ru: Укус, bg: Ухапване }
    tell:
      en: He has just the one, and looks after it.
      ru: Зуб один, зато ухоженный.
      bg: Един му е, но си го гледа.
    answer: guard
    damage: 440%
  hatchet-job:
    name: { en: Hatchet Job, ru: Разнос, bg: Разгром }
    tell:
      en: He wrote it before you came in.
      ru: Он написал его до твоего прихода.
      bg: Написал го е, преди да влезеш.
    answer: guard
    damage: 480%
  faint-praise:
    name: { en: Faint Praise, ru: Сдержанная похвала, bg: Хладна похвала }
    tell:
      en: He is about to call you promising.
      ru: Сейчас он скажет, что ты подаёшь надежды.
      bg: Сега ще каже, че даваш надежди.
    answer: spell
    effects: { weaken: 35%, rounds: 3 }
  raised-eyebrow:
    name: { en: Eyebrow, ru: Бровь, bg: Вежда }
    tell:
      en: Do go on.
      ru: Ну-ну, продолжай.
      bg: Продължавай, моля.
    answer: hold
    damage: 200%
  applause:
    name: { en: Applause, ru: Овация, bg: Овации }
    tell:
      en: Paid for in advance.
      ru: Оплачена заранее.
      bg: Платени предварително.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 40%, rounds: 2 }
  shush:
    name: { en: Shh, ru: Тсс, bg: Шшт }
    tell:
      en: One more sound.
      ru: Ещё один звук.
      bg: Само още един звук.
    answer: hold
    damage: 220%
  date-stamp:
    name: { en: Date Stamp, ru: Штамп, bg: Печат }
    tell:
      en: You are due back today.
      ru: Тебя надо вернуть сегодня.
      bg: Срокът ти изтича днес.
    answer: guard
    damage: 440%
  overdue:
    name: { en: Recall, ru: Напоминание, bg: Напомняне }
    tell:
      en: Something is coming back after ninety years.
      ru: Что-то возвращают спустя девяносто лет.
      bg: Нещо се връща след деветдесет години.
    answer: none
    strikes: 0
    effects: { summon: overdue-book, most: 2, share: { health: 10%, offence: 80%, defence: 1% } }
  runaway-trolley:
    name: { en: Runaway, ru: С разгона, bg: Засилка }
    tell:
      en: One wheel squeaks, and is glared at.
      ru: Одно колесо скрипит, и на него косятся.
      bg: Едното колело скърца и го гледат лошо.
    answer: guard
    damage: 480%
  reshelving:
    name: { en: Backs up, ru: Откатывается, bg: Дава назад }
    tell:
      en: It needs the whole aisle.
      ru: Ей нужен весь проход.
      bg: Трябва ѝ цялата пътека.
    answer: none
    strikes: 0
  turn-back:
    name: { en: Wind Up, ru: Завод, bg: Навиване }
    tell:
      en: He has found the key.
      ru: Он нашёл ключик.
      bg: Намерил е ключето.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 12% }
  small-screwdriver:
    name: { en: Fine Work, ru: Тонкая работа, bg: Фина работа }
    tell:
      en: Do not jog his elbow.
      ru: Не толкай под руку.
      bg: Не го бутай по лакътя.
    answer: hold
    damage: 200%
  full-swing:
    name: { en: Tick, ru: Тик, bg: Тик }
    tell:
      en: Here it comes.
      ru: Летит сюда.
      bg: Идва насам.
    answer: guard
    damage: 350%
  far-end:
    name: { en: Tock, ru: Так, bg: Так }
    tell:
      en: There it goes.
      ru: Летит обратно.
      bg: Отива натам.
    answer: none
    strikes: 0
  indoors:
    name: { en: Indoors, ru: В домике, bg: В къщичката }
    tell:
      en: The little door is trembling.
      ru: Дверца подрагивает.
      bg: Вратичката потрепва.
    answer: none
    strikes: 0
  cuckoo-call:
    name: { en: Cuckoo, ru: Ку-ку, bg: Ку-ку }
    tell:
      en: It will say how long you have left.
      ru: Сейчас скажет, сколько тебе осталось.
      bg: Сега ще каже колко ти остава.
    answer: spell
    strikes: 0
    effects: { harm: 195% }
  motion-carried:
    name: { en: Motion, ru: Предложение, bg: Предложение }
    tell:
      en: That you be eaten.
      ru: Съесть тебя.
      bg: Да бъдеш изяден.
    answer: guard
    damage: 390%
  objection:
    name: { en: Objection, ru: Возражение, bg: Възражение }
    tell:
      en: To whatever you do next.
      ru: На всё, что ты сделаешь.
      bg: Срещу каквото и да направиш.
    answer: hold
    damage: 210%
  re-election:
    name: { en: Re-election, ru: Перевыборы, bg: Преизбиране }
    tell:
      en: There are no other candidates.
      ru: Других кандидатов нет.
      bg: Други кандидати няма.
    answer: spell
    strikes: 0
    to: allies
    effects: { revive: 25% }
  point-of-order:
    name: { en: Gavel, ru: Молоток, bg: Чукче }
    tell:
      en: Order, order.
      ru: К порядку!
      bg: Тишина в залата!
    answer: guard
    damage: 350%
  wobble:
    name: { en: Wobble, ru: Вразвалку, bg: Клатушкане }
    tell:
      en: She always comes back up.
      ru: Она-то встанет.
      bg: Тя винаги се изправя.
    answer: guard
    damage: 390%
  painted-smile:
    name: { en: Painted Smile, ru: Улыбка, bg: Усмивка }
    tell:
      en: The lacquer is very hard.
      ru: Лак очень твёрдый.
      bg: Лакът е много твърд.
    answer: hold
    damage: 160%
  hollow-voice:
    name: { en: Hollow Voice, ru: Голос изнутри, bg: Глас отвътре }
    tell:
      en: Somebody in there is cursing you.
      ru: Кто-то внутри тебя проклинает.
      bg: Някой вътре те кълне.
    answer: spell
    effects: { wound: 45%, rounds: 3 }
  ricochet:
    name: { en: Ricochet, ru: Рикошет, bg: Рикошет }
    tell:
      en: Wall, ceiling, you.
      ru: Стена, потолок, ты.
      bg: Стена, таван, ти.
    answer: guard
    damage: 110%
    strikes: 2
  drone:
    name: { en: Drone, ru: Гул, bg: Бучене }
    tell:
      en: It is hard to look away.
      ru: Глаз не оторвать.
      bg: Не можеш да откъснеш очи.
    answer: spell
    strikes: 0
    effects: { weaken: 30%, rounds: 2 }
  levy:
    name: { en: Levy, ru: Призыв, bg: Набор }
    tell:
      en: The drains are stirring.
      ru: В стоках зашевелились.
      bg: В каналите нещо шава.
    answer: spell
    strikes: 0
    effects: { summon: loyal-subject, most: 2, share: { health: 10%, offence: 85%, defence: 1% } }
  royal-tails:
    name: { en: Tails, ru: Хвосты, bg: Опашки }
    tell:
      en: All of them, in one knot.
      ru: Все сразу, одним узлом.
      bg: Всичките, на един възел.
    answer: guard
    damage: 460%
  royal-displeasure:
    name: { en: Sceptre, ru: Скипетр, bg: Скиптър }
    tell:
      en: It used to be a fork.
      ru: Раньше он был вилкой.
      bg: Някога е бил вилица.
    answer: guard
    damage: 350%
  not-amused:
    name: { en: Not Amused, ru: Не смешно, bg: Не ни е смешно }
    tell:
      en: One does not touch the queen.
      ru: Королеву не трогают.
      bg: Царицата не се пипа.
    answer: hold
    damage: 210%
  bow-to-partner:
    name: { en: Bow, ru: Поклон, bg: Поклон }
    tell:
      en: It would be very rude to strike now.
      ru: Бить сейчас было бы очень невежливо.
      bg: Много невъзпитано е да удариш сега.
    answer: hold
    damage: 250%
  pirouette:
    name: { en: Pirouette, ru: Пируэт, bg: Пирует }
    tell:
      en: He is wearing spurs.
      ru: Он при шпорах.
      bg: С шпори е.
    answer: spell
    damage: 100%
  ladies-choice:
    name: { en: Ladies' Choice, ru: Белый танец, bg: Дамите канят }
    tell:
      en: She has waited two hundred years.
      ru: Она ждала двести лет.
      bg: Чакала е двеста години.
    answer: spell
    damage: 70%
    effects: { drain: 100% }
  curtsey:
    name: { en: Curtsey, ru: Реверанс, bg: Реверанс }
    tell:
      en: The hem is sharpened.
      ru: Подол заточен.
      bg: Подгъвът е наточен.
    answer: hold
    damage: 250%
  faster-now:
    name: { en: Faster, ru: Быстрее, bg: По-бързо }
    tell:
      en: The bow is smoking.
      ru: Смычок дымится.
      bg: Лъкът пуши.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 35%, rounds: 2 }
