# yaml-language-server: $schema=../../../world.schema.json
people:
  dowager-sethra:
    name: { en: Dowager Sethra, ru: Вдовствующая Сетра, bg: Вдовицата Сетра }
    icon: duality-mask
    description:
      en: Wears her mask on the back of her head, to save turning round.
      ru: Носит маску на затылке, чтобы не оборачиваться.
      bg: Носи маската си на тила, за да не се обръща.
    talk:
      - when: { done: dinner-is-cancelled }
        text:
          en: We thought that it stopped because it was eating. It has occurred to me since that one also goes quiet when one is handed a dead child.
          ru: Мы думали, оно замолкает, потому что ест. Потом мне пришло в голову, что замолкают и тогда, когда тебе подают мёртвого ребёнка.
          bg: Мислехме, че млъква, защото яде. После ми хрумна, че човек млъква и когато му подадат мъртво дете.
      - when: { race: blood-elf }
        text:
          en: You grew up here, and slept well every night. Did you never wonder who was paying for it? No. Nor did I.
          ru: Твоё детство прошло здесь, и спалось тебе сладко. Не приходило в голову, кто за это платит? Вот и мне нет.
          bg: Детството ти мина тук и всяка нощ спеше сладко. Не ти ли хрумна кой плаща за това? Не. И на мен.
      - text:
          en: Listen. Nothing. Ninety years of perfect quiet, and my daughter gives a dinner every night to which nobody is invited.
          ru: Прислушайся. Ничего. Девяносто лет полной тишины, и каждый вечер моя дочь даёт ужин, на который никого не зовут.
          bg: Заслушай се. Нищо. Деветдесет години пълна тишина, и всяка вечер дъщеря ми дава вечеря, на която никой не е поканен.
    topics:
      daughter:
        label: { en: Your daughter, ru: Твоя дочь, bg: Дъщеря ти }
        when: { not: { done: dinner-is-cancelled } }
        say:
          en: She was such a considerate child. She could not bear to hear anything cry. Tell me, is that a virtue?
          ru: Она была такой чуткой девочкой. Не выносила, когда кто-нибудь плачет. Скажи, это добродетель?
          bg: Беше толкова грижовно дете. Не понасяше някой да плаче. Кажи ми, това добродетел ли е?
        choices:
          yes:
            label: { en: It is, ru: Да, bg: Да }
            say:
              en: So I told her. I have had ninety years to wish that I had asked how she meant to stop it.
              ru: Я ей так и сказала. И девяносто лет жалею, что не спросила, как она собирается это прекратить.
              bg: Така ѝ казах и аз. И деветдесет години съжалявам, че не я попитах как смята да го спре.
          no:
            label: { en: Not always, ru: Не всегда, bg: Невинаги }
            say:
              en: No. You would have made a better mother, and I do not say that to many armed strangers.
              ru: Да. Из тебя вышла бы мать получше, а я не каждому вооружённому чужаку это говорю.
              bg: Да. От теб би излязла по-добра майка, а не го казвам на всеки въоръжен странник.

  apothecary-vael:
    name: { en: Vael the Apothecary, ru: Аптекарь Ваэль, bg: Ваел Аптекаря }
    icon: potion-ball
    description:
      en: Sells cures on the left and causes on the right.
      ru: Слева у него лекарства, справа — поводы.
      bg: Отляво продава лекове, отдясно — поводи.
    talk:
      en: The phoenix drop is taken beforehand. People will leave it until afterwards, and then their families complain.
      ru: Каплю феникса принимают до. Все тянут до после, а потом родня жалуется.
      bg: Капката от феникс се пие преди. Всички я оставят за след, а после роднините се оплакват.
    sells:
      [miners-tea, heartwine, phoenix-drop, obsidian-rapier, smiling-mask, salamander-silk, cinder-sandals, tide-tables]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]
