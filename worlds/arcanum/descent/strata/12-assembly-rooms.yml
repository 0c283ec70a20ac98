# yaml-language-server: $schema=../../../world.schema.json
strata:
  assembly-rooms:
    name: The Assembly Rooms
    text: The ball has gone on for three hundred years, because nobody will be the first to leave. Everyone is having a lovely time.
    description: "A spell after a guard, or a plain blow after a spell: +50%. Blow after blow: −20%."
    hero:
      traits:
        - { might: 50%, with: spell, if: after-guard }
        - { might: 50%, with: plain, if: after-cast }
        - { falter: 20%, with: plain, if: after-plain }
    encounters:
      - glass-duchess
      - matter-of-honour
      - after-you
      - the-lorgnette
      - the-punch-bowl
      - order-of-precedence
      - the-vapours
      - ball-cloakroom
      - the-dancing-master
      - first-to-leave
    events:
      - fencing-ghost
      - dance-card
      - the-last-canape
      - being-announced
      - carriages-at-midnight

encounters:
  after-you:
    name: After You
    description: Neither will go first. Each is safe to strike only when he finally does.
    patience: 10
    monsters: [sir-after-you, sir-i-insist]
  the-lorgnette:
    name: The Lorgnette
    description: Strike her, and a look withers your next blow. Spend that round en garde.
    monsters: [withering-dowager, dowagers-pug]
  the-punch-bowl:
    name: The Punch Bowl
    description: After a toast everybody takes double, you too. Choose when to drink.
    monsters: [tipsy-hussar, tipsy-curate, ancient-punch]
  order-of-precedence:
    name: Order of Precedence
    description: The baronet falls first, then the earl, then the duke. Or do it the hard way.
    rank: elite
    monsters: [mere-baronet, belted-earl, senior-duke]
  the-vapours:
    name: The Vapours
    description: A blow makes her swoon, but not again so soon. Save it for her Scene.
    rank: elite
    monsters: [swooning-debutante, gallant-catcher, matchmaking-mamma]
  ball-cloakroom:
    name: The Cloakroom
    description: Relics and bottles are left at the desk. Only a big blow gets through the furs.
    rank: elite
    forbids: [relics, items]
    monsters: [heap-of-furs, cloakroom-attendant, stray-umbrella]
  first-to-leave:
    name: The First to Leave
    description: They cling hardest at the door. Get one out, and the rest will follow.
    rank: guardian
    patience: 20
    monsters: [lingering-colonel, lingering-aunt, smiling-hostess]

events:
  dance-card:
    name: A Dance Card
    text: Somebody has put you down for the next dance. You may choose which, but your partner is on the way.
    choices:
      - label: The minuet
        offence: -2
        traits: { might: 45%, if: after-guard }
        after: It is mostly standing still, and then suddenly not.
      - label: The galop
        health: -18%
        traits: { might: 20%, with: plain, if: after-plain }
        after: It has one step, and no way of stopping.
  the-last-canape:
    name: The Last Canapé
    text: It has been on the plate since the first evening. Four hundred people are not looking at it.
    choices:
      - label: Eat it
        health: 45%
        traits: { frail: 10%, if: outnumbered }
        after: It is delicious. You will never be forgiven.
      - label: Offer it round
        health: -12%
        relic: 1
        after: Four hundred refusals later, somebody leaves you something in a will.
  being-announced:
    name: Being Announced
    text: The footman needs a name to shout. He has a few titles whose owners have crumbled.
    choices:
      - label: Buy a title
        obols: -40
        traits: { resist: 15%, if: hale }
        after: People now hesitate to hit you, while you look the part.
      - label: Go in as the waiter
        obols: 45
        health: -12%
        after: The tips are good, and everybody treads on you.
  carriages-at-midnight:
    name: Carriages at Midnight
    text: The coachmen were told to wait five minutes. They have since founded a small town.
    choices:
      - label: Sleep in a carriage
        obols: -30
        health: 20%
        uses: restore
        after: The fare has been running for some time.
      - label: Say "any minute now"
        gamble: { chance: 60%, win: { obols: 65 }, lose: { health: -20% } }
        after: There is a silence, and somebody reaches for a purse or a whip.

monsters:
  sir-after-you:
    name: Sir After-You
    kind: undead
    icon: top-hat
    health: 90
    offence: 7
    pattern: [no-after-you, no-after-you, both-at-once, strike]
  sir-i-insist:
    name: Sir I-Insist
    kind: undead
    icon: mustache
    health: 90
    offence: 7
    pattern: [pointed-compliment, strike, no-after-you, no-after-you]
  withering-dowager:
    name: Dowager
    description: Struck, she weakens you by 70% for a round.
    kind: undead
    icon: spectacles
    health: 130
    offence: 7
    pattern: [pointed-compliment, snapped-fan, strike, snapped-fan]
    traits: { on: struck, effects: { weaken: 70%, rounds: 1 } }
  dowagers-pug:
    name: Pug
    kind: beast
    icon: sitting-dog
    health: 80
    offence: 6
    pattern: [only-playing, strike, strike]
  tipsy-hussar:
    name: Hussar
    kind: undead
    icon: saber-slash
    health: 125
    offence: 8
    defence: 2
    pattern: [no-after-you, strike, strike, strike, champagne-sabre, strike]
  tipsy-curate:
    name: Curate
    kind: undead
    icon: wine-glass
    health: 115
    offence: 8
    pattern: [strike, pointed-compliment, strike]
  ancient-punch:
    name: Punch Bowl
    kind: elemental
    icon: bubbling-bowl
    health: 65
    offence: 5
    pattern: [general-toast, quietly-fermenting, quietly-fermenting]
  mere-baronet:
    name: Baronet
    kind: undead
    icon: bow-tie
    health: 95
    offence: 5
    defence: 2
    pattern: [no-after-you, strike, no-after-you, strike]
  belted-earl:
    name: Earl
    description: Shielded until one other falls.
    kind: undead
    icon: cavalry
    health: 80
    offence: 6
    pattern: [pointed-compliment, strike, strike]
    traits:
      - { on: start, effects: { shield: 80% } }
      - { on: mourn, to: self, effects: dispel }
  senior-duke:
    name: Duke
    description: Shielded until two others fall.
    kind: undead
    icon: crown
    health: 60
    offence: 7
    pattern: [strike, ducal-cane, strike]
    traits:
      - { on: start, effects: { shield: 150% } }
      - { on: mourn, every: 2, to: self, effects: dispel }
  swooning-debutante:
    name: Debutante
    description: A blow stuns her, once in 4 rounds.
    kind: undead
    icon: ample-dress
    health: 110
    offence: 7
    pattern: [strike, strike, making-a-scene, strike]
    traits: { on: struck, to: self, effects: stun }
  gallant-catcher:
    name: Beau
    kind: undead
    icon: rose
    health: 85
    offence: 6
    defence: 2
    pattern: [champagne-sabre, strike, strike, strike]
  matchmaking-mamma:
    name: Mamma
    kind: demon
    icon: handheld-fan
    health: 65
    offence: 5
    pattern: [no-after-you, strike, strike, pointed-compliment]
  heap-of-furs:
    name: Furs
    description: Renews a 15% shield every round.
    kind: beast
    icon: fur-shirt
    health: 75
    offence: 6
    pattern: [somebodys-bear, strike, strike]
    traits: { on: round, effects: { shield: 15% } }
  cloakroom-attendant:
    name: Attendant
    kind: demon
    icon: ticket
    health: 85
    offence: 6
    pattern: [take-that-for-you, strike, strike]
  stray-umbrella:
    name: Umbrella
    kind: elemental
    icon: umbrella
    health: 60
    offence: 5
    pattern: [strike, opened-indoors, strike]
  lingering-colonel:
    name: Colonel
    description: Resists below half. Bleeds if another falls.
    kind: undead
    icon: medal
    health: 85
    offence: 6
    defence: 2
    pattern: [champagne-sabre, strike, strike, strike]
    traits:
      - { resist: 40%, if: low }
      - { on: mourn, to: self, effects: { wound: 250%, rounds: 8 } }
  lingering-aunt:
    name: Great-Aunt
    description: Resists below half. Bleeds if another falls.
    kind: undead
    icon: shambling-zombie
    health: 85
    offence: 6
    pattern: [no-after-you, strike, pointed-compliment, strike]
    traits:
      - { resist: 40%, if: low }
      - { on: mourn, to: self, effects: { wound: 250%, rounds: 8 } }
  smiling-hostess:
    name: Hostess
    kind: demon
    icon: tiara
    health: 115
    offence: 6
    defence: 2
    pattern: [strike, snapped-fan, strike, you-must-stay]
    phases:
      - below: 50%
        say: '"Is that the time?" she says, for the first time in three centuries.'
        pattern: [snapped-fan, strike, pointed-compliment]

moves:
  no-after-you:
    name: After You
    tell: He could not possibly, unless you do.
    answer: hold
    damage: 280%
  both-at-once:
    name: If You Insist
    tell: He goes through the door, and through you.
    answer: guard
    damage: 380%
  pointed-compliment:
    name: Compliment
    tell: How brave of you to wear that.
    answer: spell
    damage: 150%
  snapped-fan:
    name: Fan
    tell: In the language of the fan, this means "duck".
    answer: guard
    damage: 280%
  only-playing:
    name: Never Bites
    tell: He has never done it before, three hundred years running.
    answer: hold
    damage: 260%
  champagne-sabre:
    name: Sabrage
    tell: He has taken you for a bottle.
    answer: guard
    damage: 330%
  general-toast:
    name: A Toast
    tell: To absent friends, the lucky things.
    answer: spell
    strikes: 0
    to: everyone
    effects: { expose: 100%, rounds: 2 }
  quietly-fermenting:
    name: Ferments
    tell: It began as lemonade.
    answer: none
    strikes: 0
  ducal-cane:
    name: Cane
    tell: You are standing in his county.
    answer: guard
    damage: 380%
  making-a-scene:
    name: A Scene
    tell: Three hundred seasons, and not one proposal.
    answer: none
    damage: 400%
  somebodys-bear:
    name: Bearskin
    tell: The bear was never taken out.
    answer: guard
    damage: 380%
  take-that-for-you:
    name: Allow Me
    tell: He will take that for you, whatever it is.
    answer: spell
    damage: 130%
    effects: dispel
  opened-indoors:
    name: Opens Indoors
    tell: It is bad luck for whoever touches it.
    answer: hold
    damage: 260%
  you-must-stay:
    name: Do Stay
    tell: She has wanted them gone since the first waltz.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 20% }
