# yaml-language-server: $schema=../../../world.schema.json
monsters:
  bristleback:
    name: { en: Bristleback, ru: Щетинник, bg: Четинест глиган }
    icon: boar
    description:
      en: A boar that has not been allowed to grunt for years. Wounds only make it angrier.
      ru: Кабан, которому годами не давали хрюкать. От ран только свирепеет.
      bg: Глиган, на когото с години не дават да грухти. От раните само побеснява.
    kind: beast
    level: 4
    health: 300
    offence: 50
    defence: 10
    traits: { fury: 40% }
    pattern: [tusk-charge, strike, strike]
    loot: { gold: [6, 12], items: { item: boar-tusk, chance: 80% } }

  dream-moth:
    name: { en: Dream Moth, ru: Сонный мотылёк, bg: Сънна пеперуда }
    icon: butterfly
    description:
      en: As wide as a door. Its dust puts you to sleep, unless a spell scatters it.
      ru: Шириной с дверь. Его пыльца усыпляет, если не развеять её заклинанием.
      bg: Широка колкото врата. Прашецът ѝ приспива, освен ако заклинание не го разпръсне.
    kind: beast
    level: 4
    health: 380
    offence: 60
    defence: 4
    pattern: [sleep-dust, strike, strike]
    loot: { gold: [6, 12], items: moth-dust }

  sleepwalker:
    name: { en: Sleepwalker, ru: Сомнамбула, bg: Сомнамбулка }
    icon: sleepy
    description:
      en: Fencing in a dream, and winning. Never wake her in the middle of a step.
      ru: Фехтует во сне и побеждает. Не буди её посреди выпада.
      bg: Фехтува се насън и печели. Не я буди насред крачка.
    kind: mortal
    level: 5
    health: 340
    offence: 55
    defence: 14
    unaware: yes
    pattern: [rude-awakening, strike]
    loot: { gold: [18, 28] }

  loom-spider:
    name: { en: Loom Spider, ru: Паучиха-ткачиха, bg: Паяк тъкач }
    icon: hanging-spider
    description:
      en: First the thread takes your guard, then the fangs take their time.
      ru: Сперва нить отнимает стойку, потом клыки не торопятся.
      bg: Първо нишката ти отнема гарда, после зъбите не бързат.
    kind: beast
    level: 5
    health: 340
    offence: 66
    defence: 12
    pattern: [cast-thread, slow-fangs, strike, strike]
    loot: { gold: [16, 26], items: { item: birch-sap, chance: 40% } }

  poacher:
    name: { en: Poacher, ru: Браконьер, bg: Бракониер }
    icon: cloak-dagger
    description:
      en: You are standing in his snare before you have seen him.
      ru: Ты его ещё не видишь, а уже стоишь в его силке.
      bg: Още не го виждаш, а вече стоиш в примката му.
    kind: mortal
    level: 5
    health: 330
    offence: 58
    defence: 12
    traits: { on: start, effects: { wound: 12%, rounds: 3 } }
    pattern: [strike, aimed-bolt]
    loot: { gold: [28, 40], items: { item: wasp-jar, chance: 40% } }

  false-lantern:
    name: { en: False Lantern, ru: Лживый огонёк, bg: Лъжлив фенер }
    icon: lantern-flame
    description:
      en: There is hardly anything to hit, and its flash goes through armour.
      ru: Бить почти не во что, а его вспышка проходит сквозь доспех.
      bg: Почти няма какво да удариш, а блясъкът му минава през броня.
    kind: elemental
    level: 5
    health: 230
    offence: 64
    defence: 0
    traits: { resist: 50% }
    pattern: [marsh-flash, strike]
    loot: { gold: [18, 28] }

  briar-usher:
    name: { en: Briar Usher, ru: Терновый капельдинер, bg: Трънен разпоредител }
    icon: tree-face
    description:
      en: Shows latecomers out. It grows back unless a spell stops it.
      ru: Выпроваживает опоздавших. Отрастает заново, если не помешать заклинанием.
      bg: Извежда закъснелите. Пониква наново, ако заклинание не го спре.
    kind: elemental
    level: 6
    health: 290
    offence: 74
    defence: 22
    pattern: [strike, regrow, strike]
    loot: { gold: [20, 32], items: { item: dozing-apple, chance: 25% } }

  # The puzzle is keeping time: each bar of her song has a different answer, and sleep hides the next one.
  hoarse-singer:
    name: { en: The Hoarse Singer, ru: Охрипшая Певица, bg: Прегракналата Певица }
    icon: sing
    description:
      en: A spell for the lullaby, stillness for the rest, your guard for the high note.
      ru: Колыбельной — заклинание, паузе — неподвижность, верхней ноте — защиту.
      bg: За приспивната — заклинание, за паузата — покой, за високия тон — гард.
    kind: mortal
    boss: yes
    level: 6
    health: 810
    offence: 81
    defence: 14
    pattern: [lullaby, strike, held-rest, high-note, strike]
    phases:
      - below: 45%
        say:
          en: Her voice cracks, and a much lower one takes up the tune from under the roots.
          ru: Её голос срывается, и напев подхватывает другой, куда ниже, из-под корней.
          bg: Гласът ѝ секва и друг, много по-нисък, подема мелодията изпод корените.
        effects: { weaken: 20%, rounds: 2 }
        pattern: [strike, high-note, lullaby, strike, held-rest]
    loot: { gold: [70, 100], items: birch-sap }

moves:
  tusk-charge:
    name: { en: Tusk Charge, ru: Разбег, bg: Засилване }
    tell:
      en: The boar scrapes a furrow in the felt.
      ru: Кабан роет копытом борозду в войлоке.
      bg: Глиганът изравя бразда в плъстта.
    damage: 60%
  sleep-dust:
    name: { en: Sleep Dust, ru: Сонная пыльца, bg: Сънен прашец }
    tell:
      en: The moth spreads its wings, and the eyes on them begin to close.
      ru: Мотылёк расправляет крылья, и глаза на них начинают слипаться.
      bg: Пеперудата разперва криле и очите по тях започват да се затварят.
    answer: spell
    effects: stun
  rude-awakening:
    name: { en: Rude Awakening, ru: Недоброе утро, bg: Грубо събуждане }
    tell:
      en: Her eyelids flutter. One touch would wake her.
      ru: Её веки дрожат. Одно касание — и она проснётся.
      bg: Клепачите ѝ потрепват. Едно докосване ще я събуди.
    answer: hold
    damage: 80%
  cast-thread:
    name: { en: Cast Thread, ru: Ловчая нить, bg: Ловна нишка }
    tell:
      en: The spider measures your sword arm for a sleeve.
      ru: Паучиха снимает мерку с твоей руки.
      bg: Паякът взема мярка на ръката ти за ръкав.
    effects: breakGuard
  slow-fangs:
    name: { en: Slow Fangs, ru: Медленный яд, bg: Бавна отрова }
    tell:
      en: The fangs unfold, dripping.
      ru: Клыки раскладываются, и с них капает.
      bg: Зъбите се разгъват и капят.
    effects: { wound: 18%, rounds: 4 }
  aimed-bolt:
    name: { en: Aimed Bolt, ru: Прицельный болт, bg: Премерена стрела }
    tell: { en: The poacher shuts one eye., ru: Браконьер прищуривает глаз., bg: Бракониерът присвива едното око. }
    damage: 70%
  marsh-flash:
    name: { en: Marsh Flash, ru: Болотная вспышка, bg: Блатен блясък }
    tell:
      en: The light shrinks to a white point.
      ru: Огонёк сжимается в белую точку.
      bg: Светлинката се свива до бяла точка.
    answer: spell
    strikes: 0
    effects: { harm: 90% }
  regrow:
    name: { en: Regrow, ru: Новые побеги, bg: Нови филизи }
    tell:
      en: Green shoots push out of its cuts.
      ru: Из порезов лезут зелёные побеги.
      bg: От срезовете му избиват зелени филизи.
    answer: spell
    strikes: 0
    effects: { heal: 40% }
  lullaby:
    name: { en: Lullaby, ru: Колыбельная, bg: Приспивна песен }
    tell:
      en: She begins the song that you knew before you could talk.
      ru: Она заводит песню, знакомую тебе раньше всяких слов.
      bg: Тя подхваща песента, която знаеш отпреди да проговориш.
    answer: spell
    strikes: 0
    effects: stun
  high-note:
    name: { en: High Note, ru: Верхняя нота, bg: Високият тон }
    tell:
      en: She breathes in until the tree creaks.
      ru: Она набирает воздух, пока не затрещит дерево.
      bg: Тя поема дъх, докато дървото не заскърца.
    damage: 70%
  held-rest:
    name: { en: Held Rest, ru: Пауза, bg: Пауза }
    tell:
      en: She lifts one finger for silence.
      ru: Она поднимает палец, требуя тишины.
      bg: Тя вдига пръст за тишина.
    answer: hold
    damage: 60%
