# yaml-language-server: $schema=../../../world.schema.json
people:
  warden-maren:
    name: Warden Maren
    icon: barbute
    description: Keeps the peace with a ledger and a boar spear.
    talk:
      - when: { done: keep-it-down }
        text: I paid you forty gold to see to a mill. I have been through the agreement twice, and the rest seems to have been voluntary. Thank you.
      - when: { done: what-the-miller-heard }
        text: Wells knocking, wolves running, and now the chapel has lost track of its dead. I only wanted to be warden because it came with a hat.
      - when: { killed: fallen-shaman }
        text: Hurt? Five seconds of sitting still mends anything in this country. And if you ever do something foolish, you can /undo it. I wish I could.
      - text: Three things, stranger. Buy a sword from Odo and put it in your hand, not your bag. Raise your guard before you swing. And watch what the enemy is about to do, because they always show it.
    topics:
      knocking:
        label: The knocking
        synonyms: [wells]
        say: It began at lambing. Three knocks, a pause, three knocks, from every well at once. We sent a boy down to say that nobody was in. It seemed to make things worse.
      hat:
        label: Your hat
        when: { not: { flag: hat-judged } }
        say: It goes with the office. Be honest, stranger. Does it suit me?
        choices:
          yes:
            label: It suits you
            effects: { set: hat-judged }
            say: A liar. Good. The last one was honest, and the wolves got him on the Tuesday.
          no:
            label: It is too big
            effects: { set: hat-judged }
            say: So is the office. I keep my lunch in the part that I do not use.

  odo:
    name: Odo the Pedlar
    icon: pointy-hat
    description: Buys and sells at the same price, and cannot work out why he is poor.
    talk: One price, both ways! Bring it back whenever you like. Anything in your bag helps a little, but a sword in the hand counts ten times over.
    sells: [healing-potion, iron-sword, padded-coat, firepot]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]

  brother-anselm:
    name: Brother Anselm
    icon: monk-face
    description: The last monk here. He has not slept since the scratching began.
    talk:
      - when: { killed: skeleton-king }
        text: The scratching has stopped. The king still gets up for anyone who calls, but I think that now it is for the company.
      - when: { flag: barrow-open }
        text: The king was the finest swordsman of his age. When he lowers his blade and waits, do not oblige him. Mend yourself, or stand on guard.
      - text: The bells open the barrow, if they are rung in the right order. Only the old ringer knew it, and he took it to his grave. I mean that he had it carved there.
    sells: [healing-potion, holy-water, psalter-of-warding]
    topics:
      bells:
        label: The bells
        when: { not: { flag: barrow-open } }
        say: The old ringer could ring the hours in his sleep, and generally did. I ring them as I remember, which is why we have had three midnights this week.
      monks:
        label: The other monks
        say: They took a vow to leave. I was ill that day.

  captain-roswitha:
    name: Captain Roswitha
    icon: swordwoman
    description: Commands what is left of the bridge guard.
    talk:
      - when: { done: word-to-the-elves }
        text: The elves have sent the hats back, darned. I am treating it as an alliance.
      - when: { done: fresh-meat }
        text: Five seals, one under each people, and ours is dented. Somebody must tell the elves. They shoot my messengers, but only in the hat.
      - text: He throws the hook to pull your guard down, and the cleaver follows. Meet both with your guard. If he stops to eat, hit him with a spell.
    topics:
      guard:
        label: The bridge guard
        say: Forty on the books, and six on the bridge. The rest went to ask the butcher to keep the noise down. We have since been offered them by the pound.

  hilda-the-smith:
    name: Hilda the Smith
    icon: blacksmith
    description: Has stopped sharpening cleavers, on principle.
    talk:
      - when: { killed: butcher }
        text: "I had started on your box, but it will do for nails. Sell me what you have outgrown: a bag full of old iron keeps you out of a fight."
      - text: Helmet, armour, boots, ring, amulet. Each counts five times over when you wear it. Go into the Shambles with all five, or leave me your measurements for the box.
    sells: [healing-potion, bridge-guard-halberd, chain-shirt, hobnail-boots, firepot, bitter-root]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]
