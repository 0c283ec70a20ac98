command-duel = Desafía a otro héroe a un duelo
button-yield = Rendirse
duel-title = Duelo: { $first } vs. { $second }
duel-challenge = { $name } te desafía a un duelo.
duel-stake = { $stake ->
        [0] Solo por el honor
       *[other] Apuesta: { $stake } de oro por cabeza
    }
duel-terms = Luchan copias de sus héroes, con toda la salud. Una vez que empiece, nadie podrá deshacer jugadas anteriores.
duel-turn = Ronda { $round }: juega { $name }.
duel-drawn = El duelo acaba en empate y se devuelven las apuestas.
duel-unfought = No lo pelearon a fondo ambas partes, así que no cuenta para experiencia ni logros.
duel-won-by-blows = 🏆 **{ $winner }** gana el duelo.
duel-won-by-yield = 🏆 Gana **{ $winner }**: { $loser } se rinde.
duel-won-by-time = 🏆 Gana **{ $winner }**: { $loser } se quedó sin tiempo.
duel-under-way = Ya tienes un duelo. Termínalo o ríndete.
notice-duel-left = 🤺 El héroe de **{ $name }** ya no está, así que ganas el duelo. Ganancias: { $goods }.
notice-duel-accepted = 🤺 **{ $name }** aceptó tu desafío y el duelo ha empezado. Tienes un botón en `/look`.
notice-duel-claimed = ⏱️ Se te acabó el tiempo y **{ $name }** ganó el duelo. Apuesta perdida: { $goods }.
option-even = Lucha al mismo nivel, sin equipo ni tomos
button-duel-again = Revancha
duel-even = Duelo igualado
duel-terms-even = Se lucha al mismo nivel, sin equipo ni tomos. Una vez que empiece, nadie podrá deshacer jugadas anteriores.
