"""A game: a family of first worlds, with what the command line and replays need to know."""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from typing import Any

from attrs import field, frozen

from fishy._usercode.chance import seeded
from fishy._usercode.signatures import signature
from fishy.universe._adapter.door import as_value
from fishy.universe._checks.errors import WorldError
from fishy.universe._events import Event
from fishy.universe._tuning import Tuning
from fishy.universe._world import World

Setting = bool | int | str

NO_DATA = ...
"""What a game that saves nothing has for `saved`. None is a fine default for one that does."""


@frozen
class Option:
    """A choice made before a game starts. It is a flag, and a keyword of the game's `start`.

    The first of its `choices` is the default.

    >>> players = Option("players", (2, 1), "how many people play")  # --players 1
    >>> pink = Option("pink", (True, False), "mark clicked cells")  # --no-pink
    """

    name: str
    choices: tuple[Setting, ...]
    help: str


@frozen
class Game:
    """A way to make a first world from a seed, so that runs differ and yet can be replayed.

    `start` is called with the seed, with each option by name, and with `rules` if there are any.
    If there is `saved` data, `start` gets that too: at first this, and later what `to_save` gave.
    The `bot` plays for `--demo`: before each tick it looks at the world and returns its input.

    >>> from fishy import Pond
    >>> Game("pond", Pond.start).start(7) == Pond.start(7)
    True
    """

    name: str
    start: Callable[..., World]
    summary: str = field(default="", kw_only=True)
    rules: Tuning | None = field(default=None, kw_only=True)
    options: tuple[Option, ...] = field(default=(), kw_only=True)
    bot: Callable[[World], Iterable[Event]] | None = field(default=None, kw_only=True)
    saved: Any = field(default=NO_DATA, kw_only=True, hash=False)

    def __attrs_post_init__(self) -> None:
        keywords = [option.name for option in self.options] + ["rules"] * (self.rules is not None)
        keywords += ["saved"] * (self.saved is not NO_DATA)
        try:
            signature(self.start).bind(0, **dict.fromkeys(keywords))
        except TypeError:
            raise WorldError(
                f"Give it a function like `def start({', '.join(['seed', *keywords])}):`. Game "
                f"{self.name!r} needs one to make its first world, not {reprlib.repr(self.start)}."
            ) from None


@frozen
class Setup:
    """All that decides the first world of one run: what a replay's header holds."""

    game: Game
    seed: int
    options: Mapping[str, Setting]
    rules: Tuning | None
    saved: object = NO_DATA

    @classmethod
    def of(cls, game: Game, seed: int, **chosen: Setting) -> Setup:
        """Return the setup with the game's own rules, and defaults for the options not chosen."""
        defaults = {option.name: option.choices[0] for option in game.options}
        return cls(game, seed, defaults | chosen, game.rules, game.saved)

    def first_world(self) -> World:
        """Return the world that this run starts from."""
        given: dict[str, Any] = {} if self.rules is None else {"rules": self.rules}
        if self.saved is not NO_DATA:
            given["saved"] = deepcopy(self.saved)  # it may be a dict, which `start` may change
        with seeded(self.seed):
            world = self.game.start(self.seed, **self.options, **given)
        return as_value(world, self.seed)
