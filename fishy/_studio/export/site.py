"""The studio's page, and any files that go beside it."""

import json
from collections.abc import Collection, Iterator, Mapping
from html import escape
from importlib.util import find_spec
from pathlib import Path

from fishy._marking.assignments.assignment import Assignment
from fishy._marking.assignments.model_answers import model_answers_to
from fishy._studio.editing.files import NAME, gathered
from fishy._studio.export import starters
from fishy._studio.export.editor import CODEMIRROR, editor_beside
from fishy._studio.export.starters import Starter
from fishy._studio.export.tasks import task_in
from fishy._web import LIBRARY, fingerprint
from fishy._web.internal import (
    DESKTOP_ONLY,
    PAGE,
    STATIC,
    Recipe,
    Site,
    files_of,
    filled,
    game_page,
    joined,
    library,
    packed_files,
    runtime_in,
    script_of,
)

_OWN = Path(__file__).parent.parent / "static"
_STYLES = ("studio.css", "editor.css", "log.css", "dialogs.css")
_PACKAGES = (
    "pytest",
    "_pytest",
    "pluggy",
    "iniconfig",
    "packaging",
    "pygments",
    "pyflakes",
    "tzdata",
)
_UNUSED = ("pygments/lexers/", "pygments/styles/", "pygments/formatters/", "pyflakes/test/")
_USED = ("__init__", "_mapping", "python", "diff", "terminal", "default")  # of those, by pytest
_WARM_UP = "from fishy._studio import in_page; in_page.warm_up()"


def runtimes_in(folder: Path | None) -> Site:
    """Return Pyodide, which is in a folder, and the editor, which is beside that."""
    return runtime_in(folder) | editor_beside(folder) if folder else {}


def studio(start: Starter | None, beside: Site) -> Site:
    """Return the studio. It opens on a teacher's project, or else on ours."""
    home = fingerprint(json.dumps(start.described()).encode()) if start else "studio"
    menu = [*filter(None, [start]), starters.first(), starters.empty(), *starters.menu()]
    return _site("Fishy studio", home, menu, beside)


def studio_for(assignment: Assignment, starter: Mapping[Path, bytes], beside: Site) -> Site:
    """Return the studio of an assignment. It has no menu, since that may hold a solution.

    Work is kept under the assignment's name, so it outlasts a correction of the task or the tests.
    """
    own = {place.as_posix(): data for place, data in starter.items()}
    given = {place.as_posix(): data for place, data in assignment.for_students().items()}
    blanks = (name for name in own if name.endswith(".py") and b"NotImplementedError" in own[name])
    first = Starter("Start", assignment.title, "The starter", own, task_in(own), next(blanks, ""))
    home = fingerprint(
        json.dumps([assignment.title, assignment.program, assignment.write]).encode()
    )
    barred = [f"{name.replace('.', '/')}/" for name in model_answers_to(assignment)]
    return _site(assignment.title, home, [first], beside, given, barred)


def _site(
    title: str,
    home: str,
    menu: list[Starter],
    beside: Site,
    given: Mapping[str, bytes] = {},
    barred: Collection[str] = (),
) -> Site:
    bundle = packed_files(
        {f"{LIBRARY}/{name}": file for name, file in _library(barred)},
        {},
        Recipe(script_of(STATIC / "worker.js"), _WARM_UP, bool(beside)),
    )
    setting = {
        "home": home,
        "starters": [one.described() for one in menu],
        "given": starters.for_json(gathered(given)),
        "goodName": f"^{NAME}$",
        "editor": CODEMIRROR.described(bool(beside)),
        "stage": game_page(
            "", _OWN / "running/in_stage.js", style=joined(_OWN / "styles/stage.css")
        ),
    }
    page = filled(
        _OWN / "studio.html",
        title=escape(title),
        style=joined(*(_OWN / "styles" / name for name in _STYLES)),
        setting=json.dumps(setting).replace("<", r"\u003c"),
        script=script_of(_OWN / "studio.js"),
        bundle=bundle.decode(),
    )
    return {PAGE: page.encode(errors="replace"), **beside}


def _library(barred: Collection[str]) -> Iterator[tuple[str, Path]]:
    yield from library((*DESKTOP_ONLY, "fishy/_studio/export/", "fishy/_studio/static/", *barred))
    for name, file in (one for package in _PACKAGES for one in files_of(package)):
        if not name.startswith(_UNUSED) or file.stem in _USED:
            yield name, file
    spec = find_spec("pytest")
    assert spec
    yield "py.py", Path(spec.origin or "").parents[1] / "py.py"  # which comes with pytest
