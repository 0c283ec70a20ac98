command-war = Mira el asedio de la semana: qué sigue en pie, quién hizo qué y qué te dejaron
button-war = La guerra
button-war-season = Temporada
button-war-fame = Salón de la fama
reason-supplies = suministros para el frente
no-war = Este mundo está en paz: no tiene frente que defender.
war-week = Semana { $week } de { $weeks }
war-nobody = Nadie aún. Empieza tú.
today-front = 🚩 { $region }: bajo ataque
front-held = ✅ { $region }: el frente resistió
front-fell = ❌ { $region }: el frente cayó
front-unfought = ▫️ { $region }: no vino nadie
front-now = ⚔️ **{ $region }**: bajo ataque
front-ahead = ▫️ { $region }
season-title = Temporada { $number }
season-prizes = Títulos al terminar
season-prize-champion = **{ $title }**: logra el mayor mérito
season-prize-banner = **{ $title }**: gana un estandarte
season-prize-veteran = **{ $title }**: ayuda en { $fronts } frentes
season-ends = Termina { $when }. Los héroes siguen.
fame-empty = La primera línea se escribirá al terminar esta temporada. Hay sitio para tu nombre.
fame-season = **Temporada { $number }**: el frente resistió { $held } de { $weeks }
fame-champion = 👑 Primer puesto: **{ $name }**
news-held = 🛡️ **{ $region }: el frente resistió.**
news-fell = 🌑 **{ $region }: el frente cayó.**
news-banner = 🚩 Estandarte: **{ $name }** ({ $people })
news-next = ⚔️ Esta semana, **{ $region }**: { $front }.
news-streak = 🔥 { $days } días seguidos. Que no se apague.
fame-people = 🚩 Pueblo en cabeza: { $people }
war-aim = Venzan al comandante antes de que acabe la semana, { $when }. Solo algunas avanzadas compensan: mira cada una y pon la bandera en la próxima, para los demás.
war-won = 🛡️ **El frente resiste.** Las incursiones aún pagan y el próximo frente llega { $when }.
war-legend = 🔻 rige al combatir al comandante mientras la avanzada siga en pie. 🔹 te ayuda en todas partes una vez tomada.
war-kept = 🔒 Los últimos { $health }, solo desde el viernes
war-flag = 🚩 { $name } dice: ahora aquí
war-out = ⏳ Allí ahora: { $names }
war-left = 🎁 { $leaving }, de { $name }
war-taken = Tomado
war-rank = Rango { $rank }
war-own-sorties = { $count ->
        [0] Tu próxima incursión llega a medianoche.
        [one] ⚔️ Tienes una incursión.
       *[other] ⚔️ Tienes { $count } incursiones.
    }
war-own-cast = ✨ La de hoy tiene un lanzamiento más.
war-own-out = ⚔️ Tu incursión está en curso
stragglers = Rezagados
stragglers-text = No hay ningún bastión abierto, pero a algunos nadie les avisó. Pagan como cualquiera.
rule-health = Tu salud { $change }%
rule-offence = Tu ataque { $change }%
rule-defence = Tu defensa { $change }%
rule-casts = { $change } { $count ->
        [one] lanzamiento
       *[other] lanzamientos
    }
rule-rounds = { $change } { $count ->
        [one] ronda
       *[other] rondas
    }
rule-joins = Refuerzo enemigo: { $name }
leaving-mark = Marca
leaving-cover = Cobertura
today-sorties = 🚩 { $region }: { $count ->
        [0] hoy no quedan incursiones
        [one] una incursión lista
       *[other] { $count } incursiones listas
    }
today-front-won = 🛡️ { $region }: el frente resiste{ $count ->
        [0] .
        [one] . Una incursión aún paga.
       *[other] . { $count } incursiones aún pagan.
    }
today-gift = 🎁 { $hold }: { $leaving }, de **{ $name }**
today-flag = La bandera dice: { $hold }
town-siege = ⚔️ **{ $front }.** { $words }
town-siege-over = 📜 **{ $front }.** { $words }
news-taken = 🏰 **{ $name }** tomó un bastión: { $hold }.
news-beaten = 👑 **{ $name }** venció al comandante.
news-finished = Así remató el trabajo de { $names }.
news-gift = 🎁 **{ $leaver }** dejó { $leaving }, y con eso **{ $name }** hizo { $harm } de daño.
news-sortie = { $hold }: **{ $name }** hizo { $harm } de daño.
button-war-week = La semana
week-strength = Este frente está pensado para { $sized } incursiones. Hechas hasta ahora: { $made }.
week-gathering = En la primera semana, los bastiones crecen con cada miembro que se une antes del viernes.
week-sizing = El de la próxima semana depende de las incursiones de esta, hasta cinco por miembro.
week-made = **Tus incursiones de esta semana: { $count }**
week-find = Un hallazgo por hacer { $count }
week-victory = Un hallazgo por hacer { $count } y vencer al comandante
week-credit = Mérito
week-credit-rule = El mérito es el daño que haces, más un quinto del que otros hacen con tus regalos. Quien más logre gana el estandarte para su pueblo.
week-next = Próxima semana
week-ranks = Una victoria abre un rango más alto, con hallazgos más amplios.
menu-ranks = Rango de la próxima semana…
rank-terms = fuerza { $strength }%, { $width } reliquias por hallazgo y las tuyas pelean con grado { $grade }
rank-set = El frente de la próxima semana será de rango { $rank }.
rank-shut = El rango más alto abierto es el { $highest }. Una victoria en él abre el siguiente.
command-company-show = Mira quién comparte tu frente
command-company-join = Pásate a la compañía de alguien, si el servidor tiene varias
option-company-join-player = La persona a cuya compañía te unes
button-company-show = Compañía
company-title = Compañía { $number } · { $size }/{ $most }
company-member = **{ $name }** · { $count ->
        [one] { $count } incursión
       *[other] { $count } incursiones
    }
company-only = Hasta { $most } miembros comparten un frente. Por ahora, eso es todo el mundo.
company-several = Este servidor tiene { $count } compañías, cada una con su copia del frente. /company join te lleva a la de quien elijas.
company-joined = { $name } y tú están en la misma compañía.
company-none = { $name } no está en ninguna compañía. Una incursión le dará sitio.
company-full = La compañía de { $name } ya tiene sus { $most } miembros. Queda un sitio libre cuando alguien pasa dos semanas sin incursiones.
war-ends = La semana termina { $when }.
command-company = Quienes comparten un frente
war-rank-now = Rango { $rank }, como eligió tu bando: fuerza { $strength }%
war-own-wait = ⏳ **Mejor espera al viernes**, cuando se podrá volver a combatir al comandante. Nada de lo abierto compensa una incursión, y las tuyas se guardan.
today-front-wait = 🚩 { $region }: mejor guarda tus incursiones para el comandante, el viernes
