"""A program's own modules, and those of its imports that cannot work in a page."""

import ast
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from attrs import frozen

from fishy._disk import explained

_PACKED = ("fishy", "trees", "attr", "attrs")
# Pyodide has none of these. The last few lines were taken out of Python by version 3.14.
_ABSENT = """
    fishy.cli curses dbm ensurepip grp idlelib msvcrt nt pwd pydoc_data readline resource syslog
    tkinter turtle turtledemo venv winreg winsound
    aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap
    msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib
""".split()  # noqa: SIM905
# These can be imported, but a page has no threads, processes, sockets or windows for them.
_IDLE = """
    fishy.window concurrent ftplib http.client http.server multiprocessing smtplib socket
    socketserver subprocess threading urllib.request
""".split()  # noqa: SIM905


@frozen
class Misfit:
    """An import that cannot work in a page. It `is_fatal` if the program cannot even start."""

    module: str
    file: Path
    line: int
    is_fatal: bool

    def __str__(self) -> str:
        return f"`{self.module}` ({self.file.name}, line {self.line})"


class Modules:
    """The `trees` of the files that a program's imports lead to, and its `misfits`.

    It imports from some `folders`. The files that it has `loaded` count too, however it came by
    them. Some files have other `sources` in the page.
    """

    def __init__(
        self,
        program: Path,
        folders: Sequence[Path],
        loaded: Collection[Path] = (),
        sources: Mapping[Path, bytes] | None = None,
    ) -> None:
        self._folders = folders
        self.trees: dict[Path, ast.Module] = {}
        self.misfits: list[Misfit] = []
        self._loaded = {one.parent.name if one.stem == "__init__" else one.stem for one in loaded}
        starts = [program, program / "__init__.py", program / "__main__.py", *sorted(loaded)]
        pending = [file for file in starts if file.is_file()]
        for file in pending:
            if file not in self.trees:
                with explained("read", file):
                    source = (sources or {}).get(file) or file.read_bytes()
                self.trees[file] = ast.parse(source, str(file))
                pending += self._follow(file)

    def _follow(self, file: Path) -> Iterator[Path]:
        for node, is_certain in _imports(self.trees[file], is_certain=True):
            if isinstance(node, ast.Import):
                level, names = 0, [alias.name for alias in node.names]
            else:
                level = node.level
                names = [f"{node.module or ''}.{alias.name}".lstrip(".") for alias in node.names]
            for name in names:
                top = name.partition(".")[0]
                folders = file.parents[level - 1 : level] if level else self._folders
                found = (list(_files_of(name, folder)) for folder in folders)
                own = [] if top in _PACKED and not level else next(filter(None, found), [])
                yield from own
                if not (level or own or top in self._loaded):
                    self._judge(name, file, node.lineno, is_certain)

    def _judge(self, name: str, file: Path, line: int, is_certain: bool) -> None:
        top = name.partition(".")[0]
        known = [one for one in _ABSENT + _IDLE if f"{name}.".startswith(f"{one}.")]
        if known or not (top in _PACKED or top in sys.stdlib_module_names):
            module = known[0] if known else top
            misfit = Misfit(module, file, line, is_certain and module not in _IDLE)
            self.misfits += [misfit] * (misfit not in self.misfits)


def _files_of(name: str, folder: Path) -> Iterator[Path]:
    """Yield the file of each package and module along a dotted name."""
    for part in name.split("."):
        folder /= part
        for file in (folder / "__init__.py", folder.with_name(f"{part}.py")):
            if file.is_file():
                yield file
                break


def _imports(node: ast.AST, is_certain: bool) -> Iterator[tuple[ast.Import | ast.ImportFrom, bool]]:
    """Yield each import that can run, and whether it is certain to as its module loads."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node, is_certain
    elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
        for other in node.orelse:
            yield from _imports(other, is_certain)
    elif not isinstance(node, ast.expr):
        is_main = isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"
        for child in ast.iter_child_nodes(node):
            is_sure = isinstance(node, ast.Module | ast.ClassDef) or is_main
            yield from _imports(child, is_certain and is_sure)
