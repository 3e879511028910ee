"""Which classes belong in a class diagram, and which of them is, or has, which."""

import re
import sys
from collections.abc import Mapping
from types import SimpleNamespace, UnionType
from typing import Any, Union, get_args, get_origin

from fishy._usercode.frames import is_users
from fishy._usercode.signatures import is_protocol
from fishy.design._diagram.declarations import classes_in, fields_in, written
from fishy.design._diagram.nodes import distances
from fishy.design._parts import is_pythons


def is_alias(value: Any) -> bool:
    """Is this a union that is written out, as `Leaf | Node` is?"""
    kind = type(value)
    is_typings = kind.__module__ in ("typing", "types") and kind is not SimpleNamespace
    return is_typings and get_origin(_meaning(value)) in (Union, UnionType)


class Family:
    """A union's classes and aliases, and those that their fields hold."""

    def __init__(self, given: Any, callers: Mapping[str, object]) -> None:
        """Find the union of a class or an alias. `callers` are the names that a REPL would know."""
        self._names = dict(callers)
        classes = [*classes_in(_meaning(given))]
        self._homes = {_home(kind) for kind in classes if not is_pythons(kind)}
        for kind in classes:
            self._learn(kind)
        self._aliases = {
            one: name for name, one in self._names.items() if is_alias(one) and name[:1].isupper()
        }
        self._names |= {kind.__name__: kind for kind in classes}
        tops = [one for one in distances(given, self._above) if not self._above(one)]
        self.union = list(dict.fromkeys(one for top in tops for one in distances(top, self.cases)))
        self._names |= {self.name(one): one for one in self.union}
        self.bases = [base for one in self.union for base in _bases_of(one)]
        self.members = [*dict.fromkeys([*self.bases, *self.union])]
        for one in self.members:
            held = [kind for kinds in self.fields(one).values() for kind in kinds[1]]
            self.members += [kind for kind in dict.fromkeys(held) if kind not in self.members]

    def name(self, one: Any) -> str:
        """Return what a class or an alias is called."""
        return self._aliases.get(one) or written(one)

    def cases(self, one: Any) -> list[Any]:
        """Return the classes of an alias, or those that have a class for their base."""
        if is_alias(one):
            parts = [get_origin(part) or part for part in get_args(_meaning(one))]
            named = (at if isinstance(at, type) else self._names.get(written(at)) for at in parts)
            return [kind for kind in named if isinstance(kind, type)]
        if not self._is_own(one):
            return []
        # A class that is defined again leaves its old self behind, and so does `@frozen`.
        latest = {(kind.__module__, kind.__qualname__): kind for kind in type.__subclasses__(one)}
        found = list(latest.values())
        if is_protocol(one) and (needed := {name for name in vars(one) if name[0] != "_"}):
            others: list[Any] = [*filter(self._is_own, self._names.values())]
            found += (kind for kind in others if needed <= {*dir(kind)} and not is_protocol(kind))
        return list(dict.fromkeys(found))

    def is_a(self) -> list[tuple[Any, Any]]:
        """Return each base or alias, with each of its cases."""
        pairs = [(base, one) for one in self.union for base in _bases_of(one)]
        pairs += [(one, case) for one in self.union for case in self.cases(one)]
        return list(dict.fromkeys(pairs))

    def fields(self, one: Any) -> dict[str, tuple[str, list[Any]]]:
        """Return the type of each field of a class, and the classes and aliases in that type."""
        if not self._is_own(one):
            return {}
        self._learn(one)
        return {
            name: (self.written(hint), self._held(hint)) for name, hint in fields_in(one).items()
        }

    def written(self, annotation: object) -> str:
        """Return an annotation as it was written, with an alias's name in place of its meaning."""
        source = written(annotation)
        for alias, name in self._aliases.items():
            source = re.sub(rf"\b{re.escape(written(alias))}(?!\w)", name, source)
        return source

    def _held(self, annotation: object) -> list[Any]:
        known = self._names | {kind.__name__: kind for kind in classes_in(annotation)}
        named = map(known.get, re.findall(r"\w+", self.written(annotation)))
        held: list[Any] = []
        for one in named:
            if not is_alias(one):  # `Row = list[Cell]` has no box, and stands for the classes in it
                held += filter(self._is_own, classes_in(_meaning(one)))
            elif any(map(self._is_own, self.cases(one))):
                held.append(one)
        return list(dict.fromkeys(held))

    def _above(self, one: Any) -> list[Any]:
        bases = [*filter(self._is_own, _bases_of(one))]
        unions = dict.fromkeys([*self._aliases, *filter(is_protocol, self._names.values())])
        return bases or [top for top in unions if self._is_own(one) and one in self.cases(top)]

    def _is_own(self, one: object) -> bool:
        """Is this a class of the user's, or from beside the class that was asked about?"""
        if not isinstance(one, type) or is_pythons(one):
            return False
        file = getattr(sys.modules.get(one.__module__), "__file__", None)
        return not file or is_users(file) or _home(one) in self._homes

    def _learn(self, kind: type) -> None:
        """Learn the names in a class's module."""
        if not is_pythons(kind):
            self._names = getattr(sys.modules.get(kind.__module__), "__dict__", {}) | self._names


def _meaning(alias: Any) -> Any:
    """Return what a `type` statement stands for."""
    return alias.__value__ if type(alias).__name__ == "TypeAliasType" else alias


def _bases_of(one: Any) -> list[type]:
    return [base for base in getattr(one, "__bases__", ()) if not is_pythons(base)]


def _home(kind: type) -> str:
    return kind.__module__.rpartition(".")[0] or kind.__module__
