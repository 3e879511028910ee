"""Making a copy of a program's folder, for it to do as it likes in."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from shutil import copyfile

from fishy._marking.hand_ins.submissions import Submission
from fishy._program.sources import entries_of, imports_of, is_python, is_test, with_imports

_MOST_FILES, _MOST_BYTES = 5000, 200_000_000  # since it may lie in a folder of downloads


def copy_folder(submission: Submission, everyone: Collection[Path], target: Path) -> None:
    """Copy a program and what lies around it, nearest first, but not other people's code."""
    home = submission.path.parent
    own = with_imports([submission.path, *filter(None, [submission.server])])
    theirs = {folder for path in everyone for folder in (path, *path.parents)}
    around = [one for one in entries_of(home) if one not in theirs and one not in own]
    others = {path.stem for path in everyone if path.parent == home and path not in own}
    target.mkdir()
    files, size = 0, 0
    for pending in (own, around):
        for path in pending:
            if is_python(path) and is_test(path) and path not in own and imports_of(path) & others:
                continue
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
