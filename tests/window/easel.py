"""Setting what the window paints beside what Pillow does."""

from PIL import Image as Pillow
from PIL import ImageChops, ImageFilter, ImageOps

from fishy._plane import scaling
from fishy.image.internal import render
from fishy.window import Screen

WHITE = (255, 255, 255, 255)


class Easel:
    """A window whose pixels can be read. It needs a display."""

    def __init__(self, width, height):
        self.size, self._last = (width, height), (None, None, None)
        self.screen = Screen(width, height, vsync=False)

    def draw(self, picture, zoom=1):
        paper = (0, 0, *self.size)
        self.screen._renderer.draw(self.size, paper, [(picture, scaling(zoom, zoom), paper)])

    def shown(self, picture, zoom=1, times=1):
        """Return the window's pixels once it has drawn the picture so many times."""
        from pyglet import gl

        for _ in range(times):
            self.draw(picture, zoom)
        data = (gl.GLubyte * (4 * self.size[0] * self.size[1]))()
        gl.glReadPixels(0, 0, *self.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, data)
        assert gl.glGetError() == gl.GL_NO_ERROR
        pixels = Pillow.frombytes("RGBA", self.size, bytes(data)).convert("RGB")
        return pixels.transpose(Pillow.Transpose.FLIP_TOP_BOTTOM)

    def saved(self, picture, zoom=1):
        """Return the Pillow painter's pixels."""
        if self._last[0] is not picture or self._last[1] != zoom:
            pixels = render(picture, self.size, scaling(zoom, zoom), WHITE).convert("RGB")
            self._last = (picture, zoom, pixels)
        return self._last[2]


def gaps(one, other):
    """Return how far apart each pixel of two RGB images is, in its worst channel."""
    red, green, blue = ImageChops.difference(one, other).split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def gaps_off_edges(shown, saved):
    """Return how far each pixel is off, but for those within two pixels of an edge when saved."""
    across, down = (gaps(saved, ImageChops.offset(saved, *step)) for step in ((1, 0), (0, 1)))
    edges = ImageChops.lighter(across, down).point(lambda gap: 255 * (gap > 0))
    edges = ImageOps.expand(ImageOps.crop(edges, 1), 1, 255)  # one may lie just out of sight
    near = edges.filter(ImageFilter.BoxBlur(2)).point(lambda share: 255 * (share > 0))
    return ImageChops.subtract(gaps(shown, saved), near)


def worst_off_edges(shown, saved):
    return gaps_off_edges(shown, saved).getextrema()[1]


def is_near_when_blurred(shown, saved, most):
    """Is no gap over `most` after blurring, which forgives a moved edge but no lost shape?"""
    blur = ImageFilter.GaussianBlur(2)
    # The blur of the gaps is quicker to find, and is no less than the gap of the blurs.
    if (apart := gaps(shown, saved)).getextrema()[1] <= most:
        return True
    if apart.filter(blur).getextrema()[1] <= most - 4:  # each pass of a blur rounds
        return True
    return gaps(shown.filter(blur), saved.filter(blur)).getextrema()[1] <= most
