command-war = Veja o cerco da semana: o que resiste, quem fez o quê e o que deixaram para você
button-war = A guerra
button-war-season = Temporada
button-war-fame = Hall da fama
reason-supplies = suprimentos para a frente
no-war = Este mundo está em paz: não tem frente a defender.
war-week = Semana { $week } de { $weeks }
war-nobody = Ninguém ainda. Dê o primeiro passo.
today-front = 🚩 { $region }: sob ataque
front-held = ✅ { $region }: a frente resistiu
front-fell = ❌ { $region }: a frente caiu
front-unfought = ▫️ { $region }: ninguém veio
front-now = ⚔️ **{ $region }**: sob ataque
front-ahead = ▫️ { $region }
season-title = Temporada { $number }
season-prizes = Títulos ao final
season-prize-champion = **{ $title }**: o maior mérito
season-prize-banner = **{ $title }**: ganhe um estandarte
season-prize-veteran = **{ $title }**: ajude em { $fronts } frentes
season-ends = Ela termina { $when }. Os personagens continuam.
fame-empty = A primeira linha será escrita quando esta temporada acabar. Há espaço para o seu nome.
fame-season = **Temporada { $number }**: frentes defendidas, { $held } de { $weeks }
fame-champion = 👑 Destaque: **{ $name }**
news-held = 🛡️ **{ $region }: a frente resistiu.**
news-fell = 🌑 **{ $region }: a frente caiu.**
news-banner = 🚩 Estandarte: **{ $name }** ({ $people })
news-next = ⚔️ Nesta semana, **{ $region }**: { $front }.
news-streak = 🔥 { $days } dias seguidos. Não deixe apagar.
fame-people = 🚩 Povo na liderança: { $people }
war-aim = Vença o comandante antes do fim da semana, { $when }. Só alguns postos avançados compensam: olhe cada um, e ponha a bandeira no próximo, para os outros.
war-won = 🛡️ **A frente resistiu.** As investidas ainda pagam, e a próxima frente vem { $when }.
war-legend = 🔻 vale contra o comandante enquanto o posto avançado resistir. 🔹 é seu em toda parte após a tomada.
war-kept = 🔒 Os últimos { $health } só a partir de sexta
war-flag = 🚩 { $name } diz: agora aqui
war-out = ⏳ Lá agora: { $names }
war-left = 🎁 { $leaving }, de { $name }
war-taken = Reduto tomado
war-rank = Escalão { $rank }
war-own-sorties = { $count ->
        [0] Sua próxima investida vem à meia-noite.
        [one] ⚔️ Você tem uma investida.
       *[other] ⚔️ Você tem { $count } investidas.
    }
war-own-cast = ✨ A de hoje tem uma conjuração a mais.
war-own-out = ⚔️ Sua investida está em andamento
stragglers = Retardatários
stragglers-text = Nenhum reduto está aberto, mas esqueceram de avisar alguns. Pagam tão bem quanto os outros.
rule-health = Sua vida { $change }%
rule-offence = Seu ataque { $change }%
rule-defence = Sua defesa { $change }%
rule-casts = { $change } { $count ->
        [one] conjuração
       *[other] conjurações
    }
rule-rounds = { $change } { $count ->
        [one] rodada
       *[other] rodadas
    }
rule-joins = { $name } se junta ao inimigo
leaving-mark = Marca
leaving-cover = Cobertura
today-sorties = 🚩 { $region }: { $count ->
        [0] sem mais investidas hoje
        [one] uma investida pronta
       *[other] { $count } investidas prontas
    }
today-front-won = 🛡️ { $region }: a frente resistiu{ $count ->
        [0] .
        [one] . Uma investida ainda paga.
       *[other] . { $count } investidas ainda pagam.
    }
today-gift = 🎁 { $hold }: { $leaving }, de **{ $name }**
today-flag = A bandeira diz: { $hold }
town-siege = ⚔️ **{ $front }.** { $words }
town-siege-over = 📜 **{ $front }.** { $words }
news-taken = 🏰 **{ $name }** tomou: { $hold }.
news-beaten = 👑 **{ $name }** venceu o comandante.
news-finished = Isso terminou o trabalho de { $names }.
news-gift = 🎁 **{ $leaver }** deixou { $leaving }, e com isso **{ $name }** fez { $harm } de estrago.
news-sortie = { $hold }: **{ $name }** fez { $harm } de estrago.
button-war-week = A semana
week-strength = Esta frente foi medida para { $sized } investidas. Feitas até agora: { $made }.
week-gathering = Numa primeira semana, os redutos crescem a cada membro que entra antes de sexta.
week-sizing = A da próxima semana depende das investidas desta, até cinco por membro.
week-made = **Suas investidas nesta semana: { $count }**
week-find = Um achado por fazer { $count }
week-victory = Um achado por { $count } e um comandante vencido
week-credit = Mérito
week-credit-rule = Mérito é o estrago feito, mais um quinto do que os outros fazem com seus presentes. Quem tiver mais ganha o estandarte para seu povo.
week-next = Próxima semana
week-ranks = Uma vitória abre um escalão mais alto, com mais opções nos achados.
menu-ranks = Escalão da próxima semana…
rank-terms = força { $strength }%, { $width } relíquias nos achados, e as suas lutam no grau { $grade }
rank-set = A frente da próxima semana será de escalão { $rank }.
rank-shut = O escalão mais alto aberto é o { $highest }. Uma vitória nele abre o seguinte.
command-company-show = Veja quem divide a frente com você
command-company-join = Mude para a companhia de alguém, num servidor que tenha várias
option-company-join-player = A pessoa em cuja companhia você entra
button-company-show = Companhia
company-title = Companhia { $number } · { $size }/{ $most }
company-member = **{ $name }** · { $count ->
        [0] { $count } investidas
        [one] { $count } investida
       *[other] { $count } investidas
    }
company-only = Até { $most } membros dividem uma frente. Por enquanto, isso é todo mundo.
company-several = Este servidor tem { $count } companhias, cada uma com sua cópia da frente. /company join leva você à de outra pessoa.
company-joined = Você e { $name } estão na mesma companhia.
company-none = { $name } não está em companhia nenhuma. Uma investida garante a vaga.
company-full = A companhia de { $name } já tem seus { $most } membros. Abre vaga quando alguém passa duas semanas sem investidas.
war-ends = A semana termina { $when }.
command-company = Quem divide uma frente
war-rank-now = Escalão { $rank }, como seu lado escolheu: força { $strength }%
war-own-wait = ⏳ **É melhor esperar a sexta**, quando o comandante poderá ser enfrentado de novo. Nada do que está aberto compensa uma investida, e as suas não estragam.
today-front-wait = 🚩 { $region }: é melhor guardar suas investidas para o comandante, na sexta
