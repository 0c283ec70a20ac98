# yaml-language-server: $schema=../../../world.schema.json
items:
  healing-potion:
    name: { en: Healing Potion, ru: Лечебное зелье, bg: Лечебна отвара }
    description: { en: Tastes of nettles., ru: На вкус — крапива., bg: Има вкус на коприва. }
    kind: potion
    price: 10
    effects: { heal: 40 }
  firepot:
    name: { en: Firepot, ru: Огненный горшок, bg: Огнено гърне }
    description:
      en: Thrown. It breaks a chant as well as any spell.
      ru: Его бросают. Сбивает с напева не хуже заклинания.
      bg: Хвърля се. Прекъсва напев не по-зле от заклинание.
    kind: potion
    price: 15
    effects: [{ harm: 30 }, { wound: 8, rounds: 2 }]
  holy-water:
    name: { en: Holy Water, ru: Святая вода, bg: Светена вода }
    description:
      en: Beads on the skin and turns a blade.
      ru: Собирается каплями на коже и отводит клинок.
      bg: Застива на капки по кожата и отклонява острието.
    kind: potion
    price: 20
    effects: { shield: 45 }
  bitter-root:
    name: { en: Bitter Root, ru: Горький корень, bg: Горчив корен }
    description:
      en: So foul that the body forgets its other complaints.
      ru: Такая гадость, что тело забывает прочие жалобы.
      bg: Толкова гаден, че тялото забравя другите си оплаквания.
    kind: potion
    price: 12
    effects: [cleanse, { heal: 25 }]

  iron-sword:
    name: { en: Iron Sword, ru: Железный меч, bg: Железен меч }
    description: { en: The sharp end goes away from you., ru: Острым концом от себя., bg: Острият край сочи навън. }
    kind: weapon
    price: 30
    offence: 2
  aldrics-blade:
    name: { en: Aldric's Blade, ru: Клинок Альдрика, bg: Острието на Алдрик }
    description:
      en: Four centuries old and never once sheathed.
      ru: Четыре века — и ни дня в ножнах.
      bg: На четири века е и нито ден не е стояло в ножница.
    kind: weapon
    price: 110
    offence: 3
    traits: { on: start, strike: yes, effects: { rage: 30%, rounds: 2 } }
  bridge-guard-halberd:
    name: { en: Bridge Guard's Halberd, ru: Алебарда мостовой стражи, bg: Алебарда на мостовата стража }
    description:
      en: Hilda has six going spare.
      ru: У Хильды как раз шесть лишних.
      bg: На Хилда тъкмо ѝ останаха шест излишни.
    kind: weapon
    price: 260
    offence: 4
  oak-buckler:
    name: { en: Oak Buckler, ru: Дубовый щиток, bg: Дъбов щит }
    description: { en: Also a passable tray., ru: Сойдёт и за поднос., bg: Става и за поднос. }
    kind: shield
    price: 45
    defence: 1
  leather-cap:
    name: { en: Leather Cap, ru: Кожаная шапка, bg: Кожена шапка }
    description: { en: Still white with flour., ru: До сих пор белая от муки., bg: Още е бяла от брашно. }
    kind: helmet
    price: 20
    health: 2
  captains-helm:
    name: { en: Captain's Helm, ru: Капитанский шлем, bg: Капитански шлем }
    description: { en: The plume was a mistake., ru: С плюмажем погорячились., bg: Перото беше грешка. }
    kind: helmet
    price: 90
    health: 2
    defence: 1
  padded-coat:
    name: { en: Padded Coat, ru: Стёганка, bg: Ватенка }
    description: { en: Mostly horsehair., ru: В основном конский волос., bg: Предимно конски косъм. }
    kind: armour
    price: 45
    health: 4
  chain-shirt:
    name: { en: Chain Shirt, ru: Кольчуга, bg: Ризница }
    description:
      en: Hook-proof in most places.
      ru: Крюк её не берёт. Почти нигде.
      bg: Кука не я хваща. Почти никъде.
    kind: armour
    price: 130
    health: 4
    defence: 1
  hobnail-boots:
    name: { en: Hobnail Boots, ru: Подкованные сапоги, bg: Подковани ботуши }
    description: { en: Good on a slippery floor., ru: Хороши на скользком полу., bg: Добри са на хлъзгав под. }
    kind: boots
    price: 40
    health: 3
  mourning-ring:
    name: { en: Mourning Ring, ru: Траурное кольцо, bg: Траурен пръстен }
    description: { en: Engraved "Rest now"., ru: С гравировкой «Отдохни же»., bg: С надпис „Почивай вече“. }
    kind: ring
    price: 35
    health: 3
  wolf-tooth-amulet:
    name: { en: Wolf-tooth Amulet, ru: Амулет из волчьего зуба, bg: Амулет от вълчи зъб }
    description: { en: Wants to bite., ru: Так и норовит укусить., bg: Все иска да ухапе. }
    kind: amulet
    price: 50
    offence: 1

  shamans-fetish:
    name: { en: Shaman's Fetish, ru: Фетиш шамана, bg: Фетишът на шамана }
    description:
      en: It mutters in your bag and lends you its spite.
      ru: Бормочет в сумке и делится с тобой злостью.
      bg: Мърмори в торбата и ти заема от злобата си.
    kind: charm
    price: 25
    offence: 1
  wolf-pelt:
    name: { en: Wolf Pelt, ru: Волчья шкура, bg: Вълча кожа }
    description: { en: Any merchant will take it., ru: Возьмёт любой торговец., bg: Всеки търговец ще я вземе. }
    kind: trophy
    price: 8
  grave-silver:
    name: { en: Grave Silver, ru: Могильное серебро, bg: Гробно сребро }
    description:
      en: Coins of a king whom nobody remembers.
      ru: Монеты короля, которого никто не помнит.
      bg: Монети на крал, когото никой не помни.
    kind: trophy
    price: 18
  psalter-of-warding:
    name: { en: Psalter of Warding, ru: Охранная псалтирь, bg: Закрилен псалтир }
    description:
      en: Lend it to a friend and you will both know the psalm.
      ru: Одолжи другу — и псалом будете знать оба.
      bg: Заеми го на приятел и двамата ще знаете псалма.
    kind: tome
    price: 80
    spells: ward
  millers-tally:
    name: { en: Miller's Tally, ru: Записи мельника, bg: Рабошът на мелничаря }
    description:
      en: Pages of strokes in bundles of five, ever closer together.
      ru: Страницы палочек, по пять в связке, всё теснее и теснее.
      bg: Страници с чертички по пет, все по-нагъсто.
    kind: quest
  larder-key:
    name: { en: Larder Key, ru: Ключ от кладовой, bg: Ключ от килера }
    description:
      en: Best held by the very end.
      ru: Лучше держать за самый кончик.
      bg: Най-добре се държи за самото крайче.
    kind: quest

spells:
  ward:
    name: { en: Ward, ru: Оберег, bg: Закрила }
    description:
      en: A psalm that stands between you and harm.
      ru: Псалом, который встаёт между тобой и бедой.
      bg: Псалм, който застава между теб и бедата.
    level: 2
    strikes: 0
    effects: { shield: 25% }
