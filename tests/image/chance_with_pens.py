"""Seeded random pictures that also have pens, curves, wedges, symbols and uneven stretches."""

from fishy.image import *  # noqa: F403
from tests.image.chance import Chance

# ruff: noqa: F405

STYLES = ["solid", "dot", "short-dash", "long-dash", "dot-dash"]
CAPS, JOINS = ["round", "projecting", "butt"], ["round", "bevel", "miter"]


class ChanceWithPens(Chance):
    def pen(self):
        width = self.choice([1, self.randint(2, 14), self.uniform(1, 14)])
        style = self.choice(["solid", self.choice(STYLES)])
        return pen(self.color(), width, style, self.choice(CAPS), self.choice(JOINS))

    def ink(self):
        return self.pen() if self.random() < 0.75 else self.color()

    def look(self):
        return self.choice([("solid", self.color()), ("outline", self.ink())])

    def spots(self):
        return [self.spot() for _ in range(self.randint(3, 6))]

    def curve(self):
        ends = [(*self.spot(), self.uniform(0, 360), self.uniform(0, 1.2)) for _ in range(2)]
        return *ends[0], *ends[1]

    def words(self):
        return "".join(self.choices("Hj ♠♞★●\n", k=self.randint(0, 5)))

    def figure(self):
        size, look = self.length, self.look()
        makers = [
            lambda: circle(size(45), "outline", self.pen()),
            lambda: ellipse(size(), size(), "outline", self.pen()),
            lambda: rectangle(size(), size(), "outline", self.pen()),
            lambda: rounded_rectangle(size(), size(), size(20), "outline", self.pen()),
            lambda: polygon(self.spots(), "outline", self.pen()),
            lambda: line(*self.spot(), self.pen()),
            lambda: wedge(size(45), self.uniform(0, 360), *look),
            lambda: rhombus(size(), self.uniform(0, 180), *look),
            lambda: star_polygon(size(25), 7, self.randint(1, 6), *look),
            lambda: triangle_sas(size(), self.uniform(0, 180), size(), *look),
        ]
        return self.choice(makers)()

    def shape(self):
        return self.figure() if self.random() < 0.6 else super().shape()

    def picture(self, depth=3):
        if depth == 0 or self.random() < 0.45:
            return super().picture(depth)
        part = self.picture(self.randrange(depth))
        makers = [
            lambda: scale_xy(self.uniform(0.3, 3), self.uniform(0.3, 3), part),
            lambda: scale_xy(self.choice([0.5, 2, 3]), 1, part),
            lambda: color_frame(self.ink(), part),
            lambda: scene_line(self.background(), *self.spot(), *self.spot(), self.pen()),
            lambda: scene_curve(part, *self.curve(), self.ink()),
            lambda: scene_polygon(part, self.spots(), *self.look()),
            lambda: add_line(part, *self.spot(), *self.spot(), self.ink()),
            lambda: add_curve(part, *self.curve(), self.ink()),
            lambda: add_solid_curve(part, *self.curve(), self.color()),
            lambda: add_polygon(part, self.spots(), *self.look()),
        ]
        return self.choice(makers)()
