"""What the commands and `fishy.testing` need of the launcher."""

from importlib import import_module
from typing import TYPE_CHECKING

from fishy._launch._catalog import GAMES, shared_pond
from fishy._launch._handing import Handed, is_loading
from fishy._launch._live import Play, new_seed
from fishy._launch._shell import for_the_shell
from fishy._launch._watchdog import Watchdog

if TYPE_CHECKING:
    from fishy._launch._join import join
    from fishy._launch._party import throw_party
    from fishy._launch._programs import Program
    from fishy._launch._replays import Playback
    from fishy._launch._serve import Service
    from fishy._launch._sharing import Plan, Sharing, Site, write_site
    from fishy._launch._watch import SECONDS_PER_LOOK, Watcher

__all__ = [
    "GAMES",
    "SECONDS_PER_LOOK",
    "Handed",
    "Plan",
    "Play",
    "Playback",
    "Program",
    "Service",
    "Sharing",
    "Site",
    "Watchdog",
    "Watcher",
    "for_the_shell",
    "is_loading",
    "join",
    "new_seed",
    "shared_pond",
    "throw_party",
    "write_site",
]

_LATER = {
    "_join": "join",
    "_party": "throw_party",
    "_programs": "Program",
    "_replays": "Playback",
    "_serve": "Service",
    "_sharing": "Plan Sharing Site write_site",
    "_watch": "SECONDS_PER_LOOK Watcher",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load what a plain game does not need only for those who ask for it."""
        for module, names in _LATER.items():
            if name in names.split():
                return getattr(import_module(f"fishy._launch.{module}"), name)
        raise AttributeError(name)
