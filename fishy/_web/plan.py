"""What the export tells the page: what to play, and where the page's files are."""

from __future__ import annotations

import json
from hashlib import sha256
from pathlib import PurePosixPath

from attrs import asdict, field, frozen

HOME = PurePosixPath("/home/player/game")
"""The folder that holds all of the program, which is the current one too."""
LIBRARY = PurePosixPath("/lib/python3.14/site-packages")
MEASURED = PurePosixPath("/measured")
"""What Pillow made of each font and picture file, under its `fingerprint`."""


@frozen
class Plan:
    """A page plays one of our games or a user's `program`, live or as a `replay`.

    The `keys` are for the pad, in a world that lists no controls.
    """

    game: str
    program: str | None = None
    replay: str | None = None
    seed: int | None = None
    demo: bool = False
    options: dict[str, bool | int | str] = field(factory=dict)
    joins: bool = False  # the universe of the server that handed it out
    keys: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    owner: str = ""  # whose saves and scores it has: "AUTHOR/PROGRAM", both random
    expression: str = ""  # to step through, in place of playing
    fresh: bool = False  # the player has asked to set any saved data aside

    @property
    def written_files(self) -> str:
        """The name under which the files that its program writes are stored."""
        return f"files/{PurePosixPath(self.owner or self.game).name}"

    def to_json(self) -> str:
        """Return the plan as text."""
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Plan:
        """Read a plan.

        >>> Plan.from_json(Plan("dot", seed=7).to_json()) == Plan("dot", seed=7)
        True
        """
        return cls(**json.loads(text))


def fingerprint(contents: bytes) -> str:
    """Return a name for a file's contents. It will do for a font's family too."""
    return "f" + sha256(contents).hexdigest()[:16]
