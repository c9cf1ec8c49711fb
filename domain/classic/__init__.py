"""Tabletop Blood Bowl, in each of its editions."""
