command-market = Торговля, для которой не нужно ждать другого игрока
command-market-browse = Что игроки продают и ищут
command-market-sell = Выставить предмет на продажу
command-market-buy = Купить лот или его часть
command-market-cancel = Снять свой лот, заказ или обмен
button-market-browse = Рынок
button-market-cancel = Снять { $listing }
button-withdraw = Забрать назад
menu-market = Выбрать предложение…
not-listed = Лота «{ $name }» нет. `/market browse` покажет, что есть.
listing-gone = Это предложение уже исполнено или снято. `/market browse` покажет, что осталось.
listing-cheap = ⚠️ Настоящая цена этой вещи — **{ $worth }**, вдвое с лишним выше твоей. Пока её не купили, можно забрать назад.
listing-dear = Единственный лот «{ $name }» стоит намного дороже, чем у торговца. Сначала проверь цену.
own-listing = Это твоё собственное предложение. Снять его можно через `/market cancel`.
listing-not-yours = Это предложение другого игрока. Снимать можно только свои.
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
market-empty = Лотов нет. Можно что-нибудь продать, заказать или обменять.
market-line-listing = { $number } · ×{ $count }, { $price ->
        [one] { $price } монета
        [few] { $price } монеты
       *[many] { $price } монет
    } за шт. · { $seller }
recent-prices = Недавние цены: { $prices }
market-posted-listing = Выставлен лот { $number }: **{ $item }**, { $price ->
        [one] { $price } монета
        [few] { $price } монеты
       *[many] { $price } монет
    } за штуку, всего { $gold }.
delisted = Снова в сумке: **{ $item }**.
market-took-listing = Куплено: **{ $item }** за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }. Продавец: { $seller }.
notice-market-sale = ⚖️ **{ $name }** покупает твой лот ({ $items }) за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
command-market-order = Предложить золото за предмет: заказ дождётся продавца
command-market-swap = Предложить один предмет за другой: обмен дождётся желающего
command-market-fill = Выполнить чужой заказ или принять обмен
command-market-mine = Твои лоты, заказы и обмены
option-give = Что отдаёшь
option-get = Что хочешь взамен
option-market-fill-listing = Какой заказ или обмен
option-market-cancel-listing = Какой лот, заказ или обмен
button-market-mine = Мои
button-whole-market = Весь рынок
button-market-post = Разместить
button-market-ask = Ввести число…
menu-market-item = Спрос и предложение на предмет…
menu-market-pick = Выбрать предмет…
menu-market-shelf = Другая полка…
market-kind-listing = Продажа
market-kind-order = Заказ
market-kind-swap = Обмен
market-post-listing = Продать
market-post-order = Заказать
market-post-swap = Обменять
market-take-listing = Купить { $listing }
market-take-order = Продать { $listing }
market-take-swap = Обменять { $listing }
market-change-price = Изменить цену…
market-change-count = Изменить количество…
market-lacking = Чего тебе не хватает
market-fillable = Ищут то, что есть у тебя
market-giving = Предлагают
market-asking = Ищут
market-nobody = Пока никто.
market-you-have = В сумке: { $have }
market-line-order = { $number } · купит ×{ $count } по { $price } · { $seller }
market-line-swap = { $number } · ×{ $count }, взамен: { $other } · { $seller }
market-line-swap-asking = { $number } · отдаёт: { $other } ×{ $count } · { $seller }
market-mine-title = Твои предложения · { $count }/{ $most }
market-mine-empty = У тебя нет ни лотов, ни заказов, ни обменов.
market-pick-give = Что отдаёшь?
market-pick-get = Что тебе нужно?
market-pick-none = В сумке нет ничего, чем можно торговать.
shelf-trophies = Трофеи
shelf-potions = Зелья
shelf-gear = Снаряжение
shelf-other = Прочее
market-draft =
    Отдаёшь: **{ $gives }**
    Получаешь: **{ $gets }**
market-draft-each = Цена за штуку: { $price }.
market-draft-met = ⚡ Исполнится сразу: ×{ $count }
market-draft-waits = Предложение дождётся желающего.
market-posted-order = Размещён заказ { $number }: **{ $item }**, по { $price } за штуку. Рынок хранит { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
market-posted-swap = Предложен обмен { $number }. Отдаёшь: **{ $item }**, ждёшь: **{ $other }**.
market-took-order = Продано: **{ $item }** за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }. Покупатель: { $seller }.
market-took-swap = { $seller } меняется с тобой. Отдано: **{ $other }**, получено: **{ $item }**.
market-more-fills = Ещё сделок, записанных в `/ledger`: { $count }.
market-today = ⚖️ Предложений для тебя: { $count }
market-news = 📣 На рынке ищут: { $items }
listing-short = В этом предложении осталось только { $left }. Возьми столько или меньше.
check-terms = На «{ $name }» есть одно такое предложение. Сначала проверь условия.
market-is-order = { $number } — это заказ: его автор покупает. Продать ему можно через `/market fill`.
market-is-listing = { $number } — это лот: его автор продаёт. Купить можно через `/market buy`.
meets-own = Это сошлось бы с твоим же предложением { $number }, а с собой не торгуют. Сначала сними его.
swap-same = С обеих сторон один и тот же предмет. Выбери взамен другой.
reason-order = заказ на рынке
reason-swap = предложение обмена
reason-market-swap = обмен на рынке
notice-market-order = ⚖️ **{ $name }** выполняет твой заказ ({ $items }) за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
notice-market-swap = 🔄 **{ $name }** принимает твой обмен. Получено: { $items }.
notice-market-returned = ⚖️ Мир обновился, поэтому твой заказ или обмен снят. Возвращено: { $goods }.
audit-escrow = Счета рынка тоже сходятся. На нём хранится золота: { $gold }, предметов: { $items }.
audit-escrow-line = **{ $name }** (герой { $hero } в мире { $world }), { $asset }: рынок хранит { $held }, а по его счетам должно быть { $entered }.
