command-arena = Опашка от битки по твой избор
command-arena-list = Виж опашката си от чудовища
command-arena-add = Добави на опашката познато чудовище
command-arena-random = Добави на опашката случайно чудовище по силите ти
command-arena-clear = Изчисти опашката си
command-arena-start = Бий се със следващото чудовище на опашката
button-arena-list = Арена
button-arena-random = Случайно чудовище
button-arena-clear = Изчисти опашката
button-arena-start = В бой: { $monster }
button-wait = Изчакай { $seconds } сек.
menu-arena = Добави чудовище…
arena-title = Арена · на опашката { $count }/{ $limit }
arena-empty = Опашката ти е празна. Добави познати чудовища или случайни, по силите ти.
queue-full = Опашката ти е пълна: { $limit ->
        [one] { $limit } чудовище
       *[other] { $limit } чудовища
    }. Бий се с тях или я изчисти.
queue-empty = Опашката ти е празна. Първо добави чудовище.
monster-unmet = Не познаваш чудовище „{ $name }“. Избери познато или случайно.
no-random-monsters = В този свят няма случайни чудовища. Използвай `/arena add`.
