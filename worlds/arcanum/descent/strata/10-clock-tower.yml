# yaml-language-server: $schema=../../../world.schema.json
strata:
  clock-tower:
    name: The Clock Tower
    text: The builders had the plans upside down, and were paid by the hour. It keeps excellent time, and now and then gives some back.
    description: "Every 4th round is taken back: you regain your last spell and 3% health, monsters 7%."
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
    name: Living Backwards
    description: They have already lost this fight, and are getting over it by the round.
    monsters: [backward-knight, backward-squire, tower-jackdaw]
  five-more-minutes:
    name: Five More Minutes
    description: Each blow puts off the alarm. The longer it is put off, the louder it rings.
    monsters: [snoozed-alarm, tower-knocker-up, early-cockerel]
  the-leap-day:
    name: The Twenty-Ninth
    description: It is only really there every fourth round, which is also when it leaps.
    monsters: [leap-day-hare, bleak-february, windy-march]
  high-noon-hands:
    name: Twelve Sharp
    description: When both hands move in one round, it is noon. Hold one of them up.
    rank: elite
    monsters: [tower-minute-hand, tower-hour-hand, tower-dial]
  the-egg-timer:
    name: The Egg Timer
    description: One half drains as the other fills, for three rounds. Strike at the ebb.
    rank: elite
    monsters: [timer-upper-bulb, timer-lower-bulb, three-minute-egg]
  the-escapement:
    name: The Escapement
    description: Break the catch, and the spring runs wild until it has run itself down.
    rank: elite
    monsters: [tower-mainspring, tower-catch, tower-oiler]
  tomorrow-never-comes:
    name: Tomorrow
    description: It never comes, until it is below half. Each day that falls brings it closer.
    rank: guardian
    patience: 20
    monsters: [day-yesterday, day-today, day-tomorrow]

events:
  yourself-on-the-stairs:
    name: "You, Later"
    text: You meet yourself coming back up the stairs. You look dreadful, and will not say why.
    choices:
      - label: Borrow from yourself
        obols: 65
        traits: { frail: 25%, if: low }
        after: So that is why.
      - label: Give yourself a meal
        health: -15%
        traits: { on: wounded, effects: { heal: 6% } }
        after: You will be glad of it when the time comes.
  the-spare-hour:
    name: The Spare Hour
    text: When the clocks go back, this is where the hour is kept. It is from two until three in the morning, and hardly used.
    choices:
      - label: Sleep through it
        health: 40%
        traits: { on: start, to: self, effects: { weaken: 40%, rounds: 2 } }
        after: You will be a little late for everything from now on.
      - label: Sit up and study
        health: -12%
        spell: yes
        after: It all makes perfect sense at that hour.
  watchmakers-bench:
    name: Repairs While You Wait
    text: The watchmaker listens to your chest, and says that you are losing four minutes a day.
    choices:
      - label: Have a chime fitted
        maxHealth: -20
        traits: { on: round, every: 4, to: all, effects: { harm: 45% } }
        after: Something had to come out to make room.
      - label: Be cleaned and oiled
        obols: -35
        health: 20%
        traits: { on: round, every: 4, effects: cleanse }
        after: There is one small screw left over.

monsters:
  backward-knight:
    name: Late Knight
    description: "Starts at 35%, +6% a round. Over half: +50%."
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
    name: Late Squire
    description: "Starts at 35%, +6% a round. Over half: +50%."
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
    name: Jackdaw
    kind: beast
    icon: raven
    health: 35
    offence: 5
    shields: yes
  snoozed-alarm:
    name: Alarm Clock
    description: A blow delays it, and adds to its next ring.
    kind: elemental
    icon: alarm-clock
    health: 115
    offence: 7
    traits:
      - { on: struck, to: self, effects: [breakGuard, { charge: 1 }] }
      - { on: plain, spend: yes, effects: { harm: 130% } }
  tower-knocker-up:
    name: Knocker-Up
    kind: undead
    icon: old-lantern
    health: 80
    offence: 6
    pattern: [pole-on-the-pane, strike, strike, strike]
  early-cockerel:
    name: Cockerel
    kind: beast
    icon: rooster
    health: 50
    offence: 6
    pattern: [crack-of-dawn, strike, strike]
  leap-day-hare:
    name: Leap Day
    description: Takes −50%, but double every 4th round.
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
    name: February
    kind: elemental
    icon: snowman
    health: 65
    offence: 6
    pattern: [february-sleet, strike, strike]
  windy-march:
    name: March
    kind: beast
    icon: lion
    health: 70
    offence: 6
    pattern: [in-like-a-lion, strike, strike, strike]
  tower-minute-hand:
    name: Minute Hand
    kind: elemental
    icon: plain-dagger
    health: 95
    offence: 7
    pattern: [minute-moves, strike]
  tower-hour-hand:
    name: Hour Hand
    kind: elemental
    icon: broadsword
    health: 95
    offence: 7
    defence: 2
    pattern: [strike, strike, hour-moves, strike]
  tower-dial:
    name: Dial
    description: Harms you if it gets 3 charges in one round.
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
    name: This Half
    kind: elemental
    icon: hourglass
    health: 125
    offence: 7
    pattern: [sand-runs-out, sand-runs-out, sand-runs-out, sand-runs-in, sand-runs-in, sand-runs-in]
  timer-lower-bulb:
    name: That Half
    kind: elemental
    icon: empty-hourglass
    health: 125
    offence: 7
    pattern: [sand-runs-in, sand-runs-in, sand-runs-in, sand-runs-out, sand-runs-out, sand-runs-out]
  three-minute-egg:
    name: Egg
    kind: beast
    icon: big-egg
    health: 55
    offence: 8
    defence: 3
    pattern: [scalding-shell, strike, hard-boiled]
  tower-mainspring:
    name: Mainspring
    description: "When another falls: 4 rounds of rage, wounded"
    kind: elemental
    icon: spring
    health: 190
    offence: 8
    defence: 4
    pattern: [spring-lash, strike, strike]
    traits: { on: mourn, to: self, effects: [{ wound: 300%, rounds: 4 }, { rage: 100%, rounds: 4 }] }
  tower-catch:
    name: Catch
    kind: elemental
    icon: hook
    health: 40
    offence: 7
    pattern: [do-not-touch-dial, strike, strike]
  tower-oiler:
    name: Oiler
    kind: undead
    icon: oil-can
    health: 65
    offence: 6
    pattern: [strike, drop-of-oil, strike]
  day-yesterday:
    name: Yesterday
    kind: undead
    icon: sunset
    health: 70
    offence: 7
    pattern: [yesterdays-regret, strike, strike]
  day-today:
    name: Today
    kind: mortal
    icon: sun
    health: 75
    offence: 7
    pattern: [no-time-like-now, strike, strike, strike]
  day-tomorrow:
    name: Tomorrow
    description: Idle above half. Loses 26% if another falls.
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
    name: Parting Blow
    tell: He has already wiped the blade.
    answer: guard
    damage: 300%
  last-words-first:
    name: Last Words
    tell: He is taking them back.
    answer: spell
    damage: 170%
  pole-on-the-pane:
    name: Long Pole
    tell: You asked to be called at six.
    answer: guard
    damage: 380%
  crack-of-dawn:
    name: Crow
    tell: It is dawn somewhere.
    answer: spell
    damage: 170%
  leap-year-leap:
    name: Leap
    tell: It has had four years to prepare.
    answer: guard
    damage: 420%
  february-sleet:
    name: Sleet
    tell: It is short, but it does not feel it.
    answer: spell
    damage: 170%
  in-like-a-lion:
    name: Foul Temper
    tell: It always comes in like this.
    answer: guard
    damage: 330%
  minute-moves:
    name: On the Minute
    tell: It is always in a hurry.
    answer: spell
    damage: 80%
    to: allies
    effects: { charge: 1 }
  hour-moves:
    name: On the Hour
    tell: A parry saves you, but does not stop it.
    answer: guard
    damage: 250%
    to: allies
    effects: { charge: 2 }
  do-not-touch-dial:
    name: Do Not Touch
    tell: It says so on the glass.
    answer: hold
    damage: 250%
  sand-runs-out:
    name: Runs out
    tell: Some of it goes in your eyes.
    answer: none
    damage: 30%
    effects: { pay: 18% }
  sand-runs-in:
    name: Fills up
    tell: It is all coming back.
    answer: spell
    strikes: 0
    effects: { heal: 30% }
  scalding-shell:
    name: Scalding
    tell: It is straight out of the pan.
    answer: hold
    damage: 280%
  hard-boiled:
    name: Hard-Boiled
    tell: It has been in for three hundred years.
    answer: guard
    damage: 450%
  spring-lash:
    name: Lash
    tell: It has been tense for some time.
    answer: guard
    damage: 330%
  drop-of-oil:
    name: Drop of Oil
    tell: It stops anything from running down.
    answer: spell
    strikes: 0
    to: allies
    effects: [cleanse, { heal: 6% }]
  yesterdays-regret:
    name: Regret
    tell: It has thought of what you should have said.
    answer: spell
    damage: 200%
  no-time-like-now:
    name: Right Now
    tell: It will not wait.
    answer: guard
    damage: 380%
  all-you-put-off:
    name: All You Put Off
    tell: You did say that you would deal with it then.
    answer: none
    damage: 220%
