"""What the checks of the OpenGL painter share."""

from collections import Counter
from contextlib import contextmanager

from fishy.image import empty_scene
from tests.window.easel import gaps, gaps_off_edges, is_near_when_blurred

WIDTH, HEIGHT = 320, 240
PAPER = empty_scene(WIDTH, HEIGHT)
RED, GLASS = (200, 0, 0, 255), (200, 0, 0, 128)
OLD = 9  # frames, after which what repeats is a sprite, and what stands still a layer


def agree(easel, picture, zoom=1, times=1, why=None):
    """Check that the window differs from a saved picture at edges only."""
    shown, saved = easel.shown(picture, zoom, times), easel.saved(picture, zoom)
    if gaps(shown, saved).getextrema()[1] < 4:
        return
    counts = gaps_off_edges(shown, saved).histogram()
    # Each translucent layer rounds. A sliver may slip between Pillow's samples, and show no edge.
    assert sum(counts[4:]) <= 12, (why or picture, sum(counts[4:]))
    assert sum(counts[32:]) == 0, why or picture
    assert is_near_when_blurred(shown, saved, 72), why or picture


@contextmanager
def counting():
    """Count what the painter asks of OpenGL."""
    from fishy.window._painter.gl.device import Device

    counts, draw, upload, copy = Counter(), Device.draw, Device.upload, Device.copy

    def counted_draw(self, kinds, texture, instances, *rest):
        counts.update(calls=1, instances=len(instances) // 100)
        draw(self, kinds, texture, instances, *rest)

    def counted_upload(*arguments):
        counts.update(uploads=1)
        upload(*arguments)

    def counted_copy(self, source, *rest):
        counts.update(instances=int(source != self._swatch))  # that one only clears
        copy(self, source, *rest)

    Device.draw, Device.upload, Device.copy = counted_draw, counted_upload, counted_copy
    yield counts
    Device.draw, Device.upload, Device.copy = draw, upload, copy
