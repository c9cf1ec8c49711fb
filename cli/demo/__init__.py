"""The demo league: teams, and matches played through the real rules."""
