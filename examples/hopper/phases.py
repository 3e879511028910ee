"""The three worlds: typing a name, playing a level, and having finished it."""

from __future__ import annotations

from attrs import evolve, frozen

from fishy import Sound, World
from fishy.image import Image
from fishy.universe import Control, typed

from . import art
from .hero import Hero
from .level import LEVELS, ROWS, TILE, Cell, Level

MUSIC = Sound("assets/music.ogg", volume=0.5, loop=True)


@frozen
class Progress:
    """What is saved: the player's name, the levels that are `done`, and the coins won in them."""

    player: str = ""
    done: int = 0
    coins: int = 0

    @property
    def level(self) -> Level:
        """The level to play next. After the last, the first comes round again."""
        return LEVELS[self.done % len(LEVELS)]


def start(seed: int, saved: Progress) -> World:
    """Return the first world. Only a new player is asked for a name."""
    return Playing.start(saved) if saved.player else Naming()


class Phase(World):
    """A world of this game."""

    name = "Hopper"
    tick_rate = 1 / 50


@frozen
class Naming(Phase):
    """The `letters` that a new player has typed so far."""

    letters: str = ""

    key_repeat = True
    controls = (Control.typing("type your name"), Control(("\r",), "begin"))

    def on_key(self, key: str) -> World:
        if key == "\r" and self.letters.strip():
            return Playing.start(Progress(self.letters.strip()))
        return Naming(typed(self.letters, key)[:14])

    def to_draw(self) -> Image:
        return art.card("What is your name?", self.letters + "|", "Enter to begin", art.MEADOW)


@frozen
class Playing(Phase):
    """A level in play, with the coins `taken` so far and the keys that are `held`."""

    progress: Progress
    hero: Hero
    taken: frozenset[Cell] = frozenset()
    held: frozenset[str] = frozenset()

    controls = (Control(("left", "right"), "run"), Control((" ", "up"), "hop"))

    @classmethod
    def start(cls, progress: Progress) -> Playing:
        """Return the beginning of the next level."""
        return cls(progress, Hero.standing_in(progress.level.start))

    def on_key(self, key: str) -> World:
        hero = self.hero.hop(self.progress.level) if key in (" ", "up") else self.hero
        return evolve(self, hero=hero, held=self.held | {key})

    def on_release(self, key: str) -> World:
        return evolve(self, held=self.held - {key})

    def on_tick(self) -> World:
        return self.move().collect().judge()

    def move(self) -> Playing:
        """Let the hero run and fall."""
        heading, level = ("right" in self.held) - ("left" in self.held), self.progress.level
        return evolve(self, hero=self.hero.run(heading, level).fall(level))

    def collect(self) -> Playing:
        """Take the coins that the hero touches."""
        return evolve(self, taken=self.taken | (self.hero.cells & self.progress.level.coins))

    def judge(self) -> World:
        """Finish at the flag. After a fall, go back to the start but keep the coins."""
        level = self.progress.level
        if self.hero.y > (ROWS + 3) * TILE:
            return evolve(self, hero=Hero.standing_in(level.start))
        return Finished(self) if level.flag in self.hero.cells else self

    def to_play(self) -> list[Sound]:
        cues = {"assets/hop.wav": self.hero.hops, "assets/coin.wav": len(self.taken)}
        return [MUSIC, *(Sound(file, cue=count) for file, count in cues.items() if count)]

    def to_save(self) -> Progress:
        return self.progress

    def to_draw(self) -> Image:
        progress, hero, level = self.progress, self.hero, self.progress.level
        frog = art.frog(hero.x, hero.faces_left, is_in_air=not hero.is_standing(level))
        land = art.land(level.columns, level.ground, level.flag)
        view = art.seen_from(
            hero.x, art.with_frog(frog, hero.x, hero.y, level.coins - self.taken, land)
        )
        return art.with_status(
            progress.player, progress.done + 1, progress.coins + len(self.taken), view
        )


@frozen
class Finished(Phase):
    """The `last` moment of a level whose flag has been reached."""

    last: Playing

    controls = (Control(("\r",), "go on"),)

    def on_key(self, key: str) -> World:
        return Playing.start(self.to_save()) if key == "\r" else self

    def to_play(self) -> list[Sound]:
        return [Sound("assets/flag.wav")]

    def to_save(self) -> Progress:
        before = self.last.progress
        return evolve(before, done=before.done + 1, coins=before.coins + len(self.last.taken))

    def to_draw(self) -> Image:
        coins = f"{len(self.last.taken)} of {len(self.last.progress.level.coins)} coins"
        praise = f"Well hopped, {self.last.progress.player}!"
        return art.card(praise, coins, "Enter for the next level", self.last.to_draw())
