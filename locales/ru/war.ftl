command-war = Осада этой недели: что стоит, кто что сделал и что тебе оставили
button-war = Война
button-war-season = Сезон
button-war-fame = Зал славы
reason-supplies = припасы для фронта
no-war = В этом мире мир: фронта здесь нет.
war-week = Неделя { $week } из { $weeks }
war-nobody = Пока никто. Начни ты.
today-front = 🚩 { $region }: идут бои
front-held = ✅ { $region }: устояли
front-fell = ❌ { $region }: отступили
front-unfought = ▫️ { $region }: никто не пришёл
front-now = ⚔️ **{ $region }**: идут бои
front-ahead = ▫️ { $region }
season-title = Сезон { $number }
season-prizes = Титулы по итогам
season-prize-champion = **{ $title }**: больше всех заслуг
season-prize-banner = **{ $title }**: добыть знамя
season-prize-veteran = **{ $title }**: помочь на { $fronts } фронтах
season-ends = Сезон кончится { $when }. Герои остаются.
fame-empty = Первую строку впишут, когда кончится этот сезон. Место для твоего имени есть.
fame-season = **Сезон { $number }**: удержано { $held } из { $weeks }
fame-champion = 👑 Лучший счёт: **{ $name }**
news-held = 🛡️ **{ $region }: устояли.**
news-fell = 🌑 **{ $region }: отступили.**
news-banner = 🚩 Знамя: **{ $name }** ({ $people })
news-next = ⚔️ Новый фронт — **{ $region }**: «{ $front }».
news-streak = { $days ->
        [one] 🔥 { $days } день подряд. Не дайте погаснуть.
        [few] 🔥 { $days } дня подряд. Не дайте погаснуть.
       *[many] 🔥 { $days } дней подряд. Не дайте погаснуть.
    }
fame-people = 🚩 Первый среди народов: { $people }
war-aim = Одолейте командира до конца недели: он наступит { $when }. Окупаются не все заставы: загляни в каждую и позови остальных флагом.
war-won = 🛡️ **Фронт удержан.** За вылазки по-прежнему платят, а новый фронт откроется { $when }.
war-legend = 🔻 действует в бою с командиром, пока застава стоит. 🔹 действует везде, когда она взята.
war-kept = 🔒 Последние { $health } — с пятницы
war-flag = 🚩 { $name } зовёт сюда
war-out = ⏳ Сейчас там: { $names }
war-left = 🎁 { $leaving } · оставляет { $name }
war-taken = Взято
war-rank = Ранг { $rank }
war-own-sorties = { $count ->
        [0] Следующая вылазка — в полночь.
        [one] ⚔️ У тебя { $count } вылазка.
        [few] ⚔️ У тебя { $count } вылазки.
       *[many] ⚔️ У тебя { $count } вылазок.
    }
war-own-cast = ✨ В сегодняшней на одни чары больше.
war-own-out = ⚔️ Твоя вылазка не окончена
stragglers = Отставшие
stragglers-text = Штурмовать нечего, но кое-кому об этом не сказали. Платят за них как за всех.
rule-health = Твоё здоровье { $change }%
rule-offence = Твоя атака { $change }%
rule-defence = Твоя защита { $change }%
rule-casts = Чары: { $change }
rule-rounds = Раунды: { $change }
rule-joins = К врагу приходит { $name }
leaving-mark = Метка
leaving-cover = Укрытие
today-sorties = 🚩 { $region }: { $count ->
        [0] вылазок на сегодня нет
        [one] есть { $count } вылазка
        [few] есть { $count } вылазки
       *[many] есть { $count } вылазок
    }
today-front-won = 🛡️ { $region }: устояли{ $count ->
        [0] .
        [one] . За { $count } вылазку ещё заплатят.
        [few] . За { $count } вылазки ещё заплатят.
       *[many] . За { $count } вылазок ещё заплатят.
    }
today-gift = 🎁 { $hold }: { $leaving } · оставляет **{ $name }**
today-flag = Флаг зовёт: { $hold }
town-siege = ⚔️ **{ $front }.** { $words }
town-siege-over = 📜 **{ $front }.** { $words }
news-taken = 🏰 { $hold }: берёт **{ $name }**.
news-beaten = 👑 Командира одолевает **{ $name }**.
news-finished = До этого потрудились: { $names }.
news-gift = 🎁 **{ $leaver }** оставляет «{ $leaving }», и **{ $name }** наносит { $harm }.
news-sortie = { $hold }: **{ $name }** наносит { $harm }.
button-war-week = Неделя
week-strength = Вылазок, на которые рассчитан фронт: { $sized }. Сделано: { $made }.
week-gathering = В первую неделю укрепления растут с каждым, кто приходит до пятницы.
week-sizing = Силу следующего задают вылазки этой недели, до пяти на участника.
week-made = **Твоих вылазок за неделю: { $count }**
week-find = Находка за { $count } вылазки
week-victory = Находка за { $count } и победу над командиром
week-credit = Заслуги
week-credit-rule = Заслуги — это урон и пятая часть того, что другие сделали с твоими подарками. Лучший приносит знамя своему народу.
week-next = На следующей неделе
week-ranks = Победа открывает ранг выше, с находками побогаче.
menu-ranks = Ранг следующей недели…
rank-terms = сила { $strength }%, реликвий в его находках: { $width }, ступень твоих: { $grade }
rank-set = Фронт следующей недели будет ранга { $rank }.
rank-shut = Открыты ранги до { $highest }. Победа на нём откроет следующий.
command-company-show = Кто держит фронт вместе с тобой
command-company-join = Перейти в роту друга, если на сервере их несколько
option-company-join-player = Друг, в чью роту ты переходишь
button-company-show = Рота
company-title = Рота { $number } · { $size }/{ $most }
company-member = **{ $name }** · { $count ->
        [one] { $count } вылазка
        [few] { $count } вылазки
       *[many] { $count } вылазок
    }
company-only = Один фронт делят до { $most } участников. Пока это все.
company-several = Рот на сервере: { $count }, и у каждой свой фронт. /company join переведёт тебя к другу.
company-joined = Ты и { $name } в одной роте.
company-none = { $name } не состоит в роте. Место даёт первая вылазка.
company-full = В роте, где служит { $name }, уже { $most } участников. Место освободится, когда кто-то две недели не выйдет на вылазку.
war-ends = Неделя кончится { $when }.
command-company = Те, кто делит один фронт
war-rank-now = Ранг { $rank }, по вашему выбору: сила { $strength }%
war-own-wait = ⏳ **Лучше дождаться пятницы**, когда снова можно будет биться с командиром. Сейчас вылазка нигде не окупится, а до пятницы не пропадёт.
today-front-wait = 🚩 { $region }: вылазки лучше приберечь до пятницы, для командира
