command-give = Regala un objeto u oro a otro héroe
gave = 🎁 **{ $giver }** regala a **{ $receiver }**: { $goods }.
gold-left = { $name } se queda con { $gold } de oro.
sealed-note = Un regalo no se puede deshacer.
button-give-pick = Regalar
menu-give = Regalar una unidad de…
give-pick = ¿Qué le regalas a **{ $name }**? `/give` admite cualquier cantidad.
give-nothing = No te sobra nada para **{ $name }**.
