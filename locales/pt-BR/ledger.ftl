command-ledger = Veja de onde vieram seu ouro e seus itens, e para onde foram
button-ledger = Extrato
