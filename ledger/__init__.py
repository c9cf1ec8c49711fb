"""The ledger: loads aggregates, lets the domain decide, and appends to the store."""
