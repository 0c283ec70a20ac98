# yaml-language-server: $schema=../../../world.schema.json
companions:
  # Tamed by hearing its song out. It repeats your spell.
  muzzled-starling:
    name: Starling
    emoji: 🐦
    icon: sparrow
    kind: beast
    description: Has got its muzzle off, after three hundred years, and has a lot saved up.
    at: forest-eaves
    hint:
      from: fletcher-tamsin
      say: It has one song, and nobody has let it finish. The last verse hurts. If you get to the end, say something back, and make it something magical. It collects those.
    pattern: [starling-verse, starling-chorus, starling-top-note, starling-pause]
    taming:
      - at: starling-verse
        do: [guard, heal, use]
        say: It glances at you. You are still there.
      - at: starling-chorus
        do: [guard, heal, use]
        say: It has never got this far, and has to think of the words.
      - at: starling-top-note
        do: [guard, heal, use]
        say: Your ears ring. It is finished, and a little out of breath.
      - at: starling-pause
        do: cast
        say: It says your spell back to you, with a better accent.
    spooks: [plain, cast, guard]
    spooked: It sighs, and takes it from the top.
    tamed: It has sung all that it had, and will now be needing your material.
    strength: 70%
    tricks:
      name: Encore
      description: casts it again, at 70% of your strength
      tell: says it again, in your voice.
      rest: 2
      do: cast
      echo: yes
    remarks:
      whisperbough: It does the sound of a dropped spoon. Somewhere, an elf faints.
      cradle-root: It knows the words that the thing below keeps correcting. They are ruder.
      the-door: It knocks three times, with its mouth. You both wait.
  # Tamed by waking, feeding and settling it. It puts everybody to sleep, if you keep still.
  orchard-dormouse:
    name: Dormouse
    emoji: 🐭
    icon: seated-mouse
    kind: beast
    description: The only one in the orchard who was like this before the lullaby.
    at: sleepers-orchard
    hint:
      from: speaker-ilwen
      say: One treats it as one treats an elderly relation. Prod it awake. When it wonders about supper, take something restoring yourself, so that it feels it has eaten. Then let it drop off.
    pattern: [dormouse-snore, dormouse-kick, dormouse-sniff, dormouse-yawn]
    taming:
      - at: dormouse-snore
        do: plain
        say: One eye opens, under protest.
      - at: dormouse-sniff
        do: [heal, use]
        say: It watches you get better, and pats its own stomach.
      - at: dormouse-yawn
        do: guard
        say: You keep quite still. It climbs into your hood.
    spooks: cast
    spooked: The flash gives it a bad dream, and it forgets who you are.
    tamed: It will wake now and then, and nothing that sees it yawn stays upright.
    tricks:
      name: Yawn
      tell: yawns. It goes round the room.
      rest: 2
      do: guard
      sweep: yes
      effects: [{ harm: 70% }, stun]
    remarks:
      the-great-drum: It sleeps through this too.
      the-dormitory: It wakes, sees beds to the horizon, and weeps quietly.
      mothers-room: It looks at her with deep professional sympathy.
moves:
  starling-verse:
    name: First Verse
    tell: It clears its throat, and begins with its childhood.
    answer: none
    strikes: 0
  starling-chorus:
    name: Chorus
    tell: It does a saw, a gate and somebody being sick, in harmony.
    answer: spell
  starling-top-note:
    name: Last Verse
    tell: It fills up with air until it is perfectly round.
    answer: spell
    damage: 50%
  starling-pause:
    name: Expectant Pause
    tell: It puts its head on one side. It is your turn.
    answer: none
    strikes: 0
  dormouse-snore:
    name: Snore
    tell: It is asleep, and has no plans.
    answer: none
    strikes: 0
  dormouse-kick:
    name: Bad Temper
    tell: It is dreaming of something about your size.
    answer: none
    strikes: 0
    effects: { harm: 60% }
  dormouse-sniff:
    name: Sniff
    tell: Its nose wakes up, and asks whether anybody is having anything.
    answer: none
    strikes: 0
  dormouse-yawn:
    name: Nodding Off
    tell: It has been up for nearly a minute.
    answer: none
    strikes: 0
