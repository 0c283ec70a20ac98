# yaml-language-server: $schema=../../world.schema.json
armies:
  the-wishes:
    works:
      text: You did once ask for a pony.
      traits:
        - { on: round, effects: { summon: your-own-pony, rounds: 3, share: { health: 25%, offence: 40%, defence: 50% } } }
        - { might: 50%, with: servant }
    fails:
      text: Heal, and you are as good as newborn.
      traits: { on: heal, to: self, effects: { weaken: 50%, rounds: 2 } }
    relics: [jack-in-the-box, puppet-strings, dark-under-the-bed, odd-mitten]
    small: 87%
    commander:
      name: The Well's Bottom
      description: Your wish is important to it, and will be granted in turn.
      leader: wish-granter
      escorts: [unclaimed-pony, unclaimed-pony]
    outposts:
      pony-paddock:
        name: The Paddock
        description: She asked for a pony every day for a year. They have got out, and eat armour straps.
        leader: birthday-girl
        escorts: unclaimed-pony
        power: { defence: 75% }
        boon: { traits: { on: guard, times: 1, effects: { summon: your-own-pony, most: 2, rounds: 2, share: { health: 25%, offence: 35%, defence: 50% } } } }
        taken: Stand still for a moment, and somebody hands you a pony.
      endless-tuesday:
        name: Tuesday
        description: It is for ever, and it is spreading. Nobody is at their best on a Tuesday.
        leader: tuesday-man
        power: { offence: 80% }
        boon: { rounds: 1 }
        taken: Wednesday has been let in. We have kept a little Tuesday, for finishing things.
      fairest-hall:
        name: The Four Hundred
        description: Each is the fairest of them all. Your servants keep stopping to look.
        leader: very-fairest
        escorts: [fairest-of-all, fairest-of-all]
        power: { traits: { falter: 15%, with: servant } }
        boon: { offence: 105%, traits: { frail: 25% } }
        taken: Now you are the fairest of them all. It is bracing, and everybody hates you.
      i-hope-he:
        name: I Hope He
        description: Loses his voice. Breaks his neck. Nobody gave a name, so it all goes to you.
        leader: ill-wisher
        escorts: unclaimed-pony
        power: { casts: -1, traits: { frail: 30% } }
        boon: { traits: { on: attack, effects: { expose: 55%, rounds: 2 } } }
        taken: It has been settled who "he" is. It is whoever you have just hit.
      wished-fortune:
        name: Easy Street
        description: They wished to roll in money. It is downhill from there to you.
        leader: man-of-money
        power: { traits: { on: round, every: 2, to: self, effects: { harm: 15% } } }
        boon: { defence: 150% }
        taken: Your pockets are so full that they turn a blade.

monsters:
  wish-granter:
    name: The Granter
    description: It goes in order. What it grants comes from a great height.
    icon: well
    kind: demon
    boss: yes
    health: 21900
    offence: 150
    defence: 10
    pattern: [next-wish, pony-from-above, strike]
    phases:
      - below: 67%
        say: It has finished with the children, and started on the neighbours.
        pattern: [hope-he-itches, strike, hope-he-tries]
      - below: 34%
        say: The next coins are very old, and all have kings on them.
        pattern: [next-wish, one-short-war, strike]
  unclaimed-pony:
    name: Unclaimed Pony
    icon: horse-head
    kind: beast
    health: 500
    offence: 105
    defence: 10
  your-own-pony:
    name: Your Pony
    icon: horse-head
    kind: beast
    health: 20
    offence: 10
  fairest-of-all:
    name: Fairest of Them All
    icon: mirror-mirror
    kind: mortal
    health: 600
    offence: 110
    defence: 10
    pattern: [strike, strike, fairest-quarrel]
  birthday-girl:
    name: Birthday Girl
    description: She keeps wishing for ponies. A spell blows the candles out first.
    icon: cake-slice
    kind: mortal
    health: 3270
    offence: 195
    defence: 10
    pattern: [another-pony, strike]
  tuesday-man:
    name: Man Who Liked Tuesday
    description: Wounds and hexes leave him each round. Sleep heals him, so wake him.
    icon: calendar
    kind: mortal
    health: 2120
    offence: 220
    defence: 10
    traits: { on: round, effects: cleanse }
    pattern: [strike, strike, tuesday-again]
  very-fairest:
    name: Even Fairer
    description: They hit each other too, and it all counts. Guard, and let them.
    icon: queen-crown
    kind: mortal
    health: 3950
    offence: 160
    defence: 10
    pattern: [strike, strike, fairest-quarrel]
  ill-wisher:
    name: The Next-Door Widow
    description: When she hopes that you try it, do not.
    icon: evil-eyes
    kind: mortal
    health: 4220
    offence: 170
    defence: 10
    pattern: [hope-he-itches, hope-he-tries, strike]
  man-of-money:
    name: Man Made of Money
    description: Hard, but he dents. After a blow, others that round do more.
    icon: gold-stack
    kind: elemental
    health: 2600
    offence: 200
    defence: 60
    traits: { on: struck, to: self, effects: { expose: 50%, rounds: 1 } }
    pattern: [strike, pots-of-money]

moves:
  pony-from-above:
    name: One Pony
    tell: There is a whinny overhead.
    damage: 110%
  next-wish:
    name: "Next, Please"
    tell: It is wiping the slate.
    strikes: 0
    answer: none
    effects: cleanse
  one-short-war:
    name: One Short War
    tell: It will be over by harvest.
    damage: 100%
    sweep: yes
  another-pony:
    name: And a Pony
    tell: She has shut her eyes over the cake.
    strikes: 0
    answer: spell
    effects: { summon: unclaimed-pony, most: 3, share: { health: 20%, offence: 70%, defence: 100% } }
  tuesday-again:
    name: Tuesday Again
    tell: He is putting on his nightcap.
    answer: spell
    effects: { heal: 550 }
  fairest-quarrel:
    name: Second Opinion
    tell: She has taken the mirror by the handle.
    to: everyone
    damage: 40%
  hope-he-itches:
    name: I Hope He Itches
    tell: It specifies where.
    effects: { wound: 25%, rounds: 3 }
  hope-he-tries:
    name: I Hope He Tries It
    tell: There is a rake in the grass.
    answer: hold
    damage: 100%
  pots-of-money:
    name: Pots of Money
    tell: He is throwing it about. It is still in the pots.
    damage: 70%
    sweep: yes
