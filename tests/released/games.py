"""The four games' source as version 1.0.0 had it, which is what `copy` gave its users."""

from pathlib import Path
from zipfile import ZipFile

FOLDERS = {"fishy": "pond", "dot": "dot", "simon": "simon", "wormy": "wormy"}


def unpack(game, folder):
    """Put a released game in a folder, and return the path of its package."""
    with ZipFile(Path(__file__).with_name("games-1.0.0.zip")) as archive:
        archive.extractall(folder)
    return (folder / FOLDERS[game]).rename(folder / f"released_{game}")
