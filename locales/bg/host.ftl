# The command line and the terminal game.

cli-arcanum = Ролева игра за сървър в Discord. С токен пуска бота, а без него — играта в терминала.
cli-start = Пусни бота за Discord
cli-play = Играй в терминала
cli-play-world = светът, в който да играеш
cli-play-as = името на играча
cli-play-db = файлът на базата данни; без него игра с пренасочен вход се пази в паметта
cli-language = езикът на играта
cli-languages = Езиците са: { $languages }.
cli-nim = Играй „Ним“ срещу PEN
cli-demo = Гледай кратка история, изиграна в истинската игра
cli-world = Инструменти за автори на светове
cli-world-check = Покажи всички грешки в свят
cli-world-new = Създай малък свят, от който да започнеш
cli-world-simulate = Изиграй свят с всеки народ и покажи баланса му
cli-simulate-seed = зърното на случайните числа
cli-simulate-fights = покажи и първата битка с всяко чудовище
cli-simulate-season = изиграва сезони на събиране и търговия вместо кампанията
cli-unknown = Няма команда „{ $name }“. „arcanum --help“ ги изброява.

no-token-note = Не е зададен DISCORD_TOKEN, затова играта е в терминала. За да пуснеш бота, вземи токен от https://discord.com/developers/applications и го сложи в .env (виж { $guide }).
invite = Покани бота в сървър: { $link }
token-missing = Не е зададен DISCORD_TOKEN. Сложи токена на бота в .env (виж { $guide }) или използвай „arcanum play“.
token-refused = Discord отхвърли DISCORD_TOKEN. Поднови токена от страницата Bot на приложението си и сложи новия в .env.
discord-unreachable = { $step ->
        [login] Входът в Discord не успя
       *[other] Няма връзка с Discord
    } ({ $cause }). Провери мрежата, часовника на машината, DISCORD_API_URL и настройките на шардовете.
discord-rate-limited = Discord е ограничил заявките на този бот или на адреса му до { $until }. Рестартирането не скъсява срока. При споделен хостинг причината може да е чужд бот на същия адрес.
gateway-closed = Discord затвори връзката окончателно с код { $code } ({ $reason }). Провери SHARDS, SHARD_COUNT и дали играта е обновена.
port-taken = HEALTH_PORT { $port } не може да се използва. Избери свободен порт.
bad-setting = { $name } е „{ $value }“, а трябва да е { $name ->
        [DISCORD_TOKEN] само токенът, без интервали
        [DISCORD_API_URL] адрес с http или https, например http://127.0.0.1:8080/api
        [COMMANDS_PER_MINUTE] цяло число или 0, за да няма ограничение
        [LOG_LEVEL] едно от trace, debug, info, warn, error, fatal и silent
        [SHARDS] auto или номера на шардове, например 0,1
        [SHARD_COUNT] цяло число от 1 нагоре
        [HEALTH_HOST] адрес на тази машина, например 127.0.0.1, или 0.0.0.0 за всичките
        [DMS] on или opt-in
        [BACKUPS_KEPT] цяло число до 1000 или 0, за да няма ежедневни копия
        [DATABASE_PATH] път на един ред, със затворени кавички
        [HEALTH_PORT] порт от 1 до 65535
       *[other] нещо друго
    }.
health-host-foreign = HEALTH_HOST { $host } не е адрес на тази машина. Сложи 127.0.0.1 или 0.0.0.0 за всичките ѝ адреси.
bad-proxy = { $name } трябва да е адрес като http://proxy.example:3128 или http://name:password@proxy.example:3128. В паролата пиши %23 вместо #, %2F вместо /, %3F вместо ? и %25 вместо %.
path-slip = Пътят до базата { $path } { $slip ->
        [comment] съдържа #, а в .env с този знак започва коментар. Сложи DATABASE_PATH в кавички или премести коментара на отделен ред
        [variable] съдържа променлива, а тук няма кой да я замести. Изпиши DATABASE_PATH изцяло
        [url] е записан като URL. DATABASE_PATH е обикновен път до файл, например data/arcanum.db
        [quote] съдържа кавичка без втората. Провери DATABASE_PATH
       *[windows] е записан за Windows, а системата тук е друга. Напиши DATABASE_PATH по образеца data/arcanum.db
    }.
bad-shards = SHARDS изисква и SHARD_COUNT, а номерът на всеки шард трябва да е по-малък от него.
setting-encoding = В { $name } в .env има букви, които не се четат. Запази файла като UTF-8.
database-unwritable = Базата данни { $path } не може да се отвори за запис ({ $cause }). Провери DATABASE_PATH и правата на папката.
database-damaged = Файлът { $path } е повреден или не е база данни ({ $cause }). Провери DATABASE_PATH или възстанови резервно копие.
database-newer = Файлът { $path } е от по-нова версия на Arcanum и остава непокътнат. Обнови Arcanum.
database-unreleased = Файлът { $path } е от друга неиздадена версия на Arcanum и остава непокътнат. Възстанови копието отпреди миграцията или започни нова база.
database-foreign = { $path } е база данни на друга програма и остава непокътната. Провери DATABASE_PATH.
world-not-found = „{ $name }“ не е нито файл, нито папка, нито познат свят ({ $known }). Провери --world.
file-unreadable = { $path } не може да се прочете. Провери пътя и правата за достъп.
file-unwritable = { $path } не може да се запише. Провери пътя и правата за достъп.
file-saved = Запазено като { $path }

terminal-welcome = Въведи номер или команда. Tab допълва, „help“ обяснява, „quit“ затваря играта.
terminal-goodbye = Играта ти е запазена.
now-playing = Играеш като **{ $name }**.
no-such-button = { $most ->
        [0] Още няма бутони. Опитай `look`.
       *[other] Няма бутон с такъв номер. Последният е { $most }.
    }
not-pressable = „{ $label }“ не е достъпно в момента. Избери друг бутон.
surplus-words = „{ $words }“ не пасва на тази команда. Тя се пише така: `{ $usage }`

demo-heroes = Двама приятели си създават герои
demo-quest = Ann взема задача и се въоръжава
demo-fight = Тя се изправя срещу Падналия шаман и отговаря на всеки ход, който той обявява
demo-reward = Наградата е получена и тя отива на пазар
demo-gift = Подарък за Bob, вписан в тефтера ѝ
demo-end = Това беше истинската игра. Сега е твой ред: arcanum play
discord-refused = Discord отказа { $step ->
        [login] входа
        [registration] да регистрира командите на играта
       *[other] да отговори за приложението
    } с тази причина: { $cause }
cli-simulate-front = изиграва седмици на фронта вместо кампанията
