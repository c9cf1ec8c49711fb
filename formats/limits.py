"""Every bound on a file that a user brings."""

FILE_BYTES_MAX = 4 * 1024 * 1024
"""Bytes in a CSV file, a workbook, a NAF report or a gzipped replay."""
FILE_ROWS_MAX = 20_000
"""Rows under the header of a CSV file, or on all the visible sheets of a workbook."""
FILE_COLUMNS_MAX = 1_000
"""Columns with a heading in a CSV file or a sheet."""
HEADER_ROW_MAX = 100
"""Rows down to the header, counting the titles above it."""
CELL_CHARS_MAX = 131_072
"""Characters in any cell of a CSV file or a workbook, even one that is not read."""
COLUMN_HINTS_MAX = 50
"""Columns that one upload names with `column`."""
PREVIEW_ROWS_MAX = 500
"""Rows, and notes, that an upload's answer shows."""
SHEET_MATCHES_MAX = 200
"""Matches in one file of players' figures."""
NEAR_MISSES_SOUGHT_MAX = 100
"""New teams of one upload whose names are compared with the others."""

WORKBOOK_BYTES_MAX = 16 * 1024 * 1024
"""Bytes that a workbook unpacks to, with a text counted for each cell that shows it."""
WORKBOOK_PARTS_MAX = 1_000
"""Files inside a workbook, which is a zip archive."""
WORKBOOK_SHEETS_MAX = 100
"""Visible sheets in a workbook. It may have as many hidden ones again."""
WORKBOOK_CELLS_MAX = 2_000_000
"""Cells that a workbook's visible sheets span, counting the empty ones before the last."""
WORKBOOK_USED_CELLS_MAX = 500_000
"""Cells and rows that have a value or a format, on all the sheets of a workbook."""
WORKBOOK_TEXTS_MAX = 200_000
"""Texts that a workbook stores, counting each differently formatted piece of one."""
WORKBOOK_FORMULA_CHARS_MAX = 4_000_000
"""Characters in all the formulas of a workbook."""
WORKBOOK_EXTRAS_MAX = 50_000
"""Styles, merged ranges, names and other settings in a workbook. A long one counts as several."""

NAF_TAGS_MAX = 500_000
"""Tags in a NAF report. It has no more coaches, or games, than a CSV file has rows."""

MATCH_FILE_BYTES_MAX = 1024 * 1024
"""Bytes in a match file."""
MATCH_FILE_VALUES_MAX = 100_000
"""Keys and values in a match file, counted by the punctuation between them."""

REPLAY_BYTES_MAX = 64 * 1024 * 1024
"""Bytes that a FUMBBL replay unpacks to."""
REPLAY_VALUES_MAX = 2_000_000
"""Values in a replay's JSON, counted by the punctuation between them."""
REPLAY_COMMANDS_MAX = 30_000
"""Commands in a replay's log, and FUMBBL's reports in them."""
REPLAY_LIST_ITEMS_MAX = 500
"""Items in a list of a replay's teams or reports, and players that its log names."""
REPLAY_TEXT_CHARS_MAX = 100_000
"""Characters in a text of a replay's teams or reports."""
REPLAY_REPORTS_MAX = 3_000
"""Reports that a replay may come to in the ledger."""

EXPORT_BYTES_MAX = 256 * 1024 * 1024
"""Bytes in an exported match that `tuomari verify` checks."""
EXPORT_LINES_MAX = 500_000
"""Lines in an exported match that `tuomari verify` checks, blank ones included."""
