command-admin-event = Add-ons that run for a time
command-admin-event-start = Run an add-on for some hours
command-admin-event-end = End an event now
option-add-on = Which add-on
option-hours = For how many hours
button-admin-event-start = Start an event
button-admin-event-end = End it now
event-which = An event is an add-on that ends by itself. Players keep the gold, titles and goods that they earn in it. Which shall it be? To add your own, use `/admin world upload` with `event`.
event-how-long = For how long? It begins, and is announced, as soon as you choose.
event-hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
event-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
event-question = **{ $name }** changes the world while it runs, and changes it back at its end. Start it?
event-started = **{ $name }** has begun, and is being announced in { $channel }. It ends { $when }.
event-moved = **{ $name }** is running already, and now ends { $when }.
event-end-question = End **{ $name }** now, for everybody? What was earned stays.
event-began = **{ $name }** has begun.
event-ended = **{ $name }** is over.
event-needed = ⚠️ **{ $name }** is over, but stays in its world, because another add-on needs it. Remove both in `/admin world add-ons`.
event-shelved = **{ $name }** is checked and kept. Players see nothing of it until you start it.
event-in-play = The add-on "{ $id }" is in play. Upload it without `event` to change it, or end or remove it first.
event-not-add-on = That file is a whole world. An event is an add-on: it has `extends`.
no-such-event = This server has no add-on or event called "{ $name }". Pick one from the suggestions.
event-not-running = No event called "{ $name }" is running.
event-gone = That event has been removed.
event-join = Take part
event-ends = It ends { $when }. What you earn stays yours, or is paid for.
event-over = It ended { $when }.
event-today = **{ $name }** ends { $when }. Finished so far: { $count }
event-today-over = **{ $name }** is over. Finished: { $count }
event-goal-quest = **{ $name }** · { $giver }, { $place }
event-goal-monster = Beat **{ $name }** · { $place }
event-finishers = 🏁 Finished ({ $count }): { $names }
event-nobody-yet = 🏁 Nobody has finished it yet.
event-nobody = 🏁 Nobody finished it.
event-of-permanent = **{ $name }** is part of its world for good. As an event, it would leave when the time is up, and its file be kept for next time. Go ahead? If it left now:
notice-event-finished = 🏁 You have finished **{ $names }**, and your name is on its list.
event-closed = It is over. Thank you all for coming.
event-who = Who finished
event-permanent = An add-on that is in its world for good
event-none-running = No event is running.
event-which-ends = Which event shall end?
