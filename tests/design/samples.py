"""Values and classes of the kinds that a course draws."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from attrs import frozen

from fishy.games.pond import Pond
from fishy.image import circle, star
from trees import TernaryTree


class Search:
    """A plain binary search tree, with None for an empty one."""

    def __init__(self, key: int, parent: Search | None = None):
        self.key = key
        self.left: Search | None = None
        self.right: Search | None = None
        if parent:
            self.parent = parent


def search_tree(*keys, has_parents=False):
    root = Search(keys[0])
    for key in keys[1:]:
        node = root
        while child := getattr(node, side := "left" if key < node.key else "right"):
            node = child
        setattr(node, side, Search(key, node if has_parents else None))
    return root


class Genre(Enum):
    NOVEL = 1
    VERSE = 2


class Author(NamedTuple):
    name: str
    born: int


@frozen
class Book:
    title: str
    author: Author
    genre: Genre = Genre.NOVEL


class Shelf(ABC):
    @abstractmethod
    def count(self) -> int: ...

    def is_empty(self) -> bool:
        return not self.count()


@frozen
class Empty(Shelf):
    def count(self) -> int:
        return 0


@frozen
class Cons(Shelf):
    first: Book
    rest: Shelf

    def count(self) -> int:
        return 1 + self.rest.count()


def cons_list(*items):
    shelf = Empty()
    for item in reversed(items):
        shelf = Cons(item, shelf)
    return shelf


@dataclass
class Num:
    value: int


@dataclass
class Neg:
    operand: Expression


@dataclass
class Add:
    one: Expression
    other: Expression


Expression = Num | Neg | Add


class Link:
    __slots__ = ("data", "next", "prev")


class Sentinel:
    pass


@dataclass
class Deque:
    header: Sentinel


def deque_of(*items):
    links = [Sentinel(), *(Link() for _ in items)]
    for link, item in zip(links[1:], items, strict=True):
        link.data = item
    for one, other in pairwise([*links, links[0]]):
        one.next, other.prev = other, one
    return Deque(links[0])


@dataclass(eq=False)
class Vertex:
    name: str
    neighbours: list[Vertex] = field(default_factory=list)


@dataclass
class Graph:
    vertices: list[Vertex]


def graph_of(edges):
    vertices = {name: Vertex(name) for name in sorted(set(edges) - {" "})}
    for one, other in edges.split():
        vertices[one].neighbours.append(vertices[other])
    return Graph(list(vertices.values()))


@dataclass(eq=False)
class Cell:
    color: str
    left: Cell | None = None
    top: Cell | None = None
    right: Cell | None = None
    bottom: Cell | None = None


@dataclass
class Board:
    cells: list[list[Cell]]
    moves: int = 0


def board_of(columns, rows):
    cells = [
        [Cell(("red", "teal", "gold")[x * y % 3]) for x in range(columns)] for y in range(rows)
    ]
    for row in cells:
        for one, other in pairwise(row):
            one.right, other.left = other, one
    for upper, lower in pairwise(cells):
        for one, other in zip(upper, lower, strict=True):
            one.bottom, other.top = other, one
    return Board(cells)


def random_graph(size, degree):
    chance, vertices = Random(1), [Vertex(str(n)) for n in range(size)]
    for vertex in vertices:
        vertex.neighbours = chance.sample(vertices, degree)
    return Graph(vertices)


def minefield(side):
    cells = {(x, y): Vertex(f"{x},{y}") for y, x in product(range(side), repeat=2)}
    for (x, y), cell in cells.items():
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        cell.neighbours = [cells[at] for at in around if at in cells and at != (x, y)]
    return Graph(list(cells.values()))


@dataclass
class Folder:
    name: str
    children: list[Folder] = field(default_factory=list)


def circular():
    tree = search_tree(4, 2, 6, 1, 3)
    tree.left.left.left = tree
    return tree


def shared():
    part = Add(Num(1), Num(2))
    return Add(Neg(part), Add(part, Num(3)))


AUSTEN = Author("Austen", 1775)
BOOKS = [Book("Emma", AUSTEN), Book("Persuasion", AUSTEN), Book("Odes", Author("Keats", 1795))]
VALUES = {
    "ternary": lambda: TernaryTree.from_values(range(13)),
    "search": lambda: search_tree(8, 3, 10, 1, 6, 14, 4, 7, 13),
    "parents": lambda: search_tree(8, 3, 10, 1, 6, 14, has_parents=True),
    "numbers": lambda: cons_list(3, 1, 4),
    "books": lambda: cons_list(*BOOKS),
    "long": lambda: cons_list(*range(20)),
    "expression": lambda: Add(Neg(Neg(Num(1))), Add(Num(2), Num(3))),
    "shared": shared,
    "circular": circular,
    "deque": lambda: deque_of("abc", "bcd", "cde"),
    "empty deque": deque_of,
    "graph": lambda: graph_of("AB AC BC BD CE DE ED EF FA"),
    "board": lambda: board_of(4, 3),
    "cell": lambda: board_of(3, 3).cells[1][1],
    "minefield": lambda: minefield(4),
    "tangle": lambda: random_graph(12, 12),
    "folders": lambda: Folder("/", [Folder("bin"), Folder("home", [Folder("al"), Folder("bo")])]),
    "collections": lambda: {
        "rows": [[0] * 3] * 2,
        "mixed": (1, Num(2), star(15, "solid", "gold")),
        "set": {Author("Keats", 1795), AUSTEN},
        "sprite": Num(circle(200, "solid", "tomato")),
    },
    "pond": lambda: Pond.start(seed=1),
    "huge tree": lambda: TernaryTree.from_values(range(1000)),
    "huge list": lambda: cons_list(*range(5000)),
    "huge board": lambda: board_of(100, 60),
    "huge array": lambda: [Num(n) for n in range(1000)],
}
