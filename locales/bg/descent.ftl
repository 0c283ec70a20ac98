command-descent = Всеки ден ново подземие, едно за целия сървър
command-descent-daily = Изиграй днешното подземие или пропуснат ден
command-descent-practice = Спускай се колкото искаш, но без награди
command-descent-deep = Поведи своя герой по безкрайните етажи
command-descent-board = Виж кой докъде е стигнал
command-descent-replay = Гледай победителя от минал ден, ход по ход
command-descent-abandon = Откажи се от последния си опит и вземи спечеленото
option-descent-daily-day = Един от последните три дни; по подразбиране днес
option-descent-board-day = Един от последните седем дни; по подразбиране днес
option-descent-replay-day = Един от последните седем дни; по подразбиране вчера
option-descent-practice-fresh = Случайно подземие, дори ако днешното е изиграно
option-descent-deep-floor = Кой етаж; по подразбиране следващият
button-descent-daily = Спускането
button-descent-practice = Тренировка
button-descent-deep = Бездната
button-descent-board = Класиране в Спускането
button-descent-replay = Гледай победителя
button-descent-abandon = Откажи се
button-descent-show = Твоето спускане
button-descent-study = Проучи
button-descent-share = Сподели
button-descend = Надолу
button-walk-on = Продължи
button-back-to-run = Обратно в играта
button-missed-day = Наваксай { $day }
button-fresh-dungeon = Случайно подземие
button-your-turn = Твой ред е
button-step-back = Назад
button-next-room = Следваща зала
menu-deep-pack = Вземи отвара (места: { $room })…
reason-descent = Спускането
reason-deep = Бездната
board-deep = Бездната
score-deep = етаж { $score }

descent-title = Спускането
descent-practice-title = Тренировка
descent-intro =
    🚪 Залите са { $rooms }, еднакви за всички.
    ⚠️ Чудовищата издават хода си.
    ❤️ Рани и похабени магии остават.
descent-intro-today = 🏆 Един опит. Плаща се дълбочината.
descent-intro-missed = 🎁 Пропуснат ден, със свои стаи: с награда, без класиране.
descent-intro-practice = 🎓 Тренировка: на воля, без награди.
descent-practice-open = Тази тренировка не е завършена. Ще я продължиш ли, или ще започнеш нова?
button-practice-resume = Продължи
button-practice-anew = Започни наново
descent-pick-race = Избери кой да си. Всички са от нула.
descent-room = Зала { $room }/{ $rooms }
descent-obols = { $obols ->
        [one] { $obols } обол
       *[other] { $obols } обола
    }
descent-rounds = { $rounds ->
        [one] { $rounds } рунд
       *[other] { $rounds } рунда
    }
descent-doors-title = Избери врата
descent-door-title = Пътят е един
descent-ahead = Зала { $room }: { $name }
door-fight = бой
door-elite = елит
door-guardian = пазител
door-rest = Бивак
door-pedlar = Амбулантът
door-rest-promise = едно от тези
door-pedlar-promise = колкото платиш
door-event-promise = едно или нищо
door-prize = По избор: { $signs }
door-gift-relic = реликва
door-gift-spell = магия
door-gift-skill = умение
door-gift-item = отвара
descent-spoils-title = Победа
descent-spoils-text = Вземи едно, до края на спускането.
descent-rest-text = Има време само за едно нещо.
descent-pedlar-text = „Пари не връщам. Никой не се е върнал да пита.“
descent-max-health = макс. ❤️ { $amount }
descent-uses-restore = магиите и лекуването се връщат
descent-uses-spend = изразходва всичките ти магии
descent-forfeit = губиш: { $relic }
descent-gamble-won = 🎲 Провървя ти.
descent-gamble-lost = 🎲 Не ти провървя.
descent-a-relic = реликва
descent-then-fight = бой: { $name }

descent-fight-title = { $name } · рунд { $round }
door-stray = С тях: { $name }
descent-orders = 📜 Заповедта му: { $trait }
descent-omen = Поличба: { $omen }
descent-kit = Твоят герой
descent-patience = След рунд { $rounds } чудовищата започват да растат.
descent-shields = Поема обикновените удари вместо другите, докато е в гард и не е зашеметен.
descent-below = Под { $below }%:
descent-reach-allies = за всички свои
descent-reach-everyone = удря и своите
descent-study-hit = около { $damage } щети
descent-study-guard = 🛡️ парира се
descent-study-spell = ✨ спира се с магия
descent-study-hold = ✋ само в отговор на удар
descent-study-none = 💫 спира се само със зашеметяване

descent-cleared = 🏆 Стигаш дъното
descent-fallen = 💀 Спира те: { $name }
descent-ended = 🏳️ Спускането свърши
descent-rank = Засега **№ { $rank }** от { $count }.
descent-first-down = Откриваш класирането. Да заповядат.
descent-unranked-daily = Минал ден, затова без класиране.
descent-unplayed = Спускането е прекратено в самото начало и не се брои.
descent-unranked-practice = Тренировка: без класиране и награди.
descent-level = ⭐ Героят ти вече е ниво { $level }.
descent-tomorrow = Новото подземие отваря { $when }.
descent-next-omen = Поличбата му: **{ $omen }**.
descent-world-changed = Светът се промени и спускането свършва тук. Спечеленото е изплатено.
descent-finish-first = Това е спускането ти от { $day }. Първо го завърши или се откажи от „Проучи“.
descent-ranking = По зали, после по рундове, после по здраве.
descent-board-empty = Още никой не се е върнал. Започни ти.
descent-board-missed = Този ден никой не завърши опит за класиране.
descent-still-below = Още долу: { $count }
descent-replay-note = 🎞️ **{ $name }**, ход { $step } от { $steps }. На първия бутон е какво следва.
today-descent = 🕯️ Спускането
today-descent-omen = 🕯️ Спускането, поличба: { $omen }
today-descent-open = 🕯️ Спускането ти те чака
today-descent-done = 🕯️ Спускането: дълбочина { $depth }
news-descent = 🕯️ Най-дълбоко: **{ $name }**, дълбочина { $depth } за { $rounds ->
        [one] { $rounds } рунд
       *[other] { $rounds } рунда
    }
news-descent-count = 🕯️ Слезли: { $count }. Стигнали дъното: { $cleared }.

deep-title = Бездната
deep-floor = Етаж { $floor }
deep-intro =
    Три боя и бос, без почивка.
    Отвари за из път: най-много { $potions }.
    Всеки нов етаж носи находка.
deep-copy = Двойникът ти: ❤️ { $health } · ⚔️ { $offence } · 🛡️ { $defence }
deep-armour = Тук от защитата остават { $percent }%.
deep-record = Най-дълбокият ти етаж: { $floor }
deep-cleared = 🏆 Етажът е твой
deep-returned = Обратно в торбата: { $goods }

no-descent = В този свят няма Спускане. Опитай `/world list`.
no-deep = В този свят няма Бездна. Опитай `/world list`.
descent-locked = Спускането се отваря след първата ти задача. Тя е кратка.
deep-locked = Бездната се отваря, когато историята свърши. Дотогава всеки ден има ново Спускане.
deep-too-deep = Етажите се отварят един по един. Следващият ти е { $floor }.
descent-bad-day = Денят трябва да е от { $first } до { $last }. Избери от подсказките.
descent-tried = Опитът ти за { $day } е изразходван. Тренировките са без ограничение.
descent-stale = Този бутон е от по-ранен ход, затова нищо не се случи.
descent-gone = Това спускане вече не се пази. Всеки ден има ново.
descent-none-open = Нямаш започнато спускане.
descent-replay-early = Днешният победител може да се гледа, когато денят свърши, { $when }.
descent-replay-unfinished = Първо завърши своето спускане от този ден.
descent-replay-outdated = Светът се е променил оттогава и това спускане вече не може да се повтори.

cli-simulate-descent = вместо това измери Спускането и Бездната
cli-simulate-days = колко дни от Спускането да се изиграят
balance-clears = Завършени спускания. Изиграни дни: { $days }
balance-all = Всички
balance-attacker = Само напада
balance-answerer = Следва съветите
balance-clicks = Натискания в завършено спускане: { $median } (в осем от десет от { $low } до { $high })
balance-doors = Избрани врати: { $shares }
balance-offers = Избрани награди: { $shares }
balance-deep = Етажи на Бездната, минати поред
balance-fresh = Веднага след финала
balance-built = Ниво +{ $levels }, път, най-добри реликви
option-descent-daily-vow = Колко обета да дадеш. Победата отключва следващия
option-descent-practice-vow = Колко обета да дадеш. Победата отключва следващия
menu-vows = Дай обет (заедно с предишните)…
button-no-vow = Без обет
descent-vow-opens = ⛓️ Отключен е нов обет: **{ $name }**. { $terms }
descent-vow-closed = Обетите се отключват един по един, с довършено дневно спускане. Отключени за теб: { $open }.
descent-bones = Кости: { $name }
descent-shade = Сянка: { $name }
descent-the-bones = нечия сянка
descent-last-words = Надраскано на стената: „{ $words }“
door-bones = Сянката се бие с всичко, което е носила.
descent-bones-below = 🦴 Долу лежат костите на **{ $name }**.
descent-rested = 🦴 Сянката ляга и пуска вещите си.
descent-may-be-bones = 🦴 Утре другите може да намерят костите ти. Избери последни думи, иначе ще ги избере стената.
menu-last-words = Надраскай нещо на стената…
notice-bones-rested = 🦴 **{ $name }** срещна сянката ти в Спускането и я положи в покой.
descent-rout = 🏳️ Останалите виждат как ще свърши и си тръгват.
news-descent-fell = 💀 { $victor } спря { $names }
news-bones-rested = 🦴 Сянката на **{ $name }** бе положена в покой { $count ->
        [one] веднъж
       *[other] { $count } пъти
    }.
news-stratum = 🪜 От тази седмица стълбите водят и до: **{ $name }**
balance-thinker = Мисли напред
balance-vowed = Същият, с обети: { $vows }
balance-offered = Групи, предложени в първите дни ({ $days }): { $percent }%
balance-new-groups = Групи, срещнати за пръв път, по седмици: { $counts }
balance-repeats = Битки със същите група, чудатост и поличба: { $percent }%
balance-camps = Избрано на бивака: { $shares }
balance-wares = Купено от търговеца: { $shares }
