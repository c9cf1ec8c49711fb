"""The League and Team aggregates, the table and the draw."""
