# yaml-language-server: $schema=../../world.schema.json
races:
  elf:
    name: { en: Elf, ru: Эльф, bg: Елф }
    class: { en: Amazon, ru: Амазонка, bg: Амазонка }
    description:
      en: The fastest. Every fourth attack looses a second arrow, and she can bind her own wounds.
      ru: Быстрее всех. С каждой четвёртой атакой пускает вторую стрелу и умеет перевязывать раны.
      bg: Най-бързата. С всяка четвърта атака пуска втора стрела и умее да превързва раните си.
    emoji: 🏹
    emblem: swordwoman
    colour: "#4caf6d"
    health: 105
    offence: 22
    defence: 4
    growth: { health: 13, offence: 3, defence: 1 }
    even: { health: 113, offence: 22, defence: 4, growth: { health: 15, offence: 3, defence: 1 } }
    healing: { amount: 25%, uses: 2 }
    traits: [{ on: attack, every: 4, strike: yes }]
    spells: [moon-arrow]

spells:
  moon-arrow:
    name: { en: Moon Arrow, ru: Лунная стрела, bg: Лунна стрела }
    description: { en: An arrow of cold light., ru: Стрела из холодного света., bg: Стрела от студена светлина. }
    uses: 2
    damage: 50%
  volley:
    name: { en: Volley, ru: Залп, bg: Залп }
    description: { en: Two arrows from one string., ru: Две стрелы с одной тетивы., bg: Две стрели от една тетива. }
    level: 4
    strikes: 2
  pinning-shot:
    name: { en: Pinning Shot, ru: Пригвождающий выстрел, bg: Приковаващ изстрел }
    description:
      en: Nails the enemy to the spot, whatever it was about to do.
      ru: Прибивает врага к месту, что бы он ни затевал.
      bg: Заковава врага на място, каквото и да е намислил.
    level: 6
    effects: stun

skills:
  first-arrow:
    name: { en: First Arrow, ru: Первая стрела, bg: Първа стрела }
    description:
      en: You shoot once before any fight begins.
      ru: Ты стреляешь один раз ещё до начала боя.
      bg: Стреляш веднъж още преди битката да започне.
    race: elf
    traits: { on: start, strike: yes }
  barbed-heads:
    name: { en: Barbed Heads, ru: Зазубренные наконечники, bg: Назъбени върхове }
    description:
      en: Your spells leave a bleeding wound for three rounds.
      ru: Твои заклинания оставляют рану, которая кровоточит три раунда.
      bg: Заклинанията ти оставят рана, която кърви три рунда.
    race: elf
    traits: { on: cast, effects: { wound: 8%, rounds: 3 } }
  sidestep:
    name: { en: Sidestep, ru: Шаг в сторону, bg: Крачка встрани }
    description:
      en: After a parry, your next attack is 60% stronger.
      ru: После парирования твоя следующая атака на 60% сильнее.
      bg: След париране следващата ти атака е с 60% по-силна.
    race: elf
    traits: { on: parry, effects: { rage: 60%, rounds: 1 } }
  full-quiver:
    name: { en: Full Quiver, ru: Полный колчан, bg: Пълен колчан }
    description:
      en: Teaches Volley, which strikes twice.
      ru: Учит Залпу, который бьёт дважды.
      bg: Дава Залп, който удря два пъти.
    race: elf
    level: 4
    requires: first-arrow
    spells: volley
  running-shot:
    name: { en: Running Shot, ru: Выстрел на бегу, bg: Изстрел в движение }
    description:
      en: You shoot in the same round as you heal.
      ru: Ты стреляешь в том же раунде, в котором лечишься.
      bg: Стреляш в същия рунд, в който лекуваш.
    race: elf
    level: 4
    requires: sidestep
    traits: { on: heal, strike: yes }
  hunters-eye:
    name: { en: Hunter's Eye, ru: Глаз охотницы, bg: Ловджийско око }
    description:
      en: Teaches Pinning Shot, which stuns and stops any announced move.
      ru: "Учит Пригвождающему выстрелу: он оглушает и срывает любой объявленный приём."
      bg: Дава Приковаващ изстрел, който зашеметява и спира всеки обявен ход.
    race: elf
    level: 6
    requires: barbed-heads
    spells: pinning-shot
  leaf-cloak:
    name: { en: Leaf Cloak, ru: Плащ из листьев, bg: Наметало от листа }
    description:
      en: Once a fight, below half health, you shed your wounds and gain a shield of a quarter of your health.
      ru: Раз за бой, когда здоровья меньше половины, ты избавляешься от ран и получаешь щит в четверть здоровья.
      bg: Веднъж на битка, под половин здраве, се отърсваш от раните и получаваш щит колкото четвърт от здравето си.
    race: elf
    level: 8
    requires: running-shot
    traits: { on: wounded, effects: [cleanse, { shield: 25% }] }
