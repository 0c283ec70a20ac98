# yaml-language-server: $schema=../../world.schema.json
encounters:
  knight-errant:
    name: { en: The Knight Errant, ru: Странствующий рыцарь, bg: Странстващият рицар }
    description:
      en: The horse does the fighting, the squire the work, the knight the talking.
      ru: Конь воюет, оруженосец работает, рыцарь говорит.
      bg: Конят се бие, оръженосецът работи, рицарят говори.
    rank: elite
    monsters: [old-charger, lost-knight, tired-squire]
  the-dentist:
    name: { en: The Dentist, ru: Зубодёр, bg: Зъболекарят }
    description:
      en: The chair holds you still for the drill. This will not hurt him a bit.
      ru: Кресло держит, бур сверлит. Ему совсем не будет больно.
      bg: Столът държи, машинката дълбае. Него изобщо няма да го боли.
    rank: elite
    monsters: [dentists-chair, tooth-drawer]
  last-movement:
    name: { en: The Last Movement, ru: Финал симфонии, bg: Финалът }
    description:
      en: The triangle has one note, in round 5. It has practised all its life.
      ru: У треугольника одна нота, в пятом раунде. Он шёл к ней всю жизнь.
      bg: Триангелът има една нота, в петия рунд. Цял живот я упражнява.
    rank: elite
    monsters: [conductor, timpanist, triangle-player]
  furnished-room:
    name: { en: A Furnished Room, ru: Меблированная комната, bg: Обзаведена стая }
    description:
      en: All of it is hungry. The wardrobe has another wardrobe inside.
      ru: Голодно тут всё. А в шкафу есть ещё один шкаф.
      bg: Всичко тук е гладно. А в гардероба има още един гардероб.
    rank: elite
    monsters: [biting-chest, wardrobe, footstool]
  troll-and-goat:
    name: { en: Troll and Goat, ru: Тролль и козёл, bg: Трол и козел }
    description:
      en: The troll mends as you watch. The goat has a grudge against everyone.
      ru: Тролль заживает на глазах. У козла счёты со всеми.
      bg: Тролът зараства пред очите ти. Козелът има зъб на всички.
    rank: elite
    monsters: [bridge-troll, third-goat]
  the-wedding:
    name: { en: The Wedding, ru: Свадьба, bg: Сватбата }
    description:
      en: Death has not parted them. Whoever is left takes heart, and health.
      ru: Смерть их не разлучила. Кто останется, тот воспрянет.
      bg: Смъртта не ги е разделила. Който остане, се съвзема.
    rank: elite
    monsters: [mother-in-law, cold-bride, cold-groom]
  due-process:
    name: { en: Due Process, ru: Законный порядок, bg: По законния ред }
    description:
      en: The headsman is twice as keen on anyone below half health.
      ru: С теми, у кого меньше половины здоровья, палач вдвое усерднее.
      bg: Палачът е двойно по-усърден с всеки под половин здраве.
    rank: elite
    monsters: [court-herald, headsman]
  the-apiary:
    name: { en: The Apiary, ru: Пасека, bg: Пчелинът }
    description:
      en: Every blow on the hive lets out a bee. They go when it does.
      ru: Каждый удар по улью выпускает пчелу. Не станет улья — не станет и их.
      bg: Всеки удар по кошера пуска пчела. Падне ли той, изчезват и те.
    rank: elite
    monsters: [beekeeper, bone-hive]
  family-portrait:
    name: { en: Family Portrait, ru: Семейный портрет, bg: Семеен портрет }
    description:
      en: The painter shrugs off blows while any of his work still stands.
      ru: Пока цел хоть один набросок, художнику удары нипочём.
      bg: Докато има поне една скица, художникът нехае за ударите.
    rank: elite
    monsters: [sitter, court-painter]

monsters:
  old-charger:
    name: { en: Charger, ru: Конь, bg: Кон }
    kind: undead
    icon: horse-head
    health: 99
    offence: 6
    defence: 3
    pattern: [hind-legs, strike, strike]
    shields: yes
  lost-knight:
    name: { en: Knight, ru: Рыцарь, bg: Рицар }
    kind: undead
    icon: black-knight-helm
    health: 99
    offence: 7
    defence: 4
    pattern: [couched-lance, boasting, strike]
  tired-squire:
    name: { en: Squire, ru: Оруженосец, bg: Оръженосец }
    kind: mortal
    icon: swordman
    health: 41
    offence: 5
    pattern: [strike, spit-and-polish, strike, strike]
  dentists-chair:
    name: { en: Chair, ru: Кресло, bg: Стол }
    kind: elemental
    icon: wooden-chair
    health: 100
    offence: 6
    defence: 4
    pattern: [arm-straps, strike, strike, strike]
  tooth-drawer:
    name: { en: Dentist, ru: Зубодёр, bg: Зъболекар }
    kind: demon
    icon: tooth
    health: 129
    offence: 7
    defence: 2
    pattern: [open-wide, the-drill, strike]
  conductor:
    name: { en: Conductor, ru: Дирижёр, bg: Диригент }
    kind: undead
    icon: wizard-staff
    health: 84
    offence: 5
    pattern: [crescendo, strike, baton]
  timpanist:
    name: { en: Timpanist, ru: Литаврщик, bg: Тимпанист }
    kind: demon
    icon: drum
    health: 115
    offence: 6
    defence: 2
    pattern: [drum-roll, strike, strike, strike]
  triangle-player:
    name: { en: Triangle, ru: Треугольник, bg: Триангел }
    kind: undead
    icon: triangle-target
    health: 103
    offence: 6
    pattern: [counting-rests, counting-rests, counting-rests, counting-rests, the-ting]
  biting-chest:
    name: { en: Chest, ru: Сундук, bg: Сандък }
    kind: demon
    icon: mimic-chest
    health: 96
    offence: 7
    defence: 3
    pattern: [ajar, strike, strike, snap-lid]
  wardrobe:
    name: { en: Wardrobe, ru: Шкаф, bg: Гардероб }
    kind: demon
    icon: closed-doors
    health: 90
    offence: 6
    defence: 3
    pattern: [fall-forward, strike, strike, strike]
    traits: { on: start, effects: { revive: 50% } }
  footstool:
    name: { en: Footstool, ru: Пуфик, bg: Табуретка }
    kind: demon
    icon: table
    health: 31
    offence: 5
    pattern: [strike, underfoot, strike]
  bridge-troll:
    name: { en: Troll, ru: Тролль, bg: Трол }
    description:
      en: Heals a little every round.
      ru: Заживает каждый раунд.
      bg: Зараства всеки рунд.
    kind: beast
    icon: troll
    health: 170
    offence: 7
    defence: 2
    pattern: [who-goes-there, troll-fist, strike]
    traits: { on: round, effects: { heal: 5% } }
  third-goat:
    name: { en: Goat, ru: Козёл, bg: Козел }
    kind: beast
    icon: goat
    health: 98
    offence: 7
    defence: 2
    pattern: [general-butting, chewing, chewing]
  mother-in-law:
    name: { en: Mother-in-Law, ru: Тёща, bg: Тъща }
    kind: demon
    icon: witch-face
    health: 70
    offence: 5
    pattern: [a-few-words, strike, pursed-lips, strike, strike]
  cold-bride:
    name: { en: Bride, ru: Невеста, bg: Булка }
    description:
      en: Heals when another falls.
      ru: Лечится, когда падает другой.
      bg: Лекува се, когато падне друг.
    kind: undead
    icon: diamond-ring
    health: 83
    offence: 6
    pattern: [bouquet, strike, strike, strike]
    traits: { on: mourn, effects: { heal: 35% } }
  cold-groom:
    name: { en: Groom, ru: Жених, bg: Младоженец }
    description:
      en: Heals when another falls.
      ru: Лечится, когда падает другой.
      bg: Лекува се, когато падне друг.
    kind: undead
    icon: skeleton
    health: 83
    offence: 6
    defence: 2
    pattern: [strike, first-dance, strike, strike]
    traits: { on: mourn, effects: { heal: 35% } }
  court-herald:
    name: { en: Herald, ru: Глашатай, bg: Глашатай }
    kind: undead
    icon: scroll-unfurled
    health: 79
    offence: 6
    pattern: [the-charges, strike, contempt, strike, strike]
  headsman:
    name: { en: Headsman, ru: Палач, bg: Палач }
    description:
      en: Doubles if you are below half.
      ru: Вдвое сильнее против ослабших.
      bg: Двоен удар, ако си под половината.
    kind: mortal
    icon: executioner-hood
    health: 140
    offence: 7
    defence: 3
    pattern: [practice-stroke, strike, whetting, the-axe, whetting, strike]
    traits: { might: 100%, if: foe-low }
  beekeeper:
    name: { en: Beekeeper, ru: Пасечник, bg: Пчелар }
    kind: undead
    icon: hooded-figure
    health: 109
    offence: 6
    defence: 2
    pattern: [smoker, honey-spoon, strike, strike]
  bone-hive:
    name: { en: Hive, ru: Улей, bg: Кошер }
    description:
      en: A blow lets out a bee, if it has one at home.
      ru: Удар выпускает пчелу, если есть кого выпускать.
      bg: Ударът пуска пчела, ако има някоя вкъщи.
    kind: beast
    icon: beehive
    health: 87
    offence: 6
    pattern: [swarm, humming, humming]
    traits: { on: struck, effects: { summon: grave-bee, most: 2, share: { health: 10%, offence: 85%, defence: 1% } } }
  grave-bee:
    name: { en: Bee, ru: Пчела, bg: Пчела }
    kind: beast
    icon: bee
    health: 9
    offence: 5
  sitter:
    name: { en: Ancestor, ru: Предок, bg: Прадядо }
    kind: undead
    icon: portrait
    health: 111
    offence: 7
    defence: 2
    pattern: [stern-look, out-of-the-frame, strike, strike]
  court-painter:
    name: { en: Painter, ru: Художник, bg: Художник }
    description:
      en: Resists while a sketch stands.
      ru: Стоек, пока цел набросок.
      bg: Устоява, докато има скица.
    kind: demon
    icon: palette
    health: 122
    offence: 6
    pattern: [quick-sketch, palette-knife, strike, strike]
    traits: { resist: 60%, if: served }
  your-likeness:
    name: { en: Your Likeness, ru: Твой набросок, bg: Твоя скица }
    kind: elemental
    icon: pencil-brush
    health: 21
    offence: 6

moves:
  hind-legs:
    name: { en: Hind Legs, ru: Задние копыта, bg: Задни копита }
    tell:
      en: Never stand behind a horse.
      ru: Не подходи к коню сзади.
      bg: Не заставай зад кон.
    answer: hold
    damage: 300%
  couched-lance:
    name: { en: Lance, ru: Копьё, bg: Копие }
    tell:
      en: He has taken you for a windmill.
      ru: Он принял тебя за мельницу.
      bg: Взел те е за вятърна мелница.
    answer: guard
    damage: 540%
  boasting:
    name: { en: Boasts, ru: Хвалится, bg: Хвали се }
    tell:
      en: There was a dragon, apparently.
      ru: Якобы был дракон.
      bg: Уж имало змей.
    answer: none
    strikes: 0
  spit-and-polish:
    name: { en: Polish, ru: Полировка, bg: Лъскане }
    tell:
      en: He goes round with the rag.
      ru: Он обходит всех с тряпкой.
      bg: Обикаля всички с парцала.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 18% }
  arm-straps:
    name: { en: Straps, ru: Ремни, bg: Каиши }
    tell:
      en: Do sit down.
      ru: Присаживайся.
      bg: Заповядай, седни.
    answer: guard
    damage: 110%
    effects: stun
  open-wide:
    name: { en: Open Wide, ru: Шире рот, bg: Отвори широко }
    tell:
      en: He is looking for the one that hurts.
      ru: Он ищет, который болит.
      bg: Търси кой боли.
    answer: hold
    damage: 30%
    effects: { expose: 50%, rounds: 2 }
  the-drill:
    name: { en: Drill, ru: Бур, bg: Машинка }
    tell:
      en: It is worked by a treadle.
      ru: С ножным приводом.
      bg: Върти се с педал.
    answer: spell
    damage: 170%
  crescendo:
    name: { en: Crescendo, ru: Крещендо, bg: Кресчендо }
    tell:
      en: Both arms are going up.
      ru: Обе руки идут вверх.
      bg: И двете ръце се вдигат.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 40%, rounds: 2 }
  baton:
    name: { en: Baton, ru: Палочка, bg: Палка }
    tell:
      en: He does not care for interruptions.
      ru: Он не любит, когда перебивают.
      bg: Не обича да го прекъсват.
    answer: hold
    damage: 190%
  drum-roll:
    name: { en: Drum Roll, ru: Дробь, bg: Тремоло }
    tell:
      en: You are the third drum.
      ru: Третья литавра — ты.
      bg: Третият тимпан си ти.
    answer: guard
    damage: 110%
    strikes: 3
  counting-rests:
    name: { en: Counts rests, ru: Считает паузы, bg: Брои паузи }
    tell:
      en: His lips are moving.
      ru: Он шевелит губами.
      bg: Устните му мърдат.
    answer: none
    strikes: 0
  the-ting:
    name: { en: Ting, ru: Дзынь, bg: Дзън }
    tell:
      en: This is it.
      ru: Вот оно.
      bg: Ето го мига.
    answer: none
    damage: 350%
  ajar:
    name: { en: Ajar, ru: Приоткрыт, bg: Открехнат }
    tell:
      en: Something glitters in there.
      ru: Внутри что-то блестит.
      bg: Вътре нещо блести.
    answer: hold
    damage: 220%
  snap-lid:
    name: { en: Snap, ru: Хвать, bg: Щрак }
    tell:
      en: It is tired of waiting.
      ru: Ему надоело ждать.
      bg: Омръзна му да чака.
    answer: guard
    damage: 240%
  fall-forward:
    name: { en: Fall Flat, ru: Плашмя, bg: По очи }
    tell:
      en: It was never fixed to the wall.
      ru: К стене его так и не прибили.
      bg: Така и не го закрепиха за стената.
    answer: guard
    damage: 420%
  underfoot:
    name: { en: Underfoot, ru: Под ноги, bg: В краката }
    tell:
      en: It is just behind your knees.
      ru: Он прямо у тебя под коленями.
      bg: Точно зад коленете ти е.
    answer: spell
    strikes: 0
    effects: breakGuard
  who-goes-there:
    name: { en: Who Goes There, ru: Кто идёт, bg: Кой минава }
    tell:
      en: He is hoping that you will try to cross.
      ru: Он надеется, что ты сунешься.
      bg: Надява се да опиташ да минеш.
    answer: hold
    damage: 300%
  troll-fist:
    name: { en: Fist, ru: Кулак, bg: Юмрук }
    tell:
      en: About the size of the toll.
      ru: Размером с пошлину.
      bg: Голям колкото таксата.
    answer: spell
    damage: 220%
  general-butting:
    name: { en: Butt, ru: Рога, bg: Рога }
    tell:
      en: It has not decided whom, so both.
      ru: Кого — не решил, значит, обоих.
      bg: Не е решил кого, значи и двамата.
    answer: guard
    to: everyone
    damage: 360%
  chewing:
    name: { en: Chews, ru: Жуёт, bg: Преживя }
    tell:
      en: Part of the bridge.
      ru: Кусок моста.
      bg: Парче от моста.
    answer: none
    strikes: 0
  a-few-words:
    name: { en: A Few Words, ru: Пара слов, bg: Две думи }
    tell:
      en: She has them written down.
      ru: Они у неё записаны.
      bg: Записала си ги е.
    answer: spell
    strikes: 0
    effects: { weaken: 35%, rounds: 3 }
  pursed-lips:
    name: { en: Pursed Lips, ru: Поджатые губы, bg: Свити устни }
    tell:
      en: She is saying nothing. Go on, make her.
      ru: Она молчит. Пока что.
      bg: Мълчи си. Засега.
    answer: hold
    damage: 220%
  bouquet:
    name: { en: Bouquet, ru: Букет, bg: Букет }
    tell:
      en: It is wrought iron, and you are next.
      ru: Он кованый, и ловить тебе.
      bg: От ковано желязо е и е твой ред.
    answer: guard
    damage: 390%
  first-dance:
    name: { en: First Dance, ru: Первый танец, bg: Първи танц }
    tell:
      en: He has two left feet, neither his own.
      ru: Обе ноги левые, и обе чужие.
      bg: Два леви крака, и двата чужди.
    answer: guard
    damage: 350%
  the-charges:
    name: { en: The Charges, ru: Обвинение, bg: Обвинението }
    tell:
      en: There are eleven pages.
      ru: На одиннадцати листах.
      bg: Единайсет страници.
    answer: spell
    strikes: 0
    effects: { wound: 50%, rounds: 4 }
  contempt:
    name: { en: Contempt, ru: Неуважение к суду, bg: Обида на съда }
    tell:
      en: Striking an officer is extra.
      ru: За удар по должностному лицу — отдельно.
      bg: Удар по длъжностно лице се плаща отделно.
    answer: hold
    damage: 170%
  practice-stroke:
    name: { en: Trial Stroke, ru: Примерка, bg: Проба }
    tell:
      en: Only to get the height.
      ru: Только чтобы примериться.
      bg: Само да вземе мярка.
    answer: guard
    damage: 260%
  whetting:
    name: { en: Whets the axe, ru: Точит топор, bg: Точи брадвата }
    tell:
      en: He takes pride in his work.
      ru: Он гордится своим делом.
      bg: Гордее се с работата си.
    answer: none
    strikes: 0
  the-axe:
    name: { en: Axe, ru: Топор, bg: Брадва }
    tell:
      en: Chin up.
      ru: Выше голову.
      bg: Горе главата.
    answer: guard
    damage: 590%
  smoker:
    name: { en: Smoker, ru: Дымарь, bg: Пушалка }
    tell:
      en: It makes everybody sleepy.
      ru: От него всех клонит в сон.
      bg: От нея на всички им се доспива.
    answer: spell
    effects: { weaken: 30%, rounds: 2 }
  honey-spoon:
    name: { en: Honey, ru: Мёд, bg: Мед }
    tell:
      en: It would be a pity to get stuck.
      ru: Жаль будет влипнуть.
      bg: Жалко ще е да залепнеш.
    answer: hold
    damage: 180%
  swarm:
    name: { en: Swarm, ru: Рой, bg: Рояк }
    tell:
      en: The hum goes up a tone.
      ru: Гул стал на тон выше.
      bg: Бръмченето се качва с един тон.
    answer: guard
    damage: 110%
    strikes: 4
  humming:
    name: { en: Hums, ru: Гудит, bg: Бръмчи }
    tell:
      en: They are taking a vote.
      ru: Идёт голосование.
      bg: Гласуват.
    answer: none
    strikes: 0
  stern-look:
    name: { en: Stern Look, ru: Строгий взгляд, bg: Строг поглед }
    tell:
      en: The eyes follow you.
      ru: Глаза следят за тобой.
      bg: Очите те следят.
    answer: hold
    damage: 200%
  out-of-the-frame:
    name: { en: Out of the Frame, ru: Из рамы, bg: От рамката }
    tell:
      en: One leg is already over.
      ru: Одну ногу он уже перекинул.
      bg: Вече е прехвърлил единия крак.
    answer: guard
    damage: 390%
  quick-sketch:
    name: { en: Sketch, ru: Набросок, bg: Скица }
    tell:
      en: It is not flattering.
      ru: Сходство нелестное.
      bg: Не те ласкае.
    answer: spell
    strikes: 0
    effects: { summon: your-likeness, share: { health: 20%, offence: 130%, defence: 1% } }
  palette-knife:
    name: { en: Palette Knife, ru: Мастихин, bg: Шпакла }
    tell:
      en: He needs more red.
      ru: Ему не хватает красного.
      bg: Трябва му още червено.
    answer: guard
    damage: 110%
    effects: { wound: 40%, rounds: 3 }
