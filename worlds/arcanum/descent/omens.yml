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

  delegation:
    name: { en: Delegation, ru: Чужими руками, bg: С чужди ръце }
    description:
      en: A deputy serves you in every fight. Servants strike 50% harder, your plain blows 50% less.
      ru: В каждом бою с тобой заместитель. Слуги бьют на 50% сильнее, твои простые удары на 50% слабее.
      bg: Във всеки бой имаш заместник. Слугите удрят с 50% по-силно, а обикновеният ти удар е с 50% по-слаб.
    hero:
      traits:
        - { on: start, effects: { summon: acting-deputy } }
        - { might: 50%, with: servant }
        - { falter: 50%, with: plain }
  salt-in-the-air:
    name: { en: Salt, ru: Соль, bg: Сол }
    description:
      en: All wounds bleed double, on you too. Your spells strike 30% less, but leave a wound for 4 rounds.
      ru: Все раны вдвое глубже, и твои тоже. Твои чары бьют на 30% слабее, но ранят на 4 раунда.
      bg: Всички рани кървят двойно, и твоите. Магиите ти удрят с 30% по-слабо, но раняват за 4 рунда.
    hero:
      traits:
        - { might: 100%, with: wound }
        - { falter: 30%, with: spell }
        - { on: cast, effects: { wound: 10%, rounds: 4 } }
    monsters: { traits: { might: 100%, with: wound } }
  thunder-weather:
    name: { en: Thunder Weather, ru: Перед грозой, bg: Пред буря }
    description:
      en: Blows −20%, hits past defence double. Guards store charges; a spell looses each on all, at 40%.
      ru: "Удары −20%, эффекты с уроном вдвое. Стойка копит заряды, чары бьют ими всех: по 40% атаки."
      bg: "Удари −20%, ефекти с щети двойно. Гардът трупа заряди, магия ги пуска по всички: по 40% от атаката."
    hero:
      traits:
        - { falter: 20% }
        - { might: 100%, with: harm }
        - { on: guard, effects: { charge: 1 } }
        - { on: cast, spend: yes, to: all, effects: { harm: 20% } }
  swan-song:
    name: { en: Swan Song, ru: Лебединая песня, bg: Лебедова песен }
    description:
      en: You start with 10 more offence, and every won fight takes 3 away. Camps stand in for events.
      ru: Ты начинаешь с +10 к атаке, а каждая победа отнимает 3. Вместо событий — привалы.
      bg: Започваш с +10 атака, а всяка победа отнема 3. Вместо събития има биваци.
    start: { offence: 10 }
    afterFight: { offence: -3 }
    closes: event
    opens: rest
  lending-library:
    name: { en: Lending Library, ru: Прокат, bg: Под наем }
    description:
      en: Every win takes your newest relic, if any, and 25 full health, and lends one of the highest grade.
      ru: Победа отнимает последнюю реликвию и 25 предела здоровья, зато даёт реликвию высшей ступени.
      bg: Всяка победа взема последната ти реликва и 25 пълно здраве, но дава реликва от най-висока степен.
    afterFight: { forfeit: yes, relic: 3, maxHealth: -25 }
  red-ink:
    name: { en: Red Ink, ru: Красные чернила, bg: Червено мастило }
    description:
      en: Spells are never used up, but each costs 14 health.
      ru: Чары не кончаются, но каждое заклинание стоит 14 здоровья.
      bg: Магиите не свършват, но всяка струва 14 здраве.
    hero:
      traits: { on: cast, effects: [recall, { pay: 14 }] }
  high-society:
    name: { en: High Society, ru: Высший свет, bg: Висше общество }
    description:
      en: "No ordinary fights, only elites. Refreshments are served: every win heals 5% of your health."
      ru: "Обычных боёв нет, только элита. Подают закуски: каждая победа лечит 5% здоровья."
      bg: "Няма обикновени боеве, само елит. Поднасят се закуски: всяка победа лекува 5% от здравето."
    closes: fight
    afterFight: { health: 5% }
  head-like-a-sieve:
    name: { en: Head Like a Sieve, ru: Дырявая голова, bg: Пробита глава }
    description:
      en: An extra spell to start. Each win uses up all your spells and teaches one. Spells strike 60% harder.
      ru: Лишнее заклинание на входе. Победа тратит все чары и учит новым. Чары бьют на 60% сильнее.
      bg: Още една магия на входа. Победата изразходва всички и те учи на нова. Магиите удрят с 60% по-силно.
    hero: { traits: { might: 60%, with: spell } }
    start: { spell: yes }
    afterFight: { uses: spend, spell: yes }
  last-legs:
    name: { en: Last Legs, ru: Еле дыша, bg: С единия крак }
    description:
      en: You start at 45% health. Below half, you strike 30% harder and take 15% less. Above, 30% weaker.
      ru: "В начале 45% здоровья. Ниже половины: твои удары +30%, удары по тебе −15%. Выше: твои удары −30%."
      bg: "Започваш с 45% здраве. Под половината: твоите удари +30%, ударите по теб −15%. Над нея: твоите −30%."
    hero: { traits: [{ fury: 30% }, { resist: 15%, if: low }, { falter: 30%, if: hale }] }
    start: { health: -55% }
  mayfly:
    name: { en: Mayfly, ru: Подёнка, bg: Еднодневка }
    description:
      en: You have 25% less health, but every win heals all of it. Pedlars stand in for camps.
      ru: Здоровья на 25% меньше, но каждая победа лечит его целиком. Вместо привалов — коробейники.
      bg: Имаш 25% по-малко здраве, но всяка победа го връща цялото. Вместо биваци има амбуланти.
    hero: { health: 75% }
    afterFight: { health: 100% }
    closes: rest
    opens: pedlar
  the-best-defence:
    name: { en: The Best Defence, ru: Лучшая защита, bg: Най-добрата защита }
    description:
      en: You cannot stand en garde. Whoever you attack is 25% weaker for that round.
      ru: В стойку вставать нельзя. Тот, кого ты атакуешь, на этот раунд слабеет на 25%.
      bg: Не можеш да стоиш в гард. Когото нападнеш, отслабва с 25% за този рунд.
    hero: { traits: { on: attack, effects: { weaken: 25%, rounds: 1 } } }
    forbids: guard
  windfalls:
    name: { en: Windfalls, ru: Падалица, bg: Брулени ябълки }
    description:
      en: Each win costs 3% health and drops a Dozing Apple. You strike the stunned or unguarded 75% harder.
      ru: "За победу на голову падает сонное яблоко: −3% здоровья. Удары по оглушённым и без стойки +75%."
      bg: "След победа те удря сънена ябълка: −3% здраве, но е твоя. Удари по зашеметени и без гард: +75%."
    hero: { traits: { might: 75%, if: foe-open } }
    afterFight: { item: dozing-apple, health: -3% }
  a-loose-cannon:
    name: { en: A Loose Cannon, ru: Шальная пушка, bg: Отвързан топ }
    description:
      en: A cannon rolls into every fight. Every third round it fires at everybody, and only you can parry.
      ru: В каждый бой вкатывается пушка. Каждый третий раунд она палит по всем, а парировать умеешь лишь ты.
      bg: Във всеки бой се дотъркаля топ. На всеки трети рунд стреля по всички, а само ти можеш да парираш.
    joins: loose-cannon
  night-school:
    name: { en: Night School, ru: Вечерняя школа, bg: Вечерно училище }
    description:
      en: You start 10% weaker, and there are no camps. Every win teaches you a skill.
      ru: Ты начинаешь на 10% слабее, привалов нет. Каждая победа учит тебя умению.
      bg: Започваш с 10% по-слаб и няма биваци. Всяка победа те учи на умение.
    hero: { offence: 90% }
    closes: rest
    afterFight: { skill: yes }

monsters:
  heckler:
    name: { en: Heckler, ru: Зевака, bg: Зяпач }
    kind: demon
    icon: shouting
    health: 18
    offence: 5
    pattern: [taking-aim, old-cabbage, taking-aim]

  acting-deputy:
    name: { en: Deputy, ru: Заместитель, bg: Заместник }
    kind: mortal
    icon: tie
    health: 40
    offence: 8
    defence: 3
  loose-cannon:
    name: { en: Cannon, ru: Пушка, bg: Топ }
    kind: elemental
    icon: cannon
    health: 30
    offence: 6
    pattern: [cannon-rolls-about, cannon-rolls-about, cannon-goes-off]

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
  cannon-rolls-about:
    name: { en: Rolls About, ru: Катается, bg: Търкаля се }
    tell:
      en: The fuse is lit, and nobody is steering.
      ru: Фитиль горит, а наводчика нет.
      bg: Фитилът гори, а мерач няма.
    answer: none
    strikes: 0
  cannon-goes-off:
    name: { en: Grapeshot, ru: Картечь, bg: Картеч }
    tell:
      en: It does not take sides.
      ru: Она ни на чьей стороне.
      bg: Той не взема страна.
    answer: guard
    to: everyone
    damage: 300%
