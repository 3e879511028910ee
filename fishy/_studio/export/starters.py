"""The projects that the studio's menu offers, and the one that it opens on."""

from __future__ import annotations

import ast
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from importlib.metadata import files as installed_files
from pathlib import Path

from attrs import frozen

from fishy._disk import FileError, explained
from fishy._launch.catalog import source_of
from fishy._marking.handing_out.out_folder import files_in
from fishy._marking.teachers_files import needed_by
from fishy._program.sources import entries_of, is_module, is_python
from fishy._studio.editing.files import gathered
from fishy._studio.export.tasks import html_of, task_in

_CLONE = Path(__file__).parents[3]
_FIRST = "examples/swim.py"
_STEP = re.compile(r"(?m)^<!-- step: (.*) -->\n")
_RUNTIME = re.compile(r"/(pyodide-[\d.]+|codemirror-\w{8})/")
_NOT_HERE = re.compile(r"(?m)^<img .*$")
_IN_THE_STUDIO = (
    "> Here, **Test** does what `check` and `review` do, **Step** steps through an example, the "
    "REPL is `python`, and **Run** is `run --watch`. This step's code is typed in for you.\n\n"
)


@frozen
class Starter:
    """A project to start from, with a `summary` under a `heading` of the menu, and any `task`."""

    heading: str
    title: str
    summary: str
    files: Mapping[str, bytes]
    task: str = ""
    shown: str = ""

    def described(self) -> dict[str, object]:
        """Return it as the page takes it."""
        files = gathered(self.files)
        return {
            "heading": self.heading,
            "title": self.title,
            "summary": self.summary,
            "task": self.task,
            "shown": self.shown or max(files, key=lambda name: _rank(name, self.files[name])),
            "files": for_json(files),
        }


def for_json(files: Mapping[str, str | bytes]) -> dict[str, object]:
    """Return some files with each of the bytes in Base64, in a list."""
    return {
        k: one if isinstance(one, str) else [b64encode(one).decode()] for k, one in files.items()
    }


def teachers(path: Path, but: Path) -> Starter:
    """Return a teacher's own program: all of a folder, or a file and what it needs.

    It has all `but` a page and its runtimes, which may have been written into that folder.
    """
    path = path.resolve()
    if not (path.is_dir() or is_python(path)):
        raise FileError(f"Give --start a .py file or a folder. {path} is neither.")
    if (path / "assignment.toml").exists() and b"starter" not in (
        path / "assignment.toml"
    ).read_bytes():
        raise FileError(f"Use `assign` for an assignment. {path} would give away its solution.")
    folder = path.parent if is_module(path) else path
    tops = needed_by(path) if path.is_file() else [path]
    with explained("read", path):
        found = (file for top in tops for file in files_in(top) if file != but.resolve())
        files = _read(folder, [one for one in found if not _RUNTIME.search(one.as_posix())])
    if not any(name.endswith(".py") for name in files):
        raise FileError(f"Give --start a folder with a .py file in it. {path} has none.")
    title, shown = path.stem, path.name * path.is_file()
    return Starter("Start", title, "From your teacher", files, task_in(files), shown)


def first() -> Starter:
    """Return the short program that a studio usually opens on."""
    source = _shipped(_FIRST).read_bytes()
    return Starter("Start", "A first world", "A fish that you steer", {"swim.py": source})


def empty() -> Starter:
    """Return a project with nothing in it."""
    return Starter("Start", "Untitled", "An empty file", {"main.py": b""})


def menu() -> list[Starter]:
    """Return the tutorial's steps, our two designs and the examples."""
    tree = {"tree.py": source_of("trees")[Path("tree.py")].read_bytes()}
    pond = {f"my_fishy/{at.as_posix()}": one.read_bytes() for at, one in source_of("fishy").items()}
    examples = entries_of(_shipped(_FIRST).parent)
    return [
        *_steps_of(_shipped("docs/tutorial.md").read_text("utf-8")),
        Starter("Designs", "Ternary trees", "A union at its smallest", tree),
        Starter("Designs", "Fishy!", "The whole game", pond, shown="my_fishy/snacks.py"),
        *(_example(one) for one in examples if is_module(one) and not one.match(_FIRST)),
    ]


def _steps_of(tutorial: str) -> Iterator[Starter]:
    """Yield each step with its text. A comment opens it, and names the file that it adds to."""
    files: dict[str, bytes] = {}
    _, *parts = _STEP.split(tutorial.partition("## Next")[0])
    for number, (title, text) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
        title, _, name = title.partition(", in ")
        files = {} if text.startswith("## ") else dict(files)
        for block in re.findall(r"(?s)```python\n(.*?)```", text):
            files[name] = b"\n\n".join(filter(None, [files.get(name), block.encode()]))
        task = html_of(_IN_THE_STUDIO + _NOT_HERE.sub("", text))
        yield Starter("Tutorial", f"{number}. {title}", name, files, task, name)


def _example(path: Path) -> Starter:
    files = _read(path.parent, files_in(path))
    main = path / "__init__.py" if path.is_dir() else path
    purpose = ast.get_docstring(ast.parse(main.read_bytes())) or ""
    summary = re.split(r"(?<=\.)\s", purpose.replace("`", ""))[0]
    return Starter("Examples", path.stem.replace("_", " ").capitalize(), summary, files)


def _rank(name: str, contents: bytes) -> tuple[bool, bool, int]:
    """Return how good a file is to show first: the one that starts the game is best."""
    is_own = name.endswith(".py") and "test" not in name
    return is_own, b"big_bang(" in contents or b"GAME = " in contents, len(contents)


def _read(folder: Path, files: list[Path]) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _shipped(name: str) -> Path:
    """Return a file of the repository. An installed Fishy has those that setup.cfg lists."""
    if (_CLONE / "setup.cfg").exists():
        return _CLONE / name
    [file] = (one for one in installed_files("fishy-worlds") or () if one.match(f"fishy/{name}"))
    return Path(str(file.locate())).resolve()
