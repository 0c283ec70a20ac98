# yaml-language-server: $schema=../../world.schema.json
families:
  thorn:
    name: Thorn
    description: Open a wound, then decide what to do with it.
    emoji: 🌿
    colour: "#4caf6d"
    title: of-the-thorn

titles:
  of-the-thorn: { name: Thorn in the Side }

relics:
  rusty-nail:
    name: Rusty Nail
    description: Always just where somebody is about to step.
    family: thorn
    icon: nails
    traits: { on: plain, if: foe-preparing, effects: { wound: 34/46/58%, rounds: 3 } }
  lancet:
    name: Lancet
    description: This will only hurt all at once.
    family: thorn
    icon: scalpel
    traits:
      - { on: plain, effects: { wound: 6%, rounds: 4 } }
      - { on: cast, effects: { rupture: 150/210/270% } }
  jar-of-leeches:
    name: Jar of Leeches
    description: They work on commission.
    family: thorn
    icon: leeching-worm
    traits:
      - { on: cast, effects: { wound: 4%, rounds: 3 } }
      - { on: plain, if: foe-bleeding, times: 3, effects: { drain: 10/16/22% } }
  salt-cellar:
    name: Salt Cellar
    description: To taste. Not theirs.
    family: thorn
    icon: salt-shaker
    traits:
      - { on: cast, effects: { wound: 4%, rounds: 3 } }
      - { might: 40/55/70%, with: plain, if: foe-bleeding }
  pocket-hedge:
    name: Pocket Hedge
    description: Stand still for a moment, and it takes root.
    family: thorn
    icon: thorny-vine
    traits: { on: guard, to: all, effects: { wound: 18/26/34%, rounds: 3 } }
  barbers-bowl:
    name: Barber's Bowl
    description: Bleeding does the patient good. It need not be the patient who bleeds.
    family: thorn
    icon: bowl-spiral
    traits: { on: heal, effects: { wound: 25/35/45%, rounds: 3 } }
  burdock:
    name: Burdock
    description: When one host is done with, it looks round for the next.
    family: thorn
    icon: spiked-ball
    traits: { on: kill, to: all, effects: { fester: 22/32/42%, rounds: 3 } }
  hair-shirt:
    name: Hair Shirt
    description: It is hard to stay patient with anybody in this.
    family: thorn
    icon: fur-shirt
    traits:
      - { on: start, to: self, effects: { wound: 3%, rounds: 3 } }
      - { might: 35/50/65%, if: bleeding }
  stem-of-a-rose:
    name: Stem of a Rose
    description: The flower was the part that could be spared.
    family: thorn
    icon: rose
    traits: { on: plain, effects: [{ harm: 55/75/95% }, { pay: 3% }] }
  patient-adder:
    name: Patient Adder
    description: Bites softly, and has no other plans.
    family: thorn
    icon: sand-snake
    traits:
      - { on: attack, effects: { fester: 9/12/15%, rounds: 3 } }
      - { falter: 20% }
