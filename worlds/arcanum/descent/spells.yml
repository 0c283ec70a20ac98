# yaml-language-server: $schema=../../world.schema.json
spells:
  falling-plaster:
    name: Falling Plaster
    description: The ceiling was going anyway.
    sweep: yes
  rising-damp:
    name: Rising Damp
    description: It gets into everything.
    sweep: yes
    strikes: 0
    effects: { wound: 35%, rounds: 4 }
  missing-stair:
    name: Missing Stair
    description: There was one more, surely.
    effects: stun
  cold-feet:
    name: Cold Feet
    description: Everybody has second thoughts.
    sweep: yes
    strikes: 0
    effects: { weaken: 45%, rounds: 3 }
  low-beam:
    name: Low Beam
    description: Mind your head.
    damage: 70%
  packed-lunch:
    name: Packed Lunch
    description: Somebody else's.
    damage: 15%
    effects: { drain: 25% }
  chalk-mark:
    name: Chalk Mark
    description: This one next.
    effects: { expose: 60%, rounds: 3 }
  pot-lid:
    name: Pot Lid
    description: Both a weapon and a hat.
    effects: { shield: 5% }
  loose-flagstone:
    name: Loose Flagstone
    description: Nobody keeps their footing.
    sweep: yes
    strikes: 0
    effects: breakGuard
  double-knock:
    name: Double Knock
    description: In case they did not hear.
    strikes: 2
  own-shadow:
    name: Own Shadow
    description: It has been wanting a turn.
    strikes: 0
    effects: { summon: loosed-shadow, rounds: 4, share: { health: 12%, offence: 50%, defence: 50% } }
  bad-language:
    name: Bad Language
    description: It does help.
    effects: [cleanse, { rage: 25%, rounds: 3 }]
  snuffer:
    name: Snuffer
    description: Puts out whatever they had lit.
    damage: 60%
    effects: [dispel, { weaken: 30%, rounds: 2 }]

monsters:
  loosed-shadow:
    name: Shadow
    kind: elemental
    icon: shadow-follower
    health: 20
    offence: 10
    protects: yes
