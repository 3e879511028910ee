from attrs import evolve, frozen

from fishy import World, big_bang
from fishy.image import empty_scene, place_image, square, text

FLOORS = ("Shop", "Café")


@frozen
class Lift(World):
    floor: int = 0

    def on_key(self, key):
        """Go up or down.

        >>> Lift().on_key("up")
        Lift(floor=1)
        """
        match key:
            case "up":
                return evolve(self, floor=min(self.floor + 1, 1))
            case "down":
                return evolve(self, floor=max(self.floor - 1, 0))
        return self

    def to_draw(self):
        shaft = place_image(text(FLOORS[self.floor], 24, "black"), 150, 80, empty_scene(220, 160))
        return place_image(square(50, "solid", "teal"), 50, 120 - 80 * self.floor, shaft)


if __name__ == "__main__":
    big_bang(Lift())
