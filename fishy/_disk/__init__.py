"""Finding, locking and writing files."""

from fishy._disk.errors import FileError, error_at, explained
from fishy._disk.finding import (
    FILE_SOUGHT,
    calling_file,
    file_id,
    find_file,
    other_folders,
    version_of,
)
from fishy._disk.locking import locked
from fishy._disk.spelling import respelled
from fishy._disk.writing import check_writable, is_stream, replacing, write_file

__all__ = [
    "FILE_SOUGHT",
    "FileError",
    "calling_file",
    "check_writable",
    "error_at",
    "explained",
    "file_id",
    "find_file",
    "is_stream",
    "locked",
    "other_folders",
    "replacing",
    "respelled",
    "version_of",
    "write_file",
]
