# yaml-language-server: $schema=../../../world.schema.json
paths:
  wall:
    name: { en: Wall, ru: Стена, bg: Стена }
    description:
      en: Build a shield en garde, then decide whether to keep it or hit them with it.
      ru: "Набери щит в стойке, а потом реши: оставить его себе или ударить им."
      bg: "Събери щит в гард, после реши: да го пазиш или да удариш с него."
    emoji: 🏰
  judge:
    name: { en: Judge, ru: Судья, bg: Съдия }
    description:
      en: Gather charges with plain blows, and spend them on one great sentence.
      ru: Копи заряды простыми ударами и трать их на один большой приговор.
      bg: Събирай заряди с обикновени удари и ги похарчи за една голяма присъда.
    emoji: ⚖️
  martyr:
    name: { en: Martyr, ru: Мученик, bg: Мъченик }
    description:
      en: Pay in health for heavier blows, and heal at the last moment.
      ru: Плати здоровьем за тяжёлые удары и лечись в последний миг.
      bg: Плащай със здраве за по-тежки удари и се лекувай в последния миг.
    emoji: 🕯️

skills:
  raised-shield:
    name: { en: Raised Shield, ru: Поднятый щит, bg: Вдигнат щит }
    race: human
    path: wall
    level: 3
    traits: { on: guard, effects: { shield: 14% } }
  shield-bash:
    name: { en: Shield Bash, ru: Удар щитом, bg: Удар с щит }
    race: human
    path: wall
    level: 6
    requires: raised-shield
    spells: shield-bash
  spiked-rim:
    name: { en: Spiked Rim, ru: Шипастый обод, bg: Обков с шипове }
    race: human
    path: wall
    level: 9
    requires: shield-bash
    traits: { on: struck, if: after-guard, effects: { harm: 30% } }
  firm-footing:
    name: { en: Firm Footing, ru: Твёрдая опора, bg: Здрава опора }
    race: human
    path: wall
    level: 11
    requires: spiked-rim
    traits: { might: 25%, if: shielded }

  evidence:
    name: { en: Evidence, ru: Улики, bg: Улики }
    race: human
    path: judge
    level: 3
    traits:
      - { on: plain, effects: { charge: 1 } }
      - { on: cast, of: smite, spend: yes, effects: { harm: 30% } }
  contempt:
    name: { en: Contempt of Court, ru: Неуважение к суду, bg: Неуважение към съда }
    race: human
    path: judge
    level: 6
    requires: evidence
    traits: { on: announce, effects: { charge: 1 } }
  verdict:
    name: { en: Verdict, ru: Приговор, bg: Присъда }
    race: human
    path: judge
    level: 9
    requires: contempt
    spells: verdict
    traits: { on: cast, of: verdict, spend: yes, to: all, effects: { harm: 40% } }
  dignity-of-office:
    name: { en: Dignity of Office, ru: Судейская мантия, bg: Съдийска тога }
    race: human
    path: judge
    level: 11
    requires: verdict
    traits: { resist: 20%, if: charged }

  tithe:
    name: { en: Tithe, ru: Десятина, bg: Десятък }
    race: human
    path: martyr
    level: 3
    spells: tithe
  rapture:
    name: { en: Rapture, ru: Исступление, bg: Унес }
    race: human
    path: martyr
    level: 6
    requires: tithe
    traits: { might: 20%, if: low }
  third-miracle:
    name: { en: Third Miracle, ru: Третье чудо, bg: Трето чудо }
    race: human
    path: martyr
    level: 9
    requires: rapture
    traits: { uses: 1, of: heal }
  halo:
    name: { en: Halo, ru: Нимб, bg: Ореол }
    race: human
    path: martyr
    level: 11
    requires: third-miracle
    traits: { on: heal, to: all, effects: { harm: 40% } }

spells:
  shield-bash:
    name: { en: Shield Bash, ru: Удар щитом, bg: Удар с щит }
    description:
      en: The best defence, delivered by hand.
      ru: Лучшая защита, с доставкой в лицо.
      bg: Най-добрата защита, връчена лично.
    uses: 2
    effects: { bash: 280% }
  verdict:
    name: { en: Verdict, ru: Приговор, bg: Присъда }
    description:
      en: All rise, briefly.
      ru: Всем встать. Ненадолго.
      bg: Всички да станат. За малко.
  tithe:
    name: { en: Tithe, ru: Десятина, bg: Десятък }
    description:
      en: A tenth of you, and a good deal more of them.
      ru: Десятая часть от тебя и куда больше от них.
      bg: Една десета от теб и доста повече от тях.
    uses: 2
    damage: 75%
    effects: { pay: 10% }
