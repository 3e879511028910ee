"""Finding, locking and writing files."""

from fishy._disk.errors import FileError, error_at, explained
from fishy._disk.finding import FILE_SOUGHT, calling_file, find_file, version_of
from fishy._disk.locking import taking_turns
from fishy._disk.writing import open_in_place, overwrite, replacing, write_all, write_file

__all__ = [
    "FILE_SOUGHT",
    "FileError",
    "calling_file",
    "error_at",
    "explained",
    "find_file",
    "open_in_place",
    "overwrite",
    "replacing",
    "taking_turns",
    "version_of",
    "write_all",
    "write_file",
]
