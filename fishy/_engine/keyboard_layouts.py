"""Making controls work on any keyboard layout."""

from collections.abc import Collection

_LAST_LATIN = "\u036f"


def key_meant(typed: str, place: str, ours: Collection[str], theirs: Collection[str]) -> str:
    """Return the name of a key that `typed` one thing, in the `place` of another on a US keyboard.

    What it typed stands, unless that is no control and its place is one. The debugger's controls
    are `ours`, and those that the world lists are `theirs`.

    >>> key_meant("é", "2", ours="p", theirs="123"), key_meant("é", "2", ours="p", theirs="")
    ('2', 'é')

    A Latin layout has our letters somewhere, so there we take no key from the world by its place.

    >>> key_meant("з", "p", ours=["p"], theirs=[]), key_meant("l", "p", ours=["p"], theirs=[])
    ('p', 'l')
    """
    if not place or (typed and (typed.lower() in ours or typed.lower() in theirs)):
        return typed
    is_latin = "" < typed <= _LAST_LATIN
    return place if place in theirs or (place in ours and not is_latin) else typed
