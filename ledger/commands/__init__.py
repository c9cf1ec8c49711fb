"""Every write, a file for each aggregate.

A command reads a `Draft`, lets the domain decide, and appends to the draft. `Ledger.write` runs
it, perhaps more than once. It takes the request's JSON as it came, since a retry is known by that.
"""
