# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  warm-milk:
    name: { en: Warm Milk, ru: Тёплое молоко, bg: Топло мляко }
    description:
      en: With the skin on. It makes everything better.
      ru: С пенкой. От него всё проходит.
      bg: С каймак. От него всичко минава.
    kind: potion
    price: 120
    effects: [cleanse, { heal: 230 }]

  five-smiths-sword:
    name: { en: Five Smiths' Sword, ru: Меч пяти кузнецов, bg: Мечът на петимата ковачи }
    description:
      en: Each did his best, to show up the other four.
      ru: Каждый старался, чтобы утереть нос остальным четверым.
      bg: Всеки се е постарал, за да натрие носа на другите четирима.
    kind: weapon
    price: 1520
    offence: 13
  darning-needle:
    name: { en: Darning Needle, ru: Штопальная игла, bg: Губерка }
    description:
      en: Six feet long. It has closed bigger holes than it makes.
      ru: В сажень длиной. Зашивала дыры побольше тех, что делает.
      bg: Дълга два метра. Кърпила е по-големи дупки, отколкото прави.
    kind: weapon
    price: 500
    offence: 14
    traits: { on: attack, if: low, times: 3, effects: { heal: 6% } }
  small-change-shield:
    name: { en: Shield of Small Change, ru: Щит из мелочи, bg: Щит от дребни пари }
    description:
      en: Dwarven coins, melted back into what they were for.
      ru: Гномьи монеты, переплавленные в то, чем им полагалось быть.
      bg: Джуджешки монети, претопени в онова, за което са били.
    kind: shield
    price: 1900
    defence: 5
  paper-crown:
    name: { en: Paper Crown, ru: Бумажная корона, bg: Книжна корона }
    description:
      en: Torn in five places, and mended every time.
      ru: Порвана в пяти местах и каждый раз заклеена.
      bg: Скъсана на пет места и всеки път залепена.
    kind: helmet
    price: 215
    health: 17
    offence: 1
    defence: 2
  coat-of-five-colours:
    name: { en: Coat of Five Colours, ru: Пятицветный доспех, bg: Петцветна броня }
    description:
      en: The stripes are of exactly equal width. It took a committee.
      ru: Полосы строго равной ширины. Работала комиссия.
      bg: Ивиците са с точно еднаква ширина. Работила е комисия.
    kind: armour
    price: 980
    health: 26
    defence: 2
  tiptoe-boots:
    name: { en: Tiptoe Boots, ru: Сапоги-цыпочки, bg: Ботуши за ходене на пръсти }
    description:
      en: They know which stair creaks.
      ru: Знают, какая ступенька скрипит.
      bg: Знаят кое стъпало скърца.
    kind: boots
    price: 760
    health: 20
    offence: 1
    defence: 1
  teething-ring:
    name: { en: Teething Ring, ru: Зубное колечко, bg: Гризалка }
    description:
      en: Five sets of tooth marks, one with tusks.
      ru: Пять разных прикусов, один с клыками.
      bg: Пет различни захапки, едната с бивни.
    kind: ring
    price: 190
    health: 15
    offence: 3
  night-light:
    name: { en: Night Light, ru: Ночник, bg: Нощна лампичка }
    description:
      en: It was the orc's. Tell nobody.
      ru: Это орочий. Никому не говори.
      bg: Била е на орка. Не казвай на никого.
    kind: amulet
    price: 190
    health: 15
    offence: 3
  mothers-scarf:
    name: { en: Mother's Scarf, ru: Мамин шарф, bg: Шалът на мама }
    description:
      en: Itches. Nothing in the world can get through it.
      ru: Колется. Ничто на свете его не пробьёт.
      bg: Боде. Нищо на света не може да мине през него.
    kind: amulet
    price: 450
    health: 24
    offence: 4
    defence: 2

  glass-marble:
    name: { en: Glass Marble, ru: Стеклянный шарик, bg: Стъклено топче }
    description:
      en: The scholars of the camp think that it is a spare moon.
      ru: Лагерные учёные считают его запасной луной.
      bg: Учените в лагера го смятат за резервна луна.
    kind: trophy
    price: 75
  lost-sock:
    name: { en: Lost Sock, ru: Потерянный носок, bg: Изгубен чорап }
    description:
      en: So this is where they go. The owner will pay anything.
      ru: Так вот куда они деваются. Хозяин отдаст любые деньги.
      bg: Ето къде отивали. Собственикът ще плати всичко.
    kind: trophy
    price: 65
  first-picture-book:
    name: { en: First Picture Book, ru: Первая книжка с картинками, bg: Първата книжка с картинки }
    description:
      en: The words in it are what the things were named after.
      ru: По словам из неё и назвали все вещи.
      bg: По думите в нея са кръстени всички неща.
    kind: tome
    price: 500
    spells: first-word
  bedtime-story:
    name: { en: Bedtime Story, ru: Сказка на ночь, bg: Приказка за лека нощ }
    description:
      en: You are in it, near the end.
      ru: Там есть и про тебя, ближе к концу.
      bg: И теб те има в нея, към края.
    kind: tome
    price: 900
    spells: lights-out
  the-truce:
    name: { en: The Truce, ru: Перемирие, bg: Примирието }
    description: { en: One line and five signatures., ru: Одна строка и пять подписей., bg: Един ред и пет подписа. }
    kind: quest

  # No merchant buys a tome back, so these are where the gold of the whole campaign finally goes.
  human-state-secret:
    name: { en: Human State Secret, ru: Людская гостайна, bg: Човешка държавна тайна }
    description:
      en: How to make a speech so long that the enemy loses heart, and 40% of its offence for three rounds.
      ru: Как произнести речь такой длины, чтобы враг пал духом и три раунда бил на 40% слабее.
      bg: Как се държи толкова дълга реч, че врагът да падне духом и три рунда да удря с 40% по-слабо.
    kind: tome
    price: 1500
    spells: long-speech
  elven-state-secret:
    name: { en: Elven State Secret, ru: Эльфийская гостайна, bg: Елфическа държавна тайна }
    description:
      en: They put three arrows on the string; that is all that it ever was. Once in a fight, you strike three blows in a round.
      ru: Они кладут на тетиву три стрелы, вот и весь секрет. Раз за бой ты наносишь три удара за раунд.
      bg: Слагат по три стрели на тетивата и това е цялата тайна. Веднъж на бой нанасяш три удара в един рунд.
    kind: tome
    price: 2000
    spells: three-at-once
  dwarven-state-secret:
    name: { en: Dwarven State Secret, ru: Гномья гостайна, bg: Джуджешка държавна тайна }
    description:
      en: The ancestors need not be your own. Once in a fight, hire one with half your health to take the plain blows.
      ru: Предки не обязаны быть твоими. Раз за бой найми одного, с половиной твоего здоровья, принимать простые удары.
      bg: Не е нужно прадедите да са твои. Веднъж на бой наемаш един, с половината ти здраве, да поема обикновените удари.
    kind: tome
    price: 1500
    spells: hire-an-ancestor
  blood-elven-state-secret:
    name: { en: Blood-elven State Secret, ru: Гостайна кровавых эльфов, bg: Държавна тайна на кървавите елфи }
    description:
      en: How to be late for your own funeral. Spend a round on it, and rise once in that fight with 35% of your health.
      ru: Как опоздать на собственные похороны. Потрать раунд — и один раз за бой встанешь с 35% здоровья.
      bg: Как да закъснееш за собственото си погребение. Отдели един рунд и веднъж в този бой ще станеш с 35% здраве.
    kind: tome
    price: 1200
    spells: fashionably-late

spells:
  first-word:
    name: { en: First Word, ru: Первое слово, bg: Първа дума }
    description:
      en: It was "mine". It hurts the enemy, and a tenth of the damage becomes your health.
      ru: Это было «моё». Ранит врага, и десятая часть урона становится твоим здоровьем.
      bg: Била е „мое“. Ранява врага, а една десета от щетите става твое здраве.
    level: 11
    damage: 35%
    effects: { drain: 10% }
  lights-out:
    name: { en: Lights Out, ru: Отбой, bg: Гаси лампата }
    description:
      en: A heavy blow that stuns. There is no arguing with it.
      ru: Тяжёлый оглушающий удар. Возражения не принимаются.
      bg: Тежък зашеметяващ удар. Възражения не се приемат.
    level: 12
    damage: 50%
    effects: stun
  long-speech:
    name: { en: Long Speech, ru: Долгая речь, bg: Дълга реч }
    description:
      en: No blow, but for three rounds the enemy has 40% less offence, and you can afford to drop your caution.
      ru: Удара нет, зато три раунда враг бьёт на 40% слабее, и можно не осторожничать.
      bg: Удар няма, но три рунда врагът удря с 40% по-слабо и можеш да не се пазиш толкова.
    level: 11
    strikes: 0
    effects: { weaken: 40%, rounds: 3 }
  three-at-once:
    name: { en: Three at Once, ru: Три разом, bg: Три наведнъж }
    description:
      en: Three blows in one round. Best after war paint, or through a broken guard.
      ru: Три удара за раунд. Лучше всего в боевой раскраске или по сбитой стойке.
      bg: Три удара в един рунд. Най-добре с бойна боя или през свален гард.
    level: 11
    strikes: 3
  hire-an-ancestor:
    name: { en: Hire an Ancestor, ru: Нанять предка, bg: Наемане на прадядо }
    description:
      en: Somebody else's grandfather takes the plain blows for you. Fighting back costs extra, so he hardly does.
      ru: Чужой дед принимает за тебя простые удары. Давать сдачи — за отдельную плату, так что он почти не даёт.
      bg: Чужд дядо поема обикновените удари вместо теб. Отвръщането се плаща отделно, затова почти не отвръща.
    level: 11
    strikes: 0
    effects: { summon: hired-ancestor, share: { health: 50%, offence: 30%, defence: 60% } }
  fashionably-late:
    name: { en: Fashionably Late, ru: Изящное опоздание, bg: Изискано закъснение }
    description:
      en: Cast it in a spare round, and you will get up once after falling.
      ru: Примени в свободный раунд — и один раз поднимешься, если упадёшь.
      bg: Направи го в свободен рунд и ще станеш веднъж, след като паднеш.
    level: 11
    strikes: 0
    effects: { revive: 35% }
