coach-ask-hint = Un consejo
coach-ask-rule = La regla
coach-slip = Con **{ $heap }** aún podías ganar. Quitaste { $taken }, y así PEN pudo dejarte { $answer }.
coach-gave-up = Con **{ $heap }** aún podías ganar.
coach-answer = Con { $heap }, quita **{ $better }** y deja { $left }.

coach-hint-finish = Mira otra vez { $heap }. ¿Hacía falta darle otro turno a PEN?
coach-hint-last = La última piedra pierde. ¿Cómo pasas de { $heap } a una sola?
coach-hint-singles = Desde { $heap } puedes dejar solo piedras sueltas, que luego se van de una en una. ¿A PEN debe tocarle un número par o impar?
coach-hint-twins = Una jugada convierte { $heap } en parejas iguales. Después, lo que PEN le haga a un gemelo, tú se lo haces al otro.
coach-hint-classic = Quite lo que quite PEN, puedes hacer que las dos jugadas sumen { $round }. Cuenta desde la última piedra de { $round } en { $round }: ¿dónde caes justo por debajo de { $heap }?
coach-hint-nim =
    Mira cada montón como paquetes:
    { $sums }
    ¿Qué tamaños no tienen pareja? Un solo montón los arregla todos.
coach-hint-squares = Desde { $heap } puedes dejar { $reach }. Estos montones pierden: { $known }. ¿Cuál es el menor de los tuyos desde el que PEN no alcanza ninguno?
coach-hint-fibonacci = { $sums }, en números de Fibonacci. ¿Qué parte puedes quitar sin que PEN pueda quitar entera la siguiente?
coach-hint-wythoff = Estos montones pierden: { $known }. La siguiente pareja así empieza por el menor número aún sin usar, y su diferencia crece en uno. Está a una jugada de { $heap }.
coach-hint-kayles = Cada fila se juega como un montón de Nim: { $worths }. Así que { $heap } es en realidad { $values }. ¿Qué fila debe cambiar, y a qué valor?

coach-rule-classic = Deja un múltiplo de { $round } más uno, como { $left } = { $rounds } × { $round } + 1. Luego completa cada jugada de PEN hasta { $round }.
coach-rule-nim = Divide los montones en paquetes de 1, 2, 4, 8… y deja un número par de cada tamaño. Solo si así no quedaran más que piedras sueltas, deja un número impar de ellas.
coach-rule-squares = Un montón pierde si ningún cuadrado lleva de él a un montón perdedor más pequeño. No hay fórmula, solo la lista: { $lost }. Deja uno de esos.
coach-rule-fibonacci = Escribe el montón como suma de 1, 2, 3, 5, 8, 13…, usando siempre el mayor que quepa: { $sums }. Quita la parte menor, y PEN nunca podrá quitar la siguiente.
coach-rule-wythoff = Deja (1,2), (3,5), (4,7), (6,10), (8,13)…, en cualquier orden. El montón menor es la diferencia × 1.618, redondeada hacia abajo.
coach-rule-kayles = Divide los valores de las filas en paquetes de 1, 2, 4, 8 y deja un número par de cada tamaño. Aquí los valores pasan de { $values } a { $leftValues }.

lesson-classic-1 = Alguien tiene que quitar la última piedra. Procura que sea PEN.
lesson-classic-2 = Quien recibe 5 pierde: quite 1, 2 o 3, su rival deja 1.
lesson-classic-3 = Recibir 1 pierde, y recibir 5 también. ¿Cuál es el siguiente montón así?
lesson-classic-4 = Cuando hayas dejado un montón perdedor, completa cada jugada de PEN hasta 4.
lesson-classic-5 = Ahora el límite es 2. ¿Cuánto puedes hacer que sumen siempre dos jugadas?
lesson-classic-6 = Límite de 5. Cuenta desde la última piedra en rondas enteras.
lesson-classic-7 = Demasiado para contar. Divide, y ojo con la última piedra.
lesson-nim-1 = Las piedras sueltas se van de una en una. Deja las justas para que la última sea de PEN.
lesson-nim-2 = Quien recibe 2,2 pierde, quite lo que quite. Pruébalo con PEN.
lesson-nim-3 = Iguala los montones y copia a PEN. Deja de copiar cuando solo fueran a quedar piedras sueltas.
lesson-nim-4 = Dos montones iguales se anulan. ¿Qué estorba?
lesson-nim-5 = 1,2,3 también pierde: a cualquier jugada se responde con gemelos, o con un número impar de piedras sueltas.
lesson-nim-6 = Mira cada montón como paquetes de 4, 2 y 1. Deja cada paquete con su gemelo.
lesson-nim-7 = Ahora con paquetes de 8. Quita de un montón que tenga el mayor paquete sin gemelo.
lesson-squares-1 = Aquí la última piedra gana, y un cuadrado se puede quitar entero.
lesson-squares-2 = Así que nunca le dejes un cuadrado a PEN.
lesson-squares-3 = Recibir 2 pierde, porque se van de una en una. Y 5 también: solo lleva a 4 o a 1.
lesson-squares-4 = 0, 2, 5 y 7 pierden. El siguiente es el primero desde el que ningún cuadrado los alcanza. Ve subiendo.
lesson-squares-5 = 0, 2, 5, 7, 10, 12, 15… Mira su última cifra.
lesson-squares-6 = Según ese patrón, 27 pierde. El patrón se equivoca. ¿Por qué?
lesson-squares-7 = Tras el 22, ningún montón pierde en un buen trecho. Encuentra el siguiente que sí.
lesson-fibonacci-1 = Quita un tercio o más, y PEN podrá quitar todo el resto.
lesson-fibonacci-2 = Recibir 3 pierde, salvo que puedas quitarlo todo. Recibir 5 también.
lesson-fibonacci-3 = 2, 3, 5: cada montón malo es la suma de los dos anteriores. ¿Cuál sigue?
lesson-fibonacci-4 = El 8 está a tu alcance, pero entonces PEN podría quitarlo todo. Gana las 4 que sobran como una pequeña partida aparte.
lesson-fibonacci-5 = 20 es 13 y 7, y 7 es una partida que ya has ganado.
lesson-fibonacci-6 = Divide el montón en números de Fibonacci, de mayor a menor. Empieza por quitar el menor.
lesson-fibonacci-7 = Nada nuevo. Vuelve a dividir el montón en cada jugada.
lesson-wythoff-1 = La última piedra gana, y puedes quitar de ambos montones a la vez.
lesson-wythoff-2 = Así que dos montones iguales son un regalo, y uno vacío también. Desde 1,2 toda jugada hace un regalo así.
lesson-wythoff-3 = Quitar de ambos montones mantiene la diferencia entre ellos.
lesson-wythoff-4 = 1,2 pierde, con diferencia 1. La siguiente pareja empieza en 3, con diferencia 2.
lesson-wythoff-5 = Cada pareja perdedora empieza por el menor número aún sin usar, y su diferencia crece en uno.
lesson-wythoff-6 = Cada número está en una sola pareja perdedora, pero no siempre como el menor.
lesson-wythoff-7 = No alcanzas la pareja de ninguno de los dos montones. Guíate por la diferencia.
lesson-kayles-1 = Un bolo del medio parte la fila, y ninguna bola derriba bolos de dos filas.
lesson-kayles-2 = Parte la fila en mitades iguales y luego copia a PEN en la otra mitad.
lesson-kayles-3 = Ya hay dos filas. Hazlas gemelas.
lesson-kayles-4 = Las filas gemelas se anulan. Trata la que sobra como si estuviera sola.
lesson-kayles-5 = Las filas de 1, 2 y 3 se juegan como montones de Nim, así que juntas pierden.
lesson-kayles-6 = Las filas largas engañan: una de 4 se juega como un solo bolo.
lesson-kayles-7 = Las filas de 1 a 9 valen 1, 2, 3, 1, 4, 3, 2, 1, 4. Empareja los valores por paquetes, como en Nim.
coach-hint-set = { $heaps ->
        [one] Desde { $heap } puedes dejar { $reach }. Estos montones pierden: { $known }. ¿Desde cuál de los tuyos no alcanza PEN ninguno?
       *[other] Por separado, estos montones pierden: { $known }. Dale a cada montón un valor, el primero de 0, 1, 2… que no tenga ningún montón a una jugada de él: { $worths }. Así que { $heap } es en realidad { $values }. ¿Qué montón debe cambiar, y a qué valor?
    }
coach-rule-set = Ve subiendo desde 0: un montón pierde si ninguna jugada lleva de él a un montón perdedor más pequeño. Aquí son { $lost }. { $heaps ->
        [one] Deja uno de ellos.
       *[other] Con varios montones, divide sus valores en paquetes de 1, 2 y 4 (3 es 2 y 1) y deja un número par de cada uno. Aquí los valores pasan de { $values } a { $leftValues }.
    }
lesson-set-1 = Pueden sobrar piedras. Déjale a PEN unas que no pueda quitar.
lesson-set-2 = Ve subiendo. Recibir 0 pierde, y 2 también, porque desde ahí ninguna jugada llega a 0. ¿Cuál es el siguiente montón que no llega a ninguno de los dos?
lesson-set-3 = 0, 2, 7, 9, 14… Tarde o temprano, los montones perdedores repiten un patrón. Continúalo.
lesson-set-4 = A conjunto nuevo, patrón nuevo, pero el mismo método. Empieza por 0 y 1.
lesson-set-5 = Dos montones. Con cualquier conjunto, los gemelos pierden: lo que se le haga a uno se le puede hacer al otro.
lesson-set-6 = Dale a cada montón un valor: anota los valores de los montones que puede dejar una jugada y toma el primero de 0, 1, 2… que falte. Aquí un montón de 4 puede dejar 3, 1 o 0, que valen 1, 1 y 0, así que vale 2. Desde 0, los valores son 0, 1, 0, 1, 2, 3, 2, y se repiten. Dos valores iguales sirven como gemelos.
lesson-set-7 = Los valores son otra vez 0, 1, 0, 1, 2, 3, 2. Mira un valor de 3 como 2 y 1, y deja cada parte con su gemela.
