# yaml-language-server: $schema=../../world.schema.json
races:
  dwarf:
    name: Dwarf
    class: Necromancer
    description: The lightest blows, but each spell deepens a rot. A little healing, and a dead servant who takes the plain blows.
    emoji: 💀
    emblem: grim-reaper
    colour: "#7d8fa8"
    health: 115
    offence: 17
    defence: 6
    growth: { health: 15, offence: 2, defence: 1 }
    even: { health: 106, offence: 17, defence: 6, growth: { health: 18, offence: 2, defence: 1 } }
    healing: { amount: 20%, uses: 2 }
    traits: { on: cast, effects: { fester: 8%, rounds: 3 } }
    spells: [raise-servant, bone-spear]

spells:
  raise-servant:
    name: Raise Servant
    description: An ancestor gets up to fight, and stands between you and plain blows.
    uses: 2
    strikes: 0
    effects: { summon: bone-servant, share: { health: 15%, offence: 80%, defence: 25% } }
  bone-spear:
    name: Bone Spear
    description: A spear that brings a little life back with it.
    uses: 2
    damage: 75%
    effects: { drain: 8% }
  grave-rot:
    name: Grave Rot
    description: Slow decay that no armour stops.
    level: 4
    effects: { wound: 22%, rounds: 5 }
  call-the-clan:
    name: Call the Clan
    description: A dead crossbowman joins you for five rounds.
    level: 8
    strikes: 0
    effects: { summon: bone-crossbowman, rounds: 5, share: { health: 15%, offence: 75%, defence: 50% } }

monsters:
  bone-servant:
    name: Bone Servant
    icon: skeleton
    description: Somebody's great-uncle, glad of the work.
    kind: undead
    health: 30
    offence: 10
    protects: yes
  bone-crossbowman:
    name: Bone Crossbowman
    icon: crossbow
    description: Holding his breath to aim comes easily now.
    kind: undead
    health: 20
    offence: 15

skills:
  faithful-dead:
    name: Faithful Dead
    description: Your servant is already standing when a fight begins.
    race: dwarf
    traits: { on: start, effects: { summon: bone-servant, share: { health: 15%, offence: 80%, defence: 25% } } }
  bone-armour:
    name: Bone Armour
    description: Every spell that you cast leaves you a shield of 3% of your health.
    race: dwarf
    traits: { on: cast, effects: { shield: 3% } }
  spare-ribs:
    name: Spare Ribs
    description: Two more Bone Spears in every fight.
    race: dwarf
    traits: { uses: 2, of: bone-spear }
  slow-decay:
    name: Slow Decay
    description: Teaches Grave Rot, which eats at the enemy for five rounds.
    race: dwarf
    level: 4
    requires: spare-ribs
    spells: grave-rot
  chill-touch:
    name: Chill Touch
    description: Whoever you parry starts to rot for three rounds.
    race: dwarf
    level: 4
    requires: bone-armour
    traits: { on: parry, effects: { wound: 20%, rounds: 3 } }
  borrowed-life:
    name: Borrowed Life
    description: Your healing takes its toll from the enemy, as damage that ignores defence.
    race: dwarf
    level: 6
    requires: chill-touch
    traits: { on: heal, effects: { harm: 60% } }
  family-reunion:
    name: Family Reunion
    description: Teaches Call the Clan, which raises a crossbowman beside your servant.
    race: dwarf
    level: 8
    requires: faithful-dead
    spells: call-the-clan
