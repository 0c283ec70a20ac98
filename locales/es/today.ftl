command-today = Mira qué está abierto y qué te espera hoy
button-today = Hoy
today-no-hero = 👤 Crea un héroe: basta un clic
today-all-done = Nada pendiente. Disfrútalo.
today-turns = Un nuevo día empieza { $when }.
today-mail = 📬 Correo sin leer
today-bounty = 🎯 Una cacería espera en cualquier poblado
today-bounty-taken = { $left ->
        [0] 🎯 La cacería está pagada
       *[other] 🎯 Cacería: { $monster } ×{ $left }
    }
notice-descent-open = 🕯️ **El Descenso** está abierto: una mazmorra nueva cada día, la misma para todo el servidor. En `/today` está el resto del día.
notice-paths-open = ⭐ Ya puedes elegir una **senda** entre tus habilidades. Cambia tu forma de pelear.
