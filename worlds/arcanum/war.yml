# yaml-language-server: $schema=../world.schema.json
# Two seasons' fronts. Heroes read them at any point of the campaign, so none gives away its story.
titles:
  terror-of-the-dark: { name: Terror of the Dark }
  hand-on-the-banner: { name: Hand on the Banner }
  old-guard: { name: Of the Old Guard }

war:
  titles: { champion: terror-of-the-dark, banner: hand-on-the-banner, veteran: old-guard }

  # The last level, in the gear that a hero finishes the story in.
  heroes:
    human: { health: 770, offence: 240, defence: 60 }
    elf: { health: 750, offence: 220, defence: 60 }
    orc: { health: 810, offence: 240, defence: 60 }
    dwarf: { health: 780, offence: 190, defence: 60 }
    blood-elf: { health: 740, offence: 210, defence: 60 }

  fronts:
    scarecrow-levy:
      name: The Scarecrow Levy
      region: dawnmarch
      story: The dark has called up every scarecrow in the Dawnmarch. They move only when nobody is looking, so the warden has put the whole village on staring duty. By Sunday somebody is going to blink.
      dispatches:
        - The baker sneezed. They are at the second hedge.
        - The crows have come in on our side, and want it in writing.
        - A count of the sentries has come out one too many.
      held: By dawn they were back in their fields, facing the other way. One has kept the warden's hat.
      fell: Somebody blinked. Hearthford spent the night on its roofs, and came down to find the harvest in, stacked in a shape that nobody cares to discuss.

    brass-band:
      name: The Brass Band
      region: hushwood
      story: Something has come up under the Hushwood with forty trumpets and no ear. The elves have sent it a note, and then a second, without the compliments. Get down there before it finds the cymbals.
      dispatches:
        - It knows one march, and most of the first bar.
        - Speaker Ilwen is reported to have said "really".
        - Scouts have stuffed the tuba with moss. It is swelling.
      held: The last trumpet went down a badger's hole on Sunday. The elves held a minute's silence, and then an encore.
      fell: It found the cymbals. Every leaf in the wood came down at once, and the elves are putting them back in order.

    shadows-walk-out:
      name: The Shadows Walk Out
      region: drumsteppe
      story: The shadows of the nine clans have gone over to the dark, and taken the shadows of the axes. They know every trick that their owners do, and each evening they are twenty feet tall. The Khatun would like this settled at noon.
      dispatches:
        - "Their demands: less dragging, and a turn on top."
        - A champion fought his own for six hours. It was a draw.
        - Cloud is forecast, and nobody knows where they will be.
      held: They were caught at noon, when they were smallest, and sewn back on. Some orcs got the wrong one, and look the better for it.
      fell: The shadows came back on their own terms. On Tuesdays they go first, and the orc follows along the ground.

    compound-interest:
      name: Compound Interest
      region: tallow-peaks
      story: Nine hundred years ago a dwarf borrowed a candle from the dark. It has come for the interest, which is every light in the mountains. Auditor Dagna is sure that the sum is wrong. She needs a week, and something to read by.
      dispatches:
        - It has taken the lamps in the east gallery, and left a receipt.
        - The auditor has reached page 4,000, and was heard to laugh.
        - She is down to one glow-worm, and it wants overtime.
      held: It had forgotten to carry a one. The dark now owes the dwarves eleven candles, and has been seen crossing the road to avoid them.
      fell: The light went out one page from the end. The dwarves paid in full, and are counting what is left by feel. They say that it is quicker.

    plus-one:
      name: And Guest
      region: ember-isles
      story: By a slip of the pen, the night tide has been asked to dinner at Port Carmine, and it is bringing everyone who ever drowned. One cannot withdraw an invitation. One can, the Dowager observes, see that the guests are delayed.
      dispatches:
        - The first of them is on the strand, wringing out a cravat.
        - The signposts have been turned round. A fleet has gone to the wrong island.
        - The cook has been told to stretch the soup.
      held: They arrived at one minute past midnight, and were told with great regret that it had been yesterday.
      fell: Eleven thousand sat down to dinner. They were charming, the carpets are ruined, and they have asked everybody back.

    lights-out:
      name: Lights Out
      region: depths
      story: Something is climbing the Long Stair and pinching out the lamps. There are nine thousand steps, and it is not out of breath. All five peoples have sent their best, who are arguing about who holds the lantern. It had better be you.
      dispatches:
        - Step 2,000. It has been heard counting.
        - An orc has lent an elf a match. Both deny it.
        - One lamp left. It has stopped to lick its fingers.
      held: On the top step it met five peoples holding one lantern. It had never seen such a thing, lost count, and went down to start again.
      fell: The last lamp went out. In the dark, five peoples held hands until morning, and have agreed that it was somebody else.

    other-hearthford:
      name: The Other Hearthford
      region: dawnmarch
      story: A second Hearthford has appeared across the river. It is just like the first, except that nobody in it blinks and the rents are lower. Every morning it is a field nearer. The warden does not think that there will be room for both.
      dispatches:
        - Their Odo makes a profit. That is how you can tell.
        - The cooper went over by mistake. His wife has asked us not to hurry.
        - The two wells are now a bucket apart.
      held: The warden walked over with her ledger and assessed it for tax. By morning there was only a field.
      fell: The villages met on Sunday night, and now there is one. Everybody says that it is the right one, and blinks a good deal to prove it.

    furniture-comes-home:
      name: The Furniture Comes Home
      region: hushwood
      story: The dark has told everything ever made of Hushwood timber who cut it down. Four centuries of chairs are on the road, with the wardrobes in reserve. The elves, who sold the timber, are sitting on the floor.
      dispatches:
        - The footstools are through the hedge. Mind your shins.
        - A captured table has been questioned, and folded.
        - A ship has been sighted, coming overland.
      held: The line held until it rained, and they all took root. There is now a grove where one can sit anywhere.
      fell: The wardrobes broke through. The council of the elves has been put away for the winter, with lavender.

    herd-of-nothing:
      name: The Herd That Is Not There
      region: drumsteppe
      story: Ten thousand hoofprints are crossing the steppe with nothing in them. Whatever they pass over is trampled all the same, and they are making for Nine Fires. The orcs have never backed down from nothing, and do not mean to start.
      dispatches:
        - Ulla has roped one. She is somewhere to the east.
        - Gruk is selling the milk. It is very light.
        - The clans are building a fence. It has no rails, on purpose.
      held: The herd was turned into a pen that is not there either. It is the largest in the world, and the orcs take visitors to see it.
      fell: It went straight through the camp. Nine Fires is now four fires and a very flat tent. Nothing is to blame.

    the-echo:
      name: The Echo Answers Back
      region: tallow-peaks
      story: The echo in the deep mines has begun to come back first. It gives orders in the foreman's voice, and three shifts have dug where it said. Whatever they are digging towards is digging too.
      dispatches:
        - The password has been changed. The echo suggested it.
        - The foreman has been sacked, in his own voice.
        - Six feet of rock to go. Both sides have stopped for lunch.
      held: A notary read it the mining regulations, and it had to say them first. It gave up at clause nine hundred.
      fell: The tunnels met. The dwarves have bricked theirs up, but they say that the other was beautifully made, and it rankles.

    spare-moon:
      name: The Spare Moon
      region: ember-isles
      story: A second moon has come up out of the volcano. It is black, it is low, and the sea does not know which to obey. High tide is now at the second floor. The blood elves need it down by Sunday, since it goes with nothing.
      dispatches:
        - The wolves have been asked to pick one.
        - It has caught on the lighthouse. Bring rope.
        - It is waxing, and something inside has turned over.
      held: It was hauled down and stuffed back in the crater. The Dowager has kept a quarter, for evenings.
      fell: It came to the full, and hatched. Whatever it was flew off north. The shell is being let as flats.

    the-wishes:
      name: Every Wish at Once
      region: depths
      story: Every coin ever dropped down a well has landed in the same place, and the dark has started granting the wishes. It is going in order, and to the letter. So far it is mostly ponies. On Sunday it reaches the first war.
      dispatches:
        - Somebody once wished that it would be Tuesday for ever. It was a near thing.
        - Four hundred people are now the fairest of them all. There is fighting.
        - It has got to the ones that begin "I hope he".
      held: Somebody pushed to the front with a penny, and wished that it would stop. Five peoples are disputing whose penny it was.
      fell: Everybody got what they had wished on everybody else. It came out almost exactly even, and the boils are going down.

  epilogues:
    - held: 6
      text: Six fronts, and not a yard given. The dark has gone home to think about what it did. The five peoples have each put up a statue of themselves, but children playing at the war all want to be you.
    - held: 4
      text: More held than fell, which the heralds are calling a triumph and the dwarves a modest surplus. The nights are a little shorter. Down below, something is going through its notes.
    - held: 2
      text: Both sides have declared victory, and gone to lie down. The map has been redrawn in pencil. People leave a candle burning now, and your boots by the door, in case.
    - held: 0
      text: The dark took nearly everything, and found that it all needed mending and wanted to speak to whoever was in charge. It has given it back. It will come again on Monday, and it will not be expecting much. Surprise it.
