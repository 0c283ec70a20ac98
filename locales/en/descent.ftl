# The daily dungeon and the Deep. A line of a run's screens should fit about 36 characters.

command-descent = A new dungeon every day, the same for the whole server
command-descent-daily = Play today's dungeon, or a day that you missed
command-descent-practice = Play a dungeon as often as you like, for nothing
command-descent-deep = Take your own hero down the endless floors
command-descent-board = See how deep everybody got
command-descent-replay = Watch the winner of a past day, click by click
command-descent-abandon = Give up the run that you played last, and take what it has earned
option-descent-daily-day = One of the last three days; today if left out
option-descent-board-day = One of the last seven days; today if left out
option-descent-replay-day = One of the last seven days; yesterday if left out
option-descent-practice-fresh = A random dungeon, even after today's run is over
option-descent-deep-floor = Which floor; your next if left out
button-descent-daily = The Descent
button-descent-practice = Practice
button-descent-deep = The Deep
button-descent-board = Descent board
button-descent-replay = Watch the winner
button-descent-abandon = Give up the run
button-descent-show = Your run
button-descent-study = Study
button-descent-share = Share
button-descend = Descend
button-walk-on = Walk on
button-back-to-run = Back to the run
button-missed-day = Make up { $day }
button-fresh-dungeon = A random dungeon
button-your-turn = Your turn
button-step-back = Back
button-next-room = Next room
menu-deep-pack = Take a potion along (room for { $room })…
reason-descent = the Descent
reason-deep = the Deep
board-deep = The Deep
score-deep = floor { $score }

descent-title = The Descent
descent-practice-title = Practice
descent-intro =
    🚪 { $rooms } rooms, the same for everyone.
    ⚠️ Monsters show what they will do.
    ❤️ Wounds and spent spells carry on.
descent-intro-today = 🏆 One try a day. Depth pays.
descent-intro-missed = 🎁 A missed day, with rooms of your own: paid, not ranked.
descent-intro-practice = 🎓 Practice: no limit, and no pay.
descent-practice-open = This practice run is not over. Go on with it, or give it up for a new one?
button-practice-resume = Go on
button-practice-anew = Start anew
descent-pick-race = Go down as anyone. All start afresh.
descent-room = Room { $room }/{ $rooms }
descent-obols = { $obols ->
        [one] { $obols } obol
       *[other] { $obols } obols
    }
descent-rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
descent-doors-title = Pick a door
descent-door-title = One way on
descent-ahead = Room { $room }: { $name }
door-fight = fight
door-elite = elite
door-guardian = guardian
door-rest = A camp
door-pedlar = The pedlar
door-rest-promise = one of these
door-pedlar-promise = all you can pay for
door-event-promise = one of these, or none
door-prize = Prize: { $signs }
door-gift-relic = relic
door-gift-spell = spell
door-gift-skill = skill
door-gift-item = potion
descent-spoils-title = Victory
descent-spoils-text = Take one. It lasts for this run.
descent-rest-text = There is time for one thing.
descent-pedlar-text = "No refunds. Nobody has ever come back to ask."
descent-max-health = max ❤️ { $amount }
descent-uses-restore = all spells and heals return
descent-uses-spend = uses up all your spells
descent-forfeit = you lose { $relic }
descent-gamble-won = 🎲 Luck is with you.
descent-gamble-lost = 🎲 Luck is against you.
descent-a-relic = a relic
descent-then-fight = a fight: { $name }

descent-fight-title = { $name } · round { $round }
door-stray = With them: { $name }
descent-orders = 📜 Its orders: { $trait }
descent-omen = Omen: { $omen }
descent-kit = Your hero
descent-patience = After round { $rounds } the monsters start to grow.
descent-shields = Takes the plain blows meant for the others, unless stunned or off its guard.
descent-below = Below { $below }%:
descent-reach-allies = for its whole side
descent-reach-everyone = hits its own side too
descent-study-hit = about { $damage } damage
descent-study-guard = 🛡️ parry it
descent-study-spell = ✨ a spell stops it
descent-study-hold = ✋ only if struck
descent-study-none = 💫 only a stun stops it

descent-cleared = 🏆 You reach the bottom
descent-fallen = 💀 Stopped by: { $name }
descent-ended = 🏳️ The run is over
descent-rank = **#{ $rank }** of { $count } so far.
descent-first-down = First on the board. Let them try.
descent-unranked-daily = A missed day, so not ranked.
descent-unplayed = Given up at the very start, so it does not count.
descent-unranked-practice = Practice: no rank, no pay.
descent-level = ⭐ Your hero is now level { $level }.
descent-tomorrow = The next dungeon opens { $when }.
descent-next-omen = Its omen: **{ $omen }**.
descent-world-changed = The world has changed, so this run ends here. It has paid what it had earned.
descent-finish-first = This is your run of { $day }. Finish it first, or give it up under Study.
descent-ranking = By rooms, then fewest rounds, then health.
descent-board-empty = Nobody is back yet. Be the first.
descent-board-missed = Nobody finished a ranked run that day.
descent-still-below = Still down there: { $count }
descent-replay-note = 🎞️ **{ $name }**, click { $step } of { $steps }. The first button is what came next.
today-descent = 🕯️ The Descent
today-descent-omen = 🕯️ The Descent, omen: { $omen }
today-descent-open = 🕯️ Your run is waiting
today-descent-done = 🕯️ The Descent: depth { $depth }
news-descent = 🕯️ Deepest: **{ $name }**, depth { $depth } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
news-descent-count = 🕯️ Went down: { $count }. Got through: { $cleared }.

deep-title = The Deep
deep-floor = Floor { $floor }
deep-intro =
    Three fights and a boss, no rest.
    Up to { $potions } potions go along.
    A floor's first clear gives a find.
deep-copy = Your copy: ❤️ { $health } · ⚔️ { $offence } · 🛡️ { $defence }
deep-armour = Down here defence counts { $percent }%.
deep-record = Your deepest floor: { $floor }
deep-cleared = 🏆 The floor is yours
deep-returned = Back in your bag: { $goods }

no-descent = This world has no Descent. Try `/world list`.
no-deep = This world has no Deep. Try `/world list`.
descent-locked = The Descent opens after your first quest. It is a short one.
deep-locked = The Deep opens when the story has ended. Until then there is a new Descent every day.
deep-too-deep = Floors open one by one. Your next is floor { $floor }.
descent-bad-day = The day must be from { $first } to { $last }. Pick one from the suggestions.
descent-tried = You have had your try at { $day }. Practice has no limit.
descent-stale = That button is from an earlier moment of your run, so nothing was done.
descent-gone = That run is no longer kept. There is a new one every day.
descent-none-open = You have no run under way.
descent-replay-early = Today's winner can be watched once the day is over, { $when }.
descent-replay-unfinished = Finish your own run of that day first.
descent-replay-outdated = The world has changed since that run, so it can no longer be replayed.

cli-simulate-descent = measure the Descent and the Deep instead
cli-simulate-days = the days of the Descent to play
balance-clears = Runs cleared. Days played: { $days }
balance-all = All
balance-attacker = Always attacks
balance-answerer = Follows the advice
balance-clicks = Clicks in a cleared run: { $median } (eight in ten take from { $low } to { $high })
balance-doors = Doors taken: { $shares }
balance-offers = Offers taken: { $shares }
balance-deep = Floors of the Deep cleared in a row
balance-fresh = Fresh from the ending
balance-built = Level +{ $levels }, a path, top relics
option-descent-daily-vow = How many vows to take. A clear opens the next
option-descent-practice-vow = How many vows to take. A clear opens the next
menu-vows = Take a vow (each includes those before)…
button-no-vow = No vow
descent-vow-opens = ⛓️ A new vow is open: **{ $name }**. { $terms }
descent-vow-closed = Vows open one by one, each with a cleared daily run. Open to you: { $open }.
descent-bones = Bones: { $name }
descent-shade = Shade: { $name }
descent-the-bones = somebody's shade
descent-last-words = Scratched on the wall: “{ $words }”
door-bones = Their shade fights with all that they carried.
descent-bones-below = 🦴 Down there lie the bones of **{ $name }**.
descent-rested = 🦴 The shade lies down, and lets go of its things.
descent-may-be-bones = 🦴 Tomorrow the others may find your bones. Pick your last words, or the wall will.
menu-last-words = Scratch something on the wall…
notice-bones-rested = 🦴 **{ $name }** met your shade in the Descent, and laid it to rest.
descent-rout = 🏳️ The rest see how it will end, and leave.
news-descent-fell = 💀 { $victor } stopped { $names }
news-bones-rested = 🦴 The shade of **{ $name }** was laid to rest { $count ->
        [one] once
       *[other] { $count } times
    }.
news-stratum = 🪜 This week the stairs also lead to: **{ $name }**
balance-thinker = Thinks ahead
balance-vowed = The same, with vows: { $vows }
balance-offered = Groups offered in the first days ({ $days }): { $percent }%
balance-new-groups = Groups met for the first time, week by week: { $counts }
balance-repeats = Fights that repeat a group, quirk and omen: { $percent }%
balance-camps = Ways to rest taken: { $shares }
balance-wares = Wares bought: { $shares }
