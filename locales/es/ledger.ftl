command-ledger = Mira de dónde vinieron tu oro y tus objetos, y adónde fueron
button-ledger = Cuentas
