"""Taking any value apart, for the code that inspects, checks or digests a world."""

import dataclasses
from collections.abc import Mapping, Set

import attrs

from fishy.image import Image


def parts(value: object) -> list[tuple[str, object]]:
    """Return what a value holds, each part with the label that follows the value's name.

    >>> from fishy import Rng
    >>> parts(Rng(7)), parts(("a", "b")), parts(7)
    ([('.seed', 7)], [('[0]', 'a'), ('[1]', 'b')], [])
    """
    if isinstance(value, tuple | list):
        return [(f"[{index}]", item) for index, item in enumerate(value)]
    if isinstance(value, Mapping):
        return [(f"[{key!r}]", item) for key, item in value.items()]
    if isinstance(value, Set):
        return [("{…}", item) for item in value]
    return [(f".{name}", getattr(value, name)) for name in field_names(value)]


def field_names(value: object) -> list[str]:
    """Return the fields that count when two such values are compared. A picture has none."""
    if isinstance(value, Image):
        return []
    kind = type(value)
    if attrs.has(kind):
        return [field.name for field in attrs.fields(kind) if field.eq]
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind) if field.compare]
    return []


def same(one: object, other: object) -> bool:
    """Are two values known to be equal? Those too deep for attrs' `==` are not."""
    try:
        return one is other or bool(one == other)
    except (RecursionError, ValueError):  # an array has no one answer
        return False
