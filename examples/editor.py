"""A one-line text editor: type, move with Left and Right, and erase with Backspace."""

from attrs import frozen

from fishy import World, big_bang
from fishy.image import Image, beside, empty_scene, place_image_align, rectangle, text
from fishy.universe import Control, typed

WIDTH, HEIGHT, MARGIN = 480, 60, 12
CURSOR = rectangle(2, 34, "solid", "crimson")


@frozen
class Editor(World):
    """A line of text: what stands `before` the cursor, and what stands `after` it."""

    before: str = ""
    after: str = ""

    controls = (Control.typing("type"), Control(("left", "right"), "move"))
    key_repeat = True

    def on_key(self, key: str) -> "Editor":
        """Edit the line.

        >>> Editor("fish").on_key("y")
        Editor(before='fishy', after='')
        >>> Editor("fish").on_key("left").on_key("\\b")
        Editor(before='fi', after='h')
        """
        match key:
            case "left":
                return Editor(self.before[:-1], self.before[-1:] + self.after)
            case "right":
                return Editor(self.before + self.after[:1], self.after[1:])
            case _:
                return Editor(typed(self.before, key), self.after)

    def to_draw(self) -> Image:
        """Draw the line, slid left if the cursor would be out of sight.

        >>> Editor().to_draw().pixel(MARGIN, HEIGHT // 2) == CURSOR.pixel(0, 0)
        True
        """
        before = text(self.before, 28, "black")
        line = beside(before, CURSOR, text(self.after, 28, "black"))
        left = min(MARGIN, WIDTH - MARGIN - before.width)
        page = empty_scene(WIDTH, HEIGHT)
        return place_image_align(line, left, HEIGHT / 2, "left", "center", page)


if __name__ == "__main__":
    big_bang(Editor("Type here"))
