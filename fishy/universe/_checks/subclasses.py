"""What a class gets by standing under World or Universe, besides their methods."""

from typing import Any

from fishy._values import compare_shared_parts_once
from fishy.universe._checks.errors import OR_MUTABLE, WorldError


class _ClassName:
    """An attribute that reads as the name of its class, until a subclass gives it a value."""

    def __get__(self, instance: object, owner: type) -> str:
        return owner.__name__


CLASS_NAME: Any = _ClassName()


def prepare_class(kind: Any, noun: str) -> None:
    """Finish a class of worlds or universes that attrs has just made."""
    compare_shared_parts_once(kind)
    if "__attrs_init__" not in vars(kind) or "__init__" not in vars(kind):
        return  # attrs makes the first only for a class that has written the second
    ways_in = {"__attrs_init__", "__init__", "__setattr__"}
    if ways_in.isdisjoint(kind.__init__.__code__.co_names):
        raise WorldError(
            "Remove `__init__`, and list the fields in the class, as in `y: int = 0`. "
            f"{kind.__name__}.__init__ cannot assign to a frozen {noun}'s fields."
            + OR_MUTABLE
            * (noun == "world")
        )
