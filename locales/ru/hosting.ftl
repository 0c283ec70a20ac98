# The tools of whoever hosts the bot.

cli-doctor = Проверить Node, настройки, базу данных, миры и токен
cli-audit = Сверить каждую счётную книгу с имуществом героя
cli-backup = Скопировать базу данных в новый файл или в папку; бота можно не останавливать
cli-restore = Заменить базу данных резервной копией, сохранив прежнюю

doctor-node = Node { $version }.
doctor-node-old = Версия Node { $version } устарела. Установи Node { $least } или новее.
doctor-sqlite = SQLite { $version }.
doctor-settings = Настройки в порядке.
doctor-database = База данных { $path } цела. Героев: { $heroes }. Загруженных миров: { $uploads }.
doctor-database-new = База данных { $path } будет создана при первом запуске.
doctor-database-older = База данных { $path } цела. При следующем запуске игра сделает резервную копию и обновит базу.
doctor-upload-faulty = Мир «{ $id }» сервера «{ $server }» не проходит проверки этой версии. Попроси администратора сервера скачать его, исправить и загрузить снова.
doctor-fonts = Ни в одном здешнем шрифте нет букв { $letters }, поэтому картинки с ними заменяются текстом. Установи { $font ->
        [cjk] Noto Sans CJK (в Debian — fonts-noto-cjk)
       *[other] шрифты Noto (в Debian — fonts-noto-core)
    } и перезапусти бота.
doctor-worlds = Миры загружаются: { $worlds }.
doctor-token = Discord принимает токен бота { $name }. Осталось входов на сегодня: { $logInsLeft }. Рекомендуется шардов: { $shards }.
doctor-log-ins = Входы в Discord на сегодня исчерпаны. Выясни, что перезапускает бота, и дождись сброса лимита.
cli-remove-old-commands = удалить команды, которые оставил на серверах прежний бот
doctor-portal = Настройки приложения подходят игре.
doctor-no-bot-scope = Ссылка «Add App» добавляет игру без бота, и такой сервер не получает ни личных сообщений, ни новостей. В Developer Portal открой Installation → Default Install Settings → Guild Install и добавь scope «bot».
doctor-endpoint-url = Discord отправляет все команды на Interactions Endpoint URL, и до бота они не доходят. Очисти это поле в Developer Portal, в разделе General Information.
doctor-code-grant = Ссылка-приглашение не сработает. В Developer Portal выключи Bot → Requires OAuth2 Code Grant.
doctor-commands = Команд прежнего бота на серверах нет.
doctor-old-commands = Прежний бот оставил команды, и они видны рядом с игровыми ({ $commands }). Чтобы удалить их, запусти «arcanum doctor --remove-old-commands».
doctor-commands-removed = Команды прежнего бота удалены ({ $commands }).
doctor-skipped = Базу данных и токен можно будет проверить, когда настройки будут исправлены.
doctor-well = Всё в порядке.
doctor-faults = Нужно исправить ошибок: { $faults }.

setting-unknown = { $name } в .env — не настройка и не учитывается.
setting-misspelt = { $name } в .env — не настройка и не учитывается. Может быть, { $meant }?
setting-line = В строке { $line } файла .env упомянуто { $name }, но она не читается. Запиши её как { $name }=значение.
sqlite-unusable = Не удаётся загрузить SQLite ({ $cause }): сменилась версия Node или npm пропустил сборку. В папке, где запускался npm, выполни «npm pkg set allowScripts.better-sqlite3=true --json», а затем «npm rebuild better-sqlite3».
database-missing = По пути { $path } нет базы данных. Проверь DATABASE_PATH и текущую папку.
database-empty = В { $path } ещё нет игры. Проверь DATABASE_PATH или один раз запусти бота.
database-older = Файл { $path } создан более старой версией Arcanum. Один раз запусти бота, чтобы обновить базу.
database-unreadable = Не удаётся прочитать базу данных { $path } ({ $cause }). Проверь путь и права доступа.
database-locked = Файл { $path } заблокирован другой программой. Закрой её или попробуй чуть позже.
migration-failed = Не удалось обновить базу { $path } ({ $cause }); данные не изменились. Проверь свободное место и права доступа или вернись к прежней версии.

copy-failed = Не удалось записать { $target } ({ $cause }). Проверь путь, права доступа и свободное место.
backup-exists = Путь { $path } занят, а резервная копия ничего не перезаписывает. Укажи новый файл или папку.
backup-missing = По пути { $path } нет резервной копии, поэтому ничего не изменилось. Проверь путь.
backup-no-room = На диске свободно { $free } МиБ, а для копии нужно { $needed } МиБ, поэтому она не сделана. Игра и прежние копии не тронуты. Освободи место.
backup-done = Резервная копия записана в { $path } и проверена.
restore-unfit = Файл { $path } { $why ->
        [database-damaged] повреждён или это не база данных ({ $cause })
       *[other] не является резервной копией Arcanum
    }, поэтому ничего не изменилось. Выбери другую копию.
restore-same = { $path } — это сама база данных. Укажи резервную копию.
restore-in-use = Файл { $path } открыт ботом или другой программой, поэтому ничего не изменилось. Сначала останови их.
restore-done = База { $path } восстановлена из { $backup }.
restore-kept = Прежняя база данных сохранена как { $path }.
cli-erase = Стереть аккаунт Discord на всех серверах; бот может работать
cli-erase-yes = действительно стереть; без этого команда лишь скажет, кого нашла
cli-export = Вывести в JSON всё, что хранится об аккаунте Discord
cli-user-id = ID пользователя Discord — это длинное число, которое даёт «Копировать ID пользователя».
erase-unconfirmed = Ничего не стёрто. { $id } хранится как: { $players }. Добавь --yes, чтобы стереть навсегда.
erase-done = { $id } стёрт: { $players }.
erase-nobody = О { $id } ничего не хранится.
erase-failed = Не удалось стереть игрока на сервере { $server }: { $cause }
erase-unfinished = Записи стёрты, но файл не удалось переписать заново, так что их байты ещё могут быть в нём. Бот повторит попытку, когда будет работать.
restore-erased = Игроки, стёртые после этой копии, стёрты снова. Считая каждый их сервер: { $count }.
doctor-readable = Другие пользователи этой машины могут читать { $path }. Следующий запуск закроет им доступ, если файл принадлежит боту, а диск поддерживает права.
doctor-clock = Часы этой машины врут: по словам Discord, сейчас { $time }. Бот следует часам Discord, а журнал и игра в терминале — нет.
doctor-countdown = Сервер «{ $name }» ({ $id }) { $cause ->
        [removed] удалил бота
       *[silent] обходится без этого бота и хранится, пока там кто-то играет
    }. Дней работы до стирания его данных: { $daysLeft }.
disk-full = На диске с { $path } свободно { $free } МиБ, а игре нужно { $needed } МиБ. Освободи место.
erase-backups = В прежних копиях эти данные хранятся, пока копии не истекут. Если восстановить такую копию здесь, они будут стёрты снова.
restore-no-erasures = Здесь нет файла { $path }.erasures. Если кого-то стёрли после этой копии, перенеси этот файл со старой машины, и при следующем запуске их сотрут снова.
