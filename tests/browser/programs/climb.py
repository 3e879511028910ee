"""Starter code that saves and scores. "x" climbs a level, and "r" starts again."""

from enum import Enum

from attrs import evolve, frozen

from fishy import Game, World, big_bang
from fishy.image import empty_scene

Hat = Enum("Hat", "CAP CROWN")


@frozen
class Climb(World):
    level: int
    hat: Hat

    def on_key(self, key):
        return evolve(self, level=0 if key == "r" else self.level + (key == "x"))

    def to_save(self):
        return self.level, self.hat

    def to_score(self):
        return {"level": self.level}

    def to_draw(self):
        return empty_scene(400, 100)


def start(seed, saved):
    print(saved[0], saved[1].name)
    return Climb(*saved)


GAME = Game("climb", start, saved=(0, Hat.CAP))

if __name__ == "__main__":
    big_bang(GAME)
