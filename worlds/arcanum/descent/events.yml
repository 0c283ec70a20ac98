# yaml-language-server: $schema=../../world.schema.json
events:
  lost-property:
    name: Lost Property
    text: The clerk will hand over anything that you can describe. Failing that, anything that you can sign for in blood.
    choices:
      - label: Sign for it
        health: -18%
        relic: 2
        after: In triplicate.
      - label: Describe it
        gamble: { chance: 50%, win: { relic: 1 }, lose: { obols: -15 } }
        after: "\"Smallish,\" you say. \"Sort of old.\""
  wishing-well:
    name: The Bottom of a Well
    text: So this is where the wishes land. The coins are ankle-deep, and each still wants something.
    choices:
      - label: Fill your pockets
        obols: 70
        maxHealth: -15
        after: You now long for a pony, and for Marta to come back.
      - label: Throw one up
        obols: -20
        health: 30%
        after: Far above, somebody says "Ow".
  blind-smith:
    name: The Blind Smith
    text: He can make anything into anything else. He only needs the first thing.
    choices:
      - label: Armour into blade
        offence: 6
        defence: -2
      - label: Blade into armour
        offence: -3
        defence: 2
      - label: Relic into relic
        forfeit: yes
        relic: 3
        after: He gets most of it on the anvil.
  second-opinion:
    name: A Second Opinion
    text: Two dead physicians have been disagreeing over an empty bed. They are delighted to see you.
    choices:
      - label: Bed rest
        health: 45%
        offence: -2
        after: You wake up well, and somewhat soft.
      - label: Bloodletting
        health: -15%
        maxHealth: 35
        after: To the annoyance of the other, it works.
  sleeping-dragon:
    name: A Small Dragon
    text: It is asleep on a hoard of exactly one relic and some change.
    choices:
      - label: Take the change
        obols: 30
      - label: Pull out the relic
        relic: 1
        gamble: { chance: 50%, win: { obols: 15 }, lose: { health: -25% } }
        after: One eyelid stirs.
  last-years-hero:
    name: Last Year's Hero
    text: He got this far, sat down for a moment, and has had time to think about what he did wrong.
    choices:
      - label: Hear him out
        skill: yes
        health: -10%
        after: It takes most of the night.
      - label: Borrow his flask
        item: birch-sap
        after: "\"I was saving that,\" he says. \"That was the first mistake.\""
  toll-bridge:
    name: The Toll Bridge
    text: There is no river, but the troll has a family to feed. The goat is not family.
    choices:
      - label: Pay for the tour
        obols: -25
        uses: restore
        health: 10%
        after: It is a restful bridge.
      - label: Dispute the toll
        obols: 30
        fight: troll-and-goat
  the-other-you:
    name: The Other You
    text: Your reflection has done rather better for itself, and is willing to swap.
    choices:
      - label: Take its arm
        traits: [{ might: 30%, with: plain }, { falter: 25%, with: spell }]
        after: It is the left one. You will get used to it.
      - label: Take its tongue
        spell: yes
        traits: [{ might: 25%, with: spell }, { falter: 15%, with: plain }]
        after: Everything now sounds better backwards.
  pawnbroker:
    name: The Pawnbroker
    text: She lends against anything, including years that you have not had yet.
    choices:
      - label: Pawn a relic
        forfeit: yes
        obols: 60
        health: 30%
      - label: Pawn your old age
        maxHealth: -30
        relic: 2
        after: "\"You were not going to use it,\" she says."
  hot-spring:
    name: A Hot Spring
    text: The water is perfect. A notice says that the management is not liable for belongings.
    choices:
      - label: A long soak
        health: 55%
        gamble: { chance: 60%, win: { maxHealth: 5 }, lose: { forfeit: yes } }
      - label: Just the feet
        health: 15%
        after: You keep one hand on your things.
  shrine-of-haste:
    name: Shrine of Saint Soon
    text: The patron of those who leave things to the last moment. The shrine is not quite finished.
    choices:
      - label: Pray for the end
        maxHealth: -20
        traits: { might: 50%, if: low }
      - label: Pray for the start
        health: -12%
        traits: { on: start, effects: { rage: 40%, rounds: 2 } }
  talking-door:
    name: A Talkative Door
    text: It has forgotten its riddle, but remembers that the answer was "a spoon". It would love some new words.
    choices:
      - label: Teach it your spells
        uses: spend
        relic: 2
        after: It tries them all at once, and opens from the shock.
      - label: Say "a spoon"
        obols: 25
        after: "\"How did you know?\""
  dice-with-death:
    name: Death's Nephew
    text: He is minding the shop, and has only been trusted with the dice.
    choices:
      - label: Play for obols
        obols: -20
        gamble: { chance: 60%, win: { obols: 80 }, lose: { obols: -10 } }
      - label: Play for keeps
        gamble: { chance: 50%, win: { item: phoenix-drop, offence: 3 }, lose: { maxHealth: -25 } }
        after: "\"Auntie will kill me,\" he says, and rolls."
  stray-dog:
    name: "A Dog, Mostly"
    text: Most of a dog is following you. It has brought you one of its own bones.
    choices:
      - label: Share your rations
        maxHealth: -20
        traits: { on: start, effects: { summon: most-of-a-dog, rounds: 4, share: { health: 10%, offence: 35%, defence: 50% } } }
        after: It wags what it has.
      - label: Throw the bone
        item: dozing-apple
        after: It comes back with something else, and leaves satisfied.
  armoury:
    name: The Condemned Armoury
    text: Every piece has a label that says what is wrong with it.
    choices:
      - label: "\"Cuts both ways\""
        offence: 8
        traits: { frail: 15% }
      - label: "\"Rather heavy\""
        traits: [{ resist: 20% }, { on: start, to: self, effects: { weaken: 40%, rounds: 2 } }]
  wedding-invitation:
    name: An Invitation
    text: Black-edged, with a ribbon. You are asked to bring a gift, or a reason why these two should not be joined.
    choices:
      - label: Bring a gift
        obols: -30
        health: 25%
        maxHealth: 15
        after: The cake is older than you, and very good.
      - label: Object
        health: 12%
        fight: the-wedding
  unlabelled-jars:
    name: Unlabelled Jars
    text: Somebody's grandmother put these up for the winter. It is not clear which winter.
    choices:
      - label: The red one
        gamble: { chance: 70%, win: { offence: 4 }, lose: { health: -20% } }
      - label: The cloudy one
        gamble: { chance: 70%, win: { health: 40% }, lose: { offence: -2 } }
      - label: The one that buzzes
        health: -5%
        item: wasp-jar
  fencing-ghost:
    name: The Fencing Master
    text: He teaches by demonstration, on the pupil.
    choices:
      - label: The riposte
        health: -15%
        traits: { on: parry, effects: { harm: 70% } }
        after: You will not forget it.
      - label: The feint
        health: -15%
        traits: { on: foil, effects: { expose: 40%, rounds: 2 } }
        after: You were looking at the wrong hand.
  tax-office:
    name: The Lower Revenue
    text: It seems that you have been dead for three years, and are owed a refund. Correcting the record costs money.
    choices:
      - label: Take the refund
        obols: 65
        health: -15%
        after: You do feel a little worse.
      - label: Correct the record
        obols: -35
        maxHealth: 30
        health: 10%
        after: It is good to be officially alive.
  borrowed-time:
    name: The Hourglass
    text: It is as tall as a house and has your name on it. There is a small tap at the bottom.
    choices:
      - label: Draw some off
        maxHealth: -35
        health: 100%
        uses: restore
        after: You feel wonderful. It was probably a Tuesday.
      - label: Add some grit
        maxHealth: 25
        offence: -1
  scribe:
    name: The Copyist
    text: He has copied the same spell nine thousand times, and has started to make improvements.
    choices:
      - label: Buy a fair copy
        obols: -20
        spell: yes
        uses: restore
      - label: Read the margins
        maxHealth: -15
        traits: { on: cast, to: all, effects: { harm: 25% } }
        after: Some of the drawings move.
  the-lift:
    name: The Goods Lift
    text: It is rated for one hero, without luggage. Somebody has left theirs.
    choices:
      - label: "Ride, and nap"
        forfeit: yes
        health: 50%
        uses: restore
      - label: Carry it down
        health: -12%
        item: blasting-stick
        obols: 20
        after: It was ticking all the way.

monsters:
  most-of-a-dog:
    name: Most of a Dog
    kind: undead
    icon: sitting-dog
    health: 20
    offence: 10
