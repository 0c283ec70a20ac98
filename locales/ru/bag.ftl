command-inventory = Что у тебя в сумке и что надето
command-equip = Надеть предмет или взять его в руку
command-unequip = Снять предмет и убрать в сумку
command-use = Выпить, бросить или применить предмет
command-drop = Оставить предмет здесь; его можно будет забрать
button-inventory = Сумка
button-equip = Надеть: { $item }
button-unequip = Снять: { $item }
button-use = Применить: { $item }
button-drop = Оставить: { $item }
menu-bag = Надеть или применить…
menu-inspect = Осмотреть или оставить…
menu-drop = Оставить…
bag-title = Сумка · груз { $load }/{ $limit }
carrying = У тебя с собой: { $items }.
worth = Стоит { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
not-worn = «{ $name }» — не ячейка и не надетая вещь. `/inventory` покажет, что на тебе.
