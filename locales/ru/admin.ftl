command-admin = Инструменты для тех, кто управляет сервером
command-admin-grant = Выдать герою вещь, золото, спутника или титул
command-admin-remove = Изъять у героя предмет или золото
command-admin-ledger = Счётная книга героя
command-admin-audit = Сверить каждую счётную книгу с имуществом героя
command-admin-settings = Посмотреть или изменить настройки сервера
option-admin-settings-language = Язык для игроков, которые не выбрали свой
option-admin-settings-world = Мир, с которого начинают игроки
option-admin-grant-world = Мир героя, если игрок сейчас в другом
option-admin-remove-world = Мир героя, если игрок сейчас в другом
option-admin-ledger-world = Мир героя, если игрок сейчас в другом
no-such-item = В этом мире нет предмета «{ $name }». Выбери из подсказок.
too-many-channels = В списке может быть не больше { $most ->
        [one] { $most } канала
        [few] { $most } каналов
       *[many] { $most } каналов
    }. Убери один или разреши все.
asset-gold = золота
granted = **{ $name }** ({ $world }) получает: { $goods }.
removed = Изъято у героя **{ $name }** ({ $world }): { $goods }.
audit-passed = Ревизия пройдена: каждая счётная книга сходится с имуществом героя. Проверено героев: { $heroes }.
audit-failed = Ревизия не пройдена. Расхождений: { $faults }. Проверено героев: { $heroes }.
audit-line = **{ $name }** (герой { $hero }, мир { $world }), { $asset }: на руках { $held }, а по книге выходит { $entered }.
switch-on = вкл.
switch-off = выкл.
all-channels = все
server-settings =
    Каналы: { $channels }
    Язык: **{ $language }**
    Начальный мир: **{ $world }**
    ЛС только с согласия: **{ $optIn }**
    Отмена ходов и сохранения: **{ $undo }**
    Подарки, обмены и рынок: **{ $trading }**
    Ставки на дуэлях: **{ $stakes }**
    Одиночная игра по умолчанию скрыта: **{ $private }**
command-admin-rename = Навсегда переименовать героя
command-admin-delete = Удалить героя участника
command-admin-reset = Начать мир заново для всего сервера
command-admin-log = Что делал каждый администратор
command-admin-role = Выдавать роль Discord за достижение
option-admin-rename-name = Новое имя героя
option-admin-rename-world = Мир героя, если игрок сейчас в другом
option-admin-delete-world = Мир героя, если игрок сейчас в другом
option-admin-role-achievement = Достижение того мира, в котором ты сейчас
option-admin-role-role = Какую роль выдавать. Без неё выдача прекратится
option-admin-settings-account-age = Сколько дней должно быть аккаунту Discord для подарков и торговли; 0 — сколько угодно
option-admin-settings-hide-world = Скрыть мир от игроков. Герои сохранятся
option-admin-settings-show-world = Снова показать скрытый мир
button-admin-log = Журнал
button-admin-settings = Настройки сервера
admin-log-empty = За последние 90 дней администраторы ничего не меняли.
removal-none = Ничего не изъято: у героя **{ $name }** ({ $world }) этого нет: { $goods }. Прошлое запечатано, так что ни повтор хода, ни сохранение этого не вернут.
removal-short = Ничего не изъято: у героя **{ $name }** ({ $world }) есть только { $goods }. Прошлое запечатано, так что ни повтор хода, ни сохранение большего не вернут.
renamed = Героя **{ $old }** ({ $world }) теперь зовут **{ $name }**, в том числе задним числом.
notice-renamed = Администратор **{ $name }** меняет имя твоему герою.
admin-delete-question = Удалить героя **{ $name }** (уровень { $level }, участник { $member }, мир { $world }) со всеми вещами и сохранениями? В течение 30 дней его вернёт `/admin restore`.
admin-deleted = Герой **{ $name }** ({ $world }) удалён.
notice-deleted = Администратор **{ $name }** удаляет твоего героя.
reset-question = Начать мир **{ $world }** заново для всего сервера? Исчезнут все его герои ({ $heroes }), а с ними рынок, война, рекорды Спуска, реликварии, достижения и титулы. Отменить это нельзя. Понадобится ввести название мира.
reset-title = Заново: { $world }
reset-asks = Для подтверждения введи название мира
reset-wrong-name = Ничего не изменилось: введено «{ $typed }», а мир называется «{ $world }».
reset-done = Мир **{ $world }** начинается заново. Удалено героев: { $heroes }.
notice-reset = Администратор **{ $name }** начинает мир заново. Всем понадобятся новые герои.
server-account-age = Возраст аккаунта для подарков и торговли, в днях: **{ $days }**
server-hidden-worlds = Скрытые миры: **{ $worlds }**
starting-world-hidden = Начинать в скрытом мире нельзя. Чтобы скрыть мир { $world }, выбери другой в `world`; чтобы начинать в нём, укажи `show-world`.
world-hidden = Администратор скрыл этот мир на сервере. Если у тебя там есть герой, он цел.
account-too-new = Твой аккаунт Discord слишком новый для подарков, торговли и ставок на этом сервере (нужно дней: { $days }). Запрет снимется { $when }. Остальная игра открыта.
no-such-achievement = В этом мире нет достижения «{ $name }». Выбери из подсказок.
role-set = За достижение **{ $achievement }** теперь выдаётся роль **{ $role }**, в том числе тем, у кого оно уже есть ({ $holders }).
role-stopped = За достижение **{ $achievement }** роль больше не выдаётся. У кого она есть, у того и останется.
role-none = За достижение **{ $achievement }** роль не выдаётся. Укажи её в `role`.
role-refused = ⚠️ Discord отказался выдать роль **{ $role }**. Проверь, что она существует и стоит ниже роли бота, и повтори `/admin role`.
role-held-back = ⚠️ Бот не выдаёт роль **{ $role }**, потому что у неё больше прав, чем у обычного участника: { $power }. Убери эти права или выбери другую роль через `/admin role`. Проверь, у кого она уже есть.
role-needs-discord = Роли бывают только в Discord. Выбери её там.
role-special = Роль **{ $role }** выдать нельзя: ею распоряжается сам Discord. Выбери обычную.
role-powerful = Бот не станет выдавать роль **{ $role }**, потому что у неё больше прав, чем у обычного участника: { $power }. Выбери роль без прав модерации и управления.
role-bot-unable = Чтобы выдавать роль **{ $role }**, боту нужно право «Управлять ролями». Включи его для роли бота в настройках сервера.
role-above-bot = Роль **{ $role }** не ниже высшей роли бота. Подними роль бота над ней в настройках сервера.
role-admin-unable = Чтобы поручить боту роль **{ $role }**, право «Управлять ролями» нужно и тебе.
role-above-admin = Роль **{ $role }** не ниже твоей высшей, поэтому поручить её боту нельзя.
dms-host-rule = Владелец бота решил, что никто не получает личных сообщений без своей просьбы, и сервер не может этого изменить.
option-admin-grant-title = Один из титулов мира
no-title-here = В этом мире нет титула «{ $name }». Выбери из подсказок.
title-had = **{ $name }** уже носит титул { $goods }.
grant-question = Это крупная выдача. Кому: **{ $name }** ({ $world }). Что: { $goods }. Выдать?
grant-stale = После вопроса герою что-то пришло, возможно, эта самая выдача. Загляни в `/admin ledger`, прежде чем выдавать снова.
grant-apart = О такой крупной выдаче сначала спрашивают, так что спутника или титул выдай отдельно.
admin-log-untaken = Ничего не изъято: у героя столько не было. Его прошлое запечатано.
command-admin-bag = Посмотреть, что есть у героя
button-admin-bag = Сумка
admin-bag-away = На рынке или в Бездне
command-admin-restore = Вернуть удалённого героя
button-admin-restore = Вернуть
restore-none = У участника **{ $name }** нет героя, которого можно вернуть. Удалённый герой хранится { $days } дней, если игрок не стёр свои данные.
restore-which = Какого героя вернуть?
restore-entry = **{ $name }**, уровень { $level }, { $world }, удалён { $when }
restore-question = Вернуть героя **{ $name }** (уровень { $level }, { $world }), удалённого { $when }? Он займёт место нового героя **{ $other }** (уровень { $otherLevel }), которого тоже можно будет вернуть в течение { $days } дней.
restored = Герой **{ $name }** (уровень { $level }) снова в мире { $world }, с вещами, счётной книгой и сохранениями.
notice-restored = Администратор **{ $name }** возвращает твоего героя.
option-time-zone = Где сутки сменяются в полночь, например Europe/Moscow
no-such-zone = Часового пояса «{ $name }» нет. Напиши его как Europe/Moscow или выбери из подсказок.
server-time-zone = Часовой пояс: **{ $zone }**. Следующий день начнётся { $when }.
command-admin-setup = Настроить игру кнопками
button-admin-setup = Настройка
setup-offer = 🧭 Игра на этом сервере ещё не настроена. Это займёт минуту: нажми **Настройка** или введи `/admin setup`.
setup-help = Каждый выбор сохраняется сразу. Если канала нет в списке, введи эту команду в нём. Потом опубликуй в канале игры сообщение «Играть» и закрепи его: с его кнопками никому не придётся печатать.
setup-channels = Канал игры: { $channels }
setup-speaks = Язык: **{ $language }**
setup-channel = Канал игры…
setup-all-channels = Все каналы
setup-news = Вести за день…
setup-no-news = Не публиковать
setup-language = Язык…
setup-zone = Часовой пояс…
setup-other-zone = Другой пояс
setup-asks-zone = Пояс или город, например Asia/Omsk
setup-post = Сообщение «Играть»
setup-post-elsewhere = Сообщение «Играть» появляется в том канале, где ты сейчас, а игра идёт в { $channels }. Введи `/admin setup` там.
command-admin-stats = Посмотреть, кто и во что играет
button-admin-stats = Статистика
stats-members = Играли
stats-made = Добыто
stats-spent = Траты
stats-members-by-day = Сколько участников играло
stats-gold = Золото
stats-alt = Игравшие участники, добытое и потраченное золото по дням. Те же числа есть в таблице.
stats-playing = 👥 Сегодня играло участников: **{ $today }**. За { $days } дней: **{ $month }**.
stats-newcomers = 🌱 Новичков с героем за { $days } дней: **{ $count }**
stats-returns = ↩️ Вернулись спустя { $days ->
        [one] день
        [few] неделю
       *[many] неделю
    } или позже: **{ $back }** из { $came }
stats-played = 🎲 Сколько участников во что играло за { $days } дней:
stats-gold-total = 🪙 Золото за { $days } дней: добыто **{ $made }**, потрачено **{ $spent }**, не считая переходов из рук в руки и выдач админов.
pastime-campaign = Кампания и города
pastime-descent = Спуск
pastime-war = Фронт
pastime-raid = Рейды
pastime-duel = Дуэли
pastime-trade = Торговля
pastime-heap = «Ним»
command-admin-transfers = Кто получил больше всех и от кого
option-days = За сколько дней; по умолчанию 30
button-admin-transfers = Передачи
transfers-title = Передачи: { $world }, за { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
transfers-member = { $name }: получено **{ $got }**, отдано { $gave }
transfers-partner = · { $name }: получено { $got }, отдано { $gave }
transfers-one-sided = ⚠️ в одну сторону
transfers-young = 🐣 молодой аккаунт
transfers-deleted = 🪦 герой удалён
transfers-erased = кто-то, кто стёр свои данные
transfers-more = · и ещё { $count }
transfers-none = За это время ничто не переходило из рук в руки.
transfers-closer = Присмотреться…
transfers-legend = В золоте, вещи по ценам лавки. В одну сторону: обратно ушло меньше четверти. Молодой: аккаунту Discord меньше { $days } дней. Друзья тоже дарят подарки.
grant-take-back = Забрать обратно
removal-take-rest = Забрать сколько есть
removal-stale = С тех пор герой что-то отдал, возможно, по этой самой кнопке. Посмотри, куда что ушло, а потом используй `/admin remove`.
stats-footer = Удалённые герои и те, кто только смотрел, не считаются.
