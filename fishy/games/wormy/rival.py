"""How the computer plays. It sees what a player sees: the board, and not the keys."""

from collections.abc import Set

from attrs import evolve, frozen

from .grid import Cell, Direction, around, distance, neighbours, ripples
from .pilots import Pilot, View
from .traces import Ray
from .worm import Worm


@frozen
class Rival(Pilot):
    """The computer. Of the safest steps it takes the nearest to an apple, and fires if it pays."""

    def on_tick(self, worm: Worm, arena: View) -> Worm:
        """Turn the worm, and perhaps fire.

        >>> from .arena import Arena
        >>> from .worm import STUBBY
        >>> Rival().on_tick(STUBBY, Arena((STUBBY,), apples={(3, 9)})).course.name
        'DOWN'
        """
        worm = worm.turn(best_way(worm, arena))
        return worm.fire() if shot_pays(worm, arena) else worm


def best_way(worm: Worm, arena: View) -> Direction:
    """Return the safest way to go and, if several are as safe, the shortest way to an apple.

    >>> from .arena import Arena
    >>> from .worm import STUBBY
    >>> best_way(STUBBY, Arena((STUBBY,), apples={(5, 0)}, stones={(4, 0)})).name
    'DOWN'
    """
    free = arena.free | ({worm.cells[-1]} - {worm.head})  # its own tail is about to leave
    turns = [way for way in Direction if way not in (worm.heading, worm.heading.opposite)]
    ways = {way.step(worm.head): way for way in (worm.heading, *turns)}
    safety = {step: _safety(step, worm, arena, free) for step in ways}
    safest = [step for step in ways if safety[step] == max(safety.values())]
    nearest = nearest_to(_worth_eating(arena), set(safest), free)
    return next(ways[step] for step in safest if step in nearest)


def room(cell: Cell, free: Set[Cell], enough: int) -> int:
    """Count the cells that can be reached from this one, but stop at `enough`.

    >>> corridor = {(1, 0), (2, 0), (3, 0), (9, 9)}
    >>> room((1, 0), corridor, enough=100), room((1, 0), corridor, enough=2)
    (3, 2)
    """
    count = 0
    for ring in ripples({cell}, free):
        count += len(ring)
        if count >= enough:
            return enough
    return count


def nearest_to(apples: Set[Cell], steps: Set[Cell], free: Set[Cell]) -> Set[Cell]:
    """Return the steps with the shortest path to an apple, or all of them if there is no path.

    It ripples out from the steps until it meets an apple, then follows the ripples back.

    >>> from .grid import all_cells
    >>> nearest_to({(9, 0)}, steps={(2, 0), (4, 0)}, free=all_cells(10, 1))
    {(4, 0)}
    """
    rings: list[Set[Cell]] = []
    for ring in ripples(steps, free):
        if trail := ring & apples:
            for inner in reversed(rings):
                trail = around(trail) & inner
            return trail
        rings.append(ring)
    return steps


def shot_pays(worm: Worm, arena: View) -> bool:
    """Would a shot cut or kill another worm within range, if the others go straight on?

    >>> from .arena import Arena
    >>> from .worm import STUBBY
    >>> oncoming = Worm([(9, 0), (10, 0)])
    >>> shot_pays(STUBBY, Arena((STUBBY, oncoming))), shot_pays(STUBBY, Arena((STUBBY,)))
    (True, False)
    """
    shooter = worm.slither(arena.apples)
    others = [evolve(other, turns=()).slither(arena.apples) for other in _others(worm, arena)]
    free = arena.rules.board.difference(arena.stones, *(one.cells for one in (shooter, *others)))
    ray = Ray.fired(shooter.name, shooter.head, shooter.heading, free)
    length = distance(ray.start, ray.cell)
    return any(
        (ray.cell == other.head and length <= arena.rules.rival_kill_range)
        or (ray.cell in other.cells[1:] and length <= arena.rules.rival_cut_range)
        for other in others
    )


def _safety(step: Cell, worm: Worm, arena: View, free: Set[Cell]) -> tuple[int, int]:
    """Rate a step: first by the room beyond it, and then by the danger from other worms."""
    if step not in free and not (worm.drills and step in arena.stones):
        return 0, 0
    danger = sum(_danger(step, other, arena) for other in _others(worm, arena))
    return room(step, free, arena.rules.rival_room), -danger


def _danger(step: Cell, other: Worm, arena: View) -> int:
    """Count the reasons to fear that the other worm will meet or shoot a head in this cell."""
    gap = distance(other.head, step)
    in_line = step[0] == other.head[0] or step[1] == other.head[1]
    in_range = in_line and not other.cooldown and gap <= 1 + arena.rules.rival_kill_range
    tempting = step in arena.apples or step == other.heading.step(other.head)
    return in_range + (gap == 1) + (gap == 1 and tempting)


def _worth_eating(arena: View) -> set[Cell]:
    """Return the apples that have a way out as well as a way in."""
    return {
        apple
        for apple in arena.apples
        if len((neighbours(apple) & arena.rules.board) - arena.stones) > 1
    }


def _others(worm: Worm, arena: View) -> list[Worm]:
    return [other for other in arena.living if other.head != worm.head]
