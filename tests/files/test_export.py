import os
import shutil
import subprocess
from itertools import accumulate

import pytest
from attrs import frozen
from PIL import Image as Pillow
from PIL import ImageSequence

from fishy.files._disk import FileError
from fishy.files._export import export
from fishy.files._film import Caption, Cut
from fishy.universe import Tick, Timeline
from tests.worlds import Log


def run_of(ticks, world=Log()):  # noqa: B008
    return accumulate([Tick()] * ticks, Timeline.after, initial=Timeline.start(world))


def picture(ticks):
    return Log(ticks).to_draw()._pixels().convert("RGB").tobytes()


def gif(path):
    with Pillow.open(path) as film:
        frames = ImageSequence.Iterator(film)
        return [(frame.convert("RGB"), frame.info["duration"]) for frame in frames]


def test_a_gif_shows_each_world_for_as_long_as_it_lasted(tmp_path):
    export(run_of(20), tmp_path / "a.gif", Cut())
    shown = [(frame.tobytes(), delay) for frame, delay in gif(tmp_path / "a.gif")]
    assert shown == [(picture(tick), 100) for tick in range(21)]


def test_a_fast_game_keeps_its_true_speed_and_its_last_world(tmp_path):
    @frozen
    class Quick(Log):
        tick_rate = 1 / 60

    export(run_of(121, Quick()), tmp_path / "a.gif", Cut())
    frames = gif(tmp_path / "a.gif")
    assert sum(delay for _, delay in frames) == pytest.approx(2000, abs=100)
    assert frames[-1][0].tobytes() == picture(121)


def test_a_span_a_scale_and_timed_captions(tmp_path):
    cut = Cut(start=0.5, end=1, scale=2, captions=(Caption(0.7, 0.9, "Look " * 30),))
    export(run_of(20), tmp_path / "a.gif", cut)
    frames = [frame for frame, _ in gif(tmp_path / "a.gif")]
    assert [frame.getpixel((10, 5))[1] for frame in frames] == [0, 255, 255, 255, 255]
    bands = [frame.crop((0, 200, *frame.size)) for frame in frames]
    assert [len(band.getcolors()) > 1 for band in bands] == [False, False, True, True, False]
    assert frames[0].width == 400


@pytest.mark.parametrize(("cut", "tick"), [(Cut(), 20), (Cut(end=1.05), 10)])
def test_a_png_is_the_last_frame(tmp_path, cut, tick):
    export(run_of(20), tmp_path / "a.PNG", cut)
    with Pillow.open(tmp_path / "a.PNG") as saved:
        assert saved.tobytes() == picture(tick)


@pytest.mark.skipif(not shutil.which("ffprobe"), reason="needs the package ffmpeg")
def test_an_mp4_lasts_as_long_as_the_run_even_with_odd_sides(tmp_path):
    export(run_of(19), tmp_path / "a b:c.mp4", Cut(scale=0.505))
    entries = "-v error -show_entries stream=codec_name,width,height,duration -of csv=p=0"
    said = subprocess.check_output(["ffprobe", *entries.split(), tmp_path / "a b:c.mp4"], text=True)
    assert said.strip() == "h264,102,50,2.000000"


def failing(error):
    yield from run_of(5)
    raise error


@pytest.mark.parametrize(
    ("name", "run", "cut", "error", "words"),
    [
        ("a.gif", lambda: failing(KeyboardInterrupt("^C")), Cut(), KeyboardInterrupt, "C"),
        ("a.gif", lambda: failing(OSError(28, "No space")), Cut(), FileError, "a.gif: No space"),
        ("a.gif", lambda: failing(FileNotFoundError("bitmap")), Cut(), FileNotFoundError, "bitmap"),
        ("a.gif", lambda: run_of(5), Cut(start=9), FileError, "lasts only 0.6 seconds"),
        ("a.png", lambda: run_of(5), Cut(scale=100), FileError, "past the limit"),
        ("a.avi", lambda: run_of(5), Cut(), FileError, "must end in .gif or .mp4 or .png"),
        ("a.mp4", lambda: run_of(5), Cut(), FileError, "apt install ffmpeg"),
    ],
)
def test_a_failed_export_keeps_what_was_there(tmp_path, monkeypatch, name, run, cut, error, words):
    monkeypatch.setenv("PATH", "")
    (tmp_path / name).write_text("precious")
    with pytest.raises(error, match=words):
        export(run(), tmp_path / name, cut)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "precious"}


@pytest.mark.skipif(os.name != "posix", reason="needs a shell")
def test_what_ffmpeg_says_when_it_fails_is_passed_on(tmp_path, monkeypatch):
    (tmp_path / "ffmpeg").write_text("#!/bin/sh\necho Unknown encoder >&2\nexit 3\n")
    (tmp_path / "ffmpeg").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(FileError, match="status 3: Unknown encoder"):
        export(run_of(20), tmp_path / "a.mp4", Cut())
    assert [file.name for file in tmp_path.iterdir()] == ["ffmpeg"]
