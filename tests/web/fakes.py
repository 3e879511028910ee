"""A page's JavaScript, played by Python, and a page taken apart again."""

import gzip
import json
import re
from base64 import b64decode

from fishy._web.painter import _KEEP, _REUSE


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

    def bitmap(self, width, height, data):
        return 0

    def forget(self):
        self.pieces = []

    def paint(self, steps):
        steps, drawn = list(steps), []
        while steps:
            if steps[0] == _KEEP:
                self.backdrop, steps = drawn[:], steps[1:]
            elif steps[0] == _REUSE:
                drawn, steps = drawn + self.backdrop, steps[1:]
            elif steps[0] < 0:
                del steps[: 3 + 2 * int(steps[2])]
            else:
                drawn.append((self.pieces[int(steps[0])], tuple(steps[1:7])))
                del steps[:7]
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
