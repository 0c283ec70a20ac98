# yaml-language-server: $schema=../../world.schema.json
quirks:
  unionised:
    name: Unionised
    description: 10% more health. When one falls, the rest stop work for a round.
    monsters: { health: 110%, traits: { on: mourn, to: self, effects: stun } }
    afterFight: { obols: 10 }
  hung-over:
    name: Hung-over
    description: They hit 20% harder, but at half strength for the first 4 rounds.
    monsters: { offence: 120%, traits: { on: start, to: self, effects: { weaken: 50%, rounds: 4 } } }
    afterFight: { obols: 10 }
  ticklish:
    name: Ticklish
    description: They hit 10% harder. The second blow on each one stuns it.
    monsters: { offence: 110%, traits: { on: struck, every: 2, times: 1, to: self, effects: stun } }
  touchy:
    name: Touchy
    description: They hit 10% less, but whoever you strike rages 70% that round.
    monsters: { offence: 90%, traits: { on: struck, effects: { rage: 70%, rounds: 1 } } }
  preoccupied:
    name: Preoccupied
    description: "Blows on one that is preparing a move: +40%. On any other: −40%."
    hero: { traits: [{ might: 40%, if: foe-preparing }, { falter: 40%, if: foe-idle }] }
    afterFight: { obols: 15 }
  all-talk:
    name: All Talk
    description: They hit 20% harder, but 70% less once below half health.
    monsters: { offence: 120%, traits: { falter: 70%, if: low } }
    afterFight: { obols: 10 }
  due-a-break:
    name: Due a Break
    description: They have 20% less health. After every 4th round, all heal 15%.
    monsters: { health: 80%, traits: { on: round, every: 4, effects: { heal: 15% } } }
  running-late:
    name: Running Late
    description: They have 25% less health, but the dark wakes after round 7.
    monsters: { health: 75% }
    patience: 7
    afterFight: { obols: 10 }
  chaperoned:
    name: Chaperoned
    description: An aunt takes your plain blows, and in odd rounds hits back.
    joins: maiden-aunt
    monsters: { health: 85% }
    afterFight: { obols: 15 }
  superstitious:
    name: Superstitious
    description: They hit 20% harder. Any spell weakens all by 50% for 2 rounds.
    hero: { traits: { on: cast, to: all, effects: { weaken: 50%, rounds: 2 } } }
    monsters: { offence: 120% }
  top-heavy:
    name: Top-heavy
    description: 25% more health. Whoever you parry takes double for 2 rounds.
    hero: { traits: { on: parry, effects: { expose: 100%, rounds: 2 } } }
    monsters: { health: 125% }
  heroic:
    name: Heroic
    description: Together they hit 10% less. The last one standing hits 80% more.
    hero: { traits: [{ frail: 80% }, { resist: 50%, if: outnumbered }] }
  roped-together:
    name: Roped Together
    description: Plain blows do 50% less, but jolt all for 25% of your offence.
    hero: { traits: [{ falter: 50%, with: plain }, { on: plain, to: all, effects: { harm: 25% } }] }
  inflated:
    name: Inflated
    description: 50% more health. Once struck, each leaks for 12 rounds.
    monsters: { health: 150%, traits: { on: struck, times: 1, to: self, effects: { wound: 100%, rounds: 12 } } }
  long-winded:
    name: Long-winded
    description: 15% less health. A kill stuns you, for there are last words.
    hero: { traits: { on: kill, to: self, effects: stun } }
    monsters: { health: 85% }

monsters:
  maiden-aunt:
    name: Maiden Aunt
    kind: undead
    icon: umbrella
    health: 36
    offence: 5
    shields: yes
    pattern: [aunt-looks-on, aunt-counts-stitches]

moves:
  aunt-looks-on:
    name: A Look
    tell: There will be no touching.
    answer: hold
    damage: 250%
  aunt-counts-stitches:
    name: Knits
    tell: She is counting stitches.
    answer: none
    strikes: 0
