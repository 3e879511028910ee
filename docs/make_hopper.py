"""Make the sprite sheet, music and effects of examples/hopper. The music needs ffmpeg."""

import math
import subprocess
import wave
from array import array
from collections.abc import Iterable
from pathlib import Path

from fishy.image import Image, beside, ellipse, place_image, polygon, rectangle, square

ASSETS = Path(__file__).parent.parent / "examples" / "hopper" / "assets"
RATE = 22_050
GREEN, DARK, BELLY = (72, 176, 72), (40, 124, 56), (214, 240, 170)


def sprite(*ovals: tuple[float, float, float, float, object], on: Image | None = None) -> Image:
    """Return a tile with ovals on it, each as its centre, size and colour."""
    tile = on or square(32, "solid", "transparent")
    for x, y, width, height, color in ovals:
        tile = place_image(ellipse(width, height, "solid", color), x, y, tile)
    return tile


def frog(back_leg: tuple[float, ...], front_leg: tuple[float, ...], lift: float) -> Image:
    """Return the frog, facing right."""
    body = [(16, 21, 24, 18, GREEN), (20, 24, 13, 10, BELLY), (21, 14, 17, 12, GREEN)]
    eye = [(21, 8, 9, 9, GREEN), (21.5, 8, 6.5, 6.5, "white"), (22.5, 8, 3, 3.5, "black")]
    smile = [(25, 16, 8, 3, DARK), (25, 15, 9, 3, GREEN)]
    raised = [(x, y - lift, *rest) for x, y, *rest in (*body, *smile, *eye)]
    return sprite((*front_leg, DARK), *raised, (9, 24 - lift, 12, 11, DARK), (*back_leg, DARK))


def sheet() -> Image:
    """Return the frog's three poses, a coin, grass, earth and the flag, in a row."""
    pebbles = [
        (7, 19, 7, 4, (136, 94, 60)),
        (22, 26, 8, 5, (178, 132, 88)),
        (25, 15, 4, 3, (136, 94, 60)),
    ]
    earth = sprite(*pebbles, on=square(32, "solid", (158, 112, 72)))
    turf = place_image(rectangle(32, 6, "solid", (96, 190, 80)), 16, 3, earth)
    pole = place_image(rectangle(3, 32, "solid", (90, 70, 60)), 7.5, 16, sprite())
    return beside(
        frog((11, 30, 15, 4), (24, 30, 9, 4), lift=0),
        frog((7, 30, 13, 4), (26, 29, 9, 5), lift=1),
        frog((5, 28, 6, 9), (27, 22, 9, 4), lift=3),
        sprite((16, 16, 18, 20, (214, 150, 20)), (16, 16, 14, 16, "gold"), (13, 13, 3, 6, "white")),
        sprite(*((x, 6, 8, 7, (96, 190, 80)) for x in range(4, 32, 8)), on=turf),
        earth,
        place_image(polygon([(0, 0), (22, 8), (0, 16)], "solid", "crimson"), 20, 9, pole),
    )


def pluck(semitones: float | None, seconds: float, slide: float = 0) -> list[float]:
    """Return a note, so far above middle C, that fades. None is a rest."""
    count = round(seconds * RATE)
    if semitones is None:
        return [0.0] * count
    levels, phase = [], 0.0
    for i in range(count):
        phase += math.tau * 261.63 * 2 ** ((semitones + slide * i / count) / 12) / RATE
        shape = min(i / 60, 1) * (1 - i / count) ** 1.5
        levels.append(shape * (math.sin(phase) + 0.3 * math.sin(2 * phase)))
    return levels


def tune(notes: Iterable[float | None], seconds: float) -> list[float]:
    """Return some notes of one length, one after another."""
    return [level for note in notes for level in pluck(note, seconds)]


def write(name: str, levels: Iterable[float]) -> None:
    """Write a WAV file."""
    with wave.open(str(ASSETS / name), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", [round(7000 * level) for level in levels]).tobytes())


if __name__ == "__main__":
    sheet().save(ASSETS / "sprites.png")
    write("hop.wav", pluck(2, 0.14, slide=12))
    write("coin.wav", pluck(21, 0.06) + pluck(26, 0.2))
    write("flag.wav", tune([7, 12, 16, 14], 0.12) + pluck(19, 0.6))
    _ = None
    first = [
        7,
        _,
        9,
        7,
        4,
        _,
        0,
        2,
        4,
        _,
        2,
        0,
        -3,
        _,
        _,
        _,
        5,
        _,
        9,
        12,
        9,
        _,
        5,
        4,
        2,
        4,
        7,
        _,
        2,
        _,
        _,
        _,
    ]
    melody = tune([*first, *first[:24], 2, _, -1, 2, 0, _, _, _], 0.2)
    bass = tune([note for root in (-12, -15, -19, -17) * 2 for note in (root, root + 7) * 2], 0.4)
    write("music.wav", map(sum, zip(melody, bass, strict=True)))
    subprocess.run(
        ["ffmpeg", "-v", "error", "-y", "-i", "music.wav", "music.ogg"], cwd=ASSETS, check=True
    )
    (ASSETS / "music.wav").unlink()
