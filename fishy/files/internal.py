"""What Fishy's other packages need of files. It is not for users, and may change."""

from fishy.files._audio import BYTES_PER_FRAME, RATE, cycles, file_of, samples_of, stretch
from fishy.files._disk import FileError, explained
from fishy.files._export import export
from fishy.files._film import Caption, Cut
from fishy.files._header import CLIENT, LARGEST_SEED, SERVER, Header
from fishy.files._lines import MOST_TICKS
from fishy.files._reading import read_replay
from fishy.files._recorder import Recorder
from fishy.files._replay import Replay
from fishy.files._save_file import SaveFile
from fishy.files._saved import as_text, from_text, misfit
from fishy.files._scores import BestScores

__all__ = [
    "BYTES_PER_FRAME",
    "CLIENT",
    "LARGEST_SEED",
    "MOST_TICKS",
    "RATE",
    "SERVER",
    "BestScores",
    "Caption",
    "Cut",
    "FileError",
    "Header",
    "Recorder",
    "Replay",
    "SaveFile",
    "as_text",
    "cycles",
    "explained",
    "export",
    "file_of",
    "from_text",
    "misfit",
    "read_replay",
    "samples_of",
    "stretch",
]
