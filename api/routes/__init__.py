"""The routes, a file for each audience."""
