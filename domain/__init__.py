"""The game, pure: no I/O, time of day, SQL or HTTP."""
