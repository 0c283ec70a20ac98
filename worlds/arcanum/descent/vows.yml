# yaml-language-server: $schema=../../world.schema.json
vows:
  vow-of-fairness:
    name: Fairness
    description: No plain blow at the same monster twice running, while another stands.
    forbids: same-target
  vow-of-candour:
    name: Candour
    description: A witness attends every fight, and tells them your weak spots.
    joins: sworn-witness
  vow-of-haste:
    name: Haste
    description: The monsters start to grow after round 8 of every fight.
    patience: 8
  vow-of-condolence:
    name: Condolence
    description: Each kill leaves you 50% weaker for two rounds. Choose your moment.
    hero: { traits: { on: kill, to: self, effects: { weaken: 50%, rounds: 2 } } }
  vow-of-variety:
    name: Variety
    description: Never the same kind of action twice running.
    forbids: repeats
monsters:
  sworn-witness:
    name: Witness
    kind: undead
    icon: scroll-quill
    health: 30
    offence: 4
    pattern: [taking-it-down, the-whole-truth, taking-it-down]
moves:
  taking-it-down:
    name: Takes notes
    tell: He asks how that is spelt.
    answer: none
    strikes: 0
  the-whole-truth:
    name: The Whole Truth
    tell: He turns to the page about your knee.
    answer: spell
    strikes: 0
    effects: { expose: 35%, rounds: 2 }
