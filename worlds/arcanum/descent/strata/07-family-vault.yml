# yaml-language-server: $schema=../../../world.schema.json
strata:
  family-vault:
    name: The Family Vault
    text: Eleven generations lie here, all related and none on speaking terms. It began with some spoons.
    description: "A death heals all below half (you 5%, foes 20%). The rest get debts: 30% exposed."
    hero:
      traits:
        - { on: kill, if: low, effects: { heal: 5% } }
        - { on: kill, if: hale, to: self, effects: { expose: 30%, rounds: 2 } }
    monsters: { traits: [{ on: mourn, if: low, effects: { heal: 20% } }, { on: mourn, if: hale, to: self, effects: { expose: 30%, rounds: 2 } }] }
    encounters:
      - the-wake
      - moths-and-candle
      - the-tontine
      - blue-blood
      - family-gout
      - the-wedding
      - thrice-widowed
      - old-grievances
      - nesting-grandmother
      - vault-founder
    events:
      - wedding-invitation
      - dice-with-death
      - stray-dog
      - vault-codicil
      - vacant-niche

encounters:
  the-tontine:
    name: The Tontine
    description: The last one left gets the lot. Pick the heir who can do least with it.
    monsters: [tontine-major, tontine-dowager, tontine-curate]
  blue-blood:
    name: Blue Blood
    description: One scratch, and they bleed to death. They make a dreadful fuss meanwhile.
    monsters: [pale-viscount, pale-viscountess, pale-cadet]
  family-gout:
    name: The Family Gout
    description: Each death leaves it to you. Do not inherit just before somebody stamps.
    monsters: [gouty-grandfather, gouty-father, gouty-son]
  thrice-widowed:
    name: The Merry Widow
    description: She is poisoning both husbands, and inherits from each. Keep them alive.
    rank: elite
    monsters: [first-husband, second-husband, arsenic-widow]
  old-grievances:
    name: Old Wounds
    description: The aunts take turns to keep it open. One round without a word, and it heals.
    rank: elite
    monsters: [eldest-aunt, middle-aunt, youngest-aunt]
  vault-founder:
    name: The Founder
    description: He softens only for the ruined. Below half, you hit him three times as hard.
    rank: guardian
    patience: 20
    monsters: [founding-father, family-solicitor]

events:
  vault-codicil:
    name: A Codicil
    text: To spite the family, a great-uncle has left everything to the next person who walks in. Everything.
    choices:
      - label: Accept the estate
        relic: 2
        traits: { on: start, to: self, effects: { wound: 10%, rounds: 3 } }
        after: One heirloom, and the ulcer.
      - label: Settle with the family
        obols: 50
        health: -10%
        after: They all shake your hand at once, in different directions.
  vacant-niche:
    name: A Vacant Niche
    text: Two sisters have lain either side of it for ninety years. Each would like you to tell the other something.
    choices:
      - label: Lie down between them
        health: 40%
        uses: spend
        after: You sleep well, in a silence that takes the words out of you.
      - label: Carry the messages
        health: -18%
        traits: { on: cast, effects: { fester: 12%, rounds: 3 } }
        after: You learn to say things that go on hurting.

monsters:
  tontine-major:
    name: Uncle Major
    description: "After two deaths: full health and +150%."
    kind: undead
    icon: mustache
    health: 85
    offence: 6
    defence: 2
    pattern: [ancestral-urn, strike, strike]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { rage: 150%, rounds: 20 }] }
  tontine-dowager:
    name: Dowager
    description: "After two deaths: full health and +150%."
    kind: undead
    icon: pearl-necklace
    health: 80
    offence: 6
    pattern: [strike, about-the-spoons, strike]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { rage: 150%, rounds: 20 }] }
  tontine-curate:
    name: Cousin Curate
    description: "After two deaths: full health and +150%."
    kind: undead
    icon: prayer
    health: 45
    offence: 5
    pattern: [stony-silence, strike, turning-in-grave]
    traits: { on: mourn, every: 2, effects: [{ heal: 100% }, { rage: 150%, rounds: 20 }] }
  pale-viscount:
    name: Viscount
    description: Once hit, bleeds heavily and does +70%.
    kind: undead
    icon: top-hat
    health: 100
    offence: 6
    pattern: [ancestral-urn, strike, turning-in-grave, strike]
    traits:
      - { on: struck, to: self, effects: { wound: 230%, rounds: 10 } }
      - { might: 70%, if: bleeding }
  pale-viscountess:
    name: Viscountess
    description: Once hit, bleeds heavily and does +70%.
    kind: undead
    icon: tiara
    health: 100
    offence: 6
    pattern: [stony-silence, strike, strike]
    traits:
      - { on: struck, to: self, effects: { wound: 230%, rounds: 10 } }
      - { might: 70%, if: bleeding }
  pale-cadet:
    name: Younger Son
    description: Once hit, bleeds heavily and does +70%.
    kind: undead
    icon: bleeding-heart
    health: 80
    offence: 5
    pattern: [strike, about-the-spoons, turning-in-grave]
    traits:
      - { on: struck, to: self, effects: { wound: 230%, rounds: 10 } }
      - { might: 70%, if: bleeding }
  gouty-grandfather:
    name: Grandfather
    description: Wounds you when another falls.
    kind: undead
    icon: beard
    health: 90
    offence: 6
    defence: 2
    pattern: [stony-silence, strike, on-the-toe]
    traits: { on: mourn, effects: { fester: 50%, rounds: 4 } }
  gouty-father:
    name: Father
    description: Wounds you when another falls.
    kind: undead
    icon: wine-glass
    health: 75
    offence: 6
    pattern: [ancestral-urn, strike, on-the-toe]
    traits: { on: mourn, effects: { fester: 50%, rounds: 4 } }
  gouty-son:
    name: Son
    description: Wounds you when another falls.
    kind: undead
    icon: barefoot
    health: 55
    offence: 5
    pattern: [strike, about-the-spoons, strike]
    traits: { on: mourn, effects: { fester: 50%, rounds: 4 } }
  first-husband:
    name: First Husband
    kind: undead
    icon: fedora
    health: 50
    offence: 5
    pattern: [stony-silence, turning-in-grave, strike]
  second-husband:
    name: Second Husband
    kind: undead
    icon: slippers
    health: 70
    offence: 5
    pattern: [strike, turning-in-grave, ancestral-urn, turning-in-grave]
  arsenic-widow:
    name: Widow
    description: "Each death: heals 30%, and gains +50%."
    kind: mortal
    icon: poison-bottle
    health: 150
    offence: 7
    defence: 2
    pattern: [almond-tea, strike, widows-hatpin, strike]
    traits:
      - { on: mourn, effects: [{ heal: 30% }, { rage: 50%, rounds: 20 }] }
      - { on: mourn, every: 2, effects: { rage: 100%, rounds: 20 } }
  eldest-aunt:
    name: Aunt Agatha
    kind: undead
    icon: spectacles
    health: 90
    offence: 6
    defence: 2
    pattern: [and-another-thing, strike, ancestral-urn, and-another-thing]
  middle-aunt:
    name: Aunt Bertha
    kind: undead
    icon: wool
    health: 85
    offence: 6
    pattern: [stony-silence, and-another-thing, strike, strike]
  youngest-aunt:
    name: Aunt Clara
    kind: undead
    icon: handheld-fan
    health: 80
    offence: 6
    pattern: [about-the-spoons, strike, your-poor-mother, strike]
  founding-father:
    name: Founder
    description: "If you are below half: takes ×3, does −30%."
    kind: undead
    icon: crowned-skull
    health: 260
    offence: 8
    defence: 4
    pattern: [dead-hand, strike, cut-off, strike, strike]
    traits:
      - { frail: 200%, if: foe-low }
      - { falter: 30%, if: foe-low }
  family-solicitor:
    name: Solicitor
    kind: demon
    icon: scroll-quill
    health: 80
    offence: 7
    pattern: [death-duties, strike, strike]

moves:
  ancestral-urn:
    name: Urn
    tell: Great-grandmother always liked to travel.
    answer: guard
    damage: 330%
  about-the-spoons:
    name: The Spoons
    tell: There were twelve, and now there are eleven.
    answer: spell
    damage: 90%
  stony-silence:
    name: Not Speaking
    tell: It is for you to apologise first.
    answer: hold
    damage: 210%
  turning-in-grave:
    name: Turns over
    tell: In the grave, and away from the others.
    answer: none
    strikes: 0
  on-the-toe:
    name: On the Toe
    tell: Any wound that you have will burst.
    answer: none
    strikes: 0
    effects: { rupture: 220% }
  almond-tea:
    name: Almond Tea
    tell: A cup for everybody but herself.
    answer: spell
    to: everyone
    strikes: 0
    effects: { fester: 110%, rounds: 5 }
  widows-hatpin:
    name: Hatpin
    tell: Black suits her.
    answer: guard
    damage: 360%
  and-another-thing:
    name: Another Thing
    tell: She has not forgotten the christening.
    answer: none
    strikes: 0
    effects: { fester: 70%, rounds: 2 }
  your-poor-mother:
    name: Your Poor Mother
    tell: This is the place to interrupt.
    answer: spell
    strikes: 0
    effects: { fester: 70%, rounds: 2 }
  dead-hand:
    name: Dead Hand
    tell: It has never let go of anything.
    answer: guard
    damage: 500%
  cut-off:
    name: Disinherit
    tell: He is looking for your name, to strike it out.
    answer: spell
    damage: 100%
    effects: dispel
  death-duties:
    name: Fees
    tell: Contest anything, and be ruined sooner.
    answer: hold
    damage: 260%
