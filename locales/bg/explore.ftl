command-look = Огледай се или разгледай нещо
command-go = Тръгни нанякъде или иди до познато място
command-take = Вземи нещо
command-talk = Поговори с някого тук
command-map = Виж откритите места
command-do = Опитай нещо със свои думи
option-do-text = Глагол и това, за което се отнася
button-look = Огледай се
button-map = Карта
button-take = Вземи: { $item }
button-talk = Говори с { $person }
menu-travel = Пътувай…
quick-travel = бърз път
silence = …
map-summary = Ти си тук: **{ $place }**. Открити места: { $seen } от { $total }.
map-quest = ❗ Задачи: { $places }
map-merchant = 🛒 Търговци: { $places }
map-boss = 👑 Босове: { $places }
map-unexplored = ❔ Непроучени изходи: { $places }
map-alt = Карта на откритите от теб места. { $summary }
legend-here = Ти си тук
legend-town = Град
legend-merchant = Търговец
legend-quest = Задача
legend-boss = Бос
legend-unexplored = Непроучено
nobody-here = Тук няма никого на име „{ $name }“. `/look` показва кой е тук.
way-shut = Пътят към **{ $name }** е затворен при **{ $place }**. { $why }

option-map-region = Една област, отблизо
menu-regions = Една област…
map-around = Всичко наоколо
map-in-pages = Всички места, по страници
map-nearest = Показани са най-близките { $most }. Останалите са в менюто.
no-such-region = Не познаваш област „{ $name }“. `/map` показва познатите.
button-improvise = Опитай нещо друго…
button-answer = Дай отговор
button-open = Отвори: { $name }
button-close = Затвори: { $name }
button-play-again = Започни отначало
menu-ask = Попитай…
menu-put = Сложи нещо тук…
reason-talk = разговор
reason-put = прибиране
put-in = **{ $name }**: вътре вече има **{ $item }**.
put-on = Слагаш: **{ $item }** ({ $name }).
opened = Отворено: **{ $name }**.
closed = Затворено: **{ $name }**.
holder-shut = Затворено е.
holder-empty = Вътре е празно.
dark = Тъмно е и нищо не се вижда.
ending-won = **Победа.**{ $count ->
        [1] {""}
       *[other] {" "}Това е един финал от { $count }.
    }
ending-lost = **Загуба.**{ $count ->
        [1] {""}
       *[other] {" "}Това е един финал от { $count }.
    }
no-topic = **{ $name }** няма какво да каже за това. `/talk` показва какво да питаш.
nothing-for-all = Тук няма с какво да го направиш. `/look` показва какво има.
too-many-steps = На един ред се събират до { $most } команди. Прати останалите след това.
put-where = Кажи къде да го сложиш, например `сложи ключа в кутията`.
no-fit = **{ $item }** и **{ $name }** не си пасват. Опитай друго.
shut = **{ $name }**: затворено е. Първо трябва да се отвори.
locked = **{ $name }**: заключено е. Потърси с какво да отвориш.
already-open = **{ $name }**: вече е отворено. Погледни вътре.
story-over = Историята свърши. Върни последния си ход или започни отначало.
place = { $text }
join-list = { $first }, { $next }
join-last = { $first }, { $next }
join-sentences = { $first }. { $next }
join-objects = { $first } + { $next }
counted = { $item } ×{ $count }
speech = **{ $name }**: { $text }
worn = { $item } (на теб)
