"""What Fishy's other packages need of files. It is not for users, and may change."""

from fishy.files._disk import FileError, explained
from fishy.files._export import export
from fishy.files._film import Caption, Cut
from fishy.files._header import LARGEST_SEED, Header
from fishy.files._lines import MOST_TICKS
from fishy.files._reading import read_replay
from fishy.files._recorder import Recorder
from fishy.files._replay import Replay
from fishy.files._scores import BestScores

__all__ = [
    "LARGEST_SEED",
    "MOST_TICKS",
    "BestScores",
    "Caption",
    "Cut",
    "FileError",
    "Header",
    "Recorder",
    "Replay",
    "explained",
    "export",
    "read_replay",
]
