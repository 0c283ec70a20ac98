command-admin = Инструменти за управляващите сървъра
command-admin-grant = Дай на герой предмет или злато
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
