"""Whatever keys a replay of format 1 holds, today's games play it as the games of its day did.

Those games recorded these replays, with a digest at every tick. In each phase they were given keys
of Russian, French, Greek and Arabic keyboards, capitals, and the keypad.
"""

import json
from zipfile import ZipFile

import pytest

from fishy._values.internal import printed_digest
from fishy.testing import FileError, load_replay
from tests.desktop import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:.*its rules are not the game's")

with ZipFile(ROOT / "tests" / "replays" / "odd-keys-format-1.zip") as archive:
    REPLAYS = {name: archive.read(name).splitlines() for name in archive.namelist()}


def loaded(lines, folder):
    (path := folder / "run.jsonl").write_bytes(b"\n".join([*lines, b""]))
    return load_replay(path)


@pytest.mark.parametrize("name", REPLAYS)
def test_random_input_with_odd_keys_verifies_at_every_tick(name, tmp_path):
    run = loaded(REPLAYS[name], tmp_path)
    assert printed_digest(run.world) == json.loads(REPLAYS[name][-1])["digest"]


def test_the_same_input_does_not_verify_under_a_rule_that_came_later(tmp_path):
    header = json.loads(REPLAYS["wormy-0.jsonl"][0])
    header["rules"]["early_turns"] = True
    with pytest.raises(FileError, match="stop matching"):
        loaded([json.dumps(header).encode(), *REPLAYS["wormy-0.jsonl"][1:]], tmp_path)
