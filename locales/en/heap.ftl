command-nim = The heap game: whoever takes the last one loses
command-nim-start = Play the heap game against PEN or another member
command-nim-take = Take from the heap; an illegal move loses
command-nim-resign = Give up your heap game
command-nim-stats = See your wins and streaks
button-nim-start = Heap game
button-nim-stats = My record
button-nim-resign = Resign
button-rematch = Rematch
heap-title = The heap game: { $first } vs { $second }
heap-rules = Take 1 to { $limit }. Whoever takes the last one loses.
heap-challenge = { $name } challenges you to the heap game.
heap-won = **{ $winner }** wins.
heap-forfeit = An illegal move empties the heap. **{ $winner }** wins.
heap-resigned = { $loser } is out of the game. **{ $winner }** wins.
heap-slip = The losing move: { $name } took { $taken } from { $heap }. Taking { $better } would have left { $left }, which wins.
heap-hopeless = No move could have saved this one: the heap was lost from the start.
heap-stats-title = The heap game: { $name }
heap-stats =
    Wins: **{ $wins }**
    Losses: **{ $losses }**
    Streak: **{ $streak }**
    Best streak: **{ $best }**
no-heap-game = You have no heap game going. Start one.
heap-under-way = You already have a heap game. Finish it, or resign.
notice-heap-accepted = 🪨 **{ $name }** accepted your challenge, and the heap game has begun. `/look` has a button for it.
