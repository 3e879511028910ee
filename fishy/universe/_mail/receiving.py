"""The receiver's side of a message: the classes that it lists, and the message made of those."""

import reprlib
from functools import partial

from fishy._values import is_frozen
from fishy.universe._checks.errors import WorldError
from fishy.universe._checks.roles import Program
from fishy.universe._mail.messages import check_message
from fishy.universe._mail.wire import Sealed, decode, encode


def listed_classes(receiver: Program) -> dict[str, type]:
    """Return the classes in a world's or universe's `message_types`, by name."""
    name, listed = type(receiver).__name__, receiver.message_types
    if not (isinstance(listed, tuple | list) and all(isinstance(one, type) for one in listed)):
        raise WorldError(
            "Write `message_types = (Move, Shot)`, or `(Move,)` with a comma for one class. "
            f"{name}.message_types is {reprlib.repr(listed)}."
        )
    classes = {kind.__name__: kind for kind in listed}
    for kind in listed:
        if not is_frozen(kind):
            raise WorldError(
                "List only classes marked `@frozen`: plain data needs no listing. "
                f"{name}.message_types has {kind.__name__}."
            )
        if classes[kind.__name__] is not kind:
            raise WorldError(
                f"Rename one of them. {name}.message_types has two classes called {kind.__name__}."
            )
    return classes


def received(receiver: Program, message: object) -> object:
    """Return a message as its receiver gets it, or raise a WorldError if it may not.

    It goes as text even in a test, so the sender's classes may be another program's copies.
    """
    if not isinstance(message, Sealed):
        check_message(message)
    return decode(encode(message), partial(_class_called, receiver))


def _class_called(receiver: Program, name: str) -> type:
    if name not in (listed := listed_classes(receiver)):
        kind, classes = type(receiver).__name__, ", ".join([*listed, name])
        raise WorldError(
            f"Write `message_types = ({classes}{',' * (not listed)})` in class {kind}. "
            f"{kind} was sent a {name}, which it does not list."
        )
    return listed[name]
