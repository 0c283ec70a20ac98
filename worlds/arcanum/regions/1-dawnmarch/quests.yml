# yaml-language-server: $schema=../../../world.schema.json
quests:
  smoke-over-the-mill:
    name: Smoke over the Mill
    giver: warden-maren
    offer: Something crawled out of the ground last night and set fire to our mill. It is still there, chanting. Buy a sword, raise your guard, and make it stop.
    thanks: So they can be killed. That is the first good news since the thaw. Take my old buckler; I have a feeling that you will use it more than I did.
    goal: { kill: fallen-shaman }
    reward: { gold: 40, items: oak-buckler }
    experience: 1000

  what-the-miller-heard:
    name: What the Miller Heard
    giver: warden-maren
    when: { done: smoke-over-the-mill }
    offer: Our miller fled a week before the fire, so he knew something. He wrote everything down, and he had a cellar that he thought was secret. Bring me his notes.
    hint: Look closely at what the fire spared in the mill.
    thanks: Nine knocks a night in March. Two hundred in May. And here, "It is not getting louder, it is getting nearer." They should hear of this at the chapel.
    goal: { bring: millers-tally }
    reward: { gold: 35, items: healing-potion }
    experience: 700

  wolves-at-the-hedge:
    name: Wolves at the Hedge
    giver: warden-maren
    when: { done: smoke-over-the-mill }
    offer: Whatever frightened the wolves out of the wood has left them on my road. Put down two, and the rest will find another.
    thanks: The carrier can get through again. He left this for whoever did it, and I have resisted it all morning.
    goal: { kill: grey-wolf, count: 2 }
    reward: { gold: 30, items: wolf-tooth-amulet }
    experience: 600

  three-bells:
    name: Three Bells
    giver: brother-anselm
    when: { done: [what-the-miller-heard, wolves-at-the-hedge] }
    offer: Under this altar lies a king who guards a seal, and lately he has been sending his soldiers up through my graveyard. The bells open the way to him, but I never learnt the order.
    hint: The old bell-ringer's gravestone gives the order.
    clue: ringers-stone
    thanks: Owl, lark, sun. It is simply the order of the morning. Thirty years I have been trying them alphabetically.
    goal: { flag: barrow-open, at: dawn-chapel }
    reward: { gold: 40, items: holy-water }
    experience: 900

  the-king-under-the-hill:
    name: The King under the Hill
    giver: brother-anselm
    when: { done: three-bells }
    offer: Aldric has kept his oath so long that it has worn through his wits. Beat him, and he may remember who he is. When he lowers his sword, do not strike. And do not trust him to stay down.
    thanks: He spoke? "Four more seals, and one is already fed." Fed. I do not care for that word. Take his sword to Bridgewatch; I have sent word to open the gate.
    goal: { kill: skeleton-king }
    reward: { gold: 90, items: aldrics-blade }
    experience: 1300

  fresh-meat:
    name: Fresh Meat
    giver: captain-roswitha
    when: { done: the-king-under-the-hill }
    offer: Forty people missing, and one butcher who never buys cattle. I sent six guards to ask him about it. That makes forty-six.
    hint: The Butcher's apprentice carries the key to the iron door.
    thanks: Thirty-one came out of those cages alive. They say that he talked to the chute, and called it Mother. The bridge is open to you; go and warn the elves.
    goal: { kill: butcher }
    reward: { gold: 140, items: captains-helm }
    experience: 1500
