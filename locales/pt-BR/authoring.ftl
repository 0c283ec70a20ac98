world-sound = { $name } não tem erros.
world-counts = Regiões: { $regions }, lugares: { $places }, pessoas: { $people }, monstros: { $monsters }, chefes: { $bosses }, itens: { $items }, magias: { $spells }, missões: { $quests }, raças: { $races }, verbos: { $verbs }.
world-faulty = { $count ->
        [0] { $count } erros.
        [one] { $count } erro.
       *[other] { $count } erros.
    }
world-written = Arquivo gravado: { $file }. Jogue com: arcanum play --world { $path }
file-exists = { $path } já existe, e ficou como estava. Escolha outro caminho.
simulate-hero = Personagem
simulate-finished = { $hero }: terminou no nível { $level }. Jogadas: { $moves }.
simulate-endings = { $hero }: finais alcançados: { $endings }.
simulate-stuck = { $hero }: empacou em "{ $obstacle }", no nível { $level }. Jogadas: { $moves }.
simulate-regions = Jogadas / derrotas / níveis em cada região
simulate-fights = Vida restante (rodadas) em cada primeira luta sem poções: respondendo às manobras anunciadas / só atacando
simulate-total = Total de jogadas
simulate-spread = A raça mais lenta precisa de { $ratio }× as jogadas da mais rápida.
simulate-dead-end = { $hero }: chegou a um beco sem saída, de onde não dá para terminar o jogo, após estas jogadas:{ $trail }
world-unexamined = Nota: em "{ $place }", a descrição cita o que não dá para examinar: { $phrases }. Adicione "details", ou sinônimos.
cli-world-translate = Cria ou atualiza o arquivo PO de um mundo, para quem traduz
cli-translate-language = o idioma da tradução, como de ou pt-BR
cli-world-pack = Imprime um mundo e suas traduções em um só arquivo, para envio
translate-main = "{ $language }" é o idioma em que este mundo foi escrito. Indique outro.
translate-written = { $file } está em dia. Textos: { $total }. Traduzidos: { $done }. A rever: { $stale }.
translate-unspoken = O jogo ainda não tem o idioma "{ $language }", então ninguém poderá escolhê-lo. docs/languages.md explica como adicioná-lo.
