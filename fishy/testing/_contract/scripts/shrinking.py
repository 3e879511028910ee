"""Making a script as short as it can be, and still show its fault."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations
from typing import Any

Script = list[Any]


def shrunk(
    script: Script,
    shows: Callable[[Script], Script | None],
    plainer: Callable[[Script], Iterable[Script]],
) -> Script:
    """Return a script from which no step can go.

    `shows` returns as much of a script as it takes to show the fault, or None if it does not.
    When no cut helps, it tries the scripts that `plainer` gives.

    >>> shrunk([*"banana"], lambda cut: cut if cut.count("a") > 1 else None, lambda _: ())
    ['a', 'a']
    """
    tried = {tuple(script)}

    def takes(simpler: Script) -> bool:
        nonlocal script
        if tuple(simpler) in tried:
            return False
        tried.add(tuple(simpler))
        shown = shows(simpler)
        script = script if shown is None else shown
        return shown is not None

    before = None
    while script != before:
        before = script
        takes(script[-1:])
        for kind, _ in Counter(script).most_common(12):
            takes([step for step in script if step != kind])
        size = len(script) // 2
        while size:
            start = 0
            while start < len(script):
                start += 0 if takes(script[:start] + script[start + size :]) else size
            size = size // 2 if size != 3 else 2
        if script == before:
            any(map(takes, chain(plainer(script), _long_shots(script))))
    return script


def _long_shots(script: Script) -> Iterator[Script]:
    """Yield one step over and over, and a script less two steps, of which one undid the other."""
    for kind, _ in Counter(script).most_common(3):
        yield [kind] * (len(script) - 1)
    for one, other in combinations(range(min(len(script), 20)), 2):
        yield script[:one] + script[one + 1 : other] + script[other + 1 :]
