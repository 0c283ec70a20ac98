# yaml-language-server: $schema=../../world.schema.json
encounters:
  the-doorman:
    name: The Doorman
    description: The door takes every plain blow, and he keeps mending it.
    rank: guardian
    monsters: [great-door, doorman]
    patience: 20
  tit-and-tat:
    name: Tit and Tat
    description: Fell one twin, and the other doubles. Bring them down together.
    rank: guardian
    monsters: [twin-tit, twin-tat]
    patience: 20
  the-critic:
    name: The Critic
    description: He has seen it all before. You may do nothing twice in a row.
    rank: guardian
    monsters: [critic, claque]
    forbids: repeats
    patience: 22
  the-librarian:
    name: The Librarian
    description: Spells have to be spoken, and there is no talking in here.
    rank: guardian
    monsters: [librarian, book-trolley]
    forbids: spells
    patience: 22
  the-clockwinder:
    name: The Clockwinder
    description: He has wound the dark forward. It wakes after round 8.
    rank: guardian
    monsters: [clockwinder, pendulum, cuckoo]
    patience: 8
  the-committee:
    name: The Committee
    description: Three heads, three opinions. Let the chair speak, and all are re-elected.
    rank: guardian
    monsters: [head-for, head-against, head-chair]
    patience: 20
  nesting-grandmother:
    name: The Nesting Doll
    description: There is a smaller one inside, and each is worse than the last.
    rank: guardian
    monsters: [nesting-doll, spinning-top]
    patience: 20
  the-rat-king:
    name: The Rat King
    description: While one subject stands, blows hardly reach him.
    rank: guardian
    monsters: [rat-king, rat-queen]
    patience: 22
  the-dancing-master:
    name: The Dancing Master
    description: Nobody stands en garde at a ball. Mind whose turn it is.
    rank: guardian
    monsters: [dancing-master, wallflower, fiddler]
    forbids: guard
    patience: 20

monsters:
  great-door:
    name: Door
    kind: elemental
    icon: wooden-door
    health: 137
    offence: 6
    defence: 3
    pattern: [swing-open, strike, splinters, strike]
    shields: yes
  doorman:
    name: Doorman
    kind: demon
    icon: key
    health: 165
    offence: 7
    defence: 2
    pattern: [not-on-the-list, strike, oil-the-hinges, strike, strike]
    phases:
      - below: 50%
        say: "\"I shall have to ask you to leave.\""
        pattern: [by-the-collar, strike, not-on-the-list, strike]
  twin-tit:
    name: Tit
    description: Doubles when another falls.
    kind: demon
    icon: one-eyed
    health: 142
    offence: 6
    defence: 2
    pattern: [he-started-it, strike, evil-eye, strike]
    traits: { on: mourn, effects: { rage: 100%, rounds: 5 } }
  twin-tat:
    name: Tat
    description: Doubles when another falls.
    kind: demon
    icon: fangs
    health: 142
    offence: 6
    defence: 2
    pattern: [milk-tooth, strike, strike, he-started-it]
    traits: { on: mourn, effects: { rage: 100%, rounds: 5 } }
  critic:
    name: Critic
    kind: demon
    icon: quill-ink
    health: 240
    offence: 7
    pattern: [hatchet-job, strike, faint-praise, raised-eyebrow, strike]
  claque:
    name: Claque
    kind: undead
    icon: drama-masks
    health: 72
    offence: 5
    pattern: [applause, strike, strike]
  librarian:
    name: Librarian
    kind: undead
    icon: spectacles
    health: 115
    offence: 7
    defence: 2
    pattern: [shush, strike, date-stamp, overdue]
  book-trolley:
    name: Trolley
    kind: elemental
    icon: bookshelf
    health: 56
    offence: 6
    defence: 2
    pattern: [runaway-trolley, reshelving, reshelving, strike]
  overdue-book:
    name: Overdue Book
    kind: elemental
    icon: evil-book
    health: 12
    offence: 5
  clockwinder:
    name: Clockwinder
    kind: mortal
    icon: pocket-watch
    health: 132
    offence: 6
    defence: 2
    pattern: [turn-back, strike, small-screwdriver, strike]
  pendulum:
    name: Pendulum
    kind: elemental
    icon: pendulum-swing
    health: 88
    offence: 6
    defence: 3
    pattern: [full-swing, far-end, far-end]
  cuckoo:
    name: Cuckoo
    kind: elemental
    icon: cuckoo-clock
    health: 25
    offence: 5
    pattern: [indoors, indoors, cuckoo-call]
  head-for:
    name: For
    kind: beast
    icon: hydra
    health: 105
    offence: 6
    defence: 2
    pattern: [motion-carried, strike, strike, strike]
  head-against:
    name: Against
    kind: beast
    icon: snake-bite
    health: 105
    offence: 6
    defence: 2
    pattern: [objection, strike, strike]
  head-chair:
    name: Chair
    kind: beast
    icon: gavel
    health: 125
    offence: 6
    defence: 2
    pattern: [strike, strike, re-election, strike, strike, point-of-order, strike, strike, strike, strike]
  nesting-doll:
    name: Doll
    kind: elemental
    icon: matryoshka-dolls
    health: 208
    offence: 7
    defence: 2
    pattern: [wobble, strike, painted-smile]
    phases:
      - below: 66%
        say: She comes apart at the waist. The next one is not smiling.
        pattern: [hollow-voice, strike, wobble]
        effects: [cleanse, { shield: 8% }]
      - below: 30%
        say: The last is the size of a thumb, and solid spite.
        pattern: [painted-smile, ricochet, strike]
        effects: [cleanse, { rage: 30%, rounds: 6 }]
  spinning-top:
    name: Spinning Top
    kind: elemental
    icon: spinning-top
    health: 45
    offence: 5
    pattern: [drone, strike, strike]
  rat-king:
    name: Rat King
    description: Resists while a subject stands.
    kind: beast
    icon: crown
    health: 188
    offence: 7
    pattern: [levy, strike, royal-tails, strike]
    traits: { resist: 65%, if: served }
  rat-queen:
    name: Rat Queen
    kind: beast
    icon: queen-crown
    health: 81
    offence: 6
    pattern: [royal-displeasure, strike, not-amused, strike]
  loyal-subject:
    name: Subject
    kind: beast
    icon: rat
    health: 15
    offence: 5
  dancing-master:
    name: Master
    kind: demon
    icon: ballerina-shoes
    health: 160
    offence: 6
    defence: 2
    pattern: [bow-to-partner, strike, pirouette]
  wallflower:
    name: Wallflower
    kind: undead
    icon: lotus-flower
    health: 123
    offence: 5
    pattern: [ladies-choice, curtsey, strike]
  fiddler:
    name: Fiddler
    kind: undead
    icon: violin
    health: 93
    offence: 5
    pattern: [strike, faster-now, bow-to-partner]

moves:
  swing-open:
    name: Swing
    tell: It opens outwards.
    answer: guard
    damage: 420%
  splinters:
    name: Splinters
    tell: Knock, by all means.
    answer: hold
    damage: 20%
    effects: { wound: 45%, rounds: 3 }
  not-on-the-list:
    name: The List
    tell: You are not on it.
    answer: spell
    damage: 60%
  oil-the-hinges:
    name: Oil Can
    tell: A drop here, a drop there.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 8% }
  by-the-collar:
    name: By the Collar
    tell: He takes off his gloves.
    answer: guard
    damage: 480%
  he-started-it:
    name: He Started It
    tell: He would love an excuse.
    answer: hold
    damage: 210%
  evil-eye:
    name: Evil Eye
    tell: He has not blinked for some time.
    answer: spell
    damage: 50%
    effects: { expose: 30%, rounds: 2 }
  milk-tooth:
    name: Bite
    tell: He has just the one, and looks after it.
    answer: guard
    damage: 440%
  hatchet-job:
    name: Hatchet Job
    tell: He wrote it before you came in.
    answer: guard
    damage: 480%
  faint-praise:
    name: Faint Praise
    tell: He is about to call you promising.
    answer: spell
    effects: { weaken: 35%, rounds: 3 }
  raised-eyebrow:
    name: Eyebrow
    tell: Do go on.
    answer: hold
    damage: 200%
  applause:
    name: Applause
    tell: Paid for in advance.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 40%, rounds: 2 }
  shush:
    name: Shh
    tell: One more sound.
    answer: hold
    damage: 220%
  date-stamp:
    name: Date Stamp
    tell: You are due back today.
    answer: guard
    damage: 440%
  overdue:
    name: Recall
    tell: Something is coming back after ninety years.
    answer: none
    strikes: 0
    effects: { summon: overdue-book, most: 2, share: { health: 10%, offence: 80%, defence: 1% } }
  runaway-trolley:
    name: Runaway
    tell: One wheel squeaks, and is glared at.
    answer: guard
    damage: 480%
  reshelving:
    name: Backs up
    tell: It needs the whole aisle.
    answer: none
    strikes: 0
  turn-back:
    name: Wind Up
    tell: He has found the key.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 12% }
  small-screwdriver:
    name: Fine Work
    tell: Do not jog his elbow.
    answer: hold
    damage: 200%
  full-swing:
    name: Tick
    tell: Here it comes.
    answer: guard
    damage: 350%
  far-end:
    name: Tock
    tell: There it goes.
    answer: none
    strikes: 0
  indoors:
    name: Indoors
    tell: The little door is trembling.
    answer: none
    strikes: 0
  cuckoo-call:
    name: Cuckoo
    tell: It will say how long you have left.
    answer: spell
    strikes: 0
    effects: { harm: 195% }
  motion-carried:
    name: Motion
    tell: That you be eaten.
    answer: guard
    damage: 390%
  objection:
    name: Objection
    tell: To whatever you do next.
    answer: hold
    damage: 210%
  re-election:
    name: Re-election
    tell: There are no other candidates.
    answer: spell
    strikes: 0
    to: allies
    effects: { revive: 25% }
  point-of-order:
    name: Gavel
    tell: Order, order.
    answer: guard
    damage: 350%
  wobble:
    name: Wobble
    tell: She always comes back up.
    answer: guard
    damage: 390%
  painted-smile:
    name: Painted Smile
    tell: The lacquer is very hard.
    answer: hold
    damage: 160%
  hollow-voice:
    name: Hollow Voice
    tell: Somebody in there is cursing you.
    answer: spell
    effects: { wound: 45%, rounds: 3 }
  ricochet:
    name: Ricochet
    tell: Wall, ceiling, you.
    answer: guard
    damage: 110%
    strikes: 2
  drone:
    name: Drone
    tell: It is hard to look away.
    answer: spell
    strikes: 0
    effects: { weaken: 30%, rounds: 2 }
  levy:
    name: Levy
    tell: The drains are stirring.
    answer: spell
    strikes: 0
    effects: { summon: loyal-subject, most: 2, share: { health: 10%, offence: 85%, defence: 1% } }
  royal-tails:
    name: Tails
    tell: All of them, in one knot.
    answer: guard
    damage: 460%
  royal-displeasure:
    name: Sceptre
    tell: It used to be a fork.
    answer: guard
    damage: 350%
  not-amused:
    name: Not Amused
    tell: One does not touch the queen.
    answer: hold
    damage: 210%
  bow-to-partner:
    name: Bow
    tell: It would be very rude to strike now.
    answer: hold
    damage: 250%
  pirouette:
    name: Pirouette
    tell: He is wearing spurs.
    answer: spell
    damage: 100%
  ladies-choice:
    name: Ladies' Choice
    tell: She has waited two hundred years.
    answer: spell
    damage: 70%
    effects: { drain: 100% }
  curtsey:
    name: Curtsey
    tell: The hem is sharpened.
    answer: hold
    damage: 250%
  faster-now:
    name: Faster
    tell: The bow is smoking.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 35%, rounds: 2 }
