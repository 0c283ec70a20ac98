command-duel = Извикай друг герой на дуел
button-yield = Предай се
duel-title = Дуел: { $first } срещу { $second }
duel-challenge = { $name } те вика на дуел.
duel-stake = { $stake ->
        [0] Само за чест
        [one] Залог: по { $stake } монета
       *[other] Залог: по { $stake } монети
    }
duel-terms = Бият се копия на героите ви с пълно здраве. След началото предишните ходове не могат да се отменят.
duel-turn = Рунд { $round }: на ход е { $name }.
duel-drawn = Дуелът завършва наравно и залозите се връщат.
duel-won-by-blows = 🏆 **{ $winner }** печели дуела.
duel-won-by-yield = 🏆 **{ $winner }** печели: { $loser } се предава.
duel-won-by-time = 🏆 **{ $winner }** печели: времето на { $loser } изтече.
duel-under-way = Вече имаш дуел. Довърши го или се предай.
notice-duel-left = 🤺 Героят на **{ $name }** вече го няма и дуелът е твой. Печалба: { $goods }.
notice-duel-accepted = 🤺 **{ $name }** прие предизвикателството ти и дуелът започна. В `/look` има бутон за него.
notice-duel-claimed = ⏱️ Времето ти изтече и **{ $name }** спечели дуела. Загубен залог: { $goods }.
option-even = Бой на едно ниво, без снаряжение и книги
button-duel-again = Реванш
duel-even = При равни условия
duel-terms-even = Двамата се бият на едно ниво, без снаряжение и книги. След началото предишните ходове не могат да се отменят.
