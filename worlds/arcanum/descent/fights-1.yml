# yaml-language-server: $schema=../../world.schema.json
encounters:
  night-shift:
    name: The Night Shift
    description: One swings, the other rings. The bell makes them both keener.
    monsters: [dead-watchman, bellringer]
  visiting-hours:
    name: Visiting Hours
    description: He has been dying for years, and she will not let him.
    monsters: [invalid, night-nurse]
  blind-mans-buff:
    name: Blind Man's Buff
    description: The ogre hits whoever is near. The imps have not thought this through.
    monsters: [teasing-imp, pinching-imp, blindfolded-ogre]
  hedgehogs-in-love:
    name: Hedgehogs in Love
    description: One curls up while the other rolls. Neither takes widowhood well.
    monsters: [iron-hedgehog, rusty-hedgehog]
  shield-and-bolt:
    name: Shield and Bolt
    description: Plain blows stop at the pavise. Spells go round it.
    monsters: [walking-pavise, shy-arbalist]
  sappers:
    name: The Sappers
    description: The keg goes off in round 3, and it has no favourites.
    monsters: [deaf-sapper, careful-sapper, powder-keg]
  the-wake:
    name: The Wake
    description: The deceased is resting, until somebody upsets a guest.
    monsters: [hired-mourner, hungry-cousin, the-deceased]

monsters:
  dead-watchman:
    name: Watchman
    kind: undead
    icon: guards
    health: 125
    offence: 7
    defence: 3
    pattern: [halberd-drop, strike, strike]
  bellringer:
    name: Bellringer
    kind: undead
    icon: ringing-bell
    health: 76
    offence: 5
    pattern: [all-is-not-well, strike, strike, strike]
  invalid:
    name: Invalid
    kind: undead
    icon: mummy-head
    health: 97
    offence: 7
    defence: 2
    pattern: [thrown-crutch, strike, strike]
  night-nurse:
    name: Night Nurse
    kind: demon
    icon: nurse-female
    health: 82
    offence: 5
    defence: 2
    pattern: [cold-hands, take-your-drops, strike]
  teasing-imp:
    name: Teasing Imp
    kind: demon
    icon: imp-laugh
    health: 72
    offence: 6
    pattern: [over-here, strike]
  pinching-imp:
    name: Pinching Imp
    kind: demon
    icon: imp
    health: 72
    offence: 6
    pattern: [strike, nasty-pinch, strike]
  blindfolded-ogre:
    name: Ogre
    kind: mortal
    icon: ogre
    health: 143
    offence: 6
    defence: 3
    pattern: [blind-swing, groping-about, groping-about]
  iron-hedgehog:
    name: Iron Hedgehog
    description: Enraged when another falls.
    kind: beast
    icon: hedgehog
    health: 70
    offence: 6
    defence: 3
    pattern: [curl-up, roll-over, strike, strike]
    traits: { on: mourn, effects: { rage: 70%, rounds: 4 } }
  rusty-hedgehog:
    name: Rusty Hedgehog
    description: Enraged when another falls.
    kind: beast
    icon: porcupine
    health: 70
    offence: 6
    defence: 3
    pattern: [roll-over, strike, curl-up, strike]
    traits: { on: mourn, effects: { rage: 70%, rounds: 4 } }
  walking-pavise:
    name: Pavise
    kind: elemental
    icon: roman-shield
    health: 117
    offence: 5
    defence: 4
    pattern: [topple, strike, strike]
    shields: yes
  shy-arbalist:
    name: Arbalist
    kind: undead
    icon: crossbow
    health: 69
    offence: 7
    pattern: [through-the-slit, winding-up, winding-up]
  deaf-sapper:
    name: Deaf Sapper
    kind: undead
    icon: miner
    health: 140
    offence: 6
    defence: 2
    pattern: [pick-swing, strike, strike, strike]
  careful-sapper:
    name: Careful Sapper
    kind: undead
    icon: dwarf-face
    health: 140
    offence: 6
    defence: 2
    pattern: [mind-the-wire, strike]
  powder-keg:
    name: Powder Keg
    kind: elemental
    icon: barrel
    health: 64
    offence: 6
    pattern: [fizzing, fizzing, keg-blast, smoking, smoking, smoking]
  hired-mourner:
    name: Hired Mourner
    kind: mortal
    icon: tear-tracks
    health: 72
    offence: 5
    pattern: [paid-wail, strike, strike]
  hungry-cousin:
    name: Hungry Cousin
    kind: mortal
    icon: eating
    health: 72
    offence: 6
    pattern: [strike, ladle-swipe, strike]
  the-deceased:
    name: The Deceased
    description: Enraged when a guest falls.
    kind: undead
    icon: coffin
    health: 90
    offence: 5
    defence: 2
    pattern: [rest-in-peace, strike, strike]
    traits: { on: mourn, effects: { rage: 120%, rounds: 2 } }

moves:
  halberd-drop:
    name: Halberd
    tell: It has been going up since midnight.
    answer: guard
    damage: 390%
  all-is-not-well:
    name: Alarm
    tell: Three o'clock, and all is not well.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 50%, rounds: 3 }
  thrown-crutch:
    name: Crutch
    tell: He feels well enough for this.
    answer: guard
    damage: 350%
  cold-hands:
    name: Cold Hands
    tell: Come closer, and she will take your pulse.
    answer: hold
    damage: 140%
    effects: { weaken: 25%, rounds: 2 }
  take-your-drops:
    name: Drops
    tell: Twenty drops each, and no arguing.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 30% }
  over-here:
    name: Over Here
    tell: It wants you to try.
    answer: hold
    damage: 300%
  nasty-pinch:
    name: Pinch
    tell: With a twist.
    answer: spell
    damage: 40%
    effects: { wound: 50%, rounds: 3 }
  blind-swing:
    name: Blind Swing
    tell: All the way round.
    answer: guard
    to: everyone
    damage: 360%
  groping-about:
    name: Gropes about
    tell: Somebody was here a moment ago.
    answer: none
    strikes: 0
  curl-up:
    name: Curl Up
    tell: There is no soft side.
    answer: hold
    damage: 200%
  roll-over:
    name: Roll
    tell: Downhill, and you are downhill.
    answer: guard
    damage: 330%
  topple:
    name: Topple
    tell: It leans your way.
    answer: guard
    damage: 420%
  through-the-slit:
    name: Bolt
    tell: One eye at the slit.
    answer: spell
    damage: 80%
  winding-up:
    name: Winds the crank
    tell: It takes a while, and he apologises.
    answer: none
    strikes: 0
  pick-swing:
    name: Pick
    tell: He did not hear you say stop.
    answer: guard
    damage: 350%
  mind-the-wire:
    name: Tripwire
    tell: He has laid it just where you would step.
    answer: hold
    damage: 180%
  fizzing:
    name: Fizzes
    tell: The fuse is getting shorter.
    answer: none
    strikes: 0
  keg-blast:
    name: Blast
    tell: There is no fuse left.
    answer: guard
    to: everyone
    damage: 800%
    effects: { pay: 100% }
  smoking:
    name: Smokes
    tell: Somewhere in there is a second fuse.
    answer: none
    strikes: 0
  paid-wail:
    name: Wail
    tell: She is paid by the note.
    answer: spell
    damage: 20%
    effects: { weaken: 30%, rounds: 2 }
  ladle-swipe:
    name: Ladle
    tell: You are between him and the pie.
    answer: guard
    damage: 340%
  rest-in-peace:
    name: Rest in Peace
    tell: It says so on the lid.
    answer: hold
    damage: 350%
