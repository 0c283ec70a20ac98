# yaml-language-server: $schema=../../../world.schema.json
quests:
  second-hand-shells:
    name: Second-hand Shells
    giver: apothecary-vael
    when: { done: closing-the-books }
    offer: The crabs on the strand have taken to living in helmets. It makes visitors ask where all the helmets come from. Evict two.
    thanks: One human, one orc, the same dent. No, I do not know either. I make a point of it.
    goal: { kill: helmet-crab, count: 2 }
    reward: { gold: 100, items: heartwine }
    experience: 2800

  not-quite-oneself:
    name: Not Quite Oneself
    giver: apothecary-vael
    when: { done: closing-the-books }
    offer: After ninety years of masks, our reflections have given up on us and moved to the Glass Garden. They take anyone's shape now. Break one, and bring me peace of mind.
    thanks: Seven years' bad luck, but it was yours, so I can bear it. I have had the largest piece framed.
    goal: { kill: stray-reflection }
    reward: { gold: 100, items: shard-locket }
    experience: 2800

  an-empty-envelope:
    name: An Empty Envelope
    giver: dowager-sethra
    when: { done: [second-hand-shells, not-quite-oneself] }
    offer: My nephew kept the lighthouse, and wrote to me weekly. Then he stopped, and they tell me that he is travelling. Go and see how he left the place.
    thanks: Without his boots? Then he is not travelling. This was his last letter. It is quite blank, and I took it for sulking.
    goal: { reach: cold-lighthouse }
    reward: { gold: 70, items: blank-letter }
    experience: 2200

  between-the-lines:
    name: Between the Lines
    giver: dowager-sethra
    when: { done: an-empty-envelope }
    offer: He knew that the post is read. Take the letter to where he wrote it, and make it talk.
    hint: The keeper had no ink. See what he wrote with, then use the letter on something in his lighthouse.
    thanks: '"We start one." The boundary stone. That business with the hats. Oh, my clever girl, what have you been doing?'
    goal: { bring: keepers-letter }
    reward: { gold: 110, items: keepers-lens }
    experience: 2800

  the-ferrymans-oar:
    name: The Ferryman's Oar
    giver: dowager-sethra
    when: { done: between-the-lines }
    offer: "Only one oar will row to the volcano, and the ferryman took it to the bottom with him. He comes and goes like the tide: guard against the wave, and do not chase the ebb."
    hint: Turn the Moon Wheel to drain the street where he lives.
    thanks: He sent the oar up himself, once he understood what it was for. And his boathook, with his compliments.
    goal: { kill: drowned-ferryman }
    reward: { gold: 145, items: [ferry-oar, ferrymans-boathook] }
    experience: 3800

  dinner-is-cancelled:
    name: Dinner Is Cancelled
    giver: dowager-sethra
    when: { done: the-ferrymans-oar }
    offer: "Go and tell my daughter that the party is over. She will serve you three courses: fire, frost and blood. I taught her all of them, so do not be polite."
    hint: The ferry at the Moon Wheel needs its oar and a high tide.
    thanks: So it is open, and all five of us opened it. I have written to the others. They will meet you at the bottom of the stair in the crater, if they can agree on who goes first.
    goal: { kill: the-hostess }
    reward: { gold: 205, items: silver-cover }
    experience: 4500
