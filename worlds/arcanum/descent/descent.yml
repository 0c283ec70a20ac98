# yaml-language-server: $schema=../../world.schema.json
descent:
  rooms:
    - [fight, elite]
    - [fight, elite, event]
    - [fight, rest, pedlar, event]
    - guardian
    - [fight, elite]
    - [fight, elite, event]
    - [elite, rest, pedlar, event]
    - guardian
    - [fight, elite]
    - [fight, elite, pedlar]
    - [fight, rest, pedlar, event]
    - guardian
  # Healing must last for several fights here, so those who heal least have the most health.
  heroes:
    human: { health: 185, offence: 30, defence: 3 }
    elf: { health: 205, offence: 29, defence: 3 }
    orc: { health: 260, offence: 29, defence: 2 }
    dwarf: { health: 180, offence: 23, defence: 3 }
    blood-elf: { health: 185, offence: 28, defence: 3 }
  extraUses: 1
  growth: { health: 6%, offence: 4% }
  patience: 12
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
  prizes:
    fight:
      gain: { obols: 20 }
      offers: [{ relic: 1 }, { spell: yes }, { skill: yes }]
    elite:
      gain: { obols: 35 }
      offers: [{ relic: 2 }, { spell: yes, offence: 2 }, { skill: yes, offence: 2 }]
    guardian:
      gain: { obols: 25, health: 40%, uses: restore }
      offers: [{ relic: 3 }, { spell: yes, maxHealth: 20 }, { skill: yes, maxHealth: 20 }]
  rest:
    - label: { en: Sleep, ru: Поспать, bg: Поспи }
      health: 30%
    - label: { en: Go over your spells, ru: Повторить чары, bg: Преговори магиите }
      uses: restore
    - label: { en: Whet your blade, ru: Наточить клинок, bg: Наточи острието }
      offence: 3
  pedlar:
    - { relic: 1, obols: -35 }
    - { relic: 2, obols: -60 }
    - { spell: yes, obols: -30 }
    - { skill: yes, obols: -35 }
    - { item: healing-potion, obols: -20 }
    - { item: wasp-jar, obols: -30 }
    - { item: holy-water, obols: -20 }
    - { item: dozing-apple, obols: -15 }
    - label: { en: A bowl of soup, ru: Миска супа, bg: Паница супа }
      health: 20%
      obols: -25
    - label: { en: A thicker vest, ru: Поддёвка потолще, bg: По-дебел елек }
      defence: 1
      obols: -40
  reward: { gold: 3, experience: 10 }
  deep:
    hero: { defence: 20% }
    monsters: { health: 550%, offence: 270%, defence: 500% }
    growth: { health: 3%, offence: 2% }
