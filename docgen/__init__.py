"""The manual's pages that are written from the code. `make docs` runs it."""
