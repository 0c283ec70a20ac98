command-admin = Инструменти за управляващите сървъра
command-admin-grant = Дай на герой предмет, злато, спътник или титла
command-admin-remove = Отнеми от герой предмет или злато
command-admin-ledger = Виж тефтера на герой
command-admin-audit = Провери дали всеки тефтер отговаря на имуществото на героя
command-admin-settings = Виж или промени настройките на сървъра
option-admin-settings-language = Езикът на играчите, които не са избрали свой
option-admin-settings-world = Светът, в който започват играчите
option-admin-grant-world = Светът на героя, ако играчът сега е в друг
option-admin-remove-world = Светът на героя, ако играчът сега е в друг
option-admin-ledger-world = Светът на героя, ако играчът сега е в друг
no-such-item = В този свят няма предмет „{ $name }“. Избери от предложенията.
too-many-channels = В списъка може да има най-много { $most ->
        [one] { $most } канал
       *[other] { $most } канала
    }. Махни някой или разреши всички.
asset-gold = злато
granted = Дадено на **{ $name }** ({ $world }): { $goods }.
removed = Отнето от **{ $name }** ({ $world }): { $goods }.
audit-passed = Ревизията мина: всеки тефтер отговаря на имуществото на героя. Проверени герои: { $heroes }.
audit-failed = Ревизията не мина. Разминавания: { $faults }. Проверени герои: { $heroes }.
audit-line = **{ $name }** (герой { $hero } в { $world }), { $asset }: има { $held }, а по тефтер излиза { $entered }.
switch-on = вкл.
switch-off = изкл.
all-channels = всички
server-settings =
    Канали: { $channels }
    Език: **{ $language }**
    Начален свят: **{ $world }**
    Лични съобщения само със съгласие: **{ $optIn }**
    Отмяна и записи: **{ $undo }**
    Подаръци, размени и пазар: **{ $trading }**
    Залози в дуелите: **{ $stakes }**
    Самостоятелната игра е скрита по подразбиране: **{ $private }**
command-admin-rename = Преименувай герой завинаги
command-admin-delete = Изтрий героя на участник
command-admin-reset = Започни свят отначало за целия сървър
command-admin-log = Виж какво е правил всеки администратор
command-admin-role = Давай роля в Discord за постижение
option-admin-rename-name = Новото име на героя
option-admin-rename-world = Светът на героя, ако играчът сега е в друг
option-admin-delete-world = Светът на героя, ако играчът сега е в друг
option-admin-role-achievement = Постижение от света, в който си сега
option-admin-role-role = Коя роля да се дава. Без нея даването спира
option-admin-settings-account-age = На колко дни да е профилът в Discord, за да подарява и търгува; 0 за всякакъв
option-admin-settings-hide-world = Скрий свят от играчите. Героите се пазят
option-admin-settings-show-world = Покажи отново скрит свят
button-admin-log = Дневник
button-admin-settings = Настройки на сървъра
admin-log-empty = През последните 90 дни никой администратор не е променял нищо.
removal-none = Нищо не е отнето: **{ $name }** ({ $world }) няма { $goods }. Миналото е запечатано, така че нито повторен ход, нито запис ще го върне.
removal-short = Нищо не е отнето: **{ $name }** ({ $world }) има само { $goods }. Миналото е запечатано, така че нито повторен ход, нито запис ще върне повече.
renamed = **{ $old }** ({ $world }) вече се казва **{ $name }**, включително със задна дата.
notice-renamed = Администраторът **{ $name }** преименува героя ти.
admin-delete-question = Да изтрия ли **{ $name }**, ниво { $level }, героя на { $member } в { $world }, с всички предмети и записи? `/admin restore` може да го върне до 30 дни.
admin-deleted = Героят **{ $name }** ({ $world }) е изтрит.
notice-deleted = Администраторът **{ $name }** изтри героя ти.
reset-question = Да започне ли **{ $world }** отначало за целия сървър? Изтриват се всичките му герои ({ $heroes }), а с тях пазарът, войната, рекордите от Спускането, реликвариите, постиженията и титлите. Връщане няма. Ще трябва да напишеш името на света.
reset-title = Отначало: { $world }
reset-asks = Напиши името на света, за да потвърдиш
reset-wrong-name = Нищо не е променено: написа „{ $typed }“, а светът се казва „{ $world }“.
reset-done = **{ $world }** започва отначало. Изтрити герои: { $heroes }.
notice-reset = Администраторът **{ $name }** започна света отначало. Всички тръгват с нови герои.
server-account-age = Възраст на профила за подаръци и търговия, в дни: **{ $days }**
server-hidden-worlds = Скрити светове: **{ $worlds }**
starting-world-hidden = Играчите не могат да започват в скрит свят. За да скриеш { $world }, избери друг с `world`; за да се започва там, използвай `show-world`.
world-hidden = Администратор е скрил този свят на сървъра. Ако имаш герой там, той се пази.
account-too-new = Профилът ти в Discord е твърде нов за подаръци, търговия и залози на този сървър (нужни дни: { $days }). Ограничението пада { $when }. Останалата игра е отворена за теб.
no-such-achievement = В този свят няма постижение „{ $name }“. Избери от предложенията.
role-set = За постижението **{ $achievement }** вече се дава ролята **{ $role }**, включително на онези, които го имат ({ $holders }).
role-stopped = За **{ $achievement }** вече не се дава роля. Който я има, я запазва.
role-none = За **{ $achievement }** не се дава роля. Посочи я с `role`.
role-refused = ⚠️ Discord отказа да даде ролята **{ $role }**. Провери дали съществува и е под тази на бота, после повтори `/admin role`.
role-held-back = ⚠️ Ботът не дава ролята **{ $role }**, защото тя има повече права от обикновен член: { $power }. Махни тези права или избери друга роля с `/admin role`. Провери кой вече я има.
role-needs-discord = Роли има само в Discord. Избери я там.
role-special = Ролята **{ $role }** не може да се дава: управлява я самият Discord. Избери обикновена.
role-powerful = Ботът няма да дава ролята **{ $role }**, защото тя има повече права от обикновен член: { $power }. Избери роля без права за модериране и управление.
role-bot-unable = За да дава **{ $role }**, ботът се нуждае от правото „Управление на роли“. Включи го за ролята му в настройките на сървъра.
role-above-bot = **{ $role }** не е под най-високата роля на бота. Премести ролята на бота над нея в настройките на сървъра.
role-admin-unable = За да дава ботът **{ $role }**, правото „Управление на роли“ трябва да имаш и ти.
role-above-admin = **{ $role }** не е под твоята най-висока роля, затова не можеш да я възложиш на бота.
dms-host-rule = Собственикът на бота е решил никой да не получава лични съобщения, без да ги е поискал, и сървърът не може да промени това.
option-admin-grant-title = Една от титлите на света
no-title-here = В този свят няма титла „{ $name }“. Избери от предложенията.
title-had = **{ $name }** вече има титлата { $goods }.
grant-question = Това е голям дар. Да дам ли на **{ $name }** в { $world }: { $goods }?
grant-stale = След въпроса до героя е стигнало нещо, може би точно този дар. Виж `/admin ledger`, преди да дадеш отново.
grant-apart = За толкова голям дар първо се пита, затова дай спътника или титлата отделно.
admin-log-untaken = Нищо не е взето, защото героят нямаше толкова. Миналото му е запечатано.
command-admin-bag = Виж какво има един герой
button-admin-bag = Торба
admin-bag-away = На пазара или в Бездната
command-admin-restore = Върни изтрит герой
button-admin-restore = Върни
restore-none = **{ $name }** няма герой за връщане. Изтрит герой се пази { $days } дни, освен ако играчът не заличи данните си.
restore-which = Кой герой да се върне?
restore-entry = **{ $name }**, ниво { $level }, { $world }, изтрит { $when }
restore-question = Да върна ли **{ $name }**, ниво { $level }, изтрит { $when } в { $world }? Ще заеме мястото на по-новия **{ $other }**, ниво { $otherLevel }, който на свой ред може да се върне до { $days } дни.
restored = **{ $name }**, ниво { $level }, отново е в { $world }, с предметите, тефтера и записите си.
notice-restored = Администраторът **{ $name }** върна героя ти.
option-time-zone = Къде денят се сменя в полунощ, например Europe/Sofia
no-such-zone = Няма часова зона „{ $name }“. Напиши я като Europe/Sofia или избери от предложенията.
server-time-zone = Часова зона: **{ $zone }**. Следващият ден започва { $when }.
command-admin-setup = Настрой играта с бутони
button-admin-setup = Настройване
setup-offer = 🧭 Играта още не е настроена на този сървър. Отнема минута: натисни **Настройване** или въведи `/admin setup`.
setup-help = Всеки избор се запазва веднага. Ако канал липсва в списъка, пусни командата в него. После публикувай съобщение „Играй“ в канала на играта и го закачи: с бутоните му никой няма да пише.
setup-channels = Канал на играта: { $channels }
setup-speaks = Език: **{ $language }**
setup-channel = Канал на играта…
setup-all-channels = Всички канали
setup-news = Вестите за деня…
setup-no-news = Без публикация
setup-language = Език…
setup-zone = Часова зона…
setup-other-zone = Друга зона
setup-asks-zone = Зона или град, например Europe/Madrid
setup-post = Съобщение „Играй“
setup-post-elsewhere = Съобщението „Играй“ отива в канала, в който си, а играта е в { $channels }. Въведи `/admin setup` там.
command-admin-stats = Виж кой и какво играе
button-admin-stats = Статистика
stats-members = Играли
stats-made = Добито
stats-spent = Разход
stats-members-by-day = Играли членове
stats-gold = Злато
stats-alt = Играли членове, добито и похарчено злато по дни. Същите числа са в таблицата.
stats-playing = 👥 Членове, играли днес: **{ $today }**. За { $days } дни: **{ $month }**.
stats-newcomers = 🌱 Новодошли с герой за { $days } дни: **{ $count }**
stats-returns = ↩️ Върнали се след { $days ->
        [one] ден
       *[other] седмица
    } или повече: **{ $back }** от { $came }
stats-played = 🎲 Колко членове какво са играли за { $days } дни:
stats-gold-total = 🪙 Злато за { $days } дни: добито **{ $made }**, похарчено **{ $spent }**, без минаващото от ръка на ръка и даденото от администратори.
pastime-campaign = Кампания и градове
pastime-descent = Спускане
pastime-war = Фронт
pastime-raid = Рейдове
pastime-duel = Дуели
pastime-trade = Търговия
pastime-heap = „Ним“
command-admin-transfers = Кой е получил най-много и от кого
option-days = За колко дни назад; по подразбиране 30
button-admin-transfers = Прехвърляния
transfers-title = Прехвърляния в { $world }, за { $days ->
        [one] { $days } ден
       *[other] { $days } дни
    }
transfers-member = { $name }: получено **{ $got }**, дадено { $gave }
transfers-partner = · { $got } от { $name }, обратно { $gave }
transfers-one-sided = ⚠️ едностранно
transfers-young = 🐣 нов акаунт
transfers-deleted = 🪦 героят е изтрит
transfers-erased = някой, заличил данните си
transfers-more = · и още { $count }
transfers-none = За това време нищо не е минало от ръка на ръка.
transfers-closer = Погледни отблизо…
transfers-legend = В злато, предметите по цени от дюкяна. Едностранно: върнато е под една четвърт. Нов: акаунт в Discord на под { $days } дни. И приятелите си правят подаръци.
grant-take-back = Вземи обратно
removal-take-rest = Вземи колкото има
removal-stale = Оттогава героят се е разделил с нещо, може би точно с този бутон. Виж къде е отишло и после използвай `/admin remove`.
stats-footer = Изтритите герои и само гледалите не се броят.
