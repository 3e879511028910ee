"""Packing a page's files into one text. `static/bundle.js` unpacks them."""

import json
import posixpath
from collections.abc import Mapping
from pathlib import Path

from fishy._disk import explained
from fishy._web.export.library import files_of, library
from fishy._web.export.runtime import Recipe, packed
from fishy._web.export.sounds import SOUNDS, for_a_browser, is_sound
from fishy._web.measurements import decoded, table_of
from fishy._web.plan import HOME, LIBRARY, MEASURED, Plan, fingerprint
from fishy.files.internal import SaveFile

_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".heic", ".avif", ".dng"}
MEDIA = _PICTURES | SOUNDS | {".bmp", ".ttf", ".otf"}


def bundle_of(
    own: Mapping[str, Path], plan: Plan, sources: Mapping[Path, bytes], recipe: Recipe
) -> bytes:
    """Return the user's files and ours, with a plan. Some modules have other `sources` there."""
    places = {f"{LIBRARY}/{name}": file for name, file in library()}
    if any(file.suffix == ".py" and b"zoneinfo" in file.read_bytes() for file in own.values()):
        places |= {f"{LIBRARY}/{name}": file for name, file in files_of("tzdata")}
    places |= {posixpath.normpath(f"{HOME}/{name}"): file for name, file in own.items()}
    return packed_files(places, sources, recipe, plan=plan.to_json(), stems=_stems(plan))


def packed_files(
    places: Mapping[str, Path], sources: Mapping[Path, bytes], recipe: Recipe, **facts: object
) -> bytes:
    """Return some files, after an index that lists them and holds some more `facts`.

    Of a picture there is nothing but its pixels: its file, which may say where it was taken, is
    only a name for them.
    """
    files: dict[str, bytes] = {}
    fonts, sounds = {}, []
    for path, file in places.items():
        with explained("read", file):
            contents = files[path] = sources[file] if file in sources else file.read_bytes()
        if file.suffix in (".py", ".txt") or path.startswith(f"{LIBRARY}/tzdata/"):
            continue
        if table := table_of(contents):
            name = fingerprint(contents)
            files[f"{MEASURED}/{name}"], fonts[name] = table, path
        elif picture := decoded(file):
            files[path] = fingerprint(picture).encode()
            files[f"{MEASURED}/{fingerprint(files[path])}.rgba"] = picture
        elif file.suffix.lower() in _PICTURES:  # one that `bitmap` cannot read
            files[path] = b""
        elif is_sound(contents, file.suffix):
            files[path] = for_a_browser(contents)
            sounds.append(path)
    sizes = [(path, len(contents)) for path, contents in files.items()]
    index = {"files": sizes, "fonts": fonts, "sounds": sounds, "recipe": recipe.described(files)}
    line = json.dumps(index | facts)
    return packed(b"".join([line.encode(), b"\n", *files.values()]))


def _stems(plan: Plan) -> list[str]:
    """Return how the names start that a page may use, of all those in the browser's storage."""
    save = f"saves/{SaveFile(plan.game).path.stem}"
    return [save, f"{plan.written_files}.", "best-scores.", "programs."]
