"""The bar above a shared game: what it says, and what its button does."""

from typing import Protocol

from fishy._engine import Connection, Run


class _Line(Connection, Protocol):
    key: str

    @property
    def may_join_again(self) -> bool: ...

    def rename(self, name: str) -> None: ...


class Guest:
    """A page's player, who is in a universe by some `Line`."""

    def __init__(self, line: _Line) -> None:
        self._line = line

    def bar(self, run: Run) -> dict[str, str]:
        """Return its `words` and its button's `offer`, with the `key` that a reload will need."""
        line, words, offer = self._line, run.notice, ""
        if line.ending or run.error:
            words = words or "You are out of the game."
            offer = "Join again" if line.may_join_again else ""
        elif not (words or line.name):
            words, offer = "You are here as Guest.", "Use this name"
        return {"words": words, "offer": offer, "key": line.key}

    def take_name(self, name: str, run: Run) -> bool:
        """Take a name, and say whether it is for joining again."""
        self._line.rename(name)
        return bool(self._line.ending or run.error)
