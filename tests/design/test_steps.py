"""Each step is true, and the code runs once, as it is written."""

from dataclasses import dataclass
from functools import cache, cached_property

import pytest
from attrs import frozen

from fishy.design._trace import memento
from fishy.design.internal import steps_of, worth_showing
from trees import Leaf, Node, TernaryTree  # noqa: F401  (the expressions use them)


@dataclass(frozen=True)
class Empty:
    def length(self):
        return 0

    def total(self):
        return 0


@dataclass(frozen=True)
class Cons:
    first: int
    rest: object

    def length(self):
        return 1 + self.rest.length()

    def total(self):
        rest = self.rest.total()
        return self.first + rest


class Shape:
    def area(self):
        return 1

    def describe(self):
        return f"about {self.area()}"


class Square(Shape):
    def __init__(self, side):
        self.side = side

    @property
    def half(self):
        return self.side / 2

    @cached_property
    def double(self):
        return self.side * 2

    @classmethod
    def unit(cls):
        return cls(1)

    def area(self):
        return self.half**2 - super().area()


@frozen
class Vec:
    x: int

    def __add__(self, other):
        return Vec(self.x + other.x)

    def __mul__(self, other):
        return NotImplemented

    def __rmul__(self, times):
        return Vec(times * self.x)

    def __lt__(self, other):
        return self.x < other.x

    def __len__(self):
        return self.x

    def __getitem__(self, at):
        return self.x - at


@frozen
class Rose:
    n: int
    kids: tuple = ()

    def sum(self):
        return self.n + sum(map(Rose.sum, self.kids))

    def scaled(self, n):
        return [self.n * n] + [x for kid in self.kids for x in kid.scaled(n)]

    def values(self):
        yield self.n
        for kid in self.kids:
            yield from kid.values()


class Counter:
    def __init__(self, count):
        self.count = count

    def bump(self):
        self.count += 1
        return self.count

    def around(self):
        return self.count + self.bump() + self.count

    def reset(self):
        self.count = 0


def fact(n):
    return 1 if n == 0 else n * fact(n - 1)


def minus(a, b=1):
    return a - b


@cache
def square(n):
    return n**2


def total(xs):
    return 0 if not xs else xs[0] + total(xs[1:])


def grow(xs):
    xs.append(0)
    return [9]


def joined(xs):
    return xs + grow(xs)


def count_up(xs):
    found = 0
    for x in xs:
        if x > 1:
            found += x
    return found


def sign(n):
    if n > 0:
        n = 1
    elif minus(n):
        n = -1
    return n


def careful(n):
    try:
        return 1 // n
    except ZeroDivisionError:
        return 0


def lines(expression, names=None):
    return [str(step) for step in steps_of(expression, names or dict(globals()))]


def test_the_sum_of_a_tree():
    assert lines("Node(2, Leaf(3), Leaf(-1), Leaf(4)).sum()") == [
        "Node(2, Leaf(3), Leaf(-1), Leaf(4)).sum()",
        "2 + Leaf(3).sum() + Leaf(-1).sum() + Leaf(4).sum()",
        "2 + 3 + Leaf(-1).sum() + Leaf(4).sum()",
        "2 + 3 + -1 + Leaf(4).sum()",
        "2 + 3 + -1 + 4",
        "8",
    ]


@pytest.mark.parametrize(
    ("expression", "one_step"),
    [
        ("Cons(5, Cons(6, Empty())).length()", "1 + (1 + Empty().length())"),
        ("Cons(5, Cons(6, Empty())).total()", "5 + 6"),
        ("Node(2, Leaf(3), Leaf(1), Leaf(4)).contains(1)", "True or Leaf(4).contains(1)"),
        ("Leaf(-3).map(lambda n: n ** 2)", "Leaf((-3) ** 2)"),
        ("(lambda a: lambda b: a - b)(1)(2)", "1 - 2"),
        ("Square(4).area()", "2.0 ** 2 - Shape.area(Square(4))"),
        ("Square.unit().half", "1 / 2"),
        ("1 + Square(4).double", "1 + (4 * 2)"),
        ("Square(4).describe()", "'about 3.0'"),
        ("len(2 * (Vec(1) + Vec(2)))", "len(2 * Vec(1 + 2))"),
        ("Vec(2) * Vec(3).x if False else Vec(5)[1]", "5 - 1"),
        ("not Vec(2) > Vec(1)", "not (1 < 2)"),
        ("(Vec(1), 2) < (Vec(2), 1)", "True"),
        ("sorted([Vec(2), Vec(1)])", "[Vec(1), Vec(2)]"),
        ("Rose(1, (Rose(2), Rose(3))).sum()", "1 + sum(map(Rose.sum, (Rose(2), Rose(3))))"),
        (
            "Rose(1, (Rose(2),)).scaled(5)",
            "[1 * 5] + [x for kid in (Rose(2),) for x in kid.scaled(5)]",
        ),
        ("sum(n for n in Rose(1, (Rose(2),)).values())", "3"),
        ("fact(3)", "3 * (2 * fact(1))"),
        ("10 - minus(5, 2)", "10 - (5 - 2)"),
        ("minus(1, 3) ** 2", "(-2) ** 2"),
        ("minus(b=2, a=9).bit_length()", "(7).bit_length()"),
        ("-minus(3) if minus(1) else square(minus(0))", "(-1) ** 2"),
        ("total([1, 2])", "1 + (2 + total([]))"),
    ],
)
def test_every_step_has_the_value_of_the_whole(expression, one_step):
    square.cache_clear()
    board = [line for line in lines(expression) if line[0] != " "]
    assert one_step in board
    assert [eval(line) for line in board] == [eval(expression)] * len(board)


def test_a_method_with_statements_steps_by_line():
    assert lines("count_up([2])") == [
        "count_up([2])",
        "  found = 0  # xs = [2]",
        "  for x in xs:  # xs = [2], found = 0",
        "  if x > 1:  # xs = [2], found = 0, x = 2",
        "  found += x  # xs = [2], found = 0, x = 2",
        "  for x in xs:  # xs = [2], found = 2, x = 2",
        "2",
    ]
    assert lines("Cons(5, Empty()).total()")[2:4] == ["  rest = Empty().total()", "  rest = 0"]
    assert lines("Counter(3).reset()")[-2:] == ["  return  # self = Counter(0)", "None"]


def test_an_elif_stays_an_elif_as_its_test_is_worked_out():
    assert lines("sign(0)")[2:5] == [
        "  elif minus(n):  # n = 0",
        "  elif minus(0, 1):",
        "  elif 0 - 1:",
    ]


def test_a_frozen_tree_is_not_gone_through_again_at_every_step(monkeypatch):
    opened, usual = [], memento._contents
    monkeypatch.setattr(memento, "_contents", lambda value: opened.append(value) or usual(value))
    steps_of("tree.sum()", {"tree": TernaryTree.from_values(range(40))})
    assert len(opened) < 40 * 40 / 2


def test_a_bare_return_is_written_once():
    def stop():
        return

    assert list(map(str, steps_of("stop()", {"stop": stop}))) == ["stop()", "  return", "None"]


def test_a_call_that_python_makes_for_itself_is_worked_out_aside():
    assert lines("max(Vec(2), Vec(1))")[1:] == [
        "  Vec(2).__lt__(Vec(1))",
        "  2 < 1",
        "  False",
        "Vec(2)",
    ]


def test_a_value_is_never_shown_before_or_after_its_time():
    counter = Counter(0)
    assert lines("counter.around()", {"counter": counter})[2:] == [
        "0 + Counter(0).bump() + self.count",
        "  self.count += 1  # self = Counter(0)",
        "0 + 1 + self.count",
        "2",
    ]
    assert counter.count == 1
    assert lines("joined([1])")[-3:] == ["xs + [9]", "[1, 0] + [9]", "[1, 0, 9]"]


def test_an_error_is_a_step_whether_or_not_it_is_caught():
    assert lines("1 + minus(1, None)")[-1].startswith("TypeError: unsupported operand")
    caught = lines("careful(0)")
    assert [line.split(":")[0] for line in caught[2:]] == [
        "1 // 0",
        "ZeroDivisionError",
        "  except ZeroDivisionError",
        "0",
    ]


def test_an_error_that_counts_as_false_is_still_an_error():
    source = "class Hollow(Exception):\n  __len__ = lambda self: 0\nraise Hollow('no')"
    assert lines(source)[-1] == "Hollow: no"


def test_a_generator_that_is_thrown_away_takes_no_step():
    assert lines("any(Rose(1).values())")[-2:] == ["  1", "True"]


def test_code_with_no_source_shows_its_calls():
    exec("def down(n):\n return n and down(n - 1)", names := {})
    assert lines("1 + down(1)", names) == ["1 + down(1)", "  down(0)", "  0", "1 + 0", "1"]


def test_a_new_object_is_the_value_of_its_class_call():
    exec("class Box:\n def __init__(this, n): this.n = n", names := {})
    assert lines("Box(1 + 1).n", names) == ["Box(1 + 1).n", "Box(2).n", "2"]


def test_a_statement_of_a_repl_takes_effect():
    names = dict(globals())
    assert lines("x = minus(3, 1)", names) == ["x = minus(3, 1)", "x = 3 - 1", "x = 2"]
    assert names["x"] == 2


def test_an_endless_run_shows_its_start_and_what_repeats():
    steps = worth_showing(steps_of("fact(-1)", dict(globals())))
    assert len(steps) == 21
    assert "The limit is 100 calls deep. What repeats: fact(-" in str(steps[-1])
