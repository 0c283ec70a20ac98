# Words that several features share. Text between ** is bold, and text between ` is code. A button is best under 34 characters.

button-my-game = Моя игра
button-play = Играть
button-spend-point = Изучить навык
button-duel-show = Твоя дуэль
button-nim-show = Твоя партия в «Ним»
button-attack-again = Снова в бой: { $monster }
button-auto = Автобой
button-look-at = Осмотреть: { $thing }
button-travel = В путь: { $place }
button-use-verb = Применить
button-buy-again = Купить ещё
button-quest-begin = Начать: { $quest }
button-quest-reward = Награда: { $quest }
button-quest-abandon = Отказаться: { $quest }
button-confirm = Подтвердить
button-cancel = Отмена
button-accept = Принять
button-decline = Отклонить
button-claim = Забрать победу
button-reply = Ответить
button-stop-dms = Не писать в ЛС
button-dms-off = Выключить ЛС
button-dms-on = Включить ЛС
button-previous = Назад ({ $page }/{ $pages })
button-next = Дальше ({ $page }/{ $pages })
button-heal-attack = Лечиться и в бой: { $monster }
menu-place = Поговорить, осмотреть, попробовать…
menu-which = Что именно?
menu-races = Выбрать народ…
menu-spells = Заклинание…
menu-use = Применить…
language-name = Русский
language-auto = Автоматически
nothing = ничего
someone = Кто-то
gold = { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }
level = уровень { $level }
experience-amount = { $amount } опыта
race-and-class = { $race }, { $class }
did-you-mean = Может быть: { $names }?
races-title = { $world }: кто ты в этом мире?
label-gold = Золото
skill-points = Свободные очки навыков: { $points }
slot-weapon = Оружие
slot-shield = Щит
slot-helmet = Шлем
slot-armour = Доспех
slot-boots = Обувь
slot-ring = Кольцо
slot-amulet = Амулет
sights-people = Жители
sights-monsters = Монстры
sights-things = Можно взять
sights-scenery = На виду
sights-exits = Выходы
sights-other-exits = Другие выходы
sight-monster = { $monster } (уровень { $level })
sight-boss = 👑 { $monster } (уровень { $level })
sight-beaten = { $monster } (победа за тобой)
surface = { $surface }: { $items }
nothing-special = Ничего особенного.
field-next = 💡 Дальше
field-worn = Надето
lead-begin = { $giver } предлагает тебе задание.
lead-reward = { $giver } ждёт тебя с наградой за задание **{ $quest }**.
lead-goal = **{ $quest }**: { $goal }.
lead-way = Куда идти: **{ $place }**.
lead-first = Сначала на пути: **{ $monster }**.
lead-clue = Осмотри: **{ $thing }**.
lead-weapon = Перед уходом купи в лавке оружие.
lead-explore = Пока ни у кого нет для тебя дела. Исследуй мир и присматривайся ко всему.
lead-finished = Все задания выполнены.
lead-more = Всё остальное — под кнопкой «Ещё».
lead-bosses = Осталось одолеть: { $bosses }.
lead-unseen = Ещё не найдено мест: { $count }.
lead-purchase = Перед новой попыткой пригодится: **{ $item }** ({ $facts }), цена — { $price }.
lead-at-hand = Поможет, и притом даром: { $steps }.
bag-empty = Твоя сумка пуста.
change-health = { $amount } к здоровью
change-offence = { $amount } к атаке
change-defence = { $amount } к защите
change-health-short = { $amount } ОЗ
change-offence-short = { $amount } АТК
change-defence-short = { $amount } ЗАЩ
when-worn = { $stats }
when-carried = { $stats }, пока в сумке
versus-worn = к надетому: { $stats }
same-as-worn = как надетое
teaches = учит заклинанию «{ $spell }»
walked = Твой путь: { $places }
took = Взято: **{ $item }**.
dropped = Оставлено: **{ $item }**. Если понадобится, ищи здесь.
bought = Куплено: **{ $item }** за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
sold = Продано: **{ $item }** за { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
equipped = Надето: **{ $item }**.
unequipped = Снова в сумке: **{ $item }**.
consumed = Использовано: **{ $item }**.
gained = 🎁 Получено: { $goods }
lost = Отдано: { $goods }
sent = Отправлено: { $goods }
recovered = 💚 Восстановлено здоровья: { $amount }
experience = ✨ Опыт: +{ $amount }
level-up = 🎉 **Уровень { $level }!**{ $points ->
        [0] {""}
       *[other] {" "}Можно изучить навык.
    }
spell-learnt = 📖 Изучено заклинание: **{ $spell }**
skill-learnt = ⭐ Изучен навык: **{ $skill }**. { $description }
quest-begun = 📜 Новое задание: **{ $quest }**
quest-advanced = 📜 **{ $quest }**: { $goal }
quest-completed = ✅ Задание выполнено: **{ $quest }**. Тебя ждёт { $giver }.
quest-rewarded = 🏅 Задание завершено: **{ $quest }**
quest-abandoned = Ты отказываешься от задания **{ $quest }**. { $giver } предложит его снова.
goal-kill = одолей врага — { $monster }{ $need ->
        [1] {""}
       *[other] {" "}({ $have }/{ $need })
    }
goal-bring = принеси предмет «{ $item }»{ $need ->
        [1] {""}
       *[other] {" "}({ $have }/{ $need })
    }
goal-reach = доберись до места «{ $place }»
goal-flag = найди разгадку в месте «{ $place }»
bounty-claimed = 🎯 Заказ дня: **{ $monster }** ×{ $left }. Одолеешь — заплатят на месте.
bounty-advanced = 🎯 Заказ ({ $monster }): осталось { $left }
bounty-paid = 🎯 Заказ ({ $monster }) выполнен, награда твоя.
# Why something happened, in the ledger, in undo and in a replay.
reason-start = новый герой
reason-go = переход
reason-take = находка
reason-drop = оставленный предмет
reason-action = действие
reason-use = применение предмета
reason-equip = надетый предмет
reason-unequip = снятый предмет
reason-skill = изучение навыка
reason-engarde = стойка
reason-fight = бой
reason-flee = бегство
reason-heal = лечение
reason-tended = полученное лечение
reason-arena = очередь арены
reason-buy = покупка
reason-sell = продажа
reason-quest-begin = начало задания
reason-quest-reward = награда за задание
reason-quest-abandon = отказ от задания
reason-bounty = заказ дня
reason-give = отправленный подарок
reason-gift = полученный подарок
reason-trade = обмен
reason-listing = лот на рынке
reason-delisting = снятый лот
reason-market-buy = покупка на рынке
reason-market-sale = продажа на рынке
reason-duel = участие в дуэли
reason-duel-won = победа в дуэли
reason-stake-back = возврат ставки
reason-raid = участие в рейде
reason-raid-won = победа в рейде
reason-grant = выдача администратором
reason-removal = изъятие администратором
reason-world-replaced = новая версия мира
reason-undo = отмена хода
reason-redo = возврат хода
reason-load = загрузка сохранения
and-more = ещё { $count }
field-company = Ещё здесь
company-detail = Подарить, обменяться или сразиться
lead-deep = Открыта **Бездна**, и последнего этажа в ней нет.
button-attack-target = В бой: { $monster }
