"""A disk that fills up, on any system."""

import errno
import os
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

import pytest


@contextmanager
def disk_with_room_for(size):
    """Let no file grow past a size. As on a real disk, the last write gets in part of the way."""

    class Cramped(FileIO):
        def write(self, data):
            if self.tell() >= size:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return super().write(data[: size - self.tell()])

    def write_bytes(path, data):
        with Cramped(path, "w") as file:
            while data:
                data = data[file.write(data) :]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("fishy.files.replay.recorder.FileIO", Cramped)
        patch.setattr(Path, "write_bytes", write_bytes)
        yield
