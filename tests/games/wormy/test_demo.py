"""The recorded round that the manual's video is made from."""

from pathlib import Path

from fishy.testing import load_replay

PICTURES = Path(__file__).parents[3] / "docs" / "pictures"


def test_the_replay_still_plays_and_shows_what_its_captions_say():
    run = load_replay(PICTURES / "wormy-demo.jsonl")
    start, stone, cut, golden, drilled = (run.at(tick).world for tick in (52, 95, 140, 170, 210))
    assert (start.stones, stone.stones) == (set(), set(stone.worms[0].cells))
    assert cut.worms[1].alive
    assert cut.stones > stone.stones
    assert [arena.worms[1].drills for arena in (cut, golden, drilled)] == [0, 1, 0]
    assert drilled.worms[1].alive
    assert len(golden.stones - drilled.stones) == 1


def test_the_gif_is_under_two_megabytes():
    assert (PICTURES / "wormy-demo.gif").stat().st_size < 2_000_000
