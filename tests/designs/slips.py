"""The slips that spoil the correct designs, under the tool that should find each."""

from typing import NamedTuple

from tests.designs import CORRECT


class Slip(NamedTuple):
    """In some `design`, what is `right` is `wrong`. A tool `says` so, and `shows` how to see it.

    It blames the first line that has the text `at`, or else the first line that was changed.
    """

    design: str
    right: str
    wrong: str
    says: str
    at: str = ""
    shows: str = ""

    @property
    def source(self):
        assert self.right in CORRECT[self.design], self
        return CORRECT[self.design].replace(self.right, self.wrong, 1)

    @property
    def line(self):
        start = self.source.index(self.at) if self.at else CORRECT[self.design].index(self.right)
        return self.source.count("\n", 0, start) + 1


_ROD = '@frozen\nclass Rod(Mobile):\n    """A rod of one gram, with a mobile at each end."""\n'
_LIGHTER = "    def __lt__(self, other): return self.weight() < other.weight()\n"

# fmt: off
FOR_CHECK_CLASS = {
    "abstract_method": Slip(
        "mobiles", "weight(self) -> int:\n        return self.grams", "mass(self): return 1",
        "Define `weight` in Bauble", "class Bauble"),
    "inherited_stub": Slip(
        "bare", "def total(self):\n        return 0", "pass",
        "Define `total` in Tip", "class Tip", "Tip().total()"),
    "alias_base_case": Slip(
        "lists", "def length", "def _length", "Define `length` in Empty", "class Empty"),
    "alias_other_case": Slip(
        "shapes", "def area", "def _area", "Define `area` in Circle", "class Circle"),
    "protocol_case": Slip(
        "lights", "may_go(self) -> bool:\n        return True", "can_go(self): return True",
        "Define `may_go` in Green", "class Green"),
    "no_return": Slip(
        "lists", "return 1 + self", "1 + self", "Add a `return`. Cons.length",
        "length(self) -> int:\n        1", "assert Cons(0, Empty()).length() is not None"),
    "no_return_of_a_sum": Slip(
        "bare", "return self.key + ", "self.key + ",
        "Add a `return`. Fork.total", "total(self):\n        self.key"),
    "no_return_of_a_call": Slip(
        "bare", "return Fork(n, self", "Fork(n, self",
        "Add a `return`. Tip.insert", "n):\n        Fork(n"),
    "no_return_in_a_helper": Slip(
        "expressions", "return var.name", "var.name",
        "Add a `return`. Printer.var", "var: Var) -> str"),
    "no_return_after_a_loop": Slip(
        "folders", "        return total\n", "",
        "Add a `return`. Folder.size", 'size(self):\n        """\n        >>> Folder'),
    "wrong_answer": Slip(
        "lists", "return 0", "return '0'",
        "declared to return int, but returned '0'", shows="Empty().length()"),
    "wrong_by_the_base": Slip(
        "expressions", "frozenset({self.name})", "[self.name]", "to return frozenset[str]"),
    "wrong_field": Slip(
        "lists", "f(self.first), self.rest.map(f)", "self.rest.map(f), f(self.first)",
        "Cons.rest is declared as"),
    "wrong_division": Slip("books", "// 100", "/ 100", "Book.price is declared as int"),
    "wrong_item": Slip("shapes", '"grown"', "by", "Square.tags is declared as list[str]"),
    "wrong_plain_field": Slip(
        "deques", "self._size += 1", "self._size += 0.5",
        "Deque._size is declared as int", "def push"),
    "wrong_default": Slip(
        "shapes", "Point | None = None", "Point | None = 0",
        "Circle.centre is declared", "class Circle"),
    "changes": Slip(
        "shapes", "return self.size\n", "self.tags.append('')\n        return self.size\n",
        "changed a frozen Square", "float:\n        self.tags"),
    "assigns": Slip("lists", "return 0", "self.size = 0", "assigns to a frozen"),
    "remembers": Slip(
        "mobiles", "(self) -> int:\n        return self.grams",
        "(self, *, seen=[]) -> int:\n        seen += [self.grams]\n        return len(seen)",
        "different answer"),
    "random": Slip(
        "bare", "return 0", "return __import__('random').random()",
        "different answer", "(self):\n        return __import__"),
    "hash": Slip(
        "shapes", "hash(self.radius)", "hash((self.radius, self.colour))",
        "different hashes", "def __hash__"),
    "hash_of_identity": Slip(
        "ratios", "hash((self.top, self.bottom))", "id(self)", "different hashes", "def __hash__"),
    "careless_eq": Slip("shapes", "isinstance(other, Circle) and ", "", "AttributeError"),
    "crash": Slip(
        "shapes", "return self.size\n", "return len(self.tags[0])\n",
        "IndexError", shows=".area()"),
    "crash_when_empty": Slip("gradebooks", " if marks else 0", "", "TypeError"),
    "recursion": Slip(
        "lists", "self.rest.length()", "self.length()",
        "RecursionError", shows="Cons(0, Empty()).length()"),
    "after_some_steps": Slip(
        "deques", "        self._size -= 1\n", "", "declared to return int", "return link.item",
        "value = Deque()\nvalue.push(0)\nvalue.pop_left()\nvalue.pop_left()"),
}

FOR_A_LAW = Slip(
    "sorted_lists", "self.rest.sort().insert", "self.rest.insert", "does not hold")

FOR_A_REFERENCE = Slip(
    "ranges", "n < self.high", "n <= self.high", "should return False, but returned True",
    "def contains", "assert Range(0, 0).contains(0) is False")

FOR_CHECK = {
    "swapped_fields": Slip(
        "books", '"Austen", 1775', '1775, "Austen"', "Author.name is declared as str"),
    "no_return": Slip(
        "queues", "return replace(self, back=(", "replace(self, back=(",
        "Add a `return`. Queue.add", "def add"),
    "wrong_answer": Slip(
        "cards", 'return "black"', "return 0", "Card.colour is declared to return str"),
    "failing_example": Slip("mobiles", "1 + self", "self", "expects 7", ">>> Rod"),
}

FOR_DESIGN_NOTES = {
    "class_purpose": Slip(
        "mobiles", '"""An ornament of so many `grams`."""', "",
        "Give `Bauble` a docstring", "class Bauble"),
    "method_purpose": Slip(
        "stacks", '"""Return the top item."""', "", "Give `Stack.peek` a docstring", "def peek"),
    "class_example": Slip(
        "mobiles", "@frozen\nclass Rod", '@frozen\nclass Bell:\n    "A bell."\n    pitch: int\n'
        "@frozen\nclass Rod", "an example that makes a `Bell`", "class Bell"),
    "method_example": Slip(
        "ratios", ">>> Ratio(4, 2).is_whole, Ratio(1, 2).is_whole", ">>> True, False",
        "an example that calls `Ratio.is_whole`", "def is_whole"),
    "case_example": Slip(
        "sorted_lists", ">>> Cons(5, Cons(4, Cons(3, Empty()))).count_above(3)", "",
        "an example that calls `Cons.count_above`", 'int:\n        """Count the numbers that '
        "are larger than n.\n\n        \n"),
    "type_test": Slip(
        "folders", "entry.size()", "len(entry.text) if isinstance(entry, File) else entry.size()",
        "instead of testing the type for `File`"),
    "type_test_of_an_alias": Slip(
        "lists", "self.rest.length() == 0", "type(self.rest) is Empty",
        "instead of testing the type for `Empty`"),
    "mode_string": Slip(
        "shapes", "return self.size\n",
        'return 0 if self.mode == "outline" else self.size if self.mode == "solid" else 1\n',
        "Make a class for each mode"),
    "reaching_through": Slip(
        "mobiles", "self.right.weight()", "self.right.left.weight()", "Ask `self.right`"),
    "reaching_into_a_case": Slip(
        "mobiles", "self.left.weight()", "self.left.grams", "Ask `self.left`"),
    "reaching_into_an_alias": Slip(
        "sorted_lists", "n <= self.first", "n <= self.first <= self.rest.first", "Ask `self.rest`"),
    "same_method": Slip(
        "mobiles", _ROD, f"{_LIGHTER}{_ROD}{_LIGHTER[:-1]}  # again\n",
        "Move `__lt__` up into `Mobile`", "# again"),
    "unused_field": Slip(
        "books", "    price: int\n", "    pages: int = 0\n    price: int = 0\n",
        "Use the field `pages`"),
    "several_jobs": Slip(
        "gradebooks", "return sorted(name for name in self.marks if self.mean(name) >= 50)",
        """means = {}
        for name in self.marks:
            total = 0
            for mark in self.marks[name]:
                total += mark
            means[name] = total / len(self.marks[name])
        names = []
        for name in means:
            if means[name] >= 50:
                names.append(name)
        for name in sorted(names):
            print(name)
        return sorted(names)""",
        "Split `Gradebook.passing`", "def passing"),
}

FOR_STRENGTH_NOTES = {
    "not_run": Slip(
        "ranges", ", SMALL.clamp(9)\n        (1, 2, 4)", "\n        (1, 2)",
        "runs this line of `Range.clamp`", "return self.high"),
    "boundary": Slip(
        "sorted_lists", "Cons(3, Empty()))).count", "Cons(2, Empty()))).count",
        "`>` becomes `>=` in `self.first > n`", "return (1 if"),
    "dropped_subtree": Slip(
        "visitors", "Sum(Number(1), Number(7)), Number(2)", "Number(2), Number(7)",
        "`total.left.accept(self)` is left out", "return max("),
    "base_case": Slip(
        "gradebooks", '"Di")) == (50, 0)', '"Di") < 9) == (50, True)',
        "`0` becomes `1`", "return sum("),
}
# fmt: on
