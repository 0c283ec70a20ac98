command-duel = Desafie outro personagem para um duelo
button-yield = Render-se
duel-title = Duelo: { $first } × { $second }
duel-challenge = { $name } desafia você para um duelo.
duel-stake = { $stake ->
        [0] Só pela honra
       *[other] Aposta: { $stake } de ouro cada
    }
duel-terms = Cópias dos seus personagens lutam com a vida cheia. Depois que começa, ninguém pode desfazer jogadas anteriores.
duel-turn = Rodada { $round }: vez de { $name }.
duel-drawn = O duelo termina em empate, e as apostas são devolvidas.
duel-unfought = Não houve luta de verdade dos dois lados, então não conta para experiência nem conquistas.
duel-won-by-blows = 🏆 **{ $winner }** vence o duelo.
duel-won-by-yield = 🏆 **{ $winner }** vence: { $loser } se rende.
duel-won-by-time = 🏆 **{ $winner }** vence: o tempo de { $loser } acabou.
duel-under-way = Você já está em um duelo. Termine-o, ou desista.
notice-duel-left = 🤺 O personagem de **{ $name }** se foi, então você vence o duelo. Ganhos: { $goods }.
notice-duel-accepted = 🤺 **{ $name }** aceitou seu desafio, e o duelo começou. `/look` tem um botão para ele.
notice-duel-claimed = ⏱️ Seu tempo acabou, e **{ $name }** venceu o duelo. Aposta perdida: { $goods }.
option-even = Lutar no mesmo nível, sem equipamento nem tomos
button-duel-again = Revanche
duel-even = Duelo parelho
duel-terms-even = Ambos lutam no mesmo nível, sem equipamento nem tomos. Depois que começa, ninguém pode desfazer jogadas anteriores.
