"""Who takes part in a round, and where each worm starts."""

from collections.abc import Mapping

from .grid import Direction
from .pilots import ARROWS, WASD, ZQSD, Pilot
from .rival import Rival
from .rules import Rules
from .worm import Worm


def pilots_for(players: int, azerty: bool) -> dict[str, Pilot]:
    """Return each worm's name with its pilot: one or two players, and then the computer.

    >>> [(name, pilot.label) for name, pilot in pilots_for(2, azerty=True).items()]
    [('Opal', 'arrows'), ('Coral', 'ZQSD'), ('Iris', 'computer')]
    """
    if players not in (1, 2):
        raise ValueError(f"players: expected 1 or 2, given {players!r}")
    second = {"Coral": ZQSD if azerty else WASD} if players == 2 else {}
    return {"Opal": ARROWS, **second, "Iris": Rival()}


def line_up(pilots: Mapping[str, Pilot], rules: Rules) -> tuple[Worm, ...]:
    """Return a new worm for each of up to three pilots, none in another's line of fire.

    >>> [worm.cells for worm in line_up(pilots_for(1, azerty=False), Rules())]
    [((10, 10), (9, 10), (8, 10)), ((53, 29), (54, 29), (55, 29))]
    """
    x, y = rules.columns // 6, rules.rows // 4
    marks = [
        ((x, y), Direction.RIGHT),
        ((rules.columns - 1 - x, rules.rows - 1 - y), Direction.LEFT),
        ((rules.columns // 2, rules.rows // 2), Direction.UP),
    ]
    return tuple(
        Worm([way.step(head, -i) for i in range(rules.start_length)], name, pilot, last_step=way)
        for (name, pilot), (head, way) in zip(pilots.items(), marks, strict=False)
    )
