"""Which parts of a value get a box, which are written in place, and which are left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any

from fishy.design._diagram.nodes import LEFT_OUT, Field, Node
from fishy.design._diagram.wording import brief, named_items
from fishy.design._parts import BRACKETS, collection_of, fields_of, is_atom, is_pythons
from fishy.image import Image

_MOST_BOXES = 100
_BUDGETS = (32, 22, 15, 11, 7, 4, 1)  # of boxes, for ever shorter abridgements
_FURTHEST = 15  # steps from its start that an abridgement goes
_MOST_ITEMS = 12  # that are written out, of one collection
_CROWD = 24  # among more objects than this, one as small as a point is written in place
_MOST_COUNTED = 20_000
_LINE = 44  # letters


class Abridger:
    """Finds all the objects in a value and how each is held, and then chooses among them."""

    def __init__(self, root: object, marked: object) -> None:
        self._root, self._marked = root, marked
        self._uses = Counter([id(root)])
        self._holders: dict[int, object] = {}
        self._count, self._is_counted = 0, True
        held: dict[tuple[type, str], set[type]] = defaultdict(set)
        queue = [] if is_atom(type(root)) else [root]
        for one in queue:
            if self._count >= _MOST_COUNTED and (marked is None or id(marked) in self._uses):
                self._is_counted = False
                break
            self._count += not _is_bare(one)
            for name, part in [
                *fields_of(one).items(),
                *(("", item) for _, item in named_items(one)),
            ]:
                if not is_atom(type(part)):
                    held[type(one), name].add(type(part))
                    self._uses[id(part)] += 1
                    if self._uses[id(part)] == 1:
                        self._holders[id(part)] = one
                        queue.append(part)
        # Such as Leaf, which takes turns with Node. It keeps its box, however small it is.
        self._cases = {kind for kinds in held.values() if len(kinds) > 1 for kind in kinds}

    def versions(self) -> Iterator[tuple[list[Node], str]]:
        """Yield the nodes of ever shorter versions, each with a notice unless it is the whole."""
        if len(steps := self._nearest(self._root, _MOST_BOXES)) <= _MOST_BOXES:
            yield list(steps), ""
        holder = self._holders.get(id(self._marked), self._root)
        starts = [self._root, self._holders.get(id(holder), holder), holder, self._marked]
        size = f"{'' if self._is_counted else 'over '}{self._count:,}"
        for budget in _BUDGETS:
            for start in starts:
                nodes = _abridged(self._nearest(start, budget), budget)
                if id(self._marked) not in self._holders or self._shows_mark(nodes):
                    break
            whole = f" from {size} objects" if self._count > len(nodes) else ""
            where = "" if start is self._root else " to those around self"
            yield nodes, f"Abridged{whole}{where}. Each {LEFT_OUT} stands for more."

    def _shows_mark(self, nodes: list[Node]) -> bool:
        written = [one for node in nodes for field in node.fields for one in (field, *field.cells)]
        shown: list[Node | Field] = [*nodes, *(one for one in written if one.content != LEFT_OUT)]
        return any(one.value is self._marked for one in shown)

    def _nearest(self, start: object, budget: int) -> dict[Node, int]:
        """Return one node more than the budget, if there are so many, each with its distance."""
        nodes = {id(start): Node(start)}
        steps: dict[Node, int] = {}
        ticket = count()
        queue = [(0, next(ticket), nodes[id(start)])]
        while queue and len(steps) <= budget:
            distance, _, node = heappop(queue)
            if node not in steps:
                steps[node], node.fields = distance, self._fields(node.value, nodes, budget)
                for field in node.fields:
                    # A later item counts as further off, so a board is cut to one corner.
                    for further, target in enumerate(field.targets, 1):
                        heappush(queue, (distance + further, next(ticket), target))
        return steps

    def _fields(self, value: object, nodes: dict[int, Node], budget: int) -> list[Field]:
        def cell(name: str, part: Any, words: str | None) -> Field:
            if issubclass(type(part), Image):
                return Field(name, part, part)
            return Field(name, words or nodes.setdefault(id(part), Node(part)), part)

        def collection(name: str, part: object) -> Field:
            items = named_items(part)[:budget]
            cells = [cell(key, item, self._words(item)) for key, item in items]
            return Field(name, self._listed(part) or _with_the_rest(cells, part), part)

        def field(name: str, part: object) -> Field:
            if _is_bare(part) and self._uses[id(part)] <= 1:
                return collection(name, part)
            return cell(name, part, self._words(part) or self._small(part))

        if is_atom(type(value)):
            return [field("", value)]
        fields = [field(name, part) for name, part in fields_of(value).items()]
        return [*fields, collection("", value)] if collection_of(type(value)) else fields

    def _words(self, value: object, depth: int = 0) -> str | None:
        """Write a value out, unless it is an object, or is shared and can change."""
        if is_atom(type(value)):
            return None if issubclass(type(value), Image) else brief(value)
        is_alone = self._uses[id(value)] <= 1 or type(value) in (tuple, frozenset)
        return self._listed(value, depth) if _is_bare(value) and is_alone and depth < 3 else None

    def _listed(self, collection: object, depth: int = 0) -> str | None:
        base, items = collection_of(type(collection)), named_items(collection)
        parts: list[str] = []
        for key, item in items:
            if len(parts) == _MOST_ITEMS and (is_atom(type(item)) or _is_bare(item)):
                parts.append(f"{LEFT_OUT} {len(items) - _MOST_ITEMS:,} more")
                break
            if (words := self._words(item, depth + 1)) is None:
                return None
            parts.append(f"{key}: {words}" if issubclass(base, dict) else words)
        if base in (set, frozenset) and not parts:
            return f"{base.__name__}()"
        inside = (",\n " if sum(map(len, parts)) > _LINE else ", ").join(parts)
        return BRACKETS[base].format(inside + "," * (base is tuple and len(parts) == 1))

    def _small(self, value: object) -> str | None:
        """Write out an object such as a point, if there is a crowd and no sharing to be seen."""
        kind, parts = type(value), fields_of(value).values()
        if self._count <= _CROWD or kind in self._cases or collection_of(kind):
            return None
        is_frozen = kind.__hash__ not in (None, object.__hash__)
        is_like_a_number = is_frozen and {*map(type, parts)} in ({int}, {float}, {int, float})
        is_plain = all(is_atom(type(part)) and self._words(part) for part in parts)
        if not (is_like_a_number or (is_plain and self._uses[id(value)] == 1)):
            return None
        words = f"{kind.__name__}({', '.join(map(brief, parts))})"
        return words if len(words) <= _LINE else None


def _is_bare(value: object) -> bool:
    """Is this one of Python's own collections?"""
    return is_pythons(type(value)) and bool(collection_of(type(value)))


def _abridged(steps: dict[Node, int], budget: int) -> list[Node]:
    """Keep the nearest nodes, in whole levels if that leaves enough, and cut the other arrows."""
    limit = min([_FURTHEST + 1, *list(steps.values())[budget:]])
    nodes = [node for node in steps if steps[node] < max(limit, 2)][:budget]
    for field in (field for node in nodes for field in node.fields):
        for cell in field.cells:
            if isinstance(cell.content, Node) and cell.content not in nodes:
                cell.content = LEFT_OUT
        if isinstance(field.content, list):
            cells = [cell for cell in field.content if cell.content != LEFT_OUT]
            field.content = _with_the_rest(cells, field.value)
    return nodes


def _with_the_rest(cells: list[Field], collection: object) -> list[Field]:
    rest = len(named_items(collection)) - len(cells)
    return [*cells, Field(f"{rest:,} more", LEFT_OUT)] if rest else cells
