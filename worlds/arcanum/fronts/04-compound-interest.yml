# yaml-language-server: $schema=../../world.schema.json
armies:
  compound-interest:
    works:
      text:
        en: Savings grow too.
        ru: Сбережения тоже растут.
        bg: И спестяванията растат.
      traits:
        - { on: round, effects: { charge: 1 } }
        - { might: 40%, if: charged }
    fails:
      text:
        en: There is a penalty for early withdrawal.
        ru: За досрочное снятие — штраф.
        bg: За предсрочно теглене има глоба.
      traits: { on: start, to: self, effects: { weaken: 35%, rounds: 2 } }
    relics: [sleeping-capital, clipped-ducat, money-box, physicians-bill, misers-stocking]
    small: 92%
    commander:
      name: { en: The Counting House, ru: Счётная контора, bg: Кантората }
      description:
        en: It was a very small candle.
        ru: Свечка была совсем маленькая.
        bg: Свещта беше съвсем малка.
      leader: candle-creditor
      escorts: lamp-porter
    outposts:
      east-gallery:
        name: { en: The East Gallery, ru: Восточная галерея, bg: Източната галерия }
        description:
          en: The lamps have been taken. It is hard to aim by the light of a receipt.
          ru: Лампы изъяты. При свете квитанции целиться трудно.
          bg: Лампите са иззети. На светлината на разписка трудно се цели.
        leader: lamp-bailiff
        escorts: lamp-porter
        power: { offence: 85% }
        boon: { offence: 120% }
        taken:
          en: The receipt has been presented, and you can see what you are hitting.
          ru: Квитанцию предъявили, и теперь видно, кого бьёшь.
          bg: Представихме разписката и вече виждаш кого удряш.
      easy-terms:
        name: { en: Easy Terms, ru: Лёгкий кредит, bg: Бърз кредит }
        description:
          en: It has bought up your spells, and will gladly lend them back.
          ru: Тут скупили твои заклинания и охотно дадут их тебе в долг.
          bg: Тук са изкупили заклинанията ти и на драго сърце ти ги дават назаем.
        leader: wick-lender
        rule: { casts: 1, traits: { on: cast, to: self, effects: { fester: 8%, rounds: 6 } } }
        power: { traits: { on: cast, effects: { pay: 2% } } }
        boon: { casts: 1, traits: { on: cast, effects: { pay: 3% } } }
        taken:
          en: It is under dwarven management. The limit has gone up, and so has the fee.
          ru: Теперь тут заправляют гномы. Лимит вырос, комиссия тоже.
          bg: Вече го държат джуджета. Лимитът се вдигна, таксата също.
      page-4000:
        name: { en: "Page 4,000", ru: Страница 4000, bg: Страница 4000 }
        description:
          en: There is a tax on savings. It is in a footnote to a footnote.
          ru: На сбережения есть налог. Он указан в сноске к сноске.
          bg: Върху спестяванията има данък. Пише го в бележка към бележката.
        leader: creditors-small-print
        escorts: interest-clerk
        power: { traits: { falter: 35%, if: charged } }
        boon: { traits: { on: attack, effects: { fester: 13%, rounds: 3 } } }
        taken:
          en: So that is why the auditor laughed. The interest runs both ways.
          ru: Вот почему ревизор смеялась. Проценты идут в обе стороны.
          bg: Ето защо се смя ревизорката. Лихвата тече и в двете посоки.
      dark-strongroom:
        name: { en: The Strongroom, ru: Хранилище, bg: Трезорът }
        description:
          en: Whoever has the key sets the hours, and the dark closes early.
          ru: У кого ключ, тот и назначает часы приёма. Тьма закрывается рано.
          bg: У когото е ключът, той определя работното време. Мракът затваря рано.
        leader: iron-piggy-bank
        power: { rounds: -1 }
        boon: { health: 125%, traits: { on: start, effects: { charge: 3 } } }
        taken:
          en: An account has been opened in your name, with a little something in it.
          ru: На твоё имя открыли счёт и кое-что на него положили.
          bg: Откриха сметка на твое име и сложиха нещичко в нея.
      glow-worms-jar:
        name: { en: The Glow-worm's Jar, ru: Банка со светлячком, bg: Буркан със светулка }
        description:
          en: The last light has been impounded. Bandages are put on by guesswork.
          ru: На последний огонёк наложен арест. Перевязывают наугад.
          bg: Последната светлинка е под запор. Превръзките се слагат наслуки.
        leader: principal-sum
        power: { health: 85% }
        boon: { traits: { on: guard, effects: [cleanse, { heal: 5% }] } }
        taken:
          en: It has its overtime. Stand still a moment, and it will go over your accounts.
          ru: Светлячок получил сверхурочные. Постой минутку, и он спишет твои долги.
          bg: Светулката си получи извънредните. Поспри и ще ти отпише дълговете.

monsters:
  candle-creditor:
    name: { en: The Creditor, ru: Кредитор, bg: Кредиторът }
    description:
      en: Each round adds to your wound. Guard when it calls in the debt.
      ru: Каждый раунд углубляет твою рану. Взыскивает долг — защищайся.
      bg: Всеки рунд задълбочава раната ти. Поиска ли дълга, пази се.
    icon: candle-skull
    kind: demon
    boss: yes
    health: 15800
    offence: 200
    defence: 10
    pattern: [strike, fresh-ledger, strike, final-demand, strike, strike]
    traits: { on: round, effects: { fester: 7%, rounds: 3 } }
    phases:
      - below: 67%
        say:
          en: It has noticed the auditor, and brought the date forward.
          ru: Он заметил ревизора и перенёс срок поближе.
          bg: Забеляза ревизорката и изтегли падежа по-рано.
        pattern: [strike, fresh-ledger, final-demand, strike, strike, strike]
      - below: 34%
        say:
          en: It would like to come to an arrangement.
          ru: Он хотел бы договориться по-хорошему.
          bg: Би искал да се разберете с добро.
        pattern: [strike, fresh-ledger, sign-here, strike, final-demand, strike]
  interest-clerk:
    name: { en: Interest Clerk, ru: Счетовод, bg: Лихвен писар }
    icon: abacus
    kind: demon
    health: 380
    offence: 85
    defence: 10
    pattern: [carry-the-one, strike]
  lamp-porter:
    name: { en: Bailiff's Porter, ru: Носильщик пристава, bg: Хамалин на пристава }
    description:
      en: Saves up a charge a round, and spends them all every fourth.
      ru: Копит по заряду за раунд, а каждый четвёртый тратит все.
      bg: Трупа по заряд на рунд, а всеки четвърти харчи всички.
    icon: swap-bag
    kind: demon
    health: 480
    offence: 85
    defence: 10
    traits:
      - { on: round, effects: { charge: 1 } }
      - { on: round, every: 4, spend: yes, effects: { harm: 40% } }
  tiny-per-cent:
    name: { en: Per Cent, ru: Процентик, bg: Процентче }
    icon: two-coins
    kind: demon
    health: 120
    offence: 100
  lamp-bailiff:
    name: { en: The Bailiff, ru: Пристав, bg: Приставът }
    description:
      en: Comes for your strength just as it matures. A spell sends him off.
      ru: Приходит за твоей силой, едва она накопится. Гони заклинанием.
      bg: Идва за силата ти, щом се натрупа. Гони го със заклинание.
    icon: old-lantern
    kind: demon
    health: 2270
    offence: 165
    defence: 10
    pattern: [strike, strike, goods-seized]
  wick-lender:
    name: { en: Friendly Lender, ru: Добрый ростовщик, bg: Любезният лихвар }
    description:
      en: Borrow late. The sooner you cast, the longer you pay.
      ru: Занимай попозже. Чем раньше колдуешь, тем дольше платишь.
      bg: Заемай късно. Колкото по-рано е магията, толкова по-дълго плащаш.
    icon: shark-jaws
    kind: demon
    health: 2750
    offence: 140
    defence: 10
    pattern: [strike, sign-here, strike, strike, final-demand, strike]
  creditors-small-print:
    name: { en: The Small Print, ru: Мелкий шрифт, bg: Дребният шрифт }
    description:
      en: Each blow at it is a paper cut, and they add up.
      ru: Каждый удар по нему — порез о бумагу, и они копятся.
      bg: С всеки удар се порязваш на хартията, а раните се трупат.
    icon: scroll-unfurled
    kind: demon
    health: 2480
    offence: 150
    defence: 10
    traits: { on: struck, effects: { fester: 16%, rounds: 2 } }
  iron-piggy-bank:
    name: { en: Iron Piggy Bank, ru: Чугунная копилка, bg: Чугунената касичка }
    description:
      en: Banks each blow as a charge, and repays them every third round.
      ru: Копит удары как заряды и каждый третий раунд возвращает.
      bg: Трупа ударите като заряди и ги връща всеки трети рунд.
    icon: piggy-bank
    kind: elemental
    health: 1990
    offence: 125
    defence: 20
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: round, every: 3, spend: yes, effects: { harm: 40% } }
  principal-sum:
    name: { en: The Principal, ru: Основной долг, bg: Главницата }
    description:
      en: Breeds. Paying off the little ones does not reduce it.
      ru: Плодится. Сколько ни гаси проценты, меньше он не станет.
      bg: Плоди се. Колкото и лихви да погасиш, тя не намалява.
    icon: coins-pile
    kind: demon
    health: 2750
    offence: 170
    defence: 10
    pattern: [interest-accrues, strike]

moves:
  final-demand:
    name: { en: Final Demand, ru: Взыскание, bg: Последна покана }
    tell: { en: This one is in red ink., ru: На этот раз красными чернилами., bg: Този път е с червено мастило. }
    damage: 50%
    effects: { rupture: 100% }
  fresh-ledger:
    name: { en: A Fresh Page, ru: С чистого листа, bg: Нова страница }
    tell: { en: It is writing off its own debts., ru: Свои долги он списывает., bg: Собствените си дългове ги отписва. }
    answer: none
    effects: cleanse
  sign-here:
    name: { en: Sign Here, ru: Распишись тут, bg: Подпиши тук }
    tell: { en: Any mark will do. A dent counts., ru: Сойдёт любой знак. Вмятина тоже., bg: Всеки знак важи. И вдлъбнатина. }
    answer: hold
    effects: { fester: 15%, rounds: 4 }
  carry-the-one:
    name: { en: Carry the One, ru: Один в уме, bg: Едно наум }
    tell: { en: A bead slides across., ru: Щёлкает костяшка на счётах., bg: Щраква топче на сметалото. }
    strikes: 0
    effects: { fester: 12%, rounds: 3 }
  goods-seized:
    name: { en: Seizure of Goods, ru: Опись имущества, bg: Опис на имуществото }
    tell: { en: He is tying a label to your arm., ru: Он вешает бирку тебе на руку., bg: Връзва етикет на ръката ти. }
    answer: spell
    damage: 40%
    effects: { weaken: 40%, rounds: 2 }
  interest-accrues:
    name: { en: Accrual, ru: Начисление, bg: Олихвяване }
    tell: { en: A nought is coming loose at one end., ru: С краю отпочковывается нолик., bg: От края ѝ се отделя една нула. }
    answer: spell
    effects: { summon: tiny-per-cent, most: 3 }
