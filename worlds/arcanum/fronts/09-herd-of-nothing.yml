# yaml-language-server: $schema=../../world.schema.json
armies:
  herd-of-nothing:
    works:
      text: What needs no aiming cannot miss.
      traits: { might: 70%, with: harm }
    fails:
      text: There is nothing to hit, or to enchant.
      traits: [{ falter: 15% }, { falter: 30%, with: spell }]
    relics: [stem-of-a-rose, hedgehog-doormat, broken-hinge, indoor-firework, brass-knocker]
    small: 85%
    commander:
      name: The Empty Steppe
      description: There is nothing as far as the eye can see, and it is coming this way.
      leader: no-bull
      escorts: [no-cow, missing-calf]
    outposts:
      railless-fence:
        name: The Fence
        description: The rails have not been left out yet, so there is nothing to stand behind.
        leader: absent-ox
        escorts: [no-cow, no-cow]
        power: { traits: { frail: 20% } }
        boon: { traits: { on: struck, effects: { harm: 25% } } }
        taken: Every rail is now missing. Whatever runs at you runs into one.
      ullas-rope:
        name: Somewhere East
        description: Ulla has not let go. She comes through every battle at about ankle height.
        leader: roped-nothing
        power: { rounds: -1 }
        boon: { traits: { on: attack, effects: { harm: 30% } } }
        taken: Ulla is back, and giving lessons. It turns out that nothing gets rope burn.
      gruks-dairy:
        name: Gruk's Dairy
        description: He has the contract to feed the army. Nobody has ever felt so light.
        leader: prize-absentee
        escorts: missing-calf
        power: { health: 90% }
        boon: { traits: { on: heal, effects: { shield: 10% } } }
        taken: Gruk has gone over to cheese. It is all holes, but the rind is sound.
      dry-waterhole:
        name: The Dry Waterhole
        description: They wallow in the water that it has not got. It washes off what we do to them.
        leader: vacant-buffalo
        escorts: no-cow
        power: { traits: { falter: 40%, with: wound } }
        boon: { casts: 1 }
        taken: The shamans have drunk their fill of it, and have one more thing to say.
      licked-salt:
        name: The Salt Lick
        description: It was licked away years ago. They thrive on it, and their hides are very thick.
        leader: unbellwether
        escorts: [missing-calf, missing-calf]
        power: { offence: 80% }
        boon: { traits: { might: 80%, with: harm } }
        taken: There is no salt left, and we are rubbing it in.

monsters:
  no-bull:
    name: No Bull
    description: Stand en garde for the stampede, and he tramples only his own.
    icon: bull-horns
    kind: beast
    boss: yes
    health: 21200
    offence: 161
    pattern: [strike, empty-stampede, strike]
    phases:
      - below: 67%
        say: There is noticeably less of him. He has taken it badly.
        pattern: [empty-stampede, strike, strike]
      - below: 34%
        say: He is now so absent that the grass stands up as he passes.
        pattern: [unseen-heels, empty-stampede, strike]
  no-cow:
    name: No Cow
    icon: hoof
    kind: beast
    health: 700
    offence: 90
    pattern: [strike, strike, following-blindly]
  missing-calf:
    name: Missing Calf
    icon: dust-cloud
    kind: beast
    health: 420
    offence: 90
  absent-ox:
    name: Absent Ox
    description: Too slow to get out of the way. Leave him his cows.
    icon: bison
    kind: beast
    health: 3220
    offence: 130
  roped-nothing:
    name: What Ulla Roped
    description: Faster with every lap, until a spell makes it shy.
    icon: lasso
    kind: beast
    health: 1880
    offence: 160
    pattern: [another-lap, ulla-goes-by, strike]
  prize-absentee:
    name: Prize Milker
    description: Gives no milk, by the pail. If the calf falls, she goes wild.
    icon: cow
    kind: beast
    health: 2560
    offence: 182
    pattern: [strike, pail-of-nothing]
    traits: { on: mourn, effects: { rage: 60%, rounds: 3 } }
  vacant-buffalo:
    name: Lack of Buffalo
    description: Kicks whoever comes up behind it. Watch which way the prints point.
    icon: buffalo-head
    kind: beast
    health: 3440
    offence: 170
    pattern: [strike, unseen-heels, strike]
  unbellwether:
    name: Nobody in Charge
    description: Grows fiercer whenever one of its own falls. It tramples them itself.
    icon: ringing-bell
    kind: beast
    health: 2930
    offence: 135
    pattern: [empty-stampede, strike, strike]
    traits: { on: mourn, effects: { rage: 50%, rounds: 2 } }

moves:
  empty-stampede:
    name: Stampede
    tell: "Nothing is coming, very fast."
    to: everyone
    damage: 120%
  following-blindly:
    name: Right Through
    tell: She cannot see the others either.
    to: everyone
    damage: 100%
  unseen-heels:
    name: The Back End
    tell: The hoofprints have turned their back on you.
    answer: hold
    damage: 120%
  another-lap:
    name: Another Lap
    tell: The rope is beginning to hum.
    answer: spell
    effects: { rage: 60%, rounds: 3 }
  ulla-goes-by:
    name: Ulla
    tell: She shouts that she has it under control.
    damage: 80%
    sweep: yes
  pail-of-nothing:
    name: Milking Time
    tell: The pail is empty to the brim.
    answer: spell
    to: allies
    effects: { shield: 160 }
