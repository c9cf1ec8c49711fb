"""The report by which the NAF rates the coaches of a tournament, in and out."""

from formats.naf.reading import Report, read_report
from formats.naf.writing import Game, Record, write_report

__all__ = ["Game", "Record", "Report", "read_report", "write_report"]
