# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  birch-sap:
    name: Birch Sap
    description: Drawn from a tree that was asleep and will not miss it.
    kind: potion
    price: 25
    effects: { heal: 85 }
  wasp-jar:
    name: Jar of Wasps
    description: Shake well before throwing.
    kind: potion
    price: 30
    effects: [{ harm: 40 }, { wound: 25, rounds: 3 }]
  dozing-apple:
    name: Dozing Apple
    description: Whoever it hits nods off for a round.
    kind: potion
    price: 40
    effects: stun

  willow-glaive:
    name: Willow Glaive
    description: Does not even whistle.
    kind: weapon
    price: 400
    offence: 5
  tuning-fork:
    name: Singer's Tuning Fork
    description: As long as a pitchfork. Whatever it strikes gives an A.
    kind: weapon
    price: 160
    offence: 6
    traits: { on: foil, effects: { harm: 70% } }
  bark-shield:
    name: Living Bark Shield
    description: Heals its own dents. Water it weekly.
    kind: shield
    price: 320
    defence: 2
  messengers-hat:
    name: Messenger's Hat
    description: Well ventilated.
    kind: helmet
    price: 20
    health: 4
  understudys-hood:
    name: Understudy's Hood
    description: Three centuries of keeping out draughts.
    kind: helmet
    price: 55
    health: 5
    defence: 1
  leaf-mail:
    name: Leaf Mail
    description: Evergreen, the seller swears.
    kind: armour
    price: 250
    health: 8
    defence: 1
  felt-slippers:
    name: Felt Slippers
    description: Compulsory, and surprisingly sturdy.
    kind: boots
    price: 110
    health: 6
  thumb-ring:
    name: Archer's Thumb Ring
    description: Improves the aim of anything, even a club.
    kind: ring
    price: 110
    health: 1
    offence: 1
  dreamcatcher:
    name: Dreamcatcher
    description: There is still a bit of regatta in it.
    kind: amulet
    price: 40
    health: 3
    offence: 1

  nightingale-feather:
    name: Nightingale Feather
    description: Makes any bag feel lighter, and its bearer too.
    kind: charm
    price: 90
    health: 8
  boar-tusk:
    name: Boar Tusk
    description: Elves carve it into very quiet whistles.
    kind: trophy
    price: 24
  moth-dust:
    name: Moth Dust
    description: Other people's dreams, sold by the pinch.
    kind: trophy
    price: 20
  treatise-on-brambles:
    name: Treatise on Brambles
    description: Turn the pages with gloves.
    kind: tome
    price: 160
    spells: bramble-lash
  book-of-rounds:
    name: Book of Lullabies
    description: Nobody has ever read to the end.
    kind: tome
    price: 160
    spells: drowse
  harp-frame:
    name: Unstrung Harp
    description: The pegs are made for something as fine as hair.
    kind: quest
  spare-bowstring:
    name: Spare Bowstring
    description: Thick, waxed and unmusical.
    kind: quest
  moon-silk:
    name: Moon Silk
    description: It hums in your pocket, in tune.
    kind: quest
  cradle-harp:
    name: Cradle Harp
    description: Do not play it while standing.
    kind: quest

spells:
  bramble-lash:
    name: Bramble Lash
    description: The thorns stay in for three rounds.
    level: 4
    damage: 10%
    effects: { wound: 10%, rounds: 3 }
  drowse:
    name: Drowse
    description: A blow that leaves the enemy yawning and 15% weaker for two rounds.
    level: 5
    damage: 5%
    effects: { weaken: 15%, rounds: 2 }
