# yaml-language-server: $schema=../../../world.schema.json
people:
  dowager-sethra:
    name: Dowager Sethra
    icon: duality-mask
    description: Wears her mask on the back of her head, to save turning round.
    talk:
      - when: { done: dinner-is-cancelled }
        text: We thought that it stopped because it was eating. It has occurred to me since that one also goes quiet when one is handed a dead child.
      - when: { race: blood-elf }
        text: You grew up here, and slept well every night. Did you never wonder who was paying for it? No. Nor did I.
      - text: Listen. Nothing. Ninety years of perfect quiet, and my daughter gives a dinner every night to which nobody is invited.
    topics:
      daughter:
        label: Your daughter
        when: { not: { done: dinner-is-cancelled } }
        say: She was such a considerate child. She could not bear to hear anything cry. Tell me, is that a virtue?
        choices:
          yes:
            label: It is
            say: So I told her. I have had ninety years to wish that I had asked how she meant to stop it.
          no:
            label: Not always
            say: No. You would have made a better mother, and I do not say that to many armed strangers.

  apothecary-vael:
    name: Vael the Apothecary
    icon: potion-ball
    description: Sells cures on the left and causes on the right.
    talk: The phoenix drop is taken beforehand. People will leave it until afterwards, and then their families complain.
    sells:
      [miners-tea, heartwine, phoenix-drop, obsidian-rapier, smiling-mask, salamander-silk, cinder-sandals, tide-tables]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]
