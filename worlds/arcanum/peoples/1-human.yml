# yaml-language-server: $schema=../../world.schema.json
races:
  human:
    name: { en: Human, ru: Человек, bg: Човек }
    class: { en: Paladin, ru: Паладин, bg: Паладин }
    description:
      en: The strongest healer. Holy power adds half again to every blow against the undead.
      ru: Лучший целитель. Святая сила делает каждый удар по нежити в полтора раза тяжелее.
      bg: Най-силният лечител. Святата сила прави всеки удар по немъртвите един път и половина по-тежък.
    emoji: 🛡️
    emblem: visored-helm
    colour: "#d9b44a"
    health: 110
    offence: 20
    defence: 5
    growth: { health: 14, offence: 3, defence: 1 }
    even: { health: 117, offence: 20, defence: 5, growth: { health: 15, offence: 3, defence: 1 } }
    healing: { amount: 45%, uses: 2 }
    traits: [{ bane: 50%, against: undead }]
    spells: [smite]

spells:
  smite:
    name: { en: Smite, ru: Кара, bg: Възмездие }
    description:
      en: A blow with the dawn behind it.
      ru: Удар, за которым стоит рассвет.
      bg: Удар, зад който стои зората.
    uses: 2
    damage: 50%
  consecrate:
    name: { en: Consecrate, ru: Освящение, bg: Освещаване }
    description:
      en: Holy fire that goes on burning.
      ru: Святой огонь, который не спешит гаснуть.
      bg: Свят огън, който не бърза да угасне.
    level: 4
    damage: 20%
    effects: { wound: 25%, rounds: 4 }

skills:
  shield-answer:
    name: { en: Shield's Answer, ru: Ответ щита, bg: Отговорът на щита }
    description:
      en: Whenever you parry, you strike back at once.
      ru: Парировав удар, ты тут же бьёшь в ответ.
      bg: Щом парираш, веднага отвръщаш на удара.
    race: human
    traits: { on: parry, strike: yes }
  cleansing-light:
    name: { en: Cleansing Light, ru: Очищающий свет, bg: Пречистваща светлина }
    description:
      en: Your healing also ends wounds, weakness and exposure.
      ru: Твоё лечение снимает ещё и раны, слабость и уязвимость.
      bg: Лечението ти премахва също раните, слабостта и уязвимостта.
    race: human
    traits: { on: heal, effects: cleanse }
  zeal:
    name: { en: Zeal, ru: Рвение, bg: Усърдие }
    description:
      en: One more Smite in every fight.
      ru: Ещё одна Кара в каждом бою.
      bg: Още едно Възмездие във всяка битка.
    race: human
    traits: { uses: 1, of: smite }
  hallowed-ground:
    name: { en: Hallowed Ground, ru: Святая земля, bg: Свята земя }
    description:
      en: Teaches Consecrate, which burns the enemy for four rounds.
      ru: Учит Освящению, которое жжёт врага четыре раунда.
      bg: Дава Освещаване, което гори врага четири рунда.
    race: human
    level: 4
    requires: zeal
    spells: consecrate
  righteous-anger:
    name: { en: Righteous Anger, ru: Праведный гнев, bg: Праведен гняв }
    description:
      en: After you heal, you strike 35% harder for two rounds.
      ru: После лечения ты два раунда бьёшь на 35% сильнее.
      bg: След лечение удряш с 35% по-силно два рунда.
    race: human
    level: 4
    requires: cleansing-light
    traits: { on: heal, effects: { rage: 35%, rounds: 2 } }
  aegis:
    name: { en: Aegis, ru: Эгида, bg: Егида }
    description:
      en: Each parry leaves you a shield of a tenth of your health.
      ru: Каждое парирование даёт щит в десятую часть твоего здоровья.
      bg: Всяко париране ти дава щит колкото една десета от здравето ти.
    race: human
    level: 6
    requires: shield-answer
    traits: { on: parry, effects: { shield: 10% } }
  second-dawn:
    name: { en: Second Dawn, ru: Второй рассвет, bg: Втора зора }
    description:
      en: The first time you fall in a fight, you rise with a fifth of your health.
      ru: Впервые пав в бою, ты встаёшь с пятой частью здоровья.
      bg: Първия път, когато паднеш в битка, ставаш с една пета от здравето си.
    race: human
    level: 8
    requires: righteous-anger
    traits: { on: start, effects: { revive: 20% } }
