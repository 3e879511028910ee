"""The objects that a program's code names, which every copy of its world must share."""

import re
from collections.abc import Iterator
from dis import get_instructions
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from fishy._usercode.own_code import OwnCode, variables_of
from fishy._values.internal import Snapshot, Walk
from fishy.universe._checks.errors import WorldError
from fishy.universe._mutable_world import MutableWorld


class _Variable(NamedTuple):
    name: str
    value: object
    first: Snapshot


class Constants:
    """What the globals, class variables and default arguments of a world's code lead to.

    A copy of the world holds the very same objects, so that `tile is WALL` stays true in it.
    The `owners` say, by an object's identity, which variable leads to it.
    """

    def __init__(self, world: object) -> None:
        code = OwnCode([world])
        self.classes = code.classes
        self.owners: dict[int, _Variable] = {}
        self._walks = []  # which keep the objects alive, and so their identities theirs
        for name, value in {id(one): (name, one) for name, one in _named_by(code)}.values():
            if (walk := Walk(value)).shells or walk.wholes:
                self._walks.append(walk)
                variable = _Variable(name, value, Snapshot(value, is_strict=False))
                self.owners |= dict.fromkeys(walk.met.keys() - map(id, walk.leaves), variable)
        if isinstance(world, MutableWorld) and (owner := self.owners.get(id(world))):
            raise WorldError(
                f"Pass the world to whatever needs it, in place of `{owner.name}`. "
                "Fishy plays a copy of the first world, which that name does not lead to."
            )

    def check(self, snapshot: Snapshot) -> None:
        """Raise if a world holds one of these that has changed, since no rewind could undo that."""
        held = filter(None, map(self.owners.get, map(id, snapshot.leaves)))
        for name, value, first in {id(one): one for one in held}.values():
            if Snapshot(value, is_strict=False).contents != first.contents:
                raise WorldError(
                    f"Give the world one of its own, made in `__init__`. It has changed `{name}`, "
                    "which every moment of the game shares, so no rewind or replay would match."
                )


def _named_by(code: OwnCode) -> Iterator[tuple[str, object]]:
    for kind in code.classes:
        for name, member in vars(kind).items():
            if not (name[0] == name[-1] == "_" or hasattr(member, "__get__")):
                yield f"{kind.__name__}.{name}", member
    for function in code.functions:
        names, imports = (_operands(function.__code__, op) for op in ("LOAD_GLOBAL", "IMPORT_"))
        # What a function that was made in another holds is its own, and is copied with it.
        if not re.search(r"<locals>\.\w+$|<lambda>$", function.__qualname__):
            names |= {*function.__code__.co_freevars}
            yield f"the defaults of {function.__qualname__}", function.__defaults__
        yield from variables_of(function, sorted(names), sorted(imports))


@lru_cache(maxsize=2048)
def _operands(body: CodeType, op: str) -> frozenset[str]:
    """Return the names that some code uses in one way. `self.board` reads no global `board`."""
    own = frozenset(one.argval for one in get_instructions(body) if one.opname.startswith(op))
    return own.union(*(_operands(one, op) for one in body.co_consts if type(one) is CodeType))
