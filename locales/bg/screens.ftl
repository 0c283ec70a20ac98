# Words that several features share. Text between ** is bold, and text between ` is code. A button is best under 34 characters.

button-my-game = Моята игра
button-play = Играй
button-spend-point = Научи умение
button-duel-show = Твоят дуел
button-nim-show = Твоята игра на „Ним“
button-attack-again = Пак в бой: { $monster }
button-auto = Автобой
button-look-at = Разгледай: { $thing }
button-travel = Пътувай до { $place }
button-use-verb = Използвай
button-buy-again = Купи още
button-quest-begin = Започни: { $quest }
button-quest-reward = Награда: { $quest }
button-quest-abandon = Откажи се: { $quest }
button-confirm = Потвърди
button-cancel = Отказ
button-accept = Приеми
button-decline = Откажи
button-claim = Вземи победата
button-reply = Отговори
button-stop-dms = Спри личните съобщения
button-dms-off = Изключи личните съобщения
button-dms-on = Включи личните съобщения
button-previous = Назад ({ $page }/{ $pages })
button-next = Напред ({ $page }/{ $pages })
button-heal-attack = Лекувай и атакувай: { $monster }
menu-place = Говори, разгледай, опитай…
menu-which = Кое точно?
menu-races = Избери народ…
menu-spells = Заклинание…
menu-use = Използвай…
language-name = Български
language-auto = Автоматично
nothing = нищо
someone = Някой
gold = { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }
level = ниво { $level }
experience-amount = { $amount } опит
race-and-class = { $race }, { $class }
did-you-mean = Може би: { $names }?
races-title = { $world }: какъв ще е героят ти?
label-gold = Злато
skill-points = Свободни точки за умения: { $points }
slot-weapon = Оръжие
slot-shield = Щит
slot-helmet = Шлем
slot-armour = Броня
slot-boots = Ботуши
slot-ring = Пръстен
slot-amulet = Амулет
sights-people = Жители
sights-monsters = Чудовища
sights-things = За вземане
sights-scenery = Забелязваш
sights-exits = Изходи
sights-other-exits = Други изходи
sight-monster = { $monster } (ниво { $level })
sight-boss = 👑 { $monster } (ниво { $level })
sight-beaten = { $monster } (победата е твоя)
surface = { $surface }: { $items }
nothing-special = Не виждаш нищо особено.
field-next = 💡 Какво следва
field-worn = Снаряжение
lead-begin = { $giver } има задача за теб.
lead-reward = { $giver } ти дължи наградата за задачата **{ $quest }**.
lead-goal = **{ $quest }**: { $goal }.
lead-way = Върви към **{ $place }**.
lead-first = Първо на пътя ти стои: **{ $monster }**.
lead-clue = Разгледай: **{ $thing }**.
lead-weapon = Купи си оръжие от дюкяна, преди да тръгнеш.
lead-explore = Засега никой няма работа за теб. Обикаляй и разглеждай внимателно.
lead-finished = Всички задачи са изпълнени.
lead-more = Останалото е под бутона „Още“.
lead-bosses = Остава да победиш: { $bosses }.
lead-unseen = Още неоткрити места: { $count }.
lead-purchase = Преди нов опит ще ти помогне: **{ $item }** ({ $facts }), за { $price }.
lead-at-hand = Ще помогне, при това безплатно: { $steps }.
bag-empty = Торбата ти е празна.
change-health = { $amount } здраве
change-offence = { $amount } атака
change-defence = { $amount } защита
change-health-short = { $amount } ЗДР
change-offence-short = { $amount } АТК
change-defence-short = { $amount } ЗАЩ
when-worn = { $stats }
when-carried = { $stats }, докато е в торбата
versus-worn = спрямо твоето: { $stats }
same-as-worn = като твоето
teaches = учи на „{ $spell }“
walked = Пътят ти: { $places }
took = Вземаш: **{ $item }**.
dropped = Оставяш: **{ $item }**. Ще те чака тук, ако ти потрябва.
bought = Купуваш **{ $item }** за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
sold = Продаваш **{ $item }** за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
equipped = Слагаш си: **{ $item }**.
unequipped = Обратно в торбата: **{ $item }**.
consumed = Използваш: **{ $item }**.
gained = 🎁 Получено: { $goods }
lost = Предадено: { $goods }
sent = Изпратено: { $goods }
recovered = 💚 Възстановено здраве: { $amount }
experience = ✨ Опит: +{ $amount }
level-up = 🎉 **Ниво { $level }!**{ $points ->
        [0] {""}
       *[other] {" "}Можеш да научиш умение.
    }
spell-learnt = 📖 Научено заклинание: **{ $spell }**
skill-learnt = ⭐ Научено умение: **{ $skill }**. { $description }
quest-begun = 📜 Нова задача: **{ $quest }**
quest-advanced = 📜 **{ $quest }**: { $goal }
quest-completed = ✅ Задачата е изпълнена: **{ $quest }**. Върни се при { $giver }.
quest-rewarded = 🏅 Задачата е приключена: **{ $quest }**
quest-abandoned = Отказваш се от задачата **{ $quest }**. { $giver } ще я предложи отново.
goal-kill = победи { $monster }{ $need ->
        [1] {""}
       *[other] {" "}({ $have }/{ $need })
    }
goal-bring = донеси { $item }{ $need ->
        [1] {""}
       *[other] {" "}({ $have }/{ $need })
    }
goal-reach = стигни до { $place }
goal-flag = намери отговора на мястото „{ $place }“
bounty-claimed = 🎯 Поръчка за деня: победи **{ $monster }** ×{ $left }. Плаща се на място.
bounty-advanced = 🎯 Поръчка за { $monster }: още { $left }
bounty-paid = 🎯 Наградата за { $monster } е твоя.
# Why something happened, in the ledger, in undo and in a replay.
reason-start = нов герой
reason-go = пътуване
reason-take = находка
reason-drop = оставен предмет
reason-action = действие
reason-use = използване на предмет
reason-equip = сложен предмет
reason-unequip = свален предмет
reason-skill = научено умение
reason-engarde = гард
reason-fight = битка
reason-flee = бягство
reason-heal = лекуване
reason-tended = получено лечение
reason-arena = опашка на арената
reason-buy = покупка
reason-sell = продажба
reason-quest-begin = начало на задача
reason-quest-reward = награда за задача
reason-quest-abandon = отказ от задача
reason-bounty = поръчка за деня
reason-give = изпратен подарък
reason-gift = получен подарък
reason-trade = размяна
reason-listing = обява на пазара
reason-delisting = оттеглена обява
reason-market-buy = покупка от пазара
reason-market-sale = продажба на пазара
reason-duel = участие в дуел
reason-duel-won = спечелен дуел
reason-stake-back = върнат залог
reason-raid = участие в рейд
reason-raid-won = спечелен рейд
reason-grant = дар от администратор
reason-removal = отнемане от администратор
reason-world-replaced = нова версия на света
reason-undo = отмяна на ход
reason-redo = повторен ход
reason-load = зареждане на запис
and-more = още { $count }
field-company = Също тук
company-detail = Подари, размени или извикай на дуел
lead-deep = **Бездната** е отворена и няма последен етаж.
button-attack-target = Атакувай: { $monster }
