"""The events of the live game. Their stored names and fields never change."""
