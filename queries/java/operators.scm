; The methods that Java calls without naming them.

; for (Item item : cart)
((enhanced_for_statement ":" @key @operator value: (_) @receiver) (#set! spelled "iterator"))

; try (Ledger ledger = open())
((resource "=" @key @operator value: (_) @receiver) (#set! spelled "close"))
