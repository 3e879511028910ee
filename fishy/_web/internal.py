"""What the launcher needs in order to build a page. None of it goes into one."""

from fishy._web.export.asset_scan import take_spelled
from fishy._web.export.bundle import MEDIA
from fishy._web.export.file_choice import Choice, path_from
from fishy._web.export.halves import Half, Halves
from fishy._web.export.modules import Modules
from fishy._web.export.runtime import runtime_in
from fishy._web.export.site import Site, site_for, write_site

__all__ = [
    "MEDIA",
    "Choice",
    "Half",
    "Halves",
    "Modules",
    "Site",
    "path_from",
    "runtime_in",
    "site_for",
    "take_spelled",
    "write_site",
]
