# yaml-language-server: $schema=../../../world.schema.json
# Gear that no shop stocks is priced low: it sells at full price, and would otherwise pay for everything.
items:
  miners-tea:
    name: Miner's Tea
    description: Ends wounds, weakness and exposure. The spoon stands up, then dissolves.
    kind: potion
    price: 60
    effects: [cleanse, { heal: 130 }]
  blasting-stick:
    name: Blasting Stick
    description: Kept well away from the ordinary candles, usually.
    kind: potion
    price: 70
    effects: [breakGuard, { harm: 110 }]

  foremans-pick:
    name: Foreman's Pick
    description: Finds the seam in anything.
    kind: weapon
    price: 960
    offence: 9
  treasurers-plane:
    name: Treasurer's Plane
    description: Takes a little off everybody.
    kind: weapon
    price: 330
    offence: 10
    traits: { on: attack, to: all, effects: { harm: 15% } }
  vault-door:
    name: Vault Door
    description: With a strap. The combination is lost.
    kind: shield
    price: 720
    defence: 3
  passengers-helmet:
    name: Passenger's Helmet
    description: Somebody else got the points wrong, and it was fine.
    kind: helmet
    price: 110
    health: 12
    defence: 1
  burial-mail:
    name: Burial Mail
    description: Made to last for ever, and worn for an afternoon.
    kind: armour
    price: 150
    health: 12
    defence: 2
  pit-boots:
    name: Pit Boots
    description: The toecaps have survived three owners.
    kind: boots
    price: 360
    health: 11
    defence: 1
  creditors-signet:
    name: Creditor's Signet
    description: Leaves a mark that has to be paid off.
    kind: ring
    price: 340
    health: 5
    offence: 3
  auditors-chain:
    name: Auditor's Chain
    description: Every link has been checked.
    kind: amulet
    price: 100
    health: 8
    offence: 2

  stubborn-candle:
    name: Stubborn Candle
    description: While it refuses to go out, so do you.
    kind: charm
    price: 160
    health: 12
  warm-coin:
    name: Roll of Warm Coins
    description: Hold it to your ear, and it knocks.
    kind: trophy
    price: 40
  slag-garnet:
    name: Slag Garnet
    description: Thrown away by mistake. Somebody was dismissed.
    kind: trophy
    price: 40
  blasting-manual:
    name: Blaster's Manual
    description: The last chapter is in another hand.
    kind: tome
    price: 320
    spells: short-fuse
  book-of-receipts:
    name: Book of Receipts
    description: Proves that the enemy owes you blood.
    kind: tome
    price: 320
    spells: collect-debt
  true-ledger:
    name: True Ledger
    description: Much thinner than the false one.
    kind: quest
  brake-key:
    name: Brake Key
    description: Takes the brake off. There is no key for putting it on.
    kind: quest

spells:
  short-fuse:
    name: Short Fuse
    description: Blows the enemy's guard away before the blow lands.
    level: 8
    effects: breakGuard
  collect-debt:
    name: Collect Debt
    description: A quarter of the damage is paid to you as health.
    level: 8
    damage: 15%
    effects: { drain: 25% }
