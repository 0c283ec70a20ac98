# yaml-language-server: $schema=../../../world.schema.json
people:
  khatun-borte:
    name: { en: Khatun Borte, ru: Хатун Бортэ, bg: Хатун Борте }
    icon: queen-crown
    description:
      en: Rules nine clans while her husband is at the drum.
      ru: Правит девятью кланами, пока муж у барабана.
      bg: Управлява девет рода, докато мъжът ѝ е при тъпана.
    talk:
      - when: { done: the-last-word }
        text:
          en: He slept three days, and asked who won. I said it was a draw. Of course we pointed it at the dwarves. Have you met them?
          ru: Он проспал три дня и спросил, кто победил. Я сказала — ничья. Конечно, мы навели её на гномов. Ты их вообще знаешь?
          bg: Спа три дни и попита кой е победил. Казах му, че е равен. Разбира се, че го насочихме към джуджетата. Ти познаваш ли ги?
      - when: { race: orc }
        text:
          en: Back from the forest, and whispering! Stand up straight and say it so that your grandmother can hear, and she is on Vulture Rock.
          ru: Из лесу — и уже шепчешь! Выпрямись и скажи так, чтобы слышала твоя бабка, а она на Скале стервятников.
          bg: Връщаш се от гората и шепнеш! Изправи се и го кажи тъй, че да чуе баба ти, а тя е на Лешоядовата скала.
      - when: { race: elf }
        text:
          en: An elf! It got twice as loud in winter, and from your side. I am not accusing anyone. I am sharpening this for other reasons.
          ru: Эльфийская кровь! Зимой стучать стало вдвое громче, и с вашей стороны. Я никого не обвиняю. Это я точу по другому поводу.
          bg: Елфическа кръв! През зимата стана двойно по-силно, и то откъм вас. Никого не обвинявам. Това го точа по друг повод.
      - text:
          en: When something knocks at an orc, the orc knocks back. It has been our whole policy for four hundred years.
          ru: Когда орку стучат, орк стучит в ответ. В этом вся наша политика за четыреста лет.
          bg: Почука ли нещо на орк, оркът чука в отговор. Това ни е цялата политика от четиристотин години.
    topics:
      husband:
        label: { en: Your husband, ru: Твой муж, bg: Мъжът ти }
        synonyms: [khan, хан]
        when: { not: { done: the-last-word } }
        say:
          en: Eleven years at the drum, and he will not stop until it does. I take him his dinner. It is the best marriage on the steppe.
          ru: Одиннадцать лет у барабана, и не перестанет, пока не перестанет оно. Я ношу ему обед. Лучший брак во всей степи.
          bg: Единайсет години на тъпана и няма да спре, докато не спре онова. Нося му обяд. Най-добрият брак в степта.
      policy:
        label: { en: Have you tried not knocking?, ru: А не стучать не пробовали?, bg: Пробвали ли сте да не чукате? }
        say:
          en: A shaman suggested it once. We gave him a fair hearing, and then a fair start.
          ru: Один шаман как-то предложил. Мы дали ему слово, а потом фору.
          bg: Един шаман го предложи веднъж. Дадохме му думата, а после и преднина.

  sutler-gruk:
    name: { en: Gruk the Sutler, ru: Маркитант Грук, bg: Грук Маркитантът }
    icon: troll
    description:
      en: Learnt his trade from a human called Odo, and is just as poor.
      ru: Учился торговать у человека по имени Одо и так же беден.
      bg: Учил е занаята от човек на име Одо и е също толкова беден.
    talk:
      en: Armour from last year's battle! One careful owner, and he was not in it when we found it.
      ru: Доспехи с прошлогодней битвы! Один бережный владелец, и когда мы их нашли, внутри его не было.
      bg: Брони от ланшната битка! Един грижлив собственик, и не беше вътре, като ги намерихме.
    sells:
      [birch-sap, black-kumis, war-paint, riders-sabre, lamellar-coat, forty-sheep-coat, riding-boots, knuckle-ring]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]

  herder-ulla:
    name: { en: Ulla the Herder, ru: Пастушка Улла, bg: Ула Пастирката }
    icon: shepherds-crook
    description: { en: Damp on one side., ru: С одного бока мокрая., bg: Мокра от едната страна. }
    talk:
      - when: { flag: aurochs-moved }
        text:
          en: "Watch the Khan's arms. He counts up: one beat, then two, then three. Guard every one, and hit him in between."
          ru: "Следи за руками хана. Он считает по нарастающей: удар, два, три. Каждый встречай защитой, а бей в промежутках."
          bg: "Гледай ръцете на хана. Брои нагоре: един удар, после два, после три. Посрещай всеки с гард и го удряй помежду им."
      - text:
          en: It is not affection. He does it to anyone who has been running.
          ru: Это не любовь. Он так со всяким, кто пробежался.
          bg: Не е от обич. Така прави с всеки, който е потичал.
