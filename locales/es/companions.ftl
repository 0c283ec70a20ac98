command-companion = Tus mascotas
command-companion-list = Mira tus mascotas y lo que has oído de las salvajes
command-companion-call = Elige la mascota que lucha a tu lado
command-companion-name = Ponle nombre a la mascota que va a tu lado
option-companion = La mascota
option-companion-call-companion = A quién llamar. Omítelo para luchar sin mascota
option-companion-name-name = Su nuevo nombre
button-companion-list = Mascotas
button-companion-call = Llevar contigo
button-companion-christen = Ponerle nombre
button-approach = Acercarse: { $name }
menu-companions = Llamar a una mascota…
label-companion = Mascota
sights-wild = Se puede domesticar
companions-title = Mascotas · { $count }/{ $all }
companions-intro = A algunas criaturas te las ganas por cómo luchas con ellas, y luego luchan a tu lado. Siempre hay alguien cerca que sabe cómo.
companions-unknown = ❔ Aún sin noticias: { $count }. Pregunta por el camino.
companion-at-side = a tu lado
companion-wild = aún salvaje · { $place }
companion-nobody = Sin mascota
companion-ask = 💬 { $name } ({ $place }) sabe cómo ganarse su confianza. Pregúntale.
companion-approach = Aquí no se trata de ganar, y tus habilidades y reliquias no cuentan. Averigua qué quiere de ti, ronda a ronda.
companion-trust = Confianza: { $hearts }
companion-called = **{ $name }** está a tu lado.
companion-sent-home = Lucharás sin mascota.
companion-next-fight = Se aplica desde tu próximo combate.
companion-named = { $companion } ahora responde al nombre de **{ $name }**, cuando le conviene.
companion-untamed = Aún te falta domesticar esta mascota: **{ $name }**.
companion-uncalled = No hay ninguna mascota a tu lado. Llama primero a una.
companion-had = **{ $name }** ya tiene esta mascota: { $goods }.
no-companions = Este mundo no tiene mascotas.
no-such-companion = Aquí ninguna mascota se llama «{ $name }».
notice-companion = **{ $name }** (admin) te concedió una mascota: { $names }.
renamed-companions = Sus mascotas recuperan sus nombres originales.
news-tamed = { $emoji } { $companion } se ha encariñado con { $names }.
leaving-companion = Acompaña a quien venga después, junto a su propia mascota. Tú también la conservas.
descent-companion-leaves = Reemplaza a tu mascota: { $name }.
fight-tamed-title = 🧡 { $monster } se deja domesticar
fight-tamed = { $monster } ya es tu mascota.
fight-scared-title = 💨 { $monster } sale huyendo
fight-scared = Así no se hacen amigos. { $monster } no anda lejos, y puedes volver a intentarlo.
log-trust = 🧡 { $text }
log-spooked = 💔 { $text }
trust-grows = { $who } se acerca un poco.
trust-lost = { $who } se aparta.
cue = si { $deeds }
cue-plain = das un golpe simple
cue-cast = lanzas un hechizo
cue-guard = te pones en guardia
cue-heal = curas
cue-use = usas un objeto
cue-new = no repites tu última jugada
trick-covers = recibe por ti los golpes simples y para el resto
trick-echo = repite el hechizo
trick-every = { $rounds ->
        [one] Cada ronda
       *[other] Cada { $rounds } rondas
    }
trick-again = Y vuelta a empezar.
trick-in = { $rounds ->
        [one] { $trick } la próxima ronda
       *[other] { $trick } en { $rounds } rondas
    }
log-ally-out = 🐾 { $who } queda fuera de este combate.
trick-at-most = Como mucho cada { $rounds } rondas
