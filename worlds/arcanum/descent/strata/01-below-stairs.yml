# yaml-language-server: $schema=../../../world.schema.json
strata:
  below-stairs:
    name: Below Stairs
    text: The house upstairs has been gone for years. Dinner is still sent up at eight, and still comes back untouched.
    description: "Leftovers go off: below half health, monsters hit 40% harder but rot for 5 rounds."
    monsters:
      traits:
        - { might: 40%, if: low }
        - { on: wounded, to: self, effects: { wound: 100%, rounds: 5 } }
    encounters: [soup-of-the-day, washday, snail-and-salt, the-breakages, sundays-roast, furnished-room, cheese-and-cat, the-kitchen-range, the-doorman, the-housekeeper]
    events: [unlabelled-jars, the-lift, the-bell-board, the-wash-copper, the-stockpot]

encounters:
  the-breakages:
    name: Breakages
    description: Broken plates come out of the footman. Whole ones he throws.
    monsters: [laden-footman, greasy-scullion]
  sundays-roast:
    name: Sunday's Roast
    description: It is served again every third round. Finish it twice between meals.
    monsters: [eternal-roast, gravy-boat]
  cheese-and-cat:
    name: The Cheese and the Cat
    description: The cheese keeps mice. The cat keeps them down, and works up an appetite.
    rank: elite
    monsters: [larder-cat, ripe-cheese]
  the-kitchen-range:
    name: The Range
    description: It is a terror while the coal lasts. Rob it, or let it burn out.
    rank: elite
    monsters: [roaring-range, turnspit-dog]
  the-housekeeper:
    name: The Housekeeper
    description: With staff she only supervises. Leave her none, and she does it herself.
    rank: guardian
    patience: 20
    monsters: [iron-housekeeper, linen-press]

events:
  the-bell-board:
    name: The Bell Board
    text: The Blue Bedroom is ringing. There has been no Blue Bedroom for eighty years, and it is getting impatient.
    choices:
      - label: Take up the tea
        health: -18%
        obols: 55
        after: Six hundred stairs, and a tip left on the top one.
      - label: Keep the bell
        obols: -30
        traits: { on: wounded, effects: { summon: answering-bootboy, rounds: 4, share: { health: 10%, offence: 55%, defence: 1% } } }
        after: A boy comes with it, and so do his back wages.
  the-wash-copper:
    name: The Copper
    text: The laundress looks you over for a label. She does not take the clothes off first, as it only makes two jobs.
    choices:
      - label: Boil wash
        health: 40%
        maxHealth: -25
        after: You come out spotless, and a size smaller.
      - label: Extra starch
        offence: -3
        traits: { on: start, effects: { shield: 6% } }
        after: You may be able to bend that arm by Thursday.
  the-stockpot:
    name: The Stockpot
    text: It has not been off the fire since the house was built. Everything goes in, and the cook is looking at your luggage.
    choices:
      - label: Add a relic
        forfeit: yes
        maxHealth: 35
        health: 25%
        after: It was just what it needed.
      - label: Fill a flask
        health: -10%
        traits:
          - { on: heal, to: all, effects: { harm: 70% } }
          - { on: use, to: all, effects: { harm: 70% } }
        after: It never cools, and it spills whenever you take your medicine.

monsters:
  laden-footman:
    name: Footman
    description: Loses 20% health when a plate breaks.
    kind: undead
    icon: hot-meal
    health: 150
    offence: 6
    defence: 8
    pattern: [loaded-tray, plates-away, second-service]
    traits:
      - { on: start, effects: [{ summon: best-plate, most: 2, share: { health: 5%, offence: 220%, defence: 1% } }, { summon: best-plate, most: 2, share: { health: 5%, offence: 220%, defence: 1% } }] }
      - { on: loss, effects: { pay: 20% } }
  best-plate:
    name: Best Plate
    kind: elemental
    icon: meal
    health: 8
    offence: 6
    pattern: [china-rattles]
    unaware: yes
  greasy-scullion:
    name: Scullion
    kind: demon
    icon: soap
    health: 75
    offence: 5
    pattern: [wet-flagstones, strike, strike]
  eternal-roast:
    name: Roast
    description: Has a spare life, renewed every third round.
    kind: undead
    icon: roast-chicken
    health: 95
    offence: 7
    pattern: [spitting-fat, strike, knuckle-end]
    traits:
      - { on: start, effects: { revive: 30% } }
      - { on: round, every: 3, times: 4, effects: { revive: 30% } }
  gravy-boat:
    name: Gravy Boat
    kind: elemental
    icon: magic-lamp
    health: 85
    offence: 5
    defence: 2
    pattern: [lumpy-gravy, strike, strike, strike]
  larder-cat:
    name: Larder Cat
    description: Enraged when a mouse, or anyone, falls.
    kind: beast
    icon: cat
    health: 125
    offence: 7
    pattern: [offered-belly, strike, larder-pounce]
    traits: { on: mourn, effects: { rage: 50%, rounds: 2 } }
  ripe-cheese:
    name: Ripe Cheese
    description: Lets out a mouse every round, up to three.
    kind: undead
    icon: cheese-wedge
    health: 165
    offence: 6
    defence: 2
    pattern: [full-bouquet, strike, mouse-rush]
    traits: { on: round, effects: { summon: cheese-mouse, most: 3, share: { health: 6%, offence: 110%, defence: 1% } } }
  cheese-mouse:
    name: Mouse
    kind: beast
    icon: seated-mouse
    health: 10
    offence: 5
  roaring-range:
    name: Range
    description: +100% with coal. Burns one every 2 rounds.
    kind: elemental
    icon: furnace
    health: 145
    offence: 6
    defence: 3
    pattern: [oven-door, strike, strike, spitting-fat]
    traits:
      - { on: start, effects: [{ summon: lump-of-coal, most: 3, share: { health: 8%, offence: 50%, defence: 1% } }, { summon: lump-of-coal, most: 3, share: { health: 8%, offence: 50%, defence: 1% } }] }
      - { might: 100%, if: served }
      - { on: round, every: 2, effects: sacrifice }
    phases:
      - below: 50%
        say: The scuttle tips over, and the fire takes heart.
        effects: [{ summon: lump-of-coal, most: 3, share: { health: 8%, offence: 50%, defence: 1% } }, { summon: lump-of-coal, most: 3, share: { health: 8%, offence: 50%, defence: 1% } }]
  lump-of-coal:
    name: Coal
    kind: elemental
    icon: coal-pile
    health: 12
    offence: 5
    pattern: [coal-glows]
    unaware: yes
  turnspit-dog:
    name: Turnspit Dog
    kind: beast
    icon: sitting-dog
    health: 85
    offence: 6
    pattern: [off-the-wheel, strike, strike]
  iron-housekeeper:
    name: Housekeeper
    description: Hits 150% harder while she has no maid.
    kind: undead
    icon: keyring
    health: 195
    offence: 7
    defence: 2
    pattern: [situation-vacant, white-glove, bunch-of-keys, a-weeks-notice, strike]
    traits: { might: 150%, if: alone }
    phases:
      - below: 45%
        say: "\"Out, all of you. If you want a thing done…\""
        pattern: [bunch-of-keys, situation-vacant, white-glove, a-weeks-notice]
        effects: [sacrifice, sacrifice]
  new-tweeny:
    name: New Maid
    kind: mortal
    icon: broom
    health: 15
    offence: 5
  linen-press:
    name: Linen Press
    kind: elemental
    icon: clamp
    health: 75
    offence: 6
    defence: 2
    pattern: [hospital-corners, strike, strike, strike]
  answering-bootboy:
    name: Boot Boy
    kind: undead
    icon: boots
    health: 20
    offence: 5

moves:
  loaded-tray:
    name: Tray
    tell: He cannot see over it.
    answer: guard
    damage: 320%
  plates-away:
    name: Serves
    tell: Every plate that he has, from the left.
    answer: none
    strikes: 0
    effects: rally
  second-service:
    name: More Plates
    tell: It is a service for ninety.
    answer: spell
    strikes: 0
    effects:
      - { summon: best-plate, most: 2, share: { health: 5%, offence: 220%, defence: 1% } }
      - { summon: best-plate, most: 2, share: { health: 5%, offence: 220%, defence: 1% } }
  china-rattles:
    name: Rattles
    tell: It is worth more than he is.
    answer: none
    strikes: 0
  wet-flagstones:
    name: Wet Floor
    tell: He has only just done that bit.
    answer: hold
    damage: 220%
  spitting-fat:
    name: Hot Fat
    tell: It spits at whoever pokes it.
    answer: hold
    damage: 180%
  knuckle-end:
    name: Knuckle End
    tell: There is plenty left on it.
    answer: guard
    damage: 380%
  lumpy-gravy:
    name: Gravy
    tell: One lump or two?
    answer: spell
    damage: 60%
    effects: { weaken: 30%, rounds: 2 }
  offered-belly:
    name: Belly
    tell: It is not an invitation.
    answer: hold
    damage: 240%
  larder-pounce:
    name: Pounce
    tell: At everything that moves, and the cheese.
    answer: guard
    to: everyone
    damage: 230%
  full-bouquet:
    name: Bouquet
    tell: Somebody has lifted the lid.
    answer: spell
    damage: 40%
    effects: { wound: 50%, rounds: 3 }
  mouse-rush:
    name: Mice
    tell: All the tenants at once.
    answer: none
    strikes: 0
    effects: rally
  oven-door:
    name: Oven Door
    tell: You look about the right size.
    answer: guard
    damage: 250%
  coal-glows:
    name: Glows
    tell: It is waiting its turn.
    answer: none
    strikes: 0
  off-the-wheel:
    name: Run-up
    tell: Forty years in a wheel, and at last a straight line.
    answer: spell
    damage: 180%
  situation-vacant:
    name: Hires
    tell: No followers, and no references needed.
    answer: spell
    strikes: 0
    effects: { summon: new-tweeny, most: 2, share: { health: 7%, offence: 75%, defence: 1% } }
  white-glove:
    name: White Glove
    tell: Come close, and she will find dust on you.
    answer: hold
    damage: 170%
  bunch-of-keys:
    name: Keys
    tell: One for every room that there used to be.
    answer: guard
    damage: 300%
  a-weeks-notice:
    name: Notice
    tell: A spoon is missing, and a maid is about to be.
    answer: spell
    strikes: 0
    effects: sacrifice
  hospital-corners:
    name: Press
    tell: It likes things folded in four.
    answer: guard
    damage: 360%
