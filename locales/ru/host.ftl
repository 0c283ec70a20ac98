# The command line and the terminal game.

cli-arcanum = Ролевая игра для сервера Discord. С токеном запускает бота, без него — игру в терминале.
cli-start = Запустить бота для Discord
cli-play = Играть в терминале
cli-play-world = мир для игры
cli-play-as = имя игрока
cli-play-db = файл базы данных; без него игра через конвейер хранится в памяти
cli-language = язык игры
cli-languages = Доступные языки: { $languages }.
cli-nim = Сыграть в «Ним» против PEN
cli-demo = Посмотреть короткую историю на настоящем движке
cli-world = Инструменты для авторов миров
cli-world-check = Показать все ошибки в мире
cli-world-new = Создать небольшой мир-заготовку
cli-world-simulate = Пройти мир за каждый народ и показать баланс
cli-simulate-seed = зерно случайных чисел
cli-simulate-fights = показать и первый бой с каждым монстром
cli-simulate-season = разыграть сезоны собирательства и торговли вместо кампании
cli-unknown = Команды «{ $name }» нет. Список покажет «arcanum --help».

no-token-note = DISCORD_TOKEN не задан, поэтому игра идёт в терминале. Чтобы запустить бота, получи токен на https://discord.com/developers/applications и впиши его в .env (см. { $guide }).
invite = Пригласи бота на сервер: { $link }
token-missing = DISCORD_TOKEN не задан. Впиши токен бота в .env (см. { $guide }) или запусти «arcanum play».
token-refused = Discord отклонил DISCORD_TOKEN. Сбрось токен на странице Bot своего приложения и впиши новый в .env.
discord-unreachable = { $step ->
        [login] Не удалось войти в Discord
       *[other] Не удалось связаться с Discord
    } ({ $cause }). Проверь сеть, часы этой машины, DISCORD_API_URL и настройки шардов.
discord-rate-limited = Discord ограничил запросы этого бота или его адреса до { $until }. Перезапуск срок не сократит. На общем хостинге причиной может быть чужой бот с того же адреса.
gateway-closed = Discord окончательно закрыл соединение с кодом { $code } ({ $reason }). Проверь SHARDS, SHARD_COUNT и нет ли новой версии игры.
port-taken = HEALTH_PORT { $port } недоступен. Выбери свободный порт.
bad-setting = В { $name } указано «{ $value }», а { $name ->
        [DISCORD_TOKEN] нужен только токен, без пробелов
        [DISCORD_API_URL] нужен адрес http или https, например http://127.0.0.1:8080/api
        [COMMANDS_PER_MINUTE] нужно целое число или 0, чтобы снять ограничение
        [LOG_LEVEL] нужно одно из значений trace, debug, info, warn, error, fatal и silent
        [SHARDS] нужно auto или номера шардов, например 0,1
        [SHARD_COUNT] нужно целое число от 1
        [HEALTH_HOST] нужен адрес этой машины, например 127.0.0.1, или 0.0.0.0 для всех сразу
        [DMS] нужно on или opt-in
        [BACKUPS_KEPT] нужно целое число до 1000 или 0, чтобы не делать ежедневных копий
        [DATABASE_PATH] нужен путь в одну строку, с закрытыми кавычками
        [HEALTH_PORT] нужен порт от 1 до 65535
       *[other] нужно что-то другое
    }.
health-host-foreign = HEALTH_HOST { $host } не принадлежит этой машине. Укажи 127.0.0.1 или 0.0.0.0 для всех её адресов.
bad-proxy = В { $name } должен быть адрес вида http://proxy.example:3128 или http://name:password@proxy.example:3128. В пароле пиши %23 вместо #, %2F вместо /, %3F вместо ? и %25 вместо %.
path-slip = Путь к базе { $path } { $slip ->
        [comment] содержит #, а в .env с этого знака начинается комментарий. Возьми DATABASE_PATH в кавычки или перенеси комментарий на отдельную строку
        [variable] содержит переменную, а подставить её здесь некому. Напиши DATABASE_PATH полностью
        [url] записан как URL. В DATABASE_PATH нужен обычный путь к файлу, например data/arcanum.db
        [quote] содержит кавычку без пары. Проверь DATABASE_PATH
       *[windows] записан для Windows, а здесь другая система. Напиши DATABASE_PATH по образцу data/arcanum.db
    }.
bad-shards = Вместе с SHARDS нужен SHARD_COUNT, и номер каждого шарда должен быть меньше него.
setting-encoding = В { $name } в .env есть нечитаемые буквы. Сохрани файл в UTF-8.
database-unwritable = Не удаётся открыть базу данных { $path } для записи ({ $cause }). Проверь DATABASE_PATH и права на папку.
database-damaged = Файл { $path } повреждён или это не база данных ({ $cause }). Проверь DATABASE_PATH или восстанови резервную копию.
database-newer = Файл { $path } создан более новой версией Arcanum и остался нетронутым. Обнови Arcanum.
database-unreleased = Файл { $path } создан другой невыпущенной сборкой Arcanum и остался нетронутым. Восстанови копию, сделанную перед миграцией, или начни новую базу.
database-foreign = { $path } — база данных другой программы, она осталась нетронутой. Проверь DATABASE_PATH.
world-not-found = «{ $name }» — не файл, не папка и не известный мир ({ $known }). Проверь --world.
file-unreadable = Не удаётся прочитать { $path }. Проверь путь и права доступа.
file-unwritable = Не удаётся записать { $path }. Проверь путь и права доступа.
file-saved = Сохранено в { $path }

terminal-welcome = Введи номер или команду. Tab дополняет, «help» объясняет, «quit» завершает игру.
terminal-goodbye = Игра сохранена.
now-playing = Сейчас играет **{ $name }**.
no-such-button = { $most ->
        [0] Кнопок пока нет. Попробуй `look`.
       *[other] Кнопки с таким номером нет. Последняя — { $most }.
    }
not-pressable = «{ $label }» сейчас недоступно. Выбери другую кнопку.
surplus-words = «{ $words }» не подходит к этой команде. Она пишется так: `{ $usage }`

demo-heroes = Двое друзей создают героев
demo-quest = Ann берёт задание и вооружается
demo-fight = Она выходит против Падшего шамана и отвечает на каждый объявленный приём
demo-reward = Награда получена, пора за покупками
demo-gift = Bob получает подарок, а в её счётной книге появляется запись
demo-end = Это была настоящая игра. Теперь твоя очередь: arcanum play
discord-refused = Discord отказал { $step ->
        [login] во входе
        [registration] в регистрации команд игры
       *[other] в ответе на вопрос о приложении
    } и назвал причину: { $cause }
cli-simulate-front = разыграть недели на фронте вместо кампании
