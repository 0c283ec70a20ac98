command-nim = Играта „Ним“: седем вида, петима ученици, задача на деня и стълба
command-nim-start = Играй „Ним“ срещу PEN, негов ученик или друг член
command-nim-take = Вземи от купчината; непозволен ход губи играта
command-nim-resign = Предай се в играта „Ним“
command-nim-stats = Виж победите и сериите си
button-nim-stats = Моите резултати
button-nim-resign = Предай се
button-rematch = Реванш
heap-title = „Ним“: { $first } срещу { $second }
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

heap-rules-classic = Вземи от 1 до { $limit }. Който вземе последен, губи.
heap-rules-nim = Вземи колкото искаш от една купчина. Който вземе последен, губи.
heap-rules-squares = Вземи 1, 4, 9, 16… Който вземе последен, печели.
heap-rules-fibonacci = { $limit ->
        [0] Първо вземи колкото искаш, но не всичко; после — най-много двойно на предишния ход.
       *[other] Вземи от 1 до { $limit }: двойно на предишния ход.
    } Който вземе последен, печели.
heap-rules-wythoff = Вземи колкото искаш от едната купчина или поравно от двете. Който вземе последен, печели.
heap-rules-kayles = Събори една кегла или две съседни. Който събори последната, печели.
heap-name-classic = Класика
heap-name-nim = Голям ним
heap-name-squares = Квадрати
heap-name-fibonacci = Фибоначи
heap-name-wythoff = Витхоф
heap-name-kayles = Кегли
heap-about-classic = Една купчина, ограничен ход
heap-about-nim = Много купчини, неограничен ход
heap-about-squares = Вземи 1, 4, 9, 16…
heap-about-fibonacci = До двойно на предишния ход
heap-about-wythoff = От едната купчина или от двете
heap-about-kayles = По една или по две

command-nim-games = Виж видовете „Ним“ и бавните си партии
command-nim-daily = Реши задачата на деня насаме; брои се първият опит
command-nim-puzzle = Реши задача от стълбата, с треньор
command-nim-ladder = Виж докъде си по стълбата от задачи
option-nim-start-rules = По кои правила да се играе; по подразбиране класика
option-nim-start-heaps = Големините на купчините или редиците, например 3,4,5
option-nim-take-from = Номерът на купчината или „двете“; при кеглите — номерът на първата съборена
option-nim-puzzle-number = Номерът на задачата; по подразбиране следващата ти
button-nim-games = Игри „Ним“
button-nim-daily = Задача на деня
button-nim-ladder = Стълба
heap-lobby = Задачата на деня е **{ $name }**. Стълбата учи и на седемте. PEN не греши, но учениците му и приятелите ти грешат.
heap-play-pen = Играй срещу PEN
heap-same-start = Същото начало
heap-try-again = Опитай пак
heap-other-moves = Други ходове
heap-match-title = { $name }: { $first } срещу { $second }
heap-part-take = Вземи
heap-part-heap = { $from ->
        [0] Двете купчини
       *[other] Купчина { $from }
    }
heap-part-pins = { $count ->
        [1] Събори една кегла
       *[2] Събори две кегли
    }
heap-pin = Кегла { $from }
heap-move-stones = { $from ->
        [0] по { $count } от двете купчини
       *[other] { $count } от купчина { $from }
    }
heap-move-pins = { $count ->
        [1] кегла
       *[2] кегли
    } { $pins }
heap-slip-among = Губещият ход: при { $heap } { $name } махна { $taken }. Печелившият беше да махне { $better } и да остави { $left }.

heap-from-nim = Кажи колко и от коя купчина, например `2 from 1`.
heap-from-wythoff = Кажи колко и от коя купчина, например `2 from 1` или `2 from both`.
heap-from-kayles = Кажи колко кегли и от коя нататък, като броиш правите отляво: `2 from 5` събаря петата и шестата.
heap-and-heaps = Посочи само едно: `heap` или `heaps`.
heap-no-limit = Само в класиката може да се зададе `limit`.
heap-count = { $rules ->
        [wythoff] В играта на Витхоф купчините са точно 2, например `6,10`, а не { $given }.
        [nim] Купчините са най-много { $most }, а не { $given }.
        [set] При наборите купчините са най-много { $most }, а не { $given }.
        [kayles] Редиците са най-много { $most }, а не { $given }.
       *[other] По тези правила купчината е 1, а не { $given }. За няколко избери правилата `nim`, `wythoff` или `kayles`.
    }
heap-pins = Кеглите са най-много { $most } общо.
heap-size = По тези правила в купчина има от { $least } до { $most }.
heap-unreadable = Запиши купчините като `3,4,5`: най-много { $heaps } цели числа, всяко от 1 до { $most }.

heap-point = Точка в класацията.
heap-unplayed = { $moves ->
        [1] Играта не се брои: свърши, преди и двете страни да са направили ход.
       *[other] Играта не се брои: свърши, преди всяка страна да е направила по { $moves } хода.
    }
heap-points-rule = По точка носят: победа над PEN от ново за теб начало (от избраните от теб се броят по { $chosen } във всяка игра), първата победа над всеки ученик и победа в първата за деня игра с даден член.
heap-record =
    Точки: **{ $points }**
    Стълба: **{ $solved }** от { $all }
    Решени задачи на деня: **{ $dailies }**
    Поредни дни: **{ $streak }** (рекорд: { $best })
board-heap-points = „Ним“: точки
board-heap-streak = Задача на деня: серии
score-heap-points = { $score ->
        [one] { $score } точка
       *[other] { $score } точки
    }
score-heap-streak = { $score ->
        [one] { $score } ден
       *[other] { $score } дни
    }

heap-daily-title = Задача на деня: { $name }
heap-daily-counts = Първият ход е твой и можеш да спечелиш. Опитът се брои и времето тече.
heap-daily-practice = Този опит е само тренировка.
heap-daily-board = Днешната класация
heap-daily-solvers = Решили от първия опит: { $solved } от { $tried }
heap-daily-own =
    Времето ти: **{ $time }**, засега #{ $rank }.
    Поредни дни: **{ $streak }**
heap-daily-missed = Първият ти опит остана за PEN.
heap-daily-next = Следващата задача е { $when }.
heap-news = Задача на деня ({ $name }): решили { $solved } от { $tried }
heap-news-quickest = Най-бързо: **{ $name }**, { $time }

heap-puzzle-title = Задача { $number }: { $name }
heap-ladder-title = Стълбата: { $solved } от { $all }
heap-ladder = Всяка задача учи на една стъпка. Пълен ред носи титла.
heap-ladder-done = Треньорът няма на какво повече да те научи и се цупи.
heap-solved = **Решена.**
heap-mastered = Титлата **{ $title }** е твоя.
honour-heap-classic = Брояч на камъни
honour-heap-nim = Майстор на чифтовете
honour-heap-squares = Ум на квадрат
honour-heap-fibonacci = Зайцевъд
honour-heap-wythoff = Златна среда
honour-heap-kayles = Страшилище за кеглите
heap-legend = В записа `MAN>>` е твоят ход, а `{ $name }>>` е на компютъра. `Heap=` е колкото е имало преди него.
heap-daily-terms = Първият ход е твой и можеш да спечелиш. Брои се само първият опит, а времето тръгва, щом започнеш. От понеделник към неделя задачите стават по-трудни.
heap-daily-begin = Започни
option-nim-start-takes = За правилата set: по колко може да се взема, например 1,3,4
option-nim-start-pupil = Ученик на PEN, който да играе вместо него
option-nim-start-slow = С противник: около ход на ден, с известие, когато е твой ред
option-nim-start-open = Целият канал играе една партия заедно
heap-name-set = Набори
heap-about-set = Всеки път различен набор ходове
heap-rules-set = Вземи { $amounts }{ $heaps ->
        [one] {""}
       *[other] {" "}от една купчина
    }. Който няма ход, губи.
honour-heap-set = Търсач на закономерности
heap-stuck = { $loser } няма ход. **{ $winner }** печели.
heap-bad-set = Напиши набора като `1,3,4`: от 1 до { $amounts } различни цели числа, всяко от 1 до { $most }.
heap-no-set = Само при правилата `set` се избира `takes`.
heap-no-move = Никой не би имал ход: поне една купчина трябва да има { $least } или повече.
heap-one-opponent = Партия срещу член няма нито ученик, нито обща маса. Махни едното.
heap-slow-alone = За бавна партия трябва `opponent`. PEN и без това чака колкото искаш.
heap-which-game = Това може да е за повече от една партия. Отвори нужната и използвай бутоните ѝ.
button-nim-opponents = Ученици и приятели
heap-pupils = Всеки ученик на PEN има по един недостатък. Открий го.
heap-others = Или предизвикай член, или отвори маса, на която играе целият канал.
heap-menu-members = Предизвикай член…
heap-menu-tables = Отвори маса за канала…
heap-menu-rules = Друга игра…
heap-menu-slow = Твоите бавни партии…
heap-challenge-title = Предизвикай { $name }
heap-paces = Бавната партия чака всеки ход до три дни и известява, когато е твой ред. За игра сега трябва и двамата да сте тук.
heap-play-now = Играй сега
heap-slow-match = Бавна партия
heap-slow-terms = 🐌 Бавна партия: около ход на ден. Три дни мълчание са загуба.
heap-slow-turn = На ход е **{ $name }**, иначе губи { $when }.
heap-slow-due = Твой ред е срещу { $names }
heap-slow-waiting = Чака се { $names }
heap-slow-full = Вече имаш { $most } бавни партии. Първо довърши една.
notice-heap-slow-accepted = 🐌 **{ $name }** прие бавната партия и има първия ход. Ще ти кажем, когато е твой ред.
notice-heap-turn = 🐌 Твой ред е: **{ $name }** направи ход в партията ви. В `/today` има бутон за нея.
notice-heap-slow-won = 🐌 Спечели бавната партия срещу **{ $name }**.
notice-heap-slow-lost = 🐌 **{ $name }** спечели бавната ви партия.
notice-heap-slow-lapsed = 🐌 Три дни минаха без твой ход и **{ $name }** спечели бавната ви партия.
heap-table = Обща маса
heap-table-title = Обща маса · { $name }: всички срещу { $first }
heap-table-against = Всички срещу { $name }
heap-table-side = Масата
heap-table-terms = 🪑 Всеки може да направи следващия ход.
heap-table-next = 🪑 Всеки освен **{ $name }** може да направи следващия ход.
heap-table-movers = 🪑 На масата: { $names }
heap-table-raced = Масата вече е продължила, затова ходът не е направен. Нищо не е загубено: ето я сега.
heap-table-over = Тази игра вече свърши.
heap-table-twice = Предният ход беше твой, така че този е на друг. Ако никой не го направи, е твой { $when }.
heap-table-illegal = Такъв ход няма, затова не е направен.
heap-table-taken = В този канал вече тече партия. Включи се.
heap-table-close = Затвори масата
heap-table-closed = Тази маса е затворена.
heap-table-not-yours = Само който е отворил масата, може да я затвори.
heap-table-moved = Масата се премести по-надолу в канала.
heap-table-picked = Ходът ти е на масата.
heap-play-pupil = Играй с { $name }
heap-pupil-offer = PEN никога не греши. Учениците му грешат, затова започни с тях.
heap-pupil-undealt = Ученик се брои за победен само от начало, раздадено от играта.
heap-pupils-beaten = Победени ученици: **{ $beaten }** от { $all }
heap-from-set = { heap-from-nim }
button-nim-challenge = Игра на „Ним“
heap-daily-set = На ход се взема едно от няколко числа от една купчина, а който няма ход, губи. Днешните числа идват заедно с купчините.
heap-slow-invited = Чака те предизвикателство от { $names }
notice-heap-slow-offered = 🐌 **{ $name }** те предизвиква на бавна партия „Ним“. Бутонът те чака три дни в `/today`.
notice-heap-slow-last-day = 🐌 **{ $name }** още чака хода ти и след един ден печели. Бутонът е в `/today`.
