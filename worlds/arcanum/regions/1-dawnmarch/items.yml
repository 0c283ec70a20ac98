# yaml-language-server: $schema=../../../world.schema.json
items:
  healing-potion:
    name: Healing Potion
    description: Tastes of nettles.
    kind: potion
    price: 10
    effects: { heal: 40 }
  firepot:
    name: Firepot
    description: Thrown. It breaks a chant as well as any spell.
    kind: potion
    price: 15
    effects: [{ harm: 30 }, { wound: 8, rounds: 2 }]
  holy-water:
    name: Holy Water
    description: Beads on the skin and turns a blade.
    kind: potion
    price: 20
    effects: { shield: 45 }
  bitter-root:
    name: Bitter Root
    description: So foul that the body forgets its other complaints.
    kind: potion
    price: 12
    effects: [cleanse, { heal: 25 }]

  iron-sword:
    name: Iron Sword
    description: The sharp end goes away from you.
    kind: weapon
    price: 30
    offence: 2
  aldrics-blade:
    name: Aldric's Blade
    description: Four centuries old and never once sheathed.
    kind: weapon
    price: 110
    offence: 3
    traits: { on: start, strike: yes, effects: { rage: 30%, rounds: 2 } }
  bridge-guard-halberd:
    name: Bridge Guard's Halberd
    description: Hilda has six going spare.
    kind: weapon
    price: 260
    offence: 4
  oak-buckler:
    name: Oak Buckler
    description: Also a passable tray.
    kind: shield
    price: 45
    defence: 1
  leather-cap:
    name: Leather Cap
    description: Still white with flour.
    kind: helmet
    price: 20
    health: 2
  captains-helm:
    name: Captain's Helm
    description: The plume was a mistake.
    kind: helmet
    price: 90
    health: 2
    defence: 1
  padded-coat:
    name: Padded Coat
    description: Mostly horsehair.
    kind: armour
    price: 45
    health: 4
  chain-shirt:
    name: Chain Shirt
    description: Hook-proof in most places.
    kind: armour
    price: 130
    health: 4
    defence: 1
  hobnail-boots:
    name: Hobnail Boots
    description: Good on a slippery floor.
    kind: boots
    price: 40
    health: 3
  mourning-ring:
    name: Mourning Ring
    description: Engraved "Rest now".
    kind: ring
    price: 35
    health: 3
  wolf-tooth-amulet:
    name: Wolf-tooth Amulet
    description: Wants to bite.
    kind: amulet
    price: 50
    offence: 1

  shamans-fetish:
    name: Shaman's Fetish
    description: It mutters in your bag and lends you its spite.
    kind: charm
    price: 25
    offence: 1
  wolf-pelt:
    name: Wolf Pelt
    description: Any merchant will take it.
    kind: trophy
    price: 8
  grave-silver:
    name: Grave Silver
    description: Coins of a king whom nobody remembers.
    kind: trophy
    price: 18
  psalter-of-warding:
    name: Psalter of Warding
    description: Lend it to a friend and you will both know the psalm.
    kind: tome
    price: 80
    spells: ward
  millers-tally:
    name: Miller's Tally
    description: Pages of strokes in bundles of five, ever closer together.
    kind: quest
  larder-key:
    name: Larder Key
    description: Best held by the very end.
    kind: quest

spells:
  ward:
    name: Ward
    description: A psalm that stands between you and harm.
    level: 2
    strikes: 0
    effects: { shield: 25% }
