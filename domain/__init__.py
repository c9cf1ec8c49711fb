"""The game and its rules, with no I/O and no clock."""
