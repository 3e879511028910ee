"""Writing a folder again, without loss to anyone who has worked in it since."""

from hashlib import sha256
from pathlib import Path

from fishy._disk import FileError, explained, write_file
from fishy._program.sources import entries_of

_RECORD = ".assigned"  # has a line for each file that we wrote


def replace_own(out: Path, files: dict[Path, bytes]) -> None:
    """Put some files in place of those that we wrote before. Raise if any has been changed."""
    with explained("write", out):
        record = out / _RECORD
        ours = _lines_for(files) + (record.read_bytes().splitlines() if record.exists() else [])
        tops = sorted({out / one.parts[0] for one in files})
        present = {
            file.relative_to(out): file.read_bytes() for top in tops for file in files_in(top)
        }
        for place, line in zip(present, _lines_for(present), strict=True):
            if line not in ours:
                raise FileError(
                    f"Name another folder, or move {out / place} away. It is not as `assign` wrote "
                    "it, so nothing was written."
                )
        bytecode = [file for top in tops for file in top.glob("**/__pycache__/*.pyc")]
        for stale in (*bytecode, *(out / one for one in present.keys() - files.keys())):
            stale.unlink()
        write_all(out, files | {Path(_RECORD): b"\n".join(_lines_for(files))})


def write_all(folder: Path, files: dict[Path, bytes]) -> None:
    """Write some files, each at its place in a folder."""
    for place, data in files.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / place, data)


def files_in(path: Path) -> list[Path]:
    """Return the files that a person put in a folder, at any depth, or else the file itself."""
    return [path] if path.is_file() else [one for top in entries_of(path) for one in files_in(top)]


def _lines_for(files: dict[Path, bytes]) -> list[bytes]:
    return [f"{sha256(files[one]).hexdigest()} {one.as_posix()!a}".encode() for one in files]
