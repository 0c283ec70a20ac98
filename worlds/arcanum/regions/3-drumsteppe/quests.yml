# yaml-language-server: $schema=../../../world.schema.json
quests:
  nobody-inside:
    name: Nobody Inside
    giver: khatun-borte
    when: { done: the-last-verse }
    offer: Last year's dead have gone somewhere, and their armour has started the battle again without them. Knock down two suits. It upsets the widows.
    thanks: Tucked in, you say. Like children. I have lost three sons on that field, and I do not know whether to be sick or grateful.
    goal: { kill: empty-armour, count: 2 }
    reward: { gold: 75, items: widows-beads }
    experience: 2400

  a-sting-for-the-pot:
    name: A Sting for the Pot
    giver: sutler-gruk
    when: { done: the-last-verse }
    offer: Black kumis needs one scorpion sting to the barrel, and my supplier has become the ingredient. Bring me one from the Salt Pan.
    thanks: Still twitching! That will be a good year. Have some of the last one.
    goal: { bring: scorpion-sting }
    reward: { gold: 70, items: black-kumis }
    experience: 2000

  the-sky-is-hoarding:
    name: The Sky Is Hoarding
    giver: khatun-borte
    when: { done: nobody-inside }
    offer: The bird on Vulture Rock is meant to take the dead. With the ground taking them first, it has begun on the merely tired. Remind it of the terms.
    thanks: Good. My uncle can lie down again. If you did not go through its nest, do; nobody here is allowed to.
    goal: { kill: sky-undertaker }
    reward: { gold: 75, items: war-paint }
    experience: 2000

  holy-obstacle:
    name: Holy Obstacle
    giver: herder-ulla
    when: { done: [the-sky-is-hoarding, a-sting-for-the-pot] }
    offer: Nobody has taken the Khan his dinner since Tuesday, because of him. You may not hit him, frighten him or call him a cow. Otherwise you have a free hand.
    hint: Watch what the aurochs licks, and ask yourself why. The steppe has plenty of it lying about.
    thanks: Salt! And I thought that he liked me a little. Take his spare nose ring. It is only slightly holy.
    goal: { flag: aurochs-moved, at: herders-ford }
    reward: { gold: 65, items: nose-ring }
    experience: 2000

  the-khans-best-friend:
    name: The Khan's Best Friend
    giver: khatun-borte
    when: { done: holy-obstacle }
    offer: The First Khan guards the road to the drum, and asks a riddle. We used to know the answer, but it was told to us here, and nobody could hear it.
    hint: Look at the three gifts. Only one fits all three parts of the riddle.
    thanks: The drum. Naturally. It is the answer to everything else here.
    goal: { flag: riddle-answered, at: skull-cairn }
    reward: { gold: 70 }
    experience: 1600

  the-last-word:
    name: The Last Word
    giver: khatun-borte
    when: { done: holy-obstacle }
    offer: My husband went to drum for one night, eleven years ago. It knocks, he answers, it knocks harder. I have raised six children and I know how that ends. Knock him down and bring him home.
    thanks: He says that it never sounded like an enemy. It sounded like me, on the tent pole, when the boys were fighting. He is very tired. Take his club, and go and ask the dwarves why their mountain is getting shorter.
    goal: { kill: khan-ogrul }
    reward: { gold: 155, items: khans-drumstick }
    experience: 3000
