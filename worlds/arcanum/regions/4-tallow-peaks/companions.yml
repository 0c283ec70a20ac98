# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by telling two moves apart. It shows the weak spot for the round after.
  retired-canary:
    name: Retired Canary
    emoji: 🐤
    icon: finch
    kind: beast
    description: Resigned in writing, and has come back for her things.
    at: firedamp-drift
    hint:
      from: chandler-brok
      say: Fainted for a living, and cannot give it up. Bring her round with a spell, twice, and she is yours. But only when it is real. If she is peeping, she is testing you.
    pattern: [canary-sham, canary-swoon, strike, canary-sham-again, canary-swoon-again]
    taming:
      - at: [canary-swoon, canary-swoon-again]
        do: cast
        say: She comes round. In nine years down the pit, nobody did that.
      - at: [canary-swoon, canary-swoon-again]
        do: cast
        say: She comes round again, and asks about your terms of employment.
    spooks: [plain, cast]
    spooked: She sits up, perfectly well, and thinks the less of you.
    tamed: She can tell what is about to give way, and now it will be somebody else.
    tricks:
      name: Safety Report
      description: in the next round, the enemy takes 60% more from every blow
      tell: points out exactly where it is unsound.
      rest: 2
      effects: { expose: 60%, rounds: 2 }
    remarks:
      poachers-hide: She reads the cages one by one. None of them would pass.
      the-reserve: She looks at what is left of the seal, and begins another letter of resignation.
      the-long-stair: She would like it minuted that this is further down than was agreed.
  # Tamed by hurting it just enough. It saves a round, and pays it back with interest.
  petty-cash:
    name: Petty Cash
    emoji: 🐖
    icon: piggy-bank
    kind: elemental
    description: A china pig that got into the Mint as a piglet, and has not been emptied since.
    at: the-mint
    hint:
      from: auditor-dagna
      say: It is too full to think. Shake more than half of it out, and then, this is where dwarves go wrong, stop. Stand back and be seen not to take any. Mind that it does not fill up again.
    pattern: [strike, pig-squeal, strike, pig-interest]
    taming:
      - do: [plain, cast]
        say: A few coins fly out. It looks slightly relieved. There are a great many more.
      - do: [plain, cast]
        say: It can nearly feel its feet. It will be listening to reason once it is less than half full.
      - do: guard
        if: foe-low
        times: 2
        say: The floor is covered in money, and you are not picking it up. It cannot believe its slot.
    tamed: It has found a saver. Put a round by, and it will be returned with interest.
    tricks:
      name: Deposit
      description: your next attack has 130% more offence
      tell: takes your turn, and grunts. It matures at once.
      rest: 2
      do: guard
      effects: { rage: 130%, rounds: 1 }
    remarks:
      hearthford: It has heard how Odo does business, and has to be carried past.
      the-shambles: It would like everybody to know that it is china.
      the-reserve: So that is where it all came from. It feels a little sick.
moves:
  canary-sham:
    name: Swoon
    tell: She puts a wing to her brow and sinks, with one eye on the house.
    answer: spell
  canary-swoon:
    name: Swoon
    tell: She drops off the prop like a lemon.
    answer: spell
  canary-sham-again:
    name: Swoon
    tell: She falls on her back, and moves a little to where the light is better.
    answer: spell
  canary-swoon-again:
    name: Swoon
    tell: She goes over in the middle of a note, face first into a puddle.
    answer: spell
  pig-squeal:
    name: Run on the Bank
    tell: It panics, and heads for your shins with all its capital.
    damage: 20%
  pig-interest:
    name: Accrual
    tell: It roots about under the presses for more.
    answer: spell
    strikes: 0
    effects: { heal: 20% }
