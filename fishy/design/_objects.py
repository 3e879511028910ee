"""The diagram of a value."""

from fishy._values import parts
from fishy.design._style import INK, MARGIN, MARK_TINT, PAPER, TINTS, TYPE_SIZE
from fishy.image import Image, above, beside_align, empty_scene, overlay, text


def object_diagram(value: object, marked: object = None) -> Image:
    """Return a picture of a value, in which the object `marked` is highlighted as `self`."""

    def drawn(one: object, levels: int) -> Image:
        below = [part for _, part in parts(one) if parts(part)]
        plain = [f"{label} = {part!r}" for label, part in parts(one) if not parts(part)]
        words = text("\n".join([type(one).__name__, *plain]), TYPE_SIZE, INK)
        box = _on(words, MARK_TINT if one is marked else TINTS[0])
        rest = [drawn(part, levels - 1) for part in below if levels]
        return above(_on(box, PAPER), beside_align("top", *rest)) if rest else _on(box, PAPER)

    return drawn(value, 5)


def _on(picture: Image, color: str) -> Image:
    return overlay(picture, empty_scene(picture.width + MARGIN, picture.height + MARGIN, color))
