"""A page's JavaScript, played by Python, and a page taken apart again."""

import gzip
import json
import re
from base64 import b64decode
from itertools import islice

from fishy._web.painter import _CHANGE, _KEEP, _REUSE, _STANCE, _VIEW, _WINDOW


class Host:
    """Notes all that it is asked. It is its own surface, audio and shelf."""

    def __init__(self, stored=None, address="/page.html"):
        self.address = address
        self.surface = self.audio = self.shelf = self
        self.stored = {} if stored is None else stored
        self.pieces, self.frames, self.playing, self.status = [], [], {}, None
        self.sent = self.stepped = 0
        self.backdrop = []

    def define(self, pieces, figures):
        new = json.loads(pieces)
        assert len(figures) == 8 * sum(isinstance(one, str) for one in new)
        self.pieces += [{"kind": one} if isinstance(one, str) else one for one in new]
        self.sent += len(new)

    def bitmap(self, number, width, height, data):
        pass

    def forget(self):
        self.pieces = []

    def paint(self, steps):
        """Note each piece that shows, with its view, its place, its size and any change."""
        steps, drawn, stances = iter(steps), [], []
        for step in steps:
            if step == _KEEP:
                self.backdrop, drawn = drawn, []
            elif step == _REUSE:
                drawn += self.backdrop
            elif step == _WINDOW:
                _, corners = islice(steps, 2)
                list(islice(steps, 2 * int(corners)))
            elif step == _VIEW:
                view = tuple(islice(steps, 7))
            elif step == _STANCE:
                stances.append([self.pieces[int(next(steps))], *islice(steps, 3)])
            elif step == _CHANGE:
                stances[-1] += islice(steps, 6)
            else:
                piece, *stance = stances[int(step)]
                drawn.append((piece, (*view, *islice(steps, 2), *stance)))
                self.stepped += 1
        self.frames.append(drawn)

    def tone(self, number, samples):
        self.playing[number] = "tone"

    def sound(self, number, *details):
        self.playing[number] = details

    def stop(self, number):
        del self.playing[number]

    def read(self):
        return json.dumps(self.stored)

    def write(self, changes):
        for name, text in json.loads(changes).items():
            self.stored.pop(name) if text is None else self.stored.update({name: text})

    def tell(self, status):
        self.status = json.loads(status)


def unpacked(page):
    """Return a page's index, and its files by their paths."""
    packed = re.search(rb'<script id="bundle"[^>]*>([^<]*)', page.read_bytes())[1]
    line, _, rest = gzip.decompress(b64decode(packed)).partition(b"\n")
    index, files, at = json.loads(line), {}, 0
    for path, size in index["files"]:
        files[path], at = rest[at : at + size], at + size
    return index, files
