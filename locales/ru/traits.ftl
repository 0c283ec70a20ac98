adjust-might = мощь
adjust-falter = немощь
adjust-frail = хрупкость
adjust-expose = уязвимость
log-dispelled = 🌫️ { $who } теряет ярость и щит.
log-recalled = 🔁 { $who } возвращает себе заклинание **{ $spell }**.
log-paid = 🩸 { $who } ({ $left }) отдаёт { $amount } здоровья.
log-status-expose = 🎯 { $who } открывается: удары сильнее на { $amount }%.
log-status-charge = 🔆 { $who }, заряды: { $amount }.
status-expose = 🎯 уязвимость { $amount }% ×{ $rounds }
status-charge = 🔆 заряды: { $amount }
method-sweep = бьёт всех врагов
effect-fester = наносит или углубляет рану на { $amount } × { $rounds }
effect-rupture = вскрывает рану: сразу { $amount } её остатка
effect-bash = тратит твой щит: { $amount } от него идёт в урон
effect-expose = враг получает +{ $amount } от ударов × { $rounds }
effect-dispel = снимает с врага ярость и щит
effect-recall = возвращает последнее заклинание
effect-rally = твои слуги бьют
effect-sacrifice = ты теряешь слугу
effect-pay = стоит { $amount } здоровья
effect-charge = +{ $count } { $count ->
        [one] заряд
        [few] заряда
       *[many] зарядов
    }
effect-own-breakGuard = ты теряешь стойку
effect-own-stun = тебя оглушает
effect-own-harm = ты получаешь { $amount } урона
effect-own-wound = ты получаешь рану на { $amount } × { $rounds }
effect-own-fester = твоя рана углубляется на { $amount } × { $rounds }
effect-own-weaken = −{ $amount } к своей атаке × { $rounds }
effect-own-expose = ты получаешь +{ $amount } от ударов × { $rounds }
effect-own-dispel = ты теряешь ярость и щит

# A trait reads "occasion, circumstance, every: effects (times)", or "change circumstance".
on-start = В начале боя
on-attack = Когда атакуешь
on-plain = При простом ударе
on-cast = Когда колдуешь
on-spell = При заклинании «{ $spell }»
on-guard = Когда встаёшь в стойку
on-parry = Когда парируешь
on-heal = Когда лечишь
on-use = Когда используешь предмет
on-round = После твоего хода
on-wounded = Когда здоровье впервые падает ниже половины
on-struck = Когда тебя бьют
on-summon = Когда приходит слуга
on-mourn = Когда падает союзник
on-loss = Когда слуга падает или уходит
on-kill = Когда падает враг
on-break = Когда врагу сбивают стойку
on-announce = Когда враг готовит приём
on-foil = Когда приём сорван или пропал впустую
if-low = при здоровье ниже половины
if-hale = при здоровье от половины
if-shielded = под щитом
if-bare = без щита
if-bleeding = пока у тебя рана
if-raging = в ярости
if-charged = при { $charges }+ зарядах
if-served = пока с тобой слуга
if-alone = пока нет слуг
if-outnumbered = против двоих и более
if-after-plain = сразу после простого удара
if-after-cast = сразу после заклинания
if-after-guard = сразу после стойки
if-foe-low = при здоровье врага ниже половины
if-foe-bleeding = пока у врага рана
if-foe-weak = пока враг ослаблен
if-foe-open = пока враг оглушён или без стойки
if-foe-preparing = пока враг готовит приём
if-foe-idle = пока враг ничего не готовит
trait-every = каждый { $every }-й раз
trait-times = { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[many] { $times } раз
    } за бой
trait-strike = лишний удар
trait-spend = тратит все заряды, и за каждый: { $effects }
trait-to-all = { $effects } — по всем врагам
trait-to-allies = { $effects } — всем своим
trait-uses = { $what }: применений +{ $more }
trait-bane = +{ $percent }% урона, если враг — { $kind }
trait-resist = Удары по тебе слабее на { $percent }%
trait-frail = Удары по тебе сильнее на { $percent }%
trait-might = { $blows ->
        [plain] Простые удары
        [spell] Удары заклинаний
        [wound] Раны от тебя
        [harm] Эффекты с уроном
        [servant] Удары слуг
       *[any] Твои удары
    } сильнее на { $percent }%
trait-falter = { $blows ->
        [plain] Простые удары
        [spell] Удары заклинаний
        [wound] Раны от тебя
        [harm] Эффекты с уроном
        [servant] Удары слуг
       *[any] Твои удары
    } слабее на { $percent }%
