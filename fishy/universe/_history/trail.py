"""The moments just behind a timeline's end, which make going back as cheap as going on.

A trail has every moment of the last ten events or so, every tenth of the last hundred, and so
on. Each step back uses up a little of each of those levels, and works out a little of the stretch
that the level will need next. So no one step has much to do.
"""

from collections.abc import Callable, Iterator

from fishy.universe._events import Event
from fishy.universe._history.checkpoints import BUDGET, TRAIL_LENGTH, Checkpoints, Moment

Trail = dict[int, Moment]
"""Moments by their lengths. A trail is never changed, once a timeline has it."""

_PER_BLOCK = 10  # going back, a level holds the block that the end is in, and the one before
_STRIDES = (1, 10, 100, 1000)  # play fills the first two levels, and going back the others
_MOST_STEPS = {1: 10, 10: 100, 100: 20, 1000: 20}  # at once, which matters after a jump


def trail_after(trail: Trail, moment: Moment, checkpoints: Checkpoints) -> Trail:
    """Return a trail that has gone on to one more moment."""
    # One comes and one goes. If they went in batches, Python would collect garbage more often.
    if not (strides := _strides(checkpoints.weight)):
        return {}
    end, finest = moment.length, strides[0]
    return {
        length: one
        for length, one in (trail | {end: moment}).items()
        if (end - length <= 10 and finest == 1) or (end - length <= 110 and length % 10 == 0)
    }


def trail_ready(
    trail: Trail,
    end: int,
    moved: int,
    checkpoints: Checkpoints,
    events: Callable[[int], Iterator[Event]],
) -> Trail:
    """Return a trail whose end has just moved by so many events, made ready to go further back."""
    trail, strides = dict(trail), _strides(checkpoints.weight)
    wanted = _wanted(strides, end)
    for stride in reversed(strides):
        block = stride * _PER_BLOCK
        for _ in range(min(moved, block - end % block, _MOST_STEPS[stride])):
            sources = (_source(length, trail, checkpoints) for length in _level(stride, end))
            if not (source := next(filter(None, sources), None)):
                break
            if source.length not in wanted:  # it was only on the way
                trail.pop(source.length, None)
            trail[source.length + 1] = source.after(next(events(source.length)))
    return trail


def with_footholds(trail: Trail, footholds: Trail, checkpoints: Checkpoints) -> Trail:
    """If worlds are too heavy for all the levels, add some from 1, 2, 4, 8... ticks ago.

    Then going back is uneven, but still costs only a few ticks a step on average.
    """
    if _strides(checkpoints.weight) == _STRIDES:
        return trail
    room = BUDGET // checkpoints.weight - len(trail)
    return trail | {length: footholds[length] for length in sorted(footholds)[: max(room, 0)]}


def _source(length: int, trail: Trail, checkpoints: Checkpoints) -> Moment | None:
    """Return the nearest moment to work another out from, unless that one is there already."""
    if length < checkpoints.first.length:
        return None
    if length in trail or (kept := checkpoints.by_length(length)).length == length:
        return None
    return trail.get(max((one for one in trail if kept.length < one < length), default=-1), kept)


def _level(stride: int, end: int) -> range:
    """Return the lengths of a level's moments, in the order that going back will need them."""
    block = stride * _PER_BLOCK
    return range((end - 1) // stride * stride, max(end // block - 1, 0) * block - 1, -stride)


def _wanted(strides: tuple[int, ...], end: int) -> set[int]:
    return {end}.union(*(_level(stride, end) for stride in strides))


def _strides(weight: int) -> tuple[int, ...]:
    """Return the levels that fit the budget, for worlds of a weight."""
    if TRAIL_LENGTH * weight <= BUDGET // 2:
        return _STRIDES
    return _STRIDES[1:2] if TRAIL_LENGTH * weight <= BUDGET else ()
