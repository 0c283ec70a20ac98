# yaml-language-server: $schema=../../world.schema.json
races:
  elf:
    name: Elf
    class: Amazon
    description: The fastest. Every fourth attack looses a second arrow, and she can bind her own wounds.
    emoji: 🏹
    emblem: swordwoman
    colour: "#4caf6d"
    health: 105
    offence: 22
    defence: 4
    growth: { health: 13, offence: 3, defence: 1 }
    even: { health: 113, offence: 22, defence: 4, growth: { health: 15, offence: 3, defence: 1 } }
    healing: { amount: 25%, uses: 2 }
    traits: [{ on: attack, every: 4, strike: yes }]
    spells: [moon-arrow]

spells:
  moon-arrow:
    name: Moon Arrow
    description: An arrow of cold light.
    uses: 2
    damage: 50%
  volley:
    name: Volley
    description: Two arrows from one string.
    level: 4
    strikes: 2
  pinning-shot:
    name: Pinning Shot
    description: Nails the enemy to the spot, whatever it was about to do.
    level: 6
    effects: stun

skills:
  first-arrow:
    name: First Arrow
    description: You shoot once before any fight begins.
    race: elf
    traits: { on: start, strike: yes }
  barbed-heads:
    name: Barbed Heads
    description: Your spells leave a bleeding wound for three rounds.
    race: elf
    traits: { on: cast, effects: { wound: 8%, rounds: 3 } }
  sidestep:
    name: Sidestep
    description: After a parry, your next attack is 60% stronger.
    race: elf
    traits: { on: parry, effects: { rage: 60%, rounds: 1 } }
  full-quiver:
    name: Full Quiver
    description: Teaches Volley, which strikes twice.
    race: elf
    level: 4
    requires: first-arrow
    spells: volley
  running-shot:
    name: Running Shot
    description: You shoot in the same round as you heal.
    race: elf
    level: 4
    requires: sidestep
    traits: { on: heal, strike: yes }
  hunters-eye:
    name: Hunter's Eye
    description: Teaches Pinning Shot, which stuns and stops any announced move.
    race: elf
    level: 6
    requires: barbed-heads
    spells: pinning-shot
  leaf-cloak:
    name: Leaf Cloak
    description: Once a fight, below half health, you shed your wounds and gain a shield of a quarter of your health.
    race: elf
    level: 8
    requires: running-shot
    traits: { on: wounded, effects: [cleanse, { shield: 25% }] }
