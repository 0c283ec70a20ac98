command-raid = Собрать отряд против рейдового босса
button-raid = Рейд
button-raid-join = Вступить
button-raid-begin = Начать
button-raid-leave = Выйти
button-raid-press = Не ждать
button-raid-show = Твой рейд
button-heal-ally = Лечить: { $name }
menu-heal = Лечить…
menu-minions = Атаковать прислужника…
raid-title = Рейд: { $boss }
lobby-offered = В рейд идут от { $least } до { $most ->
        [one] { $most } героя
        [few] { $most } героев
       *[many] { $most } героев
    }, и босс растёт им под стать. Начало боя запечатает прошлое каждого. Сбор закончится { $when }.
lobby-expired = Сбор закончился, а рейд так и не начался.
lobby-withdrawn = Все разошлись.
field-party = Отряд · { $count }/{ $most }
raid-round = **Раунд { $round }.** Каждый выбирает действие. Нажать «Не ждать» можно { $when }: кто не выбрал, будет защищаться.
raid-won = 🏆 Отряд побеждает.
raid-lost = 💀 Босс побеждает.
raid-paid = 🎁 { $name }: { $goods }
raid-paid-already = { $name }: сегодняшняя награда за этого босса уже получена.
raid-idle = { $name }: без участия в бою.
raid-left-behind = **{ $name }** несёт слишком много для боя и остаётся позади.
raid-under-way = Ты уже в рейде. Закончи его или выйди.
raid-not-in = Ты не в этом отряде. Вступи в тот, что собирается, или собери свой: `/raid`.
raid-chosen = Твой выбор на этот раунд уже сделан. Дождись остальных.
raid-fallen = Ты вне боя, но получишь свою долю, если отряд победит.
raid-stunned = Из-за оглушения ты пропускаешь этот раунд. Дождись следующего.
party-full = Отряд полон: в нём { $most ->
        [one] { $most } герой
        [few] { $most } героя
       *[many] { $most } героев
    }. Собери другой: `/raid`.
party-small = Для рейда нужно не меньше { $least ->
        [one] { $least } героя
        [few] { $least } героев
       *[many] { $least } героев
    }. Подожди, пока кто-нибудь вступит.
no-raids = В этом мире нет рейдовых боссов. Попробуй `/duel`.
no-such-boss = Рейдового босса «{ $name }» нет. Выбери из подсказок.
