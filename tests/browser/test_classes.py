"""`check_class` is pure Python, so a page gives the very words that a desktop does."""

import json
import subprocess
import sys

from tests.designs import CORRECT
from tests.designs.slips import FOR_CHECK_CLASS
from tests.marking.hand_ins import LIFT, hand_in

LOOP = CORRECT["lists"].replace("return 0", "while True: pass")
SPOILT = ["no_return_of_a_sum", "no_return_in_a_helper", "wrong_field", "hash", "after_some_steps"]
SOURCES = [*CORRECT.values(), *(FOR_CHECK_CLASS[name].source for name in SPOILT), LOOP]
CHECKER = f"""
import json, sys
from fishy.testing import check_class

def verdict(source):
    exec(compile(source, "mine.py", "exec"), names := {{"__name__": "__main__"}})
    try:
        return check_class(names["UNION"]) or "pass"
    except AssertionError as error:
        return str(error).partition("To see it:")[2] or str(error)[:30]

if sys.platform == "emscripten" or "--here" in sys.argv:
    print("VERDICTS", json.dumps([verdict(source) for source in {SOURCES!r}]), "END")
    if "--here" in sys.argv:
        sys.exit()
{LIFT}"""


def verdicts(printed):
    return json.loads(printed.partition("VERDICTS")[2].partition("END")[0])


def test_a_page_finds_the_same_smallest_failures(browser, tmp_path):
    script = hand_in(tmp_path / "home", {"checker.py": CHECKER}) / "checker.py"
    here = verdicts(subprocess.check_output([sys.executable, script, "--here"], text=True))
    assert verdicts(browser.play(script).terminal) == here
    assert here.count("pass") == len(CORRECT)
    assert here[-1].strip() == "Empty().length()"
