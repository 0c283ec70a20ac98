command-descent = Uma masmorra nova por dia, igual para o servidor inteiro
command-descent-daily = Jogue a masmorra de hoje, ou a de um dia que você perdeu
command-descent-practice = Jogue uma masmorra quantas vezes quiser, sem valer nada
command-descent-deep = Desça os andares sem fim com seu próprio personagem
command-descent-board = Veja até onde cada um desceu
command-descent-replay = Assista a quem venceu em um dia anterior, clique a clique
command-descent-abandon = Desista da última expedição que jogou e leve o que ela rendeu
option-descent-daily-day = Um dos últimos três dias; hoje se omitido
option-descent-board-day = Um dos últimos sete dias; hoje se omitido
option-descent-replay-day = Um dos últimos sete dias; ontem se omitido
option-descent-practice-fresh = Uma masmorra aleatória, mesmo depois da expedição de hoje
option-descent-deep-floor = Qual andar; o seu próximo se omitido
button-descent-daily = A Descida
button-descent-practice = Treino
button-descent-deep = O Abismo
button-descent-board = Ranking da Descida
button-descent-replay = Ver quem venceu
button-descent-abandon = Desistir
button-descent-show = Sua expedição
button-descent-study = Estudar
button-descent-share = Compartilhar
button-descend = Descer
button-walk-on = Seguir
button-back-to-run = Voltar à expedição
button-missed-day = Repor { $day }
button-fresh-dungeon = Masmorra aleatória
button-your-turn = Sua vez
button-step-back = Voltar
button-next-room = Próxima sala
menu-deep-pack = Levar uma poção (vagas: { $room })…
reason-descent = Descida
reason-deep = Abismo
board-deep = O Abismo
score-deep = andar { $score }
descent-title = A Descida
descent-practice-title = Treino
descent-intro =
    🚪 { $rooms } salas, iguais para todos.
    ⚠️ Monstros avisam o que vão fazer.
    ❤️ Vida e magias gastas não voltam.
descent-intro-today = 🏆 Uma chance por dia. Quanto mais fundo, maior o prêmio.
descent-intro-missed = 🎁 Dia perdido, com salas só suas: rende, mas fora do ranking.
descent-intro-practice = 🎓 Treino: sem limite e sem prêmio.
descent-practice-open = Este treino não acabou. Continuar, ou desistir e começar outro?
button-practice-resume = Continuar
button-practice-anew = Recomeçar
descent-pick-race = Desça como quiser. Todos partem do zero.
descent-room = Sala { $room }/{ $rooms }
descent-obols = { $obols ->
        [0] { $obols } óbolos
        [one] { $obols } óbolo
       *[other] { $obols } óbolos
    }
descent-rounds = { $rounds ->
        [0] { $rounds } rodadas
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
descent-doors-title = Escolha uma porta
descent-door-title = Um só caminho
descent-ahead = Sala { $room }: { $name }
door-fight = luta
door-elite = elite
door-guardian = guardião
door-rest = Um acampamento
door-pedlar = O mascate
door-rest-promise = uma das opções
door-pedlar-promise = tudo o que puder pagar
door-event-promise = uma das opções, ou nenhuma
door-prize = Prêmio: { $signs }
door-gift-relic = relíquia
door-gift-spell = magia
door-gift-skill = habilidade
door-gift-item = poção
descent-spoils-title = Vitória
descent-spoils-text = Pegue um. Vale nesta expedição.
descent-rest-text = Há tempo para uma coisa só.
descent-pedlar-text = “Não aceito devolução. Ninguém nunca voltou para pedir.”
descent-max-health = ❤️ máx. { $amount }
descent-uses-restore = todas as magias e curas voltam
descent-uses-spend = gasta todas as suas magias
descent-forfeit = você perde { $relic }
descent-gamble-won = 🎲 A sorte está com você.
descent-gamble-lost = 🎲 A sorte está contra você.
descent-a-relic = uma relíquia
descent-then-fight = uma luta: { $name }
descent-fight-title = { $name } · rodada { $round }
door-stray = Vem junto: { $name }
descent-orders = 📜 Ordens que cumpre: { $trait }
descent-omen = Presságio: { $omen }
descent-kit = Seu personagem
descent-patience = Após a rodada { $rounds }, os monstros começam a crescer.
descent-shields = Leva os golpes simples no lugar dos outros, salvo sob atordoamento ou de guarda baixa.
descent-below = Abaixo de { $below }%:
descent-reach-allies = para todos os aliados
descent-reach-everyone = atinge os aliados também
descent-study-hit = cerca de { $damage } de dano
descent-study-guard = 🛡️ apare
descent-study-spell = ✨ uma magia impede
descent-study-hold = ✋ só se levar golpe
descent-study-none = 💫 só atordoar impede
descent-cleared = 🏆 Você chega ao fundo
descent-fallen = 💀 Quem parou você: { $name }
descent-ended = 🏳️ A expedição acabou
descent-rank = **Nº { $rank }** de { $count } até agora.
descent-first-down = Você abre o ranking. Eles que tentem.
descent-unranked-daily = Dia perdido, então fora do ranking.
descent-unplayed = Desistência logo no início, então não conta.
descent-unranked-practice = Treino: sem ranking, sem prêmio.
descent-level = ⭐ Seu personagem chegou ao nível { $level }.
descent-tomorrow = A próxima masmorra abre { $when }.
descent-next-omen = O presságio dela: **{ $omen }**.
descent-world-changed = O mundo mudou, então esta expedição acaba aqui. O que ela rendeu foi pago.
descent-finish-first = Esta é sua expedição de { $day }. Termine-a antes, ou desista dela em Estudar.
descent-ranking = Por salas, depois menos rodadas, depois vida.
descent-board-empty = Ninguém voltou ainda. Abra a lista.
descent-board-missed = Ninguém terminou uma expedição no ranking nesse dia.
descent-still-below = Ainda lá embaixo: { $count }
descent-replay-note = 🎞️ **{ $name }**, clique { $step } de { $steps }. O primeiro botão é o que veio a seguir.
today-descent = 🕯️ A Descida
today-descent-omen = 🕯️ A Descida, presságio: { $omen }
today-descent-open = 🕯️ Sua expedição está esperando
today-descent-done = 🕯️ A Descida: profundidade { $depth }
news-descent = 🕯️ Foi mais fundo: **{ $name }**, profundidade { $depth } em { $rounds ->
        [0] { $rounds } rodadas
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
news-descent-count = 🕯️ Desceram: { $count }. Concluíram: { $cleared }.
deep-title = O Abismo
deep-floor = Andar { $floor }
deep-intro =
    Três lutas e um chefe, sem descanso.
    Você leva até { $potions } poções.
    Concluir um andar novo dá um achado.
deep-copy = Sua cópia: ❤️ { $health } · ⚔️ { $offence } · 🛡️ { $defence }
deep-armour = Aqui embaixo a defesa vale { $percent }%.
deep-record = Seu andar mais fundo: { $floor }
deep-cleared = 🏆 O andar é seu
deep-returned = De volta à sua bolsa: { $goods }
no-descent = Este mundo não tem Descida. Tente `/world list`.
no-deep = Este mundo não tem Abismo. Tente `/world list`.
descent-locked = A Descida abre depois da sua primeira missão. Ela é curta.
deep-locked = O Abismo abre quando a história termina. Até lá, há uma Descida nova por dia.
deep-too-deep = Os andares abrem um a um. Seu próximo é o andar { $floor }.
descent-bad-day = O dia deve ser de { $first } a { $last }. Escolha uma das sugestões.
descent-tried = Você já usou sua chance de { $day }. O treino não tem limite.
descent-stale = Esse botão é de um momento anterior da sua expedição, então nada foi feito.
descent-gone = Essa expedição não está mais guardada. Todo dia há uma nova.
descent-none-open = Você não tem expedição em andamento.
descent-replay-early = Você poderá ver quem venceu hoje quando o dia acabar, { $when }.
descent-replay-unfinished = Termine antes a sua expedição desse dia.
descent-replay-outdated = O mundo mudou desde essa expedição, então não dá mais para revê-la.
cli-simulate-descent = em vez disso, mede a Descida e o Abismo
cli-simulate-days = os dias da Descida a jogar
balance-clears = Expedições concluídas. Dias jogados: { $days }
balance-all = Todos
balance-attacker = Sempre ataca
balance-answerer = Segue os conselhos
balance-clicks = Cliques em uma expedição concluída: { $median } (oito em dez levam de { $low } a { $high })
balance-doors = Portas escolhidas: { $shares }
balance-offers = Ofertas aceitas: { $shares }
balance-deep = Andares do Abismo concluídos em sequência
balance-fresh = Logo após o final
balance-built = Nível +{ $levels }, um caminho, melhores relíquias
option-descent-daily-vow = Quantos votos fazer. Concluir abre o próximo
option-descent-practice-vow = Quantos votos fazer. Concluir abre o próximo
menu-vows = Fazer um voto (cada um inclui os anteriores)…
button-no-vow = Sem voto
descent-vow-opens = ⛓️ Um novo voto se abriu: **{ $name }**. { $terms }
descent-vow-closed = Os votos abrem um a um, a cada expedição do dia concluída. Abertos para você: { $open }.
descent-bones = Ossos: { $name }
descent-shade = Espectro: { $name }
descent-the-bones = o espectro de alguém
descent-last-words = Riscado na parede: “{ $words }”
door-bones = O espectro luta com tudo o que levava em vida.
descent-bones-below = 🦴 Lá embaixo jazem os ossos de **{ $name }**.
descent-rested = 🦴 O espectro se deita e larga suas coisas.
descent-may-be-bones = 🦴 Amanhã os outros podem achar seus ossos. Escolha suas últimas palavras, ou a parede escolhe.
menu-last-words = Riscar algo na parede…
notice-bones-rested = 🦴 **{ $name }** encontrou seu espectro na Descida e lhe deu descanso.
descent-rout = 🏳️ Os outros veem como isso vai acabar, e vão embora.
news-descent-fell = 💀 { $victor } parou { $names }
news-bones-rested = 🦴 O espectro de **{ $name }** ganhou descanso { $count ->
        [one] uma vez
       *[other] { $count } vezes
    }.
news-stratum = 🪜 Nesta semana, a escada também leva a: **{ $name }**
balance-thinker = Pensa adiante
balance-vowed = O mesmo, com votos: { $vows }
balance-offered = Grupos oferecidos nos primeiros dias ({ $days }): { $percent }%
balance-new-groups = Grupos vistos pela primeira vez, semana a semana: { $counts }
balance-repeats = Lutas que repetem grupo, mania e presságio: { $percent }%
balance-camps = Descansos escolhidos: { $shares }
balance-wares = Mercadorias compradas: { $shares }
