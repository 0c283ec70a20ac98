# yaml-language-server: $schema=../../world.schema.json
armies:
  compound-interest:
    works:
      text: Savings grow too.
      traits:
        - { on: round, effects: { charge: 1 } }
        - { might: 40%, if: charged }
    fails:
      text: There is a penalty for early withdrawal.
      traits: { on: start, to: self, effects: { weaken: 35%, rounds: 2 } }
    relics: [sleeping-capital, clipped-ducat, money-box, physicians-bill, misers-stocking]
    small: 92%
    commander:
      name: The Counting House
      description: It was a very small candle.
      leader: candle-creditor
      escorts: lamp-porter
    outposts:
      east-gallery:
        name: The East Gallery
        description: The lamps have been taken. It is hard to aim by the light of a receipt.
        leader: lamp-bailiff
        escorts: lamp-porter
        power: { offence: 85% }
        boon: { offence: 120% }
        taken: The receipt has been presented, and you can see what you are hitting.
      easy-terms:
        name: Easy Terms
        description: It has bought up your spells, and will gladly lend them back.
        leader: wick-lender
        rule: { casts: 1, traits: { on: cast, to: self, effects: { fester: 8%, rounds: 6 } } }
        power: { traits: { on: cast, effects: { pay: 2% } } }
        boon: { casts: 1, traits: { on: cast, effects: { pay: 3% } } }
        taken: It is under dwarven management. The limit has gone up, and so has the fee.
      page-4000:
        name: "Page 4,000"
        description: There is a tax on savings. It is in a footnote to a footnote.
        leader: creditors-small-print
        escorts: interest-clerk
        power: { traits: { falter: 35%, if: charged } }
        boon: { traits: { on: attack, effects: { fester: 13%, rounds: 3 } } }
        taken: So that is why the auditor laughed. The interest runs both ways.
      dark-strongroom:
        name: The Strongroom
        description: Whoever has the key sets the hours, and the dark closes early.
        leader: iron-piggy-bank
        power: { rounds: -1 }
        boon: { health: 125%, traits: { on: start, effects: { charge: 3 } } }
        taken: An account has been opened in your name, with a little something in it.
      glow-worms-jar:
        name: The Glow-worm's Jar
        description: The last light has been impounded. Bandages are put on by guesswork.
        leader: principal-sum
        power: { health: 85% }
        boon: { traits: { on: guard, effects: [cleanse, { heal: 5% }] } }
        taken: It has its overtime. Stand still a moment, and it will go over your accounts.

monsters:
  candle-creditor:
    name: The Creditor
    description: Each round adds to your wound. Guard when it calls in the debt.
    icon: candle-skull
    kind: demon
    boss: yes
    health: 15800
    offence: 200
    defence: 10
    pattern: [strike, fresh-ledger, strike, final-demand, strike, strike]
    traits: { on: round, effects: { fester: 7%, rounds: 3 } }
    phases:
      - below: 67%
        say: It has noticed the auditor, and brought the date forward.
        pattern: [strike, fresh-ledger, final-demand, strike, strike, strike]
      - below: 34%
        say: It would like to come to an arrangement.
        pattern: [strike, fresh-ledger, sign-here, strike, final-demand, strike]
  interest-clerk:
    name: Interest Clerk
    icon: abacus
    kind: demon
    health: 380
    offence: 85
    defence: 10
    pattern: [carry-the-one, strike]
  lamp-porter:
    name: Bailiff's Porter
    description: Saves up a charge a round, and spends them all every fourth.
    icon: swap-bag
    kind: demon
    health: 480
    offence: 85
    defence: 10
    traits:
      - { on: round, effects: { charge: 1 } }
      - { on: round, every: 4, spend: yes, effects: { harm: 40% } }
  tiny-per-cent:
    name: Per Cent
    icon: two-coins
    kind: demon
    health: 120
    offence: 100
  lamp-bailiff:
    name: The Bailiff
    description: Comes for your strength just as it matures. A spell sends him off.
    icon: old-lantern
    kind: demon
    health: 2270
    offence: 165
    defence: 10
    pattern: [strike, strike, goods-seized]
  wick-lender:
    name: Friendly Lender
    description: Borrow late. The sooner you cast, the longer you pay.
    icon: shark-jaws
    kind: demon
    health: 2750
    offence: 140
    defence: 10
    pattern: [strike, sign-here, strike, strike, final-demand, strike]
  creditors-small-print:
    name: The Small Print
    description: Each blow at it is a paper cut, and they add up.
    icon: scroll-unfurled
    kind: demon
    health: 2480
    offence: 150
    defence: 10
    traits: { on: struck, effects: { fester: 16%, rounds: 2 } }
  iron-piggy-bank:
    name: Iron Piggy Bank
    description: Banks each blow as a charge, and repays them every third round.
    icon: piggy-bank
    kind: elemental
    health: 1990
    offence: 125
    defence: 20
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: round, every: 3, spend: yes, effects: { harm: 40% } }
  principal-sum:
    name: The Principal
    description: Breeds. Paying off the little ones does not reduce it.
    icon: coins-pile
    kind: demon
    health: 2750
    offence: 170
    defence: 10
    pattern: [interest-accrues, strike]

moves:
  final-demand:
    name: Final Demand
    tell: This one is in red ink.
    damage: 50%
    effects: { rupture: 100% }
  fresh-ledger:
    name: A Fresh Page
    tell: It is writing off its own debts.
    answer: none
    effects: cleanse
  sign-here:
    name: Sign Here
    tell: Any mark will do. A dent counts.
    answer: hold
    effects: { fester: 15%, rounds: 4 }
  carry-the-one:
    name: Carry the One
    tell: A bead slides across.
    strikes: 0
    effects: { fester: 12%, rounds: 3 }
  goods-seized:
    name: Seizure of Goods
    tell: He is tying a label to your arm.
    answer: spell
    damage: 40%
    effects: { weaken: 40%, rounds: 2 }
  interest-accrues:
    name: Accrual
    tell: A nought is coming loose at one end.
    answer: spell
    effects: { summon: tiny-per-cent, most: 3 }
