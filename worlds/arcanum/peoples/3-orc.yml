# yaml-language-server: $schema=../../world.schema.json
races:
  orc:
    name: { en: Orc, ru: Орк, bg: Орк }
    class: { en: Barbarian, ru: Варвар, bg: Варварин }
    description:
      en: The hardest hitter. Takes a tenth less damage and breaks a guard every fourth attack, but cannot heal.
      ru: Бьёт сильнее всех. Получает на десятую часть меньше урона и каждой четвёртой атакой сбивает стойку, но не лечит.
      bg: Удря най-силно. Понася с една десета по-малко щети и с всяка четвърта атака разбива гарда, но не лекува.
    emoji: 🪓
    emblem: barbarian
    colour: "#c8503c"
    health: 110
    offence: 30
    defence: 4
    growth: { health: 18, offence: 6, defence: 1 }
    even: { health: 113, offence: 26, defence: 4, growth: { health: 7, offence: 4, defence: 1 } }
    traits:
      - { resist: 10% }
      - { on: attack, every: 4, effects: breakGuard }
    spells: [thunder-axe]

spells:
  thunder-axe:
    name: { en: Thunder Axe, ru: Громовой топор, bg: Гръмовна брадва }
    description:
      en: A blow loud enough to scatter any spell.
      ru: Удар такой громкий, что разлетаются любые чары.
      bg: Удар, толкова гръмък, че разпилява всяка магия.
    uses: 2
    damage: 30%
  war-cry:
    name: { en: War Cry, ru: Боевой клич, bg: Боен вик }
    description:
      en: No blow, but four rounds of fury.
      ru: Без удара, зато четыре раунда ярости.
      bg: Без удар, но с четири рунда ярост.
    level: 4
    strikes: 0
    effects: [cleanse, { rage: 45%, rounds: 4 }]
  skull-crack:
    name: { en: Skull Crack, ru: Лоб в лоб, bg: Чело в чело }
    description:
      en: A headbutt that ends the argument.
      ru: Удар головой, на котором спор кончается.
      bg: Удар с глава, с който спорът приключва.
    level: 6
    effects: stun

skills:
  berserk:
    name: { en: Berserk, ru: Берсерк, bg: Берсерк }
    description:
      en: Below half health, your blows do 30% more damage.
      ru: Когда здоровья меньше половины, твои удары на 30% сильнее.
      bg: Под половин здраве ударите ти нанасят 30% повече щети.
    race: orc
    traits: { fury: 30% }
  iron-brow:
    name: { en: Iron Brow, ru: Железный лоб, bg: Желязно чело }
    description:
      en: Whoever you parry is shaken, and 20% weaker for two rounds.
      ru: Тот, чей удар ты парируешь, на два раунда слабеет на 20%.
      bg: Когото парираш, отслабва с 20% за два рунда.
    race: orc
    traits: { on: parry, effects: { weaken: 20%, rounds: 2 } }
  storm-blood:
    name: { en: Storm Blood, ru: Грозовая кровь, bg: Буря в кръвта }
    description:
      en: One more Thunder Axe in every fight.
      ru: Ещё один Громовой топор в каждом бою.
      bg: Още една Гръмовна брадва във всяка битка.
    race: orc
    traits: { uses: 1, of: thunder-axe }
  big-lungs:
    name: { en: Big Lungs, ru: Лужёная глотка, bg: Здраво гърло }
    description:
      en: Teaches War Cry, which ends wounds, weakness and exposure, and adds 45% to your offence for four rounds.
      ru: "Учит Боевому кличу: он снимает раны, слабость и уязвимость и на четыре раунда добавляет 45% к атаке."
      bg: Дава Боен вик, който маха рани, слабост и уязвимост и добавя 45% към атаката ти за четири рунда.
    race: orc
    level: 4
    requires: berserk
    spells: war-cry
  headlong:
    name: { en: Headlong, ru: Очертя голову, bg: През глава }
    description:
      en: You charge into every fight, and your first attack is 40% stronger.
      ru: Ты врываешься в каждый бой, и первая атака на 40% сильнее.
      bg: Връхлиташ във всяка битка и първата ти атака е с 40% по-силна.
    race: orc
    level: 4
    requires: storm-blood
    traits: { on: start, effects: { rage: 40%, rounds: 1 } }
  thick-skull:
    name: { en: Thick Skull, ru: Крепкий череп, bg: Дебела глава }
    description:
      en: Teaches Skull Crack, which stuns and stops any announced move.
      ru: "Учит приёму «Лоб в лоб»: он оглушает и срывает любой объявленный приём."
      bg: Дава „Чело в чело“, което зашеметява и спира всеки обявен ход.
    race: orc
    level: 6
    requires: iron-brow
    spells: skull-crack
  too-angry-to-die:
    name: { en: Too Angry to Die, ru: Назло смерти, bg: Напук на смъртта }
    description:
      en: The first time you fall in a fight, you get up with a tenth of your health.
      ru: Впервые пав в бою, ты поднимаешься с десятой частью здоровья.
      bg: Първия път, когато паднеш в битка, се надигаш с една десета от здравето си.
    race: orc
    level: 8
    requires: big-lungs
    traits: { on: start, effects: { revive: 10% } }
