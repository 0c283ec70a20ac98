# yaml-language-server: $schema=../../world.schema.json
armies:
  scarecrow-levy:
    works:
      text: Straw smoulders.
      traits: { might: 160%, with: wound }
    fails:
      text: It does not bruise.
      traits: { falter: 50%, with: harm }
    relics: [rusty-nail, pocket-hedge, burdock, lancet, patient-adder]
    small: 96%
    commander:
      name: The Long Field
      description: There are three of them, and you have one pair of eyes.
      leader: field-marshal
      escorts: [straw-corporal, straw-private]
    outposts:
      hedge:
        name: The Second Hedge
        description: They wait behind it in rows. It was the third hedge yesterday.
        leader: hedge-sergeant
        escorts: [straw-private, straw-private]
        power: { traits: { falter: 45%, with: spell } }
        boon: { traits: { on: guard, to: all, effects: { wound: 12%, rounds: 3 } } }
        taken: The hedge has changed sides, thorns and all.
      pepper-mill:
        name: The Pepper Mill
        description: It is upwind of the sentries. Nobody can sneeze with their eyes open.
        leader: straw-miller
        escorts: straw-corporal
        power: { rounds: -1, offence: 90% }
        boon: { traits: { on: start, to: all, effects: { weaken: 20%, rounds: 2 } } }
        taken: The sails have been turned round. It seems that straw can sneeze.
      rookery:
        name: The Rookery
        description: The crows would watch for us, but they have been professionally scared.
        leader: old-boggart
        power: { traits: { frail: 15% } }
        boon: { casts: 1 }
        taken: The crows are back at work, at time and a half.
      hayrick:
        name: The Hayrick
        description: It is their hospital, their barracks and their mother.
        leader: hay-mother
        escorts: straw-surgeon
        power: { joins: straw-surgeon }
        boon: { traits: { on: kill, to: all, effects: { fester: 20%, rounds: 3 } } }
        taken: Somebody was careless with a pipe. Now one scarecrow lights the next.
      duck-pond:
        name: The Duck Pond
        description: They take turns to stand in it. Wet straw does not burn.
        leader: sodden-ensign
        escorts: straw-private
        power: { traits: { falter: 100%, with: wound } }
        boon: { health: 120% }
        taken: The ducks have it back, and have sent eggs.

monsters:
  field-marshal:
    name: The Field Marshal
    description: Outstanding in his field.
    icon: scarecrow
    kind: elemental
    boss: yes
    shy: yes
    health: 14700
    offence: 170
    defence: 10
    pattern: [strike, reap]
    phases:
      - below: 34%
        say: He has put on a sack with no face. It is hard to know where to look.
        pattern: [reap, strike]
  straw-corporal:
    name: Straw Corporal
    icon: scarecrow
    kind: elemental
    shy: yes
    health: 420
    offence: 125
    defence: 10
    pattern: [creep-up, behind-you, strike]
  straw-private:
    name: Straw Private
    icon: scarecrow
    kind: elemental
    shy: yes
    health: 330
    offence: 120
    defence: 10
  straw-surgeon:
    name: Straw Surgeon
    icon: sewing-needle
    kind: elemental
    shy: yes
    health: 450
    offence: 90
    defence: 40
    pattern: [restuff, strike]
  hedge-sergeant:
    name: Hedge Sergeant
    description: Bristles when struck.
    icon: thorny-vine
    kind: elemental
    shy: yes
    health: 2060
    offence: 210
    defence: 10
    traits: { on: struck, effects: { harm: 20% } }
  straw-miller:
    name: The Miller
    description: He needs no legs to turn a handle, so looking does not stop him.
    icon: windmill
    kind: elemental
    health: 2060
    offence: 160
    defence: 10
    pattern: [strike, fresh-pepper]
  old-boggart:
    name: Old Boggart
    description: Too proud to keep still. He saves himself for one good fright.
    icon: pumpkin-mask
    kind: elemental
    health: 2060
    offence: 190
    defence: 10
    pattern: [strike, play-dead, great-boo]
  hay-mother:
    name: Mother Hay
    icon: round-straw-bale
    kind: elemental
    shy: yes
    health: 2060
    offence: 270
    defence: 10
    pattern: [smother, strike]
  sodden-ensign:
    name: Sodden Ensign
    description: Look away, and he ducks under and puts himself out.
    icon: swamp
    kind: elemental
    shy: yes
    health: 2060
    offence: 260
    defence: 10
    pattern: dunk

moves:
  reap:
    name: Reaping
    tell: The scythe is higher than it was.
    damage: 70%
    sweep: yes
  creep-up:
    name: A Step Nearer
    tell: Was it standing there before?
    strikes: 0
    answer: none
  behind-you:
    name: Behind You
    tell: There is straw down your neck.
    damage: 160%
  restuff:
    name: Restuffing
    tell: It has an armful of hay.
    strikes: 0
    answer: spell
    to: allies
    effects: [cleanse, { heal: 180 }]
  fresh-pepper:
    name: Freshly Ground
    tell: He asks you to say when.
    effects: { weaken: 40%, rounds: 2 }
  play-dead:
    name: Only a Scarecrow
    tell: He hangs limp. Go on and poke him.
    answer: hold
    damage: 50%
  great-boo:
    name: Boo
    tell: He is drawing a very long breath.
    answer: spell
    damage: 30%
    effects: stun
  smother:
    name: Tucking In
    tell: She thinks that you look cold.
    damage: 60%
  dunk:
    name: A Quick Dip
    tell: He is holding his turnip.
    effects: [cleanse, { shield: 200 }]
