"""Having a method run other code for a while. Its file and its class stay as they are."""

from __future__ import annotations

import ast
import gc
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from types import CodeType, FunctionType

from attrs import frozen

from fishy._review.outline import Method, first_line
from fishy._review.strength.meter import NAMES, with_steps
from fishy._usercode.own_code import bodies_of

_LAZY_ANNOTATIONS = 0x1000000  # the flag of `from __future__ import annotations`


@frozen(eq=False)
class LiveMethod:
    """A `method`, and the `functions` that Python made of it: one each time that its file ran."""

    method: Method
    functions: list[FunctionType]

    @property
    def lines(self) -> list[str]:
        """Its source, with any decorators."""
        node = self.method.node
        return self.method.source.lines[first_line(node) - 1 : node.end_lineno]

    def compile(self, lines: list[str]) -> CodeType:
        """Return the code of some version of its source, which tells the meter of each step."""
        method, usual = self.method, self.functions[0].__code__
        heading = [f"class {method.owner}:"] * bool(method.owner)  # for `super()` and `__names`
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("\n".join(heading + lines))
            ast.increment_lineno(tree, first_line(method.node) - 1 - len(heading))
            function = next(one for one in ast.walk(tree) if isinstance(one, ast.FunctionDef))
            with_steps(function, method.source.file)
            if usual.co_freevars:  # a version must still name it, even if its `super()` has gone
                function.body += ast.parse("if False: __class__").body
            flags = usual.co_flags & _LAZY_ANNOTATIONS
            module = compile(tree, usual.co_filename, "exec", flags, dont_inherit=True)
        found = bodies_of(FunctionType(module, {}))
        return next(code for code in found if code.co_qualname == usual.co_qualname)

    @contextmanager
    def running(self, code: CodeType) -> Iterator[None]:
        """Have it run some code, for the length of a `with`."""
        with ExitStack() as undo:
            for function in self.functions:
                for name in NAMES.keys() - function.__globals__.keys():
                    function.__globals__[name] = NAMES[name]
                    undo.callback(function.__globals__.pop, name)
                undo.callback(setattr, function, "__code__", function.__code__)
                function.__code__ = code
            yield


def live(methods: Iterable[Method]) -> list[LiveMethod]:
    """Find the functions of some methods, whatever decorators have hidden them away."""
    functions = defaultdict(list)
    for one in gc.get_objects():
        if type(one) is FunctionType and (code := one.__code__).co_freevars in ((), ("__class__",)):
            functions[code.co_filename, code.co_qualname, code.co_firstlineno].append(one)
    places = {one: (one.source.file, one.name, first_line(one.node)) for one in methods}
    return [LiveMethod(one, functions[at]) for one, at in places.items() if at in functions]
