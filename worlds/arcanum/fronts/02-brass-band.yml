# yaml-language-server: $schema=../../world.schema.json
armies:
  brass-band:
    works:
      text:
        en: Catch it drawing breath.
        ru: Лови его на вдохе.
        bg: Хвани го, докато си поема дъх.
      traits:
        - { might: 35%, if: foe-preparing }
        - { on: foil, effects: { harm: 30% } }
    fails:
      text:
        en: You cannot parry a noise.
        ru: От шума щитом не закроешься.
        bg: Шум с щит не се спира.
      traits: { frail: 50%, if: after-guard }
    relics: [hecklers-whistle, candle-snuffer, rusty-nail, bar-of-silence]
    small: 88%
    commander:
      name: { en: The Bandstand, ru: Эстрада, bg: Естрадата }
      description:
        en: One, two, three, and something. Then from the top.
        ru: Раз, два, три и что-то ещё. Потом сначала.
        bg: Раз, два, три и още нещо. После отначало.
      leader: forty-trumpets
      escorts: second-trumpet
    outposts:
      mossy-tuba:
        name: { en: The Mossy Tuba, ru: Туба во мху, bg: Тубата с мъха }
        description:
          en: It is too low to hear. You know it by the rivets leaving your armour.
          ru: Её не слышно, так низко она берёт. Просто из доспехов лезут заклёпки.
          bg: Свири тъй ниско, че не се чува. Само нитовете на бронята ти падат.
        leader: swollen-tuba
        escorts: [second-trumpet, second-trumpet]
        power: { defence: 85% }
        boon: { traits: { on: round, every: 3, to: all, effects: { harm: 35% } } }
        taken:
          en: It has been turned round and reloaded. There is plenty of moss.
          ru: Её развернули и зарядили снова. Мха в лесу хватает.
          bg: Обърнаха я и я заредиха наново. Мъх има предостатъчно.
      drum-hollow:
        name: { en: Drum Hollow, ru: Барабанный лог, bg: Тъпанов дол }
        description:
          en: Try to get to the end of a spell with that going on.
          ru: Попробуй под такое дочитать заклинание до конца.
          bg: Опитай да си довършиш заклинанието на този шум.
        leader: bands-big-drum
        escorts: [second-trumpet, back-row-trombone]
        power: { casts: -1 }
        boon: { traits: { on: foil, to: all, effects: { harm: 75% } } }
        taken:
          en: Nobody is keeping time. When one of them stops, the rest walk into him.
          ru: Такт держать некому. Один запнётся — остальные в него врезаются.
          bg: Няма кой да държи такта. Спре ли един, другите се блъскат в него.
      music-stands:
        name: { en: The Music Stands, ru: Пюпитры, bg: Пултовете }
        description:
          en: They cannot read music, but have found that it is good to hide behind.
          ru: Нот они не знают, зато выяснили, что за ними удобно прятаться.
          bg: Ноти не четат, но са открили, че зад тях е удобно да се криеш.
        leader: first-trumpet
        escorts: folding-music-stand
        power: { traits: { falter: 30%, with: plain } }
        boon:
          traits:
            - { resist: 20% }
            - { falter: 10%, if: foe-preparing }
        taken:
          en: The score has been made into earplugs. You cannot even hear them breathe in.
          ru: Партитура пошла на затычки для ушей. Теперь не слышно даже вдоха.
          bg: Партитурата отиде за тапи за уши. Вече не чуваш и кога вдишват.
      long-rest:
        name: { en: The Long Rest, ru: Долгая пауза, bg: Дългата пауза }
        description:
          en: The triangle has one note, and it goes straight to the back teeth.
          ru: У треугольника одна нота, и отдаётся она прямо в зубах.
          bg: Триангелът има една нота и тя се забива право в кътниците.
        leader: counting-triangle
        escorts: [back-row-trombone, second-trumpet]
        power: { traits: { on: round, every: 3, to: self, effects: { harm: 25% } } }
        boon: { traits: { on: foil, times: 1, effects: recall } }
        taken:
          en: The rests are ours now. There is just time to get your breath back.
          ru: Паузы теперь наши. Как раз успеешь перевести дух.
          bg: Паузите вече са наши. Тъкмо да си поемеш дъх.
      badgers-attic:
        name: { en: The Badger's Attic, ru: Барсучий чулан, bg: Килерът на язовеца }
        description:
          en: The cymbals are in here somewhere. In the clatter, you miss your cue.
          ru: Тарелки где-то здесь. В таком грохоте не поймёшь, когда вступать.
          bg: Чинелите са някъде тук. В тази дандания не знаеш кога да встъпиш.
        leader: cymbal-hunter
        power: { traits: { falter: 50%, if: foe-preparing } }
        boon: { traits: { on: plain, if: foe-preparing, times: 1, effects: [stun, { harm: 60% }] } }
        taken:
          en: We found them first. The elves will allow it once.
          ru: Мы нашли их первыми. Один раз эльфы готовы стерпеть.
          bg: Намерихме ги първи. Елфите са склонни да го изтърпят веднъж.

monsters:
  forty-trumpets:
    name: { en: Forty Trumpets, ru: Сорок Труб, bg: Четирийсетте тромпета }
    description:
      en: Keeps strict time. Spoil the tutti, and sit out the bit it forgets.
      ru: Строго держит такт. Тутти сорви, забытое место пережди.
      bg: Строго спазва такта. Провали тутито, изчакай забравеното място.
    icon: pipe-organ
    kind: demon
    boss: yes
    health: 18400
    offence: 240
    defence: 10
    pattern: [band-oom, band-tutti, strike, forgotten-beat]
    phases:
      - below: 67%
        say:
          en: It has decided that the piece is a waltz.
          ru: Оно решило, что это вальс.
          bg: Реши, че пиесата е валс.
        pattern: [band-tutti, strike, band-oom]
      - below: 34%
        say:
          en: It is playing the bar backwards. This is a slight improvement.
          ru: Оно играет такт задом наперёд. Стало чуть лучше.
          bg: Свири такта отзад напред. Малко по-добре е.
        pattern: [forgotten-beat, strike, band-tutti, band-oom]
  second-trumpet:
    name: { en: Second Trumpet, ru: Вторая труба, bg: Втори тромпет }
    icon: trumpet
    kind: demon
    health: 380
    offence: 80
    defence: 10
    pattern: [wrong-note, strike]
  back-row-trombone:
    name: { en: Trombone, ru: Тромбон, bg: Тромбон }
    icon: trombone
    kind: demon
    health: 520
    offence: 80
    defence: 10
    pattern: [strike, strike, trombone-slide]
  folding-music-stand:
    name: { en: Music Stand, ru: Пюпитр, bg: Нотен пулт }
    icon: musical-score
    kind: elemental
    shields: yes
    health: 600
    offence: 90
    defence: 60
  swollen-tuba:
    name: { en: Swollen Tuba, ru: Раздутая туба, bg: Подутата туба }
    description:
      en: Goes off on the third beat, and does not spare its neighbours.
      ru: Бахает на третью долю и соседей не щадит.
      bg: Гръмва на третото време и не жали съседите.
    icon: tuba
    kind: demon
    health: 3480
    offence: 135
    defence: 10
    pattern: [strike, strike, moss-comes-out]
  bands-big-drum:
    name: { en: The Big Drum, ru: Большой барабан, bg: Големият тъпан }
    description:
      en: It is a drum. Hit it, and the whole band plays louder.
      ru: Это барабан. Ударишь — и весь оркестр играет громче.
      bg: Тъпан е. Удариш ли го, целият оркестър свири по-силно.
    icon: drum
    kind: demon
    health: 2430
    offence: 85
    defence: 10
    pattern: [strike, band-tutti]
    traits: { on: struck, to: allies, effects: { rage: 50%, rounds: 1 } }
  first-trumpet:
    name: { en: First Trumpet, ru: Первая труба, bg: Първи тромпет }
    description:
      en: Only a spell gets past the stand. Keep yours for the solos.
      ru: За пюпитр достанет только заклинание. Береги их для соло.
      bg: Зад пулта стига само заклинание. Пази ги за солата.
    icon: trumpet-flag
    kind: demon
    health: 2930
    offence: 160
    defence: 10
    pattern: [strike, trumpet-solo]
  counting-triangle:
    name: { en: The Triangle, ru: Треугольник, bg: Триангелът }
    description:
      en: Do not disturb it while it counts. Hit somebody else.
      ru: Не сбивай его, пока считает. Бей кого-нибудь другого.
      bg: Не го прекъсвай, докато брои. Удряй някой друг.
    icon: triangle-target
    kind: demon
    health: 3900
    offence: 170
    defence: 10
    pattern: [triangle-counts, triangle-ting]
  cymbal-hunter:
    name: { en: Cymbal Hunter, ru: Искатель тарелок, bg: Търсачът на чинели }
    description:
      en: Stop it rummaging, or it will try out whatever it finds.
      ru: Не давай ему рыться, а то опробует всё, что найдёт.
      bg: Не го оставяй да рови, иначе ще изпробва каквото намери.
    icon: gong
    kind: demon
    health: 2370
    offence: 150
    defence: 10
    pattern: [cymbal-rummage, saucepan-lids, strike]

moves:
  band-oom:
    name: { en: Oom, ru: Ум-па, bg: Ум-па }
    tell: { en: This is the bit that it knows., ru: Вот это место оно знает., bg: Ето това място го знае. }
    answer: none
  band-tutti:
    name: { en: Tutti, ru: Тутти, bg: Тути }
    tell: { en: The leaves are leaning towards it., ru: Листья тянет в его сторону., bg: Листата се накланят към него. }
    answer: spell
    damage: 70%
    sweep: yes
  forgotten-beat:
    name: { en: The Fourth Beat, ru: Четвёртая доля, bg: Четвъртото време }
    tell: { en: It has forgotten this bit. Do not remind it., ru: Это место оно забыло. Не напоминай., bg: Това място го е забравило. Не му напомняй. }
    answer: hold
    damage: 60%
  wrong-note:
    name: { en: Nearly a G, ru: Почти соль, bg: Почти сол }
    tell: { en: It looks confident., ru: Вид у неё уверенный., bg: Изглежда уверен. }
    answer: none
    damage: 30%
  trombone-slide:
    name: { en: The Slide, ru: Кулиса, bg: Цугът }
    tell: { en: It is longer than you think., ru: "Она длиннее, чем кажется.", bg: "По-дълъг е, отколкото мислиш." }
    damage: 100%
  moss-comes-out:
    name: { en: The Moss Comes Out, ru: Мох пошёл, bg: Мъхът излиза }
    tell: { en: The trumpets are edging away., ru: Трубы потихоньку отодвигаются., bg: Тромпетите лекичко се отдръпват. }
    to: everyone
    damage: 130%
  trumpet-solo:
    name: { en: Solo, ru: Соло, bg: Соло }
    tell: { en: It has stood up. Nobody asked it to., ru: Она встала. Никто не просил., bg: Изправи се. Никой не го е молил. }
    answer: spell
    damage: 70%
  triangle-counts:
    name: { en: Counting Rests, ru: Счёт пауз, bg: Броене на паузи }
    tell: { en: "Thirty-eight, two, three, four.", ru: "Тридцать восемь, два, три, четыре.", bg: "Трийсет и осем, два, три, четири." }
    answer: hold
    damage: 60%
  triangle-ting:
    name: { en: Ting, ru: Дзынь, bg: Дзън }
    tell: { en: Its moment has come., ru: Настал его час., bg: Дойде неговият миг. }
    answer: none
    strikes: 0
    effects: { harm: 75% }
  cymbal-rummage:
    name: { en: Rummaging, ru: Раскопки, bg: Ровене }
    tell: { en: It has hold of something round and flat., ru: Он нащупал что-то круглое и плоское., bg: Напипа нещо кръгло и плоско. }
    answer: spell
    effects: { rage: 60%, rounds: 2 }
  saucepan-lids:
    name: { en: Saucepan Lids, ru: Крышки от кастрюль, bg: Капаци от тенджери }
    tell: { en: "One in each hand, and your head between.", ru: "По одной в руке, а посередине твоя голова.", bg: "По един във всяка ръка, а по средата главата ти." }
    answer: none
    strikes: 2
