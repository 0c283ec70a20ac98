command-shop = Виж какво се продава тук
command-buy = Купи от тукашния търговец
command-sell = Продай на тукашния търговец
button-shop = Дюкян
button-buy = Купи: { $item } · { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }
button-sell = Продай: { $item } · { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }
button-buy-equip = Купи: { $item }
menu-buy = Купи…
menu-sell = Продай…
shop-empty = Няма нищо за продан, но ти можеш да продаваш тук.
no-merchant = Тук няма търговец. `/map` показва къде да намериш.
not-in-shop = Тук не се продава „{ $name }“. `/shop` показва какво има.
not-for-sale = Тук не продават **{ $item }**. `/shop` показва какво има.
not-wanted = Тук никой не купува **{ $item }**. Опитай с другите играчи в `/market`.
field-wares = За продан
option-equip = Сложи го веднага
