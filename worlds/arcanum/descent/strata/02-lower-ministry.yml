# yaml-language-server: $schema=../../../world.schema.json
strata:
  lower-ministry:
    name: { en: The Lower Ministry, ru: Нижнее министерство, bg: Долното министерство }
    text:
      en: The dead are governed from here. Nobody may rest in peace without a permit, and the permit is issued to the living only.
      ru: Отсюда управляют мёртвыми. Покоиться с миром без справки нельзя, а справку выдают только живым.
      bg: Оттук управляват мъртвите. Никой не почива в мир без разрешително, а то се издава само на живи.
    description:
      en: "The third copy counts: anyone's every 3rd plain blow lands twice. Yours also stuns."
      ru: "В силе третий экземпляр: каждый 3-й простой удар у всех двойной. Твой ещё и оглушает."
      bg: "Важи третото копие: всеки 3-ти обикновен удар е двоен за всички. Твоят и зашеметява."
    hero:
      traits: { on: plain, every: 3, strike: yes, effects: stun }
    monsters:
      traits: { on: plain, every: 3, strike: yes }
    encounters:
      - the-queue
      - tall-gentleman
      - matters-pending
      - the-small-print
      - five-to-five
      - due-process
      - financial-year-end
      - personal-allowance
      - the-committee
      - permanent-secretary
    events:
      - lost-property
      - tax-office
      - pawnbroker
      - deed-poll-desk
      - ministry-vacancy

encounters:
  matters-pending:
    name: { en: Matters Pending, ru: На рассмотрении, bg: В процес на разглеждане }
    description:
      en: Chase each of them up every third round, or your case is decided without you.
      ru: Тормоши каждого хоть раз в три раунда, или дело решат без тебя.
      bg: Подсещай всеки поне веднъж на три рунда, или ще решат случая без теб.
    monsters: [ministry-in-tray, ministry-out-tray, tea-trolley-lady]
  the-small-print:
    name: { en: The Small Print, ru: Мелкий шрифт, bg: Дребният шрифт }
    description:
      en: Interrupt the Large Print by all means. The Small Print has a clause for that.
      ru: Крупный шрифт перебивай смело. У мелкого на этот случай есть пункт.
      bg: Едрия шрифт прекъсвай смело. Дребният има клауза за такъв случай.
    monsters: [large-print, small-print, dotted-line]
  five-to-five:
    name: { en: Five to Five, ru: Без пяти пять, bg: Пет без пет }
    description:
      en: The clerks are savage, and go home after round 5. The cleaner stays.
      ru: Клерки свирепы, но после пятого раунда уходят домой. Уборщица остаётся.
      bg: Чиновниците са свирепи, но след петия рунд си тръгват. Чистачката остава.
    monsters: [clerk-in-his-coat, clerk-in-her-hat, ministry-cleaner]
  financial-year-end:
    name: { en: The Financial Year, ru: Конец года, bg: Краят на годината }
    description:
      en: Whatever the Bursar grants must be spent every fourth round. On you.
      ru: Всё, что выделит казначей, осваивают каждый четвёртый раунд. На тебе.
      bg: Каквото отпусне ковчежникът, се усвоява всеки четвърти рунд. Върху теб.
    rank: elite
    monsters: [ministry-bursar, dept-of-chains, dept-of-gloom]
  personal-allowance:
    name: { en: The Allowance, ru: Необлагаемый минимум, bg: Необлагаем минимум }
    description:
      en: Two blows on the Assessor in four rounds are tax-free. The third is not.
      ru: Два удара по инспектору за четыре раунда налогом не облагаются. Третий да.
      bg: Два удара по инспектора на четири рунда не се облагат. Третият се облага.
    rank: elite
    monsters: [blow-assessor, revenue-bailiff, revenue-junior]
  permanent-secretary:
    name: { en: The Permanent Secretary, ru: Бессменный секретарь, bg: Вечният секретар }
    description:
      en: The more he has covered up, the more it costs him when a minister falls.
      ru: Чем больше он замял, тем дороже ему обходится падение министра.
      bg: Колкото повече е потулил, толкова по-скъпо му излиза всеки паднал министър.
    rank: guardian
    patience: 20
    monsters: [sir-permanent, minister-for-graves, minister-without-head]

events:
  deed-poll-desk:
    name: { en: Change of Particulars, ru: Смена данных, bg: Промяна на данни }
    text:
      en: Your file is the truth, and you are only a copy. For a consideration, the clerk will let his pen slip.
      ru: Истина записана в деле, а ты лишь копия. За небольшую мзду у писаря дрогнет перо.
      bg: Истината е в досието, а ти си само препис. Срещу нещо дребно перото на писаря ще трепне.
    choices:
      - label: { en: Amend your height, ru: Исправить рост, bg: Поправи ръста си }
        obols: -45
        maxHealth: 20
        offence: 2
        after:
          en: Your sleeves have not been notified.
          ru: Рукава об этом не уведомили.
          bg: Ръкавите ти не са уведомени.
      - label: { en: Be listed as missing, ru: Числиться пропавшим, bg: Води се за изчезнал }
        maxHealth: -25
        traits: { resist: 20%, if: hale }
        after:
          en: Nobody can quite find you, until you start to drip.
          ru: Тебя никак не могут найти, пока с тебя не закапает.
          bg: Никой не може да те намери, докато не прокапеш.
  ministry-vacancy:
    name: { en: A Vacancy, ru: Вакансия, bg: Свободно място }
    text:
      en: The clerk at window nine has crumbled at last. The queue looks at you with something like hope.
      ru: Служащий из девятого окна наконец рассыпался. Очередь смотрит на тебя почти с надеждой.
      bg: Служителят на девето гише най-сетне се е разпаднал. Опашката те гледа почти с надежда.
    choices:
      - label: { en: Work the window, ru: Сесть в окошко, bg: Седни на гишето }
        offence: -2
        obols: 35
        health: 10%
        after:
          en: You get a cushion, a wage, and a weak wrist.
          ru: Тебе достаются подушечка, жалованье и вялое запястье.
          bg: Получаваш възглавничка, заплата и отпусната китка.
      - label: { en: Walk off with a stamp, ru: Унести штамп, bg: Отмъкни печата }
        health: -15%
        traits: { on: parry, effects: { weaken: 40%, rounds: 3 } }
        after:
          en: It says REFUSED. The queue does not let you go easily.
          ru: На нём написано «ОТКАЗАТЬ». Очередь отпускает тебя не сразу.
          bg: На него пише „ОТКАЗАНО“. Опашката не те пуска лесно.

monsters:
  ministry-in-tray:
    name: { en: In-Tray, ru: Входящие, bg: Входящи }
    description:
      en: Harms you at 3 charges. A blow clears them.
      ru: При 3 зарядах бьёт. Удар их сбрасывает.
      bg: При 3 заряда удря. Удар ги нулира.
    kind: elemental
    icon: papers
    health: 95
    offence: 6
    pattern: [paper-avalanche, strike, strike, strike]
    traits:
      - { on: round, effects: { charge: 1 } }
      - { on: round, if: charged, spend: yes, effects: { harm: 90% } }
      - { on: struck, spend: yes, effects: cleanse }
  ministry-out-tray:
    name: { en: Out-Tray, ru: Исходящие, bg: Изходящи }
    description:
      en: Harms you at 3 charges. A blow clears them.
      ru: При 3 зарядах бьёт. Удар их сбрасывает.
      bg: При 3 заряда удря. Удар ги нулира.
    kind: elemental
    icon: envelope
    health: 95
    offence: 6
    traits:
      - { on: round, effects: { charge: 1 } }
      - { on: round, if: charged, spend: yes, effects: { harm: 90% } }
      - { on: struck, spend: yes, effects: cleanse }
  tea-trolley-lady:
    name: { en: Tea Lady, ru: Буфетчица, bg: Бюфетчийка }
    kind: undead
    icon: teapot
    health: 50
    offence: 5
    pattern: [ministry-tea, strike, strike]
  large-print:
    name: { en: Large Print, ru: Крупный шрифт, bg: Едър шрифт }
    description:
      en: Interrupted, it takes 60% more for 2 rounds.
      ru: "Перебьёшь: урон ему +60% на 2 раунда."
      bg: Прекъснат, понася +60% за 2 рунда.
    kind: demon
    icon: scroll-unfurled
    health: 130
    offence: 6
    pattern: [whereas-clause, hereby-clause]
    traits: { on: plain, to: self, effects: { expose: 60%, rounds: 2 } }
  small-print:
    name: { en: Small Print, ru: Мелкий шрифт, bg: Дребен шрифт }
    description:
      en: Interrupted, it harms you badly.
      ru: "Перебьёшь: больно штрафует."
      bg: Прекъснат, глобява жестоко.
    kind: demon
    icon: magnifying-glass
    health: 85
    offence: 6
    pattern: [asterisk-clause]
    traits: { on: plain, effects: { harm: 400% } }
  dotted-line:
    name: { en: Dotted Line, ru: Место подписи, bg: Пунктир }
    kind: elemental
    icon: quill-ink
    health: 55
    offence: 5
    pattern: [sign-just-here, strike, strike]
  clerk-in-his-coat:
    name: { en: Clerk in Coat, ru: Клерк в пальто, bg: Чиновник }
    description:
      en: Leaves after round 5.
      ru: Уходит после пятого раунда.
      bg: Тръгва си след петия рунд.
    kind: undead
    icon: monk-face
    health: 70
    offence: 7
    pattern: [shutter-down, strike, come-back-monday, strike, shutter-down]
    traits:
      - { on: round, every: 5, effects: { pay: 100% } }
      - { on: round, every: 5, to: self, effects: { harm: 1000% } }
  clerk-in-her-hat:
    name: { en: Clerk in Hat, ru: Дама в шляпке, bg: Чиновничка }
    description:
      en: Leaves after round 5.
      ru: Уходит после пятого раунда.
      bg: Тръгва си след петия рунд.
    kind: undead
    icon: female-vampire
    health: 70
    offence: 7
    pattern: [come-back-monday, strike, strike, shutter-down, strike]
    traits:
      - { on: round, every: 5, effects: { pay: 100% } }
      - { on: round, every: 5, to: self, effects: { harm: 1000% } }
  ministry-cleaner:
    name: { en: Cleaner, ru: Уборщица, bg: Чистачка }
    description:
      en: Enraged when a clerk is gone.
      ru: Звереет, когда не стало клерка.
      bg: Побеснява, щом изчезне чиновник.
    kind: mortal
    icon: broom
    health: 135
    offence: 6
    pattern: [strike, just-mopped, strike, strike]
    traits: { on: mourn, effects: { rage: 100%, rounds: 3 } }
  ministry-bursar:
    name: { en: Bursar, ru: Казначей, bg: Ковчежник }
    kind: demon
    icon: coins-pile
    health: 110
    offence: 5
    defence: 2
    pattern: [block-grant, strike, block-grant, strike]
  dept-of-chains:
    name: { en: Chains Dept, ru: Отдел цепей, bg: Отдел „Вериги“ }
    description:
      en: Every 4th round, harms you for each charge.
      ru: Раз в 4 раунда бьёт за каждый заряд.
      bg: На всеки 4 рунда удря за всеки заряд.
    kind: undead
    icon: crossed-chains
    health: 80
    offence: 7
    pattern: [official-seal, strike, strike]
    traits: { on: round, every: 4, spend: yes, effects: { harm: 65% } }
  dept-of-gloom:
    name: { en: Gloom Dept, ru: Отдел тоски, bg: Отдел „Мрак“ }
    description:
      en: Every 4th round, harms you for each charge.
      ru: Раз в 4 раунда бьёт за каждый заряд.
      bg: На всеки 4 рунда удря за всеки заряд.
    kind: undead
    icon: floating-ghost
    health: 80
    offence: 7
    pattern: [strike, come-back-monday, strike, strike]
    traits: { on: round, every: 4, spend: yes, effects: { harm: 65% } }
  blow-assessor:
    name: { en: Assessor, ru: Инспектор, bg: Инспектор }
    description:
      en: Fines the 3rd blow. Resets every 4th round.
      ru: Штраф за 3-й удар. Сброс раз в 4 раунда.
      bg: Глобява 3-тия удар. Нулира през 4 рунда.
    kind: demon
    icon: abacus
    health: 120
    offence: 7
    pattern: [rough-estimate, strike]
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: round, if: charged, spend: yes, effects: { harm: 150% } }
      - { on: round, every: 4, spend: yes, effects: cleanse }
  revenue-bailiff:
    name: { en: Bailiff, ru: Пристав, bg: Пристав }
    kind: mortal
    icon: brute
    health: 115
    offence: 6
    defence: 3
    pattern: [official-seal, strike, strike, strike]
  revenue-junior:
    name: { en: Junior, ru: Практикант, bg: Стажант }
    kind: demon
    icon: imp
    health: 50
    offence: 5
    pattern: [strike, sign-just-here, strike]
  sir-permanent:
    name: { en: Secretary, ru: Секретарь, bg: Секретар }
    description:
      en: "+80% at 3 charges. A fall: −7% health each."
      ru: "3 заряда: +80%. Пал министр: −7% за заряд."
      bg: "3 заряда: +80%. Падне ли друг: −7% на заряд."
    kind: demon
    icon: top-hat
    health: 225
    offence: 6
    defence: 2
    pattern: [official-seal, strike, in-due-course, strike]
    traits:
      - { on: round, effects: { charge: 1 } }
      - { might: 80%, if: charged }
      - { on: mourn, spend: yes, effects: { pay: 7% } }
  minister-for-graves:
    name: { en: Minister, ru: Министр, bg: Министър }
    kind: undead
    icon: tie
    health: 45
    offence: 6
    pattern: [full-statement, strike, strike]
  minister-without-head:
    name: { en: Deputy, ru: Замминистра, bg: Зам.-министър }
    kind: undead
    icon: decapitation
    health: 45
    offence: 6
    pattern: [strike, strike, full-statement]

moves:
  paper-avalanche:
    name: { en: Backlog, ru: Завал, bg: Камара }
    tell:
      en: The pile was never meant to be this tall.
      ru: Такой высоты стопка не предусмотрена.
      bg: Такава височина не е предвидена.
    answer: guard
    damage: 300%
  ministry-tea:
    name: { en: Elevenses, ru: Чаепитие, bg: Кафе-пауза }
    tell:
      en: It is the only thing here that arrives on time.
      ru: Только это здесь и делают в срок.
      bg: Само това тук става в срок.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 12% }
  whereas-clause:
    name: { en: Whereas, ru: Принимая…, bg: Предвид… }
    tell:
      en: It is only the preamble.
      ru: Это пока преамбула.
      bg: Това е само преамбюлът.
    answer: none
    strikes: 0
  hereby-clause:
    name: { en: Hereby, ru: Настоящим, bg: С настоящото }
    tell:
      en: It is coming to the verb.
      ru: Дело идёт к глаголу.
      bg: Наближава глаголът.
    answer: spell
    damage: 300%
  asterisk-clause:
    name: { en: Asterisk, ru: Сноска, bg: Звездичка }
    tell:
      en: It mutters something about early termination.
      ru: Бормочет что-то про досрочное расторжение.
      bg: Мърмори нещо за предсрочно прекратяване.
    answer: spell
    damage: 30%
  sign-just-here:
    name: { en: Sign Here, ru: Распишись, bg: Подпиши тук }
    tell:
      en: Any mark that you make is binding.
      ru: Любая твоя отметина имеет силу.
      bg: Всяка твоя драскотина те обвързва.
    answer: hold
    damage: 250%
  shutter-down:
    name: { en: Window Closed, ru: Окно закрыто, bg: Гишето затваря }
    tell:
      en: Your fingers are on the sill.
      ru: А твои пальцы на подоконнике.
      bg: А пръстите ти са на перваза.
    answer: guard
    damage: 350%
  come-back-monday:
    name: { en: Try Monday, ru: В понедельник, bg: В понеделник }
    tell:
      en: And bring a different form.
      ru: И с другой справкой.
      bg: И с друг формуляр.
    answer: spell
    damage: 200%
  just-mopped:
    name: { en: Just Mopped, ru: По помытому, bg: По мокрото }
    tell:
      en: One more step, and see what happens.
      ru: Ходят тут всякие.
      bg: Само пристъпи и ще видиш.
    answer: hold
    damage: 300%
  block-grant:
    name: { en: Grant, ru: Ассигнование, bg: Субсидия }
    tell:
      en: If they do not spend it, they get less next year.
      ru: Не освоят, и в будущем году дадут меньше.
      bg: Не я ли усвоят, догодина ще е по-малка.
    answer: spell
    strikes: 0
    to: allies
    effects: { charge: 2 }
  official-seal:
    name: { en: Official Seal, ru: Гербовая печать, bg: Гербов печат }
    tell:
      en: It takes both hands to lift.
      ru: Её поднимают двумя руками.
      bg: Вдига се с две ръце.
    answer: guard
    damage: 380%
  rough-estimate:
    name: { en: Estimate, ru: Оценка, bg: Оценка }
    tell:
      en: He is rounding you down.
      ru: Он округляет тебя в меньшую сторону.
      bg: Закръгля те надолу.
    answer: spell
    damage: 170%
  in-due-course:
    name: { en: In Due Course, ru: В своё время, bg: Своевременно }
    tell:
      en: He would not advise anything so courageous.
      ru: Столь смелого шага он бы не советовал.
      bg: Не би препоръчал толкова смела стъпка.
    answer: hold
    damage: 280%
  full-statement:
    name: { en: Statement, ru: Заявление, bg: Изявление }
    tell:
      en: He has no intention of resigning.
      ru: В отставку он не собирается.
      bg: Няма намерение да подава оставка.
    answer: spell
    damage: 150%
