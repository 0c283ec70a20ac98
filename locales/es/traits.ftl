adjust-might = vigor
adjust-falter = flaqueza
adjust-frail = fragilidad
adjust-expose = vulnerabilidad
log-dispelled = 🌫️ { $who } pierde la rabia y el escudo.
log-recalled = 🔁 { $who } puede lanzar **{ $spell }** una vez más.
log-paid = 🩸 { $who } ({ $left }) paga { $amount }.
log-status-expose = 🎯 { $who } queda vulnerable: los golpes le hacen un { $amount }% más.
log-status-charge = 🔆 { $who }, cargas: { $amount }.
status-expose = 🎯 vulnerable { $amount }% ×{ $rounds }
status-charge = 🔆 cargas: { $amount }
method-sweep = golpea a todos los enemigos
effect-fester = abre o agrava una herida en { $amount } × { $rounds }
effect-rupture = revienta la herida, con { $amount } del daño que le quedaba
effect-bash = gasta tu escudo e inflige { $amount } de su valor
effect-expose = el enemigo recibe +{ $amount } de los golpes × { $rounds }
effect-dispel = disipa la rabia y el escudo del enemigo
effect-recall = devuelve un uso de tu último hechizo
effect-rally = tus sirvientes golpean
effect-sacrifice = pierdes un sirviente
effect-pay = cuesta { $amount } de salud
effect-charge = +{ $count } { $count ->
        [one] carga
       *[other] cargas
    }
effect-own-breakGuard = bajas la guardia
effect-own-stun = sufres aturdimiento
effect-own-harm = recibes { $amount } de daño
effect-own-wound = sangras { $amount } × { $rounds }
effect-own-fester = tu herida se agrava en { $amount } × { $rounds }
effect-own-weaken = −{ $amount } a tu ataque × { $rounds }
effect-own-expose = recibes +{ $amount } de los golpes × { $rounds }
effect-own-dispel = pierdes tu rabia y tu escudo

on-start = Al empezar un combate
on-attack = Al atacar
on-plain = Al dar un golpe simple
on-cast = Al lanzar un hechizo
on-spell = Al lanzar { $spell }
on-guard = Al ponerte en guardia
on-parry = Al parar un golpe
on-heal = Al curar
on-use = Al usar un objeto
on-round = Tras tu turno
on-wounded = Al bajar de media salud por primera vez
on-struck = Al recibir un golpe
on-summon = Cuando se te une un sirviente
on-mourn = Cuando cae un aliado
on-loss = Cuando un sirviente cae o se va
on-kill = Cuando cae un enemigo
on-break = Cuando se rompe la guardia de un enemigo
on-announce = Cuando un enemigo anuncia una maniobra
on-foil = Cuando una maniobra se interrumpe o se deja pasar
if-low = con menos de media salud
if-hale = con media salud o más
if-shielded = con escudo
if-bare = sin escudo
if-bleeding = mientras sangras
if-raging = mientras tienes rabia
if-charged = con { $charges }+ cargas
if-served = mientras tienes un sirviente
if-alone = mientras no tienes sirvientes
if-outnumbered = contra dos o más
if-after-plain = justo tras un golpe simple
if-after-cast = justo tras un hechizo
if-after-guard = justo tras ponerte en guardia
if-foe-low = si el enemigo tiene menos de media salud
if-foe-bleeding = si el enemigo sangra
if-foe-weak = si el enemigo sufre debilidad
if-foe-open = si el enemigo sufre aturdimiento o no está en guardia
if-foe-preparing = si el enemigo prepara una maniobra
if-foe-idle = si el enemigo no prepara nada
trait-every = una de cada { $every } veces
trait-times = { $times ->
        [1] una vez
        [2] dos veces
       *[other] { $times } veces
    } por combate
trait-strike = un golpe extra
trait-spend = gasta todas las cargas y, por cada una: { $effects }
trait-to-all = { $effects }, a cada enemigo
trait-to-allies = { $effects }, para todo tu bando
trait-uses = { $what }: usos +{ $more }
trait-bane = +{ $percent }% de daño contra el tipo: { $kind }
trait-resist = Los golpes te hacen un { $percent }% menos
trait-frail = Los golpes te hacen un { $percent }% más
trait-might = { $blows ->
        [plain] Los golpes simples
        [spell] Los golpes de hechizo
        [wound] Las heridas que abres
        [harm] Los impactos que ignoran la defensa
        [servant] Los golpes de tus sirvientes
       *[any] Tus golpes
    } hacen +{ $percent }%
trait-falter = { $blows ->
        [plain] Los golpes simples
        [spell] Los golpes de hechizo
        [wound] Las heridas que abres
        [harm] Los impactos que ignoran la defensa
        [servant] Los golpes de tus sirvientes
       *[any] Tus golpes
    } hacen −{ $percent }%
