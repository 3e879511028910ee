"""A world that holds pictures of text. `replays/signs-377e5af.jsonl` is a run of it."""

from attrs import frozen

from fishy import World
from fishy.image import Image, beside, frame, text


@frozen
class Signs(World):
    sign: Image = text("السلام عليكم", 30, "black")

    def on_tick(self):
        return Signs(beside(self.sign, frame(text("x̄ שָׁלוֹם ♥\ufe0f ẹ̀", 21, "red", bold=True))))

    def to_draw(self):
        return self.sign
