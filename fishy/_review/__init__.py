"""Reading a program as a teaching assistant would: its design, and the strength of its examples.

`review` does it all. Its parts stand alone: `design_notes` runs nothing, `changes_in` makes faulty
versions, and a `Bench` tries them on any `Trial`s, whoever wrote those.
"""

from fishy._review.design import design_notes
from fishy._review.notes import Note, Review
from fishy._review.outline import Method, Outline, Source, first_line, words_in
from fishy._review.reviewer import review
from fishy._review.strength.bench import Bench
from fishy._review.strength.changes import Change, change_to, changes_in
from fishy._review.strength.trials import Trial, with_trials

__all__ = [
    "Bench", "Change", "Method", "Note", "Outline", "Review", "Source", "Trial",
    "change_to", "changes_in", "design_notes", "first_line", "review", "with_trials", "words_in",
]  # fmt: skip
