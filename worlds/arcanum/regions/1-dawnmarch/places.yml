# yaml-language-server: $schema=../../../world.schema.json
regions:
  dawnmarch:
    name: The Dawnmarch
    colour: "#d9b44a"
    boss: butcher

places:
  hearthford:
    name: Hearthford
    region: dawnmarch
    town: yes
    look:
      - when: { done: keep-it-down }
        text: The cartwheel is back on its cart, and the mill has new sails. Children are playing at the five peoples, in whispers, and all of them want to be you.
      - when: { done: smoke-over-the-mill }
        text: The smoke has cleared and the shutters are open again. Somebody has put a cartwheel over the well, and a rock on the cartwheel.
      - text: A dozen thatched roofs huddle round a well. Every shutter is closed, and black smoke leans over the village from the mill.
    people: [warden-maren, odo]
    exits: [burnt-mill, kings-road]
    scenery:
      village-well:
        name: Well
        text:
          - when: { done: keep-it-down }
            text: You lean over and listen. Far down, something is breathing, slowly and evenly. You lower the bucket by hand.
          - text: You lean over and listen. Far down, something knocks three times, waits politely, and knocks again.
    details:
      shutters:
        name: Shutters
        synonyms: [shutter, thatched roofs, roof, thatch, village, houses]
        text:
          - when: { done: smoke-over-the-mill }
            text: The village has combed its thatch and oiled its shutters. Nobody wants to be the one who creaks.
          - text: Under every roof is a shutter, in every shutter a knothole, and at every knothole an eye.
      smoke:
        name: Smoke
        synonyms: [black smoke]
        text:
          - when: { done: smoke-over-the-mill }
            text: Gone, except from the washing.
          - text: It smells of a whole year's toast.
      cartwheel:
        name: Cartwheel
        synonyms: [wheel, cart, rock]
        when: { done: smoke-over-the-mill }
        text:
          - when: { done: keep-it-down }
            text: The wheel squeaked, and has been spoken to. The rock has retired.
          - text: The village's entire defences. Somewhere a cart is doing its best on three.
      new-sails:
        name: New Sails
        synonyms: [sails]
        when: { done: keep-it-down }
        text: Very white. The charred ones have been left up as well, for visitors.
      children:
        name: Children
        synonyms: [child, five peoples]
        when: { done: keep-it-down }
        text: The smallest has to be Mother, and keeps sending the other peoples to bed.

  burnt-mill:
    name: Burnt Mill
    region: dawnmarch
    look:
      - when: { flag: mill-trapdoor }
        text: Charred sails creak overhead. Where the sacks stood, a trapdoor lies open on a flight of floury steps.
      - when: { killed: fallen-shaman }
        text: Charred sails creak overhead. The fire spared one corner, where the flour sacks are stacked far too neatly.
      - text: The sails are still burning as they turn. On the millstone a small red figure shakes a staff of knuckle bones at the floor, as if calling to someone under it.
    monsters: [fallen-shaman]
    exits:
      - hearthford
      - { to: mill-cellar, when: { flag: mill-trapdoor } }
    scenery:
      flour-sacks:
        name: Flour Sacks
        when: { killed: fallen-shaman }
        text:
          - when: { flag: mill-trapdoor }
            text: Sand, every one of them. No wonder the bread was bad.
          - text: A draught stirs the flour at their foot, and the boards beside them are scraped in a wide arc.
      millstone:
        name: Millstone
        when: { killed: fallen-shaman }
        text: The shaman chalked it with five rings, one inside the next. The outermost has been rubbed through.
    details:
      sails:
        name: Sails
        synonyms: [charred sails, fire, flames]
        text:
          - when: { killed: fallen-shaman }
            text: The fire has left them mostly gaps. The wind calls anyway, out of loyalty.
          - text: Each turn fans the flames. It is the hardest that the mill has worked in years.
      red-figure:
        name: Red Figure
        synonyms: [small red figure, staff, knuckle bones]
        when: { not: { killed: fallen-shaman } }
        text: The staff is taller than he is. It took a great many knuckles, and none was volunteered.
      occupied-millstone:
        name: Millstone
        synonyms: [stone]
        when: { not: { killed: fallen-shaman } }
        text: There is chalk on it, and a shaman on the chalk.
      floorboards:
        name: Floor
        synonyms: [boards, corner]
        text:
          - when: { killed: fallen-shaman }
            text: Soot everywhere but in one corner. The fire evidently knew when it was not wanted.
          - text: It is being shouted at, and taking it well.
      trapdoor:
        name: Trapdoor
        synonyms: [flight of steps, floury steps, stairs, bolts]
        when: { flag: mill-trapdoor }
        text: Three bolts, each newer and larger than the last. The footprints on the steps go down on tiptoe.
    actions:
      - verb: search
        objects: millstone
        label: Search under the millstone
        once: millstone-searched
        effects: { give: healing-potion }
        say: Behind the stone the miller kept a bottle for emergencies. This counts.
      - verb: move
        objects: flour-sacks
        label: Move the flour sacks
        once: mill-trapdoor
        say: You drag the sacks aside. Under them is a trapdoor, bolted from above with three bolts.

  mill-cellar:
    name: Mill Cellar
    region: dawnmarch
    look: The floor has split from wall to wall, and warm air breathes out of the crack. The miller sat here night after night with a candle, counting the knocks.
    monsters: [cellar-rat]
    exits: [burnt-mill]
    items:
      - item: millers-tally
        on: On the stool
        when: { killed: cellar-rat }
        refusal: A rat the size of a calf is asleep with its chin on it. Deal with the rat first.
      - { item: leather-cap, on: On a nail }
    details:
      crack:
        name: Crack
        synonyms: [floor, walls, warm air, knocks]
        text: The miller tried filling it with putty. The putty was handed back.
      candle:
        name: Candle
        synonyms: [wax]
        text: Burnt at both ends, and then, by the look of it, in the middle.
      stool:
        name: Stool
        synonyms: [miller, nail]
        text: All that is left of the miller is a stool and a nail. Only the edge of the stool is worn.

  kings-road:
    name: King's Road
    region: dawnmarch
    look: The old paving runs east between overgrown hedges. A chapel tower shows to the north. The wolves have left the woods, and seem less hungry than frightened.
    monsters: [grey-wolf, hedge-robber]
    exits:
      - hearthford
      - dawn-chapel
      - to: bridgewatch
        when: { done: the-king-under-the-hill }
        refusal: The toll gate is barred. "Nobody crosses while the dead are walking," shouts the guard. "Take it up with the chapel."
    scenery:
      milestone:
        name: Milestone
        text: It gives the distance to five capitals. Under them, in fresher cuts, is an arrow that points straight down, and a number that has been crossed out and lowered twice.
    details:
      paving:
        name: Paving
        synonyms: [old paving, hedges]
        text: The king laid the paving and the farmers laid the hedges. The hedges are winning.
      tower:
        name: Tower
        synonyms: [chapel tower, belfry]
        text: It leans a little, like someone trying to keep their feet off the floor.
      wolves:
        name: Wolves
        synonyms: [woods]
        text: They keep glancing back at the woods, and do not like to sit on the ground.

  dawn-chapel:
    name: Chapel of the Dawn
    region: dawnmarch
    look:
      - when: { flag: barrow-open }
        text: The three bells still hum. The altar has slid aside, and cold stairs lead down into the hill.
      - text: "Three bell ropes hang beside a stone altar, each with a carved handle: a lark, an owl and a sun. Something is scratching patiently at the altar from below."
    people: [brother-anselm]
    exits:
      - kings-road
      - old-graveyard
      - { to: barrow-stair, when: { flag: barrow-open } }
    scenery:
      lark-bell:
        name: Lark Bell
        synonyms: [lark rope, lark handle]
        text: The smallest, for waking the village.
      owl-bell:
        name: Owl Bell
        synonyms: [owl rope, owl handle]
        text: Cracked and hoarse, for the watches of the night.
      sun-bell:
        name: Sun Bell
        synonyms: [sun rope, sun handle]
        text: The great bell, rung when the day is full.
    details:
      altar:
        name: Altar
        synonyms: [stone altar]
        text:
          - when: { flag: barrow-open }
            text: It ran on rollers all along. The underside has been scratched to a fine polish.
          - text: Four tons of granite. Brother Anselm has put a hymn book on top, to be safe.
      bell-ropes:
        name: Ropes
        synonyms: [bell ropes, bells, carved handles]
        text: One rope to each bell. The carver had seen the sun, but only heard about birds.
      cold-stairs:
        name: Cold Stairs
        synonyms: [steps, hill]
        when: { flag: barrow-open }
        text: "They go a long way into the hill. The ringer was right: mind them."
    actions:
      - verb: ring
        objects: owl-bell
        label: Ring the owl bell
        when: { not: { flag: barrow-open } }
        effects: { set: owl-rung, clear: lark-rung }
        say: The owl bell croaks. Deep in the wall, a weight drops one notch.
      - verb: ring
        objects: lark-bell
        label: Ring the lark bell
        when: { flag: owl-rung }
        effects: { set: lark-rung, clear: owl-rung }
        say: The lark bell answers the owl. The weight drops a second notch.
      - verb: ring
        objects: lark-bell
        label: Ring the lark bell
        when: { not: { flag: barrow-open } }
        effects: { clear: lark-rung }
        say: The lark sings out of turn, and a chain rattles back to where it began.
      - verb: ring
        objects: sun-bell
        label: Ring the sun bell
        when: { flag: lark-rung }
        effects: { set: barrow-open, clear: lark-rung }
        say: The sun bell shakes dust from the rafters. With a long groan the altar slides aside.
      - verb: ring
        objects: sun-bell
        label: Ring the sun bell
        when: { not: { flag: barrow-open } }
        effects: { clear: owl-rung }
        say: The sun booms too early, and a chain rattles back to where it began.

  old-graveyard:
    name: Old Graveyard
    region: dawnmarch
    look: Half the graves have been opened from inside. Only the bell-ringer's is undisturbed, under a stone with a verse on it.
    monsters: [grave-ghoul]
    exits: [dawn-chapel]
    scenery:
      ringers-stone:
        name: Bell-ringer's Stone
        synonyms: [verse, gravestone, headstone]
        text: '"I rang for the one who hunts by night, and then for the one who sings for light, and last for the light itself. Do likewise, and mind the stairs."'
      open-grave:
        name: Open Grave
        text: Whoever lay here left in a hurry, and not everything went with them.
    details:
      graves:
        name: Graves
        synonyms: [ringer's grave]
        text: The empty ones have been left unmade. The bell-ringer, after a lifetime of early starts, is having a lie-in.
    actions:
      - verb: search
        objects: open-grave
        label: Search the open grave
        once: grave-searched
        effects: { give: mourning-ring }
        say: A ring lies in the clay. Its owner's finger has gone on without it.

  barrow-stair:
    name: Barrow Stair
    region: dawnmarch
    look: Dead soldiers line the stair with their shields raised. Every one of them faces down, not up. They were never set here to keep the living out.
    monsters: [barrow-sentry]
    exits:
      - dawn-chapel
      - to: barrow-throne
        when: { killed: barrow-sentry }
        refusal: The last sentry turns round, a joint at a time, and bars the way.
    items:
      - { item: holy-water, on: In a niche }
    details:
      soldiers:
        name: Soldiers
        synonyms: [dead soldiers, soldier]
        text: Four centuries without relief. One has written something about the sergeant on the wall.
      shields:
        name: Shields
        synonyms: [raised shields]
        text: Each bears the royal arms and, under them, the words "Not Today".
      niche:
        name: Niche
        synonyms: [alcove]
        text: Cut for a saint, who declined the posting.

  barrow-throne:
    name: Barrow Throne
    region: dawnmarch
    look:
      - when: { killed: skeleton-king }
        text: Behind the throne is a bronze seal as wide as a threshing floor. It is dented from beneath. The king's bones are already creeping back to their post.
      - text: King Aldric swore to sit on the first seal until the end of the world. After four centuries of knocking he can no longer tell which side the enemy is on.
    monsters: [skeleton-king]
    exits: [barrow-stair]
    details:
      first-seal:
        name: Seal
        synonyms: [bronze seal, first seal, dents]
        text: The dents come in threes, at about the spacing of knuckles. Very large knuckles.
      royal-seat:
        name: Throne
        synonyms: [seat, post]
        text: Solid stone. When he swore to sit until the end of the world, nobody thought to mention a cushion.
      royal-bones:
        name: Bones
        synonyms: [Aldric, King Aldric, king's bones]
        text:
          - when: { killed: skeleton-king }
            text: They know the way by now. A kneecap waits for a rib to go first.
          - text: Aldric is held together by his word, and in two places by wire.

  bridgewatch:
    name: Bridgewatch
    region: dawnmarch
    town: yes
    look:
      - when: { done: fresh-meat }
        text: Carts are rolling over the great bridge again, towards the green wall of the elven forest. Nobody in town has ordered a pie since.
      - text: A market town on a great stone bridge, and the last human roof before the forest. The stalls are full, the street is empty, and the board of missing persons has run out of room.
    people: [captain-roswitha, hilda-the-smith]
    exits:
      - kings-road
      - the-shambles
      - to: forest-eaves
        when: { done: fresh-meat }
        refusal: A chain hangs across the bridge. By the captain's order, nobody leaves town until the missing are found.
    details:
      great-bridge:
        name: Stone Bridge
        synonyms: [great stone bridge, carts, chain]
        text:
          - when: { done: fresh-meat }
            text: The chain is off, and the carts are making up for lost time, mostly by shouting.
          - text: Nine arches, built to let the whole world across, and one chain.
      stalls:
        name: Stalls
        synonyms: [market town, street, roof, pie, pies]
        text:
          - when: { done: fresh-meat }
            text: The whole street has discovered turnips. The pie man is retraining.
          - text: Meat has never been so cheap. The town is indoors, trying not to do the sum.
      notice-board:
        name: Board
        synonyms: [missing persons, notices]
        text:
          - when: { done: fresh-meat }
            text: Thirty-one people have come to take down their own notices. Most complained about the likeness.
          - text: The latest notice is for the man who put up the notices.
      green-wall:
        name: Green Wall
        synonyms: [elven forest, trees]
        text: A million leaves, and not one of them rustling.

  the-shambles:
    name: The Shambles
    region: dawnmarch
    look:
      - when: { flag: larder-open }
        text: The iron door stands open, with the key in the lock. The apprentice still loiters beside it, having learnt no other trade.
      - text: The butchers' lane has only one shop left in business. Its iron door has no handle, only a keyhole, and an apprentice lounges beside it swinging something on a chain.
    monsters: [hook-boy]
    exits:
      - bridgewatch
      - to: the-larder
        when: { flag: larder-open }
        refusal: The iron door is locked. Win the key from the apprentice, then use it.
    scenery:
      iron-door:
        name: Iron Door
        synonyms: [keyhole, lock, handle]
        text:
          - when: { flag: larder-open }
            text: Open. The inside is covered in scratches.
          - text: Cold air pours from under it. The keyhole is shaped like a cleaver.
    details:
      shop:
        name: Shop
        synonyms: [butchers' lane, shops, sign]
        text: The sign says "Family Butcher". The other shops in the lane had families.
      apprentice:
        name: Apprentice
        synonyms: [chain]
        text: Three years into his indentures, and still only allowed to swing the chain.
      stuck-key:
        name: Key
        when: { flag: larder-open }
        text: Stuck fast in the lock. Your hand is glad to hear it.
    actions:
      - verb: open
        objects: iron-door
        label: Try the door
        when: { not: { flag: larder-open } }
        say: Locked. You will have to use its key.
      - verb: use
        objects: [larder-key, iron-door]
        label: Unlock the iron door
        once: larder-open
        effects: { remove: larder-key }
        say: The key turns greasily and stays in the lock. Inside, somebody stops chopping.

  the-larder:
    name: The Larder
    region: dawnmarch
    look:
      - when: { killed: butcher }
        text: The hooks hang empty and the cages stand open. The chute in the floor goes down further than a dropped coin can tell you. He was not eating them. He was making deliveries.
      - text: Hooks, cages, and a chute in the floor worn smooth with use. What you took for a side of beef turns round and smiles.
    monsters: [butcher]
    exits: [the-shambles]
    details:
      hooks:
        name: Hooks
        synonyms: [hook, cages, cage]
        text:
          - when: { killed: butcher }
            text: Nothing on the hooks, nobody in the cages. It is the best that the shop has ever looked.
          - text: The hooks are arranged by size. So are the people in the cages, who would like you to hurry.
      chute:
        name: Chute
        synonyms: [floor, dropped coin]
        text:
          - when: { killed: butcher }
            text: You listen for the coin. It is still on its way.
          - text: Warm air comes up it. Somebody has chalked "This Way Down" on the rim.
      beef:
        name: Side of Beef
        synonyms: [beef, smile]
        when: { not: { killed: butcher } }
        text: Beef does not usually wear an apron, or guess your weight.
