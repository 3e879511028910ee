"""A short fingerprint of a world, the same in every process and on every Python.

Replays store digests, so this encoding is part of their format (docs/replays.md).
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from fishy._values.structure import Opener, field_names, getter
from fishy._values.summaries import Summariser, is_unordered


class Layout(NamedTuple):
    """The name of a class, and the fields that its digest is made of."""

    name: str
    fields: tuple[str, ...]


def digest(value: object) -> str:
    """Return 16 hex digits that depend on the value's classes and contents, and on no more.

    >>> digest(frozenset("abc")) == digest(frozenset("cba")) != digest(frozenset("ab"))
    True
    """
    return Digester()(value)


class Digester(Summariser[str]):
    """Digests one moment of a world after another, each at the cost of what has changed.

    It lists the `layouts` of the classes that it meets. Given those of an earlier day, it digests
    the fields that the classes had then.

    >>> from fishy import Rng
    >>> digester = Digester()
    >>> digester(Rng(7)) == digest(Rng(7)), digester.layouts
    (True, [Layout(name='Rng', fields=('seed',))])
    """

    def __init__(self, recorded: Iterable[Layout] = ()) -> None:
        super().__init__()
        self.layouts: list[Layout] = []
        self._recorded = list(recorded)

    def __call__(self, value: object) -> str:
        """Return a value's digest."""
        line = self._summary(value)
        return line[1:] if line.startswith("#") else _hashed([line])

    def _joined(self, value: object, summaries: list[str]) -> str:
        if is_unordered(type(value)):
            return "#" + _hashed(["{}", *sorted(summaries)])
        return "#" + _hashed([type(value).__name__, *summaries])

    def _opener(self, kind: type) -> Opener:
        if is_unordered(kind):
            return super()._opener(kind)
        own = getattr(kind, "_fields", ()) if issubclass(kind, tuple) else field_names(kind)
        if issubclass(kind, tuple | list) and not own:
            return tuple
        if (layout := Layout(kind.__name__, tuple(own))) not in self.layouts:
            self.layouts.append(layout)
        # Two classes may have one name.
        namesakes = [old.fields for old in self._recorded if old.name == layout.name]
        then = max(namesakes, key=lambda old: _likeness(old, own), default=own)
        return getter(_named_now(then, own))


def _likeness(old: Sequence[str], own: Sequence[str]) -> tuple[int, int]:
    return -len(set(old) - set(own)), len(old)


def _named_now(old: Sequence[str], own: Sequence[str]) -> list[str]:
    """Return what a class calls the fields that it had. One that is gone has been renamed."""
    new_names = (name for name in own if name not in old)
    return [now for name in old if (now := name if name in own else next(new_names, None))]


def _hashed(lines: list[str]) -> str:
    return sha256("\n".join(lines).encode()).hexdigest()[:16]
