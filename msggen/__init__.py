"""Keeps the catalogues up with the source. It is not installed with Tuomari."""
