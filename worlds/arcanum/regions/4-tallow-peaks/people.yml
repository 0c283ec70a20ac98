# yaml-language-server: $schema=../../../world.schema.json
people:
  auditor-dagna:
    name: Auditor Dagna
    icon: spectacles
    description: The most feared dwarf alive, or otherwise.
    talk:
      - when: { done: closing-the-books }
        text: We turned ours towards the blood elves. It is in the minutes, under "Exports".
      - when: { done: the-true-ledger }
        text: The Treasurer compounds. Stop his sums with a spell, or every blow will be dearer than the last. And never accept a loan from him, however open he looks.
      - when: { race: dwarf }
        text: I know your family. Four hundred and six crowns, and a ladder. But that is not why I wanted you.
      - text: We have not struck ore in ninety years, and every year we mint more. Everyone calls it prosperity. I call it a discrepancy.
    topics:
      dead:
        label: Why do the dead still work?
        say: Death is not among the listed grounds for leave. They have been meaning to raise it, but the committee meets only in the mornings, and they are stiff in the mornings.

  chandler-brok:
    name: Brok the Chandler
    icon: dwarf-face
    description: Died in the spring, and opened as usual.
    talk: No credit. Look what it did to me.
    sells:
      [
        black-kumis,
        miners-tea,
        blasting-stick,
        foremans-pick,
        vault-door,
        pit-boots,
        creditors-signet,
        book-of-receipts,
      ]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]
    topics:
      riddle:
        label: Try his riddle
        when: { not: { flag: brok-answered } }
        say: Guess what outlived me, and you drink for nothing. I grow while you sleep, and I never eat. Whoever has me wants rid of me, and whoever gave me will not forget me. What am I?
        choices:
          answer:
            label: Answer him
            answers: [debt, loan, credit, mortgage, interest]
            once: brok-answered
            effects: { give: { miners-tea: 2 } }
            say: That is the fellow. He came to the funeral. Here is your tea, and mind that it is a gift. I want that understood.
            wrong: No. I shall put that guess on your account.
