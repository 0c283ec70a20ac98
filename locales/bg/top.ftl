command-top = Виж класациите на сървъра
button-top = Класации
board-level = Ниво
board-gold = Злато
board-bosses = Босове
board-heap = Играта „Ним“
board-empty = В тази класация още няма никого.
score-level = ниво { $score }
score-gold = { $score ->
        [one] { $score } монета
       *[other] { $score } монети
    }
score-bosses = { $score ->
        [one] { $score } бос
       *[other] { $score } боса
    }
score-heap = { $score ->
        [one] { $score } победа
       *[other] { $score } победи
    }
own-rank = Твоето място: #{ $rank }
unranked = Още не си в тази класация.
menu-boards = Друга класация…
