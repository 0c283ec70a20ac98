# yaml-language-server: $schema=../../../world.schema.json
strata:
  lower-ministry:
    name: The Lower Ministry
    text: The dead are governed from here. Nobody may rest in peace without a permit, and the permit is issued to the living only.
    description: "The third copy counts: anyone's every 3rd plain blow lands twice. Yours also stuns."
    hero:
      traits: { on: plain, every: 3, strike: yes, effects: stun }
    monsters:
      traits: { on: plain, every: 3, strike: yes }
    encounters:
      - the-queue
      - tall-gentleman
      - matters-pending
      - the-small-print
      - five-to-five
      - due-process
      - financial-year-end
      - personal-allowance
      - the-committee
      - permanent-secretary
    events:
      - lost-property
      - tax-office
      - pawnbroker
      - deed-poll-desk
      - ministry-vacancy

encounters:
  matters-pending:
    name: Matters Pending
    description: Chase each of them up every third round, or your case is decided without you.
    monsters: [ministry-in-tray, ministry-out-tray, tea-trolley-lady]
  the-small-print:
    name: The Small Print
    description: Interrupt the Large Print by all means. The Small Print has a clause for that.
    monsters: [large-print, small-print, dotted-line]
  five-to-five:
    name: Five to Five
    description: The clerks are savage, and go home after round 5. The cleaner stays.
    monsters: [clerk-in-his-coat, clerk-in-her-hat, ministry-cleaner]
  financial-year-end:
    name: The Financial Year
    description: Whatever the Bursar grants must be spent every fourth round. On you.
    rank: elite
    monsters: [ministry-bursar, dept-of-chains, dept-of-gloom]
  personal-allowance:
    name: The Allowance
    description: Two blows on the Assessor in four rounds are tax-free. The third is not.
    rank: elite
    monsters: [blow-assessor, revenue-bailiff, revenue-junior]
  permanent-secretary:
    name: The Permanent Secretary
    description: The more he has covered up, the more it costs him when a minister falls.
    rank: guardian
    patience: 20
    monsters: [sir-permanent, minister-for-graves, minister-without-head]

events:
  deed-poll-desk:
    name: Change of Particulars
    text: Your file is the truth, and you are only a copy. For a consideration, the clerk will let his pen slip.
    choices:
      - label: Amend your height
        obols: -45
        maxHealth: 20
        offence: 2
        after: Your sleeves have not been notified.
      - label: Be listed as missing
        maxHealth: -25
        traits: { resist: 20%, if: hale }
        after: Nobody can quite find you, until you start to drip.
  ministry-vacancy:
    name: A Vacancy
    text: The clerk at window nine has crumbled at last. The queue looks at you with something like hope.
    choices:
      - label: Work the window
        offence: -2
        obols: 35
        health: 10%
        after: You get a cushion, a wage, and a weak wrist.
      - label: Walk off with a stamp
        health: -15%
        traits: { on: parry, effects: { weaken: 40%, rounds: 3 } }
        after: It says REFUSED. The queue does not let you go easily.

monsters:
  ministry-in-tray:
    name: In-Tray
    description: Harms you at 3 charges. A blow clears them.
    kind: elemental
    icon: papers
    health: 95
    offence: 6
    pattern: [paper-avalanche, strike, strike, strike]
    traits:
      - { on: round, effects: { charge: 1 } }
      - { on: round, if: charged, spend: yes, effects: { harm: 90% } }
      - { on: struck, spend: yes, effects: cleanse }
  ministry-out-tray:
    name: Out-Tray
    description: Harms you at 3 charges. A blow clears them.
    kind: elemental
    icon: envelope
    health: 95
    offence: 6
    traits:
      - { on: round, effects: { charge: 1 } }
      - { on: round, if: charged, spend: yes, effects: { harm: 90% } }
      - { on: struck, spend: yes, effects: cleanse }
  tea-trolley-lady:
    name: Tea Lady
    kind: undead
    icon: teapot
    health: 50
    offence: 5
    pattern: [ministry-tea, strike, strike]
  large-print:
    name: Large Print
    description: Interrupted, it takes 60% more for 2 rounds.
    kind: demon
    icon: scroll-unfurled
    health: 130
    offence: 6
    pattern: [whereas-clause, hereby-clause]
    traits: { on: plain, to: self, effects: { expose: 60%, rounds: 2 } }
  small-print:
    name: Small Print
    description: Interrupted, it harms you badly.
    kind: demon
    icon: magnifying-glass
    health: 85
    offence: 6
    pattern: [asterisk-clause]
    traits: { on: plain, effects: { harm: 400% } }
  dotted-line:
    name: Dotted Line
    kind: elemental
    icon: quill-ink
    health: 55
    offence: 5
    pattern: [sign-just-here, strike, strike]
  clerk-in-his-coat:
    name: Clerk in Coat
    description: Leaves after round 5.
    kind: undead
    icon: monk-face
    health: 70
    offence: 7
    pattern: [shutter-down, strike, come-back-monday, strike, shutter-down]
    traits:
      - { on: round, every: 5, effects: { pay: 100% } }
      - { on: round, every: 5, to: self, effects: { harm: 1000% } }
  clerk-in-her-hat:
    name: Clerk in Hat
    description: Leaves after round 5.
    kind: undead
    icon: female-vampire
    health: 70
    offence: 7
    pattern: [come-back-monday, strike, strike, shutter-down, strike]
    traits:
      - { on: round, every: 5, effects: { pay: 100% } }
      - { on: round, every: 5, to: self, effects: { harm: 1000% } }
  ministry-cleaner:
    name: Cleaner
    description: Enraged when a clerk is gone.
    kind: mortal
    icon: broom
    health: 135
    offence: 6
    pattern: [strike, just-mopped, strike, strike]
    traits: { on: mourn, effects: { rage: 100%, rounds: 3 } }
  ministry-bursar:
    name: Bursar
    kind: demon
    icon: coins-pile
    health: 110
    offence: 5
    defence: 2
    pattern: [block-grant, strike, block-grant, strike]
  dept-of-chains:
    name: Chains Dept
    description: Every 4th round, harms you for each charge.
    kind: undead
    icon: crossed-chains
    health: 80
    offence: 7
    pattern: [official-seal, strike, strike]
    traits: { on: round, every: 4, spend: yes, effects: { harm: 65% } }
  dept-of-gloom:
    name: Gloom Dept
    description: Every 4th round, harms you for each charge.
    kind: undead
    icon: floating-ghost
    health: 80
    offence: 7
    pattern: [strike, come-back-monday, strike, strike]
    traits: { on: round, every: 4, spend: yes, effects: { harm: 65% } }
  blow-assessor:
    name: Assessor
    description: Fines the 3rd blow. Resets every 4th round.
    kind: demon
    icon: abacus
    health: 120
    offence: 7
    pattern: [rough-estimate, strike]
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: round, if: charged, spend: yes, effects: { harm: 150% } }
      - { on: round, every: 4, spend: yes, effects: cleanse }
  revenue-bailiff:
    name: Bailiff
    kind: mortal
    icon: brute
    health: 115
    offence: 6
    defence: 3
    pattern: [official-seal, strike, strike, strike]
  revenue-junior:
    name: Junior
    kind: demon
    icon: imp
    health: 50
    offence: 5
    pattern: [strike, sign-just-here, strike]
  sir-permanent:
    name: Secretary
    description: "+80% at 3 charges. A fall: −7% health each."
    kind: demon
    icon: top-hat
    health: 225
    offence: 6
    defence: 2
    pattern: [official-seal, strike, in-due-course, strike]
    traits:
      - { on: round, effects: { charge: 1 } }
      - { might: 80%, if: charged }
      - { on: mourn, spend: yes, effects: { pay: 7% } }
  minister-for-graves:
    name: Minister
    kind: undead
    icon: tie
    health: 45
    offence: 6
    pattern: [full-statement, strike, strike]
  minister-without-head:
    name: Deputy
    kind: undead
    icon: decapitation
    health: 45
    offence: 6
    pattern: [strike, strike, full-statement]

moves:
  paper-avalanche:
    name: Backlog
    tell: The pile was never meant to be this tall.
    answer: guard
    damage: 300%
  ministry-tea:
    name: Elevenses
    tell: It is the only thing here that arrives on time.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 12% }
  whereas-clause:
    name: Whereas
    tell: It is only the preamble.
    answer: none
    strikes: 0
  hereby-clause:
    name: Hereby
    tell: It is coming to the verb.
    answer: spell
    damage: 300%
  asterisk-clause:
    name: Asterisk
    tell: It mutters something about early termination.
    answer: spell
    damage: 30%
  sign-just-here:
    name: Sign Here
    tell: Any mark that you make is binding.
    answer: hold
    damage: 250%
  shutter-down:
    name: Window Closed
    tell: Your fingers are on the sill.
    answer: guard
    damage: 350%
  come-back-monday:
    name: Try Monday
    tell: And bring a different form.
    answer: spell
    damage: 200%
  just-mopped:
    name: Just Mopped
    tell: One more step, and see what happens.
    answer: hold
    damage: 300%
  block-grant:
    name: Grant
    tell: If they do not spend it, they get less next year.
    answer: spell
    strikes: 0
    to: allies
    effects: { charge: 2 }
  official-seal:
    name: Official Seal
    tell: It takes both hands to lift.
    answer: guard
    damage: 380%
  rough-estimate:
    name: Estimate
    tell: He is rounding you down.
    answer: spell
    damage: 170%
  in-due-course:
    name: In Due Course
    tell: He would not advise anything so courageous.
    answer: hold
    damage: 280%
  full-statement:
    name: Statement
    tell: He has no intention of resigning.
    answer: spell
    damage: 150%
