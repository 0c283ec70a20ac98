# The tools of whoever hosts the bot.

cli-doctor = Провери Node, настройките, базата данни, световете и токена
cli-audit = Провери дали всеки тефтер отговаря на имуществото на героя
cli-backup = Копирай базата данни в нов файл или в папка; ботът може да работи
cli-restore = Замени базата данни с резервно копие, като запазиш старата

doctor-node = Node { $version }.
doctor-node-old = Версията Node { $version } е твърде стара. Инсталирай Node { $least } или по-нова.
doctor-sqlite = SQLite { $version }.
doctor-settings = Настройките са валидни.
doctor-database = Базата данни { $path } е здрава. Герои: { $heroes }. Качени светове: { $uploads }.
doctor-database-new = Базата данни { $path } ще се създаде при първото пускане.
doctor-database-older = Базата данни { $path } е здрава. При следващото пускане ще бъде копирана и мигрирана.
doctor-upload-faulty = Светът „{ $id }“ на сървъра „{ $server }“ не минава проверките на тази версия. Помоли администратора му да го изтегли, поправи и качи отново.
doctor-fonts = Никой шрифт тук няма буквите { $letters }, затова картините с тях се заменят с текст. Инсталирай { $font ->
        [cjk] Noto Sans CJK (в Debian: fonts-noto-cjk)
       *[other] шрифтовете Noto (в Debian: fonts-noto-core)
    } и рестартирай бота.
doctor-worlds = Световете се зареждат: { $worlds }.
doctor-token = Discord приема токена на { $name }. Оставащи влизания за днес: { $logInsLeft }. Препоръчани шардове: { $shards }.
doctor-log-ins = Влизанията в Discord за деня са изчерпани. Открий какво рестартира бота и изчакай лимитът да се поднови.
cli-remove-old-commands = премахва командите, оставени в сървърите от предишен бот
doctor-portal = Настройките на приложението са подходящи за играта.
doctor-no-bot-scope = Връзката „Add App“ добавя играта без бота, а такъв сървър не получава нито лични съобщения, нито новини. В Developer Portal отвори Installation → Default Install Settings → Guild Install и добави scope „bot“.
doctor-endpoint-url = Discord праща всички команди на Interactions Endpoint URL и те не стигат до бота. Изчисти това поле в Developer Portal, в раздела General Information.
doctor-code-grant = Връзката за покана няма да проработи. В Developer Portal изключи Bot → Requires OAuth2 Code Grant.
doctor-commands = В сървърите няма команди от предишен бот.
doctor-old-commands = Предишен бот е оставил команди, които се виждат редом с тези на играта ({ $commands }). За да ги премахнеш, пусни „arcanum doctor --remove-old-commands“.
doctor-commands-removed = Командите на предишния бот са премахнати ({ $commands }).
doctor-skipped = Базата данни и токенът могат да се проверят, след като поправиш настройките.
doctor-well = Всичко е наред.
doctor-faults = Грешки за поправяне: { $faults }.

setting-unknown = { $name } в .env не е настройка и се пренебрегва.
setting-misspelt = { $name } в .env не е настройка и се пренебрегва. Може би { $meant }?
setting-line = Ред { $line } на .env споменава { $name }, но не може да се прочете. Запиши го като { $name }=стойност.
sqlite-unusable = SQLite не може да се зареди ({ $cause }): Node е сменен или npm е пропуснал компилирането. В папката, където е пускан npm, изпълни „npm pkg set allowScripts.better-sqlite3=true --json“, а после „npm rebuild better-sqlite3“.
database-missing = В { $path } няма база данни. Провери DATABASE_PATH и в коя папка си.
database-empty = В { $path } още няма игра. Провери DATABASE_PATH или пусни бота веднъж.
database-older = Файлът { $path } е от по-стара версия на Arcanum. Пусни бота веднъж, за да го мигрира.
database-unreadable = Базата данни { $path } не може да се прочете ({ $cause }). Провери пътя и правата за достъп.
database-locked = Друга програма държи { $path } заключен. Затвори я или опитай пак след малко.
migration-failed = Базата { $path } не можа да се мигрира ({ $cause }) и данните ѝ не са променени. Провери свободното място и правата или се върни към предишната версия.

copy-failed = { $target } не можа да се запише ({ $cause }). Провери пътя, правата и свободното място.
backup-exists = Пътят { $path } е зает, а резервното копие не презаписва нищо. Посочи нов файл или папка.
backup-missing = В { $path } няма резервно копие, затова нищо не е променено. Провери пътя.
backup-no-room = На диска има { $free } MiB свободни, а за копие трябват { $needed } MiB, затова то не е направено. Играта и предишните копия са непокътнати. Освободи място.
backup-done = Резервното копие е записано в { $path } и проверено.
restore-unfit = Файлът { $path } { $why ->
        [database-damaged] е повреден или не е база данни ({ $cause })
       *[other] не е резервно копие на Arcanum
    }, затова нищо не е променено. Избери друго копие.
restore-same = { $path } е самата база данни. Посочи резервно копие.
restore-in-use = Бот или друга програма държи { $path } отворен, затова нищо не е променено. Първо ги спри.
restore-done = Базата { $path } е възстановена от { $backup }.
restore-kept = Предишната база данни е запазена като { $path }.
cli-erase = Изтрий акаунт в Discord от всички сървъри; ботът може да работи
cli-erase-yes = наистина изтрий; без това командата само казва кого е намерила
cli-export = Изведи като JSON всичко, което се пази за акаунт в Discord
cli-user-id = ID на потребител в Discord е дългото число, което дава „Копиране на потребителското ID“.
erase-unconfirmed = Нищо не е изтрито. { $id } се пази като: { $players }. Добави --yes, за да изтриеш завинаги.
erase-done = { $id } е изтрит: { $players }.
erase-nobody = За { $id } не се пази нищо.
erase-failed = Играч на сървъра { $server } не можа да бъде изтрит: { $cause }
erase-unfinished = Записите са изтрити, но файлът не можа да се запише наново, така че байтовете им може още да са в него. Ботът ще опита пак, когато работи.
restore-erased = Играчите, изтрити след това копие, са изтрити отново. Като се брои всеки техен сървър: { $count }.
doctor-readable = Други потребители на машината могат да четат { $path }. Следващото пускане ще им спре достъпа, ако файлът е на бота и дискът поддържа права.
doctor-clock = Часовникът на машината греши: според Discord сега е { $time }. Ботът следва часовника на Discord, но дневникът и играта в терминала не го следват.
doctor-countdown = Сървърът „{ $name }“ ({ $id }) { $cause ->
        [removed] е премахнал бота
       *[silent] е без този бот и се пази, докато някой играе там
    }. Дни работа до изтриването на данните му: { $daysLeft }.
disk-full = На диска с { $path } има { $free } MiB свободни, а на играта ѝ трябват { $needed } MiB. Освободи място.
erase-backups = По-ранните копия пазят тези данни, докато изтекат. Ако някое бъде възстановено тук, данните се изтриват отново.
restore-no-erasures = Тук няма { $path }.erasures. Ако някой е изтрит след това копие, пренеси този файл от старата машина и при следващото пускане ще бъде изтрит отново.
