# yaml-language-server: $schema=../../../world.schema.json
strata:
  infirmary:
    name: The Infirmary
    text: Nobody has ever been discharged. Several have died, but it was not considered sufficient grounds.
    description: Whoever drops below half health bleeds for 4 rounds, you too. Healing cleanses you.
    hero:
      traits:
        - { on: wounded, to: self, effects: { fester: 20%, rounds: 4 } }
        - { on: heal, effects: cleanse }
    monsters: { traits: { on: wounded, to: self, effects: { fester: 55%, rounds: 4 } } }
    encounters:
      - visiting-hours
      - barber-surgeons
      - isolation-ward
      - ward-student
      - urgent-cases
      - the-dentist
      - matron-and-mortuary
      - the-transfusion
      - the-operation
      - three-fevers
    events:
      - second-opinion
      - hot-spring
      - discharge-desk
      - spare-parts-trolley
      - inoculation-day

encounters:
  isolation-ward:
    name: The Isolation Ward
    description: Below half they are doomed, and catching. Get them there, then keep away.
    monsters: [spotted-case, coughing-case, ward-fumigator]
  ward-student:
    name: The Medical Student
    description: Her stitch never heals. He takes it out by mistake, if you jog his elbow.
    monsters: [stitching-sister, trembling-student, ward-porter]
  urgent-cases:
    name: Urgent Cases Only
    description: Whoever is left below half gets seen to. Take them from well to dead.
    monsters: [stuck-saucepan, swallowed-fork, axe-in-head]
  matron-and-mortuary:
    name: Matron and Mortuary
    description: She cannot abide the well, and he hurries the dying. Which are you?
    rank: elite
    monsters: [ward-matron, mortuary-man]
  the-transfusion:
    name: The Transfusion
    description: The Count leaks, and tops up from you. Deny him, and he runs dry.
    rank: elite
    monsters: [leaking-count, drip-stand]
  the-operation:
    name: The Operation
    description: It festers, and every fifth round he bursts it. Heal just before he does.
    rank: guardian
    patience: 20
    monsters: [eminent-surgeon, grubby-dresser]
  three-fevers:
    name: The Three Fevers
    description: Each peaks at half health. Bring on the crisis when her fit is not due.
    rank: guardian
    patience: 20
    monsters: [daily-fever, tertian-fever, quartan-fever]

events:
  discharge-desk:
    name: The Discharge Desk
    text: The clerk has never used the stamp. To get it, you must be either perfectly well or past helping.
    choices:
      - label: Claim to be well
        traits:
          - { might: 20%, if: hale }
          - { frail: 25%, if: low }
        after: You will have to keep it up.
      - label: Claim to be hopeless
        health: -20%
        traits: { resist: 25%, if: low }
        after: He makes sure, and then loses the stamp.
  spare-parts-trolley:
    name: Left Over
    text: After every operation something is left over. The orderly keeps it all on ice, and buys as well as sells.
    choices:
      - label: Buy a second heart
        obols: -45
        traits: { on: wounded, effects: [cleanse, { heal: 8% }] }
        after: It only starts when the first one panics.
      - label: Sell your spleen
        obols: 75
        maxHealth: -25
        after: You cannot even feel bitter about it.
  inoculation-day:
    name: Inoculation
    text: The doctor has a needle, a cow and a theory. The cow looks unconvinced.
    choices:
      - label: A small dose
        health: -12%
        traits: { on: guard, effects: cleanse }
        after: Stand still a moment, and anything passes.
      - label: The whole bottle
        maxHealth: -30
        traits: { on: struck, effects: { fester: 8%, rounds: 3 } }
        after: You are not immune, but you are catching.

monsters:
  spotted-case:
    name: Spotted Case
    description: "Below half: wastes away; hitting it infects."
    kind: undead
    icon: spotted-wound
    health: 95
    offence: 6
    pattern: [flung-bedpan, strike, strike]
    traits:
      - { on: wounded, to: self, effects: { fester: 220%, rounds: 8 } }
      - { on: struck, if: low, effects: { fester: 70%, rounds: 4 } }
  coughing-case:
    name: Coughing Case
    description: "Below half: wastes away; hitting it infects."
    kind: undead
    icon: lungs
    health: 95
    offence: 6
    pattern: [strike, wet-cough, strike]
    traits:
      - { on: wounded, to: self, effects: { fester: 220%, rounds: 8 } }
      - { on: struck, if: low, effects: { fester: 70%, rounds: 4 } }
  ward-fumigator:
    name: Fumigator
    kind: mortal
    icon: gas-mask
    health: 60
    offence: 5
    pattern: [carbolic-spray, strike, strike, strike]
  stitching-sister:
    name: Sister
    kind: demon
    icon: sewing-needle
    health: 85
    offence: 6
    defence: 2
    pattern: [blanket-stitch, strike, strike, carbolic-spray, strike, strike]
  trembling-student:
    name: Student
    kind: mortal
    icon: graduate-cap
    health: 80
    offence: 5
    pattern: [shaky-scissors, strike]
  ward-porter:
    name: Porter
    kind: undead
    icon: strong-man
    health: 65
    offence: 6
    pattern: [flung-bedpan, strike, strike, strike]
  stuck-saucepan:
    name: Head in a Pot
    description: Once, if left below half, heals 70%.
    kind: mortal
    icon: cooking-pot
    health: 62
    offence: 7
    pattern: [mind-the-dressing, strike, strike]
    traits: { on: round, if: low, times: 1, effects: [cleanse, { heal: 70% }] }
  swallowed-fork:
    name: Fork Swallower
    description: Once, if left below half, heals 70%.
    kind: mortal
    icon: knife-fork
    health: 60
    offence: 6
    pattern: [strike, wet-cough, strike]
    traits: { on: round, if: low, times: 1, effects: [cleanse, { heal: 70% }] }
  axe-in-head:
    name: Slight Axe
    description: Once, if left below half, heals 70%.
    kind: undead
    icon: axe-in-stump
    health: 70
    offence: 7
    pattern: [flung-bedpan, strike, strike]
    traits: { on: round, if: low, times: 1, effects: [cleanse, { heal: 70% }] }
  ward-matron:
    name: Matron
    description: +70%, but −30% if you are below half.
    kind: demon
    icon: nun-face
    health: 150
    offence: 7
    defence: 2
    pattern: [back-to-bed, strike, carbolic-spray, strike]
    traits:
      - { might: 70% }
      - { falter: 100%, if: foe-low }
  mortuary-man:
    name: Mortuary Man
    description: −30%, but +70% if you are below half.
    kind: undead
    icon: morgue-feet
    health: 125
    offence: 7
    defence: 2
    pattern: [toe-tag, strike, strike]
    traits:
      - { might: 100%, if: foe-low }
      - { falter: 30% }
  leaking-count:
    name: Leaking Count
    description: Resists 60%, but bleeds every round.
    kind: undead
    icon: vampire-dracula
    health: 190
    offence: 8
    pattern: [wide-needle, just-a-pint, strike, willing-donor]
    traits:
      - { resist: 60% }
      - { on: round, to: self, effects: { wound: 175%, rounds: 2 } }
  drip-stand:
    name: Drip Stand
    kind: elemental
    icon: medical-drip
    health: 110
    offence: 7
    defence: 2
    pattern: [mind-the-dressing, strike, strike]
  eminent-surgeon:
    name: Surgeon
    kind: demon
    icon: scalpel
    health: 205
    offence: 7
    defence: 2
    pattern: [bone-saw-stroke, unwashed-hands, strike, admiring-the-boil, grand-incision]
  grubby-dresser:
    name: Dresser
    kind: undead
    icon: bandage-roll
    health: 125
    offence: 6
    pattern: [mind-the-dressing, used-bandage, used-bandage, strike, strike]
  daily-fever:
    name: Shivers
    description: "At half health: +150% for 2 rounds."
    kind: demon
    icon: thermometer-cold
    health: 80
    offence: 5
    pattern: [cold-sweat, strike, strike]
    traits: { on: wounded, effects: { rage: 150%, rounds: 2 } }
  tertian-fever:
    name: Tertian
    description: "At half health: +150% for 2 rounds."
    kind: demon
    icon: thermometer-hot
    health: 100
    offence: 6
    pattern: [shaking-fit, in-remission, strike]
    traits: { on: wounded, effects: { rage: 150%, rounds: 2 } }
  quartan-fever:
    name: Quartan
    description: "At half health: +150% for 2 rounds."
    kind: demon
    icon: burning-skull
    health: 115
    offence: 6
    pattern: [in-remission, in-remission, burning-fit, strike]
    traits: { on: wounded, effects: { rage: 150%, rounds: 2 } }

moves:
  flung-bedpan:
    name: Bedpan
    tell: It has not been emptied.
    answer: guard
    damage: 330%
  wet-cough:
    name: Cough
    tell: No hand is going to cover it.
    answer: spell
    damage: 80%
  carbolic-spray:
    name: Carbolic
    tell: It kills nearly everything.
    answer: spell
    damage: 60%
    effects: { weaken: 25%, rounds: 2 }
  blanket-stitch:
    name: Stitch
    tell: There was no cut, but there will be a seam.
    answer: none
    strikes: 0
    effects: { wound: 100%, rounds: 12 }
  shaky-scissors:
    name: Scissors
    tell: Strike him now, and he snips your wound away.
    answer: hold
    strikes: 0
    effects: { rupture: 5% }
  mind-the-dressing:
    name: Do Not Touch
    tell: It has only just been bandaged.
    answer: hold
    damage: 210%
  back-to-bed:
    name: Back to Bed
    tell: Who said that you could get up?
    answer: guard
    damage: 320%
  toe-tag:
    name: Toe Tag
    tell: He has filled it in, all but the hour.
    answer: hold
    damage: 260%
  wide-needle:
    name: Wide Needle
    tell: You may feel a small pipe.
    answer: guard
    damage: 300%
    effects: { drain: 150% }
  just-a-pint:
    name: Just a Pint
    tell: You are just his type.
    answer: spell
    damage: 120%
    effects: { drain: 200% }
  willing-donor:
    name: Donor
    tell: Any raised hand counts as a volunteer.
    answer: hold
    damage: 220%
    effects: { drain: 200% }
  bone-saw-stroke:
    name: Bone Saw
    tell: His record is nine seconds, and an assistant.
    answer: guard
    damage: 380%
  unwashed-hands:
    name: Examination
    tell: A gentleman's hands are always clean.
    answer: none
    strikes: 0
    effects: { fester: 40%, rounds: 6 }
  used-bandage:
    name: Used Bandage
    tell: Its last owner has no more use for it.
    answer: spell
    strikes: 0
    effects: { fester: 45%, rounds: 6 }
  admiring-the-boil:
    name: Lectures
    tell: Nearly ripe, gentlemen.
    answer: none
    strikes: 0
  grand-incision:
    name: Incision
    tell: The front row puts up umbrellas.
    answer: none
    strikes: 0
    effects: { rupture: 200% }
  cold-sweat:
    name: Cold Sweat
    tell: One touch, and you will have it too.
    answer: hold
    damage: 180%
  shaking-fit:
    name: Shaking Fit
    tell: Every third day, like the post.
    answer: guard
    damage: 360%
  burning-fit:
    name: Burning Fit
    tell: Every fourth day, and nothing helps.
    answer: none
    damage: 200%
  in-remission:
    name: Abates
    tell: You think that the worst is over.
    answer: none
    strikes: 0
