fault-suggestion = Você quis dizer "{ $suggestion }"?
fault-knock-on = Isso também deixa fora de alcance: { $ids }.
fault-not-found = Esse arquivo ou pasta não existe. Confira o caminho.
fault-unreadable = Não dá para ler isto. Confira as permissões.
fault-no-files = Esta pasta não tem arquivo .yml nem .yaml.
fault-too-large = Um mundo pode ocupar no máximo { $megabytes } MB. Diminua-o.
fault-encoding = Isto não é texto Unicode. Salve o arquivo como UTF-8.
fault-tab = Esta linha está indentada com tabulação, e o YAML exige espaços. Linhas assim neste arquivo: { $count }.
fault-syntax = Isto não é YAML válido: { $detail }. Confira a indentação, e ponha entre aspas o texto que tiver ": " ou " #".
fault-unquoted = O YAML lê errado este texto, porque ele tem dois-pontos ou " #", ou começa com um sinal como aspas. Ponha-o inteiro entre aspas.
fault-no-space = Uma chave precisa de um espaço após os dois-pontos. Adicione um.
fault-dash = Uma entrada de lista precisa de um espaço após o hífen. Adicione um.
fault-braces = Chaves que vêm depois de outra na mesma linha precisam ficar entre {"{"} e {"}"}, como em when: {"{"} has: key {"}"}.
fault-needs-keys = "{ $key }" recebe chaves com valores, entre {"{"} e {"}"} ou em linhas indentadas abaixo. As chaves daqui são: { $known }.
fault-thousands = Uma vírgula parte este número em dois. Escreva-o sem separadores, como 1000.
fault-direction = As saídas são uma lista, e a direção é um rótulo. Escreva: - {"{"} to: LUGAR, label: { $key } {"}"}
fault-lock = Uma saída não tem "{ $key }". Para trancá-la, escreva when: {"{"} has: ITEM {"}"} e adicione um "refusal".
fault-loose-effect = "{ $key }" é um efeito. Ponha-o em "effects" da ação.
fault-comma = "{ $key }" ficou como uma chave solta. Se faz parte do texto antes da vírgula, ponha esse texto entre aspas.
fault-too-many = "{ $key }" tem { $count } entradas, e o máximo é { $most }. Remova algumas.
fault-too-deep = Isto tem mais de { $most } níveis de aninhamento. Simplifique, e veja se algum alias contém a si mesmo.
fault-runaway = O arquivo se expande em mais de { $most } valores. Diminua-o, ou use menos aliases.
fault-alias = O alias *{ $name } não tem âncora antes dele. Se isto é texto, ponha entre aspas.
fault-many-documents = Um segundo documento começa aqui. Remova a linha "---" acima, ou use outro arquivo.
fault-not-a-world = Um arquivo de mundo é um mapa de chaves como "start" e "places".
fault-duplicate-key = "{ $key }" aparece duas vezes. Remova ou renomeie uma.
fault-defined-twice = A chave "{ $key }" já está definida em { $file }. Remova ou renomeie uma.
fault-newer-format = Este mundo precisa de um Arcanum mais novo. Este lê formatos até o { $most }.
fault-unknown-key = Chave desconhecida: "{ $key }". As chaves daqui são: { $known }.
fault-missing = A chave "{ $key }" está ausente ou vazia. Dê um valor a ela.
fault-shape = "{ $key }" não pode ser { $found ->
        [list] uma lista
        [map] um mapa
       *[value] um valor único
    } aqui. Confira a indentação, e ponha entre aspas o texto que tiver ": ".
fault-choice = "{ $value }" não está entre as opções: { $known }.
fault-number = "{ $value }" deve ser um número inteiro de { $least } a { $most }, escrito sem separadores.
fault-amount = "{ $value }" deve ser um número inteiro, como 15, ou uma porcentagem, como 40%.
fault-range = Dê um número, ou dois com o menor primeiro, como [5, 10].
fault-yes-no = "{ $value }" deve ser yes ou no.
fault-colour = Uma cor são seis dígitos hexadecimais entre aspas, como "#c9a227".
fault-emoji = Isto deve ser exatamente um emoji.
fault-id = "{ $value }" não pode ser um id. Use até 40 letras, dígitos, "-" e "_", e ponha o nome completo em "name".
fault-reserved = O id "{ $id }" tem significado próprio aqui. Escolha outro.
fault-dangling = { $section ->
        [flags] Nenhuma ação ativa a flag "{ $id }". Ative-a com "once" ou "set".
        [counters] Nenhuma ação muda o contador "{ $id }". Aumente-o com "add".
        [holders] "{ $id }" não é recipiente nem superfície. Dê-lhe "container: yes" ou "surface: yes", ou corrija o id.
        [lids] "{ $id }" não é recipiente com tampa. Dê-lhe "lid: yes", ou corrija o id.
        [ways] O objeto de "go" é um lugar, e "{ $id }" não é. Defina-o, ou corrija o id.
        [objects] "{ $id }" não é item, pessoa nem parte do cenário. Defina-o, ou corrija o id.
        [pattern] "{ $id }" não é "strike" nem está em "moves". Defina-o, ou corrija o id.
        [withheld] "{ $id }" não está em "relics" nem em "skills". Defina-o, ou corrija o id.
        [uses] "{ $id }" não é "heal" nem está em "spells". Defina-o, ou corrija o id.
       *[other] "{ $id }" não está em "{ $section }". Defina-o, ou corrija o id.
    }
fault-blank = Este texto está vazio. Escreva algo, ou remova a chave.
fault-too-long = Este texto tem { $length } caracteres, e o máximo é { $most }. Encurte-o.
fault-language = "{ $language }" não está em "languages" do mundo. Adicione lá ou, se isto é texto comum com vírgula ou dois-pontos, ponha entre aspas.
fault-language-code = Um idioma é um código de duas ou três letras minúsculas, como en, com ou sem região, como em pt-BR.
fault-placeholder = Esta resposta não tem um marcador chamado "{ $name }".
fault-effect = Um efeito indica exatamente um destes: harm, wound, fester, rupture, bash, expose, drain, weaken, heal, shield, rage, revive, charge, pay, summon.
fault-trait = Um traço é exatamente um destes: "bane" com "against", "resist", "frail", "fury", "might", "falter", "uses" com "of", ou "on".
fault-trait-terms = "if" acompanha "on", "resist", "frail", "might" ou "falter", e "with", só os dois últimos.
fault-relic-named = "{ $id }" é uma relíquia, e relíquias só vêm de achados. Indique outro item.
fault-relic-id = Esta relíquia gera um item "{ $id }", e esse id já existe. Renomeie um dos dois.
fault-goal = Um objetivo é exatamente um destes: "kill", "bring", "reach", ou "flag" com "at".
fault-objects = Uma ação aceita no máximo dois objetos.
fault-arena = A arena precisa de ao menos um nome e uma forma, e toda forma precisa de uma manobra.
fault-empty-door = Uma porta do tipo "{ $kind }" não teria nada atrás. { $kind ->
        [event] Defina um evento em "events".
        [rest] Liste os modos de descansar em "rest".
        [pedlar] Liste as mercadorias em "pedlar".
       *[other] Defina um encontro dessa categoria em "encounters".
    }
fault-empty-deck = Isto é sorteado de "{ $deck }", que não tem nada. Preencha lá, ou remova esta chave.
fault-idle-item = "{ $id }" não tem efeitos, então não serviria de nada em uma expedição. Indique uma poção ou algo assim.
fault-stray-fight = Só uma escolha em um evento pode iniciar uma luta. Mova para lá, ou remova esta chave.
fault-never-read = Esta versão nunca é lida, porque uma acima dela não tem "when". Ponha por último a que não tem "when".
fault-item-twice = "{ $id }" aparece duas vezes neste lugar. Liste uma só vez, com "count".
fault-container-and-surface = Uma coisa é "container" ou "surface", não os dois. Faça da gaveta uma peça de cenário à parte.
fault-holder-twice = Outro recipiente ou superfície também se chama "{ $id }". Dê a cada um o seu id.
fault-held-pickup = Um item que está "in" algo não tem "on" nem "refusal". Dê ao recipiente um "label" ou uma tranca, ou escreva uma ação para "take".
fault-bare = Um mundo de respostas secas precisa redigir estas em "replies": { $keys }.
fault-unwearable = Não dá para vestir "{ $id }". Dê-lhe "wearable: yes", ou o tipo de um equipamento.
fault-same-slot = "{ $id }" usa um espaço já ocupado. Mova para "items".
fault-ending-unreachable = O final "{ $id }" nunca pode acontecer. Dê-lhe um "when" que possa valer, ou uma ação com "end: { $id }".
fault-dead-action = Aviso: esta ação nunca acontece, porque uma anterior tem o mesmo verbo e os mesmos objetos, sem "when". Dê rótulos diferentes às duas, ou um "when" à anterior.
fault-shut-for-good = Aviso: depois disto, "{ $id }" vale para sempre, e então um "not" barra o caminho. Se é de propósito, dê à ação "noReturn: yes".
fault-chance-lost = Aviso: depois disto não há segunda chance, e a história pode precisar de outra escolha. Se é de propósito, adicione "noReturn: yes".
fault-spent = Aviso: isto gasta "{ $id }", que ainda pode fazer falta, e não há outro. Forneça outro ou, se é de propósito, dê à ação "noReturn: yes".
fault-unreachable = Não dá para chegar ao lugar "{ $id }" a partir do início. Adicione uma saída para ele, ou confira as condições no caminho.
fault-locked = Não dá para chegar ao lugar "{ $id }", porque este caminho exige "{ $need }", que nenhum personagem consegue antes. Ponha isso ao alcance.
fault-icon = Aviso: game-icons.net não tem o ícone "{ $name }", então o padrão será desenhado.
fault-trap = Aviso: um personagem que segue este caminho até "{ $id }" não consegue voltar, e assim { $lost ->
        [endings] não pode mais vencer.
        [quests] não pode concluir todas as missões. Adicione um caminho de volta, ou mantenha este fechado até lá com "when" e "done".
       *[places] perde o resto do mundo. Adicione um caminho de volta.
    } Se é de propósito, dê a "{ $id }" a linha "noReturn: yes".
fault-quest-unoffered = A missão "{ $id }" nunca pode começar. Ponha quem a oferece em um lugar acessível, e confira o "when" dela.
fault-quest-unfinishable = A missão "{ $id }" não pode ser concluída, porque nenhum personagem chega a "{ $goal }". Ponha isso ao alcance.
fault-quest-short = A missão "{ $id }" não pode ser concluída: pede { $count } de "{ $goal }", e um personagem só consegue { $most }. Adicione mais, ou peça menos.
fault-too-slow = A leitura deste arquivo demorou demais. Deixe-o menor ou mais simples.
fault-too-much-memory = Ler este mundo exige memória demais. Reduza os lugares, itens e outras entradas: cabem cerca de 20.000 curtas.
fault-companion-id = Um monstro, ou um assunto de quem dá a dica, já tem o id "{ $id }". Um companheiro precisa de um só seu.
fault-companion-unmet = Nenhum personagem consegue encontrar o companheiro "{ $id }" e ouvir a dica. Ponha ao alcance o "when" dele e quem dá a dica.
fault-untameable = O companheiro "{ $id }" não pode ser domado: um personagem novo (raça: { $race }) não consegue cumprir estes passos. Cada um deve citar uma manobra do padrão dele, pedir o que esse personagem sabe fazer e deixar os dois vivos.
fault-counter = Aviso: não há contador chamado "{ $name }", então quem joga vai ler isso como está, entre chaves.
fault-po = Este não é um arquivo PO como o Poedit ou o Weblate salvariam: { $problem }
