"""The HTTP face of the ledger: thin routes, and the pages."""
