cli-arcanum = Um RPG para um servidor do Discord. Com token, roda o bot; sem, o jogo no terminal.
cli-start = Roda o bot do Discord
cli-play = Abre o jogo no terminal
cli-play-world = o mundo em que jogar
cli-play-as = o nome de quem joga
cli-play-db = o arquivo do banco de dados; sem ele, o jogo via pipe fica na memória
cli-language = o idioma do jogo
cli-languages = Os idiomas são: { $languages }.
cli-nim = Abre o jogo do monte contra PEN
cli-demo = Mostra uma história curta, jogada no motor de verdade
cli-world = Ferramentas para quem cria mundos
cli-world-check = Aponta todas as falhas de um mundo
cli-world-new = Escreve um mundo pequeno, como ponto de partida
cli-world-simulate = Joga um mundo inteiro com cada raça e mostra seu equilíbrio
cli-simulate-seed = a semente dos sorteios
cli-simulate-fights = mostra também como vai a primeira luta com cada monstro
cli-simulate-season = joga temporadas de coleção e comércio em vez da campanha
cli-unknown = Não existe o comando “{ $name }”. “arcanum --help” lista todos.

no-token-note = DISCORD_TOKEN não está definido, então este é o jogo no terminal. Para rodar o bot, obtenha um token em https://discord.com/developers/applications e ponha-o no .env (veja { $guide }).
invite = Convide o bot para um servidor: { $link }
token-missing = DISCORD_TOKEN não está definido. Ponha o token do bot no .env (veja { $guide }), ou use “arcanum play”.
token-refused = O Discord recusou DISCORD_TOKEN. Redefina o token na página Bot do seu aplicativo e ponha o novo no .env.
discord-unreachable = { $step ->
        [login] Não foi possível fazer login no Discord
       *[other] Não foi possível acessar o Discord
    } ({ $cause }). Confira a rede, o relógio desta máquina, DISCORD_API_URL e os ajustes de shards.
discord-rate-limited = O Discord limitou as requisições deste bot ou do endereço dele até { $until }. Reiniciar não encurta a espera. Em hospedagem compartilhada, a causa pode ser outro bot no mesmo endereço.
gateway-closed = O Discord fechou a conexão de vez, com o código { $code } ({ $reason }). Confira SHARDS e SHARD_COUNT, e se o jogo está atualizado.
port-taken = Não é possível usar HEALTH_PORT { $port }. Escolha uma porta livre.
bad-setting = { $name } é “{ $value }”, mas deve ser { $name ->
        [DISCORD_TOKEN] só o token, sem espaços
        [DISCORD_API_URL] um endereço http ou https, como http://127.0.0.1:8080/api
        [COMMANDS_PER_MINUTE] um número inteiro, ou 0 para não ter limite
        [LOG_LEVEL] trace, debug, info, warn, error, fatal ou silent
        [SHARDS] auto, ou números de shards, como 0,1
        [SHARD_COUNT] um número inteiro a partir de 1
        [HEALTH_HOST] um endereço desta máquina, como 127.0.0.1, ou 0.0.0.0 para todos
        [DMS] on ou opt-in
        [BACKUPS_KEPT] um número inteiro até 1000, ou 0 para não fazer backups diários
        [DATABASE_PATH] um caminho numa linha só, com as aspas fechadas
        [HEALTH_PORT] uma porta de 1 a 65535
       *[other] outra coisa
    }.
health-host-foreign = HEALTH_HOST { $host } não é um endereço desta máquina. Use 127.0.0.1, ou 0.0.0.0 para todos.
bad-proxy = { $name } deve ser um endereço como http://proxy.example:3128 ou http://nome:senha@proxy.example:3128. Na senha, escreva # como %23, / como %2F, ? como %3F e % como %25.
path-slip = O caminho do banco de dados, { $path }, { $slip ->
        [comment] tem um #, que no .env começa um comentário. Ponha DATABASE_PATH entre aspas, ou escreva o comentário em outra linha
        [variable] tem uma variável, que nada preenche aqui. Escreva DATABASE_PATH por extenso
        [url] é uma URL. DATABASE_PATH é um simples caminho de arquivo, como data/arcanum.db
        [quote] tem aspas sem par. Confira DATABASE_PATH
       *[windows] foi escrito para Windows, que esta máquina não roda. Escreva DATABASE_PATH como em data/arcanum.db
    }.
bad-shards = SHARDS exige também SHARD_COUNT, e todo número de shard deve ser menor que ele.
setting-encoding = { $name } no .env tem letras ilegíveis. Salve o arquivo como UTF-8.
database-unwritable = Não é possível abrir o banco de dados { $path } para gravação ({ $cause }). Confira DATABASE_PATH e as permissões da pasta.
database-damaged = { $path } está danificado, ou não é um banco de dados ({ $cause }). Confira DATABASE_PATH, ou restaure um backup.
database-newer = { $path } foi criado por uma versão mais nova do Arcanum, e ficou intacto. Atualize o Arcanum.
database-unreleased = { $path } foi criado por outra versão não lançada do Arcanum, e ficou intacto. Restaure o backup feito antes da migração, ou comece um novo banco de dados.
database-foreign = { $path } é o banco de dados de outro programa, e ficou intacto. Confira DATABASE_PATH.
world-not-found = “{ $name }” não é arquivo, pasta nem mundo conhecido ({ $known }). Confira --world.
file-unreadable = Não é possível ler { $path }. Confira o caminho e as permissões.
file-unwritable = Não é possível gravar { $path }. Confira o caminho e as permissões.
file-saved = Salvo como { $path }

terminal-welcome = Digite um número ou um comando. Tab completa, “help” explica, “quit” sai.
terminal-goodbye = Seu jogo está salvo.
now-playing = Jogando como **{ $name }**.
no-such-button = { $most ->
        [0] Ainda não há botões para apertar. Tente `look`.
       *[other] Nenhum botão tem esse número. O último é { $most }.
    }
not-pressable = Não dá para usar “{ $label }” agora. Escolha outro botão.
surplus-words = “{ $words }” não cabe nesse comando, que é: `{ $usage }`

demo-heroes = Dois amigos criam personagens
demo-quest = Ann aceita uma missão e se arma
demo-fight = Ela enfrenta o Xamã Decaído e responde a cada manobra que ele anuncia
demo-reward = A missão paga, e ela vai às compras
demo-gift = Um presente para Bob, lançado no extrato dela
demo-end = Esse foi o jogo de verdade. Jogue você também com: arcanum play
discord-refused = O Discord recusou { $step ->
        [login] o login
        [registration] o registro dos comandos do jogo
       *[other] uma consulta sobre o aplicativo
    }, e deu este motivo: { $cause }
cli-simulate-front = joga semanas na frente de batalha em vez da campanha
