# yaml-language-server: $schema=../../world.schema.json
races:
  blood-elf:
    name: { en: Blood Elf, ru: Кровавый эльф, bg: Кървав елф }
    class: { en: Witch, ru: Ведьма, bg: Вещица }
    description:
      en: A good healer. Summons elementals that fight fiercely for a few rounds.
      ru: Хорошо лечит. Призывает элементалей, которые несколько раундов яростно сражаются.
      bg: Добра лечителка. Призовава елементали, които се бият яростно няколко рунда.
    emoji: 🔥
    emblem: witch-flight
    colour: "#c2458f"
    health: 100
    offence: 20
    defence: 4
    growth: { health: 12, offence: 3, defence: 1 }
    even: { health: 118, offence: 20, defence: 4, growth: { health: 17, offence: 3, defence: 1 } }
    healing: { amount: 33%, uses: 2 }
    spells: [summon-fire, ember]

spells:
  summon-fire:
    name: { en: Summon Fire, ru: Призыв огня, bg: Призоваване на огън }
    description:
      en: A fire elemental fights for you for four rounds.
      ru: Огненный элементаль сражается за тебя четыре раунда.
      bg: Огнен елементал се бие за теб четири рунда.
    strikes: 0
    effects: { summon: fire-elemental, rounds: 4, share: { health: 20%, offence: 80%, defence: 50% } }
  ember:
    name: { en: Ember, ru: Уголёк, bg: Въглен }
    description:
      en: A spark that goes on smouldering.
      ru: Искра, которая продолжает тлеть.
      bg: Искра, която продължава да тлее.
    uses: 2
    damage: 25%
    effects: { wound: 15%, rounds: 2 }
  summon-stone:
    name: { en: Summon Stone, ru: Призыв камня, bg: Призоваване на камък }
    description:
      en: A stone elemental takes the plain blows meant for you for five rounds.
      ru: Каменный элементаль пять раундов принимает простые удары вместо тебя.
      bg: Каменен елементал пет рунда поема обикновените удари вместо теб.
    level: 4
    strikes: 0
    effects: { summon: stone-elemental, rounds: 5, share: { health: 45%, offence: 50%, defence: 100% } }
  frost-lock:
    name: { en: Frost Lock, ru: Ледяные оковы, bg: Ледени окови }
    description:
      en: Freezes the enemy in the middle of its move.
      ru: Замораживает врага посреди приёма.
      bg: Замразява врага насред хода му.
    level: 6
    effects: stun

monsters:
  fire-elemental:
    name: { en: Fire Elemental, ru: Огненный элементаль, bg: Огнен елементал }
    icon: ifrit
    description: { en: A bonfire with opinions., ru: Костёр с собственным мнением., bg: Клада със собствено мнение. }
    kind: elemental
    health: 20
    offence: 16
  stone-elemental:
    name: { en: Stone Elemental, ru: Каменный элементаль, bg: Каменен елементал }
    icon: rock-golem
    description:
      en: Slow to anger and slower to move aside.
      ru: Сердится медленно, а сторонится ещё медленнее.
      bg: Бавно се ядосва и още по-бавно прави път.
    kind: elemental
    health: 45
    offence: 10
    protects: yes

skills:
  rekindle:
    name: { en: Rekindle, ru: Раздуть заново, bg: Ново разпалване }
    description:
      en: You can summon fire a second time in every fight.
      ru: В каждом бою огонь можно призвать второй раз.
      bg: Във всяка битка можеш да призовеш огъня втори път.
    race: blood-elf
    traits: { uses: 1, of: summon-fire }
  backdraught:
    name: { en: Backdraught, ru: Обратная тяга, bg: Обратна тяга }
    description:
      en: Whoever you parry is scorched, whatever their defence.
      ru: Того, чей удар ты парируешь, обжигает, какой бы ни была его защита.
      bg: Когото парираш, се опарва, каквато и да е защитата му.
    race: blood-elf
    traits: { on: parry, effects: { harm: 60% } }
  banked-coals:
    name: { en: Banked Coals, ru: Жар под золой, bg: Жар под пепелта }
    description:
      en: One more Ember in every fight.
      ru: Ещё один Уголёк в каждом бою.
      bg: Още един Въглен във всяка битка.
    race: blood-elf
    traits: { uses: 1, of: ember }
  stone-pact:
    name: { en: Stone Pact, ru: Договор с камнем, bg: Договор с камъка }
    description:
      en: Teaches Summon Stone, an elemental that shields you from plain blows.
      ru: "Учит Призыву камня: элементаль заслоняет тебя от простых ударов."
      bg: "Дава Призоваване на камък: елементал, който те пази от обикновените удари."
    race: blood-elf
    level: 4
    requires: rekindle
    spells: summon-stone
  spell-surge:
    name: { en: Spell Surge, ru: Прилив чар, bg: Прилив на магия }
    description:
      en: Every third spell comes with a free blow.
      ru: К каждому третьему заклинанию прилагается лишний удар.
      bg: С всяко трето заклинание върви и един удар даром.
    race: blood-elf
    level: 4
    requires: banked-coals
    traits: { on: cast, every: 3, strike: yes }
  winter-pact:
    name: { en: Winter Pact, ru: Договор с зимой, bg: Договор със зимата }
    description:
      en: Teaches Frost Lock, which stuns and stops any announced move.
      ru: "Учит Ледяным оковам: они оглушают и срывают любой объявленный приём."
      bg: Дава Ледени окови, които зашеметяват и спират всеки обявен ход.
    race: blood-elf
    level: 6
    requires: backdraught
    spells: frost-lock
  blood-price:
    name: { en: Blood Price, ru: Цена крови, bg: Кръвнина }
    description:
      en: Once a fight, below half health, a fire elemental comes unbidden.
      ru: Раз за бой, когда здоровья меньше половины, огненный элементаль является без зова.
      bg: Веднъж на битка, под половин здраве, огнен елементал идва неканен.
    race: blood-elf
    level: 8
    requires: stone-pact
    traits:
      on: wounded
      effects: { summon: fire-elemental, most: 2, rounds: 4, share: { health: 20%, offence: 80%, defence: 50% } }
