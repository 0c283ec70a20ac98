command-trade = Обмен, в котором никто не платит первым
command-trade-show = Показать текущий обмен
command-trade-open = Начать обмен с другим героем
command-trade-add = Положить на стол предмет или золото
command-trade-remove = Убрать со стола предмет или золото
command-trade-cancel = Отменить текущий обмен
button-trade-show = Твой обмен
button-trade-pick = Изменить предложение
button-trade-gold = Добавить золото
menu-trade-add = Добавить предмет…
menu-trade-remove = Забрать назад…
partner-trading = **{ $name }** ведёт другой обмен. Попробуй, когда он закончится.
no-trade = У тебя нет открытого обмена; возможно, он истёк. Начни новый: `/trade open`.
trade-gone = Этого обмена больше нет. Начни новый: `/trade open`.
trade-not-yours = Это обмен двух других игроков. Начни свой: `/trade open`.
trade-under-way = У тебя уже идёт обмен. Сначала заверши или отмени его.
trade-over = Этот обмен уже закончен. Начни новый: `/trade open`.
trade-changed = На столе что-то изменилось, поэтому подтверждение не принято. Проверь и подтверди снова.
trade-confirmed = Твоё подтверждение уже есть. Дождись другого игрока.
table-empty = Стол пуст. Сначала что-нибудь положи.
table-full = На одной стороне стола помещается не больше { $most ->
        [one] { $most } вида
        [few] { $most } видов
       *[many] { $most } видов
    } предметов. Остальное обменяй потом.
not-on-table = На твоей стороне стола нет предмета «{ $name }». `/trade show` покажет, что есть.
gold-not-on-table = У тебя на столе только { $have ->
        [one] { $have } монета
        [few] { $have } монеты
       *[many] { $have } монет
    }. Забери столько или меньше.
trade-title = Обмен: { $first } и { $second }
trade-invitation = { $name } предлагает тебе обмен.
trade-offers = { $name } предлагает
trade-side-confirmed = ✅ **Подтверждено**
trade-gave = { $name } отдаёт
trade-is-offered = Выложите вещи на стол и оба подтвердите. Любое изменение сбрасывает подтверждения, а до второго из них ничто не переходит из рук в руки. Обмен истекает { $when }.
trade-is-over = ✅ Обмен состоялся. Это расписка.
trade-is-withdrawn = Обмен отменён. Все остались при своём.
trade-is-expired = Время обмена истекло. Все остались при своём.
trade-moved = 🤝 Этот обмен переехал в другое сообщение.
trade-pick-note = Что предложишь? У тебя { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
notice-trade-opened = 🤝 **{ $name }** предлагает тебе обмен. `/trade show` покажет стол.
notice-trade-cancelled = Твой обмен с игроком **{ $name }** отменён.
notice-trade-done = 🤝 Твой обмен с игроком **{ $name }** состоялся. Получено: { $goods }.
