"""What a referee submits in a classic match."""
