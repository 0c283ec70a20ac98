cli-doctor = Comprueba Node, los ajustes, la base de datos, los mundos y el token
cli-audit = Comprueba que cada libro de cuentas cuadre con lo que tiene su héroe
cli-backup = Copia la base de datos a un archivo nuevo o a una carpeta; el bot puede estar en marcha
cli-restore = Sustituye la base de datos por una copia de seguridad y conserva la anterior

doctor-node = Node { $version }.
doctor-node-old = Node { $version } es demasiado antiguo. Instala Node { $least } o posterior.
doctor-sqlite = SQLite { $version }.
doctor-settings = Los ajustes son válidos.
doctor-database = La base de datos { $path } está íntegra. Héroes: { $heroes }. Mundos subidos: { $uploads }.
doctor-database-new = La base de datos { $path } se creará en el primer arranque.
doctor-database-older = La base de datos { $path } está íntegra. El próximo arranque hará una copia de seguridad y la migrará.
doctor-upload-faulty = El mundo «{ $id }» del servidor «{ $server }» no pasa las comprobaciones de esta versión. Pide a su admin que lo descargue, lo corrija y lo vuelva a subir.
doctor-fonts = Ninguna fuente de aquí tiene las letras { $letters }, así que las imágenes que las necesitan se envían como texto. Instala { $font ->
        [cjk] Noto Sans CJK (en Debian, fonts-noto-cjk)
       *[other] las fuentes Noto (en Debian, fonts-noto-core)
    } y reinicia.
doctor-worlds = Los mundos se cargan: { $worlds }.
doctor-token = Discord acepta el token de { $name }. Inicios de sesión restantes hoy: { $logInsLeft }. Shards recomendados: { $shards }.
doctor-log-ins = Se agotaron los inicios de sesión en Discord de hoy. Averigua qué reinicia el bot una y otra vez y espera a que se restablezca el límite.
cli-remove-old-commands = quita los comandos que un bot anterior dejó en los servidores
doctor-portal = Los ajustes de la aplicación sirven para el juego.
doctor-no-bot-scope = El enlace «Add App» añade el juego sin su bot, y un servidor así no recibe MD ni noticias. En el Developer Portal, en Installation → Default Install Settings → Guild Install, añade el ámbito «bot».
doctor-endpoint-url = Discord envía todos los comandos a una Interactions Endpoint URL, así que ninguno llega al bot. En el Developer Portal, vacía ese campo en General Information.
doctor-code-grant = El enlace de invitación no puede funcionar. En el Developer Portal, desactiva Bot → Requires OAuth2 Code Grant.
doctor-commands = Ningún servidor tiene comandos de un bot anterior.
doctor-old-commands = Un bot anterior dejó comandos que aparecen junto a los del juego ({ $commands }). Ejecuta «arcanum doctor --remove-old-commands» para quitarlos.
doctor-commands-removed = Se quitaron los comandos del bot anterior ({ $commands }).
doctor-skipped = La base de datos y el token se podrán comprobar cuando corrijas los ajustes.
doctor-well = Todo en orden.
doctor-faults = Errores por corregir: { $faults }.

setting-unknown = En .env, { $name } no es un ajuste y se ignora.
setting-misspelt = En .env, { $name } no es un ajuste y se ignora. ¿Querías decir { $meant }?
setting-line = La línea { $line } de .env menciona { $name }, pero no se puede leer. Escríbela como { $name }=valor.
sqlite-unusable = No se puede cargar SQLite ({ $cause }): Node cambió o npm omitió su compilación. En la carpeta donde usaste npm, ejecuta «npm pkg set allowScripts.better-sqlite3=true --json» y luego «npm rebuild better-sqlite3».
database-missing = No hay ninguna base de datos en { $path }. Revisa DATABASE_PATH y en qué carpeta estás.
database-empty = { $path } aún no contiene ningún juego. Revisa DATABASE_PATH o arranca el bot una vez.
database-older = { $path } es de una versión anterior de Arcanum. Arranca el bot una vez para hacer la migración.
database-unreadable = No se puede leer la base de datos { $path } ({ $cause }). Revisa la ruta y sus permisos.
database-locked = Otro programa está bloqueando { $path }. Ciérralo o reinténtalo en un momento.
migration-failed = No se pudo migrar { $path } ({ $cause }) y sus datos siguen igual. Revisa el espacio libre y los permisos, o vuelve a la versión anterior.

copy-failed = No se pudo escribir { $target } ({ $cause }). Revisa la ruta, sus permisos y el espacio libre.
backup-exists = { $path } ya existe, y una copia de seguridad no sobrescribe nada. Indica un archivo nuevo o una carpeta.
backup-missing = No hay ninguna copia de seguridad en { $path }, así que no cambió nada. Revisa la ruta.
backup-no-room = El disco tiene { $free } MiB libres y una copia necesita { $needed } MiB, así que no se hizo. El juego y las copias anteriores siguen intactos. Libera espacio.
backup-done = Copia guardada en { $path } y verificada.
restore-unfit = El archivo { $path } { $why ->
        [database-damaged] está dañado o no es una base de datos ({ $cause })
       *[other] no es una copia de seguridad de Arcanum
    }, así que no cambió nada. Elige otra copia.
restore-same = { $path } es la propia base de datos. Indica una copia de seguridad.
restore-in-use = Un bot u otro programa está usando { $path }, así que no cambió nada. Detenlo primero.
restore-done = Se restauró { $path } desde { $backup }.
restore-kept = La base de datos sustituida se conserva como { $path }.
cli-erase = Borra una cuenta de Discord en todos los servidores; el bot puede estar en marcha
cli-erase-yes = borra de verdad; sin esto, el comando solo dice a quién encontró
cli-export = Muestra en JSON todo lo guardado sobre una cuenta de Discord
cli-user-id = Un id de usuario de Discord es el número largo que da «Copiar ID de usuario».
erase-unconfirmed = No se borró nada. { $id } consta como: { $players }. Añade --yes para borrar sus datos para siempre.
erase-done = Se borró { $id }: { $players }.
erase-nobody = No hay nada guardado sobre { $id }.
erase-failed = No se pudo borrar a un jugador del servidor { $server }: { $cause }
erase-unfinished = Las filas están borradas, pero no se pudo reescribir el archivo, así que sus bytes quizá sigan en él. El bot lo reintenta cuando está en marcha.
restore-erased = Los jugadores borrados después de esa copia se han vuelto a borrar. Contando cada uno de sus servidores: { $count }.
doctor-readable = Otros usuarios de esta máquina pueden leer { $path }. El próximo arranque les cerrará el acceso, si el archivo es del bot y su disco admite permisos.
doctor-clock = El reloj de esta máquina va mal. Según Discord, la hora es: { $time }. El bot sigue la de Discord, pero el registro y el juego de terminal no.
doctor-countdown = El servidor «{ $name }» ({ $id }) { $cause ->
        [removed] ha quitado el bot
       *[silent] no tiene este bot y se conserva mientras alguien juegue allí
    }. Días en marcha hasta que se borren sus datos: { $daysLeft }.
disk-full = El disco de { $path } tiene { $free } MiB libres y el juego necesita { $needed } MiB. Libera espacio.
erase-backups = Las copias anteriores conservan sus datos hasta que caducan. Si se restaura una aquí, se vuelven a borrar.
restore-no-erasures = Aquí no existe { $path }.erasures. Si se borró a alguien después de esa copia, trae ese archivo de la máquina anterior y se le volverá a borrar en el próximo arranque.
