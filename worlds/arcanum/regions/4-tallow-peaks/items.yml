# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  miners-tea:
    name: { en: Miner's Tea, ru: Шахтёрский чай, bg: Миньорски чай }
    description:
      en: Ends wounds, weakness and exposure. The spoon stands up, then dissolves.
      ru: Снимает раны, слабость и уязвимость. Ложка в нём стоит, потом растворяется.
      bg: Маха раните, слабостта и уязвимостта. Лъжичката стои права, после се разтваря.
    kind: potion
    price: 60
    effects: [cleanse, { heal: 130 }]
  blasting-stick:
    name: { en: Blasting Stick, ru: Гремучая свечка, bg: Гърмяща свещ }
    description:
      en: Kept well away from the ordinary candles, usually.
      ru: Обычно лежит подальше от простых свечей.
      bg: Обикновено стои далеч от другите свещи.
    kind: potion
    price: 70
    effects: [breakGuard, { harm: 110 }]

  foremans-pick:
    name: { en: Foreman's Pick, ru: Кирка десятника, bg: Кирката на надзирателя }
    description: { en: Finds the seam in anything., ru: Найдёт жилу в ком угодно., bg: Намира жилата у всекиго. }
    kind: weapon
    price: 960
    offence: 9
  treasurers-plane:
    name: { en: Treasurer's Plane, ru: Рубанок казначея, bg: Рендето на ковчежника }
    description: { en: Takes a little off everybody., ru: Снимает понемногу с каждого., bg: Сваля по малко от всекиго. }
    kind: weapon
    price: 330
    offence: 10
    traits: { on: attack, to: all, effects: { harm: 15% } }
  vault-door:
    name: { en: Vault Door, ru: Дверца сейфа, bg: Врата от каса }
    description:
      en: With a strap. The combination is lost.
      ru: С ремнём. Шифр утерян.
      bg: С каишка. Шифърът е изгубен.
    kind: shield
    price: 720
    defence: 3
  passengers-helmet:
    name: { en: Passenger's Helmet, ru: Каска пассажира, bg: Каска на пътник }
    description:
      en: Somebody else got the points wrong, and it was fine.
      ru: Кто-то до тебя тоже напутал со стрелками. Каска не пострадала.
      bg: И друг е сбъркал стрелките. На каската нищо ѝ няма.
    kind: helmet
    price: 110
    health: 12
    defence: 1
  burial-mail:
    name: { en: Burial Mail, ru: Погребальная кольчуга, bg: Погребална ризница }
    description:
      en: Made to last for ever, and worn for an afternoon.
      ru: Сделана на вечность, ношена полдня.
      bg: Правена за вечността, носена един следобед.
    kind: armour
    price: 150
    health: 12
    defence: 2
  pit-boots:
    name: { en: Pit Boots, ru: Забойные сапоги, bg: Руднични ботуши }
    description:
      en: The toecaps have survived three owners.
      ru: Носки пережили трёх хозяев.
      bg: Бомбетата са надживели трима стопани.
    kind: boots
    price: 360
    health: 11
    defence: 1
  creditors-signet:
    name: { en: Creditor's Signet, ru: Перстень кредитора, bg: Пръстен на кредитор }
    description:
      en: Leaves a mark that has to be paid off.
      ru: Оставляет отпечаток, который придётся выплачивать.
      bg: Оставя белег, който трябва да се изплаща.
    kind: ring
    price: 340
    health: 5
    offence: 3
  auditors-chain:
    name: { en: Auditor's Chain, ru: Цепь ревизора, bg: Ревизорска верижка }
    description: { en: Every link has been checked., ru: Каждое звено проверено., bg: Всяка брънка е проверена. }
    kind: amulet
    price: 100
    health: 8
    offence: 2

  stubborn-candle:
    name: { en: Stubborn Candle, ru: Упрямый огарок, bg: Упорита угарка }
    description:
      en: While it refuses to go out, so do you.
      ru: Пока не гаснет он, не гаснешь и ты.
      bg: Докато тя не гасне, не гаснеш и ти.
    kind: charm
    price: 160
    health: 12
  warm-coin:
    name: { en: Roll of Warm Coins, ru: Столбик тёплых монет, bg: Фишек топли монети }
    description:
      en: Hold it to your ear, and it knocks.
      ru: Поднеси к уху — стучит.
      bg: Допреш ли го до ухото си, чука.
    kind: trophy
    price: 40
  slag-garnet:
    name: { en: Slag Garnet, ru: Шлаковый гранат, bg: Гранат от сгурия }
    description:
      en: Thrown away by mistake. Somebody was dismissed.
      ru: Выброшен по ошибке. Кого-то уволили.
      bg: Изхвърлен по грешка. Някого са уволнили.
    kind: trophy
    price: 40
  blasting-manual:
    name: { en: Blaster's Manual, ru: Памятка взрывника, bg: Наръчник на взривника }
    description:
      en: The last chapter is in another hand.
      ru: Последняя глава написана другим почерком.
      bg: Последната глава е с друг почерк.
    kind: tome
    price: 320
    spells: short-fuse
  book-of-receipts:
    name: { en: Book of Receipts, ru: Книга расписок, bg: Кочан с разписки }
    description:
      en: Proves that the enemy owes you blood.
      ru: Доказывает, что враг должен тебе крови.
      bg: Доказва, че врагът ти дължи кръв.
    kind: tome
    price: 320
    spells: collect-debt
  true-ledger:
    name: { en: True Ledger, ru: Подлинная книга, bg: Истински тефтер }
    description: { en: Much thinner than the false one., ru: Куда тоньше поддельной., bg: Много по-тънък от фалшивия. }
    kind: quest
  brake-key:
    name: { en: Brake Key, ru: Ключ от тормоза, bg: Ключ за спирачката }
    description:
      en: Takes the brake off. There is no key for putting it on.
      ru: Снимает с тормоза. Ключа, чтобы поставить обратно, нет.
      bg: Освобождава спирачката. Ключ за обратното няма.
    kind: quest

spells:
  short-fuse:
    name: { en: Short Fuse, ru: Короткий фитиль, bg: Къс фитил }
    description:
      en: Blows the enemy's guard away before the blow lands.
      ru: Сносит стойку врага ещё до удара.
      bg: Отнася гарда на врага още преди удара.
    level: 8
    effects: breakGuard
  collect-debt:
    name: { en: Collect Debt, ru: Взыскание, bg: Събиране на дълг }
    description:
      en: A quarter of the damage is paid to you as health.
      ru: Четверть урона выплачивается тебе здоровьем.
      bg: Четвърт от щетите ти се изплаща в здраве.
    level: 8
    damage: 15%
    effects: { drain: 25% }
