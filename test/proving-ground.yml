# A world of round numbers, so that tests of the rules do not depend on how Arcanum is tuned.
id: proving-ground
start: { place: town, gold: 100 }
bounty: { kills: 2, gold: 5, experience: 10 }
kinds: { undead: , beast: }

races:
  knight:
    class: Knight
    health: 100
    offence: 10
    defence: 2
    growth: { health: 10, offence: 1, defence: 1 }
    healing: { amount: 30, uses: 1 }
    spells: bolt
  brute: { class: Brute, health: 100, offence: 20 }
skills:
  riposte: { race: knight, traits: { on: parry, strike: yes } }
  piety: { race: knight, requires: riposte, traits: { bane: 50%, against: undead } }
  mastery: { race: knight, level: 5, spells: meteor }
  rampage: { race: brute, traits: { fury: 100% } }
spells:
  bolt: { damage: 15, uses: 2 }
  meteor: { damage: 100, level: 5 }
  hex: { strikes: 0, uses: 9, effects: { wound: 5, rounds: 2 } }
  daze: { strikes: 0, uses: 9, effects: stun }
  leech: { uses: 9, effects: { drain: 50% } }
  shatter: { uses: 9, effects: breakGuard }
  ward: { strikes: 0, effects: { shield: 10 } }
  sap: { strikes: 0, effects: { weaken: 50%, rounds: 1 } }
  roar: { strikes: 0, effects: { rage: 100%, rounds: 1 } }
  phoenix: { strikes: 0, effects: { revive: 50% } }
  call: { strikes: 0, uses: 9, effects: { summon: hound, rounds: 2 } }

items:
  dagger: { name: Dagger, kind: weapon, price: 10, offence: 2 }
  sword: { name: Sword, kind: weapon, price: 30, offence: 3, health: 7 }
  shield: { kind: shield, price: 20, defence: 2, offence: 1 }
  helmet: { kind: helmet, price: 20, health: 2, offence: 1, defence: 3 }
  rations: { name: Rations, price: 5, supply: 25 }
  amber: { kind: charm, price: 5, health: 50 }
  potion: { name: Potion, kind: potion, price: 10, effects: { heal: 25 } }
  bomb: { kind: potion, price: 10, effects: { harm: 30 } }
  pelt: { kind: trophy, price: 4 }
  fang: { kind: trophy, price: 6 }
  key: { kind: quest }
  grimoire: { kind: tome, price: 40, spells: [meteor, hex, daze, leech, shatter, ward, sap, roar, phoenix, call] }
recipes:
  bomb: { needs: potion, gold: 10, race: brute }

people:
  trader: { sells: [dagger, sword, shield, helmet, amber, potion, bomb, grimoire, rations], buys: [weapon, shield, helmet, charm, potion, trophy] }
  elder:
  keeper:
quests:
  slay: { giver: elder, offer: Slay it., thanks: Thanks., goal: { kill: lich }, reward: { gold: 70, items: helmet }, experience: 1000 }
  cull: { giver: elder, offer: Cull them., thanks: Thanks., goal: { kill: wolf, count: 2 }, experience: 5 }
  fetch: { giver: elder, offer: Fetch them., thanks: Thanks., goal: { bring: pelt, count: 2 }, reward: { gold: 9 } }
  scout: { giver: elder, offer: Scout it., thanks: Thanks., when: { done: slay }, goal: { reach: vault } }

monsters:
  wolf: { kind: beast, level: 3, health: 20, offence: 7, loot: { gold: [1, 1000], items: [pelt, { item: fang, chance: 50% }] } }
  guard: { health: 1000, offence: 12, defence: 12 }
  sleeper: { health: 1000, offence: 12, defence: 12, unaware: yes }
  wall: { health: 1000, offence: 0, defence: 50 }
  giant: { health: 1000, offence: 500 }
  hound: { health: 15, offence: 20, protects: yes }
  imp: { level: 2, health: 5, offence: 3 }
  smasher: { health: 1000, offence: 12, pattern: smash }
  chanter: { health: 1000, offence: 12, pattern: chant }
  fencer: { health: 1000, offence: 12, pattern: feint }
  stunner: { health: 1000, offence: 3, pattern: bash }
  caller: { health: 1000, offence: 2, pattern: muster }
  lich:
    kind: undead
    boss: yes
    level: 7
    health: 40
    offence: 4
    phases: [{ below: 60%, say: It rages., pattern: smash }]
    loot: { gold: 25, items: dagger }
  warlord: { health: 500, offence: 1 }
  sentry: { health: 200, offence: 1 }
  titan: { boss: yes, health: 1, offence: 1, pattern: [quake, strike] }
moves:
  smash: { tell: It winds up., damage: 30, effects: breakGuard }
  chant: { tell: It chants., answer: spell, damage: 30 }
  feint: { tell: It waits., answer: hold, damage: 30 }
  bash: { tell: It lowers its head., effects: stun }
  muster: { tell: It whistles., answer: none, strikes: 0, effects: { summon: imp } }
  quake: { tell: It stamps., sweep: yes, damage: 20% }
companions:
  pup:
    name: Pup
    emoji: 🐕
    at: port
    hint: { from: keeper, say: Stand still. }
    taming: { do: guard, times: 2, say: It sniffs you. }
    spooks: plain
    tricks: { name: Bark, tell: barks., do: plain, effects: { harm: 50% } }
    remarks: { field: It digs. }
  gander:
    name: Gander
    emoji: 🦢
    at: port
    hint: { from: keeper, say: Parry it. }
    pattern: smash
    taming: { at: smash, do: guard }
    tricks: { name: Halt, rest: 1, covers: yes }
  parrot:
    at: port
    hint: { from: keeper, say: Surprise it. }
    taming: { do: new, times: 3 }
    strength: 50%
    tricks: { name: Encore, do: cast, echo: yes }
raids:
  titan: { health: 40%, offence: 50%, gold: 11, experience: 13, items: potion }
arena:
  names: { grak: , zed: }
  forms:
    ogre: { kind: beast, moves: [smash, chant] }

places:
  town: { town: yes, people: [trader, elder], monsters: [wolf], exits: [field, port] }
  port: { town: yes, people: keeper, exits: [town] }
  field:
    monsters: [wolf, guard, sleeper, wall, giant, smasher, chanter, fencer, stunner, caller, lich]
    items: [key, { item: potion, count: 2, on: on a stump }]
    scenery: { door: , chest: }
    exits: [town, { to: vault, label: the door, when: { flag: open }, refusal: The door is locked. }]
    actions:
      - { verb: use, objects: [key, door], once: open, say: It opens. }
      - { verb: use, objects: chest, once: looted, effects: { gold: 15, give: fang }, say: A hoard. }
  vault: { exits: [field] }

builds: { slots: [1, 2, 3], fuse: [5, 10], reset: 2 }
families:
  stones: {}
relics:
  flint: { family: stones, traits: { on: parry, effects: { harm: 1/2/3 } } }
  pumice: { family: stones, traits: { on: guard, effects: { shield: 1/2/3 } } }

regions: { home: { name: Home } }
titles: { victor: { name: Victor }, bearer: , veteran: }
war:
  fronts:
    siege: { region: home, story: They come., dispatches: Still coming., held: They went., fell: They stayed. }
  epilogues: [{ held: 1, text: A good year. }, { text: A bad year. }]
  titles: { champion: victor, banner: bearer, veteran: veteran }
  heroes: { knight: { health: 100, offence: 20 }, brute: { health: 100, offence: 20 } }
  pay: { sortie: { gold: 10 }, outpost: { gold: 100 } }
armies:
  siege:
    works: { text: Cut them., traits: { might: 100%, with: wound } }
    relics: flint
    commander: { name: Keep, leader: warlord }
    outposts:
      gate: { name: Gate, leader: sentry, power: { offence: 50% }, boon: { casts: 1 }, taken: It swings open. }
      well: { name: Well, leader: sentry, escorts: imp, boon: { offence: 200% } }
      pit: { name: Pit, leader: giant }
      mill: { name: Mill, leader: sentry }
      barn: { name: Barn, leader: sentry }
leavings:
  torch: { name: Torch, offence: 150% }
  rope: { name: Rope, race: knight, casts: 1 }

descent:
  rooms: [fight, [rest, event], guardian, [pedlar, elite]]
  heroes: { knight: { health: 100, offence: 20, defence: 2 } }
  patience: 5
  spells: [hex, daze]
  prizes: { fight: { gain: { obols: 10 }, offers: [{ relic: 1 }, { spell: yes }, { skill: yes }] } }
  rest: [{ label: Sleep, health: 50% }, { label: Read, uses: restore }]
  pedlar: [{ item: potion, obols: -10 }, { relic: 2, obols: -99 }]
  reward: { gold: 3, experience: 10 }
  deep: { monsters: { offence: 20% }, growth: { health: 100% } }
encounters:
  pack: { name: Pack, monsters: [wolf, wolf] }
  imps: { name: Imps, monsters: [imp, imp] }
  hounds: { name: Hounds, rank: elite, monsters: hound }
  crypt: { name: Crypt, rank: guardian, monsters: lich }
events:
  altar: { name: Altar, text: It is warm., choices: { label: Bleed, health: -10%, offence: 5 } }
omens:
  calm: { name: Calm }
  gale: { name: Gale, hero: { defence: 200% } }
floors:
  hush: { name: Hush, forbids: spells }

achievements:
  armed: { name: Armed, description: Own a dagger., when: { has: dagger }, title: victor, news: yes }
  generous: { name: Generous, group: together, count: gave }
  hunter: { name: Hunter, group: fight, count: bounties, least: 2 }
