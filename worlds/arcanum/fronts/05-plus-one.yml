# yaml-language-server: $schema=../../world.schema.json
armies:
  plus-one:
    works:
      text: See one off, and the rest think of going.
      traits: { on: kill, to: all, effects: { harm: 70% } }
    fails:
      text: The drowned do not bleed. They drip.
      traits: { falter: 60%, with: wound }
    relics: [vultures-feather, gunpowder-snuff, indoor-firework, jack-in-the-box]
    small: 93%
    commander:
      name: The Front Steps
      description: The invitation says "and guest". It does not say when to stop.
      leader: tide-of-honour
      escorts: [drowned-cousin, drowned-page]
    outposts:
      cravat-strand:
        name: The Strand
        description: They wring themselves out here. It is hard to put your back into it on wet stones.
        leader: early-guest
        power: { offence: 95% }
        boon: { traits: { on: kill, effects: { shield: 8% } } }
        taken: Whoever sees a guest off is handed a dry towel.
      wet-cloakroom:
        name: The Cloakroom
        description: Every guest hands you a wet coat. It is hard to gesture under forty.
        leader: drowned-chaperone
        escorts: [drowned-cousin, drowned-page]
        power: { traits: { falter: 10%, with: spell } }
        boon: { traits: { on: kill, times: 1, effects: recall } }
        taken: The first to leave always forgets something useful.
      turned-signposts:
        name: The Signposts
        description: They point the right way, so the Commodore has found the house.
        leader: lost-admiral
        escorts: [drowned-bore, drowned-page]
        power: { joins: drowned-bore }
        boon: { traits: { on: plain, if: outnumbered, to: all, effects: { harm: 60% } } }
        taken: Point one guest the wrong way, and the whole party drifts after him.
      stretched-soup:
        name: The Soup Tureen
        description: They have got at the soup, and the household is living on the smell.
        leader: drowned-gourmand
        escorts: drowned-cousin
        power: { health: 85% }
        boon: { traits: { uses: 1, of: heal } }
        taken: There is a second helping. It has been stretched with a good deal of sea.
      harbour-clock:
        name: The Harbour Clock
        description: It keeps excellent time, and nobody stops to chat who knows that he is due.
        leader: drowned-toastmaster
        power: { offence: 80% }
        boon: { rounds: 1 }
        taken: It has been put back. The guests, being early, wait to be asked in.

monsters:
  tide-of-honour:
    name: The Night Tide
    description: The guest of honour. Brings another guest every second round.
    icon: big-wave
    kind: elemental
    boss: yes
    health: 19500
    offence: 138
    defence: 10
    traits: { on: round, every: 2, effects: { summon: somebodys-guest, most: 2 } }
    pattern: [strike, strike, damp-embrace]
    phases:
      - below: 67%
        say: It has reached the doormat, and would like to say a few words.
        pattern: [strike, absent-friends, strike, damp-embrace]
      - below: 34%
        say: It is nearly midnight. The guests have stopped waiting to be introduced.
        effects: { summon: somebodys-guest, most: 2 }
        pattern: [strike, damp-embrace, strike]
  somebodys-guest:
    name: And Guest
    icon: drowning
    kind: undead
    health: 130
    offence: 115
    defence: 0
  drowned-cousin:
    name: Distant Cousin
    icon: top-hat
    kind: undead
    health: 330
    offence: 110
    defence: 0
    pattern: [strike, may-i-present, strike]
  drowned-page:
    name: Cabin Boy
    icon: sailboat
    kind: undead
    health: 190
    offence: 110
    defence: 0
  drowned-bore:
    name: The Commodore
    description: Steps in front of plain blows, and hardly notices any blow.
    icon: captain-hat-profile
    kind: undead
    shields: yes
    health: 450
    offence: 155
    defence: 70
    traits: { resist: 20% }
  early-guest:
    name: The Early Guest
    description: Came alone, but knows everybody. A spell cuts an introduction short.
    icon: bow-tie
    kind: undead
    health: 2740
    offence: 200
    defence: 10
    pattern: [wrung-cravat, you-must-meet]
  drowned-chaperone:
    name: The Chaperone
    description: Flies into a rage whenever one of her party is seen off.
    icon: ample-dress
    kind: undead
    health: 4030
    offence: 145
    defence: 10
    traits: { on: mourn, effects: { rage: 60%, rounds: 1 } }
    pattern: [strike, damp-embrace, strike]
  lost-admiral:
    name: The Lost Admiral
    description: His salute hits everybody, his own party too.
    icon: ship-wreck
    kind: undead
    health: 2590
    offence: 190
    defence: 10
    pattern: [strike, loaded-salute, may-i-present]
  drowned-gourmand:
    name: The Gourmand
    description: Keep a spell for when he passes the soup round.
    icon: ladle
    kind: undead
    health: 2880
    offence: 240
    defence: 10
    pattern: [strike, strike, soup-all-round]
  drowned-toastmaster:
    name: The Toastmaster
    description: Never interrupt his toast. See somebody else off meanwhile.
    icon: pouring-chalice
    kind: undead
    health: 2230
    offence: 205
    defence: 10
    pattern: [damp-embrace, may-i-present, absent-friends]

moves:
  may-i-present:
    name: May I Present
    tell: Somebody else is dripping just behind.
    strikes: 0
    answer: none
    effects: { summon: somebodys-guest, most: 2 }
  you-must-meet:
    name: You Must Meet
    tell: He is waving to a couple in the surf.
    strikes: 0
    answer: spell
    effects: [{ summon: somebodys-guest, most: 3 }, { summon: somebodys-guest, most: 3 }]
  wrung-cravat:
    name: Wet Cravat
    tell: He is twisting it into a rope.
    damage: 50%
  damp-embrace:
    name: A Warm Greeting
    tell: It is not going to be warm.
    damage: 90%
  absent-friends:
    name: To Absent Friends
    tell: It would be rude to interrupt.
    answer: hold
    damage: 90%
  loaded-salute:
    name: A Salute
    tell: Nobody has unloaded the guns.
    to: everyone
    damage: 40%
  soup-all-round:
    name: Seconds
    tell: He is tilting the tureen.
    strikes: 0
    answer: spell
    to: allies
    effects: [{ heal: 220 }, { rage: 30%, rounds: 2 }]
