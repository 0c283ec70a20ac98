# yaml-language-server: $schema=../../../world.schema.json
regions:
  drumsteppe:
    name: The Drumsteppe
    colour: "#c8503c"
    boss: khan-ogrul

places:
  wind-gap:
    name: Wind Gap
    region: drumsteppe
    look: "The trees stop as if they had been told to. Ahead is grass to the edge of the world, and the ground jumps under it: three knocks from below, then four drumbeats from above."
    monsters: [dust-devil]
    exits: [whisperbough, nine-fires, field-of-last-year]
    details:
      last-trees:
        name: Trees
        synonyms: [tree]
        text: The front row has its toes exactly on the line.
      grass:
        name: Grass
        synonyms: [edge of the world, steppe]
        text: There is a great deal of it. Further on, the orcs say, there is some more.
      jumping-ground:
        name: Ground
        synonyms: [knocks, drumbeats]
        text: Centuries of this have shaken every worm to the surface. They are thinking of moving.

  nine-fires:
    name: Nine Fires
    region: drumsteppe
    town: yes
    look:
      - when: { done: the-last-word }
        text: The drum has stopped. All over the camp orcs are discovering that they have been shouting, and what their children's names really are.
      - text: Nine clans, nine fires, and nine opinions. The tents are pegged twice over against the shaking. Everybody shouts, with no ill will, over the great drum on the horizon.
    people: [khatun-borte, sutler-gruk]
    exits:
      - wind-gap
      - salt-pan
      - herders-ford
      - field-of-last-year
      - to: toll-stair
        when: { done: the-last-word }
        refusal: "The outriders turn you back. Nobody goes to the dwarves while the drum still beats: it would look like asking for help."
    details:
      tents:
        name: Tents
        synonyms: [tent, pegs, camp, shaking]
        text: Even double-pegged, the camp has travelled a mile since spring. This is what makes them nomads.
      clans:
        name: Clans
        synonyms: [orcs, campfires, children, names]
        text:
          - when: { done: the-last-word }
            text: Nine fires, and round each a family being introduced. Few of the children are called What.
          - text: One fire would do, but then they would have to agree whose.
      far-drum:
        name: Drum
        synonyms: [great drum, horizon]
        text:
          - when: { done: the-last-word }
            text: It sits on the horizon, saying nothing. For the first time in living memory, milk is not turning into butter.
          - text: You took it for a hill, but hills let you finish a sentence.

  salt-pan:
    name: Salt Pan
    region: drumsteppe
    look: "A dead lake, white as a plate. At every drumbeat the loose salt leaps and lands in the same pattern: five rings."
    monsters: [salt-scorpion]
    exits: [nine-fires, vulture-rock]
    items:
      - item: salt-lick
        on: In the crust
        when: { killed: salt-scorpion }
        refusal: The lump next to it raises a sting.
    details:
      dead-lake:
        name: Lake
        synonyms: [dead lake, crust]
        text: The fish are still in it, and will keep indefinitely.
      salt-rings:
        name: Rings
        synonyms: [five rings, pattern, loose salt, drumbeat]
        text: One inside the next. You scuff them out, and they are redrawn, a little pointedly.

  vulture-rock:
    name: Vulture Rock
    region: drumsteppe
    look: The orcs leave their dead here for the sky. The sky has been collecting their things in a nest the size of a barn.
    monsters: [sky-undertaker]
    exits: [salt-pan, herders-ford]
    scenery:
      great-nest:
        name: Nest
        synonyms: [things, belongings]
        text: Woven from spears and lined with beards. Something with a cover is wedged near the bottom.
    details:
      laid-out:
        name: Dead
        synonyms: [dead orcs, bodies]
        text: Laid out facing upwards, with the look of people who have not finished their point.
      open-sky:
        name: Open Sky
        synonyms: [heavens]
        text: Vast, eternal, and moulting.
    actions:
      - verb: search
        objects: great-nest
        label: Search the nest
        when: { killed: sky-undertaker }
        once: nest-searched
        effects: { give: [sky-almanac, vulture-crest] }
        say: You come up with a helmet and a shaman's almanac. The forecast for his last day says "birds".
      - verb: search
        objects: great-nest
        label: Search the nest
        when: { not: { killed: sky-undertaker } }
        say: Its owner lands beside you and starts taking your measurements. Beat it first.

  herders-ford:
    name: Herders' Ford
    region: drumsteppe
    look:
      - when: { flag: aurochs-moved }
        text: The aurochs stands on the bank with its eyes shut, licking. The ford is clear.
      - text: The only ford on the river is full of aurochs. It is one aurochs. It is sacred, it has been there since Tuesday, and it is licking the herder's neck.
    people: [herder-ulla]
    monsters: [laughing-hyena]
    exits:
      - nine-fires
      - vulture-rock
      - to: skull-cairn
        when: { flag: aurochs-moved }
        refusal: There is no way round the aurochs, and it is death to strike it.
    scenery:
      sacred-aurochs:
        name: Sacred Aurochs
        synonyms: [eyes]
        text: It ignores the sweetest grass on the steppe, and licks anything that sweats.
    items:
      - item: sweet-hay
        on: On the bank
        when: { not: { flag: aurochs-moved } }
    details:
      river:
        name: River
        synonyms: [water, bank]
        text:
          - when: { flag: aurochs-moved }
            text: Running again, and embarrassed by the backlog. The bank has sunk a little on one side.
          - text: Since Tuesday it has been a lake on one side of the aurochs and a rumour on the other.
      clean-neck:
        name: Neck
        synonyms: [herder's neck]
        text: The cleanest on the steppe.
    actions:
      - verb: move
        objects: sacred-aurochs
        label: Push the aurochs
        when: { not: { flag: aurochs-moved } }
        say: You push until you are dripping. The aurochs licks you from chin to crown, with real interest.
      - verb: offer
        objects: [sweet-hay, sacred-aurochs]
        label: Offer the aurochs hay
        when: { not: { flag: aurochs-moved } }
        say: It breathes on the hay, and licks your palm instead.
      - verb: offer
        objects: [salt-lick, sacred-aurochs]
        label: Offer the aurochs salt
        once: aurochs-moved
        effects: { remove: salt-lick }
        say: You roll the salt up the bank. The aurochs follows it like a pilgrim, and the river drops by a foot.

  field-of-last-year:
    name: Last Year's Battlefield
    region: drumsteppe
    look:
      - when: { killed: the-war }
        text: Somebody has begun to sow barley. The War has been given a job scaring the crows, and will go another round with anyone who asks.
      - when: { done: five-more-minutes }
        text: The War sits on the boundary stone, wearing bits of five uniforms. Nobody has come for days. It sees you, and gets up with dreadful hope.
      - when: { race: dwarf }
        text: "Orcs and dwarves fought here over a boundary stone. You feel for your people's dead, as one pats a pocket. They are gone: something has drawn them down and tucked the turf in."
      - text: Orcs and dwarves fought here over a boundary stone. The armour is still lying about, but the fallen have been drawn down into the earth, and the turf tucked in around them.
    monsters:
      - empty-armour
      - standard-bearer
      - { id: the-war, when: { done: five-more-minutes } }
    exits: [nine-fires, wind-gap]
    scenery:
      boundary-stone:
        name: Boundary Stone
        text: Six thousand died to move it eleven paces. The shaking has since walked it back.
    items:
      - { item: black-kumis, on: In a saddlebag }
      - item: ploughshare
        on: Where the War fell
        when: { killed: the-war }
    details:
      turf:
        name: Turf
        synonyms: [earth, ground, fallen, dead, orcs, dwarves]
        text: Orcs and dwarves alike, tucked in with hospital corners.
      scattered-armour:
        name: Scattered Armour
        synonyms: [saddlebag]
        text: Every buckle was undone properly. The boots have been put in pairs.
      uniforms:
        name: Uniforms
        synonyms: [uniform, bits]
        when: { done: five-more-minutes }
        text: Something from each of the five peoples. Whichever side you are on, part of it agrees with you.
      barley:
        name: Barley
        synonyms: [crows, crow, job]
        when: { killed: the-war }
        text: Coming up in ranks. The crows have been sent an ultimatum.

  skull-cairn:
    name: Cairn of the First Khan
    region: drumsteppe
    look:
      - when: { flag: riddle-answered }
        text: The fence of spears has lain down. The skull is pretending to be an ordinary skull.
      - text: A skull on a heap of stones guards a fence of spears. Three grave gifts lie before it. "Point to my best friend," it says. "Dead, it speaks. Beaten, it leads. Empty, it is at its best."
    exits:
      - herders-ford
      - to: drummers-ring
        when: { flag: riddle-answered }
        refusal: The spears lean towards you. "Riddle first," says the skull.
    scenery:
      khans-saddle:
        name: Saddle
        text: Worn through by one backside.
      khans-wineskin:
        name: Wineskin
        text: Goatskin, and sadly flat.
      khans-tabor:
        name: Hand Drum
        text: Horsehide over a hollow of birch.
    details:
      first-skull:
        name: Skull
        synonyms: [ordinary skull, heap of stones]
        text:
          - when: { flag: riddle-answered }
            text: It lies very still on its stones. One socket checks whether you have gone.
          - text: It has had one riddle and a heap of stones for four centuries, and is still grinning at the riddle.
      spears:
        name: Spears
        synonyms: [fence of spears, spear]
        text:
          - when: { flag: riddle-answered }
            text: Flat out, and glad to take the weight off.
          - text: The points follow you about, like sunflowers with a grievance.
      grave-gifts:
        name: Gifts
        synonyms: [grave gifts, gift, best friend]
        text: A saddle, a wineskin and a hand drum. He also knew some people.
    actions:
      - verb: choose
        objects: khans-saddle
        label: Point to the saddle
        when: { not: { flag: riddle-answered } }
        say: '"At its best when empty? You have been talking to my horse."'
      - verb: choose
        objects: khans-wineskin
        label: Point to the wineskin
        when: { not: { flag: riddle-answered } }
        say: '"It has led me, and it has done my talking. But at its best when empty? Go away and think about what you said."'
      - verb: choose
        objects: khans-tabor
        label: Point to the drum
        once: riddle-answered
        say: '"The drum. I only meant to answer it once, you know. Then it knocked again." The spears lie down like grass.'

  drummers-ring:
    name: Drummers' Ring
    region: drumsteppe
    look: Here the relief drummers waited their turn, until the last one refused to be relieved. They have been warming up for eleven years.
    monsters: [relief-drummer]
    exits:
      - skull-cairn
      - to: the-great-drum
        when: { killed: relief-drummer, any: [{ quest: the-last-word }, { done: the-last-word }] }
        refusal: '"There is a queue," says the relief drummer. "To jump it, you need the Khatun''s word, and to get past me."'
    items:
      - { item: drummers-primer, on: On a bench }
    details:
      waiting-drummers:
        name: Drummers
        synonyms: [relief drummers, queue, turn]
        text: The warmest wrists in the world. One drummer has a son, who is also in the queue.
      bench:
        name: Bench
        synonyms: [seat]
        text: Drummed on so long that you could read through it.

  the-great-drum:
    name: The Great Drum
    region: drumsteppe
    look:
      - when: { killed: khan-ogrul }
        text: Through the split hide you can see the third seal. It has been levered round with tent poles to point at the mountains. Three knocks come, and for once nobody answers. The fourth sounds surprised.
      - text: A thousand hides are stretched over the third seal. In the middle stands Khan Ogrul with a club in each hand. Whatever it knocks, he beats one more. He will have the last word.
    monsters: [khan-ogrul]
    exits: [drummers-ring]
    details:
      hides:
        name: Hides
        synonyms: [split hide]
        text:
          - when: { killed: khan-ogrul }
            text: A thousand hides, and one split. They look relieved.
          - text: A thousand cattle, who thought that the worst was over.
      third-seal:
        name: Seal
        synonyms: [third seal, knocks, fourth knock]
        text:
          - when: { killed: khan-ogrul }
            text: Somebody has scratched "For the Dwarves" on the rim. The knocks have a puzzled edge.
          - text: Somewhere under the hides. It has not got a word in edgeways for four hundred years.
      clubs:
        name: Clubs
        synonyms: [club, hands, hand]
        text: Two young oaks. After eleven years it is hard to say where the hands leave off.
      tent-poles:
        name: Tent Poles
        synonyms: [poles, mountains]
        when: { killed: khan-ogrul }
        text: Nine poles, one from each clan, all straining towards the mountains. So they can agree.
