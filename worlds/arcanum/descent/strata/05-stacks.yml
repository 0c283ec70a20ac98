# yaml-language-server: $schema=../../../world.schema.json
strata:
  stacks:
    name: The Stacks
    text: The library ran out of room long ago, and has been shelving downwards ever since. You are somewhere in the letter K.
    description: Spells are lent for 1% health. Guard right after one to get it back, 3 times a fight.
    hero:
      traits:
        - { on: cast, effects: { pay: 1% } }
        - { on: guard, if: after-cast, times: 3, effects: recall }
    encounters: [reference-section, the-trilogy, posthumous-fame, cheap-edition, the-bindery, the-whodunnit, an-absorbing-read, any-questions, the-librarian, the-pop-up-book]
    events: [scribe, talking-door, the-returns-desk, your-biography, the-reading-room]

encounters:
  the-trilogy:
    name: The Trilogy
    description: Nothing happens in the middle volume. That is the place to put it down.
    monsters: [fat-trilogy, devoted-reader]
  posthumous-fame:
    name: Posthumous Fame
    description: The poet will be great once he is dead. His publisher is seeing to it.
    monsters: [unread-poet, patient-publisher]
  cheap-edition:
    name: The Cheap Edition
    description: Let it fall apart, and finish it before it finds its pages.
    monsters: [unglued-novel, brass-bookend]
  the-bindery:
    name: The Bindery
    description: He mends himself with bits of the others. Left to it, he will run out.
    monsters: [foxed-atlas, odd-almanac, thrifty-binder]
  the-whodunnit:
    name: The Whodunnit
    description: Whoever is left did it. Choose your murderer, and try not to make it the butler.
    rank: elite
    monsters: [suspect-vicar, suspect-heiress, suspect-butler]
  an-absorbing-read:
    name: An Absorbing Read
    description: It swallows a reader a round after he sits down, unless you get to him first.
    rank: elite
    monsters: [absorbing-book, reading-lamp]
  any-questions:
    name: "Any Questions?"
    description: The conclusion is crushing. Luckily, the pedant never lets him reach it.
    rank: elite
    monsters: [front-row-pedant, visiting-lecturer, lecture-lantern]
  the-pop-up-book:
    name: The Pop-up Book
    description: Do not fight the pictures. Hit the book, and the page turns.
    rank: guardian
    patience: 20
    monsters: [pop-up-book, story-nanny]

events:
  the-returns-desk:
    name: Returns
    text: One of your ancestors borrowed a book. The clerk has kept the card, and a running total.
    choices:
      - label: Pay the fine
        obols: -45
        traits: { on: cast, times: 1, effects: recall }
        after: The family is in good standing again, and may renew.
      - label: Take out another
        maxHealth: -20
        spell: yes
        after: The deposit is modest. The rest is for your descendants.
  your-biography:
    name: Your Biography
    text: It is shelved under Cautionary Tales. The bookmark is worryingly near the end.
    choices:
      - label: Peek at the ending
        offence: -2
        traits: { on: wounded, effects: { shield: 12% } }
        after: From now on you flinch at exactly the right moment.
      - label: Cut the childhood
        maxHealth: -30
        offence: 5
        after: It is much pacier.
  the-reading-room:
    name: The Reading Room
    text: "There is one free armchair, and two books on its arm: a useful one, and a history of drainage."
    choices:
      - label: The useful one
        health: -18%
        skill: yes
        uses: restore
        after: You look up, and it is tomorrow.
      - label: Drainage
        health: 40%
        uses: spend
        after: You wake on page two, rested, and with nothing in your head at all.

monsters:
  fat-trilogy:
    name: Trilogy
    kind: elemental
    icon: book-pile
    health: 150
    offence: 7
    pattern: [strong-opening, strike, strike]
    phases:
      - below: 70%
        say: Volume two. They set out on a journey.
        pattern: [still-walking]
      - below: 35%
        say: Volume three, in which everybody dies.
        pattern: [strike, strong-opening]
        effects: { rage: 120%, rounds: 8 }
  devoted-reader:
    name: Devotee
    kind: mortal
    icon: spectacles
    health: 110
    offence: 6
    pattern: [the-spoiler, strike, lost-my-place]
  unread-poet:
    name: Poet
    description: Feeble until he dies. Then rises, a giant.
    kind: mortal
    icon: quill-ink
    health: 60
    offence: 7
    pattern: [early-verses, strike, strike, strike]
    traits:
      - { on: start, to: self, effects: [{ weaken: 65%, rounds: 50 }, { revive: 60% }] }
      - { might: 160% }
  patient-publisher:
    name: Publisher
    kind: demon
    icon: top-hat
    health: 130
    offence: 6
    defence: 2
    pattern: [hard-terms, strike, strike, returned-manuscript]
  unglued-novel:
    name: Paperback
    kind: elemental
    icon: book-cover
    health: 175
    offence: 6
    defence: 2
    pattern: [spine-gives, paper-cuts, pages-collated, strong-opening]
  loose-leaf:
    name: Loose Page
    kind: elemental
    icon: folded-paper
    health: 9
    offence: 5
  brass-bookend:
    name: Bookend
    kind: elemental
    icon: elephant
    health: 70
    offence: 6
    defence: 3
    pattern: [off-the-shelf, strike, strike, strike]
  foxed-atlas:
    name: Atlas
    kind: elemental
    icon: treasure-map
    health: 75
    offence: 6
    pattern: [off-the-shelf, strike, strike]
  odd-almanac:
    name: Almanac
    kind: elemental
    icon: calendar
    health: 75
    offence: 6
    pattern: [lost-my-place, strike, strike]
  thrifty-binder:
    name: Binder
    kind: undead
    icon: sewing-needle
    health: 100
    offence: 6
    defence: 2
    pattern: [strike, scissors-and-paste]
  suspect-vicar:
    name: Vicar
    description: "If left last: heals, and gains a spare life."
    kind: mortal
    icon: prayer
    health: 80
    offence: 6
    pattern: [sound-alibi, strike, strike]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { revive: 50% }] }
  suspect-heiress:
    name: Heiress
    description: "If left last: poisons you for 5 rounds."
    kind: mortal
    icon: tiara
    health: 80
    offence: 6
    pattern: [bitter-almonds, strike, strike]
    traits: { on: mourn, every: 2, effects: { wound: 110%, rounds: 5 } }
  suspect-butler:
    name: Butler
    description: "If left last: heals, and hits 150% harder."
    kind: mortal
    icon: bow-tie
    health: 110
    offence: 6
    defence: 2
    pattern: [strike, the-candlestick, strike]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { rage: 150%, rounds: 8 }] }
  absorbing-book:
    name: Thriller
    description: "Eats its reader: heals 10%, and hurts you."
    kind: demon
    icon: evil-book
    health: 150
    offence: 6
    defence: 2
    pattern: [off-the-shelf, strike, strike, strike]
    traits:
      - { on: start, effects: { summon: rapt-reader, share: { health: 7%, offence: 50%, defence: 1% } } }
      - { on: round, if: alone, every: 3, effects: { summon: rapt-reader, share: { health: 7%, offence: 50%, defence: 1% } } }
      - { on: round, if: served, effects: [sacrifice, { heal: 10% }, { harm: 250% }] }
  rapt-reader:
    name: Reader
    kind: mortal
    icon: read
    health: 12
    offence: 5
    unaware: yes
  reading-lamp:
    name: Green Lamp
    kind: elemental
    icon: desk-lamp
    health: 80
    offence: 5
    pattern: [stacks-eye-strain, strike, strike]
  front-row-pedant:
    name: Pedant
    kind: undead
    icon: pointing
    health: 40
    offence: 5
    pattern: [strike, more-of-a-comment, strike, strike]
  visiting-lecturer:
    name: Lecturer
    kind: undead
    icon: teacher
    health: 160
    offence: 7
    defence: 2
    pattern: [opening-remarks, in-conclusion, strike, strike]
  lecture-lantern:
    name: Magic Lantern
    kind: elemental
    icon: film-projector
    health: 85
    offence: 6
    pattern: [stacks-eye-strain, strike, strike, next-slide]
  pop-up-book:
    name: Pop-up Book
    description: Each page folds away the last picture.
    kind: elemental
    icon: open-book
    health: 215
    offence: 6
    defence: 2
    pattern: [lost-my-place, strike, pull-the-tab]
    traits: { on: start, effects: { summon: paper-wolf, share: { health: 45%, offence: 120%, defence: 1% } } }
    phases:
      - below: 70%
        say: The wolf folds flat. Overleaf is a giant.
        effects: [sacrifice, { summon: paper-giant, share: { health: 45%, offence: 120%, defence: 1% } }]
      - below: 40%
        say: The giant folds flat. The dragon takes up both pages.
        effects: [sacrifice, { summon: paper-dragon, share: { health: 45%, offence: 120%, defence: 1% } }]
      - below: 15%
        say: And they all lived happily, if flat.
        effects: sacrifice
  paper-wolf:
    name: Paper Wolf
    kind: beast
    icon: wolf-head
    health: 75
    offence: 7
    pattern: [paper-unfolds, out-of-the-page]
    unaware: yes
  paper-giant:
    name: Paper Giant
    kind: mortal
    icon: giant
    health: 75
    offence: 7
    pattern: [paper-unfolds, out-of-the-page]
    unaware: yes
  paper-dragon:
    name: Paper Dragon
    kind: beast
    icon: dragon-head
    health: 75
    offence: 7
    pattern: [paper-unfolds, out-of-the-page]
    unaware: yes
  story-nanny:
    name: Nanny
    kind: undead
    icon: rocking-chair
    health: 70
    offence: 5
    pattern: [stacks-eye-strain, strike, strike, off-the-shelf]

moves:
  strong-opening:
    name: Plot Twist
    tell: You can see it coming.
    answer: guard
    damage: 350%
  still-walking:
    name: Drags on
    tell: They are still in the forest.
    answer: none
    strikes: 0
  the-spoiler:
    name: Spoiler
    tell: He is going to tell you how you end.
    answer: spell
    damage: 80%
    effects: { expose: 30%, rounds: 2 }
  lost-my-place:
    name: The Good Bit
    tell: This is no time to interrupt.
    answer: hold
    damage: 220%
  early-verses:
    name: Early Verse
    tell: He does not take criticism well.
    answer: hold
    damage: 150%
  hard-terms:
    name: Contract
    tell: It is bad for anybody in the room.
    answer: spell
    to: everyone
    strikes: 0
    effects: { wound: 100%, rounds: 3 }
  returned-manuscript:
    name: Slush Pile
    tell: It comes down on the just and the rhyming alike.
    answer: guard
    to: everyone
    damage: 330%
  spine-gives:
    name: Falls Apart
    tell: Most of it is about to be on the floor.
    answer: spell
    strikes: 0
    effects:
      - { pay: 60% }
      - { summon: loose-leaf, most: 2, share: { health: 5%, offence: 90%, defence: 1% } }
      - { summon: loose-leaf, most: 2, share: { health: 5%, offence: 90%, defence: 1% } }
  paper-cuts:
    name: Paper Cuts
    tell: Every page has an edge.
    answer: none
    strikes: 0
    effects: rally
  pages-collated:
    name: Collates
    tell: Roughly in the right order.
    answer: spell
    strikes: 0
    effects: [sacrifice, sacrifice, { heal: 60% }]
  off-the-shelf:
    name: Top Shelf
    tell: Something heavy is coming down.
    answer: guard
    damage: 350%
  scissors-and-paste:
    name: Cut and Paste
    tell: A strip from everybody present.
    answer: spell
    to: everyone
    damage: 190%
    effects: { drain: 60% }
  sound-alibi:
    name: Alibi
    tell: He was at evensong, and dares you to say otherwise.
    answer: hold
    damage: 240%
  bitter-almonds:
    name: Bitter Almonds
    tell: She has made the tea herself.
    answer: spell
    damage: 40%
    effects: { wound: 50%, rounds: 3 }
  the-candlestick:
    name: Candlestick
    tell: In the library, naturally.
    answer: guard
    damage: 380%
  stacks-eye-strain:
    name: Small Print
    tell: You will ruin your eyes.
    answer: spell
    damage: 50%
    effects: { weaken: 25%, rounds: 2 }
  more-of-a-comment:
    name: Actually…
    tell: More of a comment, and it stops everybody dead.
    answer: guard
    to: everyone
    strikes: 0
    effects: stun
  opening-remarks:
    name: Preamble
    tell: Questions at the end, please.
    answer: hold
    damage: 220%
  in-conclusion:
    name: Conclusion
    tell: There is no answer to it, only interruption.
    answer: none
    strikes: 2
    damage: 330%
  next-slide:
    name: Next Slide
    tell: It is upside down, and made of glass.
    answer: guard
    damage: 340%
  pull-the-tab:
    name: Pull the Tab
    tell: The picture moves.
    answer: spell
    damage: 30%
    effects: rally
  paper-unfolds:
    name: Unfolds
    tell: There is more of it than the page could hold.
    answer: none
    strikes: 0
  out-of-the-page:
    name: Pops Up
    tell: Not suitable for young children.
    answer: none
    damage: 330%
