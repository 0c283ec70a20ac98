# yaml-language-server: $schema=../../../world.schema.json
strata:
  playhouse:
    name: The Playhouse
    text: The theatre fell through its own trapdoor during the second act. The management does not give refunds, so the run continues.
    description: "Interrupt or wait out a move: 40% rage for 2 rounds. In a rage you take 25% more."
    hero:
      traits:
        - { on: foil, effects: { rage: 40%, rounds: 2 } }
        - { frail: 25%, if: raging }
    encounters:
      - rug-and-club
      - death-scene
      - wrong-trapdoor
      - in-the-limelight
      - gun-on-the-wall
      - last-movement
      - punch-and-judy
      - the-two-masks
      - the-critic
      - farewell-performance
    events:
      - the-other-you
      - prompters-box
      - property-room
      - open-audition
      - the-unlucky-play

encounters:
  death-scene:
    name: The Death Scene
    description: Wound him and he will be dying all night. Finish him, and it is her scene.
    monsters: [ham-tragedian, stage-widow]
  wrong-trapdoor:
    name: The Wrong Lever
    description: The stagehand opens every trap at once. Stand en garde, and only the cast drops.
    monsters: [tin-king, spear-carrier, lever-stagehand]
  in-the-limelight:
    name: The Limelight
    description: Nothing can touch her while she is lit. She will have your light as well.
    monsters: [lit-diva, limelight-man]
  gun-on-the-wall:
    name: The Gun on the Wall
    description: It must go off whenever somebody dies, unless you have bent it first.
    monsters: [country-uncle, sighing-sister, first-act-gun]
  punch-and-judy:
    name: Punch and Judy
    description: Punch hits everybody. Whoever hits Judy, she blames you.
    rank: elite
    monsters: [booth-punch, booth-judy, booth-crocodile]
  the-two-masks:
    name: The Two Masks
    description: Comedy is deadly until it gets hurt. Tragedy only gets going then.
    rank: elite
    monsters: [mask-of-comedy, mask-of-tragedy, told-you-chorus]
  farewell-performance:
    name: The Farewell Tour
    description: Left alone, the Star wilts. Any attention at all, and he is magnificent.
    rank: guardian
    patience: 20
    monsters: [fading-star, devoted-dresser, star-agent]

events:
  prompters-box:
    name: The Prompter's Box
    text: He knows what everybody is about to say, and has not been out to stretch his legs since the first night.
    choices:
      - label: Take over for an act
        maxHealth: -20
        traits: { might: 25%, if: foe-preparing }
        after: You never quite straighten up, but you know all their cues.
      - label: Buy your lines back
        obols: -25
        uses: restore
        after: He whispers them so that the whole house hears.
  property-room:
    name: The Property Room
    text: Everything here is cardboard, but from the third row it is better than real.
    choices:
      - label: The cardboard armour
        defence: -1
        traits: { on: start, effects: { shield: 10% } }
        after: It convinces everybody for about one blow.
      - label: The thunder sheet
        health: -12%
        traits: { on: start, to: all, effects: { weaken: 35%, rounds: 2 } }
        after: You try it once, next to your ear.
  open-audition:
    name: An Audition
    text: A voice in the dark stalls needs a corpse and a villain by tonight. The last ones were too convincing.
    choices:
      - label: Read for the corpse
        health: 35%
        offence: -2
        after: Three acts lying down. You are told that you have a future in it.
      - label: Read for the villain
        health: -18%
        offence: 3
        obols: 20
        after: The audience throws coins, hard.
  the-unlucky-play:
    name: The Unlucky Play
    text: Nobody will say its name. It is on the cover in large letters, and the whole company is watching your lips.
    choices:
      - label: Say it
        spell: yes
        gamble: { chance: 50%, win: { offence: 2 }, lose: { health: -30% } }
        after: Somewhere overhead, a rope creaks.
      - label: Sell your silence
        uses: spend
        obols: 60
        after: To be safe, they have you forget all your other words too.

monsters:
  ham-tragedian:
    name: Tragedian
    kind: undead
    icon: dead-head
    health: 100
    offence: 8
    pattern: [tragic-thrust, strike, strike]
    phases:
      - below: 60%
        say: '"O, I am slain!" There are eleven more pages of this.'
        pattern: [dying-at-length]
  stage-widow:
    name: Widow-to-Be
    description: Enraged for 5 rounds when another falls.
    kind: undead
    icon: tear-tracks
    health: 105
    offence: 6
    defence: 2
    pattern: [stage-whisper, strike, tragic-thrust, dramatic-pause]
    traits: { on: mourn, effects: { rage: 90%, rounds: 5 } }
  tin-king:
    name: Tin King
    kind: undead
    icon: old-king
    health: 105
    offence: 8
    defence: 17
    pattern: [stage-whisper, strike, tragic-thrust]
  spear-carrier:
    name: Third Soldier
    kind: undead
    icon: spartan
    health: 90
    offence: 8
    defence: 15
    pattern: [dramatic-pause, strike, strike]
  lever-stagehand:
    name: Stagehand
    kind: demon
    icon: lever
    health: 55
    offence: 5
    pattern: [reading-the-cues, every-trap-at-once]
  lit-diva:
    name: Diva
    description: Starts in a rage. Resists 60% while in one.
    kind: demon
    icon: sing
    health: 80
    offence: 6
    pattern: [diva-upstages, strike, strike, flung-tiara, strike]
    traits:
      - { on: start, effects: { rage: 30%, rounds: 2 } }
      - { resist: 60%, if: raging }
  limelight-man:
    name: Limelight Man
    kind: elemental
    icon: light-projector
    health: 90
    offence: 5
    pattern: [scalding-lime, strike, follow-spot, strike, strike]
  country-uncle:
    name: Uncle
    kind: mortal
    icon: beard
    health: 70
    offence: 6
    pattern: [thrown-samovar, strike, strike]
  sighing-sister:
    name: Fourth Sister
    kind: mortal
    icon: woman-elf-face
    health: 65
    offence: 6
    pattern: [dramatic-pause, strike, stage-whisper]
  first-act-gun:
    name: Gun
    description: Above half health, fires if another falls.
    kind: elemental
    icon: blunderbuss
    health: 85
    offence: 8
    defence: 3
    pattern: [hanging-meaningfully]
    traits: { on: mourn, if: hale, effects: { harm: 330% } }
  booth-punch:
    name: Punch
    kind: elemental
    icon: jester-hat
    health: 115
    offence: 6
    defence: 2
    pattern: [the-slapstick, strike]
  booth-judy:
    name: Judy
    description: Hurts you whenever anybody strikes her.
    kind: elemental
    icon: puppet
    health: 80
    offence: 6
    pattern: [strike, strike, stage-whisper]
    traits: { on: struck, effects: { harm: 110% } }
  booth-crocodile:
    name: Crocodile
    kind: elemental
    icon: croc-jaws
    health: 110
    offence: 7
    defence: 2
    pattern: [guarding-the-sausages, strike, strike]
  mask-of-comedy:
    name: Comedy
    description: Doubles while above half health.
    kind: demon
    icon: drama-masks
    health: 105
    offence: 6
    pattern: [loaded-custard-pie, strike, strike]
    traits: { might: 100%, if: hale }
  mask-of-tragedy:
    name: Tragedy
    description: Hits 150% harder below half health.
    kind: demon
    icon: duality-mask
    health: 90
    offence: 6
    pattern: [dramatic-pause, strike, tragic-thrust, strike]
    traits: { might: 150%, if: low }
  told-you-chorus:
    name: Chorus
    kind: undead
    icon: three-friends
    health: 60
    offence: 5
    pattern: [strike, chorus-of-woe, strike, strike]
  fading-star:
    name: Star
    description: Wilts 6% a round. Blows heal and enrage him.
    kind: undead
    icon: star-struck
    health: 200
    offence: 7
    defence: 2
    pattern: [dramatic-pause, strike, chewed-scenery, strike, famous-soliloquy]
    traits:
      - { on: round, effects: { pay: 6% } }
      - { on: struck, effects: [{ heal: 4% }, { rage: 70%, rounds: 2 }] }
  devoted-dresser:
    name: Dresser
    kind: mortal
    icon: sewing-needle
    health: 65
    offence: 5
    pattern: [strike, strike, forged-fan-mail, strike]
  star-agent:
    name: Agent
    kind: demon
    icon: top-hat
    health: 70
    offence: 6
    defence: 2
    pattern: [agents-cut, strike, strike]

moves:
  tragic-thrust:
    name: Have at Thee
    tell: The prop dagger went missing, so this is a real one.
    answer: guard
    damage: 350%
  dying-at-length:
    name: Goes on dying
    tell: He has thought of some more last words.
    answer: none
    strikes: 0
    effects: { pay: 10% }
  stage-whisper:
    name: Aside
    tell: It is about you, and the gallery can hear it.
    answer: spell
    damage: 130%
  dramatic-pause:
    name: Dramatic Pause
    tell: Do not tread on it.
    answer: hold
    damage: 240%
  reading-the-cues:
    name: Checks his cue
    tell: His copy is of a different play.
    answer: none
    strikes: 0
  every-trap-at-once:
    name: Trapdoors
    tell: It is one of these, so he pulls them all.
    answer: guard
    to: everyone
    damage: 200%
    effects: breakGuard
  diva-upstages:
    name: Upstage
    tell: She drifts between you and the audience.
    answer: guard
    damage: 170%
    effects: dispel
  flung-tiara:
    name: Tiara
    tell: She asked for the other one.
    answer: guard
    damage: 300%
  scalding-lime:
    name: Hot Lamp
    tell: It has been on since the overture.
    answer: hold
    damage: 260%
  follow-spot:
    name: Spotlight
    tell: He is finding her good side.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 30%, rounds: 2 }
  thrown-samovar:
    name: Samovar
    tell: He has wasted his life, and now the tea.
    answer: guard
    damage: 340%
  hanging-meaningfully:
    name: Hangs there
    tell: It has been mentioned twice.
    answer: none
    strikes: 0
  the-slapstick:
    name: Slapstick
    tell: That's the way to do it.
    answer: guard
    to: everyone
    damage: 260%
  guarding-the-sausages:
    name: Sausages
    tell: They are his, and so is any hand near them.
    answer: hold
    damage: 260%
  loaded-custard-pie:
    name: Custard Pie
    tell: There is a brick in it, for timing.
    answer: guard
    damage: 220%
  chorus-of-woe:
    name: "Woe, Woe"
    tell: They are telling everybody how it ends.
    answer: spell
    strikes: 0
    to: everyone
    effects: { expose: 30%, rounds: 2 }
  chewed-scenery:
    name: The Scenery
    tell: He has finished chewing it, and throws the rest.
    answer: guard
    damage: 380%
  famous-soliloquy:
    name: Soliloquy
    tell: He would love to be interrupted.
    answer: spell
    damage: 150%
  forged-fan-mail:
    name: Fan Mail
    tell: She writes all the admirers herself.
    answer: spell
    strikes: 0
    to: allies
    effects: { heal: 15% }
  agents-cut:
    name: Ten Per Cent
    tell: Of everything, including you.
    answer: spell
    damage: 120%
    effects: { drain: 100% }
