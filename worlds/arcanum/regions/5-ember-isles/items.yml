# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  heartwine:
    name: Heartwine
    description: Red, warm, and best not asked about.
    kind: potion
    price: 80
    effects: { heal: 180 }
  phoenix-drop:
    name: Phoenix Drop
    description: If you fall later in this fight, you rise with two fifths of your health.
    kind: potion
    price: 150
    effects: { revive: 40% }

  obsidian-rapier:
    name: Obsidian Rapier
    description: So sharp that it is rude to notice.
    kind: weapon
    price: 1240
    offence: 11
  ferrymans-boathook:
    name: Ferryman's Boathook
    description: Has never let anybody go overboard, even those who wanted to.
    kind: weapon
    price: 415
    offence: 12
    traits: { on: parry, effects: { harm: 80% } }
  silver-cover:
    name: Silver Dish Cover
    description: Made to fit an orc.
    kind: shield
    price: 345
    defence: 4
  smiling-mask:
    name: Smiling Mask
    description: It is hard to hit someone who looks so pleased to see you.
    kind: helmet
    price: 520
    health: 12
    defence: 2
  salamander-silk:
    name: Salamander Silk
    description: Is cleaned by being set on fire.
    kind: armour
    price: 720
    health: 18
    offence: 1
    defence: 2
  cinder-sandals:
    name: Cinder Sandals
    description: It is best to keep moving.
    kind: boots
    price: 520
    health: 15
    offence: 2
  pearl-divers-ring:
    name: Pearl Diver's Ring
    description: Holds one spare breath.
    kind: ring
    price: 130
    health: 13
    offence: 2
  shard-locket:
    name: Shard Locket
    description: The face in it is a moment quicker than yours.
    kind: amulet
    price: 140
    health: 10
    offence: 3

  keepers-lens:
    name: Keeper's Lens
    description: Even from inside a bag, it brings things to a point.
    kind: charm
    price: 240
    offence: 4
  vacated-helmet:
    name: Vacated Helmet
    description: Two previous tenants.
    kind: trophy
    price: 35
  black-pearl:
    name: Black Pearl
    description: Formed round a grain of truth.
    kind: trophy
    price: 60
  keepers-log:
    name: Keeper's Log
    description: Mostly weather, and how to throw light a long way.
    kind: tome
    price: 400
    spells: beacon
  tide-tables:
    name: Tide Tables
    description: What goes out comes back.
    kind: tome
    price: 600
    spells: spring-tide
  book-of-etiquette:
    name: Book of Etiquette
    description: "Chapter nine: how to look through a person."
    kind: tome
    price: 400
    spells: cold-shoulder
  blank-letter:
    name: Blank Letter
    description: Not a mark on it. It smells faintly of lemons.
    kind: quest
  keepers-letter:
    name: Keeper's Letter
    description: Three sentences, lightly toasted.
    kind: quest
  ferry-oar:
    name: Ferry Oar
    description: Pulls towards the volcano by itself.
    kind: quest

spells:
  beacon:
    name: Beacon
    description: Twenty miles of light, delivered at arm's length.
    level: 9
    damage: 45%
  spring-tide:
    name: Spring Tide
    description: A wave that strikes the enemy, and washes your wounds, weakness and exposure away.
    level: 9
    damage: 25%
    effects: cleanse
  cold-shoulder:
    name: Cold Shoulder
    description: A snub that hurts, and leaves you a shield of 6% of your health.
    level: 10
    damage: 10%
    effects: { shield: 6% }
