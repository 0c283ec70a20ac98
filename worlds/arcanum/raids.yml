# yaml-language-server: $schema=../world.schema.json
# No place holds these. A raid sets their stats from the party, so all that they do is in percentages.
raids:
  border-dispute: { health: 85%, offence: 90%, gold: 8, experience: 60, items: birch-sap }
  plague-choir: { health: 110%, offence: 90%, gold: 10, experience: 70, items: holy-water }
  the-landlord: { health: 90%, offence: 90%, gold: 12, experience: 80, items: war-paint }

monsters:
  # Tests the guard: whoever is named must stop attacking, while the others go on.
  border-dispute:
    name: The Border Dispute
    icon: giant
    description: A giant with five heads, one from each people. Whoever it names must guard, and a spell must break up its votes.
    kind: mortal
    boss: yes
    level: 5
    health: 900
    offence: 50
    pattern: [ultimatum, strike, take-a-vote, redraw-the-map]
    phases:
      - below: 50%
        say: For the first time in its life, all five heads agree on something. It is you.
        effects: { rage: 20%, rounds: 3 }
        pattern: [ultimatum, redraw-the-map, take-a-vote, strike]

  # Tests the healers: its cough cannot be answered, only mended.
  plague-choir:
    name: The Plague Choir
    icon: plague-doctor-profile
    description: Forty singers in one cassock. No guard stops its cough, so somebody must heal; a spell stops its requiem.
    kind: undead
    boss: yes
    level: 8
    health: 1200
    offence: 70
    pattern: [cough-in-unison, solo, requiem, strike]
    phases:
      - below: 50%
        say: The cassock splits, and a treble climbs out to sing the descant.
        effects: { summon: plague-treble, share: { health: 6%, offence: 70%, defence: 50% } }
        pattern: [requiem, cough-in-unison, solo, strike]

  plague-treble:
    name: Plague Treble
    icon: sing
    description: His voice broke, and then the rest of him.
    kind: undead
    health: 60
    offence: 50

  # Tests discipline: one impatient blow is punished, and each phase asks for more at once.
  the-landlord:
    name: The Landlord
    icon: dragon-head
    description: A dragon who holds the deeds to the whole world. Nobody strike during his inspection, and stop him raising the rent.
    kind: beast
    boss: yes
    level: 12
    health: 2000
    offence: 110
    pattern: [raise-the-rent, final-notice, inspection, strike]
    phases:
      - below: 60%
        say: The Landlord mentions the state of the lawns, and sends for his agent.
        effects: { summon: letting-agent, share: { health: 6%, offence: 70%, defence: 50% } }
        pattern: [eviction, strike, raise-the-rent, final-notice]
      - below: 25%
        say: He announces that nobody will be getting the deposit back.
        effects: { shield: 8% }
        pattern: [inspection, eviction, raise-the-rent, strike]

  letting-agent:
    name: Letting Agent
    icon: wyvern
    description: A smaller dragon, on a tenth of the take.
    kind: beast
    health: 100
    offence: 80

moves:
  ultimatum:
    name: Ultimatum
    tell: Five heads turn towards one of you.
    damage: 110%
  take-a-vote:
    name: Take a Vote
    tell: The heads go into a huddle.
    answer: spell
    strikes: 0
    effects: [{ heal: 12% }, { rage: 30%, rounds: 3 }]
  redraw-the-map:
    name: Redraw the Map
    tell: It lifts a boundary post to draw a line through all of you.
    sweep: yes
    damage: 15%
  cough-in-unison:
    name: Cough in Unison
    tell: Forty chests rattle on the same note.
    answer: none
    sweep: yes
    strikes: 0
    effects: { wound: 9%, rounds: 3 }
  solo:
    name: Solo
    tell: One singer leans out and dedicates the next piece to one of you.
    damage: 80%
    effects: { weaken: 30%, rounds: 2 }
  requiem:
    name: Requiem
    tell: The choir finds the page with all your names on it.
    answer: spell
    sweep: yes
    damage: 30%
    effects: { drain: 100% }
  raise-the-rent:
    name: Raise the Rent
    tell: He starts to remark how much the neighbourhood has improved.
    answer: spell
    strikes: 0
    effects: { rage: 50%, rounds: 4 }
  final-notice:
    name: Final Notice
    tell: He sharpens a claw, to pin a notice on one of you.
    damage: 90%
    effects: breakGuard
  inspection:
    name: Inspection
    tell: He puts on his spectacles. Any damage will be charged for.
    answer: hold
    damage: 50%
  eviction:
    name: Eviction
    tell: He breathes in, and the whole property gets warmer.
    sweep: yes
    damage: 20%
    effects: { wound: 8%, rounds: 2 }
