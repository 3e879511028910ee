"""The fix for each of the errors that Python raises most often, in words for a student."""

import builtins
import re
import sys
from collections.abc import Iterable
from difflib import get_close_matches

from fishy._studio.editing.names import MODULES, bound_in, homes, names_in
from fishy._usercode.signatures import signature

_FIXES = {  # the first whose pattern is in an error's message
    r"NoneType": "Look for a missing `return`. Something here is None.",
    r"'(?:method|function)'": "Add `()` to call the method. Here it is only named.",
    r"NotImplementedError": "Write this method.",
    r"FrozenInstanceError": "Return `evolve(self, field=...)`. A frozen object never changes.",
    r"abstract class (\w+) .*?methods? (.*)": "Write {1} in `{0}`.",
    r"evolve\(\) takes": "Give `evolve` the object first, as in `evolve(self, x=1)`.",
    r"(\w+)\.(\w+)\(\) missing .*'self'": "Call `{1}` on an object, as in `{0}(...).{1}()`.",
    r"([\w.]+?)(?:\.__init__)?\(\) missing .*?: (.*)": "Give `{0}` its {1}.",
    r"(\w+)\(\) takes no arguments": "Put `@frozen` above `{0}`, or check how `__init__` is spelt.",
    r"([\w.]+?)(?:\.__init__)?\(\) takes .* given": "Give `{0}` fewer arguments.",
    r"No mandatory attributes|non-default argument": "Put the fields that have defaults last.",
    r"lacks blank after (...)": "Put a space after the `{0}`.",
    r"inconsistent leading whitespace": "Line up each example with its answer.",
    r"unexpected keyword argument '(\w+)'": "Check the spelling of `{0}`. It is no parameter here.",
    r"object is not callable": "Take away the `()`, or put an operator before it.",
    r"can only concatenate str": "Turn the value into text with `str(...)`, or use an f-string.",
    r"unsupported operand|not supported between": "Check the kinds of value on each side.",
    r"local variable '(\w+)'": "Give `{0}` a value before this line uses it.",
    r"ZeroDivisionError": "Deal with the case in which the divisor is 0.",
    r"IndexError": "Check the index against the length. The first is 0, and it may be empty.",
    r"KeyError": "Ask with `in` whether the key is there, or use `get`.",
    r"RecursionError": "Add a case that needs no call, and make each call on a smaller value.",
    r"No module named 'PIL'": "Download the project, and do this on a desktop.",
    r"No module named '([\w.]+)'": (
        "Check the spelling of `{0}`, or do without it. "
        "The studio has your files, Fishy, attrs, pytest and most of Python's own modules."
    ),
    r"FileNotFoundError": "Drop the file into the studio, or check the spelling of its name.",
    r"expected ':'": "End the line with a colon.",
    r"'(.)' was never closed": "Close this `{0}`.",
    r"unterminated .*string": "Close the quotes of this string.",
    r"unmatched '(.)'|closing parenthesis '(.)'": "Pair each bracket with one of its own kind.",
    r"expected an indented block": "Indent a line here, as the body. `pass` will do for now.",
    r"IndentationError|TabError": "Line this up with the lines that it belongs with, using spaces.",
    r"invalid character": "Type that character again. It may be a curly quote that was pasted.",
    r"forgot a comma": "Add a comma.",
    r"Maybe you meant '=='": "Write `==` to compare.",
    r"SyntaxError": "Look here, and just before, for something missing or out of place.",
}


def fix_for(message: str, source: str) -> str:
    """Return what to do about an error in some source, or "" if its message says so already.

    >>> fix_for("NameError: name 'circle' is not defined", "")
    'Add `from fishy.image import circle` at the top.'
    >>> fix_for("TypeError: Rod.__init__() missing 1 required positional argument: 'right'", "")
    'Give `Rod` its `right`.'
    """
    if not re.search(r"\b\w+Error\b", message):
        return ""
    if found := re.search(r"name '(\w+)' is not defined", message):
        return _for_name(found[1], source)
    if found := re.search(r"cannot import name '(\w+)' from '([\w.]+)'", message):
        name, module = found.groups()
        known = names_in(module) if module in MODULES else bound_in(source)
        return _import_of(name) or _respelt(name, known) or f"Define `{name}` in `{module}`."
    if found := re.search(
        r"'(?!NoneType|method)(\w+)'(?: object)? has no attribute '(\w+)'", message
    ):
        owner, name = found.groups()
        known = dir(kind) if (kind := getattr(builtins, owner, None)) else bound_in(source)
        return (
            _respelt(name, known) or f"Check what kind of value this is. `{owner}` has no `{name}`."
        )
    if (found := re.search(r"\b(\w+)\(\) missing", message)) and found[1] in names_in(
        "fishy.image"
    ):
        given = signature(names_in("fishy.image")[found[1]]).parameters.values()
        needed = ", ".join(one.name for one in given if one.default is one.empty)
        return f"Write it as `{found[1]}({needed})`."
    if method := lacks_self(message, source):
        return f"Make `self` the first parameter of `{method}`."
    if "expected ':'" in message and re.search(r"(?m)^\s*else +if\b", source):
        return "Write `elif` for `else if`."
    for pattern, fix in _FIXES.items():
        if found := re.search(pattern, message):
            return fix.format(*(part and part.replace("'", "`") for part in found.groups()))
    return ""


def lacks_self(message: str, source: str) -> str:
    """Return the method that an error is about, if it was given too much for want of a `self`."""
    found = re.search(r"(\w+\.(\w+))\(\) takes .* given", message)
    return found[1] if found and re.search(rf" def {found[2]}\((?!\s*(self|cls)\b)", source) else ""


def _for_name(name: str, source: str) -> str:
    own = bound_in(source)
    if re.search(rf"(?m)^    (def {name}\(|{name}: )|\bself\.{name}\b", source):
        return f"Write `self.{name}`, if you mean the object's own."
    if name in own:
        return f"Define or import `{name}` before this line uses it."
    fix = _import_of(name) or _respelt(name, [*own, *homes(), *dir(builtins)])
    return fix or f"Define `{name}`, or put it in quotes if it is text."


def _import_of(name: str) -> str:
    if name in homes():
        return f"Add `from {homes()[name]} import {name}` at the top."
    return f"Add `import {name}` at the top." * (name in {*sys.stdlib_module_names, "pytest"})


def _respelt(name: str, known: Iterable[str]) -> str:
    spellings = {one.casefold(): one for one in known if one != name}
    nearest = get_close_matches(name.casefold(), spellings, 1, cutoff=0.7)
    return f"Did you mean `{spellings[nearest[0]]}`?" if nearest else ""
