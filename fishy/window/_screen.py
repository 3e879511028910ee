"""A window that shows pictures."""

from __future__ import annotations

from math import floor
from typing import Any, Self

from fishy._plane import Matrix, scaling
from fishy.image import Image, empty_image
from fishy.image.internal import as_integer, letterbox
from fishy.window._gc_threshold import GcThreshold
from fishy.window._startup import starting_pyglet


class Screen:
    """A window that shows pictures: the drawing path of `big_bang`, on its own.

    A picture sits at the top left of `width` × `height` white paper, which grows to hold a
    larger one. The paper is scaled to fit the window, with dark bars at the sides.

        with Screen(200, 200) as screen:
            screen.show(circle(100, "solid", "red"))
    """

    _strip = 0  # how much of the desktop to leave free below the window
    _tile = (0, 1)  # which it is of how many windows that stand side by side

    def __init__(
        self, width: int, height: int, vsync: bool = True, *, title: str = "Fishy"
    ) -> None:
        self._paper = (as_integer(width) or 0, as_integer(height) or 0)
        if min(self._paper) <= 0:
            raise ValueError(f"Screen: expected whole sizes above 0, given {width!r}, {height!r}")
        self._matrix = Matrix()
        with starting_pyglet():
            import pyglet.window

            from fishy.window._painter.renderer import Renderer
            from fishy.window._platform import desktop_of

            display = pyglet.display.get_display()
            desktop = desktop_of(display)
            space = desktop.space_on(display.get_default_screen())
            (width, height), position = space.fit(self._paper, self._strip), None
            if self._tile[1] > 1:
                (width, height), position = space.tile(self._paper, *self._tile)
            flat = pyglet.gl.Config(  # type: ignore[abstract]
                double_buffer=True, depth_size=0, major_version=3, minor_version=3
            )
            self._window: Any = pyglet.window.Window(
                width, height, caption=title, resizable=True, vsync=vsync, config=flat
            )
            self._desktop = desktop(self._window)
            if position:
                self._desktop.move_to(position)
            else:
                self._desktop.bring_into_view(self._strip)
            self._renderer = Renderer()
        self._gc_threshold = GcThreshold()

    def show(self, image: Image) -> None:
        """Draw a picture, and let the desktop move or resize the window."""
        if not isinstance(image, Image):
            raise TypeError(f"show: expected an image, given {image!r}")
        if self._window.context is None:
            raise ValueError("show: this screen has been closed")
        self._window.dispatch_events()
        self._draw(image, empty_image)

    def close(self) -> None:
        """Close the window."""
        self._window.close()
        self._gc_threshold.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _draw(self, image: Image, overlay: Image, share: tuple[float, float] = (1, 1)) -> None:
        """Draw a picture in a share of the window's width and height, and an overlay on it all."""
        self._window.switch_to()
        width, height = (max(side, 1) for side in self._window.get_framebuffer_size())
        stage = max(round(width * share[0]), 1), max(round(height * share[1]), 1)
        self._matrix, paper = letterbox(image, self._paper, stage)
        pictures = [(image, self._matrix, paper)]
        if overlay.width:
            zoom = width / overlay.width
            pictures.append((overlay, scaling(zoom, zoom), (0, 0, width, height)))
        self._renderer.draw((width, height), paper, pictures)
        self._window.flip()
        self._gc_threshold.end_frame()

    def _point_at(self, x: float, y: float) -> tuple[int, int]:
        """Return the picture's pixel at a position in the framebuffer."""
        ((across, down),) = self._matrix.inverse().apply([(x, y)])
        return floor(across), floor(down)
