command-nim = Игра «Ним»: кто берёт последним, тот проиграл
command-nim-start = Сыграть в «Ним» против PEN или другого участника
command-nim-take = Взять из кучки; ход не по правилам — поражение
command-nim-resign = Сдаться в игре «Ним»
command-nim-stats = Твои победы и серии
button-nim-start = Игра «Ним»
button-nim-stats = Мои результаты
button-nim-resign = Сдаться
button-rematch = Реванш
heap-title = «Ним»: { $first } и { $second }
heap-rules = Бери от 1 до { $limit }. Кто берёт последним, тот проиграл.
heap-challenge = { $name } зовёт тебя сыграть в «Ним».
heap-won = **{ $winner }** побеждает.
heap-forfeit = Ход не по правилам опустошает кучку. **{ $winner }** побеждает.
heap-resigned = { $loser } выходит из игры. **{ $winner }** побеждает.
heap-slip = Роковой ход: { $name } берёт { $taken } из { $heap }. Надо было взять { $better } и оставить { $left } — это победа.
heap-hopeless = Тут не спас бы никакой ход: кучка была проигрышной с самого начала.
heap-stats-title = «Ним»: { $name }
heap-stats =
    Победы: **{ $wins }**
    Поражения: **{ $losses }**
    Серия: **{ $streak }**
    Лучшая серия: **{ $best }**
no-heap-game = У тебя нет начатой партии в «Ним». Начни новую.
heap-under-way = У тебя уже идёт партия в «Ним». Доиграй или сдайся.
notice-heap-accepted = 🪨 **{ $name }** принимает твой вызов, и партия в «Ним» началась. Кнопка к ней есть в `/look`.
