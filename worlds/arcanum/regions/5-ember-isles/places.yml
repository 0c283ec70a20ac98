# yaml-language-server: $schema=../../../world.schema.json
regions:
  ember-isles:
    name: The Ember Isles
    colour: "#c2458f"
    boss: the-hostess

places:
  red-strand:
    name: Red Strand
    region: ember-isles
    look: Red sand, black water, and a causeway to the isles. Long barges pass low in the water, and come back high. The sea is as warm as a bath that somebody has just left.
    monsters: [helmet-crab]
    exits: [ledgerhold, port-carmine, the-moon-wheel]
    details:
      warm-sand:
        name: Sand
        synonyms: [beach]
        text: The guidebooks say that it was always this colour. They say it twice.
      black-sea:
        name: Sea
        synonyms: [water, black water]
        text: It has left a ring round the bay.
      isles-causeway:
        name: Causeway
        synonyms: [isles, islands]
        text: It runs out to the isles, with a hedge along the side that faces the barges.
      long-barges:
        name: Barges
        synonyms: [barge]
        text:
          - when: { done: dinner-is-cancelled }
            text: These last few carry only crockery. The crews have begun to whistle.
          - text: The cargo is under canvas, marked "Do Not Wake". The handwriting is official.

  port-carmine:
    name: Port Carmine
    region: ember-isles
    town: yes
    look:
      - when: { done: dinner-is-cancelled }
        text: The barges lie idle. People are taking off their masks and being introduced to their husbands.
      - text: The loveliest city in the world, and the only one where nothing knocks. Everybody wears a smiling mask. Nobody looks towards the volcano, in the way that one does not look at a stain.
    people: [dowager-sethra, apothecary-vael]
    exits: [red-strand, glass-garden, the-moon-wheel]
    details:
      lovely-city:
        name: City
        synonyms: [town, streets]
        text: Every balcony has a view, and by a miracle of planning it is the same half of the sky.
      masked-people:
        name: Masks
        synonyms: [mask, people, everybody, husbands, husband]
        text:
          - when: { done: dinner-is-cancelled }
            text: The faces underneath are pale and out of practice. One husband has been asked to put his back on.
          - text: There are eleven smiles to choose from. The one for funerals has dimples.
      unmentioned-volcano:
        name: Volcano
        synonyms: [mountain, stain]
        text: On the city's maps it is shown as a pleasant gap.
      idle-barges:
        name: Barges
        synonyms: [barge]
        when: { done: dinner-is-cancelled }
        text: One is offering pleasure trips. It is too soon.

  glass-garden:
    name: Glass Garden
    region: ember-isles
    look: The witches keep retired elementals here, among trees blown from volcanic glass. A salamander has the fountain. Your reflection has wandered off among the trunks.
    monsters: [old-salamander, stray-reflection]
    exits: [port-carmine, cold-lighthouse]
    details:
      blown-trees:
        name: Trees
        synonyms: [tree, trunks, trunk, volcanic glass]
        text: In autumn the garden is closed, and can be heard for miles.
      steaming-fountain:
        name: Fountain
        synonyms: [steam]
        text: The water goes up, and that is the last anybody sees of it.
      retired-elementals:
        name: Elementals
        synonyms: [elemental, witches, witch]
        text: A former hurricane is turning the pages of a newspaper. The witches visit on Sundays, and speak up.

  cold-lighthouse:
    name: Cold Lighthouse
    region: ember-isles
    look: The keeper put out the great lamp to stop the barges, and was sent on one. His boots are still here, with a brazier, a rain barrel, a bowl of squeezed lemons and no ink.
    monsters: [thunder-petrel]
    exits: [glass-garden, the-moon-wheel]
    items:
      - { item: keepers-log, on: On the desk }
    scenery:
      keepers-brazier:
        name: Brazier
        text: Still glowing. Nothing on these islands ever quite goes out.
      rain-barrel:
        name: Rain Barrel
        synonyms: [rainwater]
        text: "Cold, and full to the brim."
      squeezed-lemons:
        name: Lemons
        synonyms: [bowl, squeezed lemons, juice, pen]
        text: A pen is standing in the juice.
    details:
      great-lamp:
        name: Lamp
        synonyms: [great lamp]
        text: The wick has been trimmed, ready for when he came back.
      left-boots:
        name: Boots
        synonyms: [boot, keeper]
        text: Side by side, and freshly greased. The socks are still in them.
      keepers-desk:
        name: Desk
        synonyms: [ink, inkwell]
        text: The inkwell has a spider in it, of long standing.
      distant-barges:
        name: Barges
        synonyms: [barge]
        text: Putting out the lamp did not delay them by a minute. They knew the way.
    actions:
      - verb: use
        objects: [blank-letter, rain-barrel]
        label: Dip the letter in the barrel
        say: You wet one corner. It is now blank and wet.
      - verb: use
        objects: [blank-letter, squeezed-lemons]
        label: Rub the letter with lemon
        say: It smells of lemon already. Whatever was to be done with those has been done.
      - verb: use
        objects: [blank-letter, keepers-brazier]
        label: Warm the letter at the brazier
        once: letter-read
        effects: { remove: blank-letter, give: keepers-letter }
        say: Brown words rise. "Aunt, they do not go to a cemetery. They go up the mountain, to table. And when there is no war, we start one."

  the-moon-wheel:
    name: Moon Wheel
    region: ember-isles
    look:
      - when: { flag: tide-out }
        text: The silver moon hangs low on its wheel, and the sea has gone out. Weedy steps lead down to a drowned street. The ferry lies on its side in the mud.
      - text: The witches did not care to wait for tides, so they built a silver moon on a wheel. It is at the top, and the sea is in. A ferry bobs at the quay, above the roofs of a drowned street.
    exits:
      - port-carmine
      - red-strand
      - cold-lighthouse
      - to: drowned-street
        when: { flag: tide-out }
        refusal: The street is under three fathoms of water.
      - { to: tradesmens-entrance, when: { flag: ferry-launched } }
    scenery:
      moon-wheel:
        name: Wheel
        text: One turn lowers the sea, and another brings it back. A notice asks you to think of the fish.
      black-ferry:
        name: Ferry
        text: It needs water under it, and its oar. The ferryman took that home with him, to the street below.
    details:
      silver-moon:
        name: Silver Moon
        synonyms: [witches]
        text: The witches left off the spots. The real one has not been seen here since.
      obedient-sea:
        name: Sea
        synonyms: [tide, tides, water]
        text:
          - when: { flag: tide-out }
            text: It is waiting a mile off, with its back turned.
          - text: It laps at the quay, with one eye on the wheel.
      ferry-quay:
        name: Quay
        synonyms: [steps, weed]
        text: The steps go down a good deal further than a quay needs. Under the weed, one has a boot scraper.
      drowned-roofs:
        name: Roofs
        synonyms: [roof]
        text: An eel has taken the best chimney.
      harbour-mud:
        name: Mud
        synonyms: [silt]
        when: { flag: tide-out }
        text: Several fish are lying in it, hoping that you read the notice.
    actions:
      - verb: turn
        objects: moon-wheel
        label: Turn the wheel
        when: { flag: tide-out }
        effects: { clear: tide-out }
        say: The moon climbs, and the sea hurries back as if it had forgotten something.
      - verb: turn
        objects: moon-wheel
        label: Turn the wheel
        effects: { set: tide-out }
        say: The moon sinks, and the sea leaves with a long sigh.
      - verb: ride
        objects: black-ferry
        label: Take the ferry
        when: { has: ferry-oar, not: { flag: tide-out } }
        once: ferry-launched
        effects: { remove: ferry-oar, teleport: tradesmens-entrance }
        say: You row to the volcano, paying out the ferry's rope behind you. From now on it can be hauled across at any tide.
      - verb: ride
        objects: black-ferry
        label: Take the ferry
        when: { flag: tide-out, not: { flag: ferry-launched } }
        say: You sit in the ferry. The ferry sits in the mud.
      - verb: ride
        objects: black-ferry
        label: Take the ferry
        when: { not: { flag: ferry-launched } }
        say: With no oar, you drift in a small circle and fetch up at the quay.

  drowned-street:
    name: Drowned Street
    region: ember-isles
    look: This was the quarter that objected. Fish flap on the doorsteps, and someone is singing in an upstairs window. The ferryman's house is at the end.
    monsters: [window-siren]
    exits:
      - the-moon-wheel
      - to: ferrymans-house
        when: { any: [{ quest: the-ferrymans-oar }, { done: the-ferrymans-oar }] }
        refusal: '"By appointment," says a wet voice behind the door. "Apply to the Dowager."'
    items:
      - { item: pearl-divers-ring, on: In a gutter }
    details:
      objecting-quarter:
        name: Quarter
        synonyms: [objectors]
        text: A placard still says "We Shall Not Be Moved". They were not.
      doorstep-fish:
        name: Fish
        synonyms: [doorsteps, doorstep]
        text: One to each doorstep, like the milk.
      upstairs-sill:
        name: Upstairs
        synonyms: [sill, upstairs window, singing]
        text: There is a row of flowerpots on the sill, with gaps in it.

  ferrymans-house:
    name: Ferryman's House
    region: ember-isles
    look:
      - when: { killed: drowned-ferryman }
        text: The ferryman sits in the corner, draining. On the wall he has scratched a stroke for every passenger. It looks a good deal like the miller's tally.
      - text: He rowed the dead to the mountain until he learnt why, then came home and let the sea in. He has sworn that nobody will use his oar again.
    monsters: [drowned-ferryman]
    exits: [drowned-street]
    details:
      passenger-strokes:
        name: Strokes
        synonyms:
          [stroke, wall, tally, passenger, passengers]
        when: { killed: drowned-ferryman }
        text: They are in bundles of five. He has taken care to put one of each people in every bundle.
      draining-corner:
        name: Corner
        synonyms: [ferryman]
        when: { killed: drowned-ferryman }
        text: The ferryman is down to about the waistcoat, and looks better for it.
      indoor-sea:
        name: Sea
        synonyms: [water]
        text: It was let in, and has had the good chair ever since.
      sworn-oar:
        name: Oar
        when: { not: { killed: drowned-ferryman } }
        text: It keeps swinging round towards the mountain. He keeps turning it back.
      shuttered-mountain:
        name: Mountain
        synonyms: [dead, volcano]
        text: The window on that side is bricked up. The dead never complained, which he found the hardest part.

  tradesmens-entrance:
    name: Tradesmen's Entrance
    region: ember-isles
    look: The barges unload at the foot of the volcano. The dead of five peoples are washed, combed and carried upstairs under silver covers. Here, at least, nobody can tell them apart.
    monsters: [masked-footman, food-taster]
    exits:
      - the-moon-wheel
      - to: the-high-table
        when: { killed: masked-footman }
        refusal: The footman regrets that you are not on the list, nor on the menu.
    items:
      - { item: book-of-etiquette, on: On the sideboard }
    details:
      unloading-barges:
        name: Barges
        synonyms: [barge]
        text: Their sides are padded with felt, so as not to be heard in town.
      volcano-foot:
        name: Volcano
        synonyms: [foot, mountain]
        text: Somebody has put a doormat at the bottom of it.
      combed-dead:
        name: The Dead
        synonyms: [peoples, five peoples, bodies]
        text: All have been given the same parting. They look like a family.
      dish-covers:
        name: Covers
        synonyms:
          [cover, silver covers, sideboard]
        text: They stand on the sideboard in five sizes. Behind those is a smaller size, which you do not look at for long.

  the-high-table:
    name: The High Table
    region: ember-isles
    look:
      - when: { killed: the-hostess }
        text: "The fifth seal has been turned to point at the humans, which closes the circle. Five rings, each moved one notch to spite a neighbour: it was a lock, and that was the combination. A stair goes down."
      - text: A white cloth is laid round the rim of the crater. The Hostess tips dish after dish through the fifth seal, and for a moment after each the knocking stops.
    monsters: [the-hostess]
    exits:
      - tradesmens-entrance
      - to: the-long-stair
        when: { done: dinner-is-cancelled }
        refusal: Not yet. The Dowager must hear how dinner ended, and send for the other four peoples.
    details:
      fifth-seal:
        name: Fifth Seal
        synonyms: [seal]
        text:
          - when: { killed: the-hostess }
            text: Under the gravy, it is the same bronze as the other four.
          - text: It has been fitted with a serving hatch.
      white-cloth:
        name: Cloth
        synonyms: [white cloth, tablecloth, crater, rim, dish, dishes]
        text: A mile of linen round the crater, and not one chair. The dishes were warmed first.
      paused-knocking:
        name: Knocking
        synonyms: [knocks]
        when: { not: { killed: the-hostess } }
        text: The pauses do not sound like chewing.
      five-rings:
        name: Rings
        synonyms:
          [ring, circle, notch, lock, combination, humans, neighbour]
        when: { killed: the-hostess }
        text: Whoever made the lock chose the one thing that all five could be relied on to do.
