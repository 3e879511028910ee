"""The contract that every world keeps, and the search for a script that breaks it."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import Any

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st

from fishy.files.internal import samples_of
from fishy.testing._glances import sketch, top_parts
from fishy.testing._script import Step, check_key, events_of
from fishy.universe import Event, Mouse, Press, Release, RightClick, Wheel, World
from fishy.universe.internal import (
    MOUSE_EVENTS,
    Digester,
    check_world,
    data_of,
    digest,
    picture_of,
    same,
    scores_of,
    sounds_of,
)

Invariant = Callable[[Any], object] | None

_PURITY = "Use a fishy.Rng field, not `random`, and count ticks, not `time`."
_EVOLVE = "Return a new world with `evolve`."


class _BreachError(Exception):
    """A world has broken the contract."""


def check(world: World, invariant: Invariant, keys: Sequence[str], runs: int, number: int) -> None:
    """Raise AssertionError if hypothesis finds a script that breaks the contract."""
    __tracebackhide__ = True
    check_world(world)
    if isinstance(keys, str):
        raise TypeError(f"check_contract: expected a list of keys, as in keys=[{keys!r}]")
    for key in keys:
        check_key(key)
    digester = Digester()
    at_first = digester(world)
    failures: list[tuple[list[Step], Exception]] = []

    def fails(script: list[Step]) -> bool:
        played: list[Step] = []
        try:
            _play(world, script, invariant, played, digester)
        except Exception as error:
            failures.append((played, error))
            return True
        return False

    if not fails([]):

        @seed(number)
        @settings(
            max_examples=runs,
            phases=[Phase.generate, Phase.shrink],
            database=None,
            deadline=None,
            verbosity=Verbosity.quiet,
            suppress_health_check=list(HealthCheck),
        )
        @given(_scripts(world, keys))
        def search(script: list[Step]) -> None:
            assert not fails(script)

        try:
            search()
        except Exception:  # an impure world makes hypothesis complain in several ways
            if not failures:
                raise
    if failures:
        script, error = min(reversed(failures), key=lambda failure: len(failure[0]))
        is_ours = isinstance(error, _BreachError)
        what = str(error) if is_ours else f"{type(error).__name__}: {error}"
        call = ", ".join(["world", *map(repr, script)])
        raise AssertionError(f"{what}\nTo see it:\n    play({call})") from (
            None if is_ours else error
        )
    if digest(world) != at_first:  # somewhere too deep in a large world to watch at each event
        raise AssertionError(f"{_EVOLVE} A handler changed a part of the first world.")


def _scripts(world: World, keys: Sequence[str]) -> st.SearchStrategy[list[Step]]:
    picture = picture_of(world)
    key = st.sampled_from(keys) if keys else st.nothing()
    x, y = st.integers(0, max(picture.width - 1, 0)), st.integers(0, max(picture.height - 1, 0))
    step: st.SearchStrategy[Step] = st.one_of(
        st.integers(1, 60),
        key,
        st.tuples(x, y),
        st.builds(Press, key),
        st.builds(Release, key),
        st.builds(Mouse, x, y, st.sampled_from(MOUSE_EVENTS)),
        *[st.builds(RightClick, x, y)] * _may_answer(world, "on_right_click"),
        *[st.builds(Wheel, x, y, st.sampled_from([1, -1, 3, -3]))] * _may_answer(world, "on_wheel"),
    )
    # Left to itself, hypothesis makes lists of about five, which get past few title screens.
    return st.one_of(st.lists(step, max_size=40), st.lists(step, min_size=20, max_size=40))


def _may_answer(world: World, handler: str) -> bool:
    """Has any kind of world in this one's program a handler of this name?"""
    program, kinds = type(world).__module__.partition(".")[0], [World]
    for kind in kinds:
        kinds += kind.__subclasses__()
    own = (kind for kind in kinds if kind.__module__.partition(".")[0] == program)
    return any(getattr(kind, handler, None) is not getattr(World, handler) for kind in own)


def _play(
    world: World, script: list[Step], invariant: Invariant, played: list[Step], digester: Digester
) -> None:
    """Check every world along a script, noting in `played` how far it has got."""
    _check_moment(world, invariant)
    for step in script:
        for part in [1] * step if isinstance(step, int) else [step]:
            if isinstance(part, int) and played and isinstance(played[-1], int):
                played[-1] += 1
            else:
                played.append(part)
            for event in events_of([part]):
                if (answer := _answer(world, event, digester)) is not world:
                    check_world(answer, checked=world)
                    _check_moment(world := answer, invariant)


def _answer(world: World, event: Event, digester: Digester) -> World:
    """Return the next world, checking that the handler is pure."""
    before, dice = top_parts(world), random.getstate()
    answer, again = event.happen_to(world), event.happen_to(world)
    handler = f"{type(world).__name__}.{event._handler}"
    if not same(top_parts(world), before):
        raise _BreachError(f"{_EVOLVE} {handler} changed the old world.")
    # == alone says no to NaN, and to functions made afresh.
    if not same(answer, again) and digester(answer) != digester(again):
        raise _BreachError(f"{_PURITY} {handler} gave two different answers to one event.")
    if random.getstate() != dice:  # two draws may well agree
        raise _BreachError(f"{_PURITY} {handler} drew from `random`.")
    return answer


def _check_moment(world: World, invariant: Invariant) -> None:
    dice = random.getstate()
    if picture_of(world) != picture_of(world) or random.getstate() != dice:
        raise _BreachError(f"{_PURITY} {type(world).__name__}.to_draw is not the same each time.")
    for sound in sounds_of(world):
        samples_of(sound)
    data_of(world)
    scores_of(world)
    verdict = invariant(world) if invariant else None
    if verdict is not None and not verdict:
        raise _BreachError(f"The invariant does not hold for {sketch(world)}.")
