# What is wrong with a world file, and how to mend it.

fault-suggestion = Did you mean "{ $suggestion }"?
fault-knock-on = This also cuts off: { $ids }.
fault-not-found = There is no such file or folder. Check the path.
fault-unreadable = This cannot be read. Check its permissions.
fault-no-files = This folder has no .yml or .yaml file.
fault-too-large = A world can take at most { $megabytes } MB. Make it smaller.
fault-encoding = This is not Unicode text. Save the file as UTF-8.
fault-tab = This line is indented with a tab, and YAML needs spaces. Lines like it in this file: { $count }.
fault-syntax = This is not valid YAML: { $detail }. Check the indentation, and put quotes round text that has ": " or " #" in it.
fault-unquoted = YAML misreads this text, because it has a colon or " #" in it, or starts with a sign such as a quote. Put quotes round all of it.
fault-no-space = A key needs a space after its colon. Add one.
fault-dash = An entry of a list needs a space after its dash. Add one.
fault-braces = Keys that follow another key on its line need braces round them, as in when: {"{"} has: key {"}"}.
fault-needs-keys = "{ $key }" takes keys with values, in braces or on indented lines below it. The keys here are: { $known }.
fault-thousands = A comma splits this number in two. Write it without separators, such as 1000.
fault-direction = Exits are a list, and a direction is a label. Write: - {"{"} to: PLACE, label: { $key } {"}"}
fault-lock = An exit has no "{ $key }". To lock it, write when: {"{"} has: ITEM {"}"} and add a "refusal".
fault-loose-effect = "{ $key }" is an effect. Put it under the action's "effects".
fault-comma = "{ $key }" stands alone as a key. If it belongs to the text before the comma, put quotes round that text.
fault-too-many = "{ $key }" has { $count } entries, and the most is { $most }. Remove some.
fault-too-deep = This is nested more than { $most } levels deep. Flatten it, and check for an alias that contains itself.
fault-runaway = The file expands to more than { $most } values. Make it smaller, or use fewer aliases.
fault-alias = The alias *{ $name } has no anchor before it. If this is text, put quotes round it.
fault-many-documents = A second document starts here. Remove the "---" line above, or use a second file.
fault-not-a-world = A world file is a map of keys such as "start" and "places".
fault-duplicate-key = "{ $key }" appears twice. Remove or rename one.
fault-defined-twice = "{ $key }" is already defined in { $file }. Remove or rename one.
fault-newer-format = This world needs a newer Arcanum. This one reads formats up to { $most }.
fault-unknown-key = Unknown key "{ $key }". The keys here are: { $known }.
fault-missing = "{ $key }" is missing or empty. Give it a value.
fault-shape = "{ $key }" cannot be { $found ->
        [list] a list
        [map] a map
       *[value] a single value
    } here. Check its indentation, and put quotes round text that has ": " in it.
fault-choice = "{ $value }" is not one of: { $known }.
fault-number = "{ $value }" must be a whole number from { $least } to { $most }, written without separators.
fault-amount = "{ $value }" must be a whole number such as 15, or a percentage such as 40%.
fault-range = Give one number, or two with the smaller first, such as [5, 10].
fault-yes-no = "{ $value }" must be yes or no.
fault-colour = A colour is six hex digits in quotes, such as "#c9a227".
fault-emoji = This must be exactly one emoji.
fault-id = "{ $value }" cannot be an id. Use up to 40 letters, digits, "-" and "_", and put the full wording in "name".
fault-reserved = The id "{ $id }" has a meaning of its own here. Choose another.
fault-dangling = { $section ->
        [flags] No action sets the flag "{ $id }". Set it with "once" or "set".
        [counters] No action changes the counter "{ $id }". Raise it with "add".
        [holders] "{ $id }" is no container or surface. Give it "container: yes" or "surface: yes", or correct the id.
        [lids] "{ $id }" is no container with a lid. Give it "lid: yes", or correct the id.
        [ways] The object of "go" is a place, and "{ $id }" is none. Define it, or correct the id.
        [objects] "{ $id }" is no item, person or piece of scenery. Define it, or correct the id.
        [pattern] "{ $id }" is neither "strike" nor in "moves". Define it, or correct the id.
        [withheld] "{ $id }" is neither in "relics" nor in "skills". Define it, or correct the id.
        [uses] "{ $id }" is neither "heal" nor in "spells". Define it, or correct the id.
       *[other] "{ $id }" is not in "{ $section }". Define it, or correct the id.
    }
fault-blank = This text is empty. Write something, or remove the key.
fault-too-long = This text has { $length } characters, and the most is { $most }. Shorten it.
fault-language = "{ $language }" is not in the world's "languages". Add it there or, if this is plain text with a comma or colon, put quotes round it.
fault-language-code = A language is a code of two or three small letters, such as en, with or without a region, as in pt-BR.
fault-placeholder = This reply has no placeholder called "{ $name }".
fault-effect = An effect names exactly one of: harm, wound, fester, rupture, bash, expose, drain, weaken, heal, shield, rage, revive, charge, pay, summon.
fault-trait = A trait is exactly one of: "bane" with "against", "resist", "frail", "fury", "might", "falter", "uses" with "of", or "on".
fault-trait-terms = "if" goes with "on", "resist", "frail", "might" or "falter", and "with" only with the last two.
fault-relic-named = "{ $id }" is a relic, and relics come only from finds. Name another item.
fault-relic-id = This relic makes an item "{ $id }", and that id is taken. Rename one of them.
fault-goal = A goal is exactly one of: "kill", "bring", "reach", or "flag" with "at".
fault-objects = An action takes at most two objects.
fault-arena = The arena needs at least one name and one form, and every form needs a move.
fault-empty-door = A door of the kind "{ $kind }" would have nothing behind it. { $kind ->
        [event] Define one in "events".
        [rest] List the ways to rest under "rest".
        [pedlar] List the wares under "pedlar".
       *[other] Define one of that rank in "encounters".
    }
fault-empty-deck = This is dealt from "{ $deck }", which is empty. Fill that, or remove this key.
fault-idle-item = "{ $id }" has no effects, so it would be of no use in a run. Name a potion or the like.
fault-stray-fight = Only a choice in an event can start a fight. Move it there, or remove this key.
fault-never-read = This version is never read, because one above it has no "when". Put the one without "when" last.
fault-item-twice = "{ $id }" lies in this place twice. List it once, with a "count".
fault-container-and-surface = A thing is a "container" or a "surface", not both. Make the drawer a piece of scenery of its own.
fault-holder-twice = Another container or surface is called "{ $id }" too. Give each an id of its own.
fault-held-pickup = An item that is "in" something has no "on" or "refusal". Give the holder a "label" or a lock, or write an action on "take".
fault-bare = A world with bare answers has to word these under "replies": { $keys }.
fault-unwearable = "{ $id }" cannot be worn. Give it "wearable: yes", or the kind of a piece of gear.
fault-same-slot = "{ $id }" takes a slot that is already filled. Move it to "items".
fault-ending-unreachable = The ending "{ $id }" can never come about. Give it a "when" that can hold, or an action with "end: { $id }".
fault-dead-action = Warning: this action never happens, because an earlier one has the same verb and objects and no "when". Give the two different labels, or the earlier one a "when".
fault-shut-for-good = Warning: after this, "{ $id }" holds for good, and a "not" then bars the way. If that is meant, give the action "noReturn: yes".
fault-chance-lost = Warning: after this there is no second chance, and the story may need another choice. If that is meant, give it "noReturn: yes".
fault-spent = Warning: this uses up "{ $id }", which may still be needed, and there is no other. Supply another or, if that is meant, give the action "noReturn: yes".
fault-unreachable = The place "{ $id }" cannot be reached from the start. Add an exit to it, or check the conditions on the way.
fault-locked = The place "{ $id }" cannot be reached, because this way to it needs "{ $need }", which no hero can get first. Put that within reach.
fault-icon = Warning: game-icons.net has no icon called "{ $name }", so the default is drawn.
fault-trap = Warning: a hero who takes this way to "{ $id }" cannot come back, and so { $lost ->
        [endings] can no longer win
        [quests] cannot finish every quest. Add a way back, or keep this way shut until then with "when" and "done".
       *[places] misses the rest of the world. Add a way back.
    } If that is meant, give "{ $id }" the line "noReturn: yes".
fault-quest-unoffered = The quest "{ $id }" can never be begun. Put its giver in a place that can be reached, and check its "when".
fault-quest-unfinishable = The quest "{ $id }" cannot be finished, because no hero can get to "{ $goal }". Put it within reach.
fault-quest-short = The quest "{ $id }" cannot be finished: it asks for { $count } of "{ $goal }", and a hero can get only { $most }. Add more, or ask for fewer.
fault-too-slow = This file took too long to read. Make it smaller or simpler.
fault-too-much-memory = This world needs too much memory to read. Give it fewer places, items and other entries: about 20,000 short ones fit.
fault-companion-id = A monster, or a topic of whoever gives the hint, already has the id "{ $id }". A companion needs one of its own.
fault-companion-unmet = No hero can meet the companion "{ $id }" and hear its hint. Put its "when", and whoever gives the hint, within reach.
fault-untameable = The companion "{ $id }" cannot be tamed: a new hero (race: { $race }) finds no way through these steps. Each must name a move of its pattern, ask for what that hero can do, and leave both alive.
fault-counter = Warning: there is no counter called "{ $name }", so players will read it as it stands, in its braces.
fault-po = This is not a PO file as Poedit or Weblate would save it: { $problem }
