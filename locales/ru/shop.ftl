command-shop = Что здесь продают
command-buy = Купить у здешнего торговца
command-sell = Продать здешнему торговцу
button-shop = Лавка
button-buy = Купить: { $item } · { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }
button-sell = Продать: { $item } · { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }
button-buy-equip = Купить: { $item }
menu-buy = Купить…
menu-sell = Продать…
shop-empty = Купить здесь нечего, но можно продать своё.
no-merchant = Здесь нет торговца. `/map` покажет, где его найти.
not-in-shop = Товара «{ $name }» здесь нет. `/shop` покажет, что продаётся.
not-for-sale = Предмет **{ $item }** здесь не продаётся. `/shop` покажет, что есть.
not-wanted = Предмет **{ $item }** здесь никто не купит. Предложи его игрокам через `/market`.
field-wares = В продаже
option-equip = Сразу надеть
