# yaml-language-server: $schema=../../../world.schema.json
# What there is to do after the ending.
quests:
  five-more-minutes:
    name: Five More Minutes
    giver: the-miller
    when: { done: keep-it-down }
    offer: "You have earned a rest, and I hate to mention it. No knocks, but I have been counting ticks. Four hundred years ago she lay down for a nap, and set an alarm. It is in the Nursery. No guard will keep that bell out: stun it as it draws back."
    hint: Only a stun stops the bell. Save Lights Out for it, and bring the clerk's apples from the Treaty Table.
    thanks: She turned over, and that was all. One more thing, and it is no errand of mine. The War has been seen on Last Year's Battlefield, out of work and looking for somebody to happen to. I would not go without everything that the clerk sells.
    goal: { kill: alarm-clock }
    reward: { gold: 900 }
    experience: 4000

monsters:
  # The puzzle is the one move that has no ordinary answer.
  alarm-clock:
    name: The Alarm Clock
    icon: alarm-clock
    description: Tick, tock, and then the bell, which only a stun will stop. A stun spent early leaves it deaf to the next.
    kind: elemental
    boss: yes
    level: 13
    health: 2900
    offence: 170
    defence: 45
    pattern: [clock-tick, clock-tock, clock-bell, strike, strike]
    phases:
      - below: 40%
        say: The glass cracks, and the hands begin to race.
        pattern: [clock-tick, strike, strike, clock-bell]
    loot: { gold: [140, 180], items: dozing-apple }

  # No quest asks for this fight, so it may be harder than the simulated hero can manage. It takes a turn at being
  # each people, and is tuned for a hero who has bought their secrets.
  the-war:
    name: The War
    icon: warlord-helmet
    description: Four hundred years old, and has never done anything else. It fights as each of the five peoples in turn, having learnt from them all.
    kind: demon
    boss: yes
    level: 15
    health: 5400
    offence: 240
    defence: 45
    pattern: [strike, just-cause, strike]
    phases:
      - below: 80%
        say: It puts off the human helmet, and goes quiet among trees that were not there before.
        pattern: [war-ambush, strike, strike]
      - below: 60%
        say: It grows tusks, and somewhere a drum starts up.
        effects: { rage: 20%, rounds: 3 }
        pattern: [strike, war-reprisal, strike]
      - below: 40%
        say: It grows a beard, digs in, and sends you the bill.
        effects: { shield: 8% }
        pattern: [war-loan, strike, strike]
      - below: 20%
        say: It puts on a smiling mask, and says that it only ever wanted peace.
        effects: cleanse
        pattern: [peace-talks, strike, just-cause, strike]
    loot: { gold: [300, 400], items: phoenix-drop }

moves:
  clock-tick:
    name: Tick
    tell: The minute hand swings up like a scythe.
    damage: 60%
  clock-tock:
    name: Tock
    tell: The back falls open on its gears. They would love a sleeve.
    answer: hold
    damage: 50%
  clock-bell:
    name: The Bell
    tell: The hammer draws back between two bells the size of chapels.
    answer: none
    strikes: 0
    sweep: yes
    effects: { harm: 370% }
  just-cause:
    name: Just Cause
    tell: It explains that this will be over by the harvest, and lowers a lance.
    damage: 70%
  war-ambush:
    name: Ambush
    tell: It runs away, a little too slowly.
    answer: hold
    strikes: 3
  war-reprisal:
    name: Reprisal
    tell: It counts your blows on its fingers, and adds one.
    strikes: 2
    damage: 10%
    sweep: yes
    effects: breakGuard
  war-loan:
    name: War Loan
    tell: It starts to read out what your grandchildren will owe.
    answer: spell
    strikes: 0
    effects: [{ heal: 10% }, { rage: 30%, rounds: 3 }]
  peace-talks:
    name: Peace Talks
    tell: It holds out one hand. You cannot see the other.
    answer: hold
    damage: 60%
    effects: { drain: 200% }

items:
  ploughshare:
    name: Ploughshare
    description: Beaten out of every sword that there ever was. It has kept the edge.
    kind: weapon
    price: 600
    offence: 17
