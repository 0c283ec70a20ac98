# yaml-language-server: $schema=../../world.schema.json
families:
  drum:
    name: Drum
    description: It matters what you did a round ago.
    emoji: 🥁
    colour: "#c8503c"
    title: of-the-drum

titles:
  of-the-drum: { name: Different Drummer }

relics:
  off-beat:
    name: Off-beat
    description: It comes just after they think it is over.
    family: drum
    icon: drum
    traits: { might: 60/80/100%, with: plain, if: after-cast }
  grace-note:
    name: Grace Note
    description: A small blow, to introduce the large one.
    family: drum
    icon: musical-notes
    traits: { might: 60/85/110%, with: spell, if: after-plain }
  three-legged-drum:
    name: Three-legged Drum
    description: One, two, and everybody.
    family: drum
    icon: djembe
    traits: { on: attack, every: 3, to: all, effects: { harm: 45/70/95% } }
  cracked-cymbal:
    name: Cracked Cymbal
    description: Sooner or later they need both hands for their ears.
    family: drum
    icon: gong
    traits: { on: plain, every: 2, times: 1/2/3, effects: [breakGuard, { harm: 30/50/70% }] }
  tent-peg:
    name: Tent Peg
    description: There is always one that holds up all the rest.
    family: drum
    icon: camping-tent
    traits:
      - { on: plain, if: foe-preparing, times: 1, effects: breakGuard }
      - { on: break, effects: { expose: 10/30/50%, rounds: 2 } }
  vultures-feather:
    name: Vulture's Feather
    description: Start with the small ones. They whet the appetite.
    family: drum
    icon: feather
    traits: { on: kill, effects: { rage: 40/60/80%, rounds: 2 } }
  bar-of-silence:
    name: Bar of Silence
    description: The hardest part of the piece, and the loudest afterwards.
    family: drum
    icon: silence
    traits: { on: foil, effects: { rage: 35/52/70%, rounds: 1 } }
  dancing-boots:
    name: Dancing Boots
    description: They do not mind where you go, so long as you do not stop.
    family: drum
    icon: cowboy-boot
    traits:
      - { on: plain, if: after-plain, effects: { harm: 60/80/100% } }
      - { on: guard, to: self, effects: { weaken: 15%, rounds: 1 } }
  morning-horn:
    name: Morning Horn
    description: Wakes you thoroughly, and tells them where you are.
    family: drum
    icon: hunting-horn
    traits:
      - { on: start, effects: { rage: 50/70/90%, rounds: 2 } }
      - { on: start, to: self, effects: { expose: 25%, rounds: 4 } }
  hecklers-whistle:
    name: Heckler's Whistle
    description: Has nothing to say until somebody else begins.
    family: drum
    icon: whistle
    traits:
      - { might: 50/70/90%, if: foe-preparing }
      - { falter: 15%, if: foe-idle }
