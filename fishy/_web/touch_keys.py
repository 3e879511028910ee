"""Which keys a phone gets on its screen."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from fishy.universe import Control

_ARROWS = ("left", "up", "down", "right")
_CLUSTERS = (tuple("awsd"), tuple("jikl"), ("numpad4", "numpad8", "numpad2", "numpad6"))
_MOST_CROSSES = 2  # one for each thumb
_MOST_CHARACTERS = 12  # in one control. For more, the phone's own keyboard is better


@frozen
class KeyGroup:
    """Keys that belong together, each with its label. A cross has four, of which some may be None.

    A cross's are left, up, down and right.
    """

    does: str
    keys: tuple[tuple[str, str] | None, ...]
    is_cross: bool = False


def pad_for(controls: Sequence[Control]) -> list[KeyGroup]:
    """Return the pad for a world's controls.

    >>> for keys in pad_for([Control(("left", "right"), "run"), Control((" ",), "hop")]):
    ...     print(keys)
    KeyGroup(does='run', keys=(('left', '←'), None, None, ('right', '→')), is_cross=True)
    KeyGroup(does='hop', keys=((' ', 'Space'),), is_cross=False)
    """
    controls = list(map(_for_thumbs, controls))
    crosses = list(_crosses(controls))
    taken = {key[0] for cross in crosses for key in cross.keys if key}
    # Crosses that do the same are a choice that a keyboard offers, and a thumb does not need.
    distinct = {cross.does or index: cross for index, cross in reversed(list(enumerate(crosses)))}
    pad = sorted(distinct.values(), key=crosses.index)[:_MOST_CROSSES]
    for control in controls:
        if keys := [key for key in dict.fromkeys(control.keys) if key not in taken]:
            pad.append(KeyGroup(str(control.does), tuple(map(_labelled, keys))))
            taken.update(keys)
    return pad


def needs_keyboard(control: Control) -> bool:
    """Does a control take text, or as good as?"""
    return control._is_typing or sum(map(_is_character, control.keys)) > _MOST_CHARACTERS


def _for_thumbs(control: Control) -> Control:
    """Leave out the keypad's twins of digits, and what the phone's own keyboard will type."""
    twins = {f"numpad{key}" for key in control.keys}
    typed = set(filter(_is_character, control.keys)) if needs_keyboard(control) else set()
    return evolve(control, keys=tuple(key for key in control.keys if key not in twins | typed))


def _is_character(key: str) -> bool:
    return len(key) == 1 and key.isprintable()


def _crosses(controls: Sequence[Control]) -> Iterator[KeyGroup]:
    listed = {key for control in controls for key in control.keys}
    for cluster in (_ARROWS, *_CLUSTERS):
        # Letters are a cross only if one control has all four: "a" and "s" may be two drums.
        fits = any if cluster is _ARROWS else all
        if owners := [one for one in controls if fits(key in one.keys for key in cluster)]:
            does = ", ".join(dict.fromkeys(str(owner.does) for owner in owners))
            keys = tuple(_labelled(key) if key in listed else None for key in cluster)
            yield KeyGroup(does, keys, is_cross=True)


def _labelled(key: str) -> tuple[str, str]:
    return key, Control((key.removeprefix("numpad"),), "").label
