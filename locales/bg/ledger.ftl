command-ledger = Виж откъде идват и къде отиват златото и вещите ти
button-ledger = Тефтер
