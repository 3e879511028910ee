"""The first promise: a program that follows the last release's user docs keeps working.

manual.zip has that release's README, user docs and examples, and printed.txt what it printed.
names.txt has the names, base classes, parameters and flags that those docs mention.
"""

import doctest
import inspect
import re
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from zipfile import ZipFile

import pytest

import fishy.image
from fishy.cli import main

HERE = Path(__file__).parent
NAMES = (HERE / "names.txt").read_text("utf-8").splitlines()
PRINTED = [line.split("  ->  ") for line in (HERE / "printed.txt").read_text().splitlines()]

with ZipFile(HERE / "manual.zip") as archive:
    TEXTS = {n: archive.read(n).decode() for n in archive.namelist() if n.endswith((".md", ".py"))}


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    with ZipFile(HERE / "manual.zip") as archive:
        archive.extractall(folder := tmp_path_factory.mktemp("manual"))
    return folder


@pytest.fixture
def in_the_release(unpacked, monkeypatch):
    """Work in the release's folder, and import its examples in place of today's."""
    examples = {path.stem for path in (unpacked / "examples").iterdir()}

    def take_out():
        names = [name for name in sys.modules if name.partition(".")[0] in examples]
        return {name: sys.modules.pop(name) for name in names}

    monkeypatch.chdir(unpacked)
    monkeypatch.syspath_prepend(unpacked / "examples")
    todays = take_out()
    yield
    take_out()
    sys.modules.update(todays)


class AnyModule(doctest.OutputChecker):
    """The module in which an error's class stands is no part of the promise."""

    def check_output(self, want, got, flags):
        want, got = (re.sub(r"^fishy[\w.]*\.(?=\w+Error)", "", text) for text in (want, got))
        return super().check_output(want, got, flags)


@pytest.mark.parametrize("name", [name for name, text in TEXTS.items() if ">>> " in text])
def test_the_doctests_of_a_page_or_an_example_pass(name, in_the_release):
    if name.endswith(".md"):
        tests = [doctest.DocTestParser().get_doctest(TEXTS[name], {}, name, name, 0)]
    else:
        module = name.removeprefix("examples/").removesuffix(".py").replace("/", ".")
        tests = doctest.DocTestFinder().find(import_module(module))
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    runner = doctest.DocTestRunner(AnyModule(), verbose=False, optionflags=flags)
    for test in tests:
        runner.run(test)
    assert runner.tries > runner.failures == 0


def test_the_tutorials_game_passes_the_tutorials_tests(in_the_release):
    blocks = re.findall(r"```python\n(.*?)```", TEXTS["docs/tutorial.md"], re.DOTALL)
    exec(next(block for block in blocks if "def test_" in block), names := {})
    tests = [test for name, test in names.items() if name.startswith("test_")]
    assert [test() for test in tests] == [None] * 4


@pytest.mark.parametrize(("command", "printed"), PRINTED)
def test_a_game_with_no_window_prints_what_it_did(command, printed, in_the_release, capsys):
    assert main([*command.split(), "--no-window"]) == 0
    assert capsys.readouterr().out == printed + "\n"


def still_takes(function, released):
    """Does every call that the released parameters allowed still mean the same?"""
    old = inspect.signature(eval(f"lambda {re.sub('=[^,]*', '=0', released)}: 0")).parameters
    new = inspect.signature(function).parameters

    def by_position(given):
        return [name for name, one in given.items() if one.kind <= one.POSITIONAL_OR_KEYWORD]

    def required(given):
        return {
            name
            for name, one in given.items()
            if one.default is one.empty and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
        }

    return (
        old.keys() <= new.keys()
        and by_position(old) == by_position(new)[: len(by_position(old))]
        and required(new) <= required(old)
    )


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        (lambda a, b=0, *, c=0: 0, True),
        (lambda a=0, b=0, c=0, d=0: 0, True),
        (lambda a, b, *, c=0: 0, False),
        (lambda a, x=0, b=0, *, c=0: 0, False),
        (lambda a, b=0: 0, False),
        (lambda a, b=0, *, c=0, d: 0, False),
    ],
)
def test_the_check_tells_a_wider_signature_from_a_changed_one(now, is_kept):
    assert still_takes(now, "a, b=, *, c=") == is_kept


def test_each_function_in_the_gallery_takes_what_it_did_and_its_example_draws():
    rows = re.findall(r"^\| \*\*`(\w+)\((.*?)\)`\*\*(.*)", TEXTS["docs/pictures.md"], re.MULTILINE)
    assert len(rows) == 64
    for name, parameters, rest in rows:
        assert still_takes(getattr(fishy.image, name), parameters), name
        *steps, last = re.findall(r"<br>`(.*?)`(?=<br>| \|)", rest)
        exec(
            "\n".join(["from fishy.image import *", "from tempfile import *", *steps]), names := {}
        )
        assert eval(last, names).width > 0, name


def holds(line):
    name, _, base = line.partition(" < ")
    name, bracket, released = name.partition("(")
    package, export = name.split(":")
    try:
        value = resolve_name(name)
    except AttributeError:
        return False
    return (
        export.split(".")[0] in resolve_name(package).__all__
        and (not base or issubclass(value, resolve_name(base)))
        and (not bracket or still_takes(value, released[:-1]))
    )


def test_every_name_member_and_parameter_that_the_docs_mention_is_still_there():
    assert [line for line in NAMES if not (line.startswith("$") or holds(line))] == []


@pytest.mark.parametrize("line", [line for line in NAMES if line.startswith("$")])
def test_a_command_has_the_flags_that_the_docs_mention(line, capsys):
    _, command, *flags = line.split()
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert set(flags) <= set(re.findall("--[a-z-]+", capsys.readouterr().out))
