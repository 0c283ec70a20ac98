command-relic-reliquary = Veja o que você consagrou, o que falta e o seu veio
command-relic-enshrine = Abra mão de uma relíquia para sempre, e preencha o nicho dela no relicário
command-relic-exchange = Permute relíquias que sobram por uma à sua escolha
option-relic-exchange-relic = A relíquia que você quer
button-relic-reliquary = Relicário
button-relic-enshrine = Consagrar de vez
button-relic-offering = Permutar
button-enshrine-all = Consagrar todas ({ $count })
menu-enshrine = Consagrar…
menu-families = Abrir uma família…
menu-other-family = Outra família…
menu-seek = Procurar no mercado…
menu-wish = Qual você quer?
menu-offer-more = Dar mais uma…
menu-keep-back = Ficar com uma…
reliquary-title = Relicário · { $count }/{ $total }
reliquary-of = O relicário de { $name }
reliquary-empty = Um nicho para cada relíquia, e um título e uma moldura para cada família que você completar. Por enquanto, abriga uma aranha.
legend-enshrined = consagrada
legend-carried = na bolsa
legend-missing = falta
legend-vein = seu veio
vein-yours =
    ⛏️ Seu veio: **{ $family }**
    Três em cada quatro relíquias oferecidas a você vêm dele. Negocie as outras. Ele muda { $when }.
vein-of = ⛏️ Veio de: { $names }
enshrine-warning = Uma relíquia consagrada é consumida, e isso não pode ser desfeito.
enshrined = 🏛️ Você consagrou: { $items }.
relic-lacking = 🏛️ Falta no seu relicário.
family-prize = 🏅 Por todas elas: uma moldura para sua ficha e o título **{ $title }**.
family-finished = 🎉 A família **{ $family }** está completa, e sua ficha ganhou a moldura.
family-title = 🏅 Novo título: **{ $title }**.
exchange-terms = Quaisquer { $need } relíquias da sua bolsa valem uma à sua escolha.
exchange-more = Falta dar: { $count }
reason-enshrine = consagração de relíquia
reason-exchange = permuta de relíquias
only-relics = **{ $item }** não é relíquia. O relicário não aceita outra coisa.
no-such-relic = Não há relíquia chamada “{ $name }”. `/relic reliquary` mostra todas.
not-enshrinable = Você não carrega “{ $name }” que falte ao relicário.
enshrined-already = **{ $item }** já está no seu relicário. Equipe, funda ou negocie a que sobra.
exchange-short = Uma permuta exige outras { $need } relíquias da sua bolsa, e você tem { $have }. As que estão em uso não contam.
season-trade =
    Comércio: as semanas até um relicário completo e { $top } relíquias do grau mais alto, com { $members } membros em cada linha.
    Supõe-se que um membro ganhe { $finds } achados por semana (Descidas: { $descents }, raides: { $raids }, o Abismo: { $deep }, a frente: { $front }) e um do chefe de cada região.
    Cada um anuncia o que sobra, compra todo dia o que precisa e nunca fica sem ouro.
season-trade-columns = Negociantes, Semanas, Compras, Permutas, Faixa de semanas
season-trade-picky = Se cada um quiser relíquias específicas no grau mais alto, como para uma build:
season-trade-any = Se qualquer relíquia servir:
season-trade-ratio = Quem nunca negocia leva { $ratio }× o tempo de seis que negociam. Sem veios, seria { $even }×.
season-trade-gold = Ouro: as fusões custam { $goal } para esta meta, e { $all } para o grau mais alto de todas as relíquias. A receita mais cara custa { $dearest } por vez.
