command-look = Look around, or at something
command-go = Take an exit, or go to a place that you know
command-take = Pick something up
command-talk = Talk to someone here
command-map = See the places that you have found
command-do = Try something in your own words
option-do-text = A verb and what to do it to
button-look = Look
button-map = Map
button-take = Take { $item }
button-talk = Talk to { $person }
menu-travel = Travel…
quick-travel = quick travel
silence = …
map-summary = You are at **{ $place }**. Places found: { $seen } of { $total }.
map-quest = ❗ Quests: { $places }
map-merchant = 🛒 Merchants: { $places }
map-boss = 👑 Bosses: { $places }
map-unexplored = ❔ Unexplored exits: { $places }
map-alt = A map of the places that you have found. { $summary }
legend-here = You are here
legend-town = Town
legend-merchant = Merchant
legend-quest = Quest
legend-boss = Boss
legend-unexplored = Unexplored
nobody-here = Nobody called "{ $name }" is here. `/look` shows who is.
way-shut = The way to **{ $name }** is shut at **{ $place }**. { $why }

option-map-region = One region, drawn by itself
menu-regions = One region…
map-around = All around you
map-in-pages = Every place, in pages
map-nearest = The nearest { $most } are drawn. The menu has the rest.
no-such-region = You know no region called "{ $name }". `/map` lists those that you do.
button-improvise = Try something else…
button-answer = Give an answer
button-open = Open { $name }
button-close = Close { $name }
button-play-again = Start again
menu-ask = Ask about…
menu-put = Put something here…
reason-talk = a conversation
reason-put = putting away
put-in = You put **{ $item }** in **{ $name }**.
put-on = You put **{ $item }** on **{ $name }**.
opened = Opened: **{ $name }**.
closed = Closed: **{ $name }**.
holder-shut = It is shut.
holder-empty = It is empty.
dark = It is too dark to see.
ending-won = **You have won.**{ $count ->
        [1] {""}
       *[other] {" "}This is one ending of { $count }.
    }
ending-lost = **You have lost.**{ $count ->
        [1] {""}
       *[other] {" "}This is one ending of { $count }.
    }
no-topic = **{ $name }** has nothing to say about that. `/talk` shows what to ask.
nothing-for-all = There is nothing here to do that with. `/look` shows what there is.
too-many-steps = One line can hold up to { $most } commands. Send the rest afterwards.
put-where = Say where to put it, as in `put key in box`.
no-fit = **{ $name }** is no place for **{ $item }**. Try something else.
shut = **{ $name }** is shut. It has to be opened first.
locked = **{ $name }** is locked. Look for a way to open it.
already-open = **{ $name }** is already open. Look inside.
story-over = The story is over. Undo your last move, or start again.
place = { $text }
join-list = { $first }, { $next }
join-last = { $first }, { $next }
join-sentences = { $first }. { $next }
join-objects = { $first } + { $next }
counted = { $item } ×{ $count }
speech = **{ $name }**: { $text }
worn = { $item } (worn)
