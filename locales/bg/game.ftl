# Ledgers and mail, which several features show.

ledger-title = Тефтер: { $name }
ledger-empty = Още няма нито приходи, нито разходи.
ledger-balance = Наличност: { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }
asset-experience = опит
mail-hint = 📬 Имаш непрочетена поща в `/inbox`.
dm-title = Съобщение от { $sender }
dm-notice-title = Вести от играта
dm-footer = От { $sender } в сървъра { $server }
dm-footer-nameless = От { $sender } в сървър, в който играеш
dms-are-on = Съобщенията от други играчи ти идват на лично.
dms-are-off = Личните съобщения са изключени, затова писмата от други играчи чакат в `/inbox`.
notice-gift = 🎁 **{ $name }** ти подари: { $goods }.
notice-grant = Администраторът **{ $name }** ти даде: { $goods }.
notice-removal = Администраторът **{ $name }** отне от героя ти: { $goods }.
button-form-again = Обратно към формуляра
form-forgotten = Този формуляр е твърде стар. Отвори го отново.
play-message = На дъното на всеки кладенец в страната нещо чука и някой трябва да иде да види. Натисни **Играй**, за да създадеш герой или да продължиш. Само ти виждаш играта си и не се налага да пишеш.
