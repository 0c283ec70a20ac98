# yaml-language-server: $schema=../world.schema.json
items:
  notebook:
    name: Notebook
    kind: quest
  helmet:
    name: Police Helmet
    synonyms: [hat]
    description: With it on, you are the law. With it off, people tell you things.
    kind: quest
    wearable: yes
  boots:
    name: Garden Boots
    synonyms: [wellingtons, wellies]
    description: They belong to whoever is going outside. You would learn more by wearing them.
    wearable: yes
  umbrella:
    name: Vicar's Umbrella
    synonyms: [brolly]
    description: Still wet, and its tip is muddy. It last rained at midnight.
  candle:
    name: Candle
    synonyms: [taper]
    description: The first draught would blow it out. It needs to be put inside something.
  lantern:
    name: Lantern
    synonyms: [lamp]
    description: Somebody burnt a whole candle in it last night.
    container: { fits: candle }
    light: { placed: { candle: lantern } }
  bill:
    name: Carpenter's Bill
    description: "“To Col. Blythe. One spare, in ash, right side, with brass tip: 2 guineas. Discretion: 1 guinea.”"
    kind: quest
  letter:
    name: Judges' Letter
    description: It came by last night's post. “This year, for the first time, the winning pumpkin will be cut open.”
    kind: quest
