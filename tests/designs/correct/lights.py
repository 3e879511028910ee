"""A traffic light's states, as plain classes that share a protocol."""

from typing import Protocol


class Light(Protocol):
    """What a traffic light shows."""

    def next(self) -> "Light":
        """Return the light a second later.

        >>> Red(2).next(), Red(1).next(), Green().next()
        (Red(1), Green(), Red(30))
        """
        ...

    def may_go(self) -> bool:
        """May a car pass?

        >>> Red(5).may_go(), Green().may_go()
        (False, True)
        """
        ...


class Red:
    """Stop, for some more `seconds`."""

    def __init__(self, seconds: int):
        self.seconds = seconds

    def next(self) -> Light:
        return Red(self.seconds - 1) if self.seconds > 1 else Green()

    def may_go(self) -> bool:
        return False

    def __repr__(self):
        return f"Red({self.seconds})"


class Green:
    """Go."""

    def next(self) -> Light:
        return Red(30)

    def may_go(self) -> bool:
        return True

    def __repr__(self):
        return "Green()"
