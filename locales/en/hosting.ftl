# The tools of whoever hosts the bot.

cli-doctor = Check Node, the settings, the database, the worlds and the token
cli-audit = Check that every ledger sums to what its hero holds
cli-backup = Copy the database to a new file or into a folder; the bot may be running
cli-restore = Replace the database with a backup, keeping the old one

doctor-node = Node { $version }.
doctor-node-old = Node { $version } is too old. Install Node { $least } or later.
doctor-sqlite = SQLite { $version }.
doctor-settings = The settings are valid.
doctor-database = The database { $path } is whole. Heroes: { $heroes }. Uploaded worlds: { $uploads }.
doctor-database-new = The database { $path } will be created at the first start.
doctor-database-older = The database { $path } is whole. The next start will back it up and migrate it.
doctor-upload-faulty = The world "{ $id }" of the server "{ $server }" does not pass this version's checks. Ask its admin to download it, mend it and upload it again.
doctor-fonts = No font here has the letters { $letters }, so pictures that need them are sent as words. Install { $font ->
        [cjk] Noto Sans CJK (on Debian, fonts-noto-cjk)
       *[other] the Noto fonts (on Debian, fonts-noto-core)
    }, and restart.
doctor-worlds = The worlds load: { $worlds }.
doctor-token = Discord accepts the token of { $name }. Log-ins left today: { $logInsLeft }. Shards recommended: { $shards }.
doctor-log-ins = The day's log-ins to Discord are used up. Find what keeps restarting the bot, and wait for the limit to reset.
cli-remove-old-commands = remove the commands that an earlier bot left on servers
doctor-portal = The application's settings suit the game.
doctor-no-bot-scope = The "Add App" link adds the game without its bot, and such a server gets no DMs or news. In the Developer Portal, under Installation → Default Install Settings → Guild Install, add the scope "bot".
doctor-endpoint-url = Discord sends every command to an Interactions Endpoint URL, so none reaches the bot. In the Developer Portal, empty that field under General Information.
doctor-code-grant = The invite link cannot work. In the Developer Portal, turn off Bot → Requires OAuth2 Code Grant.
doctor-commands = No server has commands left by an earlier bot.
doctor-old-commands = An earlier bot left commands that are listed beside the game's ({ $commands }). Run "arcanum doctor --remove-old-commands" to remove them.
doctor-commands-removed = The earlier bot's commands are removed ({ $commands }).
doctor-skipped = The database and the token can be checked once the settings are mended.
doctor-well = All is well.
doctor-faults = Faults to mend: { $faults }.

setting-unknown = { $name } in .env is not a setting, and is ignored.
setting-misspelt = { $name } in .env is not a setting, and is ignored. Did you mean { $meant }?
setting-line = Line { $line } of .env mentions { $name }, but cannot be read. Write it as { $name }=value.
sqlite-unusable = SQLite cannot be loaded ({ $cause }): Node was changed, or npm skipped its build. In the folder where you ran npm, run "npm pkg set allowScripts.better-sqlite3=true --json" and then "npm rebuild better-sqlite3".
database-missing = There is no database at { $path }. Check DATABASE_PATH, and the folder that you are in.
database-empty = { $path } holds no game yet. Check DATABASE_PATH, or start the bot once.
database-older = { $path } was made by an older version of Arcanum. Start the bot once to migrate it.
database-unreadable = The database { $path } cannot be read ({ $cause }). Check the path and its permissions.
database-locked = Another program is keeping { $path } locked. Close it, or try again in a moment.
migration-failed = { $path } could not be migrated ({ $cause }), and its data is unchanged. Check the free space and the permissions, or go back to the previous version.

copy-failed = { $target } could not be written ({ $cause }). Check the path, its permissions and the free space.
backup-exists = { $path } is taken, and a backup overwrites nothing. Name a new file, or a folder.
backup-missing = There is no backup at { $path }, so nothing was changed. Check the path.
backup-no-room = The disk has { $free } MiB free, and a backup needs { $needed } MiB, so none was made. The game and the earlier backups are untouched. Free some space.
backup-done = Backed up to { $path }, and verified.
restore-unfit = { $path } { $why ->
        [database-damaged] is damaged, or is not a database ({ $cause })
       *[other] is not a backup of Arcanum
    }, so nothing was changed. Choose another backup.
restore-same = { $path } is the database itself. Name a backup.
restore-in-use = A bot or another program has { $path } open, so nothing was changed. Stop it first.
restore-done = Restored { $path } from { $backup }.
restore-kept = The database that it replaced is kept as { $path }.
cli-erase = Erase a Discord account on every server; the bot may be running
cli-erase-yes = really erase; without it, the command only says whom it found
cli-export = Print all that is stored about a Discord account, as JSON
cli-user-id = A Discord user id is the long number that "Copy User ID" gives.
erase-unconfirmed = Nothing was erased. { $id } is stored as: { $players }. Add --yes to erase them for good.
erase-done = Erased { $id }: { $players }.
erase-nobody = Nothing is stored about { $id }.
erase-failed = A player on the server { $server } could not be erased: { $cause }
erase-unfinished = The rows are erased, but the file could not be written anew, so their bytes may still be in it. The bot tries again when it runs.
restore-erased = Players who were erased after that backup are erased again. Counting each of their servers: { $count }.
doctor-readable = Other users of this machine can read { $path }. The next start closes it to them, if the file is the bot's own and its disk has permissions.
doctor-clock = This machine's clock is wrong: Discord says that it is { $time }. The bot follows Discord's, but the log and the terminal game do not.
doctor-countdown = The server "{ $name }" ({ $id }) { $cause ->
        [removed] has removed the bot
       *[silent] does not have this bot, and is kept as long as somebody plays there
    }. Days of running until its data is erased: { $daysLeft }.
disk-full = The disk of { $path } has { $free } MiB free, and the game needs { $needed } MiB. Free some space.
erase-backups = Earlier backups hold their data until they expire. If one is restored here, they are erased again.
restore-no-erasures = There is no { $path }.erasures here. If anybody was erased after that backup, copy that file from the old machine, and they are erased again at the next start.
