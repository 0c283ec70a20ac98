command-nim = The heap game: seven rule sets, five pupils, a daily puzzle and a ladder
command-nim-start = Play the heap game against PEN, a pupil or another member
command-nim-take = Take from the heap; an illegal move loses
command-nim-resign = Give up your heap game
command-nim-stats = See your wins and streaks
button-nim-stats = My record
button-nim-resign = Resign
button-rematch = Rematch
heap-title = The heap game: { $first } vs { $second }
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

heap-rules-classic = Take 1 to { $limit }. Whoever takes the last one loses.
heap-rules-nim = Take any number from one heap. Whoever takes the last one loses.
heap-rules-squares = Take 1, 4, 9, 16, … Whoever takes the last one wins.
heap-rules-fibonacci = { $limit ->
        [0] First take any number but all, then up to twice the last take.
       *[other] Take 1 to { $limit }, twice the last take.
    } Whoever takes the last one wins.
heap-rules-wythoff = Take any number from one heap, or the same from both. Whoever takes the last one wins.
heap-rules-kayles = Knock down one pin or two neighbours. Whoever fells the last one wins.
heap-name-classic = Classic
heap-name-nim = Nim
heap-name-squares = Squares
heap-name-fibonacci = Fibonacci
heap-name-wythoff = Wythoff
heap-name-kayles = Kayles
heap-about-classic = One heap, and a limit
heap-about-nim = Several heaps, and no limit
heap-about-squares = Take 1, 4, 9, 16, …
heap-about-fibonacci = Up to twice the last take
heap-about-wythoff = From one heap, or from both
heap-about-kayles = Skittles, one or two at a time

command-nim-games = See the heap games and your slow matches, and pick one
command-nim-daily = Play today's puzzle in private; the first try counts
command-nim-puzzle = Play a puzzle from the ladder, with a coach
command-nim-ladder = See how far up the ladder of puzzles you are
option-nim-start-rules = Which game to play; classic unless you say
option-nim-start-heaps = The sizes of the heaps or rows, such as 3,4,5
option-nim-take-from = The heap's number, or both; in Kayles, the number of the first pin to fall
option-nim-puzzle-number = Which puzzle; your next one unless you say
button-nim-games = Heap games
button-nim-daily = Daily puzzle
button-nim-ladder = Ladder
heap-lobby = Today's puzzle is **{ $name }**. The ladder teaches all seven. PEN never errs, but its pupils do, and so do your friends.
heap-play-pen = Play against PEN
heap-same-start = Same start
heap-try-again = Try again
heap-other-moves = Other moves
heap-match-title = { $name }: { $first } vs { $second }
heap-part-take = Take
heap-part-heap = { $from ->
        [0] Both heaps
       *[other] Heap { $from }
    }
heap-part-pins = { $count ->
        [1] Knock down one pin
       *[2] Knock down two pins
    }
heap-pin = Pin { $from }
heap-move-stones = { $count } from { $from ->
        [0] both heaps
       *[other] heap { $from }
    }
heap-move-pins = { $count ->
        [1] pin
       *[2] pins
    } { $pins }
heap-slip-among = The losing move: at { $heap }, { $name } took { $taken }. Taking { $better } would have left { $left }, which wins.

heap-from-nim = Say how many and from which heap, as in `2 from 1`.
heap-from-wythoff = Say how many and from which heap, as in `2 from 1` or `2 from both`.
heap-from-kayles = Say how many pins and the first to fall, counting those that stand from the left: `2 from 5` fells the fifth and sixth.
heap-and-heaps = Give either `heap` or `heaps`, not both.
heap-no-limit = Only the classic game has a `limit` to set.
heap-count = { $rules ->
        [wythoff] Wythoff takes exactly 2 heaps, such as `6,10`, and not { $given }.
        [nim] Nim takes at most { $most } heaps, and not { $given }.
        [set] Sets take at most { $most } heaps, and not { $given }.
        [kayles] Kayles takes at most { $most } rows, and not { $given }.
       *[other] These rules take 1 heap, and not { $given }. For several, choose the rules `nim`, `wythoff` or `kayles`.
    }
heap-pins = Kayles takes at most { $most } pins in all.
heap-size = Under these rules a heap holds from { $least } to { $most }.
heap-unreadable = Write the heaps like `3,4,5`: at most { $heaps } whole numbers, each from 1 to { $most }.

heap-point = A point on the board.
heap-unplayed = { $moves ->
        [1] This game does not count: it ended before both sides had moved.
       *[other] This game does not count: it ended before each side had made { $moves } moves.
    }
heap-points-rule = One point each for: beating PEN from a start that is new to you (only { $chosen } of your own choosing in each game), a first win against each pupil, and the day's first game with a member, if you win it.
heap-record =
    Points: **{ $points }**
    Ladder: **{ $solved }** of { $all }
    Daily puzzles solved: **{ $dailies }**
    Days running: **{ $streak }** (best { $best })
board-heap-points = Heap points
board-heap-streak = Puzzle streaks
score-heap-points = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
score-heap-streak = { $score ->
        [one] { $score } day
       *[other] { $score } days
    }

heap-daily-title = Daily puzzle: { $name }
heap-daily-counts = You move first, and can win. This try counts, and the clock is running.
heap-daily-practice = This try is only practice.
heap-daily-board = Today's board
heap-daily-solvers = Solved at the first try: { $solved } of { $tried }
heap-daily-own =
    Your time: **{ $time }**, #{ $rank } so far.
    Days running: **{ $streak }**
heap-daily-missed = Your first try went to PEN.
heap-daily-next = The next puzzle comes { $when }.
heap-news = { $name } puzzle: { $solved } of { $tried } solved it
heap-news-quickest = Quickest: **{ $name }**, { $time }

heap-puzzle-title = Puzzle { $number }: { $name }
heap-ladder-title = The ladder: { $solved } of { $all }
heap-ladder = Each puzzle teaches one step. A full row earns a title.
heap-ladder-done = The coach has nothing left to teach you, and resents it.
heap-solved = **Solved.**
heap-mastered = The title **{ $title }** is yours.
honour-heap-classic = Stone Counter
honour-heap-nim = Pairer of Heaps
honour-heap-squares = Square Dealer
honour-heap-fibonacci = Rabbit Reckoner
honour-heap-wythoff = Golden Mean
honour-heap-kayles = Kingpin
heap-legend = In the log, `MAN>>` is your move and `{ $name }>>` is the computer's. `Heap=` is what was left before it.
heap-daily-terms = You move first, and can win. Only your first try counts, and the clock starts when you begin. The puzzles grow harder from Monday to Sunday.
heap-daily-begin = Begin
option-nim-start-takes = With rules:set, what a move may take, such as 1,3,4
option-nim-start-pupil = One of PEN's pupils, to play in its place
option-nim-start-slow = With an opponent: a move a day or so, and a word when it is your turn
option-nim-start-open = The whole channel plays one game together
heap-name-set = Sets
heap-about-set = A new set of amounts each time
heap-rules-set = Take { $amounts }{ $heaps ->
        [one] {""}
       *[other] {" "}from one heap
    }. Whoever cannot move loses.
honour-heap-set = Pattern Finder
heap-stuck = { $loser } cannot move. **{ $winner }** wins.
heap-bad-set = Write the set like `1,3,4`: from 1 to { $amounts } different whole numbers, each from 1 to { $most }.
heap-no-set = Only the rules `set` have `takes` to choose.
heap-no-move = Nobody could move: at least one heap must hold { $least } or more.
heap-one-opponent = A game against a member has no pupil and no open table. Leave out one or the other.
heap-slow-alone = A slow match needs an `opponent`. PEN waits for as long as you like anyway.
heap-which-game = That could be for more than one game. Open the one that you mean, and use its buttons.
button-nim-opponents = Pupils and friends
heap-pupils = PEN's pupils each have one flaw. Find it.
heap-others = Or challenge a member, or open a table at which the whole channel plays.
heap-menu-members = Challenge a member…
heap-menu-tables = Open a table for the channel…
heap-menu-rules = Another game…
heap-menu-slow = Your slow matches…
heap-challenge-title = Challenge { $name }
heap-paces = A slow match waits up to three days for each move, and sends word when it is your turn. To play now, you must both be here.
heap-play-now = Play now
heap-slow-match = Slow match
heap-slow-terms = 🐌 A slow match: a move a day or so. Three silent days lose it.
heap-slow-turn = **{ $name }** to move, or the match is lost { $when }.
heap-slow-due = Your turn against { $names }
heap-slow-waiting = Waiting for { $names }
heap-slow-full = You have { $most } slow matches already. Finish one first.
notice-heap-slow-accepted = 🐌 **{ $name }** accepted your slow match, and moves first. You will hear when it is your turn.
notice-heap-turn = 🐌 Your turn: **{ $name }** has moved in your heap game. `/today` has a button for it.
notice-heap-slow-won = 🐌 You have won your slow match against **{ $name }**.
notice-heap-slow-lost = 🐌 **{ $name }** has won your slow match.
notice-heap-slow-lapsed = 🐌 Three days passed without your move, so **{ $name }** has won your slow match.
heap-table = Open table
heap-table-title = Open table · { $name }: everybody vs { $first }
heap-table-against = Everybody against { $name }
heap-table-side = The table
heap-table-terms = 🪑 Anybody may make the next move.
heap-table-next = 🪑 Anybody but **{ $name }** may make the next move.
heap-table-movers = 🪑 At the table: { $names }
heap-table-raced = The table had moved on, so that move was not made. No harm done: here it is now.
heap-table-over = This game has ended.
heap-table-twice = You made the last move, so this one is somebody else's. If nobody takes it, it is yours { $when }.
heap-table-illegal = That is not a legal move, so it was not made.
heap-table-taken = This channel is in the middle of a game. Join in.
heap-table-close = Close the table
heap-table-closed = This table was closed.
heap-table-not-yours = Only whoever opened the table can close it.
heap-table-moved = The table has moved further down the channel.
heap-table-picked = Your move is on the table.
heap-play-pupil = Play { $name }
heap-pupil-offer = PEN never errs. Its pupils do, so try one of them first.
heap-pupil-undealt = A pupil counts as beaten only from a start that the game dealt.
heap-pupils-beaten = Pupils beaten: **{ $beaten }** of { $all }
heap-from-set = { heap-from-nim }
button-nim-challenge = Heap game
heap-daily-set = A move takes one of a few amounts from one heap, and whoever cannot move loses. Today's amounts come with the heaps.
heap-slow-invited = A challenge waits for you from { $names }
notice-heap-slow-offered = 🐌 **{ $name }** challenges you to a slow heap match. For three days, `/today` has a button for it.
notice-heap-slow-last-day = 🐌 **{ $name }** is still waiting for your move, and wins if another day passes. `/today` has a button for it.
