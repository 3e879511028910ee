"""Sound files, and the sound of an exported film."""

import re
import shutil
import subprocess
from pathlib import Path

import miniaudio
import pytest
from attrs import frozen
from pytest import approx  # noqa: PT013

from fishy import Sound, Tone
from fishy._web.export.sounds import for_a_browser
from fishy.cli import main
from fishy.files.internal import Cut, cycles, export, samples_of
from fishy.testing import check_contract
from fishy.universe import Tick, Timeline, WorldError
from tests.ears import KINDS, RATE, convert, left_of, loudness, spans, track_of, write_wav
from tests.worlds import Log

needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@needs_ffmpeg
@pytest.mark.parametrize("kind", ["wav", "mp3", "ogg", "flac"])
def test_each_kind_of_file_keeps_its_pitch_and_length(kind):
    write_wav("source.wav", (0, 0.2), (600, 0.3), (0, 0.1))
    subprocess.run(["ffmpeg", "-v", "error", "-i", "source.wav", f"é.{kind}"], check=True)
    samples = left_of(samples_of(Sound(f"é.{kind}")))
    assert spans(samples, 600) == [approx((0.2, 0.5), abs=0.02)]
    assert loudness(samples, 600, 0.3) == approx(8000, rel=0.1)


@needs_ffmpeg
def test_whatever_people_have_plays_on_time_and_goes_into_a_page_without_its_tags():
    convert(write_wav("source.wav", (0, 0.2), (600, 0.3), (0, 0.1)), *map(Path, KINDS))
    for name in KINDS:
        packed = for_a_browser(Path(name).read_bytes())
        assert not re.search(b"SECRET|theora|PNG\r", packed), name
        Path("packed").write_bytes(packed)
        for file in name, "packed":
            late = 0.03 * (name == "radio.mp2")  # that kind does not say where its sound starts
            heard = spans(left_of(samples_of(Sound(file))), 600)
            assert heard == [approx((0.2, 0.5), abs=0.021 + late)], name


@needs_ffmpeg
def test_opus_is_named_since_its_file_is_an_ogg_too():
    write_wav("source.wav", (600, 0.1))
    subprocess.run(
        ["ffmpeg", "-v", "error", "-i", "source.wav", "-c", "libopus", "a.ogg"], check=True
    )
    with pytest.raises(WorldError, match=r"^Save a.ogg again as WAV.*It is Opus, not Vorbis"):
        samples_of(Sound("a.ogg"))


@pytest.mark.parametrize("wave", ["sine", "triangle", "square", "sawtooth"])
def test_a_tone_keeps_its_pitch_and_volume(wave):
    second = left_of(cycles(Tone(415, 0.5, wave)) * 40)[:RATE]
    rises = sum(a <= 0 < b for a, b in zip(second, second[1:], strict=False))  # noqa: RUF007
    assert (rises, max(second) <= 2**14) == (approx(415, abs=1), True)


def test_a_file_is_decoded_once_until_it_changes(monkeypatch):
    calls, decode = [], miniaudio.stream_memory
    monkeypatch.setattr(
        miniaudio, "stream_memory", lambda *a, **k: calls.append(1) or decode(*a, **k)
    )
    write_wav("a.wav", (440, 0.1))
    assert len({samples_of(Sound("a.wav", cue=cue)) for cue in range(9)}) == len(calls) == 1
    write_wav("a.wav", (440, 0.2))
    assert len(samples_of(Sound("a.wav"))) / 4 / RATE == approx(0.2, abs=0.001)


def test_a_file_is_found_beside_the_program_that_names_it(tmp_path):
    (home := tmp_path / "home").mkdir()
    names = {"__file__": str(home / "game.py")}
    exec("from fishy import Sound\nDING = Sound('ding.wav')", names)
    with pytest.raises(WorldError, match=r"^Check the name in Sound\('ding.wav'\).*beside .*game"):
        samples_of(names["DING"])
    write_wav(home / "ding.wav", (440, 0.1))
    assert samples_of(names["DING"])


@pytest.mark.parametrize(
    "contents", [b"", b"RIFF\x24\0\0\0WAVEfmt ", b"<html>" * 999, b"OggS" + bytes(99)]
)
def test_a_damaged_file_is_named(contents):
    Path("bad.wav").write_bytes(contents)
    with pytest.raises(WorldError, match=r"^Save bad.wav again as WAV"):
        samples_of(Sound("bad.wav"))


def test_a_sound_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("fishy.files._audio._MOST_BYTES", 4 * RATE)
    with pytest.raises(WorldError, match=r"^Cut long.wav to 10 minutes"):
        samples_of(Sound(write_wav("long.wav", (440, 1.1))))


@frozen
class Concert(Log):
    """Music of two notes in seconds 0.5 to 2.5, a tone in 1 to 1.3, and a ding at 2 and 2.2."""

    def to_play(self):
        ticks = self.ticks
        yield from [Sound("music.wav", loop=True)] * (5 <= ticks < 25)
        yield from [Tone(1500, 0.2)] * (10 <= ticks < 13)
        yield from [Sound("ding.wav", 0.5, cue=ticks)] * (ticks in (20, 22))


def test_a_missing_file_is_an_error_with_no_window_and_in_the_contract(capsys):
    write_wav("music.wav", (400, 0.1))
    Path("game.py").write_text(
        f"from {__name__} import Concert\nimport fishy\nfishy.big_bang(Concert())"
    )
    assert main(["run", "game.py", "--no-window", "--ticks", "30"]) == 1
    assert "Check the name in Sound('ding.wav')" in capsys.readouterr().err
    with pytest.raises(AssertionError, match=r"ding.wav(.|\n)*play\(world, 20\)"):
        check_contract(Concert(), keys=[])


def ticking(world, ticks):
    yield (run := Timeline.start(world))
    for _ in range(ticks):
        yield (run := run.after(Tick()))


@needs_ffmpeg
@pytest.mark.parametrize("start", [0, 0.7])
def test_an_mp4_has_the_tones_and_sounds_in_step_with_its_picture(start):
    write_wav("music.wav", (400, 0.5), (600, 0.5))
    write_wav("ding.wav", (1000, 0.6))
    export(ticking(Concert(), 29), Path("a.mp4"), Cut(start=start))
    track = track_of("a.mp4")

    def during(*times):
        return [approx((max(a - start, 0), b - start), abs=0.021) for a, b in times]

    assert len(track) / RATE == approx(3 - start, abs=0.03)
    assert spans(track, 400) == during((0.5, 1), (1.5, 2))
    assert spans(track, 600) == during((1, 1.5), (2, 2.5))
    assert spans(track, 1500) == during((1, 1.3))
    assert spans(track, 1000) == during((2, 2.8))
    levels = [loudness(track, 1000, second - start) for second in (2.1, 2.4, 2.7)]
    assert levels == approx([4000, 8000, 4000], rel=0.1)  # at half volume, and overlapping


@needs_ffmpeg
def test_a_silent_run_has_no_sound_track():
    export(ticking(Concert(), 3), Path("a.mp4"), Cut())
    assert not track_of("a.mp4")
