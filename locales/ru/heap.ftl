command-nim = Игра «Ним»: семь видов, пять учеников, задача дня и лестница
command-nim-start = Сыграть в «Ним» с PEN, его учеником или другим участником
command-nim-take = Взять из кучки; ход не по правилам — поражение
command-nim-resign = Сдаться в игре «Ним»
command-nim-stats = Твои победы и серии
button-nim-stats = Мои результаты
button-nim-resign = Сдаться
button-rematch = Реванш
heap-title = «Ним»: { $first } и { $second }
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

heap-rules-classic = Бери от 1 до { $limit }. Кто берёт последним, тот проиграл.
heap-rules-nim = Бери сколько угодно из одной кучки. Кто берёт последним, тот проиграл.
heap-rules-squares = Бери 1, 4, 9, 16… Кто берёт последним, тот выиграл.
heap-rules-fibonacci = { $limit ->
        [0] Первым ходом бери сколько угодно, но не всё; дальше — до удвоенного прошлого хода.
       *[other] Бери от 1 до { $limit }: это удвоенный прошлый ход.
    } Кто берёт последним, тот выиграл.
heap-rules-wythoff = Бери сколько угодно из одной кучки или поровну из обеих. Кто берёт последним, тот выиграл.
heap-rules-kayles = Сбивай одну кеглю или две соседние. Кто собьёт последнюю, тот выиграл.
heap-name-classic = Классика
heap-name-nim = Большой ним
heap-name-squares = Квадраты
heap-name-fibonacci = Фибоначчи
heap-name-wythoff = Витхофф
heap-name-kayles = Кегли
heap-about-classic = Одна кучка, ход ограничен
heap-about-nim = Много кучек, ход не ограничен
heap-about-squares = Бери 1, 4, 9, 16…
heap-about-fibonacci = До удвоенного прошлого хода
heap-about-wythoff = Из одной кучки или из обеих
heap-about-kayles = По одной или по две

command-nim-games = Посмотреть виды игры «Ним» и свои неспешные партии
command-nim-daily = Решить задачу дня наедине; в зачёт идёт первая попытка
command-nim-puzzle = Решить задачу с лестницы, с тренером
command-nim-ladder = Твои успехи на лестнице задач
option-nim-start-rules = По каким правилам играть; по умолчанию классика
option-nim-start-heaps = Размеры кучек или рядов, например 3,4,5
option-nim-take-from = Номер кучки или «обе»; в кеглях — номер первой сбиваемой кегли
option-nim-puzzle-number = Номер задачи; по умолчанию твоя следующая
button-nim-games = Игры «Ним»
button-nim-daily = Задача дня
button-nim-ladder = Лестница
heap-lobby = Задача дня: **{ $name }**. Лестница учит всем семи. PEN не ошибается, а вот его ученики и твои друзья ещё как.
heap-play-pen = Сыграть с PEN
heap-same-start = С того же начала
heap-try-again = Ещё раз
heap-other-moves = Другие ходы
heap-match-title = { $name }: { $first } и { $second }
heap-part-take = Взять
heap-part-heap = { $from ->
        [0] Обе кучки
       *[other] Кучка { $from }
    }
heap-part-pins = { $count ->
        [1] Сбить одну кеглю
       *[2] Сбить две кегли
    }
heap-pin = Кегля { $from }
heap-move-stones = { $from ->
        [0] по { $count } из обеих кучек
       *[other] { $count } из кучки { $from }
    }
heap-move-pins = { $count ->
        [1] кеглю
       *[2] кегли
    } { $pins }
heap-slip-among = Роковой ход: при { $heap } { $name } убирает { $taken }. Надо было убрать { $better } и оставить { $left } — это победа.

heap-from-nim = Укажи, сколько и из какой кучки, например `2 from 1`.
heap-from-wythoff = Укажи, сколько и из какой кучки, например `2 from 1` или `2 from both`.
heap-from-kayles = Укажи, сколько кеглей и с какой начать, считая стоящие слева: `2 from 5` сбивает пятую и шестую.
heap-and-heaps = Укажи что-то одно: `heap` или `heaps`.
heap-no-limit = Задать `limit` можно только в классике.
heap-count = { $rules ->
        [wythoff] В игре Витхоффа ровно 2 кучки, например `6,10`, а указано: { $given }.
        [nim] Кучек может быть не больше { $most }, а указано: { $given }.
        [set] В наборах кучек не больше { $most }, а не { $given }.
        [kayles] Рядов может быть не больше { $most }, а указано: { $given }.
       *[other] По этим правилам кучка 1, а указано: { $given }. Для нескольких выбери правила `nim`, `wythoff` или `kayles`.
    }
heap-pins = Кеглей может быть не больше { $most } во всех рядах вместе.
heap-size = По этим правилам в кучке может быть от { $least } до { $most }.
heap-unreadable = Запиши кучки как `3,4,5`: не больше { $heaps } целых чисел, каждое от 1 до { $most }.

heap-point = Очко в рейтинге.
heap-unplayed = { $moves ->
        [1] Партия не засчитана: не обе стороны успели сделать ход.
       *[other] Партия не засчитана: ходов нужно хотя бы по { $moves } с каждой стороны.
    }
heap-points-rule = По очку дают: победа над PEN с нового для тебя начала (из выбранных тобой считаются { $chosen } в каждой игре), первая победа над каждым учеником и победа в первой за день партии с участником.
heap-record =
    Очки: **{ $points }**
    Лестница: **{ $solved }** из { $all }
    Решено задач дня: **{ $dailies }**
    Дней подряд: **{ $streak }** (рекорд — { $best })
board-heap-points = «Ним»: очки
board-heap-streak = Задача дня: серии
score-heap-points = { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
score-heap-streak = { $score ->
        [one] { $score } день
        [few] { $score } дня
       *[many] { $score } дней
    }

heap-daily-title = Задача дня: { $name }
heap-daily-counts = Первый ход твой, и победить можно. Попытка зачётная, время пошло.
heap-daily-practice = Эта попытка — только тренировка.
heap-daily-board = Итоги дня
heap-daily-solvers = Решили с первой попытки: { $solved } из { $tried }
heap-daily-own =
    Твоё время: **{ $time }**, пока место #{ $rank }.
    Дней подряд: **{ $streak }**
heap-daily-missed = Первая попытка осталась за PEN.
heap-daily-next = Следующая задача — { $when }.
heap-news = Задача дня ({ $name }): решили { $solved } из { $tried }
heap-news-quickest = Быстрее всех: **{ $name }**, { $time }

heap-puzzle-title = Задача { $number }: { $name }
heap-ladder-title = Лестница: { $solved } из { $all }
heap-ladder = Каждая задача учит одному шагу. За полный ряд дают титул.
heap-ladder-done = Тренеру больше нечему тебя учить, и он обижен.
heap-solved = **Решено.**
heap-mastered = Титул **{ $title }** — твой.
honour-heap-classic = Счетовод камней
honour-heap-nim = Знаток пар
honour-heap-squares = Ум в квадрате
honour-heap-fibonacci = Кроликовод
honour-heap-wythoff = Золотая середина
honour-heap-kayles = Гроза кеглей
heap-legend = В записи `MAN>>` — твой ход, а `{ $name }>>` — ход компьютера. `Heap=` — сколько оставалось до него.
heap-daily-terms = Первый ход твой, и ты можешь выиграть. Считается только первая попытка, время пойдёт с её начала. С понедельника к воскресенью задачи всё труднее.
heap-daily-begin = Начать
option-nim-start-takes = Для правил set: сколько можно брать за ход, например 1,3,4
option-nim-start-pupil = Ученик PEN, который сыграет вместо него
option-nim-start-slow = С соперником: примерно по ходу в день, с вестью, когда твой ход
option-nim-start-open = Весь канал играет одну партию сообща
heap-name-set = Наборы
heap-about-set = Каждый раз свой набор ходов
heap-rules-set = Бери { $amounts }{ $heaps ->
        [one] {""}
        [few] {" "}из одной кучки
       *[many] {" "}из одной кучки
    }. Кто не может сходить, проигрывает.
honour-heap-set = Искатель узоров
heap-stuck = { $loser }: хода нет. Побеждает **{ $winner }**.
heap-bad-set = Запиши набор как `1,3,4`: от 1 до { $amounts } разных целых чисел, каждое от 1 до { $most }.
heap-no-set = Задать `takes` можно только для правил `set`.
heap-no-move = Сходить было бы нечем: хотя бы в одной кучке должно быть не меньше { $least }.
heap-one-opponent = В партии с участником нет ни ученика, ни общего стола. Убери одно из двух.
heap-slow-alone = Для неспешной партии нужен `opponent`. А PEN и так ждёт сколько угодно.
heap-which-game = Это подходит сразу к нескольким партиям. Открой нужную и нажми кнопку в ней.
button-nim-opponents = Ученики и друзья
heap-pupils = У каждого ученика PEN один изъян. Найди его.
heap-others = А ещё можно вызвать участника или открыть стол, за которым играет весь канал.
heap-menu-members = Вызвать участника…
heap-menu-tables = Открыть стол для канала…
heap-menu-rules = Другая игра…
heap-menu-slow = Твои неспешные партии…
heap-challenge-title = Вызов: { $name }
heap-paces = Неспешная партия ждёт каждого хода до трёх дней и сообщает, когда твой черёд. Чтобы играть сейчас, вы оба должны быть тут.
heap-play-now = Играть сейчас
heap-slow-match = Неспешная партия
heap-slow-terms = 🐌 Неспешная партия: примерно по ходу в день. Три дня молчания — поражение.
heap-slow-turn = Ходит **{ $name }**, иначе поражение { $when }.
heap-slow-due = Твоего хода ждут: { $names }
heap-slow-waiting = Ждём хода: { $names }
heap-slow-full = У тебя уже { $most } неспешных партий. Сначала закончи одну.
notice-heap-slow-accepted = 🐌 **{ $name }** принимает неспешную партию и начинает. Когда придёт твой черёд, мы сообщим.
notice-heap-turn = 🐌 Твой ход: **{ $name }** делает ход в вашей партии. Кнопка есть в `/today`.
notice-heap-slow-won = 🐌 Неспешная партия за тобой. Соперник: **{ $name }**.
notice-heap-slow-lost = 🐌 Вашу неспешную партию выигрывает **{ $name }**.
notice-heap-slow-lapsed = 🐌 Три дня не было твоего хода, и неспешную партию выигрывает **{ $name }**.
heap-table = Общий стол
heap-table-title = Общий стол · { $name } · соперник — { $first }
heap-table-against = Соперник стола — { $name }
heap-table-side = Стол
heap-table-terms = 🪑 Следующий ход может сделать кто угодно.
heap-table-next = 🪑 **{ $name }** пропускает, следующий ход за любым другим.
heap-table-movers = 🪑 За столом: { $names }
heap-table-raced = Стол уже ушёл вперёд, так что этот ход не сделан. Ничего страшного: вот он сейчас.
heap-table-over = Эта партия уже закончилась.
heap-table-twice = Прошлый ход был твой, так что этот за кем-то другим. Если никто не сходит, он перейдёт к тебе { $when }.
heap-table-illegal = Так ходить нельзя, и ход не сделан.
heap-table-taken = В этом канале уже идёт партия. Присоединяйся.
heap-table-close = Закрыть стол
heap-table-closed = Этот стол закрыт.
heap-table-not-yours = Закрыть стол может только тот, кто его открыл.
heap-table-moved = Стол переехал ниже по каналу.
heap-table-picked = Твой ход сделан на общем столе.
heap-play-pupil = Соперник: { $name }
heap-pupil-offer = PEN не ошибается. А его ученики ошибаются, так что начни с них.
heap-pupil-undealt = Ученик считается побеждённым, только если начало раздала игра.
heap-pupils-beaten = Побеждено учеников: **{ $beaten }** из { $all }
heap-from-set = { heap-from-nim }
button-nim-challenge = Игра «Ним»
heap-daily-set = За ход берут из одной кучки одно из нескольких чисел, и кто не может сходить, проигрывает. Сегодняшние числа откроются вместе с кучками.
heap-slow-invited = Тебя вызывают на партию: { $names }
notice-heap-slow-offered = 🐌 **{ $name }** вызывает тебя на неспешную партию в «Ним». Кнопка три дня ждёт в `/today`.
notice-heap-slow-last-day = 🐌 **{ $name }** всё ещё ждёт твоего хода и через сутки выиграет. Кнопка есть в `/today`.
