# yaml-language-server: $schema=../../../world.schema.json
strata:
  clock-tower:
    name: { en: The Clock Tower, ru: Часовая башня, bg: Часовниковата кула }
    text:
      en: The builders had the plans upside down, and were paid by the hour. It keeps excellent time, and now and then gives some back.
      ru: Строители держали чертёж вверх ногами, а платили им почасово. Время тут идёт точно, но иногда назад.
      bg: Строителите държали чертежа наопаки, а им плащали на час. Времето тук върви точно, но понякога назад.
    description:
      en: "Every 4th round is taken back: you regain your last spell and 3% health, monsters 7%."
      ru: Каждый 4-й раунд возвращает тебе последние чары и 3% здоровья, а монстрам 7%.
      bg: Всеки 4-ти рунд ти връща последната магия и 3% здраве, а на чудовищата 7%.
    hero:
      traits: { on: round, every: 4, effects: [recall, { heal: 3% }] }
    monsters:
      traits: { on: round, every: 4, effects: { heal: 7% } }
    encounters:
      - belfry
      - night-shift
      - living-backwards
      - five-more-minutes
      - the-leap-day
      - high-noon-hands
      - the-egg-timer
      - the-escapement
      - the-clockwinder
      - tomorrow-never-comes
    events:
      - borrowed-time
      - shrine-of-haste
      - yourself-on-the-stairs
      - the-spare-hour
      - watchmakers-bench

encounters:
  living-backwards:
    name: { en: Living Backwards, ru: Жизнь задом наперёд, bg: Живот наопаки }
    description:
      en: They have already lost this fight, and are getting over it by the round.
      ru: Этот бой они уже проиграли и с каждым раундом приходят в себя.
      bg: Те вече са загубили тази битка и с всеки рунд се съвземат.
    monsters: [backward-knight, backward-squire, tower-jackdaw]
  five-more-minutes:
    name: { en: Five More Minutes, ru: Ещё пять минуточек, bg: Още пет минутки }
    description:
      en: Each blow puts off the alarm. The longer it is put off, the louder it rings.
      ru: Каждый удар откладывает будильник. Чем дольше откладывать, тем громче звон.
      bg: Всеки удар отлага будилника. Колкото по-дълго, толкова по-силно звъни.
    monsters: [snoozed-alarm, tower-knocker-up, early-cockerel]
  the-leap-day:
    name: { en: The Twenty-Ninth, ru: Двадцать девятое, bg: Двайсет и девети }
    description:
      en: It is only really there every fourth round, which is also when it leaps.
      ru: По-настоящему оно бывает лишь каждый четвёртый раунд. Тогда же и прыгает.
      bg: Истински го има само всеки четвърти рунд. Тогава и скача.
    monsters: [leap-day-hare, bleak-february, windy-march]
  high-noon-hands:
    name: { en: Twelve Sharp, ru: Ровно двенадцать, bg: Точно дванайсет }
    description:
      en: When both hands move in one round, it is noon. Hold one of them up.
      ru: Если обе стрелки шагнут в один раунд, пробьёт полдень. Задержи одну.
      bg: Мръднат ли двете стрелки в един рунд, бие пладне. Задръж едната.
    rank: elite
    monsters: [tower-minute-hand, tower-hour-hand, tower-dial]
  the-egg-timer:
    name: { en: The Egg Timer, ru: Песочные часы, bg: Пясъчният часовник }
    description:
      en: One half drains as the other fills, for three rounds. Strike at the ebb.
      ru: Три раунда одна половина пустеет, а другая полнеет. Бей, когда песок на исходе.
      bg: Три рунда едната половина се празни, а другата се пълни. Удряй празната.
    rank: elite
    monsters: [timer-upper-bulb, timer-lower-bulb, three-minute-egg]
  the-escapement:
    name: { en: The Escapement, ru: Анкерный спуск, bg: Спусъкът }
    description:
      en: Break the catch, and the spring runs wild until it has run itself down.
      ru: Сломай собачку, и пружина будет буйствовать, пока не кончится завод.
      bg: Счупи палеца и пружината ще беснее, докато не се развие докрай.
    rank: elite
    monsters: [tower-mainspring, tower-catch, tower-oiler]
  tomorrow-never-comes:
    name: { en: Tomorrow, ru: Завтра, bg: Утре }
    description:
      en: It never comes, until it is below half. Each day that falls brings it closer.
      ru: Оно не наступает, пока цело наполовину. Каждый павший день его приближает.
      bg: Не идва, докато не падне под половината. Всеки паднал ден го приближава.
    rank: guardian
    patience: 20
    monsters: [day-yesterday, day-today, day-tomorrow]

events:
  yourself-on-the-stairs:
    name: { en: "You, Later", ru: "Ты, но позже", bg: "Ти, но по-късно" }
    text:
      en: You meet yourself coming back up the stairs. You look dreadful, and will not say why.
      ru: На лестнице ты встречаешь себя, идущего обратно. Выглядишь ты ужасно, а почему, не говоришь.
      bg: На стълбите срещаш себе си на връщане. Изглеждаш ужасно и не казваш защо.
    choices:
      - label: { en: Borrow from yourself, ru: Занять у себя, bg: Заеми от себе си }
        obols: 65
        traits: { frail: 25%, if: low }
        after:
          en: So that is why.
          ru: Так вот почему.
          bg: Ето защо, значи.
      - label: { en: Give yourself a meal, ru: Накормить себя, bg: Нахрани себе си }
        health: -15%
        traits: { on: wounded, effects: { heal: 6% } }
        after:
          en: You will be glad of it when the time comes.
          ru: Придёт время, и ты скажешь себе спасибо.
          bg: Като му дойде времето, ще си благодариш.
  the-spare-hour:
    name: { en: The Spare Hour, ru: Лишний час, bg: Излишният час }
    text:
      en: When the clocks go back, this is where the hour is kept. It is from two until three in the morning, and hardly used.
      ru: Когда часы переводят, лишний час хранят здесь. Он с двух до трёх ночи и почти не ношен.
      bg: Когато местят часовниците, часът се пази тук. От два до три през нощта е и почти не е ползван.
    choices:
      - label: { en: Sleep through it, ru: Проспать его, bg: Проспи го }
        health: 40%
        traits: { on: start, to: self, effects: { weaken: 40%, rounds: 2 } }
        after:
          en: You will be a little late for everything from now on.
          ru: Теперь ты будешь всюду слегка опаздывать.
          bg: Отсега нататък ще закъсняваш малко за всичко.
      - label: { en: Sit up and study, ru: Просидеть за книгой, bg: Осъмни над книгите }
        health: -12%
        spell: yes
        after:
          en: It all makes perfect sense at that hour.
          ru: В такой час всё кажется понятным.
          bg: В този час всичко изглежда ясно.
  watchmakers-bench:
    name: { en: Repairs While You Wait, ru: Ремонт при вас, bg: Поправки на момента }
    text:
      en: The watchmaker listens to your chest, and says that you are losing four minutes a day.
      ru: Часовой мастер слушает твою грудь и говорит, что ты отстаёшь на четыре минуты в сутки.
      bg: Майсторът преслушва гърдите ти и казва, че изоставаш с четири минути на ден.
    choices:
      - label: { en: Have a chime fitted, ru: Поставить бой, bg: Сложи си камбанка }
        maxHealth: -20
        traits: { on: round, every: 4, to: all, effects: { harm: 45% } }
        after:
          en: Something had to come out to make room.
          ru: Чтобы он влез, кое-что пришлось вынуть.
          bg: За да се побере, нещо трябваше да излезе.
      - label: { en: Be cleaned and oiled, ru: Почистить и смазать, bg: Почистване и смазване }
        obols: -35
        health: 20%
        traits: { on: round, every: 4, effects: cleanse }
        after:
          en: There is one small screw left over.
          ru: Остался один лишний винтик.
          bg: Остава едно излишно винтче.

monsters:
  backward-knight:
    name: { en: Late Knight, ru: Бывший рыцарь, bg: Бивш рицар }
    description:
      en: "Starts at 35%, +6% a round. Over half: +50%."
      ru: Сперва 35%, +6% в раунд. С половины удар +50%
      bg: Почва с 35%, +6% на рунд. Над 50% удря +50%.
    kind: undead
    icon: black-knight-helm
    health: 125
    offence: 6
    pattern: [last-blow-first, strike, strike]
    traits:
      - { on: start, effects: { pay: 65% } }
      - { on: round, effects: { heal: 6% } }
      - { might: 50%, if: hale }
  backward-squire:
    name: { en: Late Squire, ru: Бывший паж, bg: Бивш паж }
    description:
      en: "Starts at 35%, +6% a round. Over half: +50%."
      ru: Сперва 35%, +6% в раунд. С половины удар +50%
      bg: Почва с 35%, +6% на рунд. Над 50% удря +50%.
    kind: undead
    icon: broken-skull
    health: 100
    offence: 6
    pattern: [last-words-first, strike, strike]
    traits:
      - { on: start, effects: { pay: 65% } }
      - { on: round, effects: { heal: 6% } }
      - { might: 50%, if: hale }
  tower-jackdaw:
    name: { en: Jackdaw, ru: Галка, bg: Гарга }
    kind: beast
    icon: raven
    health: 35
    offence: 5
    shields: yes
  snoozed-alarm:
    name: { en: Alarm Clock, ru: Будильник, bg: Будилник }
    description:
      en: A blow delays it, and adds to its next ring.
      ru: Удар задержит его, но усилит звонок.
      bg: Удар го бави, но усилва звъна.
    kind: elemental
    icon: alarm-clock
    health: 115
    offence: 7
    traits:
      - { on: struck, to: self, effects: [breakGuard, { charge: 1 }] }
      - { on: plain, spend: yes, effects: { harm: 130% } }
  tower-knocker-up:
    name: { en: Knocker-Up, ru: Будочник, bg: Будач }
    kind: undead
    icon: old-lantern
    health: 80
    offence: 6
    pattern: [pole-on-the-pane, strike, strike, strike]
  early-cockerel:
    name: { en: Cockerel, ru: Петух, bg: Петел }
    kind: beast
    icon: rooster
    health: 50
    offence: 6
    pattern: [crack-of-dawn, strike, strike]
  leap-day-hare:
    name: { en: Leap Day, ru: Лишний день, bg: Високосен ден }
    description:
      en: Takes −50%, but double every 4th round.
      ru: Урон ему −50%, но в каждый 4-й раунд двойной.
      bg: Понася −50%, но всеки 4-ти рунд двойно.
    kind: beast
    icon: rabbit
    health: 45
    offence: 6
    pattern: [strike, strike, strike, leap-year-leap]
    traits:
      - { resist: 50% }
      - { frail: 300%, if: charged }
      - { on: round, effects: { charge: 1 } }
      - { on: round, every: 4, spend: yes, effects: cleanse }
  bleak-february:
    name: { en: February, ru: Февраль, bg: Февруари }
    kind: elemental
    icon: snowman
    health: 65
    offence: 6
    pattern: [february-sleet, strike, strike]
  windy-march:
    name: { en: March, ru: Март, bg: Март }
    kind: beast
    icon: lion
    health: 70
    offence: 6
    pattern: [in-like-a-lion, strike, strike, strike]
  tower-minute-hand:
    name: { en: Minute Hand, ru: Минутная, bg: Минутна }
    kind: elemental
    icon: plain-dagger
    health: 95
    offence: 7
    pattern: [minute-moves, strike]
  tower-hour-hand:
    name: { en: Hour Hand, ru: Часовая, bg: Часова }
    kind: elemental
    icon: broadsword
    health: 95
    offence: 7
    defence: 2
    pattern: [strike, strike, hour-moves, strike]
  tower-dial:
    name: { en: Dial, ru: Циферблат, bg: Циферблат }
    description:
      en: Harms you if it gets 3 charges in one round.
      ru: Бьёт, получив 3 заряда за один раунд.
      bg: Удря, ако получи 3 заряда в един рунд.
    kind: elemental
    icon: sundial
    health: 105
    offence: 7
    defence: 2
    pattern: [do-not-touch-dial, strike, strike]
    traits:
      - { on: round, if: charged, spend: yes, effects: { harm: 170% } }
      - { on: round, spend: yes, effects: cleanse }
  timer-upper-bulb:
    name: { en: This Half, ru: Эта половина, bg: Тази половина }
    kind: elemental
    icon: hourglass
    health: 125
    offence: 7
    pattern: [sand-runs-out, sand-runs-out, sand-runs-out, sand-runs-in, sand-runs-in, sand-runs-in]
  timer-lower-bulb:
    name: { en: That Half, ru: Та половина, bg: Онази половина }
    kind: elemental
    icon: empty-hourglass
    health: 125
    offence: 7
    pattern: [sand-runs-in, sand-runs-in, sand-runs-in, sand-runs-out, sand-runs-out, sand-runs-out]
  three-minute-egg:
    name: { en: Egg, ru: Яйцо, bg: Яйце }
    kind: beast
    icon: big-egg
    health: 55
    offence: 8
    defence: 3
    pattern: [scalding-shell, strike, hard-boiled]
  tower-mainspring:
    name: { en: Mainspring, ru: Пружина, bg: Пружина }
    description:
      en: "When another falls: 4 rounds of rage, wounded"
      ru: "Пал другой: 4 раунда в ярости и с раной."
      bg: "Падне ли друг: 4 рунда в ярост и с рана."
    kind: elemental
    icon: spring
    health: 190
    offence: 8
    defence: 4
    pattern: [spring-lash, strike, strike]
    traits: { on: mourn, to: self, effects: [{ wound: 300%, rounds: 4 }, { rage: 100%, rounds: 4 }] }
  tower-catch:
    name: { en: Catch, ru: Собачка, bg: Палец }
    kind: elemental
    icon: hook
    health: 40
    offence: 7
    pattern: [do-not-touch-dial, strike, strike]
  tower-oiler:
    name: { en: Oiler, ru: Смазчик, bg: Смазчик }
    kind: undead
    icon: oil-can
    health: 65
    offence: 6
    pattern: [strike, drop-of-oil, strike]
  day-yesterday:
    name: { en: Yesterday, ru: Вчера, bg: Вчера }
    kind: undead
    icon: sunset
    health: 70
    offence: 7
    pattern: [yesterdays-regret, strike, strike]
  day-today:
    name: { en: Today, ru: Сегодня, bg: Днес }
    kind: mortal
    icon: sun
    health: 75
    offence: 7
    pattern: [no-time-like-now, strike, strike, strike]
  day-tomorrow:
    name: { en: Tomorrow, ru: Завтра, bg: Утре }
    description:
      en: Idle above half. Loses 26% if another falls.
      ru: "Ждёт до половины. Пал другой: теряет 26%."
      bg: "Чака до половината. Падне ли друг: губи 26%."
    kind: demon
    icon: sunrise
    health: 190
    offence: 7
    unaware: yes
    pattern: [all-you-put-off]
    traits:
      - { on: round, if: hale, to: self, effects: breakGuard }
      - { on: mourn, effects: { pay: 26% } }

moves:
  last-blow-first:
    name: { en: Parting Blow, ru: Прощальный удар, bg: Прощален удар }
    tell:
      en: He has already wiped the blade.
      ru: Клинок он уже вытер.
      bg: Вече е избърсал острието.
    answer: guard
    damage: 300%
  last-words-first:
    name: { en: Last Words, ru: Последние слова, bg: Последни думи }
    tell:
      en: He is taking them back.
      ru: Он берёт их назад.
      bg: Взема си ги назад.
    answer: spell
    damage: 170%
  pole-on-the-pane:
    name: { en: Long Pole, ru: Длинный шест, bg: Дълъг прът }
    tell:
      en: You asked to be called at six.
      ru: Велено разбудить в шесть.
      bg: Поръчано е да те събудят в шест.
    answer: guard
    damage: 380%
  crack-of-dawn:
    name: { en: Crow, ru: Кукареку, bg: Кукуригу }
    tell:
      en: It is dawn somewhere.
      ru: Где-то ведь светает.
      bg: Все някъде съмва.
    answer: spell
    damage: 170%
  leap-year-leap:
    name: { en: Leap, ru: Скачок, bg: Скок }
    tell:
      en: It has had four years to prepare.
      ru: Оно готовилось четыре года.
      bg: Готвил се е четири години.
    answer: guard
    damage: 420%
  february-sleet:
    name: { en: Sleet, ru: Слякоть, bg: Киша }
    tell:
      en: It is short, but it does not feel it.
      ru: Он короткий, но по нему не скажешь.
      bg: Къс е, но не му личи.
    answer: spell
    damage: 170%
  in-like-a-lion:
    name: { en: Foul Temper, ru: Дурной нрав, bg: Лош нрав }
    tell:
      en: It always comes in like this.
      ru: Он всегда так начинается.
      bg: Винаги почва така.
    answer: guard
    damage: 330%
  minute-moves:
    name: { en: On the Minute, ru: Минута в минуту, bg: На минутата }
    tell:
      en: It is always in a hurry.
      ru: Она вечно спешит.
      bg: Вечно бърза.
    answer: spell
    damage: 80%
    to: allies
    effects: { charge: 1 }
  hour-moves:
    name: { en: On the Hour, ru: Час пробил, bg: Кръгъл час }
    tell:
      en: A parry saves you, but does not stop it.
      ru: Стойка спасёт тебя, но её не остановит.
      bg: Гардът пази теб, но нея не спира.
    answer: guard
    damage: 250%
    to: allies
    effects: { charge: 2 }
  do-not-touch-dial:
    name: { en: Do Not Touch, ru: Не трогать, bg: Не пипай }
    tell:
      en: It says so on the glass.
      ru: Так написано на стекле.
      bg: Пише го на стъклото.
    answer: hold
    damage: 250%
  sand-runs-out:
    name: { en: Runs out, ru: Пустеет, bg: Изтича }
    tell:
      en: Some of it goes in your eyes.
      ru: Часть сыплется тебе в глаза.
      bg: Част от пясъка ти влиза в очите.
    answer: none
    damage: 30%
    effects: { pay: 18% }
  sand-runs-in:
    name: { en: Fills up, ru: Полнеет, bg: Пълни се }
    tell:
      en: It is all coming back.
      ru: Всё возвращается.
      bg: Всичко се връща.
    answer: spell
    strikes: 0
    effects: { heal: 30% }
  scalding-shell:
    name: { en: Scalding, ru: Горячо, bg: Пари }
    tell:
      en: It is straight out of the pan.
      ru: Только что из кипятка.
      bg: Току-що е извадено от врялата вода.
    answer: hold
    damage: 280%
  hard-boiled:
    name: { en: Hard-Boiled, ru: Вкрутую, bg: Твърдо сварено }
    tell:
      en: It has been in for three hundred years.
      ru: Его варили триста лет.
      bg: Варено е триста години.
    answer: guard
    damage: 450%
  spring-lash:
    name: { en: Lash, ru: Захлёст, bg: Шибване }
    tell:
      en: It has been tense for some time.
      ru: Она давно на взводе.
      bg: Отдавна е навита.
    answer: guard
    damage: 330%
  drop-of-oil:
    name: { en: Drop of Oil, ru: Капля масла, bg: Капка масло }
    tell:
      en: It stops anything from running down.
      ru: С ней завод не кончится.
      bg: С нея нищо не се развива.
    answer: spell
    strikes: 0
    to: allies
    effects: [cleanse, { heal: 6% }]
  yesterdays-regret:
    name: { en: Regret, ru: Сожаление, bg: Съжаление }
    tell:
      en: It has thought of what you should have said.
      ru: Оно придумало, что тебе надо было ответить.
      bg: Сетило се е какво е трябвало да кажеш.
    answer: spell
    damage: 200%
  no-time-like-now:
    name: { en: Right Now, ru: Сию минуту, bg: Веднага }
    tell:
      en: It will not wait.
      ru: Это не терпит.
      bg: Не търпи отлагане.
    answer: guard
    damage: 380%
  all-you-put-off:
    name: { en: All You Put Off, ru: Всё отложенное, bg: Всичко отложено }
    tell:
      en: You did say that you would deal with it then.
      ru: "Твои же слова: завтра."
      bg: "Нали така каза: утре."
    answer: none
    damage: 220%
