command-sortie = Haz una breve incursión en el frente de esta semana
option-sortie-hold = Adónde ir. Si lo omites, ves primero el bastión
button-sortie = Incursión
button-set-out = Partir
button-sortie-again = Otra incursión ({ $count })
button-turn-back = Volver
button-sortie-withdraw = Retirarse
button-war-flag = Ahora aquí
button-war-kit = Senda y reliquias
menu-holds = Otro bastión…
menu-kit-paths = Tomar una senda…
menu-kit-relics = Llevar o dejar una reliquia…
menu-wanted-relics = Buscar en el mercado…
reason-sortie = incursión
reason-outpost = avanzada tomada
sorties-locked = Las incursiones se abren cuando terminas una misión.
no-sorties = Ya hiciste tus incursiones. Cada medianoche trae otra, y puedes guardar tres dentro de la semana.
no-such-hold = El frente de esta semana no tiene ningún bastión llamado «{ $name }».
hold-shut = { $hold }: el último tercio del comandante solo se puede combatir desde el viernes.
hold-taken = { $hold }: ya no queda con quién pelear.
sortie-stale = Ese botón es de un momento anterior de la incursión.
sortie-finish-first = Termina primero la incursión en curso.
sortie-world-changed = El mundo cambió en plena incursión, así que acaba aquí. Su daño queda.
hold-escorts = Con: { $names }
hold-power = 🔻 **Mientras siga en pie**, al combatir al comandante: { $rule }
hold-boon = 🔹 **Tras su toma**, en cada incursión: { $rule }
hold-limits = { $rounds } rondas, { $casts ->
        [one] { $casts } lanzamiento
       *[other] { $casts } lanzamientos
    }
hold-forecast = Aquí harías cerca de **{ $harm }** de daño.
hold-gathering = El enemigo ha oído que vienes. Trae refuerzos para { $count } incursiones más, como hace con todo el mundo la primera semana, y aquí ya se cuentan.
kit-intro = En el frente, todo el mundo tiene el nivel máximo y el mismo equipo. Toma cualquier senda y hasta { $relics } de tus reliquias. Cambiar es gratis.
kit-wanted = ⭐ El frente pide: { $relics }
kit-no-relics = sin reliquias
kit-relics-from = Aún no tienes reliquias. Las da el Descenso, y también tu tercera incursión de la semana.
kit-forecast = { $hold }: harías cerca de **{ $harm }** de daño.
sortie-title = { $hold } · ronda { $round } de { $rounds }
sortie-intro = El daño a cualquier enemigo se resta del bastión. Termina en pie y dejarás un regalo a quien venga después.
sortie-harm = 🏰 Daño hasta ahora: **{ $harm }**
sortie-harm-of = 🏰 Daño hasta ahora: **{ $harm }** de { $room }
sortie-stood = ⚔️ { $hold }: vuelves por tu propio pie
sortie-fell = 🩹 { $hold }: vuelves en camilla
sortie-cut = 🌙 { $hold }: la incursión terminó
sortie-overtaken = 🤝 { $hold }: alguien de tu bando llegó antes
sortie-took = 🏰 Bastión tomado: { $hold }
sortie-won = 👑 Comandante vencido
sortie-boon = 🔹 Para todo el mundo, desde ahora: { $rule }
sortie-finished = Remataste el trabajo de { $names }.
sortie-result = ⚔️ Hiciste **{ $harm }** de daño.
sortie-result-par = ⚔️ Hiciste **{ $harm }** de daño; el pronóstico era { $par }.
sortie-kept = 🔒 El comandante se repliega hasta el viernes.
sortie-given-back = ↩️ Recuperas esta incursión.
sortie-nothing-left = Tu daño queda, pero solo quien sigue en pie puede dejar un regalo.
sortie-leave = **Deja un regalo** para la próxima incursión. Esperará aquí: { $hold }.
sortie-left = 🎁 { $hold }: tu { $leaving } espera a quien venga después.
notice-extra-cast = ✨ Eso da un lanzamiento más a la incursión de hoy.
notice-leaving = 🎁 **{ $name }** aprovechó lo que dejaste ({ $names }): +{ $amount } de mérito para ti.
notice-stock-leaving = 🎁 **{ $name }** aprovechó tu regalo: +{ $amount } de mérito para ti.
notice-outpost = 🏰 Tu bando tomó esta semana: { $names }. Tu parte: { $gold } de oro y { $amount } de experiencia.
notice-commander = 👑 El comandante está vencido, y algo tuviste que ver.
notice-sortie-cut = 🌙 Tu incursión acabó con el día. Hizo { $amount } de daño y pagó { $gold } de oro.
hold-forecast-enough = Aquí podrías hacer cerca de **{ $harm }** de daño, y con eso **basta**.
hold-pays = ⚖️ Tal como vas, su toma cuesta **{ $costs }** { $costs ->
        [one] incursión
       *[other] incursiones
    } y ahorra **{ $saves }** contra el comandante.
hold-dear = ⚖️ Tal como vas, su toma cuesta **{ $costs }** { $costs ->
        [one] incursión
       *[other] incursiones
    } y solo ahorra **{ $saves }** contra el comandante.
sortie-reinforced = 📯 Con alguien nuevo llegaron refuerzos al bastión, que sigue en pie.
hold-gathering-fourth = Con un cuarto miembro llegan más avanzadas.
hold-idle = ⚖️ Tal como vas, su toma cuesta **{ $costs }** { $costs ->
        [one] incursión
       *[other] incursiones
    } y no ayuda contra el comandante.
hold-forecast-fall = Aquí harías cerca de **{ $harm }** de daño, y bien podrías **caer**.
hold-forecast-kept = Podrías hacer cerca de { $harm } de daño, pero antes del viernes solo cuenta hasta **{ $room }**. Una incursión puede esperar.
kit-made-way = Dejas { $relic } para hacer sitio.
sortie-gain = para { $name }, cerca de **+{ $harm }**
sortie-short = ↩️ No pasó de { $rounds } rondas, así que recuperas esta incursión.
sortie-unpaid = Una incursión recuperada no paga ni deja regalo.
notice-sortie-cut-unpaid = 🌙 Tu incursión acabó con el día. Entretanto su bastión había cambiado, así que ni cuenta ni se paga.
