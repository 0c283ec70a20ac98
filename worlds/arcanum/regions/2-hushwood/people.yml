# yaml-language-server: $schema=../../../world.schema.json
people:
  speaker-ilwen:
    name: Speaker Ilwen
    icon: woman-elf-face
    description: Rules the elves, and has never raised her voice.
    talk:
      - when: { done: the-last-verse }
        text: Yes, we turned our seal. The knocking came to us from the humans' side, and we passed it along. It seemed only polite.
      - when: { race: elf }
        text: You have been among humans, child. I could hear you breathing from the bridge.
      - text: Lower, please. The humans put a king on their seal. We sing to ours, and it sleeps. There is nothing wrong, and I shall pay you to put it right.
    topics:
      whisper:
        label: Why do elves whisper?
        say: Something under the wood is a light sleeper. Three hundred years ago my aunt dropped a spoon. We still call it the Year of the Spoon. Will you be quiet while you are here?
        choices:
          nod:
            label: (Nod)
            say: Your neck creaks. But it was well meant.
          shout:
            label: YES!
            say: Eleven elves fall out of a tree, in perfect silence. She writes down the date.

  fletcher-tamsin:
    name: Tamsin the Fletcher
    icon: archer
    description: Haggles by eyebrow.
    talk: The glaive if you like it over quickly, the shield if you like to be there at the end. And take sap. Nettle water is for children.
    sells: [healing-potion, birch-sap, wasp-jar, willow-glaive, bark-shield, felt-slippers, leaf-mail, thumb-ring]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]

  understudy-fael:
    name: Fael the Understudy
    icon: elf-helmet
    description: Knows the part perfectly. Has a slight cold.
    talk:
      - when: { done: the-last-verse }
        text: Three hundred years, and they have cancelled the show. I am thinking of taking up the drum.
      - text: Break her lullaby with a spell, or you will sleep through what comes next. When she holds a rest, keep it with her. And guard against the high note.
    topics:
      riddle:
        label: Try his riddle
        when: { not: { flag: fael-answered } }
        say: I have had time to think of one, waiting in the wings. Every elf keeps me, and none can hold me. Say my name, and I am gone. What am I?
        choices:
          answer:
            label: Answer him
            answers: [silence, quiet, hush]
            once: fael-answered
            effects: { give: { birch-sap: 2 } }
            say: And there it goes. That is the first time that anyone has stayed to the end of my lines. Have these. I was saving them for my opening night.
            wrong: No. But you broke it beautifully.
