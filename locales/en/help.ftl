command-help = A short tour of the game
button-more = More
button-help = Help
menu-topics = Other topics…
more-title = Where to?
more-play = ⚔️ Things to do
more-hero = 👤 Your hero
more-server = 👥 The server
more-game = ⚙️ Saves and settings
topic-start = First steps
topic-hero = Your hero
topic-explore = Exploring
topic-fight = Fighting
topic-town = Shops and quests
topic-goods = Gifts and trading
topic-together = Playing together
topic-history = Undo and saves
topic-heap = The heap game
topic-self = Settings and privacy
topic-admin = For admins
help-start =
    Make a hero with `/hero create`, or press Play and choose a race. From there, buttons are all that you need.

    1. Take a quest: look for the ❗.
    2. Buy a weapon, and equip it.
    3. Follow the 💡 hint, raise your guard, and fight.

    That quest opens the Descent, a new dungeon every day. `/today` has all that the day holds.

    `/look` always brings back your game, and `/undo` takes back a mistake. Everything is saved as you play.
help-terminal = Type a button's number, or any command with or without its slash: `buy healing potion 2`, `give Bob gold:5`. Tab completes, `as Bob` switches player, and `quit` leaves.
help-hero =
    Everything in your bag adds its stats once. A weapon or shield in your hand counts ten times over, and other worn gear five times. Quests give most of the experience, and each level gives a skill point.

    From level 3 you can follow one of three **paths**, and from level 4 wear **relics**. Relics come from finds: beat a region's last boss, or go down the Descent.
help-explore = Look at things: the answer to a puzzle is always somewhere near. Doors, monsters and treasure are yours alone, so nobody can take the only key. `/go` takes you straight to any town that you have seen, and in Arcanum to any place.
help-fight =
    There are no dice: damage is offence plus the spell, minus the defence of an armed target. What counts is reading the ⚠️ move that a monster announces a round ahead.

    🛡️ A heavy blow: **En garde** takes a quarter of it, and none of its effects.
    ✨ A chant: a **spell** that strikes breaks it.
    ✋ A trap: **do not strike**; heal or summon instead.

    You can always flee, and defeat costs nothing but the walk back.
help-town = A merchant buys and sells at the same price, so trying gear costs nothing. Quests are begun and rewarded by their giver. Each day, any town has a bounty for you.
help-goods = In a trade both sides fill a table and nothing moves until both confirm. On the market, listings, orders and swaps work while you are away. Trophies can be crafted into potions and supplies. Your ledger shows every coin. Whatever you send to another player cannot be undone.
help-together = Duels and raids are fought by copies of your heroes, so your own game is untouched. In a raid everyone picks an action each round, and each boss pays once a day. Messages go by DM, and also wait in your inbox.
help-history = You can take back your last 50 moves and keep 10 saves. Sending anything to another player seals all that came before it. Whatever others sent you comes along when you go back, and loot never rerolls.
help-heap = You and PEN take turns to take from a heap, under any of six rule sets. PEN never errs, but unless you choose the start yourself, it can always be beaten. The ladder teaches how, and the daily puzzle checks. You need no hero.
help-self = The game follows your Discord language until you choose one. With `/settings private:true` only you see your solo play. You can get a copy of all that it stores about you, or have it erased.
help-admin = These need the Manage Server permission. Every grant and removal is entered in the hero's ledger. A world of your own is one YAML file.
topic-daily = Every day
help-daily =
    `/today` shows what is waiting for you.

    🕯️ **The Descent** opens after your first quest. It is one dungeon a day for the whole server, on equal terms.
    🚩 **The war** is a new siege each week. Make a short sortie a day: your harm stays, and you leave a gift for the friend who comes next.
    🕳️ **The Deep** opens when the story ends, and takes your own hero as far down as they can go.
