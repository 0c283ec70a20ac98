# Each refusal names its cause and says what to do. $name is a hero's or a player's name, or what was typed.

## Any command

unexpected = Sorry, something went wrong on our side, and nothing was changed. Please try again.
storage-busy = The game's database is busy, so nothing was changed. Try again in a moment.
workers-busy = The bot has too much work in hand, so nothing was changed. Try again in a minute.
storage-failed = The game could not use its database, so nothing was changed. Please tell whoever hosts it.
too-fast = That is more than { $most } commands in a minute. Try again in { $seconds } s.
no-such-command = The game has no such command, or no longer has it. `/help` lists what there is.
unknown-command = "{ $name }" means nothing here. Try `/look`, or `/help`.
admins-only = Only members with the Manage Server permission can do that. Ask one of them.
wrong-channel = The game is not played in this channel. Go to: { $channels }
not-yours = Those buttons belong to another player. Your own game is here.
stale = That button is from earlier in your game, so nothing happened. This is where you are now.
option-missing = The option "{ $option }" is missing. The command is: `{ $usage }`
bad-amount = Give a whole number from { $least } to { $most }.
bad-yes-no = Answer yes or no.
bad-choice = "{ $name }" is not one of the choices: { $choices }.
bad-file = Attach a file.
text-too-long = That is { $length } characters, and the most is { $most }. Shorten it.
text-blank = That text is empty. Write something that can be read.
ambiguous = "{ $name }" could mean more than one thing. Which one?
world-changed = Your game needs "{ $id }", which this world no longer has. Ask for it to be put back, or delete your hero.
authored = { $text }

## Heroes

no-hero = You have no hero in this world yet. Choose a race to begin.
other-world = That belongs to your hero in **{ $world }**. Switch to that world first.
hero-exists = You already have a hero here: **{ $name }**. To start again, use `/hero delete` first.
hero-gone = That button was for another hero, so nothing was deleted. Use `/hero delete` again for this one.
no-races = This world has no races, so you need no hero. Just `/look`.
no-such-race = There is no race called "{ $name }". `/look` shows them all.
no-such-world = There is no world called "{ $name }". `/world list` shows them all.
no-such-language = The game does not speak "{ $name }". `/settings` shows the languages.
no-such-skill = There is no skill called "{ $name }". `/skill list` shows yours.
skill-of-other-race = **{ $skill }** belongs to another race. `/skill list` shows yours.
skill-known = You already know **{ $skill }**. Choose another.
skill-requires = **{ $skill }** comes after **{ $requires }**. Learn that first.
skill-level = **{ $skill }** needs level { $level }. Quests are the quick way there.
no-skill-point = You have no skill point. Each new level gives one.

## Places

no-way = There is no way to "{ $name }" from here. `/look` shows the exits.
already-here = You are already at **{ $name }**. `/look` shows the ways on.
not-lying-here = There is no "{ $name }" to take here. `/look` shows what there is.
not-seen = You see no "{ $name }" here. `/look` shows what there is.
nobody-here = Nobody called "{ $name }" is here. `/look` shows who is.
nothing-happens = Nothing happens. Try something else, or somewhere else.

## Goods

nothing-named = Name an item, an amount of gold, or both.
no-such-item = This world has no item called "{ $name }". Pick one from the suggestions.
not-carried = You carry no "{ $name }". `/inventory` shows what you have.
not-enough-gold = Not enough gold: that takes { $need }, and **{ $name }** has { $have }. Try a smaller amount, or sell something.
not-enough-items = Not enough of **{ $item }**: that takes { $need }, and **{ $name }** has { $have }. Check the `/inventory`.
item-worn = **{ $name }** is wearing **{ $item }**. It has to be taken off first.
quest-item = **{ $item }** is a quest item, and stays with you until the story needs it.
gold-cap = **{ $name }** can hold at most { $cap } gold, and has room for { $room } more. Try a smaller amount.
count-cap = **{ $name }** can carry at most { $cap } of **{ $item }**. Try fewer.
overloaded = Your bag holds { $load } items with stats, and a fight allows { $limit }. Wear, sell or drop some.
rival-overloaded = **{ $name }** carries more than { $limit } items with stats, and must wear, sell or drop some first.
would-overload = That would take **{ $name }** past { $limit } items with stats in the bag. Some must go first.
not-wearable = **{ $item }** cannot be worn. Try `/use`, or just carry it.
already-worn = You are already wearing **{ $item }**.
not-worn = "{ $name }" is neither a slot nor something that you wear. `/inventory` shows what you do.
slot-empty = You wear nothing there. `/inventory` shows what you do.
not-usable = **{ $item }** is of no use in a fight. Choose a potion, or attack.
only-in-fight = **{ $item }** works only in a fight. Keep it until then.
no-merchant = There is no merchant here. The `/map` shows where to find one.
not-in-shop = Nothing called "{ $name }" is for sale here. `/shop` shows what is.
not-for-sale = **{ $item }** is not for sale here. `/shop` shows what is.
not-wanted = Nobody here buys **{ $item }**. Another player might, on the `/market`.

## Quests

no-such-quest = You know of no quest called "{ $name }". `/quest list` shows those that you do.
giver-elsewhere = For **{ $quest }** you need to be with { $giver }. Go there first.
quest-under-way = You have already begun **{ $quest }**. `/quest list` shows what is left.
quest-paid = **{ $quest }** is finished, and its reward was paid. `/quest list` shows what is next.
quest-locked = **{ $quest }** is not on offer yet. Finish your other quests first.
quest-unfinished = **{ $quest }** is not complete yet. `/quest list` shows what is left.
quest-not-begun = You have not begun **{ $quest }**. Ask its giver with `/quest begin`.
quest-awaits-reward = **{ $quest }** is already complete. Collect its reward instead.
no-bounties = This world posts no bounties. Try `/quest list`.
bounty-taken = You have already taken today's bounty. Come back tomorrow.
bounty-in-town = Bounties are posted in towns. Go to one.
bounty-too-early = Bounties are for proven hunters. Defeat an ordinary monster first.

## Fights

in-fight = That has to wait until the fight ends. Win it, or flee.
not-in-fight = You are not in a fight, so there is nothing to run from. Use `/go` to move on.
unarmed = Your guard is down, and only the armed can attack. Stand en garde first.
match-unarmed = Your guard is broken, and only the armed can attack. Press En garde.
recovering = You are still hurt, and will be whole in { $seconds } s. Wait, or heal.
nothing-to-fight = There is nothing to fight here. Explore with `/go`, or try the `/arena`.
target-absent = There is no "{ $name }" here to attack. `/look` shows who is.
target-gone = That target is no longer standing. Choose another.
no-such-spell = There is no spell called "{ $name }". `/spellbook` shows yours.
spell-unlearnt = **{ $spell }** is not in your spellbook. Choose one that is.
spell-level = **{ $spell }** needs level { $level }. Choose another for now.
spell-used-up = **{ $spell }** is used up for this fight. Choose something else.
servant-present = What **{ $spell }** summons is already at your side. Choose something else.
no-magic = Nobody can heal by magic in this world. `/rest` mends you in a few seconds.
cannot-heal = Your class, { $class }, cannot heal. Drink a potion, `/rest` after the fight, or ask a friend.
heals-used-up = Your healing is used up for this fight. Choose something else.
already-whole = **{ $name }** is at full health, so keep that for later.
patient-absent = **{ $name }** is not in this fight. Finish it first.
log-gone = That fight is no longer among your last moves. `/replay` shows those that are.
queue-full = Your queue is full at { $limit } monsters. Fight them, or clear it.
queue-empty = Your queue is empty. Add a monster first.
monster-unmet = You have not met "{ $name }". Choose a monster that you have, or a random one.
no-random-monsters = This world has no random monsters. Use `/arena add`.

## Other players

partner-self = That is you. Choose another player.
partner-bot = Bots do not play. Choose a person.
partner-no-hero = **{ $name }** has no hero in this world. Ask them to make one.
partner-blocked = **{ $name }** has blocked you, and accepts nothing from you. Choose someone else.
blocked-by-you = You have blocked **{ $name }**, who could not answer. `/unblock` them first.
partner-in-fight = **{ $name }** is in a fight. Try again when it is over.
partner-trading = **{ $name }** is in another trade. Try again when it is over.
trading-off = An admin has turned off gifts, trades and the market on this server. Merchants still buy and sell.
stakes-off = An admin has turned off stakes on this server. Duel without one.
no-trade = You have no open trade; it may have expired. Start one with `/trade open`.
trade-gone = That trade no longer exists. Start another with `/trade open`.
trade-not-yours = This trade is between two other players. Start your own with `/trade open`.
trade-under-way = You already have a trade open. Finish or cancel it first.
trade-over = That trade is already over. Start another with `/trade open`.
trade-changed = The table has changed since you saw it, so nothing was confirmed. Check it, and confirm again.
trade-confirmed = You have already confirmed. Wait for the other player.
table-empty = The table is empty. Add something first.
table-full = One side of a table holds at most { $most } kinds of item. Trade the rest afterwards.
not-on-table = You have no "{ $name }" on the table. `/trade show` shows what you have.
gold-not-on-table = You have only { $have } gold on the table. Take back that much or less.
not-listed = No "{ $name }" is listed. `/market browse` shows what is.
listing-gone = That listing was sold or taken back. `/market browse` shows what is left.
listing-dear = The only **{ $name }** on sale costs far more than a merchant would ask, so check the price first.
own-listing = That listing is your own. `/market cancel` takes it back.
listing-not-yours = That listing is another player's. You can only take back your own.
too-many-listings = You already have { $most } listings, which is the most. Take one back, or wait for a sale.
recipient-no-hero = **{ $name }** has no hero on this server, so the game does not write to them. Ask them to make one.
messages-too-fast = You can send { $most } messages a minute. Wait a little, and send it again.
message-gone = That message no longer exists. Use `/message` on the server.

## Matches

match-gone = That game is long over. Start a new one.
match-not-yours = This game is between other players. Start one of your own.
match-moved-on = That game has moved on, so nothing happened. This is how it stands.
own-challenge = That is your own challenge. Wait for the answer, or withdraw it with Decline.
not-your-turn = It is not your turn. Wait for your opponent.
your-turn = It is your own turn. Make a move.
too-early = The time is not up yet. Try again { $when }.
no-heap-game = You have no heap game going. Start one.
heap-under-way = You already have a heap game. Finish it, or resign.
duel-under-way = You already have a duel. Finish it, or give it up.
raid-under-way = You are already in a raid. Finish it, or leave.
raid-not-in = You are not in this party. Join a lobby, or open one with `/raid`.
raid-chosen = You have already chosen for this round. Wait for the others.
raid-fallen = You have fallen, but you share the reward if the party wins.
raid-stunned = You are stunned for this round. Wait for the next.
party-full = The party is full at { $most } heroes. Open another with `/raid`.
party-small = A raid needs at least { $least } heroes. Wait for someone to join.
no-raids = This world has no raid bosses. Try a `/duel`.
no-such-boss = There is no raid boss called "{ $name }". Pick one from the suggestions.

## History

undo-off = An admin has turned off undo and saves on this server. `/replay` still works.
nothing-to-undo = There is nothing further to take back. Your last 50 moves are kept.
nothing-to-redo = There is nothing to do again. `/redo` works only straight after `/undo`.
undo-sealed = Your past is sealed by { $transfer }, { $when }, so it cannot be taken back. You can still watch it with `/replay`.
save-sealed = **{ $name }** was sealed by { $transfer }, { $when }, and cannot be loaded. Choose a later save.
no-such-save = You have no save called "{ $name }". Pick one from the suggestions.
saves-full = You have { $most } saves, which is the most. Save over one of them: { $names }
snapshot-damaged = That snapshot is damaged, so your hero was left as it is. Try another save, or play on.
snapshot-newer = That snapshot comes from a newer version of the game, so your hero was left as it is. Ask the host to update.
snapshot-outdated = That snapshot needs "{ $id }", which this world no longer has. Try another save, or play on.

## Admins and privacy

erased-already = That data is already erased. Use `/privacy erase` to erase what is newer.
too-many-channels = At most { $most } channels can be listed. Remove one, or allow them all.
upload-failed = Discord did not take the file. Please try again.
download-failed = The file could not be fetched from Discord. Upload it again.
upload-faulty = The world was not stored, and nothing changed. Faults to mend: { $count }.
world-bundled = "{ $id }" is the id of a bundled world. Give yours another "id".
too-many-worlds = A server can keep { $most } worlds of its own. Remove one first.
ids-in-use = The world was not replaced, because players still use what it drops: { $ids }. Keep those ids.
world-not-stored = "{ $id }" is not one of this server's own worlds. `/world list` shows them all.
