command-give = Подари предмет или злато на друг герой
gave = 🎁 **{ $giver }** подарява на **{ $receiver }**: { $goods }.
gold-left = { $name } остава с { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
sealed-note = Подаръкът не може да се отмени.
button-give-pick = Подари
menu-give = Подари една бройка…
give-pick = Какво даваш на **{ $name }**? С `/give` можеш да посочиш всякакво количество.
give-nothing = Нямаш нищо излишно за **{ $name }**.
