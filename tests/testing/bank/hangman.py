from attrs import evolve, frozen

from fishy import Rng, World, big_bang
from fishy.image import above, empty_scene, overlay, text

WORDS = {"trout", "eel", "shark", "herring"}


@frozen
class Hangman(World):
    rng: Rng
    word: str = "trout"
    tried: frozenset = frozenset()
    misses: str = ""

    def on_key(self, key):
        if key == "\r":
            word, rng = self.rng.choice(sorted(WORDS))
            return Hangman(rng, word)
        if key == "?" and (hidden := set(self.word) - self.tried):
            key = min(hidden)
        if len(key) != 1 or not key.isalpha():
            return self
        tried = self.tried | {key}
        return evolve(self, tried=tried, misses="".join(sorted(tried - set(self.word))))

    def to_draw(self):
        shown = " ".join(letter if letter in self.tried else "_" for letter in self.word)
        lines = above(text(shown, 32, "black"), text(self.misses, 18, "red"))
        return overlay(lines, empty_scene(260, 160, "wheat"))


if __name__ == "__main__":
    big_bang(Hangman(Rng(3)))
