# yaml-language-server: $schema=../world.schema.json
# Random monsters are a form, a name and one of the form's moves. The stats are percentages of an even match.
arena:
  names:
    grakk: { name: Grakk }
    morwen: { name: Morwen }
    ulgor: { name: Ulgor }
    skarn: { name: Skarn }
    vex: { name: Vex }
    thrum: { name: Thrum }
    izra: { name: Izra }
    borgul: { name: Borgul }
    nyx: { name: Nyx }
    harrow: { name: Harrow }
    zeth: { name: Zeth }
    krull: { name: Krull }
  forms:
    ogre:
      name: Ogre
      icon: ogre
      kind: mortal
      health: 130
      offence: 90
      defence: 60
      moves: [wild-crush, wild-bash]
    duellist:
      name: Duellist
      icon: fencer
      kind: mortal
      health: 85
      offence: 110
      moves: [wild-counter, wild-flurry]
    wight: { name: Wight, kind: undead, health: 110, moves: [wild-leech, wild-curse], icon: spectre }
    fiend:
      name: Fiend
      icon: daemon-skull
      kind: demon
      health: 80
      offence: 125
      defence: 70
      moves: [wild-curse, wild-flurry]
    manticore:
      name: Manticore
      icon: lion
      kind: beast
      offence: 105
      moves: [wild-venom, wild-crush]
    golem:
      name: Golem
      icon: golem-head
      kind: elemental
      health: 90
      offence: 85
      defence: 180
      moves: [wild-bash, wild-mend]

moves:
  wild-crush:
    name: Crushing Blow
    tell: It heaves its whole weight up for one blow.
    damage: 90%
  wild-bash:
    name: Guard Bash
    tell: It lowers a shoulder at your guard.
    damage: 10%
    effects: breakGuard
  wild-flurry:
    name: Flurry
    tell: It shifts from foot to foot and its hands blur.
    strikes: 3
  wild-venom:
    name: Venom Sting
    tell: A bead of venom swells on its sting.
    effects: { wound: 25%, rounds: 3 }
  wild-counter:
    name: Counterstroke
    tell: It leaves an opening that is a little too wide.
    answer: hold
    damage: 100%
  wild-leech:
    name: Life Leech
    tell: It begins to breathe in your warmth.
    answer: spell
    damage: 50%
    effects: { drain: 100% }
  wild-curse:
    name: Withering Curse
    tell: It starts to spell out your name.
    answer: spell
    effects: { weaken: 35%, rounds: 3 }
  wild-mend:
    name: Mending
    tell: Its cracks begin to close.
    answer: spell
    strikes: 0
    effects: { heal: 30% }
