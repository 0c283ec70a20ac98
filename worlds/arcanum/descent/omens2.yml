# yaml-language-server: $schema=../../world.schema.json
omens:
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
      en: Relics do nothing, and there are no camps. Every win teaches you a skill.
      ru: Реликвии не действуют, привалов нет. Каждая победа учит тебя умению.
      bg: Реликвите не действат и няма биваци. Всяка победа те учи на умение.
    forbids: relics
    closes: rest
    afterFight: { skill: yes }

monsters:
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
