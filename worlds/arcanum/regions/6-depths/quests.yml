# yaml-language-server: $schema=../../../world.schema.json
quests:
  put-away-the-toys:
    name: Put Away the Toys
    giver: odo-below
    when: { done: dinner-is-cancelled }
    offer: A tin general keeps requisitioning my stock. He is still fighting the first war there ever was, in the next room. Put him back in his box.
    thanks: What was it about, did he say? Whose turn it was. Well, that is most of them. Here, I found this under the carpet.
    goal: { kill: tin-general }
    reward: { gold: 155, items: teething-ring }
    experience: 2200

  a-message-garbled:
    name: A Message Garbled
    giver: the-miller
    when: { done: dinner-is-cancelled }
    offer: The shaman who burnt my mill, and that Butcher, had their orders from an imp in the scullery. I should like to know what he was told, and I should like him hit.
    thanks: '"Go up and fetch the children." That is all she said. And he passed it on to demons. I have had apprentices like that.'
    goal: { kill: eldest-imp }
    reward: { gold: 155, items: night-light }
    experience: 2200

  the-order-of-signing:
    name: The Order of Signing
    giver: the-miller
    when: { done: [put-away-the-toys, a-message-garbled] }
    offer: You cannot go to her empty-handed. There is a truce on the table that nobody will sign out of turn. You have been hit by all five peoples, so they consider you neutral.
    hint: Look at each envoy to hear their condition. Only one order suits all five.
    thanks: Listen. It missed a beat. Keep that paper dry.
    goal: { flag: truce-signed, at: treaty-table }
    reward: { gold: 180, items: warm-milk }
    experience: 2800

  past-bedtime:
    name: Past Bedtime
    giver: the-miller
    when: { done: the-order-of-signing }
    offer: Beyond the beds is the Nanny, who tucks in the dead and is not particular about waiting. Do not let her get the sheet over you, and do not take the spoon.
    thanks: Then there is only the door. Take her darning needle. I came all this way to see what is behind it, and I find that I would rather hear about it.
    goal: { kill: the-nanny }
    reward: { gold: 215, items: darning-needle }
    experience: 3800

  keep-it-down:
    name: Keep It Down
    giver: the-miller
    when: { done: past-bedtime }
    offer: She cannot be killed; she is what we are standing on. But she is too angry to read. Get that door open, last until she has to sit down, and then show her the truce.
    hint: Look at the door, and mind your manners. After that, beat Mother and show her the truce.
    thanks: Nought. I have waited a whole hour, and it is nought. She sent this up for you. She says that you are to wear it, because it is cold out.
    goal: { flag: promise-made, at: mothers-room }
    reward: { gold: 1000, items: [mothers-scarf, bedtime-story] }
    experience: 4000
    ending: |-
        The five seals are turned back, each by the people next door, since nobody trusts anybody. The barges go home. In Hearthford they take the cartwheel off the well, and it has nothing to say.

        It is not quite peace. The orcs still say that the elves began it, the elves have replied in writing, the dwarves have sent everyone a bill, the blood elves are sorry in a way that draws attention, and the humans have offered to be in charge. But whenever a quarrel gets as far as the swords, somebody glances at the floor, and they go on in lower voices.

        Far down, among all her sleeping children, Mother is asleep too. You are the only one alive who has seen how lightly.
