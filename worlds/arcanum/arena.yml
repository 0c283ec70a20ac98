# yaml-language-server: $schema=../world.schema.json
# Random monsters are a form, a name and one of the form's moves. The stats are percentages of an even match.
arena:
  names:
    grakk: { name: { en: Grakk, ru: Гракк, bg: Грак } }
    morwen: { name: { en: Morwen, ru: Морвен, bg: Морвен } }
    ulgor: { name: { en: Ulgor, ru: Улгор, bg: Улгор } }
    skarn: { name: { en: Skarn, ru: Скарн, bg: Скарн } }
    vex: { name: { en: Vex, ru: Векс, bg: Векс } }
    thrum: { name: { en: Thrum, ru: Трум, bg: Трум } }
    izra: { name: { en: Izra, ru: Изра, bg: Изра } }
    borgul: { name: { en: Borgul, ru: Боргул, bg: Боргул } }
    nyx: { name: { en: Nyx, ru: Никс, bg: Никс } }
    harrow: { name: { en: Harrow, ru: Харроу, bg: Хароу } }
    zeth: { name: { en: Zeth, ru: Зет, bg: Зет } }
    krull: { name: { en: Krull, ru: Крулл, bg: Крул } }
  forms:
    ogre:
      name: { en: Ogre, ru: Огр, bg: Огър }
      icon: ogre
      kind: mortal
      health: 130
      offence: 90
      defence: 60
      moves: [wild-crush, wild-bash]
    duellist:
      name: { en: Duellist, ru: Дуэлянт, bg: Дуелист }
      icon: fencer
      kind: mortal
      health: 85
      offence: 110
      moves: [wild-counter, wild-flurry]
    wight: { name: { en: Wight, ru: Умертвие, bg: Вампир }, kind: undead, health: 110, moves: [wild-leech, wild-curse], icon: spectre }
    fiend:
      name: { en: Fiend, ru: Изверг, bg: Изчадие }
      icon: daemon-skull
      kind: demon
      health: 80
      offence: 125
      defence: 70
      moves: [wild-curse, wild-flurry]
    manticore:
      name: { en: Manticore, ru: Мантикора, bg: Мантикора }
      icon: lion
      kind: beast
      offence: 105
      moves: [wild-venom, wild-crush]
    golem:
      name: { en: Golem, ru: Голем, bg: Голем }
      icon: golem-head
      kind: elemental
      health: 90
      offence: 85
      defence: 180
      moves: [wild-bash, wild-mend]

moves:
  wild-crush:
    name: { en: Crushing Blow, ru: Сокрушительный удар, bg: Съкрушителен удар }
    tell:
      en: It heaves its whole weight up for one blow.
      ru: Противник вкладывает весь свой вес в один замах.
      bg: Противникът влага цялата си тежест в един замах.
    damage: 90%
  wild-bash:
    name: { en: Guard Bash, ru: Таран, bg: Таран }
    tell:
      en: It lowers a shoulder at your guard.
      ru: Противник метит плечом в твою стойку.
      bg: Противникът насочва рамо към гарда ти.
    damage: 10%
    effects: breakGuard
  wild-flurry:
    name: { en: Flurry, ru: Шквал ударов, bg: Вихър от удари }
    tell:
      en: It shifts from foot to foot and its hands blur.
      ru: Противник переминается с ноги на ногу, и рук его уже не разглядеть.
      bg: Противникът пристъпва от крак на крак и ръцете му се размазват.
    strikes: 3
  wild-venom:
    name: { en: Venom Sting, ru: Ядовитое жало, bg: Отровно жило }
    tell:
      en: A bead of venom swells on its sting.
      ru: На жале набухает капля яда.
      bg: На жилото набъбва капка отрова.
    effects: { wound: 25%, rounds: 3 }
  wild-counter:
    name: { en: Counterstroke, ru: Встречный удар, bg: Насрещен удар }
    tell:
      en: It leaves an opening that is a little too wide.
      ru: Противник открывается — чуточку слишком широко.
      bg: Противникът се открива — малко прекалено широко.
    answer: hold
    damage: 100%
  wild-leech:
    name: { en: Life Leech, ru: Похищение жизни, bg: Изсмукване на живот }
    tell:
      en: It begins to breathe in your warmth.
      ru: Противник начинает вдыхать твоё тепло.
      bg: Противникът започва да вдишва топлината ти.
    answer: spell
    damage: 50%
    effects: { drain: 100% }
  wild-curse:
    name: { en: Withering Curse, ru: Иссушающее проклятие, bg: Изсушаващо проклятие }
    tell:
      en: It starts to spell out your name.
      ru: Противник выговаривает твоё имя по буквам.
      bg: Противникът започва да срича името ти.
    answer: spell
    effects: { weaken: 35%, rounds: 3 }
  wild-mend:
    name: { en: Mending, ru: Починка, bg: Зарастване }
    tell:
      en: Its cracks begin to close.
      ru: Трещины на противнике затягиваются.
      bg: Пукнатините по противника се затварят.
    answer: spell
    strikes: 0
    effects: { heal: 30% }
