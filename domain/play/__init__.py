"""What every ruleset shares: reports, events, the bench they judge on, and their protocol."""
