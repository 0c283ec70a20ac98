# yaml-language-server: $schema=../../world.schema.json
omens:
  glass-day:
    name: { en: Glass, ru: Стекло, bg: Стъкло }
    description:
      en: Everything is brittle. You strike 35% harder, and so, nearly, do they.
      ru: Всё хрупко. Ты бьёшь на 35% сильнее, и они почти так же.
      bg: Всичко е крехко. Удряш с 35% по-силно, а и те почти толкова.
    hero: { offence: 135% }
    monsters: { offence: 130% }
  high-tide:
    name: { en: High Tide, ru: Прилив, bg: Прилив }
    description:
      en: Spells and heals return after every fight, but plain blows do 25% less.
      ru: Чары и лечение восполняются после каждого боя, но простые удары на 25% слабее.
      bg: Магиите и лекуването се връщат след всеки бой, но обикновените удари са с 25% по-слаби.
    hero: { traits: { falter: 25%, with: plain } }
    afterFight: { uses: restore }
  hunger:
    name: { en: Hunger, ru: Голод, bg: Глад }
    description:
      en: There are no camps. Every kill heals 3% of your health.
      ru: Привалов нет. Каждое убийство лечит 3% здоровья.
      bg: Няма биваци. Всяко убийство лекува 3% от здравето.
    hero: { traits: { on: kill, effects: { heal: 3% } } }
    closes: rest
  an-audience:
    name: { en: An Audience, ru: Публика, bg: Публика }
    description:
      en: A heckler follows you into every fight. Each win brings 20 more obols and 5% health.
      ru: В каждый бой за тобой увязывается зевака. За победу — ещё 20 оболов и 5% здоровья.
      bg: Във всеки бой те следва зяпач. Всяка победа носи още 20 обола и 5% здраве.
    joins: heckler
    afterFight: { obols: 20, health: 5% }
  second-thoughts:
    name: { en: Second Thoughts, ru: Второе дыхание, bg: Втори дъх }
    description:
      en: Monsters have 30% less health, but each gets up once more.
      ru: У монстров на 30% меньше здоровья, но каждый встаёт ещё раз.
      bg: Чудовищата имат 30% по-малко здраве, но всяко става още веднъж.
    monsters: { health: 70%, traits: { on: start, effects: { revive: 20% } } }
  good-manners:
    name: { en: Good Manners, ru: Хорошие манеры, bg: Добри обноски }
    description:
      en: No plain blow at the same monster twice running. You strike 30% harder.
      ru: Нельзя бить одного монстра простым ударом дважды подряд. Ты бьёшь на 30% сильнее.
      bg: Без обикновен удар по едно и също чудовище два пъти поред. Удряш с 30% по-силно.
    hero: { offence: 130% }
    forbids: same-target
  short-wick:
    name: { en: Short Wick, ru: Короткий фитиль, bg: Къс фитил }
    description:
      en: The dark wakes after round 9 of every fight. You begin each in a rage.
      ru: Тьма просыпается после девятого раунда. Каждый бой ты начинаешь в ярости.
      bg: Мракът се буди след деветия рунд. Започваш всеки бой в ярост.
    hero: { traits: { on: start, effects: { rage: 50%, rounds: 3 } } }
    patience: 9
  fencing-lesson:
    name: { en: Fencing Lesson, ru: Урок фехтования, bg: Урок по фехтовка }
    description:
      en: Every parry strikes back at all of them. Monsters hit 15% harder.
      ru: Каждое парирование бьёт в ответ по всем. Монстры на 15% сильнее.
      bg: Всяко париране отвръща на всички. Чудовищата удрят с 15% по-силно.
    hero: { traits: { on: parry, to: all, effects: { harm: 35% } } }
    monsters: { offence: 115% }
  inheritance:
    name: { en: Inheritance, ru: Наследство, bg: Наследство }
    description:
      en: "You start with a relic of the highest grade, and the family's weak chest: 15% less health."
      ru: "Тебе достались реликвия высшей ступени и фамильная хворь: здоровья на 15% меньше."
      bg: "Наследяваш реликва от най-висока степен и семейната болест: 15% по-малко здраве."
    hero: { health: 85% }
    start: { relic: 3 }
  market-day:
    name: { en: Market Day, ru: Базарный день, bg: Пазарен ден }
    description:
      en: You start with 150 obols, and the pedlar has bought out the events.
      ru: Ты начинаешь со 150 оболами, а места событий скупил коробейник.
      bg: Започваш със 150 обола, а амбулантът е изкупил местата на събитията.
    start: { obols: 150 }
    opens: pedlar
    closes: event
  thin-blood:
    name: { en: Thin Blood, ru: Жидкая кровь, bg: Рядка кръв }
    description:
      en: Your plain blows do 25% less, but leave wounds that add up. Spread them round.
      ru: Простые удары на 25% слабее, но оставляют раны, и те копятся. Раздавай всем.
      bg: Обикновените ти удари са с 25% по-слаби, но оставят рани, които се трупат. Раздавай на всички.
    hero: { traits: [{ falter: 25%, with: plain }, { on: plain, effects: { fester: 20%, rounds: 4 } }] }
  dominoes:
    name: { en: Dominoes, ru: Домино, bg: Домино }
    description:
      en: A falling monster hurts all the others, and they take it personally.
      ru: Падая, монстр ранит всех остальных, и они звереют.
      bg: Падащото чудовище наранява останалите и те побесняват.
    hero: { traits: { on: kill, to: all, effects: { harm: 70% } } }
    monsters: { traits: { on: mourn, effects: { rage: 50%, rounds: 2 } } }
  pilgrims-vow:
    name: { en: Pilgrim's Vow, ru: Обет паломника, bg: Поклоннически обет }
    description:
      en: No healing magic. Every won fight heals 12% of your health.
      ru: Лечиться чарами нельзя. Каждая победа лечит 12% здоровья.
      bg: Без лечебна магия. Всяка победа лекува 12% от здравето.
    forbids: heal
    afterFight: { health: 12% }
  apprenticeship:
    name: { en: Apprenticeship, ru: Ученичество, bg: Чиракуване }
    description:
      en: You start 15% weaker, and every won fight adds 2 to your offence.
      ru: Ты начинаешь на 15% слабее, а каждая победа добавляет 2 к атаке.
      bg: Започваш с 15% по-малко атака, а всяка победа добавя 2 към атаката.
    hero: { offence: 85% }
    afterFight: { offence: 2 }

monsters:
  heckler:
    name: { en: Heckler, ru: Зевака, bg: Зяпач }
    kind: demon
    icon: shouting
    health: 18
    offence: 5
    pattern: [taking-aim, old-cabbage, taking-aim]

moves:
  taking-aim:
    name: { en: Jeers, ru: Улюлюкает, bg: Дюдюка }
    tell:
      en: He has seen better.
      ru: Он видал и получше.
      bg: Виждал е и по-добри.
    answer: none
    strikes: 0
  old-cabbage:
    name: { en: Cabbage, ru: Кочан, bg: Зелка }
    tell:
      en: He has been saving it.
      ru: Он его берёг.
      bg: Пазил я е за случая.
    answer: guard
    damage: 150%
