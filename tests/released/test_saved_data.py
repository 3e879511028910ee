"""The second promise, for a save file and a page's storage that the last release wrote."""

import json
import os
import shutil
from pathlib import Path

from fishy._web import Storage
from fishy.cli import main
from fishy.files.saves.scores import BestScores
from tests.desktop import ROOT
from tests.web.fakes import Host

KEPT = ROOT / "tests" / "replays"


def what_the_saver_starts_from(capsys):
    assert main(["run", str(Path(__file__).with_name("saver.py")), "--no-window", "--ticks=1"]) == 0
    return set(capsys.readouterr().out.splitlines()[:-1])


def test_a_save_with_every_kind_of_data_opens_whole(capsys):
    (saves := Path(os.environ["FISHY_DATA_DIR"], "saves")).mkdir(parents=True)
    shutil.copy(KEPT / "save-format-1.json", saves / "caf-saver-c4224d48.json")
    assert what_the_saver_starts_from(capsys) == {"whole"}


def test_the_scores_and_the_save_in_a_pages_storage_open(capsys):
    local_storage = json.loads((KEPT / "page-storage.json").read_text("utf-8"))
    stored = {key.removeprefix("fishy/"): text for key, text in local_storage.items()}
    Storage(host := Host(dict(stored)), Path(os.environ["FISHY_DATA_DIR"])).sync()
    assert (BestScores("wormy").saved, BestScores("dot").saved) == (
        {"1 player": 70},
        {"score": 346},
    )
    assert what_the_saver_starts_from(capsys) == {"whole"}
    assert host.stored == stored
