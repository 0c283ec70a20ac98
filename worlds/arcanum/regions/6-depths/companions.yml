# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by never repeating yourself, which is also how it fights.
  odd-sock:
    name: { en: Odd Sock, ru: Непарный носок, bg: Самотен чорап }
    emoji: 🧦
    icon: socks
    kind: elemental
    description:
      en: This is where they all go. This one went on purpose.
      ru: Вот куда они все деваются. Этот ушёл нарочно.
      bg: Ето къде отиват всички. Този е отишъл нарочно.
    at: the-scullery
    hint:
      from: the-miller
      say:
        en: It was half of a pair for years, and does not like to talk about it. I have counted, and it cannot abide two of anything. Not one after the other.
        ru: "Он много лет был половиной пары и не любит об этом говорить. Я подсчитал: он не выносит ничего по два. Во всяком случае, подряд."
        bg: "Години наред е бил половин чифт и не обича да говори за това. Броил съм: не понася нищо по две. Поне не едно след друго."
    pattern: [sock-flail, sock-flail, sock-static, sock-static]
    taming:
      - do: new
        say:
          en: One of something. It can live with that.
          ru: Чего-то одного. С этим он может жить.
          bg: По едно от нещо. Това го понася.
      - do: new
        say:
          en: That did not match. It uncurls a little.
          ru: Это было не в пару. Он немного разворачивается.
          bg: Това не беше в чифт. Малко се разгъва.
      - do: new
        say:
          en: You have clearly dressed in the dark. It warms to you.
          ru: Ты явно одеваешься в темноте. Он теплеет.
          bg: Явно се обличаш на тъмно. Започва да те харесва.
      - do: new
        say:
          en: It shows you its darn. It has never shown anybody.
          ru: Он показывает тебе свою штопку. Никому ещё не показывал.
          bg: Показва ти кръпката си. На никого не я е показвал.
      - do: new
        say:
          en: It turns itself inside out for joy.
          ru: От радости он выворачивается наизнанку.
          bg: От радост се обръща наопаки.
    spooks: [plain, cast, guard, heal, use]
    spooked:
      en: More of the same. It rolls itself into a ball.
      ru: Опять всё то же. Он сворачивается в клубок.
      bg: Пак същото. Свива се на топка.
    tamed:
      en: You go with nothing, and nor does it. It has put a bar of soap in its toe.
      ru: Ты ни с чем не сочетаешься, он тоже. Он уже положил себе в мысок кусок мыла.
      bg: Не си отиваш с нищо, той също. Вече си е пъхнал калъп сапун в пръстите.
    tricks:
      name: { en: Mismatch, ru: Не в пару, bg: Не в чифт }
      tell:
        en: swings the soap.
        ru: взмахивает мылом.
        bg: замахва със сапуна.
      do: new
      effects: { harm: 30% }
    remarks:
      linen-room:
        en: It has seen the other one, on a shelf. Neither says anything.
        ru: Он заметил на полке второго. Оба молчат.
        bg: Видял е другия на един рафт. И двамата мълчат.
      treaty-table:
        en: Five envoys, and no two alike. It thinks that this could work.
        ru: Пять послов, и ни одной пары. Он считает, что может получиться.
        bg: Петима пратеници и нито един чифт. Смята, че може да се получи.
      whisperbough:
        en: The elves offer to darn it. It has never been so insulted.
        ru: Эльфы предлагают его заштопать. Так его ещё не оскорбляли.
        bg: Елфите предлагат да го закърпят. Никога не са го обиждали така.
  # Tamed by copying it, a round behind. It mends whoever stops for it.
  old-bear:
    name: { en: Old Bear, ru: Старый мишка, bg: Старото мече }
    emoji: 🧸
    icon: bear-face
    kind: elemental
    description:
      en: Belonged to all five of them, and has been pulled in five directions. Nobody has played with him since the wars began.
      ru: Принадлежал всем пятерым, и тянули его в пять сторон. С начала войн с ним никто не играл.
      bg: Било е и на петимата и са го дърпали в пет посоки. Откакто почнаха войните, никой не си е играл с него.
    at: the-nursery
    hint:
      from: odo-below
      say:
        en: He only wants a game of follow-my-leader. Let him go first, and then do what he did, always one turn behind. I would play myself, but I keep getting ahead and refunding people.
        ru: Ему бы только сыграть в «делай как я». Пусть начнёт он, а ты повторяй за ним, всегда на ход позже. Я бы и сам сыграл, да всё забегаю вперёд и возвращаю деньги.
        bg: Иска само да поиграете на „прави като мен“. Остави го да почне, после повтаряй след него, винаги с един ход назад. И аз бих играл, но все избързвам и връщам пари.
    pattern: [bear-punch, bear-hide, bear-wave, bear-hide, bear-punch, bear-wait]
    taming:
      - at: bear-punch
        say:
          en: He looks to see whether you were watching.
          ru: Он проверяет, смотришь ли ты.
          bg: Проверява дали гледаш.
      - at: bear-hide
        do: plain
        say:
          en: Just as he did it! He peeps through his paws.
          ru: Совсем как он! Он подглядывает сквозь лапы.
          bg: Точно като него! Наднича през лапите си.
      - at: bear-wave
        do: guard
        say:
          en: You hid too! His one eye shines.
          ru: Ты тоже прячешься! Его единственный глаз сияет.
          bg: И ти се скри! Единственото му око грейва.
      - at: bear-hide
        do: cast
        say:
          en: Yours had real sparks. He does not mind.
          ru: У тебя вышло с настоящими искрами. Он не в обиде.
          bg: Твоята беше с истински искри. Не се сърди.
      - at: bear-punch
        do: guard
        say:
          en: He growls, for the first time in four hundred years. It takes a while to come out.
          ru: Он рычит, впервые за четыреста лет. Выходит не сразу.
          bg: Изръмжава, за пръв път от четиристотин години. Не излиза веднага.
      - at: bear-wait
        do: plain
        say:
          en: You have both won.
          ru: Вы оба выиграли.
          bg: И двамата печелите.
    spooks: [plain, cast, guard]
    spooked:
      en: No, no. He shows you again, from the beginning.
      ru: Нет, нет. Он показывает ещё раз, с начала.
      bg: Не, не. Показва ти пак, отначало.
    tamed:
      en: He has been to every war that there ever was, under a pillow. He knows what helps.
      ru: Он прошёл все войны на свете, под подушкой. Он знает, что помогает.
      bg: Минал е през всички войни на света, под възглавницата. Знае какво помага.
    tricks:
      name: { en: There There, ru: Ну-ну, bg: Хайде-хайде }
      tell:
        en: is hugged. Nobody saw.
        ru: даёт себя обнять. Никто не видел.
        bg: се оставя да го гушнеш. Никой не видя.
      rest: 2
      do: [guard, heal]
      effects: [{ heal: 18% }, cleanse]
    remarks:
      field-of-last-year:
        en: He knew them when they were small.
        ru: Он знал их маленькими.
        bg: Познавал ги е като малки.
      the-dormitory:
        en: He would like to stop at every bed. It is going to take some time.
        ru: Он хочет постоять у каждой кровати. Это надолго.
        bg: Иска да спре до всяко легло. Ще отнеме време.
      mothers-room:
        en: She sewed his eye back on, once. He has not forgotten who is the tired one.
        ru: Однажды она пришила ему глаз. Он помнит, кто здесь устал больше всех.
        bg: Веднъж тя му заши окото. Не е забравил кой тук е най-умореният.
moves:
  sock-flail:
    name: { en: Soap, ru: Мыло, bg: Сапун }
    tell:
      en: It whirls round, with something hard in the toe.
      ru: Он раскручивается, и в мыске у него что-то твёрдое.
      bg: Развърта се, с нещо твърдо в пръстите.
    damage: 20%
  sock-static:
    name: { en: Static, ru: Статика, bg: Статично електричество }
    tell:
      en: It rubs itself on the carpet, and holds out a thread.
      ru: Он трётся о ковёр и протягивает тебе ниточку.
      bg: Търка се в килима и ти подава конец.
    answer: hold
    damage: 20%
  bear-punch:
    name: { en: A Blow, ru: Удар, bg: Удар }
    tell:
      en: He winds up a paw, and sawdust runs out of the elbow.
      ru: Он замахивается лапой, и из локтя сыплются опилки.
      bg: Замахва с лапа и от лакътя му се сипят стърготини.
  bear-hide:
    name: { en: En Garde, ru: Стойка, bg: Гард }
    tell:
      en: He puts both paws over his face.
      ru: Он закрывает морду обеими лапами.
      bg: Закрива муцуна с двете лапи.
    answer: none
    strikes: 0
  bear-wave:
    name: { en: A Spell, ru: Заклинание, bg: Заклинание }
    tell:
      en: He waves his arms, and says "Whoosh".
      ru: "Он машет лапами и говорит: «Вжух»."
      bg: "Размахва лапи и казва: „Фиу“."
    answer: none
    strikes: 0
  bear-wait:
    name: { en: Your Turn, ru: Твоя очередь, bg: Твой ред }
    tell:
      en: He has run out of ideas, and waits for you to catch up.
      ru: Идеи кончились, и он ждёт, пока ты догонишь.
      bg: Свършиха му идеите и чака да го настигнеш.
    answer: none
    strikes: 0
