# yaml-language-server: $schema=../../world.schema.json
races:
  human:
    name: Human
    class: Paladin
    description: The strongest healer. Holy power adds half again to every blow against the undead.
    emoji: 🛡️
    emblem: visored-helm
    colour: "#d9b44a"
    health: 110
    offence: 20
    defence: 5
    growth: { health: 14, offence: 3, defence: 1 }
    even: { health: 117, offence: 20, defence: 5, growth: { health: 15, offence: 3, defence: 1 } }
    healing: { amount: 45%, uses: 2 }
    traits: [{ bane: 50%, against: undead }]
    spells: [smite]

spells:
  smite:
    name: Smite
    description: A blow with the dawn behind it.
    uses: 2
    damage: 50%
  consecrate:
    name: Consecrate
    description: Holy fire that goes on burning.
    level: 4
    damage: 20%
    effects: { wound: 25%, rounds: 4 }

skills:
  shield-answer:
    name: Shield's Answer
    description: Whenever you parry, you strike back at once.
    race: human
    traits: { on: parry, strike: yes }
  cleansing-light:
    name: Cleansing Light
    description: Your healing also ends wounds, weakness and exposure.
    race: human
    traits: { on: heal, effects: cleanse }
  zeal:
    name: Zeal
    description: One more Smite in every fight.
    race: human
    traits: { uses: 1, of: smite }
  hallowed-ground:
    name: Hallowed Ground
    description: Teaches Consecrate, which burns the enemy for four rounds.
    race: human
    level: 4
    requires: zeal
    spells: consecrate
  righteous-anger:
    name: Righteous Anger
    description: After you heal, you strike 35% harder for two rounds.
    race: human
    level: 4
    requires: cleansing-light
    traits: { on: heal, effects: { rage: 35%, rounds: 2 } }
  aegis:
    name: Aegis
    description: Each parry leaves you a shield of a tenth of your health.
    race: human
    level: 6
    requires: shield-answer
    traits: { on: parry, effects: { shield: 10% } }
  second-dawn:
    name: Second Dawn
    description: The first time you fall in a fight, you rise with a fifth of your health.
    race: human
    level: 8
    requires: righteous-anger
    traits: { on: start, effects: { revive: 20% } }
