command-companion = Seus companheiros
command-companion-list = Veja seus companheiros e o que você ouviu sobre os selvagens
command-companion-call = Escolha o companheiro que luta ao seu lado
command-companion-name = Dê um nome ao companheiro ao seu lado
option-companion = O companheiro
option-companion-call-companion = Quem chamar. Omita para lutar por conta própria
option-companion-name-name = O novo nome
button-companion-list = Companheiros
button-companion-call = Levar junto
button-companion-christen = Dar um nome
button-approach = Abordar: { $name }
menu-companions = Chamar um companheiro…
label-companion = Companheiro
sights-wild = Dá para domar
companions-title = Companheiros · { $count }/{ $all }
companions-intro = Algumas criaturas se deixam cativar pelo seu jeito de lutar com elas, e depois lutam ao seu lado. Alguém por perto conhece o segredo de cada uma.
companions-unknown = ❔ Ainda sem notícia: { $count }. Vá perguntando pelo caminho.
companion-at-side = ao seu lado
companion-wild = ainda selvagem · { $place }
companion-nobody = Sem companheiro
companion-ask = 💬 Pergunte a { $name } ({ $place }) como domar.
companion-approach = Esta luta não é para vencer, e suas habilidades e relíquias ficam de fora. Descubra o que a criatura quer de você, rodada a rodada.
companion-trust = Confiança: { $hearts }
companion-called = **{ $name }** está ao seu lado.
companion-sent-home = Você vai lutar por conta própria.
companion-next-fight = Vale a partir da próxima luta.
companion-named = { $companion } agora atende por **{ $name }**, quando convém.
companion-untamed = Você ainda não domou **{ $name }**.
companion-uncalled = Não há companheiro ao seu lado. Chame um antes.
companion-had = **{ $name }** já tem este companheiro: { $goods }.
no-companions = Este mundo não tem companheiros.
no-such-companion = Nenhum companheiro daqui se chama “{ $name }”.
notice-companion = **{ $name }** (admin) concedeu a você um companheiro: { $names }.
renamed-companions = Os companheiros voltam aos nomes de origem.
news-tamed = { $emoji } { $companion } agora anda com { $names }.
leaving-companion = Junta-se a quem vier depois, ao lado do companheiro que tiver. E continua com você.
descent-companion-leaves = Toma o lugar de { $name }.
fight-tamed-title = 🧡 Você domou { $monster }
fight-tamed = { $monster } agora acompanha você.
fight-scared-title = 💨 { $monster } foge
fight-scared = Não é assim que se faz amizade. { $monster } não foi longe, e você pode tentar de novo.
log-trust = 🧡 { $text }
log-spooked = 💔 { $text }
trust-grows = { $who } chega um pouco mais perto.
trust-lost = { $who } recua.
cue = se você { $deeds }
cue-plain = der um golpe simples
cue-cast = lançar uma magia
cue-guard = ficar em guarda
cue-heal = se curar
cue-use = usar um item
cue-new = não repetir a última jogada
trick-covers = leva os golpes simples no seu lugar e apara o resto
trick-echo = repete a magia
trick-every = { $rounds ->
        [one] Toda rodada
       *[other] A cada { $rounds } rodadas
    }
trick-again = E recomeça.
trick-in = { $rounds ->
        [one] { $trick } na próxima rodada
       *[other] { $trick } em { $rounds } rodadas
    }
log-ally-out = 🐾 { $who } está fora desta luta.
trick-at-most = No máximo a cada { $rounds } rodadas
