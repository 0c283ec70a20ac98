# yaml-language-server: $schema=../../world.schema.json
armies:
  the-wishes:
    works:
      text:
        en: You did once ask for a pony.
        ru: Кто в детстве просил пони?
        bg: Нали като дете искаше пони?
      traits:
        - { on: round, effects: { summon: your-own-pony, rounds: 3, share: { health: 25%, offence: 40%, defence: 50% } } }
        - { might: 50%, with: servant }
    fails:
      text:
        en: Heal, and you are as good as newborn.
        ru: Лечишься — и ты как новорождённый.
        bg: Лекуваш ли се, ставаш като новородено.
      traits: { on: heal, to: self, effects: { weaken: 50%, rounds: 2 } }
    relics: [jack-in-the-box, puppet-strings, dark-under-the-bed, odd-mitten]
    small: 87%
    commander:
      name: { en: The Well's Bottom, ru: Дно колодца, bg: Дъното на кладенеца }
      description:
        en: Your wish is important to it, and will be granted in turn.
        ru: Твоё желание очень важно и будет исполнено в порядке очереди.
        bg: Желанието ти е важно и ще бъде изпълнено по реда на постъпване.
      leader: wish-granter
      escorts: [unclaimed-pony, unclaimed-pony]
    outposts:
      pony-paddock:
        name: { en: The Paddock, ru: Загон для пони, bg: Оборът за понита }
        description:
          en: She asked for a pony every day for a year. They have got out, and eat armour straps.
          ru: Она целый год просила по пони в день. Они разбрелись и жуют ремни на доспехах.
          bg: Цяла година е искала по едно пони на ден. Плъзнали са и дъвчат каишките на броните.
        leader: birthday-girl
        escorts: unclaimed-pony
        power: { defence: 75% }
        boon: { traits: { on: guard, times: 1, effects: { summon: your-own-pony, most: 2, rounds: 2, share: { health: 25%, offence: 35%, defence: 50% } } } }
        taken:
          en: Stand still for a moment, and somebody hands you a pony.
          ru: Стоит на миг остановиться, и тебе вручают пони.
          bg: Спреш ли за миг, някой ти връчва пони.
      endless-tuesday:
        name: { en: Tuesday, ru: Вторник, bg: Вторник }
        description:
          en: It is for ever, and it is spreading. Nobody is at their best on a Tuesday.
          ru: Он вечный и расползается. А во вторник какие подвиги?
          bg: Вечен е и се разраства. А във вторник на никого не му върви.
        leader: tuesday-man
        power: { offence: 80% }
        boon: { rounds: 1 }
        taken:
          en: Wednesday has been let in. We have kept a little Tuesday, for finishing things.
          ru: Среду впустили. Немного вторника оставили себе, чтобы всё успевать.
          bg: Пуснахме срядата. Запазихме си малко вторник, за довършване.
      fairest-hall:
        name: { en: The Four Hundred, ru: Четыреста милейших, bg: Четиристотинте }
        description:
          en: Each is the fairest of them all. Your servants keep stopping to look.
          ru: Каждая всех милее. Твои слуги то и дело засматриваются.
          bg: Всяка е най-красивата на света. Слугите ти все се заглеждат.
        leader: very-fairest
        escorts: [fairest-of-all, fairest-of-all]
        power: { traits: { falter: 15%, with: servant } }
        boon: { offence: 105%, traits: { frail: 25% } }
        taken:
          en: Now you are the fairest of them all. It is bracing, and everybody hates you.
          ru: Теперь всех милее ты. Это бодрит, и все тебя ненавидят.
          bg: Сега най-красивото лице е твоето. Ободрява, а и всички те мразят.
      i-hope-he:
        name: { en: I Hope He, ru: Чтоб ему, bg: Дано да му }
        description:
          en: Loses his voice. Breaks his neck. Nobody gave a name, so it all goes to you.
          ru: Онеметь. Шею свернуть. Имени никто не указал, так что всё достаётся тебе.
          bg: Падне гласът. Изсъхне ръката. Никой не е казал име, та всичко идва при теб.
        leader: ill-wisher
        escorts: unclaimed-pony
        power: { casts: -1, traits: { frail: 30% } }
        boon: { traits: { on: attack, effects: { expose: 55%, rounds: 2 } } }
        taken:
          en: It has been settled who "he" is. It is whoever you have just hit.
          ru: Выяснили, кому это «ему». Тому, кого ты ударишь.
          bg: Изясни се на кого „да му“. На когото удариш.
      wished-fortune:
        name: { en: Easy Street, ru: Золотые горы, bg: Златните планини }
        description:
          en: They wished to roll in money. It is downhill from there to you.
          ru: Они желали купаться в деньгах. Брызги летят в тебя.
          bg: Пожелали са си да ринат пари с лопата. Ринат ги към теб.
        leader: man-of-money
        power: { traits: { on: round, every: 2, to: self, effects: { harm: 15% } } }
        boon: { defence: 150% }
        taken:
          en: Your pockets are so full that they turn a blade.
          ru: Карманы так набиты, что их не берёт клинок.
          bg: Джобовете ти са така натъпкани, че спират острие.

monsters:
  wish-granter:
    name: { en: The Granter, ru: Исполнитель, bg: Изпълнителят }
    description:
      en: It goes in order. What it grants comes from a great height.
      ru: Идёт по порядку. Исполненное падает с большой высоты.
      bg: Кара поред. Изпълненото пада от много високо.
    icon: well
    kind: demon
    boss: yes
    health: 21900
    offence: 150
    defence: 10
    pattern: [next-wish, pony-from-above, strike]
    phases:
      - below: 67%
        say:
          en: It has finished with the children, and started on the neighbours.
          ru: С детьми покончено. Пошли желания соседей.
          bg: Приключи с децата и подхвана съседите.
        pattern: [hope-he-itches, strike, hope-he-tries]
      - below: 34%
        say:
          en: The next coins are very old, and all have kings on them.
          ru: Дальше идут очень старые монеты, и на каждой король.
          bg: Следващите монети са много стари и на всяка има крал.
        pattern: [next-wish, one-short-war, strike]
  unclaimed-pony:
    name: { en: Unclaimed Pony, ru: Ничейный пони, bg: Непотърсено пони }
    icon: horse-head
    kind: beast
    health: 500
    offence: 105
    defence: 10
  your-own-pony:
    name: { en: Your Pony, ru: Твой пони, bg: Твоето пони }
    icon: horse-head
    kind: beast
    health: 20
    offence: 10
  fairest-of-all:
    name: { en: Fairest of Them All, ru: Всех милее, bg: Най-красивата }
    icon: mirror-mirror
    kind: mortal
    health: 600
    offence: 110
    defence: 10
    pattern: [strike, strike, fairest-quarrel]
  birthday-girl:
    name: { en: Birthday Girl, ru: Именинница, bg: Рожденичката }
    description:
      en: She keeps wishing for ponies. A spell blows the candles out first.
      ru: Всё загадывает пони. Заклинание задует свечи раньше неё.
      bg: Все си пожелава понита. Магията духва свещите преди нея.
    icon: cake-slice
    kind: mortal
    health: 3270
    offence: 195
    defence: 10
    pattern: [another-pony, strike]
  tuesday-man:
    name: { en: Man Who Liked Tuesday, ru: Любитель вторников, bg: Любителят на вторници }
    description:
      en: Wounds and hexes leave him each round. Sleep heals him, so wake him.
      ru: Раны и порча сходят с него каждый раунд. Сон его лечит, так что буди.
      bg: Рани и уроки му минават всеки рунд. Сънят го лекува, затова го буди.
    icon: calendar
    kind: mortal
    health: 2120
    offence: 220
    defence: 10
    traits: { on: round, effects: cleanse }
    pattern: [strike, strike, tuesday-again]
  very-fairest:
    name: { en: Even Fairer, ru: Ещё милее, bg: Още по-красивата }
    description:
      en: They hit each other too, and it all counts. Guard, and let them.
      ru: Друг друга они тоже бьют, и это в зачёт. Защищайся и не мешай.
      bg: Удрят се и помежду си, и това се брои. Пази се и не им пречи.
    icon: queen-crown
    kind: mortal
    health: 3950
    offence: 160
    defence: 10
    pattern: [strike, strike, fairest-quarrel]
  ill-wisher:
    name: { en: The Next-Door Widow, ru: Соседка, bg: Комшийката }
    description:
      en: When she hopes that you try it, do not.
      ru: Если она говорит «пусть только попробует» — не пробуй.
      bg: Каже ли „само да посмее“, не посмявай.
    icon: evil-eyes
    kind: mortal
    health: 4220
    offence: 170
    defence: 10
    pattern: [hope-he-itches, hope-he-tries, strike]
  man-of-money:
    name: { en: Man Made of Money, ru: Золотой человек, bg: Златният човек }
    description:
      en: Hard, but he dents. After a blow, others that round do more.
      ru: Твёрд, но мнётся. После удара остальные в этом раунде больнее.
      bg: Твърд е, но хлътва. След удар другите в същия рунд болят повече.
    icon: gold-stack
    kind: elemental
    health: 2600
    offence: 200
    defence: 60
    traits: { on: struck, to: self, effects: { expose: 50%, rounds: 1 } }
    pattern: [strike, pots-of-money]

moves:
  pony-from-above:
    name: { en: One Pony, ru: "Пони, одна штука", bg: "Пони, един брой" }
    tell: { en: There is a whinny overhead., ru: Сверху доносится ржание., bg: Отгоре се чува цвилене. }
    damage: 110%
  next-wish:
    name: { en: "Next, Please", ru: Следующий, bg: Следващият }
    tell: { en: It is wiping the slate., ru: Он стирает с доски., bg: Бърше дъската. }
    strikes: 0
    answer: none
    effects: cleanse
  one-short-war:
    name: { en: One Short War, ru: Маленькая победоносная, bg: Една кратка война }
    tell: { en: It will be over by harvest., ru: К жатве управятся., bg: До жътва ще е свършила. }
    damage: 100%
    sweep: yes
  another-pony:
    name: { en: And a Pony, ru: И ещё пони, bg: И едно пони }
    tell: { en: She has shut her eyes over the cake., ru: Она зажмурилась над тортом., bg: Стиснала е очи над тортата. }
    strikes: 0
    answer: spell
    effects: { summon: unclaimed-pony, most: 3, share: { health: 20%, offence: 70%, defence: 100% } }
  tuesday-again:
    name: { en: Tuesday Again, ru: Опять вторник, bg: Пак вторник }
    tell: { en: He is putting on his nightcap., ru: Он надевает ночной колпак., bg: Слага си нощната шапчица. }
    answer: spell
    effects: { heal: 550 }
  fairest-quarrel:
    name: { en: Second Opinion, ru: Свет мой зеркальце, bg: "Огледалце, огледалце" }
    tell: { en: She has taken the mirror by the handle., ru: Она перехватила зеркало поудобнее., bg: Хванала е огледалото за дръжката. }
    to: everyone
    damage: 40%
  hope-he-itches:
    name: { en: I Hope He Itches, ru: Чтоб ему чесалось, bg: Дано го засърби }
    tell: { en: It specifies where., ru: "Указано, где именно.", bg: Посочено е и къде. }
    effects: { wound: 25%, rounds: 3 }
  hope-he-tries:
    name: { en: I Hope He Tries It, ru: Пусть только попробует, bg: Само да посмее }
    tell: { en: There is a rake in the grass., ru: В траве лежат грабли., bg: В тревата има гребло. }
    answer: hold
    damage: 100%
  pots-of-money:
    name: { en: Pots of Money, ru: Куча денег, bg: Гърне с жълтици }
    tell: { en: He is throwing it about. It is still in the pots., ru: Он швыряется деньгами. Прямо в горшках., bg: Хвърля пари. Направо с гърнетата. }
    damage: 70%
    sweep: yes
