# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by never repeating yourself, which is also how it fights.
  odd-sock:
    name: Odd Sock
    emoji: 🧦
    icon: socks
    kind: elemental
    description: This is where they all go. This one went on purpose.
    at: the-scullery
    hint:
      from: the-miller
      say: It was half of a pair for years, and does not like to talk about it. I have counted, and it cannot abide two of anything. Not one after the other.
    pattern: [sock-flail, sock-flail, sock-static, sock-static]
    taming:
      - do: new
        say: One of something. It can live with that.
      - do: new
        say: That did not match. It uncurls a little.
      - do: new
        say: You have clearly dressed in the dark. It warms to you.
      - do: new
        say: It shows you its darn. It has never shown anybody.
      - do: new
        say: It turns itself inside out for joy.
    spooks: [plain, cast, guard, heal, use]
    spooked: More of the same. It rolls itself into a ball.
    tamed: You go with nothing, and nor does it. It has put a bar of soap in its toe.
    tricks:
      name: Mismatch
      tell: swings the soap.
      do: new
      effects: { harm: 30% }
    remarks:
      linen-room: It has seen the other one, on a shelf. Neither says anything.
      treaty-table: Five envoys, and no two alike. It thinks that this could work.
      whisperbough: The elves offer to darn it. It has never been so insulted.
  # Tamed by copying it, a round behind. It mends whoever stops for it.
  old-bear:
    name: Old Bear
    emoji: 🧸
    icon: bear-face
    kind: elemental
    description: Belonged to all five of them, and has been pulled in five directions. Nobody has played with him since the wars began.
    at: the-nursery
    hint:
      from: odo-below
      say: He only wants a game of follow-my-leader. Let him go first, and then do what he did, always one turn behind. I would play myself, but I keep getting ahead and refunding people.
    pattern: [bear-punch, bear-hide, bear-wave, bear-hide, bear-punch, bear-wait]
    taming:
      - at: bear-punch
        say: He looks to see whether you were watching.
      - at: bear-hide
        do: plain
        say: Just as he did it! He peeps through his paws.
      - at: bear-wave
        do: guard
        say: You hid too! His one eye shines.
      - at: bear-hide
        do: cast
        say: Yours had real sparks. He does not mind.
      - at: bear-punch
        do: guard
        say: He growls, for the first time in four hundred years. It takes a while to come out.
      - at: bear-wait
        do: plain
        say: You have both won.
    spooks: [plain, cast, guard]
    spooked: No, no. He shows you again, from the beginning.
    tamed: He has been to every war that there ever was, under a pillow. He knows what helps.
    tricks:
      name: There There
      tell: is hugged. Nobody saw.
      rest: 2
      do: [guard, heal]
      effects: [{ heal: 18% }, cleanse]
    remarks:
      field-of-last-year: He knew them when they were small.
      the-dormitory: He would like to stop at every bed. It is going to take some time.
      mothers-room: She sewed his eye back on, once. He has not forgotten who is the tired one.
moves:
  sock-flail:
    name: Soap
    tell: It whirls round, with something hard in the toe.
    damage: 20%
  sock-static:
    name: Static
    tell: It rubs itself on the carpet, and holds out a thread.
    answer: hold
    damage: 20%
  bear-punch:
    name: A Blow
    tell: He winds up a paw, and sawdust runs out of the elbow.
  bear-hide:
    name: En Garde
    tell: He puts both paws over his face.
    answer: none
    strikes: 0
  bear-wave:
    name: A Spell
    tell: He waves his arms, and says "Whoosh".
    answer: none
    strikes: 0
  bear-wait:
    name: Your Turn
    tell: He has run out of ideas, and waits for you to catch up.
    answer: none
    strikes: 0
