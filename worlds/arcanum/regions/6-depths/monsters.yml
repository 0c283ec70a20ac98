# yaml-language-server: $schema=../../../world.schema.json
monsters:
  thing-under-the-stairs:
    name: { en: Thing under the Stairs, ru: "Тот, кто под лестницей", bg: Онова под стълбите }
    icon: evil-hand
    description:
      en: You always knew. It has your ankle before the fight begins.
      ru: Ну конечно, он там был. Хватает за щиколотку ещё до боя.
      bg: Разбира се, че е било там. Хваща те за глезена още преди боя.
    kind: demon
    level: 11
    health: 840
    offence: 123
    defence: 34
    traits: { on: start, strike: yes, effects: { weaken: 20%, rounds: 2 } }
    pattern: [drag-under, strike, strike]
    loot: { gold: [26, 39], items: lost-sock }

  tin-general:
    name: { en: Tin General, ru: Оловянный генерал, bg: Оловен генерал }
    icon: spartan-helmet
    description:
      en: Never fights without a soldier in front of him, and there are more in the box.
      ru: Без солдата впереди не воюет, а в коробке есть ещё.
      bg: Не воюва без войник пред себе си, а в кутията има още.
    kind: elemental
    level: 11
    health: 890
    offence: 148
    defence: 46
    traits: { on: start, effects: { summon: tin-soldier, share: { health: 12%, offence: 80%, defence: 50% } } }
    pattern: [strike, send-reserves, strike]
    loot: { gold: [26, 39], items: glass-marble }

  tin-soldier:
    name: { en: Tin Soldier, ru: Оловянный солдатик, bg: Оловен войник }
    icon: guards
    description:
      en: Steadfast, having no knees.
      ru: Стойкий, за неимением коленей.
      bg: Храбър, понеже няма колене.
    kind: elemental
    health: 100
    offence: 100
    protects: yes

  rocking-horse:
    name: { en: Rocking Nightmare, ru: Конь-качалка, bg: Люлеещ се кон }
    icon: horse-head
    description:
      en: Back, and forth. Do not follow it back, and be ready when it comes forth.
      ru: Назад — вперёд. Назад за ним не тянись, а когда пойдёт вперёд, закрывайся.
      bg: Назад, напред. Назад не го следвай, а тръгне ли напред, вдигай гард.
    kind: elemental
    level: 11
    health: 930
    offence: 154
    defence: 36
    pattern: [rock-back, rock-forth, strike]
    loot: { gold: [52, 71] }

  eldest-imp:
    name: { en: The Eldest Imp, ru: Старший бес, bg: Най-старият дявол }
    icon: imp-laugh
    description:
      en: "Has died more often than any of them, and has finally learnt something: he gets up angry."
      ru: "Умирал чаще всех и наконец кое-чему научился: встаёт злым."
      bg: "Умирал е по-често от всички и най-после е научил нещо: става ядосан."
    kind: demon
    level: 12
    health: 690
    offence: 142
    defence: 30
    traits: [{ on: start, effects: { revive: 45% } }, { fury: 35% }]
    pattern: [strike, garbled-curse]
    loot: { gold: [52, 71] }

  dust-of-ages:
    name: { en: Dust of Ages, ru: Вековая пыль, bg: Вековен прах }
    icon: dust-cloud
    description:
      en: What gathers under a bed in four centuries. Blows sink into it, and it gets into your chest.
      ru: То, что скапливается под кроватью за четыре века. Удары в ней вязнут, а сама она лезет в грудь.
      bg: Каквото се събира под леглото за четири века. Ударите затъват в него, а то ти влиза в гърдите.
    kind: beast
    level: 11
    health: 790
    offence: 175
    defence: 0
    traits: { resist: 35% }
    pattern: [billow, strike, strike]
    loot: { gold: [19, 32], items: lost-sock }

  night-terror:
    name: { en: Night Terror, ru: Ночной страх, bg: Нощен ужас }
    icon: haunting
    description:
      en: All that the soldiers dream, in one piece. It grows if it is looked at, unless a spell wakes you.
      ru: Всё, что снится солдатам, одним куском. Растёт под взглядом, если не очнуться от заклинания.
      bg: Всичко, което сънуват войниците, накуп. Расте, като го гледаш, освен ако заклинание не те събуди.
    kind: undead
    level: 12
    health: 1000
    offence: 139
    defence: 26
    pattern: [loom-larger, sit-on-your-chest, strike]
    loot: { gold: [52, 71], items: { item: heartwine, chance: 40% } }

  # The puzzle is the routine: each step of bedtime takes something away, until the next cannot be refused.
  the-nanny:
    name: { en: The Nanny, ru: Нянька, bg: Бавачката }
    icon: nun-face
    description:
      en: Guard against the sheet, and spill the spoon with a spell. Whatever you let her do makes the next thing worse.
      ru: От простыни закрывайся, ложку выбивай заклинанием. Уступишь в одном — следующее будет хуже.
      bg: От чаршафа се пази с гард, лъжицата разлей със заклинание. Отстъпиш ли за едно, следващото е по-лошо.
    kind: undead
    boss: yes
    level: 12
    health: 2330
    offence: 168
    defence: 38
    pattern: [spoonful, strike, tuck-in, strike]
    phases:
      - below: 45%
        say:
          en: '"Somebody," says the Nanny, "is overtired." She starches herself.'
          ru: «Кто-то у нас, — говорит Нянька, — перегулял». И крахмалится.
          bg: „Някой тук“, казва Бавачката, „е преуморен.“ И се колосва.
        effects: [cleanse, { shield: 15% }]
        pattern: [tuck-in, pillow, strike, strike]
    loot: { gold: [130, 169], items: warm-milk }

  # The puzzle is everything learnt so far: one answer in the first phase, two in the second, all three in the last.
  mother:
    name: { en: Mother, ru: Мать, bg: Майката }
    icon: matryoshka-dolls
    description:
      en: Guard against the broom, stop the count with a spell, and keep still under the look. She is not angry, only disappointed.
      ru: От метлы закрывайся, счёт сбивай заклинанием, под взглядом замри. Она не сердится, она просто огорчена.
      bg: От метлата се пази с гард, броенето спри със заклинание, а под погледа не мърдай. Тя не е ядосана, само е разочарована.
    kind: elemental
    boss: yes
    level: 13
    health: 3490
    offence: 199
    defence: 42
    pattern: [the-broom, strike, strike]
    phases:
      - below: 70%
        say:
          en: She uses your full name. You did not know that it was so long.
          ru: Она называет тебя полным именем. Кто бы знал, что оно такое длинное.
          bg: Тя те нарича с пълното ти име. Кой да знае, че е толкова дълго.
        effects: { weaken: 20%, rounds: 2 }
        pattern: [count-to-three, strike, the-broom, strike]
      - below: 35%
        say:
          en: '"I have put every one of you to bed," she says, "with my own hands, in pieces." She is crying, and it is coming through the roof of every mine in the world.'
          ru: «Я каждого из вас уложила, — говорит она, — своими руками, по кусочкам». Она плачет, и во всех шахтах мира течёт с потолка.
          bg: „Всеки от вас съм слагала да спи“, казва тя, „със собствените си ръце, на парчета.“ Тя плаче и във всички мини по света прокапва.
        pattern: [the-look, strike, count-to-three, the-broom, strike]

  hired-ancestor:
    name: { en: Hired Ancestor, ru: Наёмный предок, bg: Наемен прадядо }
    icon: ghost
    description:
      en: Will be proud of you, by the hour.
      ru: Гордится тобой, оплата почасовая.
      bg: Гордее се с теб, на почасово заплащане.
    kind: undead
    health: 300
    offence: 60
    protects: yes

moves:
  drag-under:
    name: { en: Drag Under, ru: Утащить вниз, bg: Завличане }
    tell:
      en: The grip on your ankle tightens.
      ru: Хватка на щиколотке крепнет.
      bg: Хватката около глезена ти се стяга.
    damage: 40%
    effects: breakGuard
  send-reserves:
    name: { en: Send in the Reserves, ru: Ввести резервы, bg: Хвърляне на резерва }
    tell: { en: The general rattles the box., ru: Генерал трясёт коробку., bg: Генералът раздрусва кутията. }
    answer: spell
    effects: { summon: tin-soldier, most: 2, share: { health: 12%, offence: 80%, defence: 50% } }
  rock-back:
    name: { en: Back, ru: Назад, bg: Назад }
    tell:
      en: It rears away, and its runners gape like a trap.
      ru: Он откидывается, и полозья разеваются, как капкан.
      bg: Той се отмята и плъзгачите му зейват като капан.
    answer: hold
    damage: 25%
    effects: { wound: 12%, rounds: 2 }
  rock-forth:
    name: { en: Forth, ru: Вперёд, bg: Напред }
    tell:
      en: Forty tons of painted oak hang over you.
      ru: Над тобой нависают сорок тонн крашеного дуба.
      bg: Над теб надвисват четирийсет тона боядисан дъб.
    damage: 65%
  garbled-curse:
    name: { en: Garbled Curse, ru: Перевранное проклятие, bg: Объркано проклятие }
    tell:
      en: He reads a curse off his wrist, where it has run.
      ru: Он читает проклятие с запястья, где оно расплылось.
      bg: Чете проклятие от китката си, където се е размазало.
    answer: spell
    damage: 20%
    effects: [{ wound: 10%, rounds: 2 }, { weaken: 20%, rounds: 2 }]
  billow:
    name: { en: Billow, ru: Клубы, bg: Облак }
    tell:
      en: It puffs itself up, and your nose begins to tickle.
      ru: Она вспухает, и у тебя щекочет в носу.
      bg: То се издува и носът започва да те гъделичка.
    sweep: yes
    effects: [{ weaken: 30%, rounds: 3 }, { wound: 10%, rounds: 3 }]
  loom-larger:
    name: { en: Loom, ru: Разрастание, bg: Надвисване }
    tell:
      en: It is bigger than it was when you last looked.
      ru: Он больше, чем был мгновение назад.
      bg: По-голям е, отколкото преди миг.
    answer: spell
    strikes: 0
    effects: [{ rage: 40%, rounds: 3 }, { shield: 20% }]
  sit-on-your-chest:
    name: { en: Dead Weight, ru: Тяжесть на груди, bg: Тежест на гърдите }
    tell: { en: It climbs towards your chest., ru: Он подбирается к твоей груди., bg: Той пълзи към гърдите ти. }
    damage: 45%
  spoonful:
    name: { en: Spoonful, ru: Ложечка, bg: Лъжичка }
    tell:
      en: She measures out something brown, and says that it is for your own good.
      ru: Она отмеряет что-то бурое и говорит, что это для твоего же блага.
      bg: Тя отмерва нещо кафяво и казва, че е за твое добро.
    answer: spell
    strikes: 0
    effects: [{ weaken: 35%, rounds: 3 }, { wound: 12%, rounds: 3 }]
  tuck-in:
    name: { en: Tuck In, ru: Подоткнуть, bg: Завиване }
    tell:
      en: She shakes out a sheet of just your size.
      ru: Она встряхивает простыню как раз твоего размера.
      bg: Тя изтръсква чаршаф точно по твоя мярка.
    damage: 25%
    effects: breakGuard
  pillow:
    name: { en: Pillow, ru: Подушка, bg: Възглавница }
    tell:
      en: She plumps a pillow, and does not put it under your head.
      ru: Она взбивает подушку и несёт её вовсе не под голову.
      bg: Тя бухва възглавница и не я слага под главата ти.
    damage: 70%
  the-broom:
    name: { en: The Broom, ru: Метла, bg: Метлата }
    tell:
      en: She takes the broom by the bristle end.
      ru: Она перехватывает метлу за прутья.
      bg: Тя хваща метлата откъм сламките.
    strikes: 3
  count-to-three:
    name: { en: Count to Three, ru: Считаю до трёх, bg: Броя до три }
    tell: { en: '"One," says Mother. "Two."', ru: "«Раз, — говорит Мать. — Два».", bg: "„Едно“, казва Майката. „Две.“" }
    answer: spell
    strikes: 0
    effects: { harm: 90% }
  the-look:
    name: { en: The Look, ru: Тот самый взгляд, bg: Онзи поглед }
    tell:
      en: She folds her arms. Go on. Try it.
      ru: Она складывает руки на груди. Ну давай. Попробуй.
      bg: Тя скръства ръце. Хайде. Опитай.
    answer: hold
    damage: 70%
