world-sound = { $name } no tiene errores.
world-counts = Regiones: { $regions }, lugares: { $places }, personas: { $people }, monstruos: { $monsters }, jefes: { $bosses }, objetos: { $items }, hechizos: { $spells }, misiones: { $quests }, razas: { $races }, verbos: { $verbs }.
world-faulty = { $count ->
        [one] { $count } error.
       *[other] { $count } errores.
    }
world-written = Se escribió { $file }. Juégalo con: arcanum play --world { $path }
file-exists = { $path } ya existe y no se ha tocado. Elige otra ruta.
simulate-hero = Héroe
simulate-finished = { $hero }: terminó con nivel { $level }. Jugadas: { $moves }.
simulate-endings = { $hero }: finales alcanzados: { $endings }.
simulate-stuck = { $hero }: se atascó en «{ $obstacle }», con nivel { $level }. Jugadas: { $moves }.
simulate-regions = Jugadas / derrotas / niveles en cada región
simulate-fights = Salud restante (rondas) en cada primer combate sin pociones: contrarrestando las maniobras anunciadas / solo atacando
simulate-total = Jugadas en total
simulate-spread = La raza más lenta necesita { $ratio }× las jugadas de la más rápida.
simulate-dead-end = { $hero }: llegó a un callejón sin salida, desde el que no se puede terminar el juego, tras estas jugadas:{ $trail }
world-unexamined = Nota: en «{ $place }» la descripción nombra cosas que no se pueden examinar: { $phrases }. Añade «details» o sinónimos.
cli-world-translate = Escribe o actualiza el archivo PO de un mundo, para quien lo traduzca
cli-translate-language = el idioma al que traducir, como de o pt-BR
cli-world-pack = Imprime un mundo y sus traducciones como un solo archivo, para subirlo
translate-main = «{ $language }» es el idioma en el que está escrito este mundo. Indica otro.
translate-written = { $file } está al día. Textos: { $total }. Traducidos: { $done }. Por revisar: { $stale }.
translate-unspoken = El juego aún no tiene el idioma «{ $language }», así que nadie podrá elegirlo. docs/languages.md explica cómo añadirlo.
