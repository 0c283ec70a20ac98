command-today = Виж какво е отворено днес и какво те чака
button-today = Днес
today-no-hero = 👤 Създай герой: едно натискане
today-all-done = Нищо не те чака. Порадвай се.
today-turns = Новият ден започва { $when }.
today-mail = 📬 Непрочетена поща
today-bounty = 🎯 Поръчка те чака във всеки град
today-bounty-taken = { $left ->
        [0] 🎯 Поръчката е изпълнена
       *[other] 🎯 Поръчка: { $monster } ×{ $left }
    }
