# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by counting. It follows your blow in, and knocks the guard down.
  aurochs-calf:
    name: Aurochs Calf
    emoji: 🐂
    icon: charging-bull
    kind: beast
    description: Sacred on his father's side. About the size of a shed.
    at: herders-ford
    hint:
      from: herder-ulla
      say: He was raised within earshot of the Khan. Stand still while he stamps, and count. Then knock back, one more than he did. It is the only conversation that he knows.
    pattern: [calf-stamp, calf-listen, calf-listen, calf-stamp-twice, calf-listen, calf-listen, calf-listen]
    taming:
      - at: calf-stamp
        do: guard
        say: That was one. He waits to hear what you say to that.
      - do: plain
        times: 2
        say: His lips move. He is counting too.
      - at: calf-stamp-twice
        do: guard
        say: That was two. He does not think that there is anything higher.
      - do: plain
        times: 3
        say: His eyes grow rounder with every knock.
    spooks: [plain, cast, guard]
    spooked: He has lost count, and blames you. He starts again.
    tamed: Three! He will follow such a mind anywhere, and through most things.
    tricks:
      name: One More
      tell: has the last word.
      rest: 3
      do: plain
      effects: [breakGuard, { harm: 60% }]
    remarks:
      salt-pan: He lies down, puts out his tongue, and asks you to go on without him.
      the-great-drum: He has been a fan all his life, and is too shy to look.
      glass-garden: He is being extremely careful. It is terrible to watch.
  # Tamed by playing dead. It works only while you are badly hurt.
  junior-undertaker:
    name: Junior Undertaker
    emoji: 🦅
    icon: vulture
    kind: beast
    description: Three weeks in the family business, and has not yet had a customer of his own.
    at: vulture-rock
    hint:
      from: sutler-gruk
      say: The chick? No use going to him in good health. Let him get you a good half dead, and then lie still while he measures. And no getting better. It hurts his feelings.
    pattern: [chick-peck, chick-peck, chick-peck, chick-measure, chick-measure]
    taming:
      - at: chick-peck
        do: [plain, cast]
        say: You do not even cover up. He hardly dares to hope.
      - at: chick-peck
        do: [plain, cast]
        say: You are looking a little peaky. He gets out a brochure.
      - at: chick-peck
        do: [plain, cast]
        say: He asks, with his hat off, whether you would care to lie down.
      - at: chick-measure
        do: guard
        if: low
        say: You look dreadful. He takes your length, trembling with pride.
      - at: chick-measure
        do: guard
        if: low
        say: He takes your width, and ties a label to your toe.
    spooks: [heal, use]
    spooked: You have recovered. He tears up the order.
    tamed: You are booked. He can wait, but he will not have anybody else touching his customer.
    tricks:
      name: Prior Claim
      tell: explains, with his beak, that you are spoken for.
      if: low
      effects: { harm: 50% }
    remarks:
      old-graveyard: Half the customers have walked out. He is appalled.
      debtors-gallery: All dead, and all still at work. He does not see how the trade survives here.
      tradesmens-entrance: Silver covers! He makes a note to tell Father.
moves:
  calf-stamp:
    name: Stamp
    tell: He lifts a hoof, and brings it down. Thud.
    answer: none
    strikes: 0
  calf-stamp-twice:
    name: Stamp Stamp
    tell: He concentrates. Thud. Thud.
    answer: none
    strikes: 0
  calf-listen:
    name: Lean
    tell: He puts his forehead where you can reach it, and pushes back at whatever comes.
    answer: hold
  chick-peck:
    name: Drumming Up Trade
    tell: He has been told that one has to make one's own opportunities.
    strikes: 2
    damage: 10%
  chick-measure:
    name: Tape Measure
    tell: He gets out a tape, and looks hopefully at your colour.
    answer: none
    strikes: 0
