# yaml-language-server: $schema=../../../world.schema.json
strata:
  infirmary:
    name: { en: The Infirmary, ru: Лазарет, bg: Лазаретът }
    text:
      en: Nobody has ever been discharged. Several have died, but it was not considered sufficient grounds.
      ru: Отсюда ещё никого не выписали. Некоторые умерли, но это не сочли достаточным основанием.
      bg: Оттук още никой не е изписан. Някои починаха, но това не бе сметнато за достатъчно основание.
    description:
      en: Whoever drops below half health bleeds for 4 rounds, you too. Healing cleanses you.
      ru: Кто теряет половину здоровья, и ты тоже, кровоточит 4 раунда. Лечение тебя очищает.
      bg: Който падне под половин здраве, и ти също, кърви 4 рунда. Лечението те пречиства.
    hero:
      traits:
        - { on: wounded, to: self, effects: { fester: 20%, rounds: 4 } }
        - { on: heal, effects: cleanse }
    monsters: { traits: { on: wounded, to: self, effects: { fester: 55%, rounds: 4 } } }
    encounters:
      - visiting-hours
      - barber-surgeons
      - isolation-ward
      - ward-student
      - urgent-cases
      - the-dentist
      - matron-and-mortuary
      - the-transfusion
      - the-operation
      - three-fevers
    events:
      - second-opinion
      - hot-spring
      - discharge-desk
      - spare-parts-trolley
      - inoculation-day

encounters:
  isolation-ward:
    name: { en: The Isolation Ward, ru: Заразный барак, bg: Заразното отделение }
    description:
      en: Below half they are doomed, and catching. Get them there, then keep away.
      ru: Ниже половины они обречены и заразны. Доведи до этого и отойди.
      bg: Под половината са обречени и заразни. Докарай ги дотам и се дръпни.
    monsters: [spotted-case, coughing-case, ward-fumigator]
  ward-student:
    name: { en: The Medical Student, ru: Практикант, bg: Стажантът }
    description:
      en: Her stitch never heals. He takes it out by mistake, if you jog his elbow.
      ru: Её шов не заживает. Толкни его под руку, и он по ошибке его снимет.
      bg: Нейният шев не зараства. Бутни го по лакътя и той ще го свали по грешка.
    monsters: [stitching-sister, trembling-student, ward-porter]
  urgent-cases:
    name: { en: Urgent Cases Only, ru: Только срочные, bg: Само спешни случаи }
    description:
      en: Whoever is left below half gets seen to. Take them from well to dead.
      ru: Кто остался ниже половины, того подлатают. Веди от «здоров» сразу к «мёртв».
      bg: Когото оставиш под половината, го кърпят. Карай от „здрав“ право към „мъртъв“.
    monsters: [stuck-saucepan, swallowed-fork, axe-in-head]
  matron-and-mortuary:
    name: { en: Matron and Mortuary, ru: Палата и морг, bg: Отделение и морга }
    description:
      en: She cannot abide the well, and he hurries the dying. Which are you?
      ru: Она не терпит здоровых, он торопит умирающих. Ты из каких?
      bg: Тя не понася здравите, той пришпорва умиращите. Ти от кои си?
    rank: elite
    monsters: [ward-matron, mortuary-man]
  the-transfusion:
    name: { en: The Transfusion, ru: Переливание, bg: Кръвопреливането }
    description:
      en: The Count leaks, and tops up from you. Deny him, and he runs dry.
      ru: Граф протекает и доливается из тебя. Не давайся, и он иссякнет.
      bg: Графът тече и се долива от теб. Не му давай и ще пресъхне.
    rank: elite
    monsters: [leaking-count, drip-stand]
  the-operation:
    name: { en: The Operation, ru: Операция, bg: Операцията }
    description:
      en: It festers, and every fifth round he bursts it. Heal just before he does.
      ru: Рана гноится, и каждый пятый раунд он её вскрывает. Лечись перед этим.
      bg: Раната бере и всеки пети рунд той я пуква. Лекувай се точно преди това.
    rank: guardian
    patience: 20
    monsters: [eminent-surgeon, grubby-dresser]
  three-fevers:
    name: { en: The Three Fevers, ru: Три лихорадки, bg: Трите трески }
    description:
      en: Each peaks at half health. Bring on the crisis when her fit is not due.
      ru: У каждой кризис на половине здоровья. Вызывай его между приступами.
      bg: Всяка стига до криза на половин здраве. Предизвикай я между пристъпите.
    rank: guardian
    patience: 20
    monsters: [daily-fever, tertian-fever, quartan-fever]

events:
  discharge-desk:
    name: { en: The Discharge Desk, ru: Стол выписки, bg: Гише за изписване }
    text:
      en: The clerk has never used the stamp. To get it, you must be either perfectly well or past helping.
      ru: Печатью тут не пользовались ни разу. Чтобы её получить, надо быть либо совсем здоровым, либо безнадёжным.
      bg: Печатът не е ползван нито веднъж. За да го получиш, трябва да си или напълно здрав, или безнадежден.
    choices:
      - label: { en: Claim to be well, ru: Сказаться здоровым, bg: Пиши се здрав }
        traits:
          - { might: 20%, if: hale }
          - { frail: 25%, if: low }
        after:
          en: You will have to keep it up.
          ru: Теперь придётся соответствовать.
          bg: Сега ще трябва да го поддържаш.
      - label: { en: Claim to be hopeless, ru: Сказаться безнадёжным, bg: Пиши се безнадежден }
        health: -20%
        traits: { resist: 25%, if: low }
        after:
          en: He makes sure, and then loses the stamp.
          ru: Он удостоверяется, а потом теряет печать.
          bg: Той се уверява, а после загубва печата.
  spare-parts-trolley:
    name: { en: Left Over, ru: Лишние детали, bg: Останали части }
    text:
      en: After every operation something is left over. The orderly keeps it all on ice, and buys as well as sells.
      ru: После каждой операции что-нибудь остаётся. Санитар держит всё на льду, продаёт и покупает.
      bg: След всяка операция нещо остава. Санитарят държи всичко в лед, продава и купува.
    choices:
      - label: { en: Buy a second heart, ru: Купить второе сердце, bg: Купи второ сърце }
        obols: -45
        traits: { on: wounded, effects: [cleanse, { heal: 8% }] }
        after:
          en: It only starts when the first one panics.
          ru: Оно заводится, только когда первое паникует.
          bg: Тръгва само когато първото се паникьоса.
      - label: { en: Sell your spleen, ru: Продать селезёнку, bg: Продай си далака }
        obols: 75
        maxHealth: -25
        after:
          en: You cannot even feel bitter about it.
          ru: Даже захандрить теперь нечем.
          bg: Поне вече няма какво да те върти при тичане.
  inoculation-day:
    name: { en: Inoculation, ru: Прививка, bg: Ваксинация }
    text:
      en: The doctor has a needle, a cow and a theory. The cow looks unconvinced.
      ru: У доктора есть игла, корова и теория. Корову теория не убедила.
      bg: Докторът има игла, крава и теория. Кравата не изглежда убедена.
    choices:
      - label: { en: A small dose, ru: Малую дозу, bg: Малка доза }
        health: -12%
        traits: { on: guard, effects: cleanse }
        after:
          en: Stand still a moment, and anything passes.
          ru: Постоишь спокойно, и всё проходит.
          bg: Постоиш мирно и всичко минава.
      - label: { en: The whole bottle, ru: Весь пузырёк, bg: Цялото шише }
        maxHealth: -30
        traits: { on: struck, effects: { fester: 8%, rounds: 3 } }
        after:
          en: You are not immune, but you are catching.
          ru: Иммунитета нет, зато ты теперь зараза.
          bg: Имунитет нямаш, но пък заразяваш.

monsters:
  spotted-case:
    name: { en: Spotted Case, ru: Пятнистый, bg: Петнистият }
    description:
      en: "Below half: wastes away; hitting it infects."
      ru: Ниже половины чахнет и заражает бьющего.
      bg: Под половината чезне и заразява при удар.
    kind: undead
    icon: spotted-wound
    health: 95
    offence: 6
    pattern: [flung-bedpan, strike, strike]
    traits:
      - { on: wounded, to: self, effects: { fester: 220%, rounds: 8 } }
      - { on: struck, if: low, effects: { fester: 70%, rounds: 4 } }
  coughing-case:
    name: { en: Coughing Case, ru: Чахоточная, bg: Охтичавата }
    description:
      en: "Below half: wastes away; hitting it infects."
      ru: Ниже половины чахнет и заражает бьющего.
      bg: Под половината чезне и заразява при удар.
    kind: undead
    icon: lungs
    health: 95
    offence: 6
    pattern: [strike, wet-cough, strike]
    traits:
      - { on: wounded, to: self, effects: { fester: 220%, rounds: 8 } }
      - { on: struck, if: low, effects: { fester: 70%, rounds: 4 } }
  ward-fumigator:
    name: { en: Fumigator, ru: Окуриватель, bg: Дезинфектор }
    kind: mortal
    icon: gas-mask
    health: 60
    offence: 5
    pattern: [carbolic-spray, strike, strike, strike]
  stitching-sister:
    name: { en: Sister, ru: Сестра, bg: Сестра }
    kind: demon
    icon: sewing-needle
    health: 85
    offence: 6
    defence: 2
    pattern: [blanket-stitch, strike, strike, carbolic-spray, strike, strike]
  trembling-student:
    name: { en: Student, ru: Практикант, bg: Стажант }
    kind: mortal
    icon: graduate-cap
    health: 80
    offence: 5
    pattern: [shaky-scissors, strike]
  ward-porter:
    name: { en: Porter, ru: Санитар, bg: Санитар }
    kind: undead
    icon: strong-man
    health: 65
    offence: 6
    pattern: [flung-bedpan, strike, strike, strike]
  stuck-saucepan:
    name: { en: Head in a Pot, ru: Голова в котле, bg: Глава в гърне }
    description:
      en: Once, if left below half, heals 70%.
      ru: Ниже половины один раз лечится на 70%.
      bg: Под половината веднъж се лекува със 70%.
    kind: mortal
    icon: cooking-pot
    health: 62
    offence: 7
    pattern: [mind-the-dressing, strike, strike]
    traits: { on: round, if: low, times: 1, effects: [cleanse, { heal: 70% }] }
  swallowed-fork:
    name: { en: Fork Swallower, ru: Вилкоглот, bg: Глътнал вилица }
    description:
      en: Once, if left below half, heals 70%.
      ru: Ниже половины один раз лечится на 70%.
      bg: Под половината веднъж се лекува със 70%.
    kind: mortal
    icon: knife-fork
    health: 60
    offence: 6
    pattern: [strike, wet-cough, strike]
    traits: { on: round, if: low, times: 1, effects: [cleanse, { heal: 70% }] }
  axe-in-head:
    name: { en: Slight Axe, ru: Топор в темени, bg: Леко посечен }
    description:
      en: Once, if left below half, heals 70%.
      ru: Ниже половины один раз лечится на 70%.
      bg: Под половината веднъж се лекува със 70%.
    kind: undead
    icon: axe-in-stump
    health: 70
    offence: 7
    pattern: [flung-bedpan, strike, strike]
    traits: { on: round, if: low, times: 1, effects: [cleanse, { heal: 70% }] }
  ward-matron:
    name: { en: Matron, ru: Старшая сестра, bg: Старша сестра }
    description:
      en: +70%, but −30% if you are below half.
      ru: +70%, но −30%, если ты ниже половины.
      bg: +70%, но −30%, ако си под половината.
    kind: demon
    icon: nun-face
    health: 150
    offence: 7
    defence: 2
    pattern: [back-to-bed, strike, carbolic-spray, strike]
    traits:
      - { might: 70% }
      - { falter: 100%, if: foe-low }
  mortuary-man:
    name: { en: Mortuary Man, ru: Прозектор, bg: Моргаджия }
    description:
      en: −30%, but +70% if you are below half.
      ru: −30%, но +70%, если ты ниже половины.
      bg: −30%, но +70%, ако си под половината.
    kind: undead
    icon: morgue-feet
    health: 125
    offence: 7
    defence: 2
    pattern: [toe-tag, strike, strike]
    traits:
      - { might: 100%, if: foe-low }
      - { falter: 30% }
  leaking-count:
    name: { en: Leaking Count, ru: Дырявый граф, bg: Пробит граф }
    description:
      en: Resists 60%, but bleeds every round.
      ru: Удары слабее на 60%, но вечно кровоточит.
      bg: Понася 60% по-малко, но все кърви.
    kind: undead
    icon: vampire-dracula
    health: 190
    offence: 8
    pattern: [wide-needle, just-a-pint, strike, willing-donor]
    traits:
      - { resist: 60% }
      - { on: round, to: self, effects: { wound: 175%, rounds: 2 } }
  drip-stand:
    name: { en: Drip Stand, ru: Капельница, bg: Система }
    kind: elemental
    icon: medical-drip
    health: 110
    offence: 7
    defence: 2
    pattern: [mind-the-dressing, strike, strike]
  eminent-surgeon:
    name: { en: Surgeon, ru: Хирург, bg: Хирург }
    kind: demon
    icon: scalpel
    health: 205
    offence: 7
    defence: 2
    pattern: [bone-saw-stroke, unwashed-hands, strike, admiring-the-boil, grand-incision]
  grubby-dresser:
    name: { en: Dresser, ru: Фельдшер, bg: Фелдшер }
    kind: undead
    icon: bandage-roll
    health: 125
    offence: 6
    pattern: [mind-the-dressing, used-bandage, used-bandage, strike, strike]
  daily-fever:
    name: { en: Shivers, ru: Знобея, bg: Тресавица }
    description:
      en: "At half health: +150% for 2 rounds."
      ru: "На половине здоровья: +150% на 2 раунда."
      bg: "На половин здраве: +150% за 2 рунда."
    kind: demon
    icon: thermometer-cold
    health: 80
    offence: 5
    pattern: [cold-sweat, strike, strike]
    traits: { on: wounded, effects: { rage: 150%, rounds: 2 } }
  tertian-fever:
    name: { en: Tertian, ru: Трясея, bg: Тридневка }
    description:
      en: "At half health: +150% for 2 rounds."
      ru: "На половине здоровья: +150% на 2 раунда."
      bg: "На половин здраве: +150% за 2 рунда."
    kind: demon
    icon: thermometer-hot
    health: 100
    offence: 6
    pattern: [shaking-fit, in-remission, strike]
    traits: { on: wounded, effects: { rage: 150%, rounds: 2 } }
  quartan-fever:
    name: { en: Quartan, ru: Огнея, bg: Огница }
    description:
      en: "At half health: +150% for 2 rounds."
      ru: "На половине здоровья: +150% на 2 раунда."
      bg: "На половин здраве: +150% за 2 рунда."
    kind: demon
    icon: burning-skull
    health: 115
    offence: 6
    pattern: [in-remission, in-remission, burning-fit, strike]
    traits: { on: wounded, effects: { rage: 150%, rounds: 2 } }

moves:
  flung-bedpan:
    name: { en: Bedpan, ru: Судно, bg: Подлога }
    tell:
      en: It has not been emptied.
      ru: Его не выносили.
      bg: Не е изпразвана.
    answer: guard
    damage: 330%
  wet-cough:
    name: { en: Cough, ru: Кашель, bg: Кашлица }
    tell:
      en: No hand is going to cover it.
      ru: Прикрывать рот никто не собирается.
      bg: Никой няма да си закрие устата.
    answer: spell
    damage: 80%
  carbolic-spray:
    name: { en: Carbolic, ru: Карболка, bg: Карбол }
    tell:
      en: It kills nearly everything.
      ru: Убивает почти всё.
      bg: Убива почти всичко.
    answer: spell
    damage: 60%
    effects: { weaken: 25%, rounds: 2 }
  blanket-stitch:
    name: { en: Stitch, ru: Шов, bg: Шев }
    tell:
      en: There was no cut, but there will be a seam.
      ru: Пореза не было, но шов будет.
      bg: Рана нямаше, но шев ще има.
    answer: none
    strikes: 0
    effects: { wound: 100%, rounds: 12 }
  shaky-scissors:
    name: { en: Scissors, ru: Ножницы, bg: Ножица }
    tell:
      en: Strike him now, and he snips your wound away.
      ru: Ударь сейчас, и он отстрижёт твою рану.
      bg: Удари го сега и ще ти клъцне раната.
    answer: hold
    strikes: 0
    effects: { rupture: 5% }
  mind-the-dressing:
    name: { en: Do Not Touch, ru: Не трогать, bg: Не пипай }
    tell:
      en: It has only just been bandaged.
      ru: Только что перевязали.
      bg: Току-що е превързано.
    answer: hold
    damage: 210%
  back-to-bed:
    name: { en: Back to Bed, ru: В койку, bg: В леглото }
    tell:
      en: Who said that you could get up?
      ru: Кто разрешил вставать?
      bg: Кой ти позволи да ставаш?
    answer: guard
    damage: 320%
  toe-tag:
    name: { en: Toe Tag, ru: Бирка, bg: Етикет }
    tell:
      en: He has filled it in, all but the hour.
      ru: Заполнено всё, кроме часа.
      bg: Попълнил е всичко освен часа.
    answer: hold
    damage: 260%
  wide-needle:
    name: { en: Wide Needle, ru: Толстая игла, bg: Дебела игла }
    tell:
      en: You may feel a small pipe.
      ru: Сейчас будет маленькая труба.
      bg: Ще усетиш една малка тръба.
    answer: guard
    damage: 300%
    effects: { drain: 150% }
  just-a-pint:
    name: { en: Just a Pint, ru: Всего пол-литра, bg: Само половинка }
    tell:
      en: You are just his type.
      ru: У тебя его любимая группа.
      bg: От любимата му група си.
    answer: spell
    damage: 120%
    effects: { drain: 200% }
  willing-donor:
    name: { en: Donor, ru: Донор, bg: Донор }
    tell:
      en: Any raised hand counts as a volunteer.
      ru: Поднял руку — значит, доброволец.
      bg: Вдигнеш ли ръка, си доброволец.
    answer: hold
    damage: 220%
    effects: { drain: 200% }
  bone-saw-stroke:
    name: { en: Bone Saw, ru: Пила, bg: Трион }
    tell:
      en: His record is nine seconds, and an assistant.
      ru: Его рекорд — девять секунд и один ассистент.
      bg: Рекордът му е девет секунди и един асистент.
    answer: guard
    damage: 380%
  unwashed-hands:
    name: { en: Examination, ru: Осмотр, bg: Преглед }
    tell:
      en: A gentleman's hands are always clean.
      ru: У джентльмена руки всегда чистые.
      bg: Ръцете на джентълмена са винаги чисти.
    answer: none
    strikes: 0
    effects: { fester: 40%, rounds: 6 }
  used-bandage:
    name: { en: Used Bandage, ru: Старый бинт, bg: Стар бинт }
    tell:
      en: Its last owner has no more use for it.
      ru: Прежнему владельцу он уже ни к чему.
      bg: На предишния вече не му трябва.
    answer: spell
    strikes: 0
    effects: { fester: 45%, rounds: 6 }
  admiring-the-boil:
    name: { en: Lectures, ru: Читает лекцию, bg: Чете лекция }
    tell:
      en: Nearly ripe, gentlemen.
      ru: Почти созрело, господа.
      bg: Почти е узряло, господа.
    answer: none
    strikes: 0
  grand-incision:
    name: { en: Incision, ru: Вскрытие, bg: Разрез }
    tell:
      en: The front row puts up umbrellas.
      ru: Первый ряд раскрывает зонтики.
      bg: Първият ред отваря чадърите.
    answer: none
    strikes: 0
    effects: { rupture: 200% }
  cold-sweat:
    name: { en: Cold Sweat, ru: Холодный пот, bg: Студена пот }
    tell:
      en: One touch, and you will have it too.
      ru: Тронешь — прошибёт и тебя.
      bg: Пипнеш ли, ще избие и теб.
    answer: hold
    damage: 180%
  shaking-fit:
    name: { en: Shaking Fit, ru: Трясучка, bg: Втрисане }
    tell:
      en: Every third day, like the post.
      ru: Каждый третий день, как почта.
      bg: Всеки трети ден, като пощата.
    answer: guard
    damage: 360%
  burning-fit:
    name: { en: Burning Fit, ru: Жар, bg: Огън }
    tell:
      en: Every fourth day, and nothing helps.
      ru: Каждый четвёртый день, и ничто не помогает.
      bg: Всеки четвърти ден, и нищо не помага.
    answer: none
    damage: 200%
  in-remission:
    name: { en: Abates, ru: Отпускает, bg: Отпуска }
    tell:
      en: You think that the worst is over.
      ru: Кажется, худшее позади.
      bg: Май най-лошото мина.
    answer: none
    strikes: 0
