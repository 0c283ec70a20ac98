# yaml-language-server: $schema=../../../world.schema.json
monsters:
  bristleback:
    name: Bristleback
    icon: boar
    description: A boar that has not been allowed to grunt for years. Wounds only make it angrier.
    kind: beast
    level: 4
    health: 300
    offence: 50
    defence: 10
    traits: { fury: 40% }
    pattern: [tusk-charge, strike, strike]
    loot: { gold: [6, 12], items: { item: boar-tusk, chance: 80% } }

  dream-moth:
    name: Dream Moth
    icon: butterfly
    description: As wide as a door. Its dust puts you to sleep, unless a spell scatters it.
    kind: beast
    level: 4
    health: 380
    offence: 60
    defence: 4
    pattern: [sleep-dust, strike, strike]
    loot: { gold: [6, 12], items: moth-dust }

  sleepwalker:
    name: Sleepwalker
    icon: sleepy
    description: Fencing in a dream, and winning. Never wake her in the middle of a step.
    kind: mortal
    level: 5
    health: 340
    offence: 55
    defence: 14
    unaware: yes
    pattern: [rude-awakening, strike]
    loot: { gold: [18, 28] }

  loom-spider:
    name: Loom Spider
    icon: hanging-spider
    description: First the thread takes your guard, then the fangs take their time.
    kind: beast
    level: 5
    health: 340
    offence: 66
    defence: 12
    pattern: [cast-thread, slow-fangs, strike, strike]
    loot: { gold: [16, 26], items: { item: birch-sap, chance: 40% } }

  poacher:
    name: Poacher
    icon: cloak-dagger
    description: You are standing in his snare before you have seen him.
    kind: mortal
    level: 5
    health: 330
    offence: 58
    defence: 12
    traits: { on: start, effects: { wound: 12%, rounds: 3 } }
    pattern: [strike, aimed-bolt]
    loot: { gold: [28, 40], items: { item: wasp-jar, chance: 40% } }

  false-lantern:
    name: False Lantern
    icon: lantern-flame
    description: There is hardly anything to hit, and its flash goes through armour.
    kind: elemental
    level: 5
    health: 230
    offence: 64
    defence: 0
    traits: { resist: 50% }
    pattern: [marsh-flash, strike]
    loot: { gold: [18, 28] }

  briar-usher:
    name: Briar Usher
    icon: tree-face
    description: Shows latecomers out. It grows back unless a spell stops it.
    kind: elemental
    level: 6
    health: 290
    offence: 74
    defence: 22
    pattern: [strike, regrow, strike]
    loot: { gold: [20, 32], items: { item: dozing-apple, chance: 25% } }

  # The puzzle is keeping time: each bar of her song has a different answer, and sleep hides the next one.
  hoarse-singer:
    name: The Hoarse Singer
    icon: sing
    description: A spell for the lullaby, stillness for the rest, your guard for the high note.
    kind: mortal
    boss: yes
    level: 6
    health: 810
    offence: 81
    defence: 14
    pattern: [lullaby, strike, held-rest, high-note, strike]
    phases:
      - below: 45%
        say: Her voice cracks, and a much lower one takes up the tune from under the roots.
        effects: { weaken: 20%, rounds: 2 }
        pattern: [strike, high-note, lullaby, strike, held-rest]
    loot: { gold: [70, 100], items: birch-sap }

moves:
  tusk-charge:
    name: Tusk Charge
    tell: The boar scrapes a furrow in the felt.
    damage: 60%
  sleep-dust:
    name: Sleep Dust
    tell: The moth spreads its wings, and the eyes on them begin to close.
    answer: spell
    effects: stun
  rude-awakening:
    name: Rude Awakening
    tell: Her eyelids flutter. One touch would wake her.
    answer: hold
    damage: 80%
  cast-thread:
    name: Cast Thread
    tell: The spider measures your sword arm for a sleeve.
    effects: breakGuard
  slow-fangs:
    name: Slow Fangs
    tell: The fangs unfold, dripping.
    effects: { wound: 18%, rounds: 4 }
  aimed-bolt:
    name: Aimed Bolt
    tell: The poacher shuts one eye.
    damage: 70%
  marsh-flash:
    name: Marsh Flash
    tell: The light shrinks to a white point.
    answer: spell
    strikes: 0
    effects: { harm: 90% }
  regrow:
    name: Regrow
    tell: Green shoots push out of its cuts.
    answer: spell
    strikes: 0
    effects: { heal: 40% }
  lullaby:
    name: Lullaby
    tell: She begins the song that you knew before you could talk.
    answer: spell
    strikes: 0
    effects: stun
  high-note:
    name: High Note
    tell: She breathes in until the tree creaks.
    damage: 70%
  held-rest:
    name: Held Rest
    tell: She lifts one finger for silence.
    answer: hold
    damage: 60%
