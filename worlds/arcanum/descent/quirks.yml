# yaml-language-server: $schema=../../world.schema.json
quirks:
  unionised:
    name: { en: Unionised, ru: В профсоюзе, bg: В профсъюз }
    description:
      en: 10% more health. When one falls, the rest stop work for a round.
      ru: Здоровья +10%. Падёт один — остальные раунд бастуют.
      bg: Здраве +10%. Падне ли един, другите стачкуват един рунд.
    monsters: { health: 110%, traits: { on: mourn, to: self, effects: stun } }
    afterFight: { obols: 10 }
  hung-over:
    name: { en: Hung-over, ru: С похмелья, bg: С махмурлук }
    description:
      en: They hit 20% harder, but at half strength for the first 4 rounds.
      ru: Бьют на 20% сильнее, но первые 4 раунда — вполсилы.
      bg: Удрят с 20% по-силно, но първите 4 рунда — с половин сила.
    monsters: { offence: 120%, traits: { on: start, to: self, effects: { weaken: 50%, rounds: 4 } } }
    afterFight: { obols: 10 }
  ticklish:
    name: { en: Ticklish, ru: Со щекоткой, bg: С гъдел }
    description:
      en: They hit 10% harder. The second blow on each one stuns it.
      ru: Бьют на 10% сильнее. Второй удар по каждому его оглушает.
      bg: Удрят с 10% по-силно. Вторият удар по всеки го зашеметява.
    monsters: { offence: 110%, traits: { on: struck, every: 2, times: 1, to: self, effects: stun } }
  touchy:
    name: { en: Touchy, ru: На взводе, bg: На нокти }
    description:
      en: They hit 10% less, but whoever you strike rages 70% that round.
      ru: Бьют на 10% слабее, но удар даёт им 70% ярости на раунд.
      bg: Удрят с 10% по-слабо, но удареният има 70% ярост за рунд.
    monsters: { offence: 90%, traits: { on: struck, effects: { rage: 70%, rounds: 1 } } }
  preoccupied:
    name: { en: Preoccupied, ru: Все в делах, bg: В залисия }
    description:
      en: "Blows on one that is preparing a move: +40%. On any other: −40%."
      ru: "Удары по тому, кто готовит приём: +40%. По остальным: −40%."
      bg: "Удари по онзи, който готви ход: +40%. По останалите: −40%."
    hero: { traits: [{ might: 40%, if: foe-preparing }, { falter: 40%, if: foe-idle }] }
    afterFight: { obols: 15 }
  all-talk:
    name: { en: All Talk, ru: С гонором, bg: Само на думи }
    description:
      en: They hit 20% harder, but 70% less once below half health.
      ru: Бьют на 20% сильнее, но ниже половины здоровья — на 70% слабее.
      bg: Удрят с 20% по-силно, а под половин здраве — със 70% по-слабо.
    monsters: { offence: 120%, traits: { falter: 70%, if: low } }
    afterFight: { obols: 10 }
  due-a-break:
    name: { en: Due a Break, ru: С чаепитием, bg: С почивки }
    description:
      en: They have 20% less health. After every 4th round, all heal 15%.
      ru: Здоровья на 20% меньше. Каждый 4-й раунд все лечатся на 15%.
      bg: Имат 20% по-малко здраве. На всеки 4-ти рунд си връщат 15%.
    monsters: { health: 80%, traits: { on: round, every: 4, effects: { heal: 15% } } }
  running-late:
    name: { en: Running Late, ru: В спешке, bg: В закъснение }
    description:
      en: They have 25% less health, but the dark wakes after round 7.
      ru: Здоровья на 25% меньше, но тьма проснётся после 7-го раунда.
      bg: Имат 25% по-малко здраве, но мракът се буди след 7-ия рунд.
    monsters: { health: 75% }
    patience: 7
    afterFight: { obols: 10 }
  chaperoned:
    name: { en: Chaperoned, ru: С дуэньей, bg: С придружител }
    description:
      en: An aunt takes your plain blows, and in odd rounds hits back.
      ru: Тётушка ловит простые удары, а в нечётный раунд даёт сдачи.
      bg: Леля поема обикновените удари, а в нечетен рунд отвръща.
    joins: maiden-aunt
    monsters: { health: 85% }
    afterFight: { obols: 15 }
  superstitious:
    name: { en: Superstitious, ru: С суевериями, bg: Със суеверия }
    description:
      en: They hit 20% harder. Any spell weakens all by 50% for 2 rounds.
      ru: Бьют на 20% сильнее. Любые чары ослабят всех на 50% на 2 раунда.
      bg: Удрят с 20% по-силно. Магия отслабва всички с 50% за 2 рунда.
    hero: { traits: { on: cast, to: all, effects: { weaken: 50%, rounds: 2 } } }
    monsters: { offence: 120% }
  top-heavy:
    name: { en: Top-heavy, ru: На ходулях, bg: На кокили }
    description:
      en: 25% more health. Whoever you parry takes double for 2 rounds.
      ru: Здоровья +25%. Кого парируешь, тот 2 раунда получает вдвое.
      bg: Здраве +25%. Когото парираш, 2 рунда понася двойни удари.
    hero: { traits: { on: parry, effects: { expose: 100%, rounds: 2 } } }
    monsters: { health: 125% }
  heroic:
    name: { en: Heroic, ru: До последнего, bg: До последния }
    description:
      en: Together they hit 10% less. The last one standing hits 80% more.
      ru: Вместе бьют на 10% слабее. Последний — на 80% сильнее.
      bg: Заедно удрят с 10% по-слабо. Последният — с 80% по-силно.
    hero: { traits: [{ frail: 80% }, { resist: 50%, if: outnumbered }] }
  roped-together:
    name: { en: Roped Together, ru: В связке, bg: В свръзка }
    description:
      en: Plain blows do 50% less, but jolt all for 25% of your offence.
      ru: Простой удар на 50% слабее, но дёргает всех на 25% твоей атаки.
      bg: Обикновен удар е с 50% по-слаб, но дърпа всички с 25% от атаката.
    hero: { traits: [{ falter: 50%, with: plain }, { on: plain, to: all, effects: { harm: 25% } }] }
  inflated:
    name: { en: Inflated, ru: С поддувом, bg: Под налягане }
    description:
      en: 50% more health. Once struck, each leaks for 12 rounds.
      ru: Здоровья +50%. После первого удара каждый сдувается 12 раундов.
      bg: Здраве +50%. След първия удар всеки спада 12 рунда.
    monsters: { health: 150%, traits: { on: struck, times: 1, to: self, effects: { wound: 100%, rounds: 12 } } }
  long-winded:
    name: { en: Long-winded, ru: С речами, bg: С речи }
    description:
      en: 15% less health. A kill stuns you, for there are last words.
      ru: "Здоровья −15%. Убийство тебя оглушает: слушай последнее слово."
      bg: "Здраве −15%. Убийството те зашеметява: слушаш последни думи."
    hero: { traits: { on: kill, to: self, effects: stun } }
    monsters: { health: 85% }

monsters:
  maiden-aunt:
    name: { en: Maiden Aunt, ru: Тётушка, bg: Леля }
    kind: undead
    icon: umbrella
    health: 36
    offence: 5
    shields: yes
    pattern: [aunt-looks-on, aunt-counts-stitches]

moves:
  aunt-looks-on:
    name: { en: A Look, ru: Строгий взгляд, bg: Строг поглед }
    tell:
      en: There will be no touching.
      ru: Никаких прикосновений.
      bg: Никакво докосване.
    answer: hold
    damage: 250%
  aunt-counts-stitches:
    name: { en: Knits, ru: Вяжет, bg: Плете }
    tell:
      en: She is counting stitches.
      ru: Она считает петли.
      bg: Брои бримките.
    answer: none
    strikes: 0
