# yaml-language-server: $schema=../../../world.schema.json
regions:
  tallow-peaks:
    name: The Tallow Peaks
    colour: "#7d8fa8"
    boss: first-treasurer

places:
  toll-stair:
    name: Toll Stair
    region: tallow-peaks
    look: "Four thousand steps, each with its price carved on it. The top ones now lead down: the mountain has sunk since they were cut."
    monsters: [toll-gargoyle]
    exits: [nine-fires, ledgerhold, slag-tip]
    details:
      priced-steps:
        name: Steps
        synonyms: [step, price, prices, top ones]
        text: Every tenth step is free, and missing.
      sunken-mountain:
        name: Mountain
        synonyms: [peak]
        text: It has lost ninety feet. The dwarves have written them off as depreciation.

  ledgerhold:
    name: Ledgerhold
    region: tallow-peaks
    town: yes
    look:
      - when: { done: closing-the-books }
        text: The dead have been given a day off, and are standing about in the streets, not knowing what to do with their hands. The lift to the coast is running.
      - text: A city cut into the rock and lit by tallow. The living keep the books and the dead do the lifting, for no dwarf may rest until his debts are paid. Every coin here is bronze, and slightly warm.
    people: [auditor-dagna, chandler-brok]
    exits:
      - toll-stair
      - debtors-gallery
      - points-house
      - to: red-strand
        when: { done: closing-the-books }
        refusal: The lift to the coast is closed for the duration of the audit.
    details:
      rock-streets:
        name: Streets
        synonyms: [street, city, rock, tallow]
        text: The streets were cut first and sold as gravel. The tallow is weighed every morning, to see who has been looking.
      working-dead:
        name: The Dead
        synonyms: [hands, dwarf, dwarves, lifting]
        text:
          - when: { done: closing-the-books }
            text: One has picked up another, just to be carrying something.
          - text: Each wears his balance on a tag. One is down to twopence, and has started yawning.
      account-books:
        name: Books
        synonyms: [book, living, debts, debt, accounts]
        text: The living write very small. Paper is lent, like everything else.
      bronze-coins:
        name: Coins
        synonyms: [coin, bronze, money]
        text: Left in a stack, they all jump together now and then. This is known as a lively market.
      coast-lift:
        name: Lift
        synonyms: [coast, elevator]
        text:
          - when: { done: closing-the-books }
            text: A basket, a rope, and the coast a long way down. The rope has been audited.
          - text: Sealed with the Auditor's wax. So is the attendant.

  debtors-gallery:
    name: Debtors' Gallery
    region: tallow-peaks
    look:
      - when: { race: dwarf }
        text: Rows of the dead hold up the roof with their hands. Third from the left is your grandfather. He cannot wave, but you can tell that he thinks you look thin.
      - text: Rows of the dead hold up the roof with their hands. It is cheaper than timber. A bailiff walks the line, adding interest.
    monsters: [dead-bailiff]
    exits: [ledgerhold, notaries-crypt, firedamp-drift]
    details:
      debtor-rows:
        name: Rows
        synonyms: [rows of the dead, row, line, hands, interest]
        text: One of them has had an itch since the last reign. The others are begging him not to.
      held-roof:
        name: Roof
        synonyms: [ceiling, timber]
        text: It dips a little wherever somebody has paid up.
      your-grandfather:
        name: Grandfather
        synonyms: [grandad, grandpa]
        when: { race: dwarf }
        text: He has your nose, and would like it known that it is not paid for.

  notaries-crypt:
    name: Notaries' Crypt
    region: tallow-peaks
    look:
      - when: { flag: true-ledger-found }
        text: The lead coffin stands open. From the other two comes a silence with a distinct air of "no comment".
      - text: 'Three coffins, of gold, silver and lead, each with an inscription. Over them is carved: "The true ledger lies in one. Being notaries, only one of us tells the truth."'
    monsters: [ink-wraith]
    exits: [debtors-gallery]
    scenery:
      gold-coffin:
        name: Gold Coffin
        text: '"The ledger is in here."'
      silver-coffin:
        name: Silver Coffin
        text: '"The ledger is not in the gold coffin."'
      lead-coffin:
        name: Lead Coffin
        text: '"The ledger is not in here."'
    details:
      coffin-inscriptions:
        name: Inscriptions
        synonyms: [inscription, carving]
        text: Each coffin has its own, to be read separately. The mason charged by the letter, and was sued over the full stops.
      hidden-ledger:
        name: Ledger
        synonyms: [book]
        when: { not: { flag: true-ledger-found } }
        text: Not a corner of it shows. All three lids look equally innocent, having had the training.
      notarial-silence:
        name: Silence
        synonyms: [other two]
        when: { flag: true-ledger-found }
        text: It is being charged by the hour.
    actions:
      - verb: open
        objects: gold-coffin
        label: Open the gold coffin
        when: { not: { flag: true-ledger-found } }
        effects: { teleport: ledgerhold }
        say: '"If it were here, lead and I would both be honest," says the occupant. "The idea." Two porters show you out.'
      - verb: open
        objects: silver-coffin
        label: Open the silver coffin
        when: { not: { flag: true-ledger-found } }
        effects: { teleport: ledgerhold }
        say: '"That would make two of us truthful," says the occupant. "I could sue." Two porters show you out.'
      - verb: open
        objects: lead-coffin
        label: Open the lead coffin
        once: true-ledger-found
        effects: { give: true-ledger }
        say: The notary is lying on it, as he was lying about it. He hands it over and asks you to sign.

  firedamp-drift:
    name: Firedamp Drift
    region: tallow-peaks
    look: The air here is thick, sweet and looking for a candle. An empty canary cage hangs from a prop; the canary left a note.
    monsters: [firedamp]
    exits: [debtors-gallery, points-house]
    scenery:
      canarys-note:
        name: Canary's Note
        text: It is just one footprint, pointing at the exit.
    items:
      - { item: blasting-manual, on: Under the cage }
    details:
      sweet-air:
        name: Air
        synonyms: [candle]
        text: It has been through your pockets twice, in case of a candle.
      empty-cage:
        name: Cage
        synonyms: [canary cage]
        text: The door has been shut from outside, and the key left under the seed pot.
      pit-prop:
        name: Prop
        synonyms: [timber]
        text: Real timber. Even the dead would not stand here.

  points-house:
    name: Points House
    region: tallow-peaks
    look:
      - when: { flag: [first-points-left, second-points-left] }
        text: An ore cart waits at the top of the track. The red lever is over to the left, and so is the blue.
      - when: { flag: first-points-left }
        text: An ore cart waits at the top of the track. The red lever is over to the left, and the blue to the right.
      - when: { flag: second-points-left }
        text: An ore cart waits at the top of the track. The red lever is over to the right, and the blue to the left.
      - text: An ore cart waits at the top of the track, beside a map and two levers. The red lever is over to the right, and so is the blue.
    exits:
      - ledgerhold
      - firedamp-drift
      - slag-tip
      - { to: the-mint, when: { flag: mint-reached } }
    scenery:
      track-map:
        name: Track Map
        text: 'The red points come first: right for slag, left for everything else. Then the blue: left for slag, right for "Nothing, do not ask".'
      red-lever:
        name: Red Lever
        text: It works the first points.
      blue-lever:
        name: Blue Lever
        text: It works the second points.
      ore-cart:
        name: Ore Cart
        text: Its brake is padlocked, by order of the Mint. The Auditor has a key to everything.
    details:
      cart-rails:
        name: Rails
        synonyms: [rail]
        text: They go down into the dark at an angle chosen by somebody who would be walking.
    actions:
      - verb: pull
        objects: red-lever
        label: Pull the red lever
        when: { flag: first-points-left, not: { flag: mint-reached } }
        effects: { clear: first-points-left }
        say: The red lever clanks over to the right.
      - verb: pull
        objects: red-lever
        label: Pull the red lever
        when: { not: { flag: mint-reached } }
        effects: { set: first-points-left }
        say: The red lever clanks over to the left.
      - verb: pull
        objects: blue-lever
        label: Pull the blue lever
        when: { flag: second-points-left }
        effects: { clear: second-points-left }
        say: The blue lever squeals over to the right.
      - verb: pull
        objects: blue-lever
        label: Pull the blue lever
        when: { not: { flag: mint-reached } }
        effects: { set: second-points-left }
        say: The blue lever squeals over to the left.
      - verb: ride
        objects: ore-cart
        label: Ride the cart
        when: { has: brake-key, flag: first-points-left, not: { flag: second-points-left } }
        once: mint-reached
        effects: { remove: brake-key, teleport: the-mint }
        say: Left, right, and through a wall painted to look like a wall. You will be able to walk this way from now on.
      - verb: ride
        objects: ore-cart
        label: Ride the cart
        when: { has: brake-key }
        effects: { teleport: slag-tip }
        say: The cart gathers speed, stops dead at a buffer, and lets you go on alone.

  slag-tip:
    name: Slag Tip
    region: tallow-peaks
    look: Everything that the dwarves could not sell ends up here. It is a very small heap. Some of it is still molten, and moving against the slope.
    monsters: [slag-crawler]
    exits: [points-house, toll-stair]
    items:
      - { item: passengers-helmet, on: At the foot of the buffer }
    details:
      small-heap:
        name: Heap
        synonyms: [pile, dwarves]
        text: Some clinker, half a button and a piece of free advice.
      tip-slope:
        name: Slope
        synonyms: [hillside]
        text: It is dented all over with the shapes of passengers. Some came more than once.
      cart-buffer:
        name: Buffer
        synonyms: [buffers]
        text: It has never failed to stop a cart. The contract says nothing about the contents.

  the-mint:
    name: The Secret Mint
    region: tallow-peaks
    look: "Presses stamp day and night. There is no ore and no furnace: the bronze comes up from below in long curls, like peel from an apple."
    monsters: [coin-press, strongbox]
    exits:
      - points-house
      - to: the-reserve
        when: { killed: coin-press }
        refusal: The only way on is through the press, and it is still running.
    details:
      bronze-curls:
        name: Bronze
        synonyms: [curls, curl, peel]
        text: One curl has half a word on it, in very old letters. It seems to be the end of "Do not".
      missing-furnace:
        name: Furnace
        synonyms: [ore]
        text: There is a chalk outline where one would go, for the inspectors.

  the-reserve:
    name: The Reserve
    region: tallow-peaks
    look:
      - when: { killed: first-treasurer }
        text: The fourth seal is as thin as a leaf, and has been turned to face the sea. Through it you can make out the shape of a knuckle. It is about the size of a house.
      - text: The dwarves' whole currency is backed by the fourth seal, and made of it. The First Treasurer kneels on it with a plane, taking off just a little more.
    monsters: [first-treasurer]
    exits: [the-mint]
    details:
      fourth-seal:
        name: Fourth Seal
        synonyms: [seal, currency, bronze]
        text:
          - when: { killed: first-treasurer }
            text: You find that you are breathing away from it.
          - text: On the books it is still six feet thick. It flexes when he leans.
      shaving-plane:
        name: Plane
        synonyms: [knees]
        when: { not: { killed: first-treasurer } }
        text: Set so fine that no single stroke could possibly matter.
      great-knuckle:
        name: Knuckle
        synonyms: [shape, finger]
        when: { killed: first-treasurer }
        text: It is red and chapped, as if from a great deal of washing.
      seaward-notch:
        name: Sea
        synonyms: [notch]
        when: { killed: first-treasurer }
        text: It cannot be seen from here, but the seal points at it like a witness.
