"""The list of every kind of note on design."""

from collections.abc import Sequence
from doctest import DocTest

from fishy._review.design.fields import reaching_through, unused_fields
from fishy._review.design.recipe import missing_examples, missing_purposes, several_jobs
from fishy._review.design.unions import mode_strings, same_in_siblings, type_tests
from fishy._review.notes import Note
from fishy._review.outline import Outline


def design_notes(outline: Outline, examples: Sequence[DocTest]) -> list[Note]:
    """Return the notes on a program's design, in order. None of its code is run."""
    notes = {
        *missing_purposes(outline),
        *missing_examples(outline, examples),
        *several_jobs(outline),
        *type_tests(outline),
        *mode_strings(outline),
        *same_in_siblings(outline),
        *reaching_through(outline),
        *unused_fields(outline, examples),
    }
    return sorted(notes)
