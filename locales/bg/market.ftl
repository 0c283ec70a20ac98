command-market = Купувай и продавай, докато другия играч го няма
command-market-browse = Виж какво продават играчите
command-market-sell = Обяви предмет за продан
command-market-buy = Купи по обява
command-market-cancel = Оттегли своя обява
button-market-browse = Пазар
button-market-buy = Купи { $listing }
button-market-cancel = Оттегли { $listing }
button-withdraw = Вземи обратно
menu-market = Избери обява…
not-listed = Няма обява за „{ $name }“. `/market browse` показва какво има.
listing-gone = Тази обява е изпълнена или оттеглена. `/market browse` показва какво е останало.
listing-dear = Единствената обява за „{ $name }“ е много по-скъпа, отколкото при търговец. Първо провери цената.
own-listing = Тази обява е твоя. `/market cancel` я оттегля.
listing-not-yours = Тази обява е на друг играч. Можеш да оттегляш само своите.
too-many-listings = Вече имаш { $most ->
        [one] { $most } обява
       *[other] { $most } обяви
    }, а повече не може. Оттегли някоя или изчакай продажба.
market-title = Пазар · { $total ->
        [one] { $total } обява
       *[other] { $total } обяви
    }
market-empty = Няма обяви. Можеш да пуснеш своя с `/market sell`.
listing-line = { $number } · ×{ $count } по { $price ->
        [one] { $price } монета
       *[other] { $price } монети
    } · { $seller }
recent-prices = Последни цени: { $prices }
listed = Обява { $number }: **{ $item }** по { $price ->
        [one] { $price } монета
       *[other] { $price } монети
    }, общо { $total }.
delisted = Обратно в торбата ти: **{ $item }**.
market-bought = Купуваш **{ $item }** от { $seller } за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
notice-market-sale = ⚖️ **{ $name }** купи от теб { $items } на пазара за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
