"""Where a page gets Pyodide, the Python that runs in a browser."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path

from attrs import frozen

from fishy._disk import FileError, explained
from fishy._web.plan import LIBRARY, MEASURED, fingerprint

VERSION = "314.0.8"
ADDRESS = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
FOLDER = f"pyodide-{VERSION}/"

FILES = {
    "pyodide.mjs": (17_758, "sha256-G7jMFPlAWqp81OAMEu3QqFOd6cwCZhjW7lqWY/Nn3HA="),
    "pyodide.asm.mjs": (1_250_259, "sha256-IlFLi+aYDiigLIsdY4fOjf5mb8Tt+NVHz/Xc4p/02XI="),
    "pyodide.asm.wasm": (9_597_892, "sha256-4U1JzsqbSg4nTqkY86iY3i04gLblVzps/hoiZ+zHAyk="),
    "python_stdlib.zip": (2_545_550, "sha256-K9M5ShRb+75bvJ2darkTaru5hsb+9sFCs6KWIieqXCg="),
    "pyodide-lock.json": (119_077, "sha256-XcL8EZEIvBSMdFfchudnW1yH4cr9QgucNMHq73s2wBA="),
}
"""The size of each, for the loading bar, and its hash. They are the npm package's."""

_NOTICE = f"""This folder holds Pyodide {VERSION}, unchanged but for being compressed.

Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{VERSION}

It includes Python, which is copyright (c) 2001 Python Software Foundation, all rights reserved.
Python's licence, and those of the libraries in it: https://docs.python.org/3.14/license.html
It was built with Emscripten: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""
_GET_IT = (
    f"Give --runtime the folder of Pyodide {VERSION}. After `npm install pyodide@{VERSION}`, "
    "that is node_modules/pyodide."
)


@frozen
class Download:
    """Some `files` that a page fetches from an `address`, or else finds in a `folder` beside it."""

    name: str
    address: str
    folder: str
    files: Mapping[str, tuple[int, str]]

    def described(self, is_beside: bool) -> dict[str, object]:
        """Return what `static/runtime.js` needs to know."""
        address = self.folder if is_beside else self.address
        return {"name": self.name, "address": address, "isBeside": is_beside, "files": self.files}

    def beside(self, contents: Mapping[str, bytes], notice: str) -> dict[str, bytes]:
        """Return the files and the notice of their licences, by their names beside the page.

        Each is wrapped in a script, the only kind of file that a page on the disk may load.
        """
        wrapper = b'document.currentScript.dataset.contents = "%b";\n'
        scripts = {f"{self.folder}{name}.js": wrapper % packed(contents[name]) for name in contents}
        return scripts | {f"{self.folder}LICENSE.txt": notice.encode()}


_PYODIDE = Download("Python", ADDRESS, FOLDER, FILES)


@frozen
class Recipe:
    """How a page makes a warm Python: a worker's `script`, and some code to `warm_up` with."""

    script: str
    warm_up: str
    is_beside: bool  # is Pyodide beside the page?

    def described(self, files: Mapping[str, bytes]) -> dict[str, object]:
        """Return what `static/python.js` needs to know, in a page that has some files.

        Pages share a snapshot if they have the same key, which stands for all that goes into one.
        """
        hashes = {one: fingerprint(files[one]) for one in files if one.startswith(f"{LIBRARY}/")}
        fonts = sorted(files.keys() & {f"{MEASURED}/{name}" for name in hashes.values()})
        hashes |= {one: fingerprint(files[one]) for one in fonts}
        return {
            "runtime": _PYODIDE.described(self.is_beside),
            "script": self.script,
            "warmUp": self.warm_up,
            "library": list(hashes),
            "key": fingerprint(json.dumps([FILES, self.script, self.warm_up, hashes]).encode()),
        }


def runtime_in(folder: Path) -> dict[str, bytes]:
    """Return Pyodide's files, by their names beside the page."""
    contents = {}
    for name in FILES:
        if not (folder / name).is_file():
            raise FileError(f"{_GET_IT} {folder} has no {name}.")
        with explained("read", folder / name):
            contents[name] = (folder / name).read_bytes()
    if f'"{VERSION}"'.encode() not in contents["pyodide.mjs"]:
        raise FileError(f"{_GET_IT} {folder} holds another version.")
    return _PYODIDE.beside(contents, _NOTICE)


def packed(data: bytes) -> bytes:
    """Return bytes gzipped and in Base64, which is safe anywhere in a page or a script."""
    return b64encode(gzip.compress(data, compresslevel=6, mtime=0))
