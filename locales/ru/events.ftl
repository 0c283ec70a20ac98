command-admin-event = Дополнения на время
command-admin-event-start = Запустить дополнение на несколько часов
command-admin-event-end = Закончить событие сейчас
option-add-on = Какое дополнение
option-hours = На сколько часов
button-admin-event-start = Начать событие
button-admin-event-end = Закончить сейчас
event-which = Событие — это дополнение, которое заканчивается само. Добытые в нём золото, титулы и вещи остаются у игроков. Какое запустить? Своё можно добавить через `/admin world upload` с `event`.
event-how-long = На какой срок? Оно начнётся и будет объявлено, как только ты выберешь.
event-hours = { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
event-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
event-question = **{ $name }** изменит мир на время и вернёт всё обратно в конце. Начать?
event-started = Событие **{ $name }** началось, объявление идёт в { $channel }. Закончится { $when }.
event-moved = Событие **{ $name }** уже идёт и теперь закончится { $when }.
event-end-question = Закончить событие **{ $name }** сейчас, для всех? Заработанное останется.
event-began = Началось событие **{ $name }**.
event-ended = Событие **{ $name }** закончилось.
event-needed = ⚠️ Событие **{ $name }** закончилось, но осталось в мире: оно нужно другому дополнению. Убери оба в `/admin world add-ons`.
event-shelved = Дополнение **{ $name }** проверено и сохранено. Игроки не увидят его, пока ты его не запустишь.
event-in-play = Дополнение «{ $id }» сейчас в игре. Чтобы изменить его, загрузи без `event`, или сначала закончи либо убери его.
event-not-add-on = В этом файле целый мир. Событие — это дополнение, в нём есть `extends`.
no-such-event = На этом сервере нет дополнения или события «{ $name }». Выбери из подсказок.
event-not-running = Событие «{ $name }» сейчас не идёт.
event-gone = Это событие убрали.
event-join = Участвовать
event-ends = Закончится { $when }. Заработанное останется у тебя или будет оплачено.
event-over = Закончилось { $when }.
event-today = **{ $name }** закончится { $when }. Уже прошли: { $count }
event-today-over = Событие **{ $name }** закончилось. Прошли: { $count }
event-goal-quest = **{ $name }** · { $giver }, { $place }
event-goal-monster = Победить: **{ $name }** · { $place }
event-finishers = 🏁 Прошли ({ $count }): { $names }
event-nobody-yet = 🏁 Пока никто не прошёл.
event-nobody = 🏁 Никто не прошёл.
event-of-permanent = **{ $name }** сейчас в мире насовсем. Став событием, оно уйдёт, когда выйдет срок, а файл останется на следующий раз. Продолжить? Если бы оно ушло сейчас:
notice-event-finished = 🏁 Событие **{ $names }** пройдено, и твоё имя в списке.
event-closed = Событие закончилось. Спасибо всем, кто пришёл.
event-who = Кто прошёл
event-permanent = Дополнение, которое сейчас в мире насовсем
event-none-running = Сейчас не идёт ни одно событие.
event-which-ends = Какое событие закончить?
