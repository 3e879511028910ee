"""A correct design gets no failure and no note, and each slip is found at its line."""

import sys
import textwrap

import pytest

from fishy._marking.checks.checklist import Checklist
from fishy._marking.results import Orders
from fishy._program.program import Program
from fishy._review import Outline, design_notes, review
from fishy.testing import check_class
from tests.designs import CORRECT, handed_in, load, slips

DESIGNS = [name for name in CORRECT if name != "tree"]  # which tests/review and contracts cover


@pytest.fixture(autouse=True)
def _own_path(monkeypatch):
    """Loading a program puts its folder on the path, and pytest notes its settings."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


def each(table):
    return pytest.mark.parametrize("slip", table.values(), ids=table)


def faults_of(path):
    return Checklist(path.parent, Orders(0.2)).check(path).faults


def failure_of(union, *laws, **options):
    with pytest.raises(AssertionError) as failure:
        check_class(union, *laws, **options)
    return failure.value.args[0]


def assert_found(slip, failure):
    assert slip.says in failure.message
    assert (failure.place.line, failure.place.file[-7:]) == (slip.line, "mine.py"), str(failure)
    code = textwrap.dedent(f"    {failure.call}")
    assert code.endswith(slip.shows)
    return code


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_design_keeps_its_contract_with_every_method_tried(name, tmp_path, capsys):
    check_class(load(CORRECT[name], tmp_path / "mine.py").UNION)
    assert capsys.readouterr().err.endswith(" and 0 laws.\n")


@pytest.mark.parametrize("name", DESIGNS)
def test_a_correct_design_passes_check_and_gets_no_note(name, tmp_path):
    path = handed_in(tmp_path / "work", name, CORRECT[name])
    assert faults_of(path) == []
    found = review(Program.load(path))
    assert list(map(str, found.notes)) == []
    assert found.caught == found.changes > 0


@each(slips.FOR_CHECK_CLASS)
def test_check_class_finds_a_slip_with_code_that_runs(slip, tmp_path):
    design = load(slip.source, tmp_path / "mine.py")
    code = assert_found(slip, failure := failure_of(design.UNION))
    try:
        exec(code, vars(design))
    except (AssertionError, AttributeError, IndexError, RuntimeError, TypeError):
        return
    assert "declared" in failure.message or not code  # a wrong type raises nothing by itself


def test_a_law_finds_a_slip_that_the_types_allow():
    def law(numbers):
        return numbers.sort().sort() == numbers.sort()

    check_class(load(CORRECT[slips.FOR_A_LAW.design]).UNION, law)
    assert slips.FOR_A_LAW.says in failure_of(load(slips.FOR_A_LAW.source).UNION, law).message


def test_a_reference_finds_a_slip_that_the_types_allow(tmp_path):
    slip = slips.FOR_A_REFERENCE
    design = load(slip.source, tmp_path / "mine.py")
    assert_found(slip, failure_of(design.UNION, like=load(CORRECT[slip.design]).UNION))


@each(slips.FOR_CHECK)
def test_check_finds_a_slip(slip, tmp_path):
    fault = faults_of(handed_in(tmp_path / "work", slip.design, slip.source))[0]
    assert slip.says in fault.message
    assert fault.code == slip.source.split("\n")[slip.line - 1].strip()


@each(slips.FOR_DESIGN_NOTES)
def test_a_slip_of_design_gets_one_note(slip, tmp_path):
    program = Program.load(handed_in(tmp_path, slip.design, slip.source))
    notes = design_notes(Outline.of(program))
    assert [(one.line, slip.says in one.text) for one in notes] == [(slip.line, True)], notes


@each(slips.FOR_STRENGTH_NOTES)
def test_a_weak_example_gets_one_note(slip, tmp_path):
    notes = review(Program.load(handed_in(tmp_path, slip.design, slip.source))).notes
    assert [(one.line, slip.says in one.text) for one in notes] == [(slip.line, True)], notes
