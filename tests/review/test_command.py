"""The command, and what it says of our own designs."""

from pathlib import Path

from attrs import evolve

from fishy._program.examples import outcomes_of
from fishy._program.program import Program
from fishy._review import Outline, design_notes, review
from fishy.cli import main
from fishy.cli._copy import copy_source
from tests.marking.hand_ins import hand_in
from tests.review.programs import load

SIX = ("body", "food", "fish", "player", "snacks", "pond")
RECKLESS = '''\
import os

def tidy(n):
    """Tidy up after a number that is too large.

    >>> tidy(1), tidy(2)
    (None, None)
    """
    if n > 1 and n != 2:
        os.remove({!r})
    if n < 1:
        os._exit(1)
'''


def test_our_trees_get_no_note(tmp_path):
    copy_source("trees", tmp_path / "mine")
    found = review(Program.load(tmp_path / "mine" / "tree.py"))
    assert found.notes == []
    assert found.caught == found.changes > 30


def test_the_ponds_six_files_get_no_note(tmp_path):
    copy_source("fishy", tmp_path / "reviewed_pond")
    pond = Program.load(tmp_path / "reviewed_pond")
    six = [one for one in pond.modules if Path(one.__file__).stem in SIX]
    found = review(evolve(pond, modules=(pond.modules[0], *six)))  # the art would take long
    notes = found.notes + design_notes(Outline.of(pond))
    assert [one for one in notes if Path(one.file).stem in SIX] == []
    assert found.caught == found.changes > 100


def test_a_change_can_neither_damage_a_file_nor_end_the_review(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    source = RECKLESS.format(str(tmp_path / "work" / "essay.txt"))
    work = hand_in(tmp_path / "work", {"mine.py": source, "essay.txt": "Mine."})
    assert main(["review", "work/mine.py"]) == 0
    assert {one.name: one.read_text() for one in work.iterdir()} == {
        "mine.py": source,
        "essay.txt": "Mine.",
    }
    *notes, score = capsys.readouterr().out.splitlines()
    assert [note.split(": ")[0] for note in notes] == [
        f"{Path('work/mine.py')}:{n}" for n in (10, 12)
    ]
    assert score == "Examples catch 4 of 6 changes."


def test_a_program_that_is_missing_or_cannot_load_gets_its_reason(tmp_path, capsys):
    assert main(["review", str(tmp_path / "mine.py")]) == 1
    assert "no such file" in capsys.readouterr().err
    assert main(["review", str(hand_in(tmp_path, {"mine.py": "\n1 / 0"}) / "mine.py")]) == 1
    assert "mine.py, line 2" in capsys.readouterr().err


def test_an_example_may_name_an_error_with_or_without_its_module(tmp_path):
    examples = "".join(
        f">>> raise Empty('No.')\nTraceback (most recent call last):\n{name}: No.\n"
        for name in ("Empty", "mine.Empty", "__main__.Empty", "mine.Full")
    )
    source = f'"""\n{examples}>>> print("b.c")\na.c\n"""\nclass Empty(Exception): ...'
    outcomes = outcomes_of(*load(tmp_path, source).examples)
    assert [one.passed for one in outcomes] == [True, True, True, False, False]
