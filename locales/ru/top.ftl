command-top = Рейтинги сервера
button-top = Рейтинги
board-level = Уровень
board-gold = Золото
board-bosses = Боссы
board-heap = Игра «Ним»
board-empty = В этом рейтинге пока никого нет.
score-level = уровень { $score }
score-gold = { $score ->
        [one] { $score } монета
        [few] { $score } монеты
       *[many] { $score } монет
    }
score-bosses = { $score ->
        [one] { $score } босс
        [few] { $score } босса
       *[many] { $score } боссов
    }
score-heap = { $score ->
        [one] { $score } победа
        [few] { $score } победы
       *[many] { $score } побед
    }
own-rank = Твоё место: #{ $rank }
unranked = Тебя пока нет в этом рейтинге.
menu-boards = Другой рейтинг…
