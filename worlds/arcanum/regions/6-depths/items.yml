# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  warm-milk:
    name: Warm Milk
    description: With the skin on. It makes everything better.
    kind: potion
    price: 120
    effects: [cleanse, { heal: 230 }]

  five-smiths-sword:
    name: Five Smiths' Sword
    description: Each did his best, to show up the other four.
    kind: weapon
    price: 1520
    offence: 13
  darning-needle:
    name: Darning Needle
    description: Six feet long. It has closed bigger holes than it makes.
    kind: weapon
    price: 500
    offence: 14
    traits: { on: attack, if: low, times: 3, effects: { heal: 6% } }
  small-change-shield:
    name: Shield of Small Change
    description: Dwarven coins, melted back into what they were for.
    kind: shield
    price: 1900
    defence: 5
  paper-crown:
    name: Paper Crown
    description: Torn in five places, and mended every time.
    kind: helmet
    price: 215
    health: 17
    offence: 1
    defence: 2
  coat-of-five-colours:
    name: Coat of Five Colours
    description: The stripes are of exactly equal width. It took a committee.
    kind: armour
    price: 980
    health: 26
    defence: 2
  tiptoe-boots:
    name: Tiptoe Boots
    description: They know which stair creaks.
    kind: boots
    price: 760
    health: 20
    offence: 1
    defence: 1
  teething-ring:
    name: Teething Ring
    description: Five sets of tooth marks, one with tusks.
    kind: ring
    price: 190
    health: 15
    offence: 3
  night-light:
    name: Night Light
    description: It was the orc's. Tell nobody.
    kind: amulet
    price: 190
    health: 15
    offence: 3
  mothers-scarf:
    name: Mother's Scarf
    description: Itches. Nothing in the world can get through it.
    kind: amulet
    price: 450
    health: 24
    offence: 4
    defence: 2

  glass-marble:
    name: Glass Marble
    description: The scholars of the camp think that it is a spare moon.
    kind: trophy
    price: 75
  lost-sock:
    name: Lost Sock
    description: So this is where they go. The owner will pay anything.
    kind: trophy
    price: 65
  first-picture-book:
    name: First Picture Book
    description: The words in it are what the things were named after.
    kind: tome
    price: 500
    spells: first-word
  bedtime-story:
    name: Bedtime Story
    description: You are in it, near the end.
    kind: tome
    price: 900
    spells: lights-out
  the-truce:
    name: The Truce
    description: One line and five signatures.
    kind: quest

  # No merchant buys a tome back, so these are where the gold of the whole campaign finally goes.
  human-state-secret:
    name: Human State Secret
    description: How to make a speech so long that the enemy loses heart, and 40% of its offence for three rounds.
    kind: tome
    price: 1500
    spells: long-speech
  elven-state-secret:
    name: Elven State Secret
    description: They put three arrows on the string; that is all that it ever was. Once in a fight, you strike three blows in a round.
    kind: tome
    price: 2000
    spells: three-at-once
  dwarven-state-secret:
    name: Dwarven State Secret
    description: The ancestors need not be your own. Once in a fight, hire one with half your health to take the plain blows.
    kind: tome
    price: 1500
    spells: hire-an-ancestor
  blood-elven-state-secret:
    name: Blood-elven State Secret
    description: How to be late for your own funeral. Spend a round on it, and rise once in that fight with 35% of your health.
    kind: tome
    price: 1200
    spells: fashionably-late

spells:
  first-word:
    name: First Word
    description: It was "mine". It hurts the enemy, and a tenth of the damage becomes your health.
    level: 11
    damage: 35%
    effects: { drain: 10% }
  lights-out:
    name: Lights Out
    description: A heavy blow that stuns. There is no arguing with it.
    level: 12
    damage: 50%
    effects: stun
  long-speech:
    name: Long Speech
    description: No blow, but for three rounds the enemy has 40% less offence, and you can afford to drop your caution.
    level: 11
    strikes: 0
    effects: { weaken: 40%, rounds: 3 }
  three-at-once:
    name: Three at Once
    description: Three blows in one round. Best after war paint, or through a broken guard.
    level: 11
    strikes: 3
  hire-an-ancestor:
    name: Hire an Ancestor
    description: Somebody else's grandfather takes the plain blows for you. Fighting back costs extra, so he hardly does.
    level: 11
    strikes: 0
    effects: { summon: hired-ancestor, share: { health: 50%, offence: 30%, defence: 60% } }
  fashionably-late:
    name: Fashionably Late
    description: Cast it in a spare round, and you will get up once after falling.
    level: 11
    strikes: 0
    effects: { revive: 35% }
