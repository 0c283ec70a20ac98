# yaml-language-server: $schema=../../../world.schema.json
people:
  the-miller:
    name: { en: The Miller, ru: Мельник, bg: Мелничарят }
    icon: windmill
    description:
      en: Did not run away from Hearthford. He went to look.
      ru: Из Тёплого Брода он не сбегал. Он пошёл посмотреть.
      bg: Не е избягал от Топли брод. Отишъл е да види.
    talk:
      - when: { killed: the-war }
        text:
          en: Nought knocks, nought ticks, nought wars. I have run out of things to count, and am thinking of trying flour.
          ru: Стуков ноль, тиков ноль, войн ноль. Считать больше нечего; подумываю заняться мукой.
          bg: Нула чукания, нула тиктакания, нула войни. Няма вече какво да броя и мисля да опитам с брашно.
      - when: { done: five-more-minutes }
        text:
          en: The War is still sitting on Last Year's Battlefield, by Nine Fires. Nobody has to go. That is what it cannot bear.
          ru: Война всё сидит на Прошлогоднем поле боя, у Девяти Костров. Идти никто не обязан. Этого-то она и не выносит.
          bg: Войната още седи на Ланшното бойно поле, до Деветте огъня. Никой не е длъжен да ходи. Точно това не може да понесе.
      - when: { done: keep-it-down }
        text:
          en: Nought last night. Nought the night before. I keep writing it down; it is such a pleasure.
          ru: "Вчера ноль. Позавчера ноль. Всё равно записываю: уж очень приятно."
          bg: Снощи нула. По-миналата нощ нула. Пак си го записвам; голямо удоволствие е.
      - when: { done: past-bedtime }
        text:
          en: Guard against the broom. When she counts to three, stop her with a spell. And when she gives you the look, for pity's sake stand still.
          ru: От метлы закрывайся. Начнёт считать до трёх — сбей заклинанием. А когда посмотрит этим своим взглядом, ради всего святого, замри.
          bg: От метлата се пази с гард. Почне ли да брои до три, спри я със заклинание. А погледне ли те с онзи поглед, за бога, не мърдай.
      - text:
          en: I laid my tally beside the almanac. Nine knocks, a border raid. Two hundred, the spring campaign. It is not trying to get out, you know. It is complaining.
          ru: Я положил свои записи рядом с летописью. Девять ударов — набег. Двести — весенний поход. Оно ведь не наружу рвётся. Оно жалуется.
          bg: Сложих рабоша си до летописа. Девет почуквания — набег. Двеста — пролетният поход. То не се опитва да излезе, да знаеш. То се оплаква.
    topics:
      way-down:
        label: { en: How did you get down here?, ru: Как ты сюда попал?, bg: Как слезе чак тук? }
        say:
          en: By the well, in the bucket. I hear that you came round by five kingdoms, and fought most of them. I expect that the views were better.
          ru: Через колодец, в ведре. А твой путь, говорят, лежал через пять царств, и почти со всеми пришлось драться. Зато виды, наверное, получше.
          bg: През кладенеца, с кофата. А твоят път, чувам, минал през пет царства и с повечето е имало бой. Поне гледките сигурно са били по-хубави.

  odo-below:
    name: { en: Odo the Quartermaster, ru: Интендант Одо, bg: Интендант Одо }
    icon: pointy-hat
    description:
      en: The only merchant whom all five peoples trust, since he has never made a profit.
      ru: "Единственный торговец, которому верят все пять народов: он ни разу не получил прибыли."
      bg: Единственият търговец, на когото вярват и петте народа, защото никога не е бил на печалба.
    talk:
      en: You bought your first sword from me! Or looked at it. One price, both ways, even here. The carriage is killing me.
      ru: Твой первый меч был с моего лотка! Ну или мог быть. Цена одна, туда и обратно, даже здесь. Доставка меня разорит.
      bg: Първият ти меч беше от моята сергия! Или можеше да бъде. Една цена, и насам, и натам, дори тук. Превозът ме съсипва.
    sells:
      [
        heartwine,
        warm-milk,
        phoenix-drop,
        blasting-stick,
        five-smiths-sword,
        small-change-shield,
        coat-of-five-colours,
        tiptoe-boots,
      ]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]

  treaty-clerk:
    name: { en: The Clerk, ru: Писарь, bg: Писарят }
    icon: quill-ink
    description:
      en: Has made four hundred clean copies of one line, and has ink to the elbow.
      ru: Четыреста раз переписал набело одну строку. В чернилах по локоть.
      bg: Четиристотин пъти е преписал на чисто един ред. В мастило е до лактите.
    talk:
      en: Under the truce, all state secrets are handed in to me, and nobody has said what I am paid. No refunds. The orcs had none; they had shouted them all. The apples are from the elves' lunch.
      ru: "По перемирию все государственные тайны сдают мне, а про жалованье никто не сказал. Возврату не подлежат. У орков тайн не нашлось: они их все прокричали. Яблоки — из эльфийского пайка."
      bg: Според примирието всички държавни тайни се предават на мен, а за заплата никой не спомена. Връщане няма. Орките нямаха тайни, бяха ги изкрещели всичките. Ябълките са от обяда на елфите.
    sells:
      [human-state-secret, elven-state-secret, dwarven-state-secret, blood-elven-state-secret, dozing-apple, war-paint]
