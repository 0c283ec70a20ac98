# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  black-kumis:
    name: Black Kumis
    description: Mare's milk with a grudge.
    kind: potion
    price: 40
    effects: { heal: 115 }
  war-paint:
    name: War Paint
    description: Half again as fierce for four rounds. Does not wash out.
    kind: potion
    price: 45
    effects: { rage: 50%, rounds: 4 }

  riders-sabre:
    name: Rider's Sabre
    description: Curved, so that it can go on arguing round a shield.
    kind: weapon
    price: 680
    offence: 7
  khans-drumstick:
    name: Khan's Drumstick
    description: A young oak, with the bark worn off by use.
    kind: weapon
    price: 245
    offence: 8
    traits: { on: attack, every: 3, to: all, effects: { harm: 60% } }
  vulture-crest:
    name: Vulture Crest
    description: Whoever wears it looks at people as if they were late.
    kind: helmet
    price: 90
    health: 6
    offence: 1
    defence: 1
  lamellar-coat:
    name: Lamellar Coat
    description: Stops blades. Now and then it tries to walk back to the battle.
    kind: armour
    price: 400
    health: 8
    defence: 2
  forty-sheep-coat:
    name: Forty-sheep Coat
    description: A blade goes in easily, but takes a long time to find you.
    kind: armour
    price: 340
    health: 15
  riding-boots:
    name: Riding Boots
    description: Bow-legged even when empty.
    kind: boots
    price: 220
    health: 10
  knuckle-ring:
    name: Four-finger Ring
    description: Gruk insists that it is jewellery.
    kind: ring
    price: 180
    offence: 2
  nose-ring:
    name: Aurochs's Nose Ring
    description: Nothing shifts whoever wears it.
    kind: ring
    price: 70
    health: 5
    defence: 1
  widows-beads:
    name: Widows' Beads
    description: One bead from each. It goes round the neck nine times.
    kind: amulet
    price: 65
    health: 7
    offence: 1

  storm-glass:
    name: Storm Glass
    description: Sand that a dust devil has chewed.
    kind: trophy
    price: 20
  torn-banner:
    name: Torn Banner
    description: Both sides will pay to say that it was the other's.
    kind: trophy
    price: 30
  scorpion-sting:
    name: Scorpion Sting
    description: A flavouring.
    kind: trophy
    price: 20
  sweet-hay:
    name: Armful of Hay
    description: The best on the steppe. Somebody will want it.
    kind: trophy
    price: 3
  sky-almanac:
    name: Sky Almanac
    description: Says where lightning will strike, if you ask it nicely.
    kind: tome
    price: 240
    spells: dry-lightning
  drummers-primer:
    name: Drummer's Primer
    description: Lesson one is "Hit it". Lesson two is "Again".
    kind: tome
    price: 240
    spells: marching-beat
  salt-lick:
    name: Lump of Salt
    description: As big as a head, and more use.
    kind: quest

spells:
  dry-lightning:
    name: Dry Lightning
    description: A blow, and a spark after it that ignores defence.
    level: 6
    effects: { harm: 25% }
  marching-beat:
    name: Marching Beat
    description: "A blow that sets the pace: 15% more offence for two rounds."
    level: 7
    effects: { rage: 15%, rounds: 2 }
