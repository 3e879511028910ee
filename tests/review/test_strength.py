"""Which lines the examples run, and which changes they notice."""

import pytest

from fishy._review import Bench, Outline, changes_in, with_trials
from tests.review.programs import load, marked, reviewed

SIGN = '''
    def sign(n):
        """Tell which side of 0 a number is on.

        >>> {}
        {}
        """
        if n > 0:
            return "above"
        return "not above"
'''


def strength_of(found):
    kinds = ("not run", "unnoticed", "failing")
    return [(note.line, note.kind) for note in found.notes if note.kind in kinds]


@pytest.mark.parametrize(
    ("example", "answer", "caught", "notes"),
    [
        ("1", "1", 0, [(8, "not run")]),
        ("sign(5)", "'above'", 1, [(8, "unnoticed"), (10, "not run")]),
        ("sign(5), sign(-5)", "('above', 'not above')", 2, [(8, "unnoticed")]),
        ("sign(1), sign(0)", "('above', 'not above')", 3, []),
        ("sign(1), sign(0)", "0", 0, [(5, "failing"), *((n, "unnoticed") for n in (8, 9, 10))]),
    ],
)
def test_better_examples_catch_more(example, answer, caught, notes, tmp_path):
    found = reviewed(tmp_path, SIGN.format(example, answer))
    assert (found.caught, found.changes, strength_of(found)) == (caught, 3, notes)


def test_the_lines_that_nothing_ran_are_listed(tmp_path):
    found = reviewed(tmp_path, SIGN.format(1, 1))
    assert found.unrun == {str(tmp_path.resolve() / "mine.py"): [8, 9, 10]}


def test_tests_count_whatever_their_style(tmp_path):
    tests = """
        import unittest
        import pytest
        from mine import sign

        @pytest.fixture(scope="module")
        def above(): return sign(1)
        def test_above(above): assert above == "above"
        class Zero(unittest.TestCase):
            def test_it(self): self.assertEqual(sign(0), "not above")
        class TestFresh:
            def test_it(self):
                assert not vars(self)
                self.seen = sign(-1)
        def test_wrong(): assert sign(1) == 0
    """
    found = reviewed(tmp_path, SIGN.format(1, 1), test_mine=tests, test_broken="import mine; 1 +")
    assert (found.caught, strength_of(found)) == (3, [(1, "failing"), (15, "failing")])


PROGRAMS = {
    "a change that loops is caught, even if it swallows errors or squares a number": '''
        def power(base, times):
            """
            >>> power(3, 2), power(3, 0)
            (81, 3)
            """
            while times != 0:
                try:
                    base, times = base * base, times - 1
                except BaseException:
                    pass
            return base
    ''',
    "an example's own loop is work too": '''
        class Cell:
            """
            >>> cell = Cell().cut()
            >>> while cell:
            ...     cell = cell.next
            """
            def __init__(self): self.next = self
            def cut(self):
                self.next = None
                return self  # note: unnoticed
    ''',
    "an endless example is noted": '''
        def spin():
            """Spin.  # note: failing

            >>> spin()
            """
            while True: pass
    ''',
    "a cache hides no change, and state fakes no catch": '''
        from functools import cache
        class Ticket:
            count = 0
        LOG = []
        @cache
        def double(n):
            """
            >>> double(3)
            6
            """
            return n * 2
        def issue(age):
            """
            >>> issue(30), Ticket.count, LOG
            (True, 1, [30])
            """
            Ticket.count += 1
            LOG.append(age)
            return age >= 18  # note: unnoticed
    ''',
    "examples may depend on those before": '''
        LOG = []
        def first():
            """
            >>> first()
            """
            LOG.append("first")
        def last():
            """
            >>> last()
            'first'
            """
            return LOG[-1]
    ''',
    "what makes a constant is not blamed, but a demonstration excuses nothing": '''
        def double(n): return n * 2
        def half(n):
            """
            >>> SIX
            6
            """
            return n / 2  # note: not run
        SIX = double(3)
        print(half(2))
        if __name__ == "__main__":
            half(4)
    ''',
    "super, private names, decorators and wide letters survive a change": '''
        from attrs import define
        from functools import cached_property
        class Base:
            def grow(self): self.size += 1
        @define
        class Box(Base):
            """
            >>> box = Box(2); box.grow(); box.area
            ('é', 9)
            """
            size: int
            def grow(self): super().grow()
            def __side(self) -> int: return self.size
            @cached_property
            def area(self):
                return "é", (self.__side()
                    * self.size)
    ''',
}


@pytest.mark.parametrize("promise", PROGRAMS)
def test_a_note_is_on_each_weak_line_and_on_nothing_else(promise, tmp_path, monkeypatch):
    monkeypatch.setattr("fishy._review.strength.bench.MOST_STEPS", 5000)
    found = reviewed(tmp_path, PROGRAMS[promise])
    assert strength_of(found) == marked(PROGRAMS[promise])


@pytest.mark.parametrize(
    ("body", "can_matter"),
    [
        ("return a if a > b else b", False),
        ("return -a if a < 0 else a", False),
        ("if a > b: a = b", False),
        ("if a > b: return a + 1\n    return b + 1", False),
        ("if a == b: return 0\n    return 'x' if a < b else 'y'", False),
        ("return Cons(a, b) if a < b.first else Cons(b.first, f(a, b.rest))", False),
        ("return 1 if a <= 1 else a * f(a - 1, b)", False),
        ("return a if a.size > b.size else b", True),
        ("return Cons(a.first, b) if a.first > b else b", True),
        ("return Node(b.n, a) if a < b.n else Node(b.n, b)", True),
    ],
)
def test_a_boundary_is_changed_only_where_that_can_matter(body, can_matter, tmp_path):
    changes = changes_in(Outline.of(load(tmp_path, f"def f(a, b):\n    {body}")).methods)
    assert any(one.slip.words.startswith(("`<", "`>")) for one in changes) == can_matter


def test_a_change_knows_its_method_and_lasts_for_a_with(tmp_path):
    program = load(tmp_path, SIGN.format("sign(0)", "'not above'"))
    methods, sign, names = Outline.of(program).methods, program.names["sign"], program.names
    change = changes_in(methods)[0]
    assert (change.method.name, change.slip.words) == ("sign", "`>` becomes `>=` in `n > 0`")
    with change.applied():
        assert sign(0) == "above"

    def catches(trials):
        with Bench.of(methods, trials) as bench:
            return bench.catches(change)

    assert with_trials(program.examples, [], tmp_path, catches)
    assert (sign(0), program.names) == ("not above", names)
