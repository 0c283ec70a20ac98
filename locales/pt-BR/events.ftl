command-admin-event = Complementos que duram algum tempo
command-admin-event-start = Ative um complemento por algumas horas
command-admin-event-end = Encerre um evento agora
option-add-on = Qual complemento
option-hours = Por quantas horas
button-admin-event-start = Iniciar evento
button-admin-event-end = Encerrar agora
event-which = Um evento é um complemento que acaba sozinho. Quem joga fica com o ouro, os títulos e os bens que ganhar nele. Qual vai ser? Para adicionar o seu, use `/admin world upload` com `event`.
event-how-long = Por quanto tempo? Ele começa, e é anunciado, assim que você escolher.
event-hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
event-days = { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
event-question = **{ $name }** muda o mundo enquanto dura, e no fim põe tudo de volta. Iniciar?
event-started = **{ $name }** começou, e o anúncio está saindo em { $channel }. Termina { $when }.
event-moved = **{ $name }** já está em andamento, e agora termina { $when }.
event-end-question = Encerrar **{ $name }** agora, para todos? O que foi ganho fica.
event-began = **{ $name }** começou.
event-ended = **{ $name }** terminou.
event-needed = ⚠️ O evento **{ $name }** terminou, mas continua no mundo, porque outro complemento precisa dele. Remova os dois em `/admin world add-ons`.
event-shelved = O evento **{ $name }** foi conferido e guardado. Ninguém vê nada dele até você iniciá-lo.
event-in-play = O complemento "{ $id }" está em jogo. Envie-o sem `event` para alterá-lo, ou antes encerre-o ou remova-o.
event-not-add-on = Esse arquivo é um mundo inteiro. Um evento é um complemento: tem `extends`.
no-such-event = Este servidor não tem complemento nem evento chamado “{ $name }”. Escolha uma das sugestões.
event-not-running = Nenhum evento chamado “{ $name }” está em andamento.
event-gone = Esse evento foi removido.
event-join = Participar
event-ends = Termina { $when }. O que você ganhar continua seu, ou é pago em ouro.
event-over = Terminou { $when }.
event-today = **{ $name }** termina { $when }. Já concluíram: { $count }
event-today-over = **{ $name }** terminou. Concluíram: { $count }
event-goal-quest = **{ $name }** · { $giver }, { $place }
event-goal-monster = Derrote **{ $name }** · { $place }
event-finishers = 🏁 Concluíram ({ $count }): { $names }
event-nobody-yet = 🏁 Ninguém concluiu ainda.
event-nobody = 🏁 Ninguém concluiu.
event-of-permanent = **{ $name }** é parte permanente do mundo. Como evento, sairia ao fim do prazo, e o arquivo ficaria guardado para a próxima vez. Continuar? Se saísse agora:
notice-event-finished = 🏁 Você concluiu **{ $names }**, e seu nome está na lista.
event-closed = Acabou. Agradecemos a presença de todos.
event-who = Quem concluiu
event-permanent = Um complemento permanente do mundo
event-none-running = Nenhum evento em andamento.
event-which-ends = Qual evento deve terminar?
