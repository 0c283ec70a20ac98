command-duel = Вызвать другого героя на дуэль
button-yield = Сдаться
duel-title = Дуэль: { $first } и { $second }
duel-challenge = { $name } вызывает тебя на дуэль.
duel-stake = { $stake ->
        [0] Только ради чести
        [one] Ставка: { $stake } монета с каждого
        [few] Ставка: { $stake } монеты с каждого
       *[many] Ставка: { $stake } монет с каждого
    }
duel-terms = Сражаются копии ваших героев с полным здоровьем. Согласие запечатает прошлое обоих героев.
duel-turn = Раунд { $round }: ходит { $name }.
duel-drawn = Ничья. Ставки возвращаются.
duel-won-by-blows = 🏆 **{ $winner }** побеждает в дуэли.
duel-won-by-yield = 🏆 **{ $winner }** побеждает: { $loser } сдаётся.
duel-won-by-time = 🏆 **{ $winner }** побеждает: { $loser } не успевает сделать ход.
duel-under-way = У тебя уже идёт дуэль. Закончи её или сдайся.
notice-duel-left = 🤺 Героя игрока **{ $name }** больше нет, и победа в дуэли за тобой. Выигрыш: { $goods }.
notice-duel-accepted = 🤺 **{ $name }** принимает твой вызов, и дуэль началась. Кнопка к ней есть в `/look`.
notice-duel-claimed = ⏱️ Твоё время вышло, и дуэль выигрывает **{ $name }**. Потерянная ставка: { $goods }.
