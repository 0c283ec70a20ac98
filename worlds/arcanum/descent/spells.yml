# yaml-language-server: $schema=../../world.schema.json
spells:
  falling-plaster:
    name: { en: Falling Plaster, ru: Штукатурка, bg: Мазилка }
    description:
      en: The ceiling was going anyway.
      ru: Потолок и так держался еле-еле.
      bg: Таванът и без това си падаше.
    sweep: yes
  rising-damp:
    name: { en: Rising Damp, ru: Сырость, bg: Влага }
    description:
      en: It gets into everything.
      ru: Проникает всюду.
      bg: Прониква навсякъде.
    sweep: yes
    strikes: 0
    effects: { wound: 35%, rounds: 4 }
  missing-stair:
    name: { en: Missing Stair, ru: Лишняя ступенька, bg: Липсващо стъпало }
    description:
      en: There was one more, surely.
      ru: Тут же была ещё одна.
      bg: Нали имаше още едно.
    effects: stun
  cold-feet:
    name: { en: Cold Feet, ru: Холодные ноги, bg: Студени крака }
    description:
      en: Everybody has second thoughts.
      ru: Все вдруг передумали.
      bg: Всички изведнъж се разколебават.
    sweep: yes
    strikes: 0
    effects: { weaken: 45%, rounds: 3 }
  low-beam:
    name: { en: Low Beam, ru: Низкая балка, bg: Ниска греда }
    description:
      en: Mind your head.
      ru: Береги голову.
      bg: Пази си главата.
    damage: 70%
  packed-lunch:
    name: { en: Packed Lunch, ru: Перекус, bg: Суха храна }
    description:
      en: Somebody else's.
      ru: Чужой.
      bg: Чужда.
    damage: 15%
    effects: { drain: 25% }
  chalk-mark:
    name: { en: Chalk Mark, ru: Меловой крест, bg: Тебеширен кръст }
    description:
      en: This one next.
      ru: Следующий — этот.
      bg: Този е следващият.
    effects: { expose: 60%, rounds: 3 }
  pot-lid:
    name: { en: Pot Lid, ru: Крышка, bg: Капак }
    description:
      en: Both a weapon and a hat.
      ru: И оружие, и шляпа.
      bg: И оръжие, и шапка.
    effects: { shield: 5% }
  loose-flagstone:
    name: { en: Loose Flagstone, ru: Шаткая плита, bg: Хлабава плоча }
    description:
      en: Nobody keeps their footing.
      ru: На ногах не устоит никто.
      bg: Никой не остава на крака.
    sweep: yes
    strikes: 0
    effects: breakGuard
  double-knock:
    name: { en: Double Knock, ru: Двойной стук, bg: Двойно почукване }
    description:
      en: In case they did not hear.
      ru: Вдруг не расслышали.
      bg: Ако не са чули.
    strikes: 2
  own-shadow:
    name: { en: Own Shadow, ru: Своя тень, bg: Собствена сянка }
    description:
      en: It has been wanting a turn.
      ru: Она давно просилась.
      bg: Отдавна иска да опита.
    strikes: 0
    effects: { summon: loosed-shadow, rounds: 4, share: { health: 12%, offence: 50%, defence: 50% } }
  bad-language:
    name: { en: Bad Language, ru: Крепкое словцо, bg: Тежка дума }
    description:
      en: It does help.
      ru: И правда помогает.
      bg: Наистина помага.
    effects: [cleanse, { rage: 25%, rounds: 3 }]
  snuffer:
    name: { en: Snuffer, ru: Гасильник, bg: Гасилка }
    description:
      en: Puts out whatever they had lit.
      ru: Гасит всё, что они зажгли.
      bg: Гаси всичко, което са запалили.
    damage: 60%
    effects: [dispel, { weaken: 30%, rounds: 2 }]

monsters:
  loosed-shadow:
    name: { en: Shadow, ru: Тень, bg: Сянка }
    kind: elemental
    icon: shadow-follower
    health: 20
    offence: 10
    protects: yes
