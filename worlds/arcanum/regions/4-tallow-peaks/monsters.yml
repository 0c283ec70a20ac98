# yaml-language-server: $schema=../../../world.schema.json
monsters:
  toll-gargoyle:
    name: { en: Toll Gargoyle, ru: Горгулья-мытарь, bg: Гаргойл митничар }
    icon: gargoyle
    description:
      en: Takes its toll before a word is said, and is stone whenever it suits it.
      ru: Берёт пошлину, не поздоровавшись, и каменеет, когда ей удобно.
      bg: Взема си таксата, без да поздрави, и се вкаменява, когато му изнася.
    kind: elemental
    level: 8
    health: 440
    offence: 82
    defence: 40
    traits: { on: start, strike: yes }
    pattern: [turn-to-stone, strike, strike]
    loot: { gold: [29, 42] }

  dead-bailiff:
    name: { en: Dead Bailiff, ru: Мёртвый пристав, bg: Мъртъв пристав }
    icon: dead-head
    description:
      en: Seizes your strength and keeps it, unless a spell tears up the writ.
      ru: Описывает твою силу в свою пользу, если не порвать ордер заклинанием.
      bg: Запорира силата ти в своя полза, освен ако заклинание не скъса заповедта.
    kind: undead
    level: 8
    health: 800
    offence: 101
    defence: 24
    pattern: [distraint, strike, strike]
    loot: { gold: [13, 19], items: warm-coin }

  ink-wraith:
    name: { en: Ink Wraith, ru: Чернильный призрак, bg: Мастилен призрак }
    icon: spectre
    description:
      en: Made of small print. Every plain blow has a clause that goes on hurting.
      ru: Соткан из мелкого шрифта. В каждом простом ударе есть пункт, который болит и после.
      bg: Изтъкан от дребен шрифт. Във всеки обикновен удар има клауза, която боли и после.
    kind: undead
    level: 8
    health: 810
    offence: 106
    defence: 10
    traits: { on: attack, effects: { wound: 10%, rounds: 2 } }
    pattern: [strike, strike-out]
    loot: { gold: [26, 36] }

  firedamp:
    name: { en: Firedamp, ru: Гремучий газ, bg: Гризу }
    icon: fire-silhouette
    description:
      en: Nearly harmless for two rounds. Then it finds a spark.
      ru: Два раунда почти безвреден. Потом находит искру.
      bg: Два рунда е почти безвреден. После си намира искра.
    kind: elemental
    level: 8
    health: 880
    offence: 109
    defence: 0
    pattern: [seep, go-off, strike]
    loot: { gold: [13, 19], items: { item: blasting-stick, chance: 50% } }

  slag-crawler:
    name: { en: Slag Crawler, ru: Шлаковый ползун, bg: Сгуриен пълзач }
    icon: maggot
    description:
      en: Break its crust, and what is inside gets on you.
      ru: Проломишь корку — и начинка окажется на тебе.
      bg: Счупиш ли кората му, пълнежът се озовава върху теб.
    kind: elemental
    level: 9
    health: 750
    offence: 98
    defence: 30
    traits: { on: wounded, effects: { wound: 18%, rounds: 3 } }
    pattern: [strike, molten-slop]
    loot: { gold: [9, 15], items: slag-garnet }

  coin-press:
    name: { en: Coin Press, ru: Монетный пресс, bg: Монетна преса }
    icon: robot-golem
    description:
      en: Up, down, up, down. It would like to put the king's head on you.
      ru: Вверх, вниз, вверх, вниз. Хочет отчеканить на тебе королевский профиль.
      bg: Горе, долу, горе, долу. Иска да ти отпечата кралския профил.
    kind: elemental
    level: 9
    health: 610
    offence: 104
    defence: 44
    pattern: [stamp, strike]
    loot: { gold: [19, 28], items: warm-coin }

  strongbox:
    name: { en: Hungry Strongbox, ru: Голодный сундук, bg: Гладна ракла }
    icon: mimic-chest
    description:
      en: Lies open and unguarded, and hopes that you will reach in.
      ru: Лежит открытый, без охраны, и надеется, что ты сунешь руку.
      bg: Стои отворена и без охрана и се надява да бръкнеш.
    kind: demon
    level: 9
    health: 780
    offence: 101
    defence: 34
    unaware: yes
    pattern: [open-lid, strike, strike]
    loot: { gold: [45, 65] }

  # The puzzle is thrift: his sums need a spell every time, and his reserves have to be spent before he is.
  first-treasurer:
    name: { en: The First Treasurer, ru: Первый казначей, bg: Първият ковчежник }
    icon: dwarf-king
    description:
      en: Keep spells for his compound interest, refuse his loans, and guard when he forecloses.
      ru: Береги заклинания для его сложных процентов, не бери в долг и закрывайся, когда он взыскивает.
      bg: Пази заклинания за сложната му лихва, отказвай заемите му и вдигай гард, когато събира.
    kind: undead
    boss: yes
    level: 9
    health: 1780
    offence: 121
    defence: 28
    pattern: [compound-interest, strike, foreclose, strike]
    phases:
      - below: 60%
        say:
          en: '"A temporary shortfall," says the Treasurer, and coins pour up his legs and set like armour.'
          ru: «Временный кассовый разрыв», — говорит казначей, и монеты взбегают по его ногам и застывают бронёй.
          bg: „Временен недостиг“, казва ковчежникът, а монетите плъзват по краката му и се стягат като броня.
        effects: { shield: 20% }
        pattern: [easy-terms, strike, foreclose, strike]
      - below: 25%
        say:
          en: The Treasurer looks at the total, and calls in the guarantor.
          ru: Казначей смотрит на итог и вызывает поручителя.
          bg: Ковчежникът поглежда сбора и вика поръчителя.
        effects: { summon: guarantor, share: { health: 6%, offence: 85%, defence: 50% } }
        pattern: [compound-interest, strike, foreclose]
    loot: { gold: [91, 123], items: warm-coin }

  guarantor:
    name: { en: Guarantor, ru: Поручитель, bg: Поръчител }
    icon: floating-ghost
    description:
      en: Signed something once, as a favour.
      ru: Когда-то подписал одну бумагу, по дружбе.
      bg: Някога подписал нещо, от приятелство.
    kind: undead
    health: 80
    offence: 80

moves:
  turn-to-stone:
    name: { en: Turn to Stone, ru: Окаменение, bg: Вкаменяване }
    tell:
      en: Grey creeps up from its claws.
      ru: От когтей вверх ползёт серость.
      bg: От ноктите му нагоре пълзи сивота.
    answer: spell
    strikes: 0
    effects: { shield: 50% }
  distraint:
    name: { en: Distraint, ru: Опись имущества, bg: Запор }
    tell:
      en: The bailiff unrolls a writ and starts to list your limbs.
      ru: Пристав разворачивает ордер и перечисляет твои конечности.
      bg: Приставът разгъва заповед и започва да описва крайниците ти.
    answer: spell
    strikes: 0
    effects: [{ weaken: 35%, rounds: 3 }, { rage: 35%, rounds: 3 }]
  strike-out:
    name: { en: Strike Out, ru: Вычёркивание, bg: Зачеркване }
    tell:
      en: It holds a ruler up to your neck.
      ru: Он прикладывает линейку к твоей шее.
      bg: Той допира линийка до врата ти.
    damage: 60%
  seep:
    name: { en: Seep, ru: Просачивание, bg: Просмукване }
    tell: { en: The sweet smell is getting stronger., ru: Сладкий запах усиливается., bg: Сладката миризма се усилва. }
    answer: none
    strikes: 0
    effects: { rage: 30%, rounds: 1 }
  go-off:
    name: { en: Blast, ru: Взрыв, bg: Взрив }
    tell:
      en: A small blue flame runs along the ceiling.
      ru: По потолку бежит голубой огонёк.
      bg: По тавана пробягва синьо пламъче.
    damage: 90%
  molten-slop:
    name: { en: Molten Slop, ru: Горячая жижа, bg: Гореща каша }
    tell:
      en: It rears up like a tipped ladle.
      ru: Он вздымается, как наклонённый ковш.
      bg: Надига се като наклонен черпак.
    damage: 30%
    effects: { weaken: 25%, rounds: 2 }
  stamp:
    name: { en: Stamp, ru: Чеканка, bg: Щампа }
    tell:
      en: The die winds up to the top of its screw.
      ru: Штемпель взвинчивается до самого верха.
      bg: Щемпелът се навива до самия връх на винта.
    damage: 70%
    effects: stun
  open-lid:
    name: { en: Open Lid, ru: Открытая крышка, bg: Отворен капак }
    tell:
      en: The lid gapes on a heap of gold, just within reach.
      ru: Крышка распахнута, золото — рукой подать.
      bg: Капакът зее над купчина злато, на една ръка разстояние.
    answer: hold
    damage: 60%
    effects: { drain: 100% }
  compound-interest:
    name: { en: Compound Interest, ru: Сложные проценты, bg: Сложна лихва }
    tell:
      en: The beads of his abacus begin to move by themselves.
      ru: Костяшки его счётов начинают двигаться сами.
      bg: Топчетата на сметалото му тръгват сами.
    answer: spell
    strikes: 0
    effects: { rage: 45%, rounds: 4 }
  foreclose:
    name: { en: Foreclose, ru: Взыскание залога, bg: Възбрана }
    tell:
      en: He rules a double line under you.
      ru: Он подводит под тобой двойную черту.
      bg: Той тегли двойна черта под теб.
    damage: 70%
  easy-terms:
    name: { en: Easy Terms, ru: Льготный заём, bg: Изгоден заем }
    tell:
      en: He spreads his arms. Take a free blow now, and pay later.
      ru: Он разводит руки. Ударь сейчас даром, заплатишь потом.
      bg: Той разперва ръце. Удари сега даром, ще платиш после.
    answer: hold
    strikes: 0
    effects: { wound: 30%, rounds: 4 }
