# yaml-language-server: $schema=../world.schema.json
titles:
  light-of-foot: { name: { en: Light of Foot, ru: Лёгкая поступь, bg: Лека стъпка } }
  last-word: { name: { en: The Last Word, ru: Последний довод, bg: Последният довод } }
  pest-control: { name: { en: Pest Control, ru: Санитарная служба, bg: Санитарна служба } }
  walking-map: { name: { en: Walking Map, ru: Ходячая карта, bg: Ходеща карта } }
  unruffled: { name: { en: Unruffled, ru: Без единой складки, bg: Без нито една гънка } }
  menagerie: { name: { en: Followed Home, ru: С хвостом, bg: С опашка } }
  antiquary: { name: { en: Antiquary, ru: Знаток старины, bg: Познавач на старини } }
  season-ticket: { name: { en: Season Ticket, ru: По абонементу, bg: С абонамент } }
  pale-with-depth: { name: { en: Pale with Depth, ru: Из самых глубин, bg: От дън земя } }
  museum: { name: { en: A Museum in Boots, ru: Музей в сапогах, bg: Музей с ботуши } }
  sitting-tenant: { name: { en: Sitting Tenant, ru: Выселению не подлежит, bg: Не подлежи на изгонване } }
  counter-of-stones: { name: { en: Counter of Stones, ru: Все камни сочтены, bg: Всички камъни преброени } }

# Each group runs from the easy to the hard. Every hero can read them all, so none gives the story away.
achievements:
  a-good-start:
    name: { en: A Good Start, ru: Лиха беда начало, bg: Добро начало }
    description:
      en: Finish the warden's first errand.
      ru: Выполни первое поручение старосты.
      bg: Изпълни първата поръка на кметицата.
    group: story
    when: { done: smoke-over-the-mill }
  over-the-bridge:
    name: { en: Over the Bridge, ru: За мостом, bg: Отвъд моста }
    description:
      en: See the Dawnmarch's trouble to its end.
      ru: Разберись с бедой Рассветной марки.
      bg: Оправи бедата на Зорна покрайнина.
    group: story
    when: { done: fresh-meat }
    news: yes
  a-quiet-word:
    name: { en: A Quiet Word, ru: Тихое слово, bg: Тиха дума }
    description:
      en: Find out what ails the elves.
      ru: Узнай, что стряслось у эльфов.
      bg: Разбери какво мъчи елфите.
    group: story
    when: { done: the-last-verse }
    news: yes
  hear-yourself-think:
    name: { en: Room to Think, ru: Слышно свои мысли, bg: Чуваш си мислите }
    description:
      en: Find out what ails the orcs.
      ru: Узнай, что стряслось у орков.
      bg: Разбери какво мъчи орките.
    group: story
    when: { done: the-last-word }
    news: yes
  in-the-black:
    name: { en: In the Black, ru: Баланс сошёлся, bg: Сметката излезе }
    description:
      en: Find out what ails the dwarves.
      ru: Узнай, что стряслось у гномов.
      bg: Разбери какво мъчи джуджетата.
    group: story
    when: { done: closing-the-books }
    news: yes
  not-asked-again:
    name: { en: Not Asked Again, ru: Больше не позовут, bg: Повече няма да те поканят }
    description:
      en: Find out what ails the blood elves.
      ru: Узнай, что стряслось у кровавых эльфов.
      bg: Разбери какво мъчи кървавите елфи.
    group: story
    when: { done: dinner-is-cancelled }
    news: yes
  who-is-there:
    name: { en: Who Is There, ru: Кто там, bg: Кой е }
    description:
      en: Answer the knocking.
      ru: Ответь на стук.
      bg: Отговори на чукането.
    group: story
    when: { done: keep-it-down }
    news: yes
    title: light-of-foot
  no-loose-ends:
    name: { en: No Loose Ends, ru: Без хвостов, bg: Нищо недовършено }
    description:
      en: Finish every quest.
      ru: Выполни все задания.
      bg: Изпълни всички задачи.
    group: story
    count: quests
    least: 35
  peace-breaks-out:
    name: { en: Peace Breaks Out, ru: Разразился мир, bg: Избухна мир }
    description:
      en: After the ending, beat what is left.
      ru: После финала одолей то, что осталось.
      bg: След края победи онова, което е останало.
    group: story
    when: { killed: the-war }
    news: yes
    title: last-word

  out-of-doors:
    name: { en: Out of Doors, ru: За околицей, bg: Извън селото }
    description:
      en: See five places. /map keeps count.
      ru: Повидай пять мест. Счёт ведёт /map.
      bg: Посети пет места. /map води сметката.
    group: explore
    count: places
    least: 5
  paid-by-the-head:
    name: { en: Paid by the Head, ru: Оплата с головы, bg: Плащане на глава }
    description:
      en: Take a town's /bounty, and finish it.
      ru: Возьми в городе /bounty и выполни.
      bg: Вземи /bounty в някой град и я изпълни.
    group: explore
    count: bounties
  under-the-floor:
    name: { en: Under the Floor, ru: Под половицей, bg: Под дюшемето }
    description:
      en: Look closely enough at the mill.
      ru: Осмотри мельницу как следует.
      bg: Огледай мелницата както трябва.
    group: explore
    when: { visited: mill-cellar }
  dressed-for-it:
    name: { en: Dressed for It, ru: При полном параде, bg: В пълна униформа }
    description:
      en: Wear something in all seven slots.
      ru: Заполни все семь ячеек снаряжения.
      bg: Запълни и седемте места за снаряжение.
    group: explore
    count: gear
    least: 7
  well-read:
    name: { en: Well Read, ru: Начитанность, bg: Начетеност }
    description:
      en: Know eight spells. A borrowed tome teaches too.
      ru: Выучи восемь заклинаний. Одолженная книга тоже учит.
      bg: Научи осем заклинания. И взетата назаем книга учи.
    group: explore
    count: spells
    least: 8
  worn-boots:
    name: { en: Worn Boots, ru: Стоптанные сапоги, bg: Протрити ботуши }
    description:
      en: See thirty places.
      ru: Повидай тридцать мест.
      bg: Посети трийсет места.
    group: explore
    count: places
    least: 30
  regular-work:
    name: { en: Regular Work, ru: Постоянный заработок, bg: Редовна работа }
    description:
      en: Finish the bounty on fifteen days.
      ru: Выполни заказ дня пятнадцать раз.
      bg: Изпълни поръчката за деня петнайсет пъти.
    group: explore
    count: bounties
    least: 15
    title: pest-control
  been-everywhere:
    name: { en: Been Everywhere, ru: Везде побывали, bg: Навсякъде е стъпвано }
    description:
      en: Leave no place unseen.
      ru: Не оставь на карте белых пятен.
      bg: Не оставяй бели петна по картата.
    group: explore
    count: places
    least: 56
    news: yes
    title: walking-map

  saw-it-coming:
    name: { en: Saw It Coming, ru: Было предупреждение, bg: Имаше предупреждение }
    description:
      en: Parry an announced blow with En garde.
      ru: Отбей объявленный удар, встав в стойку.
      bg: Парирай обявен удар, като вдигнеш гард.
    group: fight
    count: parried
  if-i-may:
    name: { en: If I May Interrupt, ru: "Простите, перебью", bg: "Извинете, че прекъсвам" }
    description:
      en: Break a monster's chant with a spell.
      ru: Сбей напев чудовища заклинанием.
      bg: Прекъсни напева на чудовище със заклинание.
    group: fight
    count: interrupted
  masterly-inaction:
    name: { en: Masterly Inaction, ru: Искусство ничего не делать, bg: Изкуството да не правиш нищо }
    description:
      en: When a monster wants you to strike, do not.
      ru: Не бей, когда чудовище только этого и ждёт.
      bg: Не удряй, когато чудовището само това чака.
    group: fight
    count: held-back
  prior-engagement:
    name: { en: A Prior Engagement, ru: Срочные дела, bg: Спешен ангажимент }
    description:
      en: Flee. It is always allowed.
      ru: Сбеги из боя. Это можно всегда.
      bg: Избягай от бой. Винаги може.
    group: fight
    count: fled
  character-building:
    name: { en: Character Building, ru: Закалка характера, bg: Каляване на характера }
    description:
      en: Lose a fight. It costs nothing.
      ru: Проиграй бой. Это бесплатно.
      bg: Загуби бой. Не струва нищо.
    group: fight
    count: defeated
  next-please:
    name: { en: "Next, Please", ru: Следующий!, bg: "Следващият, моля" }
    description:
      en: Fill a queue in the arena, and beat it.
      ru: Собери очередь на арене и одолей её.
      bg: Нареди опашка на арената и я победи.
    group: fight
    count: arena-won
  by-a-whisker:
    name: { en: By a Whisker, ru: На волоске, bg: На косъм }
    description:
      en: Win with a tenth of your health or less.
      ru: Победи, сохранив не больше десятой части здоровья.
      bg: Победи с една десета от здравето си или по-малко.
    group: fight
    count: close-call
  not-a-scratch:
    name: { en: Not a Scratch, ru: Ни царапины, bg: Нито драскотина }
    description:
      en: Beat a boss of your level or above, and end at full health.
      ru: Одолей босса не ниже своего уровня и закончи бой с полным здоровьем.
      bg: Победи бос поне на твоето ниво и завърши с пълно здраве.
    group: fight
    count: unscathed
    news: yes
    title: unruffled
  natural-history:
    name: { en: Natural History, ru: Естествознание, bg: Естествознание }
    description:
      en: Beat forty different monsters.
      ru: Одолей сорок разных чудовищ.
      bg: Победи четирийсет различни чудовища.
    group: fight
    count: monsters
    least: 40
  it-followed-me:
    name: { en: It Followed Me, ru: Оно само увязалось, bg: То само тръгна след мен }
    description:
      en: Tame a companion.
      ru: Приручи спутника.
      bg: Опитоми спътник.
    group: fight
    count: companions
  no-room-on-the-bed:
    name: { en: No Room on the Bed, ru: На кровати нет места, bg: Няма място в леглото }
    description:
      en: Tame twelve companions.
      ru: Приручи двенадцать спутников.
      bg: Опитоми дванайсет спътници.
    group: fight
    count: companions
    least: 12
    news: yes
    title: menagerie

  quick-study:
    name: { en: A Quick Study, ru: На лету, bg: От раз }
    description:
      en: Spend a skill point.
      ru: Потрать очко навыка.
      bg: Похарчи точка за умение.
    group: build
    count: skills
  finders-keepers:
    name: { en: Finders Keepers, ru: "Что упало, то пропало", bg: "Който го намери, негово е" }
    description:
      en: Choose a relic from a find.
      ru: Выбери реликвию из находки.
      bg: Избери реликва от находка.
    group: build
    count: finds
  second-thoughts:
    name: { en: Second Thoughts, ru: По зрелом размышлении, bg: Като размислих }
    description:
      en: Try another path with /skill reset.
      ru: "Попробуй другой путь: /skill reset."
      bg: Опитай друг път със /skill reset.
    group: build
    count: skill-reset
  three-into-one:
    name: { en: Three into One, ru: Три в одном, bg: Три в едно }
    description:
      en: Fuse three alike relics.
      ru: Сплавь три одинаковые реликвии.
      bg: Слей три еднакви реликви.
    group: build
    count: relic-grade
    least: 2
  end-of-the-path:
    name: { en: The End of the Path, ru: Конец пути, bg: Краят на пътя }
    description:
      en: Learn every skill of one path.
      ru: Выучи все навыки одного пути.
      bg: Научи всички умения от един път.
    group: build
    count: path-skills
    least: 4
  clanking-slightly:
    name: { en: Clanking Slightly, ru: Слегка позвякивая, bg: С леко подрънкване }
    description:
      en: Wear three relics at once.
      ru: Надень три реликвии сразу.
      bg: Носи три реликви наведнъж.
    group: build
    count: relics-worn
    least: 3
  still-growing:
    name: { en: Still Growing, ru: Ещё растём, bg: Още расте }
    description:
      en: Reach level 15.
      ru: Достигни 15-го уровня.
      bg: Стигни ниво 15.
    group: build
    count: level
    least: 15
    news: yes
  heirloom:
    name: { en: Heirloom, ru: Фамильная ценность, bg: Семейна ценност }
    description:
      en: Fuse a relic of the top grade.
      ru: Сплавь реликвию высшей ступени.
      bg: Слей реликва от най-високата степен.
    group: build
    count: relic-grade
    least: 3
    news: yes
    title: antiquary

  mind-the-step:
    name: { en: Mind the Step, ru: "Осторожно, ступенька", bg: "Внимавай, стъпало" }
    description:
      en: Play a daily Descent to its end, or yours.
      ru: Пройди дневной Спуск до конца, его или своего.
      bg: Изиграй дневно Спускане до края, неговия или твоя.
    group: descent
    count: descents
  past-the-doorman:
    name: { en: Past the Doorman, ru: Мимо швейцара, bg: Покрай портиера }
    description:
      en: Beat a daily run's first guardian.
      ru: Одолей первого стража дневного Спуска.
      bg: Победи първия пазач в дневно Спускане.
    group: descent
    count: descent-depth
    least: 4
  asking-for-it:
    name: { en: Asking for It, ru: На рожон, bg: Търсене на белята }
    description:
      en: Beat ten elites in daily runs.
      ru: Одолей десять элитных врагов в дневных Спусках.
      bg: Победи десет елитни врага в дневни Спускания.
    group: descent
    count: descent-elites
    least: 10
  below-the-damp:
    name: { en: Below the Damp, ru: Ниже сырости, bg: Под влагата }
    description:
      en: Beat the second guardian.
      ru: Одолей второго стража.
      bg: Победи втория пазач.
    group: descent
    count: descent-depth
    least: 8
  rock-bottom:
    name: { en: Rock Bottom, ru: Самое дно, bg: Самото дъно }
    description:
      en: Clear all twelve rooms.
      ru: Пройди все двенадцать комнат.
      bg: Мини и дванайсетте стаи.
    group: descent
    count: descents-cleared
    news: yes
  cleared-human:
    name: { en: Down with a Prayer, ru: Вниз с молитвой, bg: Надолу с молитва }
    description:
      en: Clear a daily run as a human.
      ru: Пройди дневной Спуск за человека.
      bg: Мини дневно Спускане като човек.
    group: descent
    count: descent-cleared
    of: human
  cleared-elf:
    name: { en: Down without a Sound, ru: Вниз без звука, bg: Надолу без звук }
    description:
      en: Clear a daily run as an elf.
      ru: Пройди дневной Спуск за эльфа.
      bg: Мини дневно Спускане като елф.
    group: descent
    count: descent-cleared
    of: elf
  cleared-orc:
    name: { en: Down through the Floor, ru: Вниз сквозь пол, bg: Надолу през пода }
    description:
      en: Clear a daily run as an orc.
      ru: Пройди дневной Спуск за орка.
      bg: Мини дневно Спускане като орк.
    group: descent
    count: descent-cleared
    of: orc
  cleared-dwarf:
    name: { en: Down with the Family, ru: Вниз всей роднёй, bg: Надолу с рода }
    description:
      en: Clear a daily run as a dwarf.
      ru: Пройди дневной Спуск за гнома.
      bg: Мини дневно Спускане като джудже.
    group: descent
    count: descent-cleared
    of: dwarf
  cleared-blood-elf:
    name: { en: Down in Style, ru: Вниз с шиком, bg: Надолу със стил }
    description:
      en: Clear a daily run as a blood elf.
      ru: Пройди дневной Спуск за кровавого эльфа.
      bg: Мини дневно Спускане като кървав елф.
    group: descent
    count: descent-cleared
    of: blood-elf
  commuter:
    name: { en: The Daily Commute, ru: Как на работу, bg: Като на работа }
    description:
      en: Play thirty daily runs.
      ru: Сыграй тридцать дневных Спусков.
      bg: Изиграй трийсет дневни Спускания.
    group: descent
    count: descents
    least: 30
    title: season-ticket
  there-is-more:
    name: { en: There Is More, ru: Снизу постучали, bg: Има и още }
    description:
      en: After the ending, clear a floor of the Deep.
      ru: После финала пройди этаж Бездны.
      bg: След края мини един етаж от Бездната.
    group: descent
    count: deep-floor
    news: yes
  out-of-your-depth:
    name: { en: Out of Your Depth, ru: Дна не достать, bg: Дъно не се стига }
    description:
      en: Clear the tenth floor of the Deep.
      ru: Пройди десятый этаж Бездны.
      bg: Мини десетия етаж на Бездната.
    group: descent
    count: deep-floor
    least: 10
    news: yes
    title: pale-with-depth

  home-made:
    name: { en: Home Made, ru: Своими руками, bg: Домашно производство }
    description:
      en: Make something of your trophies with /craft.
      ru: "Смастери что-нибудь из трофеев: /craft."
      bg: Направи нещо от трофеите си с /craft.
    group: trade
    count: crafted
  as-mother-made-it:
    name: { en: The Family Recipe, ru: Семейный рецепт, bg: Семейна рецепта }
    description:
      en: Craft one of your own people's recipes, and get double.
      ru: Смастери что-то по рецепту своего народа и получи вдвое.
      bg: Изработи нещо по рецепта на народа си и получи двойно.
    group: trade
    count: crafted-own
  open-for-business:
    name: { en: Open for Business, ru: Почин, bg: Сефте }
    description:
      en: Buy or sell on the market.
      ru: Купи или продай что-нибудь на рынке.
      bg: Купи или продай нещо на пазара.
    group: trade
    count: market-deals
  shake-on-it:
    name: { en: Shake on It, ru: По рукам, bg: Стиснахме си ръцете }
    description:
      en: Finish a trade with another hero.
      ru: Заверши обмен с другим героем.
      bg: Завърши размяна с друг герой.
    group: trade
    count: traded
  just-the-thing:
    name: { en: Just the Thing, ru: Как раз есть, bg: Точно това имам }
    description:
      en: Fill somebody's order on the market.
      ru: Выполни чей-нибудь заказ на рынке.
      bg: Изпълни нечия поръчка на пазара.
    group: trade
    count: orders-filled
  no-money-changed-hands:
    name: { en: No Money Changed Hands, ru: Баш на баш, bg: Трампа }
    description:
      en: Make a swap on the market.
      ru: Поменяйся на рынке вещь на вещь.
      bg: Направи трампа на пазара.
    group: trade
    count: swaps
  behind-glass:
    name: { en: Behind Glass, ru: Под стеклом, bg: Зад стъкло }
    description:
      en: Put a relic in the reliquary.
      ru: Помести реликвию в реликварий.
      bg: Сложи реликва в реликвария.
    group: trade
    count: enshrined
  a-poor-rate:
    name: { en: A Poor Rate, ru: Грабительский курс, bg: Обирджийски курс }
    description:
      en: Exchange five relics for the one that you want.
      ru: Обменяй пять реликвий на одну нужную.
      bg: Смени пет реликви за едната, която ти трябва.
    group: trade
    count: relics-exchanged
  richer-than-odo:
    name: { en: Richer than Odo, ru: Богаче Одо, bg: Повече от Одо }
    description:
      en: Hold 10,000 gold.
      ru: Накопи 10 000 монет.
      bg: Събери 10 000 монети.
    group: trade
    count: gold
    least: 10000
  the-full-set:
    name: { en: The Full Set, ru: Полный комплект, bg: Пълен комплект }
    description:
      en: Finish a family in the reliquary.
      ru: Собери в реликварии целое семейство.
      bg: Събери цяло семейство в реликвария.
    group: trade
    count: families
    news: yes
  do-not-touch:
    name: { en: Please Do Not Touch, ru: Руками не трогать, bg: Не пипай експонатите }
    description:
      en: Finish the reliquary.
      ru: Заполни реликварий целиком.
      bg: Напълни целия реликварий.
    group: trade
    count: families
    least: 6
    news: yes
    title: museum

  you-shouldnt-have:
    name: { en: You Shouldn't Have, ru: "Ну что вы, не стоило", bg: Нямаше нужда }
    description:
      en: Give another hero something.
      ru: Подари что-нибудь другому герою.
      bg: Подари нещо на друг герой.
    group: together
    count: gave
  doing-your-bit:
    name: { en: Doing Your Bit, ru: Своя лепта, bg: Своята лепта }
    description:
      en: Make a sortie in /war.
      ru: Сделай вылазку в /war.
      bg: Излез на набег в /war.
    group: together
    count: front-score
  strength-in-numbers:
    name: { en: Strength in Numbers, ru: Гуртом, bg: Задружно }
    description:
      en: Win a /raid. Any level can join.
      ru: Победи в /raid. Годится любой уровень.
      bg: Спечели /raid. Става всяко ниво.
    group: together
    count: raids-won
  satisfaction:
    name: { en: Satisfaction, ru: Сатисфакция, bg: Удовлетворение }
    description:
      en: Fight a /duel to a win.
      ru: Доведи /duel до победы.
      bg: Доведи /duel до победа.
    group: together
    count: duels-won
  no-excuses:
    name: { en: No Excuses, ru: Без отговорок, bg: Без оправдания }
    description:
      en: Win a duel on even terms.
      ru: Победи в дуэли на равных.
      bg: Спечели дуел при равни условия.
    group: together
    count: even-duel-won
  left-you-something:
    name: { en: Left You Something, ru: Это тебе, bg: Оставих ти нещо }
    description:
      en: Leave ten gifts at the front that somebody else uses.
      ru: Оставь на фронте десять подарков, которые пригодятся другим.
      bg: Остави на фронта десет дара, които друг да използва.
    group: together
    count: leavings-used
    least: 10
  it-held:
    name: { en: It Held, ru: Устояли, bg: Удържахме }
    description:
      en: Make two sorties on a front whose commander is beaten.
      ru: Сделай две вылазки на фронте, где командир будет разбит.
      bg: Направи два набега на фронт, чийто пълководец бъде победен.
    group: together
    count: fronts-held
  socks-for-the-troops:
    name: { en: Socks for the Troops, ru: Носки для фронта, bg: Чорапи за войската }
    description:
      en: Use supplies worth 120 in sorties.
      ru: Потрать в вылазках припасов на 120.
      bg: Използвай в набези припаси за 120.
    group: together
    count: supplies
    least: 120
  a-crowd:
    name: { en: A Crowd, ru: Целая толпа, bg: Цяла тълпа }
    description:
      en: Win a raid with four or more.
      ru: Победи в рейде вчетвером или больше.
      bg: Спечели рейд с четирима или повече.
    group: together
    count: raid-party
    least: 4
  our-colours:
    name: { en: Our Colours, ru: Наши цвета, bg: Нашите цветове }
    description:
      en: Top a week's front, and win your people its banner.
      ru: Набери за неделю больше всех и добудь знамя своему народу.
      bg: Събери най-много за седмицата и спечели знамето за народа си.
    group: together
    count: banners
  we-had-a-plan:
    name: { en: We Had a Plan, ru: У нас был план, bg: Имахме план }
    description:
      en: Win a Deadly raid.
      ru: Победи в смертельном рейде.
      bg: Спечели смъртоносен рейд.
    group: together
    count: raid-tier
    least: 3
    news: yes
  deposit-returned:
    name: { en: Deposit Returned, ru: Залог возвращён, bg: Депозитът е върнат }
    description:
      en: Beat the Landlord on Deadly.
      ru: Одолей Домовладельца в смертельном рейде.
      bg: Победи Хазаина в смъртоносен рейд.
    group: together
    count: raid-tier
    of: the-landlord
    least: 3
    news: yes
    title: sitting-tenant
  pulling-rank:
    name: { en: Pulling Rank, ru: Старший по званию, bg: По старшинство }
    description:
      en: Hold a front of rank 4.
      ru: Удержи фронт четвёртого ранга.
      bg: Удържи фронт от четвърти ранг.
    group: together
    count: front-rank
    least: 4
    news: yes
  for-the-duration:
    name: { en: For the Duration, ru: От звонка до звонка, bg: От край до край }
    description:
      en: Help on all six fronts of a season.
      ru: Помоги на всех шести фронтах сезона.
      bg: Помогни и на шестте фронта в един сезон.
    group: together
    count: season-fronts
    least: 6

  after-you:
    name: { en: After You, ru: Только после вас, bg: След вас }
    description:
      en: "Win a heap game: /nim start."
      ru: "Выиграй партию в «Ним»: /nim start."
      bg: "Спечели партия „Ним“: /nim start."
    group: heap
    count: heap-wins
  blotted-out:
    name: { en: Blotted Out, ru: Промокашка, bg: Попивателна }
    description:
      en: Beat Blot, PEN's first pupil.
      ru: Победи Кляксу, первую ученицу PEN.
      bg: Победи Петно, първия ученик на PEN.
    group: heap
    count: heap-pupil
    of: blot
  with-breakfast:
    name: { en: With Breakfast, ru: К завтраку, bg: За закуска }
    description:
      en: "Solve the day's puzzle: /nim daily."
      ru: "Реши задачу дня: /nim daily."
      bg: "Реши задачата на деня: /nim daily."
    group: heap
    count: heap-dailies
  own-work:
    name: { en: All Your Own Work, ru: Чур не списывать, bg: Без преписване }
    description:
      en: Beat Carbon at the heap game.
      ru: Победи Копирку в игре «Ним».
      bg: Победи Индиго на „Ним“.
    group: heap
    count: heap-pupil
    of: carbon
  small-change:
    name: { en: Look After the Pennies, ru: Копейка рубль бережёт, bg: Капка по капка }
    description:
      en: Beat Nib at the heap game.
      ru: Победи Пёрышко в игре «Ним».
      bg: Победи Писец на „Ним“.
    group: heap
    count: heap-pupil
    of: nib
  eleven:
    name: { en: By a Long Chalk, ru: На пальцах, bg: На пръсти }
    description:
      en: Beat Chalk at the heap game.
      ru: Победи Мелок в игре «Ним».
      bg: Победи Тебешир на „Ним“.
    group: heap
    count: heap-pupil
    of: chalk
  say-that-again:
    name: { en: Say That Again, ru: Повторение — мать учения, bg: Повторението е майка на знанието }
    description:
      en: Beat Quill at the heap game.
      ru: Победи Гусиное Перо в игре «Ним».
      bg: Победи Паче Перо на „Ним“.
    group: heap
    count: heap-pupil
    of: quill
  mightier-than-the-pen:
    name: { en: Mightier than the PEN, ru: Сильнее пера, bg: По-силно от перото }
    description:
      en: Beat PEN at Nim.
      ru: Обыграй PEN в большой ним.
      bg: Победи PEN на голям ним.
    group: heap
    count: heap-won
    of: nim
  skittles:
    name: { en: Beer and Skittles, ru: Кегельбан, bg: Кегелбан }
    description:
      en: Beat PEN at Kayles.
      ru: Обыграй PEN в кегли.
      bg: Победи PEN на кегли.
    group: heap
    count: heap-won
    of: kayles
  creature-of-habit:
    name: { en: Creature of Habit, ru: Сила привычки, bg: Силата на навика }
    description:
      en: Solve seven daily puzzles in a row.
      ru: Реши семь задач дня подряд.
      bg: Реши седем задачи на деня поред.
    group: heap
    count: heap-streak
    least: 7
  no-stone-unturned:
    name: { en: No Stone Unturned, ru: Камня на камне, bg: Камък върху камък }
    description:
      en: Climb the whole ladder of puzzles.
      ru: Пройди всю лестницу задач.
      bg: Изкачи цялата стълба със задачи.
    group: heap
    count: heap-puzzles
    least: 49
    news: yes
    title: counter-of-stones
