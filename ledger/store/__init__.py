"""The databases that a ledger can live in. All of the ledger's SQL is here."""
