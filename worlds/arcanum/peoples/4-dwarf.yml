# yaml-language-server: $schema=../../world.schema.json
races:
  dwarf:
    name: { en: Dwarf, ru: Гном, bg: Джудже }
    class: { en: Necromancer, ru: Некромант, bg: Некромант }
    description:
      en: The lightest blows, but each spell deepens a rot. A little healing, and a dead servant who takes the plain blows.
      ru: Самые слабые удары, зато каждое заклинание углубляет гниль. Немного лечения и мёртвый слуга, который принимает простые удары на себя.
      bg: Най-леките удари, но всяко заклинание задълбочава гнилочта. Малко лечение и мъртъв слуга, който поема обикновените удари.
    emoji: 💀
    emblem: grim-reaper
    colour: "#7d8fa8"
    health: 115
    offence: 17
    defence: 6
    growth: { health: 15, offence: 2, defence: 1 }
    even: { health: 106, offence: 17, defence: 6, growth: { health: 18, offence: 2, defence: 1 } }
    healing: { amount: 20%, uses: 2 }
    traits: { on: cast, effects: { fester: 8%, rounds: 3 } }
    spells: [raise-servant, bone-spear]

spells:
  raise-servant:
    name: { en: Raise Servant, ru: Поднять слугу, bg: Вдигане на слуга }
    description:
      en: An ancestor gets up to fight, and stands between you and plain blows.
      ru: Предок встаёт на бой и заслоняет тебя от простых ударов.
      bg: Един прадядо става за бой и те заслонява от обикновените удари.
    uses: 2
    strikes: 0
    effects: { summon: bone-servant, share: { health: 15%, offence: 80%, defence: 25% } }
  bone-spear:
    name: { en: Bone Spear, ru: Костяное копьё, bg: Костено копие }
    description:
      en: A spear that brings a little life back with it.
      ru: Копьё, которое возвращается с толикой чужой жизни.
      bg: Копие, което се връща с малко чужд живот.
    uses: 2
    damage: 75%
    effects: { drain: 8% }
  grave-rot:
    name: { en: Grave Rot, ru: Могильная гниль, bg: Гробна гнилоч }
    description:
      en: Slow decay that no armour stops.
      ru: Медленное тление, от которого не спасает броня.
      bg: Бавно тление, което никоя броня не спира.
    level: 4
    effects: { wound: 22%, rounds: 5 }
  call-the-clan:
    name: { en: Call the Clan, ru: Зов клана, bg: Зовът на рода }
    description:
      en: A dead crossbowman joins you for five rounds.
      ru: Мёртвый арбалетчик помогает тебе пять раундов.
      bg: Мъртъв арбалетчик ти помага пет рунда.
    level: 8
    strikes: 0
    effects: { summon: bone-crossbowman, rounds: 5, share: { health: 15%, offence: 75%, defence: 50% } }

monsters:
  bone-servant:
    name: { en: Bone Servant, ru: Костяной слуга, bg: Костен слуга }
    icon: skeleton
    description:
      en: Somebody's great-uncle, glad of the work.
      ru: Чей-то двоюродный дед. Рад, что снова при деле.
      bg: Нечий стар чичо, доволен, че пак има работа.
    kind: undead
    health: 30
    offence: 10
    protects: yes
  bone-crossbowman:
    name: { en: Bone Crossbowman, ru: Костяной арбалетчик, bg: Костен арбалетчик }
    icon: crossbow
    description:
      en: Holding his breath to aim comes easily now.
      ru: Задерживать дыхание перед выстрелом теперь совсем легко.
      bg: Вече никак не му е трудно да затаи дъх, докато се цели.
    kind: undead
    health: 20
    offence: 15

skills:
  faithful-dead:
    name: { en: Faithful Dead, ru: Верные мертвецы, bg: Верни мъртъвци }
    description:
      en: Your servant is already standing when a fight begins.
      ru: К началу боя твой слуга уже на ногах.
      bg: Когато битката започне, слугата ти вече е на крак.
    race: dwarf
    traits: { on: start, effects: { summon: bone-servant, share: { health: 15%, offence: 80%, defence: 25% } } }
  bone-armour:
    name: { en: Bone Armour, ru: Костяной доспех, bg: Костена броня }
    description:
      en: Every spell that you cast leaves you a shield of 3% of your health.
      ru: Каждое твоё заклинание даёт щит в 3% здоровья.
      bg: Всяко твое заклинание ти дава щит колкото 3% от здравето ти.
    race: dwarf
    traits: { on: cast, effects: { shield: 3% } }
  spare-ribs:
    name: { en: Spare Ribs, ru: Запасные рёбра, bg: Резервни ребра }
    description:
      en: Two more Bone Spears in every fight.
      ru: Ещё два Костяных копья в каждом бою.
      bg: Още две Костени копия във всяка битка.
    race: dwarf
    traits: { uses: 2, of: bone-spear }
  slow-decay:
    name: { en: Slow Decay, ru: Медленное тление, bg: Бавно тление }
    description:
      en: Teaches Grave Rot, which eats at the enemy for five rounds.
      ru: Учит Могильной гнили, которая точит врага пять раундов.
      bg: Дава Гробна гнилоч, която разяжда врага пет рунда.
    race: dwarf
    level: 4
    requires: spare-ribs
    spells: grave-rot
  chill-touch:
    name: { en: Chill Touch, ru: Стылое касание, bg: Мразовит допир }
    description:
      en: Whoever you parry starts to rot for three rounds.
      ru: Тот, чей удар ты парируешь, гниёт три раунда.
      bg: Когото парираш, гние три рунда.
    race: dwarf
    level: 4
    requires: bone-armour
    traits: { on: parry, effects: { wound: 20%, rounds: 3 } }
  borrowed-life:
    name: { en: Borrowed Life, ru: Жизнь взаймы, bg: Живот назаем }
    description:
      en: Your healing takes its toll from the enemy, as damage that ignores defence.
      ru: За твоё лечение платит враг — уроном, который не замечает защиты.
      bg: За лечението ти плаща врагът — с щети, които пренебрегват защитата.
    race: dwarf
    level: 6
    requires: chill-touch
    traits: { on: heal, effects: { harm: 60% } }
  family-reunion:
    name: { en: Family Reunion, ru: Семейный сбор, bg: Родова среща }
    description:
      en: Teaches Call the Clan, which raises a crossbowman beside your servant.
      ru: Учит Зову клана, который ставит рядом со слугой арбалетчика.
      bg: Дава „Зовът на рода“, който вдига арбалетчик до слугата ти.
    race: dwarf
    level: 8
    requires: faithful-dead
    spells: call-the-clan
