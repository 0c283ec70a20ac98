command-give = Подарить предмет или золото другому герою
gave = 🎁 **{ $giver }** дарит, **{ $receiver }** получает: { $goods }.
gold-left = { $name }: в кошельке { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
sealed-note = Подарок отменить нельзя.
