# yaml-language-server: $schema=../../../world.schema.json
quests:
  stay-of-execution:
    name: Stay of Execution
    giver: chandler-brok
    when: { done: the-last-word }
    offer: The bailiff wants me in the gallery by Friday, holding up the roof. If he were to fall apart, the paperwork would take a century.
    thanks: A hundred years of trading! Here, I was buried in this. It has hardly been worn.
    goal: { kill: dead-bailiff }
    reward: { gold: 80, items: burial-mail }
    experience: 1400

  a-breath-of-air:
    name: A Breath of Air
    giver: chandler-brok
    when: { done: stay-of-execution }
    offer: There is something in the drift that goes off near candles. It is ruining my good name, and my customers. Air the place out.
    thanks: I heard it from here. Take this stub. It has been about to go out since my christening.
    goal: { kill: firedamp }
    reward: { gold: 80, items: stubborn-candle }
    experience: 1300

  the-true-ledger:
    name: The True Ledger
    giver: auditor-dagna
    when: { done: stay-of-execution }
    offer: The Mint keeps two sets of books, and the true one was buried with a notary. There are three notaries. Read what they say before you open anything.
    hint: Read all three coffins. Suppose that the ledger is in each in turn, and count who would be telling the truth.
    thanks: '"Source of bronze: floor." Oh, the fools. Oh, the solvent, solvent fools. Here is the key to the ore cart.'
    goal: { bring: true-ledger }
    reward: { gold: 90, items: brake-key }
    experience: 1700

  nothing-do-not-ask:
    name: "Nothing, Do Not Ask"
    giver: auditor-dagna
    when: { done: the-true-ledger }
    offer: The Mint is on no plan of the city, but its carts must go somewhere. Set the points and find out.
    hint: The map in the Points House shows which way each lever must lie to miss the slag.
    thanks: Behind a false wall, with the lights on all night. Wear my chain of office. It makes the guilty drop things.
    goal: { flag: mint-reached, at: points-house }
    reward: { gold: 80, items: auditors-chain }
    experience: 1500

  closing-the-books:
    name: Closing the Books
    giver: auditor-dagna
    when: { done: the-true-ledger }
    offer: The First Treasurer has been dead for three centuries and has not missed a day. He is shaving the seal into small change. Relieve him of his post.
    thanks: One more entry. For ninety years the blood elves have bought every body from every war, all five peoples', and paid in advance. Nobody asked what for; it was such a good price. Take the lift down to the coast.
    goal: { kill: first-treasurer }
    reward: { gold: 155, items: treasurers-plane }
    experience: 2300
