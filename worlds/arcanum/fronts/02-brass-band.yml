# yaml-language-server: $schema=../../world.schema.json
armies:
  brass-band:
    works:
      text: Catch it drawing breath.
      traits:
        - { might: 35%, if: foe-preparing }
        - { on: foil, effects: { harm: 30% } }
    fails:
      text: You cannot parry a noise.
      traits: { frail: 50%, if: after-guard }
    relics: [hecklers-whistle, candle-snuffer, rusty-nail, bar-of-silence]
    small: 88%
    commander:
      name: The Bandstand
      description: One, two, three, and something. Then from the top.
      leader: forty-trumpets
      escorts: second-trumpet
    outposts:
      mossy-tuba:
        name: The Mossy Tuba
        description: It is too low to hear. You know it by the rivets leaving your armour.
        leader: swollen-tuba
        escorts: [second-trumpet, second-trumpet]
        power: { defence: 85% }
        boon: { traits: { on: round, every: 3, to: all, effects: { harm: 35% } } }
        taken: It has been turned round and reloaded. There is plenty of moss.
      drum-hollow:
        name: Drum Hollow
        description: Try to get to the end of a spell with that going on.
        leader: bands-big-drum
        escorts: [second-trumpet, back-row-trombone]
        power: { casts: -1 }
        boon: { traits: { on: foil, to: all, effects: { harm: 75% } } }
        taken: Nobody is keeping time. When one of them stops, the rest walk into him.
      music-stands:
        name: The Music Stands
        description: They cannot read music, but have found that it is good to hide behind.
        leader: first-trumpet
        escorts: folding-music-stand
        power: { traits: { falter: 30%, with: plain } }
        boon:
          traits:
            - { resist: 20% }
            - { falter: 10%, if: foe-preparing }
        taken: The score has been made into earplugs. You cannot even hear them breathe in.
      long-rest:
        name: The Long Rest
        description: The triangle has one note, and it goes straight to the back teeth.
        leader: counting-triangle
        escorts: [back-row-trombone, second-trumpet]
        power: { traits: { on: round, every: 3, to: self, effects: { harm: 25% } } }
        boon: { traits: { on: foil, times: 1, effects: recall } }
        taken: The rests are ours now. There is just time to get your breath back.
      badgers-attic:
        name: The Badger's Attic
        description: The cymbals are in here somewhere. In the clatter, you miss your cue.
        leader: cymbal-hunter
        power: { traits: { falter: 50%, if: foe-preparing } }
        boon: { traits: { on: plain, if: foe-preparing, times: 1, effects: [stun, { harm: 60% }] } }
        taken: We found them first. The elves will allow it once.

monsters:
  forty-trumpets:
    name: Forty Trumpets
    description: Keeps strict time. Spoil the tutti, and sit out the bit it forgets.
    icon: pipe-organ
    kind: demon
    boss: yes
    health: 18400
    offence: 240
    defence: 10
    pattern: [band-oom, band-tutti, strike, forgotten-beat]
    phases:
      - below: 67%
        say: It has decided that the piece is a waltz.
        pattern: [band-tutti, strike, band-oom]
      - below: 34%
        say: It is playing the bar backwards. This is a slight improvement.
        pattern: [forgotten-beat, strike, band-tutti, band-oom]
  second-trumpet:
    name: Second Trumpet
    icon: trumpet
    kind: demon
    health: 380
    offence: 80
    defence: 10
    pattern: [wrong-note, strike]
  back-row-trombone:
    name: Trombone
    icon: trombone
    kind: demon
    health: 520
    offence: 80
    defence: 10
    pattern: [strike, strike, trombone-slide]
  folding-music-stand:
    name: Music Stand
    icon: musical-score
    kind: elemental
    shields: yes
    health: 600
    offence: 90
    defence: 60
  swollen-tuba:
    name: Swollen Tuba
    description: Goes off on the third beat, and does not spare its neighbours.
    icon: tuba
    kind: demon
    health: 3480
    offence: 135
    defence: 10
    pattern: [strike, strike, moss-comes-out]
  bands-big-drum:
    name: The Big Drum
    description: It is a drum. Hit it, and the whole band plays louder.
    icon: drum
    kind: demon
    health: 2430
    offence: 85
    defence: 10
    pattern: [strike, band-tutti]
    traits: { on: struck, to: allies, effects: { rage: 50%, rounds: 1 } }
  first-trumpet:
    name: First Trumpet
    description: Only a spell gets past the stand. Keep yours for the solos.
    icon: trumpet-flag
    kind: demon
    health: 2930
    offence: 160
    defence: 10
    pattern: [strike, trumpet-solo]
  counting-triangle:
    name: The Triangle
    description: Do not disturb it while it counts. Hit somebody else.
    icon: triangle-target
    kind: demon
    health: 3900
    offence: 170
    defence: 10
    pattern: [triangle-counts, triangle-ting]
  cymbal-hunter:
    name: Cymbal Hunter
    description: Stop it rummaging, or it will try out whatever it finds.
    icon: gong
    kind: demon
    health: 2370
    offence: 150
    defence: 10
    pattern: [cymbal-rummage, saucepan-lids, strike]

moves:
  band-oom:
    name: Oom
    tell: This is the bit that it knows.
    answer: none
  band-tutti:
    name: Tutti
    tell: The leaves are leaning towards it.
    answer: spell
    damage: 70%
    sweep: yes
  forgotten-beat:
    name: The Fourth Beat
    tell: It has forgotten this bit. Do not remind it.
    answer: hold
    damage: 60%
  wrong-note:
    name: Nearly a G
    tell: It looks confident.
    answer: none
    damage: 30%
  trombone-slide:
    name: The Slide
    tell: It is longer than you think.
    damage: 100%
  moss-comes-out:
    name: The Moss Comes Out
    tell: The trumpets are edging away.
    to: everyone
    damage: 130%
  trumpet-solo:
    name: Solo
    tell: It has stood up. Nobody asked it to.
    answer: spell
    damage: 70%
  triangle-counts:
    name: Counting Rests
    tell: "Thirty-eight, two, three, four."
    answer: hold
    damage: 60%
  triangle-ting:
    name: Ting
    tell: Its moment has come.
    answer: none
    strikes: 0
    effects: { harm: 75% }
  cymbal-rummage:
    name: Rummaging
    tell: It has hold of something round and flat.
    answer: spell
    effects: { rage: 60%, rounds: 2 }
  saucepan-lids:
    name: Saucepan Lids
    tell: "One in each hand, and your head between."
    answer: none
    strikes: 2
