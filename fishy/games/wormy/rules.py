"""The size of the screen, the shared keys, and the numbers that tune the game."""

from attrs import frozen

from fishy.universe import Tuning, added, between

from .grid import Cell, all_cells

WIDTH, HEIGHT = 1036, 692
TICKS_PER_SECOND = 10
CHOICES_TOP = 534  # on the title, a tap below this chooses: one player on the left, or two

# These steer every player's worm at once: up, left, down and right.
KEYPAD = ("numpad8", "numpad4", "numpad2", "numpad6")
IJKL = ("i", "j", "k", "l")


@frozen
class Rules(Tuning):
    """Every setting that affects play. Lengths are in cells and times in ticks, ten a second."""

    columns: int = between(32, 128, default=64)
    rows: int = between(24, 80, default=40)
    start_length: int = between(1, 6, default=3)
    apples: int = between(0, 100, default=5)
    golden_chance: float = between(0.0, 1.0, default=0.1)  # for each apple that grows back
    queued_turns: int = between(1, 10, default=4)
    early_turns: bool = added(True, formerly=False)  # a turn during the countdown counts
    title_choice: bool = added(True, formerly=False)  # of one player or two
    cooldown: int = between(1, 600, default=20)
    ticks_per_count: int = between(1, 50, default=8)  # of 3, 2, 1
    trace_ticks: int = between(1, 5, default=5)  # for which a ray or a crash stays in sight
    rival_cut_range: int = between(0, 128, default=20)  # it fires at a body this near
    rival_kill_range: int = between(0, 128, default=6)  # and at a head this near
    rival_room: int = between(1, 1000, default=150)  # it takes less space for a dead end

    @property
    def board(self) -> frozenset[Cell]:
        """Every cell inside the walls.

        >>> (63, 39) in Rules().board, (64, 39) in Rules().board
        (True, False)
        """
        return all_cells(self.columns, self.rows)


STANDARD = Rules()
"""The rules as the game is normally played."""
