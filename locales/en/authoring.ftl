# The tools for world authors.

world-sound = { $name } has no faults.
world-counts = Regions: { $regions }, places: { $places }, people: { $people }, monsters: { $monsters }, bosses: { $bosses }, items: { $items }, spells: { $spells }, quests: { $quests }, races: { $races }, verbs: { $verbs }.
world-faulty = { $count ->
        [one] { $count } fault.
       *[other] { $count } faults.
    }
world-written = Wrote { $file }. Play it with: arcanum play --world { $path }
file-exists = { $path } already exists, and was left alone. Choose another path.
simulate-hero = Hero
simulate-finished = { $hero }: finished at level { $level }. Moves: { $moves }.
simulate-endings = { $hero }: endings reached: { $endings }.
simulate-stuck = { $hero }: stuck at "{ $obstacle }", at level { $level }. Moves: { $moves }.
simulate-regions = Moves / defeats / levels in each region
simulate-fights = Health left (rounds) in each first fight without potions: answering announced moves / only attacking
simulate-total = Moves in all
simulate-spread = The slowest race needs { $ratio }× the moves of the fastest.
simulate-dead-end = { $hero }: met a dead end, from which the game cannot be finished, after these moves:{ $trail }
world-unexamined = Note: in "{ $place }" the description names what cannot be examined: { $phrases }. Add "details", or synonyms.
cli-world-translate = Write or update a world's PO file, for a translator
cli-translate-language = the language to translate into, such as de or pt-BR
cli-world-pack = Print a world and its translations as one file, for uploading
translate-main = "{ $language }" is the language that this world is written in. Name another.
translate-written = { $file } is up to date. Texts: { $total }. Translated: { $done }. To check again: { $stale }.
translate-unspoken = The game itself has no "{ $language }" yet, so no player can choose it. docs/languages.md says how to add it.
