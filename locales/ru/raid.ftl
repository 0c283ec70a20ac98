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
lobby-expired = Сбор закончился, а рейд так и не начался.
lobby-withdrawn = Все разошлись.
field-party = Отряд · { $count }/{ $most }
raid-won = 🏆 Отряд побеждает.
raid-lost = 💀 Босс побеждает.
raid-paid = 🎁 { $name }: { $goods }
raid-paid-already = { $name }: сегодняшняя награда за этого босса уже получена.
raid-idle = { $name }: без участия в бою.
raid-left-behind = **{ $name }** несёт слишком много для боя и остаётся позади.
raid-under-way = Ты уже в рейде. Закончи его или выйди.
raid-not-in = Ты не в этом отряде. Вступи в тот, что собирается, или собери свой: `/raid`.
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
option-tier = Сложность босса; по умолчанию обычная
menu-raid-plan = Другая сложность или босс…
tier-1 = Обычный
tier-2 = Тяжёлый
tier-3 = Смертельный
tier-terms-1 = Прощает пару ошибок.
tier-terms-2 = Отвечайте на каждый приём. Награда ×1,5.
tier-terms-3 = Нужен план. Награда ×2.
lobby-offered = Годится любой уровень: всех поднимут до высшего. Нужно хотя бы { $least }; после начала прежние ходы уже не отменить. Сбор закончится { $when }.
raid-choose = Каждый выбирает действие
raid-press-on = «Не ждать» сработает { $when }: кто не выбрал, будет защищаться.
today-raid = 🐉 Собирается рейд, в отряде: { $count }
news-raid = 🐉 Победа в рейде «{ $boss }» ({ $tier }): { $names }.
raid-moved = Этот рейд продолжается в более новом сообщении.
raid-picked = ✅ Заклинание выбрано. Рейд продолжается в своём сообщении.
raid-escaped = Босс продержался { $rounds } раундов и ушёл. Атакуйте чаще или выберите ступень пониже.
today-raid-boss = 🐉 Рейд: **{ $boss }**, героев: от { $least } до { $most }
