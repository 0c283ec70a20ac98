# Gifts, trades, the market, mail, settings and the admin's tools. $when is a time such as "in 5 minutes" or "2 days ago".

gave = 🎁 **{ $giver }** gives **{ $receiver }**: { $goods }.
gold-left = { $name } has { $gold } gold left.
sealed-note = A gift cannot be undone.

trade-title = Trade: { $first } and { $second }
trade-invitation = { $name } wants to trade with you.
trade-offers = { $name } offers
trade-side-confirmed = ✅ **Confirmed**
trade-gave = { $name } gave
trade-is-open = Fill the table, then both confirm. Any change clears the confirmations, and nothing moves until the second one. The trade expires { $when }.
trade-is-done = ✅ The trade is complete. This is its receipt.
trade-is-cancelled = The trade was cancelled. Nothing changed hands.
trade-is-expired = The trade expired. Nothing changed hands.
trade-pick-note = What will you offer? You have { $gold } gold.

market-title = Market · { $total ->
        [one] { $total } listing
       *[other] { $total } listings
    }
market-empty = Nothing is listed. You can list something with `/market sell`.
listing-line = { $number } · ×{ $count } at { $price } gold each · { $seller }
recent-prices = Recent prices: { $prices }
listed = Listed as { $number }: **{ $item }** at { $price } gold each, { $total } in all.
delisted = Back in your bag: **{ $item }**.
market-bought = Bought **{ $item }** from { $seller } for { $gold } gold.

ledger-title = Ledger: { $name }
ledger-empty = Nothing has come or gone yet.
ledger-balance = Balance: { $gold } gold
asset-gold = gold
asset-experience = experience

board-level = Level
board-gold = Gold
board-bosses = Bosses
board-heap = Heap game
board-empty = Nobody is on this board yet.
score-level = level { $score }
score-gold = { $score } gold
score-bosses = { $score ->
        [one] { $score } boss
       *[other] { $score } bosses
    }
score-heap = { $score ->
        [one] { $score } win
       *[other] { $score } wins
    }
own-rank = Your rank: #{ $rank }
unranked = You are not on this board yet.

## Mail

mail-hint = 📬 You have unread mail in your `/inbox`.
inbox-title = Inbox · { $total } in all, { $unread } unread
inbox-empty = You have no messages.
unread = unread
message-waiting = ✉️ Your message is in the inbox of **{ $name }**, and a DM is on its way.
message-sent = ✉️ Your message was delivered to **{ $name }** by DM.
message-inbox = ✉️ Your message waits in the inbox of **{ $name }**. It could not go by DM.
dm-title = A message from { $sender }
dm-notice-title = News from the game
dm-footer = From { $sender } on the server { $server }
blocked = **{ $name }** can no longer send you messages, gifts, trades or challenges on this server.
unblocked = **{ $name }** is not blocked.
dms-stopped = You will get no more DMs. Messages wait in your `/inbox`, and `/settings` turns DMs on again.
dms-are-on = Messages from other players reach you by DM.
dms-are-off = DMs are off, so messages from other players wait in your `/inbox`.
notice-gift = 🎁 **{ $name }** gave you: { $goods }.
notice-trade-opened = 🤝 **{ $name }** opened a trade with you. `/trade show` brings up the table.
notice-trade-cancelled = Your trade with **{ $name }** was cancelled.
notice-trade-done = 🤝 Your trade with **{ $name }** is complete. You received: { $goods }.
notice-market-sale = ⚖️ **{ $name }** bought your { $items } on the market for { $gold } gold.
notice-duel-left = 🤺 The hero of **{ $name }** is gone, so you win your duel. Winnings: { $goods }.
notice-duel-accepted = 🤺 **{ $name }** accepted your challenge, and the duel has begun. `/look` has a button for it.
notice-duel-claimed = ⏱️ Your time ran out, and **{ $name }** won your duel. Stake lost: { $goods }.
notice-heap-accepted = 🪨 **{ $name }** accepted your challenge, and the heap game has begun. `/look` has a button for it.
notice-grant = The admin **{ $name }** granted you: { $goods }.
notice-removal = The admin **{ $name }** removed from your hero: { $goods }.

## Settings and privacy

setting-language = Language: **{ $language }**
export-ready = Here is everything stored about you on this server.
erase-question = Erase everything stored about you on this server: your heroes in every world, their goods and saves, your messages both sent and received, and your records? This cannot be undone. A duel under way is lost, with its stake.
erased = Everything stored about you on this server is erased.

## Admins

granted = Granted to **{ $name }** in { $world }: { $goods }.
removed = Removed from **{ $name }** in { $world }: { $goods }.
audit-passed = The audit passed: every ledger sums to what its hero holds. Heroes checked: { $heroes }.
audit-failed = The audit failed. Discrepancies: { $faults }. Heroes checked: { $heroes }.
audit-line = **{ $name }** (hero { $hero } in { $world }), { $asset }: holds { $held }, but the ledger sums to { $entered }.
switch-on = on
switch-off = off
all-channels = all
server-settings =
    Channels: { $channels }
    Language: **{ $language }**
    Starting world: **{ $world }**
    DMs need opting in: **{ $optIn }**
    Undo and saves: **{ $undo }**
    Gifts, trades and the market: **{ $trading }**
    Duel stakes: **{ $stakes }**
world-added = The world **{ $id }** is ready to play.
world-replaced = The world **{ $id }** is replaced. Heroes kept, with their past sealed: { $heroes }.
world-attached = Here is the world **{ $id }**.
world-remove-question = Remove the world **{ $id }** for good? Heroes that would go with it: { $heroes }.
world-removed = The world **{ $id }** is removed.
