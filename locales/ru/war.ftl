command-war = Фронт этой недели и те, кто его держит
button-war = Война
button-war-season = Сезон
button-war-fame = Зал славы
menu-supplies = Сдать припасы…
reason-supplies = припасы для фронта
no-war = В этом мире мир: фронта здесь нет.
supplies-unwanted = На этой неделе фронт больше этого от тебя не примет. От каждого он берёт припасов не больше чем на { $most }.
war-week = Неделя { $week } из { $weeks }
war-open = Заполните шкалу, и каждый помощник получит находку. Неделя кончится { $when }.
war-full = ✅ Фронт устоит. Неделя кончится { $when }: кто успеет помочь, тоже получит находку.
war-helpers = Кто помог · { $count }
war-nobody = Пока никто. Начни ты.
war-banner-rule = Лучший приносит знамя своему народу.
war-own = Твой вклад · { $score }
war-runs = 🕯️ Лучшие спуски: { $runs }
war-raids = 🐉 Победы в рейдах: { $points }
war-supplies = 📦 Припасы: { $points }/{ $most }
war-share = Один игрок заполняет не больше { $most }.
war-worth = Фронту +{ $points }. Отменить нельзя.
war-supplied = 📦 Возчик расписывается за груз: { $goods }. Фронту +{ $points }.
today-front = 🚩 Фронт — { $region }: { $points }/{ $target }
today-front-full = 🚩 { $region }: фронт устоит
front-held = ✅ { $region }: устояли
front-fell = ❌ { $region }: отступили
front-unfought = ▫️ { $region }: никто не пришёл
front-now = ⚔️ **{ $region }**: идут бои
front-ahead = ▫️ { $region }
season-title = Сезон { $number }
season-prizes = Титулы по итогам
season-prize-champion = **{ $title }**: лучший счёт
season-prize-banner = **{ $title }**: добыть знамя
season-prize-veteran = **{ $title }**: помочь на { $fronts } фронтах
season-ends = Сезон кончится { $when }. Герои остаются.
season-scoring = Что заполняет шкалу
season-points =
    🕯️ Лучшие спуски дня, до { $runs }, даже неудачные: { $run } и по { $room } за комнату.
    🐉 Каждый рейдовый босс по разу: { $raid } и по { $tier } за ступень сложности.
    📦 Припасы, до { $supplies }.
    Цель чуть ниже того, что участники набрали на прошлой неделе. Павший фронт ни у кого ничего не отнимает.
fame-empty = Первую строку впишут, когда кончится этот сезон. Место для твоего имени есть.
fame-season = **Сезон { $number }**: удержано { $held } из { $weeks }
fame-champion = 👑 Лучший счёт: **{ $name }**
news-front-open = { $days ->
        [1] Не хватает { $points }, а сегодня последний день.
        [one] Не хватает { $points }, в запасе { $days } день.
        [few] Не хватает { $points }, в запасе { $days } дня.
       *[many] Не хватает { $points }, в запасе { $days } дней.
    }
news-front-filled = **Шкала полна.** Помоги хоть раз до конца недели, и находка будет и тебе.
news-banner-race = { $lead ->
        [0] 🚩 **{ $name }** и **{ $rival }** идут вровень.
       *[other] 🚩 Впереди **{ $name }**; **{ $rival }** отстаёт на { $lead }.
    }
news-held = 🛡️ **{ $region }: устояли**, { $points }/{ $target }
news-fell = 🌑 **{ $region }: отступили**, { $points }/{ $target }
news-banner = 🚩 Знамя: **{ $name }** ({ $people })
news-finds = 🎁 Всех, кто помог, ждёт находка.
news-next = ⚔️ Новый фронт — **{ $region }**: «{ $front }».
news-streak = { $days ->
        [one] 🔥 { $days } день подряд. Не дайте погаснуть.
        [few] 🔥 { $days } дня подряд. Не дайте погаснуть.
       *[many] 🔥 { $days } дней подряд. Не дайте погаснуть.
    }
season-war = Война на серверах, где увлечены по-разному:
season-war-members = Участников
season-war-held = Удержано фронтов
season-war-keen = Четверо обычных участников и один, который делает всё, удерживают { $held }%. В одиночку он заполняет шкалу в { $heldAlone }% недель, а четверо без него заполнили бы её в { $heldWithout }%.
news-front-full = Опоздавшим: один спуск ещё даёт находку.
fame-people = 🚩 Первый среди народов: { $people }
front-gained = 🚩 +{ $points } для фронта.
