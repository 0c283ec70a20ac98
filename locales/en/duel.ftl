command-duel = Challenge another hero to a duel
button-yield = Yield
duel-title = Duel: { $first } vs { $second }
duel-challenge = { $name } challenges you to a duel.
duel-stake = { $stake ->
        [0] For honour alone
       *[other] Stake: { $stake } gold each
    }
duel-terms = Copies of your heroes fight at full health. Once it begins, neither can undo an earlier move.
duel-turn = Round { $round }: { $name } to move.
duel-drawn = The duel is a draw, and the stakes go back.
duel-unfought = It was not fought out by both, so it does not count for experience or achievements.
duel-won-by-blows = 🏆 **{ $winner }** wins the duel.
duel-won-by-yield = 🏆 **{ $winner }** wins: { $loser } yields.
duel-won-by-time = 🏆 **{ $winner }** wins: { $loser } ran out of time.
duel-under-way = You already have a duel. Finish it, or give it up.
notice-duel-left = 🤺 The hero of **{ $name }** is gone, so you win your duel. Winnings: { $goods }.
notice-duel-accepted = 🤺 **{ $name }** accepted your challenge, and the duel has begun. `/look` has a button for it.
notice-duel-claimed = ⏱️ Your time ran out, and **{ $name }** won your duel. Stake lost: { $goods }.
option-even = Fight at one level, without gear or tomes
button-duel-again = Rematch
duel-even = On even terms
duel-terms-even = Both fight at one level, without gear or tomes. Once it begins, neither can undo an earlier move.
