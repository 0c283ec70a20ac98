# yaml-language-server: $schema=../../../world.schema.json
people:
  khatun-borte:
    name: Khatun Borte
    icon: queen-crown
    description: Rules nine clans while her husband is at the drum.
    talk:
      - when: { done: the-last-word }
        text: He slept three days, and asked who won. I said it was a draw. Of course we pointed it at the dwarves. Have you met them?
      - when: { race: orc }
        text: Back from the forest, and whispering! Stand up straight and say it so that your grandmother can hear, and she is on Vulture Rock.
      - when: { race: elf }
        text: An elf! It got twice as loud in winter, and from your side. I am not accusing anyone. I am sharpening this for other reasons.
      - text: When something knocks at an orc, the orc knocks back. It has been our whole policy for four hundred years.
    topics:
      husband:
        label: Your husband
        synonyms: [khan]
        when: { not: { done: the-last-word } }
        say: Eleven years at the drum, and he will not stop until it does. I take him his dinner. It is the best marriage on the steppe.
      policy:
        label: Have you tried not knocking?
        say: A shaman suggested it once. We gave him a fair hearing, and then a fair start.

  sutler-gruk:
    name: Gruk the Sutler
    icon: troll
    description: Learnt his trade from a human called Odo, and is just as poor.
    talk: Armour from last year's battle! One careful owner, and he was not in it when we found it.
    sells:
      [birch-sap, black-kumis, war-paint, riders-sabre, lamellar-coat, forty-sheep-coat, riding-boots, knuckle-ring]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]

  herder-ulla:
    name: Ulla the Herder
    icon: shepherds-crook
    description: Damp on one side.
    talk:
      - when: { flag: aurochs-moved }
        text: "Watch the Khan's arms. He counts up: one beat, then two, then three. Guard every one, and hit him in between."
      - text: It is not affection. He does it to anyone who has been running.
