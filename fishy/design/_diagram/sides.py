"""Which way each field points: a tree's go down, a list's go right, and a grid's go all round."""

from collections import defaultdict

from fishy.design._diagram.nodes import LEFT_OUT, Field, Node, Side

_COMPASS = {
    Side.LEFT: {"left", "west", "w"},
    Side.RIGHT: {"right", "east", "e"},
    Side.TOP: {"up", "top", "above", "north", "n"},
    Side.BOTTOM: {"down", "bottom", "below", "south", "s"},
}
_USUAL = {
    Side.RIGHT: {"rest", "next", "cdr"},
    Side.LEFT: {"prev", "previous"},
    Side.TOP: {"parent"},
    Side.BOTTOM: {"left", "right"},
}
_Key = tuple[type, str]
"""A class, and the name of one of its fields."""
_Uses = list[tuple[Node, Field]]
"""One field of a class, in each node that has it."""


def choose_sides(nodes: list[Node]) -> set[type]:
    """Give a side to each field that ever points at a node. Return the classes that make grids."""
    uses: dict[_Key, _Uses] = defaultdict(list)
    for node in nodes:
        for field in node.fields:
            uses[node.kind, field.name].append((node, field))
    links = {key: uses[key] for key in uses if _is_link(key[1], uses[key])}
    forward = {key: links[key] for key in links if not _leads_back(links[key], nodes)}
    held = {
        key: {one.kind for _, field in forward[key] for one in field.targets} for key in forward
    }
    plural = {key for key in links if any(type(one.content) is list for _, one in links[key])}
    sequels = {key for key in forward if _is_sequel(key, held) and key not in plural}
    compasses = {kind: _compass([name for one, name in links if one is kind]) for kind, _ in links}
    for (kind, name), fields in links.items():
        if (kind, name) in forward:
            shape = Side.RIGHT if (kind, name) in sequels else Side.BOTTOM
        else:
            shape = Side.LEFT if any(one is kind for one, _ in sequels) else Side.TOP
        side = compasses[kind].get(name) or _named(name, _USUAL) or shape
        for _, field in fields:
            field.side = Side.BOTTOM if isinstance(field.content, list) else side
    return {kind for kind, compass in compasses.items() if compass}


def _is_link(name: str, uses: _Uses) -> bool:
    """Does this field point at something, or is it empty and named as one that might?"""
    contents = [field.content for _, field in uses]
    is_likely = bool(_named(name, _USUAL) or _named(name, _COMPASS)) and "None" in contents
    return (
        is_likely or LEFT_OUT in contents or any(isinstance(one, Node | list) for one in contents)
    )


def _named(name: str, table: dict[Side, set[str]]) -> Side | None:
    sides = [side for side, words in table.items() if words & set(name.lower().split("_"))]
    return sides[0] if len(sides) == 1 else None


def _compass(names: list[str]) -> dict[str, Side]:
    """Return the side that each field is named for, if they are those of a grid's cell."""
    sides = {name: side for name in names if (side := _named(name, _COMPASS))}
    are_distinct = len(set(sides.values())) == len(sides)
    return sides if are_distinct and {Side.RIGHT, Side.BOTTOM} <= set(sides.values()) else {}


def _leads_back(uses: _Uses, nodes: list[Node]) -> bool:
    """Does this field only ever point back at a node that came earlier, and points at this one?"""
    arrows = [(node, target) for node, field in uses for target in field.targets]
    return bool(arrows) and all(
        nodes.index(b) < nodes.index(a) and a in b.targets() for a, b in arrows
    )


def _is_sequel(key: _Key, held: dict[_Key, set[type]]) -> bool:
    """Is this the one field by which a class goes on, to more of itself or to its own end?"""
    kind, ends = key[0], held[key] - {key[0]}
    rivals = (one for one in held if held[one] & ends or (one[0] is kind and kind in held[one]))
    return kind in held[key] and set(rivals) == {key}
