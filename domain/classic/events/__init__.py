"""The events of the classic game. Their stored names and fields never change."""
