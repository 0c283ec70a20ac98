command-raid = Събери дружина за рейд срещу бос
button-raid = Рейд
button-raid-join = Включи се
button-raid-begin = Започни
button-raid-leave = Напусни
button-raid-press = Не чакай
button-raid-show = Твоят рейд
button-heal-ally = Излекувай { $name }
menu-heal = Излекувай…
menu-minions = Атакувай слуга…
raid-title = Рейд: { $boss }
lobby-offered = В рейда влизат от { $least } до { $most ->
        [one] { $most } герой
       *[other] { $most } герои
    } и босът расте според тях. Началото запечатва миналото на всички. Сборът приключва { $when }.
lobby-expired = Сборът приключи, преди рейдът да започне.
lobby-withdrawn = Всички си тръгнаха.
field-party = Дружина · { $count }/{ $most }
raid-round = **Рунд { $round }.** Всеки избира действие. „Не чакай“ може да се натисне { $when }: който не е избрал, ще се защитава.
raid-won = 🏆 Дружината побеждава.
raid-lost = 💀 Босът побеждава.
raid-paid = 🎁 { $name }: { $goods }
raid-paid-already = { $name } вече получи днешната награда за този бос.
raid-idle = { $name } не взе участие.
raid-left-behind = **{ $name }** носи твърде много за битка и остава назад.
raid-under-way = Вече си в рейд. Довърши го или напусни.
raid-not-in = Не си в тази дружина. Включи се в някой сбор или свикай свой с `/raid`.
raid-chosen = Вече избра за този рунд. Изчакай останалите.
raid-fallen = Ти си извън строя, но ще получиш дял, ако дружината победи.
raid-stunned = Пропускаш този рунд заради зашеметяване. Изчакай следващия.
party-full = Дружината е пълна: { $most ->
        [one] { $most } герой
       *[other] { $most } герои
    }. Свикай друга с `/raid`.
party-small = Рейдът иска поне { $least ->
        [one] { $least } герой
       *[other] { $least } герои
    }. Изчакай някой да се включи.
no-raids = В този свят няма босове за рейд. Опитай `/duel`.
no-such-boss = Няма бос за рейд „{ $name }“. Избери от предложенията.
