adjust-might = might
adjust-falter = faltering
adjust-frail = frail
adjust-expose = exposed
log-dispelled = 🌫️ { $who } loses rage and shield.
log-recalled = 🔁 { $who } can cast **{ $spell }** once more.
log-paid = 🩸 { $who } ({ $left }) pays { $amount }.
log-status-expose = 🎯 { $who } is exposed: blows do { $amount }% more.
log-status-charge = 🔆 { $who }, charges: { $amount }.
status-expose = 🎯 exposed { $amount }% ×{ $rounds }
status-charge = 🔆 charges: { $amount }
method-sweep = hits every enemy
effect-fester = opens or deepens a wound by { $amount } × { $rounds }
effect-rupture = bursts the wound, for { $amount } of what it had left
effect-bash = spends your shield as { $amount } of it in damage
effect-expose = the enemy takes +{ $amount } from blows × { $rounds }
effect-dispel = ends the enemy's rage and shield
effect-recall = returns a use of your last spell
effect-rally = your servants strike
effect-sacrifice = you lose a servant
effect-pay = costs { $amount } health
effect-charge = +{ $count } { $count ->
        [one] charge
       *[other] charges
    }
effect-own-breakGuard = your own guard drops
effect-own-stun = you are stunned
effect-own-harm = you take { $amount } damage
effect-own-wound = you bleed for { $amount } × { $rounds }
effect-own-fester = your own wound deepens by { $amount } × { $rounds }
effect-own-weaken = −{ $amount } own offence × { $rounds }
effect-own-expose = you take +{ $amount } from blows × { $rounds }
effect-own-dispel = you lose your rage and shield

# A trait reads "occasion, circumstance, every: effects (times)", or "change circumstance".
on-start = As a fight begins
on-attack = When you attack
on-plain = On a plain blow
on-cast = When you cast
on-spell = When you cast { $spell }
on-guard = When you stand en garde
on-parry = When you parry
on-heal = When you heal
on-use = When you use an item
on-round = After your turn
on-wounded = On first falling below half health
on-struck = When you are struck
on-summon = When a servant joins you
on-mourn = When an ally falls
on-loss = When a servant falls or leaves
on-kill = When an enemy falls
on-break = When an enemy's guard breaks
on-announce = When an enemy announces a move
on-foil = When a move is interrupted or waited out
if-low = while below half health
if-hale = while at half health or more
if-shielded = while shielded
if-bare = while unshielded
if-bleeding = while you bleed
if-raging = while you rage
if-charged = with { $charges }+ charges
if-served = while you have a servant
if-alone = while you have no servant
if-outnumbered = against two or more
if-after-plain = right after a plain blow
if-after-cast = right after a spell
if-after-guard = right after en garde
if-foe-low = if the enemy is below half health
if-foe-bleeding = if the enemy bleeds
if-foe-weak = if the enemy is weakened
if-foe-open = if the enemy is stunned or off guard
if-foe-preparing = if the enemy is preparing a move
if-foe-idle = if the enemy is preparing nothing
trait-every = one time in { $every }
trait-times = { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    } a fight
trait-strike = an extra blow
trait-spend = spends all charges, and for each: { $effects }
trait-to-all = { $effects }, on every enemy
trait-to-allies = { $effects }, for your whole side
trait-uses = { $what }: uses +{ $more }
trait-bane = +{ $percent }% damage against the kind: { $kind }
trait-resist = You take { $percent }% less from blows
trait-frail = You take { $percent }% more from blows
trait-might = { $blows ->
        [plain] Plain blows
        [spell] Spells' blows
        [wound] Wounds that you open
        [harm] Hits past any defence
        [servant] Servants' blows
       *[any] Your blows
    } do +{ $percent }%
trait-falter = { $blows ->
        [plain] Plain blows
        [spell] Spells' blows
        [wound] Wounds that you open
        [harm] Hits past any defence
        [servant] Servants' blows
       *[any] Your blows
    } do −{ $percent }%
