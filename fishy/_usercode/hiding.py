"""Noticing that a user's file hides a module that we need, as a queue.py beside a game does.

Any module may be the hidden one, so this imports only those that Python has loaded already.
"""

import os
import sys

_NEEDED = {
    "attr",
    "attrs",
    "PIL",
    "pyglet",
    "miniaudio",
    "font_source_sans_pro",
    *sys.stdlib_module_names,
}
_PYTHON = os.path.dirname(os.__file__)


class NamingHiders:
    """Turns an error in our imports into advice, if a user's file may have caused it."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, calls: object) -> None:
        if isinstance(error, Exception) and (advice := hidden_module(error)):
            raise ImportError(advice) from None


def hidden_module(error: BaseException) -> str | None:
    """Return what to tell the user, if a file of theirs may have caused an error in a library."""
    for name, file in _suspects(error):
        folder, own_name = os.path.split(file.removesuffix(os.sep + "__init__.py"))
        is_users = file.endswith(".py") and not file.startswith(_PYTHON) and not is_installed(file)
        if name in _NEEDED and is_users and _is_searched_before_python(folder):
            return advice_on_hiding(os.path.join(folder, own_name))
    return None


def advice_on_hiding(path: str) -> str:
    """Return what to tell the owner of a file or folder that hides a module."""
    name = os.path.basename(path)
    return (
        f"Rename {path}, say to my_{name}. It hides the module `{name.partition('.')[0]}`, which "
        "Fishy needs."
    )


def is_installed(file: str) -> bool:
    """Is this file of a package that pip installed, as usual or into a folder on PYTHONPATH?"""
    if {"site-packages", "dist-packages"} & set(file.split(os.sep)):
        return True
    folders = map(os.path.abspath, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    return any(file.startswith(folder + os.sep) and _is_for_packages(folder) for folder in folders)


def _is_for_packages(folder: str) -> bool:
    try:
        return folder != os.getcwd() and any(n.endswith(".dist-info") for n in os.listdir(folder))
    except OSError:
        return False


def _suspects(error: BaseException) -> list[tuple[str, str]]:
    """Return the name and file of each module that is loaded, or that failed as it loaded."""
    modules = []
    calls = error.__traceback__
    while calls:
        modules.append(calls.tb_frame.f_globals)
        calls = calls.tb_next
    modules += [getattr(sys.modules.get(name), "__dict__", {}) for name in sorted(_NEEDED)]
    found = [(names.get("__name__", ""), names.get("__file__") or "") for names in modules]
    if isinstance(error, SyntaxError) and error.filename:
        found.append((os.path.basename(error.filename).removesuffix(".py"), error.filename))
    return found


def _is_searched_before_python(folder: str) -> bool:
    searched = [os.path.abspath(entry) for entry in sys.path]
    return folder in (searched[: searched.index(_PYTHON)] if _PYTHON in searched else searched)
