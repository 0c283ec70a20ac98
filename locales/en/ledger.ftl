command-ledger = See where your gold and items came from, and went
button-ledger = Ledger
