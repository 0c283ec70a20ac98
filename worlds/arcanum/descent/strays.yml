# yaml-language-server: $schema=../../world.schema.json
monsters:
  torch-bearer:
    name: { en: Torchbearer, ru: Факельщик, bg: Факлоносец }
    kind: demon
    icon: torch
    health: 48
    offence: 5
    pattern: [strike, hold-it-higher, strike, strike]
  ankle-biter:
    name: { en: Ankle Biter, ru: Кусака, bg: Хапльо }
    kind: beast
    icon: sharp-lips
    health: 40
    offence: 5
    pattern: [strike, at-the-ankles, strike]
  lost-pilgrim:
    name: { en: Lost Pilgrim, ru: Паломник, bg: Поклонник }
    kind: undead
    icon: pilgrim-hat
    health: 56
    offence: 6
    pattern: [asking-the-way, strike, strike, pilgrims-staff]
  apothecarys-boy:
    name: { en: Errand Boy, ru: Посыльный, bg: Чирак }
    kind: mortal
    icon: bottle-vapors
    health: 44
    offence: 5
    pattern: [strike, strike, delivery]
  loose-gargoyle:
    name: { en: Gargoyle, ru: Горгулья, bg: Гаргойл }
    kind: elemental
    icon: gargoyle
    health: 52
    offence: 6
    defence: 3
    pattern: [working-loose, working-loose, working-loose, working-loose, coming-down]
  keen-volunteer:
    name: { en: Volunteer, ru: Доброволец, bg: Доброволец }
    kind: undead
    icon: skeleton-inside
    health: 36
    offence: 5
    shields: yes
  tell-tale:
    name: { en: Telltale, ru: Ябеда, bg: Портаджия }
    kind: demon
    icon: pointing
    health: 44
    offence: 5
    pattern: [strike, strike, weak-spot, strike]

moves:
  hold-it-higher:
    name: { en: More Light, ru: Посветить, bg: Повече светлина }
    tell:
      en: Now they can all see you.
      ru: Теперь тебя видно всем.
      bg: Сега всички те виждат.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 30%, rounds: 2 }
  at-the-ankles:
    name: { en: Ankles, ru: За щиколотку, bg: За глезена }
    tell:
      en: It cannot reach any higher.
      ru: Выше ему не достать.
      bg: По-нагоре не стига.
    answer: guard
    effects: { wound: 70%, rounds: 3 }
  asking-the-way:
    name: { en: Asks the Way, ru: Спросить дорогу, bg: Пита за пътя }
    tell:
      en: Only a brute would strike him now.
      ru: Ударить его сейчас может только невежа.
      bg: Само грубиян би го ударил сега.
    answer: hold
    damage: 250%
  pilgrims-staff:
    name: { en: Staff, ru: Посох, bg: Тояга }
    tell:
      en: Your directions were wrong.
      ru: Дорогу ты показал неверно.
      bg: Упътването ти е било грешно.
    answer: guard
    damage: 250%
  delivery:
    name: { en: Delivery, ru: Доставка, bg: Доставка }
    tell:
      en: Something for everybody.
      ru: Каждому по склянке.
      bg: За всекиго по шишенце.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 12% }
  working-loose:
    name: { en: Works loose, ru: Расшатывается, bg: Разклаща се }
    tell:
      en: Mortar trickles down.
      ru: Сверху сыплется известь.
      bg: Отгоре се рони хоросан.
    answer: none
    strikes: 0
  coming-down:
    name: { en: Long Drop, ru: Падение, bg: Падане }
    tell:
      en: Its shadow is getting bigger.
      ru: Её тень растёт.
      bg: Сянката му расте.
    answer: guard
    damage: 550%
  weak-spot:
    name: { en: Weak Spot, ru: Слабое место, bg: Слабо място }
    tell:
      en: It is about to tell them where.
      ru: Сейчас всем расскажет, где оно.
      bg: Сега ще им каже къде е.
    answer: spell
    strikes: 0
    effects: { expose: 35%, rounds: 2 }
