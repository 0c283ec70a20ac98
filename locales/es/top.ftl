command-top = Mira las clasificaciones del servidor
button-top = Clasificaciones
board-level = Nivel
board-gold = Oro
board-bosses = Jefes
board-heap = Juego del montón
board-empty = Aún no hay nadie en esta clasificación.
score-level = nivel { $score }
score-gold = { $score } de oro
score-bosses = { $score ->
        [one] { $score } jefe
       *[other] { $score } jefes
    }
score-heap = { $score ->
        [one] { $score } victoria
       *[other] { $score } victorias
    }
own-rank = Tu puesto: #{ $rank }
unranked = Aún no estás en esta clasificación.
menu-boards = Otra clasificación…
