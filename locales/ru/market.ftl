command-market = Торговля, для которой не нужно ждать другого игрока
command-market-browse = Что продают игроки
command-market-sell = Выставить предмет на продажу
command-market-buy = Купить лот
command-market-cancel = Снять свой лот с продажи
button-market-browse = Рынок
button-market-buy = Купить { $listing }
button-market-cancel = Снять { $listing }
button-withdraw = Забрать назад
menu-market = Выбрать лот…
not-listed = Лота «{ $name }» нет. `/market browse` покажет, что есть.
listing-gone = Этот лот продан или снят. `/market browse` покажет, что осталось.
listing-dear = Единственный лот «{ $name }» стоит намного дороже, чем у торговца. Сначала проверь цену.
own-listing = Это твой собственный лот. Снять его можно через `/market cancel`.
listing-not-yours = Это лот другого игрока. Снимать можно только свои.
too-many-listings = У тебя уже { $most ->
        [one] { $most } лот
        [few] { $most } лота
       *[many] { $most } лотов
    }, больше нельзя. Сними один или дождись продажи.
market-title = Рынок · { $total ->
        [one] { $total } лот
        [few] { $total } лота
       *[many] { $total } лотов
    }
market-empty = Лотов нет. Выставить свой можно через `/market sell`.
listing-line = { $number } · ×{ $count }, { $price ->
        [one] { $price } монета
        [few] { $price } монеты
       *[many] { $price } монет
    } за штуку · { $seller }
recent-prices = Недавние цены: { $prices }
listed = Выставлен лот { $number }: **{ $item }**, { $price ->
        [one] { $price } монета
        [few] { $price } монеты
       *[many] { $price } монет
    } за штуку, всего { $total }.
delisted = Снова в сумке: **{ $item }**.
market-bought = Куплено: **{ $item }** за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }. Продавец: { $seller }.
notice-market-sale = ⚖️ **{ $name }** покупает твой лот ({ $items }) за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
