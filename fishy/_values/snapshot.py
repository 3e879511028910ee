"""A record of objects that change and point at each other, from which copies can be made.

It loops where `deepcopy` would recurse, so a grid of linked cells may be of any size. It lists the
objects in an order that depends on how they are linked, and not on their addresses. So the
snapshots of two like structures are alike, in any process.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from hashlib import sha256
from itertools import chain, count, groupby, islice
from typing import Any, NamedTuple

from fishy._values.forms import FROZENSET, UNCOPIED, Form, Row, Shell, Whole, opened
from fishy._values.structure import ATOMS
from fishy._values.summaries import line_of
from fishy.image import Image


class UncopyableError(Exception):
    """Some `thing` cannot be copied. The `field` that holds it is like "Cell.log"."""

    def __init__(self, field: str, thing: object) -> None:
        self.field, self.thing = field, thing


class _Run(NamedTuple):
    """Objects of one form: how many parts each has, and the place of each part in the table."""

    form: Any
    sizes: array[int]
    links: array[int]


class Snapshot:
    """How an object stands now, with all that it leads to but for what is `shared`, by identity.

    >>> ring = ["a"]
    >>> ring.append(ring)
    >>> snapshot = Snapshot(ring)
    >>> ring[0] = "b"
    >>> copy = snapshot.copy()
    >>> copy[0], copy[1] is copy
    ('a', True)

    Its table has the shells, then the wholes with each after its own parts, and then the leaves.
    If it `is_strict`, it refuses what it cannot copy. Otherwise that is a leaf.
    """

    def __init__(self, root: object, shared: Container[int] = (), is_strict: bool = True) -> None:
        walk = Walk(root, shared)
        wholes = walk.wholes_in_order()
        if is_strict and walk.uncopied:
            raise UncopyableError(walk.field_with(walk.uncopied[0]), walk.uncopied[0])
        shells = [(form, rows) for form, (_, rows) in walk.shells.items()]
        things = chain(*(things for things, _ in walk.shells.values()), wholes, walk.leaves)
        place = dict(zip(map(id, things), count(), strict=False)).__getitem__

        def run(form: Form, rows: list[Row]) -> _Run:
            links = [*map(place, map(id, chain.from_iterable(rows)))]  # a list gives an exact fit
            return _Run(form, array("I", [*map(len, rows)]), array("I", links))

        alike = groupby((walk.wholes[id(one)] for one in wholes), key=lambda whole: whole[0])
        self._shells = [run(form, rows) for form, rows in shells]
        self._wholes = [run(form, [row for _, row, _ in some]) for form, some in alike]
        self._root, self.leaves = place(id(root)), walk.leaves
        self.size = sum(len(one.sizes) + len(one.links) for one in self._shells + self._wholes)

    @property
    def classes(self) -> set[type]:
        """The classes of the objects that can change."""
        return {run.form.kind for run in self._shells}

    def copy(self, on_blanks: Callable[[list[Any]], None] = lambda blanks: None) -> Any:
        """Return a new copy. `on_blanks` gets the objects that can change, before any is hashed."""
        blanks = [[*run.form.blanks(len(run.sizes))] for run in self._shells]
        on_blanks(table := [*chain.from_iterable(blanks)])
        first = len(table)
        table = [*table, *(None for run in self._wholes for _ in run.sizes), *self.leaves]
        shells = sorted(zip(self._shells, blanks, strict=True), key=lambda one: one[0].form.hashes)
        # To be in a frozenset, an object may need its fields. So those are filled twice.
        for may_hash in [False, True] if any(run.form.hashes for run in self._wholes) else [True]:
            for place, (form, row) in enumerate(_rows(self._wholes, table), first):
                if may_hash or not form.hashes:
                    table[place] = form.make(row)
                elif form is FROZENSET:  # the hash of what holds it may need it
                    with suppress(Exception):
                        table[place] = frozenset(row)
            for (form, sizes, links), things in shells:
                if may_hash or not form.hashes:
                    form.fill(things, sizes, map(table.__getitem__, links))
        return table[self._root]

    @cached_property
    def contents(self) -> tuple[str, list[Image]]:
        """A digest and the pictures. Those of two snapshots are equal if the structures are alike.

        Replays store the digest, so what goes into it is part of their format.
        """
        first = sum(len(run.sizes) for run in self._shells)
        names = [*map(hex, range(first)), *("" for run in self._wholes for _ in run.sizes)]
        leaves = dict(enumerate(self.leaves, len(names)))
        names = [f"@{name}" for name in names] + [*map(line_of, self.leaves)]
        for place, (form, row) in enumerate(_rows(self._wholes, names), first):
            names[place] = _hashed([form.name, *(sorted(row) if form is FROZENSET else row)])
        lines = [names[self._root]]
        for form, sizes, links in self._shells:
            lines += (form.kind.__name__, " ".join(map(str, sizes)), *map(names.__getitem__, links))
        pictures = {place: one for place, one in leaves.items() if isinstance(one, Image)}
        held = chain.from_iterable(run.links for run in self._shells + self._wholes if pictures)
        return _hashed(lines), [pictures[place] for place in held if place in pictures]


class Walk:
    """All that an object leads to, by form. What is `shared`, or never changes, is a leaf."""

    def __init__(self, root: object, shared: Container[int] = ()) -> None:
        self.shells: dict[Shell, tuple[list[Any], list[Row]]] = defaultdict(lambda: ([], []))
        self.wholes: dict[int, tuple[Whole, Row, object]] = {}
        self.leaves: list[object] = []
        self.uncopied: list[object] = []
        self.met: dict[int, object] = {}  # all of these, by identity
        self._numbers: dict[int, int] = {}  # of the shells, as they were met
        self._sets: list[list[Any]] = []  # rows that are not yet in order
        self._shared = shared
        layer = [root]
        while layer := self._parts_of(layer) or self._members():
            pass

    def wholes_in_order(self) -> list[object]:
        """Return the wholes, each after those that it is made from."""
        inner = {
            key: [part for part in map(id, row) if part in self.wholes]
            for key, (_, row, _) in self.wholes.items()
        }
        try:
            order = TopologicalSorter(inner).static_order() if any(inner.values()) else inner
            return [self.wholes[key][2] for key in order]
        except CycleError as error:  # a deque that holds itself, say
            thing = self.wholes.pop(error.args[1][0])[2]
            self.leaves.append(thing)
            self.uncopied.append(thing)
            return self.wholes_in_order()

    def field_with(self, thing: object) -> str:
        """Return the nearest class and field that lead to something."""
        holders: list[tuple[Any, object, Row]] = [
            (form, one, row)
            for form, (things, rows) in self.shells.items()
            for one, row in zip(things, rows, strict=True)
        ]
        holders += ((form, one, row) for form, row, one in self.wholes.values())
        wanted = {id(thing)}
        while found := [one for one in holders if not wanted.isdisjoint(map(id, one[2]))]:
            for form, _, row in found:
                for name, part in zip(getattr(form, "names", None) or (), row, strict=False):
                    if id(part) in wanted:
                        return f"{form.kind.__name__}.{name}"
            wanted = {id(one) for _, one, _ in found}
            holders = [one for one in holders if id(one[1]) not in wanted]
        return "A field"

    def _parts_of(self, layer: list[Any]) -> list[Any]:
        by_class, known = defaultdict(list), len(self.met)
        self.met.update(zip(map(id, layer), layer, strict=True))
        for key, thing in [*islice(reversed(self.met.items()), len(self.met) - known)][::-1]:
            by_class[object if key in self._shared else type(thing)].append(thing)
        parts: list[Any] = []
        for form, things, rows in chain.from_iterable(map(opened, by_class, by_class.values())):
            if form is None or form is UNCOPIED:
                self.leaves += things
                self.uncopied += things if form else ()
                continue
            if form in (FROZENSET, Shell(set)):
                self._sets += (rows := [*map(list, rows)])
            else:
                parts += chain.from_iterable(rows)
            self._note(form, things, rows)
        return parts

    def _note(self, form: Form, things: Row, rows: list[Any]) -> None:
        if isinstance(form, Whole):
            pairs = zip(things, rows, strict=True)
            self.wholes.update((id(thing), (form, row, thing)) for thing, row in pairs)
        else:
            self._numbers.update(zip(map(id, things), count(len(self._numbers)), strict=False))
            self.shells[form][0].extend(things)
            self.shells[form][1].extend(rows)

    def _members(self) -> list[Any]:
        """Put each set in order. They come last, so that most of their members have a number."""
        sets, self._sets = self._sets, []
        for row in sets:
            row.sort(key=self._rank)
        return [*chain.from_iterable(sets)]

    def _rank(self, thing: object, depth: int = 4) -> tuple[int, Any]:
        if (number := self._numbers.get(id(thing))) is not None:
            return 0, number
        if ATOMS.issuperset(map(type, thing if type(thing) is tuple else [thing])):
            return 1, line_of(thing)  # as below, but much sooner
        ((form, _, rows),) = opened(type(thing), [thing])
        if form is None or form is UNCOPIED or not depth:
            return 1, line_of(thing)
        ranks = [self._rank(part, depth - 1) for part in rows[0]]
        return 2, (
            type(thing).__name__,
            sorted(ranks) if isinstance(thing, set | frozenset) else ranks,
        )


def _rows(runs: list[_Run], table: list[Any]) -> Iterator[tuple[Any, list[Any]]]:
    """Yield each object's form and parts, as the table has them by then."""
    for form, sizes, links in runs:
        parts = map(table.__getitem__, links)
        yield from ((form, [*islice(parts, size)]) for size in sizes)


def _hashed(lines: list[str]) -> str:
    return sha256("\n".join(lines).encode()).hexdigest()[:16]
