"""The rules of the layout, checked on the source itself."""

import ast
import inspect
import subprocess
import sys
from importlib import import_module

import pytest

from fishy._launch._catalog import GAMES
from tests.desktop import ROOT

SOURCES = sorted([*(ROOT / "fishy").rglob("*.py"), *(ROOT / "trees").rglob("*.py")])
MAY_IMPORT = {
    "trees": set(),
    "fishy.image": {"PIL"},
    "fishy.universe": {"fishy.image"},
    "fishy.games": {"fishy.image", "fishy.universe"},
    "fishy.files": {"fishy.image", "fishy.universe", "PIL"},
    "fishy._engine": {"fishy.image", "fishy.universe"},
    "fishy.window": {"fishy.image", "fishy.universe", "fishy._engine", "pyglet"},
}
IMPURE = {"os", "pathlib", "time", "datetime", "secrets", "subprocess", "sys"}
PUBLIC = ["trees", "fishy", "fishy.image", "fishy.universe", "fishy.window", "fishy.testing"]
PUBLIC += [f"fishy.games.{name}" for name in ("pond", "dot", "simon", "wormy")]


def layer(module):
    return ".".join(module.split(".")[: 2 if module.startswith("fishy.") else 1])


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def imports(path):
    """Yield the absolute name of everything that a file imports."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = module_of(path).split(".")[: -node.level] if node.level else []
            start = ".".join([*package, *filter(None, [node.module])])
            yield from (f"{start}.{alias.name}" for alias in node.names)


def test_imports_run_one_way():
    wrong = []
    for path in SOURCES:
        own = layer(module_of(path))
        for name in imports(path):
            if layer(name) in sys.stdlib_module_names:
                is_fine = not (own in ("fishy.universe", "fishy.games") and layer(name) in IMPURE)
            elif own in MAY_IMPORT:
                is_fine = layer(name) in {own, "attrs", *MAY_IMPORT[own]}
            else:
                is_fine = layer(name) != "pyglet"
            wrong += [] if is_fine else [f"{module_of(path)} imports {name}"]
    assert wrong == []


def test_a_game_uses_only_public_names_and_no_other_game():
    public = {
        f"fishy.{m}.{name}"
        for m in ("image", "universe")
        for name in import_module(f"fishy.{m}").__all__
    }
    for path in (ROOT / "fishy" / "games").glob("*/**/*.py"):
        own = ".".join(module_of(path).split(".")[:3])
        ours = {name for name in imports(path) if name.startswith("fishy")}
        assert {name for name in ours if not name.startswith(own)} <= public, path


def test_the_window_and_the_files_know_no_game_by_name():
    for path in (
        *(ROOT / "fishy" / "window").glob("*.py"),
        *(ROOT / "fishy" / "files").glob("*.py"),
    ):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
        assert not strings & (GAMES.keys() - {"fishy"}), path  # "fishy" names the data folder too


def test_importing_fishy_loads_no_pyglet():
    code = "import sys, fishy, fishy.cli, fishy.testing, fishy.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"fishy", "pyglet", "hypothesis"} & set(loaded) == {"fishy"}


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_class_function_and_method_has_a_purpose_line(name):
    module = import_module(name)
    for export in (getattr(module, export) for export in module.__all__):
        if inspect.isclass(export) or inspect.isfunction(export):
            assert export.__doc__, export
        if inspect.isclass(export):
            for member in vars(export):
                if not member.startswith("_") and inspect.isroutine(getattr(export, member)):
                    assert inspect.getdoc(getattr(export, member)), (export, member)
