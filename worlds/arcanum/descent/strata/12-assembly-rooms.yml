# yaml-language-server: $schema=../../../world.schema.json
strata:
  assembly-rooms:
    name: { en: The Assembly Rooms, ru: Бальные залы, bg: Балните зали }
    text:
      en: The ball has gone on for three hundred years, because nobody will be the first to leave. Everyone is having a lovely time.
      ru: Бал длится триста лет, потому что никто не хочет уйти первым. Все чудесно проводят время.
      bg: Балът трае триста години, защото никой не иска да си тръгне пръв. Всички се забавляват чудесно.
    description:
      en: "A spell after a guard, or a plain blow after a spell: +50%. Blow after blow: −20%."
      ru: "Чары после стойки и простой удар после чар: +50%. Удар после удара: −20%."
      bg: "Магия след гард и обикновен удар след магия: +50%. Удар след удар: −20%."
    hero:
      traits:
        - { might: 50%, with: spell, if: after-guard }
        - { might: 50%, with: plain, if: after-cast }
        - { falter: 20%, with: plain, if: after-plain }
    encounters:
      - glass-duchess
      - matter-of-honour
      - after-you
      - the-lorgnette
      - the-punch-bowl
      - order-of-precedence
      - the-vapours
      - ball-cloakroom
      - the-dancing-master
      - first-to-leave
    events:
      - fencing-ghost
      - dance-card
      - the-last-canape
      - being-announced
      - carriages-at-midnight

encounters:
  after-you:
    name: { en: After You, ru: Только после вас, bg: След вас }
    description:
      en: Neither will go first. Each is safe to strike only when he finally does.
      ru: Никто не пройдёт первым. Бить можно лишь того, кто наконец решился.
      bg: Никой няма да мине пръв. Удряй само онзи, който най-сетне се реши.
    patience: 10
    monsters: [sir-after-you, sir-i-insist]
  the-lorgnette:
    name: { en: The Lorgnette, ru: Лорнет, bg: Лорнетът }
    description:
      en: Strike her, and a look withers your next blow. Spend that round en garde.
      ru: Ударишь её, и взгляд иссушит твой следующий удар. Проведи этот раунд в стойке.
      bg: Удариш ли я, поглед попарва следващия ти удар. Изкарай този рунд в гард.
    monsters: [withering-dowager, dowagers-pug]
  the-punch-bowl:
    name: { en: The Punch Bowl, ru: Чаша с пуншем, bg: Купата с пунш }
    description:
      en: After a toast everybody takes double, you too. Choose when to drink.
      ru: После тоста всем достаётся вдвое, тебе тоже. Выбирай, когда пить.
      bg: След тост всички понасят двойно, ти също. Избери кога да пиеш.
    monsters: [tipsy-hussar, tipsy-curate, ancient-punch]
  order-of-precedence:
    name: { en: Order of Precedence, ru: По старшинству, bg: По старшинство }
    description:
      en: The baronet falls first, then the earl, then the duke. Or do it the hard way.
      ru: Сначала падает баронет, потом граф, потом герцог. Иначе выйдет долго.
      bg: Първо пада баронетът, после графът, после херцогът. Иначе става бавно.
    rank: elite
    monsters: [mere-baronet, belted-earl, senior-duke]
  the-vapours:
    name: { en: The Vapours, ru: Дурнота, bg: Прилошаване }
    description:
      en: A blow makes her swoon, but not again so soon. Save it for her Scene.
      ru: От удара она падает в обморок, но не подряд. Прибереги его для Сцены.
      bg: От удар припада, но не два пъти поред. Пази го за Сцената ѝ.
    rank: elite
    monsters: [swooning-debutante, gallant-catcher, matchmaking-mamma]
  ball-cloakroom:
    name: { en: The Cloakroom, ru: Гардероб, bg: Гардеробът }
    description:
      en: Relics and bottles are left at the desk. Only a big blow gets through the furs.
      ru: Реликвии и склянки сдаются. Сквозь шубы пройдёт только сильный удар.
      bg: Реликвите и шишетата се оставят тук. През кожусите минава само силен удар.
    rank: elite
    forbids: [relics, items]
    monsters: [heap-of-furs, cloakroom-attendant, stray-umbrella]
  first-to-leave:
    name: { en: The First to Leave, ru: Кто уйдёт первым, bg: Кой ще си тръгне пръв }
    description:
      en: They cling hardest at the door. Get one out, and the rest will follow.
      ru: В дверях они упираются сильнее всего. Выпроводи одного, и потянутся все.
      bg: На вратата се инатят най-много. Изпрати един и другите ще го последват.
    rank: guardian
    patience: 20
    monsters: [lingering-colonel, lingering-aunt, smiling-hostess]

events:
  dance-card:
    name: { en: A Dance Card, ru: Бальная книжка, bg: Бална карта }
    text:
      en: Somebody has put you down for the next dance. You may choose which, but your partner is on the way.
      ru: Кто-то записал за тобой следующий танец. Можно выбрать какой, но партнёр уже идёт.
      bg: Някой те е записал за следващия танц. Можеш да избереш кой, но партньорът вече идва.
    choices:
      - label: { en: The minuet, ru: Менуэт, bg: Менует }
        offence: -2
        traits: { might: 45%, if: after-guard }
        after:
          en: It is mostly standing still, and then suddenly not.
          ru: В основном стоишь, а потом вдруг нет.
          bg: Предимно стоиш, а после изведнъж не.
      - label: { en: The galop, ru: Галоп, bg: Галоп }
        health: -18%
        traits: { might: 20%, with: plain, if: after-plain }
        after:
          en: It has one step, and no way of stopping.
          ru: В нём одно па и нет тормозов.
          bg: Има една стъпка и няма спирачки.
  the-last-canape:
    name: { en: The Last Canapé, ru: Последнее канапе, bg: Последната хапка }
    text:
      en: It has been on the plate since the first evening. Four hundred people are not looking at it.
      ru: Оно лежит на блюде с первого вечера. Четыреста человек на него не смотрят.
      bg: Стои в чинията от първата вечер. Четиристотин души не я гледат.
    choices:
      - label: { en: Eat it, ru: Съесть, bg: Изяж я }
        health: 45%
        traits: { frail: 10%, if: outnumbered }
        after:
          en: It is delicious. You will never be forgiven.
          ru: Восхитительно. Тебе этого не простят.
          bg: Превъзходна е. Никога няма да ти простят.
      - label: { en: Offer it round, ru: Предложить всем, bg: Предложи я на всички }
        health: -12%
        relic: 1
        after:
          en: Four hundred refusals later, somebody leaves you something in a will.
          ru: Четыреста отказов спустя кто-то вписывает тебя в завещание.
          bg: Четиристотин отказа по-късно някой те вписва в завещанието си.
  being-announced:
    name: { en: Being Announced, ru: Доклад о прибытии, bg: Представяне }
    text:
      en: The footman needs a name to shout. He has a few titles whose owners have crumbled.
      ru: Лакею нужно выкрикнуть имя. У него остались титулы, чьи владельцы рассыпались.
      bg: Лакеят трябва да извика някакво име. Има няколко титли, чиито собственици са се разпаднали.
    choices:
      - label: { en: Buy a title, ru: Купить титул, bg: Купи си титла }
        obols: -40
        traits: { resist: 15%, if: hale }
        after:
          en: People now hesitate to hit you, while you look the part.
          ru: Теперь тебя стесняются бить, пока у тебя приличный вид.
          bg: Вече се свенят да те удрят, докато изглеждаш прилично.
      - label: { en: Go in as the waiter, ru: Войти с подносом, bg: Влез с поднос }
        obols: 45
        health: -12%
        after:
          en: The tips are good, and everybody treads on you.
          ru: Чаевые хороши, и все ходят по твоим ногам.
          bg: Бакшишите са добри и всички те настъпват.
  carriages-at-midnight:
    name: { en: Carriages at Midnight, ru: Кареты к полуночи, bg: Карети в полунощ }
    text:
      en: The coachmen were told to wait five minutes. They have since founded a small town.
      ru: Кучерам велели подождать пять минут. С тех пор они основали городок.
      bg: На кочияшите казали да почакат пет минути. Оттогава са основали градче.
    choices:
      - label: { en: Sleep in a carriage, ru: Поспать в карете, bg: Поспи в карета }
        obols: -30
        health: 20%
        uses: restore
        after:
          en: The fare has been running for some time.
          ru: Плата за простой набежала изрядная.
          bg: Таксата за престой тече отдавна.
      - label: { en: Say "any minute now", ru: Сказать «уже идут», bg: Кажи „вече идват“ }
        gamble: { chance: 60%, win: { obols: 65 }, lose: { health: -20% } }
        after:
          en: There is a silence, and somebody reaches for a purse or a whip.
          ru: Тишина. Кто-то тянется не то за кошельком, не то за кнутом.
          bg: Тишина. Някой посяга към кесия или към камшик.

monsters:
  sir-after-you:
    name: { en: Sir After-You, ru: Сэр Прошу-Вас, bg: Сър Моля-Ви }
    kind: undead
    icon: top-hat
    health: 90
    offence: 7
    pattern: [no-after-you, no-after-you, both-at-once, strike]
  sir-i-insist:
    name: { en: Sir I-Insist, ru: Сэр Нет-Вы, bg: Сър Не-Вие }
    kind: undead
    icon: mustache
    health: 90
    offence: 7
    pattern: [pointed-compliment, strike, no-after-you, no-after-you]
  withering-dowager:
    name: { en: Dowager, ru: Вдова-графиня, bg: Графинята }
    description:
      en: Struck, she weakens you by 70% for a round.
      ru: За удар ослабляет тебя на 70% на раунд.
      bg: Удариш ли я, те отслабва със 70% за рунд.
    kind: undead
    icon: spectacles
    health: 130
    offence: 7
    pattern: [pointed-compliment, snapped-fan, strike, snapped-fan]
    traits: { on: struck, effects: { weaken: 70%, rounds: 1 } }
  dowagers-pug:
    name: { en: Pug, ru: Мопс, bg: Мопс }
    kind: beast
    icon: sitting-dog
    health: 80
    offence: 6
    pattern: [only-playing, strike, strike]
  tipsy-hussar:
    name: { en: Hussar, ru: Гусар, bg: Хусар }
    kind: undead
    icon: saber-slash
    health: 125
    offence: 8
    defence: 2
    pattern: [no-after-you, strike, strike, strike, champagne-sabre, strike]
  tipsy-curate:
    name: { en: Curate, ru: Викарий, bg: Викарий }
    kind: undead
    icon: wine-glass
    health: 115
    offence: 8
    pattern: [strike, pointed-compliment, strike]
  ancient-punch:
    name: { en: Punch Bowl, ru: Пунш, bg: Пунш }
    kind: elemental
    icon: bubbling-bowl
    health: 65
    offence: 5
    pattern: [general-toast, quietly-fermenting, quietly-fermenting]
  mere-baronet:
    name: { en: Baronet, ru: Баронет, bg: Баронет }
    kind: undead
    icon: bow-tie
    health: 95
    offence: 5
    defence: 2
    pattern: [no-after-you, strike, no-after-you, strike]
  belted-earl:
    name: { en: Earl, ru: Граф, bg: Граф }
    description:
      en: Shielded until one other falls.
      ru: Под щитом, пока не падёт один.
      bg: С щит, докато не падне един.
    kind: undead
    icon: cavalry
    health: 80
    offence: 6
    pattern: [pointed-compliment, strike, strike]
    traits:
      - { on: start, effects: { shield: 80% } }
      - { on: mourn, to: self, effects: dispel }
  senior-duke:
    name: { en: Duke, ru: Герцог, bg: Херцог }
    description:
      en: Shielded until two others fall.
      ru: Под щитом, пока не падут двое.
      bg: С щит, докато не паднат двама.
    kind: undead
    icon: crown
    health: 60
    offence: 7
    pattern: [strike, ducal-cane, strike]
    traits:
      - { on: start, effects: { shield: 150% } }
      - { on: mourn, every: 2, to: self, effects: dispel }
  swooning-debutante:
    name: { en: Debutante, ru: Дебютантка, bg: Дебютантка }
    description:
      en: A blow stuns her, once in 4 rounds.
      ru: Удар оглушает её, раз в 4 раунда.
      bg: Удар я зашеметява, веднъж на 4 рунда.
    kind: undead
    icon: ample-dress
    health: 110
    offence: 7
    pattern: [strike, strike, making-a-scene, strike]
    traits: { on: struck, to: self, effects: stun }
  gallant-catcher:
    name: { en: Beau, ru: Кавалер, bg: Кавалер }
    kind: undead
    icon: rose
    health: 85
    offence: 6
    defence: 2
    pattern: [champagne-sabre, strike, strike, strike]
  matchmaking-mamma:
    name: { en: Mamma, ru: Маменька, bg: Маман }
    kind: demon
    icon: handheld-fan
    health: 65
    offence: 5
    pattern: [no-after-you, strike, strike, pointed-compliment]
  heap-of-furs:
    name: { en: Furs, ru: Шубы, bg: Кожуси }
    description:
      en: Renews a 15% shield every round.
      ru: Каждый раунд обновляет щит в 15%.
      bg: Всеки рунд подновява щит от 15%.
    kind: beast
    icon: fur-shirt
    health: 75
    offence: 6
    pattern: [somebodys-bear, strike, strike]
    traits: { on: round, effects: { shield: 15% } }
  cloakroom-attendant:
    name: { en: Attendant, ru: Гардеробщик, bg: Гардеробиер }
    kind: demon
    icon: ticket
    health: 85
    offence: 6
    pattern: [take-that-for-you, strike, strike]
  stray-umbrella:
    name: { en: Umbrella, ru: Зонтик, bg: Чадър }
    kind: elemental
    icon: umbrella
    health: 60
    offence: 5
    pattern: [strike, opened-indoors, strike]
  lingering-colonel:
    name: { en: Colonel, ru: Полковник, bg: Полковник }
    description:
      en: Resists below half. Bleeds if another falls.
      ru: Ниже половины стоек. Тает, если падёт другой.
      bg: Под половина е упорит. Кърви, щом падне друг.
    kind: undead
    icon: medal
    health: 85
    offence: 6
    defence: 2
    pattern: [champagne-sabre, strike, strike, strike]
    traits:
      - { resist: 40%, if: low }
      - { on: mourn, to: self, effects: { wound: 250%, rounds: 8 } }
  lingering-aunt:
    name: { en: Great-Aunt, ru: Тётушка, bg: Леличка }
    description:
      en: Resists below half. Bleeds if another falls.
      ru: Ниже половины упорна. Тает, если кто-то пал.
      bg: Под половина е упорита. Кърви след загуба.
    kind: undead
    icon: shambling-zombie
    health: 85
    offence: 6
    pattern: [no-after-you, strike, pointed-compliment, strike]
    traits:
      - { resist: 40%, if: low }
      - { on: mourn, to: self, effects: { wound: 250%, rounds: 8 } }
  smiling-hostess:
    name: { en: Hostess, ru: Хозяйка, bg: Домакинята }
    kind: demon
    icon: tiara
    health: 115
    offence: 6
    defence: 2
    pattern: [strike, snapped-fan, strike, you-must-stay]
    phases:
      - below: 50%
        say:
          en: '"Is that the time?" she says, for the first time in three centuries.'
          ru: «Как, уже так поздно?» — говорит она впервые за три века.
          bg: „Толкова ли е късно?“ — казва тя за пръв път от три века.
        pattern: [snapped-fan, strike, pointed-compliment]

moves:
  no-after-you:
    name: { en: After You, ru: После вас, bg: След вас }
    tell:
      en: He could not possibly, unless you do.
      ru: Он никак не может, разве что ты начнёшь.
      bg: Не би могъл, освен ако ти не започнеш.
    answer: hold
    damage: 280%
  both-at-once:
    name: { en: If You Insist, ru: Раз настаиваете, bg: Щом настоявате }
    tell:
      en: He goes through the door, and through you.
      ru: Он проходит в дверь, а заодно сквозь тебя.
      bg: Минава през вратата, а и през теб.
    answer: guard
    damage: 380%
  pointed-compliment:
    name: { en: Compliment, ru: Комплимент, bg: Комплимент }
    tell:
      en: How brave of you to wear that.
      ru: Как смело с твоей стороны такое надеть.
      bg: Колко смело от твоя страна да облечеш това.
    answer: spell
    damage: 150%
  snapped-fan:
    name: { en: Fan, ru: Веер, bg: Ветрило }
    tell:
      en: In the language of the fan, this means "duck".
      ru: На языке веера это значит «пригнись».
      bg: На езика на ветрилото това значи „наведи се“.
    answer: guard
    damage: 280%
  only-playing:
    name: { en: Never Bites, ru: Он не кусается, bg: Не хапе }
    tell:
      en: He has never done it before, three hundred years running.
      ru: Раньше он так не делал, и так триста лет.
      bg: Никога не го е правил, и така триста години.
    answer: hold
    damage: 260%
  champagne-sabre:
    name: { en: Sabrage, ru: Сабраж, bg: Сабраж }
    tell:
      en: He has taken you for a bottle.
      ru: Он принял тебя за бутылку.
      bg: Взел те е за бутилка.
    answer: guard
    damage: 330%
  general-toast:
    name: { en: A Toast, ru: Тост, bg: Тост }
    tell:
      en: To absent friends, the lucky things.
      ru: За тех, кого с нами нет, везёт же людям.
      bg: За отсъстващите, блазе им.
    answer: spell
    strikes: 0
    to: everyone
    effects: { expose: 100%, rounds: 2 }
  quietly-fermenting:
    name: { en: Ferments, ru: Бродит, bg: Ферментира }
    tell:
      en: It began as lemonade.
      ru: Начинал он лимонадом.
      bg: Започна като лимонада.
    answer: none
    strikes: 0
  ducal-cane:
    name: { en: Cane, ru: Трость, bg: Бастун }
    tell:
      en: You are standing in his county.
      ru: Ты стоишь в его владениях.
      bg: Стоиш във владенията му.
    answer: guard
    damage: 380%
  making-a-scene:
    name: { en: A Scene, ru: Сцена, bg: Сцена }
    tell:
      en: Three hundred seasons, and not one proposal.
      ru: Триста сезонов, и ни одного предложения.
      bg: Триста сезона и нито едно предложение.
    answer: none
    damage: 400%
  somebodys-bear:
    name: { en: Bearskin, ru: Медвежья шуба, bg: Меча кожа }
    tell:
      en: The bear was never taken out.
      ru: Медведя из неё так и не вынули.
      bg: Така и не извадиха мечката от нея.
    answer: guard
    damage: 380%
  take-that-for-you:
    name: { en: Allow Me, ru: Позвольте, bg: Позволете }
    tell:
      en: He will take that for you, whatever it is.
      ru: Он примет и это, что бы это ни было.
      bg: Ще вземе и това, каквото и да е.
    answer: spell
    damage: 130%
    effects: dispel
  opened-indoors:
    name: { en: Opens Indoors, ru: Раскрывается, bg: Отваря се вътре }
    tell:
      en: It is bad luck for whoever touches it.
      ru: Дурная примета для того, кто тронет.
      bg: Лош късмет за онзи, който го пипне.
    answer: hold
    damage: 260%
  you-must-stay:
    name: { en: Do Stay, ru: Останьтесь, bg: Останете }
    tell:
      en: She has wanted them gone since the first waltz.
      ru: Она мечтает их выставить с первого вальса.
      bg: Мечтае да си идат още от първия валс.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 20% }
