"""Running a user's file or package, again and again in one process."""

import ast
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb, walk_tb
from types import ModuleType
from typing import Any

from fishy._disk import FileError, explained
from fishy._program.capture import Captured, is_loading
from fishy._program.sources import folders_of
from fishy._usercode.frames import is_library

_imported: dict[str, ModuleType] = {}  # the last program's own, to forget before the next runs


def run_afresh(path: Path, home: Path) -> tuple[tuple[ModuleType, ...], Captured | None]:
    """Return a program's own modules, the main one first, and what ended it early, if anything."""
    folder = path.resolve().parent
    package = folder.name if folder != home and (folder / "__init__.py").exists() else None
    with _fresh_imports(path, home):
        try:
            main, captured = _run_package(path) if path.is_dir() else _run_script(path, package)
        except ImportError as error:
            if "relative import" in str(error) and (folder / "__init__.py").exists():
                raise FileError(f"Run {folder.name}. {path} is part of a package.") from None
            raise
    return (main, *(module for module in _imported.values() if module is not main)), captured


def modules_before(error: BaseException) -> tuple[ModuleType, ...]:
    """Return the last program's modules as they stood when an error ended it, if it had begun."""
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    mains = [one.f_locals["module"] for one in frames[:-1] if one.f_code is _execute.__code__]
    return tuple(dict.fromkeys([*mains, *_imported.values()])) if mains else ()


@contextmanager
def _fresh_imports(path: Path, home: Path) -> Iterator[None]:
    while _imported:
        sys.modules.pop(_imported.popitem()[0], None)
    own, *above = map(str, folders_of(path.resolve(), home))  # an editor may add those above
    sys.path[:0] = {own} - {*sys.path}
    sys.path += [folder for folder in above if folder not in sys.path]
    importlib.invalidate_caches()
    known, usual = set(sys.modules), (sys.argv, sys.dont_write_bytecode)
    # Cached bytecode would hide a second save within one second.
    sys.argv, sys.dont_write_bytecode = [str(path)], True
    token = is_loading.set(True)
    try:
        yield
    finally:
        is_loading.reset(token)
        sys.argv, sys.dont_write_bytecode = usual
        for name in sorted(sys.modules.keys() - known):
            file = Path(getattr(sys.modules[name], "__file__", None) or "/")
            if file.is_relative_to(home) and not is_library(file):
                _imported[name] = sys.modules[name]


def _run_package(path: Path) -> tuple[ModuleType, Captured | None]:
    name = (folder := path.resolve()).name
    start, main = folder / "__init__.py", folder / "__main__.py"
    if not (start.is_file() or main.is_file()):
        raise FileError(f"Name a .py file in it. {path} has no __init__.py or __main__.py.")
    if not name.isidentifier() or name in sys.modules or not _is_found_in(name, folder):
        name = "_program"  # its own name would hide another module
    spec: Any = spec_from_file_location(name, start, submodule_search_locations=[str(folder)])
    package = sys.modules[name] = module_from_spec(spec)
    captured = _execute(start, package) if start.is_file() else None
    if main.is_file() and not (captured or hasattr(package, "GAME")):
        return _run_script(main, package=name)
    return package, captured


def _run_script(path: Path, package: str | None = None) -> tuple[ModuleType, Captured | None]:
    main, usual = ModuleType("__main__"), sys.modules["__main__"]
    main.__file__, main.__package__ = str(path), package
    sys.modules["__main__"] = main  # where pickle, doctest and dataclasses look for its classes
    try:
        return main, _execute(path, main)
    finally:
        sys.modules["__main__"] = usual


def _execute(path: Path, module: ModuleType) -> Captured | None:
    with explained("read", path):
        source = path.read_bytes()
    if b"\0" in source or path.suffix.lower() not in (".py", ".pyw", ""):
        raise FileError(f"Name a .py file, saved as UTF-8. {path} is not a Python program.")
    try:
        exec(compile(source, str(path.resolve()), "exec", dont_inherit=True), vars(module))
    except Captured as captured:
        return captured.with_traceback(None)
    except SystemExit as end:  # a program may well end in `sys.exit(main())` or `unittest.main()`
        frames = extract_tb(end.__traceback__)
        is_error = end.code and Path(frames[-1].filename).parent.name != "unittest"
        if is_error or (frames[1].lineno or 0) < ast.parse(source).body[-1].lineno:
            raise
    return None


def _is_found_in(name: str, folder: Path) -> bool:
    spec = find_spec(name)
    return spec is not None and str(folder) in (spec.submodule_search_locations or ())
