adjust-might = мощ
adjust-falter = немощ
adjust-frail = крехкост
adjust-expose = уязвимост
log-dispelled = 🌫️ { $who } губи яростта и щита си.
log-recalled = 🔁 { $who } си връща заклинанието **{ $spell }**.
log-paid = 🩸 { $who } ({ $left }) плаща { $amount } здраве.
log-status-expose = 🎯 { $who } се открива: ударите са с { $amount }% по-силни.
log-status-charge = 🔆 { $who }, заряди: { $amount }.
status-expose = 🎯 уязвимост { $amount }% ×{ $rounds }
status-charge = 🔆 заряди: { $amount }
method-sweep = удря всички врагове
effect-fester = отваря или задълбочава рана с { $amount } × { $rounds }
effect-rupture = разкъсва раната: веднага { $amount } от остатъка ѝ
effect-bash = изразходва щита ти: { $amount } от него стават щети
effect-expose = врагът понася +{ $amount } от удари × { $rounds }
effect-dispel = отнема яростта и щита на врага
effect-recall = връща последното ти заклинание
effect-rally = слугите ти удрят
effect-sacrifice = губиш слуга
effect-pay = струва { $amount } здраве
effect-charge = +{ $count } { $count ->
        [one] заряд
       *[other] заряда
    }
effect-own-breakGuard = твоят гард пада
effect-own-stun = зашеметява теб
effect-own-harm = понасяш { $amount } щети
effect-own-wound = получаваш рана с { $amount } × { $rounds }
effect-own-fester = твоята рана се задълбочава с { $amount } × { $rounds }
effect-own-weaken = −{ $amount } собствена атака × { $rounds }
effect-own-expose = понасяш +{ $amount } от удари × { $rounds }
effect-own-dispel = губиш яростта и щита си

# A trait reads "occasion, circumstance, every: effects (times)", or "change circumstance".
on-start = В началото на битката
on-attack = Когато атакуваш
on-plain = При обикновен удар
on-cast = Когато правиш заклинание
on-spell = При заклинанието „{ $spell }“
on-guard = Когато вдигаш гард
on-parry = Когато парираш
on-heal = Когато лекуваш
on-use = Когато използваш предмет
on-round = След твоя ход
on-wounded = Щом здравето ти за пръв път падне под половината
on-struck = Когато те ударят
on-summon = Когато дойде слуга
on-mourn = Когато падне съюзник
on-loss = Когато слуга падне или си отиде
on-kill = Когато падне враг
on-break = Когато гардът на враг бъде свален
on-announce = Когато враг подготви ход
on-foil = Когато ход бъде прекъснат или отиде напразно
if-low = под половин здраве
if-hale = при поне половин здраве
if-shielded = докато имаш щит
if-bare = докато нямаш щит
if-bleeding = докато имаш рана
if-raging = докато си в ярост
if-charged = при { $charges }+ заряда
if-served = докато имаш слуга
if-alone = докато нямаш слуга
if-outnumbered = срещу двама или повече
if-after-plain = веднага след обикновен удар
if-after-cast = веднага след заклинание
if-after-guard = веднага след гард
if-foe-low = ако врагът е под половин здраве
if-foe-bleeding = ако врагът има рана
if-foe-weak = ако врагът е отслабен
if-foe-open = ако врагът е зашеметен или без гард
if-foe-preparing = ако врагът подготвя ход
if-foe-idle = ако врагът не подготвя нищо
trait-every = веднъж на { $every } пъти
trait-times = { $times ->
        [one] веднъж
       *[other] { $times } пъти
    } на битка
trait-strike = допълнителен удар
trait-spend = изразходва всички заряди и за всеки: { $effects }
trait-to-all = { $effects } — по всички врагове
trait-to-allies = { $effects } — за всички свои
trait-uses = { $what }: употреби +{ $more }
trait-bane = +{ $percent }% щети, ако врагът е { $kind }
trait-resist = Ударите по теб са с { $percent }% по-слаби
trait-frail = Ударите по теб са с { $percent }% по-силни
trait-might = { $blows ->
        [plain] Обикновените удари
        [spell] Ударите със заклинание
        [wound] Раните от теб
        [harm] Ефектите с щети
        [servant] Ударите на слугите
       *[any] Ударите ти
    } са с { $percent }% по-силни
trait-falter = { $blows ->
        [plain] Обикновените удари
        [spell] Ударите със заклинание
        [wound] Раните от теб
        [harm] Ефектите с щети
        [servant] Ударите на слугите
       *[any] Ударите ти
    } са с { $percent }% по-слаби
