"""Holding the worlds that play leads to, and the calls that make them, to their declared types."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from fishy._usercode.quiet import quietly
from fishy.testing._classes.watch import TypeWatch
from fishy.testing._contract.findings import Finding
from fishy.universe import World
from fishy.universe.internal import as_read

_FIRST, _EVERY = 20, 16  # of the steps of each kind, those that are watched


class DeclaredTypes:
    """Checks each new world's fields. To watch each `return` is slow, so it does that at times."""

    def __init__(self) -> None:
        self.is_thorough = False
        self._watch, self._counts = TypeWatch(), Counter[object]()

    def after(
        self,
        step: object,
        olds: Sequence[World],
        news: Sequence[World],
        again: Callable[[], object],
    ) -> Finding | None:
        """Return a wrong type in a step, which can be taken `again`, or in its new worlds."""
        fresh = [as_read(one) for one in news if id(one) not in map(id, olds)]
        wrong = self._watch.wrong_field(fresh, olds)  # it passes over what those share
        kind = step if isinstance(step, str) else type(step), *map(type, olds)
        self._counts[kind] += 1
        count = self._counts[kind]
        if wrong or self.is_thorough or count <= _FIRST or count % _EVERY == 0:
            self._run(again)
            return self._watch.finding or wrong
        return None

    def cause(self, failure: Finding, again: Callable[[], object]) -> Finding:
        """Return the wrong type or missing `return` behind a crash, or else the crash itself."""
        self._run(again)
        return self._watch.blamed(failure)

    def _run(self, again: Callable[[], object]) -> None:
        with suppress(Exception), quietly(), self._watch.watching():
            again()
