# yaml-language-server: $schema=../../../world.schema.json
regions:
  depths:
    name: The Depths
    colour: "#5b4a8a"
    boss: mother

places:
  the-long-stair:
    name: The Long Stair
    region: depths
    look: Each step is as high as your chest. A day's climb down, you notice that they are carpeted. There is a little gate across the top, of the kind that stops children falling.
    monsters: [thing-under-the-stairs]
    exits: [the-high-table, last-landing]
    details:
      tall-steps:
        name: Steps
        synonyms: [step]
        text: They are worn in the middle, by five children going down on their bottoms.
      stair-carpet:
        name: Carpet
        synonyms: [rug]
        text: The pile comes up to your knees. Something was once spilt here, and has fish in it.
      little-gate:
        name: Gate
        synonyms: [little gate, children]
        text: The catch is childproof. It took five peoples four hundred years.

  last-landing:
    name: The Last Landing
    region: depths
    town: yes
    look:
      - when: { done: keep-it-down }
        text: Five camps have become one, mainly because there was only one kettle. The arguing is done in whispers. It is perfectly quiet below.
      - text: Five peoples have pitched five camps on one landing, as far apart as it allows. Whenever their voices rise, the knocking starts. Nobody has drawn any conclusion.
    people: [the-miller, odo-below]
    exits: [the-long-stair, treaty-table, the-nursery, the-dormitory]
    details:
      five-camps:
        name: Camps
        synonyms: [camp, peoples, five peoples, tents]
        text:
          - when: { done: keep-it-down }
            text: An orc has borrowed an elf's blanket, and both are waiting for the war to start.
          - text: Each has posted a sentry to watch the other four. Nobody is watching the stairs.
      camp-voices:
        name: Voices
        synonyms: [voice, arguing, whispers]
        text:
          - when: { done: keep-it-down }
            text: It turns out that "and your grandmother" can be said very softly.
          - text: They are raised, to ask who is making all the noise.
      near-knocking:
        name: Knocking
        synonyms: [knocks]
        when: { not: { done: keep-it-down } }
        text: This close, it has a tone of voice.
      only-kettle:
        name: Kettle
        when: { done: keep-it-down }
        text: It has five owners, and a sock over the whistle.

  treaty-table:
    name: Treaty Table
    region: depths
    look:
      - when: { flag: truce-signed }
        text: Five envoys sit round a signed truce, each privately sure of having won. At the end of the table, their clerk has opened a stall.
      - text: The truce is one line long, and everybody agrees with it. For six days they have been discussing the order of the signatures. Each envoy has one condition.
    people:
      - { id: treaty-clerk, when: { flag: truce-signed } }
    exits: [last-landing]
    scenery:
      human-envoy:
        name: Human Envoy
        text: &human-condition '"I will not sign directly under an orc. They press so hard."'
      elf-envoy:
        name: Elf Envoy
        text: &elf-condition '"Anywhere," she whispers, "but first. It is so loud."'
      orc-envoy:
        name: Orc Envoy
        text: &orc-condition '"An orc follows nobody."'
      dwarf-envoy:
        name: Dwarf Envoy
        text: &dwarf-condition '"I sign nothing until I have read all the other signatures."'
      blood-elf-envoy:
        name: Blood Elf Envoy
        text: &blood-elf-condition '"Directly after my forest cousin, so that people can compare the handwriting."'
    details:
      truce-paper:
        name: Paper
        synonyms:
          [truce, line, copy, signatures, signature, order]
        text:
          - when: { flag: truce-signed }
            text: The envoys have kept a copy. Each thinks that their own signature has come out best.
          - text: The one line is hidden under five elbows. It took a minute to write.
      envoy-conditions:
        name: Conditions
        synonyms: [condition]
        when: { not: { flag: truce-signed } }
        text: Look at any envoy, and you will be told. It is stopping them that is hard.
      clerks-stall:
        name: Stall
        synonyms: [shop]
        when: { flag: truce-signed }
        text: It is built of spoilt copies, and could stand a siege.
    actions:
      - { verb: talk, objects: human-envoy, secret: yes, say: *human-condition }
      - { verb: talk, objects: elf-envoy, secret: yes, say: *elf-condition }
      - { verb: talk, objects: orc-envoy, secret: yes, say: *orc-condition }
      - { verb: talk, objects: dwarf-envoy, secret: yes, say: *dwarf-condition }
      - { verb: talk, objects: blood-elf-envoy, secret: yes, say: *blood-elf-condition }
      # For each envoy the right moment comes first, and the wrong one takes the pen back to the start.
      - verb: choose
        objects: human-envoy
        label: Hand the pen to the human
        when: { flag: blood-elf-signed }
        effects: { set: human-signed, clear: blood-elf-signed }
        say: The human signs, with all his titles.
      - verb: choose
        objects: human-envoy
        label: Hand the pen to the human
        when: { not: { flag: truce-signed } }
        effects: { clear: [orc-signed, elf-signed, human-signed] }
        say: There is an outcry, and three knocks. A clerk starts a clean copy.
      - verb: choose
        objects: elf-envoy
        label: Hand the pen to the elf
        when: { flag: orc-signed }
        effects: { set: elf-signed, clear: orc-signed }
        say: The elf signs so lightly that it has to be pointed out.
      - verb: choose
        objects: elf-envoy
        label: Hand the pen to the elf
        when: { not: { flag: truce-signed } }
        effects: { clear: [elf-signed, blood-elf-signed, human-signed] }
        say: The elf passes you a furious note. A clerk starts a clean copy.
      - verb: choose
        objects: orc-envoy
        label: Hand the pen to the orc
        when: { not: { flag: truce-signed } }
        effects: { set: orc-signed, clear: [elf-signed, blood-elf-signed, human-signed] }
        say: The orc takes a clean copy, and signs at the top, through to the table.
      - verb: choose
        objects: dwarf-envoy
        label: Hand the pen to the dwarf
        when: { flag: human-signed }
        effects: { set: truce-signed, clear: human-signed, give: the-truce }
        say: The dwarf reads it all twice, signs, and keeps the pen. For the first time in four hundred years, nobody is at war.
      - verb: choose
        objects: dwarf-envoy
        label: Hand the pen to the dwarf
        when: { not: { flag: truce-signed } }
        effects: { clear: [orc-signed, elf-signed, blood-elf-signed] }
        say: The dwarf counts the signatures and declares the document void. A clerk starts a clean copy.
      - verb: choose
        objects: blood-elf-envoy
        label: Hand the pen to the blood elf
        when: { flag: elf-signed }
        effects: { set: blood-elf-signed, clear: elf-signed }
        say: The blood elf signs in red, with a flourish that goes round her cousin's name like a noose.
      - verb: choose
        objects: blood-elf-envoy
        label: Hand the pen to the blood elf
        when: { not: { flag: truce-signed } }
        effects: { clear: [orc-signed, blood-elf-signed, human-signed] }
        say: She smiles, and the paper catches fire. A clerk starts a clean copy.

  the-nursery:
    name: The Nursery
    region: depths
    look:
      - when: { done: keep-it-down, not: { killed: alarm-clock } }
        text: Now that the knocking has stopped, you can hear the ticking. What you took for a brass moon over the five cots stands at one minute to morning.
      - text: A cavern with five cots, each the size of a valley. The toys have been left where they fell, in the middle of a war.
    monsters:
      - tin-general
      - rocking-horse
      - { id: alarm-clock, when: { done: keep-it-down } }
    exits: [last-landing, the-scullery]
    scenery:
      door-frame:
        name: Door Frame
        text:
          - when: { race: human }
            text: Five heights are notched in it. By the middle one is written, "Bossy. Means well."
          - when: { race: elf }
            text: Five heights are notched in it. By the second tallest is written, "Sulks. Lovely voice."
          - when: { race: orc }
            text: Five heights are notched in it. By the tallest is written, "Answers back. Afraid of the dark."
          - when: { race: dwarf }
            text: Five heights are notched in it. By the lowest is written, "Will not share. Cannot throw anything away."
          - text: Five heights are notched in it. By one of the twins is written, "Plays with fire. Only wants to be liked."
      toy-chest:
        name: Toy Chest
        text:
          - when: { flag: toys-searched }
            text: Only catapults are left.
          - when: { killed: tin-general }
            text: Marked "Confiscated". The lid is off, and nobody is left to stop you searching it.
          - text: Marked "Confiscated". The Tin General has made it his headquarters.
    details:
      five-cots:
        name: Cots
        synonyms: [cot, cavern, cave]
        text: They have been pushed to five different walls of the cavern. It did not help.
      fallen-toys:
        name: Toys
        synonyms: [war, battle]
        text: A wooden duck has been left holding the left flank.
      brass-moon:
        name: Brass Moon
        synonyms: [moon, ticking, knocking]
        when: { done: keep-it-down, not: { killed: alarm-clock } }
        text: Moons do not, as a rule, have a key in the back.
    actions:
      - verb: search
        objects: toy-chest
        label: Search the toy chest
        when: { killed: tin-general }
        once: toys-searched
        effects: { give: [paper-crown, first-picture-book] }
        say: Under the catapults lie the first crown that anybody fought over, and a book with chewed corners.

  the-scullery:
    name: The Scullery
    region: depths
    look: Every chute in the world ends here, the Butcher's among them. Ninety years of silver dishes are stacked by the sink. Not one has been eaten from.
    monsters: [eldest-imp, dust-of-ages]
    exits: [the-nursery, the-dormitory]
    items:
      - { item: warm-milk, on: On the stove }
    details:
      world-chutes:
        name: Chutes
        synonyms: [chute, butcher, butcher's chute]
        text: Under each one, somebody has put a cushion.
      silver-dishes:
        name: Dishes
        synonyms: [dish, silver dishes]
        text: Whatever came on them was lifted off very gently. They are stacked to be given back.
      scullery-sink:
        name: Sink
        synonyms: [flannel]
        text: A flannel hangs over the side. It is not the dishes that get washed here.
      scullery-stove:
        name: Stove
        synonyms: [oven]
        text: It has been kept on low for four hundred years, in case anybody came home.

  the-dormitory:
    name: The Dormitory
    region: depths
    look:
      - when: { done: keep-it-down }
        text: Beds, to the horizon, and all five peoples asleep in them side by side. The spare ones have been stripped.
      - text: Beds, to the horizon. Everyone who ever fell in the wars is here, washed and tucked in, all five peoples side by side. A great many more beds have just been made up.
    monsters: [night-terror]
    exits:
      - last-landing
      - the-scullery
      - to: linen-room
        when: { any: [{ quest: past-bedtime }, { done: past-bedtime }] }
        refusal: Something tall shakes its head at you from the doorway. The miller may know what it is.
    scenery:
      empty-beds:
        name: Empty Beds
        synonyms: [spare beds, spare ones, pillow]
        text:
          - when: { done: keep-it-down }
            text: 'Yours has a dust sheet over it, and a note: "No hurry."'
          - text: There is one for everybody now alive. You find yours quite quickly. The pillow is just as you like it.
    details:
      fallen-sleepers:
        name: Sleepers
        synonyms: [peoples, five peoples, everyone, fallen, dead, wars]
        text: An orc has an arm over the elf who killed him. The elf has most of the blanket.
      far-horizon:
        name: Horizon
        text: It has been moved back twice, to make room.

  linen-room:
    name: Linen Room
    region: depths
    look:
      - when: { killed: the-nanny }
        text: The Nanny has folded herself and gone on a shelf. Behind her is a passage.
      - text: Shrouds, ironed, in piles as high as towers. One pile has an apron on. It has been told to get everybody ready for bed.
    monsters: [the-nanny]
    exits:
      - the-dormitory
      - to: the-door
        when: { done: past-bedtime }
        refusal: Nobody goes on while the Nanny is about, nor before the camp has heard that she is not.
    details:
      ironed-shrouds:
        name: Shrouds
        synonyms: [shroud, piles, pile]
        text: Every one has a name tape sewn in.
      starched-apron:
        name: Apron
        synonyms: [pinafore]
        when: { not: { killed: the-nanny } }
        text: Starched until it rings. The pocket has the outline of a spoon.
      nannys-shelf:
        name: Shelf
        synonyms: [nanny]
        when: { killed: the-nanny }
        text: She is between the pillowcases and the best towels. Her corners are perfect.
      back-passage:
        name: Passage
        synonyms: [corridor]
        when: { killed: the-nanny }
        text: It is the kind that one goes along slowly, preparing an explanation.

  the-door:
    name: The Door
    region: depths
    look:
      - when: { flag: door-answered }
        text: The door is ajar. There is lamplight behind it, and a smell of bread.
      - text: An ordinary door, a mile high. Three knocks, a polite wait, three knocks. It has been sat on, sung to, drummed at, sold and fed. There is one thing that nobody has tried.
    exits:
      - linen-room
      - to: mothers-room
        when: { flag: door-answered }
        refusal: The door has no handle on this side.
    scenery:
      great-door:
        name: Door
        synonyms: [knocks, knock, knocking, wait, polite wait, gap]
        text:
          - when: { flag: door-answered }
            text: On the inside, at about the height of a cloud, hangs an apron.
          - text: After every third knock it leaves a gap, just long enough for two or three words.
    details:
      door-lamplight:
        name: Lamplight
        synonyms: [light, lamp]
        when: { flag: door-answered }
        text: It is the light that is left on for somebody who is very late.
      bread-smell:
        name: Bread
        synonyms: [smell]
        when: { flag: door-answered }
        text: You are hungry, six years old and in trouble.
    actions:
      - verb: knock
        objects: great-door
        label: Knock back
        when: { not: { flag: door-answered } }
        say: It knocks harder. The orcs gave this method a fair trial.
      - verb: move
        objects: great-door
        label: Put your weight against it
        when: { not: { flag: door-answered } }
        say: You hold it shut, and begin to understand King Aldric.
      - verb: answer
        objects: great-door
        label: Ask who is there
        once: door-answered
        say: The knocking stops. "Four hundred years," says a voice that you have always known. "Who do you think? I can hear every word up there. Come in here this minute."

  mothers-room:
    name: Mother's Room
    region: depths
    look:
      - when: { flag: promise-made }
        text: She is asleep in her chair, with the truce in her lap. The broom leans in the corner, within reach.
      - when: { killed: mother }
        text: She has sat down, out of breath, and is looking at you properly. "Well?" she says. "What have you all got to say for yourselves?"
      - text: She is as large as the underside of the world, and has not slept since the wars began. She has been banging on the ceiling with a broom. Now she has her shoes on, and is coming up to put everybody to bed.
    monsters: [mother]
    exits: [the-door]
    scenery:
      dented-ceiling:
        name: The Ceiling
        text: Five dents, and the other four peoples somewhere above them.
    details:
      mothers-broom:
        name: Broom
        synonyms: [handle]
        text: The end of the handle is worn flat. The bristles are as good as new; she has not had a moment.
      mothers-shoes:
        name: Shoes
        synonyms: [shoe]
        text:
          - when: { flag: promise-made }
            text: One has slipped off. It would hold a fair-sized town.
          - text: They are her outdoor ones.
      mothers-chair:
        name: Chair
        synonyms: [armchair]
        text: One arm has been picked threadbare, with waiting up.
      mothers-lap:
        name: Lap
        synonyms: [truce]
        when: { flag: promise-made }
        text: The truce rises and falls on it. She has kept her thumb on the names.
      resting-mother:
        name: Her Face
        synonyms: [face, mother]
        when: { killed: mother }
        text: You have her chin. So, annoyingly, has everybody.
    actions:
      - verb: blame
        objects: dented-ceiling
        label: Say that the others started it
        when: { killed: mother, not: { flag: promise-made } }
        say: '"I do not care who started it," she says, and mountains fall off shelves.'
      - verb: offer
        objects: the-truce
        label: Show her the truce
        when: { killed: mother }
        once: promise-made
        effects: { remove: the-truce }
        say: 'She holds it at arm''s length and reads the one line: "We will keep it down." She goes over the five names with her thumb. "You did this together?" she says. "Without being told?" And she yawns.'
