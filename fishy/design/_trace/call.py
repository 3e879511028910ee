"""The calls that a function makes, as a value."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from attrs import evolve, field, frozen

from fishy.design._spelling import spell, spell_error
from fishy.design._trace.memento import Memento
from fishy.design._trace.tracer import Activation, Stopped, Tracer

_LINES_BEFORE_A_STOP = 12


@frozen(repr=False)
class Call:
    """One call: its `name`, its `arguments`, its `result` or its `error`, and the `calls` it made.

    A method's first argument is `self`. An argument that changed later is here as it was.
    """

    name: str
    arguments: tuple[Any, ...]
    result: Any
    calls: tuple[Call, ...]
    error: BaseException | None = field(eq=lambda error: error is None or spell_error(error))
    _line: str = field(eq=False)

    def __repr__(self) -> str:
        if not isinstance(self.error, Stopped):
            return "\n".join(self._lines(""))
        first = islice(self._lines(""), _LINES_BEFORE_A_STOP)
        return "\n".join([*first, "...", spell_error(self.error)])

    def _lines(self, indent: str) -> Iterator[str]:
        yield indent + self._line
        for call in self.calls:
            yield from call._lines(indent + "  ")


def trace(function: Callable[..., object], /, *args: object, **keywords: object) -> Call:
    """Call a function, and return all the calls that it made. An error is part of the answer.

    >>> from trees import Leaf, Node
    >>> trace(Node(2, Leaf(3), Leaf(-1), Leaf(4)).contains, -1)
    Node.contains(Node(2, Leaf(3), Leaf(-1), Leaf(4)), -1) -> True
      Leaf.contains(Leaf(3), -1) -> False
      Leaf.contains(Leaf(-1), -1) -> True
    """
    if not callable(function):
        raise TypeError(
            "Give trace the function and then its arguments, as in trace(tree.contains, 3). "
            f"It was given {spell(function)}."
        )
    name = getattr(function, "__qualname__", type(function).__name__).rpartition("<locals>.")[2]
    given = (function.__self__, *args) if inspect.ismethod(function) else args
    labels = [""] * len(given) + [f"{keyword}=" for keyword in keywords]
    root = Activation(name, labels, Memento(*given, *keywords.values()))
    package = str(getattr(function, "__module__", "")).partition(".")[0]
    Tracer(package).run(root, lambda: function(*args, **keywords))
    if [call.name for call in root.calls] == [name]:  # its own frame was followed
        root = evolve(root.calls[0], answer=root.answer, error=root.error)
    return _as_call(root)


def _as_call(call: Activation) -> Call:
    [result], line = call.answer.values(), call.written()
    if call.error is None:
        line += f" -> {spell(result)}"
    elif not isinstance(call.error, Stopped):
        line += f" raises {spell_error(call.error)}"
    calls = tuple([_as_call(one) for one in call.calls])
    return Call(call.name, call.given.values(), result, calls, call.error, line)
