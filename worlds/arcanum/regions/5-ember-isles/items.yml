# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  heartwine:
    name: { en: Heartwine, ru: Сердечное вино, bg: Сърдечно вино }
    description:
      en: Red, warm, and best not asked about.
      ru: Красное, тёплое, и лучше не спрашивать.
      bg: Червено, топло и по-добре не питай.
    kind: potion
    price: 80
    effects: { heal: 180 }
  phoenix-drop:
    name: { en: Phoenix Drop, ru: Капля феникса, bg: Капка от феникс }
    description:
      en: If you fall later in this fight, you rise with two fifths of your health.
      ru: Если позже в этом бою ты падёшь, то встанешь с двумя пятыми здоровья.
      bg: Паднеш ли по-късно в тази битка, ставаш с две пети от здравето си.
    kind: potion
    price: 150
    effects: { revive: 40% }

  obsidian-rapier:
    name: { en: Obsidian Rapier, ru: Обсидиановая рапира, bg: Обсидианова рапира }
    description:
      en: So sharp that it is rude to notice.
      ru: Так остра, что замечать это неучтиво.
      bg: Толкова остра, че е невъзпитано да забележиш.
    kind: weapon
    price: 1240
    offence: 11
  ferrymans-boathook:
    name: { en: Ferryman's Boathook, ru: Багор паромщика, bg: Канджата на салджията }
    description:
      en: Has never let anybody go overboard, even those who wanted to.
      ru: Никого не упустил за борт, даже желающих.
      bg: Никого не е изпуснала зад борда, дори желаещите.
    kind: weapon
    price: 415
    offence: 12
    traits: { on: parry, effects: { harm: 80% } }
  silver-cover:
    name: { en: Silver Dish Cover, ru: Серебряная крышка, bg: Сребърен похлупак }
    description: { en: Made to fit an orc., ru: Сделана по мерке орка., bg: Правен по мярка на орк. }
    kind: shield
    price: 345
    defence: 4
  smiling-mask:
    name: { en: Smiling Mask, ru: Улыбчивая маска, bg: Усмихната маска }
    description:
      en: It is hard to hit someone who looks so pleased to see you.
      ru: Трудно бить того, кто так тебе рад.
      bg: Трудно се удря някой, който толкова ти се радва.
    kind: helmet
    price: 520
    health: 12
    defence: 2
  salamander-silk:
    name: { en: Salamander Silk, ru: Саламандровый шёлк, bg: Саламандрова коприна }
    description: { en: Is cleaned by being set on fire., ru: Чистится поджиганием., bg: "Чисти се, като се запали." }
    kind: armour
    price: 720
    health: 18
    offence: 1
    defence: 2
  cinder-sandals:
    name: { en: Cinder Sandals, ru: Угольные сандалии, bg: Сандали от жарава }
    description: { en: It is best to keep moving., ru: Лучше не стоять на месте., bg: По-добре не стой на едно място. }
    kind: boots
    price: 520
    health: 15
    offence: 2
  pearl-divers-ring:
    name: { en: Pearl Diver's Ring, ru: Кольцо ныряльщицы, bg: Пръстен на гмуркачка }
    description: { en: Holds one spare breath., ru: Хранит один запасной вдох., bg: Пази един резервен дъх. }
    kind: ring
    price: 130
    health: 13
    offence: 2
  shard-locket:
    name: { en: Shard Locket, ru: Медальон с осколком, bg: Медальон с отломка }
    description:
      en: The face in it is a moment quicker than yours.
      ru: Лицо в нём на миг проворнее твоего.
      bg: Лицето в него е с миг по-бързо от твоето.
    kind: amulet
    price: 140
    health: 10
    offence: 3

  keepers-lens:
    name: { en: Keeper's Lens, ru: Линза смотрителя, bg: Лещата на пазача }
    description:
      en: Even from inside a bag, it brings things to a point.
      ru: Даже из сумки сводит всё в одну точку.
      bg: Дори от торбата събира всичко в една точка.
    kind: charm
    price: 240
    offence: 4
  vacated-helmet:
    name: { en: Vacated Helmet, ru: Освободившийся шлем, bg: Освободен шлем }
    description: { en: Two previous tenants., ru: Двое прежних жильцов., bg: Двама предишни наематели. }
    kind: trophy
    price: 35
  black-pearl:
    name: { en: Black Pearl, ru: Чёрная жемчужина, bg: Черна перла }
    description:
      en: Formed round a grain of truth.
      ru: Наросла вокруг крупицы правды.
      bg: Образувала се е около зрънце истина.
    kind: trophy
    price: 60
  keepers-log:
    name: { en: Keeper's Log, ru: Журнал смотрителя, bg: Дневникът на пазача }
    description:
      en: Mostly weather, and how to throw light a long way.
      ru: В основном о погоде и о том, как далеко бросать свет.
      bg: Предимно за времето и как се хвърля светлина надалеч.
    kind: tome
    price: 400
    spells: beacon
  tide-tables:
    name: { en: Tide Tables, ru: Таблицы приливов, bg: Таблици на приливите }
    description: { en: What goes out comes back., ru: "Что ушло, то вернётся.", bg: "Каквото се отдръпне, се връща." }
    kind: tome
    price: 600
    spells: spring-tide
  book-of-etiquette:
    name: { en: Book of Etiquette, ru: Книга хороших манер, bg: Книга за добрите обноски }
    description:
      en: "Chapter nine: how to look through a person."
      ru: "Глава девятая: как смотреть сквозь собеседника."
      bg: "Глава девета: как да гледаме през събеседника."
    kind: tome
    price: 400
    spells: cold-shoulder
  blank-letter:
    name: { en: Blank Letter, ru: Чистое письмо, bg: Празно писмо }
    description:
      en: Not a mark on it. It smells faintly of lemons.
      ru: Ни пятнышка. Слабо пахнет лимоном.
      bg: Нито петънце. Леко мирише на лимон.
    kind: quest
  keepers-letter:
    name: { en: Keeper's Letter, ru: Письмо смотрителя, bg: Писмото на пазача }
    description:
      en: Three sentences, lightly toasted.
      ru: Три фразы, слегка поджаренные.
      bg: Три изречения, леко препечени.
    kind: quest
  ferry-oar:
    name: { en: Ferry Oar, ru: Паромное весло, bg: Гребло за сала }
    description: { en: Pulls towards the volcano by itself., ru: Само тянет к вулкану., bg: Само тегли към вулкана. }
    kind: quest

spells:
  beacon:
    name: { en: Beacon, ru: Луч маяка, bg: Лъч на фар }
    description:
      en: Twenty miles of light, delivered at arm's length.
      ru: Двадцать миль света с расстояния вытянутой руки.
      bg: Двайсет мили светлина от една ръка разстояние.
    level: 9
    damage: 45%
  spring-tide:
    name: { en: Spring Tide, ru: Большая вода, bg: Голяма вода }
    description:
      en: A wave that strikes the enemy, and washes your wounds, weakness and exposure away.
      ru: Волна бьёт врага и смывает твои раны, слабость и уязвимость.
      bg: Вълна, която удря врага и отмива раните, слабостта и уязвимостта ти.
    level: 9
    damage: 25%
    effects: cleanse
  cold-shoulder:
    name: { en: Cold Shoulder, ru: Ледяной приём, bg: Хладен прием }
    description:
      en: A snub that hurts, and leaves you a shield of 6% of your health.
      ru: Пренебрежение, которое ранит и даёт тебе щит в 6% здоровья.
      bg: Пренебрежение, което ранява и ти дава щит колкото 6% от здравето.
    level: 10
    damage: 10%
    effects: { shield: 6% }
