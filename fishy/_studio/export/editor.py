"""Where the studio gets CodeMirror, its editor."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from fishy._disk import FileError, explained
from fishy._web import fingerprint
from fishy._web.internal import Download

_FILES = {
    "@codemirror/autocomplete@6.20.4/dist/index.js": (
        90_056,
        "sha256-C8FD29xyW5zSpVClUrTzqM/QV5SLJ07unwaJs+ua15g=",
    ),
    "@codemirror/commands@6.11.2/dist/index.js": (
        84_642,
        "sha256-XjvvopEErtBDSpGFKNG4saYtw1I0PAq/zd0PpH75zGw=",
    ),
    "@codemirror/lang-python@6.2.1/dist/index.js": (
        13_319,
        "sha256-xgJ0YkxwPLB7Rxot5QOzGbIiuH4UBEXAnOV0FRMLXso=",
    ),
    "@codemirror/language@6.13.1/dist/index.js": (
        97_134,
        "sha256-Pugll2htl5BLHA30CWYcLmOG4ga5EirDCWIuIloAdf8=",
    ),
    "@codemirror/lint@6.9.8/dist/index.js": (
        36_600,
        "sha256-k8KjCGHbTqNdY6liGxttogSp966bh5IZbHLESA5lObI=",
    ),
    "@codemirror/search@6.7.3/dist/index.js": (
        48_961,
        "sha256-zTcGsM+zl+hClJMOleWJrrJ2J8youQjTOsa6Cl9XOc0=",
    ),
    "@codemirror/state@6.7.6/dist/index.js": (
        147_400,
        "sha256-z0/+fRd78sfF2mbEm+CBHMeaKeEstlgjiHa73O8Sk5w=",
    ),
    "@codemirror/streamparser@6.0.0/dist/index.js": (
        5_120,
        "sha256-A7EQm8CRwfcONKu9YWHNFnUoChCsXSb//e3kRgduS7Y=",
    ),
    "@codemirror/view@6.44.5/dist/index.js": (
        506_049,
        "sha256-4BCmQ6E1Yh2IYgkiyskQYKDucYshlpjl2mXAF7Hqg0g=",
    ),
    "@lezer/common@1.5.7/dist/index.js": (
        86_161,
        "sha256-SrtdTYVXTfG0+MLlCcXWf+5Kp7D/Rma2QUgeel/g9A8=",
    ),
    "@lezer/highlight@1.2.5/dist/index.js": (
        29_921,
        "sha256-iYS7KIemNU0+Wseb3X5SKUjxzuHdoWqsd9lHPxBpbXw=",
    ),
    "@lezer/lr@1.4.14/dist/index.js": (
        73_401,
        "sha256-umWEzkjoMlH7f2Cs4vrjiRmF9NPwKFGHVdD66+AoCVA=",
    ),
    "@lezer/python@1.1.21/dist/index.js": (
        43_386,
        "sha256-Gu8diL+fmHRn+T39RKn3bmtaNR+HvNwog6XfVe1S5IA=",
    ),
    "@marijn/find-cluster-break@1.0.4/src/index.js": (
        4_270,
        "sha256-Tp5EH6ydtU4J5OOxywsDk9ogfr6UPy/578V3gh/AN1E=",
    ),
    "crelt@1.0.7/index.js": (951, "sha256-kkgA3vor+VoL/Rbd5Yns67zZ42sDY1J02oSWjHejch4="),
    "style-mod@4.1.5/src/style-mod.js": (
        7_831,
        "sha256-nvTx8kLUOKK7m6i31YDMSqfqAHNCI0aPzt7Ky9lhqjs=",
    ),
    "w3c-keyname@2.2.8/index.js": (2_630, "sha256-tknexPAcfF6wW+RkG1tpjGk4Ix7lCzjhei8Pgiyj3y4="),
}
"""The one module of each npm package, with its size and its hash."""

_PINS = [re.split(r"(?<=\d)/", name, maxsplit=1)[0] for name in _FILES]
_FOLDER = f"codemirror-{fingerprint(json.dumps(_FILES).encode())[1:9]}/"

CODEMIRROR = Download("The editor", "https://cdn.jsdelivr.net/npm/", _FOLDER, _FILES)


def editor_beside(pyodide: Path) -> dict[str, bytes]:
    """Return the editor's files for a page, from the node_modules that holds Pyodide's folder."""
    contents, notices = {}, []
    for (name, (_, integrity)), pin in zip(_FILES.items(), _PINS, strict=True):
        package = pyodide.resolve().parent / pin.rpartition("@")[0]
        file = package / name.removeprefix(f"{pin}/")
        with explained("read", file):
            data = contents[name] = file.read_bytes() if file.is_file() else b""
            if integrity != f"sha256-{b64encode(sha256(data).digest()).decode()}":
                raise FileError(
                    f"Install the editor beside Pyodide, which lacks {pin}:\n"
                    f"  npm install {' '.join(_PINS)}"
                )
            notices += [pin, *(one.read_text("utf-8") for one in package.glob("LICENSE*"))]
    return CODEMIRROR.beside(contents, "\n\n".join(notices))
