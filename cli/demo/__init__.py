"""The demo's two leagues: teams, and matches played through the real rules."""
