"""Which program is which, so that two with one game's name never share what they keep."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from attrs import asdict, evolve, field, frozen
from attrs.validators import instance_of

from fishy.files.saves.data_file import DataFile


@frozen
class Identity:
    """What a program is known by: some `marks` that no other has, the surest first.

    Failing those, it is the program that had its `likeness`, if that `has_left` its `place`.
    """

    marks: tuple[str, ...]
    likeness: str
    place: str
    has_left: Callable[[str], bool]


@frozen
class Entry:
    """A program as it was last seen. It has `inherited` what was once kept by name alone."""

    game: str
    id: str = field(validator=lambda entry, field, id: int(id, 16))  # it goes into a file's name
    marks: tuple[str, ...] = field(converter=tuple[str, ...])
    likeness: str
    place: str = field(validator=instance_of(str))
    page: str  # what its pages know it by. It is random, since strangers can read them
    inherited: tuple[str, ...] = field(converter=tuple[str, ...])

    def without_marks_of(self, other: "Entry") -> "Entry":
        """Give up what now marks another program, which has been moved to this one's place."""
        taken = other.marks if other.game == self.game else ()
        return evolve(self, marks=tuple(mark for mark in self.marks if mark not in taken))


class Programs(DataFile):
    """The list of programs, as one of them sees it. Only the entries for its game matter."""

    def __init__(self, game: str, identity: Identity) -> None:
        super().__init__("programs.json", "fishy-programs", "Which program is which")
        self._game, self.identity = game, identity

    def namesakes(self) -> list[Entry]:
        """Return the entry of each program that has this game's name, the oldest first."""
        with suppress(ValueError, OSError):  # `register` deals with that
            return [entry for entry in self._entries() if entry.game == self._game]
        return []

    def find(self) -> Entry | None:
        """Return this program's entry, if it has one."""
        entries, me = self.namesakes()[::-1], self.identity
        sure = (entry for mark in me.marks for entry in entries if mark in entry.marks)
        alike = (one for one in entries if one.likeness == me.likeness and me.has_left(one.place))
        return next(sure, None) or next(alike, None)

    def entry(self, *inherited: str) -> Entry:
        """Return this program's entry as it should now be."""
        me, old = self.identity, self.find()
        id = old.id if old else sha256(ascii((me.marks[0], me.likeness)).encode()).hexdigest()[:12]
        page, had = (old.page, old.inherited) if old else (secrets.token_hex(8), ())
        return Entry(self._game, id, me.marks, me.likeness, me.place, page, had + inherited)

    def register(self, *inherited: str) -> Entry:
        """Bring this program's entry up to date, and return it."""
        try:
            with self._alone():
                old, entry = self._or_set_aside(self._entries), self.entry(*inherited)
                if entry not in old:
                    entries = {(one.game, one.id): one.without_marks_of(entry) for one in old}
                    entries[entry.game, entry.id] = entry
                    self._write(2, programs=[asdict(one) for one in entries.values()])
                return entry
        except OSError as error:
            self._warn(error)
            return self.entry()

    def _entries(self) -> list[Entry]:
        try:
            return [Entry(**fields) for fields in self._read("programs")]
        except FileNotFoundError:
            return []
        except TypeError:
            raise ValueError from None
