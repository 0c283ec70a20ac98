command-give = Give an item or gold to another hero
gave = 🎁 **{ $giver }** gives **{ $receiver }**: { $goods }.
gold-left = { $name } has { $gold } gold left.
sealed-note = A gift cannot be undone.
