"""Each letter does something that is hard on a page, and "x" scores."""

import importlib
import random
import time
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from attrs import frozen

from fishy import World, big_bang
from fishy.image import square


def loop():
    while True:
        time.sleep(0.2)


def loop_and_catch_everything():
    while True:
        try:
            while True:
                print("flood")
        except:  # noqa: E722
            pass


def one_long_call():
    sum(range(10**15))


def ask_twice():
    print("answers", input("Who?"), input("Where?"))


def tell_the_time():
    print(datetime(2030, 1, 1, tzinfo=ZoneInfo("Asia/Tokyo")).isoformat())


def pry():
    js = importlib.import_module("js")
    ways = "localStorage indexedDB caches Worker BroadcastChannel document navigator.storage"
    print("ways", [way for way in ways.split() if js.eval(f"typeof {way}") != "undefined"])
    print("files", sorted(file.name for file in Path("/data").rglob("*.json")))


def throw_dice():
    print(random.random(), hasattr(random, "has_been_here"))
    random.has_been_here = True


DEEDS = {"l": loop, "c": loop_and_catch_everything, "o": one_long_call}
DEEDS |= {"a": ask_twice, "t": tell_the_time, "y": pry, "d": throw_dice}


@frozen
class Trouble(World):
    points: int = 0

    def on_tick(self):
        return self

    def on_key(self, key):
        if key in DEEDS:
            DEEDS[key]()
        return Trouble(self.points + (key == "x"))

    def to_score(self):
        return {"points": self.points}

    def to_draw(self):
        return square(10, "solid", "red")


if __name__ == "__main__":
    big_bang(Trouble())
