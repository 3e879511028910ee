"""A page, and any files that go beside it."""

from collections.abc import Mapping
from html import escape
from pathlib import Path

from fishy._disk import FileError, explained, write_file
from fishy._web.export.bundle import bundle_of
from fishy._web.export.runtime import Recipe
from fishy._web.export.scripts import STATIC, filled, joined, script_of
from fishy._web.plan import Plan

MOST_MEGABYTES = 50
PAGE = ""
"""The page's own name in a site."""

Site = dict[str, bytes]
"""Files, by their addresses from the page's."""

_STYLES = ("page.css", "panels.css", "pad.css")
_FOR_STEPPER = "#back, #step, #inspect, #mute, #download, #afresh { display: none; }"  # its own do
_SIGNATURE = b'<meta name="generator" content="Fishy">'


def site_for(
    plan: Plan, title: str, files: Mapping[str, Path], beside: Site, sources: Mapping[Path, bytes]
) -> Site:
    """Return the page that carries out a plan, and any copy of Pyodide that goes `beside` it."""
    _check_size(sum(file.stat().st_size for file in files.values()), files)
    ours = "" if plan.program else plan.game
    warm_up = f"from fishy._launch import in_page; in_page.warm_up({ours!r}, {plan.joins})"
    recipe = Recipe(script_of(STATIC / "worker.js"), warm_up, bool(beside))
    bundle = bundle_of(files, plan, sources, recipe).decode()
    page = game_page(title, STATIC / "main.js", bundle, _FOR_STEPPER * bool(plan.expression))
    _check_size(len(page), files)
    return {PAGE: page.encode(errors="replace"), **beside}


def game_page(title: str, main: Path, bundle: str = "", style: str = "") -> str:
    """Return the page round a game, which a `main` script starts."""
    style = joined(*(STATIC / name for name in _STYLES)) + style
    parts = {"title": escape(title), "style": style, "script": script_of(main), "bundle": bundle}
    return filled(STATIC / "page.html", **parts)


def write_site(site: Site, page: Path) -> None:
    """Write a page, and its other files beside it. Only a page of ours is ever replaced."""
    with explained("write", page):
        if page.is_file() and page.stat().st_size and _SIGNATURE not in page.read_bytes():
            raise FileError(f"Choose another name. {page} exists, and is not a page of Fishy's.")
        for name in sorted(site, reverse=True):  # the page last, so that it never lacks the others
            file = page if name == PAGE else page.parent / name
            file.parent.mkdir(parents=True, exist_ok=True)
            write_file(file, site[name])


def _check_size(size: int, files: Mapping[str, Path]) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        largest = max(files, key=lambda name: files[name].stat().st_size)
        raise FileError(
            f"Shrink some pictures or sounds, starting with {largest}. "
            f"The page would be past the limit of {MOST_MEGABYTES} MB."
        )
