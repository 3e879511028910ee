"""The side-scroller that docs/project.md walks through."""

import shutil

import pytest
from attrs import evolve
from hopper import GAME
from hopper.hero import Hero
from hopper.level import LEVELS, TILE
from hopper.phases import Finished, Naming, Playing, Progress

from fishy.cli import main
from fishy.testing import check_contract, play
from fishy.universe import Press
from tests.desktop import ROOT
from tests.ears import loudness, spans, track_of

HOPPER = ROOT / "examples" / "hopper"


def test_its_files_are_short():
    assert max(len(file.read_text("utf-8").splitlines()) for file in HOPPER.glob("*.py")) <= 150


@pytest.mark.parametrize("saved", [Progress(), Progress("Ada", done=1)])
def test_it_keeps_the_contract_and_never_ends_up_in_the_ground(saved):
    def is_clear(world):
        return not (isinstance(world, Playing) and world.progress.level.blocks(world.hero.cells))

    check_contract(GAME.start(1, saved=saved), is_clear, keys=["a", "\r", " ", "right"], runs=4)


def test_a_name_is_typed_and_mended_and_must_not_be_blank():
    assert play(Naming(), " ", "\r", "\b", "shift", *"Sophie  \bB") == Naming("Sophie B")
    assert play(Naming("Sophie B "), "\r").to_save() == Progress("Sophie B")


@pytest.mark.parametrize("done", range(len(LEVELS)))
def test_every_level_can_be_finished_and_that_is_saved(done):
    seen, pending = set(), [play(Playing.start(Progress("Ada", done, coins=7)), Press("right"))]
    while not isinstance(world := pending.pop(), Finished):
        if (place := evolve(world.hero, hops=0)) not in seen:
            seen.add(place)
            pending += [
                play(world, " ", 4),
                play(world, "left", Press("left"), 4, "left"),
                play(world, 4),
            ]
    assert world.to_save() == Progress("Ada", done + 1, 7 + len(world.last.taken))
    assert play(world, "\r") == GAME.start(1, saved=world.to_save())


def test_a_hop_rises_105_pixels_and_only_from_the_ground():
    start = Playing.start(Progress("Ada"))
    assert start.hero.y - play(start, " ", 7, " ", 7).hero.y == sum(range(15))
    assert play(start, " ", 40).hero == evolve(start.hero, hops=1)


def test_the_camera_keeps_the_hero_in_the_middle_but_stops_at_the_ends():
    def is_frog_at(screen_x, x):
        world = evolve(Playing.start(Progress("Ada")), hero=Hero(x, 3 * TILE))
        return world.to_draw().pixel(screen_x, 3 * TILE - 18)[2] < 100  # the sky is blue

    assert [is_frog_at(*pair) for pair in [(99, 99), (320, 999), (620, 1900), (320, 99)]] == [
        1,
        1,
        1,
        0,
    ]


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")
def test_in_a_window_it_is_named_played_saved_and_exported_with_its_sound(desktop):
    app = desktop.fork("-m", "fishy", "run", HOPPER, "--record", "run.jsonl")
    desktop.xdotool("type", "Sophie B\r")
    app.hold("Right")
    app.wait_for(lambda: getattr(app.replay(world=GAME).world, "taken", ()))
    app.release("Right")
    assert app.close() == 0
    assert app.replay(world=GAME).world.progress == Progress("Sophie B")

    again = desktop.fork("-m", "fishy", "run", HOPPER, "--record", "next.jsonl")
    assert again.close() == 0
    assert again.replay("next.jsonl", GAME).at(0).world == Playing.start(Progress("Sophie B"))

    run, video = app.replay(world=GAME), desktop.folder / "run.mp4"
    words = [desktop.folder / "run.jsonl", "--world", HOPPER, "--export", video, "--scale", 0.25]
    assert main(["replay", *map(str, words)]) == 0
    track, ticks = track_of(video), range(run.tick + 1)
    named = next(tick for tick in ticks if isinstance(run.at(tick).world, Playing)) / 50
    paid = next(tick for tick in ticks if getattr(run.at(tick).world, "taken", ())) / 50
    assert loudness(track, 392, named + 0.02) > 1000  # the music's first note
    assert spans(track, 880)[0][0] == pytest.approx(paid, abs=0.025)  # and the coin's
