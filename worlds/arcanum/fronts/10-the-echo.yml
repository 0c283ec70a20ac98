# yaml-language-server: $schema=../../world.schema.json
armies:
  the-echo:
    works:
      text: It has no answer to saying nothing.
      traits: { might: 50%, with: plain }
    fails:
      text: Spells come back, word for word.
      traits: [{ on: cast, to: self, effects: { harm: 25% } }, { falter: 25%, with: spell }]
    relics: [stem-of-a-rose, dark-under-the-bed, rusty-nail, dancing-boots, salt-cellar]
    small: 85%
    commander:
      name: The Deepest Gallery
      description: "\"Anybody there?\" it says, and waits for you to ask."
      leader: first-echo
      escorts: [second-echo, third-echo]
    outposts:
      pithead-password:
        name: The Pithead
        description: You give the password here, so everybody below has already heard you coming.
        leader: echoed-sentry
        escorts: third-echo
        power: { traits: { on: start, to: self, effects: { expose: 20%, rounds: 2 } } }
        boon: { traits: { on: start, effects: { harm: 50% } } }
        taken: The new password is a thump. You may give it on arrival.
      foremans-office:
        name: The Foreman's Hut
        description: Orders go out from here in your own voice. You have told yourself to go easy.
        leader: foremans-voice
        escorts: misled-hewer
        power: { offence: 80% }
        boon: { traits: { might: 25%, with: plain } }
        taken: The foreman has been taken back on. He points, and things get hit.
      echoing-canteen:
        name: The Canteen
        description: It asks for seconds before you have had firsts. There is none left.
        leader: second-helping
        escorts: second-echo
        power: { health: 88% }
        boon: { traits: { on: guard, effects: { heal: 10% } } }
        taken: There are sandwiches again, for anybody who stands still.
      whispering-drift:
        name: The Whispering Drift
        description: Every spell ever said in the mine is still going round it. It has heard yours.
        leader: old-remark
        escorts: [third-echo, third-echo]
        power: { traits: { falter: 25%, with: spell } }
        boon: { casts: 1 }
        taken: There is a spell to spare for everybody. It will come back like the rest.
      other-tunnel:
        name: The Other Tunnel
        description: It is beautifully made. Every blow that you take goes down it and comes back.
        leader: other-digger
        power: { traits: { frail: 25% } }
        boon: { traits: { on: plain, if: after-plain, strike: yes } }
        taken: The tunnel has been turned round. Now it is your blows that it repeats.

monsters:
  first-echo:
    name: The Echo
    description: First comes the echo. Be ready for the shout.
    icon: echo-ripples
    kind: demon
    boss: yes
    health: 17500
    offence: 148
    defence: 10
    pattern: [early-echo, the-shout-itself, strike]
    phases:
      - below: 67%
        say: "\"Ow,\" it says, some time before you hit it."
        pattern: [early-echo, strike, the-shout-itself]
      - below: 34%
        say: It is tiring. It has begun to say things at the same time as you.
        pattern: [the-shout-itself, early-echo, echoed-retort]
  second-echo:
    name: …cho
    icon: sound-waves
    kind: demon
    health: 380
    offence: 80
    pattern: [strike, said-twice-over]
  third-echo:
    name: …o
    icon: sound-on
    kind: demon
    health: 200
    offence: 75
    pattern: [said-twice-over, strike]
  misled-hewer:
    name: Obedient Miner
    icon: miner
    kind: mortal
    shields: yes
    health: 450
    offence: 100
    defence: 70
  echoed-sentry:
    name: Who Goes There
    description: When it challenges you, any answer is the wrong one.
    icon: shouting
    kind: demon
    health: 2980
    offence: 138
    defence: 10
    pattern: [strike, echoed-retort, said-twice-over]
  foremans-voice:
    name: The Foreman's Voice
    description: Gives orders from behind a miner. Only a spell talks over it.
    icon: acoustic-megaphone
    kind: demon
    health: 2050
    offence: 148
    defence: 10
    pattern: [strike, echoed-order, said-twice-over]
  second-helping:
    name: Second Helping
    description: Stops for lunch, twice. That is the time to be rid of its friend.
    icon: sandwich
    kind: demon
    health: 2700
    offence: 240
    defence: 10
    pattern: [said-twice-over, lunch-lunch, lunch-lunch]
  old-remark:
    name: An Old Remark
    description: Whenever an ally falls, it repeats the last words at you, and hurts.
    icon: lips
    kind: demon
    health: 2980
    offence: 120
    defence: 10
    pattern: [strike, strike, the-shout-itself]
    traits: { on: mourn, effects: { harm: 70% } }
  other-digger:
    name: Whatever Is Digging
    description: Gives a knock back for every knock. Then it breaks through.
    icon: mining
    kind: demon
    health: 2270
    offence: 120
    defence: 10
    pattern: [strike, early-echo, six-feet-to-go]
    traits: { on: struck, effects: { harm: 30% } }

moves:
  early-echo:
    name: Faint Reply
    tell: That is the end of something not yet said.
    strikes: 0
    answer: none
  the-shout-itself:
    name: The Shout Itself
    tell: Here comes what that was the echo of.
    strikes: 2
    damage: 50%
    sweep: yes
  said-twice-over:
    name: "Take That, That"
    tell: It is going to repeat itself. Itself.
    strikes: 2
  echoed-retort:
    name: Same to You
    tell: It is waiting for you to start something.
    answer: hold
    strikes: 2
    damage: 30%
  echoed-order:
    name: Down Tools
    tell: It is clearing your throat.
    answer: spell
    effects: { weaken: 50%, rounds: 2 }
  lunch-lunch:
    name: Lunch
    tell: It has shut the hatch.
    strikes: 0
    answer: none
    effects: { shield: 220 }
  six-feet-to-go:
    name: Breakthrough
    tell: Your side of the wall has begun to bulge.
    damage: 170%
