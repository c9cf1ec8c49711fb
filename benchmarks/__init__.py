"""The figures of the manual: `make bench`."""
