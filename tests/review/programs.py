"""Writing a small program, and reviewing it in this process."""

from textwrap import dedent

from fishy._program.program import Program
from fishy._review import review
from tests.marking.hand_ins import hand_in


def load(folder, source, **others):
    files = {f"{name}.py": dedent(text) for name, text in {"mine": source, **others}.items()}
    return Program.load(hand_in(folder, files) / "mine.py")


def reviewed(folder, source, **others):
    return review(load(folder, source, **others))


def marked(source):
    """Return each line that ends in `# note: KIND`, with that kind."""
    lines = enumerate(dedent(source).split("\n"), 1)
    return [(at, line.partition("# note: ")[2]) for at, line in lines if "# note: " in line]
