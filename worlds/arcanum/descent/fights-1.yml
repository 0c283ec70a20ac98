# yaml-language-server: $schema=../../world.schema.json
encounters:
  night-shift:
    name: { en: The Night Shift, ru: Ночная смена, bg: Нощната смяна }
    description:
      en: One swings, the other rings. The bell makes them both keener.
      ru: Один машет, другой звонит. От звона бодрее оба.
      bg: Единият замахва, другият звъни. От звъна се ободряват и двамата.
    monsters: [dead-watchman, bellringer]
  visiting-hours:
    name: { en: Visiting Hours, ru: Часы посещения, bg: Свиждане }
    description:
      en: He has been dying for years, and she will not let him.
      ru: Он умирает который год, а она ему не даёт.
      bg: Той умира от години, а тя не му дава.
    monsters: [invalid, night-nurse]
  blind-mans-buff:
    name: { en: Blind Man's Buff, ru: Жмурки, bg: Сляпа баба }
    description:
      en: The ogre hits whoever is near. The imps have not thought this through.
      ru: Огр бьёт всех, кто рядом. Бесы этого не продумали.
      bg: Огърът удря когото свари. Дяволчетата не са го обмислили.
    monsters: [teasing-imp, pinching-imp, blindfolded-ogre]
  hedgehogs-in-love:
    name: { en: Hedgehogs in Love, ru: Влюблённые ежи, bg: Влюбени таралежи }
    description:
      en: One curls up while the other rolls. Neither takes widowhood well.
      ru: Один свернулся, другой катится. Вдоветь не умеет ни один.
      bg: Единият се свива, другият се търкаля. Никой не понася вдовство.
    monsters: [iron-hedgehog, rusty-hedgehog]
  shield-and-bolt:
    name: { en: Shield and Bolt, ru: Щит и болт, bg: Щит и стрела }
    description:
      en: Plain blows stop at the pavise. Spells go round it.
      ru: Простые удары вязнут в павезе. Чары её огибают.
      bg: Обикновените удари спират в щита. Магиите го заобикалят.
    monsters: [walking-pavise, shy-arbalist]
  sappers:
    name: { en: The Sappers, ru: Сапёры, bg: Сапьорите }
    description:
      en: The keg goes off in round 3, and it has no favourites.
      ru: Бочонок рванёт в третьем раунде, и любимчиков у него нет.
      bg: Бурето гръмва в третия рунд и няма любимци.
    monsters: [deaf-sapper, careful-sapper, powder-keg]
  the-wake:
    name: { en: The Wake, ru: Поминки, bg: Бдението }
    description:
      en: The deceased is resting, until somebody upsets a guest.
      ru: Покойник отдыхает, пока не обидят гостя.
      bg: Покойникът почива, докато някой не обиди гост.
    monsters: [hired-mourner, hungry-cousin, the-deceased]

monsters:
  dead-watchman:
    name: { en: Watchman, ru: Сторож, bg: Пазач }
    kind: undead
    icon: guards
    health: 125
    offence: 7
    defence: 3
    pattern: [halberd-drop, strike, strike]
  bellringer:
    name: { en: Bellringer, ru: Звонарь, bg: Звънар }
    kind: undead
    icon: ringing-bell
    health: 76
    offence: 5
    pattern: [all-is-not-well, strike, strike, strike]
  invalid:
    name: { en: Invalid, ru: Больной, bg: Болник }
    kind: undead
    icon: mummy-head
    health: 97
    offence: 7
    defence: 2
    pattern: [thrown-crutch, strike, strike]
  night-nurse:
    name: { en: Night Nurse, ru: Сиделка, bg: Болногледачка }
    kind: demon
    icon: nurse-female
    health: 82
    offence: 5
    defence: 2
    pattern: [cold-hands, take-your-drops, strike]
  teasing-imp:
    name: { en: Teasing Imp, ru: Бес-дразнила, bg: Бяс закачка }
    kind: demon
    icon: imp-laugh
    health: 72
    offence: 6
    pattern: [over-here, strike]
  pinching-imp:
    name: { en: Pinching Imp, ru: Бес-щипун, bg: Бяс щипко }
    kind: demon
    icon: imp
    health: 72
    offence: 6
    pattern: [strike, nasty-pinch, strike]
  blindfolded-ogre:
    name: { en: Ogre, ru: Огр, bg: Огър }
    kind: mortal
    icon: ogre
    health: 143
    offence: 6
    defence: 3
    pattern: [blind-swing, groping-about, groping-about]
  iron-hedgehog:
    name: { en: Iron Hedgehog, ru: Железный ёж, bg: Железен таралеж }
    description:
      en: Enraged when another falls.
      ru: Звереет, когда падает другой.
      bg: Побеснява, когато падне друг.
    kind: beast
    icon: hedgehog
    health: 70
    offence: 6
    defence: 3
    pattern: [curl-up, roll-over, strike, strike]
    traits: { on: mourn, effects: { rage: 70%, rounds: 4 } }
  rusty-hedgehog:
    name: { en: Rusty Hedgehog, ru: Ржавая ежиха, bg: Ръждива таралежка }
    description:
      en: Enraged when another falls.
      ru: Звереет, когда падает другой.
      bg: Побеснява, когато падне друг.
    kind: beast
    icon: porcupine
    health: 70
    offence: 6
    defence: 3
    pattern: [roll-over, strike, curl-up, strike]
    traits: { on: mourn, effects: { rage: 70%, rounds: 4 } }
  walking-pavise:
    name: { en: Pavise, ru: Павеза, bg: Ходещ щит }
    kind: elemental
    icon: roman-shield
    health: 117
    offence: 5
    defence: 4
    pattern: [topple, strike, strike]
    shields: yes
  shy-arbalist:
    name: { en: Arbalist, ru: Арбалетчик, bg: Арбалетчик }
    kind: undead
    icon: crossbow
    health: 69
    offence: 7
    pattern: [through-the-slit, winding-up, winding-up]
  deaf-sapper:
    name: { en: Deaf Sapper, ru: Глухой сапёр, bg: Глух сапьор }
    kind: undead
    icon: miner
    health: 140
    offence: 6
    defence: 2
    pattern: [pick-swing, strike, strike, strike]
  careful-sapper:
    name: { en: Careful Sapper, ru: Осторожный сапёр, bg: Плах сапьор }
    kind: undead
    icon: dwarf-face
    health: 140
    offence: 6
    defence: 2
    pattern: [mind-the-wire, strike]
  powder-keg:
    name: { en: Powder Keg, ru: Бочонок, bg: Буре с барут }
    kind: elemental
    icon: barrel
    health: 64
    offence: 6
    pattern: [fizzing, fizzing, keg-blast, smoking, smoking, smoking]
  hired-mourner:
    name: { en: Hired Mourner, ru: Плакальщица, bg: Оплаквачка }
    kind: mortal
    icon: tear-tracks
    health: 72
    offence: 5
    pattern: [paid-wail, strike, strike]
  hungry-cousin:
    name: { en: Hungry Cousin, ru: Голодный кузен, bg: Гладен братовчед }
    kind: mortal
    icon: eating
    health: 72
    offence: 6
    pattern: [strike, ladle-swipe, strike]
  the-deceased:
    name: { en: The Deceased, ru: Покойник, bg: Покойникът }
    description:
      en: Enraged when a guest falls.
      ru: Звереет, когда падает гость.
      bg: Побеснява, щом падне гост.
    kind: undead
    icon: coffin
    health: 90
    offence: 5
    defence: 2
    pattern: [rest-in-peace, strike, strike]
    traits: { on: mourn, effects: { rage: 120%, rounds: 2 } }

moves:
  halberd-drop:
    name: { en: Halberd, ru: Алебарда, bg: Алебарда }
    tell:
      en: It has been going up since midnight.
      ru: Он поднимает её с полуночи.
      bg: Вдига я от полунощ.
    answer: guard
    damage: 390%
  all-is-not-well:
    name: { en: Alarm, ru: Набат, bg: Тревога }
    tell:
      en: Three o'clock, and all is not well.
      ru: Три часа, и всё неспокойно.
      bg: Три часът е и нищо не е наред.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 50%, rounds: 3 }
  thrown-crutch:
    name: { en: Crutch, ru: Костыль, bg: Патерица }
    tell:
      en: He feels well enough for this.
      ru: На это у него силы есть.
      bg: За това има сили.
    answer: guard
    damage: 350%
  cold-hands:
    name: { en: Cold Hands, ru: Холодные руки, bg: Студени ръце }
    tell:
      en: Come closer, and she will take your pulse.
      ru: Подойди, и она пощупает пульс.
      bg: Приближи се и ще ти премери пулса.
    answer: hold
    damage: 140%
    effects: { weaken: 25%, rounds: 2 }
  take-your-drops:
    name: { en: Drops, ru: Капли, bg: Капки }
    tell:
      en: Twenty drops each, and no arguing.
      ru: По двадцать капель, и без разговоров.
      bg: По двайсет капки, и без възражения.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 30% }
  over-here:
    name: { en: Over Here, ru: Я тут, bg: Тук съм }
    tell:
      en: It wants you to try.
      ru: Ему только и надо, чтобы по нему замахнулись.
      bg: Само чака да замахнеш.
    answer: hold
    damage: 300%
  nasty-pinch:
    name: { en: Pinch, ru: Щипок, bg: Ощипване }
    tell:
      en: With a twist.
      ru: С вывертом.
      bg: Със завъртане.
    answer: spell
    damage: 40%
    effects: { wound: 50%, rounds: 3 }
  blind-swing:
    name: { en: Blind Swing, ru: Взмах вслепую, bg: Замах наслуки }
    tell:
      en: All the way round.
      ru: По полному кругу.
      bg: В пълен кръг.
    answer: guard
    to: everyone
    damage: 360%
  groping-about:
    name: { en: Gropes about, ru: Шарит вокруг, bg: Опипва }
    tell:
      en: Somebody was here a moment ago.
      ru: Только что тут кто-то был.
      bg: Преди миг тук имаше някой.
    answer: none
    strikes: 0
  curl-up:
    name: { en: Curl Up, ru: Клубок, bg: Кълбо }
    tell:
      en: There is no soft side.
      ru: Мягкой стороны нет.
      bg: Мека страна няма.
    answer: hold
    damage: 200%
  roll-over:
    name: { en: Roll, ru: Накат, bg: Търкулване }
    tell:
      en: Downhill, and you are downhill.
      ru: Под горку. А под горкой ты.
      bg: По нанадолнището. А там си ти.
    answer: guard
    damage: 330%
  topple:
    name: { en: Topple, ru: Навал, bg: Стоварване }
    tell:
      en: It leans your way.
      ru: Она кренится в твою сторону.
      bg: Накланя се към теб.
    answer: guard
    damage: 420%
  through-the-slit:
    name: { en: Bolt, ru: Болт, bg: Стрела }
    tell:
      en: One eye at the slit.
      ru: В щели виден один глаз.
      bg: В процепа се вижда едно око.
    answer: spell
    damage: 80%
  winding-up:
    name: { en: Winds the crank, ru: Крутит ворот, bg: Навива }
    tell:
      en: It takes a while, and he apologises.
      ru: Дело долгое, он извиняется.
      bg: Бавно става и той се извинява.
    answer: none
    strikes: 0
  pick-swing:
    name: { en: Pick, ru: Кирка, bg: Кирка }
    tell:
      en: He did not hear you say stop.
      ru: Он не расслышал «стой».
      bg: Не те е чул да казваш „стой“.
    answer: guard
    damage: 350%
  mind-the-wire:
    name: { en: Tripwire, ru: Растяжка, bg: Опъната жица }
    tell:
      en: He has laid it just where you would step.
      ru: Натянута ровно там, куда ты шагнёшь.
      bg: Опъната е точно където ще стъпиш.
    answer: hold
    damage: 180%
  fizzing:
    name: { en: Fizzes, ru: Шипит, bg: Съска }
    tell:
      en: The fuse is getting shorter.
      ru: Фитиль всё короче.
      bg: Фитилът се скъсява.
    answer: none
    strikes: 0
  keg-blast:
    name: { en: Blast, ru: Взрыв, bg: Взрив }
    tell:
      en: There is no fuse left.
      ru: Фитиль кончился.
      bg: Фитилът свърши.
    answer: guard
    to: everyone
    damage: 800%
    effects: { pay: 100% }
  smoking:
    name: { en: Smokes, ru: Дымится, bg: Пуши }
    tell:
      en: Somewhere in there is a second fuse.
      ru: Где-то внутри есть второй фитиль.
      bg: Някъде вътре има втори фитил.
    answer: none
    strikes: 0
  paid-wail:
    name: { en: Wail, ru: Причитание, bg: Нареждане }
    tell:
      en: She is paid by the note.
      ru: Ей платят за каждую ноту.
      bg: Плащат ѝ на нота.
    answer: spell
    damage: 20%
    effects: { weaken: 30%, rounds: 2 }
  ladle-swipe:
    name: { en: Ladle, ru: Половник, bg: Черпак }
    tell:
      en: You are between him and the pie.
      ru: Ты стоишь между ним и пирогом.
      bg: Стоиш между него и баницата.
    answer: guard
    damage: 340%
  rest-in-peace:
    name: { en: Rest in Peace, ru: Вечный покой, bg: Вечен покой }
    tell:
      en: It says so on the lid.
      ru: Так и на крышке написано.
      bg: Пише го и на капака.
    answer: hold
    damage: 350%
