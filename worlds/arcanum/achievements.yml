# yaml-language-server: $schema=../world.schema.json
titles:
  light-of-foot: { name: Light of Foot }
  last-word: { name: The Last Word }
  pest-control: { name: Pest Control }
  walking-map: { name: Walking Map }
  unruffled: { name: Unruffled }
  menagerie: { name: Followed Home }
  antiquary: { name: Antiquary }
  season-ticket: { name: Season Ticket }
  pale-with-depth: { name: Pale with Depth }
  museum: { name: A Museum in Boots }
  sitting-tenant: { name: Sitting Tenant }
  counter-of-stones: { name: Counter of Stones }

# Each group runs from the easy to the hard. Every hero can read them all, so none gives the story away.
achievements:
  a-good-start:
    name: A Good Start
    description: Finish the warden's first errand.
    group: story
    when: { done: smoke-over-the-mill }
  over-the-bridge:
    name: Over the Bridge
    description: See the Dawnmarch's trouble to its end.
    group: story
    when: { done: fresh-meat }
    news: yes
  a-quiet-word:
    name: A Quiet Word
    description: Find out what ails the elves.
    group: story
    when: { done: the-last-verse }
    news: yes
  hear-yourself-think:
    name: Room to Think
    description: Find out what ails the orcs.
    group: story
    when: { done: the-last-word }
    news: yes
  in-the-black:
    name: In the Black
    description: Find out what ails the dwarves.
    group: story
    when: { done: closing-the-books }
    news: yes
  not-asked-again:
    name: Not Asked Again
    description: Find out what ails the blood elves.
    group: story
    when: { done: dinner-is-cancelled }
    news: yes
  who-is-there:
    name: Who Is There
    description: Answer the knocking.
    group: story
    when: { done: keep-it-down }
    news: yes
    title: light-of-foot
  no-loose-ends:
    name: No Loose Ends
    description: Finish every quest.
    group: story
    count: quests
    least: 35
  peace-breaks-out:
    name: Peace Breaks Out
    description: After the ending, beat what is left.
    group: story
    when: { killed: the-war }
    news: yes
    title: last-word

  out-of-doors:
    name: Out of Doors
    description: See five places. /map keeps count.
    group: explore
    count: places
    least: 5
  paid-by-the-head:
    name: Paid by the Head
    description: Take a town's /bounty, and finish it.
    group: explore
    count: bounties
  under-the-floor:
    name: Under the Floor
    description: Look closely enough at the mill.
    group: explore
    when: { visited: mill-cellar }
  dressed-for-it:
    name: Dressed for It
    description: Wear something in all seven slots.
    group: explore
    count: gear
    least: 7
  well-read:
    name: Well Read
    description: Know eight spells. A borrowed tome teaches too.
    group: explore
    count: spells
    least: 8
  worn-boots:
    name: Worn Boots
    description: See thirty places.
    group: explore
    count: places
    least: 30
  regular-work:
    name: Regular Work
    description: Finish the bounty on fifteen days.
    group: explore
    count: bounties
    least: 15
    title: pest-control
  been-everywhere:
    name: Been Everywhere
    description: Leave no place unseen.
    group: explore
    count: places
    least: 56
    news: yes
    title: walking-map

  saw-it-coming:
    name: Saw It Coming
    description: Parry an announced blow with En garde.
    group: fight
    count: parried
  if-i-may:
    name: If I May Interrupt
    description: Break a monster's chant with a spell.
    group: fight
    count: interrupted
  masterly-inaction:
    name: Masterly Inaction
    description: When a monster wants you to strike, do not.
    group: fight
    count: held-back
  prior-engagement:
    name: A Prior Engagement
    description: Flee. It is always allowed.
    group: fight
    count: fled
  character-building:
    name: Character Building
    description: Lose a fight. It costs nothing.
    group: fight
    count: defeated
  next-please:
    name: "Next, Please"
    description: Fill a queue in the arena, and beat it.
    group: fight
    count: arena-won
  by-a-whisker:
    name: By a Whisker
    description: Win with a tenth of your health or less.
    group: fight
    count: close-call
  not-a-scratch:
    name: Not a Scratch
    description: Beat a boss of your level or above, and end at full health.
    group: fight
    count: unscathed
    news: yes
    title: unruffled
  natural-history:
    name: Natural History
    description: Beat forty different monsters.
    group: fight
    count: monsters
    least: 40
  it-followed-me:
    name: It Followed Me
    description: Tame a companion.
    group: fight
    count: companions
  no-room-on-the-bed:
    name: No Room on the Bed
    description: Tame twelve companions.
    group: fight
    count: companions
    least: 12
    news: yes
    title: menagerie

  quick-study:
    name: A Quick Study
    description: Spend a skill point.
    group: build
    count: skills
  finders-keepers:
    name: Finders Keepers
    description: Choose a relic from a find.
    group: build
    count: finds
  second-thoughts:
    name: Second Thoughts
    description: Try another path with /skill reset.
    group: build
    count: skill-reset
  three-into-one:
    name: Three into One
    description: Fuse three alike relics.
    group: build
    count: relic-grade
    least: 2
  end-of-the-path:
    name: The End of the Path
    description: Learn every skill of one path.
    group: build
    count: path-skills
    least: 4
  clanking-slightly:
    name: Clanking Slightly
    description: Wear three relics at once.
    group: build
    count: relics-worn
    least: 3
  still-growing:
    name: Still Growing
    description: Reach level 15.
    group: build
    count: level
    least: 15
    news: yes
  heirloom:
    name: Heirloom
    description: Fuse a relic of the top grade.
    group: build
    count: relic-grade
    least: 3
    news: yes
    title: antiquary

  mind-the-step:
    name: Mind the Step
    description: Play a daily Descent to its end, or yours.
    group: descent
    count: descents
  past-the-doorman:
    name: Past the Doorman
    description: Beat a daily run's first guardian.
    group: descent
    count: descent-depth
    least: 4
  asking-for-it:
    name: Asking for It
    description: Beat ten elites in daily runs.
    group: descent
    count: descent-elites
    least: 10
  below-the-damp:
    name: Below the Damp
    description: Beat the second guardian.
    group: descent
    count: descent-depth
    least: 8
  rock-bottom:
    name: Rock Bottom
    description: Clear all twelve rooms.
    group: descent
    count: descents-cleared
    news: yes
  cleared-human:
    name: Down with a Prayer
    description: Clear a daily run as a human.
    group: descent
    count: descent-cleared
    of: human
  cleared-elf:
    name: Down without a Sound
    description: Clear a daily run as an elf.
    group: descent
    count: descent-cleared
    of: elf
  cleared-orc:
    name: Down through the Floor
    description: Clear a daily run as an orc.
    group: descent
    count: descent-cleared
    of: orc
  cleared-dwarf:
    name: Down with the Family
    description: Clear a daily run as a dwarf.
    group: descent
    count: descent-cleared
    of: dwarf
  cleared-blood-elf:
    name: Down in Style
    description: Clear a daily run as a blood elf.
    group: descent
    count: descent-cleared
    of: blood-elf
  commuter:
    name: The Daily Commute
    description: Play thirty daily runs.
    group: descent
    count: descents
    least: 30
    title: season-ticket
  there-is-more:
    name: There Is More
    description: After the ending, clear a floor of the Deep.
    group: descent
    count: deep-floor
    news: yes
  out-of-your-depth:
    name: Out of Your Depth
    description: Clear the tenth floor of the Deep.
    group: descent
    count: deep-floor
    least: 10
    news: yes
    title: pale-with-depth

  home-made:
    name: Home Made
    description: Make something of your trophies with /craft.
    group: trade
    count: crafted
  as-mother-made-it:
    name: The Family Recipe
    description: Craft one of your own people's recipes, and get double.
    group: trade
    count: crafted-own
  open-for-business:
    name: Open for Business
    description: Buy or sell on the market.
    group: trade
    count: market-deals
  shake-on-it:
    name: Shake on It
    description: Finish a trade with another hero.
    group: trade
    count: traded
  just-the-thing:
    name: Just the Thing
    description: Fill somebody's order on the market.
    group: trade
    count: orders-filled
  no-money-changed-hands:
    name: No Money Changed Hands
    description: Make a swap on the market.
    group: trade
    count: swaps
  behind-glass:
    name: Behind Glass
    description: Put a relic in the reliquary.
    group: trade
    count: enshrined
  a-poor-rate:
    name: A Poor Rate
    description: Exchange five relics for the one that you want.
    group: trade
    count: relics-exchanged
  richer-than-odo:
    name: Richer than Odo
    description: Hold 10,000 gold.
    group: trade
    count: gold
    least: 10000
  the-full-set:
    name: The Full Set
    description: Finish a family in the reliquary.
    group: trade
    count: families
    news: yes
  do-not-touch:
    name: Please Do Not Touch
    description: Finish the reliquary.
    group: trade
    count: families
    least: 6
    news: yes
    title: museum

  you-shouldnt-have:
    name: You Shouldn't Have
    description: Give another hero something.
    group: together
    count: gave
  doing-your-bit:
    name: Doing Your Bit
    description: Make a sortie in /war.
    group: together
    count: front-score
  strength-in-numbers:
    name: Strength in Numbers
    description: Win a /raid. Any level can join.
    group: together
    count: raids-won
  satisfaction:
    name: Satisfaction
    description: Fight a /duel to a win.
    group: together
    count: duels-won
  no-excuses:
    name: No Excuses
    description: Win a duel on even terms.
    group: together
    count: even-duel-won
  left-you-something:
    name: Left You Something
    description: Leave ten gifts at the front that somebody else uses.
    group: together
    count: leavings-used
    least: 10
  it-held:
    name: It Held
    description: Make two sorties on a front whose commander is beaten.
    group: together
    count: fronts-held
  socks-for-the-troops:
    name: Socks for the Troops
    description: Use supplies worth 120 in sorties.
    group: together
    count: supplies
    least: 120
  a-crowd:
    name: A Crowd
    description: Win a raid with four or more.
    group: together
    count: raid-party
    least: 4
  our-colours:
    name: Our Colours
    description: Top a week's front, and win your people its banner.
    group: together
    count: banners
  we-had-a-plan:
    name: We Had a Plan
    description: Win a Deadly raid.
    group: together
    count: raid-tier
    least: 3
    news: yes
  deposit-returned:
    name: Deposit Returned
    description: Beat the Landlord on Deadly.
    group: together
    count: raid-tier
    of: the-landlord
    least: 3
    news: yes
    title: sitting-tenant
  pulling-rank:
    name: Pulling Rank
    description: Hold a front of rank 4.
    group: together
    count: front-rank
    least: 4
    news: yes
  for-the-duration:
    name: For the Duration
    description: Help on all six fronts of a season.
    group: together
    count: season-fronts
    least: 6

  after-you:
    name: After You
    description: "Win a heap game: /nim start."
    group: heap
    count: heap-wins
  blotted-out:
    name: Blotted Out
    description: Beat Blot, PEN's first pupil.
    group: heap
    count: heap-pupil
    of: blot
  with-breakfast:
    name: With Breakfast
    description: "Solve the day's puzzle: /nim daily."
    group: heap
    count: heap-dailies
  own-work:
    name: All Your Own Work
    description: Beat Carbon at the heap game.
    group: heap
    count: heap-pupil
    of: carbon
  small-change:
    name: Look After the Pennies
    description: Beat Nib at the heap game.
    group: heap
    count: heap-pupil
    of: nib
  eleven:
    name: By a Long Chalk
    description: Beat Chalk at the heap game.
    group: heap
    count: heap-pupil
    of: chalk
  say-that-again:
    name: Say That Again
    description: Beat Quill at the heap game.
    group: heap
    count: heap-pupil
    of: quill
  mightier-than-the-pen:
    name: Mightier than the PEN
    description: Beat PEN at Nim.
    group: heap
    count: heap-won
    of: nim
  skittles:
    name: Beer and Skittles
    description: Beat PEN at Kayles.
    group: heap
    count: heap-won
    of: kayles
  creature-of-habit:
    name: Creature of Habit
    description: Solve seven daily puzzles in a row.
    group: heap
    count: heap-streak
    least: 7
  no-stone-unturned:
    name: No Stone Unturned
    description: Climb the whole ladder of puzzles.
    group: heap
    count: heap-puzzles
    least: 49
    news: yes
    title: counter-of-stones
