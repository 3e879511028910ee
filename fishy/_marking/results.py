"""What a check is told to do, and what it finds. Both pass between processes as JSON."""

from __future__ import annotations

import unicodedata
from typing import Any, NamedTuple

from attrs import Factory, asdict, define, evolve

DONE = "done"  # the stage at which the verdict is final


class Orders(NamedTuple):
    """The seconds that each program may take, the teacher's files, and whether to film."""

    timeout: float
    tests: str | None = None
    replay: str | None = None
    films: bool = False


class Fault(NamedTuple):
    """What some `check` found: its `message`, the `place` and `code` of a line, and a `script`."""

    check: str
    message: str
    place: str = ""
    code: str = ""
    script: str = ""


@define
class Result:
    """All that is known of the program at a `path`, as far as the `stage` that it has got to."""

    path: str
    stage: str = "loading"
    faults: list[Fault] = Factory(list)
    examples: list[bool] = Factory(list)  # whether each doctest passed
    tests: dict[str, bool] = Factory(dict)  # and each of the teacher's
    own_tests: dict[str, bool] = Factory(dict)  # and each of the student's
    account: str = ""  # of what the contract covered
    film: bytes = b""
    film_note: str = ""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Result:
        """Return the result that `to_json` described."""
        return evolve(cls(**data), faults=[Fault(*fault) for fault in data["faults"]])

    def to_json(self) -> dict[str, Any]:
        """Describe it, but for its film."""
        return asdict(self, recurse=False, filter=lambda field, _: field.name != "film")

    @property
    def marks(self) -> dict[str, list[bool]]:
        """Whether each example and test passed, by kind."""
        tests, own = list(self.tests.values()), list(self.own_tests.values())
        return {"examples": self.examples, "tests": tests, "own tests": own}

    @property
    def verdict(self) -> str:
        """Either "pass" or "fail"."""
        return "fail" if self.faults else "pass"

    @property
    def line(self) -> str:
        """The verdict, the path and the first fault, fit for a terminal.

        >>> Result("ada.py", faults=[Fault("contract", "Oops.", "ada.py, line 3", "1 / 0")]).line
        'fail  ada.py  |  Oops.  |  ada.py, line 3: 1 / 0'
        """
        parts = [f"{self.verdict}  {self.path}"]
        for fault in self.faults[:1]:
            where = ": ".join(filter(None, [fault.place, fault.code]))
            parts += [fault.message, where, fault.script]
        parts += [f"and {len(self.faults) - 1} more"] * (len(self.faults) > 1)
        return "  |  ".join(map(plain, filter(None, parts)))


def plain(text: str) -> str:
    r"""Return text as one line, with anything that a terminal would obey spelt out.

    >>> print(plain("Zoë\n  \x1b[2J"))
    Zoë \x1b[2J
    """
    line = " ".join(part.strip() for part in text.splitlines()) if "\n" in text else text
    return "".join(
        ascii(one)[1:-1] if unicodedata.category(one) in ("Cc", "Cf", "Cs", "Zl", "Zp") else one
        for one in line
    )
