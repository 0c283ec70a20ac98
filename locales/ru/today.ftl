command-today = Что сегодня открыто и что тебя ждёт
button-today = Сегодня
today-no-hero = 👤 Создай героя: это одно нажатие
today-all-done = Дел нет. Наслаждайся.
today-turns = Новый день начнётся { $when }.
today-mail = 📬 Непрочитанные письма
today-bounty = 🎯 Заказ дня ждёт в любом городе
today-bounty-taken = { $left ->
        [0] 🎯 Заказ дня выполнен
       *[other] 🎯 Заказ: { $monster } ×{ $left }
    }
