command-help = Da un breve paseo por el juego
button-more = Más
button-help = Ayuda
menu-topics = Otros temas…
more-title = ¿Adónde vamos?
more-play = ⚔️ Qué hacer
more-hero = 👤 Tu héroe
more-server = 👥 El servidor
more-game = ⚙️ Partidas y ajustes
topic-start = Primeros pasos
topic-hero = Tu héroe
topic-explore = Exploración
topic-fight = Combate
topic-town = Tiendas y misiones
topic-goods = Regalos y comercio
topic-together = Jugar en compañía
topic-history = Deshacer y guardar
topic-heap = El juego del montón
topic-self = Ajustes y privacidad
topic-admin = Para admins
help-start =
    Crea un héroe con `/hero create`, o pulsa Jugar y elige una raza. A partir de ahí, bastan los botones.

    1. Acepta una misión: busca el ❗.
    2. Compra un arma y equípala.
    3. Sigue el consejo 💡, ponte en guardia y pelea.

    Esa misión abre el Descenso, una mazmorra nueva cada día. En `/today` está todo lo que trae el día.

    `/look` siempre te devuelve a tu partida y `/undo` deshace un error. Todo se guarda mientras juegas.
help-terminal = Escribe el número de un botón o cualquier comando, con barra o sin ella: `buy poción de curación 2`, `give Bob gold:5`. Tab completa, `as Bob` cambia de jugador y `quit` sale.
help-hero =
    Todo lo que llevas en la bolsa suma sus atributos una vez. Un arma o un escudo en la mano cuentan diez veces; el resto del equipo en uso, cinco. Las misiones dan casi toda la experiencia y cada nivel da un punto de habilidad.

    Desde el nivel 3 puedes seguir una de tres **sendas** y, desde el 4, llevar **reliquias**. Las reliquias salen de los hallazgos: vence al último jefe de una región o baja por el Descenso.
help-explore = Mira las cosas: la respuesta a un acertijo siempre anda cerca. Las puertas, los monstruos y los tesoros son solo tuyos, así que nadie puede llevarse la única llave. `/go` te lleva directamente a cualquier poblado que hayas visto y, en Arcanum, a cualquier lugar.
help-fight =
    No hay dados: el daño es el ataque más el hechizo, menos la defensa de un objetivo en guardia. Lo que cuenta es leer la maniobra ⚠️ que el monstruo anuncia una ronda antes.

    🛡️ Un golpe fuerte: **En guardia** recibes la cuarta parte y ninguno de sus efectos.
    ✨ Un cántico: lo interrumpe un **hechizo** que golpee.
    ✋ Una trampa: **no golpees**; mejor cura o invoca.

    Siempre puedes huir, y la derrota solo cuesta el paseo de vuelta.
help-town = Un comerciante compra y vende al mismo precio, así que probar equipo es gratis. Las misiones las abre y las paga quien las encarga. Cada día te espera una cacería en cualquier poblado.
help-goods = En un intercambio, las dos partes llenan una mesa y nada se mueve hasta que ambas confirman. En el mercado, las ventas, los pedidos y los trueques funcionan en tu ausencia. Con los trofeos se fabrican pociones y suministros. En tu libro de cuentas consta cada moneda. Lo que envías a otra persona no se puede deshacer.
help-together = En duelos y asaltos pelean copias de los héroes, así que tu partida queda intacta. En un asalto, cada cual elige una acción por ronda y cada jefe paga una vez al día. Los mensajes van por MD y además esperan en tu buzón.
help-history = Puedes deshacer tus últimas 50 jugadas y guardar 10 partidas. Enviar algo a otra persona sella todo lo anterior. Lo que te hayan enviado te acompaña cuando retrocedes, y el botín nunca se vuelve a sortear.
help-heap = PEN y tú se turnan para quitar piedras de un montón, en una de seis modalidades. PEN nunca se equivoca, pero siempre se le puede ganar, salvo que elijas tú la posición inicial. La escalera enseña cómo y el problema del día lo comprueba. No necesitas héroe.
help-self = El juego usa tu idioma de Discord hasta que elijas uno. Con `/settings private:true`, solo tú ves lo que juegas en solitario. Puedes pedir una copia de todo lo que guarda sobre ti, o que lo borre.
help-admin = Requieren el permiso Gestionar servidor. Toda concesión o retirada consta en el libro de cuentas del héroe. Un mundo propio es un solo archivo YAML.
topic-daily = Cada día
help-daily =
    `/today` muestra lo que te espera.

    🕯️ **El Descenso** se abre tras tu primera misión. Es una mazmorra al día para todo el servidor, en igualdad de condiciones.
    🚩 **La guerra** es un asedio nuevo cada semana. Haz una breve incursión al día: tu daño queda y dejas un regalo a quien venga después.
    🕳️ **El Abismo** se abre al terminar la historia y lleva a tu propio héroe tan hondo como aguante.
