"""The value that stands for one moment of a world that changes.

It is a snapshot, and the calls since. One live copy is handed on from each moment to the next, so
play runs the handlers in place. An earlier moment has lost its copy, and makes another when it is
asked something: from the snapshot, by making those calls again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial, wraps
from typing import Any, ClassVar, NamedTuple, cast

from attrs import field, frozen

from fishy._usercode.quiet import quietly
from fishy._values import per_class
from fishy._values.internal import Snapshot, UncopyableError
from fishy.image import Image
from fishy.universe._adapter.constants import Constants
from fishy.universe._adapter.live_copy import LiveCopy
from fishy.universe._checks.dispatch import ask, defines
from fishy.universe._checks.errors import WorldError
from fishy.universe._checks.misspellings import SETTINGS
from fishy.universe._checks.roles import WORLD
from fishy.universe._mutable_world import MutableWorld
from fishy.universe._package import Package
from fishy.universe._world import World

# A set's order depends on its history as well as its members. So play goes on from a copy of each
# snapshot, and they come at the same calls in every run. So these are part of a replay's format.
_FEWEST_CALLS, _PARTS_PER_CALL = 8, 1000

_MOST_COPIES = 8  # going back, a timeline works on about five moments at once
_copies: dict[object, LiveCopy] = {}  # by the key of their moments, the last to be used last

_Call = tuple[str, tuple[object, ...]]


class _Past(NamedTuple):
    """A `snapshot` with its `seed`, and the `calls` of handlers since."""

    snapshot: Snapshot
    seed: int
    calls: tuple[_Call, ...]
    constants: Constants

    @classmethod
    def of(cls, world: object, seed: int, constants: Constants) -> _Past:
        try:
            snapshot = Snapshot(world, constants.owners)
        except UncopyableError as error:
            raise WorldError(
                f"Keep just its data in the world, such as a list or a name. {error.field} holds a "
                f"{type(error.thing).__name__}, which cannot be copied, so it could not be rewound."
            ) from None
        constants.check(snapshot)
        return cls(snapshot, seed, (), constants)

    def up_to(self, live: LiveCopy) -> _Past:
        """Take a new snapshot. To go through an `OrderedDict` needs the copy's own hashes."""
        return live.ask(lambda world: _Past.of(world, live.seed, self.constants))

    def played_again(self) -> LiveCopy:
        copy = LiveCopy(self.snapshot, self.seed, self.constants)
        with quietly():
            for call in self.calls:
                copy.change(partial(_step, call))
        return copy


@frozen(eq=False, repr=False)
class Adapted(World):
    """Has the handlers of a user's class, but each returns the next moment and spoils none.

    Any other attribute is read from a copy. The `_facts` are what is asked of every moment, often
    once it is past.
    """

    _past: _Past = field(eq=False)
    _facts: dict[str, Any] = field(eq=False)
    _key: object = field(eq=False, factory=object)

    _written_class: ClassVar[type[World]]

    @property
    def tick_rate(self) -> Any:  # type: ignore[override]
        return self._facts["tick_rate"]

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return self._written_class

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in Adapted.__slots__:
            raise AttributeError(name)
        return getattr(self._for_reading(), name)

    def __eq__(self, other: object) -> bool:
        is_alike = self.__class__ is other.__class__
        return self is other or (is_alike and _contents(self) == _contents(other))

    def __hash__(self) -> int:
        return hash(self._in_a_digest)

    def __repr__(self) -> str:
        return repr(self._for_reading())

    @property
    def _in_a_digest(self) -> str:
        return _contents(self)[0]

    def _live(self) -> LiveCopy:
        copy = _copies.pop(self._key, None) or self._past.played_again()
        _keep(self._key, copy)
        return copy

    def _copy(self) -> Any:
        """Return this moment as a new world of the user's class."""
        live = self._live()
        world = self._past.up_to(live).snapshot.copy()
        if isinstance(world, MutableWorld):
            world._fishy_seed = live.seed
        return world

    def _for_reading(self) -> object:
        if (live := self._live()).for_reading is None:
            live.for_reading = self._copy()
        return live.for_reading

    def _tried(self, action: Callable[[Any], object]) -> object:
        """Return what stands for all that an action does to a spare copy, and for its answer."""
        return self._past.played_again().ask(lambda world: _contents([world, action(world)]))

    def _after(self, handler: str, *arguments: object) -> World | Package:
        live, past = self._live(), self._past
        del _copies[self._key]  # from here on it is the next moment's, even if the handler fails
        package, facts = live.change(partial(_step, (handler, arguments)))
        past = past._replace(calls=(*past.calls, (handler, arguments)))
        if len(past.calls) >= max(_FEWEST_CALLS, past.snapshot.size / _PARTS_PER_CALL):
            past = past.up_to(live)
            del live  # so that the next copy can have its memory
            live = past.played_again()
        later = _moment(past, live, facts)
        return Package(later, package.message) if isinstance(package, Package) else later

    def _answer(self, method: str, *arguments: object) -> object:
        if method in self._facts:
            return self._facts[method]
        (live := self._live()).contents = None  # so that the contract sees any change
        return _detached(live.ask(lambda world: _call(world, method, *arguments)))


def adapt(world: World, seed: int) -> World:
    """Return a value that stands for a world as it is now, and leave the world itself alone."""
    past = _Past.of(world, seed, Constants(world))
    return _moment(past, live := past.played_again(), live.ask(_facts))


def _contents(world: Any) -> tuple[str, list[Image]]:
    if not issubclass(type(world), Adapted):
        return Snapshot(world, is_strict=False).contents
    live = world._live()
    live.contents = live.contents or live.ask(_contents)
    return cast("tuple[str, list[Image]]", live.contents)


def _step(call: _Call, world: World) -> tuple[World, tuple[object, dict[str, Any]]]:
    later, package = ask(world, call[0], *call[1])
    return later, (package, _facts(later))


def _facts(world: World) -> dict[str, Any]:
    methods = (one for one in ("stop_when", "to_score") if defines(world, one))
    return {one: _detached(_call(world, one)) for one in methods} | {"tick_rate": world.tick_rate}


def _moment(past: _Past, live: LiveCopy, facts: dict[str, Any]) -> Adapted:
    moment: Adapted = _adapter_for(type(live.world))(past, facts)
    _keep(moment._key, live)
    return moment


def _keep(key: object, copy: LiveCopy) -> None:
    _copies[key] = copy
    if len(_copies) > _MOST_COPIES:
        del _copies[next(iter(_copies))]


def _call(world: World, method: str, *arguments: object) -> object:
    answer = getattr(world, method)(*arguments)
    return tuple(answer) if isinstance(answer, Iterator) else answer


def _detached(answer: object) -> object:
    """Return an answer that stays as it is when the world goes on."""
    is_safe = isinstance(answer, Image | int | str | None)
    return answer if is_safe else Snapshot(answer, is_strict=False).copy()


@per_class
def _adapter_for(kind: type) -> Any:
    """Return a class of adapters that has the name of a user's class, and just its methods."""

    def forwarded(name: str) -> Callable[..., object]:
        go = Adapted._after if name.startswith("on_") else Adapted._answer
        return wraps(getattr(kind, name))(lambda self, *arguments: go(self, name, *arguments))

    def setting(name: str) -> property:
        return property(lambda self: self._live().ask(lambda world: getattr(world, name)))

    own = (name for name in WORLD.methods if getattr(kind, name) is not getattr(World, name))
    members: dict[str, object] = {name: forwarded(name) for name in own}
    members |= {name: setting(name) for name in {"name", *SETTINGS} - {"tick_rate"}}
    return type(kind.__name__, (Adapted,), members | {"_written_class": kind, "__slots__": ()})
