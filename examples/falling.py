"""A first world: a ball falls, and Space puts it back at the top."""

from attrs import evolve, frozen

from fishy import World, big_bang
from fishy.image import Image, circle, empty_scene, place_image


@frozen
class Falling(World):
    """A ball whose centre is `y` pixels below the top."""

    y: int = 0

    def on_tick(self) -> World:
        """Fall three pixels.

        >>> Falling(10).on_tick()
        Falling(y=13)
        """
        return evolve(self, y=self.y + 3)

    def on_key(self, key: str) -> World:
        """Start again on Space.

        >>> Falling(10).on_key(" "), Falling(10).on_key("x")
        (Falling(y=0), Falling(y=10))
        """
        return Falling() if key == " " else self

    def to_draw(self) -> Image:
        """Draw the ball on white.

        >>> Falling(50).to_draw().pixel(100, 50)
        (255, 0, 0, 255)
        """
        return place_image(circle(20, "solid", "red"), 100, self.y, empty_scene(200, 300))


if __name__ == "__main__":
    big_bang(Falling())
