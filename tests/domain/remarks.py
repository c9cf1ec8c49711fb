def remarks(ruleset, events):
    """What these events put on the audit trail."""
    table = ruleset.REMARKS
    return [table[type(event)](event) for event in events if type(event) in table]
