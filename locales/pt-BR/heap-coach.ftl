coach-ask-hint = Uma dica
coach-ask-rule = A regra
coach-slip = Em **{ $heap }** você ainda podia vencer. Tirou { $taken }, e com isso PEN pôde deixar { $answer } para você.
coach-gave-up = Em **{ $heap }** você ainda podia vencer.
coach-answer = Em { $heap }, tire **{ $better }** e deixe { $left }.
coach-hint-finish = Olhe de novo para { $heap }. PEN precisava mesmo jogar de novo?
coach-hint-last = A última pedra perde. Como ir de { $heap } a exatamente uma?
coach-hint-singles = De { $heap } dá para deixar só pedras avulsas, que saem uma a uma. PEN deve encarar um número ímpar delas, ou par?
coach-hint-twins = Uma jogada transforma { $heap } em pares iguais. Daí em diante, o que PEN fizer com um gêmeo, você faz com o outro.
coach-hint-classic = Tire PEN o que tirar, você pode fazer as duas jogadas somarem { $round }. Conte a partir da última pedra, de { $round } em { $round }: onde você para logo abaixo de { $heap }?
coach-hint-nim =
    Veja cada monte como feixes:
    { $sums }
    Que tamanhos estão sem par? Um só monte conserta todos.
coach-hint-squares = De { $heap } dá para deixar { $reach }. Estes montes perdem: { $known }. Qual é o menor dos seus a partir do qual PEN não alcança nenhum deles?
coach-hint-fibonacci = { $sums }, em números de Fibonacci. Que parte você pode tirar para que PEN não consiga tirar a seguinte inteira?
coach-hint-wythoff = Estes montes perdem: { $known }. O próximo par assim começa no menor número ainda não usado, e a diferença cresce em um. Ele está a uma jogada de { $heap }.
coach-hint-kayles = Cada fileira funciona como um monte de Nim: { $worths }. Então { $heap } é, na verdade, { $values }. Que fileira deve mudar, e para que valor?
coach-rule-classic = Deixe um múltiplo de { $round } mais um, como { $left } = { $rounds } × { $round } + 1. Depois complete cada jogada de PEN até { $round }.
coach-rule-nim = Divida os montes em feixes de 1, 2, 4, 8, … e deixe um número par de cada tamanho. Só quando isso deixaria apenas pedras avulsas, deixe um número ímpar delas.
coach-rule-squares = Um monte perde se nenhum quadrado leva dele a um monte perdedor menor. Não há fórmula, só a lista: { $lost }. Deixe um desses.
coach-rule-fibonacci = Escreva o monte como soma de 1, 2, 3, 5, 8, 13, …, usando sempre o maior que couber: { $sums }. Tire a menor parte, e PEN nunca consegue tirar a seguinte.
coach-rule-wythoff = Deixe (1,2), (3,5), (4,7), (6,10), (8,13), … em qualquer ordem. O monte menor é a diferença × 1,618, arredondando para baixo.
coach-rule-kayles = Divida os valores das fileiras em feixes de 1, 2, 4, 8 e deixe um número par de cada tamanho. Aqui os valores vão de { $values } para { $leftValues }.
lesson-classic-1 = Alguém tem que tirar a última pedra. Cuide para que seja PEN.
lesson-classic-2 = Quem encara 5 perde: tira 1, 2 ou 3, e o outro deixa 1.
lesson-classic-3 = Encarar 1 é perder, e encarar 5 também. Qual é o próximo monte assim?
lesson-classic-4 = Depois de deixar um monte perdedor, complete cada jogada de PEN até 4.
lesson-classic-5 = Agora o limite é 2. Que soma sempre dá para fazer com duas jogadas?
lesson-classic-6 = Limite de 5. Conte a partir da última pedra, em rodadas inteiras.
lesson-classic-7 = Longe demais para contar. Divida, e cuidado com a última pedra.
lesson-nim-1 = Pedras avulsas saem uma a uma. Deixe tantas que a última seja de PEN.
lesson-nim-2 = Quem encara 2,2 perde, tire o que tirar. Experimente com PEN.
lesson-nim-3 = Iguale os montes e copie PEN. Pare de copiar quando só forem sobrar pedras avulsas.
lesson-nim-4 = Dois montes iguais se anulam. O que está atrapalhando?
lesson-nim-5 = 1,2,3 também perde: a qualquer jogada se responde com gêmeos, ou com avulsas em número ímpar.
lesson-nim-6 = Veja cada monte como feixes de 4, 2 e 1. Deixe todo feixe com um gêmeo.
lesson-nim-7 = Agora com feixes de 8. Tire de um monte que tenha o maior feixe sem gêmeo.
lesson-squares-1 = Aqui a última pedra vence, e um quadrado pode ser tirado inteiro.
lesson-squares-2 = Então nunca deixe um quadrado para PEN.
lesson-squares-3 = Encarar 2 é perder, pois saem uma a uma. Com 5 também: só leva a 4 ou a 1.
lesson-squares-4 = 0, 2, 5 e 7 perdem. O próximo a perder é o primeiro do qual nenhum quadrado leva a eles. Vá subindo.
lesson-squares-5 = 0, 2, 5, 7, 10, 12, 15… Olhe os últimos dígitos.
lesson-squares-6 = Por esse padrão, 27 perde. O padrão está errado. Por quê?
lesson-squares-7 = Depois de 22, nenhum monte perde por um bom tempo. Ache o próximo que perde.
lesson-fibonacci-1 = Tire um terço ou mais, e PEN pode tirar todo o resto.
lesson-fibonacci-2 = Encarar 3 é perder, a menos que você possa tirar tudo. Com 5 também.
lesson-fibonacci-3 = 2, 3, 5: cada monte ruim é a soma dos dois anteriores. Qual vem depois?
lesson-fibonacci-4 = Dá para deixar 8, mas aí PEN tiraria tudo. Vença as 4 de cima como um joguinho à parte.
lesson-fibonacci-5 = 20 é 13 mais 7, e 7 é um jogo que você já venceu.
lesson-fibonacci-6 = Divida o monte em números de Fibonacci, do maior para o menor. Comece pelo menor.
lesson-fibonacci-7 = Nenhuma ideia nova. Divida o monte de novo a cada jogada.
lesson-wythoff-1 = A última pedra vence, e você pode tirar dos dois montes de uma vez.
lesson-wythoff-2 = Então montes iguais são um presente, e um vazio também. De 1,2, toda jogada dá um presente desses.
lesson-wythoff-3 = Tirar dos dois montes mantém a diferença entre eles.
lesson-wythoff-4 = 1,2 perde, com diferença de 1. O próximo par começa em 3, com diferença de 2.
lesson-wythoff-5 = Cada par perdedor começa no menor número ainda não usado, e a diferença cresce em um.
lesson-wythoff-6 = Todo número está em um único par perdedor, mas nem sempre como o menor.
lesson-wythoff-7 = O parceiro de nenhum dos montes está ao alcance. Guie-se pela diferença.
lesson-kayles-1 = Um pino do meio divide a fileira, e nenhuma bola derruba pinos de duas fileiras.
lesson-kayles-2 = Divida a fileira em metades iguais, depois copie PEN na outra metade.
lesson-kayles-3 = Já são duas fileiras. Faça delas gêmeas.
lesson-kayles-4 = Fileiras gêmeas se anulam. Trate a que sobra como se estivesse sozinha.
lesson-kayles-5 = Fileiras de 1, 2 e 3 funcionam como montes de Nim, então juntas perdem.
lesson-kayles-6 = Fileiras maiores enganam: uma de 4 funciona como um pino só.
lesson-kayles-7 = Fileiras de 1 a 9 valem 1, 2, 3, 1, 4, 3, 2, 1, 4. Emparelhe os valores em feixes, como no Nim.
coach-hint-set = { $heaps ->
        [one] De { $heap } dá para deixar { $reach }. Estes montes perdem: { $known }. Qual dos seus não deixa PEN alcançar nenhum deles?
       *[other] Sozinhos, estes montes perdem: { $known }. Dê a cada monte um valor, o primeiro de 0, 1, 2… que nenhum monte a uma jogada dele tenha: { $worths }. Então { $heap } é, na verdade, { $values }. Que monte deve mudar, e para que valor?
    }
coach-rule-set = Vá subindo a partir de 0: um monte perde se nenhuma jogada leva dele a um monte perdedor menor. Aqui, são { $lost }. { $heaps ->
        [one] Deixe um deles.
       *[other] Com vários montes, divida os valores em feixes de 1, 2 e 4 (3 é 2 mais 1), e deixe um número par de cada. Aqui os valores vão de { $values } para { $leftValues }.
    }
lesson-set-1 = Podem sobrar pedras. Deixe algumas que PEN não consiga tirar.
lesson-set-2 = Vá subindo. Encarar 0 é perder, e 2 também, pois dali nenhuma jogada chega a 0. Qual é o próximo monte que não chega a nenhum dos dois?
lesson-set-3 = 0, 2, 7, 9, 14… Cedo ou tarde, os montes perdedores repetem um padrão. Continue-o.
lesson-set-4 = Conjunto novo, padrão novo, mesmo método. Comece com 0 e 1.
lesson-set-5 = Dois montes. Em qualquer conjunto, gêmeos perdem: o que se faz com um pode ser feito com o outro.
lesson-set-6 = Dê um valor a cada monte: liste os valores dos montes que uma jogada pode deixar, e pegue o primeiro de 0, 1, 2… que faltar. Aqui um monte de 4 pode deixar 3, 1 ou 0, que valem 1, 1 e 0, então ele vale 2. A partir de 0, os valores são 0, 1, 0, 1, 2, 3, 2, e se repetem. Valores iguais são como gêmeos.
lesson-set-7 = Os valores são de novo 0, 1, 0, 1, 2, 3, 2. Veja um valor 3 como 2 mais 1, e deixe toda parte com uma gêmea.
