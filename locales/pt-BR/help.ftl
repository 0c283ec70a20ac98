command-help = Um breve passeio pelo jogo
button-more = Mais
button-help = Ajuda
menu-topics = Outros assuntos…
more-title = Para onde?
more-play = ⚔️ O que fazer
more-hero = 👤 Seu personagem
more-server = 👥 O servidor
more-game = ⚙️ Jogos salvos e ajustes
topic-start = Primeiros passos
topic-hero = Seu personagem
topic-explore = Exploração
topic-fight = Lutas
topic-town = Lojas e missões
topic-goods = Presentes e negociações
topic-together = Jogar em grupo
topic-history = Desfazer e salvar
topic-heap = O jogo do monte
topic-self = Ajustes e privacidade
topic-admin = Para admins
help-start =
    Crie um personagem com `/hero create`, ou aperte Jogar e escolha uma raça. Daí em diante, os botões bastam.

    1. Aceite uma missão: procure o ❗.
    2. Compre uma arma e equipe-a.
    3. Siga a dica 💡, fique em guarda e lute.

    Essa missão abre a Descida, uma masmorra nova a cada dia. `/today` tem tudo o que o dia reserva.

    `/look` sempre traz seu jogo de volta, e `/undo` desfaz um erro. Tudo é salvo enquanto você joga.
help-terminal = Digite o número de um botão, ou qualquer comando, com ou sem barra: `buy poção de cura 2`, `give Bob gold:5`. Tab completa, `as Bob` troca quem joga e `quit` sai.
help-hero =
    Tudo na sua bolsa soma seus atributos uma vez. Arma ou escudo na mão conta dez vezes, e os outros equipamentos em uso, cinco. As missões dão a maior parte da experiência, e cada nível dá um ponto de habilidade.

    A partir do nível 3 você pode seguir um de três **caminhos** e, a partir do 4, usar **relíquias**. Relíquias vêm de achados: vença o último chefe de uma região, ou encare a Descida.
help-explore = Olhe as coisas: a resposta de um enigma está sempre por perto. Portas, monstros e tesouros são só seus, então ninguém leva a única chave. `/go` leva você direto a qualquer cidade que já viu e, em Arcanum, a qualquer lugar.
help-fight =
    Não há dados: o dano é o ataque mais a magia, menos a defesa de um alvo em guarda. O que conta é ler a manobra ⚠️ que o monstro anuncia uma rodada antes.

    🛡️ Golpe pesado: **Em guarda**, você sofre só um quarto, e nenhum dos efeitos.
    ✨ Cântico: uma **magia** que golpeie o interrompe.
    ✋ Armadilha: **não golpeie**; cure ou invoque.

    Sempre dá para fugir, e a derrota só custa a caminhada de volta.
help-town = Comerciantes compram e vendem pelo mesmo preço, então provar equipamento não custa nada. Quem dá a missão também dá a recompensa. Todo dia, qualquer cidade tem uma caçada para você.
help-goods = Numa negociação, os dois lados enchem a mesa e nada se move até que ambos confirmem. No mercado, anúncios, encomendas e trocas funcionam na sua ausência. Com troféus se fabricam poções e suprimentos. Seu extrato mostra cada moeda. O que você envia a outra pessoa não pode ser desfeito.
help-together = Em duelos e raides lutam cópias dos personagens, então seu jogo fica intacto. Na raide, todos escolhem uma ação por rodada, e cada chefe paga uma vez por dia. As mensagens vão por DM e também ficam na caixa de entrada.
help-history = Você pode desfazer as últimas 50 jogadas e guardar 10 jogos salvos. Enviar algo a outra pessoa sela tudo o que veio antes. O que enviaram a você vem junto na volta, e o espólio nunca é sorteado de novo.
help-heap = Você e PEN se revezam tirando pedras de um monte, em seis modalidades. PEN nunca erra, mas sempre dá para vencer, a menos que você escolha o início. A escada ensina como, e o problema do dia toma a lição. Não é preciso ter personagem.
help-self = O jogo segue o idioma do seu Discord até você escolher um. Com `/settings private:true`, só você vê seu jogo solo. Você pode pedir uma cópia de tudo o que ele guarda sobre você, ou mandar apagar.
help-admin = Estes exigem a permissão Gerenciar servidor. Toda concessão e remoção entra no extrato do personagem. Um mundo só seu cabe num arquivo YAML.
topic-daily = Todo dia
help-daily =
    `/today` mostra o que espera por você.

    🕯️ **A Descida** abre após sua primeira missão. É uma masmorra por dia para o servidor inteiro, em pé de igualdade.
    🚩 **A guerra** é um cerco novo por semana. Faça uma investida curta por dia: seu estrago fica, e você deixa um presente para quem vier depois.
    🕳️ **O Abismo** abre quando a história acaba, e leva seu próprio personagem tão fundo quanto ele aguentar.
