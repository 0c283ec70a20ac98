adjust-might = força
adjust-falter = hesitação
adjust-frail = fragilidade
adjust-expose = exposição
log-dispelled = 🌫️ { $who } perde fúria e escudo.
log-recalled = 🔁 { $who } pode lançar **{ $spell }** mais uma vez.
log-paid = 🩸 { $who } ({ $left }) paga { $amount }.
log-status-expose = 🎯 { $who } sofre exposição: os golpes causam { $amount }% a mais.
log-status-charge = 🔆 { $who }, cargas: { $amount }.
status-expose = 🎯 exposição { $amount }% ×{ $rounds }
status-charge = 🔆 cargas: { $amount }
method-sweep = atinge todos os inimigos
effect-fester = abre ou agrava uma ferida em { $amount } × { $rounds }
effect-rupture = rompe a ferida, causando { $amount } do que restava dela
effect-bash = gasta seu escudo, e { $amount } dele vira dano
effect-expose = o inimigo sofre +{ $amount } dos golpes × { $rounds }
effect-dispel = dissipa a fúria e o escudo do inimigo
effect-recall = devolve um uso da sua última magia
effect-rally = seus servos golpeiam
effect-sacrifice = você perde um servo
effect-pay = custa { $amount } de vida
effect-charge = +{ $count } { $count ->
        [one] carga
       *[other] cargas
    }
effect-own-breakGuard = sua própria guarda baixa
effect-own-stun = você sofre atordoamento
effect-own-harm = você sofre { $amount } de dano
effect-own-wound = você sangra { $amount } × { $rounds }
effect-own-fester = sua própria ferida se agrava em { $amount } × { $rounds }
effect-own-weaken = −{ $amount } no próprio ataque × { $rounds }
effect-own-expose = você sofre +{ $amount } dos golpes × { $rounds }
effect-own-dispel = você perde sua fúria e seu escudo

on-start = No início da luta
on-attack = Ao atacar
on-plain = Ao dar um golpe simples
on-cast = Ao lançar magia
on-spell = Ao lançar { $spell }
on-guard = Ao ficar em guarda
on-parry = Ao aparar
on-heal = Ao curar
on-use = Ao usar um item
on-round = Após sua vez
on-wounded = Na primeira vez abaixo de meia vida
on-struck = Ao sofrer um golpe
on-summon = Quando um servo se junta a você
on-mourn = Quando um aliado cai
on-loss = Quando um servo cai ou parte
on-kill = Quando um inimigo cai
on-break = Quando a guarda de um inimigo quebra
on-announce = Quando um inimigo anuncia uma manobra
on-foil = Quando uma manobra é interrompida ou passa em branco
if-low = com menos de meia vida
if-hale = com meia vida ou mais
if-shielded = com escudo ativo
if-bare = sem escudo ativo
if-bleeding = enquanto você sangra
if-raging = em fúria
if-charged = com { $charges }+ cargas
if-served = enquanto você tem um servo
if-alone = enquanto você não tem servo
if-outnumbered = contra dois ou mais
if-after-plain = logo após um golpe simples
if-after-cast = logo após uma magia
if-after-guard = logo após ficar em guarda
if-foe-low = se o inimigo tem menos de meia vida
if-foe-bleeding = se o inimigo sangra
if-foe-weak = se o inimigo está enfraquecido
if-foe-open = se o inimigo está atordoado ou de guarda baixa
if-foe-preparing = se o inimigo prepara uma manobra
if-foe-idle = se o inimigo não prepara nada
trait-every = uma vez a cada { $every }
trait-times = { $times ->
        [1] uma vez
        [2] duas vezes
       *[other] { $times } vezes
    } por luta
trait-strike = um golpe extra
trait-spend = gasta todas as cargas e, para cada uma: { $effects }
trait-to-all = { $effects }, em todos os inimigos
trait-to-allies = { $effects }, para todo o seu lado
trait-uses = { $what }: usos +{ $more }
trait-bane = +{ $percent }% de dano contra o tipo: { $kind }
trait-resist = Você sofre { $percent }% a menos dos golpes
trait-frail = Você sofre { $percent }% a mais dos golpes
trait-might = { $blows ->
        [plain] Golpes simples
        [spell] Golpes de magia
        [wound] Feridas que você abre
        [harm] Acertos que ignoram a defesa
        [servant] Golpes de servos
       *[any] Seus golpes
    } causam +{ $percent }%
trait-falter = { $blows ->
        [plain] Golpes simples
        [spell] Golpes de magia
        [wound] Feridas que você abre
        [harm] Acertos que ignoram a defesa
        [servant] Golpes de servos
       *[any] Seus golpes
    } causam −{ $percent }%
