command-relic-reliquary = Mira lo que has consagrado, lo que falta y tu veta
command-relic-enshrine = Entrega una reliquia para siempre y llena su nicho en tu relicario
command-relic-exchange = Canjea reliquias de sobra por una que elijas
option-relic-exchange-relic = La reliquia que quieres
button-relic-reliquary = Relicario
button-relic-enshrine = Consagrar para siempre
button-relic-offering = Canjear
button-enshrine-all = Consagrar todo ({ $count })
menu-enshrine = Consagrar…
menu-families = Abrir una familia…
menu-other-family = Otra familia…
menu-seek = Buscar una en el mercado…
menu-wish = ¿Cuál quieres?
menu-offer-more = Dar otra…
menu-keep-back = Quedarse con una…
reliquary-title = Relicario · { $count }/{ $total }
reliquary-of = Relicario de { $name }
reliquary-empty = Un nicho por cada reliquia, y un título y un marco por cada familia que completes. De momento aloja una araña.
legend-enshrined = consagrada
legend-carried = en la bolsa
legend-missing = falta
legend-vein = tu veta
vein-yours =
    ⛏️ Tu veta: **{ $family }**
    De ella salen tres de cada cuatro reliquias que se te ofrecen. Para el resto, comercia. Cambia { $when }.
vein-of = ⛏️ Es la veta de: { $names }
enshrine-warning = Una reliquia consagrada se consume, y eso no se puede deshacer.
enshrined = 🏛️ Consagras: { $items }.
relic-lacking = 🏛️ Falta en tu relicario.
family-prize = 🏅 Por todas: un marco para tu ficha y el título **{ $title }**.
family-finished = 🎉 La familia **{ $family }** está completa y tu ficha ya tiene su marco.
family-title = 🏅 Nuevo título: **{ $title }**.
exchange-terms = Con { $need } reliquias cualesquiera de tu bolsa obtienes la que elijas.
exchange-more = Aún por dar: { $count }
reason-enshrine = consagración de reliquia
reason-exchange = canje de reliquias
only-relics = **{ $item }**: eso no es una reliquia. El relicario no admite otra cosa.
no-such-relic = No hay ninguna reliquia llamada «{ $name }». `/relic reliquary` las muestra todas.
not-enshrinable = No llevas ninguna reliquia «{ $name }» que falte en el relicario.
enshrined-already = La reliquia **{ $item }** ya está en tu relicario. Equipa la que sobra, fusiónala o intercámbiala.
exchange-short = Un canje requiere otras { $need } reliquias de tu bolsa y tienes { $have }. Las que están en uso no cuentan.
season-trade =
    Comercio: semanas hasta llenar el relicario y tener { $top } reliquias del grado máximo, con { $members } miembros por fila.
    Se supone que un miembro gana { $finds } hallazgos por semana (Descensos: { $descents }, asaltos: { $raids }, el Abismo: { $deep }, el frente: { $front }) y uno por el jefe de cada región.
    Cada cual pone en venta lo que le sobra, compra a diario lo que necesita y nunca se queda sin oro.
season-trade-columns = Comercian, Semanas, Compras, Canjes, Rango de semanas
season-trade-picky = Si cada cual quiere reliquias concretas del grado máximo, como para una combinación:
season-trade-any = Si sirve cualquier reliquia:
season-trade-ratio = Quien nunca comercia tarda { $ratio }× lo que seis que sí. Sin vetas sería { $even }×.
season-trade-gold = Oro: fusionar cuesta { $goal } para esta meta y { $all } para llevar cada reliquia al grado máximo. La receta más cara cuesta { $dearest } cada vez.
