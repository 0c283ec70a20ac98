# yaml-language-server: $schema=../../../world.schema.json
strata:
  old-workings:
    name: The Old Workings
    text: The owners left, then the coal ran out. Nobody blew the whistle, so the shift is still on. No naked lights.
    description: "Firedamp: each spell burns all monsters for 35% of your offence, and you for 3%."
    hero:
      traits: { on: cast, to: all, effects: [{ harm: 35% }, { pay: 3% }] }
    encounters:
      - sappers
      - miner-and-canary
      - runaway-tub
      - hammer-and-steel
      - the-misfire
      - bad-air
      - cage-and-weight
      - pony-in-the-road
      - the-rat-king
      - the-mother-lode
    events:
      - blind-smith
      - sleeping-dragon
      - company-store
      - pit-lamp-room
      - last-pit-prop

encounters:
  runaway-tub:
    name: The Runaway Tub
    description: It arrives every fourth round. Each third knocked off it sends it back uphill.
    monsters: [coal-tub, tub-putter, tub-brakeman]
  hammer-and-steel:
    name: Hammer and Steel
    description: One holds the drill, one swings. Distract the holder, and he forgets to duck.
    monsters: [steel-holder, sledge-swinger]
  the-misfire:
    name: The Misfire
    description: Put out two of his fuses, and he will go and look down the hole.
    monsters: [pit-shotfirer, shotfirers-mate]
  bad-air:
    name: Bad Air
    description: It thickens after round 4. Only the boy with the door keeps it down.
    rank: elite
    patience: 4
    monsters: [trapper-boy, pit-blackdamp, pit-stinkdamp]
  cage-and-weight:
    name: Cage and Counterweight
    description: They drop by turns. Jolt the weight into step, and one guard does for both.
    rank: elite
    monsters: [shaft-cage, shaft-counterweight, shaft-banksman]
  pony-in-the-road:
    name: The Pit Pony
    description: He blocks the whole road, but lies down after every third round. Be ready.
    rank: elite
    monsters: [stubborn-pit-pony, pony-driver, coal-picker]
  the-mother-lode:
    name: The Mother Lode
    description: Strike it round after round and it gets rich. Stop once, and you lose the seam.
    rank: guardian
    patience: 20
    monsters: [living-lode, claim-jumper]

events:
  company-store:
    name: The Company Store
    text: Everything is on credit. The storekeeper has your page ready, and it already has something on it.
    choices:
      - label: Put it on the slate
        relic: 2
        traits: { on: start, effects: { pay: 3% } }
        after: It will be stopped out of you at the start of every shift.
      - label: Sell your boots
        defence: -1
        obols: 60
        after: They are in the window before you have stood up, at twice the price.
  pit-lamp-room:
    name: The Lamp Room
    text: One lamp is left on the rack. It can be had with its safety gauze, or brighter.
    choices:
      - label: With the gauze
        obols: -25
        traits: { on: cast, effects: { shield: 3% } }
        after: The deposit is returned at the surface.
      - label: Without
        health: -15%
        traits: { might: 25%, with: spell }
        after: You had no real use for eyebrows.
  last-pit-prop:
    name: The Last Prop
    text: A miner has held up the roof since the prop went. He asks if you would take it for a minute. There is a strongbox under his foot.
    choices:
      - label: Take it for a minute
        health: -20%
        offence: 3
        maxHealth: 10
        after: He is back in two days. It does wonders for the shoulders.
      - label: Pull out the box
        obols: 45
        gamble: { chance: 40%, win: { obols: 10 }, lose: { health: -28% } }
        after: He is now three inches shorter than the roof requires.

monsters:
  coal-tub:
    name: Tub
    kind: elemental
    icon: mine-wagon
    health: 135
    offence: 8
    defence: 2
    pattern: [tub-far-off, tub-far-off, tub-close, tub-arrives]
    phases:
      - below: 67%
        say: It jumps the rails, and is hauled back to the top.
        pattern: [tub-far-off, tub-far-off, tub-close, tub-arrives]
      - below: 34%
        say: Back to the top again, on three wheels.
        pattern: [tub-far-off, tub-far-off, tub-close, tub-arrives]
  tub-putter:
    name: Putter
    kind: undead
    icon: miner
    health: 65
    offence: 6
    pattern: [pit-shovel, strike, strike, strike]
  tub-brakeman:
    name: Brakeman
    kind: undead
    icon: lever
    health: 55
    offence: 6
    pattern: [pit-language, strike, strike]
  steel-holder:
    name: Holder
    kind: undead
    icon: mining-helmet
    health: 125
    offence: 7
    pattern: [ducks-in-time, strike, strike]
  sledge-swinger:
    name: Hammerman
    kind: undead
    icon: flat-hammer
    health: 110
    offence: 8
    defence: 2
    pattern: [long-backswing, sledge-down, strike]
  pit-shotfirer:
    name: Shotfirer
    description: Interrupted twice, he loses half his health.
    kind: undead
    icon: dynamite
    health: 160
    offence: 6
    defence: 3
    pattern: [short-fuse, cutting-fuse, cutting-fuse]
    traits: { on: plain, every: 2, effects: { pay: 50% } }
  shotfirers-mate:
    name: Mate
    kind: undead
    icon: dwarf-face
    health: 70
    offence: 6
    pattern: [pit-shovel, strike, strike, strike]
  trapper-boy:
    name: Door Boy
    kind: undead
    icon: wooden-door
    health: 30
    offence: 5
    pattern: [through-draught, strike, strike, strike]
  pit-blackdamp:
    name: Blackdamp
    kind: elemental
    icon: fluffy-cloud
    health: 130
    offence: 7
    pattern: [damp-smother, strike, strike, strike]
  pit-stinkdamp:
    name: Stinkdamp
    kind: elemental
    icon: poison-cloud
    health: 110
    offence: 7
    pattern: [bad-eggs-whiff, strike, strike]
  shaft-cage:
    name: Cage
    kind: elemental
    icon: cage
    health: 105
    offence: 7
    defence: 2
    pattern: [down-the-shaft, up-the-shaft, up-the-shaft]
  shaft-counterweight:
    name: Counterweight
    description: The first 2 blows each delay it a round.
    kind: elemental
    icon: weight
    health: 125
    offence: 7
    defence: 2
    pattern: [up-the-shaft, up-the-shaft, down-the-shaft]
    traits: { on: struck, times: 2, to: self, effects: breakGuard }
  shaft-banksman:
    name: Banksman
    kind: undead
    icon: whistle
    health: 60
    offence: 7
    pattern: [pit-language, strike]
  stubborn-pit-pony:
    name: Pit Pony
    description: Drops his guard after every 3rd round.
    kind: beast
    icon: donkey
    health: 150
    offence: 6
    defence: 4
    shields: yes
    pattern: [both-hooves, strike, strike]
    traits: { on: round, every: 3, to: self, effects: breakGuard }
  pony-driver:
    name: Driver
    kind: undead
    icon: whip
    health: 42
    offence: 8
    pattern: [pit-language, strike]
  coal-picker:
    name: Coal Picker
    kind: undead
    icon: thrown-charcoal
    health: 42
    offence: 8
    pattern: [strike, lump-of-slate, strike]
  living-lode:
    name: Lode
    description: Takes −40%; double after 3 rounds of blows. A pause heals its wounds.
    kind: elemental
    icon: gold-mine
    health: 255
    offence: 7
    pattern: [hanging-wall, strike, strike]
    traits:
      - { resist: 40% }
      - { frail: 235%, if: charged }
      - { on: struck, effects: [{ charge: 1 }, { shield: 1 }] }
      - { on: round, if: bare, spend: yes, effects: cleanse }
      - { on: round, if: shielded, to: self, effects: dispel }
  claim-jumper:
    name: Claim Jumper
    kind: mortal
    icon: bandit
    health: 55
    offence: 6
    pattern: [pit-language, strike, strike]

moves:
  tub-far-off:
    name: Rumbles
    tell: It is still a long way up.
    answer: none
    strikes: 0
  tub-close:
    name: Last Bend
    tell: After this there is no sending it back.
    answer: none
    strikes: 0
  tub-arrives:
    name: Arrives
    tell: It is exactly as wide as the tunnel.
    answer: none
    damage: 500%
  pit-shovel:
    name: Shovel
    tell: You are the nearest thing to coal.
    answer: guard
    damage: 330%
  pit-language:
    name: Pit Language
    tell: It has been known to split rock.
    answer: spell
    damage: 170%
  ducks-in-time:
    name: Ducks
    tell: Forty years, and he has never lost count.
    answer: spell
    strikes: 0
    effects: { shield: 30% }
  long-backswing:
    name: Backswing
    tell: Do not stand behind him.
    answer: hold
    damage: 200%
  sledge-down:
    name: Sledge
    tell: He trusts everybody to be out of the way.
    answer: guard
    to: everyone
    damage: 500%
  short-fuse:
    name: Short Fuse
    tell: He pays for them himself.
    answer: spell
    damage: 400%
  cutting-fuse:
    name: Cuts a fuse
    tell: A little shorter than the last.
    answer: none
    strikes: 0
  through-draught:
    name: Draught
    tell: It takes the strength out of all who do not brace.
    answer: guard
    strikes: 0
    to: everyone
    effects: { weaken: 50%, rounds: 4 }
  damp-smother:
    name: Smother
    tell: The lamp burns low.
    answer: guard
    damage: 380%
  bad-eggs-whiff:
    name: Bad Eggs
    tell: Everybody looks at everybody else.
    answer: spell
    damage: 200%
  down-the-shaft:
    name: Going Down
    tell: You are standing on the chalk cross.
    answer: guard
    damage: 500%
  up-the-shaft:
    name: Going up
    tell: The rope creaks.
    answer: none
    strikes: 0
  both-hooves:
    name: Both Hooves
    tell: This is the end that he cannot turn round.
    answer: guard
    damage: 350%
  lump-of-slate:
    name: Slate
    tell: It is no good for burning.
    answer: none
    damage: 150%
  hanging-wall:
    name: Overhang
    tell: You could stop digging, of course.
    answer: guard
    damage: 300%
