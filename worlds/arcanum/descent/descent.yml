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
    human: { health: 250, offence: 32, defence: 3 }
    elf: { health: 275, offence: 30, defence: 3 }
    orc: { health: 350, offence: 33, defence: 2 }
    dwarf: { health: 280, offence: 24, defence: 3 }
    blood-elf: { health: 280, offence: 29, defence: 3 }
  extraUses: 1
  strays: [torch-bearer, ankle-biter, lost-pilgrim, apothecarys-boy, loose-gargoyle, keen-volunteer, tell-tale]
  growth: { health: 10%, offence: 6% }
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
  # A hero here has far more health for each point of offence than in the story, so these would be too good or too dear.
  withheld:
    - door-bar
    - brass-knocker
    - raised-shield
    - shield-bash
    - spiked-rim
    - counting-rhyme
    - cod-liver-oil
    - stone-pact
    - faithful-dead
    - stem-of-a-rose
    - dark-under-the-bed
    - tithe
  prizes:
    fight:
      gain: { obols: 15 }
      offers: [{ relic: 1 }, { spell: yes }, { skill: yes }]
    elite:
      gain: { obols: 30 }
      offers: [{ relic: 2 }, { spell: yes, offence: 2 }, { skill: yes, offence: 2 }]
    guardian:
      gain: { obols: 20, health: 50%, uses: restore }
      offers: [{ relic: 3 }, { spell: yes, maxHealth: 20 }, { skill: yes, maxHealth: 20 }]
  rest:
    - label: { en: Sleep, ru: Поспать, bg: Поспи }
      health: 30%
    - label: { en: Go over your spells, ru: Повторить чары, bg: Преговори магиите }
      uses: restore
    - label: { en: Whet your blade, ru: Наточить клинок, bg: Наточи острието }
      offence: 3
  pedlar:
    - { relic: 1, obols: -40 }
    - { relic: 2, obols: -65 }
    - { spell: yes, obols: -50 }
    - { skill: yes, obols: -35 }
    - { item: birch-sap, obols: -35 }
    - { item: wasp-jar, obols: -30 }
    - { item: holy-water, obols: -15 }
    - { item: dozing-apple, obols: -15 }
    - label: { en: A bowl of soup, ru: Миска супа, bg: Паница супа }
      health: 15%
      obols: -25
    - label: { en: A thicker vest, ru: Поддёвка потолще, bg: По-дебел елек }
      defence: 1
      obols: -55
  reward: { gold: 3, experience: 10 }
  deep:
    hero: { defence: 15% }
    monsters: { health: 1000%, offence: 740%, defence: 500% }
    growth: { health: 4%, offence: 2% }
