"""Small designs as students write them. Each file is correct, and each slip spoils one of them."""

import sys
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from tests.desktop import ROOT

CORRECT = {
    one.stem: one.read_text("utf-8") for one in sorted(Path(__file__).parent.glob("[a-z]*.py"))
}
CORRECT["tree"] = (ROOT / "trees" / "tree.py").read_text("utf-8") + "UNION = TernaryTree\n"


def load(source, path=None):
    """Run a design as a script is run, from a file or else as if it were typed at a prompt."""
    module, usual = ModuleType("__main__"), sys.modules["__main__"]
    if path:
        path.write_text(source, "utf-8")
    sys.modules["__main__"] = module
    try:
        exec(compile(source, str(path or "<stdin>"), "exec"), vars(module))
    finally:
        sys.modules["__main__"] = usual
    return module


class Slip(NamedTuple):
    """In some `design`, what is `right` is `wrong`. The failure `says` so, and `shows` how."""

    design: str
    right: str
    wrong: str
    says: str
    shows: str = ""

    @property
    def source(self):
        assert self.right in CORRECT[self.design], self
        return CORRECT[self.design].replace(self.right, self.wrong, 1)


SLIPS = {
    "abstract_method": Slip(
        "tree",
        'def max(self) -> float:\n        """Return the largest value in this leaf',
        'def top(self) -> float:\n        """',
        "Define `max` in Leaf",
    ),
    "inherited_stub": Slip(
        "bare",
        "def total(self):\n        return 0",
        "pass",
        "Define `total` in Tip",
        "Tip().total()",
    ),
    "alias_base_case": Slip("lists", "def length", "def _length", "Define `length` in Empty"),
    "alias_other_case": Slip("shapes", "def area", "def _area", "Define `area` in Circle"),
    "no_return": Slip(
        "lists",
        "return 1 + self",
        "1 + self",
        "Add a `return`. Cons.length",
        "assert Cons(0, Empty()).length() is not None",
    ),
    "no_return_of_a_sum": Slip(
        "bare", "return self.key + ", "self.key + ", "Add a `return`. Fork.total"
    ),
    "no_return_of_a_call": Slip(
        "bare", "return Fork(n, self", "Fork(n, self", "Add a `return`. Tip.insert"
    ),
    "no_return_in_a_helper": Slip(
        "visitors", "return var.name", "var.name", "Add a `return`. Printer.var"
    ),
    "wrong_answer": Slip(
        "lists",
        "return 0",
        "return '0'",
        "declared to return int, but returned '0'",
        "Empty().length()",
    ),
    "wrong_by_the_base": Slip(
        "visitors", "frozenset({self.name})", "[self.name]", "to return frozenset[str]"
    ),
    "wrong_field": Slip(
        "lists",
        "f(self.first), self.rest.map(f)",
        "self.rest.map(f), f(self.first)",
        "Cons.rest is declared as",
    ),
    "wrong_item": Slip("shapes", '"grown"', "by", "Square.tags is declared as list[str]"),
    "wrong_plain_field": Slip(
        "deques", "self._size += 1", "self._size += 0.5", "Deque._size is declared as int"
    ),
    "changes": Slip(
        "shapes",
        "        return self.size\n",
        "        self.tags.append('')\n        return self.size\n",
        "changed a frozen Square",
    ),
    "remembers": Slip(
        "lists",
        "length(self) -> int:\n        return 0",
        "length(self, *, seen=[]) -> int:\n        seen += [0]\n        return len(seen)",
        "different answer",
    ),
    "random": Slip("bare", "return 0", "return __import__('random').random()", "different answer"),
    "hash": Slip(
        "shapes", "hash(self.radius)", "hash((self.radius, self.colour))", "different hashes"
    ),
    "careless_eq": Slip("shapes", "isinstance(other, Circle) and ", "", "AttributeError"),
    "assigns": Slip("lists", "return 0", "self.size = 0", "assigns to a frozen"),
    "wrong_default": Slip(
        "shapes", "Point | None = None", "Point | None = 0", "Circle.centre is declared"
    ),
    "crash": Slip(
        "shapes", "return self.size\n", "return len(self.tags[0])\n", "IndexError", ".area()"
    ),
    "recursion": Slip(
        "lists",
        "self.rest.length()",
        "self.length()",
        "RecursionError",
        "Cons(0, Empty()).length()",
    ),
    "after_some_steps": Slip(
        "deques",
        "        self._size -= 1\n",
        "",
        "declared to return int",
        "value = Deque()\nvalue.push(0)\nvalue.pop_left()\nvalue.pop_left()",
    ),
}
