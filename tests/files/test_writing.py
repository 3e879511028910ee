"""Every write goes through one routine. These tests use it as `save` does."""

import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from fishy._disk import replacing
from fishy.image import circle
from tests.desktop import ROOT
from tests.disks import disk_with_room_for

DOT = circle(20, "solid", "red")
PNG = DOT._repr_png_()


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.png").write_bytes(b"precious")
    return tmp_path / "a.png"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def test_a_full_disk_leaves_the_old_picture_and_the_error_names_it(path):
    with disk_with_room_for(100), pytest.raises(OSError, match=r"No space.*a\.png"):
        DOT.save(path)
    assert contents(path.parent) == {"a.png": b"precious"}


def test_a_read_only_file_is_refused_even_to_root(path):
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        DOT.save(path)
    assert contents(path.parent) == {"a.png": b"precious"}


def test_a_folder_of_that_name_or_a_missing_one_is_refused(tmp_path):
    (tmp_path / "b.png").mkdir()
    with pytest.raises(IsADirectoryError, match="it is a folder"):
        DOT.save(tmp_path / "b.png")
    with pytest.raises(FileNotFoundError, match=r"c\.png"):
        DOT.save(tmp_path / "missing" / "c.png")
    assert contents(tmp_path) == {}


def test_an_interrupted_write_leaves_the_old_file_and_no_draft(path):
    def write():
        with replacing(path) as draft:
            draft.write_bytes(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write()
    assert contents(path.parent) == {"a.png": b"precious"}


def test_many_writers_in_one_folder_have_drafts_of_their_own(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(DOT.save, [tmp_path / f"{n}.png" for n in range(60)]))
    assert list(contents(tmp_path).values()) == [PNG] * 60


if sys.platform == "win32":

    def test_a_file_that_is_open_elsewhere_stays_and_the_error_says_why(path):
        with path.open(), pytest.raises(OSError, match="another program has it open"):
            DOT.save(path)
        assert contents(path.parent) == {"a.png": b"precious"}

else:

    def test_permissions_stay_and_a_new_file_has_the_usual_ones(path):
        usual = path.stat().st_mode
        path.chmod(0o640)
        DOT.save(path)
        DOT.save(new := path.with_name("n" * 250 + ".png"))
        assert (stat.S_IMODE(path.stat().st_mode), new.stat().st_mode) == (0o640, usual)

    @pytest.mark.parametrize("target", ["a.png", "not-yet.png"])
    def test_a_link_stays_a_link(path, target):
        (link := path.with_name("link.png")).symlink_to(target)
        DOT.save(link)
        assert (link.is_symlink(), path.with_name(target).read_bytes()) == (True, PNG)

    def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
        os.mkfifo(pipe := tmp_path / "pipe.png")
        with ThreadPoolExecutor(1) as pool:
            received = pool.submit(pipe.read_bytes)
            DOT.save(pipe)
        assert (received.result(), pipe.is_fifo()) == (PNG, True)

    def test_our_own_output_is_added_to_even_when_it_is_a_file(path):
        code = "import pathlib, fishy._disk as d; d.write_file(pathlib.Path('/dev/stdout'), b'!')"
        with path.open("ab") as output:
            subprocess.run([sys.executable, "-c", code], cwd=ROOT, stdout=output, check=True)
        assert path.read_bytes() == b"precious!"
