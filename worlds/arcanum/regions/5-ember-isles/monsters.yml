# yaml-language-server: $schema=../../../world.schema.json
monsters:
  helmet-crab:
    name: Helmet Crab
    icon: crab
    description: When it is hurt, it shuts the visor.
    kind: beast
    level: 9
    health: 490
    offence: 109
    defence: 50
    traits: { on: wounded, effects: { shield: 35% } }
    pattern: [strike, vice-claw]
    loot: { gold: [10, 16], items: vacated-helmet }

  old-salamander:
    name: Old Salamander
    icon: salamander
    description: Retired, but flares up at the young. It has no patience with the dead or with other elementals.
    kind: elemental
    level: 9
    health: 860
    offence: 142
    defence: 24
    traits: [{ bane: 100%, against: undead }, { bane: 100%, against: elemental }]
    pattern: [flare-up, strike, strike]
    loot: { gold: [32, 45] }

  stray-reflection:
    name: Stray Reflection
    icon: mirror-mirror
    description: Does whatever you do, slightly better. Do nothing, and it is at a loss.
    kind: elemental
    level: 10
    health: 890
    offence: 121
    defence: 30
    pattern: [mirror-you, mirror-you, strike, strike]
    loot: { gold: [32, 45] }

  thunder-petrel:
    name: Thunder Petrel
    icon: seagull
    description: Nests in the lamp. Ground its charge with a spell, because no guard will.
    kind: beast
    level: 10
    health: 1060
    offence: 122
    defence: 20
    pattern: [gather-charge, strike]
    loot: { gold: [32, 45] }

  window-siren:
    name: Window Siren
    icon: mermaid
    description: Sings until you lower your guard to listen, then drops a flowerpot.
    kind: demon
    level: 10
    health: 1110
    offence: 134
    defence: 24
    pattern: [serenade, strike, flowerpot]
    loot: { gold: [13, 19], items: black-pearl }

  masked-footman:
    name: Masked Footman
    icon: domino-mask
    description: Every third blow relieves you of your guard, as he would of your coat.
    kind: mortal
    level: 10
    health: 1230
    offence: 108
    defence: 36
    traits: { on: attack, every: 3, effects: breakGuard }
    pattern: [strike, strike, show-the-door]
    loot: { gold: [39, 54] }

  food-taster:
    name: Food Taster
    icon: gluttony
    description: Has tried a little of everyone. Each plain blow is a nibble that does him good.
    kind: demon
    level: 11
    health: 860
    offence: 106
    defence: 28
    traits: { on: attack, effects: { drain: 150% } }
    pattern: [strike, second-helping]
    loot: { gold: [32, 45], items: { item: heartwine, chance: 40% } }

  # The puzzle is the tide: two rounds in which only defence is any use, then slack water for everything at once.
  drowned-ferryman:
    name: The Drowned Ferryman
    icon: grim-reaper
    description: The ebb punishes a blow, the wave needs your guard, and the slack water is yours.
    kind: undead
    boss: yes
    level: 10
    health: 2400
    offence: 144
    defence: 30
    pattern: [ebb, ninth-wave, strike, strike, strike]
    phases:
      - below: 40%
        say: The ferryman kicks out the shutters. The sea was only waiting outside.
        effects: { wound: 8%, rounds: 8 }
        pattern: [strike, ninth-wave, strike]
    loot: { gold: [84, 110], items: black-pearl }

  # The puzzle is the menu: each course is a different fight, and the last one needs spells kept back for it.
  the-hostess:
    name: The Hostess
    icon: carnival-mask
    description: Guard against the fire course, sit still for the ice, and keep spells for the toast.
    kind: mortal
    boss: yes
    level: 11
    health: 2610
    offence: 157
    defence: 32
    pattern: [flambe, strike, strike]
    phases:
      - below: 66%
        say: '"Something cold, I think, to clear the palate." Frost runs along the tablecloth.'
        effects: { weaken: 20%, rounds: 2 }
        pattern: [served-cold, strike, strike]
      - below: 33%
        say: Her mask slips. Under it she is terrified, and has been for ninety years.
        pattern: [your-health, flambe, strike]
    loot: { gold: [117, 156], items: phoenix-drop }

moves:
  vice-claw:
    name: Vice Claw
    tell: The big claw opens with a creak.
    damage: 45%
    effects: { weaken: 20%, rounds: 2 }
  flare-up:
    name: Flare Up
    tell: It begins to say how things were in its day, and glows white.
    sweep: yes
    damage: 30%
    effects: { wound: 12%, rounds: 3 }
  mirror-you:
    name: Mirror
    tell: It copies your stance, and waits to see what you will do.
    answer: hold
    damage: 45%
  gather-charge:
    name: Thunderclap
    tell: Its feathers stand on end, and so does your hair.
    answer: spell
    strikes: 0
    effects: [{ harm: 50% }, stun]
  serenade:
    name: Serenade
    tell: She leans on the sill and clears her gills.
    answer: spell
    strikes: 0
    effects: breakGuard
  flowerpot:
    name: Flowerpot
    tell: Her elbow edges towards a pot of coral.
    damage: 70%
  show-the-door:
    name: Show the Door
    tell: He bows, and takes you by the collar.
    damage: 65%
  second-helping:
    name: Second Helping
    tell: He tucks a napkin into his collar.
    strikes: 2
    effects: { drain: 150% }
  ebb:
    name: Ebb
    tell: He draws back, and the water goes with him. It would take you too.
    answer: hold
    damage: 30%
    effects: breakGuard
  ninth-wave:
    name: Ninth Wave
    tell: All the water in the house stands up behind him.
    damage: 85%
  flambe:
    name: Flambé
    tell: She pours brandy over you and looks about for a light.
    damage: 45%
    effects: { wound: 14%, rounds: 3 }
  served-cold:
    name: Served Cold
    tell: She turns to ice and offers her cheek.
    answer: hold
    damage: 40%
    effects: stun
  your-health:
    name: Your Health
    tell: She raises an empty glass to your health, and it starts to fill.
    answer: spell
    damage: 50%
    effects: { drain: 200% }
