"""What Fishy's other packages need of files. It is not for users, and may change."""

from fishy.files._disk import FileError, explained
from fishy.files._export import export
from fishy.files._film import Caption, Cut
from fishy.files._format import LARGEST_SEED, MOST_TICKS, Header
from fishy.files._recorder import Recorder
from fishy.files._replay import Replay, read_replay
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
