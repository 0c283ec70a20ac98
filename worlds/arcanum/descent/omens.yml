# yaml-language-server: $schema=../../world.schema.json
omens:
  glass-day:
    name: Glass
    description: Everything is brittle. You strike 35% harder, and so, nearly, do they.
    hero: { offence: 135% }
    monsters: { offence: 130% }
  high-tide:
    name: High Tide
    description: Spells and heals return after every fight, but plain blows do 25% less.
    hero: { traits: { falter: 25%, with: plain } }
    afterFight: { uses: restore }
  hunger:
    name: Hunger
    description: There are no camps. Every kill heals 3% of your health.
    hero: { traits: { on: kill, effects: { heal: 3% } } }
    closes: rest
  an-audience:
    name: An Audience
    description: A heckler follows you into every fight. Each win brings 20 more obols and 5% health.
    joins: heckler
    afterFight: { obols: 20, health: 5% }
  second-thoughts:
    name: Second Thoughts
    description: Monsters have 30% less health, but each gets up once more.
    monsters: { health: 70%, traits: { on: start, effects: { revive: 20% } } }
  good-manners:
    name: Good Manners
    description: No plain blow at the same monster twice running. You strike 30% harder.
    hero: { offence: 130% }
    forbids: same-target
  short-wick:
    name: Short Wick
    description: The dark wakes after round 9 of every fight. You begin each in a rage.
    hero: { traits: { on: start, effects: { rage: 50%, rounds: 3 } } }
    patience: 9
  fencing-lesson:
    name: Fencing Lesson
    description: Every parry strikes back at all of them. Monsters hit 15% harder.
    hero: { traits: { on: parry, to: all, effects: { harm: 35% } } }
    monsters: { offence: 115% }
  inheritance:
    name: Inheritance
    description: "You start with a relic of the highest grade, and the family's weak chest: 15% less health."
    hero: { health: 85% }
    start: { relic: 3 }
  market-day:
    name: Market Day
    description: You start with 150 obols, and the pedlar has bought out the events.
    start: { obols: 150 }
    opens: pedlar
    closes: event
  thin-blood:
    name: Thin Blood
    description: Your plain blows do 25% less, but leave wounds that add up. Spread them round.
    hero: { traits: [{ falter: 25%, with: plain }, { on: plain, effects: { fester: 20%, rounds: 4 } }] }
  dominoes:
    name: Dominoes
    description: A falling monster hurts all the others, and they take it personally.
    hero: { traits: { on: kill, to: all, effects: { harm: 70% } } }
    monsters: { traits: { on: mourn, effects: { rage: 50%, rounds: 2 } } }
  pilgrims-vow:
    name: Pilgrim's Vow
    description: No healing magic. Every won fight heals 12% of your health.
    forbids: heal
    afterFight: { health: 12% }
  apprenticeship:
    name: Apprenticeship
    description: You start 15% weaker, and every won fight adds 2 to your offence.
    hero: { offence: 85% }
    afterFight: { offence: 2 }

  delegation:
    name: Delegation
    description: A deputy serves you in every fight. Servants strike 50% harder, your plain blows 50% less.
    hero:
      traits:
        - { on: start, effects: { summon: acting-deputy } }
        - { might: 50%, with: servant }
        - { falter: 50%, with: plain }
  salt-in-the-air:
    name: Salt
    description: All wounds bleed double, on you too. Your spells strike 30% less, but leave a wound for 4 rounds.
    hero:
      traits:
        - { might: 100%, with: wound }
        - { falter: 30%, with: spell }
        - { on: cast, effects: { wound: 10%, rounds: 4 } }
    monsters: { traits: { might: 100%, with: wound } }
  thunder-weather:
    name: Thunder Weather
    description: Blows −20%, hits past defence double. Guards store charges; a spell looses each on all, at 40%.
    hero:
      traits:
        - { falter: 20% }
        - { might: 100%, with: harm }
        - { on: guard, effects: { charge: 1 } }
        - { on: cast, spend: yes, to: all, effects: { harm: 20% } }
  swan-song:
    name: Swan Song
    description: You start with 10 more offence, and every won fight takes 3 away. Camps stand in for events.
    start: { offence: 10 }
    afterFight: { offence: -3 }
    closes: event
    opens: rest
  lending-library:
    name: Lending Library
    description: Every win takes your newest relic, if any, and 25 full health, and lends one of the highest grade.
    afterFight: { forfeit: yes, relic: 3, maxHealth: -25 }
  red-ink:
    name: Red Ink
    description: Spells are never used up, but each costs 14 health.
    hero:
      traits: { on: cast, effects: [recall, { pay: 14 }] }
  high-society:
    name: High Society
    description: "No ordinary fights, only elites. Refreshments are served: every win heals 5% of your health."
    closes: fight
    afterFight: { health: 5% }
  head-like-a-sieve:
    name: Head Like a Sieve
    description: An extra spell to start. Each win uses up all your spells and teaches one. Spells strike 60% harder.
    hero: { traits: { might: 60%, with: spell } }
    start: { spell: yes }
    afterFight: { uses: spend, spell: yes }
  last-legs:
    name: Last Legs
    description: You start at 45% health. Below half, you strike 30% harder and take 15% less. Above, 30% weaker.
    hero: { traits: [{ fury: 30% }, { resist: 15%, if: low }, { falter: 30%, if: hale }] }
    start: { health: -55% }
  mayfly:
    name: Mayfly
    description: You have 25% less health, but every win heals all of it. Pedlars stand in for camps.
    hero: { health: 75% }
    afterFight: { health: 100% }
    closes: rest
    opens: pedlar
  the-best-defence:
    name: The Best Defence
    description: You cannot stand en garde. Whoever you attack is 25% weaker for that round.
    hero: { traits: { on: attack, effects: { weaken: 25%, rounds: 1 } } }
    forbids: guard
  windfalls:
    name: Windfalls
    description: Each win costs 3% health and drops a Dozing Apple. You strike the stunned or unguarded 75% harder.
    hero: { traits: { might: 75%, if: foe-open } }
    afterFight: { item: dozing-apple, health: -3% }
  a-loose-cannon:
    name: A Loose Cannon
    description: A cannon rolls into every fight. Every third round it fires at everybody, and only you can parry.
    joins: loose-cannon
  night-school:
    name: Night School
    description: You start 10% weaker, and there are no camps. Every win teaches you a skill.
    hero: { offence: 90% }
    closes: rest
    afterFight: { skill: yes }

monsters:
  heckler:
    name: Heckler
    kind: demon
    icon: shouting
    health: 18
    offence: 5
    pattern: [taking-aim, old-cabbage, taking-aim]

  acting-deputy:
    name: Deputy
    kind: mortal
    icon: tie
    health: 40
    offence: 8
    defence: 3
  loose-cannon:
    name: Cannon
    kind: elemental
    icon: cannon
    health: 30
    offence: 6
    pattern: [cannon-rolls-about, cannon-rolls-about, cannon-goes-off]

moves:
  taking-aim:
    name: Jeers
    tell: He has seen better.
    answer: none
    strikes: 0
  old-cabbage:
    name: Cabbage
    tell: He has been saving it.
    answer: guard
    damage: 150%
  cannon-rolls-about:
    name: Rolls About
    tell: The fuse is lit, and nobody is steering.
    answer: none
    strikes: 0
  cannon-goes-off:
    name: Grapeshot
    tell: It does not take sides.
    answer: guard
    to: everyone
    damage: 300%
