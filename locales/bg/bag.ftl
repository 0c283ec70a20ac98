command-inventory = Виж какво носиш в торбата и по себе си
command-equip = Сложи си предмет или го вземи в ръка
command-unequip = Свали предмет и го прибери в торбата
command-use = Изпий, хвърли или използвай предмет
command-drop = Остави предмет тук; после можеш да си го вземеш
button-inventory = Торба
button-equip = Сложи: { $item }
button-unequip = Свали: { $item }
button-use = Използвай: { $item }
button-drop = Остави: { $item }
menu-bag = Сложи или използвай…
menu-inspect = Разгледай или остави…
menu-drop = Остави…
bag-title = Торба · товар { $load }/{ $limit }
carrying = Носиш: { $items }.
worth = Струва { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
not-worn = „{ $name }“ не е нито слот, нито нещо по теб. `/inventory` показва снаряжението ти.
