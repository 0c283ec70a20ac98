command-nim = Играта „Ним“: който вземе последен, губи
command-nim-start = Играй „Ним“ срещу PEN или друг член на сървъра
command-nim-take = Вземи от купчината; непозволен ход губи играта
command-nim-resign = Предай се в играта „Ним“
command-nim-stats = Виж победите и сериите си
button-nim-start = Играта „Ним“
button-nim-stats = Моите резултати
button-nim-resign = Предай се
button-rematch = Реванш
heap-title = „Ним“: { $first } срещу { $second }
heap-rules = Вземи от 1 до { $limit }. Който вземе последен, губи.
heap-challenge = { $name } те предизвиква на „Ним“.
heap-won = **{ $winner }** печели.
heap-forfeit = Непозволен ход изпразва купчината. **{ $winner }** печели.
heap-resigned = { $loser } излиза от играта. **{ $winner }** печели.
heap-slip = Губещият ход: { $name } взе { $taken } от { $heap }. Печелившият беше да вземе { $better } и да остави { $left }.
heap-hopeless = Никой ход нямаше да помогне: купчината беше губеща от самото начало.
heap-stats-title = „Ним“: { $name }
heap-stats =
    Победи: **{ $wins }**
    Загуби: **{ $losses }**
    Серия: **{ $streak }**
    Най-дълга серия: **{ $best }**
no-heap-game = Нямаш започната игра на „Ним“. Започни нова.
heap-under-way = Вече играеш „Ним“. Довърши играта или се предай.
notice-heap-accepted = 🪨 **{ $name }** прие предизвикателството ти и играта на „Ним“ започна. В `/look` има бутон за нея.
