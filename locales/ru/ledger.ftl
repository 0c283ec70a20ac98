command-ledger = Откуда пришли и куда ушли твои золото и вещи
button-ledger = Счётная книга
