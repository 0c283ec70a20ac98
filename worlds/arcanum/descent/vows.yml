# yaml-language-server: $schema=../../world.schema.json
vows:
  vow-of-fairness:
    name: { en: Fairness, ru: Справедливость, bg: Справедливост }
    description:
      en: No plain blow at the same monster twice running, while another stands.
      ru: Нельзя дважды подряд просто бить одного монстра, пока стоит другой.
      bg: Без обикновен удар по същото чудовище два пъти поред, докато има друго.
    forbids: same-target
  vow-of-candour:
    name: { en: Candour, ru: Откровенность, bg: Откровеност }
    description:
      en: A witness attends every fight, and tells them your weak spots.
      ru: В каждом бою есть свидетель. Он выдаёт твои слабые места.
      bg: Във всяка битка има свидетел, който издава слабите ти места.
    joins: sworn-witness
  vow-of-haste:
    name: { en: Haste, ru: Спешка, bg: Бързане }
    description:
      en: The monsters start to grow after round 8 of every fight.
      ru: Монстры начинают расти после 8-го раунда каждого боя.
      bg: Чудовищата започват да растат след 8-ия рунд на всяка битка.
    patience: 8
  vow-of-condolence:
    name: { en: Condolence, ru: Соболезнование, bg: Съболезнование }
    description:
      en: Each kill leaves you 50% weaker for two rounds. Choose your moment.
      ru: После каждого убийства ты два раунда слабее на 50%. Выбирай момент.
      bg: След всяко убийство си с 50% по-слаб за два рунда. Избирай момента.
    hero: { traits: { on: kill, to: self, effects: { weaken: 50%, rounds: 2 } } }
  vow-of-variety:
    name: { en: Variety, ru: Разнообразие, bg: Разнообразие }
    description:
      en: Never the same kind of action twice running.
      ru: Нельзя два раза подряд делать одно и то же.
      bg: Никога един и същ вид действие два пъти поред.
    forbids: repeats
monsters:
  sworn-witness:
    name: { en: Witness, ru: Свидетель, bg: Свидетел }
    kind: undead
    icon: scroll-quill
    health: 30
    offence: 4
    pattern: [taking-it-down, the-whole-truth, taking-it-down]
moves:
  taking-it-down:
    name: { en: Takes notes, ru: Записывает, bg: Води записки }
    tell:
      en: He asks how that is spelt.
      ru: Переспрашивает, как это пишется.
      bg: Пита как се пише това.
    answer: none
    strikes: 0
  the-whole-truth:
    name: { en: The Whole Truth, ru: Вся правда, bg: Цялата истина }
    tell:
      en: He turns to the page about your knee.
      ru: Открывает страницу про твоё колено.
      bg: Отгръща на страницата за коляното ти.
    answer: spell
    strikes: 0
    effects: { expose: 35%, rounds: 2 }
