# The command line and the terminal game.

cli-arcanum = An RPG for a Discord server. With a token it runs the bot, and without one the terminal game.
cli-start = Run the Discord bot
cli-play = Play in the terminal
cli-play-world = the world to play
cli-play-as = the player's name
cli-play-db = the database file; piped play is otherwise kept in memory
cli-language = the language to play in
cli-languages = The languages are: { $languages }.
cli-nim = Play the heap game against PEN
cli-demo = Watch a short story played on the real engine
cli-world = Tools for world authors
cli-world-check = Report every fault in a world
cli-world-new = Write a small world to start from
cli-world-simulate = Play a world through with each race, and print its balance
cli-simulate-seed = the seed of the rolls
cli-simulate-fights = also show how each monster's first fight goes
cli-simulate-season = play seasons of collecting and trade in place of the campaign
cli-unknown = There is no command "{ $name }". "arcanum --help" lists them.

no-token-note = No DISCORD_TOKEN is set, so this is the terminal game. To run the bot, get a token at https://discord.com/developers/applications and put it in .env (see { $guide }).
invite = Invite the bot to a server: { $link }
token-missing = DISCORD_TOKEN is not set. Put your bot's token in .env (see { $guide }), or use "arcanum play".
token-refused = Discord refused DISCORD_TOKEN. Reset the token on your application's Bot page, and put the new one in .env.
discord-unreachable = { $step ->
        [login] Could not log in to Discord
       *[other] Could not reach Discord
    } ({ $cause }). Check the network, this machine's clock, DISCORD_API_URL and the shard settings.
discord-rate-limited = Discord has rate-limited this bot or its address until { $until }. Restarting does not shorten that. On shared hosting, another bot at the same address may be the cause.
gateway-closed = Discord closed the connection for good, with code { $code } ({ $reason }). Check SHARDS and SHARD_COUNT, and that the game is up to date.
port-taken = HEALTH_PORT { $port } cannot be used. Choose a free port.
bad-setting = { $name } is "{ $value }", but must be { $name ->
        [DISCORD_TOKEN] the token alone, with no spaces
        [DISCORD_API_URL] an http or https address, such as http://127.0.0.1:8080/api
        [COMMANDS_PER_MINUTE] a whole number, or 0 for no limit
        [LOG_LEVEL] one of trace, debug, info, warn, error, fatal and silent
        [SHARDS] auto, or shard numbers such as 0,1
        [SHARD_COUNT] a whole number from 1
        [HEALTH_HOST] an address of this machine, such as 127.0.0.1, or 0.0.0.0 for all of them
        [DMS] on or opt-in
        [BACKUPS_KEPT] a whole number up to 1000, or 0 for no daily backups
        [DATABASE_PATH] a path on one line, with its quotes closed
        [HEALTH_PORT] a port from 1 to 65535
       *[other] something else
    }.
health-host-foreign = HEALTH_HOST { $host } is not an address of this machine. Use 127.0.0.1, or 0.0.0.0 for all of them.
bad-proxy = { $name } must be an address such as http://proxy.example:3128 or http://name:password@proxy.example:3128. In a password, write # as %23, / as %2F, ? as %3F and % as %25.
path-slip = The database's path { $path } { $slip ->
        [comment] has a #, which in .env begins a comment. Put DATABASE_PATH in quotes, or write the comment on a line of its own
        [variable] has a variable, which nothing fills in here. Write DATABASE_PATH out in full
        [url] is a URL. DATABASE_PATH is a plain path to a file, such as data/arcanum.db
        [quote] has a quote without its pair. Check DATABASE_PATH
       *[windows] is written for Windows, which this machine does not run. Write DATABASE_PATH as in data/arcanum.db
    }.
bad-shards = SHARDS needs SHARD_COUNT as well, and every shard number must be below it.
setting-encoding = { $name } in .env has letters that cannot be read. Save the file as UTF-8.
database-unwritable = The database { $path } cannot be opened for writing ({ $cause }). Check DATABASE_PATH and the folder's permissions.
database-damaged = { $path } is damaged, or is not a database ({ $cause }). Check DATABASE_PATH, or restore a backup.
database-newer = { $path } was made by a newer version of Arcanum, and was left untouched. Update Arcanum.
database-unreleased = { $path } was made by another unreleased build of Arcanum, and was left untouched. Restore the backup made before its migration, or start a new database.
database-foreign = { $path } is some other program's database, and was left untouched. Check DATABASE_PATH.
world-not-found = "{ $name }" is neither a file, a folder nor a known world ({ $known }). Check --world.
file-unreadable = { $path } cannot be read. Check the path and its permissions.
file-unwritable = { $path } cannot be written. Check the path and its permissions.
file-saved = Saved as { $path }

terminal-welcome = Type a number or a command. Tab completes, "help" explains, "quit" leaves.
terminal-goodbye = Your game is saved.
now-playing = Playing as **{ $name }**.
no-such-button = { $most ->
        [0] There are no buttons to press yet. Try `look`.
       *[other] No button has that number. The last is { $most }.
    }
not-pressable = "{ $label }" cannot be used just now. Choose another button.
surplus-words = "{ $words }" does not fit that command, which is: `{ $usage }`

demo-heroes = Two friends make heroes
demo-quest = Ann takes a quest, and arms herself
demo-fight = She faces the Fallen Shaman, and answers each move that he announces
demo-reward = The quest pays, and she goes shopping
demo-gift = A gift for Bob, entered in her ledger
demo-end = That was the real game. Play it yourself with: arcanum play
discord-refused = Discord refused { $step ->
        [login] the log-in
        [registration] to register the game's commands
       *[other] a question about the application
    }, and gave this reason: { $cause }
cli-simulate-front = play weeks at the front in place of the campaign
