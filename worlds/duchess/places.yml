# yaml-language-server: $schema=../world.schema.json
places:
  study:
    name: Study
    look:
      - when: { flag: found-her }
        text: The Colonel and the Duchess sit side by side, awaiting your decision.
      - text: Eleven first prizes hang over the fire. Beneath them sits Colonel Blythe, with one bandaged foot up on a footstool, glaring at the clock.
    people: colonel
    exits: [{ to: hall, direction: west }]
    scenery:
      prizes:
        name: Prizes
        text: Heaviest Pumpkin, eleven years running. A twelfth nail has been knocked in already.
      foot:
        name: Bandaged Foot
        synonyms: [leg, bandage]
        text: The right one, wound up to the size of a ham. It is rather close to the fire, and he has not noticed.
      footstool:
        name: Footstool
        when: { not: { flag: found-her } }
        synonyms: [stool, rug, tartan rug]
        text: A substantial one, under a tartan rug.
    details:
      clock:
        name: Clock
        synonyms: [time]
        text: It is getting on for noon. The Colonel looks as though he would like to get out and push.
      fire:
        name: Fire
        synonyms: [fireplace, hearth]
        text: Hot enough to make you shift your feet. Some people do not seem to feel it.
      chair:
        name: Chair
        synonyms: [armchair]
        text: Worn to the shape of one man. The carpet before it is worn too, as if nothing had ever stood there.
      her-grace:
        name: Duchess
        synonyms: [pumpkin]
        when: { flag: found-her }
        text: Magnificent from every side but one, where there is a small round plug.
    actions:
      - verb: take
        objects: footstool
        say: &roar “Touch that, Constable, and I shall scream like a horse. Have you never heard of gout?”
      - { verb: knock, objects: footstool, secret: yes, say: *roar }
      - { verb: search, objects: footstool, say: *roar }
      - { verb: push, objects: footstool, say: *roar }
      - { verb: pull, objects: footstool, say: *roar }
      - { verb: touch, objects: footstool, say: *roar }
      - { verb: sit, objects: footstool, say: *roar }
      - verb: touch
        objects: foot
        say: He watches you do it, and remembers to wince.
      - verb: knock
        objects: foot
        secret: yes
        say: “Come in,” says the Colonel. Then, after some thought, “Ow.”

  hall:
    name: Hall
    look: Antlers, a portrait and a smell of wet dog, though there is no dog. The vicar is standing about like a man who is not waiting to be asked anything.
    people: vicar
    items: [{ item: umbrella, in: stand }]
    exits:
      - { to: study, direction: east }
      - { to: kitchen, direction: north }
      - label: Front Door
        direction: south
        refusal: Half the village is at the gate, waiting to see what the new constable is made of. You decide to find out first.
    scenery:
      portrait:
        name: Portrait
        synonyms: [picture, painting]
        text: "The Colonel after the Battle of Lesser Sump, painted from the knees up. The plate says: “He gave more than was asked.”"
      stand:
        name: Hall Stand
        synonyms: [puddle]
        text: There is a puddle under it.
        container: { label: In the stand }
    details:
      antlers:
        name: Antlers
        text: Twelve points, and a hat on none of them. The rest of the stag is said to have got away.
      smell:
        name: Smell
        synonyms: [dog]
        text: You trace it to the hall stand, where something has been dripping since midnight.
    actions:
      - verb: smell
        say: Wet dog, or possibly wet vicar.
      - verb: kiss
        objects: vicar
        say: He bears it. What he wants is to be caught out, and then told that second place must be hard.

  kitchen:
    name: Kitchen
    look: Mrs Pike is stirring an enormous pot of something orange. She moves to stand in front of it.
    people: cook
    items: [{ item: candle, in: drawer }]
    exits:
      - { to: hall, direction: south }
      - { to: porch, direction: north }
      - to: cellar
        direction: down
        when: { flag: cellar-allowed }
        refusal: A ladle comes down across the door. “Police need a warrant. Guests need only ask.”
    scenery:
      pot:
        name: Pot
        synonyms: [soup]
        text: Thick, orange and deeply suspicious. You taste it in the line of duty. Carrot.
      drawer:
        name: Drawer
        text: The one that every kitchen has, for things that might come in useful.
        container: { lid: yes, label: In the drawer }
    details:
      ladle:
        name: Ladle
        synonyms: [spoon]
        text: Iron, and held like a regimental sabre.
      kitchen-mud:
        name: Mud
        text: Mopped, and with feeling. It ran from the back door towards the hall.
      tea:
        name: Tea
        synonyms: [cup, teapot]
        when: { not: { wearing: helmet } }
        text: Strong enough to give evidence.
    actions:
      - verb: smell
        say: Onion, butter, and something orange that is trying to look guilty.
      - verb: taste
        objects: pot
        say: &carrot Carrot. You check again, for the file. Carrot.
      - { verb: eat, objects: pot, say: *carrot }
      - verb: drink
        objects: tea
        say: It takes the polish off your teeth. You feel like one of the family.

  porch:
    name: Back Porch
    look: The door is bolted from within every night. Beyond it lies more mud than you have ever seen in one place.
    items:
      - { item: boots, on: On the mat }
      - { item: lantern, in: hook }
    exits:
      - { to: kitchen, direction: south }
      - to: garden
        direction: north
        when: { wearing: boots }
        refusal: Not in these shoes, which belong to the county. You would have to be wearing boots.
    scenery:
      hook:
        name: Hook
        text: The only thing in the house with nothing to hide.
        surface: { label: On the hook }
    details:
      back-door:
        name: Door
        synonyms: [back door, bolt]
        text: The bolt is on the inside, and has not been tampered with. Whoever came in this way was let in, or lives here.
      mat:
        name: Mat
        synonyms: [doormat]
        text: It said WELCOME once. Somebody has wiped one foot on it.
      porch-mud:
        name: Mud
        text: It goes on as far as the eye can see, and the garden is somewhere in it.

  garden:
    name: Garden
    look: A wheelbarrow has been from the glasshouse to the gravel by the house, and somebody's footprints go with it. Tibbs the gardener is leaning on the view.
    people: gardener
    exits:
      - { to: glasshouse, direction: east }
      - { to: porch, direction: south }
    scenery:
      prints:
        name: Footprints
        synonyms: [tracks, track, mud]
        text: A left boot, then a round hole. A left boot, then a round hole. So it goes, all the way to the house. Nothing leads to the gate but the prints of two small, neat shoes, on tiptoe.
      hole:
        name: Round Hole
        synonyms: [pit]
        when: { flag: prints-seen }
        text: As wide as an egg cup, and deep. You could try something in it for size.
        container: { fits: [umbrella, candle], label: In the hole }
      leeks:
        name: Leeks
        text: Each stands in a deep round hole of its own, exactly one stride from the last.
    details:
      wheelbarrow:
        name: Wheelbarrow
        synonyms: [barrow, rut]
        text: "Gone, but its rut remains: deep on the way to the house, and there is no way back."
      gravel:
        name: Gravel
        synonyms: [house]
        text: The trail stops where the gravel starts, one step from the back door.
      view:
        name: View
        text: Three counties, two of them under Tibbs.
    actions:
      - verb: look
        objects: prints
        proceed: yes
        once: prints-seen
        effects: { add: clues }
        say: &noted 🔎 That goes in the notebook.
      - { verb: enter, objects: prints, say: "You follow them as far as the gravel, hopping, to get into the thief's mind." }
      - { verb: look, objects: leeks, proceed: yes, once: leeks-seen }
      - verb: put
        objects: [umbrella, hole]
        proceed: yes
        say: It rattles about like a spoon in a cup. Whatever made this was much thicker, and had a whole person's weight on it.

  glasshouse:
    name: Glasshouse
    look: Warm, hushed and terribly empty. The lock has not been forced. A chart hangs above a bed of straw.
    otherwise: Not in here. It would be like whistling in church.
    exits: [{ to: garden, direction: west }]
    scenery:
      straw:
        name: Straw
        synonyms: [bed]
        text: It keeps her shape, which was round, knee-high and flat on top. A few threads of tartan wool are caught in it.
      chart:
        name: Weight Chart
        text: "The Duchess in pounds, week by week: 107, 110, 113, 116. And yesterday, a week later: 159."
    details:
      lock:
        name: Lock
        synonyms: [keyhole]
        text: Not a scratch. It was opened with the key, and by somebody who took care of the paint.
      threads:
        name: Threads
        synonyms: [wool, tartan]
        text: Red and green. Somebody wrapped her up warm for the journey.
    actions:
      - { verb: look, objects: chart, proceed: yes, once: chart-seen, effects: { add: clues }, say: *noted }

  cellar:
    name: Cellar
    dark: yes
    darkness: Pitch dark, and all round you the faint chime of very old bottles. Touch nothing until you have a light.
    look: Port to the left of you, port to the right of you. At the far end are some sacks and a strongbox.
    items:
      - { item: bill, in: strongbox }
      - { item: letter, in: strongbox }
    exits: [{ to: kitchen, direction: up }]
    scenery:
      sacks:
        name: Sacks
        text: Four of them, each marked “Lead shot, 10 lb”, and all empty. On top lie a funnel and an apple corer, with a shred of something orange in it.
      strongbox:
        name: Strongbox
        synonyms: [safe, box, dials]
        text: "Three dials, and a label in a military hand: “Her weight yesterday. The honest one.”"
        container:
          label: In the strongbox
          when: { flag: dialled }
          refusal: It wants three figures first.
    details:
      port:
        name: Port
        synonyms: [bottles, wine]
        text: Laid down by the Colonel's grandfather, who was later laid down by it.
      funnel:
        name: Funnel
        synonyms: [corer, apple corer, shred]
        text: The corer would make a hole just the size of the funnel. The funnel is grey inside.
    actions:
      - verb: listen
        inDark: yes
        say: &bottles The bottles are all round you, and very close.
      - { verb: light, objects: candle, inDark: yes, secret: yes, say: The draught has it at once. It needs to be inside something. }
      - { verb: smell, inDark: yes, say: *bottles }
      - { verb: wait, inDark: yes, say: *bottles }
      - { verb: think, inDark: yes, say: *bottles }
      - { verb: look, objects: sacks, proceed: yes, once: shot-seen, effects: { add: clues }, say: *noted }
      - verb: dial
        objects: strongbox
        label: Dial a number
        answers: [119]
        once: dialled
        say: Something inside gives up with a click. It can be opened now.
        wrong: The strongbox does not believe it.
      - verb: take
        objects: bill
        proceed: yes
        once: bill-read
        effects: { add: clues }
        say: "🔎 “One spare, in ash, right side, with brass tip.” It does not say a spare what."
      - { verb: look, objects: bill, proceed: yes, once: bill-read, effects: { add: clues }, say: *noted }
      - verb: take
        objects: letter
        proceed: yes
        say: "“This year the winning pumpkin will be cut open.” It came last night, and has been read until it went soft."
      - verb: any
        inDark: yes
        effects: { add: blunders }
        say: "Your elbow finds a bottle that had survived two wars. Blunders: {blunders} of 3."
