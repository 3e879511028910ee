"""What a review finds. It passes between processes as JSON."""

from __future__ import annotations

from typing import Any, NamedTuple


class Note(NamedTuple):
    """A remark of some `kind` on a `line` of a `file`. Its `text` has the fix and the reason.

    >>> print(Note("tree.py", 12, "purpose", "Say what `sum` is for."))
    tree.py:12: Say what `sum` is for.
    """

    file: str
    line: int
    kind: str
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.text}"


class Review(NamedTuple):
    """Some `notes`, each file's `unrun` lines, and how many of the `changes` were `caught`."""

    notes: list[Note]
    unrun: dict[str, list[int]]
    caught: int
    changes: int

    @classmethod
    def from_json(cls, data: list[Any]) -> Review:
        """Return the review that was written as JSON."""
        return cls([Note(*note) for note in data[0]], *data[1:])

    def __str__(self) -> str:
        score = f"Examples catch {self.caught} of {self.changes} changes."
        return "\n".join([*map(str, self.notes), score])
