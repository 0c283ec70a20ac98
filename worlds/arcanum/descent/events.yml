# yaml-language-server: $schema=../../world.schema.json
events:
  lost-property:
    name: { en: Lost Property, ru: Стол находок, bg: Изгубени вещи }
    text:
      en: The clerk will hand over anything that you can describe. Failing that, anything that you can sign for in blood.
      ru: Служащий выдаст всё, что ты сумеешь описать. А не сумеешь — всё, за что распишешься кровью.
      bg: Чиновникът дава всичко, което успееш да опишеш. Или всичко, за което се подпишеш с кръв.
    choices:
      - label: { en: Sign for it, ru: Расписаться, bg: Подпиши се }
        health: -18%
        relic: 2
        after:
          en: In triplicate.
          ru: В трёх экземплярах.
          bg: В три екземпляра.
      - label: { en: Describe it, ru: Описать, bg: Опиши го }
        gamble: { chance: 50%, win: { relic: 1 }, lose: { obols: -15 } }
        after:
          en: "\"Smallish,\" you say. \"Sort of old.\""
          ru: «Небольшое такое, — говоришь ты. — Старенькое».
          bg: „Малко едно такова — казваш. — Старичко.“
  wishing-well:
    name: { en: The Bottom of a Well, ru: Дно колодца, bg: Дъното на кладенец }
    text:
      en: So this is where the wishes land. The coins are ankle-deep, and each still wants something.
      ru: Вот куда падают желания. Монет по щиколотку, и каждая всё ещё чего-то хочет.
      bg: Ето къде падат желанията. Монетите са до глезен и всяка още иска нещо.
    choices:
      - label: { en: Fill your pockets, ru: Набить карманы, bg: Напълни си джобовете }
        obols: 70
        maxHealth: -15
        after:
          en: You now long for a pony, and for Marta to come back.
          ru: Теперь ты мечтаешь о пони и чтобы Марта вернулась.
          bg: Сега копнееш за пони и Марта да се върне.
      - label: { en: Throw one up, ru: Бросить вверх, bg: Хвърли нагоре }
        obols: -20
        health: 30%
        after:
          en: Far above, somebody says "Ow".
          ru: Далеко наверху кто-то ойкает.
          bg: Някъде горе някой казва „ох“.
  blind-smith:
    name: { en: The Blind Smith, ru: Слепой кузнец, bg: Слепият ковач }
    text:
      en: He can make anything into anything else. He only needs the first thing.
      ru: Он перекуёт что угодно во что угодно. Нужно только первое «что угодно».
      bg: Може да прекове всичко във всичко. Трябва му само първото.
    choices:
      - label: { en: Armour into blade, ru: Доспех в клинок, bg: Броня в острие }
        offence: 6
        defence: -2
      - label: { en: Blade into armour, ru: Клинок в доспех, bg: Острие в броня }
        offence: -3
        defence: 2
      - label: { en: Relic into relic, ru: Реликвию в другую, bg: Реликва в друга }
        forfeit: yes
        relic: 3
        after:
          en: He gets most of it on the anvil.
          ru: По наковальне он попадает почти всегда.
          bg: Почти винаги уцелва наковалнята.
  second-opinion:
    name: { en: A Second Opinion, ru: Второе мнение, bg: Второ мнение }
    text:
      en: Two dead physicians have been disagreeing over an empty bed. They are delighted to see you.
      ru: Два мёртвых врача спорят над пустой койкой. Тебе они страшно рады.
      bg: Двама мъртви лекари спорят над празно легло. Страшно ти се радват.
    choices:
      - label: { en: Bed rest, ru: Постельный режим, bg: Постелен режим }
        health: 45%
        offence: -2
        after:
          en: You wake up well, and somewhat soft.
          ru: Просыпаешься без хворей, но руки как ватные.
          bg: Събуждаш се без болежки, но с омекнали ръце.
      - label: { en: Bloodletting, ru: Кровопускание, bg: Кръвопускане }
        health: -15%
        maxHealth: 35
        after:
          en: To the annoyance of the other, it works.
          ru: К досаде второго, помогает.
          bg: За яд на другия, помага.
  sleeping-dragon:
    name: { en: A Small Dragon, ru: Мелкий дракон, bg: Малък змей }
    text:
      en: It is asleep on a hoard of exactly one relic and some change.
      ru: "Он спит на сокровищах: ровно одна реликвия и немного мелочи."
      bg: Спи върху съкровище от точно една реликва и малко дребни.
    choices:
      - label: { en: Take the change, ru: Взять мелочь, bg: Вземи дребните }
        obols: 30
      - label: { en: Pull out the relic, ru: Вытянуть реликвию, bg: Измъкни реликвата }
        relic: 1
        gamble: { chance: 50%, win: { obols: 15 }, lose: { health: -25% } }
        after:
          en: One eyelid stirs.
          ru: Одно веко вздрагивает.
          bg: Единият клепач потрепва.
  last-years-hero:
    name: { en: Last Year's Hero, ru: Прошлогодний герой, bg: Миналогодишният герой }
    text:
      en: He got this far, sat down for a moment, and has had time to think about what he did wrong.
      ru: Он дошёл досюда, присел на минутку и с тех пор успел обдумать свои ошибки.
      bg: Стигнал дотук, седнал за малко и оттогава е имал време да обмисли грешките си.
    choices:
      - label: { en: Hear him out, ru: Выслушать, bg: Изслушай го }
        skill: yes
        health: -10%
        after:
          en: It takes most of the night.
          ru: Это занимает почти всю ночь.
          bg: Отнема почти цялата нощ.
      - label: { en: Borrow his flask, ru: Одолжить флягу, bg: Заеми манерката му }
        item: birch-sap
        after:
          en: "\"I was saving that,\" he says. \"That was the first mistake.\""
          ru: «Я её берёг, — говорит он. — Это была первая ошибка».
          bg: „Пазех си я — казва той. — Това беше първата грешка.“
  toll-bridge:
    name: { en: The Toll Bridge, ru: Платный мост, bg: Мост с такса }
    text:
      en: There is no river, but the troll has a family to feed. The goat is not family.
      ru: Реки нет, но троллю надо кормить семью. Козёл в семью не входит.
      bg: Река няма, но тролът храни семейство. Козелът не е от семейството.
    choices:
      - label: { en: Pay for the tour, ru: Оплатить экскурсию, bg: Плати за обиколка }
        obols: -25
        uses: restore
        health: 10%
        after:
          en: It is a restful bridge.
          ru: Мост очень умиротворяет.
          bg: Мостът действа успокояващо.
      - label: { en: Dispute the toll, ru: Оспорить пошлину, bg: Оспори таксата }
        obols: 30
        fight: troll-and-goat
  the-other-you:
    name: { en: The Other You, ru: Другой ты, bg: Другият ти }
    text:
      en: Your reflection has done rather better for itself, and is willing to swap.
      ru: Твоё отражение устроилось получше тебя и готово меняться.
      bg: Отражението ти се е уредило по-добре от теб и е склонно на размяна.
    choices:
      - label: { en: Take its arm, ru: Взять его руку, bg: Вземи ръката му }
        traits: [{ might: 30%, with: plain }, { falter: 25%, with: spell }]
        after:
          en: It is the left one. You will get used to it.
          ru: Она левая. Привыкнешь.
          bg: Лявата е. Ще свикнеш.
      - label: { en: Take its tongue, ru: Взять его язык, bg: Вземи езика му }
        spell: yes
        traits: [{ might: 25%, with: spell }, { falter: 15%, with: plain }]
        after:
          en: Everything now sounds better backwards.
          ru: Теперь всё лучше звучит задом наперёд.
          bg: Сега всичко звучи по-добре наобратно.
  pawnbroker:
    name: { en: The Pawnbroker, ru: Ломбард, bg: Заложната къща }
    text:
      en: She lends against anything, including years that you have not had yet.
      ru: Она даёт под залог чего угодно, даже непрожитых лет.
      bg: Дава заем срещу всичко, дори срещу неизживени години.
    choices:
      - label: { en: Pawn a relic, ru: Заложить реликвию, bg: Заложи реликва }
        forfeit: yes
        obols: 60
        health: 30%
      - label: { en: Pawn your old age, ru: Заложить старость, bg: Заложи старините си }
        maxHealth: -30
        relic: 2
        after:
          en: "\"You were not going to use it,\" she says."
          ru: «Она бы тебе всё равно не пригодилась», — говорит она.
          bg: „И без това нямаше да ти потрябват“, казва тя.
  hot-spring:
    name: { en: A Hot Spring, ru: Горячий источник, bg: Горещ извор }
    text:
      en: The water is perfect. A notice says that the management is not liable for belongings.
      ru: Вода чудесная. Табличка гласит, что за вещи администрация не отвечает.
      bg: Водата е чудесна. Табела гласи, че управата не отговаря за вещите.
    choices:
      - label: { en: A long soak, ru: Отмокнуть как следует, bg: Накисни се хубаво }
        health: 55%
        gamble: { chance: 60%, win: { maxHealth: 5 }, lose: { forfeit: yes } }
      - label: { en: Just the feet, ru: Только ноги, bg: Само краката }
        health: 15%
        after:
          en: You keep one hand on your things.
          ru: Одну руку ты держишь на вещах.
          bg: Държиш едната си ръка върху вещите.
  shrine-of-haste:
    name: { en: Shrine of Saint Soon, ru: Часовня святого Авося, bg: Параклис на свети Ей-сега }
    text:
      en: The patron of those who leave things to the last moment. The shrine is not quite finished.
      ru: Покровитель тех, кто всё откладывает. Часовня немного не достроена.
      bg: Покровител на отлагащите. Параклисът не е съвсем довършен.
    choices:
      - label: { en: Pray for the end, ru: Молиться о конце, bg: Моли се за края }
        maxHealth: -20
        traits: { might: 50%, if: low }
      - label: { en: Pray for the start, ru: Молиться о начале, bg: Моли се за началото }
        health: -12%
        traits: { on: start, effects: { rage: 40%, rounds: 2 } }
  talking-door:
    name: { en: A Talkative Door, ru: Говорливая дверь, bg: Приказлива врата }
    text:
      en: It has forgotten its riddle, but remembers that the answer was "a spoon". It would love some new words.
      ru: "Загадку она забыла, помнит только ответ: «ложка». Ей бы новых слов."
      bg: "Забравила е гатанката си, помни само отговора: „лъжица“. Иска ѝ се нови думи."
    choices:
      - label: { en: Teach it your spells, ru: Отдать свои чары, bg: Дай ѝ магиите си }
        uses: spend
        relic: 2
        after:
          en: It tries them all at once, and opens from the shock.
          ru: Она пробует все разом и от потрясения открывается.
          bg: Пробва ги всичките наведнъж и от уплаха се отваря.
      - label: { en: Say "a spoon", ru: Сказать «ложка», bg: Кажи „лъжица“ }
        obols: 25
        after:
          en: "\"How did you know?\""
          ru: «Откуда ты знаешь?»
          bg: „Как позна?“
  dice-with-death:
    name: { en: Death's Nephew, ru: Племянник Смерти, bg: Племенникът на Смъртта }
    text:
      en: He is minding the shop, and has only been trusted with the dice.
      ru: Его оставили за старшего, но доверили только кости.
      bg: Оставили са го да наглежда, но са му поверили само заровете.
    choices:
      - label: { en: Play for obols, ru: Сыграть на оболы, bg: Играй на оболи }
        obols: -20
        gamble: { chance: 60%, win: { obols: 80 }, lose: { obols: -10 } }
      - label: { en: Play for keeps, ru: Сыграть всерьёз, bg: Играй наистина }
        gamble: { chance: 50%, win: { item: phoenix-drop, offence: 3 }, lose: { maxHealth: -25 } }
        after:
          en: "\"Auntie will kill me,\" he says, and rolls."
          ru: «Тётя меня убьёт», — говорит он и бросает.
          bg: „Леля ще ме убие“, казва той и хвърля.
  stray-dog:
    name: { en: "A Dog, Mostly", ru: Почти собака, bg: Почти куче }
    text:
      en: Most of a dog is following you. It has brought you one of its own bones.
      ru: За тобой идёт большая часть собаки. Она принесла тебе одну из своих костей.
      bg: След теб върви по-голямата част от куче. Донесло ти е един от собствените си кокали.
    choices:
      - label: { en: Share your rations, ru: Поделиться пайком, bg: Раздели си храната }
        maxHealth: -20
        traits: { on: start, effects: { summon: most-of-a-dog, rounds: 4, share: { health: 10%, offence: 35%, defence: 50% } } }
        after:
          en: It wags what it has.
          ru: Она виляет тем, что есть.
          bg: Маха с каквото има.
      - label: { en: Throw the bone, ru: Бросить кость, bg: Хвърли кокала }
        item: dozing-apple
        after:
          en: It comes back with something else, and leaves satisfied.
          ru: Она приносит что-то другое и уходит довольная.
          bg: Връща се с нещо друго и си тръгва доволно.
  armoury:
    name: { en: The Condemned Armoury, ru: Списанный арсенал, bg: Бракуваният арсенал }
    text:
      en: Every piece has a label that says what is wrong with it.
      ru: На каждой вещи бирка с описанием дефекта.
      bg: На всяка вещ има етикет какво ѝ е.
    choices:
      - label: { en: "\"Cuts both ways\"", ru: «Режет в обе стороны», bg: „Реже и в двете посоки“ }
        offence: 8
        traits: { frail: 15% }
      - label: { en: "\"Rather heavy\"", ru: «Тяжеловат», bg: „Малко тежи“ }
        traits: [{ resist: 20% }, { on: start, to: self, effects: { weaken: 40%, rounds: 2 } }]
  wedding-invitation:
    name: { en: An Invitation, ru: Приглашение, bg: Покана }
    text:
      en: Black-edged, with a ribbon. You are asked to bring a gift, or a reason why these two should not be joined.
      ru: С траурной каймой и ленточкой. Просят принести подарок или причину, по которой брак невозможен.
      bg: С черен кант и панделка. Молят да донесеш подарък или причина този брак да не се състои.
    choices:
      - label: { en: Bring a gift, ru: Прийти с подарком, bg: Занеси подарък }
        obols: -30
        health: 25%
        maxHealth: 15
        after:
          en: The cake is older than you, and very good.
          ru: Торт старше тебя и очень хорош.
          bg: Тортата е по-стара от теб и е много добра.
      - label: { en: Object, ru: Возразить, bg: Възрази }
        health: 12%
        fight: the-wedding
  unlabelled-jars:
    name: { en: Unlabelled Jars, ru: Банки без подписей, bg: Буркани без етикети }
    text:
      en: Somebody's grandmother put these up for the winter. It is not clear which winter.
      ru: Чья-то бабушка закатала их на зиму. Неясно, на какую.
      bg: Нечия баба ги е затворила за зимата. Не е ясно за коя.
    choices:
      - label: { en: The red one, ru: Красную, bg: Червения }
        gamble: { chance: 70%, win: { offence: 4 }, lose: { health: -20% } }
      - label: { en: The cloudy one, ru: Мутную, bg: Мътния }
        gamble: { chance: 70%, win: { health: 40% }, lose: { offence: -2 } }
      - label: { en: The one that buzzes, ru: "Ту, что жужжит", bg: "Онзи, който бръмчи" }
        health: -5%
        item: wasp-jar
  fencing-ghost:
    name: { en: The Fencing Master, ru: Учитель фехтования, bg: Учителят по фехтовка }
    text:
      en: He teaches by demonstration, on the pupil.
      ru: Он учит на примере. Пример — ученик.
      bg: Преподава нагледно, върху ученика.
    choices:
      - label: { en: The riposte, ru: Ответный удар, bg: Ответен удар }
        health: -15%
        traits: { on: parry, effects: { harm: 70% } }
        after:
          en: You will not forget it.
          ru: Такое не забывается.
          bg: Няма да го забравиш.
      - label: { en: The feint, ru: Финт, bg: Финт }
        health: -15%
        traits: { on: foil, effects: { expose: 40%, rounds: 2 } }
        after:
          en: You were looking at the wrong hand.
          ru: Смотреть надо было на другую руку.
          bg: Гледаше грешната ръка.
  tax-office:
    name: { en: The Lower Revenue, ru: Нижняя налоговая, bg: Долната данъчна }
    text:
      en: It seems that you have been dead for three years, and are owed a refund. Correcting the record costs money.
      ru: По бумагам тебя три года как нет в живых, и тебе положен возврат. Исправить запись стоит денег.
      bg: По документи от три години не си между живите и ти дължат надвзето. Поправката се плаща.
    choices:
      - label: { en: Take the refund, ru: Взять возврат, bg: Вземи надвзетото }
        obols: 65
        health: -15%
        after:
          en: You do feel a little worse.
          ru: Тебе и правда становится хуже.
          bg: Наистина ти става малко по-зле.
      - label: { en: Correct the record, ru: Исправить запись, bg: Поправи записа }
        obols: -35
        maxHealth: 30
        health: 10%
        after:
          en: It is good to be officially alive.
          ru: Приятно быть живым официально.
          bg: Хубаво е да си жив официално.
  borrowed-time:
    name: { en: The Hourglass, ru: Песочные часы, bg: Пясъчният часовник }
    text:
      en: It is as tall as a house and has your name on it. There is a small tap at the bottom.
      ru: Высотой с дом, и на них твоё имя. Внизу есть краник.
      bg: Висок е колкото къща и носи името ти. Отдолу има кранче.
    choices:
      - label: { en: Draw some off, ru: Отлить немного, bg: Източи малко }
        maxHealth: -35
        health: 100%
        uses: restore
        after:
          en: You feel wonderful. It was probably a Tuesday.
          ru: Чувствуешь себя прекрасно. Наверное, это был какой-то вторник.
          bg: Чувстваш се чудесно. Сигурно е бил някой вторник.
      - label: { en: Add some grit, ru: Подсыпать песку, bg: Досипи пясък }
        maxHealth: 25
        offence: -1
  scribe:
    name: { en: The Copyist, ru: Переписчик, bg: Преписвачът }
    text:
      en: He has copied the same spell nine thousand times, and has started to make improvements.
      ru: Он переписал одно заклинание девять тысяч раз и начал вносить улучшения.
      bg: Преписал е една магия девет хиляди пъти и е започнал да я подобрява.
    choices:
      - label: { en: Buy a fair copy, ru: Купить чистовик, bg: Купи белова }
        obols: -20
        spell: yes
        uses: restore
      - label: { en: Read the margins, ru: Почитать поля, bg: Прочети полетата }
        maxHealth: -15
        traits: { on: cast, to: all, effects: { harm: 25% } }
        after:
          en: Some of the drawings move.
          ru: Некоторые рисунки шевелятся.
          bg: Някои от рисунките мърдат.
  the-lift:
    name: { en: The Goods Lift, ru: Грузовой подъёмник, bg: Товарният асансьор }
    text:
      en: It is rated for one hero, without luggage. Somebody has left theirs.
      ru: Рассчитан на одного героя без багажа. Кто-то свой оставил.
      bg: Разчетен е за един герой без багаж. Някой е оставил своя.
    choices:
      - label: { en: "Ride, and nap", ru: Ехать и вздремнуть, bg: Вози се и подремни }
        forfeit: yes
        health: 50%
        uses: restore
      - label: { en: Carry it down, ru: Тащить по лестнице, bg: Свали го по стълбите }
        health: -12%
        item: blasting-stick
        obols: 20
        after:
          en: It was ticking all the way.
          ru: Всю дорогу он тикал.
          bg: През целия път тиктакаше.

monsters:
  most-of-a-dog:
    name: { en: Most of a Dog, ru: Почти собака, bg: Почти куче }
    kind: undead
    icon: sitting-dog
    health: 20
    offence: 10
