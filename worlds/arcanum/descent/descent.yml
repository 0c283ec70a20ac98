# yaml-language-server: $schema=../../world.schema.json
descent:
  rooms:
    - [fight, elite]
    - [fight, elite, event]
    - [rest, pedlar, event]
    - guardian
    - [fight, elite]
    - [fight, elite, event]
    - [rest, pedlar, event]
    - guardian
    - [fight, elite]
    - [fight, elite]
    - [rest, pedlar]
    - guardian
  # Healing must last for several fights here, so those who heal least have the most health.
  heroes:
    human: { health: 225, offence: 32, defence: 3 }
    elf: { health: 290, offence: 31, defence: 3 }
    orc: { health: 335, offence: 34, defence: 2 }
    dwarf: { health: 255, offence: 24, defence: 3 }
    blood-elf: { health: 275, offence: 29, defence: 3 }
  extraUses: 1
  strays: [torch-bearer, ankle-biter, lost-pilgrim, apothecarys-boy, loose-gargoyle, keen-volunteer, tell-tale]
  growth: { health: 7%, offence: 9% }
  patience: 14
  spells:
    - falling-plaster
    - rising-damp
    - missing-stair
    - cold-feet
    - low-beam
    - packed-lunch
    - chalk-mark
    - pot-lid
    - loose-flagstone
    - double-knock
    - own-shadow
    - bad-language
    - snuffer
  # A hero here has far more health for each point of offence than in the story, so shares of health count for less.
  forms:
    door-bar: { health: 45% }
    brass-knocker: { health: 35% }
    raised-shield: { health: 50% }
    shield-bash: { traits: { on: guard, effects: { shield: 6% } } }
    spiked-rim: { traits: { on: parry, effects: { harm: 40% } } }
    counting-rhyme: { health: 40% }
    cod-liver-oil: { health: 60% }
    stone-pact: { health: 50% }
    faithful-dead: { health: 40% }
    stem-of-a-rose: { health: 35% }
    dark-under-the-bed: { health: 35% }
    tithe: { health: 35% }
  bones:
    shade: restless-shade
    phrases:
      - I had it under control.
      - Take the other door.
      - I was saving the potion.
      - It did say it would.
      - One more blow would have done it.
      - You will do worse.
      - Help yourself. Bring it back.
      - My finger slipped.
      - Tell them I was winning.
      - Back in five minutes.
    strangers:
      - A Surveyor
      - Somebody's Uncle
      - The Last Tenant
      - A Rescue Party
      - A Keen Amateur
      - The Map Seller
  prizes:
    fight:
      gain: { obols: 15 }
      offers: [{ relic: 1 }, { spell: yes }, { skill: yes }]
    elite:
      gain: { obols: 30 }
      offers: [{ relic: 2 }, { spell: yes, offence: 2 }, { skill: yes, offence: 2 }]
    guardian:
      gain: { obols: 20, health: 50%, uses: restore }
      offers: [{ relic: 3 }, { spell: yes, maxHealth: 20 }, { skill: yes, maxHealth: 20 }, { companion: yes }]
  rest:
    - label: Sleep
      health: 30%
    - label: Go over your spells
      uses: restore
    - label: Whet your blade
      offence: 6
  pedlar:
    - { relic: 1, obols: -20 }
    - { relic: 2, obols: -35 }
    - { spell: yes, obols: -30 }
    - { skill: yes, obols: -20 }
    - { item: birch-sap, obols: -35 }
    - { item: wasp-jar, obols: -30 }
    - { item: holy-water, obols: -20 }
    - { item: dozing-apple, obols: -25 }
    - label: A bowl of soup
      health: 15%
      obols: -25
    - label: A thicker vest
      defence: 1
      maxHealth: 15
      obols: -35
  reward: { gold: 3, experience: 10 }
  deep:
    hero: { defence: 15% }
    monsters: { health: 1000%, offence: 740%, defence: 500% }
    growth: { health: 4%, offence: 2% }
    # These work at a story hero's scale, and without a stratum's rule.
    encounters: [
      night-shift, visiting-hours, blind-mans-buff, hedgehogs-in-love, shield-and-bolt, sappers, the-wake,
      barber-surgeons, rug-and-club, fairy-ring, the-queue, moths-and-candle, snail-and-salt, soup-of-the-day,
      reference-section, tall-gentleman, matter-of-honour, washday, miner-and-canary, statues, glass-duchess,
      belfry, knight-errant, the-dentist, last-movement, furnished-room, troll-and-goat, the-wedding, due-process,
      the-apiary, family-portrait, the-doorman, tit-and-tat, the-critic, the-librarian, the-clockwinder,
      the-committee, nesting-grandmother, the-rat-king, the-dancing-master
      ]
monsters:
  restless-shade:
    name: Shade
    kind: undead
    icon: floating-ghost
    health: 170
    offence: 13
    defence: 2
    pattern: [last-mistake, strike]
moves:
  last-mistake:
    name: The Last Mistake
    tell: It winds up the blow that it should have parried.
    answer: guard
    damage: 250%
