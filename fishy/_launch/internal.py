"""What the commands and `fishy.testing` need of the launcher."""

from fishy._launch._catalog import GAMES, copy_game
from fishy._launch._compared_keys import keys_of
from fishy._launch._live import Play, new_seed
from fishy._launch._programs import Program
from fishy._launch._replays import Playback
from fishy._launch._shell import for_the_shell
from fishy._launch._watch import SECONDS_PER_LOOK, Watcher
from fishy._launch._watchdog import Watchdog

__all__ = [
    "GAMES",
    "SECONDS_PER_LOOK",
    "Play",
    "Playback",
    "Program",
    "Watchdog",
    "Watcher",
    "copy_game",
    "for_the_shell",
    "keys_of",
    "new_seed",
]
