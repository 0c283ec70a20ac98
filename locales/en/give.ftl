command-give = Give an item or gold to another hero
gave = 🎁 **{ $giver }** gives **{ $receiver }**: { $goods }.
gold-left = { $name } has { $gold } gold left.
sealed-note = A gift cannot be undone.
button-give-pick = Give
menu-give = Give one of…
give-pick = What do you give **{ $name }**? `/give` takes any amount.
give-nothing = You have nothing to spare for **{ $name }**.
