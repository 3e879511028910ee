"""`--watch` reloads for the files that a program reads, and for no others."""

from pathlib import Path

import pytest

from fishy._program.changes import Changes
from fishy.files.internal import samples_of
from fishy.image import square
from fishy.universe.internal import sounds_of
from tests.ears import write_wav

READER = """
from pathlib import Path
from attrs import frozen
from fishy import Sound, World
from fishy.image import bitmap, empty_scene

HERE = Path(__file__).parent
RED = int((HERE / "level.txt").read_text())
(HERE / "log.txt").write_text("loaded")
(HERE / "log.txt").read_text()

@frozen
class Reader(World):
    def to_play(self):
        return [Sound("ding.wav")]

    def to_draw(self):
        return empty_scene(99, 99, (RED, bitmap("tile.png").width, 99))
"""
CHANGES = {
    "level.txt": lambda path, n: path.write_text(str(n)),
    "tile.png": lambda path, n: square(n, "solid", "red").save(path),
    "ding.wav": lambda path, n: write_wav(path, (440, n / 100)),
    "notes.txt": lambda path, n: path.write_text(str(n)),
    "log.txt": lambda path, n: path.write_text(str(n)),
}


@pytest.fixture
def home(tmp_path):
    (home := tmp_path / "home").mkdir()
    (home / "reader.py").write_text(READER)
    for name, change in CHANGES.items():
        change(home / name, 9)
    return home


@pytest.mark.parametrize("name", CHANGES)
def test_a_file_that_the_program_read_counts_unless_it_writes_that_too(home, name, monkeypatch):
    monkeypatch.setattr("fishy._program.reads._written", written := set())
    program = Changes(home / "reader.py")
    world = program.load().game.start(1)
    world.to_draw()
    samples_of(*sounds_of(world))
    assert [program.is_saved_again() for _ in range(2)] == [False, False]
    own = set(written)
    CHANGES[name](home / name, 20)
    written &= own  # that was the editor's doing
    assert [program.is_saved_again() for _ in range(2)] == [
        False,
        name not in ("notes.txt", "log.txt"),
    ]


def test_the_window_follows_a_level_and_a_picture_even_one_that_goes_missing(desktop, home):
    app = desktop.fork("-m", "fishy", "run", Path("home", "reader.py"), "--watch", "--mute")

    def shows(*color):
        app.wait_for(lambda: app.screenshot().getpixel((5, 5)) == (*color, 99))

    shows(9, 9)
    CHANGES["level.txt"](home / "level.txt", 200)
    shows(200, 9)
    (home / "tile.png").unlink()
    app.wait_for(lambda: "FileNotFoundError" in app.output)
    CHANGES["tile.png"](home / "tile.png", 50)
    shows(200, 50)
    assert app.close() == 0
