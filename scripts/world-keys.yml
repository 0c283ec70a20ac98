# What each key of a world file means, by the heading of its table. `npm run docs` joins this to the loader's own keys,
# values and defaults. A pair gives a default that is worked out later than reading, and then the meaning.
world:
  format: ["1", "The version of the world format."]
  id: ["the file's or folder's name", "What the world is stored under. Uploading the same id replaces it."]
  extends: Makes this file an [add-on](add-ons.md) to that world.
  name: ["its id", "What players see and type."]
  description: Shown in the list of worlds.
  languages: ["`en`", "The languages of its texts, such as `[en, ru]`. The first is the main one."]
  start: Where a new hero begins.
  bagLimit: The most items with stats that a hero may have in the bag when a fight starts.
  longWalks: Whether `/go` walks to any visited place by open exits, and the hint's button goes the whole way.
  bounty: The terms of the daily bounty.
  regions: Groups of places.
  places: The rooms and roads that heroes walk.
  verbs: New verbs for `/do`.
  actions: What verbs do in any place.
  endings: The ways in which the story can end.
  items: Everything that can be carried.
  recipes: What `/craft` makes.
  people: Those who talk, trade and give quests.
  quests: Tasks and their rewards.
  war: A front for the whole server to hold each week.
  armies: Who attacks on each front.
  leavings: The gifts that heroes leave at a hold.
  achievements: Things worth trying.
  titles: What players can earn to wear beside their names.
  kinds: Kinds of monster, such as undead.
  races: What a hero can be. Without any, players need no `/hero create`.
  skills: What heroes learn with the point that each level gives.
  paths: Branches of skills, of which a hero follows one.
  relics: Items with traits and no stats, in three grades.
  families: Groups of relics.
  builds: ["see there", "Relic slots, and the prices of fusing and resetting."]
  spells: What heroes cast.
  moves: The special moves of monsters.
  monsters: Enemies and summoned servants.
  companions: Monsters that can be tamed, and then fight beside the hero.
  raids: The monsters that a party can fight together.
  descent: The daily dungeon and the Deep.
  encounters: The groups of monsters that the Descent deals.
  events: The Descent's rooms that offer a bargain.
  omens: What bends a day's Descent. Each comes once before any comes again.
  floors: What bends a floor of the Deep, in this order and then over again.
  strata: The places that a daily run goes through, one for each guardian. Six are in play at a time, in this order, and one of those changes each week.
  quirks: Each elite of a daily run draws one.
  vows: Hardships that a player may take, and that clears open in this order. Each comes with all those before it.
  replies: The world's own wording of the game's answers.
  words: The world's own words for built-in verbs, directions and the small words of a sentence.
  bare: The story's answers hold only the author's words. See [stock replies](#stock-replies).
  arena: The parts that random monsters are made of.
start:
  place: The first place.
  gold: Starting gold, given only to a player's first hero in this world.
  items: What the hero carries. An item with a price goes, like gold, only to a player's first hero, unless it is a quest item.
  wears: What the hero wears. These need not be in `items` too.
  intro: Read at the start, until the hero's first move.
bounty:
  kills: How many must be defeated.
  gold: Gold paid for each level of the monster.
  experience: Experience paid for each level of the monster.
region:
  name: ["its id", "What players see and type."]
  colour: ["violet", "The colour of its messages, and of its land on the map."]
  boss: Its last boss, whose first defeat gives a find.
place:
  name: ["its id", "What players see and type."]
  region: The region that it belongs to.
  town: Once visited, a town is reached from anywhere by quick travel. A defeated hero wakes in the last one, or else at the start.
  noReturn: Heroes who come here are meant to leave the rest behind, so the check reports no way here as a trap.
  enter: ["`look`", "Read on arriving."]
  look: ["`enter`", "Read on looking."]
  empty: Read in place of `look` once nothing lies here.
  dark: ["no", "While this holds, things and scenery cannot be seen without an item that gives `light`. Exits, people, monsters and what the hero dropped still can."]
  darkness: ["the `dark` reply", "Read in the dark."]
  otherwise: The answer here to an unknown command, and to whatever comes to nothing. It goes before a verb's `otherwise`.
  exits: The ways out. Each goes one way.
  items: What lies here, each item once. Every hero can take it once.
  scenery: What can be looked at and acted on, but not taken.
  details: Things to look at that are not listed.
  people: Who is here.
  monsters: What can be fought here, again and again. Monsters neither attack first nor bar the way.
  actions: What verbs do here.
exit:
  to: ["required", "Where it leads, which may be the same place. Without it, an exit needs a `label` and a `refusal`, always refuses, and is there while its `when` holds."]
  label: ["the destination's name", "What it is called. `/go` takes this or the destination."]
  direction: ["the one that its label begins with", "Lets players type the direction, or its first letters, in any language."]
  when: It is open only while this holds.
  refusal: The answer while it is shut. Without one, a shut exit is hidden.
pick-up:
  item: What lies here.
  count: How many. They are taken together.
  on: "The surface, worded as the start of a list: \"On the table\"."
  in: What it begins in or on. It then has no `on` or `refusal`, and appears there once its `when` has held.
  when: It can be taken only while this holds.
  refusal: The answer while it cannot be taken. Without one, it is hidden until then.
scenery:
  name: ["its id", "What players see and type."]
  text: Read on looking at it.
  when: It is there only while this holds.
  synonyms: Other words for it, in any language.
  container: ["no", "Things can be put in it."]
  surface: ["no", "Things can be put on it."]
detail:
  name: ["its id", "What players type."]
  synonyms: Other words for it, in any language.
  when: It is there only while this holds.
  text: Read on looking at it.
container:
  lid: It begins shut, and can be opened and closed.
  when: "Its lock: it opens only while this holds. This implies a lid."
  refusal: ["the `locked` reply", "The answer while it is locked."]
  fits: ["all but quest items", "The only items that the hero can put in it."]
  label: ["its name", "The start of the list of its contents: \"In the desk\"."]
surface:
  fits: ["all but quest items", "The only items that the hero can put on it."]
  label: ["its name", "The start of the list of what is on it: \"On the hook\"."]
presence:
  id: Who is here.
  when: They are here only while this holds.
condition:
  has: The hero carries or wears these.
  wearing: The hero wears these.
  placed: "Each item is in or on that container or surface: `{ cloak: hook }`."
  open: Their lids are up.
  atLeast: Each counter has at least this value. Counters begin at 0.
  atMost: Each counter has at most this value.
  exactly: Each counter has just this value.
  flag: These flags are set, by an action's `once` or `set`.
  killed: The hero has killed each of these.
  visited: The hero has been to these.
  quest: These are begun, and their reward is not yet paid.
  done: The rewards of these are paid.
  at: The hero is there now.
  race: The hero is of this race.
  level: The hero has at least this level.
  gold: The hero has at least this much gold.
  not: This does not hold.
  any: At least one of these holds.
  all: All of these hold.
version:
  when: Only the last version may go without one.
  text: What is read.
verb:
  name: ["its id", "What players see and type."]
  synonyms: Other words for it, in any language.
  otherwise: ["`nothing-happens`", "The answer when no action fits."]
  actions: What it does in any place.
action:
  verb: The verb that it answers to.
  objects: The items, people or scenery that it applies to, in any order. All must be carried, worn or in sight. The object of `go` is a place.
  label: ["verb and objects", "Its wording in menus. Typing it works too."]
  when: It happens only while this holds.
  once: A flag that it sets, and that stops it from happening again.
  effects: What it changes.
  say: ["required", "The answer that the player reads. An action that proceeds or ends the story can go without."]
  inDark: It happens only while the place is dark and the hero has no light.
  proceed: "With a built-in verb: the verb does its own work first, and the action follows if that is not refused."
  secret: No menu, suggestion or hint shows it, so it has to be typed.
  answers: "Makes it a riddle: it happens only for one of these answers, in any language. Nothing shows them."
  wrong: "With `answers`, and then required: what any other answer gets."
  noReturn: What it puts out of reach is meant to be lost, so the check gives no warning.
verb-action:
  objects: The items, people or scenery that it applies to, in any order. All must be carried, worn or in sight.
  label: ["verb and objects", "Its wording in menus. Typing it works too."]
  when: It happens only while this holds.
  once: A flag that it sets, and that stops it from happening again.
  effects: What it changes.
  say: ["required", "The answer that the player reads. An action that proceeds or ends the story can go without."]
  secret: No menu, suggestion or hint shows it, so it has to be typed.
  answers: "Makes it a riddle: it happens only for one of these answers, in any language. Nothing shows them."
  wrong: "With `answers`, and then required: what any other answer gets."
  noReturn: What it puts out of reach is meant to be lost, so the check gives no warning.
action-effects:
  set: Flags to set.
  clear: Flags to clear.
  add: Adds 1 to each, or the number given, which may be negative.
  reset: Sets these to 0, before any `add`.
  give: Items that the hero gains.
  remove: Items taken from the bag.
  gold: Gold gained, or paid if negative.
  experience: Experience gained.
  teleport: Where the hero is moved to.
  end: Ends the story.
wrong-answer:
  say: What the player reads.
  effects: What it changes.
ending:
  name: ["its id", "Its title."]
  won: Whether it is a victory.
  when: The story ends after any move that leaves this true. Without it, an action's `end` must lead here.
  text: What is read.
item:
  name: ["its id", "What players see and type."]
  description: Read on looking at it.
  kind: ["`thing`", "Where it is worn, and who buys it. A `quest` item cannot be dropped, sold or given away."]
  price: What merchants charge for it, and what they pay.
  health: Health that it adds.
  offence: Offence that it adds.
  defence: Defence that it adds.
  spells: Learnt for good by whoever gains it.
  effects: What using it up does. Outside a fight, only `heal` works.
  wearable: It can be worn without taking a slot, and stays in the bag. Gear needs no such key.
  light: ["no", "While this holds, it lights a dark place where it is carried or lies, unless it is shut in a container."]
  synonyms: Other words for it, in any language.
  container: ["no", "Things can be put in it."]
  surface: ["no", "Things can be put on it."]
  supply: Makes it a supply, which a sortie can use in place of a cast, and is its worth for the count `supplies`.
  aid: ["`harm` of 150%, and 5% for each point of `supply`, up to 300%", "What a supply without `effects` does in a sortie."]
  traits: What it does in a fight while it is worn.
recipe:
  needs: The ingredients that it uses up.
  gold: The gold that it costs.
  count: How many it makes.
  race: The people whose own it is, and who get twice as many.
person:
  name: ["its id", "What players see and type."]
  icon: ["`cowled`", "The game-icons.net icon of their portrait. An unknown name is a warning, and gives the default."]
  description: Read on looking at them.
  talk: ["`description`", "What they say to `/talk`."]
  topics: What they can be asked.
  otherwise: ["the `no-topic` reply", "Their answer to a question that no topic fits."]
  synonyms: Other words for them, in any language.
  sells: What they sell, without limit.
  buys: The kinds of item that they buy.
topic:
  label: ["its id", "What the hero asks or says, as its button shows it."]
  synonyms: Other words for it after "ask about", in any language.
  when: It is offered only while this holds.
  once: A flag that it sets, and that stops it from being offered again.
  say: ["required", "The answer. A topic that ends the story can go without."]
  effects: What it changes.
  refusal: The answer to a player who types it while its condition fails.
  choices: What the hero can reply. They wait until one is chosen, and can have choices of their own.
  secret: No menu, suggestion or hint shows it, so it has to be typed.
  answers: "Makes it a riddle: it happens only for one of these answers, in any language. Nothing shows them."
  wrong: "With `answers`, and then required: what any other answer gets."
  noReturn: What it puts out of reach is meant to be lost, so the check gives no warning.
quest:
  name: ["its id", "What players see and type."]
  giver: Who begins it and pays for it. The hero must be with them for both.
  offer: Said when it is begun.
  thanks: Said when it is paid.
  hint: Shown in the quest list, and beside the next step while that is an action to work out.
  clue: What the hint is about, if it stands elsewhere than the puzzle. Beside it, the next step is to look at it.
  when: It is offered only while this holds.
  goal: What must be done.
  reward: Goods paid, once.
  experience: Experience paid. A hero needs 1,000 × their level for the next one.
  ending: Read after the thanks, to close the story. Play goes on.
goal:
  kill: Defeat it. Only kills after the quest is begun count.
  bring: Have it in the bag. It is handed over for the reward.
  reach: Have been there.
  flag: Have this flag set. It needs `at`.
  at: "With `flag`: the place that the game points the hero to."
  count: "With `kill` or `bring`: how many."
reward:
  gold: Gold paid.
  items: Items given.
race:
  name: ["its id", "What players see and type."]
  class: Its calling, such as Paladin.
  description: Shown when a player chooses a race.
  emoji: ["🧝", "Shown on its button."]
  emblem: ["`crossed-swords`", "The game-icons.net icon on the hero's card. An unknown name gives the default."]
  colour: ["violet", "The colour of the hero's card."]
  health: Health at level 1.
  offence: Offence at level 1.
  defence: Defence at level 1.
  growth: What each level adds.
  even: ["its usual stats", "What it fights with in an even duel."]
  healing: Its healing magic.
  traits: What it has from the start.
  spells: The spells that it starts with.
growth:
  health: Health added by each level.
  offence: Offence added by each level.
  defence: Defence added by each level.
even-stats:
  health: Health at level 1.
  offence: Offence at level 1.
  defence: Defence at level 1.
  growth: What each level adds.
healing:
  amount: Health restored in a fight. A percentage is of the patient's full health.
  uses: Uses in each fight.
skill:
  name: ["its id", "What players see and type."]
  description: Tells the player what it does. Without one, that is worded from its traits and spells.
  race: The race that can learn it.
  level: The least level to learn it.
  requires: A skill that must be learnt first.
  path: The path that it belongs to.
  traits: The traits that it gives.
  spells: The spells that it teaches.
path:
  name: ["its id", "What players see and type."]
  description: How it plays.
  emoji: ["⭐", "Shown beside its name."]
relic:
  name: ["its id", "What players see and type. The higher grades add II and III."]
  description: A line of flavour. What it does is worded from its traits.
  icon: Its game-icons.net icon.
  family: The family that it belongs to.
  traits: ["required", "What it does in a relic slot."]
family:
  name: ["its id", "What players see and type."]
  description: What its relics have in common.
  emoji: ["💠", "Shown beside its relics."]
  colour: ["violet", "The colour of its relics' messages, and of its frame for the card."]
  title: Given for enshrining all of its relics.
builds:
  slots: ["4, 8, 12", "When each relic slot opens."]
  fuse: ["300, 1,500", "The gold for fusing into the second grade, and into the third."]
  exchange: How many relics `/relic exchange` takes for one.
  reset: The gold for `/skill reset`, times the hero's level.
spell:
  name: ["its id", "What players see and type."]
  description: Shown in the spellbook.
  level: The least level to cast it.
  uses: Uses in each fight.
  sweep: It hits every enemy instead of one.
  strikes: How many blows it strikes. With 0, it is only its effects.
  damage: ["0", "Added to each blow. A percentage is of the user's offence."]
  effects: What it does besides striking.
kind:
  name: ["its id", "What players see and type."]
  icon: ["a claw, or a skull for a boss", "The portrait of its monsters that have no icon of their own."]
  colour: ["violet", "The colour of their portraits."]
monster:
  name: ["its id", "What players see and type."]
  icon: ["its kind's", "The game-icons.net icon of its portrait. An unknown name is a warning, and gives the default."]
  description: Read on looking at it.
  kind: What a `bane` trait can be against.
  level: Its level, which is also the experience for killing it.
  health: Its full health.
  offence: The strength of its blows.
  defence: Taken off each blow while its guard is up.
  boss: It is marked as a boss, and no bounty is set on it.
  unaware: It starts with its guard down, and spends its first turn raising it.
  protects: As a servant, it takes the plain blows that monsters aim at its master.
  shields: It takes the plain blows meant for its allies, unless it is stunned or its guard is down. Spells go past it.
  shy: It stands still in a round in which a hero aims a blow or a spell at it.
  pattern: ["plain blows", "What it does from its second turn on (in the Descent and in a sortie, from its first), over and over. `strike` is a plain blow."]
  phases: How it changes as it weakens.
  traits: What it always has.
  loot: What each kill gives.
phase:
  below: It begins when health falls below this share.
  say: Read when it begins.
  pattern: ["plain blows", "Replaces the monster's pattern."]
  effects: What happens at once.
loot:
  gold: ["0", "A sum, or a range such as `[5, 10]`."]
  items: What it may drop. A quest item drops only for a hero who has none.
drop:
  item: What drops.
  chance: How often.
move:
  name: ["its id", "What players see and type."]
  tell: The announcement.
  answer: ["`guard`", "What defeats it: `guard`, `spell`, `hold` or `none`."]
  to: ["`enemy`", "With `allies`, its helpful effects reach its whole side. With `everyone`, it hits its own side too."]
  sweep: It hits every enemy instead of one.
  strikes: How many blows it strikes. With 0, it is only its effects.
  damage: ["0", "Added to each blow. A percentage is of the user's offence."]
  effects: What it does besides striking.
effect:
  harm: Damage that ignores defence. A percentage is of the user's offence.
  wound: Damage after each of the enemy's turns. A percentage is of the user's offence.
  fester: Like `wound`, but it adds to a wound that is there.
  rupture: Ends the enemy's wound, and does this share of its remaining damage at once.
  bash: Ends the user's shield, and does this share of it as damage.
  expose: The enemy takes this much more from blows.
  drain: Heals the user by this share of the damage that its blows dealt.
  weaken: Lowers the enemy's offence.
  heal: Restores health. A percentage is of full health.
  shield: Soaks up this much damage. A percentage is of full health.
  rage: Raises the user's offence.
  revive: On falling, the user rises with this share of full health.
  charge: Gives the user charges, up to five, for a trait to `spend`.
  pay: The user loses health, but never the last point. A percentage is of full health.
  summon: A servant joins the user's side, and falls with its master. Servants cannot summon.
  rounds: ["3", "How long `wound`, `fester`, `expose`, `weaken`, `rage` or `summon` lasts. A servant without it stays."]
  most: "With `summon`: how many of this servant the user can keep at once."
  share: ["its own stats", "With `summon`: the servant's stats as shares of its master's."]
share:
  health: Health, as a share of the master's.
  offence: Offence, as a share of the master's.
  defence: Defence, as a share of the master's.
trait:
  bane: Extra damage to one kind of monster.
  against: "With `bane`: that kind."
  resist: Less damage from every blow.
  frail: More damage from every blow.
  might: Its owner's blows do more.
  falter: Its owner's blows do less.
  with: ["any blow", "With `might` or `falter`: only plain attacks, spells' blows, the wounds that its owner opens, its `harm` and `bash`, or its servants' blows."]
  fury: Extra damage while below half health.
  uses: More uses in each fight.
  of: "With `uses`: of what. With `on: cast`: only this spell."
  on: The occasion that sets off `strike` and `effects`.
  if: "With `on`, `resist`, `frail`, `might` or `falter`: only in this circumstance."
  every: "With `on`: only every so many times."
  times: ["no limit", "With `on`: only the first so many times in a fight."]
  spend: "With `on`: uses up its owner's charges, and multiplies its amounts by their number. Without any it does nothing."
  to: ["`enemy`", "With `on`: harmful effects land on one enemy, on all or on its owner; or helpful ones reach its whole side."]
  strike: "With `on`: strike an extra blow."
  effects: "With `on`: what happens."
companion:
  name: ["its id", "What players see, until its owner names it."]
  description: Shown when it is looked at or met.
  emoji: ["🐾", "Its sign on buttons."]
  icon: ["its kind's", "Its portrait."]
  kind: What kind of monster it is.
  at: Where it lives.
  when: ["always", "While this holds, it is there and its hint can be heard."]
  hint: Who knows how it is tamed.
  pattern: ["plain blows", "How it fights while it is wild. It starts again when it is spooked."]
  taming: ["required", "The rounds that win it, in order. Other rounds may come between them."]
  spooks: What loses all its trust, unless it is the step that is due.
  tricks: ["required", "What it does beside the hero, in turn and then again."]
  strength: Its offence, as a share of the hero's.
  tamed: Told when it is won.
  spooked: ["a stock line", "Told when it is spooked."]
  remarks: Told at those places, while it is at the hero's side.
hint:
  from: They gain a topic with the companion's name.
  say: Their answer.
taming-step:
  do: ["anything", "The hero must do one of these."]
  if: It must hold for the hero when they choose.
  at: ["any round", "The companion must be about to make one of these moves."]
  times: It counts as so many steps.
  say: ["a stock line", "Told when the step is done."]
trick:
  name: What the fight counts down to.
  description: ["worded from its data", "What it does, after its cue."]
  tell: ["its name", "Follows the companion's name in the log."]
  rest: The rounds for which it does nothing first.
  do: ["anything", "Unless the hero has just done one of these, its turn passes."]
  if: It waits until this holds for the hero. If it is about the enemy, the trick goes for one who fits.
  strikes: Blows struck.
  damage: ["0", "Added to each blow."]
  effects: What else it does.
  sweep: It reaches every enemy.
  echo: It casts the hero's last spell, which uses none up.
  covers: For this round it takes the plain blows meant for the hero, who parries as if en garde.
raid:
  health: Health, as a share of an even match for the party.
  offence: Offence, as a share of an even match for the party.
  defence: Defence, as a share of an even match for the party.
  gold: Gold for each hero, times their level.
  experience: Experience for each hero, times their level.
  items: Items for each hero.
arena:
  names: ["required", "What follows the form's name."]
  forms: ["required", "The bodies that random monsters have."]
arena-name:
  name: ["its id", "What players see and type."]
arena-form:
  name: ["its id", "What players see and type."]
  icon: ["its kind's", "The game-icons.net icon of its portrait."]
  kind: What a `bane` trait can be against.
  health: Health, as a share of an even match for the hero.
  offence: Offence, as a share of an even match for the hero.
  defence: Defence, as a share of an even match for the hero.
  moves: ["required", "Each monster gets one of these."]
descent:
  rooms: ["required", "For each room, the kinds of door that may lead to it: `fight`, `elite`, `guardian`, `rest`, `pedlar`, `event`. A day deals the first, and one or two of the others."]
  heroes: ["the race's first level", "What each race starts a daily run with."]
  extraUses: Added to the uses of every spell in a daily run.
  growth: What each room adds to the monsters.
  patience: After this many rounds, the monsters gain 20% offence each round.
  spells: The spells that a bargain can deal.
  strays: One of them joins each `fight` or `elite` of fewer than three monsters.
  withheld: Never dealt. Nor is one that a race could not use by itself.
  forms: How one differs in a daily run.
  bones: What a member who fell yesterday leaves in today's dungeon.
  prizes: What a won fight brings.
  rest: The ways to rest.
  pedlar: The wares, of which a pedlar shows four.
  reward: What a daily run pays the player's own hero.
  deep: The endless floors that open at the ending.
delver:
  health: Full health.
  offence: The strength of blows.
  defence: Taken off each blow.
  traits: On top of the race's own traits, healing and spells.
form:
  health: Scales each share of health that it heals, shields, pays or gives a servant.
  traits: On top of its own.
bones:
  shade: Lends the shade its stats. Its pattern follows the last three spells of the fallen hero, whose relics and skills it has too.
  phrases: ["required", "The last words that a member can choose from."]
  strangers: ["required", "Whose the bones are when no member has fallen."]
increase:
  health: Added for each step, without compounding.
  offence: The same for offence.
  defence: The same for defence.
prizes:
  fight: For an ordinary encounter.
  elite: For an elite.
  guardian: For a guardian, unless it was the last room.
prize:
  gain: What comes by itself.
  offers: The player takes one.
descent-reward:
  gold: For each room cleared and each level of the hero.
  experience: The same for experience.
deep:
  hero: How the hero's copy differs from the hero.
  monsters: The monsters of the first floor.
  growth: What each further floor adds to them.
  encounters: Those of the strata that come here too. Without any of a rank, all of that rank do.
encounter:
  name: ["its id", "Written on its door."]
  description: Read at its door, and as the fight begins.
  rank: ["`fight`", "The kind of door that it stands behind. A daily run that beats a guardian gives a find."]
  monsters: ["required", "Who is there. An id may be repeated."]
  forbids: What the hero may not do in this fight.
  patience: ["the Descent's", "The rounds before its monsters start to grow."]
event:
  name: ["its id", "Written on its door."]
  text: What the hero finds.
  choices: ["required", "The player takes one, or walks on."]
bargain:
  label: ["what it deals", "Its button."]
  after: Told once it is taken.
  obols: The run's own money, gained or paid.
  health: Healed or lost, as a share of full health. It never kills.
  maxHealth: Added to full health.
  offence: Added to offence.
  defence: Added to defence.
  uses: Gives back every spell and heal, or uses up every spell.
  relic: Deals a relic of this grade.
  spell: Deals one of the Descent's `spells`.
  skill: Deals a skill of the hero's race, from any path.
  companion: Deals a companion, in place of any that the hero has.
  item: Something to use in a fight.
  traits: A blessing or a curse.
  forfeit: Costs the relic that was gained last.
  fight: "In an event: a fight follows, with the prize of its rank."
  gamble: One of two more bargains follows.
gamble:
  chance: The odds of winning, which the player is told.
  win: What winning brings.
  lose: What losing brings.
rule:
  name: ["its id", "What players see."]
  description: What it does, in the author's words.
  hero: How it changes the hero.
  monsters: How it changes every monster that is not summoned.
  forbids: What the hero may not do.
  joins: One more monster in every fight.
  patience: ["the encounter's", "The rounds before monsters start to grow."]
  closes: Doors that are not dealt, wherever a room has another.
  opens: The door that stands in place of each closed one.
  start: What the hero gets at the start.
  afterFight: What follows every won fight.
stratum:
  name: ["its id", "What players see."]
  description: What its rule does, in the author's words.
  text: Read on coming into it.
  encounters: Its fights, elites and guardians.
  events: Its events.
  hero: How it changes the hero, in those fights only.
  monsters: How it changes every monster that is not summoned.
  forbids: What the hero may not do.
  joins: One more monster. A fight has six at most.
  patience: ["the encounter's", "The rounds before monsters start to grow. Of several rules, the lowest holds."]
  afterFight: What follows a won fight.
quirk:
  name: ["its id", "What players see."]
  description: What its rule does, in the author's words.
  hero: How it changes the hero, in those fights only.
  monsters: How it changes every monster that is not summoned.
  forbids: What the hero may not do.
  joins: One more monster. A fight has six at most.
  patience: ["the encounter's", "The rounds before monsters start to grow. Of several rules, the lowest holds."]
  afterFight: What follows a won fight.
passing-modifier:
  offence: Of the offence that the hero would have had.
  defence: The same for defence.
  traits: On top of the hero's own.
modifier:
  health: Of the health that it would have had.
  offence: The same for offence.
  defence: The same for defence.
  traits: On top of its own.
war:
  fronts: ["required", "They take turns, a week each. A list of six or twelve begins with a season."]
  epilogues: How a season can end.
  titles: What a season's end gives.
  heroes: ["its stats at the last level", "What each race fights a sortie with. The last level is the lowest at which every skill and its spells can be had."]
  pay: What members earn.
front:
  name: ["its id", "What the week is called."]
  region: Where the attack falls.
  story: Read in `/war` by heroes at any point of the campaign, so it should spoil nothing.
  dispatches: For the news and the region's towns, from Tuesday, Thursday and Saturday.
  held: How it ends if the commander is beaten.
  fell: How it ends otherwise.
war-hero:
  health: Full health.
  offence: The strength of their blows.
  defence: Taken off each blow.
war-pay:
  sortie: ["12 gold, 50 experience", "For each sortie."]
  outpost: ["8 gold, 30 experience", "For each outpost taken, to all who fight that week."]
wage:
  gold: For each level of the member's own hero.
  experience: The same in experience.
army:
  commander: The hold that decides the week. Its id is `commander`.
  outposts: A company of up to three meets the first three. The ids `commander` and `stragglers` are reserved.
  works: What works well in every sortie, told a week ahead.
  fails: What does not.
  relics: Those that the screens send members to the market for.
  small: The commander's health for a company of up to three.
commander:
  name: What players see and type.
  description: Read on its screen.
  leader: Its `health` is one member's share of the hold, which is five sorties. A percentage in its effects is of that share, and its phases follow the whole hold.
  escorts: They come back whole for each sortie.
  rule: What holds in every sortie against it.
outpost:
  name: ["its id", "What players see and type."]
  description: Read on its screen.
  leader: Its `health` is one member's share of the hold, which is five sorties. A percentage in its effects is of that share, and its phases follow the whole hold.
  escorts: They come back whole for each sortie.
  rule: What holds in every sortie against it.
  power: What holds against the commander while it stands.
  boon: What holds in every sortie once it is taken.
  taken: Read by whoever takes it.
sortie-rule:
  health: The hero's health.
  offence: The hero's offence.
  defence: The hero's defence.
  traits: Lent to the hero.
  forbids: What the hero may not do, as in an [encounter](#encounter).
  joins: It fights beside the hold's own, up to five in all.
  casts: Added to the sortie's three casts.
  rounds: Added to its six rounds, within three and eight.
trend:
  text: Read before the rule.
  health: The hero's health.
  offence: The hero's offence.
  defence: The hero's defence.
  traits: Lent to the hero.
  forbids: What the hero may not do, as in an [encounter](#encounter).
  joins: It fights beside the hold's own, up to five in all.
  casts: Added to the sortie's three casts.
  rounds: Added to its six rounds, within three and eight.
leaving:
  name: ["its id", "What players see."]
  description: Read when it is offered.
  race: ["any", "Who can leave it."]
  health: The hero's health.
  offence: The hero's offence.
  defence: The hero's defence.
  traits: Lent to the hero.
  forbids: What the hero may not do, as in an [encounter](#encounter).
  joins: It fights beside the hold's own, up to five in all.
  casts: Added to the sortie's three casts.
  rounds: Added to its six rounds, within three and eight.
epilogue:
  held: The fewest fronts held. The epilogue with the highest that was reached is told.
  text: Read in the news and the hall of fame.
season-titles:
  champion: For the season's highest credit.
  banner: For each member who won a banner.
  veteran: For each member who helped on four fronts.
achievement:
  name: ["its id", "What players see, in the news too."]
  description: What to do. Every hero can read it, so it should spoil nothing.
  group: ["`story`", "Its page of `/achievements`."]
  when: What must hold for the hero.
  count: What must reach `least`.
  of: The race for `descent-cleared`, the boss for `raid-tier`, the rules for `heap-won`, or the pupil for `heap-pupil`.
  least: How high the count must be.
  title: The title that it gives.
  news: The first on a server to earn it is in the news.
title:
  name: ["its id", "What stands beside the name of a player who wears it."]
stock-replies:
  place: A place, on arriving or looking.
  carrying: The bag, in a world that words `place`.
  bag-empty: The bag is empty.
  nothing-happens: No action fits, and neither the place nor the verb has an `otherwise`.
  took: Something is taken.
  dropped: Something is dropped.
  equipped: Something is put on.
  equipped-from-floor: Something is put on from where it lay. Unworded, it is your `equipped`.
  unequipped: Something is taken off.
  consumed: Something is used up.
  put-in: An item is put in a container.
  put-on: An item is put on a surface.
  opened: A container is opened.
  closed: A container is closed.
  holder-shut: A shut container, on looking at it.
  holder-empty: An empty container, on looking at it.
  dark: A dark place without `darkness`.
  walked: The places that a long walk passed.
  gained: Goods are gained.
  lost: Goods are handed over.
  recovered: Health is restored.
  experience: Experience is gained.
  level-up: A level is reached.
  spell-learnt: A spell is learnt.
  quest-begun: A quest is begun.
  quest-advanced: A quest comes nearer its goal.
  quest-completed: A quest's goal is met.
  quest-rewarded: A quest is paid.
  quest-abandoned: A quest is given up.
  did-you-mean: What an unclear name may have meant.
  ending-won: Follows a winning ending. `{count}` is how many endings the world has.
  ending-lost: Follows any other ending.
  unknown-command: A sentence starts with no known verb.
  option-missing: A verb lacks its object.
  ambiguous: A name fits several things.
  no-way: There is no such exit.
  already-here: The hero is there already.
  way-shut: A long walk would meet a shut exit.
  nothing-special: A thing without a description.
  not-lying-here: There is no such thing to take.
  not-seen: There is no such thing to look at or act on.
  not-carried: The hero has no such item.
  nobody-here: There is no such person.
  no-topic: No topic fits, and the person has no `otherwise`.
  nothing-for-all: "\"All\" comes to nothing."
  too-many-steps: A line has too many commands.
  not-enough-items: An item is needed, and not held.
  not-enough-gold: Gold is needed, and not held.
  quest-item: A quest item cannot be left.
  not-wearable: It cannot be worn.
  already-worn: It is worn already.
  not-worn: It is not worn.
  item-worn: Gear has to be taken off first.
  put-where: "`put` lacks its holder."
  no-fit: The holder does not take that item.
  shut: The container is shut.
  locked: The container is locked, and has no `refusal`.
  already-open: The container is open already.
  story-over: A move is tried after an ending.
  use-not-carried: In `use A on B`, A is not carried. Unworded, it is your `not-carried`.
  use-not-seen: In `use A on B`, B is not here. Unworded, it is your `not-seen`.
  already-carried: The hero tries to take what they have.
  fixed: The hero tries to take scenery.
  only-scenery: A text here names it, but it is no object.
  only-a-way: An open exit is looked at or handled.
  self: The hero looks at themselves.
  hands-off: A person is taken, pushed, kissed or the like.
  which-thing: A plain verb lacks its object.
  not-now: The words fit the label of an action whose condition fails.
  no-way-back: "`back` is typed before the hero has moved."
  nothing-to-repeat: "`again` is typed first."
  plain-say: Something is said, and nobody answers.
  surface: The things on one surface, or in one container.
  join-list: Joins the entries of a list.
  join-last: Joins the last entry to a list.
  join-sentences: Joins the parts of a place's `{text}`.
  join-objects: Joins the objects of an action without a label.
  counted: Several of one item.
  worn: A worn item in the bag.
  speech: A person's words.
  silence: A person with nothing to say.
  gold: A sum of gold.
  button-look: The button to look around.
  button-inventory: The button for the bag.
  button-map: The button for the map.
  button-more: The button for everything else.
  button-undo: The button to undo.
  button-look-at: The button to look at something.
  button-take: The button to take something.
  button-drop: The button to drop something.
  button-talk: The button to talk to somebody.
  button-equip: The button to wear something.
  button-unequip: The button to take something off.
  button-open: The button to open a container.
  button-close: The button to close a container.
  button-use-verb: The verb of a `use` action without a label.
  button-answer: The button of a riddle without a label, and the field for its answer.
  button-improvise: The button that asks for a sentence, in a world with secrets.
  button-play-again: The button to start again.
  menu-place: The menu of a place.
  menu-ask: The menu of topics. Left out, it is the person's name.
  menu-put: The menu of things to put in or on a holder.
  menu-bag: The bag's menu of things to wear or use.
  menu-inspect: The bag's menu of things to look at.
  story-help: The first page of `help`, in up to 1,200 characters.
  story-score: The answer to `score`. Unworded, it gives the counter `score`, if there is one.
  story-exits: The answer to `exits`.
  story-restart: The question before a story starts again.
  story-quit: The answer to `quit` in Discord.
  story-options: The answer to `verbose`, `transcript` and the like.
words:
  inventory: Words that show the bag.
  show: Words for showing a thing to somebody, which asks about it.
  all: Words for everything that a verb could apply to.
  except: What leaves things out of "all".
  it: Words for the last thing dealt with.
  me: Words for the hero.
  here: Words for the place itself.
  door: Words for any exit.
  everywhere: What every place has, such as a floor.
  before-nouns: The words after which the check looks for a noun.
  not-things: The nouns that the check does not expect to be examined.
  and: What joins two names, or two commands.
  then: What joins two commands.
  from: What stands before the holder that a thing is taken from.
  about: What stands before a topic.
  fillers: Articles and prepositions, which name nothing.
  endings: The endings by which the forms of a name differ.
  verb-endings: The endings by which the forms of a verb differ.
  fleeting: The vowels that can drop out before a word's last letter.
