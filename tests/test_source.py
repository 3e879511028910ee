"""The rules of the layout, checked on the source itself."""

import ast
import inspect
import re
import subprocess
import sys
from functools import cache
from importlib import import_module
from pkgutil import resolve_name

import pytest

from fishy._launch.catalog import GAMES
from fishy.image import Image
from tests.desktop import ROOT

FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("fishy", "trees")
    for path in sorted((ROOT / top).rglob("*.py"))
}
GAME_PACKAGES = [f"fishy.games.{name}" for name in ("pond", "dot", "simon", "wormy")]
SHARED_POND = "fishy.games.pond.shared"
PACKAGES = ["trees", "fishy", *GAME_PACKAGES]
PACKAGES += [
    f"fishy.{name}" for name in ("cli", "design", "image", "universe", "window", "testing")
]

PURE = {"fishy.image", "fishy.universe"}

# Each package may import those above it in this list, and the libraries beside its own name.
LAYERS = {
    "trees": set(),
    "fishy._disk": {"filelock"},
    "fishy._usercode": {"annotationlib"},
    "fishy._plane": set(),
    "fishy.image": {"PIL", "fontTools", "uharfbuzz"},
    "fishy._values": set(),
    "fishy.universe": set(),
    "fishy.design": set(),
    "fishy.games": set(),
    "fishy.files": {"PIL", "miniaudio"},
    "fishy._engine": set(),
    "fishy._program": {"pytest"},
    "fishy.window": {"pyglet"},
    "fishy._web": {"pyodide"},
    "fishy._net": {"ifaddr", "segno", "websockets"},
    "fishy._launch": set(),
    "fishy.testing": {"PIL", "pytest"},
    "fishy._runner": {"psutil"},
    "fishy._review": {"pytest"},
    "fishy._marking": {"jinja2", "pytest", "yaml"},
    "fishy._studio": {"_pytest", "markdown_it", "pyflakes"},
    "fishy": set(),
    "fishy.cli": set(),
    "fishy.__main__": set(),
}
PURE_LAYERS = {"fishy._values", "fishy.universe", "fishy.games"}
# Nobody needs the whole of these, so `__init__.py` imports nothing, and each module is a door.
MODULE_BY_MODULE = (
    "fishy._usercode",
    "fishy._program",
    "fishy._launch",
    "fishy._marking",
    "fishy._studio",
)
IMPURE = {"os", "pathlib", "time", "datetime", "secrets", "subprocess", "sys"}

# Only classes that are defined in terms of each other may name each other.
CIRCLES = [
    {"fishy.universe._world", "fishy.universe._package"},  # a world answers with a package of one
    {"fishy.universe._universe", "fishy.universe._bundle"},  # and so here
    {"pond.food", "pond.fish", "pond.player"},  # a fish is food, and food feeds the player
    {"pond.pond", "pond.endings"},  # a pond becomes an ending, which holds the pond
    {"simon.menu", "simon.rounds", "simon.endings"},  # each phase returns the next, in a loop
    {"wormy.countdown", "wormy.arena", "wormy.endings"},  # and so here
    {"wormy.worm", "wormy.pilots"},  # a worm has a pilot, who steers the worm
]


def layer(module):
    return ".".join(module.split(".")[: 2 if module.startswith("fishy.") else 1])


@cache
def imports(module):
    """Return each module that one imports, anywhere in it, with the name taken from it if any."""
    found = []
    package = module.split(".")[: None if FILES[module].stem == "__init__" else -1]
    for node in ast.walk(ast.parse(FILES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            found += [(alias.name, None) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else []
            source = ".".join([*start, *filter(None, [node.module])])
            for name in (alias.name for alias in node.names):
                found.append(
                    (f"{source}.{name}", None) if f"{source}.{name}" in FILES else (source, name)
                )
    return found


def every_import(under=""):
    return [(one, *pair) for one in FILES if one.startswith(under) for pair in imports(one)]


def test_imports_run_one_way():
    def is_allowed(own, other):
        if other in sys.stdlib_module_names:
            return not (own in PURE_LAYERS and other in IMPURE)
        return other in {"attrs", *LAYERS[own], *list(LAYERS)[: list(LAYERS).index(own) + 1]}

    assert [(a, b) for a, b, _ in every_import() if not is_allowed(layer(a), layer(b))] == []


def test_a_package_is_entered_only_by_its_door():
    def is_door(module):
        if layer(module) in MODULE_BY_MODULE:
            return True
        return module in (layer(module), f"{layer(module)}.internal", *GAME_PACKAGES, SHARED_POND)

    crossings = [
        (a, b, name) for a, b, name in every_import() if b in FILES and layer(a) != layer(b)
    ]
    assert [one for one in crossings if not is_door(one[1])] == []
    assert [one for one in crossings if re.match("_[a-z]", one[2] or "")] == []


def test_painters_touch_nothing_private_of_a_picture():
    def kinds(cls):
        return [cls, *(kind for child in cls.__subclasses__() for kind in kinds(child))]

    private = {name for kind in kinds(Image) for name in vars(kind) if re.match("_[a-z]", name)}
    assert {"_w", "_shape", "_own_layers", "_under"} <= private
    touched = [
        (module, node.attr)
        for module, path in FILES.items()
        if module.startswith(("fishy.window", "fishy._web", "fishy.image._painting"))
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in private
        if ast.unparse(node.value) != "self"
    ]
    assert touched == []


def test_pictures_show_other_packages_far_less_than_they_show_users():
    public, internal = (import_module(f"fishy.image{door}").__all__ for door in ("", ".internal"))
    assert len(internal) <= len(public) / 2


def test_the_only_circles_are_of_classes_that_are_defined_in_terms_of_each_other():
    def reach(start):
        seen, pending = set(), [start]
        while pending:
            new = {other for other, _ in imports(pending.pop()) if other in FILES} - seen
            seen |= new
            pending += new
        return seen

    reached = {module: reach(module) for module in FILES}
    circles = {
        frozenset(b.removeprefix("fishy.games.") for b in reached[a] if a in reached[b])
        for a in FILES
        if a in reached[a]
    }
    assert circles == set(map(frozenset, CIRCLES))


@pytest.mark.parametrize("game", GAME_PACKAGES)
class TestGame:
    def test_uses_only_what_a_student_can_and_no_other_game(self, game):
        for _, other, name in every_import(game):
            if other.startswith("fishy") and not other.startswith(game):
                assert other in PURE
                assert name in import_module(other).__all__

    def test_is_laid_out_like_the_others(self, game):
        shared = ["rules", "sounds", "bot", "art.palette", "art.collage", "art.scenes", "art.cards"]
        assert [name for name in shared if f"{game}.{name}" not in FILES] == []
        assert import_module(game).GAME.rules == import_module(f"{game}.rules").STANDARD

    def test_has_art_that_knows_nothing_of_the_rules_but_plain_constants(self, game):
        for _, other, name in every_import(f"{game}.art"):
            if other.startswith(game) and not other.startswith(f"{game}.art"):
                assert other == f"{game}.rules"
                assert type(resolve_name(f"{other}:{name}")) in (int, float, str, tuple)


def test_the_engine_the_window_and_the_files_know_no_game_by_name():
    for module, path in FILES.items():
        if layer(module) in ("fishy._engine", "fishy.window", "fishy.files"):
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
            assert not strings & (GAMES.keys() - {"fishy"}), path  # "fishy" names the data folder


def loaded_by(modules):
    code = f"import sys, {modules}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split())


def test_a_feature_is_not_loaded_until_it_is_used():
    everything = loaded_by("fishy, fishy.cli, fishy.testing, fishy.window")
    assert {"fishy", "pyglet", "hypothesis", "miniaudio"} & everything == {"fishy"}
    assert not {"fishy._web", "fishy.files.export.gif", "fishy.files.export.mp4"} & everything
    assert not {"asyncio", "websockets", "segno", SHARED_POND} & everything
    assert not {"asyncio", "socket", "websockets"} & loaded_by("fishy._net")  # a page has none
    assert not {"fishy._engine", "fishy.files", "fishy.games.wormy"} & loaded_by("fishy")


@pytest.mark.parametrize("name", PACKAGES)
def test_every_public_class_function_and_method_has_a_purpose_line(name):
    module = import_module(name)
    for export in (getattr(module, export) for export in module.__all__):
        if inspect.isclass(export) or inspect.isfunction(export):
            assert export.__doc__, export
        if inspect.isclass(export):
            for member in vars(export):
                if not member.startswith("_") and inspect.isroutine(getattr(export, member)):
                    assert inspect.getdoc(getattr(export, member)), (export, member)


def test_playing_a_game_loads_no_other_game_and_no_other_command():
    loaded = loaded_by("fishy.cli; fishy.cli._parser('dot')")
    assert "fishy.games.dot" in loaded
    assert not {"fishy.games.wormy", "fishy.cli._replay", "fishy._program.program"} & loaded
