"""Unpacking zips. What cannot be unpacked leaves a note in its place, for whoever owns it."""

import re
import unicodedata
import zipfile
from contextlib import suppress
from math import inf
from pathlib import Path, PurePosixPath

from fishy._program.sources import is_junk

LARGEST = 500_000_000  # bytes, of one file or of one student's zip, once unpacked
NOT_UNPACKED = ".not-unpacked"  # ends the name of a note, which holds the reason

_LONGEST_NAME = 200  # bytes, which leaves room for that ending
_NOT_ON_WINDOWS = re.compile(r'[:<>|"?*\x00-\x1f]')


def is_zip(path: Path) -> bool:
    """Is this file named as a zip is?"""
    return path.suffix.lower() == ".zip" and path.is_file()


def unpack(archive: Path, folder: Path, room: float = inf) -> None:
    """Make a folder of a zip, with only so much `room`."""
    folder.mkdir()
    try:
        packed = zipfile.ZipFile(archive)
    except Exception as error:  # each kind of damage has an error of its own
        return _leave_note(folder / folder.name, error)
    with packed:
        for member in packed.infolist():
            parts = _parts_of(member)
            if not parts or any(is_junk(Path(part)) for part in parts):
                continue
            try:
                if member.file_size > min(room, LARGEST):
                    raise ValueError("it is over 500 MB")
                room -= member.file_size
                member.filename = "/".join(parts) + "/" * member.filename.endswith(("/", "\\"))
                packed.extract(member, folder)
            except Exception as error:
                _leave_note(folder.joinpath(*parts), error)
    return None


def _leave_note(file: Path, error: Exception) -> None:
    why = "it has a password" if "encrypted" in str(error) else getattr(error, "strerror", error)
    blocker = next(filter(Path.is_file, file.parents), None)  # a file with the name of a folder
    place = blocker or file
    place.parent.mkdir(parents=True, exist_ok=True)
    if file.is_file():
        file.unlink()  # it is only partly there
    note = f"Hand it in again. Cannot unpack {file.name}: {why or error}."
    place.with_name(place.name + NOT_UNPACKED).write_text(note, "utf-8")


def _parts_of(member: zipfile.ZipInfo) -> list[str]:
    """Return the names that lead to a member, each as any system can hold it."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()  # a Mac writes UTF-8 without saying so
    parts = _NOT_ON_WINDOWS.sub("_", unicodedata.normalize("NFC", name)).split("/")
    return [_shortened(part) for part in parts if part.strip(". ")]


def _shortened(name: str) -> str:
    if len(name.encode()) <= _LONGEST_NAME:
        return name
    suffix = PurePosixPath(name).suffix[:5]
    return name.encode()[:_LONGEST_NAME].decode(errors="ignore") + suffix
