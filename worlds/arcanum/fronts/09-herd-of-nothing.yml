# yaml-language-server: $schema=../../world.schema.json
armies:
  herd-of-nothing:
    works:
      text:
        en: What needs no aiming cannot miss.
        ru: Чем не целишься, тем не промахнёшься.
        bg: Което не се цели, не пропуска.
      traits: { might: 70%, with: harm }
    fails:
      text:
        en: There is nothing to hit, or to enchant.
        ru: Бить некого, а заклинать тем более.
        bg: Няма кого да удариш, камо ли да омагьосаш.
      traits: [{ falter: 15% }, { falter: 30%, with: spell }]
    relics: [stem-of-a-rose, hedgehog-doormat, broken-hinge, indoor-firework, brass-knocker]
    small: 85%
    commander:
      name: { en: The Empty Steppe, ru: Пустая степь, bg: Празната степ }
      description:
        en: There is nothing as far as the eye can see, and it is coming this way.
        ru: До самого горизонта ничего нет, и оно бежит сюда.
        bg: Докъдето поглед стига, няма нищо и то тича насам.
      leader: no-bull
      escorts: [no-cow, missing-calf]
    outposts:
      railless-fence:
        name: { en: The Fence, ru: Загон, bg: Оградата }
        description:
          en: The rails have not been left out yet, so there is nothing to stand behind.
          ru: Жерди ещё не успели не поставить, так что укрыться не за чем.
          bg: Още не са смогнали да не сложат коловете, та няма зад какво да се скриеш.
        leader: absent-ox
        escorts: [no-cow, no-cow]
        power: { traits: { frail: 20% } }
        boon: { traits: { on: struck, effects: { harm: 25% } } }
        taken:
          en: Every rail is now missing. Whatever runs at you runs into one.
          ru: Теперь все жерди отсутствуют как надо. Кто бежит на тебя, налетает на них.
          bg: Вече всички колове липсват, както трябва. Който ти налети, се блъска в тях.
      ullas-rope:
        name: { en: Somewhere East, ru: Где-то на востоке, bg: Някъде на изток }
        description:
          en: Ulla has not let go. She comes through every battle at about ankle height.
          ru: Улла аркан не выпустила. Она проносится через каждый бой на высоте щиколоток.
          bg: Ула не е пуснала ласото. Минава през всяка битка на височината на глезените.
        leader: roped-nothing
        power: { rounds: -1 }
        boon: { traits: { on: attack, effects: { harm: 30% } } }
        taken:
          en: Ulla is back, and giving lessons. It turns out that nothing gets rope burn.
          ru: Улла вернулась и даёт уроки. Оказывается, верёвка натирает и пустое место.
          bg: Ула се върна и дава уроци. Оказва се, че въжето протрива и празно място.
      gruks-dairy:
        name: { en: Gruk's Dairy, ru: Молочная Грука, bg: Мандрата на Грук }
        description:
          en: He has the contract to feed the army. Nobody has ever felt so light.
          ru: Он подрядился кормить войско. Такой лёгкости в теле ещё никто не знал.
          bg: Той е поел храната на войската. Никой не се е чувствал толкова лек.
        leader: prize-absentee
        escorts: missing-calf
        power: { health: 90% }
        boon: { traits: { on: heal, effects: { shield: 10% } } }
        taken:
          en: Gruk has gone over to cheese. It is all holes, but the rind is sound.
          ru: Грук перешёл на сыр. Там одни дырки, зато корка крепкая.
          bg: Грук мина на кашкавал. Само дупки е, но кората е здрава.
      dry-waterhole:
        name: { en: The Dry Waterhole, ru: Сухой водопой, bg: Сухият водопой }
        description:
          en: They wallow in the water that it has not got. It washes off what we do to them.
          ru: Они плещутся в воде, которой там нет, и промывают ею раны.
          bg: Плацикат се във водата, която я няма, и си промиват раните с нея.
        leader: vacant-buffalo
        escorts: no-cow
        power: { traits: { falter: 40%, with: wound } }
        boon: { casts: 1 }
        taken:
          en: The shamans have drunk their fill of it, and have one more thing to say.
          ru: Шаманы напились оттуда вволю, и им есть что добавить.
          bg: Шаманите се напиха до насита и имат да кажат още нещо.
      licked-salt:
        name: { en: The Salt Lick, ru: Солонец, bg: Солището }
        description:
          en: It was licked away years ago. They thrive on it, and their hides are very thick.
          ru: "Соль слизали много лет назад. Им она на пользу: шкуры стали толще некуда."
          bg: Солта е излизана преди години. Понася им и кожите им стават дебели.
        leader: unbellwether
        escorts: [missing-calf, missing-calf]
        power: { offence: 80% }
        boon: { traits: { might: 80%, with: harm } }
        taken:
          en: There is no salt left, and we are rubbing it in.
          ru: Соли не осталось, и мы сыплем её им на ссадины.
          bg: Сол не е останала и ние им я сипваме в драскотините.

monsters:
  no-bull:
    name: { en: No Bull, ru: Никакой Бык, bg: Никакъв бик }
    description:
      en: Stand en garde for the stampede, and he tramples only his own.
      ru: Встреть его бег в стойке, и достанется в основном своим.
      bg: Посрещни бяга му в гард и ще изгази най-вече своите.
    icon: bull-horns
    kind: beast
    boss: yes
    health: 21200
    offence: 161
    pattern: [strike, empty-stampede, strike]
    phases:
      - below: 67%
        say:
          en: There is noticeably less of him. He has taken it badly.
          ru: Его стало заметно меньше. Он это тяжело переживает.
          bg: Видимо е намалял. Приема го тежко.
        pattern: [empty-stampede, strike, strike]
      - below: 34%
        say:
          en: He is now so absent that the grass stands up as he passes.
          ru: Его уже настолько нет, что трава за ним встаёт.
          bg: Вече толкова го няма, че тревата след него се изправя.
        pattern: [unseen-heels, empty-stampede, strike]
  no-cow:
    name: { en: No Cow, ru: Никакая корова, bg: Никаква крава }
    icon: hoof
    kind: beast
    health: 700
    offence: 90
    pattern: [strike, strike, following-blindly]
  missing-calf:
    name: { en: Missing Calf, ru: Пропавший телёнок, bg: Липсващо теле }
    icon: dust-cloud
    kind: beast
    health: 420
    offence: 90
  absent-ox:
    name: { en: Absent Ox, ru: Отсутствующий вол, bg: Отсъстващ вол }
    description:
      en: Too slow to get out of the way. Leave him his cows.
      ru: Увернуться не успевает. Оставь ему его коров.
      bg: Не смогва да се дръпне. Остави му кравите.
    icon: bison
    kind: beast
    health: 3220
    offence: 130
  roped-nothing:
    name: { en: What Ulla Roped, ru: Добыча Уллы, bg: Уловът на Ула }
    description:
      en: Faster with every lap, until a spell makes it shy.
      ru: С каждым кругом всё быстрее, пока не спугнёшь заклинанием.
      bg: С всяка обиколка е по-бърз, докато магия не го стресне.
    icon: lasso
    kind: beast
    health: 1880
    offence: 160
    pattern: [another-lap, ulla-goes-by, strike]
  prize-absentee:
    name: { en: Prize Milker, ru: Рекордистка, bg: Рекордьорката }
    description:
      en: Gives no milk, by the pail. If the calf falls, she goes wild.
      ru: Не даёт молока вёдрами. Падёт телёнок — взбесится.
      bg: Не дава мляко с ведра. Падне ли телето, побеснява.
    icon: cow
    kind: beast
    health: 2560
    offence: 182
    pattern: [strike, pail-of-nothing]
    traits: { on: mourn, effects: { rage: 60%, rounds: 3 } }
  vacant-buffalo:
    name: { en: Lack of Buffalo, ru: Нехватка буйвола, bg: Липса на бивол }
    description:
      en: Kicks whoever comes up behind it. Watch which way the prints point.
      ru: Лягает тех, кто подходит сзади. Смотри, куда повёрнуты следы.
      bg: Рита всеки, който мине отзад. Гледай накъде сочат следите.
    icon: buffalo-head
    kind: beast
    health: 3440
    offence: 170
    pattern: [strike, unseen-heels, strike]
  unbellwether:
    name: { en: Nobody in Charge, ru: Ничей вожак, bg: Ничий водач }
    description:
      en: Grows fiercer whenever one of its own falls. It tramples them itself.
      ru: Звереет, когда падает кто-то из своих. Сам же их и топчет.
      bg: Освирепява, щом падне някой от своите. А сам ги гази.
    icon: ringing-bell
    kind: beast
    health: 2930
    offence: 135
    pattern: [empty-stampede, strike, strike]
    traits: { on: mourn, effects: { rage: 50%, rounds: 2 } }

moves:
  empty-stampede:
    name: { en: Stampede, ru: Напролом, bg: Бяг презглава }
    tell: { en: "Nothing is coming, very fast.", ru: "Ничто не приближается, и очень быстро.", bg: "Нищо не идва, и то много бързо." }
    to: everyone
    damage: 120%
  following-blindly:
    name: { en: Right Through, ru: По головам, bg: През всички }
    tell: { en: She cannot see the others either., ru: Остальных она тоже не видит., bg: И тя не вижда останалите. }
    to: everyone
    damage: 100%
  unseen-heels:
    name: { en: The Back End, ru: Задние копыта, bg: Задните копита }
    tell: { en: The hoofprints have turned their back on you., ru: Следы повернулись к тебе задом., bg: Следите ти обърнаха гръб. }
    answer: hold
    damage: 120%
  another-lap:
    name: { en: Another Lap, ru: Ещё кружок, bg: Още една обиколка }
    tell: { en: The rope is beginning to hum., ru: Аркан начинает гудеть., bg: Въжето започва да бръмчи. }
    answer: spell
    effects: { rage: 60%, rounds: 3 }
  ulla-goes-by:
    name: { en: Ulla, ru: Улла, bg: Ула }
    tell: { en: She shouts that she has it under control., ru: "Она кричит, что уже почти его укротила.", bg: "Вика, че почти го е укротила." }
    damage: 80%
    sweep: yes
  pail-of-nothing:
    name: { en: Milking Time, ru: Дойка, bg: Доене }
    tell: { en: The pail is empty to the brim., ru: Ведро пусто до краёв., bg: Ведрото е празно догоре. }
    answer: spell
    to: allies
    effects: { shield: 160 }
