# yaml-language-server: $schema=../world.schema.json
people:
  colonel:
    name: Colonel Blythe
    icon: mustache
    description: A moustache, with a man attached for support. He has not slept.
    talk: Gone, Constable! Taken in the night! I expect you to search thoroughly until noon, find nothing, and go home.
    otherwise: “Irrelevant. Next!”
    topics:
      duchess:
        label: Tell me about the Duchess
        synonyms: [pumpkin]
        say: A hundred and fifty-nine pounds, and never a cross word. I locked her in myself at ten. There is one key, and it has not left my pocket, which shows you the sort of fiend we are dealing with.
      night:
        label: Where were you last night?
        synonyms: [alibi, gout, foot, leg]
        say: In this chair, with gout. Agony. I could not have walked to that door, let alone pushed a wheelbarrow. If it was a wheelbarrow. I have not been told.
      suspects:
        label: Whom do you suspect?
        synonyms: [vicar, cook, gardener, Tibbs, Mrs Pike, Mr Lamb]
        say: Nobody! Splendid people, all of them. The vicar has come second eleven times, the cook is making orange soup, and Tibbs has not been paid since June. But I will not have anyone arrested.
      key:
        label: The key
        say: It has never left my pocket, and it is not going to start now. It has been through enough.
      letter:
        label: The judges' letter
        secret: yes
        when: { has: letter, not: { flag: found-her } }
        say: A circular. I hardly glanced at it. Is it warm in here, Constable?
      bill:
        label: The carpenter's bill
        synonyms: [spare]
        secret: yes
        when: { has: bill, not: { flag: leg-named } }
        say: A table leg. I have a table. Elsewhere. If you have an accusation to make, Constable, make it.
      shot:
        label: Do you shoot much?
        synonyms: [lead shot, sacks]
        when: { flag: shot-seen }
        say: Forty pounds of it, you mean? Moths. We have had a very bad year for moths.
      accuse:
        label: &accuse I accuse you!
        synonyms: &charge [arrest]
        when: &ready { wearing: helmet, flag: prints-seen, atLeast: { clues: 3 }, not: { flag: leg-named } }
        refusal: &too-soon
          - when: { flag: leg-named }
            text: The accusing is done. The Colonel is waiting for the rest.
          - when: { not: { flag: prints-seen, atLeast: { clues: 3 } } }
            text: Not yet. You would want three clues at least, and to have seen what the thief left in the garden.
          - when: { not: { wearing: helmet } }
            text: Not without your helmet. Bareheaded, it would only be a remark.
          - text: You have tried that one, and it was not a success.
        say: Me? The thief left one bootprint and a row of little round holes. I own no stick, no crutch and no umbrella. So tell me, Constable, what made the holes?
        choices:
          withdraw:
            label: I spoke too soon
            say: I should think so.
          holes:
            label: Say what made them
            answers:
              - leg
              - wooden leg
              - wood leg
              - false leg
              - fake leg
              - artificial leg
              - prosthetic leg
              - right leg
              - spare leg
              - wooden foot
              - peg
              - peg leg
              - prosthesis
              - prosthetic
            effects: { set: leg-named }
            say: Thirty years, and I thought nobody had noticed. Very well, it is ash, and it does not get gout. But you have no pumpkin, Constable. I cannot lift her, and I got no further than this room. Where is she?
            wrong: &rubbish
              effects: { add: blunders }
              say: "“Rubbish,” says the Colonel, with some relief. Blunders: {blunders} of 3."
            choices:
              where:
                label: Say where she is
                answers:
                  - footstool
                  - stool
                  - pouffe
                  - ottoman
                  - footrest
                  - rug
                  - tartan rug
                  - blanket
                  - foot
                  - feet
                  - leg
                  - bandaged foot
                  - wooden leg
                wrong: *rubbish
                effects: { set: found-her }
                say: He lifts his foot and draws back the rug. There she glows, like a sunset with a stalk. As he pats her, she rattles. “Why I did it is locked in my strongbox,” he says. “What happens now is up to you.”
                choices:
                  arrest:
                    label: You are under arrest
                    synonyms: [detain]
                    effects: { end: law }
                  letter:
                    synonyms: [letter, judges]
                    label: They meant to cut her open
                    when: { has: letter }
                    effects: { end: soup }
                    say: “The vicar's is a hundred and twenty,” he says. “One pound! I only meant to put in two, but the funnel ran away with me. And then that letter.” You take off your helmet, and ask whether Mrs Pike has a bigger pot.

  vicar:
    name: Mr Lamb the Vicar
    synonyms: [vicar, priest, parson]
    icon: prayer
    description: Small, neat shoes, and the eyes of a man who has come second eleven times.
    talk: I came to condole. It is a dreadful thing. I have been trying since breakfast to stop smiling.
    otherwise: “I am afraid that is one of the mysteries.”
    topics:
      night:
        label: Where were you last night?
        synonyms: [alibi]
        say: In bed. Indoors. I never went out at all, and certainly not in the rain.
      colonel:
        label: How is the Colonel taking it?
        synonyms: [footstool, furniture, study, gout]
        say: Bravely. And I am glad that he allows himself some comfort at last. I have called every Sunday for years, and there was never any furniture in that study but the one chair.
      prints:
        label: The footprints
        synonyms: [shoes, prints]
        secret: yes
        when: { flag: prints-seen, not: { flag: thump-heard } }
        refusal:
          - when: { flag: thump-heard }
            text: “The small ones are mine, Constable. For the others I cannot answer.”
        say: Many people have small feet, Constable. Next you will be asking about my umbrella.
      umbrella:
        label: Why is your umbrella wet?
        synonyms: [vicar's umbrella]
        when: { has: umbrella, not: { flag: thump-heard } }
        refusal:
          - when: { flag: thump-heard }
            text: “I have confessed to the umbrella, Constable. Let it dry in peace.”
          - text: He cannot seem to see it from here. It would be harder to overlook in your hand.
        say: Is it? It may have been baptised. Oh dear. Oh dear, oh dear.
        choices:
          threaten:
            label: "Talk, or it is the cells"
            say: His face lights up. He has always wanted to be persecuted. You will get nothing from him that way.
          console:
            label: Second place must be hard
            effects: { set: thump-heard, add: clues }
            say: "🔎 I only came to look at her! At midnight, through the glass, as I do. But the door was open and a lantern was going away to the house, and I heard the barrow squeak and the thief's steps: squelch, tock. Squelch, tock. I went home on tiptoe, and gave thanks."
      accuse:
        label: *accuse
        synonyms: *charge
        when: *ready
        refusal: *too-soon
        say: Yes! I coveted her! I did not actually take her, but surely that is a detail.
        choices:
          release:
            label: It is not a detail
            say: No. It never is.
          arrest:
            label: You are under arrest
            effects: { end: martyr }

  cook:
    name: Mrs Pike the Cook
    icon: cook
    description: Knows everything, and is looking at your helmet.
    talk:
      - when: { wearing: helmet }
        text: I have nothing to say to that helmet. If there is anybody under it, they can come out and have a cup of tea.
      - text: There, you have a face. Sit down, dear. I never gossip, so you will have to ask.
    otherwise:
      - when: { wearing: helmet }
        text: She looks at your helmet, and goes on stirring.
      - text: “I could not say.”
    topics:
      law:
        label: I am here as the law
        when: { wearing: helmet }
        say: Then the law can wipe its feet. Take that thing off, and we shall see. (It is in your Bag.)
      gout:
        label: Is the Colonel's gout bad?
        synonyms: [foot, leg, master]
        when: &as-guest { not: { wearing: helmet } }
        say: First I heard of it was this morning. Which foot has he done up? The right? Well. That is one for the doctors. No, I shall not say another word. We do not mention it in this house.
      night:
        label: What happened last night?
        synonyms: [alibi, letter, mud, door]
        when: *as-guest
        say: He got a letter at supper, and went the colour of lard. I bolted the back door at ten, and it was bolted at six, so nobody came in from outside. They still managed to get mud on my floor.
      soup:
        label: The soup
        synonyms: [pot]
        secret: yes
        when: *as-guest
        say: Carrot, dear. I know what it looks like. I would sooner boil the vicar.
      others:
        label: Tibbs and the vicar
        synonyms: [gardener]
        secret: yes
        when: *as-guest
        say: One has no boots and the other has no nerve. You would want both, in that garden.
      cellar:
        label: May I see the cellar?
        synonyms: [permission, can I go down]
        when: *as-guest
        effects: { set: cellar-allowed }
        say: Of course, dear. He was down there half of last week, rattling. Take a light. There is a candle in the drawer, and the lantern is in the porch.
      accuse:
        label: *accuse
        synonyms: *charge
        when: *ready
        refusal: *too-soon
        once: cook-accused
        effects: { add: blunders }
        say: "She makes you eat a bowl of the soup. It is carrot. Then she shows you both her feet. Blunders: {blunders} of 3."

  gardener:
    name: Tibbs the Gardener
    icon: farmer
    description: Barefoot, as he has been since the old king died.
    talk: Ar.
    otherwise: “Ar.”
    topics:
      night:
        label: Where were you last night?
        synonyms: [alibi]
        say: Under the table at the Plough. Forty people stepped over me. Ask any of them.
      duchess:
        label: Tell me about the Duchess
        synonyms: [pumpkin, weight, chart]
        say: Steady girl. Same gain every week, you could set your watch. Then last week she puts on all that, and not an inch bigger. And she had started to rattle.
      wages:
        label: Your wages
        synonyms: [pay, money]
        secret: yes
        say: Never had none to speak of. I stop on for the leeks.
      leeks:
        label: Who makes the leek holes?
        when: { flag: leeks-seen }
        once: leeks-heard
        effects: { add: clues }
        say: 🔎 Colonel does. Never seen him use a tool for it, neither. He just takes a stroll down the row, and I come behind with the leeks.
      accuse:
        label: *accuse
        synonyms: *charge
        when: *ready
        refusal: *too-soon
        once: gardener-accused
        effects: { add: blunders }
        say: "He looks at the bootprints, then at his bare feet, then at you. It takes a while. Blunders: {blunders} of 3."
