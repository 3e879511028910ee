"""What every page holds besides the program: our code, attrs, and the fonts with their licences."""

from collections.abc import Iterator
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

from fishy.image.internal import Face, sources

DESKTOP_ONLY = ("fishy/cli/", "fishy/_runner/", "fishy/window/_painter/")

_PACKAGES = ("fishy", "trees", "attr", "attrs", "font_source_sans_pro")
_NOT_FOR_PLAY = tuple(
    f"fishy/{name}/" for name in ("_marking", "_review", "_studio", "_web/export", "_web/static")
)


def library(left_out: tuple[str, ...] = DESKTOP_ONLY + _NOT_FOR_PLAY) -> Iterator[tuple[str, Path]]:
    """Yield each file, with its name among the page's installed packages."""
    fonts = {Path(str(font)) for is_bold in (False, True) for font in sources(Face(is_bold))}
    for package in _PACKAGES:
        for name, file in files_of(package):
            is_code = file.suffix == ".py" or file.parent.name == "static"
            if (is_code or file in fonts or _is_licence(file)) and not name.startswith(left_out):
                yield name, file


def files_of(package: str) -> Iterator[tuple[str, Path]]:
    """Yield all of an installed package in the same way. Its licence goes inside it."""
    spec = find_spec(package)
    assert spec, package
    folder = Path(spec.origin or "").parent
    for file in sorted(folder.rglob("*")):
        if file.suffix != ".pyc" and file.is_file():
            yield f"{package}/{file.relative_to(folder).as_posix()}", file
    for listed in (one for found in distributions(name=package) for one in found.files or ()):
        if _is_licence(file := Path(str(listed.locate()))) and file.is_file():
            yield f"{package}/{file.name}", file


def _is_licence(file: Path) -> bool:
    return file.name.startswith("LICENSE")
