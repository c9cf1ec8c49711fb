"""Importing files: each in one transaction, and harmless to repeat."""

from ledger.imports.answer import Imported
from ledger.imports.replays import import_replay
from ledger.imports.results import import_naf, import_results
from ledger.imports.rosters import import_roster
from ledger.imports.sheets import import_sheets

__all__ = [
    "Imported",
    "import_naf",
    "import_replay",
    "import_results",
    "import_roster",
    "import_sheets",
]
