"""The ways to write a colour, and the one form that they all become."""

from functools import lru_cache

from PIL import ImageColor

RGBA = tuple[int, int, int, int]
Color = str | tuple[int, int, int] | RGBA

NAMES = (*ImageColor.colormap, "transparent")


@lru_cache(maxsize=1024)
def color_named(name: str) -> RGBA | None:
    """Return the colour with this CSS name or hex code, if there is one.

    >>> color_named("Light Blue"), color_named("#ff000080"), color_named("bleu")
    ((173, 216, 230, 255), (255, 0, 0, 128), None)
    """
    name = name.replace(" ", "").lower()
    if name == "transparent":
        return (0, 0, 0, 0)
    if name not in ImageColor.colormap and not name.startswith("#"):
        return None
    try:
        red, green, blue, *alpha = ImageColor.getrgb(name)
    except ValueError:
        return None
    return (red, green, blue, alpha[0] if alpha else 255)
