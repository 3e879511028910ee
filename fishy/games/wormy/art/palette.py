"""The colours of a dig: dark earth, pale bone, and worms like gems."""

Rgb = tuple[int, int, int]

NIGHT = (22, 15, 20)
EARTH = (48, 32, 34)
CLAY = (126, 86, 66)
BONE = (236, 224, 198)
DUST = (176, 156, 138)
UNLIT = (84, 64, 58)
STONE = (168, 158, 144)
STEEL = (222, 232, 242)
APPLE = (232, 56, 66)
LEAF = (132, 190, 92)
GOLD = (255, 210, 64)
AMBER = (214, 148, 24)
WHITE = (255, 255, 255)

_WORMS = {"Opal": (72, 214, 232), "Coral": (255, 142, 96), "Iris": (188, 146, 255)}


def color_of(name: str) -> Rgb:
    """Return the colour of the worm with this name. A stranger is green.

    >>> color_of("Opal") != color_of("Jade") == LEAF
    True
    """
    return _WORMS.get(name, LEAF)


def mix(one: Rgb, other: Rgb, part: float) -> Rgb:
    """Return the colour that is part of the way from one to the other.

    >>> mix((0, 0, 0), (200, 100, 0), 0.25)
    (50, 25, 0)
    """
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(one, other, strict=True))
    return red, green, blue


def faded(color: Rgb, strength: float) -> tuple[int, int, int, int]:
    """Return the colour made translucent, from 0 (unseen) to 1 (solid).

    >>> faded(WHITE, 0.2)
    (255, 255, 255, 51)
    """
    return (*color, round(255 * strength))
