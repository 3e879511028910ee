"""The world that walks through the steps of a run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Self

from attrs import evolve, field, frozen

from fishy.design._step import slide
from fishy.design._step.steps import Step, worth_showing
from fishy.image import Image
from fishy.universe import Control, Press, Release, Tick, Timeline, World


@frozen
class Stepper(World):
    """The `steps` of a run that is over, and the one that it is `at`.

    >>> import trees
    >>> from fishy.design._step.steps import steps_of
    >>> stepper = Stepper(steps_of("Node(2, Leaf(3), Leaf(-1), Leaf(4)).sum()", vars(trees)))
    >>> print(stepper.forward().over().step)
    2 + 3 + Leaf(-1).sum() + Leaf(4).sum()
    """

    steps: tuple[Step, ...] = field(eq=False, repr=False)
    at: int = 0

    name = "Stepper"
    tick_rate = 0.5
    key_repeat = True
    controls = (
        Control(("right",), "step"),
        Control(("left",), "back"),
        Control(("down",), "over"),
        Control(("up",), "out"),
        Control(("home", "end"), "first, last"),
    )

    @property
    def step(self) -> Step:
        """The step on show."""
        return self.steps[self.at]

    def to(self, at: int) -> Self:
        """Return the stepper at a step, or at the nearest that there is."""
        return evolve(self, at=max(0, min(at, len(self.steps) - 1)))

    def forward(self) -> Self:
        """Return the stepper one step on."""
        return self.to(self.at + 1)

    def back(self) -> Self:
        """Return the stepper one step back."""
        return self.to(self.at - 1)

    def over(self) -> Self:
        """Return the stepper one step on, or at the answer if that step goes into a call."""
        return self._on_to_depth(self.step.depth)

    def out(self) -> Self:
        """Return the stepper at the answer of the call that it is in."""
        return self._on_to_depth(self.step.depth - 1)

    def on_key(self, key: str) -> Self:
        moves: dict[str, Callable[[], Self]] = {
            "right": self.forward, " ": self.forward, "left": self.back,
            "down": self.over, "up": self.out,
            "home": lambda: self.to(0), "end": lambda: self.to(len(self.steps)),
        }  # fmt: skip
        return moves[key]() if key in moves else self

    def on_mouse(self, x: int, y: int, event: str) -> Self:
        if event in ("button-down", "drag") and (share := slide.share_of_track(x, y)) is not None:
            return self.to(round(share * (len(self.steps) - 1)))
        return self.on_key(slide.key_at(x, y)) if event == "button-down" else self

    def to_draw(self) -> Image:
        return slide.slide(self.steps, self.at)

    def film(self) -> Iterator[Timeline]:
        """Yield a run that shows each step for a second and a half, and the last for longer."""
        shown = len(worth_showing(self.steps))
        yield (run := Timeline.start(self))
        for key in (*["right"] * (shown - 2), "end", "end"):
            for event in (Tick(), Tick(), Tick(), Press(key), Release(key)):
                yield (run := run.after(event))

    def _on_to_depth(self, depth: int) -> Self:
        later = range(self.at + 1, len(self.steps))
        return self.to(next((at for at in later if self.steps[at].depth <= depth), len(self.steps)))
