"""`copy trees DIR` gives a student the design, with none of the package."""

import doctest
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import trees.tree
from fishy.cli import main
from tests.trees.samples import EXAMPLE


@pytest.fixture
def copy(tmp_path):
    assert main(["copy", "trees", str(tmp_path / "mine")]) == 0
    (file,) = (tmp_path / "mine").iterdir()
    return file


def test_the_copy_is_the_file_that_the_package_runs(copy):
    assert (copy.name, copy.read_bytes()) == ("tree.py", Path(trees.tree.__file__).read_bytes())


def test_the_copy_passes_its_examples_with_nothing_of_ours_loaded(copy):
    program = "import doctest, sys, tree; print(*doctest.testmod(tree), *sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=copy.parent, text=True)
    failed, tried, *loaded = printed.split()
    assert (failed, int(tried) >= 12) == ("0", True)
    assert not {"trees", "fishy"} & set(loaded)


def test_the_copy_writes_a_tree_as_the_package_does():
    names = runpy.run_path(trees.tree.__file__)
    assert repr(eval(repr(EXAMPLE), names)) == repr(EXAMPLE)


def test_the_method_that_the_docs_add_passes_its_examples(copy):
    page = (Path(__file__).parents[2] / "docs" / "trees.md").read_text("utf-8")
    source = copy.read_text("utf-8")
    for block in page.split("```diff\n")[1:]:
        added = [line[1:] for line in block.split("```")[0].splitlines() if line.startswith("+")]
        kind = block.split()[1].partition("(")[0]
        start = source.index("\n\n", source.index('"""\n', source.index(f"class {kind}(")))
        source = "\n".join([source[:start], *added, source[start:]])
    copy.write_text(source, "utf-8")
    names = runpy.run_path(str(copy))
    assert eval(repr(EXAMPLE), names).height() == 3
    for kind in (names["Leaf"], names["Node"]):
        (examples,) = doctest.DocTestFinder().find(kind.height, globs=dict(names))
        assert tuple(doctest.DocTestRunner().run(examples)) == (0, 1)
