"""Each kind of note, beside the correct code that looks most like it."""

from textwrap import dedent

import pytest

from fishy._review import Outline, design_notes
from tests.review.programs import load, marked

UNION = """
from __future__ import annotations
from dataclasses import dataclass
from attrs import frozen
class Chain: ...
class Empty(Chain): ...
@frozen
class Link(Chain):
    first: int
    rest: Chain
"""
PROGRAMS = {
    "purpose": '''
        class Shape:
            """A shape."""
            def area(self):
                """Return its area."""
        class Dot(Shape):  # note: purpose
            def __init__(self): self.x = 0
            def area(self): return 0
            def left(self):  # note: purpose
                """
                >>> Dot().left
                """
            # Return its right edge.
            @property
            def right(self): return 0
            @right.setter
            def right(self, x): self.x = x
        from attrs import field, frozen
        @frozen
        class Disc:
            """A disc."""
            r: int = field()
            @r.validator
            def _check(self, _, r): assert r > 0
        def helper(): return 1  # note: purpose
        def main(): helper()
        def test_it(): assert helper()
    ''',
    "example": '''
        from fishy.image import Image, circle
        class Unmade:  # note: example
            x: int
        class Ball:
            r: int = 1
            def shown(self):
                """
                >>> Ball().shown() + Ball().named()
                2
                """
                return self.r
            def named(self): return self.r
            def tested(self): return self.r
            def bare(self): return self.r  # note: example
            def faked(self):  # note: example
                """
                >>> 1
                1
                """
                return self.r
            def _private(self): return self.r
            def abstract(self): raise NotImplementedError
            def picture(self) -> Image: return circle(self.r, "solid", "red")
        class Cube(Ball):
            def shown(self): return -self.r  # note: example
        def test_it(): assert Ball().tested()
    ''',
    "type test": UNION
    + dedent("""
        def length(chain):
            while isinstance(chain, Link):  # note: type test
                chain = chain.rest
        def is_empty(chain): return type(chain) is Empty  # note: type test
        def head(chain):
            match chain:
                case Link(first): return first  # note: type test
        class Cat: ...
        class Dog: ...
        def speak(pet):
            if isinstance(pet, Cat): return "mew"  # note: type test
            if isinstance(pet, Dog): return "woof"
        def prepend(n, chain):
            if not isinstance(chain, Link | Empty):
                raise TypeError(chain)
            return isinstance(n, int) and isinstance(chain, Chain)
        class Loop(Chain):
            def __eq__(self, other): return isinstance(other, Loop)
            def on_receive(self, message): return isinstance(message, Link)
    """),
    "mode string": """
        ROUND = "round"
        class Shape:
            def __init__(self, kind): self.kind = kind
            def area(self): return 3 if self.kind == ROUND else 4  # note: mode string
            def corners(self): return 0 if self.kind == ROUND else 4
        class Light:
            color: str
            def wait(self):
                match self.color:  # note: mode string
                    case "red" | "green": return 3
        class Editor:
            text: str
            way: str
            def on_key(self, key):
                if key == "a" or key == "b" or self.text == "quit": return 1
                if self.text == "" or self.way == "left" or self.way == "up": return 2
    """,
    "reaching through": UNION
    + "    def second(self): return self.rest.first  # note: reaching through"
    + dedent("""
        @dataclass
        class Place:
            city: str
        @dataclass
        class Author:
            home: Place
            name: str
        @dataclass
        class Book:
            author: Author
            def city(self): return self.author.home.city  # note: reaching through
            def shout(self): return self.author.name.upper(), self.author.home
        class Cell:
            def __init__(self): self.next = self.prev = self
            def add(self, cell): cell.next = self.next; self.next.next.prev = cell
    """),
    "same method": """
        class Sum: ...
        class Number(Sum):
            def size(self): return 1
            def twice(self): return self.value() * 2
        class Plus(Sum):
            def size(self): return self.a.size() + self.b.size()
            def twice(self): return self.value() * 2  # note: same method
        class Times(Sum):
            def size(self): return self.a.size() + self.b.size()
            def twice(self):
                "Its own words make no difference."
                return self.value() * 2
    """,
    "unused field": '''
        from dataclasses import dataclass
        from fishy import World
        @dataclass
        class Ball(World):
            """
            >>> Ball(1, 2, 3).shown
            2
            """
            x: int
            shown: int
            color: str  # note: unused field
            tick_rate: float = 1
            def right(self): return self.x
        class Counter:
            def __init__(self):
                self.clicks = 0  # note: unused field
            def click(self): self.clicks += 1
        @dataclass
        class Record:
            title: str
        @dataclass(order=True)
        class Version:
            major: int
            def is_old(self): return self < Version(2)
    ''',
    "several jobs": """
        def report(lines):  # note: several jobs
            marks = []
            for line in lines:
                marks.append(int(line))
            total = 0
            for mark in marks:
                total += mark
            mean = total / len(marks)
            text = ""
            for mark in marks:
                if mark > mean:
                    text += str(mark)
            return text
        def merge(a, b):
            merged = []
            while a and b:
                if a[0] < b[0]:
                    merged.append(a.pop(0))
                else:
                    merged.append(b.pop(0))
            while a:
                one = a.pop(0)
                merged.append(one)
            while b:
                one = b.pop(0)
                merged.append(one)
            return merged
    """,
}


@pytest.mark.parametrize("kind", PROGRAMS)
def test_a_note_is_on_each_slip_and_on_nothing_else(kind, tmp_path):
    program = load(tmp_path, PROGRAMS[kind])
    notes = design_notes(Outline.of(program))
    found = [(note.line, note.kind) for note in notes if note.kind == kind]
    assert found == marked(PROGRAMS[kind]) != []
