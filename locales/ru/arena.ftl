command-arena = Очередь боёв на твой выбор
command-arena-list = Твоя очередь монстров
command-arena-add = Поставить в очередь знакомого монстра
command-arena-random = Поставить в очередь случайного монстра тебе под стать
command-arena-clear = Очистить очередь
command-arena-start = Сразиться со следующим монстром в очереди
button-arena-list = Арена
button-arena-random = Случайный монстр
button-arena-clear = Очистить очередь
button-arena-start = В бой: { $monster }
button-wait = Подождать { $seconds } с
menu-arena = Добавить монстра…
arena-title = Арена · в очереди { $count }/{ $limit }
arena-empty = Очередь пуста. Добавь знакомых монстров или случайных, тебе под стать.
queue-full = Очередь заполнена: в ней { $limit ->
        [one] { $limit } монстр
        [few] { $limit } монстра
       *[many] { $limit } монстров
    }. Сразись с ними или очисти её.
queue-empty = Очередь пуста. Сначала добавь монстра.
monster-unmet = Монстр «{ $name }» тебе не встречался. Выбери знакомого или случайного.
no-random-monsters = В этом мире нет случайных монстров. Используй `/arena add`.
