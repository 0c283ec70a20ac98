command-look = Mira alrededor, o mira algo
command-go = Toma una salida, o ve a un lugar que conozcas
command-take = Recoge algo
command-talk = Habla con alguien que esté aquí
command-map = Mira los lugares que has descubierto
command-do = Prueba algo con tus propias palabras
option-do-text = Un verbo y a qué aplicarlo
button-look = Mirar
button-map = Mapa
button-take = Tomar { $item }
button-talk = Hablar: { $person }
menu-travel = Viajar…
quick-travel = viaje rápido
silence = …
map-summary = Estás en **{ $place }**. Lugares descubiertos: { $seen } de { $total }.
map-quest = ❗ Misiones: { $places }
map-merchant = 🛒 Comerciantes: { $places }
map-boss = 👑 Jefes: { $places }
map-unexplored = ❔ Salidas sin explorar: { $places }
map-alt = Un mapa de los lugares que has descubierto. { $summary }
legend-here = Estás aquí
legend-town = Poblado
legend-merchant = Comerciante
legend-quest = Misión
legend-boss = Jefe
legend-unexplored = Sin explorar
nobody-here = Aquí nadie se llama «{ $name }». `/look` muestra quién hay.
way-shut = El camino hacia **{ $name }** está cerrado en **{ $place }**. { $why }

option-map-region = Una región, dibujada aparte
menu-regions = Una región…
map-around = A tu alrededor
map-in-pages = Todos los lugares, por páginas
map-nearest = Se dibujan los { $most } más cercanos. El resto está en el menú.
no-such-region = No conoces ninguna región llamada «{ $name }». `/map` muestra las que sí.
button-improvise = Probar otra cosa…
button-answer = Responder
button-open = Abrir { $name }
button-close = Cerrar { $name }
button-play-again = Reiniciar
menu-ask = Preguntar por…
menu-put = Poner algo aquí…
reason-talk = conversación
reason-put = depósito
put-in = **{ $item }** queda dentro de: **{ $name }**.
put-on = Pones **{ $item }** sobre **{ $name }**.
opened = Abres: **{ $name }**.
closed = Cierras: **{ $name }**.
holder-shut = Hay que abrir eso primero.
holder-empty = No contiene nada.
dark = Está demasiado oscuro para ver.
ending-won = **Has ganado.**{ $count ->
        [1] {""}
       *[other] {" "}Este es uno de { $count } finales.
    }
ending-lost = **Has perdido.**{ $count ->
        [1] {""}
       *[other] {" "}Este es uno de { $count } finales.
    }
no-topic = **{ $name }** no tiene nada que decir de eso. `/talk` muestra qué preguntar.
nothing-for-all = Aquí no hay nada con lo que hacer eso. `/look` muestra lo que hay.
too-many-steps = En una línea caben hasta { $most } comandos. Envía el resto después.
put-where = Di dónde ponerlo, como en `poner llave en caja`.
no-fit = **{ $name }**: mal sitio para **{ $item }**. Prueba otra cosa.
shut = Primero hay que abrir: **{ $name }**.
locked = **{ $name }**: bajo llave. Busca la forma de abrir.
already-open = **{ $name }**: ya no hace falta abrir. Mira dentro.
story-over = La historia ha terminado. Deshaz tu última jugada o reinicia.
place = { $text }
join-list = { $first }, { $next }
join-last = { $first }, { $next }
join-sentences = { $first }. { $next }
join-objects = { $first } + { $next }
counted = { $item } ×{ $count }
speech = **{ $name }**: { $text }
worn = { $item } (en uso)
