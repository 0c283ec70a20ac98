# Ledgers and mail, which several features show.

ledger-title = Ledger: { $name }
ledger-empty = Nothing has come or gone yet.
ledger-balance = Balance: { $gold } gold
asset-experience = experience
mail-hint = 📬 You have unread mail in your `/inbox`.
dm-title = A message from { $sender }
dm-notice-title = News from the game
dm-footer = From { $sender } on the server { $server }
dm-footer-nameless = From { $sender } on a server where you play
dms-are-on = Messages from other players reach you by DM.
dms-are-off = DMs are off, so messages from other players wait in your `/inbox`.
notice-gift = 🎁 **{ $name }** gave you: { $goods }.
notice-grant = The admin **{ $name }** granted you: { $goods }.
notice-removal = The admin **{ $name }** removed from your hero: { $goods }.
button-form-again = Back to the form
form-forgotten = That form is too old to bring back. Open it again.
play-message = Something is knocking at the bottom of every well in the country, and somebody ought to go and see. Press **Play** to make a hero or carry on. Only you see your game, and you never have to type.
