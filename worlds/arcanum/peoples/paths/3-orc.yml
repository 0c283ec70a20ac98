# yaml-language-server: $schema=../../../world.schema.json
paths:
  breaker:
    name: Breaker
    description: Time your broken guards, and pour everything into the gap.
    emoji: 🔨
  grudge:
    name: Grudge
    description: Every blow that you take is a charge. Keep them as armour, or pay them back.
    emoji: 😤
  stampede:
    name: Stampede
    description: Keep swinging. Each plain blow feeds the next, and stopping costs you.
    emoji: 🐂

skills:
  open-door:
    name: Open Door
    race: orc
    path: breaker
    level: 3
    traits: { on: break, effects: { expose: 15%, rounds: 2 } }
  sunder:
    name: Sunder
    race: orc
    path: breaker
    level: 6
    requires: open-door
    spells: sunder
  low-blow:
    name: Low Blow
    race: orc
    path: breaker
    level: 9
    requires: sunder
    traits: { might: 15%, if: foe-open }
  splinters:
    name: Splinters
    race: orc
    path: breaker
    level: 11
    requires: low-blow
    traits: { on: break, to: all, effects: { harm: 15% } }

  long-memory:
    name: Long Memory
    race: orc
    path: grudge
    level: 3
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: cast, of: thunder-axe, spend: yes, effects: { harm: 32% } }
  scar-tissue:
    name: Scar on Scar
    race: orc
    path: grudge
    level: 6
    requires: long-memory
    traits: { resist: 20%, if: charged }
  settle-up:
    name: Settle Up
    race: orc
    path: grudge
    level: 9
    requires: scar-tissue
    spells: settle-up
    traits: { on: cast, of: settle-up, spend: yes, effects: [{ harm: 32% }, { shield: 3% }] }
  last-straw:
    name: Last Straw
    race: orc
    path: grudge
    level: 11
    requires: settle-up
    traits: { on: struck, if: low, effects: { harm: 30% } }

  momentum:
    name: Momentum
    race: orc
    path: stampede
    level: 3
    traits: { might: 55%, with: plain, if: after-plain }
  whirlwind:
    name: Whirlwind
    race: orc
    path: stampede
    level: 6
    requires: momentum
    spells: whirlwind
  head-down:
    name: Head Down
    race: orc
    path: stampede
    level: 9
    requires: whirlwind
    traits: { resist: 15%, if: after-plain }
  trample:
    name: Trample
    race: orc
    path: stampede
    level: 11
    requires: head-down
    traits: { on: kill, strike: yes }

spells:
  sunder:
    name: Sunder
    description: Asks the shield to step outside.
    effects: breakGuard
  settle-up:
    name: Settle Up
    description: He has counted. It took both hands.
  whirlwind:
    name: Whirlwind
    description: Saves deciding whom to hit.
    sweep: yes
    damage: 30%
