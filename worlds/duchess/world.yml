# yaml-language-server: $schema=../world.schema.json
# A ten-minute mystery. These files give its solution away, so play it first.
format: 1
id: duchess
name: { en: The Duchess Vanishes, ru: Герцогиня исчезает, bg: Херцогинята изчезва }
description:
  en: A ten-minute mystery. Four suspects, no fighting, and a very large pumpkin.
  ru: Детектив на десять минут. Четверо подозреваемых, ни одной драки и очень большая тыква.
  bg: Криминална загадка за десет минути. Четирима заподозрени, никакъв бой и една много голяма тиква.
languages: [en, ru, bg]
longWalks: yes
start:
  place: study
  items: notebook
  wears: helmet
  intro:
    en: It is your first morning as constable of Little Dimming, and the Duchess has been abducted. You ran all the way before anyone mentioned that she is a pumpkin. The county show opens at noon. Look at everything, and ask about it. Three blunders, and you are off the case.
    ru: Твоё первое утро в должности констебля, а в Малых Сумерках похитили Герцогиню. Только у самых дверей тебе сообщают, что она тыква. Выставка графства открывается в полдень. Всё осматривай, обо всём спрашивай. Три промаха — и дело отберут.
    bg: Първата ти сутрин като стражар на Долно Здрачево, а Херцогинята е отвлечена. Чак пред вратата ти казват, че е тиква. Окръжното изложение отваря по пладне. Разглеждай всичко и питай за всичко. Три гафа, и ти вземат случая.

replies:
  took: { en: "You take charge of: {item}.", ru: "Приобщено к делу: {item}.", bg: "Приобщено към делото: {item}." }
  join-last: { en: "{first} and {next}", ru: "{first} и {next}", bg: "{first} и {next}" }
  story-score:
    en: "Clues: {clues} of 7. Blunders: {blunders} of 3."
    ru: "Улик: {clues} из 7. Промахов: {blunders} из 3."
    bg: "Улики: {clues} от 7. Гафове: {blunders} от 3."
  self:
    en: One constable, new, with the creases still in.
    ru: Констебль, одна штука, новый, ещё со складками.
    bg: Един стражар, нов, още с ръбовете от сгъването.
  nothing-happens:
    en: Nothing comes of it. You write that down.
    ru: Это ни к чему не приводит. Ты так и записываешь.
    bg: Нищо не излиза. Записваш си го.

words:
  take: [seize, confiscate, изъять, конфисковать, иззими, конфискувай]
  talk: [interrogate, interview, допросить]
  not-things: [man]

verbs:
  think:
    name: { en: think, ru: подумать, bg: помисли }
    synonyms: [hint, notes, думать, подсказка, мисли, подсказване]
    actions:
      - label: { en: Think it over, ru: Обдумать дело, bg: Обмисли случая }
        say: &thoughts
          - when: { flag: leg-named, not: { flag: found-her } }
            text:
              en: She is knee-high, round and too heavy to have gone far. What have you seen today that is knee-high and round?
              ru: Она по колено, круглая и слишком тяжёлая, чтобы уйти далеко. Что круглое и по колено тебе сегодня попадалось?
              bg: Висока е до коляното, кръгла е и е твърде тежка, за да стигне далеч. Кое кръгло и до коляното ти се мярна днес?
          - when: { not: { flag: [prints-seen, chart-seen] } }
            text:
              en: "Clues: {clues} of 7. A constable begins at the scene of the crime. The garden and the glasshouse are beyond the kitchen, and everything there wants looking at."
              ru: "Улик: {clues} из 7. Констебль начинает с места преступления. Огород и теплица — за кухней, и осмотреть там стоит всё."
              bg: "Улики: {clues} от 7. Стражарят започва от местопрестъплението. Градината и оранжерията са зад кухнята и там всичко си струва да се разгледа."
          - when: { not: { flag: leeks-heard } }
            text:
              en: "Clues: {clues} of 7. Those round holes are very like the ones that the leeks stand in. Look at the leeks, and ask the gardener."
              ru: "Улик: {clues} из 7. Круглые ямки очень похожи на те, в которых сидит лук. Осмотри лук и расспроси садовника."
              bg: "Улики: {clues} от 7. Кръглите дупки много приличат на онези, в които стои празът. Разгледай праза и питай градинаря."
          - when: { not: { flag: thump-heard } }
            text:
              en: "Clues: {clues} of 7. The vicar's umbrella has been somewhere. Take it to him, and be gentle."
              ru: "Улик: {clues} из 7. Зонт викария где-то побывал. Возьми его и поговори с хозяином помягче."
              bg: "Улики: {clues} от 7. Чадърът на пастора е ходил някъде. Вземи го и поговори с него кротко."
          - when: { not: { flag: shot-seen } }
            text:
              en: "Clues: {clues} of 7. The cook says nothing to a helmet. Her cellar needs a light: a candle, and something to put it in."
              ru: "Улик: {clues} из 7. Со шлемом кухарка не разговаривает. А в погребе нужен свет: свеча и то, во что её вставить."
              bg: "Улики: {clues} от 7. Готвачката не говори с каски. А за мазето трябва светлина: свещ и нещо, в което да я сложиш."
          - when: { not: { flag: bill-read } }
            text:
              en: "Clues: {clues} of 7. The strongbox wants what the Duchess would have weighed yesterday, had she gone on growing as before. Take whatever is inside."
              ru: "Улик: {clues} из 7. Сейфу нужен вес, который Герцогиня набрала бы вчера, если бы росла как прежде. Забери всё, что внутри."
              bg: "Улики: {clues} от 7. Касата иска теглото, което Херцогинята би имала вчера, ако растеше както преди. Вземи всичко отвътре."
          - when: { flag: found-her }
            text:
              en: You know who, how and where, and the judges' letter says why. The Colonel is waiting.
              ru: Ты знаешь, кто, как и где, а письмо от жюри объясняет зачем. Полковник ждёт.
              bg: Знаеш кой, как и къде, а писмото от журито казва защо. Полковникът чака.
          - text:
              en: Seven clues of seven. One boot, one round hole, and a bill from a carpenter. Put your helmet on, and accuse somebody.
              ru: Семь улик из семи. Один сапог, одна круглая ямка и счёт от столяра. Надень шлем и предъяви кому-нибудь обвинение.
              bg: Седем улики от седем. Един ботуш, една кръгла дупка и сметка от дърводелец. Сложи си каската и обвини някого.
  dial:
    name: { en: dial, ru: набрать, bg: набери }
    synonyms: [type, набери, ввести, введи, въведи]
  knock:
    name: { en: knock, ru: постучать, bg: почукай }
    synonyms: [tap, rap, kick, стучать, пнуть, чукни, ритни]
    otherwise: { en: Nobody is in., ru: Никого нет дома., bg: Няма никой вкъщи. }
  light:
    name: { en: light, ru: зажечь, bg: запали }
    synonyms: [kindle, зажги]
    otherwise:
      en: No bare flame lasts in this house. A candle would have to go inside something.
      ru: Открытый огонь в этом доме задувает. Свечу надо во что-то вставить.
      bg: В тази къща гол пламък не трае. Свещта трябва да се сложи в нещо.
  accuse:
    name: { en: accuse, ru: обвинить, bg: обвини }
    otherwise:
      en: An accusation is made to somebody's face. Find them, and name them.
      ru: Обвиняют в лицо. Найди человека и назови его.
      bg: Обвинение се отправя в очите. Намери човека и го назови.

actions:
  - verb: light
    objects: lantern
    secret: yes
    when: { placed: { candle: lantern } }
    say: &burning
      en: It is burning already.
      ru: Уже горит.
      bg: Вече гори.
  - { verb: light, objects: candle, secret: yes, when: { placed: { candle: lantern } }, say: *burning }
  - { verb: look, objects: notebook, say: *thoughts }
  - verb: wear
    objects: boots
    proceed: yes
    once: boots-tried
    effects: { add: clues }
    say:
      en: 🔎 The left boot is wet, and caked with last night's mud. The right is bone dry, and a spider has to be asked to leave it.
      ru: 🔎 Левый сапог мокрый, весь в ночной грязи. Правый совершенно сух, и из него приходится выселять паука.
      bg: 🔎 Левият ботуш е мокър и целият в снощна кал. Десният е съвсем сух и от него се налага да изселиш един паяк.
  - verb: put
    objects: [candle, lantern]
    proceed: yes
    say:
      en: You light it with a police match. Behind the glass, it burns steadily.
      ru: Ты зажигаешь её казённой спичкой. За стеклом она горит ровно.
      bg: Палиш я със служебна клечка. Зад стъклото гори равно.

endings:
  law:
    name: { en: The Letter of the Law, ru: Буква закона, bg: Буквата на закона }
    won: yes
    text:
      en: "You arrest the Colonel for stealing his own pumpkin. The magistrate spends a week looking for the law against it, and fines him a shilling for the bandage. You are promoted, and nobody in the village offers you tea again. Clues found: {clues} of 7. You never did make him say why."
      ru: "Ты арестовываешь полковника за кражу его собственной тыквы. Судья неделю ищет подходящую статью и штрафует его на шиллинг за бинты. Тебя повышают, а чаю в деревне больше никто не предлагает. Найдено улик: {clues} из 7. Зачем он это сделал, он тебе так и не сказал."
      bg: "Арестуваш полковника за кражба на собствената му тиква. Съдията цяла седмица търси подходящ член и го глобява един шилинг за бинтовете. Повишават те, а в селото никой вече не те кани на чай. Намерени улики: {clues} от 7. Той така и не ти каза защо."
  soup:
    name: { en: The Duchess Is Served, ru: Герцогиня подана, bg: Херцогинята е сервирана }
    won: yes
    text:
      en: "Your report says that the Duchess went quietly, of natural causes. Forty pounds of shot go back in their sacks, the vicar wins first prize and faints, and that evening all Little Dimming comes to the Colonel's for soup. He dances, and makes a hundred and twelve neat holes in the lawn. Tibbs plants leeks in them. Clues found: {clues} of 7."
      ru: "В твоём рапорте сказано, что Герцогиня тихо угасла своей смертью. Сорок фунтов дроби возвращаются в мешки, викарий берёт первый приз и падает в обморок, а вечером все Малые Сумерки едят у полковника суп. Он танцует и оставляет на газоне сто двенадцать аккуратных ямок. Тиббс сажает в них лук. Найдено улик: {clues} из 7."
      bg: "В рапорта ти пише, че Херцогинята си е отишла тихо, от естествена смърт. Четирийсет фунта сачми се връщат в торбите, пасторът взема първа награда и припада, а вечерта цяло Долно Здрачево яде супа у полковника. Той танцува и оставя в моравата сто и дванайсет спретнати дупки. Тибс сади в тях праз. Намерени улики: {clues} от 7."
  martyr:
    name: { en: A Martyr at Last, ru: Наконец-то мученик, bg: Най-после мъченик }
    text:
      en: The vicar goes to the cells radiant, and preaches through the bars to the largest congregation of his life. The bishop writes to your inspector. All that autumn, visitors to the Colonel's study remark on a sweetish smell.
      ru: Викарий идёт в камеру сияя и через решётку читает проповедь самой большой пастве в своей жизни. Епископ пишет твоему инспектору. Всю осень гости полковника замечают в кабинете сладковатый запах.
      bg: Пасторът влиза в ареста сияещ и проповядва през решетките пред най-голямото паство в живота си. Епископът пише на инспектора ти. Цяла есен гостите на полковника усещат в кабинета сладникава миризма.
  traffic:
    name: { en: Traffic Duty, ru: Регулировщик, bg: Регулировчик }
    when: { atLeast: { blunders: 3 } }
    text:
      en: That makes three. The Colonel telephones your inspector, and by noon you are directing the traffic of Little Dimming. It is a goose. It does not listen.
      ru: Это третий промах. Полковник звонит инспектору, и к полудню ты уже регулируешь всё движение в Малых Сумерках. Это гусь. Он не слушается.
      bg: Станаха три. Полковникът звъни на инспектора и по пладне вече регулираш цялото движение в Долно Здрачево. То е една гъска. Не те слуша.
