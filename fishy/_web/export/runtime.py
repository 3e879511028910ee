"""Where a page gets Pyodide, the Python that runs in a browser."""

from pathlib import Path

from fishy._disk import FileError, explained
from fishy._web.export.bundle import packed

VERSION = "314.0.8"
ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FOLDER = f"pyodide-{VERSION}/"

_KILOBYTES = {  # for the loading bar
    "pyodide.mjs": 17, "pyodide.asm.mjs": 1250, "pyodide.asm.wasm": 9597,
    "python_stdlib.zip": 2545, "pyodide-lock.json": 119,
}  # fmt: skip
_GET_IT = (
    f"Give --runtime the folder of Pyodide {VERSION}. After `npm install pyodide@{VERSION}`, "
    "that is node_modules/pyodide."
)


def described(is_beside: bool) -> dict[str, object]:
    """Return what `static/runtime.js` needs to know."""
    sizes = {name: 1000 * size for name, size in _KILOBYTES.items()}
    return {"address": FOLDER if is_beside else ADDRESS, "isBeside": is_beside, "sizes": sizes}


def runtime_in(folder: Path) -> dict[str, bytes]:
    """Return Pyodide's files, by their names beside the page.

    Each is wrapped in a script, the only kind of file that a page on the disk is allowed to load.
    """
    contents = {}
    for name in _KILOBYTES:
        if not (folder / name).is_file():
            raise FileError(f"{_GET_IT} {folder} has no {name}.")
        with explained("read", folder / name):
            contents[name] = (folder / name).read_bytes()
    if f'"{VERSION}"'.encode() not in contents["pyodide.mjs"]:
        raise FileError(f"{_GET_IT} {folder} holds another version.")
    wrapper = b'document.currentScript.dataset.contents = "%b";\n'
    return {f"{FOLDER}{name}.js": wrapper % packed(data) for name, data in contents.items()}
