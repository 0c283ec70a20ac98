command-descent = Una mazmorra nueva cada día, la misma para todo el servidor
command-descent-daily = Juega la mazmorra de hoy, o la de un día que te perdiste
command-descent-practice = Juega una mazmorra cuantas veces quieras, sin premio
command-descent-deep = Baja con tu propio héroe por los pisos sin fin
command-descent-board = Mira hasta dónde bajó cada cual
command-descent-replay = Mira a quien ganó un día pasado, clic a clic
command-descent-abandon = Abandona la última expedición que jugaste y llévate lo ganado
option-descent-daily-day = Uno de los últimos tres días; hoy si se omite
option-descent-board-day = Uno de los últimos siete días; hoy si se omite
option-descent-replay-day = Uno de los últimos siete días; ayer si se omite
option-descent-practice-fresh = Una mazmorra al azar, aunque la expedición de hoy haya terminado
option-descent-deep-floor = Qué piso; el que te toca si se omite
button-descent-daily = El Descenso
button-descent-practice = Práctica
button-descent-deep = El Abismo
button-descent-board = Clasificación
button-descent-replay = Ver a quien ganó
button-descent-abandon = Abandonar
button-descent-show = Tu expedición
button-descent-study = Estudiar
button-descent-share = Compartir
button-descend = Descender
button-walk-on = Seguir
button-back-to-run = A la expedición
button-missed-day = Recuperar { $day }
button-fresh-dungeon = Mazmorra al azar
button-your-turn = Te toca
button-step-back = Atrás
button-next-room = Siguiente sala
menu-deep-pack = Llevar una poción (espacio: { $room })…
reason-descent = el Descenso
reason-deep = el Abismo
board-deep = El Abismo
score-deep = piso { $score }

descent-title = El Descenso
descent-practice-title = Práctica
descent-intro =
    🚪 { $rooms } salas, iguales para todos.
    ⚠️ Los monstruos avisan qué harán.
    ❤️ Salud y hechizos no se reponen.
descent-intro-today = 🏆 Un intento al día. Bajar tiene premio.
descent-intro-missed = 🎁 Un día atrasado, con salas propias: paga, pero no puntúa.
descent-intro-practice = 🎓 Práctica: sin límite y sin paga.
descent-practice-open = Esta práctica no ha terminado. ¿Sigues con ella o la abandonas por una nueva?
button-practice-resume = Seguir
button-practice-anew = Empezar otra
descent-pick-race = Baja como quieras, siempre de cero.
descent-room = Sala { $room }/{ $rooms }
descent-obols = { $obols ->
        [one] { $obols } óbolo
       *[other] { $obols } óbolos
    }
descent-rounds = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
descent-doors-title = Elige una puerta
descent-door-title = Un solo camino
descent-ahead = Sala { $room }: { $name }
door-fight = combate
door-elite = élite
door-guardian = guardián
door-rest = Un campamento
door-pedlar = El buhonero
door-rest-promise = una de estas cosas
door-pedlar-promise = cuanto puedas pagar
door-event-promise = una de estas cosas, o nada
door-prize = Premio: { $signs }
door-gift-relic = reliquia
door-gift-spell = hechizo
door-gift-skill = habilidad
door-gift-item = poción
descent-spoils-title = Victoria
descent-spoils-text = Elige algo. Dura esta expedición.
descent-rest-text = Hay tiempo para una sola cosa.
descent-pedlar-text = «No hay devoluciones. Nadie ha vuelto a pedir una».
descent-max-health = ❤️ máx. { $amount }
descent-uses-restore = repone hechizos y curaciones
descent-uses-spend = agota todos tus hechizos
descent-forfeit = pierdes: { $relic }
descent-gamble-won = 🎲 La suerte te sonríe.
descent-gamble-lost = 🎲 La suerte te da la espalda.
descent-a-relic = una reliquia
descent-then-fight = un combate: { $name }

descent-fight-title = { $name } · ronda { $round }
door-stray = También viene: { $name }
descent-orders = 📜 Sus órdenes: { $trait }
descent-omen = Presagio: { $omen }
descent-kit = Tu héroe
descent-patience = Tras la ronda { $rounds }, los monstruos empiezan a crecer.
descent-shields = Recibe los golpes simples dirigidos al resto, salvo con aturdimiento o la guardia baja.
descent-below = Con menos del { $below }%:
descent-reach-allies = para todo su bando
descent-reach-everyone = alcanza también a su bando
descent-study-hit = cerca de { $damage } de daño
descent-study-guard = 🛡️ para el golpe
descent-study-spell = ✨ un hechizo lo evita
descent-study-hold = ✋ solo si le pegas
descent-study-none = 💫 solo aturdir lo evita

descent-cleared = 🏆 Llegas al fondo
descent-fallen = 💀 Caes ante: { $name }
descent-ended = 🏳️ Fin de la expedición
descent-rank = Puesto **{ $rank }** de { $count }, por ahora.
descent-first-down = Estrenas la clasificación. Que lo intenten.
descent-unranked-daily = Día atrasado, así que no puntúa.
descent-unplayed = Abandonaste al empezar, así que no cuenta.
descent-unranked-practice = Práctica: sin puesto ni paga.
descent-level = ⭐ Tu héroe sube al nivel { $level }.
descent-tomorrow = La próxima mazmorra abre { $when }.
descent-next-omen = Su presagio: **{ $omen }**.
descent-world-changed = El mundo ha cambiado, así que esta expedición termina aquí. Ya has cobrado lo ganado.
descent-finish-first = Esta es tu expedición pendiente ({ $day }). Termínala primero o abandónala en Estudiar.
descent-ranking = Por salas, luego menos rondas, luego salud.
descent-board-empty = Aún no ha vuelto nadie. Adelántate.
descent-board-missed = Ese día nadie terminó una expedición puntuable.
descent-still-below = Aún ahí abajo: { $count }
descent-replay-note = 🎞️ **{ $name }**, clic { $step } de { $steps }. El primer botón es lo que vino después.
today-descent = 🕯️ El Descenso
today-descent-omen = 🕯️ El Descenso, presagio: { $omen }
today-descent-open = 🕯️ Tu expedición te espera
today-descent-done = 🕯️ El Descenso: profundidad { $depth }
news-descent = 🕯️ Quien más bajó: **{ $name }**, profundidad { $depth } en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
news-descent-count = 🕯️ Bajaron: { $count }. Lo superaron: { $cleared }.

deep-title = El Abismo
deep-floor = Piso { $floor }
deep-intro =
    Tres combates y un jefe, sin descanso.
    Puedes llevar hasta { $potions } pociones.
    Cada piso nuevo superado da un hallazgo.
deep-copy = Tu copia: ❤️ { $health } · ⚔️ { $offence } · 🛡️ { $defence }
deep-armour = Aquí la defensa cuenta un { $percent }%.
deep-record = Tu piso más profundo: { $floor }
deep-cleared = 🏆 El piso es tuyo
deep-returned = De vuelta en tu bolsa: { $goods }

no-descent = Este mundo no tiene Descenso. Prueba `/world list`.
no-deep = Este mundo no tiene Abismo. Prueba `/world list`.
descent-locked = El Descenso se abre tras tu primera misión. Es corta.
deep-locked = El Abismo se abre al terminar la historia. Hasta entonces hay un Descenso nuevo cada día.
deep-too-deep = Los pisos se abren uno a uno. Te toca el { $floor }.
descent-bad-day = El día debe estar entre { $first } y { $last }. Elige una de las sugerencias.
descent-tried = Ya usaste tu intento de ese día ({ $day }). La práctica no tiene límite.
descent-stale = Ese botón es de un momento anterior de tu expedición, así que no hizo nada.
descent-gone = Esa expedición ya no se conserva. Hay una nueva cada día.
descent-none-open = No tienes ninguna expedición en curso.
descent-replay-early = Podrás ver a quien gane hoy cuando acabe el día, { $when }.
descent-replay-unfinished = Termina primero tu propia expedición de ese día.
descent-replay-outdated = El mundo ha cambiado desde esa expedición, así que ya no tiene repetición.

cli-simulate-descent = en su lugar, mide el Descenso y el Abismo
cli-simulate-days = los días del Descenso que jugar
balance-clears = Expediciones superadas. Días jugados: { $days }
balance-all = Total
balance-attacker = Siempre ataca
balance-answerer = Sigue los consejos
balance-clicks = Clics en una expedición superada: { $median } (ocho de cada diez llevan de { $low } a { $high })
balance-doors = Puertas elegidas: { $shares }
balance-offers = Ofertas aceptadas: { $shares }
balance-deep = Pisos del Abismo superados seguidos
balance-fresh = Justo tras el final
balance-built = Nivel +{ $levels }, una senda, reliquias al máximo
option-descent-daily-vow = Cuántos votos hacer. Superar uno abre el siguiente
option-descent-practice-vow = Cuántos votos hacer. Superar uno abre el siguiente
menu-vows = Hacer un voto (incluye los anteriores)…
button-no-vow = Sin voto
descent-vow-opens = ⛓️ Se abre un nuevo voto: **{ $name }**. { $terms }
descent-vow-closed = Los votos se abren uno a uno, al superar una expedición diaria. A tu alcance: { $open }.
descent-bones = Huesos: { $name }
descent-shade = Espectro: { $name }
descent-the-bones = el espectro de alguien
descent-last-words = Grabado en la pared: «{ $words }»
door-bones = Su espectro lucha con todo lo que llevaba.
descent-bones-below = 🦴 Ahí abajo yacen los huesos de **{ $name }**.
descent-rested = 🦴 El espectro se acuesta y suelta sus cosas.
descent-may-be-bones = 🦴 Mañana quizá encuentren tus huesos. Elige tus últimas palabras, o lo hará la pared.
menu-last-words = Grabar algo en la pared…
notice-bones-rested = 🦴 **{ $name }** encontró tu espectro en el Descenso y le dio descanso.
descent-rout = 🏳️ El resto ve cómo va a acabar y se va.
news-descent-fell = 💀 { $victor }: fin del camino para { $names }
news-bones-rested = 🦴 Al espectro de **{ $name }** le dieron descanso { $count ->
        [one] una vez
       *[other] { $count } veces
    }.
news-stratum = 🪜 Esta semana la escalera también lleva a: **{ $name }**
balance-thinker = Piensa antes
balance-vowed = Lo mismo, con votos: { $vows }
balance-offered = Grupos ofrecidos en los primeros días ({ $days }): { $percent }%
balance-new-groups = Grupos vistos por primera vez, semana a semana: { $counts }
balance-repeats = Combates que repiten grupo, manía y presagio: { $percent }%
balance-camps = Descansos elegidos: { $shares }
balance-wares = Mercancías compradas: { $shares }
