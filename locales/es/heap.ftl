command-nim = El juego del montón: siete modalidades, cinco alumnos, un problema del día y una escalera
command-nim-start = Juega al juego del montón contra PEN, un alumno u otro miembro
command-nim-take = Quita del montón; una jugada ilegal pierde
command-nim-resign = Ríndete en tu partida del montón
command-nim-stats = Mira tus victorias y rachas
button-nim-stats = Mi historial
button-nim-resign = Rendirse
button-rematch = Revancha
heap-title = El juego del montón: { $first } vs. { $second }
heap-challenge = { $name } te desafía al juego del montón.
heap-won = Gana **{ $winner }**.
heap-forfeit = Una jugada ilegal vacía el montón. Gana **{ $winner }**.
heap-resigned = { $loser } deja la partida. Gana **{ $winner }**.
heap-slip = La jugada perdedora: { $name } quitó { $taken } de { $heap }. Quitar { $better } habría dejado { $left }, que gana.
heap-hopeless = Ninguna jugada salvaba esta partida: el montón estaba perdido desde el principio.
heap-stats-title = El juego del montón: { $name }
heap-stats =
    Victorias: **{ $wins }**
    Derrotas: **{ $losses }**
    Racha: **{ $streak }**
    Mejor racha: **{ $best }**
no-heap-game = No tienes ninguna partida del montón en curso. Empieza una.
heap-under-way = Ya tienes una partida del montón. Termínala o ríndete.
notice-heap-accepted = 🪨 **{ $name }** aceptó tu desafío y el juego del montón ha empezado. Tienes un botón en `/look`.

heap-rules-classic = Quita de 1 a { $limit }. Quien quite la última pierde.
heap-rules-nim = Quita las que quieras de un montón. Quien quite la última pierde.
heap-rules-squares = Quita 1, 4, 9, 16… Quien quite la última gana.
heap-rules-fibonacci = { $limit ->
        [0] Primero quita las que quieras, pero no todas; luego, hasta el doble de la jugada anterior.
       *[other] Quita de 1 a { $limit }, el doble de la jugada anterior.
    } Quien quite la última gana.
heap-rules-wythoff = Quita las que quieras de un montón, o las mismas de ambos. Quien quite la última gana.
heap-rules-kayles = Derriba un bolo o dos vecinos. Quien derribe el último gana.
heap-name-classic = Clásico
heap-name-nim = Nim
heap-name-squares = Cuadrados
heap-name-fibonacci = Fibonacci
heap-name-wythoff = Wythoff
heap-name-kayles = Kayles
heap-about-classic = Un montón y un límite
heap-about-nim = Varios montones, sin límite
heap-about-squares = Quita 1, 4, 9, 16…
heap-about-fibonacci = Hasta el doble de la jugada anterior
heap-about-wythoff = De un montón o de ambos
heap-about-kayles = Bolos, uno o dos cada vez

command-nim-games = Mira los juegos del montón y tus partidas lentas, y elige
command-nim-daily = Juega el problema del día en privado; cuenta el primer intento
command-nim-puzzle = Juega un problema de la escalera, con tutor
command-nim-ladder = Mira cuánto has subido en la escalera de problemas
option-nim-start-rules = A qué jugar; el clásico si se omite
option-nim-start-heaps = El tamaño de los montones o filas, como 3,4,5
option-nim-take-from = El número del montón, o both (ambos); en Kayles, el número del primer bolo que cae
option-nim-puzzle-number = Qué problema; el que te toca si se omite
button-nim-games = Juegos de montones
button-nim-daily = Problema del día
button-nim-ladder = Escalera
heap-lobby = El problema del día es de **{ $name }**. La escalera enseña las siete modalidades. PEN nunca falla, pero sus alumnos sí, y tus amigos también.
heap-play-pen = Jugar contra PEN
heap-same-start = Misma posición
heap-try-again = Reintentar
heap-other-moves = Otras jugadas
heap-match-title = { $name }: { $first } vs. { $second }
heap-part-take = Quitar
heap-part-heap = { $from ->
        [0] Ambos montones
       *[other] Montón { $from }
    }
heap-part-pins = { $count ->
        [1] Derribar un bolo
       *[2] Derribar dos bolos
    }
heap-pin = Bolo { $from }
heap-move-stones = { $count } { $from ->
        [0] de ambos montones
       *[other] del montón { $from }
    }
heap-move-pins = { $count ->
        [1] el bolo
       *[2] los bolos
    } { $pins }
heap-slip-among = La jugada perdedora: con { $heap }, { $name } quitó { $taken }. Quitar { $better } habría dejado { $left }, que gana.

heap-from-nim = Di cuántas y de qué montón, como en `2 from 1`.
heap-from-wythoff = Di cuántas y de qué montón, como en `2 from 1` o `2 from both` (de ambos).
heap-from-kayles = Di cuántos bolos y cuál cae primero, contando desde la izquierda los que siguen en pie: `2 from 5` derriba el quinto y el sexto.
heap-and-heaps = Indica `heap` o `heaps`, no ambos.
heap-no-limit = Solo el juego clásico tiene un `limit` que fijar.
heap-count = { $rules ->
        [wythoff] Wythoff lleva exactamente 2 montones, como `6,10`, y no { $given }.
        [nim] Nim admite hasta { $most } montones, y no { $given }.
        [set] Conjuntos admite hasta { $most } montones, y no { $given }.
        [kayles] Kayles admite hasta { $most } filas, y no { $given }.
       *[other] Esta modalidad lleva 1 montón, y no { $given }. Para varios, elige `nim`, `wythoff` o `kayles`.
    }
heap-pins = Kayles admite hasta { $most } bolos en total.
heap-size = En esta modalidad, un montón tiene de { $least } a { $most }.
heap-unreadable = Escribe los montones así: `3,4,5`. Hasta { $heaps } números enteros, cada uno de 1 a { $most }.

heap-point = Un punto en la clasificación.
heap-unplayed = { $moves ->
        [1] Esta partida no cuenta: terminó antes de que jugaran ambos lados.
       *[other] Esta partida no cuenta: terminó antes de que cada lado hiciera { $moves } jugadas.
    }
heap-points-rule = Dan un punto: vencer a PEN desde una posición inicial nueva para ti (solo { $chosen } de tu elección por modalidad), la primera victoria contra cada alumno y la primera partida del día con un miembro, si la ganas.
heap-record =
    Puntos: **{ $points }**
    Escalera: **{ $solved }** de { $all }
    Problemas del día resueltos: **{ $dailies }**
    Días seguidos: **{ $streak }** (récord: { $best })
board-heap-points = Puntos del montón
board-heap-streak = Rachas de problemas
score-heap-points = { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
score-heap-streak = { $score ->
        [one] { $score } día
       *[other] { $score } días
    }

heap-daily-title = Problema del día: { $name }
heap-daily-counts = Empiezas tú, y puedes ganar. Este intento cuenta y el reloj ya corre.
heap-daily-practice = Este intento es solo de práctica.
heap-daily-board = Clasificación de hoy
heap-daily-solvers = Lo resolvieron al primer intento: { $solved } de { $tried }
heap-daily-own =
    Tu tiempo: **{ $time }**, puesto { $rank } por ahora.
    Días seguidos: **{ $streak }**
heap-daily-missed = Tu primer intento lo ganó PEN.
heap-daily-next = El próximo problema llega { $when }.
heap-news = Problema ({ $name }): resuelto por { $solved } de { $tried }
heap-news-quickest = Mejor tiempo: **{ $name }**, { $time }

heap-puzzle-title = Problema { $number }: { $name }
heap-ladder-title = La escalera: { $solved } de { $all }
heap-ladder = Cada problema enseña un paso. Una fila completa da un título.
heap-ladder-done = Al tutor no le queda nada que enseñarte, y le molesta.
heap-solved = **Resuelto.**
heap-mastered = El título **{ $title }** es tuyo.
honour-heap-classic = Cuentapiedras
honour-heap-nim = Emparejamontones
honour-heap-squares = Cabeza cuadrada
honour-heap-fibonacci = Cuentaconejos
honour-heap-wythoff = Proporción áurea
honour-heap-kayles = Tumbabolos
heap-legend = En el registro, `MAN>>` es tu jugada y `{ $name }>>` la de la máquina. `Heap=` es lo que quedaba antes.
heap-daily-terms = Empiezas tú, y puedes ganar. Solo cuenta tu primer intento, y el reloj corre desde que empiezas. Los problemas se complican de lunes a domingo.
heap-daily-begin = Empezar
option-nim-start-takes = Con rules:set, lo que puede quitar una jugada, como 1,3,4
option-nim-start-pupil = Un alumno de PEN, que juega en su lugar
option-nim-start-slow = Con rival: más o menos una jugada al día, y un aviso cuando te toque
option-nim-start-open = Todo el canal juega una misma partida
heap-name-set = Conjuntos
heap-about-set = Cantidades nuevas cada vez
heap-rules-set = Quita { $amounts }{ $heaps ->
        [one] {""}
       *[other] {" "}de un montón
    }. Quien no pueda jugar pierde.
honour-heap-set = Cazapatrones
heap-stuck = { $loser } no puede jugar. Gana **{ $winner }**.
heap-bad-set = Escribe el conjunto así: `1,3,4`. De 1 a { $amounts } números enteros distintos, cada uno de 1 a { $most }.
heap-no-set = Solo la modalidad `set` permite elegir `takes`.
heap-no-move = Nadie podría jugar: al menos un montón debe tener { $least } o más.
heap-one-opponent = Una partida contra un miembro no lleva alumno ni mesa abierta. Omite una cosa o la otra.
heap-slow-alone = Una partida lenta necesita un `opponent`. PEN espera cuanto quieras de todos modos.
heap-which-game = Eso podría ser para más de una partida. Abre la que quieras y usa sus botones.
button-nim-opponents = Alumnos y amigos
heap-pupils = Cada alumno de PEN tiene un defecto. Encuéntralo.
heap-others = O desafía a un miembro, o abre una mesa en la que juegue todo el canal.
heap-menu-members = Desafiar a un miembro…
heap-menu-tables = Abrir una mesa para el canal…
heap-menu-rules = Otra modalidad…
heap-menu-slow = Tus partidas lentas…
heap-challenge-title = Desafiar a { $name }
heap-paces = Una partida lenta espera hasta tres días por jugada y te avisa cuando te toca. Para jugar ahora, tu rival y tú deben estar aquí.
heap-play-now = Jugar ahora
heap-slow-match = Partida lenta
heap-slow-terms = 🐌 Partida lenta: más o menos una jugada al día. Tres días de silencio la pierden.
heap-slow-turn = Juega **{ $name }**, o pierde la partida { $when }.
heap-slow-due = Te toca contra { $names }
heap-slow-waiting = Esperando a { $names }
heap-slow-full = Ya tienes { $most } partidas lentas. Termina una primero.
notice-heap-slow-accepted = 🐌 **{ $name }** aceptó tu partida lenta y juega primero. Te avisaremos cuando te toque.
notice-heap-turn = 🐌 Te toca: **{ $name }** ya jugó en tu partida del montón. Tienes un botón en `/today`.
notice-heap-slow-won = 🐌 Has ganado tu partida lenta contra **{ $name }**.
notice-heap-slow-lost = 🐌 **{ $name }** te ha ganado la partida lenta.
notice-heap-slow-lapsed = 🐌 Pasaron tres días sin tu jugada, así que **{ $name }** te ha ganado la partida lenta.
heap-table = Mesa abierta
heap-table-title = Mesa abierta · { $name }: todos vs. { $first }
heap-table-against = Todos contra { $name }
heap-table-side = La mesa
heap-table-terms = 🪑 Cualquiera puede hacer la próxima jugada.
heap-table-next = 🪑 Cualquiera menos **{ $name }** puede hacer la próxima jugada.
heap-table-movers = 🪑 En la mesa: { $names }
heap-table-raced = La mesa ya había avanzado, así que esa jugada no se hizo. No pasa nada: así está ahora.
heap-table-over = Esta partida ha terminado.
heap-table-twice = La última jugada fue tuya, así que esta le toca a alguien más. Si nadie la hace, será tuya { $when }.
heap-table-illegal = Esa jugada no es legal, así que no se hizo.
heap-table-taken = Este canal está en plena partida. Únete.
heap-table-close = Cerrar la mesa
heap-table-closed = Esta mesa se cerró.
heap-table-not-yours = Solo quien abrió la mesa puede cerrarla.
heap-table-moved = La mesa está ahora más abajo en el canal.
heap-table-picked = Tu jugada está sobre la mesa.
heap-play-pupil = Jugar contra { $name }
heap-pupil-offer = PEN nunca falla. Sus alumnos sí, así que prueba antes con uno.
heap-pupil-undealt = Vencer a un alumno solo cuenta si la posición inicial la eligió el juego.
heap-pupils-beaten = Alumnos vencidos: **{ $beaten }** de { $all }
heap-from-set = { heap-from-nim }
button-nim-challenge = Juego del montón
heap-daily-set = Cada jugada quita de un montón una de unas pocas cantidades, y quien no pueda jugar pierde. Las cantidades de hoy llegan con los montones.
heap-slow-invited = Te espera un desafío de { $names }
notice-heap-slow-offered = 🐌 **{ $name }** te desafía a una partida lenta del montón. Durante tres días, tienes un botón en `/today`.
notice-heap-slow-last-day = 🐌 **{ $name }** sigue esperando tu jugada, y gana si pasa otro día. Tienes un botón en `/today`.
