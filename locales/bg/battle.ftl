# Fights of every kind. $who and $target are names, and may be of any gender.

armed = 🛡️ Вдигаш гард. Той остава вдигнат, докато нещо не го свали.
guard-up = вдигнат гард
guard-down = свален гард
fallen = извън строя
round = Рунд { $round }
fight-title = { $hero } срещу { $monster } · рунд { $round }
fight-futile = Обикновените ти удари не пробиват тази защита. Използвай заклинание или бягай и се върни с повече сили.
fight-victory-title = 🏆 Победа над { $monster }
fight-defeat-title = 💀 Загуба от { $monster }
fight-fled-title = 🏃 Бягство от { $monster }
fight-victory = { $hero } побеждава.
fight-defeat = { $monster } побеждава. Свестяваш се със свален гард, но с всичките си вещи. Наоколо е { $place }.
fight-fled = { $hero } се измъква.
field-outcome = Резултат
threat = { $monster } подготвя „{ $move }“
threat-target = Целта е { $name }.
threat-all = Ще удари всички.
answer-guard = Парира се с гард.
answer-spell = Прекъсва се с атакуващо заклинание.
answer-hold = Не удряй този рунд. Лекувай се, призовавай или вдигни гард.
answer-none = Спира се само със зашеметяване.
answer-delayed = Врагът първо трябва да вдигне гард, така че този рунд е твой.
adjust-bane = гибел
adjust-fury = бяс
adjust-resist = устойчивост
adjust-parry = париране
adjust-shield = щит
log-guard = 🛡️ { $who } вдига гард.
log-guard-broken = 💥 { $who }: гардът е свален!
log-parried = 🛡️ { $who } парира.
log-stunned = 💫 { $who } пропуска хода си: зашеметяване.
log-unshaken = { $who } устоява на зашеметяването.
log-cleansed = ✨ { $who } се отърсва от рани и слабост.
log-fell = ☠️ { $who } пада.
log-faded = { $who } изчезва.
log-fled = 🏃 { $who } побягва.
log-cast = ✨ { $who } прави заклинание **{ $spell }**.
log-used = 🧪 { $who } използва **{ $item }**.
log-move = ⚠️ { $who }: **{ $move }**!
log-interrupted = ✋ Ходът **{ $move }** е прекъснат!
log-fizzled = { $who } чака напразно: от **{ $move }** не излиза нищо.
log-summoned = 🌀 { $who } призовава { $target }.
log-healed = 💚 { $who } ({ $left }) възстановява { $amount } здраве.
log-harmed = 💥 { $who } ({ $left }) понася { $amount ->
        [one] { $amount } щета
       *[other] { $amount } щети
    }.
log-bled = 🩸 { $who } ({ $left }) губи { $amount } здраве от рана.
log-revived = 🌅 { $who } се надига отново с { $amount } здраве!
log-status-wound = 🩸 { $who } получава рана: по { $amount } на рунд.
log-status-stun = 💫 { $who } залита.
log-status-weaken = 🕸️ { $who } отслабва с { $amount }%.
log-status-rage = 🔥 { $who } получава { $amount }% повече сила.
log-status-shield = 🔰 { $who } получава щит: { $amount }.
log-status-revive = 🌅 { $who } ще се надигне веднъж, ако падне.
status-wound = 🩸 рана { $amount } ×{ $rounds }
status-stun = 💫 зашеметяване
status-steady = защита от зашеметяване ×{ $rounds }
status-weaken = 🕸️ слабост { $amount }% ×{ $rounds }
status-rage = 🔥 ярост { $amount }% ×{ $rounds }
status-shield = 🔰 щит { $amount }
status-revive = 🌅 ще се надигне веднъж
method-strikes = { $strikes ->
        [one] { $strikes } удар
       *[other] { $strikes } удара
    }
method-damage = +{ $amount } към щетите
effect-breakGuard = сваля гарда
effect-stun = зашеметява
effect-cleanse = премахва рани и слабост
effect-harm = { $amount } щети през всяка защита
effect-shield = щит { $amount }
effect-wound = ранява с { $amount } × { $rounds }
effect-drain = изсмуква { $amount } като здраве
effect-revive = съживява веднъж с { $amount } здраве
effect-weaken = −{ $amount } атака за врага × { $rounds }
effect-rage = +{ $amount } собствена атака × { $rounds }
effect-summon = призовава { $monster }
queued = На опашката: **{ $monster }**.
arena-cleared = Опашката ти е изчистена.
arena-won = 🏟️ Цялата опашка е победена и арената е твоя.
challenge-offered = **{ $name }** може да приеме или да откаже. Предизвикателството изтича { $when }.
challenge-expired = Предизвикателството остана без отговор.
challenge-withdrawn = Предизвикателството отпада.
claimable = Чакащият играч може да вземе победата { $when }.
