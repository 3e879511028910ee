"""Lists what is public. At each release: python -m tests.released.surface > tests/released/X.txt

A line is a name, a base class, a method with its parameters, or a flag of a command.
"""

import inspect
import re
from contextlib import redirect_stdout, suppress
from enum import EnumType
from importlib import import_module
from io import StringIO

from fishy.cli import main

PACKAGES = ["trees", "fishy", "fishy.cli", "fishy.image", "fishy.universe", "fishy.window"]
PACKAGES += ["fishy.testing", *(f"fishy.games.{g}" for g in ("pond", "dot", "simon", "wormy"))]
OPERATORS = {
    f"__{name}__"
    for name in ("add", "sub", "mul", "lt", "len", "iter", "contains", "enter", "exit")
}


def exports():
    for package in PACKAGES:
        module = import_module(package)
        yield from ((f"{package}:{name}", getattr(module, name)) for name in module.__all__)


def parameters(function):
    """Return a signature with no types, and with `=` for any default."""
    if isinstance(function, EnumType):
        return ""  # its signature is Python's own, and differs between versions
    try:
        given = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return ""
    plain = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in given
    ]
    return str(inspect.Signature(plain)).replace("Ellipsis", "")


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith(("fishy", "trees"))]
    names = {name for base in ours for name in vars(base)}
    return sorted(name for name in names if not name.startswith("_") or name in OPERATORS)


def usage(*words):
    with redirect_stdout(StringIO()) as printed, suppress(SystemExit):
        main([*words, "--help"])
    return printed.getvalue()


def flags(command):
    return sorted(set(re.findall(r"--[a-z][a-z-]*[a-z]", usage(command).split("\n\n")[0])))


def lines():
    classes = {value: name for name, value in exports() if inspect.isclass(value)}
    for name, value in exports():
        yield name + (parameters(value) if callable(value) else "")
        if inspect.isclass(value):
            yield from (
                f"{name} < {classes[base]}" for base in value.__mro__[1:] if base in classes
            )
            for member in members(value):
                found = getattr(value, member)
                yield f"{name}.{member}" + (parameters(found) if inspect.isroutine(found) else "")
    for command in re.findall(r"^    (\w+) ", usage(), re.MULTILINE):
        yield from (f"$ {command} {flag}" for flag in ["--help", *flags(command)])


if __name__ == "__main__":
    print(*lines(), sep="\n")
