# yaml-language-server: $schema=../../../world.schema.json
paths:
  foreman:
    name: { en: Foreman, ru: Бригадир, bg: Бригадир }
    description:
      en: Keep a crew of the dead standing, and let them do the work.
      ru: Держи бригаду мертвецов на ногах, и пусть работают они.
      bg: Дръж бригада мъртъвци на крака и ги остави те да работят.
    emoji: 📋
  sapper:
    name: { en: Sapper, ru: Подрывник, bg: Сапьор }
    description:
      en: A servant is worth most as it goes. Raise them, and spend them.
      ru: От слуги больше всего проку, когда он уходит. Поднимай и расходуй.
      bg: Слугата е най-полезен, когато си отива. Вдигай ги и ги харчи.
    emoji: 🧨
  hermit:
    name: { en: Hermit, ru: Отшельник, bg: Отшелник }
    description:
      en: Let the dead lie. Alone, you strike harder and live on what you take.
      ru: Оставь мёртвых в покое. В одиночку ты бьёшь сильнее и живёшь отнятым.
      bg: Остави мъртвите на мира. Без тях удряш по-силно и живееш от отнетото.
    emoji: 🦴

skills:
  overtime:
    name: { en: Overtime, ru: Сверхурочные, bg: Извънреден труд }
    race: dwarf
    path: foreman
    level: 3
    spells: overtime
  supervision:
    name: { en: Supervision, ru: Надзор, bg: Надзор }
    race: dwarf
    path: foreman
    level: 6
    requires: overtime
    traits: { on: guard, if: served, effects: rally }
  night-shift:
    name: { en: Night Shift, ru: Ночная смена, bg: Нощна смяна }
    race: dwarf
    path: foreman
    level: 9
    requires: supervision
    spells: night-shift
  tea-break:
    name: { en: Tea Break, ru: Перекур, bg: Почивка за чай }
    race: dwarf
    path: foreman
    level: 11
    requires: night-shift
    traits: { on: heal, to: allies, effects: { shield: 15% } }

  parting-gift:
    name: { en: Parting Gift, ru: Прощальный подарок, bg: Прощален подарък }
    race: dwarf
    path: sapper
    level: 3
    traits: { on: loss, to: all, effects: { harm: 30% } }
  send-off:
    name: { en: Send-off, ru: Проводы, bg: Изпращане }
    race: dwarf
    path: sapper
    level: 6
    requires: parting-gift
    spells: send-off
    traits: { on: cast, of: send-off, if: served, effects: [{ harm: 75% }, sacrifice] }
  deep-vault:
    name: { en: Deep Vault, ru: Глубокий склеп, bg: Дълбока гробница }
    race: dwarf
    path: sapper
    level: 9
    requires: send-off
    traits: { uses: 1, of: raise-servant }
  flying-bones:
    name: { en: Flying Bones, ru: Кости врассыпную, bg: Хвърчащи кости }
    race: dwarf
    path: sapper
    level: 11
    requires: deep-vault
    traits: { on: summon, effects: { harm: 35% } }

  peace-and-quiet:
    name: { en: Peace and Quiet, ru: Тишина и покой, bg: Тишина и покой }
    race: dwarf
    path: hermit
    level: 3
    traits: { might: 42%, if: alone }
  plain-living:
    name: { en: Plain Living, ru: Скромный стол, bg: Скромна трапеза }
    race: dwarf
    path: hermit
    level: 6
    requires: peace-and-quiet
    traits: { on: attack, if: alone, times: 4, effects: { drain: 12% } }
  bad-air:
    name: { en: Bad Air, ru: Спёртый воздух, bg: Спарен въздух }
    race: dwarf
    path: hermit
    level: 9
    requires: plain-living
    spells: bad-air
  own-bones:
    name: { en: Own Bones, ru: Свои кости, bg: Собствени кости }
    race: dwarf
    path: hermit
    level: 11
    requires: bad-air
    traits: { resist: 12%, if: alone }

spells:
  overtime:
    name: { en: Overtime, ru: Сверхурочные, bg: Извънреден труд }
    description:
      en: They can rest when they are dead, he used to say.
      ru: «На том свете отдохнёте», — говаривал он раньше.
      bg: „На оня свят ще си почивате“, казваше той навремето.
    uses: 2
    damage: 20%
    effects: rally
  night-shift:
    name: { en: Night Shift, ru: Ночная смена, bg: Нощна смяна }
    description:
      en: An aunt with a pickaxe, who stays until the job is done.
      ru: Тётушка с киркой. Не уйдёт, пока не закончит.
      bg: Една леля с кирка. Не си тръгва, докато не свърши.
    strikes: 0
    effects: { summon: bone-digger, share: { health: 15%, offence: 65%, defence: 50% } }
  send-off:
    name: { en: Send-off, ru: Проводы, bg: Изпращане }
    description:
      en: Great-uncle always wanted to go out with a bang.
      ru: Дедушка всегда хотел уйти с шумом.
      bg: Дядо винаги е искал да си отиде с гръм.
    uses: 2
  bad-air:
    name: { en: Bad Air, ru: Спёртый воздух, bg: Спарен въздух }
    description:
      en: The window has not been opened since the funeral.
      ru: Окно не открывали с самых похорон.
      bg: Прозорецът не е отварян от погребението.
    sweep: yes
    effects: { weaken: 20%, rounds: 2 }

monsters:
  bone-digger:
    name: { en: Bone Digger, ru: Костяная рудокопша, bg: Костена копачка }
    description:
      en: Has not taken a day off in three hundred years.
      ru: Триста лет без выходных.
      bg: Триста години без почивен ден.
    kind: undead
    health: 20
    offence: 10
