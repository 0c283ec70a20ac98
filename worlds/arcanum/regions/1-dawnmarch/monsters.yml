# yaml-language-server: $schema=../../../world.schema.json
monsters:
  # The puzzle is the chant: a spell breaks it, and whatever he has raised falls with him.
  fallen-shaman:
    name: Fallen Shaman
    icon: goblin-head
    description: Small, red and loud. His chants take a whole round, and a spell breaks them.
    kind: demon
    boss: yes
    level: 2
    health: 115
    offence: 10
    defence: 3
    pattern: [hexfire, raise-fallen, strike]
    phases:
      - below: 40%
        say: The Shaman snaps his staff in two and comes at you with the sharp ends.
        pattern: [bone-frenzy, strike, strike]
    loot: { gold: [8, 14], items: { item: shamans-fetish, chance: 25% } }
  fallen-imp:
    name: Fallen Imp
    icon: imp
    description: Has died four times today, and is not learning.
    kind: demon
    health: 12
    offence: 9

  cellar-rat:
    name: Cellar Rat
    icon: rat
    description: Fat on flour, and fast asleep. The first blow is free.
    kind: beast
    level: 2
    health: 130
    offence: 26
    defence: 5
    unaware: yes
    pattern: [filthy-bite, strike]
    loot: { gold: [4, 8] }
  grey-wolf:
    name: Grey Wolf
    icon: wolf-head
    description: It crouches before it leaps.
    kind: beast
    level: 2
    health: 190
    offence: 26
    defence: 4
    pattern: [throat-leap, strike, strike]
    loot: { gold: [2, 5], items: { item: wolf-pelt, chance: 70% } }
  hedge-robber:
    name: Hedge Robber
    icon: bandit
    description: Fights dirty, and has the purse to show for it.
    kind: mortal
    level: 3
    health: 170
    offence: 29
    defence: 8
    pattern: [fistful-of-grit, strike, strike]
    loot: { gold: [12, 22], items: { item: firepot, chance: 30% } }
  grave-ghoul:
    name: Grave Ghoul
    icon: shambling-zombie
    description: Finds the empty graves a personal insult. It heals by what it bites.
    kind: undead
    level: 3
    health: 210
    offence: 28
    defence: 6
    pattern: [gnaw, strike]
    loot: { gold: [6, 12], items: { item: grave-silver, chance: 50% } }
  barrow-sentry:
    name: Barrow Sentry
    icon: skull-shield
    description: All shield. It was drilled by the king, and waits for you as he does.
    kind: undead
    level: 3
    health: 190
    offence: 31
    defence: 16
    pattern: [set-spear, strike, strike]
    loot: { gold: [8, 14], items: grave-silver }

  # The puzzle is patience: striking into his stance is what kills, and he has to be felled twice.
  skeleton-king:
    name: Skeleton King
    icon: crowned-skull
    description: The finest swordsman of a forgotten age. He punishes haste, and does not stay down.
    kind: undead
    boss: yes
    level: 4
    health: 270
    offence: 38
    defence: 10
    pattern: [kings-patience, strike, muster]
    phases:
      - below: 40%
        say: The crown flares. "I swore until the end of the world," says the King, and the oath takes hold of his bones.
        effects: { revive: 30% }
        pattern: [kings-patience, strike, royal-sentence]
    loot: { gold: [30, 45], items: grave-silver }
  bone-courtier:
    name: Bone Courtier
    icon: skeleton-inside
    description: Still hoping for a promotion.
    kind: undead
    health: 30
    offence: 26

  hook-boy:
    name: Hook Boy
    icon: meat-hook
    description: The Butcher's apprentice. He has learnt the hook, but not yet the cleaver.
    kind: mortal
    level: 4
    health: 300
    offence: 36
    defence: 10
    pattern: [meat-hook, strike, strike]
    loot: { gold: [14, 22], items: larder-key }

  # The puzzle is the guard: the hook takes it away just before the cleaver falls.
  butcher:
    name: The Butcher
    icon: meat-cleaver
    description: The hook pulls your guard down and the cleaver follows. Hurt him, and he stops for a meal.
    kind: demon
    boss: yes
    level: 5
    health: 620
    offence: 39
    defence: 10
    pattern: [strike, meat-hook, cleaver, strike]
    phases:
      - below: 50%
        say: The Butcher looks at his own blood, and his stomach growls.
        pattern: [feast, strike, cleaver, strike]
    loot: { gold: [45, 70], items: bitter-root }

moves:
  hexfire:
    name: Hexfire
    tell: The Shaman chants, and a ball of green fire swells on his staff.
    answer: spell
    damage: 12
  raise-fallen:
    name: Raise the Fallen
    tell: The Shaman shrieks at a dead imp to get up.
    answer: spell
    strikes: 0
    effects: { summon: fallen-imp }
  bone-frenzy:
    name: Bone Frenzy
    tell: The Shaman gathers himself to spring at your face.
    strikes: 2
    damage: 4
  filthy-bite:
    name: Filthy Bite
    tell: The rat bares teeth the colour of old cheese.
    effects: { wound: 6, rounds: 3 }
  throat-leap:
    name: Throat Leap
    tell: The wolf sinks on its haunches and eyes your throat.
    damage: 26
  fistful-of-grit:
    name: Fistful of Grit
    tell: The robber stoops as if to tie his boot.
    effects: { weaken: 40%, rounds: 2 }
  gnaw:
    name: Gnaw
    tell: The ghoul's jaw comes unhinged.
    damage: 18
    effects: { drain: 100% }
  set-spear:
    name: Set Spear
    tell: The sentry grounds its spear and waits for you to run onto it.
    answer: hold
    damage: 28
  kings-patience:
    name: King's Patience
    tell: The King lowers his sword and invites you to strike.
    answer: hold
    damage: 42
  muster:
    name: Muster
    tell: The King calls for his court.
    answer: none
    strikes: 0
    effects: { summon: bone-courtier, most: 2 }
  royal-sentence:
    name: Royal Sentence
    tell: The King raises his sword in both hands and pronounces your name.
    damage: 30
  meat-hook:
    name: Meat Hook
    tell: The chain whirls, and the hook is aimed at your guard.
    effects: breakGuard
  cleaver:
    name: Cleaver
    tell: The cleaver goes up until it scrapes the ceiling.
    damage: 50
    effects: { wound: 6, rounds: 2 }
  feast:
    name: Feast
    tell: The Butcher reaches for something on a hook and says grace.
    answer: spell
    strikes: 0
    effects: [{ heal: 20% }, { rage: 20%, rounds: 3 }]
