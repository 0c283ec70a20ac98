# Gifts, trades, the market, mail, settings and the admin's tools. $when is a time such as "in 5 minutes" or "2 days ago".

gave = 🎁 **{ $giver }** подарява на **{ $receiver }**: { $goods }.
gold-left = { $name } остава с { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
sealed-note = Подаръкът не може да се отмени.

trade-title = Размяна: { $first } и { $second }
trade-invitation = { $name } ти предлага размяна.
trade-offers = { $name } предлага
trade-side-confirmed = ✅ **Потвърдено**
trade-gave = { $name } даде
trade-is-open = Сложете нещата на масата и потвърдете и двамата. Всяка промяна изчиства потвържденията, а преди второто нищо не сменя собственика си. Размяната изтича { $when }.
trade-is-done = ✅ Размяната е завършена. Това е разписката.
trade-is-cancelled = Размяната е прекратена. Всеки остава със своето.
trade-is-expired = Размяната изтече. Всеки остава със своето.
trade-pick-note = Какво ще предложиш? Имаш { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.

market-title = Пазар · { $total ->
        [one] { $total } обява
       *[other] { $total } обяви
    }
market-empty = Няма обяви. Можеш да пуснеш своя с `/market sell`.
listing-line = { $number } · ×{ $count } по { $price ->
        [one] { $price } монета
       *[other] { $price } монети
    } · { $seller }
recent-prices = Последни цени: { $prices }
listed = Обява { $number }: **{ $item }** по { $price ->
        [one] { $price } монета
       *[other] { $price } монети
    }, общо { $total }.
delisted = Обратно в торбата ти: **{ $item }**.
market-bought = Купуваш **{ $item }** от { $seller } за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.

ledger-title = Тефтер: { $name }
ledger-empty = Още няма нито приходи, нито разходи.
ledger-balance = Наличност: { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }
asset-gold = злато
asset-experience = опит

board-level = Ниво
board-gold = Злато
board-bosses = Босове
board-heap = Играта „Ним“
board-empty = В тази класация още няма никого.
score-level = ниво { $score }
score-gold = { $score ->
        [one] { $score } монета
       *[other] { $score } монети
    }
score-bosses = { $score ->
        [one] { $score } бос
       *[other] { $score } боса
    }
score-heap = { $score ->
        [one] { $score } победа
       *[other] { $score } победи
    }
own-rank = Твоето място: #{ $rank }
unranked = Още не си в тази класация.

## Mail

mail-hint = 📬 Имаш непрочетена поща в `/inbox`.
inbox-title = Поща · общо: { $total }, непрочетени: { $unread }
inbox-empty = Нямаш съобщения.
unread = ново
message-waiting = ✉️ Съобщението ти е в пощата на **{ $name }** и пътува и на лично.
message-sent = ✉️ Съобщението ти е доставено на **{ $name }** на лично.
message-inbox = ✉️ Съобщението ти чака в пощата на **{ $name }**. Не можа да се изпрати на лично.
dm-title = Съобщение от { $sender }
dm-notice-title = Вести от играта
dm-footer = От { $sender } в сървъра { $server }
blocked = **{ $name }** вече не може да ти праща съобщения, подаръци, размени и предизвикателства на този сървър.
unblocked = **{ $name }** не е сред блокираните.
dms-stopped = Няма да получаваш повече лични съобщения. Пощата ти чака в `/inbox`, а `/settings` ги включва отново.
dms-are-on = Съобщенията от други играчи ти идват на лично.
dms-are-off = Личните съобщения са изключени, затова писмата от други играчи чакат в `/inbox`.
notice-gift = 🎁 **{ $name }** ти подари: { $goods }.
notice-trade-opened = 🤝 **{ $name }** започна размяна с теб. `/trade show` показва масата.
notice-trade-cancelled = Размяната ти с **{ $name }** е прекратена.
notice-trade-done = 🤝 Размяната ти с **{ $name }** е завършена. Получаваш: { $goods }.
notice-market-sale = ⚖️ **{ $name }** купи от теб { $items } на пазара за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
notice-duel-left = 🤺 Героят на **{ $name }** вече го няма и дуелът е твой. Печалба: { $goods }.
notice-duel-accepted = 🤺 **{ $name }** прие предизвикателството ти и дуелът започна. В `/look` има бутон за него.
notice-duel-claimed = ⏱️ Времето ти изтече и **{ $name }** спечели дуела. Загубен залог: { $goods }.
notice-heap-accepted = 🪨 **{ $name }** прие предизвикателството ти и играта на „Ним“ започна. В `/look` има бутон за нея.
notice-grant = Администраторът **{ $name }** ти даде: { $goods }.
notice-removal = Администраторът **{ $name }** отне от героя ти: { $goods }.

## Settings and privacy

setting-language = Език: **{ $language }**
export-ready = Ето всичко, което се пази за теб на този сървър.
erase-question = Да се изтрие ли всичко, което се пази за теб на този сървър: героите ти във всички светове, вещите и записите им, изпратените и получените съобщения и резултатите ти? Това не може да се отмени. Започнат дуел се губи заедно със залога.
erased = Всичко, което се пазеше за теб на този сървър, е изтрито.

## Admins

granted = Дадено на **{ $name }** ({ $world }): { $goods }.
removed = Отнето от **{ $name }** ({ $world }): { $goods }.
audit-passed = Ревизията мина: всеки тефтер отговаря на имуществото на героя. Проверени герои: { $heroes }.
audit-failed = Ревизията не мина. Разминавания: { $faults }. Проверени герои: { $heroes }.
audit-line = **{ $name }** (герой { $hero } в { $world }), { $asset }: има { $held }, а по тефтер излиза { $entered }.
switch-on = вкл.
switch-off = изкл.
all-channels = всички
server-settings =
    Канали: { $channels }
    Език: **{ $language }**
    Начален свят: **{ $world }**
    Лични съобщения само със съгласие: **{ $optIn }**
    Отмяна и записи: **{ $undo }**
    Подаръци, размени и пазар: **{ $trading }**
    Залози в дуелите: **{ $stakes }**
world-added = Светът **{ $id }** е готов за игра.
world-replaced = Светът **{ $id }** е заменен. Запазени герои, със запечатано минало: { $heroes }.
world-attached = Ето света **{ $id }**.
world-remove-question = Да се премахне ли светът **{ $id }** завинаги? Герои, които ще изчезнат с него: { $heroes }.
world-removed = Светът **{ $id }** е премахнат.
