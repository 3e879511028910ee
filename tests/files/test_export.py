import errno
import io
import re
import shutil
import subprocess
import sys
from functools import reduce
from itertools import accumulate
from operator import add

import pytest
from attrs import frozen
from PIL import Image as Pillow
from PIL import ImageChops, ImageSequence

from fishy import Pond
from fishy._disk import FileError
from fishy._plane import Matrix
from fishy.files.export.film import Caption, Cut
from fishy.files.export.formats import export
from fishy.files.export.gif import write_gif
from fishy.image import beside, circle, empty_scene, place_image, square
from fishy.image.internal import Reel, render
from fishy.testing import play
from fishy.universe import Press, Tick, Timeline
from tests.worlds import Log

needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs the package ffmpeg")


def described(path):
    """Return what ffmpeg says of a video."""
    command = ["ffmpeg", "-hide_banner", "-i", f"file:{path}"]
    return subprocess.run(command, capture_output=True, errors="replace").stderr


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


def errors_in_gif(frames, path):
    """Return how many pixels are off by 0, by 1 and so on, in a GIF of the frames."""
    write_gif(frames, path)
    counts = [0] * 256
    for frame, (shown, _) in zip(frames, gif(path), strict=True):
        gaps = reduce(ImageChops.lighter, ImageChops.difference(frame, shown).split())
        counts = list(map(add, counts, gaps.histogram()))
    return counts


@pytest.mark.parametrize("step", [1, 2, 5])
def test_a_gif_of_few_colours_has_them_exactly_however_close(tmp_path, step):
    grey = Pillow.linear_gradient("L").point(lambda level: min(level // step * step, 250))
    frames = [grey.convert("RGB"), grey.point(lambda level: level ^ 1).convert("RGB")]
    assert not any(errors_in_gif(frames, tmp_path / "a.gif")[1:])


def test_a_gif_of_a_game_has_its_flat_colours_exactly_and_needs_no_median_cut(
    tmp_path, monkeypatch
):
    def quantize(picture, colors=256, method=None, **how):
        assert method != Pillow.Quantize.MEDIANCUT
        return real(picture, colors, method, **how)

    real = Pillow.Image.quantize
    monkeypatch.setattr(Pillow.Image, "quantize", quantize)
    ponds = accumulate([3] * 7, play, initial=play(Pond.start(1), Press("left"), 300))
    counts = errors_in_gif(
        [pond.to_draw()._pixels().convert("RGB") for pond in ponds], tmp_path / "a.gif"
    )
    assert counts[0] / sum(counts) > 0.97
    assert sum(counts[17:]) / sum(counts) < 0.005


def test_a_frame_of_few_colours_is_exact_among_frames_of_many(tmp_path):
    worlds = accumulate([3, 3], play, initial=play(Pond.start(1), 300))
    ponds = [world.to_draw()._pixels().convert("RGB").crop((0, 0, 400, 300)) for world in worlds]
    grey = Pillow.linear_gradient("L").point(lambda level: level // 2).resize(ponds[0].size)
    write_gif([ponds[0], ponds[1], grey.convert("RGB"), ponds[2]], tmp_path / "a.gif")
    shown = [frame for frame, _ in gif(tmp_path / "a.gif")]
    assert shown[2].tobytes() == grey.convert("RGB").tobytes()


def test_a_gif_of_a_photograph_spreads_its_colours_evenly(tmp_path):
    ramp = Pillow.linear_gradient("L").resize((90, 90))
    counts = errors_in_gif([Pillow.merge("RGB", (ramp, ramp.rotate(90), ramp))], tmp_path / "a.gif")
    assert not any(counts[20:])


def test_each_frame_has_the_pixels_of_its_picture_whatever_came_before():
    glass = place_image(square(40, "solid", (0, 90, 200, 77)), 20, 30, empty_scene(60, 50, "gold"))
    backdrops = [glass] * 45 + [empty_scene(60, 50, (9, 9, 9, 99))] * 3 + [glass] * 3
    reel, matrix = Reel((90, 75)), Matrix(1.5, 0, 0, 0, 1.5, 0)
    for x, backdrop in enumerate(backdrops):
        picture = place_image(circle(9, "solid", (255, 0, 0, 150)), x // 2 * 3, 45, backdrop)
        alone = render(picture, (90, 75), matrix, (255, 255, 255, 255)).convert("RGB")
        assert reel.frame(picture, matrix).tobytes() == alone.tobytes()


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


@needs_ffmpeg
def test_an_mp4_lasts_as_long_as_the_run_even_with_odd_sides(tmp_path):
    path = tmp_path / ("a b.mp4" if sys.platform == "win32" else "a b:c.mp4")
    export(run_of(19), path, Cut(scale=0.505))
    assert re.search(r"(?s)Duration: 00:00:02\.00,.*Video: h264 .*, 102x50\b", described(path))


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


@needs_ffmpeg
def test_an_mp4_is_tagged_and_gives_its_colours_back(tmp_path):
    colors = [(0, 200, 0), (255, 0, 0), (30, 90, 220), (128, 128, 128), (255, 255, 255)]

    @frozen
    class Swatches(Log):
        def to_draw(self):
            return beside(*(square(32, "solid", color) for color in colors))

    export(run_of(2, Swatches()), path := tmp_path / "a.mp4", Cut())
    assert "(tv, bt709/bt709/iec61966-2-1" in described(path)  # range, matrix, primaries, curve
    flags = ["-v", "error", "-frames:v", "1", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    frame = Pillow.frombytes(
        "RGB", (160, 32), subprocess.check_output(["ffmpeg", "-i", path, *flags])
    )
    for index, color in enumerate(colors):
        assert frame.getpixel((32 * index + 16, 16)) == pytest.approx(color, abs=3)


@pytest.fixture
def ffmpeg_that(tmp_path, monkeypatch):
    """Return a function that puts some Python in ffmpeg's place. It writes to `video`."""

    def install(code):
        start = "import sys; video = open(sys.argv[-1].removeprefix('file:'), 'wb')\n"
        real = subprocess.Popen
        monkeypatch.setattr(shutil, "which", lambda name: name)
        monkeypatch.setattr(
            subprocess,
            "Popen",
            lambda words, **how: real([sys.executable, "-c", start + code, words[-1]], **how),
        )

    return install


def test_what_ffmpeg_says_when_it_dies_is_passed_on(tmp_path, ffmpeg_that):
    ffmpeg_that("print('Unknown encoder'); sys.exit(3)")
    with pytest.raises(FileError, match="status 3: Unknown encoder"):
        export(run_of(20), tmp_path / "a.mp4", Cut())
    assert list(tmp_path.iterdir()) == []


def test_a_dead_pipe_on_windows_is_not_taken_for_the_cause(tmp_path, ffmpeg_that, monkeypatch):
    class DeadPipe(io.BytesIO):
        def write(self, data):
            raise OSError(errno.EINVAL, "Invalid argument")

    def start(*arguments, **how):
        process = real(*arguments, **how)
        process.stdin.close()
        process.stdin = DeadPipe()
        return process

    ffmpeg_that("print('Unknown encoder'); sys.exit(3)")
    real = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", start)
    with pytest.raises(FileError, match="status 3: Unknown encoder"):
        export(run_of(20), tmp_path / "a.mp4", Cut())


def box(name, size=16):
    return size.to_bytes(4) + name + bytes(8)


@pytest.mark.parametrize(
    "rest",
    [
        b"",
        box(b"mdat", 0),
        box(b"mdat"),
        box(b"mdat") + box(b"moov"),
        box(b"moov") + box(b"mdat", 17),
    ],
    ids=["empty", "no size", "no index", "index not moved", "data cut short"],
)
def test_a_video_that_ffmpeg_left_unfinished_replaces_nothing(tmp_path, ffmpeg_that, rest):
    ffmpeg_that(f"sys.stdin.buffer.read(); video.write({box(b'ftyp') + rest}); video.close()")
    (tmp_path / "a.mp4").write_text("precious")
    with pytest.raises(FileError, match=r"^Free some space\. Cannot write .*a\.mp4"):
        export(run_of(2), tmp_path / "a.mp4", Cut())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]
