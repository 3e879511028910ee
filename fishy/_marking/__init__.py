"""Checking a class's programs: finding them, running each apart, and writing up the results.

`worker.py` and what it imports run beside a student's code. The rest never runs any of it.
"""

from fishy._marking.processes import check_all
from fishy._marking.report import report_of
from fishy._marking.results import Orders, Result
from fishy._marking.spreadsheet import csv_of
from fishy._marking.submissions import submissions_in

__all__ = ["Orders", "Result", "check_all", "csv_of", "report_of", "submissions_in"]
