# yaml-language-server: $schema=../../world.schema.json
families:
  coin:
    name: Coin
    description: Save up charges, five at most, and choose when to spend them.
    emoji: 🪙
    colour: "#7d8fa8"
    title: of-the-coin

titles:
  of-the-coin: { name: Old Money }

relics:
  money-box:
    name: Money Box
    description: It opens only one way, and that is over somebody.
    family: coin
    icon: piggy-bank
    traits:
      - { on: plain, effects: { charge: 1 } }
      - { on: cast, spend: yes, effects: { harm: 34/46/58% } }
  rainy-day-fund:
    name: Rainy-day Fund
    description: Every knock is put by.
    family: coin
    icon: umbrella
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: guard, spend: yes, effects: { shield: 5/7/9% } }
  misers-stocking:
    name: Miser's Stocking
    description: A life of going without, swung by the toe.
    family: coin
    icon: socks
    traits:
      - { on: guard, effects: { charge: 2 } }
      - { on: plain, spend: yes, effects: { harm: 32/44/56% } }
  toll-box:
    name: Toll Box
    description: Threats are charged by the word.
    family: coin
    icon: locked-box
    traits:
      - { on: announce, effects: { charge: 1 } }
      - { on: parry, spend: yes, effects: { harm: 25/36/48% } }
  physicians-bill:
    name: Physician's Bill
    description: You feel better as soon as somebody else has paid it.
    family: coin
    icon: scroll-unfurled
    traits:
      - { on: cast, effects: { charge: 1 } }
      - { on: heal, spend: yes, to: all, effects: { harm: 28/40/52% } }
  auditors-pencil:
    name: Auditor's Pencil
    description: Notes each failure, and brings them all up later.
    family: coin
    icon: pencil
    traits:
      - { on: foil, effects: { charge: 2 } }
      - { on: plain, spend: yes, effects: { weaken: 7/10/13%, rounds: 2 } }
  ferry-pennies:
    name: Ferry Pennies
    description: Their owners will not be needing the return fare.
    family: coin
    icon: two-coins
    traits:
      - { on: kill, effects: { charge: 3 } }
      - { on: wounded, effects: { charge: 3 } }
      - { on: guard, if: charged, times: 2, spend: yes, effects: { heal: 4/6/8% } }
  sleeping-capital:
    name: Sleeping Capital
    description: Grows by itself, unless you lose your nerve.
    family: coin
    icon: gold-stack
    traits:
      - { on: round, effects: { charge: 1 } }
      - { might: 30/42/54%, if: charged }
      - { on: guard, spend: yes, effects: { pay: 1% } }
  promissory-note:
    name: Promissory Note
    description: Signed in the usual ink.
    family: coin
    icon: wax-seal
    traits:
      - { on: start, effects: [{ charge: 5 }, { pay: 5% }] }
      - { on: cast, spend: yes, effects: { expose: 11/15/19%, rounds: 3 } }
  clipped-ducat:
    name: Clipped Ducat
    description: A little off the edge each time. The edge is you.
    family: coin
    icon: crown-coin
    traits:
      - { on: cast, effects: [{ charge: 2 }, { pay: 2% }] }
      - { on: plain, if: charged, spend: yes, effects: { harm: 28/38/48% } }
