# yaml-language-server: $schema=../../world.schema.json
encounters:
  knight-errant:
    name: The Knight Errant
    description: The horse does the fighting, the squire the work, the knight the talking.
    rank: elite
    monsters: [old-charger, lost-knight, tired-squire]
  the-dentist:
    name: The Dentist
    description: The chair holds you still for the drill. This will not hurt him a bit.
    rank: elite
    monsters: [dentists-chair, tooth-drawer]
  last-movement:
    name: The Last Movement
    description: The triangle has one note, in round 5. It has practised all its life.
    rank: elite
    monsters: [conductor, timpanist, triangle-player]
  furnished-room:
    name: A Furnished Room
    description: All of it is hungry. The wardrobe has another wardrobe inside.
    rank: elite
    monsters: [biting-chest, wardrobe, footstool]
  troll-and-goat:
    name: Troll and Goat
    description: The troll mends as you watch. The goat has a grudge against everyone.
    rank: elite
    monsters: [bridge-troll, third-goat]
  the-wedding:
    name: The Wedding
    description: Death has not parted them. Whoever is left takes heart, and health.
    rank: elite
    monsters: [mother-in-law, cold-bride, cold-groom]
  due-process:
    name: Due Process
    description: The headsman is twice as keen on anyone below half health.
    rank: elite
    monsters: [court-herald, headsman]
  the-apiary:
    name: The Apiary
    description: Every blow on the hive lets out a bee. They go when it does.
    rank: elite
    monsters: [beekeeper, bone-hive]
  family-portrait:
    name: Family Portrait
    description: The painter shrugs off blows while any of his work still stands.
    rank: elite
    monsters: [sitter, court-painter]

monsters:
  old-charger:
    name: Charger
    kind: undead
    icon: horse-head
    health: 99
    offence: 6
    defence: 3
    pattern: [hind-legs, strike, strike]
    shields: yes
  lost-knight:
    name: Knight
    kind: undead
    icon: black-knight-helm
    health: 99
    offence: 7
    defence: 4
    pattern: [couched-lance, boasting, strike]
  tired-squire:
    name: Squire
    kind: mortal
    icon: swordman
    health: 41
    offence: 5
    pattern: [strike, spit-and-polish, strike, strike]
  dentists-chair:
    name: Chair
    kind: elemental
    icon: wooden-chair
    health: 100
    offence: 6
    defence: 4
    pattern: [arm-straps, strike, strike, strike]
  tooth-drawer:
    name: Dentist
    kind: demon
    icon: tooth
    health: 129
    offence: 7
    defence: 2
    pattern: [open-wide, the-drill, strike]
  conductor:
    name: Conductor
    kind: undead
    icon: wizard-staff
    health: 84
    offence: 5
    pattern: [crescendo, strike, baton]
  timpanist:
    name: Timpanist
    kind: demon
    icon: drum
    health: 115
    offence: 6
    defence: 2
    pattern: [drum-roll, strike, strike, strike]
  triangle-player:
    name: Triangle
    kind: undead
    icon: triangle-target
    health: 103
    offence: 6
    pattern: [counting-rests, counting-rests, counting-rests, counting-rests, the-ting]
  biting-chest:
    name: Chest
    kind: demon
    icon: mimic-chest
    health: 96
    offence: 7
    defence: 3
    pattern: [ajar, strike, strike, snap-lid]
  wardrobe:
    name: Wardrobe
    kind: demon
    icon: closed-doors
    health: 90
    offence: 6
    defence: 3
    pattern: [fall-forward, strike, strike, strike]
    traits: { on: start, effects: { revive: 50% } }
  footstool:
    name: Footstool
    kind: demon
    icon: table
    health: 31
    offence: 5
    pattern: [strike, underfoot, strike]
  bridge-troll:
    name: Troll
    description: Heals a little every round.
    kind: beast
    icon: troll
    health: 170
    offence: 7
    defence: 2
    pattern: [who-goes-there, troll-fist, strike]
    traits: { on: round, effects: { heal: 5% } }
  third-goat:
    name: Goat
    kind: beast
    icon: goat
    health: 98
    offence: 7
    defence: 2
    pattern: [general-butting, chewing, chewing]
  mother-in-law:
    name: Mother-in-Law
    kind: demon
    icon: witch-face
    health: 70
    offence: 5
    pattern: [a-few-words, strike, pursed-lips, strike, strike]
  cold-bride:
    name: Bride
    description: Heals when another falls.
    kind: undead
    icon: diamond-ring
    health: 83
    offence: 6
    pattern: [bouquet, strike, strike, strike]
    traits: { on: mourn, effects: { heal: 35% } }
  cold-groom:
    name: Groom
    description: Heals when another falls.
    kind: undead
    icon: skeleton
    health: 83
    offence: 6
    defence: 2
    pattern: [strike, first-dance, strike, strike]
    traits: { on: mourn, effects: { heal: 35% } }
  court-herald:
    name: Herald
    kind: undead
    icon: scroll-unfurled
    health: 79
    offence: 6
    pattern: [the-charges, strike, contempt, strike, strike]
  headsman:
    name: Headsman
    description: Doubles if you are below half.
    kind: mortal
    icon: executioner-hood
    health: 140
    offence: 7
    defence: 3
    pattern: [practice-stroke, strike, whetting, the-axe, whetting, strike]
    traits: { might: 100%, if: foe-low }
  beekeeper:
    name: Beekeeper
    kind: undead
    icon: hooded-figure
    health: 109
    offence: 6
    defence: 2
    pattern: [smoker, honey-spoon, strike, strike]
  bone-hive:
    name: Hive
    description: A blow lets out a bee, if it has one at home.
    kind: beast
    icon: beehive
    health: 87
    offence: 6
    pattern: [swarm, humming, humming]
    traits: { on: struck, effects: { summon: grave-bee, most: 2, share: { health: 10%, offence: 85%, defence: 1% } } }
  grave-bee:
    name: Bee
    kind: beast
    icon: bee
    health: 9
    offence: 5
  sitter:
    name: Ancestor
    kind: undead
    icon: portrait
    health: 111
    offence: 7
    defence: 2
    pattern: [stern-look, out-of-the-frame, strike, strike]
  court-painter:
    name: Painter
    description: Resists while a sketch stands.
    kind: demon
    icon: palette
    health: 122
    offence: 6
    pattern: [quick-sketch, palette-knife, strike, strike]
    traits: { resist: 60%, if: served }
  your-likeness:
    name: Your Likeness
    kind: elemental
    icon: pencil-brush
    health: 21
    offence: 6

moves:
  hind-legs:
    name: Hind Legs
    tell: Never stand behind a horse.
    answer: hold
    damage: 300%
  couched-lance:
    name: Lance
    tell: He has taken you for a windmill.
    answer: guard
    damage: 540%
  boasting:
    name: Boasts
    tell: There was a dragon, apparently.
    answer: none
    strikes: 0
  spit-and-polish:
    name: Polish
    tell: He goes round with the rag.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 18% }
  arm-straps:
    name: Straps
    tell: Do sit down.
    answer: guard
    damage: 110%
    effects: stun
  open-wide:
    name: Open Wide
    tell: He is looking for the one that hurts.
    answer: hold
    damage: 30%
    effects: { expose: 50%, rounds: 2 }
  the-drill:
    name: Drill
    tell: It is worked by a treadle.
    answer: spell
    damage: 170%
  crescendo:
    name: Crescendo
    tell: Both arms are going up.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 40%, rounds: 2 }
  baton:
    name: Baton
    tell: He does not care for interruptions.
    answer: hold
    damage: 190%
  drum-roll:
    name: Drum Roll
    tell: You are the third drum.
    answer: guard
    damage: 110%
    strikes: 3
  counting-rests:
    name: Counts rests
    tell: His lips are moving.
    answer: none
    strikes: 0
  the-ting:
    name: Ting
    tell: This is it.
    answer: none
    damage: 350%
  ajar:
    name: Ajar
    tell: Something glitters in there.
    answer: hold
    damage: 220%
  snap-lid:
    name: Snap
    tell: It is tired of waiting.
    answer: guard
    damage: 240%
  fall-forward:
    name: Fall Flat
    tell: It was never fixed to the wall.
    answer: guard
    damage: 420%
  underfoot:
    name: Underfoot
    tell: It is just behind your knees.
    answer: spell
    strikes: 0
    effects: breakGuard
  who-goes-there:
    name: Who Goes There
    tell: He is hoping that you will try to cross.
    answer: hold
    damage: 300%
  troll-fist:
    name: Fist
    tell: About the size of the toll.
    answer: spell
    damage: 220%
  general-butting:
    name: Butt
    tell: It has not decided whom, so both.
    answer: guard
    to: everyone
    damage: 360%
  chewing:
    name: Chews
    tell: Part of the bridge.
    answer: none
    strikes: 0
  a-few-words:
    name: A Few Words
    tell: She has them written down.
    answer: spell
    strikes: 0
    effects: { weaken: 35%, rounds: 3 }
  pursed-lips:
    name: Pursed Lips
    tell: She is saying nothing. Go on, make her.
    answer: hold
    damage: 220%
  bouquet:
    name: Bouquet
    tell: It is wrought iron, and you are next.
    answer: guard
    damage: 390%
  first-dance:
    name: First Dance
    tell: He has two left feet, neither his own.
    answer: guard
    damage: 350%
  the-charges:
    name: The Charges
    tell: There are eleven pages.
    answer: spell
    strikes: 0
    effects: { wound: 50%, rounds: 4 }
  contempt:
    name: Contempt
    tell: Striking an officer is extra.
    answer: hold
    damage: 170%
  practice-stroke:
    name: Trial Stroke
    tell: Only to get the height.
    answer: guard
    damage: 260%
  whetting:
    name: Whets the axe
    tell: He takes pride in his work.
    answer: none
    strikes: 0
  the-axe:
    name: Axe
    tell: Chin up.
    answer: guard
    damage: 590%
  smoker:
    name: Smoker
    tell: It makes everybody sleepy.
    answer: spell
    effects: { weaken: 30%, rounds: 2 }
  honey-spoon:
    name: Honey
    tell: It would be a pity to get stuck.
    answer: hold
    damage: 180%
  swarm:
    name: Swarm
    tell: The hum goes up a tone.
    answer: guard
    damage: 110%
    strikes: 4
  humming:
    name: Hums
    tell: They are taking a vote.
    answer: none
    strikes: 0
  stern-look:
    name: Stern Look
    tell: The eyes follow you.
    answer: hold
    damage: 200%
  out-of-the-frame:
    name: Out of the Frame
    tell: One leg is already over.
    answer: guard
    damage: 390%
  quick-sketch:
    name: Sketch
    tell: It is not flattering.
    answer: spell
    strikes: 0
    effects: { summon: your-likeness, share: { health: 20%, offence: 130%, defence: 1% } }
  palette-knife:
    name: Palette Knife
    tell: He needs more red.
    answer: guard
    damage: 110%
    effects: { wound: 40%, rounds: 3 }
