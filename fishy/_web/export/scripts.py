"""Filling a page's template with its styles and its scripts."""

import re
from pathlib import Path

STATIC = Path(__file__).parent.parent / "static"

_BLANK = re.compile(r"(?:/\* )?\$(\w+)(?: \*/)?")  # in a comment, where it stands for code
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[\w./]+\.js)";\n', re.MULTILINE)


def filled(template: Path, **parts: str) -> str:
    """Return a template, with a part in place of each $name."""
    return _BLANK.sub(lambda blank: parts[blank[1]], template.read_text("utf-8"))


def joined(*styles: Path) -> str:
    """Return some style sheets as one."""
    return "".join(file.read_text("utf-8") for file in styles)


def script_of(main: Path) -> str:
    """Return a module and all that it imports. Joined up, they need no `import`."""
    return "\n".join(_modules(main.resolve(), {}).values())


def _modules(file: Path, done: dict[Path, str]) -> dict[Path, str]:
    """Add a module's code after that of those it imports."""
    code = file.read_text("utf-8")
    for other in ((file.parent / name).resolve() for name in _IMPORT.findall(code)):
        if other not in done:
            _modules(other, done)
    done[file] = re.sub(r"^export ", "", _IMPORT.sub("", code), flags=re.MULTILINE)
    return done
