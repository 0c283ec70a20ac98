# yaml-language-server: $schema=../../../world.schema.json
people:
  auditor-dagna:
    name: { en: Auditor Dagna, ru: Ревизор Дагна, bg: Ревизорка Дагна }
    icon: spectacles
    description:
      en: The most feared dwarf alive, or otherwise.
      ru: Её боятся больше всех среди живых гномов. И среди прочих.
      bg: Най-страшното джудже сред живите, а и сред останалите.
    talk:
      - when: { done: closing-the-books }
        text:
          en: We turned ours towards the blood elves. It is in the minutes, under "Exports".
          ru: Свою мы развернули на кровавых эльфов. В протоколе это идёт по статье «Экспорт».
          bg: Нашия го завъртяхме към кървавите елфи. В протокола е вписано в графа „Износ“.
      - when: { done: the-true-ledger }
        text:
          en: The Treasurer compounds. Stop his sums with a spell, or every blow will be dearer than the last. And never accept a loan from him, however open he looks.
          ru: Казначей считает сложные проценты. Сбивай счёт заклинанием, иначе каждый удар выйдет дороже. И не бери у него в долг, как бы он ни подставлялся.
          bg: Ковчежникът смята сложна лихва. Прекъсвай сметките му със заклинание, иначе всеки удар ще ти излиза по-скъп. И не вземай заем от него, колкото и да се открива.
      - when: { race: dwarf }
        text:
          en: I know your family. Four hundred and six crowns, and a ladder. But that is not why I wanted you.
          ru: Я знаю твою семью. Четыреста шесть крон и стремянка. Но ты мне не за этим.
          bg: Познавам рода ти. Четиристотин и шест крони и една стълба. Но не за това ми трябваш.
      - text:
          en: We have not struck ore in ninety years, and every year we mint more. Everyone calls it prosperity. I call it a discrepancy.
          ru: Мы девяносто лет не находили руды, а чеканим с каждым годом больше. Все зовут это процветанием. Я — расхождением.
          bg: От деветдесет години не сме удряли на руда, а всяка година сечем повече. Всички го наричат благоденствие. Аз го наричам несъответствие.
    topics:
      dead:
        label: { en: Why do the dead still work?, ru: Почему мёртвые работают?, bg: Защо мъртвите работят? }
        say:
          en: Death is not among the listed grounds for leave. They have been meaning to raise it, but the committee meets only in the mornings, and they are stiff in the mornings.
          ru: Смерти нет в перечне оснований для отпуска. Они давно хотят поднять вопрос, но комиссия заседает по утрам, а по утрам они не гнутся.
          bg: Смъртта не е сред основанията за отпуск. Отдавна искат да повдигнат въпроса, но комисията заседава сутрин, а сутрин те са вкочанени.

  chandler-brok:
    name: { en: Brok the Chandler, ru: Свечник Брок, bg: Брок Свещаря }
    icon: dwarf-face
    description:
      en: Died in the spring, and opened as usual.
      ru: Весной умер, но открылся как обычно.
      bg: Почина през пролетта и отвори както обикновено.
    talk:
      en: No credit. Look what it did to me.
      ru: В долг не даю. Погляди, до чего это довело меня.
      bg: На вересия не давам. Виж мен докъде ме докара.
    sells:
      [
        black-kumis,
        miners-tea,
        blasting-stick,
        foremans-pick,
        vault-door,
        pit-boots,
        creditors-signet,
        book-of-receipts,
      ]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]
    topics:
      riddle:
        label: { en: Try his riddle, ru: Его загадка, bg: Гатанката му }
        when: { not: { flag: brok-answered } }
        say:
          en: Guess what outlived me, and you drink for nothing. I grow while you sleep, and I never eat. Whoever has me wants rid of me, and whoever gave me will not forget me. What am I?
          ru: Угадай, что меня пережило, и чай за мой счёт. Расту, пока ты спишь, хоть ничего не ем. Кто меня имеет, рад бы вернуть, а кто дал, тот не забудет. Что я?
          bg: Познай какво ме надживя и чаят е от мен. Раста, докато спиш, а нищо не ям. Който ме има, иска да ме върне, а който ме е дал, не ме забравя. Какво съм?
        choices:
          answer:
            label: { en: Answer him, ru: Ответить ему, bg: Отговори му }
            answers: [debt, loan, credit, mortgage, interest, долг, заём, займ, кредит, дълг, заем, борч, лихва]
            once: brok-answered
            effects: { give: { miners-tea: 2 } }
            say:
              en: That is the fellow. He came to the funeral. Here is your tea, and mind that it is a gift. I want that understood.
              ru: "Он самый. И на похороны пришёл. Вот твой чай, и учти: это подарок. Чтобы потом без разговоров."
              bg: "Същият. И на погребението дойде. Ето ти чая, и запомни: подарък е. Да сме наясно."
            wrong:
              en: No. I shall put that guess on your account.
              ru: Нет. Запишу эту попытку на твой счёт.
              bg: Не. Ще ти го пиша на сметката.
