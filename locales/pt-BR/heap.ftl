command-nim = O jogo do monte: sete modalidades, cinco alunos, um problema do dia e uma escada
command-nim-start = Jogue o jogo do monte contra PEN, um aluno ou outro membro
command-nim-take = Tire do monte; jogada ilegal perde
command-nim-resign = Abandone sua partida do jogo do monte
command-nim-stats = Veja suas vitórias e sequências
button-nim-stats = Meu placar
button-nim-resign = Abandonar
button-rematch = Revanche
heap-title = O jogo do monte: { $first } × { $second }
heap-challenge = { $name } desafia você para o jogo do monte.
heap-won = **{ $winner }** vence.
heap-forfeit = Uma jogada ilegal esvazia o monte. **{ $winner }** vence.
heap-resigned = { $loser } está fora do jogo. **{ $winner }** vence.
heap-slip = A jogada fatal: { $name } tirou { $taken } de { $heap }. Tirar { $better } deixaria { $left }, e venceria.
heap-hopeless = Nenhuma jogada salvaria esta: o monte estava perdido desde o início.
heap-stats-title = O jogo do monte: { $name }
heap-stats =
    Vitórias: **{ $wins }**
    Derrotas: **{ $losses }**
    Sequência: **{ $streak }**
    Melhor sequência: **{ $best }**
no-heap-game = Você não tem partida do jogo do monte em andamento. Comece uma.
heap-under-way = Você já tem uma partida do jogo do monte. Termine-a, ou abandone.
notice-heap-accepted = 🪨 **{ $name }** aceitou seu desafio, e o jogo do monte começou. `/look` tem um botão para ele.
heap-rules-classic = Tire de 1 a { $limit }. Quem tira a última perde.
heap-rules-nim = Tire quantas quiser de um monte. Quem tira a última perde.
heap-rules-squares = Tire 1, 4, 9, 16, … Quem tira a última vence.
heap-rules-fibonacci = { $limit ->
        [0] Primeiro tire quantas quiser, menos todas; depois, até o dobro da última jogada.
       *[other] Tire de 1 a { $limit }, o dobro da última jogada.
    } Quem tira a última pedra vence.
heap-rules-wythoff = Tire quantas quiser de um monte, ou o mesmo tanto dos dois. Quem tira a última vence.
heap-rules-kayles = Derrube um pino ou dois vizinhos. Quem derruba o último vence.
heap-name-classic = Clássico
heap-name-nim = Nim
heap-name-squares = Quadrados
heap-name-fibonacci = Fibonacci
heap-name-wythoff = Wythoff
heap-name-kayles = Kayles
heap-about-classic = Um monte e um limite
heap-about-nim = Vários montes e nenhum limite
heap-about-squares = Tire 1, 4, 9, 16, …
heap-about-fibonacci = Até o dobro da última jogada
heap-about-wythoff = De um monte, ou dos dois
heap-about-kayles = Boliche, um ou dois pinos por vez
command-nim-games = Veja as modalidades e suas partidas lentas, e escolha uma
command-nim-daily = Jogue o problema do dia em particular; vale a primeira tentativa
command-nim-puzzle = Jogue um problema da escada, com um treinador
command-nim-ladder = Veja até onde você subiu na escada de problemas
option-nim-start-rules = Qual modalidade jogar; Clássico se omitido
option-nim-start-heaps = Os tamanhos dos montes ou fileiras, como 3,4,5
option-nim-take-from = O número do monte, ou both (os dois); em Kayles, o número do primeiro pino a cair
option-nim-puzzle-number = Qual problema; o seu próximo se omitido
button-nim-games = Jogos do monte
button-nim-daily = Problema do dia
button-nim-ladder = Escada
heap-lobby = O problema do dia é de **{ $name }**. A escada ensina as sete modalidades. PEN nunca erra, mas os alunos erram, e seus amigos também.
heap-play-pen = Jogar contra PEN
heap-same-start = Mesmo início
heap-try-again = Tentar de novo
heap-other-moves = Outras jogadas
heap-match-title = { $name }: { $first } × { $second }
heap-part-take = Tirar
heap-part-heap = { $from ->
        [0] Os dois montes
       *[other] Monte { $from }
    }
heap-part-pins = { $count ->
        [1] Derrubar um pino
       *[2] Derrubar dois pinos
    }
heap-pin = Pino { $from }
heap-move-stones = { $count } { $from ->
        [0] de cada monte
       *[other] do monte { $from }
    }
heap-move-pins = { $count ->
        [1] o pino
       *[2] os pinos
    } { $pins }
heap-slip-among = A jogada fatal: em { $heap }, { $name } tirou { $taken }. Tirar { $better } deixaria { $left }, e venceria.
heap-from-nim = Diga quantas e de qual monte, como em `2 from 1`.
heap-from-wythoff = Diga quantas e de qual monte, como em `2 from 1` ou, para os dois, `2 from both`.
heap-from-kayles = Diga quantos pinos e o primeiro a cair, contando da esquerda os que estão de pé: `2 from 5` derruba o quinto e o sexto.
heap-and-heaps = Informe `heap` ou `heaps`, não os dois.
heap-no-limit = Só o Clássico tem `limit` para definir.
heap-count = { $rules ->
        [wythoff] Wythoff usa exatamente 2 montes, como `6,10`, e não { $given }.
        [nim] Nim usa no máximo { $most } montes, e não { $given }.
        [set] Conjuntos usa no máximo { $most } montes, e não { $given }.
        [kayles] Kayles usa no máximo { $most } fileiras, e não { $given }.
       *[other] Esta modalidade usa 1 monte, e não { $given }. Para vários, escolha `nim`, `wythoff` ou `kayles`.
    }
heap-pins = Kayles usa no máximo { $most } pinos ao todo.
heap-size = Nesta modalidade, um monte tem de { $least } a { $most }.
heap-unreadable = Escreva os montes como `3,4,5`: no máximo { $heaps } números inteiros, cada um de 1 a { $most }.
heap-point = Um ponto no ranking.
heap-unplayed = { $moves ->
        [1] Esta partida não conta: acabou antes de os dois lados jogarem.
       *[other] Esta partida não conta: acabou antes de cada lado fazer { $moves } jogadas.
    }
heap-points-rule = Valem um ponto: vencer PEN a partir de um início novo para você (só { $chosen } à sua escolha em cada modalidade), a primeira vitória sobre cada aluno, e a primeira partida do dia com um membro, se você vencer.
heap-record =
    Pontos: **{ $points }**
    Escada: **{ $solved }** de { $all }
    Problemas do dia resolvidos: **{ $dailies }**
    Dias seguidos: **{ $streak }** (recorde: { $best })
board-heap-points = Pontos do monte
board-heap-streak = Sequências de problemas
score-heap-points = { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
score-heap-streak = { $score ->
        [0] { $score } dias
        [one] { $score } dia
       *[other] { $score } dias
    }
heap-daily-title = Problema do dia: { $name }
heap-daily-counts = Você começa, e pode vencer. Esta tentativa vale, e o relógio está correndo.
heap-daily-practice = Esta tentativa é só treino.
heap-daily-board = Ranking de hoje
heap-daily-solvers = Resolveram de primeira: { $solved } de { $tried }
heap-daily-own =
    Seu tempo: **{ $time }**, nº { $rank } até agora.
    Dias seguidos: **{ $streak }**
heap-daily-missed = PEN levou sua primeira tentativa.
heap-daily-next = O próximo problema chega { $when }.
heap-news = Problema do dia ({ $name }), acertos: { $solved } de { $tried }
heap-news-quickest = Melhor tempo: **{ $name }**, { $time }
heap-puzzle-title = Problema { $number }: { $name }
heap-ladder-title = A escada: { $solved } de { $all }
heap-ladder = Cada problema ensina um passo. Uma fileira completa dá um título.
heap-ladder-done = O treinador não tem mais nada para ensinar a você, e está ressentido.
heap-solved = **Resolvido.**
heap-mastered = O título **{ $title }** é seu.
honour-heap-classic = Conta-Pedras
honour-heap-nim = Mestre dos Pares
honour-heap-squares = Mente ao Quadrado
honour-heap-fibonacci = Fiscal de Coelhos
honour-heap-wythoff = Proporção Áurea
honour-heap-kayles = Terror dos Pinos
heap-legend = No registro, `MAN>>` é a sua jogada e `{ $name }>>` é a do computador. `Heap=` é o que restava antes dela.
heap-daily-terms = Você joga primeiro, e pode vencer. Só vale a primeira tentativa, e o relógio dispara quando você começa. Os problemas ficam mais difíceis de segunda a domingo.
heap-daily-begin = Começar
option-nim-start-takes = Com rules:set, quanto uma jogada pode tirar, como 1,3,4
option-nim-start-pupil = Um dos alunos de PEN, para jogar no lugar de PEN
option-nim-start-slow = Com oponente: mais ou menos uma jogada por dia, e um aviso na sua vez
option-nim-start-open = O canal inteiro joga uma partida junto
heap-name-set = Conjuntos
heap-about-set = Novas quantidades a cada partida
heap-rules-set = Tire { $amounts }{ $heaps ->
        [one] {""}
       *[other] {" "}de um monte
    }. Quem não puder jogar perde.
honour-heap-set = Caça-Padrões
heap-stuck = { $loser } não tem jogada. **{ $winner }** vence.
heap-bad-set = Escreva o conjunto como `1,3,4`: de 1 a { $amounts } números inteiros diferentes, cada um de 1 a { $most }.
heap-no-set = Só a modalidade `set` tem `takes` para escolher.
heap-no-move = Ninguém poderia jogar: ao menos um monte deve ter { $least } ou mais.
heap-one-opponent = Uma partida contra um membro não tem aluno nem mesa aberta. Omita uma coisa ou outra.
heap-slow-alone = Uma partida lenta precisa de `opponent`. PEN já espera o quanto você quiser.
heap-which-game = Isso serve para mais de uma partida. Abra a que você quer e use os botões dela.
button-nim-opponents = Alunos e amigos
heap-pupils = Cada aluno de PEN tem um defeito. Descubra qual.
heap-others = Ou desafie um membro, ou abra uma mesa em que o canal inteiro joga.
heap-menu-members = Desafiar um membro…
heap-menu-tables = Abrir uma mesa para o canal…
heap-menu-rules = Outra modalidade…
heap-menu-slow = Suas partidas lentas…
heap-challenge-title = Desafiar { $name }
heap-paces = Uma partida lenta espera até três dias por jogada, e avisa quando é sua vez. Para jogar agora, os dois lados precisam estar aqui.
heap-play-now = Jogar agora
heap-slow-match = Partida lenta
heap-slow-terms = 🐌 Partida lenta: mais ou menos uma jogada por dia. Três dias de silêncio é derrota.
heap-slow-turn = Vez de **{ $name }**, que perde { $when } se não jogar.
heap-slow-due = Sua vez contra { $names }
heap-slow-waiting = Esperando { $names }
heap-slow-full = Você já tem { $most } partidas lentas. Termine uma antes.
notice-heap-slow-accepted = 🐌 **{ $name }** aceitou sua partida lenta, e começa. Você recebe um aviso na sua vez.
notice-heap-turn = 🐌 Sua vez: **{ $name }** fez uma jogada no jogo do monte. `/today` tem um botão para a partida.
notice-heap-slow-won = 🐌 Você venceu a partida lenta contra **{ $name }**.
notice-heap-slow-lost = 🐌 **{ $name }** venceu a partida lenta contra você.
notice-heap-slow-lapsed = 🐌 Você passou três dias sem jogar, então **{ $name }** venceu a partida lenta.
heap-table = Mesa aberta
heap-table-title = Mesa aberta · { $name }: todos × { $first }
heap-table-against = Todos contra { $name }
heap-table-side = A mesa
heap-table-terms = 🪑 Qualquer pessoa pode fazer a próxima jogada.
heap-table-next = 🪑 Qualquer pessoa, menos **{ $name }**, pode fazer a próxima jogada.
heap-table-movers = 🪑 À mesa: { $names }
heap-table-raced = A mesa já tinha andado, então essa jogada não foi feita. Sem problema: agora ela está assim.
heap-table-over = Esta partida acabou.
heap-table-twice = Você fez a última jogada, então esta é de outra pessoa. Se ninguém jogar, será sua { $when }.
heap-table-illegal = Essa jogada é ilegal, então não foi feita.
heap-table-taken = Este canal está no meio de uma partida. Puxe uma cadeira.
heap-table-close = Fechar a mesa
heap-table-closed = Esta mesa foi fechada.
heap-table-not-yours = Só quem abriu a mesa pode fechá-la.
heap-table-moved = A mesa foi mais para baixo no canal.
heap-table-picked = Sua jogada está na mesa.
heap-play-pupil = Enfrentar { $name }
heap-pupil-offer = PEN nunca erra. Os alunos erram, então tente um deles antes.
heap-pupil-undealt = Um aluno só conta como vencido se o início foi sorteado pelo jogo.
heap-pupils-beaten = Alunos vencidos: **{ $beaten }** de { $all }
heap-from-set = { heap-from-nim }
button-nim-challenge = Jogo do monte
heap-daily-set = Cada jogada tira de um monte uma entre poucas quantidades, e quem não puder jogar perde. As quantidades de hoje vêm com os montes.
heap-slow-invited = Há um desafio de { $names } à sua espera
notice-heap-slow-offered = 🐌 **{ $name }** desafia você para uma partida lenta do jogo do monte. Por três dias, `/today` tem um botão para ela.
notice-heap-slow-last-day = 🐌 **{ $name }** ainda espera sua jogada, e vence se passar mais um dia. `/today` tem um botão para a partida.
