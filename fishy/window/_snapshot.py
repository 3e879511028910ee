"""What F12 does."""

import re
from itertools import count
from pathlib import Path

from fishy.image import Image


def save_snapshot(picture: Image, title: str) -> str:
    """Save a picture in the current folder under a new name, and return what to tell the user."""
    stem = re.sub(r"\W+", "-", title.lower())[:50].strip("-") or "world"
    try:
        path = next(path for n in count(1) if not (path := Path(f"{stem}-{n}.png")).exists())
        picture.save(path)
    except (OSError, ValueError) as error:
        return f"Could not save: {error}"
    return f"Saved {path}"
