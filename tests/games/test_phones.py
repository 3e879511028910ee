"""Every screen can be read on a phone, and names nothing that only a desktop has."""

import re

import pytest
from attrs import evolve

from fishy.games import dot, pond, wormy
from fishy.games.pond.shared.client import Ashore
from fishy.testing import play
from tests.games.pond.test_shared_play import staged, swimmer
from tests.games.simon.playing import turn
from tests.games.test_controls import WORLDS

PHONE, LEGIBLE = 390, 11  # in CSS pixels: a phone's width, and the least size of text

PARTY = staged(swimmer("Esperanza", 50, score=12_345), swimmer("Bo"), left=600)
SCREENS = WORLDS | {
    "a meal": (POND := pond.Pond.start(1)).after_eating(POND.fish[0]),
    "a hit": play(dot.DotGame.start(1), (30, 60)),
    "reverse": turn(0, reverse=True),
    "a bite": evolve(ARENA := wormy.Arena.start(1), apples={(11, 10)}, golden={(11, 10)}).advance(),
    "a fossil": evolve(ARENA, worms=(ARENA.worms[0].die(),)),
    "shared pond": PARTY.worlds["Bo"],
    "projector": PARTY.universe,
    "podium": staged(swimmer("Ada"), left=6).worlds["Ada"],
    "ashore": Ashore("You have left the pond", "", (("Ada", 70),), "Ada"),
}


def texts_in(picture):
    """Return each piece of text, with its size."""
    details, parts = picture._key()
    if details[0] == "text":
        lines, size, *_ = details[5]
        return [("\n".join(lines), size)]
    return [text for part in parts for text in texts_in(part)]


@pytest.mark.parametrize("name", SCREENS)
def test_all_text_is_legible_and_none_is_about_the_window_or_the_command(name):
    world = SCREENS[name]
    picture = world.to_draw_best({"score": 42}) if name != "projector" else world.to_draw()
    texts = texts_in(picture)
    assert texts
    assert [words for words, size in texts if round(size * PHONE / picture.width) < LEGIBLE] == []
    assert [words for words, _ in texts if re.search("F1|Esc|pause|--|[Cc]lick", words)] == []
