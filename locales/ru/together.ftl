# Gifts, trades, the market, mail, settings and the admin's tools. $when is a time such as "in 5 minutes" or "2 days ago".

gave = 🎁 **{ $giver }** дарит, **{ $receiver }** получает: { $goods }.
gold-left = { $name }: в кошельке { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
sealed-note = Подарок отменить нельзя.

trade-title = Обмен: { $first } и { $second }
trade-invitation = { $name } предлагает тебе обмен.
trade-offers = { $name } предлагает
trade-side-confirmed = ✅ **Подтверждено**
trade-gave = { $name } отдаёт
trade-is-open = Выложите вещи на стол и оба подтвердите. Любое изменение сбрасывает подтверждения, а до второго из них ничто не переходит из рук в руки. Обмен истекает { $when }.
trade-is-done = ✅ Обмен состоялся. Это расписка.
trade-is-cancelled = Обмен отменён. Все остались при своём.
trade-is-expired = Время обмена истекло. Все остались при своём.
trade-pick-note = Что предложишь? У тебя { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.

market-title = Рынок · { $total ->
        [one] { $total } лот
        [few] { $total } лота
       *[many] { $total } лотов
    }
market-empty = Лотов нет. Выставить свой можно через `/market sell`.
listing-line = { $number } · ×{ $count }, { $price ->
        [one] { $price } монета
        [few] { $price } монеты
       *[many] { $price } монет
    } за штуку · { $seller }
recent-prices = Недавние цены: { $prices }
listed = Выставлен лот { $number }: **{ $item }**, { $price ->
        [one] { $price } монета
        [few] { $price } монеты
       *[many] { $price } монет
    } за штуку, всего { $total }.
delisted = Снова в сумке: **{ $item }**.
market-bought = Куплено: **{ $item }** за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }. Продавец: { $seller }.

ledger-title = Счётная книга: { $name }
ledger-empty = Пока ни прихода, ни расхода.
ledger-balance = Остаток: { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }
asset-gold = золота
asset-experience = опыта

board-level = Уровень
board-gold = Золото
board-bosses = Боссы
board-heap = Игра «Ним»
board-empty = В этом рейтинге пока никого нет.
score-level = уровень { $score }
score-gold = { $score ->
        [one] { $score } монета
        [few] { $score } монеты
       *[many] { $score } монет
    }
score-bosses = { $score ->
        [one] { $score } босс
        [few] { $score } босса
       *[many] { $score } боссов
    }
score-heap = { $score ->
        [one] { $score } победа
        [few] { $score } победы
       *[many] { $score } побед
    }
own-rank = Твоё место: #{ $rank }
unranked = Тебя пока нет в этом рейтинге.

## Mail

mail-hint = 📬 Тебя ждут непрочитанные письма: `/inbox`.
inbox-title = Почта · всего { $total }, не прочитано { $unread }
inbox-empty = У тебя нет сообщений.
unread = новое
message-waiting = ✉️ Твоё сообщение уже в почте игрока **{ $name }** и скоро придёт в ЛС.
message-sent = ✉️ Твоё сообщение доставлено в ЛС игроку **{ $name }**.
message-inbox = ✉️ Твоё сообщение ждёт в почте игрока **{ $name }**. Отправить его в ЛС не удалось.
dm-title = Тебе пишет { $sender }
dm-notice-title = Вести из игры
dm-footer = Отправитель: { $sender }, сервер: { $server }
blocked = **{ $name }** больше не может слать тебе сообщения, подарки, обмены и вызовы на этом сервере.
unblocked = **{ $name }** не в твоём чёрном списке.
dms-stopped = Игра больше не будет писать тебе в ЛС. Сообщения ждут в `/inbox`, а включить ЛС снова можно в `/settings`.
dms-are-on = Сообщения других игроков приходят тебе в ЛС.
dms-are-off = ЛС выключены, поэтому сообщения других игроков ждут в `/inbox`.
notice-gift = 🎁 **{ $name }** дарит тебе: { $goods }.
notice-trade-opened = 🤝 **{ $name }** предлагает тебе обмен. `/trade show` покажет стол.
notice-trade-cancelled = Твой обмен с игроком **{ $name }** отменён.
notice-trade-done = 🤝 Твой обмен с игроком **{ $name }** состоялся. Получено: { $goods }.
notice-market-sale = ⚖️ **{ $name }** покупает твой лот ({ $items }) за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
notice-duel-left = 🤺 Героя игрока **{ $name }** больше нет, и победа в дуэли за тобой. Выигрыш: { $goods }.
notice-duel-accepted = 🤺 **{ $name }** принимает твой вызов, и дуэль началась. Кнопка к ней есть в `/look`.
notice-duel-claimed = ⏱️ Твоё время вышло, и дуэль выигрывает **{ $name }**. Потерянная ставка: { $goods }.
notice-heap-accepted = 🪨 **{ $name }** принимает твой вызов, и партия в «Ним» началась. Кнопка к ней есть в `/look`.
notice-grant = Администратор **{ $name }** выдаёт тебе: { $goods }.
notice-removal = Администратор **{ $name }** изымает у твоего героя: { $goods }.

## Settings and privacy

setting-language = Язык: **{ $language }**
export-ready = Вот всё, что хранится о тебе на этом сервере.
erase-question = Стереть всё, что хранится о тебе на этом сервере: героев во всех мирах, их вещи и сохранения, отправленные и полученные сообщения, результаты игр? Отменить это нельзя. Начатая дуэль будет проиграна вместе со ставкой.
erased = Всё, что хранилось о тебе на этом сервере, стёрто.

## Admins

granted = **{ $name }** ({ $world }) получает: { $goods }.
removed = Изъято у героя **{ $name }** ({ $world }): { $goods }.
audit-passed = Ревизия пройдена: каждая счётная книга сходится с имуществом героя. Проверено героев: { $heroes }.
audit-failed = Ревизия не пройдена. Расхождений: { $faults }. Проверено героев: { $heroes }.
audit-line = **{ $name }** (герой { $hero }, мир { $world }), { $asset }: на руках { $held }, а по книге выходит { $entered }.
switch-on = вкл.
switch-off = выкл.
all-channels = все
server-settings =
    Каналы: { $channels }
    Язык: **{ $language }**
    Начальный мир: **{ $world }**
    ЛС только с согласия: **{ $optIn }**
    Отмена ходов и сохранения: **{ $undo }**
    Подарки, обмены и рынок: **{ $trading }**
    Ставки на дуэлях: **{ $stakes }**
world-added = Мир **{ $id }** готов к игре.
world-replaced = Мир **{ $id }** заменён. Героев сохранено (их прошлое запечатано): { $heroes }.
world-attached = Вот мир **{ $id }**.
world-remove-question = Удалить мир **{ $id }** навсегда? Вместе с ним исчезнет героев: { $heroes }.
world-removed = Мир **{ $id }** удалён.
