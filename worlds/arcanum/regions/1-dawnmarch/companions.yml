# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by not striking it. It finishes the wounded.
  mill-cat:
    name: Mill Cat
    emoji: 🐈
    icon: cat
    kind: beast
    description: White with flour at one end, and black with soot at the other. She holds you responsible for both.
    at: burnt-mill
    when: { killed: fallen-shaman }
    hint:
      from: odo
      say: The miller's cat? I have tried fish, string and a discount. She only goes to people who take no notice of her, even when she takes a good deal of notice of them.
    pattern: [cat-stare, strike, cat-wash]
    taming:
      - do: [guard, heal, use]
        say: You do nothing at all. She blinks, very slowly.
      - do: [guard, heal, use]
        say: You still do nothing. She has never been so interested.
      - do: [guard, heal, use]
        say: She sits down on your foot.
    spooks: [plain, cast]
    spooked: Her ears go flat. That is exactly what she expected of you.
    tamed: She has decided to keep you. She does not do mice, but will finish anything that you have started.
    tricks:
      name: Pounce
      tell: waits until it is nearly over, and takes the credit.
      rest: 1
      if: foe-low
      effects: { harm: 75% }
    remarks:
      mill-cellar: She looks at the rat, and then at you. This is what staff are for.
      last-landing: She walks past the miller as if they had never met. He is overjoyed.
      the-door: She asks to be let in. She will shortly ask to be let out.
  # Tamed by parrying and answering back. It guards on a beat.
  toll-goose:
    name: Toll Goose
    emoji: 🦢
    icon: goose
    kind: beast
    description: Nobody appointed him. The wolves go round by the fields.
    at: kings-road
    hint:
      from: brother-anselm
      say: He despises cowards and bullies alike. Stand firm when he runs at you, and when he is rude, answer him with the flat of your hand. I managed the first part once, by fainting.
    pattern: [goose-charge, goose-hiss, goose-hiss]
    taming:
      - at: goose-charge
        do: guard
        say: He bounces off. Nobody has ever stayed for the impact.
      - at: goose-hiss
        do: plain
        times: 2
        say: He considers your reply, and finds it well put.
      - at: goose-charge
        do: guard
        say: He bounces off again, and this time he salutes.
    spooks: [plain, cast, guard]
    spooked: He honks with contempt, and goes back to the start of his run.
    tamed: You have passed. From now on, whatever wants to get at you must stop and declare itself.
    tricks:
      name: Halt!
      tell: steps in front, and spreads out to about nine feet.
      rest: 1
      covers: yes
    remarks:
      bridgewatch: He inspects the bridge guard, and writes none of it down. He will remember.
      toll-stair: Four thousand steps, each with a toll. He has to sit down for a moment.
      the-high-table: He has seen the menu, and is standing very close to your leg.
moves:
  cat-stare:
    name: Stare
    tell: She looks at you as if you had come about the drains.
    answer: none
    strikes: 0
  cat-wash:
    name: Wash
    tell: She washes one paw, and watches you round it.
    answer: none
    strikes: 0
  goose-charge:
    name: Inspection
    tell: He lowers his neck, and comes down the road like a lance with feet.
    damage: 40%
  goose-hiss:
    name: Remarks
    tell: He says something about your mother.
    answer: none
    strikes: 0
