command-descent = Каждый день новое подземелье, одно на весь сервер
command-descent-daily = Пройти сегодняшнее подземелье или пропущенный день
command-descent-practice = Спускаться сколько угодно, но без наград
command-descent-deep = Повести своего героя по бесконечным ярусам
command-descent-board = Посмотреть, кто как глубоко спустился
command-descent-replay = Посмотреть забег победителя прошлого дня, ход за ходом
command-descent-abandon = Бросить последний забег и забрать заработанное
option-descent-daily-day = Один из трёх прошлых дней; по умолчанию сегодня
option-descent-board-day = Один из семи прошлых дней; по умолчанию сегодня
option-descent-replay-day = Один из семи прошлых дней; по умолчанию вчера
option-descent-practice-fresh = Случайное подземелье, даже если сегодняшнее уже пройдено
option-descent-deep-floor = Какой ярус; по умолчанию следующий
button-descent-daily = Спуск
button-descent-practice = Тренировка
button-descent-deep = Бездна
button-descent-board = Итоги Спуска
button-descent-replay = Забег победителя
button-descent-abandon = Бросить забег
button-descent-show = Твой забег
button-descent-study = Изучить
button-descent-share = Поделиться
button-descend = Вниз
button-walk-on = Идти дальше
button-back-to-run = Вернуться к забегу
button-missed-day = Наверстать { $day }
button-fresh-dungeon = Случайное подземелье
button-your-turn = Теперь ты
button-step-back = Назад
button-next-room = Следующий зал
menu-deep-pack = Взять зелье с собой (мест: { $room })…
reason-descent = Спуск
reason-deep = Бездна
board-deep = Бездна
score-deep = ярус { $score }

descent-title = Спуск
descent-practice-title = Тренировка
descent-intro =
    🚪 Залов — { $rooms }, у всех одни и те же.
    ⚠️ Монстры показывают свой ход.
    ❤️ Раны и траты чар копятся.
descent-intro-today = 🏆 Попытка одна. Платят за глубину.
descent-intro-missed = 🎁 Пропущенный день, комнаты свои: с наградой, без места.
descent-intro-practice = 🎓 Тренировка: без счёта и наград.
descent-practice-open = Эта тренировка не окончена. Продолжить её или бросить и начать новую?
button-practice-resume = Продолжить
button-practice-anew = Начать заново
descent-pick-race = Иди кем хочешь. Все начинают с нуля.
descent-room = Зал { $room }/{ $rooms }
descent-obols = { $obols ->
        [one] { $obols } обол
        [few] { $obols } обола
       *[many] { $obols } оболов
    }
descent-rounds = { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
descent-doors-title = Выбери дверь
descent-door-title = Путь один
descent-ahead = Зал { $room }: { $name }
door-fight = бой
door-elite = элита
door-guardian = страж
door-rest = Привал
door-pedlar = Коробейник
door-rest-promise = что-то одно
door-pedlar-promise = сколько осилишь
door-event-promise = одно или ничего
door-prize = На выбор: { $signs }
door-gift-relic = реликвия
door-gift-spell = чары
door-gift-skill = навык
door-gift-item = зелье
descent-spoils-title = Победа
descent-spoils-text = Возьми одно, до конца забега.
descent-rest-text = Времени хватит на что-то одно.
descent-pedlar-text = «Возврата нет. За ним ещё никто не возвращался».
descent-max-health = предел ❤️ { $amount }
descent-uses-restore = чары и лечение восполняются
descent-uses-spend = тратит все твои заклинания
descent-forfeit = теряешь: { $relic }
descent-gamble-won = 🎲 Повезло.
descent-gamble-lost = 🎲 Не повезло.
descent-a-relic = реликвия
descent-then-fight = бой: { $name }

descent-fight-title = { $name } · раунд { $round }
door-stray = С ними: { $name }
descent-orders = 📜 Ему велено: { $trait }
descent-omen = Знамение: { $omen }
descent-kit = Твой герой
descent-patience = После раунда { $rounds } монстры начинают крепнуть.
descent-shields = Принимает простые удары за остальных, пока держит стойку и не оглушён.
descent-below = Ниже { $below }%:
descent-reach-allies = на всех своих
descent-reach-everyone = задевает и своих
descent-study-hit = урон около { $damage }
descent-study-guard = 🛡️ парируется
descent-study-spell = ✨ сбивается заклинанием
descent-study-hold = ✋ только в ответ на удар
descent-study-none = 💫 сбивается лишь оглушением

descent-cleared = 🏆 Ты на самом дне
descent-fallen = 💀 Не пропустили: { $name }
descent-ended = 🏳️ Забег окончен
descent-rank = Пока **№ { $rank }** из { $count }.
descent-first-down = Ты открываешь счёт. Пусть догоняют.
descent-unranked-daily = Прошлый день, поэтому без места.
descent-unplayed = Спуск брошен в самом начале и не засчитан.
descent-unranked-practice = Тренировка: без места и наград.
descent-level = ⭐ У героя теперь уровень { $level }.
descent-tomorrow = Новое подземелье откроется { $when }.
descent-next-omen = Его знамение: **{ $omen }**.
descent-world-changed = Мир изменился, и забег на этом кончается. Заработанное выплачено.
descent-finish-first = Это твой забег за { $day }. Сначала закончи его или брось: кнопка «Изучить».
descent-ranking = По залам, затем по раундам, затем по здоровью.
descent-board-empty = Ещё никто не вернулся. Начни ты.
descent-board-missed = В тот день никто не закончил зачётный забег.
descent-still-below = Ещё внизу: { $count }
descent-replay-note = 🎞️ **{ $name }**, ход { $step } из { $steps }. На первой кнопке — что было дальше.
today-descent = 🕯️ Спуск
today-descent-omen = 🕯️ Спуск, знамение: { $omen }
today-descent-open = 🕯️ Твой забег ждёт
today-descent-done = 🕯️ Спуск: глубина { $depth }
news-descent = 🕯️ Глубже всех: **{ $name }**, глубина { $depth } за { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
news-descent-count = 🕯️ Спустились: { $count }. Дошли до дна: { $cleared }.

deep-title = Бездна
deep-floor = Ярус { $floor }
deep-intro =
    Три боя и босс, без привала.
    Зелий с собой — не больше { $potions }.
    За новый ярус дают находку.
deep-copy = Твой двойник: ❤️ { $health } · ⚔️ { $offence } · 🛡️ { $defence }
deep-armour = От защиты здесь остаётся { $percent }%.
deep-record = Твой самый глубокий ярус: { $floor }
deep-cleared = 🏆 Ярус взят
deep-returned = Снова в сумке: { $goods }

no-descent = В этом мире нет Спуска. Попробуй `/world list`.
no-deep = В этом мире нет Бездны. Попробуй `/world list`.
descent-locked = Спуск откроется после первого задания. Оно короткое.
deep-locked = Бездна откроется, когда кончится история. А пока каждый день есть новый Спуск.
deep-too-deep = Ярусы открываются по одному. Твой следующий — { $floor }.
descent-bad-day = Нужен день с { $first } по { $last }. Выбери из подсказок.
descent-tried = Попытка за { $day } уже потрачена. Тренироваться можно сколько угодно.
descent-stale = Эта кнопка осталась от прошлого хода, так что ничего не произошло.
descent-gone = Этот забег больше не хранится. Каждый день есть новый.
descent-none-open = У тебя нет начатого забега.
descent-replay-early = Сегодняшнего победителя можно будет посмотреть, когда день кончится, { $when }.
descent-replay-unfinished = Сначала закончи свой забег за тот день.
descent-replay-outdated = С того забега мир изменился, и повторить его уже нельзя.

cli-simulate-descent = вместо этого измерить Спуск и Бездну
cli-simulate-days = сколько дней Спуска сыграть
balance-clears = Пройдено забегов. Сыграно дней: { $days }
balance-all = Все
balance-attacker = Только атакует
balance-answerer = Следует советам
balance-clicks = Нажатий в пройденном забеге: { $median } (в восьми из десяти от { $low } до { $high })
balance-doors = Выбранные двери: { $shares }
balance-offers = Выбранные награды: { $shares }
balance-deep = Ярусов Бездны пройдено подряд
balance-fresh = Сразу после финала
balance-built = Уровень +{ $levels }, путь, лучшие реликвии
option-descent-daily-vow = Сколько обетов дать. Победа открывает следующий
option-descent-practice-vow = Сколько обетов дать. Победа открывает следующий
menu-vows = Дать обет (вместе с прежними)…
button-no-vow = Без обета
descent-vow-opens = ⛓️ Открыт новый обет: **{ $name }**. { $terms }
descent-vow-closed = Обеты открываются по одному, за пройденный до конца дневной спуск. Тебе открыто: { $open }.
descent-bones = Кости: { $name }
descent-shade = Тень: { $name }
descent-the-bones = чья-то тень
descent-last-words = Нацарапано на стене: «{ $words }»
door-bones = Тень сражается всем, что было при ней.
descent-bones-below = 🦴 Внизу лежат кости: **{ $name }**.
descent-rested = 🦴 Тень укладывается и выпускает из рук своё добро.
descent-may-be-bones = 🦴 Завтра остальные могут найти твои кости. Выбери последние слова, не то выберет стена.
menu-last-words = Нацарапать что-нибудь на стене…
notice-bones-rested = 🦴 Твою тень встретили в Спуске и упокоили. Это сделал герой **{ $name }**.
descent-rout = 🏳️ Остальные видят, чем всё кончится, и уходят.
news-descent-fell = 💀 { $victor }: тут полегли { $names }
news-bones-rested = 🦴 Тень героя **{ $name }** упокоили { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    }.
news-stratum = 🪜 С этой недели лестница ведёт и сюда: **{ $name }**
balance-thinker = Думает наперёд
balance-vowed = Он же, обетов: { $vows }
balance-offered = Групп предложено в первые дни ({ $days }): { $percent }%
balance-new-groups = Групп встречено впервые, по неделям: { $counts }
balance-repeats = Боёв с теми же группой, причудой и знамением: { $percent }%
balance-camps = Выбрано на привале: { $shares }
balance-wares = Куплено у разносчика: { $shares }
