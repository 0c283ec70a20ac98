# yaml-language-server: $schema=../../world.schema.json
armies:
  shadows-walk-out:
    works:
      text:
        en: They are always one move behind.
        ru: Они всегда отстают на один приём.
        bg: Все са с една хватка назад.
      traits:
        - { might: 40%, with: plain, if: after-cast }
        - { might: 40%, with: spell, if: after-plain }
    fails:
      text:
        en: They have seen that one.
        ru: Это они уже видели.
        bg: Това вече са го виждали.
      traits:
        - { falter: 40%, with: plain, if: after-plain }
        - { falter: 40%, with: spell, if: after-cast }
    relics: [off-beat, grace-note, clipped-ducat, money-box]
    small: 83%
    commander:
      name: { en: The Picket Line, ru: Пикет, bg: Стачният пост }
      description:
        en: At noon you could step over it. It is not going to stay noon.
        ru: В полдень через него можно перешагнуть. Но полдень ненадолго.
        bg: По пладне можеш да го прекрачиш. Само че пладнето минава.
      leader: khatuns-shadow
      escorts: picket-shadow
    outposts:
      six-hour-draw:
        name: { en: The Wrestling Ring, ru: Борцовский круг, bg: Тепихът }
        description:
          en: The champion's shadow is giving lessons. Today's is on you.
          ru: Тень богатыря даёт уроки. Сегодня проходят тебя.
          bg: Сянката на юнака дава уроци. Днешният е за теб.
        leader: champions-shadow
        rule: { forbids: repeats }
        power: { offence: 80% }
        boon: { traits: { on: plain, if: after-cast, effects: { harm: 60% } } }
        taken:
          en: The champion has shown you a follow-up that he only ever practised in the dark.
          ru: Богатырь показал тебе связку, которую разучивал только в темноте.
          bg: Юнакът ти показа хватка, която е упражнявал само на тъмно.
      cloudy-pasture:
        name: { en: The Cloudy Pasture, ru: Пасмурный выгон, bg: Облачното пасище }
        description:
          en: The cloud comes and goes, and none of them is where you last hit it.
          ru: Облако то найдёт, то уйдёт, и тени уже нет там, куда пришёлся удар.
          bg: Облакът идва и си отива, и сянката вече не е там, където я удари.
        leader: clouds-shadow
        escorts: [picket-shadow, picket-shadow]
        rule: { forbids: same-target }
        power: { forbids: same-target }
        boon: { traits: { resist: 30%, if: after-guard } }
        taken:
          en: The cloud is tethered over our lines. Keep still, and they cannot find you.
          ru: Облако привязали над нашим станом. Замри, и тебя не найдут.
          bg: Вързаха облака над нашия стан. Не мърдай и няма да те намерят.
      noon-stone:
        name: { en: The Noon Stone, ru: Полуденный камень, bg: Пладненският камък }
        description:
          en: The sundial's shadow has come out in sympathy, and stands at a quarter to dusk.
          ru: Тень солнечных часов бастует из солидарности и стоит на без четверти закат.
          bg: Сянката на слънчевия часовник стачкува и сочи залез без четвърт.
        leader: sundials-shadow
        escorts: picket-shadow
        power: { rounds: -1 }
        boon: { rounds: 1, casts: 1 }
        taken:
          en: It has been pegged down at twelve. Noon will go on until further notice.
          ru: Её прибили колышком к двенадцати. Полдень продлён до особого распоряжения.
          bg: Заковаха я с колче на дванайсет. Пладнето се удължава до второ нареждане.
      shadow-armoury:
        name: { en: The Flat Armoury, ru: Плоская оружейная, bg: Плоската оръжейна }
        description:
          en: Nine clans' axes fit under one mat. They are all edge.
          ru: Топоры девяти кланов уместились под одним ковриком. Сплошное лезвие.
          bg: Брадвите на девет рода се събират под една черга. Целите са острие.
        leader: smiths-shadow
        escorts: [axe-shadow, axe-shadow]
        power: { defence: 85% }
        boon: { traits: { on: kill, strike: yes } }
        taken:
          en: Your weapon has its shadow back. It arrives late, and hits whoever is next.
          ru: К твоему оружию вернулась тень. Она запаздывает и бьёт следующего.
          bg: Оръжието ти си върна сянката. Тя закъснява и удря следващия.
      lamplit-tent:
        name: { en: The Lamplit Tent, ru: Шатёр с лампой, bg: Шатрата с лампата }
        description:
          en: Whatever shape your fingers make for a spell, they make a rabbit of it.
          ru: Как ни сложи пальцы для заклинания, у них выходит зайчик.
          bg: Както и да свиеш пръсти за заклинание, те го правят на зайче.
        leader: grannys-hands
        power: { traits: { falter: 20%, with: spell } }
        boon: { traits: { on: cast, if: after-plain, effects: { shield: 6% } } }
        taken:
          en: Granny has her shadow back, and has taught you to do a tortoise.
          ru: Бабушка вернула свою тень и научила тебя показывать черепаху.
          bg: Баба си върна сянката и те научи да правиш костенурка.

monsters:
  khatuns-shadow:
    name: { en: The Khatun's Shadow, ru: Тень Хатун, bg: Сянката на Хатун }
    description:
      en: Grows towards evening. Keep a spell for the sunset.
      ru: К вечеру растёт. Прибереги заклинание на закат.
      bg: Привечер расте. Запази заклинание за залеза.
    icon: shadow-follower
    kind: demon
    boss: yes
    health: 15000
    offence: 215
    defence: 10
    pattern: [strike, strike, shadow-lengthens, strike, twenty-feet-tall, strike, strike]
    phases:
      - below: 67%
        say:
          en: She has called a meeting. It is best not to interrupt.
          ru: Она созвала собрание. Лучше не перебивать.
          bg: Свика събрание. По-добре не я прекъсвай.
        pattern: [strike, list-of-demands, shadow-lengthens, twenty-feet-tall, strike, strike, strike]
      - below: 34%
        say:
          en: She has moved the talks to dawn, when she is just as tall.
          ru: Она перенесла переговоры на рассвет, когда она ничуть не короче.
          bg: Премести преговорите призори, когато е също толкова дълга.
        pattern: [twenty-feet-tall, strike, strike, strike, shadow-lengthens, strike, strike]
  picket-shadow:
    name: { en: Picketing Shadow, ru: Тень-пикетчик, bg: Сянка стачник }
    description:
      en: After three rounds it is evening, and it hits far harder.
      ru: Через три раунда вечереет, и бьёт она куда сильнее.
      bg: След три рунда се свечерява и удря много по-силно.
    icon: two-shadows
    kind: demon
    health: 480
    offence: 80
    defence: 10
    traits: { on: round, every: 3, effects: { rage: 80%, rounds: 5 } }
  axe-shadow:
    name: { en: Shadow of an Axe, ru: Тень топора, bg: Сянка на брадва }
    icon: battle-axe
    kind: demon
    health: 380
    offence: 90
    defence: 10
    pattern: [strike, flat-chop]
  champions-shadow:
    name: { en: Champion's Shadow, ru: Тень богатыря, bg: Сянката на юнака }
    description:
      en: Hits back at every second blow, with one just like it.
      ru: На каждый второй удар отвечает точно таким же.
      bg: На всеки втори удар отвръща със същия.
    icon: muscle-up
    kind: demon
    health: 2390
    offence: 125
    defence: 10
    pattern: [strike, turn-on-top, strike]
    traits: { on: struck, every: 2, strike: yes }
  clouds-shadow:
    name: { en: The Cloud's Shadow, ru: Тень облака, bg: Сянката на облака }
    description:
      en: Hides all its friends, unless a spell lets the sun in.
      ru: Укрывает всех своих, если заклинание не впустит солнце.
      bg: Скрива всички свои, ако заклинание не пусне слънцето.
    icon: sun-cloud
    kind: elemental
    health: 2330
    offence: 140
    defence: 10
    pattern: [clouding-over, strike, strike]
  sundials-shadow:
    name: { en: Sundial's Shadow, ru: Тень от часов, bg: Сянката на часовника }
    description:
      en: After three rounds it is too long and thin to hit properly.
      ru: Через три раунда так вытянется, что толком не попадёшь.
      bg: След три рунда така изтънява, че трудно се улучва.
    icon: sundial
    kind: demon
    health: 1850
    offence: 150
    defence: 10
    pattern: [strike, strike, shadow-lengthens, strike, flat-chop, strike]
    traits:
      - { on: round, effects: { charge: 1 } }
      - { resist: 40%, if: charged }
  smiths-shadow:
    name: { en: The Smith's Shadow, ru: Тень кузнеца, bg: Сянката на ковача }
    description:
      en: Flies into a short rage whenever you break one of her axes.
      ru: Сломаешь топор — ненадолго приходит в ярость.
      bg: Счупиш ли ѝ брадва, за кратко побеснява.
    icon: anvil-impact
    kind: demon
    health: 3550
    offence: 130
    defence: 10
    pattern: [strike, list-of-demands]
    traits: { on: mourn, effects: { rage: 100%, rounds: 1 } }
  grannys-hands:
    name: { en: Granny's Hands, ru: Бабушкины руки, bg: Бабините ръце }
    description:
      en: Does a goose, a rabbit and a wolf. Never trust the rabbit.
      ru: Показывают гуся, зайчика и волка. Зайчику не верь.
      bg: Правят гъска, зайче и вълк. Не вярвай на зайчето.
    icon: shadow-grasp
    kind: demon
    health: 3000
    offence: 150
    defence: 10
    pattern: [shadow-goose, shadow-rabbit, shadow-wolf]

moves:
  shadow-lengthens:
    name: { en: Late Afternoon, ru: Дело к вечеру, bg: Привечер }
    tell: { en: Its head has reached the next hill., ru: Её голова уже на соседнем холме., bg: Главата ѝ стигна съседния хълм. }
    answer: none
    effects: { rage: 40%, rounds: 5 }
  twenty-feet-tall:
    name: { en: Twenty Feet Tall, ru: Три сажени, bg: Шест метра }
    tell: { en: The sun is on the horizon. Look up., ru: Солнце у горизонта. Посмотри вверх., bg: Слънцето е на хоризонта. Погледни нагоре. }
    answer: spell
    damage: 90%
    sweep: yes
  list-of-demands:
    name: { en: List of Demands, ru: Список требований, bg: Списък с искания }
    tell: { en: "She has the floor, as usual. Let her finish.", ru: Она взяла слово. Не перебивай., bg: Взе думата. Не я прекъсвай. }
    answer: hold
    damage: 60%
  flat-chop:
    name: { en: Flat Chop, ru: Плоский удар, bg: Плосък удар }
    tell: { en: It is coming along the ground., ru: Он идёт по самой земле., bg: Идва по самата земя. }
    damage: 50%
  turn-on-top:
    name: { en: A Turn on Top, ru: "Чур, я сверху", bg: Мой ред е отгоре }
    tell: { en: It has you by the heels., ru: Она держит тебя за пятки., bg: Хванала те е за петите. }
    damage: 80%
  clouding-over:
    name: { en: Clouding Over, ru: Тучи сгущаются, bg: Заоблачаване }
    tell: { en: Their edges are going soft., ru: Их края расплываются., bg: Краищата им се размиват. }
    strikes: 0
    answer: spell
    to: allies
    effects: { shield: 160 }
  shadow-goose:
    name: { en: The Goose, ru: Гусь, bg: Гъската }
    tell: { en: "Four fingers, a thumb and a grudge.", ru: Пять пальцев и скверный характер., bg: Пет пръста и лош нрав. }
    strikes: 2
  shadow-rabbit:
    name: { en: The Rabbit, ru: Зайчик, bg: Зайчето }
    tell: { en: It wiggles its ears. Who could hit that?, ru: Шевелит ушками. У кого рука поднимется?, bg: Мърда с ушички. Кой би му посегнал? }
    answer: hold
    damage: 20%
  shadow-wolf:
    name: { en: The Wolf, ru: Волк, bg: Вълкът }
    tell: { en: She needs both hands for this one., ru: Тут нужны обе руки., bg: За този трябват и двете ръце. }
    answer: spell
    damage: 110%
