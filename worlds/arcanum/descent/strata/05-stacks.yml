# yaml-language-server: $schema=../../../world.schema.json
strata:
  stacks:
    name: { en: The Stacks, ru: Книгохранилище, bg: Книгохранилището }
    text:
      en: The library ran out of room long ago, and has been shelving downwards ever since. You are somewhere in the letter K.
      ru: Место в библиотеке давно кончилось, и с тех пор полки растут вниз. Ты где-то на букве К.
      bg: Мястото в библиотеката отдавна е свършило и оттогава рафтовете растат надолу. Ти си някъде на буква К.
    description:
      en: Spells are lent for 1% health. Guard right after one to get it back, 3 times a fight.
      ru: Чары выдают за 1% здоровья. Защита сразу после них вернёт их, до 3 раз за бой.
      bg: Магиите се заемат за 1% здраве. Защита веднага след магия я връща, до 3 пъти в бой.
    hero:
      traits:
        - { on: cast, effects: { pay: 1% } }
        - { on: guard, if: after-cast, times: 3, effects: recall }
    encounters: [reference-section, the-trilogy, posthumous-fame, cheap-edition, the-bindery, the-whodunnit, an-absorbing-read, any-questions, the-librarian, the-pop-up-book]
    events: [scribe, talking-door, the-returns-desk, your-biography, the-reading-room]

encounters:
  the-trilogy:
    name: { en: The Trilogy, ru: Трилогия, bg: Трилогията }
    description:
      en: Nothing happens in the middle volume. That is the place to put it down.
      ru: Во втором томе ничего не происходит. На нём и стоит отложить.
      bg: Във втория том не се случва нищо. Там е мястото да я оставиш.
    monsters: [fat-trilogy, devoted-reader]
  posthumous-fame:
    name: { en: Posthumous Fame, ru: Посмертная слава, bg: Посмъртна слава }
    description:
      en: The poet will be great once he is dead. His publisher is seeing to it.
      ru: Поэт станет великим, как только умрёт. Издатель над этим работает.
      bg: Поетът ще стане велик, щом умре. Издателят му работи по въпроса.
    monsters: [unread-poet, patient-publisher]
  cheap-edition:
    name: { en: The Cheap Edition, ru: Дешёвое издание, bg: Евтино издание }
    description:
      en: Let it fall apart, and finish it before it finds its pages.
      ru: Дай книге рассыпаться и добей, пока она не собрала страницы.
      bg: Остави книгата да се разпадне и я довърши, преди да си събере листата.
    monsters: [unglued-novel, brass-bookend]
  the-bindery:
    name: { en: The Bindery, ru: Переплётная, bg: Книговезницата }
    description:
      en: He mends himself with bits of the others. Left to it, he will run out.
      ru: Он латает себя кусками остальных. Не мешай, и они кончатся.
      bg: Кърпи се с парчета от другите. Не му пречи и те ще свършат.
    monsters: [foxed-atlas, odd-almanac, thrifty-binder]
  the-whodunnit:
    name: { en: The Whodunnit, ru: Детектив, bg: Криминалето }
    description:
      en: Whoever is left did it. Choose your murderer, and try not to make it the butler.
      ru: Кто останется, тот и убийца. Выбирай, только лучше не дворецкого.
      bg: Който остане, той е убиецът. Избирай, но по-добре да не е икономът.
    rank: elite
    monsters: [suspect-vicar, suspect-heiress, suspect-butler]
  an-absorbing-read:
    name: { en: An Absorbing Read, ru: Захватывающее чтение, bg: Поглъщащо четиво }
    description:
      en: It swallows a reader a round after he sits down, unless you get to him first.
      ru: Книга глотает читателя через раунд, если ты не доберёшься до него раньше.
      bg: Книгата поглъща читателя след рунд, освен ако не го докопаш преди нея.
    rank: elite
    monsters: [absorbing-book, reading-lamp]
  any-questions:
    name: { en: "Any Questions?", ru: Вопросы из зала, bg: Въпроси от залата }
    description:
      en: The conclusion is crushing. Luckily, the pedant never lets him reach it.
      ru: Выводы доклада убийственны. К счастью, педант не даёт до них дойти.
      bg: Изводите са убийствени. За щастие педантът не го оставя да стигне до тях.
    rank: elite
    monsters: [front-row-pedant, visiting-lecturer, lecture-lantern]
  the-pop-up-book:
    name: { en: The Pop-up Book, ru: Книжка-раскладушка, bg: Панорамната книжка }
    description:
      en: Do not fight the pictures. Hit the book, and the page turns.
      ru: Не воюй с картинками. Бей по книге, и страница перевернётся.
      bg: Не се бий с картинките. Удряй книгата и страницата ще се обърне.
    rank: guardian
    patience: 20
    monsters: [pop-up-book, story-nanny]

events:
  the-returns-desk:
    name: { en: Returns, ru: Возврат книг, bg: Връщане на книги }
    text:
      en: One of your ancestors borrowed a book. The clerk has kept the card, and a running total.
      ru: Кто-то из твоих предков взял книгу. Служащий сохранил формуляр и всё это время считал.
      bg: Някой от прадедите ти е заел книга. Служителят пази картона и не е спирал да смята.
    choices:
      - label: { en: Pay the fine, ru: Заплатить штраф, bg: Плати глобата }
        obols: -45
        traits: { on: cast, times: 1, effects: recall }
        after:
          en: The family is in good standing again, and may renew.
          ru: Семья снова на хорошем счету и вправе продлевать.
          bg: Родът отново е с добро име и може да презаписва.
      - label: { en: Take out another, ru: Взять ещё одну, bg: Заеми още една }
        maxHealth: -20
        spell: yes
        after:
          en: The deposit is modest. The rest is for your descendants.
          ru: Залог скромный. Остальное заплатят потомки.
          bg: Залогът е скромен. Останалото е за потомците ти.
  your-biography:
    name: { en: Your Biography, ru: Твоя биография, bg: Твоята биография }
    text:
      en: It is shelved under Cautionary Tales. The bookmark is worryingly near the end.
      ru: Она стоит в разделе «Поучительные истории». Закладка тревожно близко к концу.
      bg: Стои в раздел „Поучителни истории“. Отметката е тревожно близо до края.
    choices:
      - label: { en: Peek at the ending, ru: Заглянуть в конец, bg: Надникни в края }
        offence: -2
        traits: { on: wounded, effects: { shield: 12% } }
        after:
          en: From now on you flinch at exactly the right moment.
          ru: Теперь ты вздрагиваешь ровно тогда, когда нужно.
          bg: Отсега трепваш точно когато трябва.
      - label: { en: Cut the childhood, ru: Вырвать детство, bg: Откъсни детството }
        maxHealth: -30
        offence: 5
        after:
          en: It is much pacier.
          ru: Так гораздо динамичнее.
          bg: Така е много по-стегнато.
  the-reading-room:
    name: { en: The Reading Room, ru: Читальный зал, bg: Читалнята }
    text:
      en: "There is one free armchair, and two books on its arm: a useful one, and a history of drainage."
      ru: "Свободно одно кресло, на подлокотнике две книги: полезная и «История дренажа»."
      bg: "Има едно свободно кресло с две книги на облегалката: една полезна и „История на отводняването“."
    choices:
      - label: { en: The useful one, ru: Полезную, bg: Полезната }
        health: -18%
        skill: yes
        uses: restore
        after:
          en: You look up, and it is tomorrow.
          ru: Поднимаешь голову, а уже завтра.
          bg: Вдигаш глава, а то вече е утре.
      - label: { en: Drainage, ru: Про дренаж, bg: За отводняването }
        health: 40%
        uses: spend
        after:
          en: You wake on page two, rested, and with nothing in your head at all.
          ru: "Просыпаешься на второй странице: сил полно, в голове пусто."
          bg: "Будиш се на втора страница: сили много, в главата нищо."

monsters:
  fat-trilogy:
    name: { en: Trilogy, ru: Трилогия, bg: Трилогия }
    kind: elemental
    icon: book-pile
    health: 150
    offence: 7
    pattern: [strong-opening, strike, strike]
    phases:
      - below: 70%
        say:
          en: Volume two. They set out on a journey.
          ru: Том второй. Герои отправляются в путь.
          bg: Том втори. Героите тръгват на път.
        pattern: [still-walking]
      - below: 35%
        say:
          en: Volume three, in which everybody dies.
          ru: Том третий, в котором все умирают.
          bg: Том трети, в който всички умират.
        pattern: [strike, strong-opening]
        effects: { rage: 120%, rounds: 8 }
  devoted-reader:
    name: { en: Devotee, ru: Поклонник, bg: Почитател }
    kind: mortal
    icon: spectacles
    health: 110
    offence: 6
    pattern: [the-spoiler, strike, lost-my-place]
  unread-poet:
    name: { en: Poet, ru: Поэт, bg: Поет }
    description:
      en: Feeble until he dies. Then rises, a giant.
      ru: Слаб, пока жив. Умрёт — встанет гением.
      bg: Слаб е приживе. Умре ли, става гений.
    kind: mortal
    icon: quill-ink
    health: 60
    offence: 7
    pattern: [early-verses, strike, strike, strike]
    traits:
      - { on: start, to: self, effects: [{ weaken: 65%, rounds: 50 }, { revive: 60% }] }
      - { might: 160% }
  patient-publisher:
    name: { en: Publisher, ru: Издатель, bg: Издател }
    kind: demon
    icon: top-hat
    health: 130
    offence: 6
    defence: 2
    pattern: [hard-terms, strike, strike, returned-manuscript]
  unglued-novel:
    name: { en: Paperback, ru: Книжонка, bg: Книжле }
    kind: elemental
    icon: book-cover
    health: 175
    offence: 6
    defence: 2
    pattern: [spine-gives, paper-cuts, pages-collated, strong-opening]
  loose-leaf:
    name: { en: Loose Page, ru: Страница, bg: Лист }
    kind: elemental
    icon: folded-paper
    health: 9
    offence: 5
  brass-bookend:
    name: { en: Bookend, ru: Подпорка, bg: Подпорка }
    kind: elemental
    icon: elephant
    health: 70
    offence: 6
    defence: 3
    pattern: [off-the-shelf, strike, strike, strike]
  foxed-atlas:
    name: { en: Atlas, ru: Атлас, bg: Атлас }
    kind: elemental
    icon: treasure-map
    health: 75
    offence: 6
    pattern: [off-the-shelf, strike, strike]
  odd-almanac:
    name: { en: Almanac, ru: Альманах, bg: Алманах }
    kind: elemental
    icon: calendar
    health: 75
    offence: 6
    pattern: [lost-my-place, strike, strike]
  thrifty-binder:
    name: { en: Binder, ru: Переплётчик, bg: Книговезец }
    kind: undead
    icon: sewing-needle
    health: 100
    offence: 6
    defence: 2
    pattern: [strike, scissors-and-paste]
  suspect-vicar:
    name: { en: Vicar, ru: Викарий, bg: Викарий }
    description:
      en: "If left last: heals, and gains a spare life."
      ru: "Последним: лечится и получает вторую жизнь."
      bg: "Последен: лекува се и получава втори живот."
    kind: mortal
    icon: prayer
    health: 80
    offence: 6
    pattern: [sound-alibi, strike, strike]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { revive: 50% }] }
  suspect-heiress:
    name: { en: Heiress, ru: Наследница, bg: Наследница }
    description:
      en: "If left last: poisons you for 5 rounds."
      ru: "Последней: травит тебя на 5 раундов."
      bg: "Последна: трови те за 5 рунда."
    kind: mortal
    icon: tiara
    health: 80
    offence: 6
    pattern: [bitter-almonds, strike, strike]
    traits: { on: mourn, every: 2, effects: { wound: 110%, rounds: 5 } }
  suspect-butler:
    name: { en: Butler, ru: Дворецкий, bg: Иконом }
    description:
      en: "If left last: heals, and hits 150% harder."
      ru: "Последним: лечится и бьёт на 150% сильнее."
      bg: "Последен: лекува се и удря със 150% повече."
    kind: mortal
    icon: bow-tie
    health: 110
    offence: 6
    defence: 2
    pattern: [strike, the-candlestick, strike]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { rage: 150%, rounds: 8 }] }
  absorbing-book:
    name: { en: Thriller, ru: Роман, bg: Роман }
    description:
      en: "Eats its reader: heals 10%, and hurts you."
      ru: Съев читателя, лечится на 10% и ранит тебя.
      bg: "Изяде ли читател: +10% здраве и те ранява."
    kind: demon
    icon: evil-book
    health: 150
    offence: 6
    defence: 2
    pattern: [off-the-shelf, strike, strike, strike]
    traits:
      - { on: start, effects: { summon: rapt-reader, share: { health: 7%, offence: 50%, defence: 1% } } }
      - { on: round, if: alone, every: 3, effects: { summon: rapt-reader, share: { health: 7%, offence: 50%, defence: 1% } } }
      - { on: round, if: served, effects: [sacrifice, { heal: 10% }, { harm: 250% }] }
  rapt-reader:
    name: { en: Reader, ru: Читатель, bg: Читател }
    kind: mortal
    icon: read
    health: 12
    offence: 5
    unaware: yes
  reading-lamp:
    name: { en: Green Lamp, ru: Зелёная лампа, bg: Зелена лампа }
    kind: elemental
    icon: desk-lamp
    health: 80
    offence: 5
    pattern: [stacks-eye-strain, strike, strike]
  front-row-pedant:
    name: { en: Pedant, ru: Педант, bg: Педант }
    kind: undead
    icon: pointing
    health: 40
    offence: 5
    pattern: [strike, more-of-a-comment, strike, strike]
  visiting-lecturer:
    name: { en: Lecturer, ru: Докладчик, bg: Лектор }
    kind: undead
    icon: teacher
    health: 160
    offence: 7
    defence: 2
    pattern: [opening-remarks, in-conclusion, strike, strike]
  lecture-lantern:
    name: { en: Magic Lantern, ru: Проектор, bg: Проектор }
    kind: elemental
    icon: film-projector
    health: 85
    offence: 6
    pattern: [stacks-eye-strain, strike, strike, next-slide]
  pop-up-book:
    name: { en: Pop-up Book, ru: Раскладушка, bg: Книжка }
    description:
      en: Each page folds away the last picture.
      ru: Новая страница складывает прежнюю картинку.
      bg: Всяка страница сгъва предишната картинка.
    kind: elemental
    icon: open-book
    health: 215
    offence: 6
    defence: 2
    pattern: [lost-my-place, strike, pull-the-tab]
    traits: { on: start, effects: { summon: paper-wolf, share: { health: 45%, offence: 120%, defence: 1% } } }
    phases:
      - below: 70%
        say:
          en: The wolf folds flat. Overleaf is a giant.
          ru: Волк складывается. На обороте великан.
          bg: Вълкът се сгъва. На другата страница има великан.
        effects: [sacrifice, { summon: paper-giant, share: { health: 45%, offence: 120%, defence: 1% } }]
      - below: 40%
        say:
          en: The giant folds flat. The dragon takes up both pages.
          ru: Великан складывается. Дракон занимает весь разворот.
          bg: Великанът се сгъва. Змеят заема и двете страници.
        effects: [sacrifice, { summon: paper-dragon, share: { health: 45%, offence: 120%, defence: 1% } }]
      - below: 15%
        say:
          en: And they all lived happily, if flat.
          ru: И жили они долго и плоско.
          bg: И заживели дълго и плоско.
        effects: sacrifice
  paper-wolf:
    name: { en: Paper Wolf, ru: Бумажный волк, bg: Хартиен вълк }
    kind: beast
    icon: wolf-head
    health: 75
    offence: 7
    pattern: [paper-unfolds, out-of-the-page]
    unaware: yes
  paper-giant:
    name: { en: Paper Giant, ru: Великан, bg: Великан }
    kind: mortal
    icon: giant
    health: 75
    offence: 7
    pattern: [paper-unfolds, out-of-the-page]
    unaware: yes
  paper-dragon:
    name: { en: Paper Dragon, ru: Дракон, bg: Хартиен змей }
    kind: beast
    icon: dragon-head
    health: 75
    offence: 7
    pattern: [paper-unfolds, out-of-the-page]
    unaware: yes
  story-nanny:
    name: { en: Nanny, ru: Няня, bg: Бавачка }
    kind: undead
    icon: rocking-chair
    health: 70
    offence: 5
    pattern: [stacks-eye-strain, strike, strike, off-the-shelf]

moves:
  strong-opening:
    name: { en: Plot Twist, ru: Поворот сюжета, bg: Обрат }
    tell:
      en: You can see it coming.
      ru: Он виден издалека.
      bg: Вижда се отдалеч.
    answer: guard
    damage: 350%
  still-walking:
    name: { en: Drags on, ru: Тянется, bg: Точи се }
    tell:
      en: They are still in the forest.
      ru: Они всё ещё идут через лес.
      bg: Още вървят през гората.
    answer: none
    strikes: 0
  the-spoiler:
    name: { en: Spoiler, ru: Спойлер, bg: Спойлер }
    tell:
      en: He is going to tell you how you end.
      ru: Сейчас он расскажет, чем ты кончишь.
      bg: Ей сега ще ти каже как свършваш.
    answer: spell
    damage: 80%
    effects: { expose: 30%, rounds: 2 }
  lost-my-place:
    name: { en: The Good Bit, ru: На самом важном, bg: Най-интересното }
    tell:
      en: This is no time to interrupt.
      ru: Сейчас лучше не отвлекать.
      bg: Сега не е моментът да прекъсваш.
    answer: hold
    damage: 220%
  early-verses:
    name: { en: Early Verse, ru: Ранняя лирика, bg: Ранна лирика }
    tell:
      en: He does not take criticism well.
      ru: Критику он переносит плохо.
      bg: Не понася критика.
    answer: hold
    damage: 150%
  hard-terms:
    name: { en: Contract, ru: Договор, bg: Договор }
    tell:
      en: It is bad for anybody in the room.
      ru: Он вреден всем присутствующим.
      bg: Вреден е за всички в стаята.
    answer: spell
    to: everyone
    strikes: 0
    effects: { wound: 100%, rounds: 3 }
  returned-manuscript:
    name: { en: Slush Pile, ru: Самотёк, bg: Куп ръкописи }
    tell:
      en: It comes down on the just and the rhyming alike.
      ru: Рушится и на правых, и на рифмующих.
      bg: Срутва се и върху прави, и върху римуващи.
    answer: guard
    to: everyone
    damage: 330%
  spine-gives:
    name: { en: Falls Apart, ru: Рассыпается, bg: Разпада се }
    tell:
      en: Most of it is about to be on the floor.
      ru: Большая её часть сейчас окажется на полу.
      bg: По-голямата част ей сега ще е на пода.
    answer: spell
    strikes: 0
    effects:
      - { pay: 60% }
      - { summon: loose-leaf, most: 2, share: { health: 5%, offence: 90%, defence: 1% } }
      - { summon: loose-leaf, most: 2, share: { health: 5%, offence: 90%, defence: 1% } }
  paper-cuts:
    name: { en: Paper Cuts, ru: Порезы, bg: Порязвания }
    tell:
      en: Every page has an edge.
      ru: Каждая страница остра по-своему.
      bg: Всеки лист си има ръб.
    answer: none
    strikes: 0
    effects: rally
  pages-collated:
    name: { en: Collates, ru: Собирается, bg: Събира се }
    tell:
      en: Roughly in the right order.
      ru: Примерно в нужном порядке.
      bg: Горе-долу в правилния ред.
    answer: spell
    strikes: 0
    effects: [sacrifice, sacrifice, { heal: 60% }]
  off-the-shelf:
    name: { en: Top Shelf, ru: С верхней полки, bg: От горния рафт }
    tell:
      en: Something heavy is coming down.
      ru: Сверху летит что-то тяжёлое.
      bg: Отгоре пада нещо тежко.
    answer: guard
    damage: 350%
  scissors-and-paste:
    name: { en: Cut and Paste, ru: Ножницы и клей, bg: Ножица и лепило }
    tell:
      en: A strip from everybody present.
      ru: По полоске с каждого присутствующего.
      bg: По ивица от всеки присъстващ.
    answer: spell
    to: everyone
    damage: 190%
    effects: { drain: 60% }
  sound-alibi:
    name: { en: Alibi, ru: Алиби, bg: Алиби }
    tell:
      en: He was at evensong, and dares you to say otherwise.
      ru: Он был на вечерне, и попробуй возрази.
      bg: Бил е на вечерня и само посмей да възразиш.
    answer: hold
    damage: 240%
  bitter-almonds:
    name: { en: Bitter Almonds, ru: Горький миндаль, bg: Горчив бадем }
    tell:
      en: She has made the tea herself.
      ru: Чай она заварила сама.
      bg: Сама е запарила чая.
    answer: spell
    damage: 40%
    effects: { wound: 50%, rounds: 3 }
  the-candlestick:
    name: { en: Candlestick, ru: Подсвечник, bg: Свещник }
    tell:
      en: In the library, naturally.
      ru: Разумеется, в библиотеке.
      bg: В библиотеката, разбира се.
    answer: guard
    damage: 380%
  stacks-eye-strain:
    name: { en: Small Print, ru: Мелкий шрифт, bg: Ситен шрифт }
    tell:
      en: You will ruin your eyes.
      ru: Ты испортишь себе глаза.
      bg: Ще си развалиш очите.
    answer: spell
    damage: 50%
    effects: { weaken: 25%, rounds: 2 }
  more-of-a-comment:
    name: { en: Actually…, ru: Позвольте…, bg: Всъщност… }
    tell:
      en: More of a comment, and it stops everybody dead.
      ru: Скорее реплика, чем вопрос, и все цепенеют.
      bg: По-скоро коментар, и всички се вцепеняват.
    answer: guard
    to: everyone
    strikes: 0
    effects: stun
  opening-remarks:
    name: { en: Preamble, ru: Вступление, bg: Увод }
    tell:
      en: Questions at the end, please.
      ru: Все вопросы в конце.
      bg: Въпросите накрая, моля.
    answer: hold
    damage: 220%
  in-conclusion:
    name: { en: Conclusion, ru: Выводы, bg: Изводи }
    tell:
      en: There is no answer to it, only interruption.
      ru: Возразить нечего, можно только перебить.
      bg: Не може да се обори, само да се прекъсне.
    answer: none
    strikes: 2
    damage: 330%
  next-slide:
    name: { en: Next Slide, ru: Следующий слайд, bg: Следващ кадър }
    tell:
      en: It is upside down, and made of glass.
      ru: Он вверх ногами и стеклянный.
      bg: Наопаки е и е стъклен.
    answer: guard
    damage: 340%
  pull-the-tab:
    name: { en: Pull the Tab, ru: Потяни за язычок, bg: Дръпни езичето }
    tell:
      en: The picture moves.
      ru: Картинка двигается.
      bg: Картинката мърда.
    answer: spell
    damage: 30%
    effects: rally
  paper-unfolds:
    name: { en: Unfolds, ru: Раскрывается, bg: Разгъва се }
    tell:
      en: There is more of it than the page could hold.
      ru: На странице столько не поместилось бы.
      bg: Толкова не би се побрало на страницата.
    answer: none
    strikes: 0
  out-of-the-page:
    name: { en: Pops Up, ru: Выскакивает, bg: Изскача }
    tell:
      en: Not suitable for young children.
      ru: Детям такое нельзя.
      bg: Не е за малки деца.
    answer: none
    damage: 330%
