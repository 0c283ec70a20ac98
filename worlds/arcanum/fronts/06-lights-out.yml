# yaml-language-server: $schema=../../world.schema.json
armies:
  lights-out:
    works:
      text: Stand firm. You have the upper step.
      traits:
        - { on: parry, effects: { harm: 120 } }
        - { might: 80%, with: plain, if: after-guard }
    fails:
      text: Servants get lost in the dark.
      traits: { falter: 30%, with: servant }
    relics: [kettle-of-pitch, hedgehog-doormat, broken-hinge, misers-stocking, toll-box]
    small: 82%
    commander:
      name: The Last Lamp
      description: You are holding the lantern. The others are behind you, some way behind.
      leader: stair-climber
      escorts: [stair-moth, snuffed-wick]
    outposts:
      lantern-landing:
        name: The Landing
        description: Five peoples are tugging at one lantern, and it shines mostly in your eyes.
        leader: stair-quibble
        escorts: snuffed-wick
        power: { offence: 78% }
        boon: { traits: { on: parry, effects: { harm: 110 } } }
        taken: There is a rota. Whoever is not holding the lantern throws things.
      step-two-thousand:
        name: Step 2000
        description: The echo keeps count for it, so it can climb two at a time.
        leader: counting-echo
        power: { rounds: -1 }
        boon: { traits: { might: 55%, if: after-guard } }
        taken: The echo now says "seventeen". Stand still, and you catch it recounting.
      draughty-turn:
        name: The Draughty Turn
        description: No match lasts here, and spells fare little better.
        leader: stair-draught
        escorts: [stair-moth, stair-moth]
        power: { traits: { falter: 15%, with: spell } }
        boon: { traits: { on: parry, times: 1, effects: recall } }
        taken: Shelter the flame, and somebody lends you a match. It was not the orc.
        rule: { casts: -1 }
      step-not-there:
        name: The Extra Step
        description: In the dark there is always one more step than there is.
        leader: absent-step
        escorts: snuffed-wick
        power: { traits: { falter: 20%, with: plain } }
        boon: { traits: { on: guard, effects: { shield: 10% } } }
        taken: The dwarves have built it, and added a handrail.
      lost-property:
        name: The Broom Cupboard
        description: Every servant who was sent for candles is in there, with our supper.
        leader: cupboard-tenant
        escorts: stair-moth
        power: { health: 94% }
        boon: { traits: { might: 40%, with: servant } }
        taken: The servants have been let out, and tied to their owners with string.

monsters:
  stair-climber:
    name: Something
    description: It is in no hurry. Stand firm for the pinch, and then strike.
    icon: shadow-grasp
    kind: demon
    boss: yes
    health: 14900
    offence: 182
    defence: 10
    pattern: [strike, pinch-out, strike]
    phases:
      - below: 67%
        say: It has lost its place, and is going back over the last few.
        pattern: [pinch-out, and-two, strike]
      - below: 34%
        say: One lamp left. It is taking its time over this one.
        pattern: [licked-fingers, pinch-out, strike]
  stair-moth:
    name: Bereaved Moth
    icon: butterfly
    kind: beast
    health: 300
    offence: 110
    defence: 0
    pattern: [strike, at-the-lantern, strike]
  snuffed-wick:
    name: Late Lamp
    icon: candle-skull
    kind: elemental
    health: 380
    offence: 120
    defence: 10
  stair-quibble:
    name: The Quibble
    description: It feeds on replies. Let it finish, then brace for the last word.
    icon: shouting
    kind: demon
    health: 1970
    offence: 200
    defence: 10
    pattern: [point-of-lantern, and-furthermore, strike]
  counting-echo:
    name: The Echo
    description: It counts its blows, and gets further each time. Parry the long runs.
    icon: abacus
    kind: elemental
    health: 1930
    offence: 190
    defence: 10
    pattern: [strike, and-two, strike, and-three]
  stair-draught:
    name: The Draught
    description: It blows in with the moths. One guard does for them all.
    icon: windy-stripes
    kind: elemental
    health: 2890
    offence: 200
    defence: 10
    pattern: [strike, cold-puff, strike]
  absent-step:
    name: The Missing Step
    description: The lurch cannot be parried. Keep a spell to light it up.
    icon: 3d-stairs
    kind: elemental
    health: 2480
    offence: 150
    defence: 10
    pattern: [strike, pinch-out, stair-lurch]
  cupboard-tenant:
    name: The Lodger
    description: Hides behind a shield when struck. One big blow beats several.
    icon: evil-eyes
    kind: demon
    health: 2200
    offence: 185
    defence: 0
    traits: { on: struck, effects: { shield: 80 } }
    pattern: [strike, strike, pinch-out]

moves:
  pinch-out:
    name: Pinch
    tell: A finger and thumb come into the light.
    damage: 90%
  licked-fingers:
    name: Licked Fingers
    tell: There is a small wet noise.
    strikes: 0
    answer: spell
    effects: { rage: 50%, rounds: 2 }
  and-two:
    name: And Two
    tell: It is counting under its breath.
    strikes: 2
  and-three:
    name: And Three
    tell: You can see where this is going.
    strikes: 3
  at-the-lantern:
    name: At the Lantern
    tell: You are holding all that it has left.
    damage: 70%
  point-of-lantern:
    name: Point of Order
    tell: It does hope that you disagree.
    answer: hold
    damage: 60%
  and-furthermore:
    name: The Last Word
    tell: There is just one more thing.
    damage: 100%
  cold-puff:
    name: Puff
    tell: The flame is lying on its side.
    effects: { weaken: 35%, rounds: 2 }
  stair-lurch:
    name: Lurch
    tell: Your foot is already on its way.
    answer: spell
    damage: 20%
    effects: breakGuard
