"""Importing files: each in one transaction, and harmless to repeat."""

from ledger.imports.importer import Imported
from ledger.imports.replays import import_replay
from ledger.imports.results import import_results
from ledger.imports.rosters import import_roster

__all__ = ["Imported", "import_replay", "import_results", "import_roster"]
