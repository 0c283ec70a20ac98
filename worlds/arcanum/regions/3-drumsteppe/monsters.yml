# yaml-language-server: $schema=../../../world.schema.json
monsters:
  dust-devil:
    name: Dust Devil
    icon: tornado
    description: Arrives in your eyes first, and then from every side.
    kind: elemental
    level: 6
    health: 420
    offence: 74
    defence: 8
    traits: { on: start, effects: { weaken: 30%, rounds: 2 } }
    pattern: [scouring-wind, strike, strike]
    loot: { gold: [6, 11], items: storm-glass }

  salt-scorpion:
    name: Salt Scorpion
    icon: scorpion
    description: Begins in a crust that has to be chipped off. Salt in a wound hurts for a long time.
    kind: beast
    level: 6
    health: 350
    offence: 85
    defence: 20
    traits: { on: start, effects: { shield: 50% } }
    pattern: [salt-in-the-wound, strike, strike]
    loot: { gold: [6, 11], items: scorpion-sting }

  laughing-hyena:
    name: Laughing Hyena
    icon: hyena-head
    description: Its joke is catching. Spoil it with a spell before a friend comes to hear.
    kind: beast
    level: 6
    health: 650
    offence: 72
    defence: 12
    pattern: [share-the-joke, strike, strike]
    loot: { gold: [14, 22] }

  giggling-hyena:
    name: Giggling Hyena
    icon: hyena-head
    description: Did not get it, but came anyway.
    kind: beast
    health: 60
    offence: 60

  empty-armour:
    name: Empty Armour
    icon: black-knight-helm
    description: Nobody is in it, so it sees no reason to stay down the first time.
    kind: undead
    level: 7
    health: 330
    offence: 78
    defence: 26
    traits: { on: start, effects: { revive: 40% } }
    pattern: [strike, drill-thrust]
    loot: { gold: [14, 22] }

  standard-bearer:
    name: Standard Bearer
    icon: tattered-banner
    description: The only one who would not lie down. Let him raise the flag, and he fights like a regiment.
    kind: undead
    level: 7
    health: 600
    offence: 85
    defence: 16
    pattern: [raise-the-colours, strike, strike]
    loot: { gold: [9, 14], items: torn-banner }

  sky-undertaker:
    name: Sky Undertaker
    icon: vulture
    description: While it circles, it is waiting for you to swing. Then it drops.
    kind: beast
    level: 7
    health: 570
    offence: 82
    defence: 12
    pattern: [circle-overhead, plummet, strike, strike]
    loot: { gold: [18, 27] }

  relief-drummer:
    name: Relief Drummer
    icon: drum
    description: Eleven years of warming up. Every second blow comes with a grace note.
    kind: mortal
    level: 8
    health: 600
    offence: 76
    defence: 18
    traits: { on: attack, every: 2, strike: yes }
    pattern: [strike, strike, rimshot]
    loot: { gold: [19, 29], items: { item: war-paint, chance: 35% } }

  # The puzzle is the count: guard the beats, hurt him in the gaps, and in the end let him have the last word.
  khan-ogrul:
    name: Khan Ogrul
    icon: orc-head
    description: One beat, then two, then three. Once he is losing, he answers every blow with a bigger one.
    kind: mortal
    boss: yes
    level: 8
    health: 1290
    offence: 106
    defence: 20
    pattern: [one-beat, strike, two-beats, strike, three-beats, strike]
    phases:
      - below: 40%
        say: The Khan forgets the ground and looks at you. Here, at last, is somebody who argues back.
        effects: cleanse
        pattern: [have-the-last-word, strike, three-beats, strike]
    loot: { gold: [65, 91], items: black-kumis }

moves:
  scouring-wind:
    name: Scouring Wind
    tell: The funnel narrows and begins to scream.
    strikes: 3
  salt-in-the-wound:
    name: Salt in the Wound
    tell: The white tail curls over its back.
    effects: { wound: 15%, rounds: 6 }
  share-the-joke:
    name: Share the Joke
    tell: The hyena looks at you, and starts to shake.
    answer: spell
    effects: { summon: giggling-hyena, most: 2, share: { health: 15%, offence: 95%, defence: 50% } }
  drill-thrust:
    name: Drill Thrust
    tell: The armour comes to attention and counts to two.
    damage: 55%
  raise-the-colours:
    name: Raise the Colours
    tell: He starts to shake out what is left of the flag.
    answer: spell
    strikes: 0
    effects: { rage: 60%, rounds: 4 }
  circle-overhead:
    name: Circling
    tell: It hangs just out of reach, inviting a swing.
    answer: hold
    damage: 30%
    effects: breakGuard
  plummet:
    name: Plummet
    tell: Its shadow is growing very quickly.
    damage: 70%
  rimshot:
    name: Rimshot
    tell: He eyes your helmet, and twirls a stick.
    damage: 20%
    effects: stun
  one-beat:
    name: One
    tell: The Khan lifts one club.
    damage: 30%
  two-beats:
    name: Two
    tell: The Khan lifts both clubs.
    strikes: 2
    damage: 15%
  three-beats:
    name: Three
    tell: The Khan lifts both clubs, and draws back his head.
    strikes: 3
    damage: 10%
  have-the-last-word:
    name: The Last Word
    tell: The Khan cups an ear. He is waiting for you to say something.
    answer: hold
    damage: 100%
