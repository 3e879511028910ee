"""What every page holds besides the program: our code, attrs, and the fonts with their licences."""

from collections.abc import Iterator
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path

from fishy.image.internal import Face, sources

_PACKAGES = ("fishy", "trees", "attr", "attrs", "font_source_sans_pro")
_DESKTOP_ONLY = tuple(
    f"fishy/{name}/"
    for name in ("cli", "_marking", "_review", "_runner", "window/_painter", "_web/export")
)


def library() -> Iterator[tuple[str, Path]]:
    """Yield each file, with its name among the page's installed packages."""
    fonts = {Path(str(font)) for is_bold in (False, True) for font in sources(Face(is_bold))}
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec, package
        folder = Path(spec.origin or "").parent
        for file in sorted(folder.rglob("*")):
            name = f"{package}/{file.relative_to(folder).as_posix()}"
            is_wanted = file.suffix == ".py" or file in fonts or file.name == "LICENSE.txt"
            if is_wanted and not name.startswith(_DESKTOP_ONLY):
                yield name, file
    for listed in files("attrs") or ():
        if listed.name == "LICENSE" and (licence := Path(str(listed.locate()))).is_file():
            yield "attrs/LICENSE", licence


def time_zones() -> Iterator[tuple[str, Path]]:
    """Yield the files in which `zoneinfo` looks up a zone, since Pyodide has none."""
    for listed in files("tzdata") or ():
        if listed.parts[0] == "tzdata" and listed.suffix != ".pyc":
            yield listed.as_posix(), Path(str(listed.locate()))
