"""Making a script as short as it can be, and still show its fault."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from time import monotonic
from typing import Any

from fishy.universe import Mouse, Press

Script = list[Any]


def shrunk(
    script: Script,
    shows: Callable[[Script], Script | None],
    deadline: float,
    plainer: Callable[[Script], Iterable[Script]] = lambda script: (),
) -> Script:
    """Return a script from which no step can go, or the shortest that was found in time.

    `shows` returns as much of a script as it takes to show the fault, or None if it does not.
    When no cut helps, it tries the scripts that `plainer` gives.

    >>> shrunk([*"banana"], lambda part: part if part.count("a") > 1 else None, float("inf"))
    ['a', 'a']
    """
    tried = {tuple(script)}
    while True:
        for simpler in chain(_simpler(script), plainer(script)):
            if monotonic() > deadline:
                return script
            if tuple(simpler) not in tried:
                tried.add(tuple(simpler))
                if (shown := shows(simpler)) is not None:
                    script = shown
                    break
        else:
            return script


def _simpler(script: Script) -> Iterator[Script]:
    """Yield the scripts to try, with the boldest cuts first."""
    yield script[-1:]
    kinds = sorted(dict.fromkeys(script), key=script.count, reverse=True)
    for kind in kinds[:12]:
        yield [step for step in script if step != kind]
    size = len(script) // 2
    while size:
        for start in range(0, len(script), size):
            yield script[:start] + script[start + size :]
        size = size // 2 if size != 3 else 2
    for place, step in enumerate(script):
        if isinstance(step, Press):
            yield [*script[:place], step.key, *script[place + 1 :]]
        elif isinstance(step, Mouse):
            yield [*script[:place], (step.x, step.y), *script[place + 1 :]]
    # One key that leads nowhere may be needed only to undo another.
    for place, step in enumerate(script[:40]):
        for other in (one for one in kinds[:12] if one in script[place + 1 :] and one != step):
            later = script.index(other, place + 1)
            yield script[:place] + script[place + 1 : later] + script[later + 1 :]
