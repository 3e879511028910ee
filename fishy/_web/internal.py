"""What the launcher and the studio need in order to build a page. No game's page holds it."""

from fishy._web.export.asset_scan import take_spelled
from fishy._web.export.bundle import MEDIA, packed_files
from fishy._web.export.file_choice import Choice, path_from
from fishy._web.export.halves import Half, Halves
from fishy._web.export.library import DESKTOP_ONLY, files_of, library
from fishy._web.export.modules import Modules
from fishy._web.export.runtime import Download, Recipe, runtime_in
from fishy._web.export.scripts import STATIC, filled, joined, script_of
from fishy._web.export.site import PAGE, Site, game_page, site_for, write_site
from fishy._web.export.sounds import is_sound

__all__ = [
    "DESKTOP_ONLY", "MEDIA", "PAGE", "STATIC",
    "Choice", "Download", "Half", "Halves", "Modules", "Recipe", "Site",
    "files_of", "filled", "game_page", "is_sound", "joined", "library", "packed_files", "path_from",
    "runtime_in", "script_of", "site_for", "take_spelled", "write_site",
]  # fmt: skip
