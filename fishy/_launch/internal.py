"""What the commands and `fishy.testing` need of the launcher."""

from fishy._launch._catalog import GAMES, copy_game, shared_pond
from fishy._launch._compared_keys import NAMED_KEYS, Comparison, comparisons_in, keys_among, keys_of
from fishy._launch._join import join
from fishy._launch._live import Play, new_seed
from fishy._launch._own_code import OwnCode, nodes_in
from fishy._launch._party import throw_party
from fishy._launch._programs import Program
from fishy._launch._replays import Playback
from fishy._launch._serve import Service
from fishy._launch._shell import for_the_shell
from fishy._launch._watch import SECONDS_PER_LOOK, Watcher
from fishy._launch._watchdog import Watchdog

__all__ = [
    "GAMES",
    "NAMED_KEYS",
    "SECONDS_PER_LOOK",
    "Comparison",
    "OwnCode",
    "Play",
    "Playback",
    "Program",
    "Service",
    "Watchdog",
    "Watcher",
    "comparisons_in",
    "copy_game",
    "for_the_shell",
    "join",
    "keys_among",
    "keys_of",
    "new_seed",
    "nodes_in",
    "shared_pond",
    "throw_party",
]
