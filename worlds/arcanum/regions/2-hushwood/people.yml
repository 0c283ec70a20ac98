# yaml-language-server: $schema=../../../world.schema.json
people:
  speaker-ilwen:
    name: { en: Speaker Ilwen, ru: Глашатай Ильвен, bg: Говорителка Илвен }
    icon: woman-elf-face
    description:
      en: Rules the elves, and has never raised her voice.
      ru: Правит эльфами и ни разу не повысила голоса.
      bg: Управлява елфите и никога не е повишавала глас.
    talk:
      - when: { done: the-last-verse }
        text:
          en: Yes, we turned our seal. The knocking came to us from the humans' side, and we passed it along. It seemed only polite.
          ru: Да, мы повернули печать. Стук пришёл к нам от людей, и мы передали его дальше. Из вежливости.
          bg: Да, завъртяхме печата. Чукането дойде при нас откъм хората и ние го предадохме нататък. От учтивост.
      - when: { race: elf }
        text:
          en: You have been among humans, child. I could hear you breathing from the bridge.
          ru: Сразу видно, дитя, что ты от людей. Твоё дыхание было слышно от самого моста.
          bg: Личи си, дете, че идваш от хората. Чувах те как дишаш още от моста.
      - text:
          en: Lower, please. The humans put a king on their seal. We sing to ours, and it sleeps. There is nothing wrong, and I shall pay you to put it right.
          ru: Тише, прошу. Люди посадили на свою печать короля. Мы своей поём, и она спит. Всё в полном порядке, и я заплачу, если ты это исправишь.
          bg: По-тихо, моля. Хората сложиха крал върху печата си. Ние на нашия му пеем и той спи. Всичко е наред и ще ти платя да го оправиш.
    topics:
      whisper:
        label: { en: Why do elves whisper?, ru: Почему эльфы шепчут?, bg: Защо елфите шепнат? }
        say:
          en: Something under the wood is a light sleeper. Three hundred years ago my aunt dropped a spoon. We still call it the Year of the Spoon. Will you be quiet while you are here?
          ru: То, что под лесом, спит чутко. Триста лет назад моя тётка уронила ложку. Мы до сих пор зовём это Годом Ложки. Ты будешь вести себя тихо?
          bg: Онова под гората спи леко. Преди триста години леля ми изпусна лъжица. Още я наричаме Годината на лъжицата. Ще пазиш ли тишина?
        choices:
          nod:
            label: { en: (Nod), ru: (Кивнуть), bg: (Кимни) }
            say:
              en: Your neck creaks. But it was well meant.
              ru: У тебя скрипит шея. Но намерение доброе.
              bg: Вратът ти скърца. Но намерението е добро.
          shout:
            label: { en: YES!, ru: ДА!, bg: ДА! }
            say:
              en: Eleven elves fall out of a tree, in perfect silence. She writes down the date.
              ru: С дерева совершенно беззвучно падают одиннадцать эльфов. Она записывает дату.
              bg: От едно дърво съвсем безшумно падат единайсет елфи. Тя си записва датата.

  fletcher-tamsin:
    name: { en: Tamsin the Fletcher, ru: Лучница Тамсин, bg: Тамсин Стреларката }
    icon: archer
    description: { en: Haggles by eyebrow., ru: Торгуется бровями., bg: Пазари се с вежди. }
    talk:
      en: The glaive if you like it over quickly, the shield if you like to be there at the end. And take sap. Nettle water is for children.
      ru: "Глефа — если любишь быстро. Щит — если любишь дожить до конца. И возьми живицы: крапивная водичка — это для детей."
      bg: Глефата, ако обичаш да свършва бързо. Щита, ако обичаш да дочакаш края. И вземи мъзга. Копривената водица е за деца.
    sells: [healing-potion, birch-sap, wasp-jar, willow-glaive, bark-shield, felt-slippers, leaf-mail, thumb-ring]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]

  understudy-fael:
    name: { en: Fael the Understudy, ru: Дублёр Фаэль, bg: Дубльорът Фаел }
    icon: elf-helmet
    description:
      en: Knows the part perfectly. Has a slight cold.
      ru: Знает партию назубок. Слегка простужен.
      bg: Знае партията наизуст. Леко е настинал.
    talk:
      - when: { done: the-last-verse }
        text:
          en: Three hundred years, and they have cancelled the show. I am thinking of taking up the drum.
          ru: Триста лет ждал, а спектакль сняли. Подумываю о барабане.
          bg: Триста години чаках, а свалиха представлението. Мисля да се захвана с тъпан.
      - text:
          en: Break her lullaby with a spell, or you will sleep through what comes next. When she holds a rest, keep it with her. And guard against the high note.
          ru: Колыбельную сбивай заклинанием, иначе проспишь всё, что будет дальше. Когда она держит паузу, держи и ты. А от верхней ноты закрывайся.
          bg: Прекъсвай приспивната със заклинание, иначе ще проспиш каквото следва. Държи ли пауза, дръж я и ти. А от високия тон се пази с гард.
    topics:
      riddle:
        label: { en: Try his riddle, ru: Его загадка, bg: Гатанката му }
        when: { not: { flag: fael-answered } }
        say:
          en: I have had time to think of one, waiting in the wings. Every elf keeps me, and none can hold me. Say my name, and I am gone. What am I?
          ru: За кулисами было время придумать. Всякий эльф меня хранит, а в руках не удержит. Назовёшь меня — и меня нет. Что я?
          bg: Зад кулисите имах време да измисля една. Всеки елф ме пази, а никой не може да ме хване. Кажеш ли името ми, вече ме няма. Какво съм?
        choices:
          answer:
            label: { en: Answer him, ru: Ответить ему, bg: Отговори му }
            answers: [silence, quiet, hush, тишина, молчание, безмолвие, мълчание]
            once: fael-answered
            effects: { give: { birch-sap: 2 } }
            say:
              en: And there it goes. That is the first time that anyone has stayed to the end of my lines. Have these. I was saving them for my opening night.
              ru: Вот её и нет. Впервые кто-то дослушал мою реплику до конца. Возьми. Я берёг это к премьере.
              bg: И ето че я няма. За пръв път някой ми изслуша репликата докрай. Вземи. Пазех ги за премиерата.
            wrong:
              en: No. But you broke it beautifully.
              ru: Нет. Но нарушить её у тебя вышло прекрасно.
              bg: Не. Но я наруши прекрасно.
