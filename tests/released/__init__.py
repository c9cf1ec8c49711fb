"""What releases stored, answered and offered. Mend the code, never the frozen files."""
