"""Pickling a picture as the calls that built it, however deep they nest.

`pickle` would recurse into each call's arguments. So it is handed a flat list of steps, innermost
first: when it comes to a step, it has written all that the step names, and only refers to them.
What it writes names only `operator.getitem` and the public picture functions.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import partial
from operator import getitem
from typing import Any
from weakref import WeakValueDictionary

Reduced = tuple[Any, tuple[Any, ...]]


class _Step:
    """Stands for a picture while it is pickled, and is unpickled as that picture."""

    def __init__(self, image: Any, kind: type, steps: dict[int, _Step]) -> None:
        self._image, self._kind, self._is_written = image, kind, False
        name, kwargs, *args = image._call

        def stand_in(value: Any) -> Any:
            if type(value) is tuple and value and isinstance(value[0], kind):
                return tuple(map(stand_in, value))
            return steps.get(id(value), value)

        function = getattr(sys.modules["fishy.image"], name)
        if kwargs:
            function = partial(function, **{key: stand_in(one) for key, one in kwargs.items()})
        self._call = function, tuple(map(stand_in, args))

    def __reduce__(self) -> Reduced:
        if self._is_written:  # by another pickler, so this one has none of the earlier steps
            return reduced(self._image, self._kind, afresh=True)
        self._is_written, _written[id(self._image)] = True, self
        return self._call


# A pickler keeps its steps alive. Through these, pictures pickled together share their parts.
_written: WeakValueDictionary[int, _Step] = WeakValueDictionary()


def reduced(whole: Any, kind: type, afresh: bool = False) -> Reduced:
    """Return the `__reduce__` of a picture, given the class of all pictures."""
    steps: dict[int, _Step] = {}
    pending = [(whole, False)]
    while pending:
        image, has_its_parts = pending.pop()
        if id(image) in steps:
            continue
        if has_its_parts:
            steps[id(image)] = _Step(image, kind, steps)
        elif not afresh and (step := _written.get(id(image))):
            steps[id(image)] = step
        else:
            pending.append((image, True))
            pending += [(part, False) for part in _parts(image, kind)]
    return getitem, (list(steps.values()), -1)


def _parts(image: Any, kind: type) -> Iterator[Any]:
    """Yield the pictures among the arguments that built one."""
    _, kwargs, *args = image._call
    for value in (*args, *(kwargs or {}).values()):
        several = value if type(value) is tuple else [value]
        if several and isinstance(several[0], kind):
            yield from several
