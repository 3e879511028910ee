"""Making a copy of a program's folder, for it to do as it likes in."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from shutil import copyfile

from fishy._marking.sources import entries_of, imports_of, is_python
from fishy._marking.submissions import Submission

_MOST_FILES, _MOST_BYTES = 5000, 200_000_000  # since it may lie in a folder of downloads


def copy_folder(submission: Submission, everyone: Collection[Path], target: Path) -> None:
    """Copy a program and what lies around it, nearest first, but not other people's programs."""
    home = submission.path.parent
    own = _with_imports([submission.path, *filter(None, [submission.server])])
    theirs = {folder for path in everyone for folder in (path, *path.parents)}
    around = [one for one in entries_of(home) if one not in theirs and one not in own]
    target.mkdir()
    files, size = 0, 0
    for pending in (own, around):
        for path in pending:
            with suppress(OSError):  # the program will say so, if it needs the file
                copy, length = target / path.relative_to(home), path.stat().st_size
                if files > _MOST_FILES:
                    return
                if path.is_dir():
                    copy.mkdir()
                    pending += entries_of(path)
                elif size + length < _MOST_BYTES:
                    copyfile(path, copy)
                    size += length
                files += 1


def _with_imports(paths: list[Path]) -> list[Path]:
    """Return some files or packages, and all those beside them that they lead to."""
    beside = [one for one in entries_of(paths[0].parent) if one.is_dir() or is_python(one)]
    for path in paths:
        names = imports_of(path)
        paths += [one for one in beside if one.stem in names and one not in paths]
    return paths
