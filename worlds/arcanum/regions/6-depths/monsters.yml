# yaml-language-server: $schema=../../../world.schema.json
monsters:
  thing-under-the-stairs:
    name: Thing under the Stairs
    icon: evil-hand
    description: You always knew. It has your ankle before the fight begins.
    kind: demon
    level: 11
    health: 840
    offence: 123
    defence: 34
    traits: { on: start, strike: yes, effects: { weaken: 20%, rounds: 2 } }
    pattern: [drag-under, strike, strike]
    loot: { gold: [26, 39], items: lost-sock }

  tin-general:
    name: Tin General
    icon: spartan-helmet
    description: Never fights without a soldier in front of him, and there are more in the box.
    kind: elemental
    level: 11
    health: 890
    offence: 148
    defence: 46
    traits: { on: start, effects: { summon: tin-soldier, share: { health: 12%, offence: 80%, defence: 50% } } }
    pattern: [strike, send-reserves, strike]
    loot: { gold: [26, 39], items: glass-marble }

  tin-soldier:
    name: Tin Soldier
    icon: guards
    description: Steadfast, having no knees.
    kind: elemental
    health: 100
    offence: 100
    protects: yes

  rocking-horse:
    name: Rocking Nightmare
    icon: horse-head
    description: Back, and forth. Do not follow it back, and be ready when it comes forth.
    kind: elemental
    level: 11
    health: 930
    offence: 154
    defence: 36
    pattern: [rock-back, rock-forth, strike]
    loot: { gold: [52, 71] }

  eldest-imp:
    name: The Eldest Imp
    icon: imp-laugh
    description: "Has died more often than any of them, and has finally learnt something: he gets up angry."
    kind: demon
    level: 12
    health: 690
    offence: 142
    defence: 30
    traits: [{ on: start, effects: { revive: 45% } }, { fury: 35% }]
    pattern: [strike, garbled-curse]
    loot: { gold: [52, 71] }

  dust-of-ages:
    name: Dust of Ages
    icon: dust-cloud
    description: What gathers under a bed in four centuries. Blows sink into it, and it gets into your chest.
    kind: beast
    level: 11
    health: 790
    offence: 175
    defence: 0
    traits: { resist: 35% }
    pattern: [billow, strike, strike]
    loot: { gold: [19, 32], items: lost-sock }

  night-terror:
    name: Night Terror
    icon: haunting
    description: All that the soldiers dream, in one piece. It grows if it is looked at, unless a spell wakes you.
    kind: undead
    level: 12
    health: 1000
    offence: 139
    defence: 26
    pattern: [loom-larger, sit-on-your-chest, strike]
    loot: { gold: [52, 71], items: { item: heartwine, chance: 40% } }

  # The puzzle is the routine: each step of bedtime takes something away, until the next cannot be refused.
  the-nanny:
    name: The Nanny
    icon: nun-face
    description: Guard against the sheet, and spill the spoon with a spell. Whatever you let her do makes the next thing worse.
    kind: undead
    boss: yes
    level: 12
    health: 2330
    offence: 168
    defence: 38
    pattern: [spoonful, strike, tuck-in, strike]
    phases:
      - below: 45%
        say: '"Somebody," says the Nanny, "is overtired." She starches herself.'
        effects: [cleanse, { shield: 15% }]
        pattern: [tuck-in, pillow, strike, strike]
    loot: { gold: [130, 169], items: warm-milk }

  # The puzzle is everything learnt so far: one answer in the first phase, two in the second, all three in the last.
  mother:
    name: Mother
    icon: matryoshka-dolls
    description: Guard against the broom, stop the count with a spell, and keep still under the look. She is not angry, only disappointed.
    kind: elemental
    boss: yes
    level: 13
    health: 3490
    offence: 199
    defence: 42
    pattern: [the-broom, strike, strike]
    phases:
      - below: 70%
        say: She uses your full name. You did not know that it was so long.
        effects: { weaken: 20%, rounds: 2 }
        pattern: [count-to-three, strike, the-broom, strike]
      - below: 35%
        say: '"I have put every one of you to bed," she says, "with my own hands, in pieces." She is crying, and it is coming through the roof of every mine in the world.'
        pattern: [the-look, strike, count-to-three, the-broom, strike]

  hired-ancestor:
    name: Hired Ancestor
    icon: ghost
    description: Will be proud of you, by the hour.
    kind: undead
    health: 300
    offence: 60
    protects: yes

moves:
  drag-under:
    name: Drag Under
    tell: The grip on your ankle tightens.
    damage: 40%
    effects: breakGuard
  send-reserves:
    name: Send in the Reserves
    tell: The general rattles the box.
    answer: spell
    effects: { summon: tin-soldier, most: 2, share: { health: 12%, offence: 80%, defence: 50% } }
  rock-back:
    name: Back
    tell: It rears away, and its runners gape like a trap.
    answer: hold
    damage: 25%
    effects: { wound: 12%, rounds: 2 }
  rock-forth:
    name: Forth
    tell: Forty tons of painted oak hang over you.
    damage: 65%
  garbled-curse:
    name: Garbled Curse
    tell: He reads a curse off his wrist, where it has run.
    answer: spell
    damage: 20%
    effects: [{ wound: 10%, rounds: 2 }, { weaken: 20%, rounds: 2 }]
  billow:
    name: Billow
    tell: It puffs itself up, and your nose begins to tickle.
    sweep: yes
    effects: [{ weaken: 30%, rounds: 3 }, { wound: 10%, rounds: 3 }]
  loom-larger:
    name: Loom
    tell: It is bigger than it was when you last looked.
    answer: spell
    strikes: 0
    effects: [{ rage: 40%, rounds: 3 }, { shield: 20% }]
  sit-on-your-chest:
    name: Dead Weight
    tell: It climbs towards your chest.
    damage: 45%
  spoonful:
    name: Spoonful
    tell: She measures out something brown, and says that it is for your own good.
    answer: spell
    strikes: 0
    effects: [{ weaken: 35%, rounds: 3 }, { wound: 12%, rounds: 3 }]
  tuck-in:
    name: Tuck In
    tell: She shakes out a sheet of just your size.
    damage: 25%
    effects: breakGuard
  pillow:
    name: Pillow
    tell: She plumps a pillow, and does not put it under your head.
    damage: 70%
  the-broom:
    name: The Broom
    tell: She takes the broom by the bristle end.
    strikes: 3
  count-to-three:
    name: Count to Three
    tell: '"One," says Mother. "Two."'
    answer: spell
    strikes: 0
    effects: { harm: 90% }
  the-look:
    name: The Look
    tell: She folds her arms. Go on. Try it.
    answer: hold
    damage: 70%
