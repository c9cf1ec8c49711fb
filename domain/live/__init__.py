"""Live-action Blood Bowl, settled by rock, paper, scissors."""
