"""Notes on design. Each kind is one function, and keeps quiet where it is in doubt."""

from fishy._review.design.fields import reaching_through, unused_fields
from fishy._review.design.recipe import missing_examples, missing_purposes, several_jobs
from fishy._review.design.unions import mode_strings, same_in_siblings, type_tests
from fishy._review.notes import Note
from fishy._review.outline import Outline

_OF_THE_RECIPE = missing_purposes, missing_examples, several_jobs
_OF_DATA = type_tests, mode_strings, same_in_siblings, reaching_through, unused_fields


def design_notes(outline: Outline) -> list[Note]:
    """Return the notes on a program's design, in order. None of its code is run."""
    return sorted({note for rule in _OF_THE_RECIPE + _OF_DATA for note in rule(outline)})
