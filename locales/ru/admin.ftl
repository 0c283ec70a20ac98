command-admin = Инструменты для тех, кто управляет сервером
command-admin-grant = Выдать герою предмет или золото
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
