import pickle
import sys

import pytest

from fishy._disk import FileError
from fishy._program.program import Program
from tests.marking.hand_ins import LIFT, hand_in

SHAPES = '''
from side import Side

class Square:
    """
    >>> Square().sides()
    4
    """

    def sides(self):
        """No example here."""
        return 4
'''
SIDE = 'class Side:\n    """\n    >>> 1\n    1\n    """\n'


def test_it_holds_the_files_classes_examples_and_tests_of_a_program_with_no_world(tmp_path):
    hand_in(tmp_path, {"shapes.py": SHAPES, "side.py": SIDE, "test_it.py": "import shapes"})
    program = Program.load(tmp_path / "shapes.py")
    assert [file.name for file in program.files] == ["shapes.py", "side.py"]
    assert [kind.__name__ for kind in program.classes] == ["Square", "Side"]
    assert [test.name for test in program.examples] == ["__main__.Square", "side.Side"]
    assert [file.name for file in program.tests] == ["test_it.py"]
    assert (program.game, program.served) == (None, None)
    with pytest.raises(FileError, match="End it with `big_bang"):
        program.require_game()


def test_it_runs_once_for_both_a_world_and_a_universe(tmp_path, capsys):
    universe = "from fishy import Universe\n@frozen\nclass Hall(Universe): ...\nprint('ran')\n"
    hand_in(tmp_path, {"both.py": LIFT.replace('if __name__ == "__main__":', universe + "if 1:")})
    program = Program.load(tmp_path / "both.py")
    assert (program.game.name, program.served.name) == ("Lift", "Hall")
    assert capsys.readouterr().out == "ran\n"


def test_a_script_is_main_as_it_loads_and_while_it_is_importable(tmp_path):
    hand_in(tmp_path, {"jar.py": "import pickle\nclass Jar: ...\nKEPT = pickle.dumps(Jar())"})
    usual, program = sys.modules["__main__"], Program.load(tmp_path / "jar.py")
    with program.importable():
        assert type(pickle.loads(program.names["KEPT"])) is __import__("jar").Jar
    assert (sys.modules["__main__"], "jar" in sys.modules) == (usual, False)


@pytest.mark.parametrize(
    ("program", "tests"),
    [
        ("hw1.py", ["test_hw1.py", "test_plain.py"]),
        ("hw2.py", ["test_plain.py", "tests/part_test.py", "tests/test_deep.py"]),
        ("pack", ["pack/test_inside.py", "test_pack.py"]),
    ],
)
def test_a_test_goes_with_the_program_that_it_imports_or_else_with_any(tmp_path, program, tests):
    files = {"hw1.py": "", "hw2.py": "import part", "part.py": "", "pack/__init__.py": ""}
    files |= {"test_hw1.py": "from hw1 import *", "test_plain.py": "import math", "conftest.py": ""}
    files |= {"tests/test_deep.py": "import hw2", "tests/part_test.py": "import part"}
    files |= {"pack/test_inside.py": "", "test_pack.py": "import pack.x", "tests/tools.py": ""}
    found = Program.load(hand_in(tmp_path, files) / program).tests
    assert [file.relative_to(tmp_path).as_posix() for file in found] == tests
