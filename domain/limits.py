"""Every bound on what a user may bring. The manual's table of limits is written from this file.

Stored reports, rosters and settings are read by the same models, so a limit may only ever rise.
"""

REQUEST_BYTES_MAX = 1024 * 1024
"""Bytes in a JSON body."""
JSON_DEPTH_MAX = 16
"""Levels of nesting in JSON or YAML."""
JSON_VALUES_MAX = 50_000
"""Values in one report or other request, counting those in its lists and objects."""
OBJECT_FIELDS_MAX = 100
"""Fields of a player, of settings or scoring, or of a report."""
NAME_CHARS_MAX = 200
"""Characters in a name."""
TEXT_CHARS_MAX = 2_000
"""Characters in a reason, a note or an override."""
WORD_CHARS_MAX = 64
"""Characters in a trait, a skill or a time."""
PAGE_ROWS_MAX = 1_000
"""Rows in one page of an answer."""
FEED_TYPES_MAX = 200
"""Types of event in a filter on the feed."""

TEAM_PLAYERS_MAX = 99
"""Players in a team or on a sheet, the dead included."""
SHEET_LINES_MAX = 2 * TEAM_PLAYERS_MAX
"""Players in a result."""
TRAITS_MAX = 64
"""Traits of a live player, or of the crowd."""
SKILLS_MAX = 40
"""Skills of a classic player."""
LISTED_TEAMS_MAX = 1_000
"""Teams named in a coin toss, or in any draw but a Swiss round."""
SWISS_TEAMS_MAX = 5_000
"""Teams named in a Swiss round."""
BONUSES_MAX = 20
"""Bonuses in a league's scoring."""
DRAW_MATCHES_MAX = 10_000
"""Matches that one draw schedules."""

BATCH_REPORTS_MAX = 1_000
"""Reports in a batch or a dispute."""
RULING_CHANGES_MAX = 100
"""Changes in a ruling, a correction or a what-if. Late or moved plays in an array."""
RULING_SANCTIONS_MAX = 50
"""Sanctions in a ruling or a what-if."""
BAN_MATCHES_MAX = 999
"""Matches in one ban."""
DISPUTE_EVIDENCE_MAX = 100
"""Pieces of evidence in a dispute."""
URL_CHARS_MAX = 2_000
"""Characters in the address of a piece of evidence."""
THROWS_MAX = 16
"""Throws in one live contest."""
MELEE_MAX = 2 * TEAM_PLAYERS_MAX
"""Players, blows or armour tests in one live report."""
LISTED_PLAYERS_MAX = 64
"""Players in one list of a classic report, such as a line-up."""
ROLLS_OF_A_KIND_MAX = 32
"""Steps, catches, bounces or throw-ins in one classic report."""
BRIBES_MAX = 9
"""Bribes against one sending-off."""

MATCH_EVENTS_MAX = 100_000
"""Events in a match, after which it takes no more plays."""
MATCH_EVENTS_RESERVED = 20_000
"""Further events with which a full match can be finished and ruled on."""
