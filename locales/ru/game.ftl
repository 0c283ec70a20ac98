# Ledgers and mail, which several features show.

ledger-title = Счётная книга: { $name }
ledger-empty = Пока ни прихода, ни расхода.
ledger-balance = Остаток: { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }
asset-experience = опыта
mail-hint = 📬 Тебя ждут непрочитанные письма: `/inbox`.
dm-title = Тебе пишет { $sender }
dm-notice-title = Вести из игры
dm-footer = Отправитель: { $sender }, сервер: { $server }
dm-footer-nameless = Отправитель: { $sender }, с сервера, где ты играешь
dms-are-on = Сообщения других игроков приходят тебе в ЛС.
dms-are-off = ЛС выключены, поэтому сообщения других игроков ждут в `/inbox`.
notice-gift = 🎁 **{ $name }** дарит тебе: { $goods }.
notice-grant = Администратор **{ $name }** выдаёт тебе: { $goods }.
notice-removal = Администратор **{ $name }** изымает у твоего героя: { $goods }.
button-form-again = Вернуться к форме
form-forgotten = Эта форма слишком старая, её не вернуть. Открой её заново.
play-message = На дне каждого колодца в стране кто-то стучит, и кому-то пора сходить посмотреть. Нажми **Играть**, чтобы создать героя или продолжить. Твою игру видишь только ты, и печатать ничего не нужно.
