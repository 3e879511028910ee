"""The protocol that every server follows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from fishy.universe._bundle import Bundle, Client
from fishy.universe._checks.subclasses import prepare_class

if TYPE_CHECKING:
    from fishy.image import Image


class Universe:
    """One moment of a server. It answers each event with the next moment, and perhaps with mail.

    A universe is a frozen attrs class that defines the handlers it cares about. Each returns the
    next universe, which may be of another class, or a `Bundle` of it and the mail to send.

    >>> from attrs import frozen
    >>> from fishy import Mail
    >>> @frozen
    ... class Echo(Universe):
    ...     def on_msg(self, client, message):
    ...         return Bundle(self, mails=(Mail(client, message),))
    >>> Echo().on_msg(Client("Ada"), "hello").mails
    (Mail(to=Client(name='Ada'), message='hello'),)
    """

    __slots__ = ()

    tick_rate: float = 1 / 28
    """Seconds from one tick to the next."""

    message_types: tuple[type, ...] = ()
    """The frozen classes that may be in the messages that it receives."""

    def on_new(self, client: Client) -> Universe | Bundle:
        """Return the universe after a client joins."""
        return self

    def on_msg(self, client: Client, message: Any) -> Universe | Bundle:
        """Return the universe after a client sends a message."""
        return self

    def on_disconnect(self, client: Client) -> Universe | Bundle:
        """Return the universe after a client leaves, or is dropped."""
        return self

    def on_tick(self) -> Universe | Bundle:
        """Return the universe one tick later."""
        return self

    def to_draw(self) -> Image:
        """Return the picture of this moment, for the server's own window. It need not have one."""
        from fishy.image import empty_image

        return empty_image

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        prepare_class(cls, "universe")
