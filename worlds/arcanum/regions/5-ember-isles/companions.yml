# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by letting it feed. It sells your spells back to you, for blood.
  doctor-leech:
    name: Doctor Leech
    emoji: 🪱
    icon: leeching-worm
    kind: beast
    description: Struck off for enjoying it.
    at: red-strand
    hint:
      from: apothecary-vael
      say: My late partner. All he wants is a patient who does not flinch from the lancet, lies quietly for as long as it bleeds, and does not ask for a second opinion.
    pattern: [leech-lancet, leech-sip, leech-sip, leech-sip]
    taming:
      - at: leech-lancet
        do: [plain, cast]
        say: You wave your arms about, which brings up the vein nicely.
      - do: guard
        if: bleeding
        times: 3
        say: He says that you are doing very well. It is hard to make out, with his mouth full.
    spooks: [plain, cast, guard, heal, use]
    spooked: He lets go, and says that he cannot work like this.
    tamed: He will take you on. Your trouble is that spells leave the body, and he can put them back, for a small consideration.
    tricks:
      name: Repeat Prescription
      description: gives the spell back, for 2% of your health
      tell: puts it back, and helps himself to the fee.
      rest: 1
      do: cast
      effects: [{ pay: 2% }, recall]
    remarks:
      port-carmine: He asks to go under your collar until you are past the apothecary's.
      barrow-throne: He examines the King, and says that he was called in too late.
      mothers-room: He recommends rest.
  # Tamed by answering its moves wrongly. It lays a fire under your blows, for a spell to light.
  pilot-light:
    name: Pilot Light
    emoji: 🦎
    icon: salamander
    kind: elemental
    description: All that is left of the great lamp. It has been on its own for some time, and has got things backwards.
    at: cold-lighthouse
    hint:
      from: dowager-sethra
      say: It is at a contrary age. Cast where you ought to guard, and guard where you ought to cast. And when it dares you to hit it, well. I wish that I had tried that with my daughter.
    pattern: [light-dare, light-spit, light-swell, light-spit]
    taming:
      - at: light-dare
        do: plain
        say: You burn your fingers. It is delighted.
      - at: light-spit
        do: cast
        say: Quite wrong. It turns a happy shade of blue.
      - at: light-swell
        do: guard
        say: No use at all. It has never felt so understood.
      - at: light-spit
        do: cast
        say: Wrong again. It runs up your sleeve.
    spooks: [plain, cast, guard]
    spooked: It goes small and yellow. You are just like everybody else.
    tamed: It lays a fire wherever you strike. All that it needs then is a spark.
    tricks:
      - name: Kindling
        description: lights a fire
        tell: tucks something warm into the dent.
        do: plain
        effects: { fester: 12%, rounds: 4 }
      - name: Coal
        description: feeds it
        tell: adds a little more.
        do: plain
        effects: { fester: 12%, rounds: 4 }
      - name: Whoomph
        description: the fire explodes
        tell: remembers being a lighthouse.
        do: cast
        effects: { rupture: 150% }
    remarks:
      burnt-mill: It looks over the work, and finds it amateurish.
      firedamp-drift: It has been asked to hold its breath.
      the-dormitory: It turns itself down, and leaves just enough on for whoever is frightened.
moves:
  leech-lancet:
    name: Lancet
    tell: He says that you will feel a small scratch.
    effects: { wound: 20%, rounds: 3 }
  leech-sip:
    name: Consultation
    tell: He looks at his watch, and hums.
    answer: none
    strikes: 0
  light-dare:
    name: Dare
    tell: It glows white, and sticks out its chin.
    answer: hold
  light-spit:
    name: Spit
    tell: It works up a mouthful of lamp oil.
    damage: 10%
  light-swell:
    name: Sulk
    tell: It holds its breath, and starts to swell.
    answer: spell
    damage: 10%
