command-admin-event = Добавки за определено време
command-admin-event-start = Пусни добавка за няколко часа
command-admin-event-end = Прекрати събитие сега
option-add-on = Коя добавка
option-hours = За колко часа
button-admin-event-start = Започни събитие
button-admin-event-end = Прекрати сега
event-which = Събитието е добавка, която свършва сама. Играчите запазват спечелените в него злато, титли и предмети. Кое да бъде? Свое можеш да добавиш с `/admin world upload` и `event`.
event-how-long = За колко време? Започва и се обявява веднага щом избереш.
event-hours = { $count ->
        [one] { $count } час
       *[other] { $count } часа
    }
event-days = { $count ->
        [one] { $count } ден
       *[other] { $count } дни
    }
event-question = **{ $name }** променя света, докато тече, и го връща в края. Да започне ли?
event-started = Събитието **{ $name }** започна и се обявява в { $channel }. Свършва { $when }.
event-moved = Събитието **{ $name }** вече тече и сега свършва { $when }.
event-end-question = Да прекратя ли **{ $name }** сега, за всички? Спечеленото остава.
event-began = Започна събитието **{ $name }**.
event-ended = Събитието **{ $name }** свърши.
event-needed = ⚠️ **{ $name }** свърши, но остава в света, защото е нужно на друга добавка. Премахни и двете в `/admin world add-ons`.
event-shelved = Добавката **{ $name }** е проверена и запазена. Играчите не я виждат, докато не я пуснеш.
event-in-play = Добавката „{ $id }“ е в игра. За промяна я качи без `event`, или първо я прекрати или премахни.
event-not-add-on = Този файл е цял свят. Събитието е добавка: има `extends`.
no-such-event = На този сървър няма добавка или събитие „{ $name }“. Избери от предложенията.
event-not-running = В момента не тече събитие „{ $name }“.
event-gone = Това събитие е премахнато.
event-join = Включи се
event-ends = Свършва { $when }. Каквото спечелиш, остава твое или ти се заплаща.
event-over = Свърши { $when }.
event-today = **{ $name }** свършва { $when }. Завършили досега: { $count }
event-today-over = **{ $name }** свърши. Завършили: { $count }
event-goal-quest = **{ $name }** · { $giver }, { $place }
event-goal-monster = Победи: **{ $name }** · { $place }
event-finishers = 🏁 Завършили ({ $count }): { $names }
event-nobody-yet = 🏁 Още никой не го е завършил.
event-nobody = 🏁 Никой не го завърши.
event-of-permanent = **{ $name }** в момента е в света за постоянно. Като събитие ще си отиде, когато времето изтече, а файлът ще остане за следващия път. Да продължа ли? Ако си отидеше сега:
notice-event-finished = 🏁 Завърши **{ $names }** и името ти е в списъка.
event-closed = Събитието свърши. Благодарим на всички, които дойдоха.
event-who = Кой завърши
event-permanent = Добавка, която е в света за постоянно
event-none-running = В момента не тече събитие.
event-which-ends = Кое събитие да прекратя?
