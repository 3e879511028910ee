"""Making up scripts. Slips hide at walls and behind doors, so keys come in runs."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from fishy._values import all_parts
from fishy.testing._contract.large_values import top_parts
from fishy.testing._script import Step
from fishy.universe import Mouse, Press, Release, RightClick, Wheel, World
from fishy.universe.internal import as_read, defines

TICK = 1

_Sizes = Mapping[type, tuple[int, int]]  # of the picture of each kind of world
_REPEATS = (1, 1, 1, 1, 2, 2, 3, 6, 12, 30)
_WAITS = (1, 1, 2, 3, 5, 10, 20, 60)
_LONG_WAIT = 400


class RandomPlayer:
    """The player of one script. It favours a few of a program's `own` keys, at its own pace.

    One that pressed every key alike would undo each Right with a Left, and never reach a wall.
    """

    def __init__(
        self, chance: Random, own: Sequence[str], others: Sequence[str], sizes: _Sizes
    ) -> None:
        self.chance, self._sizes = chance, sizes
        every = [*own, *others]
        usual = own if own and chance.random() < 0.8 else every
        count = min(chance.choice((2, 3, 5, len(usual))), len(usual))
        self._keys = chance.sample(usual, count) * 4 + chance.sample(every, min(2, len(every)))
        self._idleness = chance.choice((0.1, 0.5, 0.5, 2))
        self._mousiness = chance.choice((0.2, 1, 4))
        self._held: set[str] = set()

    def __call__(self, world: World) -> list[Step]:
        """Return the next few steps for a world."""

        def has(handler: str) -> bool:
            return getattr(type(world), handler) is not getattr(World, handler)

        has_keys = bool(self._keys) and (has("on_key") or has("on_release"))
        weights = {
            self._wait: self._idleness if has("on_tick") else 0.02,
            self._taps: has_keys,
            self._hold: has_keys * (0.1 + has("on_release")),
            self._point: has("on_mouse") * self._mousiness,
            self._right_click: defines(world, "on_right_click") / 2,
            self._wheel: defines(world, "on_wheel") / 2,
        }
        (move,) = self.chance.choices(list(weights), list(weights.values()))
        return move(world)

    def _wait(self, world: World) -> list[Step]:
        is_long = self.chance.random() < 0.02 * self._idleness
        return [TICK] * (_LONG_WAIT if is_long else self.chance.choice(_WAITS))

    def _taps(self, world: World) -> list[Step]:
        key = self.chance.choice(self._keys)
        return self._let_go(key) if key in self._held else self._again([key])

    def _hold(self, world: World) -> list[Step]:
        if (key := self.chance.choice(self._keys)) in self._held:
            return self._let_go(key)
        self._held.add(key)
        steps = [Press(key), *self._wait(world)]
        return steps + self._let_go(key) if self.chance.random() < 0.6 else steps

    def _let_go(self, key: str) -> list[Step]:
        self._held.remove(key)
        return [Release(key)]

    def _point(self, world: World) -> list[Step]:
        here, there = self._spot(world), self._spot(world)
        options: list[list[Step]] = [
            [here],
            self._again([here]),
            [Mouse(*here, "move")],
            [Mouse(*here, "button-down"), Mouse(*there, "drag"), Mouse(*there, "button-up")],
            [Mouse(*here, "leave"), Mouse(*there, "enter")],
        ]
        return self.chance.choices(options, (12, 1, 3, 3, 1))[0]

    def _right_click(self, world: World) -> list[Step]:
        return [RightClick(*self._spot(world))]

    def _wheel(self, world: World) -> list[Step]:
        return self._again([Wheel(*self._spot(world), self.chance.choice((1, -1, 3, -3)))])

    def _again(self, steps: list[Step]) -> list[Step]:
        gap = self.chance.choice((0, 0, 0, 1, 3))
        return [*steps, *[TICK] * gap] * self.chance.choice(_REPEATS)

    def _spot(self, world: World) -> tuple[int, int]:
        """Return a point of the picture: where the world has a thing, or on an edge, or any."""
        chance = self.chance
        right, bottom = (max(side - 1, 0) for side in self._sizes.get(world.__class__, (0, 0)))
        if chance.random() < 0.3:
            things = [(x, y) for x, y in _positions(world) if 0 <= x <= right and 0 <= y <= bottom]
            if things:
                x, y = chance.choice(sorted(things))  # a set's order changes from run to run
                return int(x), int(y)
        x, y = (
            chance.choice((0, end)) if chance.random() < 0.15 else chance.randint(0, end)
            for end in (right, bottom)
        )
        return x, y


def _positions(world: World) -> Iterator[tuple[float, float]]:
    for part in (as_read(world), *top_parts(world)):
        fields = {} if isinstance(part, tuple | frozenset) else dict(all_parts(part))
        x, y = fields.get(".x"), fields.get(".y")
        if isinstance(x, int | float) and isinstance(y, int | float):
            yield x, y
