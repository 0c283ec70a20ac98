cli-doctor = Confere o Node, os ajustes, o banco de dados, os mundos e o token
cli-audit = Confere se cada extrato bate com o que o personagem tem
cli-backup = Copia o banco de dados para um arquivo novo ou uma pasta; o bot pode estar rodando
cli-restore = Substitui o banco de dados por um backup, guardando o antigo

doctor-node = Node { $version }.
doctor-node-old = O Node { $version } é antigo demais. Instale o Node { $least } ou mais recente.
doctor-sqlite = SQLite { $version }.
doctor-settings = Os ajustes são válidos.
doctor-database = O banco de dados { $path } está íntegro. Personagens: { $heroes }. Mundos enviados: { $uploads }.
doctor-database-new = O banco de dados { $path } será criado na primeira inicialização.
doctor-database-older = O banco de dados { $path } está íntegro. A próxima inicialização fará o backup e a migração.
doctor-upload-faulty = O mundo “{ $id }” do servidor “{ $server }” não passa nas verificações desta versão. Peça a quem administra que o baixe, corrija e envie de novo.
doctor-fonts = Nenhuma fonte daqui tem as letras { $letters }, então as imagens que precisam delas vão como texto. Instale { $font ->
        [cjk] a Noto Sans CJK (no Debian, fonts-noto-cjk)
       *[other] as fontes Noto (no Debian, fonts-noto-core)
    } e reinicie.
doctor-worlds = Os mundos carregam: { $worlds }.
doctor-token = O Discord aceita o token de { $name }. Logins restantes hoje: { $logInsLeft }. Shards recomendados: { $shards }.
doctor-log-ins = Os logins do dia no Discord se esgotaram. Descubra o que fica reiniciando o bot, e espere o limite se renovar.
cli-remove-old-commands = remove os comandos que um bot anterior deixou nos servidores
doctor-portal = Os ajustes do aplicativo servem para o jogo.
doctor-no-bot-scope = O link “Adicionar app” adiciona o jogo sem o bot, e um servidor assim não recebe DMs nem notícias. No Developer Portal, em Installation → Default Install Settings → Guild Install, adicione o escopo “bot”.
doctor-endpoint-url = O Discord manda todo comando para uma Interactions Endpoint URL, então nenhum chega ao bot. No Developer Portal, esvazie esse campo em General Information.
doctor-code-grant = O link de convite não tem como funcionar. No Developer Portal, desative Bot → Requires OAuth2 Code Grant.
doctor-commands = Nenhum servidor tem comandos deixados por um bot anterior.
doctor-old-commands = Um bot anterior deixou comandos que aparecem ao lado dos do jogo ({ $commands }). Rode “arcanum doctor --remove-old-commands” para removê-los.
doctor-commands-removed = Os comandos do bot anterior foram removidos ({ $commands }).
doctor-skipped = O banco de dados e o token poderão ser conferidos depois de corrigidos os ajustes.
doctor-well = Está tudo bem.
doctor-faults = Falhas a corrigir: { $faults }.

setting-unknown = { $name } no .env não é um ajuste, e não tem efeito.
setting-misspelt = { $name } no .env não é um ajuste, e não tem efeito. Você quis dizer { $meant }?
setting-line = A linha { $line } do .env menciona { $name }, mas não pode ser lida. Escreva-a como { $name }=valor.
sqlite-unusable = Não é possível carregar o SQLite ({ $cause }): o Node mudou, ou o npm pulou a compilação. Na pasta onde você rodou o npm, rode “npm pkg set allowScripts.better-sqlite3=true --json” e depois “npm rebuild better-sqlite3”.
database-missing = Não há banco de dados em { $path }. Confira DATABASE_PATH e a pasta em que você está.
database-empty = { $path } ainda não contém jogo nenhum. Confira DATABASE_PATH, ou inicie o bot uma vez.
database-older = { $path } foi criado por uma versão mais antiga do Arcanum. Inicie o bot uma vez para migrá-lo.
database-unreadable = Não é possível ler o banco de dados { $path } ({ $cause }). Confira o caminho e as permissões.
database-locked = Outro programa mantém { $path } travado. Feche-o, ou tente de novo daqui a pouco.
migration-failed = Não foi possível migrar { $path } ({ $cause }), e os dados não mudaram. Confira o espaço livre e as permissões, ou volte à versão anterior.

copy-failed = Não foi possível gravar { $target } ({ $cause }). Confira o caminho, as permissões e o espaço livre.
backup-exists = { $path } já existe, e um backup não sobrescreve nada. Indique um arquivo novo, ou uma pasta.
backup-missing = Não há backup em { $path }, então nada mudou. Confira o caminho.
backup-no-room = O disco tem { $free } MiB livres, e um backup precisa de { $needed } MiB, então nenhum foi feito. O jogo e os backups anteriores estão intactos. Libere espaço.
backup-done = Backup feito em { $path }, e verificado.
restore-unfit = { $path } { $why ->
        [database-damaged] está danificado, ou não é um banco de dados ({ $cause })
       *[other] não é um backup do Arcanum
    }, então nada mudou. Escolha outro backup.
restore-same = { $path } é o próprio banco de dados. Indique um backup.
restore-in-use = Um bot ou outro programa está com { $path } aberto, então nada mudou. Encerre-o antes.
restore-done = { $path } foi restaurado a partir de { $backup }.
restore-kept = O banco de dados substituído ficou guardado como { $path }.
cli-erase = Apaga uma conta do Discord em todos os servidores; o bot pode estar rodando
cli-erase-yes = apaga de verdade; sem isso, o comando só diz quem encontrou
cli-export = Mostra, em JSON, tudo o que está guardado sobre uma conta do Discord
cli-user-id = O ID de usuário do Discord é o número comprido que “Copiar ID do usuário” fornece.
erase-unconfirmed = Nada foi apagado. { $id } consta como: { $players }. Acrescente --yes para apagar de vez.
erase-done = Dados de { $id } apagados: { $players }.
erase-nobody = Não há nada guardado sobre { $id }.
erase-failed = Não foi possível apagar os dados de uma pessoa no servidor { $server }: { $cause }
erase-unfinished = As linhas foram apagadas, mas não foi possível regravar o arquivo, então os bytes ainda podem estar nele. O bot tenta de novo quando rodar.
restore-erased = Os dados de quem foi apagado após esse backup foram apagados de novo. Contando cada servidor de cada pessoa: { $count }.
doctor-readable = Outros usuários desta máquina podem ler { $path }. A próxima inicialização fecha esse acesso, se o arquivo for do próprio bot e o disco tiver permissões.
doctor-clock = O relógio desta máquina está errado: segundo o Discord, agora é { $time }. O bot segue o do Discord, mas o log e o jogo no terminal, não.
doctor-countdown = O servidor “{ $name }” ({ $id }) { $cause ->
        [removed] removeu o bot
       *[silent] não tem este bot, e é mantido enquanto alguém jogar lá
    }. Dias de funcionamento até seus dados serem apagados: { $daysLeft }.
disk-full = O disco de { $path } tem { $free } MiB livres, e o jogo precisa de { $needed } MiB. Libere espaço.
erase-backups = Os backups anteriores guardam esses dados até expirarem. Se um deles for restaurado aqui, os dados são apagados de novo.
restore-no-erasures = Não há { $path }.erasures aqui. Se os dados de alguém foram apagados após esse backup, copie esse arquivo da máquina antiga, e eles serão apagados de novo na próxima inicialização.
