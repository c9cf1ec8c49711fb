"""The `tuomari` command."""
