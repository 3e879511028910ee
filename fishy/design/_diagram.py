"""One function for both kinds of diagram."""

from fishy.design._objects import object_diagram
from fishy.image import Image


def diagram(value: object) -> Image:
    """Return a picture of a value's objects, their fields and the arrows between them."""
    return object_diagram(value)
