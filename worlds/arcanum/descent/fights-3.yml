# yaml-language-server: $schema=../../world.schema.json
encounters:
  reference-section:
    name: Light Reading
    description: The worm is harmless until it has eaten for three rounds.
    monsters: [dictionary, bookworm]
  tall-gentleman:
    name: A Tall Gentleman
    description: Three rats in a coat. When one falls, the rest lose their footing.
    monsters: [top-rat, middle-rat, bottom-rat]
  matter-of-honour:
    name: A Matter of Honour
    description: The duellist fights fairly. That is what he has a second for.
    monsters: [late-duellist, crooked-second]
  washday:
    name: Washday
    description: Caught in the mangle, you lose a turn. The sheet only clings.
    monsters: [wet-sheet, mangle]
  miner-and-canary:
    name: Miner and Canary
    description: The bird keeps him safe. He would take its death very badly.
    monsters: [pit-canary, old-miner]
  statues:
    name: Statues
    description: They move only when you are busy with another. Keep looking round.
    monsters: [marble-nymph, discus-thrower, stone-cherub]
    forbids: same-target
  glass-duchess:
    name: The Glass Duchess
    description: Two good blows would do it, if her butler ever stopped wrapping her.
    monsters: [duchess-of-glass, careful-butler]
  belfry:
    name: The Belfry
    description: Four bats, none of them sturdy. It is all a matter of order.
    monsters: [loud-bat, fat-bat, thirsty-bat, sleeping-bat]

monsters:
  dictionary:
    name: Dictionary
    kind: elemental
    icon: book-cover
    health: 100
    offence: 7
    defence: 4
    pattern: [long-word, strike, slam-shut]
  bookworm:
    name: Bookworm
    description: Triples at three charges.
    kind: beast
    icon: earth-worm
    health: 106
    offence: 5
    pattern: [do-not-disturb, strike, strike, strike]
    traits:
      - { on: round, effects: { charge: 1 } }
      - { might: 200%, if: charged }
  top-rat:
    name: Top Rat
    description: Loses a turn if another falls.
    kind: beast
    icon: top-hat
    health: 81
    offence: 6
    pattern: [good-evening, strike, strike, strike]
    traits: { on: mourn, to: self, effects: stun }
  middle-rat:
    name: Middle Rat
    description: Loses a turn if another falls.
    kind: beast
    icon: rat
    health: 81
    offence: 6
    pattern: [buttonhole, cane-rap, strike, strike]
    traits: { on: mourn, to: self, effects: stun }
  bottom-rat:
    name: Bottom Rat
    description: Loses a turn if another falls.
    kind: beast
    icon: seated-mouse
    health: 91
    offence: 6
    pattern: [strike, strike, strike, both-boots]
    traits: { on: mourn, to: self, effects: stun }
  late-duellist:
    name: Duellist
    kind: undead
    icon: fencer
    health: 119
    offence: 7
    defence: 2
    pattern: [invitation, long-lunge, strike]
  crooked-second:
    name: Second
    kind: demon
    icon: cloak-dagger
    health: 85
    offence: 5
    pattern: [quiet-knife, looking-away, strike]
  wet-sheet:
    name: Wet Sheet
    kind: undead
    icon: ghost-ally
    health: 63
    offence: 6
    pattern: [cling, towel-flick, strike]
  mangle:
    name: Mangle
    kind: elemental
    icon: gears
    health: 79
    offence: 6
    defence: 5
    pattern: [wring, strike, strike, strike]
  pit-canary:
    name: Canary
    kind: beast
    icon: bird-cage
    health: 17
    offence: 5
    pattern: [all-clear, strike, strike]
  old-miner:
    name: Old Miner
    description: Enraged when another falls.
    kind: undead
    icon: mining-helmet
    health: 108
    offence: 7
    defence: 2
    pattern: [roof-fall, strike, pit-prop]
    traits: { on: mourn, effects: { rage: 80%, rounds: 4 } }
  marble-nymph:
    name: Marble Nymph
    kind: elemental
    icon: stone-bust
    health: 72
    offence: 6
    defence: 3
    pattern: [hold-the-pose, strike, strike]
  discus-thrower:
    name: Athlete
    kind: elemental
    icon: discobolus
    health: 72
    offence: 6
    defence: 3
    pattern: [discus, strike, strike]
  stone-cherub:
    name: Cherub
    kind: elemental
    icon: cupidon-arrow
    health: 62
    offence: 5
    defence: 3
    pattern: [strike, stone-arrow, strike]
  duchess-of-glass:
    name: Duchess
    kind: elemental
    icon: glass-heart
    health: 62
    offence: 8
    pattern: [fragile, cutting-remark, strike]
    traits: { on: start, effects: { shield: 60% } }
  careful-butler:
    name: Butler
    kind: undead
    icon: bow-tie
    health: 119
    offence: 6
    defence: 2
    pattern: [silver-tray, cotton-wool, strike]
  loud-bat:
    name: Loud Bat
    kind: beast
    icon: bat
    health: 33
    offence: 5
    pattern: [shriek, strike, strike]
  fat-bat:
    name: Fat Bat
    kind: beast
    icon: evil-bat
    health: 102
    offence: 6
    pattern: [belly-flop, strike, strike, strike]
  thirsty-bat:
    name: Thirsty Bat
    kind: beast
    icon: swamp-bat
    health: 66
    offence: 5
    pattern: [strike, long-sip]
  sleeping-bat:
    name: Sleeping Bat
    kind: beast
    icon: bat-wing
    health: 33
    offence: 5
    pattern: [upside-down, upside-down, wrong-side-of-bed, strike]

moves:
  long-word:
    name: Long Word
    tell: It has reached the fourth syllable.
    answer: spell
    damage: 120%
  slam-shut:
    name: Slam Shut
    tell: With you as the bookmark.
    answer: guard
    damage: 420%
  do-not-disturb:
    name: Do Not Disturb
    tell: It has got to the good part.
    answer: hold
    damage: 180%
  good-evening:
    name: Good Evening
    tell: It does up all the buttons.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 20% }
  buttonhole:
    name: Buttonhole
    tell: Teeth, where a flower should be.
    answer: hold
    damage: 160%
  cane-rap:
    name: Cane
    tell: It takes two of them to lift it.
    answer: guard
    damage: 310%
  both-boots:
    name: Both Boots
    tell: The gentleman leaves the ground.
    answer: guard
    damage: 440%
  invitation:
    name: Invitation
    tell: His guard is wide open. Much too wide.
    answer: hold
    damage: 180%
  long-lunge:
    name: Lunge
    tell: He announces it in due form.
    answer: guard
    damage: 350%
  quiet-knife:
    name: Quiet Knife
    tell: He is only checking your collar.
    answer: spell
    strikes: 0
    effects: { harm: 155% }
  looking-away:
    name: Looks away
    tell: Lovely ceiling.
    answer: none
    strikes: 0
  cling:
    name: Cling
    tell: Cold, and everywhere.
    answer: spell
    strikes: 0
    effects: { weaken: 40%, rounds: 3 }
  towel-flick:
    name: Flick
    tell: It has twisted itself into a rope.
    answer: hold
    damage: 320%
  wring:
    name: Wring
    tell: It has your sleeve.
    answer: guard
    damage: 250%
    effects: stun
  all-clear:
    name: All Clear
    tell: A song about fresh air.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 15% }
  roof-fall:
    name: Roof Fall
    tell: He knows just where to tap.
    answer: guard
    damage: 370%
  pit-prop:
    name: Pit Prop
    tell: He is all that holds the ceiling up.
    answer: hold
    damage: 160%
  hold-the-pose:
    name: Pose
    tell: She has never moved in her life.
    answer: hold
    damage: 190%
  discus:
    name: Discus
    tell: Two thousand years of backswing.
    answer: guard
    damage: 350%
  stone-arrow:
    name: Stone Arrow
    tell: Straight for the heart.
    answer: spell
    damage: 80%
  fragile:
    name: Fragile
    tell: All edges.
    answer: hold
    damage: 140%
  cutting-remark:
    name: Remark
    tell: She has noticed your boots.
    answer: none
    damage: 40%
  silver-tray:
    name: Tray
    tell: Madam is not at home.
    answer: guard
    damage: 370%
  cotton-wool:
    name: Cotton Wool
    tell: He has brought another roll.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 25% }
  shriek:
    name: Shriek
    tell: Too high to hear, not too high to hurt.
    answer: spell
    strikes: 0
    effects: { expose: 40%, rounds: 2 }
  belly-flop:
    name: Belly Flop
    tell: It has given up on flying.
    answer: guard
    damage: 350%
  long-sip:
    name: Sip
    tell: Just the one.
    answer: spell
    damage: 50%
    effects: { drain: 100% }
  upside-down:
    name: Asleep
    tell: With one eye open.
    answer: hold
    damage: 200%
  wrong-side-of-bed:
    name: Bad Mood
    tell: Somebody woke it.
    answer: guard
    damage: 500%
