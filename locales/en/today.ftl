command-today = See what is open and waiting today
button-today = Today
today-no-hero = 👤 Make a hero: it takes one click
today-all-done = Nothing is waiting. Enjoy it.
today-turns = A new day begins { $when }.
today-mail = 📬 Unread mail
today-bounty = 🎯 A bounty waits in any town
today-bounty-taken = { $left ->
        [0] 🎯 The bounty is paid
       *[other] 🎯 Bounty: { $monster } ×{ $left }
    }
notice-descent-open = 🕯️ **The Descent** is open: a new dungeon every day, the same for the whole server. `/today` has the rest of the day's game.
notice-paths-open = ⭐ You can now choose a **path** among your skills. It changes how you fight.
