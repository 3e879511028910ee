"""A project's files: text that the editor can show, or else bytes, by their names."""

import re
import tokenize
from collections.abc import Collection, Mapping
from contextlib import suppress
from importlib.util import decode_source
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from fishy._disk import FileError
from fishy._marking.hand_ins.zips import NOT_UNPACKED, unpack
from fishy._marking.handing_out.out_folder import files_in

Files = dict[str, str | bytes]

NAME = r'(?:[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,200}(?:/(?!$)|$))+'
"""What a file may be called: any system can hold it, and it stays inside its folder."""

MOST_MEGABYTES = 30

_TEXTS = {".txt", ".md", ".rst", ".csv", ".tsv", ".json", ".jsonl", ".toml", ".cfg", ".ini"}


def contents_of(name: str, data: bytes) -> str | bytes:
    r"""Return a file as the studio holds it. Data that would not come back the same stays bytes.

    >>> contents_of("a.py", b"\xef\xbb\xbfx = 1\r\n"), contents_of("a.txt", b"caf\xe9")
    ('x = 1\n', b'caf\xe9')
    """
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in (".py", ".pyw"):
        with suppress(SyntaxError, UnicodeError):
            if "\0" not in (source := decode_source(data)):
                return source
        raise FileError(f"Save {name} as UTF-8. It is in another encoding.")
    with suppress(UnicodeError):
        if suffix in _TEXTS:
            return data.decode().replace("\r\n", "\n")
    return data


def bytes_of(name: str, contents: str | bytes) -> bytes:
    r"""Return a file as a disk holds it. Python's may name their own encoding.

    >>> bytes_of("a.py", "# coding: latin-1\né")
    b'# coding: latin-1\n\xe9'
    """
    if not isinstance(contents, str):
        return bytes(contents)
    data = contents.encode(errors="replace")
    with suppress(SyntaxError, UnicodeError):
        if name.endswith(".py"):
            return contents.encode(tokenize.detect_encoding(BytesIO(data).readline)[0])
    return data


def gathered(found: Mapping[str, bytes]) -> Files:
    """Return some files as the studio holds them, or raise if it cannot."""
    for name in (name for name in found if not re.fullmatch(NAME, name)):
        raise FileError(f'Rename {name}. A name cannot start with a dot, or hold \\ : * ? " < > |.')
    if sum(map(len, found.values())) > MOST_MEGABYTES * 1_000_000:
        raise FileError(
            f"Shrink or leave out {max(found, key=lambda name: len(found[name]))}. "
            f"The studio takes up to {MOST_MEGABYTES} MB at a time."
        )
    return {name: contents_of(name, bytes(data)) for name, data in found.items()}


def zipped(files: Files) -> bytes:
    """Return a zip of a project."""
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, bytes_of(name, contents))
    return data.getvalue()


def unzipped(name: str, data: bytes, given: Collection[str] = ()) -> Files:
    """Return the project in a zip, less any folder round it and the files that were `given`."""
    with TemporaryDirectory() as spare:
        archive, top = Path(spare, "zip"), Path(spare, PurePosixPath(name).name)
        archive.write_bytes(data)
        unpack(archive, top, room=2 * MOST_MEGABYTES * 1_000_000)
        for note in top.rglob(f"*{NOT_UNPACKED}"):
            raise FileError(note.read_text("utf-8").replace("Hand it in", "Zip it"))
        if not (files := files_in(top)):
            raise FileError(f"Choose another zip. {name} has no files in it.")
        while len(inside := {one.relative_to(top).parts[0] for one in files}) == 1:
            if (folder := top / inside.pop()).is_file() or _is_package(folder):
                break
            top = folder
        found = {one.relative_to(top).as_posix(): one.read_bytes() for one in files}
    return gathered({name: data for name, data in found.items() if name not in given})


def _is_package(folder: Path) -> bool:
    return any((folder / name).is_file() for name in ("__init__.py", "__main__.py"))
