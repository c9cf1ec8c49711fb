"""Every bound on what a user may bring. The manual states each one."""

REQUEST_BYTES_MAX = 1024 * 1024
JSON_DEPTH_MAX = 16
BATCH_REPORTS_MAX = 1_000
RULING_CHANGES_MAX = 100
TEAM_PLAYERS_MAX = 99
NAME_CHARS_MAX = 200
TEXT_CHARS_MAX = 2_000
PAGE_ROWS_MAX = 1_000
DRAW_MATCHES_MAX = 10_000
REPLAY_BYTES_MAX = 64 * 1024 * 1024

MATCH_EVENTS_MAX = 100_000
# Past the limit a match takes no more plays, but it can still be finished and ruled on.
MATCH_EVENTS_RESERVED = 20_000
