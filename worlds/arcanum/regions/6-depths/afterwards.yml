# yaml-language-server: $schema=../../../world.schema.json
# What there is to do after the ending.
quests:
  five-more-minutes:
    name: { en: Five More Minutes, ru: Ещё пять минуточек, bg: Още пет минутки }
    giver: the-miller
    when: { done: keep-it-down }
    offer:
      en: "You have earned a rest, and I hate to mention it. No knocks, but I have been counting ticks. Four hundred years ago she lay down for a nap, and set an alarm. It is in the Nursery. No guard will keep that bell out: stun it as it draws back."
      ru: "Отдых ты заслуживаешь, и мне неловко об этом говорить. Стука нет, но я считаю тиканье. Четыреста лет назад она прилегла вздремнуть и завела будильник. Он в Детской. От его звона стойка не спасёт: оглуши его на замахе."
      bg: "Заслужаваш почивка и ми е неудобно да го кажа. Чукане няма, но броя тиктакане. Преди четиристотин години е легнала да подремне и е навила будилник. В Детската стая е. От звъна му гард не пази: зашемети го, докато замахва."
    hint:
      en: Only a stun stops the bell. Save Lights Out for it, and bring the clerk's apples from the Treaty Table.
      ru: Звон остановит только оглушение. Прибереги для него «Отбой» и возьми яблок у писаря за Столом переговоров.
      bg: Само зашеметяване спира звъна. Пази „Гаси лампата“ за него и вземи ябълки от писаря на Масата за преговори.
    thanks:
      en: She turned over, and that was all. One more thing, and it is no errand of mine. The War has been seen on Last Year's Battlefield, out of work and looking for somebody to happen to. I would not go without everything that the clerk sells.
      ru: "Она повернулась на другой бок, и только. Ещё одно, и это уже не поручение. На Прошлогоднем поле боя видели Войну: сидит без работы и ищет, с кем бы случиться. Я бы не совался туда, не скупив у писаря всё."
      bg: "Обърна се на другата страна и толкова. Още нещо, и то не е поръчка. На Ланшното бойно поле са видели Войната: без работа е и търси на кого да се случи. Не бих отишъл без всичко, което продава писарят."
    goal: { kill: alarm-clock }
    reward: { gold: 900 }
    experience: 4000

monsters:
  # The puzzle is the one move that has no ordinary answer.
  alarm-clock:
    name: { en: The Alarm Clock, ru: Будильник, bg: Будилникът }
    icon: alarm-clock
    description:
      en: Tick, tock, and then the bell, which only a stun will stop. A stun spent early leaves it deaf to the next.
      ru: Тик, так, а потом звон, который остановит только оглушение. Оглушишь раньше времени — второй раз не подействует.
      bg: Тик, так и после звънът, който само зашеметяване спира. Зашеметиш ли го по-рано, втория път не хваща.
    kind: elemental
    boss: yes
    level: 13
    health: 2900
    offence: 170
    defence: 45
    pattern: [clock-tick, clock-tock, clock-bell, strike, strike]
    phases:
      - below: 40%
        say:
          en: The glass cracks, and the hands begin to race.
          ru: Стекло трескается, и стрелки пускаются вскачь.
          bg: Стъклото се пуква и стрелките хукват.
        pattern: [clock-tick, strike, strike, clock-bell]
    loot: { gold: [140, 180], items: dozing-apple }

  # No quest asks for this fight, so it may be harder than the simulated hero can manage. It takes a turn at being
  # each people, and is tuned for a hero who has bought their secrets.
  the-war:
    name: { en: The War, ru: Война, bg: Войната }
    icon: warlord-helmet
    description:
      en: Four hundred years old, and has never done anything else. It fights as each of the five peoples in turn, having learnt from them all.
      ru: "Ей четыреста лет, и больше она ничего не умеет. Дерётся по очереди как каждый из пяти народов: у всех училась."
      bg: На четиристотин години е и нищо друго не умее. Бие се поред като всеки от петте народа, защото от всички се е учила.
    kind: demon
    boss: yes
    level: 15
    health: 5400
    offence: 240
    defence: 45
    pattern: [strike, just-cause, strike]
    phases:
      - below: 80%
        say:
          en: It puts off the human helmet, and goes quiet among trees that were not there before.
          ru: Она снимает людской шлем и затихает среди деревьев, которых тут не было.
          bg: Тя сваля човешкия шлем и притихва сред дървета, които ги нямаше.
        pattern: [war-ambush, strike, strike]
      - below: 60%
        say:
          en: It grows tusks, and somewhere a drum starts up.
          ru: У неё отрастают клыки, и где-то вступает барабан.
          bg: Порастват ѝ бивни и някъде забива тъпан.
        effects: { rage: 20%, rounds: 3 }
        pattern: [strike, war-reprisal, strike]
      - below: 40%
        say:
          en: It grows a beard, digs in, and sends you the bill.
          ru: Она отпускает бороду, окапывается и выставляет тебе счёт.
          bg: Пуска брада, окопава се и ти праща сметката.
        effects: { shield: 8% }
        pattern: [war-loan, strike, strike]
      - below: 20%
        say:
          en: It puts on a smiling mask, and says that it only ever wanted peace.
          ru: Она надевает улыбчивую маску и говорит, что всегда хотела только мира.
          bg: Слага усмихната маска и казва, че винаги е искала само мир.
        effects: cleanse
        pattern: [peace-talks, strike, just-cause, strike]
    loot: { gold: [300, 400], items: phoenix-drop }

moves:
  clock-tick:
    name: { en: Tick, ru: Тик, bg: Тик }
    tell:
      en: The minute hand swings up like a scythe.
      ru: Минутная стрелка взлетает, как коса.
      bg: Голямата стрелка се вдига като коса.
    damage: 60%
  clock-tock:
    name: { en: Tock, ru: Так, bg: Так }
    tell:
      en: The back falls open on its gears. They would love a sleeve.
      ru: Задняя крышка откидывается. Шестерёнки ждут рукава.
      bg: Задният капак се отваря. Зъбчатките само чакат ръкав.
    answer: hold
    damage: 50%
  clock-bell:
    name: { en: The Bell, ru: Звон, bg: Звънът }
    tell:
      en: The hammer draws back between two bells the size of chapels.
      ru: Молоточек отходит назад между двух чашек размером с часовню.
      bg: Чукчето се отдръпва между две камбанки колкото параклиси.
    answer: none
    strikes: 0
    sweep: yes
    effects: { harm: 370% }
  just-cause:
    name: { en: Just Cause, ru: Правое дело, bg: Справедлива кауза }
    tell:
      en: It explains that this will be over by the harvest, and lowers a lance.
      ru: Она объясняет, что к жатве всё кончится, и опускает копьё.
      bg: Обяснява, че до жътва всичко ще свърши, и навежда копието.
    damage: 70%
  war-ambush:
    name: { en: Ambush, ru: Засада, bg: Засада }
    tell:
      en: It runs away, a little too slowly.
      ru: Она убегает, причём как-то слишком медленно.
      bg: Тя побягва, някак прекалено бавно.
    answer: hold
    strikes: 3
  war-reprisal:
    name: { en: Reprisal, ru: Возмездие, bg: Възмездие }
    tell:
      en: It counts your blows on its fingers, and adds one.
      ru: Она считает твои удары по пальцам и прибавляет один.
      bg: Брои ударите ти на пръсти и прибавя един.
    strikes: 2
    damage: 10%
    sweep: yes
    effects: breakGuard
  war-loan:
    name: { en: War Loan, ru: Военный заём, bg: Военен заем }
    tell:
      en: It starts to read out what your grandchildren will owe.
      ru: Она зачитывает, сколько будут должны твои внуки.
      bg: Започва да чете колко ще дължат внуците ти.
    answer: spell
    strikes: 0
    effects: [{ heal: 10% }, { rage: 30%, rounds: 3 }]
  peace-talks:
    name: { en: Peace Talks, ru: Мирные переговоры, bg: Мирни преговори }
    tell:
      en: It holds out one hand. You cannot see the other.
      ru: Она протягивает одну руку. Второй не видно.
      bg: Протяга едната си ръка. Другата не се вижда.
    answer: hold
    damage: 60%
    effects: { drain: 200% }

items:
  ploughshare:
    name: { en: Ploughshare, ru: Орало, bg: Палешник }
    description:
      en: Beaten out of every sword that there ever was. It has kept the edge.
      ru: Перековано из всех мечей, какие были на свете. Заточка осталась.
      bg: Изкован от всички мечове на света. Острието му е останало.
    kind: weapon
    price: 600
    offence: 17
