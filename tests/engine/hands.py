"""An engine on a clock that the test turns, with a front end that only remembers."""

from itertools import accumulate

from fishy._engine import ConnectedRun, Engine, Layout, LiveRun, Observer, ReplayedRun
from fishy.universe import Mouse, Timeline
from tests.worlds import Log

STAGE = (220, 300)  # the bar is then 200 long, from x = 10


class Hands(Observer):
    """The player, the front end and an observer, all in one."""

    controls, closing, is_closed = (), "close", False

    def __init__(self, world=None, replay=None, speed=1, line=None, **live):
        self.time = 0.0
        if replay:
            events = list(replay.events())
            timelines = accumulate(events, Timeline.after, initial=replay._start())
            self.run = ReplayedRun(
                timelines, iter(events), replay.tick, speed, time=lambda: self.time
            )
            self.run.begin(0)
        elif line:
            self.run = ConnectedRun(world, line, time=lambda: self.time, **live)
        else:
            self.run = LiveRun(world or Log(), speed, time=lambda: self.time, **live)
        self.crashes, self.lengths = [], []
        self.run.add_observer(self)
        self.engine = Engine(self.run, self)
        self.engine.show()

    def make_room(self, room):
        wanted = STAGE[0] + room.side, STAGE[1] + room.strip
        return Layout(tuple(map(max, wanted, room.least)), STAGE)

    def show(self, picture, overlay, title):
        self.picture, self.overlay, self.title = picture, overlay, title

    def sound(self, tones, voices):
        self.tones, self.voices = tones, voices

    def close(self):
        self.is_closed = True

    def on_crash(self, crash):
        self.crashes.append(crash)

    def on_change(self, run):
        self.lengths.append(run.whole.length)

    @property
    def world(self):
        return self.run.now.world

    def wait(self, seconds, frames_per_second=50):
        for _ in range(round(seconds * frames_per_second)):
            self.time += 1 / frames_per_second
            self.engine.frame()
        return self

    def tap(self, *keys, place=""):
        for key in keys:
            self.hold(key, place).release(key, place)
        return self

    def hold(self, key, place=""):
        self.engine.press(key, place)
        self.engine.show()
        return self

    def release(self, key, place=""):
        self.engine.release(key, place)
        return self

    def mouse(self, x, y, *events, is_right=False):
        for event in events or ("button-down", "button-up"):
            self.engine.mouse(Mouse(x, y, event), x, y, is_right)
            self.engine.show()
        return self
