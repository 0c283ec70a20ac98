# yaml-language-server: $schema=../../world.schema.json
armies:
  other-hearthford:
    works:
      text: Only the real one gets hurt.
      traits:
        - { might: 60%, if: low }
        - { might: 60%, if: bleeding }
    fails:
      text: Look well, and you pass for one of them.
      traits: { falter: 20%, if: hale }
    relics: [bottled-tantrum, hair-shirt, promissory-note, dark-under-the-bed]
    small: 80%
    commander:
      name: Their Green
      description: It is just like ours, except that the pump works.
      leader: other-warden
      escorts: other-goose
    outposts:
      other-shop:
        name: Their Shop
        description: Their Odo has bought up all the bandages, and is waiting for the price to rise.
        leader: other-odo
        escorts: other-goose
        power: { forbids: heal }
        boon: { traits: { on: wounded, effects: { shield: 16% } } }
        taken: Our Odo has the stock. He gives it to anybody who looks poorly.
      other-cooperage:
        name: Their Cooperage
        description: Their barrels do not leak. A plain blow only makes them ring.
        leader: other-cooper
        escorts: [other-neighbour, other-neighbour]
        power: { traits: { falter: 15%, with: plain } }
        boon: { defence: 115% }
        taken: We have our own cooper back, and his barrels. His wife is being brave.
      other-well:
        name: Their Well
        description: Your reflection in it is sleeping well, and it is your sleep.
        leader: other-you
        power: { offence: 80% }
        boon: { traits: { resist: 40%, if: low } }
        taken: It shows you as you are. Look bad enough, and nobody likes to hit you.
      other-smithy:
        name: Their Smithy
        description: Their Hilda's mail is just like ours, except that it has no holes.
        leader: other-hilda
        escorts: other-neighbour
        power: { offence: 80% }
        boon: { traits: { on: start, to: self, effects: { wound: 1%, rounds: 6 } } }
        taken: Everybody has tried her knives on a thumb, and can now prove who they are.
      other-chapel:
        name: Their Chapel
        description: Their Anselm's prayers are answered. He is praying for your complexion.
        leader: other-anselm
        escorts: other-goose
        power: { traits: { falter: 15%, if: hale } }
        boon: { traits: { on: start, effects: { revive: 10% } } }
        taken: Our Anselm is praying for you instead. It works once, and barely.

monsters:
  other-warden:
    name: Their Warden
    description: Returns every third blow. Goes easy on anybody below half health.
    icon: scroll-quill
    kind: demon
    boss: yes
    health: 16000
    offence: 225
    defence: 10
    traits:
      - { on: struck, every: 3, strike: yes }
      - { falter: 60%, if: foe-low }
    pattern: [balanced-ledger, strike, lower-rents]
    phases:
      - below: 67%
        say: She has been studying you, and has begun to do it better.
        pattern: [balanced-ledger, same-to-you, strike]
      - below: 34%
        say: She has tried blinking. It is one eye at a time so far.
        pattern: [lower-rents, practised-blink, strike]
  other-neighbour:
    name: Better Neighbour
    description: Returns everything, even a blow.
    icon: farmer
    kind: demon
    health: 380
    offence: 105
    defence: 10
    traits: { on: struck, strike: yes }
  other-goose:
    name: Their Goose
    icon: goose
    kind: demon
    health: 320
    offence: 105
    defence: 0
    pattern: [strike, improved-peck, strike]
  other-odo:
    name: Their Odo
    description: What you lose in a deal, he gains. Stand en garde and haggle.
    icon: shop
    kind: demon
    health: 2340
    offence: 205
    defence: 10
    pattern: [strike, tidy-profit, strike]
  other-cooper:
    name: Their Cooper
    description: Puts everybody in a barrel, unless a spell puts him off.
    icon: barrel
    kind: demon
    health: 2480
    offence: 170
    defence: 10
    pattern: [strike, watertight, neater-stroke]
  other-you:
    name: "You, but Better"
    description: Returns your blows, more gently once you are below half health.
    icon: mirror-mirror
    kind: demon
    health: 2480
    offence: 150
    defence: 10
    traits:
      - { on: struck, strike: yes }
      - { falter: 45%, if: foe-low }
    pattern: [strike, neater-stroke]
  other-hilda:
    name: Their Hilda
    description: Let her cut you. Do not let her hammer you.
    icon: blacksmith
    kind: demon
    health: 2630
    offence: 138
    defence: 10
    pattern: [neater-stroke, strike, truer-hammer]
  other-anselm:
    name: Their Anselm
    description: Wounds close on him at once. He does not turn the other cheek.
    icon: prayer
    kind: demon
    health: 2630
    offence: 210
    defence: 10
    traits: { on: round, effects: cleanse }
    pattern: [strike, same-to-you, strike]

moves:
  neater-stroke:
    name: A Neater Cut
    tell: This is how you should have done it.
    effects: { wound: 15%, rounds: 2 }
  balanced-ledger:
    name: The Ledger
    tell: Hers is the heavier one.
    answer: none
    damage: 60%
  lower-rents:
    name: Lower Rents
    tell: She is about to name a figure.
    answer: spell
    effects: { weaken: 30%, rounds: 2 }
  same-to-you:
    name: And the Same to You
    tell: A pleasant smile waits to see what you do.
    answer: hold
    damage: 70%
  practised-blink:
    name: A Blink
    tell: It is going to be sideways.
    damage: 80%
  improved-peck:
    name: Peck
    tell: Nobody thought that a goose could be worse.
    damage: 50%
  tidy-profit:
    name: A Tidy Profit
    tell: He has a special price for you.
    damage: 70%
    effects: { drain: 150% }
  watertight:
    name: Watertight
    tell: He is measuring the neighbours.
    strikes: 0
    answer: spell
    to: allies
    effects: { shield: 280 }
  truer-hammer:
    name: Square on the Nail
    tell: She has never once hit her thumb.
    damage: 130%
