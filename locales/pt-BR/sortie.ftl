command-sortie = Faça uma investida curta na frente desta semana
option-sortie-hold = Para onde ir. Sem isso, você vê o reduto antes
button-sortie = Investida
button-set-out = Partir
button-sortie-again = Outra investida ({ $count })
button-turn-back = Voltar
button-sortie-withdraw = Recuar
button-war-flag = Agora aqui
button-war-kit = Caminho e relíquias
menu-holds = Outro reduto…
menu-kit-paths = Seguir um caminho…
menu-kit-relics = Levar ou deixar uma relíquia…
menu-wanted-relics = Procurar no mercado…
reason-sortie = investida
reason-outpost = posto avançado tomado
sorties-locked = As investidas abrem depois que você conclui uma missão.
no-sorties = Você já fez suas investidas. Cada meia-noite traz mais uma, e dá para guardar três dentro da semana.
no-such-hold = A frente desta semana não tem reduto chamado “{ $name }”.
hold-shut = { $hold }: o último terço do comandante só pode ser enfrentado a partir de sexta.
hold-taken = { $hold }: não sobrou ninguém para enfrentar lá.
sortie-stale = Esse botão é de um momento anterior da investida.
sortie-finish-first = Termine antes a investida em que você está.
sortie-world-changed = O mundo mudou no meio desta investida, então ela acaba aqui. O estrago fica.
hold-escorts = Com: { $names }
hold-power = 🔻 **Enquanto resistir**, contra o comandante: { $rule }
hold-boon = 🔹 **Após a tomada**, em toda investida: { $rule }
hold-limits = { $rounds } rodadas, { $casts ->
        [0] { $casts } conjurações
        [one] { $casts } conjuração
       *[other] { $casts } conjurações
    }
hold-forecast = Você faria cerca de **{ $harm }** de estrago aqui.
hold-gathering = O inimigo soube que você vem. Traz reforços que valem { $count } investidas, como faz para todo mundo numa primeira semana, e isso já está na conta.
kit-intro = Na frente, todos têm o último nível e o mesmo equipamento. Siga qualquer caminho e leve até { $relics } das suas relíquias. Mudar não custa nada.
kit-wanted = ⭐ Pede: { $relics }
kit-no-relics = sem relíquias
kit-relics-from = Você ainda não tem relíquias. Elas vêm da Descida, e também da sua terceira investida da semana.
kit-forecast = { $hold }: você faria cerca de **{ $harm }** de estrago.
sortie-title = { $hold } · rodada { $round } de { $rounds }
sortie-intro = O estrago em qualquer um deles sai do reduto. Termine de pé, e você deixa um presente para quem vier depois.
sortie-harm = 🏰 Estrago até agora: **{ $harm }**
sortie-harm-of = 🏰 Estrago até agora: **{ $harm }** de { $room }
sortie-stood = ⚔️ { $hold }: você volta de pé
sortie-fell = 🩹 { $hold }: você volta de maca
sortie-cut = 🌙 { $hold }: a investida acabou
sortie-overtaken = 🤝 { $hold }: alguém dos seus chegou antes
sortie-took = 🏰 Reduto tomado: { $hold }
sortie-won = 👑 O comandante foi vencido
sortie-boon = 🔹 Para todos, de agora em diante: { $rule }
sortie-finished = Você terminou o trabalho de { $names }.
sortie-result = ⚔️ Você fez **{ $harm }** de estrago.
sortie-result-par = ⚔️ Você fez **{ $harm }** de estrago; a previsão era { $par }.
sortie-kept = 🔒 O comandante recuou até sexta.
sortie-given-back = ↩️ Você recebe esta investida de volta.
sortie-nothing-left = Seu estrago fica, mas só quem está de pé pode deixar um presente.
sortie-leave = **Deixe um presente** para a próxima investida. Ele vai esperar aqui: { $hold }.
sortie-left = 🎁 { $hold }: seu presente ({ $leaving }) espera quem vier depois.
notice-extra-cast = ✨ Isso dá mais uma conjuração à investida de hoje.
notice-leaving = 🎁 **{ $name }** aproveitou o que você deixou ({ $names }): +{ $amount } de mérito para você.
notice-stock-leaving = 🎁 **{ $name }** aproveitou seu presente: +{ $amount } de mérito para você.
notice-outpost = 🏰 Nesta semana, seu lado tomou: { $names }. Sua parte é { $gold } de ouro e { $amount } de experiência.
notice-commander = 👑 O comandante foi vencido, e tem dedo seu nisso.
notice-sortie-cut = 🌙 Sua investida acabou junto com o dia. Fez { $amount } de estrago e pagou { $gold } de ouro.
hold-forecast-enough = Você poderia fazer cerca de **{ $harm }** de estrago aqui, e isso **basta**.
hold-pays = ⚖️ Como você está, tomar este reduto custa **{ $costs }** { $costs ->
        [one] investida
       *[other] investidas
    } e poupa **{ $saves }** contra o comandante.
hold-dear = ⚖️ Como você está, tomar este reduto custa **{ $costs }** { $costs ->
        [one] investida
       *[other] investidas
    } e só poupa **{ $saves }** contra o comandante.
sortie-reinforced = 📯 A chegada de gente nova trouxe reforços ao reduto, que ainda resiste.
hold-gathering-fourth = Com um quarto membro vêm mais postos avançados.
hold-idle = ⚖️ Como você está, tomar este reduto custa **{ $costs }** { $costs ->
        [one] investida
       *[other] investidas
    } e não ajuda contra o comandante.
hold-forecast-fall = Você faria cerca de **{ $harm }** de estrago aqui, e pode muito bem **cair**.
hold-forecast-kept = Você poderia fazer cerca de { $harm } de estrago, mas antes de sexta só conta até **{ $room }**. A investida pode esperar.
kit-made-way = { $relic } fica para trás, para abrir espaço.
sortie-gain = para { $name }, cerca de **+{ $harm }**
sortie-short = ↩️ Não passou de { $rounds } rodadas, então você recebe esta investida de volta.
sortie-unpaid = Investida devolvida não paga nem deixa presente.
notice-sortie-cut-unpaid = 🌙 Sua investida acabou junto com o dia. O reduto mudou nesse meio-tempo, então ela não conta nem paga.
