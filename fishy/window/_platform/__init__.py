"""What differs between Linux, Windows and macOS."""

from fishy.window._platform.desktop import Desktop
from fishy.window._platform.macos import MacDesktop
from fishy.window._platform.windows import WindowsDesktop
from fishy.window._platform.x11 import X11Desktop

_DESKTOPS = {"XlibDisplay": X11Desktop, "Win32Display": WindowsDesktop, "CocoaDisplay": MacDesktop}


def desktop_of(display: object) -> type[Desktop]:
    """Return the kind of desktop that a pyglet display has."""
    return _DESKTOPS.get(type(display).__name__, Desktop)
