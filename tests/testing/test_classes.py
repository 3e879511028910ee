"""`check_class`, on designs as students write them."""

import random
import re
import sys
import textwrap
from collections.abc import Callable
from datetime import date

import pytest
from attrs import define, field, frozen

from fishy.testing import check_class
from tests.designs import CORRECT, load

TREE = CORRECT["tree"]
SOLUTION = load(TREE).UNION


def failure_of(*given, **options):
    """Return what a failure says, and the code that it shows."""
    with pytest.raises(AssertionError) as failure:
        check_class(*given, **options)
    message, _, code = str(failure.value).partition("To see it:\n")
    return message, textwrap.dedent(code)


def spoilt(*changes, source=TREE):
    for right, wrong in changes:
        assert right in source
        source = source.replace(right, wrong)
    return load(source).UNION


@pytest.mark.parametrize("name", ["bare", "deques", "shapes"])
def test_a_design_typed_at_a_prompt_is_like_itself(name):
    check_class(load(CORRECT[name]).UNION, like=load(CORRECT[name]).UNION)


def test_a_law_fails_on_the_smallest_value_as_code_that_fails_too():
    message, code = failure_of(SOLUTION, "size", lambda t: t.map(lambda n: -n).max() == -t.max())
    assert message.startswith("The law does not hold.")
    assert code.count("Leaf(0)") >= 2
    assert code.endswith(")\nassert t.map(lambda n: -n).max() == -t.max()")
    with pytest.raises(AssertionError):
        exec(code, vars(load(TREE)))


def test_a_law_with_no_source_is_known_by_its_number():
    typed = load(CORRECT["mobiles"] + "LAWS = lambda m: True, lambda m: m.weight() != 0")
    message, code = failure_of(typed.UNION, *typed.LAWS)
    assert re.fullmatch(r"Law 2 does not hold\.\nAt <stdin>, line \d+, in <lambda>\.\n", message)
    assert code == "m = Bauble(0)\nassert law(m)  # where `law` is your law 2"


def test_a_base_that_leans_on_its_cases_is_no_case_itself():
    source = """class UNION:
        def __init__(self, name: str): self.name = name
        def greet(self) -> str: return self.name + self.sound()
    \nclass Cat(UNION):
        def sound(self) -> str: return "mew"
    """
    check_class(load(source).UNION)


def test_a_law_takes_the_types_that_it_annotates_and_may_assert():
    def is_short(tree, words: list[str], f: Callable[[int], int]):
        assert len(words) + f(0) * 0 < 2

    code = failure_of(SOLUTION, "size", is_short)[1]
    assert code.startswith("tree = Leaf(0)\nwords = ['', '']\nf = lambda a: ")
    assert code.endswith("\nis_short(tree, words, f)")


def test_a_law_that_could_never_fail_is_refused():
    def forgets(tree):
        tree.size() > 0  # noqa: B015

    assert "Add its `return`" in failure_of(SOLUTION, "size", forgets)[0]
    assert "all(...)" in failure_of(SOLUTION, "size", lambda tree: (n for n in [tree]))[0]


def test_every_answer_must_agree_with_the_reference():
    student = spoilt(("self.middle.sum() + ", ""))
    message, code = failure_of(student, like=SOLUTION)
    assert message.startswith("Node.sum should return 1, but returned 0.")
    assert code == "assert Node(0, Leaf(0), Leaf(1), Leaf(0)).sum() == 1"
    assert "Node.max" in failure_of(spoilt(("return max(", "return max(0, ")), like=SOLUTION)[0]
    assert "class Node" in failure_of(spoilt(("class Node", "class Nod")), like=SOLUTION)[0]


def test_a_student_must_refuse_just_what_the_reference_refuses():
    lists = CORRECT["lists"]
    strict, lax = load(lists).UNION, spoilt(("raise IndexError", "return str"), source=lists)
    assert "should raise IndexError" in failure_of(lax, "nth", like=strict)[0]
    assert "IndexError: the list is too short" in failure_of(strict, "nth", like=lax)[0]


def test_a_mutable_object_is_compared_after_some_steps():
    deques = CORRECT["deques"]
    solution, stack = load(deques).UNION, spoilt(("_ring.after\n", "_ring.before\n"), source=deques)
    assert failure_of(stack, like=solution)[1].count("push") == 2
    idle = spoilt(("        link = Link(item)", "        return"), source=deques)
    assert "should change the Deque" in failure_of(idle, "push", like=solution)[0]


def test_a_method_that_crashes_loops_or_is_missing_costs_only_itself(monkeypatch):
    monkeypatch.setattr("fishy.testing._classes.search._PATIENCE", 0.1)
    student = spoilt(
        ("return 1\n", "while True: pass\n"),
        ("self.middle.sum()", "1 / 0"),
        (
            'def max(self) -> float:\n        """Return the largest value in this l',
            'def m(_):\n        """',
        ),
    )
    assert "Leaf.size did not return" in failure_of(student, "size", like=SOLUTION)[0]
    assert "ZeroDivisionError" in failure_of(student, "sum", like=SOLUTION)[0]
    assert "Define `max` in Leaf" in failure_of(student, "max", like=SOLUTION)[0]
    check_class(student, "prod", "Leaf.sum", like=SOLUTION)
    assert any(case.__abstractmethods__ for case in student.__subclasses__())


def test_bad_arguments_are_errors_and_not_failures():
    with pytest.raises(ValueError, match=r"no method 'summ'\. Did you mean 'sum'"):
        check_class(SOLUTION, "summ")
    with pytest.raises(TypeError, match="a class of yours, or a union, given 3"):
        check_class(3)
    with pytest.raises(TypeError, match="a law or a method's name"):
        check_class(SOLUTION, SOLUTION)


def test_a_class_that_cannot_be_made_needs_examples():
    @frozen
    class Birthday:
        day: date

        def year(self) -> int:
            return self.day.year

    assert failure_of(Birthday)[0].startswith("Give it `examples`")
    check_class(Birthday, examples=[Birthday(date(2000, 1, 2))])
    assert "Birthday.day is declared as date" in failure_of(Birthday, examples=[Birthday(2)])[0]


def test_a_protocol_stands_for_the_classes_beside_it():
    source = "from typing import Protocol\nclass UNION(Protocol):\n    def n(self) -> int: ...\n"
    source += "class One:\n    def n(self) -> int: return 1.5"
    assert failure_of(load(source).UNION)[1] == "One().n()"


def test_an_error_that_a_docstring_names_is_a_refusal_and_a_deck_may_shuffle():
    @define
    class Deck:
        cards: list[int] = field(factory=lambda: [1, 2, 3])

        def shuffle(self) -> None:
            random.shuffle(self.cards)

        def deal(self) -> int:
            """Take the top card, or raise IndexError."""
            return self.cards.pop()

    chance = random.getstate()
    check_class(Deck)
    assert random.getstate() == chance


def test_a_number_that_the_code_compares_with_is_tried():
    source = "class UNION:\n    def is_adult(self, age: int) -> bool: return age >= 18"
    code = failure_of(spoilt((">=", ">"), source=source), like=load(source).UNION)[1]
    assert code == "assert UNION().is_adult(18) is True"


def test_annotations_are_read_as_this_python_writes_them():
    source = CORRECT["lists"].replace("return 0", "return 0.5")
    if sys.version_info >= (3, 12):
        source = source.replace("List = Empty", "type List[T] = Empty")
    if sys.version_info >= (3, 14):
        source = source.replace("from __future__ import annotations", "")
    assert failure_of(load(source).UNION)[1] == "Empty().length()"
    wrong = source.replace("0.5", "0").replace("self.rest.map(f)", "None")
    assert "Cons.rest is declared as Empty | Cons[T]" in failure_of(load(wrong).UNION, "map")[0]
