command-give = Dê um item ou ouro a outro personagem
gave = 🎁 **{ $giver }** dá a **{ $receiver }**: { $goods }.
gold-left = { $name } ainda tem { $gold } de ouro.
sealed-note = Presente dado não se desfaz.
button-give-pick = Dar
menu-give = Dar uma unidade de…
give-pick = O que você dá a **{ $name }**? `/give` aceita qualquer quantidade.
give-nothing = Você não tem nada sobrando para **{ $name }**.
