"""Showing a picture in the system's own viewer, while the program goes on."""

import os
import shutil
import subprocess
import sys
import tempfile
from threading import Thread

_VIEWERS = ("xdg-open", "display", "eog", "gwenview", "feh")


def show_png(data: bytes) -> None:
    """Open a PNG in a viewer. If that cannot be done, say so and say where the file is."""
    # The file stays, since there is no knowing when the viewer has read it.
    with tempfile.NamedTemporaryFile(prefix="fishy-", suffix=".png", delete=False) as file:
        file.write(data)
    if sys.platform == "win32":
        try:
            os.startfile(file.name)
        except OSError:
            _explain(file.name, "Windows has no program for PNG files")
    elif sys.platform == "darwin":
        _try(["open"], file.name)
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        _try([viewer for viewer in _VIEWERS if shutil.which(viewer)], file.name)
    else:
        _explain(file.name, "there is no display here")


def _try(viewers: list[str], path: str) -> None:
    """Start the first viewer, and see to it that the others are tried if that one fails."""
    if not viewers:
        _explain(path, "no picture viewer is installed that could open it on this display")
        return
    quiet = subprocess.DEVNULL
    try:  # in a session of its own, so that Ctrl-C at the prompt does not close it
        viewer = subprocess.Popen(
            [viewers[0], path], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
    except OSError:
        _try(viewers[1:], path)
        return

    def watch() -> None:
        if viewer.wait() > 0:
            _try(viewers[1:], path)

    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    watcher.join(0.3)  # most failures come at once, and a script may be about to end


def _explain(path: str, reason: str) -> None:
    print(
        f'show: Open {path} yourself, or choose a place with save("picture.png"). '
        f"The picture cannot be shown, because {reason}.",
        file=sys.stderr,
    )
