# yaml-language-server: $schema=../../world.schema.json
monsters:
  torch-bearer:
    name: Torchbearer
    kind: demon
    icon: torch
    health: 48
    offence: 5
    pattern: [strike, hold-it-higher, strike, strike]
  ankle-biter:
    name: Ankle Biter
    kind: beast
    icon: sharp-lips
    health: 40
    offence: 5
    pattern: [strike, at-the-ankles, strike]
  lost-pilgrim:
    name: Lost Pilgrim
    kind: undead
    icon: pilgrim-hat
    health: 56
    offence: 6
    pattern: [asking-the-way, strike, strike, pilgrims-staff]
  apothecarys-boy:
    name: Errand Boy
    kind: mortal
    icon: bottle-vapors
    health: 44
    offence: 5
    pattern: [strike, strike, delivery]
  loose-gargoyle:
    name: Gargoyle
    kind: elemental
    icon: gargoyle
    health: 52
    offence: 6
    defence: 3
    pattern: [working-loose, working-loose, working-loose, working-loose, coming-down]
  keen-volunteer:
    name: Volunteer
    kind: undead
    icon: skeleton-inside
    health: 36
    offence: 5
    shields: yes
  tell-tale:
    name: Telltale
    kind: demon
    icon: pointing
    health: 44
    offence: 5
    pattern: [strike, strike, weak-spot, strike]

moves:
  hold-it-higher:
    name: More Light
    tell: Now they can all see you.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 30%, rounds: 2 }
  at-the-ankles:
    name: Ankles
    tell: It cannot reach any higher.
    answer: guard
    effects: { wound: 70%, rounds: 3 }
  asking-the-way:
    name: Asks the Way
    tell: Only a brute would strike him now.
    answer: hold
    damage: 250%
  pilgrims-staff:
    name: Staff
    tell: Your directions were wrong.
    answer: guard
    damage: 250%
  delivery:
    name: Delivery
    tell: Something for everybody.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 12% }
  working-loose:
    name: Works loose
    tell: Mortar trickles down.
    answer: none
    strikes: 0
  coming-down:
    name: Long Drop
    tell: Its shadow is getting bigger.
    answer: guard
    damage: 550%
  weak-spot:
    name: Weak Spot
    tell: It is about to tell them where.
    answer: spell
    strikes: 0
    effects: { expose: 35%, rounds: 2 }
