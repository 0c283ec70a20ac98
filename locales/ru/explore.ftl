command-look = Осмотреться или что-то осмотреть
command-go = Пойти дальше или отправиться в знакомое место
command-take = Что-то подобрать
command-talk = Поговорить с кем-то здесь
command-map = Карта найденных мест
command-do = Попробовать что-то своими словами
option-do-text = Глагол и то, к чему он относится
button-look = Осмотреться
button-map = Карта
button-take = Взять: { $item }
button-talk = Поговорить: { $person }
menu-travel = Отправиться…
quick-travel = быстрый путь
silence = …
map-summary = Ты здесь: **{ $place }**. Найдено мест: { $seen } из { $total }.
map-quest = ❗ Задания: { $places }
map-merchant = 🛒 Торговцы: { $places }
map-boss = 👑 Боссы: { $places }
map-unexplored = ❔ Неизведанные выходы: { $places }
map-alt = Карта найденных тобой мест. { $summary }
legend-here = Ты здесь
legend-town = Город
legend-merchant = Торговец
legend-quest = Задание
legend-boss = Босс
legend-unexplored = Неизведано
nobody-here = Здесь нет никого по имени «{ $name }». `/look` покажет, кто есть.
way-shut = Туда не пройти: **{ $name }**. Преграда здесь: **{ $place }**. { $why }

option-map-region = Один край, крупным планом
menu-regions = Один край…
map-around = Всё вокруг
map-in-pages = Все места, по страницам
map-nearest = Показаны ближайшие: { $most }. Остальные — в меню.
no-such-region = Края «{ $name }» ты не знаешь. Знакомые покажет `/map`.
button-improvise = Попробовать своё…
button-answer = Дать ответ
button-open = Открыть: { $name }
button-close = Закрыть: { $name }
button-play-again = Начать заново
menu-ask = Спросить…
menu-put = Положить сюда…
reason-talk = разговор
reason-put = укладка вещей
put-in = **{ $name }**: теперь внутри **{ $item }**.
put-on = Ты кладёшь: **{ $item }** ({ $name }).
opened = Открыто: **{ $name }**.
closed = Закрыто: **{ $name }**.
holder-shut = Закрыто.
holder-empty = Внутри пусто.
dark = Темно, ничего не видно.
ending-won = **Победа.**{ $count ->
        [1] {""}
       *[other] {" "}Это одна концовка из { $count }.
    }
ending-lost = **Поражение.**{ $count ->
        [1] {""}
       *[other] {" "}Это одна концовка из { $count }.
    }
no-topic = **{ $name }** об этом молчит. О чём спросить, покажет `/talk`.
nothing-for-all = Здесь не с чем это сделать. `/look` покажет, что есть.
too-many-steps = Команд в одной строке может быть не больше { $most }. Остальные отправь следом.
put-where = Скажи, куда положить: например, `положить ключ в ящик`.
no-fit = **{ $item }** и **{ $name }** друг другу не подходят. Попробуй другое.
shut = **{ $name }**: закрыто. Сначала надо открыть.
locked = **{ $name }**: заперто. Поищи, чем открыть.
already-open = **{ $name }**: уже открыто. Загляни внутрь.
story-over = История окончена. Отмени последний ход или начни заново.
place = { $text }
join-list = { $first }, { $next }
join-last = { $first }, { $next }
join-sentences = { $first }. { $next }
join-objects = { $first } + { $next }
counted = { $item } ×{ $count }
speech = **{ $name }**: { $text }
worn = { $item } (на тебе)
