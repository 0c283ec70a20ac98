# yaml-language-server: $schema=../../../world.schema.json
strata:
  sunken-garden:
    name: The Sunken Garden
    text: It was meant to be sunken by three steps. Nothing in it has noticed the rest, or stopped growing.
    description: "Whatever is left 3 rounds below half health regrows, once: a monster 15%, you 12%."
    hero:
      traits: { on: round, if: low, every: 3, times: 1, effects: { heal: 12% } }
    monsters:
      traits: { on: round, if: low, every: 3, times: 1, effects: { heal: 15% } }
    encounters: [hedgehogs-in-love, fairy-ring, hard-pruning, dandelion-clock, the-windfall, the-apiary, troll-and-goat, the-bindweed, the-century-plant, the-perfect-lawn]
    events: [toll-bridge, wishing-well, the-potting-shed, the-yew-maze, ornamental-hermit]

encounters:
  hard-pruning:
    name: Hard Pruning
    description: The rose has gone wild. Cut it down once, and it comes back whole, but tame.
    monsters: [rambling-rose, lurking-rake]
  dandelion-clock:
    name: The Dandelion Clock
    description: Half-pick it, and it seeds the whole bed. One clean blow, or none.
    monsters: [white-dandelion, fishing-gnome, border-nettle]
  the-windfall:
    name: The Windfall
    description: Shake the tree, then duck. Little else gets into the philosopher's head.
    monsters: [laden-apple-tree, seated-philosopher]
  the-bindweed:
    name: Bindweed
    description: Shoots get in the way, then wither. Cut one, and the other root sends up two.
    rank: elite
    monsters: [near-bindweed, far-bindweed]
  the-century-plant:
    name: The Century Plant
    description: At half health it flowers, at everybody, and dies of it. You need only last.
    rank: guardian
    patience: 20
    monsters: [century-plant, waiting-botanist, border-nettle]
  the-perfect-lawn:
    name: The Perfect Lawn
    description: Weeds always come back, except just after the roller has been over them.
    rank: guardian
    patience: 20
    monsters: [lawn-daisy, lawn-clover, lawn-roller]

events:
  the-potting-shed:
    name: The Potting Shed
    text: Anything takes root in this compost. The last gardener leaned on his spade too long, and both are in leaf.
    choices:
      - label: Plant a relic
        forfeit: yes
        gamble: { chance: 65%, win: { relic: 3, obols: 15 }, lose: { health: 20% } }
        after: It will be either a marvel or a turnip.
      - label: Stand in a pot
        offence: -3
        traits: { on: guard, times: 3, effects: { heal: 2% } }
        after: Now, whenever you stand still, your feet look for water.
  the-yew-maze:
    name: The Maze
    text: It has been adding to itself. A man who went in before the garden sank is selling plans of it.
    choices:
      - label: Buy a plan
        obols: -45
        relic: 1
        health: 10%
        after: In the middle are a bench, and something left on it.
      - label: Go straight
        health: -20%
        traits: { on: struck, times: 4, effects: { harm: 25% } }
        after: A good deal of hedge comes with you, points outwards.
  ornamental-hermit:
    name: The Ornamental Hermit
    text: He was hired to sit in the grotto and look wise. He would very much like an afternoon off.
    choices:
      - label: Sit in for him
        obols: 40
        health: 10%
        uses: spend
        after: Emptying the mind turns out to be the easy part.
      - label: Ask for wisdom
        obols: -35
        traits: { might: 35%, if: after-guard }
        after: "\"Do nothing,\" he says, \"and then do something.\""

monsters:
  rambling-rose:
    name: Rambling Rose
    description: Rages until cut down. Then regrows in full.
    kind: elemental
    icon: rose
    health: 68
    offence: 5
    pattern: [thorny-embrace, strike, strike]
    traits: { on: start, effects: [{ pay: 45% }, { rage: 110%, rounds: 50 }, { revive: 100% }] }
  lurking-rake:
    name: Rake
    kind: elemental
    icon: rake
    health: 65
    offence: 6
    pattern: [tines-up, strike, strike, rake-handle, strike, strike]
  white-dandelion:
    name: Dandelion
    description: Alive below half health, it seeds them all.
    kind: elemental
    icon: dandelion-flower
    health: 52
    offence: 5
    pattern: [fluff-up-the-nose, strike, strike]
    traits: { on: wounded, to: allies, effects: { summon: dandelion-seedling, share: { health: 12%, offence: 55%, defence: 1% } } }
  dandelion-seedling:
    name: Seedling
    kind: elemental
    icon: seedling
    health: 9
    offence: 5
  fishing-gnome:
    name: Garden Gnome
    kind: elemental
    icon: bad-gnome
    health: 70
    offence: 6
    defence: 2
    pattern: [gnomes-cast, strike, strike]
  border-nettle:
    name: Nettle
    kind: elemental
    icon: three-leaves
    health: 60
    offence: 5
    pattern: [grasp-the-nettle, strike, strike]
  laden-apple-tree:
    name: Apple Tree
    description: When struck, drops an apple on everybody.
    kind: elemental
    icon: fruit-tree
    health: 165
    offence: 6
    pattern: [low-bough, strike, strike, strike]
    traits: { on: struck, effects: { summon: ripe-windfall, rounds: 2, share: { health: 20%, offence: 100%, defence: 1% } } }
  ripe-windfall:
    name: Apple
    kind: elemental
    icon: shiny-apple
    health: 30
    offence: 6
    pattern: [universal-gravity]
    unaware: yes
  seated-philosopher:
    name: Philosopher
    description: Takes 65% less from blows, but not apples.
    kind: mortal
    icon: think
    health: 55
    offence: 7
    pattern: [first-principles, strike, strike]
    traits: { resist: 65% }
  near-bindweed:
    name: Near Root
    description: Two shoots, once, if a neighbour is cut.
    kind: elemental
    icon: tree-roots
    health: 105
    offence: 6
    pattern: [sends-a-runner, strike, strike, strike, strike, strike]
    traits: { on: mourn, times: 1, effects: [{ summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }, { summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }] }
  far-bindweed:
    name: Far Root
    description: Two shoots, once, if a neighbour is cut.
    kind: elemental
    icon: plant-roots
    health: 105
    offence: 6
    pattern: [bindweed-tightens, strike, strike, sends-a-runner, strike, strike]
    traits: { on: mourn, times: 1, effects: [{ summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }, { summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }] }
  bindweed-shoot:
    name: Shoot
    kind: elemental
    icon: curling-vines
    health: 10
    offence: 6
    shields: yes
  century-plant:
    name: Century Plant
    description: "In flower: resists 90%, dies in 4 rounds."
    kind: elemental
    icon: agave
    health: 180
    offence: 7
    defence: 2
    pattern: [leaf-spike, ninety-nine-years, strike]
    traits:
      - { resist: 90%, if: low }
      - { on: round, if: low, every: 4, to: self, effects: { harm: 5000% } }
    phases:
      - below: 50%
        say: A hundred years, and it has chosen today.
        pattern: [flower-spike, heavy-pollen, full-bloom]
        effects: { pay: 20% }
  waiting-botanist:
    name: Botanist
    kind: undead
    icon: magnifying-glass
    health: 65
    offence: 6
    pattern: [latin-name, strike, strike]
  lawn-daisy:
    name: Daisy
    description: New spare life each turn, for 12 rounds.
    kind: elemental
    icon: daisy
    health: 24
    offence: 7
    pattern: [loves-you-not, strike, strike]
    traits:
      - { on: start, effects: { revive: 50% } }
      - { on: round, times: 12, effects: { revive: 50% } }
  lawn-clover:
    name: Clover
    description: New spare life each turn, for 12 rounds.
    kind: elemental
    icon: clover
    health: 24
    offence: 7
    pattern: [fourth-leaf, strike, strike]
    traits:
      - { on: start, effects: { revive: 50% } }
      - { on: round, times: 12, effects: { revive: 50% } }
  lawn-roller:
    name: Roller
    kind: elemental
    icon: stone-wheel
    health: 185
    offence: 6
    defence: 2
    pattern: [strike, strike, perfect-stripes]
    phases:
      - below: 40%
        say: The roller finds the slope.
        pattern: [strike, perfect-stripes]

moves:
  thorny-embrace:
    name: Briars
    tell: It wants something to climb.
    answer: guard
    damage: 250%
  tines-up:
    name: Tines Up
    tell: You have been here before.
    answer: hold
    damage: 260%
  rake-handle:
    name: Handle
    tell: It is tired of waiting to be stepped on.
    answer: guard
    damage: 340%
  fluff-up-the-nose:
    name: Fluff
    tell: It is about four sneezes past two.
    answer: spell
    damage: 60%
    effects: { weaken: 25%, rounds: 2 }
  gnomes-cast:
    name: Fishing Rod
    tell: His first bite in sixty years.
    answer: guard
    damage: 340%
  grasp-the-nettle:
    name: Sting
    tell: They say that it helps to grasp it firmly.
    answer: hold
    damage: 120%
    effects: { wound: 40%, rounds: 3 }
  low-bough:
    name: Bough
    tell: It has not been pruned, and it remembers why.
    answer: hold
    damage: 200%
  universal-gravity:
    name: Gravity
    tell: It applies to everybody.
    answer: guard
    to: everyone
    strikes: 0
    effects: { harm: 400% }
  first-principles:
    name: First Principles
    tell: He is about to prove that you need not exist.
    answer: spell
    damage: 170%
  sends-a-runner:
    name: Runner
    tell: It comes up exactly where you meant to strike.
    answer: spell
    strikes: 0
    effects: { summon: bindweed-shoot, most: 2, rounds: 2, share: { health: 8%, offence: 60%, defence: 1% } }
  bindweed-tightens:
    name: Tightens
    tell: Anticlockwise, with every shoot that it has.
    answer: guard
    damage: 330%
    effects: rally
  leaf-spike:
    name: Leaf
    tell: It ends in a nail.
    answer: guard
    damage: 360%
  ninety-nine-years:
    name: In Bud
    tell: Please do not touch the exhibit.
    answer: hold
    damage: 220%
  flower-spike:
    name: Flower Spike
    tell: Thirty feet of it, all at once.
    answer: guard
    to: everyone
    damage: 500%
  heavy-pollen:
    name: Pollen
    tell: It has been saving up.
    answer: spell
    to: everyone
    damage: 330%
  full-bloom:
    name: Full Bloom
    tell: Rather small, and greenish.
    answer: guard
    to: everyone
    strikes: 3
    damage: 200%
  latin-name:
    name: Latin Name
    tell: Once he has named you, he will press you.
    answer: spell
    damage: 60%
    effects: { expose: 30%, rounds: 2 }
  loves-you-not:
    name: Loves You Not
    tell: Pull a petal, and find out.
    answer: hold
    damage: 200%
  fourth-leaf:
    name: Fourth Leaf
    tell: Lucky, but not for you.
    answer: spell
    damage: 100%
  perfect-stripes:
    name: Stripes
    tell: Up, down, and over everybody.
    answer: guard
    to: everyone
    damage: 450%
