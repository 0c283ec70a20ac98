# yaml-language-server: $schema=../../../world.schema.json
people:
  the-miller:
    name: The Miller
    icon: windmill
    description: Did not run away from Hearthford. He went to look.
    talk:
      - when: { killed: the-war }
        text: Nought knocks, nought ticks, nought wars. I have run out of things to count, and am thinking of trying flour.
      - when: { done: five-more-minutes }
        text: The War is still sitting on Last Year's Battlefield, by Nine Fires. Nobody has to go. That is what it cannot bear.
      - when: { done: keep-it-down }
        text: Nought last night. Nought the night before. I keep writing it down; it is such a pleasure.
      - when: { done: past-bedtime }
        text: Guard against the broom. When she counts to three, stop her with a spell. And when she gives you the look, for pity's sake stand still.
      - text: I laid my tally beside the almanac. Nine knocks, a border raid. Two hundred, the spring campaign. It is not trying to get out, you know. It is complaining.
    topics:
      way-down:
        label: How did you get down here?
        say: By the well, in the bucket. I hear that you came round by five kingdoms, and fought most of them. I expect that the views were better.

  odo-below:
    name: Odo the Quartermaster
    icon: pointy-hat
    description: The only merchant whom all five peoples trust, since he has never made a profit.
    talk: You bought your first sword from me! Or looked at it. One price, both ways, even here. The carriage is killing me.
    sells:
      [
        heartwine,
        warm-milk,
        phoenix-drop,
        blasting-stick,
        five-smiths-sword,
        small-change-shield,
        coat-of-five-colours,
        tiptoe-boots,
      ]
    buys: [weapon, shield, helmet, armour, boots, ring, amulet, potion, charm, trophy]

  treaty-clerk:
    name: The Clerk
    icon: quill-ink
    description: Has made four hundred clean copies of one line, and has ink to the elbow.
    talk: Under the truce, all state secrets are handed in to me, and nobody has said what I am paid. No refunds. The orcs had none; they had shouted them all. The apples are from the elves' lunch.
    sells:
      [human-state-secret, elven-state-secret, dwarven-state-secret, blood-elven-state-secret, dozing-apple, war-paint]
