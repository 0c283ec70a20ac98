# yaml-language-server: $schema=../../world.schema.json
floors:
  packed-in-straw:
    name: Packed in Straw
    description: Every monster starts behind a shield. An opening burst is wasted on it.
    monsters: { health: 85%, traits: { on: start, effects: { shield: 20% } } }
  clean-linen:
    name: Clean Linen
    description: Monsters shed wounds, weakness and exposure every round, before they can bleed.
    monsters: { traits: { on: round, effects: cleanse } }
  blunt-edges:
    name: Blunt Edges
    description: Your plain blows do 35% less, and your spells 25% more.
    hero: { traits: [{ falter: 35%, with: plain }, { might: 25%, with: spell }] }
  nettles:
    name: Nettles
    description: Striking a monster stings. Wounds and servants feel nothing.
    monsters: { offence: 90%, traits: { on: struck, effects: { harm: 12% } } }
  no-physicians:
    name: No Physicians
    description: Healing magic fails. Potions still work.
    forbids: heal
    monsters: { offence: 90% }
  spring-cleaning:
    name: Spring Cleaning
    description: A sweeper joins every fight, and her broom reaches every servant.
    joins: sweeper
    monsters: { health: 90%, offence: 90% }
  cold-draught:
    name: Cold Draught
    description: A plain blow from any monster blows out your shield and your rage.
    monsters: { traits: { on: plain, effects: dispel } }
  dead-air:
    name: Dead Air
    description: No spell can be cast. The monsters are a little slower too.
    forbids: spells
    monsters: { health: 80%, offence: 85% }
  closing-time:
    name: Closing Time
    description: The dark wakes after round 5. Nothing slow will do.
    patience: 5
    monsters: { offence: 90% }
  black-ice:
    name: Black Ice
    description: Nobody can stand en garde. The monsters slip a little too.
    forbids: guard
    monsters: { offence: 80% }
  encore:
    name: Encore
    description: Every monster gets up once more, however hard it was hit.
    monsters: { health: 70%, traits: { on: start, effects: { revive: 35% } } }
  customs:
    name: Customs
    description: Relics are held at the door. Only skill goes through.
    forbids: relics
    monsters: { health: 85%, offence: 85% }
  fidgets:
    name: Fidgets
    description: You may do nothing twice in a row.
    forbids: repeats
    monsters: { health: 75%, offence: 85% }

monsters:
  sweeper:
    name: Sweeper
    kind: undead
    icon: broom
    health: 50
    offence: 6
    pattern: [clean-sweep, strike]

moves:
  clean-sweep:
    name: Broom
    tell: Feet up.
    answer: guard
    sweep: yes
    damage: 150%
