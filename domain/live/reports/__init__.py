"""What a referee submits in a live match."""
