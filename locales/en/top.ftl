command-top = See the server's leaderboards
button-top = Leaderboards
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
menu-boards = Another board…
