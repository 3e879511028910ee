"""A universe's clients, and its way to send them mail."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from attrs import field, frozen

from fishy.universe._checks.errors import WorldError
from fishy.universe._mail.messages import check_message
from fishy.universe._world import World

if TYPE_CHECKING:
    from fishy.universe._universe import Universe


@frozen(eq=False)
class Client:
    """A world that has joined, as its universe knows it. Two clients of one name are still two.

    >>> ada = Client("Ada")
    >>> ada.name, ada == ada, ada == Client("Ada")
    ('Ada', True, False)
    """

    name: str
    # A server numbers its clients from 1, so that a replay makes equal ones. Others have 0.
    _number: int = field(default=0, kw_only=True, repr=False)

    def __eq__(self, other: object) -> bool:
        if not (isinstance(other, Client) and self._number):
            return self is other
        return self._number == other._number and self.name == other.name

    def __hash__(self) -> int:
        return self._number  # a name's hash, and so a set's order, would vary between processes

    def __copy__(self) -> Client:
        return self

    def __deepcopy__(self, copied: object) -> Client:
        return self


@frozen
class Mail:
    """A `message` on its way `to` one client. Mail to a client that has gone is thrown away."""

    to: Client
    message: Any

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.to, Client):
            raise WorldError(
                "Write `Mail(client, message)`, with a client that `on_new` was given. "
                f"This mail is addressed to {reprlib.repr(self.to)}."
            )


def _several(given: Iterable[Any]) -> tuple[Any, ...]:
    if not isinstance(given, Iterable):
        raise WorldError(
            "Add a comma to make a tuple, as in `mails=(mail,)` or `drops=(client,)`. "
            f"A bundle was given {reprlib.repr(given)} alone."
        )
    return tuple(given)


@frozen
class Bundle:
    """The next `universe`, the `mails` to send, and the clients that it `drops` after that.

    >>> from fishy import Universe
    >>> ada = Client("Ada")
    >>> Bundle(Universe(), mails=(Mail(ada, "We are full."),), drops=(ada,)).drops
    (Client(name='Ada'),)
    """

    universe: Universe
    mails: tuple[Mail, ...] = field(default=(), converter=_several)
    drops: tuple[Client, ...] = field(default=(), converter=_several)

    def __attrs_post_init__(self) -> None:
        from fishy.universe._universe import Universe  # which names this class in turn

        if isinstance(self.universe, World):
            raise WorldError(
                "Write `return Package(self, message)` to send from a world. "
                f"{type(self.universe).__name__} is a world, and only a universe makes a bundle."
            )
        for given, kind in ((self.universe,), Universe), (self.mails, Mail), (self.drops, Client):
            for wrong in (one for one in given if not isinstance(one, kind)):
                raise WorldError(
                    "Write `Bundle(universe, mails=(Mail(client, message),), drops=(client,))`. "
                    f"A bundle was given {reprlib.repr(wrong)} in place of a {kind.__name__}."
                )
        for message in {id(mail.message): mail.message for mail in self.mails}.values():
            check_message(message)
