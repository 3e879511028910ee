"""The first line of a replay, to and from a JSON object. docs/replays.md is the specification.

Reading raises ValueError with the cause; the caller adds the file and the line.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs
from attrs import frozen

from fishy._values import former_values
from fishy.files.replay.json_fields import (
    LARGEST_NUMBER,
    LONGEST_NAME,
    Json,
    bad,
    only,
    typed,
    whole,
    word,
)
from fishy.files.saves.saved_text import as_text, from_text
from fishy.universe import Game, Tuning
from fishy.universe.internal import NO_DATA, Setup

FORMAT, VERSION = "fishy-replay", 2
LARGEST_SEED = 2**160 - 1  # a server's is nearly this long
ROLES = CLIENT, SERVER = "client", "server"


@frozen
class Header:
    """The first line: which game, whether it is one of ours, and how it was set up."""

    game: str
    builtin: bool
    seed: int
    options: Mapping[str, Any]
    rules: Mapping[str, Any]
    version: int = VERSION
    saved: str | None = None  # as JSON, which may be nested deeper than a line is allowed to be
    role: str | None = None  # one of ROLES, if it was played over a network

    @classmethod
    def of(cls, setup: Setup, builtin: bool, role: str | None = None) -> Header:
        """Return the header for a new run."""
        rules = _numbers(setup.rules)
        saved = None if setup.saved is NO_DATA else as_text(setup.saved, setup.game)
        name, options = setup.game.name, dict(setup.options)
        return cls(name, builtin, setup.seed, options, rules, saved=saved, role=role)

    @classmethod
    def from_json(cls, data: Json) -> Header:
        """Read a header, checking all that does not depend on the game."""
        if data.get("format") != FORMAT:
            raise ValueError(f'this is not a replay, which starts with {{"format": "{FORMAT}"')
        version = whole(data, "version", 1, LARGEST_NUMBER)
        if version > VERSION:
            raise ValueError(
                f"its format, version {version}, is newer than this Fishy's, {VERSION}. "
                "Upgrade Fishy to play it"
            )
        newer = ["saved", "role"] * (version > 1)
        only(data, "format", "version", "game", "builtin", "seed", "options", "rules", *newer)
        if data.get("role", CLIENT) not in ROLES:
            raise bad("role", " or ".join(ROLES), data["role"])
        return cls(
            word(data, "game"),
            typed(data, "builtin", bool, "true or false"),
            whole(data, "seed", -LARGEST_SEED, LARGEST_SEED),
            typed(data, "options", dict, "an object"),
            typed(data, "rules", dict, "an object"),
            version,
            typed(data, "saved", str, "a string") if "saved" in data else None,
            data.get("role"),
        )

    def to_json(self) -> Json:
        """Return the line to write."""
        fields = {name: value for name, value in attrs.asdict(self).items() if value is not None}
        return {"format": FORMAT, "version": self.version, **fields}

    def setup(self, game: Game) -> Setup:
        """Return the setup for a game, checking the options and rules against the game's own."""
        choices = {option.name: option.choices for option in game.options}
        only(self.options, *choices, what="option")
        for name, value in self.options.items():
            if not any(type(value) is type(one) and value == one for one in choices[name]):
                raise bad(name, f"one of {choices[name]}", value)

        defaults = _numbers(game.rules)
        only(self.rules, *defaults, what="rule")
        for name, value in self.rules.items():
            _check_rule(name, value, defaults[name], game.rules)
        rules: Any = game.rules
        setup = Setup.of(game, self.seed, **self.options)
        if self.saved is not None:
            setup = attrs.evolve(setup, saved=self._saved_data(game))
        recorded = {**former_values(type(rules)), **self.rules}
        return attrs.evolve(setup, rules=rules and attrs.evolve(rules, **recorded))

    def _saved_data(self, game: Game) -> object:
        try:
            if game.saved is NO_DATA:
                raise ValueError("the game takes none")
            return from_text(self.saved or "", game)
        except ValueError as cause:
            raise ValueError(f"its saved data does not fit the program: {cause}") from None

    def retuned(self, game: Game) -> list[str]:
        """Describe each stored rule that is not as the game has it."""
        own = _numbers(game.rules)
        return [
            f"{name} is {value!r}, not {own[name]!r}"
            for name, value in self.rules.items()
            if value != own[name]
        ]


def _numbers(rules: Any) -> Json:
    """Return the rules that a header can hold. Any others stay as the game's code has them."""
    every = {} if rules is None else attrs.asdict(rules, recurse=False)
    return {name: value for name, value in every.items() if _fits(value)}


def _fits(value: Any) -> bool:
    if type(value) in (bool, int, float):
        return bool(abs(value) <= LARGEST_NUMBER)
    return type(value) is str and len(value) <= LONGEST_NAME


def _check_rule(name: str, value: Any, default: object, rules: Tuning | None) -> None:
    declared = attrs.fields_dict(type(rules))[name].type  # type: ignore[arg-type]
    may_be_float = isinstance(default, float) or declared in (float, "float")
    if type(value) not in ((int, float) if may_be_float else (type(default),)):
        raise bad(name, "a number" if may_be_float else f"of type {type(default).__name__}", value)
    if not _fits(value):
        raise bad(name, f"a number up to {LARGEST_NUMBER:,}, or a short string", value)
