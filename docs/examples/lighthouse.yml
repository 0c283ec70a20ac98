# yaml-language-server: $schema=../../worlds/world.schema.json
# A small world to start from. Change anything, then run "arcanum world check" on this file.
# Indent with spaces, and put quotes round a text that has ": " or " #" in it.
# docs/worlds.md builds it step by step, and docs/world-reference.md lists every key.
id: lighthouse
name: The Light on Gull Rock
description: You only came to deliver the post. But the lamp is out, and the herring boats are due.
start: jetty

# Each place has an id, which exits lead to, and a name, which players see.
places:
  jetty:
    name: Jetty
    # A changing text: the first version whose "when" holds is the one that is read.
    look:
      - when: { flag: lamp-lit }
        text: Again and again, the whole jetty turns to gold.
      - text: Dusk, and rising wind. Above you stands a lighthouse with no light in it.
    # A detail can be looked at, and no screen lists it.
    details:
      lighthouse: White, as far up as the keeper can reach.
    people: [keeper]
    exits: [kitchen, garden]

  kitchen:
    name: Kitchen
    look: Everything here is either whitewashed or pickled.
    items:
      # "on" names the surface that a thing lies on.
      - { item: matches, on: On the mantelpiece }
      - { item: biscuit, on: Under the short leg of the table }
    exits:
      - jetty
      # A locked door. Without a "refusal", it would be hidden until its "when" holds.
      - to: stairs
        when: { has: tower-key }
        refusal: The tower door is locked. There is a nail for the key, and on the nail a white feather.

  garden:
    name: Garden
    look: Six cabbages lean away from the sea.
    details:
      cabbages: They have heard what the sea does to boats.
      sea: Getting up.
    # Scenery can be looked at and acted on, but not taken.
    scenery:
      gull:
        name: Gull
        when: { not: { flag: gull-fed } }
        text: He is called the Admiral. He has never been known to refuse a meal.
    items:
      - item: tower-key
        on: In the nest
        when: { flag: gull-fed }
        refusal: The gull is sitting on it. He looks at your fingers, and he looks hungry.
    actions:
      - verb: feed
        objects: [gull, biscuit]
        label: Feed the gull
        # "once" sets a flag, which any "when" can test, and stops the action from happening twice.
        once: gull-fed
        effects: { remove: biscuit }
        say: The gull drags the biscuit off to find a rock hard enough for it. He will be some time.
    exits: [jetty]

  stairs:
    name: Spiral Stairs
    look: Steps, and more steps. Somebody has chalked "nearly" halfway up.
    exits:
      - { to: lamp-room, label: Up }
      - { to: kitchen, label: Down }

  lamp-room:
    name: Lamp Room
    look:
      - when: { flag: lamp-lit }
        text: The beam swings out over the water. One by one, the boats turn for home.
      - text: The great lens is cold. Far out, small boats are guessing.
    details:
      boats: { synonyms: water, text: "Nine of them, low with herring." }
    scenery:
      lamp:
        name: Lamp
        synonyms: [lens, beam]
        text: A wick as thick as your wrist, in a lens as tall as a door.
    actions:
      # The first action that fits is the one that happens.
      - verb: light
        objects: lamp
        when: { has: matches }
        once: lamp-lit
        say: The first match blows out. The second is the twig. The third lights up eleven miles of sea.
      - verb: light
        objects: lamp
        when: { not: { has: matches } }
        say: You have climbed a hundred and twelve steps, and the matches are in the kitchen.
    exits:
      - { to: stairs, label: Down }

# An item of the kind "quest" cannot be dropped, sold or given away.
items:
  matches:
    name: Matches
    description: Three left, and one of those is a twig.
    kind: quest
  biscuit:
    name: Ship's Biscuit
    description: Baked for a voyage that ended some time ago.
    kind: quest
  tower-key:
    name: Tower Key
    description: Heavy, iron, and slightly pecked.
    kind: quest

# New verbs, for /do. What they do is written in the places, under "actions".
verbs:
  feed:
    name: feed
    synonyms: [give, offer]
    otherwise: Nobody is hungry enough for that.
  light:
    name: light
    synonyms: [kindle, ignite]
    otherwise: Better to save the matches.

# A person stands wherever a place lists them under "people".
people:
  keeper:
    name: Keeper Maud
    description: She sits on a lobster pot with one boot off.
    talk:
      - when: { flag: lamp-lit }
        text: A bit to the left of how I do it. But it will serve.
      - text: I was chasing that gull. He takes anything that shines, and gives it up only for food.

# A goal is one of: kill, bring, reach, or a flag with the place where it is set.
quests:
  light-the-lamp:
    name: A Light for the Boats
    giver: keeper
    offer: Never mind the post. There are nine boats out, and I cannot manage the stairs. Light my lamp.
    hint: The lamp needs a match, and the tower needs its key.
    goal: { flag: lamp-lit, at: lamp-room }
    thanks: Seven, eight, nine. That is all of them. Now, was there anything for me?
    reward: { gold: 10 }
    ending: There was. It is a leaflet about electric light. She puts it under the short leg of the table.
