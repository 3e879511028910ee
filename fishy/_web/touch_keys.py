"""Which keys a phone gets on its screen, and where."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from fishy.universe import Control

_ARROWS = ("left", "up", "down", "right")
_CLUSTERS = (tuple("awsd"), tuple("jikl"), ("numpad4", "numpad8", "numpad2", "numpad6"))
_KEYBOARD = ("keyboard", "Type…")  # which opens the phone's own
_LEFT, _RIGHT = 0, 1
_CROSS_AREA = 9  # keys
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


@frozen
class _Place:
    """Room on one `side` of the pad for some keys, whether the world lists them now or not."""

    side: int
    names: tuple[str, ...]
    is_cross: bool

    @property
    def area(self) -> int:
        return _CROSS_AREA if self.is_cross else len(self.names) + 1

    def filled_from(self, groups: Sequence[KeyGroup]) -> KeyGroup:
        groups = [group for group in groups if group.is_cross == self.is_cross]
        listed = {key[0]: (key, group.does) for group in groups for key in group.keys if key}
        does = dict.fromkeys(listed[name][1] for name in self.names if name in listed)
        keys = tuple(listed[name][0] if name in listed else None for name in self.names)
        return KeyGroup(", ".join(does), keys, self.is_cross)


class Pad:
    """Gives each key a place when it is first listed, which it keeps and no other key ever has.

    So no key moves, and none turns up under a thumb that was busy with another.

    >>> pad = Pad()
    >>> _ = pad.sides([Control(("f",), "fire")])
    >>> [group.keys for group in pad.sides([Control(("r",), "restart")])[_RIGHT]]
    [(None,), (('r', 'R'),)]
    """

    def __init__(self) -> None:
        self._places: list[_Place] = []

    def sides(self, controls: Sequence[Control]) -> list[list[KeyGroup]]:
        """Return the left side's groups and the right's. Each side fills from the bottom up."""
        groups = pad_for(controls)
        if any(map(needs_keyboard, controls)):
            groups.append(KeyGroup("", (_KEYBOARD,)))
        for group in groups:
            self._make_room(group)
        return [
            [place.filled_from(groups) for place in self._places if place.side == side]
            for side in (_LEFT, _RIGHT)
        ]

    def _make_room(self, group: KeyGroup) -> None:
        alike = [place for place in self._places if place.is_cross == group.is_cross]
        placed = {name for place in alike for name in place.names}
        new = tuple(key[0] for key in group.keys if key and key[0] not in placed)
        if group.is_cross:
            runs = [one for one in (_ARROWS, *_CLUSTERS) if set(one) & set(new)]
        else:  # a key or two, such as Space and Enter, may do different things later
            runs = [new] if len(new) > 2 else [(name,) for name in new]
        for names in runs:
            self._places.append(_Place(self._side_for(group), names, group.is_cross))

    def _side_for(self, group: KeyGroup) -> int:
        """The left thumb steers, and the right has the other keys while it has room."""
        left, right = (
            [one for one in self._places if one.side == side] for side in (_LEFT, _RIGHT)
        )
        if group.is_cross:
            return _RIGHT if any(one.is_cross for one in left) else _LEFT
        most = max(sum(one.area for one in left), _CROSS_AREA)
        return _LEFT if sum(one.area for one in right) > most else _RIGHT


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
    return key, "⌫" if key == "\b" else Control((key.removeprefix("numpad"),), "").label
