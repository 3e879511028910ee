"""What Fishy's other packages need of files. It is not for users, and may change."""

from fishy.files._audio import (
    BYTES_PER_FRAME,
    RATE,
    as_plain_wav,
    cycles,
    excerpt,
    file_of,
    samples_of,
    without_cover,
)
from fishy.files.export.film import Caption, Cut
from fishy.files.export.formats import export
from fishy.files.replay.header import CLIENT, LARGEST_SEED, SERVER, Header
from fishy.files.replay.lines import MOST_TICKS
from fishy.files.replay.playback import Replay
from fishy.files.replay.reader import read_replay
from fishy.files.replay.recorder import Recorder
from fishy.files.saves.data_file import data_folder
from fishy.files.saves.programs import Identity, Programs
from fishy.files.saves.save_file import SaveFile
from fishy.files.saves.saved_text import as_text, from_text, misfit
from fishy.files.saves.scores import BestScores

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
    "Header",
    "Identity",
    "Programs",
    "Recorder",
    "Replay",
    "SaveFile",
    "as_plain_wav",
    "as_text",
    "cycles",
    "data_folder",
    "excerpt",
    "export",
    "file_of",
    "from_text",
    "misfit",
    "read_replay",
    "samples_of",
    "without_cover",
]
