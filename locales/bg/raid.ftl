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
lobby-expired = Сборът приключи, преди рейдът да започне.
lobby-withdrawn = Всички си тръгнаха.
field-party = Дружина · { $count }/{ $most }
raid-won = 🏆 Дружината побеждава.
raid-lost = 💀 Босът побеждава.
raid-paid = 🎁 { $name }: { $goods }
raid-paid-already = { $name } вече получи днешната награда за този бос.
raid-idle = { $name } не взе участие.
raid-left-behind = **{ $name }** носи твърде много за битка и остава назад.
raid-under-way = Вече си в рейд. Довърши го или напусни.
raid-not-in = Не си в тази дружина. Включи се в някой сбор или свикай свой с `/raid`.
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
option-tier = Трудността на боса; по подразбиране обикновена
menu-raid-plan = Друга трудност или бос…
tier-1 = Обикновен
tier-2 = Тежък
tier-3 = Смъртоносен
tier-terms-1 = Прощава някоя и друга грешка.
tier-terms-2 = Отговаряйте на всеки ход. Награда ×1,5.
tier-terms-3 = Трябва план. Награда ×2.
lobby-offered = Става всяко ниво: всички се вдигат до най-високото. Трябват поне { $least }; след началото предишните ходове не могат да се отменят. Сборът приключва { $when }.
raid-choose = Всеки избира действие
raid-press-on = „Не чакай“ ще проработи { $when }: който не е избрал, ще се защитава.
today-raid = 🐉 Събира се рейд, засега: { $count }
news-raid = 🐉 Победа в рейда „{ $boss }“ ({ $tier }): { $names }.
raid-moved = Този рейд продължава в по-ново съобщение.
raid-picked = ✅ Заклинанието е избрано. Рейдът продължава в своето съобщение.
raid-escaped = Босът издържа { $rounds } рунда и се измъкна. Атакувайте повече или изберете по-ниска степен.
today-raid-boss = 🐉 Рейд: **{ $boss }**, за { $least } до { $most } герои
