command-give = Подарить предмет или золото другому герою
gave = 🎁 **{ $giver }** дарит, **{ $receiver }** получает: { $goods }.
gold-left = { $name }: в кошельке { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
sealed-note = Подарок отменить нельзя.
button-give-pick = Подарить
menu-give = Подарить одну штуку…
give-pick = Что получит от тебя **{ $name }**? Любое количество можно указать в `/give`.
give-nothing = Лишнего у тебя нет, и **{ $name }** останется без подарка.
