# yaml-language-server: $schema=../../world.schema.json
armies:
  lights-out:
    works:
      text:
        en: Stand firm. You have the upper step.
        ru: "Стой твёрдо: ты на ступеньку выше."
        bg: Стой твърдо. Ти си на горното стъпало.
      traits:
        - { on: parry, effects: { harm: 120 } }
        - { might: 80%, with: plain, if: after-guard }
    fails:
      text:
        en: Servants get lost in the dark.
        ru: Слуги теряются в темноте.
        bg: Слугите се губят в тъмното.
      traits: { falter: 30%, with: servant }
    relics: [kettle-of-pitch, hedgehog-doormat, broken-hinge, misers-stocking, toll-box]
    small: 82%
    commander:
      name: { en: The Last Lamp, ru: Последняя лампа, bg: Последната лампа }
      description:
        en: You are holding the lantern. The others are behind you, some way behind.
        ru: Фонарь держишь ты. Остальные стоят за тобой. Довольно далеко.
        bg: Фенерът е у теб. Другите са зад теб. Доста зад теб.
      leader: stair-climber
      escorts: [stair-moth, snuffed-wick]
    outposts:
      lantern-landing:
        name: { en: The Landing, ru: Площадка, bg: Площадката }
        description:
          en: Five peoples are tugging at one lantern, and it shines mostly in your eyes.
          ru: Пять народов тянут к себе один фонарь, и светит он в основном тебе в глаза.
          bg: Пет народа дърпат един фенер и той свети най-вече в твоите очи.
        leader: stair-quibble
        escorts: snuffed-wick
        power: { offence: 78% }
        boon: { traits: { on: parry, effects: { harm: 110 } } }
        taken:
          en: There is a rota. Whoever is not holding the lantern throws things.
          ru: Составили график. Кто не держит фонарь, тот кидается чем попало.
          bg: Има график. Който не държи фенера, замеря с каквото намери.
      step-two-thousand:
        name: { en: Step 2000, ru: Ступень 2000, bg: Стъпало 2000 }
        description:
          en: The echo keeps count for it, so it can climb two at a time.
          ru: Счёт за него ведёт эхо, так что оно шагает через ступеньку.
          bg: Ехото брои вместо него и то взема стъпалата по две.
        leader: counting-echo
        power: { rounds: -1 }
        boon: { traits: { might: 55%, if: after-guard } }
        taken:
          en: The echo now says "seventeen". Stand still, and you catch it recounting.
          ru: Эхо твердит «семнадцать». Выжди, и застанешь врага за пересчётом.
          bg: Ехото повтаря «седемнайсет». Изчакай и ще свариш врага да брои наново.
      draughty-turn:
        name: { en: The Draughty Turn, ru: Поворот на сквозняке, bg: Ветровитият завой }
        description:
          en: No match lasts here, and spells fare little better.
          ru: Спички здесь гаснут сразу, да и заклинания немногим позже.
          bg: Тук клечка не гори, а и заклинанията едва мъждукат.
        leader: stair-draught
        escorts: [stair-moth, stair-moth]
        power: { traits: { falter: 15%, with: spell } }
        boon: { traits: { on: parry, times: 1, effects: recall } }
        taken:
          en: Shelter the flame, and somebody lends you a match. It was not the orc.
          ru: Заслони огонёк, и тебе одолжат спичку. Орк тут ни при чём.
          bg: Заслони пламъка и някой ще ти услужи с клечка. Не е бил оркът.
        rule: { casts: -1 }
      step-not-there:
        name: { en: The Extra Step, ru: Лишняя ступенька, bg: Излишното стъпало }
        description:
          en: In the dark there is always one more step than there is.
          ru: В темноте ступенек всегда на одну больше, чем на самом деле.
          bg: В тъмното стъпалата винаги са с едно повече, отколкото са.
        leader: absent-step
        escorts: snuffed-wick
        power: { traits: { falter: 20%, with: plain } }
        boon: { traits: { on: guard, effects: { shield: 10% } } }
        taken:
          en: The dwarves have built it, and added a handrail.
          ru: Гномы её достроили и приделали перила.
          bg: Джуджетата го иззидаха и му сложиха парапет.
      lost-property:
        name: { en: The Broom Cupboard, ru: Чулан под лестницей, bg: Килерът под стълбата }
        description:
          en: Every servant who was sent for candles is in there, with our supper.
          ru: Там все слуги, которых посылали за свечами. И наш ужин с ними.
          bg: Там са всички слуги, пратени за свещи. И вечерята ни с тях.
        leader: cupboard-tenant
        escorts: stair-moth
        power: { health: 94% }
        boon: { traits: { might: 40%, with: servant } }
        taken:
          en: The servants have been let out, and tied to their owners with string.
          ru: Слуг выпустили и привязали к хозяевам бечёвкой.
          bg: Пуснахме слугите и ги вързахме с канап за господарите им.

monsters:
  stair-climber:
    name: { en: Something, ru: Что-то, bg: Нещото }
    description:
      en: It is in no hurry. Stand firm for the pinch, and then strike.
      ru: Оно не спешит. Щипок встречай в стойке, а потом бей.
      bg: То не бърза. Посрещни щипването в стойка и после удряй.
    icon: shadow-grasp
    kind: demon
    boss: yes
    health: 14900
    offence: 182
    defence: 10
    pattern: [strike, pinch-out, strike]
    phases:
      - below: 67%
        say:
          en: It has lost its place, and is going back over the last few.
          ru: Оно сбилось и пересчитывает последние ступени.
          bg: Обърка се и преброява последните наново.
        pattern: [pinch-out, and-two, strike]
      - below: 34%
        say:
          en: One lamp left. It is taking its time over this one.
          ru: Осталась одна лампа. С ней оно не торопится.
          bg: Остана една лампа. С нея не бърза.
        pattern: [licked-fingers, pinch-out, strike]
  stair-moth:
    name: { en: Bereaved Moth, ru: Осиротевший мотылёк, bg: Осиротяла пеперуда }
    icon: butterfly
    kind: beast
    health: 300
    offence: 110
    defence: 0
    pattern: [strike, at-the-lantern, strike]
  snuffed-wick:
    name: { en: Late Lamp, ru: Покойная лампа, bg: Покойна лампа }
    icon: candle-skull
    kind: elemental
    health: 380
    offence: 120
    defence: 10
  stair-quibble:
    name: { en: The Quibble, ru: Придирка, bg: Заяждането }
    description:
      en: It feeds on replies. Let it finish, then brace for the last word.
      ru: Питается возражениями. Дай договорить и отбей последнее слово.
      bg: Храни се с възражения. Изслушай го и отбий последната дума.
    icon: shouting
    kind: demon
    health: 1970
    offence: 200
    defence: 10
    pattern: [point-of-lantern, and-furthermore, strike]
  counting-echo:
    name: { en: The Echo, ru: Эхо, bg: Ехото }
    description:
      en: It counts its blows, and gets further each time. Parry the long runs.
      ru: Считает удары и каждый раз заходит дальше. Отбивай длинные серии.
      bg: Брои ударите и всеки път стига по-далеч. Отбивай дългите серии.
    icon: abacus
    kind: elemental
    health: 1930
    offence: 190
    defence: 10
    pattern: [strike, and-two, strike, and-three]
  stair-draught:
    name: { en: The Draught, ru: Сквозняк, bg: Течението }
    description:
      en: It blows in with the moths. One guard does for them all.
      ru: Налетает вместе с мотыльками. Одной стойки хватит на всех.
      bg: Връхлита заедно с пеперудите. Една стойка стига за всички.
    icon: windy-stripes
    kind: elemental
    health: 2890
    offence: 200
    defence: 10
    pattern: [strike, cold-puff, strike]
  absent-step:
    name: { en: The Missing Step, ru: Ступенька-невидимка, bg: Липсващото стъпало }
    description:
      en: The lurch cannot be parried. Keep a spell to light it up.
      ru: Оступишься — стойка не спасёт. Прибереги заклинание, чтобы посветить.
      bg: От залитане стойка не пази. Запази заклинание, за да си светнеш.
    icon: 3d-stairs
    kind: elemental
    health: 2480
    offence: 150
    defence: 10
    pattern: [strike, pinch-out, stair-lurch]
  cupboard-tenant:
    name: { en: The Lodger, ru: Жилец, bg: Квартирантът }
    description:
      en: Hides behind a shield when struck. One big blow beats several.
      ru: После удара прячется за щитом. Лучше один сильный, чем много слабых.
      bg: След удар се крие зад щит. По-добре един силен, отколкото много слаби.
    icon: evil-eyes
    kind: demon
    health: 2200
    offence: 185
    defence: 0
    traits: { on: struck, effects: { shield: 80 } }
    pattern: [strike, strike, pinch-out]

moves:
  pinch-out:
    name: { en: Pinch, ru: Щипок, bg: Щипване }
    tell: { en: A finger and thumb come into the light., ru: На свет выходят два пальца., bg: В светлото се подават два пръста. }
    damage: 90%
  licked-fingers:
    name: { en: Licked Fingers, ru: Послюнить пальцы, bg: Наплюнчване }
    tell: { en: There is a small wet noise., ru: Слышно тихое причмокивание., bg: Чува се тихо примляскване. }
    strikes: 0
    answer: spell
    effects: { rage: 50%, rounds: 2 }
  and-two:
    name: { en: And Two, ru: И два, bg: И две }
    tell: { en: It is counting under its breath., ru: Оно считает вполголоса., bg: Брои си под нос. }
    strikes: 2
  and-three:
    name: { en: And Three, ru: И три, bg: И три }
    tell: { en: You can see where this is going., ru: "Уже ясно, к чему идёт.", bg: Вече е ясно накъде отива. }
    strikes: 3
  at-the-lantern:
    name: { en: At the Lantern, ru: На огонёк, bg: Към фенера }
    tell: { en: You are holding all that it has left., ru: "У тебя в руке всё, что у него осталось.", bg: "Държиш всичко, което ѝ е останало." }
    damage: 70%
  point-of-lantern:
    name: { en: Point of Order, ru: К порядку ведения, bg: По процедурата }
    tell: { en: It does hope that you disagree., ru: "Она очень надеется, что ты возразишь.", bg: Много се надява да възразиш. }
    answer: hold
    damage: 60%
  and-furthermore:
    name: { en: The Last Word, ru: Последнее слово, bg: Последната дума }
    tell: { en: There is just one more thing., ru: И вот ещё что., bg: И още нещо. }
    damage: 100%
  cold-puff:
    name: { en: Puff, ru: Дуновение, bg: Полъх }
    tell: { en: The flame is lying on its side., ru: Пламя легло набок., bg: Пламъкът е полегнал. }
    effects: { weaken: 35%, rounds: 2 }
  stair-lurch:
    name: { en: Lurch, ru: Нога в пустоту, bg: Залитане }
    tell: { en: Your foot is already on its way., ru: Нога уже пошла., bg: Кракът ти вече е тръгнал. }
    answer: spell
    damage: 20%
    effects: breakGuard
