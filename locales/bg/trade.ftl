command-trade = Размяна, при която никой не плаща пръв
command-trade-show = Покажи текущата си размяна
command-trade-open = Започни размяна с друг герой
command-trade-add = Сложи предмет или злато на масата
command-trade-remove = Вземи предмет или злато от масата
command-trade-cancel = Прекрати текущата си размяна
button-trade-show = Твоята размяна
button-trade-pick = Промени предложението
button-trade-gold = Добави злато
menu-trade-add = Добави предмет…
menu-trade-remove = Вземи обратно…
partner-trading = **{ $name }** участва в друга размяна. Опитай пак, когато тя свърши.
no-trade = Нямаш текуща размяна; може да е изтекла. Започни с `/trade open`.
trade-gone = Тази размяна вече я няма. Започни нова с `/trade open`.
trade-not-yours = Тази размяна е между други двама играчи. Започни своя с `/trade open`.
trade-under-way = Вече имаш текуща размяна. Първо я довърши или прекрати.
trade-over = Тази размяна вече приключи. Започни нова с `/trade open`.
trade-changed = Междувременно масата се промени, затова нищо не е потвърдено. Прегледай я и потвърди отново.
trade-confirmed = Вече потвърди. Изчакай другия играч.
table-empty = Масата е празна. Първо сложи нещо.
table-full = Едната страна на масата побира най-много { $most ->
        [one] { $most } вид
       *[other] { $most } вида
    } предмети. Размени останалото после.
not-on-table = Нямаш „{ $name }“ на масата. `/trade show` показва какво имаш.
gold-not-on-table = Имаш само { $have ->
        [one] { $have } монета
       *[other] { $have } монети
    } на масата. Вземи толкова или по-малко.
trade-title = Размяна: { $first } и { $second }
trade-invitation = { $name } ти предлага размяна.
trade-offers = { $name } предлага
trade-side-confirmed = ✅ **Потвърдено**
trade-gave = { $name } даде
trade-is-offered = Сложете нещата на масата и потвърдете и двамата. Всяка промяна изчиства потвържденията, а преди второто нищо не сменя собственика си. Размяната изтича { $when }.
trade-is-over = ✅ Размяната е завършена. Това е разписката.
trade-is-withdrawn = Размяната е прекратена. Всеки остава със своето.
trade-is-expired = Размяната изтече. Всеки остава със своето.
trade-moved = 🤝 Тази размяна се премести в друго съобщение.
trade-pick-note = Какво ще предложиш? Имаш { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
notice-trade-opened = 🤝 **{ $name }** започна размяна с теб. `/trade show` показва масата.
notice-trade-cancelled = Размяната ти с **{ $name }** е прекратена.
notice-trade-done = 🤝 Размяната ти с **{ $name }** е завършена. Получаваш: { $goods }.
