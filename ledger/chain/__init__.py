"""The hash chain: how it is made, exported and checked."""
