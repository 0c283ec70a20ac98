command-top = Veja os rankings do servidor
button-top = Rankings
board-level = Nível
board-gold = Ouro
board-bosses = Chefes
board-heap = Jogo do monte
board-empty = Ainda não há ninguém neste ranking.
score-level = nível { $score }
score-gold = { $score } de ouro
score-bosses = { $score ->
        [0] { $score } chefes
        [one] { $score } chefe
       *[other] { $score } chefes
    }
score-heap = { $score ->
        [0] { $score } vitórias
        [one] { $score } vitória
       *[other] { $score } vitórias
    }
own-rank = Sua posição: #{ $rank }
unranked = Você ainda não está neste ranking.
menu-boards = Outro ranking…
