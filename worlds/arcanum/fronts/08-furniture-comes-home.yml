# yaml-language-server: $schema=../../world.schema.json
armies:
  furniture-comes-home:
    works:
      text: Tip it over. Nobody varnishes underneath.
      traits: { might: 120%, if: foe-open }
    fails:
      text: Anything less than a blow polishes out.
      traits: { falter: 50%, with: harm }
    relics: [tent-peg, morning-horn, vultures-feather, cracked-cymbal]
    small: 94%
    commander:
      name: The High Road
      description: Two thousand oaks are coming home together, under full sail.
      leader: overland-flagship
      escorts: shin-stool
    outposts:
      stool-gap:
        name: The Gap in the Hedge
        description: The footstools get through here. Everybody arrives at the battle hopping.
        leader: grand-ottoman
        escorts: [shin-stool, shin-stool]
        power: { health: 85% }
        boon: { traits: { on: guard, effects: { shield: 12% } } }
        taken: The prisoners turn out to stack. They make a decent barricade.
      dining-clearing:
        name: The Dining Room
        description: It has been laid in a clearing. One does not cast with one's mouth full.
        leader: gateleg-table
        escorts: dining-room-chair
        power: { traits: { falter: 10%, with: spell } }
        boon: { traits: { on: break, effects: { expose: 10%, rounds: 2 } } }
        taken: The table has talked. We know where they all keep their screws.
      wardrobe-reserve:
        name: The Reserve
        description: Wherever you need to get to, they send a wardrobe to stand in front of it.
        leader: dowager-dresser
        escorts: reserve-wardrobe
        power: { joins: reserve-wardrobe }
        boon: { traits: { might: 70%, if: foe-open } }
        taken: There was a crowbar at the back of one, under the winter things.
      clock-landing:
        name: The Landing
        description: The clock keeps the time for both sides, and hands over rather less than it gets.
        leader: longcase-grandfather
        power: { rounds: -1 }
        boon: { rounds: 1 }
        taken: The clock has been searched. It had been keeping quite a lot.
      spare-bedroom:
        name: The Spare Bedroom
        description: It is on the way to the front. People get there in their nightshirts.
        leader: old-four-poster
        escorts: shin-stool
        power: { defence: 85% }
        boon: { health: 130%, offence: 97% }
        taken: The bed is ours. Everybody is well rested, and in no hurry.

monsters:
  overland-flagship:
    name: The Flagship
    description: Keels over after each plain blow of her own, and lies open.
    icon: galleon
    kind: elemental
    boss: yes
    health: 17100
    offence: 205
    defence: 20
    pattern: [overland-broadside, strike]
    traits: { on: attack, to: self, effects: breakGuard }
    phases:
      - below: 67%
        say: She has lost her rudder, and is taking the corners very wide.
        pattern: [strike, overland-broadside]
      - below: 34%
        say: She is sinking. Nobody can work out into what.
        pattern: [man-the-pumps, strike, overland-broadside, strike]
  dining-room-chair:
    name: Dining Chair
    icon: wooden-chair
    kind: elemental
    unaware: yes
    health: 700
    offence: 95
    defence: 10
    pattern: [do-sit-down, strike]
  shin-stool:
    name: Footstool
    icon: bar-stool
    kind: elemental
    health: 260
    offence: 80
    pattern: [strike, barked-shin]
  reserve-wardrobe:
    name: Wardrobe
    icon: lockers
    kind: elemental
    shields: yes
    health: 560
    offence: 120
    defence: 90
  grand-ottoman:
    name: The Grand Ottoman
    description: "When a footstool falls, it faints: guard down, and a turn lost."
    icon: armchair
    kind: elemental
    health: 2900
    offence: 240
    defence: 10
    traits: { on: mourn, to: self, effects: breakGuard }
  gateleg-table:
    name: Folding Table
    description: Three blows, and it folds at the end of its turn, and lies open.
    icon: table
    kind: elemental
    health: 4000
    offence: 200
    defence: 10
    pattern: [strike, table-corner]
    traits:
      - { on: struck, effects: { charge: 1 } }
      - { on: round, if: charged, spend: yes, to: self, effects: breakGuard }
  dowager-dresser:
    name: The Best Dresser
    description: Throws plates from behind the wardrobe. A spell gets past.
    icon: bookshelf
    kind: elemental
    health: 1790
    offence: 138
    defence: 10
    pattern: [strike, the-good-china]
  longcase-grandfather:
    name: Grandfather Clock
    description: Strikes one, then two, then three. Do not be there for three.
    icon: cuckoo-clock
    kind: elemental
    unaware: yes
    health: 2620
    offence: 148
    defence: 10
    pattern: [strike, striking-two, striking-three]
  old-four-poster:
    name: The Four-poster
    description: Asleep when you come. Do not touch it while it is turned down.
    icon: bed
    kind: elemental
    unaware: yes
    health: 3020
    offence: 260
    defence: 10
    pattern: [strike, five-more-minutes, strike]

moves:
  overland-broadside:
    name: Broadside
    tell: She is coming about in somebody's beans.
    damage: 40%
    sweep: yes
  man-the-pumps:
    name: Man the Pumps
    tell: She is about to bail out a ton of road.
    answer: spell
    damage: 60%
  do-sit-down:
    name: Do Sit Down
    tell: It is lining up with the backs of your knees.
    damage: 60%
  barked-shin:
    name: The Shin
    tell: It is just where you are about to step.
    effects: { weaken: 20%, rounds: 1 }
  table-corner:
    name: The Corner
    tell: It is exactly the height of your hip.
    damage: 80%
  the-good-china:
    name: The Good China
    tell: It has been saving this for an occasion.
    answer: spell
    strikes: 3
  striking-two:
    name: Two o'Clock
    tell: Something whirrs in its chest.
    strikes: 2
  striking-three:
    name: Three o'Clock
    tell: It has taken off its pendulum for this.
    strikes: 3
    damage: 20%
  five-more-minutes:
    name: Five More Minutes
    tell: The covers are turned down. It looks so soft.
    answer: hold
    effects: { weaken: 50%, rounds: 2 }
