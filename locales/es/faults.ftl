fault-suggestion = ¿Querías decir «{ $suggestion }»?
fault-knock-on = Esto también deja sin acceso: { $ids }.
fault-not-found = No existe ese archivo o carpeta. Revisa la ruta.
fault-unreadable = Esto no se puede leer. Revisa sus permisos.
fault-no-files = Esta carpeta no tiene ningún archivo .yml ni .yaml.
fault-too-large = Un mundo puede ocupar hasta { $megabytes } MB. Redúcelo.
fault-encoding = Esto no es texto Unicode. Guarda el archivo como UTF-8.
fault-tab = Esta línea tiene sangría con tabulador, y YAML necesita espacios. Líneas así en este archivo: { $count }.
fault-syntax = Esto no es YAML válido: { $detail }. Revisa la sangría y pon entre comillas rectas el texto que contenga «: » o « #».
fault-unquoted = YAML lee mal este texto, porque contiene dos puntos o « #», o empieza por un signo como una comilla. Ponlo entero entre comillas rectas.
fault-no-space = Una clave necesita un espacio tras los dos puntos. Añádelo.
fault-dash = Una entrada de lista necesita un espacio tras el guion. Añádelo.
fault-braces = Las claves que siguen a otra en la misma línea van entre llaves, como en when: {"{"} has: key {"}"}.
fault-needs-keys = «{ $key }» lleva claves con valores, entre llaves o debajo en líneas con sangría. Aquí las claves son: { $known }.
fault-thousands = Una coma parte este número en dos. Escríbelo sin separadores, como 1000.
fault-direction = Las salidas son una lista, y una dirección es una etiqueta. Escribe: - {"{"} to: LUGAR, label: { $key } {"}"}
fault-lock = Una salida no tiene «{ $key }». Para cerrarla, escribe when: {"{"} has: OBJETO {"}"} y añade un «refusal».
fault-loose-effect = «{ $key }» es un efecto. Ponlo bajo «effects» en la acción.
fault-comma = «{ $key }» queda como una clave suelta. Si es parte del texto anterior a la coma, pon ese texto entre comillas rectas.
fault-too-many = «{ $key }» tiene { $count } entradas, y el máximo es { $most }. Quita algunas.
fault-too-deep = Esto tiene más de { $most } niveles de anidación. Aplánalo y mira si algún alias se contiene a sí mismo.
fault-runaway = El archivo se expande a más de { $most } valores. Redúcelo o usa menos alias.
fault-alias = El alias *{ $name } no tiene un ancla antes. Si es texto, ponlo entre comillas rectas.
fault-many-documents = Aquí empieza un segundo documento. Quita la línea «---» de arriba o usa otro archivo.
fault-not-a-world = Un archivo de mundo es un mapa de claves como «start» y «places».
fault-duplicate-key = «{ $key }» aparece dos veces. Quita una o cámbiale el nombre.
fault-defined-twice = «{ $key }» ya se define en { $file }. Quita una o cámbiale el nombre.
fault-newer-format = Este mundo necesita un Arcanum más nuevo. Este lee hasta el formato { $most }.
fault-unknown-key = Clave desconocida: «{ $key }». Aquí las claves son: { $known }.
fault-missing = La clave «{ $key }» falta o está vacía. Dale un valor.
fault-shape = «{ $key }» no puede ser { $found ->
        [list] una lista
        [map] un mapa
       *[value] un valor suelto
    } aquí. Revisa su sangría y pon entre comillas rectas el texto que contenga «: ».
fault-choice = «{ $value }» no está entre las opciones: { $known }.
fault-number = «{ $value }» debe ser un número entero de { $least } a { $most }, sin separadores.
fault-amount = «{ $value }» debe ser un número entero, como 15, o un porcentaje, como 40%.
fault-range = Indica un número, o dos con el menor primero, como [5, 10].
fault-yes-no = «{ $value }» debe ser yes o no.
fault-colour = Un color son seis dígitos hexadecimales entre comillas rectas, como "#c9a227".
fault-emoji = Esto debe ser exactamente un emoji.
fault-id = «{ $value }» no puede ser un id. Usa hasta 40 letras, dígitos, «-» y «_», y pon el nombre completo en «name».
fault-reserved = El id «{ $id }» ya tiene un significado aquí. Elige otro.
fault-dangling = { $section ->
        [flags] Ninguna acción activa la bandera «{ $id }». Actívala con «once» o «set».
        [counters] Ninguna acción cambia el contador «{ $id }». Súbelo con «add».
        [holders] «{ $id }» no es un contenedor ni una superficie. Dale «container: yes» o «surface: yes», o corrige el id.
        [lids] «{ $id }» no es un contenedor con tapa. Dale «lid: yes» o corrige el id.
        [ways] El objeto de «go» es un lugar, y «{ $id }» no lo es. Defínelo o corrige el id.
        [objects] «{ $id }» no es un objeto, una persona ni parte del escenario. Defínelo o corrige el id.
        [pattern] «{ $id }» no es «strike» ni está en «moves». Defínelo o corrige el id.
        [withheld] «{ $id }» no está en «relics» ni en «skills». Defínelo o corrige el id.
        [uses] «{ $id }» no es «heal» ni está en «spells». Defínelo o corrige el id.
       *[other] «{ $id }» no está en «{ $section }». Defínelo o corrige el id.
    }
fault-blank = Este texto está vacío. Escribe algo o quita la clave.
fault-too-long = Este texto tiene { $length } caracteres, y el máximo es { $most }. Acórtalo.
fault-language = «{ $language }» no está en el «languages» del mundo. Añádelo ahí o, si esto es texto con una coma o dos puntos, ponlo entre comillas rectas.
fault-language-code = Un idioma es un código de dos o tres minúsculas, como en, con o sin región, como pt-BR.
fault-placeholder = Esta respuesta no tiene ningún marcador llamado «{ $name }».
fault-effect = Un efecto nombra exactamente uno de estos: harm, wound, fester, rupture, bash, expose, drain, weaken, heal, shield, rage, revive, charge, pay, summon.
fault-trait = Un rasgo es exactamente uno de estos: «bane» con «against», «resist», «frail», «fury», «might», «falter», «uses» con «of», u «on».
fault-trait-terms = «if» va con «on», «resist», «frail», «might» o «falter», y «with» solo con los dos últimos.
fault-relic-named = «{ $id }» es una reliquia, y las reliquias solo salen de hallazgos. Indica otro objeto.
fault-relic-id = Esta reliquia crea un objeto «{ $id }», y ese id está ocupado. Cambia el nombre de uno de los dos.
fault-goal = Un objetivo es exactamente uno de estos: «kill», «bring», «reach», o «flag» con «at».
fault-objects = Una acción admite dos objetos como máximo.
fault-arena = La arena necesita al menos un nombre y una forma, y cada forma, una maniobra.
fault-empty-door = Una puerta del tipo «{ $kind }» no tendría nada detrás. { $kind ->
        [event] Define un evento en «events».
        [rest] Enumera las formas de descansar bajo «rest».
        [pedlar] Enumera las mercancías bajo «pedlar».
       *[other] Define un encuentro de ese rango en «encounters».
    }
fault-empty-deck = Esto se reparte del mazo «{ $deck }», que está vacío. Llénalo o quita esta clave.
fault-idle-item = «{ $id }» no tiene efectos, así que no serviría en una expedición. Indica una poción o algo parecido.
fault-stray-fight = Solo una opción de un evento puede iniciar un combate. Muévelo allí o quita esta clave.
fault-never-read = Esta versión nunca se lee, porque una anterior no tiene «when». Pon al final la que no tiene «when».
fault-item-twice = «{ $id }» está dos veces en este lugar. Ponlo una sola, con «count».
fault-container-and-surface = Una cosa es «container» o «surface», no ambas. Haz del cajón una parte del escenario por separado.
fault-holder-twice = Otro contenedor o superficie también se llama «{ $id }». Dale a cada uno su propio id.
fault-held-pickup = Un objeto con «in» no lleva «on» ni «refusal». Dale a lo que lo contiene un «label» o una cerradura, o escribe una acción para «take».
fault-bare = Un mundo con respuestas sin adornos tiene que redactar estas bajo «replies»: { $keys }.
fault-unwearable = «{ $id }» no se puede equipar. Dale «wearable: yes» o el tipo de una pieza de equipo.
fault-same-slot = «{ $id }» usa una ranura ya ocupada. Muévelo a «items».
fault-ending-unreachable = El final «{ $id }» no puede darse nunca. Dale un «when» que pueda cumplirse o una acción con «end: { $id }».
fault-dead-action = Aviso: esta acción nunca ocurre, porque una anterior tiene el mismo verbo y los mismos objetos, sin «when». Dales etiquetas distintas, o un «when» a la anterior.
fault-shut-for-good = Aviso: tras esto, «{ $id }» se cumple para siempre, y entonces un «not» cierra el paso. Si es a propósito, dale a la acción «noReturn: yes».
fault-chance-lost = Aviso: tras esto no hay segunda oportunidad, y la historia quizá necesite otra elección. Si es a propósito, dale «noReturn: yes».
fault-spent = Aviso: esto gasta «{ $id }», que aún puede hacer falta, y no hay más. Pon otro o, si es a propósito, dale a la acción «noReturn: yes».
fault-unreachable = No se puede llegar al lugar «{ $id }» desde el inicio. Añade una salida hacia él o revisa las condiciones del camino.
fault-locked = No se puede llegar al lugar «{ $id }», porque este camino exige «{ $need }», que ningún héroe puede conseguir antes. Ponlo a su alcance.
fault-icon = Aviso: game-icons.net no tiene ningún icono llamado «{ $name }», así que se dibuja el predeterminado.
fault-trap = Aviso: un héroe que tome este camino a «{ $id }» no puede volver, así que { $lost ->
        [endings] ya no puede ganar.
        [quests] no puede terminar todas las misiones. Añade un camino de vuelta, o cierra este hasta entonces con «when» y «done».
       *[places] se pierde el resto del mundo. Añade un camino de vuelta.
    } Si es a propósito, dale a «{ $id }» la línea «noReturn: yes».
fault-quest-unoffered = La misión «{ $id }» no se puede empezar nunca. Pon a quien la da en un lugar accesible y revisa su «when».
fault-quest-unfinishable = La misión «{ $id }» no se puede terminar, porque ningún héroe puede llegar a «{ $goal }». Ponlo a su alcance.
fault-quest-short = La misión «{ $id }» no se puede terminar: pide { $count } de «{ $goal }», y un héroe solo puede conseguir { $most }. Añade más o pide menos.
fault-too-slow = Leer este archivo llevó demasiado tiempo. Redúcelo o simplifícalo.
fault-too-much-memory = Leer este mundo exige demasiada memoria. Dale menos lugares, objetos y demás entradas: caben unas 20 000 cortas.
fault-companion-id = Un monstruo, o un tema de quien da el consejo, ya tiene el id «{ $id }». Una mascota necesita uno propio.
fault-companion-unmet = Ningún héroe puede encontrar a la mascota «{ $id }» y oír su consejo. Pon a su alcance el «when» y a quien da el consejo.
fault-untameable = La mascota «{ $id }» no se puede domesticar: un héroe nuevo (raza: { $race }) no logra superar estos pasos. Cada uno debe nombrar una maniobra de su patrón, pedir algo que ese héroe pueda hacer y dejar a ambos con vida.
fault-counter = Aviso: no hay ningún contador llamado «{ $name }», así que se leerá tal cual, entre sus llaves.
fault-po = Esto no es un archivo PO como los que guardan Poedit o Weblate: { $problem }
