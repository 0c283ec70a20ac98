# yaml-language-server: $schema=../../../world.schema.json
regions:
  hushwood:
    name: The Hushwood
    colour: "#4caf6d"
    boss: hoarse-singer

places:
  forest-eaves:
    name: Forest Eaves
    region: hushwood
    look:
      - when: { race: elf }
        text: Home. The trees are hung with messengers' hats, and you recognise your sister's arrows. The birds still wear their little felt muzzles.
      - text: Eleven hats are pinned to the first oak, each by one arrow. Beyond it the path is laid with felt, and somebody has muzzled the birds.
    monsters: [bristleback]
    exits: [bridgewatch, whisperbough, poachers-hide]
    items:
      - { item: messengers-hat, on: On the oak }
    details:
      first-oak:
        name: Oak
        synonyms: [first oak, trees, tree, hats, arrows, sister's arrows]
        text: Every arrow went through the hat just above the hair. By elven standards it is a warm reply.
      felt-path:
        name: Path
        synonyms: [felt]
        text: Three layers of felt. Twigs are removed each morning, before anyone can tread on them.
      birds:
        name: Birds
        synonyms: [bird, muzzles]
        text: Each muzzle is made to measure. The dawn chorus is performed in mime.

  whisperbough:
    name: Whisperbough
    region: hushwood
    town: yes
    look:
      - when: { done: the-last-verse }
        text: Somebody has dropped a pan, on purpose, and a queue has formed to have a go. A rope bridge has been let down towards the steppe.
      - text: A town in the branches, where the doors are padded and quarrels are conducted in writing. For four centuries a lullaby has drifted here from the heart of the wood. Lately it has been out of tune.
    people: [speaker-ilwen, fletcher-tamsin]
    exits:
      - forest-eaves
      - sleepers-orchard
      - silk-hollow
      - to: wind-gap
        when: { done: the-last-verse }
        refusal: The rope bridge to the steppe is rolled up. While the song is sick, nobody leaves.
    details:
      padded-doors:
        name: Doors
        synonyms: [padded doors, door, town, branches, quarrels]
        text: The doors cannot be slammed. A note on one of them says "Slam".
      distant-song:
        name: Lullaby
        synonyms: [song, tune, heart of the wood]
        text:
          - when: { done: the-last-verse }
            text: Only a hum now, from deep in the wood. People keep stopping to wonder what is missing.
          - text: At the same note every time, the whole town winces, tactfully.
      rope-bridge:
        name: Rope Bridge
        synonyms: [steppe]
        text:
          - when: { done: the-last-verse }
            text: It sags away towards the steppe. For the first time it is allowed to creak.
          - text: Rolled up and put away. The steppe has not yet noticed.
      dropped-pan:
        name: Pan
        synonyms: [queue]
        when: { done: the-last-verse }
        text: One go each. An elder at the front of the queue has been planning his since childhood.

  sleepers-orchard:
    name: Sleepers' Orchard
    region: hushwood
    look: Those who listened too long lie under the apple trees, dusted weekly by their families. Moths drink at their eyelids. One sleeper is up and about, with her sword.
    monsters: [dream-moth, sleepwalker]
    exits: [whisperbough, turning-glade]
    scenery:
      sleeping-scout:
        name: Sleeping Scout
        text: &sleep-talk He talks in his sleep. "Not the lights, they lie. Not the water, it goes round. Go with the ones who carry her crumbs."
    items:
      - { item: dozing-apple, on: In the grass }
    details:
      apple-trees:
        name: Trees
        synonyms: [apple trees, tree, grass]
        text: The apples are lowered to the grass on threads, so as not to thud.
      dusted-sleepers:
        name: Sleepers
        synonyms: [families, eyelids, dust]
        text: "Each has a label: name, family, and which way up. Their eyelids are spotless."
      moths:
        name: Moths
        text: They sip a dream, consider it, and move on to someone with a past.
      her-sword:
        name: Her Sword
        synonyms: [sword, sleeper]
        text: Her family have tried swapping it for a feather duster. She won that too.
    actions:
      - { verb: listen, objects: sleeping-scout, say: *sleep-talk }
      - { verb: talk, objects: sleeping-scout, secret: yes, say: *sleep-talk }

  silk-hollow:
    name: Silk Hollow
    region: hushwood
    look: Webs roof the hollow from side to side, and hum when the wind crosses them. Each thread holds a true note. So do some of the bundles.
    monsters: [loom-spider]
    exits: [whisperbough, turning-glade, poachers-hide]
    items:
      - item: moon-silk
        on: In the web
        when: { killed: loom-spider }
        refusal: You touch the thread, and eight eyes look up from their work.
    details:
      webs:
        name: Webs
        synonyms: [web, threads, thread, wind, true note]
        text: The wind is only a beginner, but on threads like these it hardly shows.
      bundles:
        name: Bundles
        synonyms: [bundle, cocoons]
        text: Hung in order of pitch. She is still short of a tenor.

  poachers-hide:
    name: Poacher's Hide
    region: hushwood
    look: A hut of branches, full of small cages. In a forest where everything is asleep, a man from Bridgewatch has been gathering game like mushrooms.
    monsters: [poacher]
    exits: [silk-hollow, forest-eaves]
    scenery:
      small-cages:
        name: Cages
        text:
          - when: { flag: cages-opened }
            text: Empty, but for one dormouse that would not be hurried.
          - text: Nightingales, forty to the crate. The latches are simple, but their owner is watching.
    details:
      hut:
        name: Hut
        synonyms: [branches, forest]
        text: Cunningly disguised as part of the forest, for the benefit of animals that have their eyes shut.
      bridgewatch-man:
        name: Man
        synonyms: [man from Bridgewatch, game]
        text: At home he tells them that the game put up a terrible fight.
    actions:
      - verb: open
        objects: small-cages
        label: Open the cages
        when: { killed: poacher }
        once: cages-opened
        effects: { give: nightingale-feather }
        say: The nightingales file out on foot, so as not to make a noise. The last one leaves you a feather.

  turning-glade:
    name: Turning Glade
    region: hushwood
    look:
      - when: { flag: ant-path-found }
        text: The trees still change places behind your back, but you know where the ants go now, and they have stopped putting their hearts into it.
      - text: "The trees change places whenever you blink. Three things leave the glade as if they knew the way: a string of pale lights, a brook and a column of ants."
    monsters: [false-lantern]
    exits:
      - sleepers-orchard
      - silk-hollow
      - { to: singers-cottage, when: { flag: ant-path-found } }
    scenery:
      pale-lights:
        name: Pale Lights
        synonyms: [string of lights]
        text: They bob along most helpfully.
      glade-brook:
        name: Brook
        text: The same leaf has just floated past for the third time.
      ant-column:
        name: Ants
        synonyms: [column of ants]
        text: Each carries a crumb of seed cake.
    details:
      restless-trees:
        name: Trees
        synonyms: [tree]
        text: Perfectly still. One birch is slightly out of breath.
    actions:
      - verb: follow
        objects: pale-lights
        label: Follow the lights
        when: { not: { flag: ant-path-found } }
        effects: { teleport: silk-hollow }
        say: The lights lead you kindly and directly into a web. They are on commission.
      - verb: follow
        objects: glade-brook
        label: Follow the brook
        when: { not: { flag: ant-path-found } }
        say: You walk downstream for an hour and come upon your own footprints, looking tired.
      - verb: follow
        objects: ant-column
        label: Follow the ants
        once: ant-path-found
        effects: { teleport: singers-cottage }
        say: Ants do not blink, so the trees cannot fool them. You go on hands and knees until your head meets a door.

  singers-cottage:
    name: Singer's Cottage
    region: hushwood
    look: One bed, never slept in. The Singer's understudy sits on the step, where he has been ready to go on for three hundred years.
    people: [understudy-fael]
    exits: [turning-glade, thorn-curtain]
    items:
      - { item: book-of-rounds, on: On the pillow }
    details:
      bed:
        name: Bed
        synonyms: [pillow]
        text: Turned down four hundred years ago, for when she has a moment.
      doorstep:
        name: Step
        synonyms: [doorstep]
        text: Worn to the exact shape of an understudy.

  thorn-curtain:
    name: Thorn Curtain
    region: hushwood
    look:
      - when: { flag: thorns-asleep }
        text: The thorns lie in heaps, snoring faintly. The song pours through the gap.
      - text: A hedge as high as a tower, and the only thing in the wood that is wide awake. It twitches at every sound, like an overtired child.
    monsters: [briar-usher]
    exits:
      - singers-cottage
      - to: cradle-root
        when: { flag: thorns-asleep }
        refusal: The thorns knit together in front of you. They need putting to sleep.
    scenery:
      waking-thorns:
        name: Thorns
        synonyms: [hedge]
        text: Axe marks, burn marks, and an axe. Nobody seems to have tried music.
    details:
      thorn-heaps:
        name: Heaps
        synonyms: [heap, gap]
        when: { flag: thorns-asleep }
        text: The gap is just wide enough. A corner of the harp sticks out of one heap, firmly cuddled.
      near-song:
        name: Song
        synonyms: [sound, lullaby]
        text:
          - when: { killed: hoarse-singer }
            text: Just humming now. It is much improved by having no words.
          - text: From this close you can hear that she has needed a sip of water for a century.
      drowsy-wood:
        name: Wood
        synonyms: [forest, trees]
        text: Asleep, at a safe distance. It has been kicked in the night before.
    actions:
      - verb: play
        objects: cradle-harp
        label: Play the harp to the thorns
        once: thorns-asleep
        effects: { remove: [cradle-harp, spare-bowstring] }
        say: By the third bar the hedge is nodding. It slides to the ground, taking the harp to bed with it.

  cradle-root:
    name: Cradle Root
    region: hushwood
    look:
      - when: { killed: hoarse-singer }
        text: The second seal lies bare among the roots. It is a ring, and bright scratches show that it has been turned, so that its notch points at the steppe. The Singer hums on, from habit.
      - text: The Singer has stood here so long that the tree has grown through her. She sings down into the ground. In the pauses, something below corrects the words.
    monsters: [hoarse-singer]
    exits: [thorn-curtain]
    details:
      great-tree:
        name: Tree
        synonyms: [roots]
        text: It asked her to move when it was a sapling, but did not like to interrupt twice.
      listening-ground:
        name: Ground
        synonyms: [pauses, words]
        text:
          - when: { killed: hoarse-singer }
            text: Warm, and quiet, like somebody who has made their point.
          - text: The corrections come up through your boots. Annoyingly, they scan better.
      second-seal:
        name: Seal
        synonyms: [second seal, ring, notch, scratches, steppe]
        when: { killed: hoarse-singer }
        text: Whoever turned it towards the steppe wrapped the crowbar in felt. A scrap is caught in the notch.
