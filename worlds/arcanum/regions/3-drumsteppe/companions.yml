# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by counting. It follows your blow in, and knocks the guard down.
  aurochs-calf:
    name: { en: Aurochs Calf, ru: Турёнок, bg: Теле на тур }
    emoji: 🐂
    icon: charging-bull
    kind: beast
    description:
      en: Sacred on his father's side. About the size of a shed.
      ru: По отцу священный. Размером с сарай.
      bg: По бащина линия свещено. Колкото барака.
    at: herders-ford
    hint:
      from: herder-ulla
      say:
        en: He was raised within earshot of the Khan. Stand still while he stamps, and count. Then knock back, one more than he did. It is the only conversation that he knows.
        ru: Он вырос под ханский барабан. Пока топает, стой смирно и считай. Потом стукни в ответ, на один раз больше. Других разговоров он не знает.
        bg: Израснало е под тъпана на хана. Докато тропа, стой мирно и брой. После му почукай в отговор, с един път повече. Друг разговор не знае.
    pattern: [calf-stamp, calf-listen, calf-listen, calf-stamp-twice, calf-listen, calf-listen, calf-listen]
    taming:
      - at: calf-stamp
        do: guard
        say:
          en: That was one. He waits to hear what you say to that.
          ru: Это был раз. Он ждёт, что ты на это скажешь.
          bg: Това беше едно. Чака да чуе какво ще кажеш.
      - do: plain
        times: 2
        say:
          en: His lips move. He is counting too.
          ru: Он шевелит губами. Он тоже считает.
          bg: Устните му мърдат. И то брои.
      - at: calf-stamp-twice
        do: guard
        say:
          en: That was two. He does not think that there is anything higher.
          ru: Это было два. Он уверен, что больше не бывает.
          bg: Това бяха две. Убедено е, че повече няма.
      - do: plain
        times: 3
        say:
          en: His eyes grow rounder with every knock.
          ru: С каждым стуком его глаза всё круглее.
          bg: С всяко почукване очите му стават по-кръгли.
    spooks: [plain, cast, guard]
    spooked:
      en: He has lost count, and blames you. He starts again.
      ru: Он сбился со счёта и винит тебя. Начинает заново.
      bg: Обърка броенето и обвинява теб. Почва отначало.
    tamed:
      en: Three! He will follow such a mind anywhere, and through most things.
      ru: Три! За таким умом он пойдёт куда угодно и почти сквозь что угодно.
      bg: Три! След такъв ум ще върви навсякъде и през почти всичко.
    tricks:
      name: { en: One More, ru: Ещё разок, bg: Още веднъж }
      tell:
        en: has the last word.
        ru: оставляет последнее слово за собой.
        bg: има последната дума.
      rest: 3
      do: plain
      effects: [breakGuard, { harm: 60% }]
    remarks:
      salt-pan:
        en: He lies down, puts out his tongue, and asks you to go on without him.
        ru: Он ложится, высовывает язык и просит идти дальше без него.
        bg: Ляга, изплезва език и те моли да продължиш без него.
      the-great-drum:
        en: He has been a fan all his life, and is too shy to look.
        ru: Он поклонник с рождения и от смущения не смеет взглянуть.
        bg: Почитател е по рождение и от срам не смее да погледне.
      glass-garden:
        en: He is being extremely careful. It is terrible to watch.
        ru: Он старается быть очень осторожным. Смотреть страшно.
        bg: Внимава извънредно много. Страшно е за гледане.
  # Tamed by playing dead. It works only while you are badly hurt.
  junior-undertaker:
    name: { en: Junior Undertaker, ru: Младший гробовщик, bg: Младши гробар }
    emoji: 🦅
    icon: vulture
    kind: beast
    description:
      en: Three weeks in the family business, and has not yet had a customer of his own.
      ru: Три недели в семейном деле, а своего клиента так и не было.
      bg: От три седмици е в семейния занаят, а още няма свой клиент.
    at: vulture-rock
    hint:
      from: sutler-gruk
      say:
        en: The chick? No use going to him in good health. Let him get you a good half dead, and then lie still while he measures. And no getting better. It hurts his feelings.
        ru: Птенец-то? Здоровым к нему ходить без толку. Дай ему заклевать тебя до полусмерти с лишком, а потом лежи смирно, пока снимает мерку. И не вздумай поправляться. Он обижается.
        bg: Пилето ли? Здрав при него не се ходи. Остави го да те докара повече от полумъртъв, после лежи мирно, докато взема мярка. И никакво оздравяване. Засяга се.
    pattern: [chick-peck, chick-peck, chick-peck, chick-measure, chick-measure]
    taming:
      - at: chick-peck
        do: [plain, cast]
        say:
          en: You do not even cover up. He hardly dares to hope.
          ru: Ты даже не прикрываешься. Он не смеет надеяться.
          bg: Дори не се прикриваш. Не смее да се надява.
      - at: chick-peck
        do: [plain, cast]
        say:
          en: You are looking a little peaky. He gets out a brochure.
          ru: Вид у тебя уже неважный. Он достаёт буклет.
          bg: Вече не изглеждаш добре. Вади брошура.
      - at: chick-peck
        do: [plain, cast]
        say:
          en: He asks, with his hat off, whether you would care to lie down.
          ru: Сняв шляпу, он спрашивает, не угодно ли прилечь.
          bg: Сваля шапка и пита дали не желаеш да полегнеш.
      - at: chick-measure
        do: guard
        if: low
        say:
          en: You look dreadful. He takes your length, trembling with pride.
          ru: Выглядишь ты ужасно. Он меряет тебя в длину, дрожа от гордости.
          bg: Изглеждаш ужасно. Мери те на дължина и трепери от гордост.
      - at: chick-measure
        do: guard
        if: low
        say:
          en: He takes your width, and ties a label to your toe.
          ru: Он меряет тебя в ширину и вешает бирку на палец ноги.
          bg: Мери те на ширина и връзва етикет на палеца ти.
    spooks: [heal, use]
    spooked:
      en: You have recovered. He tears up the order.
      ru: Тебе стало лучше. Он рвёт заказ.
      bg: Оздравяваш. Той къса поръчката.
    tamed:
      en: You are booked. He can wait, but he will not have anybody else touching his customer.
      ru: Заказ оформлен. Ждать он умеет, но чужих к своему клиенту не подпустит.
      bg: Поръчката е приета. Може да чака, но няма да даде друг да пипа клиента му.
    tricks:
      name: { en: Prior Claim, ru: Я первый занимал, bg: Аз бях пръв }
      tell:
        en: explains, with his beak, that you are spoken for.
        ru: объясняет клювом, что клиент уже занят.
        bg: обяснява с клюн, че клиентът е запазен.
      if: low
      effects: { harm: 50% }
    remarks:
      old-graveyard:
        en: Half the customers have walked out. He is appalled.
        ru: Половина клиентов ушла. Он потрясён.
        bg: Половината клиенти са си тръгнали. Потресен е.
      debtors-gallery:
        en: All dead, and all still at work. He does not see how the trade survives here.
        ru: Все мёртвые, и все на работе. Он не понимает, чем тут живёт отрасль.
        bg: Всички мъртви и всички на работа. Не разбира от какво живее браншът тук.
      tradesmens-entrance:
        en: Silver covers! He makes a note to tell Father.
        ru: Серебряные крышки! Надо будет рассказать папе.
        bg: Сребърни капаци! Трябва да каже на татко.
moves:
  calf-stamp:
    name: { en: Stamp, ru: Топ, bg: Троп }
    tell:
      en: He lifts a hoof, and brings it down. Thud.
      ru: Он поднимает копыто и опускает. Бум.
      bg: Вдига копито и го стоварва. Бум.
    answer: none
    strikes: 0
  calf-stamp-twice:
    name: { en: Stamp Stamp, ru: Топ-топ, bg: Троп-троп }
    tell:
      en: He concentrates. Thud. Thud.
      ru: Он сосредоточивается. Бум. Бум.
      bg: Съсредоточава се. Бум. Бум.
    answer: none
    strikes: 0
  calf-listen:
    name: { en: Lean, ru: Навалиться, bg: Облягане }
    tell:
      en: He puts his forehead where you can reach it, and pushes back at whatever comes.
      ru: Он подставляет лоб и бодает всё, что в него стукнет.
      bg: Подлага чело и бута всичко, което го чукне.
    answer: hold
  chick-peck:
    name: { en: Drumming Up Trade, ru: Поиск клиентов, bg: Търсене на клиенти }
    tell:
      en: He has been told that one has to make one's own opportunities.
      ru: Ему объяснили, что возможности надо создавать самому.
      bg: Казали са му, че човек сам си създава възможностите.
    strikes: 2
    damage: 10%
  chick-measure:
    name: { en: Tape Measure, ru: Рулетка, bg: Шивашки метър }
    tell:
      en: He gets out a tape, and looks hopefully at your colour.
      ru: Он достаёт рулетку и с надеждой смотрит на цвет твоего лица.
      bg: Вади метъра и с надежда оглежда цвета ти.
    answer: none
    strikes: 0
