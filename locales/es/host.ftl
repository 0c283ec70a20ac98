cli-arcanum = Un juego de rol para un servidor de Discord. Con token ejecuta el bot; sin él, el juego de terminal.
cli-start = Ejecuta el bot de Discord
cli-play = Juega en la terminal
cli-play-world = el mundo en el que jugar
cli-play-as = el nombre de quien juega
cli-play-db = el archivo de la base de datos; sin él, lo jugado por tubería queda en memoria
cli-language = el idioma en el que jugar
cli-languages = Los idiomas son: { $languages }.
cli-nim = Juega al juego del montón contra PEN
cli-demo = Mira una breve historia jugada en el motor real
cli-world = Herramientas para crear mundos
cli-world-check = Señala todos los errores de un mundo
cli-world-new = Escribe un mundo pequeño del que partir
cli-world-simulate = Juega un mundo entero con cada raza y muestra su equilibrio
cli-simulate-seed = la semilla de las tiradas
cli-simulate-fights = muestra también cómo va el primer combate con cada monstruo
cli-simulate-season = juega temporadas de colección y comercio en vez de la campaña
cli-unknown = No existe el comando «{ $name }». «arcanum --help» los enumera.

no-token-note = No hay DISCORD_TOKEN, así que este es el juego de terminal. Para ejecutar el bot, obtén un token en https://discord.com/developers/applications y ponlo en .env (consulta { $guide }).
invite = Invita al bot a un servidor: { $link }
token-missing = Falta DISCORD_TOKEN. Pon el token de tu bot en .env (consulta { $guide }) o usa «arcanum play».
token-refused = Discord rechazó DISCORD_TOKEN. Restablece el token en la página Bot de tu aplicación y pon el nuevo en .env.
discord-unreachable = { $step ->
        [login] No se pudo iniciar sesión en Discord
       *[other] No se pudo conectar con Discord
    } ({ $cause }). Revisa la red, el reloj de esta máquina, DISCORD_API_URL y los ajustes de shards.
discord-rate-limited = Discord ha limitado las peticiones de este bot o de su dirección hasta { $until }. Reiniciar no acorta la espera. En un alojamiento compartido, la causa puede ser otro bot con la misma dirección.
gateway-closed = Discord cerró la conexión definitivamente, con el código { $code } ({ $reason }). Revisa SHARDS y SHARD_COUNT, y que el juego esté actualizado.
port-taken = No se puede usar HEALTH_PORT { $port }. Elige un puerto libre.
bad-setting = { $name } es «{ $value }», pero debe ser { $name ->
        [DISCORD_TOKEN] solo el token, sin espacios
        [DISCORD_API_URL] una dirección http o https, como http://127.0.0.1:8080/api
        [COMMANDS_PER_MINUTE] un número entero, o 0 para no poner límite
        [LOG_LEVEL] trace, debug, info, warn, error, fatal o silent
        [SHARDS] auto, o números de shard como 0,1
        [SHARD_COUNT] un número entero a partir de 1
        [HEALTH_HOST] una dirección de esta máquina, como 127.0.0.1, o 0.0.0.0 para todas
        [DMS] on u opt-in
        [BACKUPS_KEPT] un número entero hasta 1000, o 0 para no hacer copias diarias
        [DATABASE_PATH] una ruta en una sola línea, con las comillas cerradas
        [HEALTH_PORT] un puerto del 1 al 65535
       *[other] otra cosa
    }.
health-host-foreign = HEALTH_HOST { $host } no es una dirección de esta máquina. Usa 127.0.0.1, o 0.0.0.0 para todas.
bad-proxy = { $name } debe ser una dirección como http://proxy.example:3128 o http://name:password@proxy.example:3128. En una contraseña, escribe # como %23, / como %2F, ? como %3F y % como %25.
path-slip = La ruta de la base de datos { $path } { $slip ->
        [comment] tiene un #, que en .env inicia un comentario. Pon DATABASE_PATH entre comillas o escribe el comentario en una línea aparte
        [variable] tiene una variable, que aquí nada sustituye. Escribe DATABASE_PATH por extenso
        [url] es una URL. DATABASE_PATH es una simple ruta a un archivo, como data/arcanum.db
        [quote] tiene una comilla sin pareja. Revisa DATABASE_PATH
       *[windows] está escrita para Windows, que esta máquina no usa. Escribe DATABASE_PATH al estilo de data/arcanum.db
    }.
bad-shards = SHARDS necesita también SHARD_COUNT, y cada número de shard debe ser menor que este.
setting-encoding = En .env, { $name } tiene letras que no se pueden leer. Guarda el archivo como UTF-8.
database-unwritable = La base de datos { $path } no se puede abrir para escritura ({ $cause }). Revisa DATABASE_PATH y los permisos de la carpeta.
database-damaged = El archivo { $path } está dañado o no es una base de datos ({ $cause }). Revisa DATABASE_PATH o restaura una copia de seguridad.
database-newer = { $path } es de una versión más reciente de Arcanum y no se ha tocado. Actualiza Arcanum.
database-unreleased = { $path } es de otra compilación no publicada de Arcanum y no se ha tocado. Restaura la copia anterior a su migración o empieza una base de datos nueva.
database-foreign = { $path } es la base de datos de otro programa y no se ha tocado. Revisa DATABASE_PATH.
world-not-found = «{ $name }» no es un archivo, una carpeta ni un mundo conocido ({ $known }). Revisa --world.
file-unreadable = No se puede leer { $path }. Revisa la ruta y sus permisos.
file-unwritable = No se puede escribir { $path }. Revisa la ruta y sus permisos.
file-saved = Guardado como { $path }

terminal-welcome = Escribe un número o un comando. Tab completa, «help» explica y «quit» sale.
terminal-goodbye = Tu partida está guardada.
now-playing = Juegas como **{ $name }**.
no-such-button = { $most ->
        [0] Aún no hay botones que pulsar. Prueba `look`.
       *[other] Ningún botón tiene ese número. El último es el { $most }.
    }
not-pressable = «{ $label }» no se puede usar ahora. Elige otro botón.
surplus-words = «{ $words }» no encaja en ese comando, que es: `{ $usage }`

demo-heroes = Ann y Bob crean sus héroes
demo-quest = Ann acepta una misión y se arma
demo-fight = Se enfrenta al Chamán Caído y contrarresta cada maniobra que él anuncia
demo-reward = Cobra la misión y se va de compras
demo-gift = Un regalo para Bob, anotado en el libro de cuentas
demo-end = Eso era el juego de verdad. Pruébalo tú con: arcanum play
discord-refused = Discord rechazó { $step ->
        [login] el inicio de sesión
        [registration] el registro de los comandos del juego
       *[other] una consulta sobre la aplicación
    } y dio este motivo: { $cause }
cli-simulate-front = juega semanas en el frente en vez de la campaña
