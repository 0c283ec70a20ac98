command-admin-event = Complementos que duran un tiempo
command-admin-event-start = Activa un complemento durante unas horas
command-admin-event-end = Termina un evento ahora
option-add-on = Qué complemento
option-hours = Durante cuántas horas
button-admin-event-start = Empezar un evento
button-admin-event-end = Terminar ya
event-which = Un evento es un complemento que termina solo. Quien juega conserva el oro, los títulos y los bienes que gane en él. ¿Cuál va a ser? Para añadir uno tuyo, usa `/admin world upload` con `event`.
event-how-long = ¿Cuánto durará? Empieza, y se anuncia, en cuanto elijas.
event-hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
event-days = { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
event-question = El evento **{ $name }** cambia el mundo mientras dura, y al final lo deja como estaba. ¿Empezar?
event-started = El evento **{ $name }** ha empezado y se anuncia en { $channel }. Termina { $when }.
event-moved = El evento **{ $name }** ya está en curso, y ahora termina { $when }.
event-end-question = ¿Terminar **{ $name }** ahora, para todo el mundo? Lo ganado se conserva.
event-began = Empieza el evento **{ $name }**.
event-ended = Terminó el evento **{ $name }**.
event-needed = ⚠️ El evento **{ $name }** terminó, pero sigue en su mundo porque otro complemento lo necesita. Quita ambos en `/admin world add-ons`.
event-shelved = El evento **{ $name }** está revisado y guardado. Nadie verá nada hasta que lo empieces.
event-in-play = El complemento «{ $id }» está en juego. Súbelo sin `event` para cambiarlo, o antes termínalo o quítalo.
event-not-add-on = Ese archivo es un mundo entero. Un evento es un complemento: lleva `extends`.
no-such-event = Este servidor no tiene ningún complemento ni evento llamado «{ $name }». Elige una de las sugerencias.
event-not-running = No hay en curso ningún evento llamado «{ $name }».
event-gone = Ese evento se ha quitado.
event-join = Participar
event-ends = Termina { $when }. Lo que ganes te lo quedas, o se te paga.
event-over = Terminó { $when }.
event-today = El evento **{ $name }** termina { $when }. Ya lo completaron: { $count }
event-today-over = Terminó el evento **{ $name }**. Lo completaron: { $count }
event-goal-quest = **{ $name }** · { $giver }, { $place }
event-goal-monster = Vencer: **{ $name }** · { $place }
event-finishers = 🏁 Lo completaron ({ $count }): { $names }
event-nobody-yet = 🏁 Aún no lo ha completado nadie.
event-nobody = 🏁 Nadie lo completó.
event-of-permanent = El complemento **{ $name }** es parte fija de su mundo. Como evento, se iría al acabar el tiempo y su archivo se guardaría para otra vez. ¿Continuar? Si se fuera ahora:
notice-event-finished = 🏁 Has completado **{ $names }**, y tu nombre está en su lista.
event-closed = Se acabó. Gracias por venir.
event-who = Quién lo completó
event-permanent = Un complemento que es parte fija de su mundo
event-none-running = No hay ningún evento en curso.
event-which-ends = ¿Qué evento termina?
