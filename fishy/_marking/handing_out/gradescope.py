"""An autograder for Gradescope: the zip that a teacher uploads, and what it runs there."""

import json
import re
import sys
from collections.abc import Iterable
from importlib.metadata import requires, version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from fishy._marking.assignments.assignment import SETTINGS, Assignment
from fishy._marking.assignments.marker import Marker
from fishy._marking.hand_ins.hand_in import HandIn
from fishy._marking.handing_out.out_folder import files_in
from fishy._marking.handing_out.progress import remarks_on, told
from fishy._marking.handing_out.trial import ORDERS, results_of
from fishy._marking.marks import Score
from fishy._marking.results import Result
from fishy._program.sources import text_of

_HERE = Path(__file__).parent
_ROOT = _HERE.parents[2]


def autograder_for(assignment: Assignment) -> bytes:
    """Return a zip of the two scripts, the whole assignment, and Fishy itself."""
    texts = {name: text_of(_HERE / name) for name in ("setup.sh", "run_autograder")}
    texts["python-version"] = f"{sys.version_info.major}.{sys.version_info.minor}"
    texts["requirements.txt"] = _libraries() + text_of(assignment.folder / "requirements.txt")
    files = {name: text.encode() for name, text in texts.items()} | _copy_of(assignment)
    files |= _read("library", _ROOT, [*files_in(_ROOT / "fishy"), *files_in(_ROOT / "trees")])
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)  # with no date, so that the same files make the same zip
            entry.create_system, entry.external_attr = 3, 0o100755 << 16  # Unix's, and executable
            archive.writestr(entry, content, ZIP_DEFLATED)
    return data.getvalue()


def _libraries() -> str:
    """Return the libraries that we need, at this machine's versions, so that the marks agree."""
    needs = (one for one in requires("fishy-worlds") or () if "extra" not in one)
    names = (re.split(r"[^\w.-]", one)[0] for one in needs)
    return "".join(f"{name}=={version(name)}\n" for name in names)


def _copy_of(assignment: Assignment) -> dict[str, bytes]:
    """Return the assignment's files, gathered in one folder from wherever they lie."""
    with TemporaryDirectory() as spare:
        secrets = Marker(assignment, ORDERS, Path(spare)).seal()
        folder = Path(secrets.solution).parent
        faulty = [one.relative_to(folder).as_posix() for one in files_in(Path(secrets.faulty))]
        own = {"solution": assignment.program, "tests": assignment.tests.name, "faulty": faulty}
        (folder / SETTINGS).write_bytes(assignment.settings(**own))
        return _read("assignment", folder, files_in(folder))


def _read(top: str, folder: Path, files: Iterable[Path]) -> dict[str, bytes]:
    return {f"{top}/{one.relative_to(folder).as_posix()}": one.read_bytes() for one in files}


def grade(folder: str) -> None:
    """Mark the submission in Gradescope's folder, and write its results.json."""
    autograder = Path(folder).resolve()
    assignment = Assignment.load(autograder / "source" / "assignment")
    [result] = results_of(assignment, HandIn.of(Path("submission"), autograder / "submission"))
    (autograder / "results" / "results.json").write_text(json.dumps(_report_on(result)))


def _report_on(result: Result) -> dict[str, Any]:
    """While any test is hidden, Gradescope also hides the total."""
    assert result.marks
    marks, tests = result.marks, []
    for test in marks.tests:
        said = [told(test.failure)] if test.failure and not test.is_hidden else []
        tests.append(_test(test.name, Score(test.earned, test.points), said, test.is_hidden))
    if marks.examples.out_of:
        said = [f"They catch {marks.caught} faulty versions, and {marks.needed} earn full points."]
        said += [f"A fault in {name} went unnoticed." for name in marks.unnoticed]
        said += map(told, marks.wrong_examples)
        tests.append(_test("Your examples and tests", marks.examples, said))
    if marks.design.out_of:
        tests.append(_test("Design", marks.design, map(str, marks.notes)))
    formats = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    output = "\n".join(remarks_on(result))
    return {"score": marks.total.earned, "output": output, "tests": tests, **formats}


def _test(name: str, score: Score, said: Iterable[str], is_hidden: bool = False) -> dict[str, Any]:
    shown = {"output": "\n".join(said), "visibility": "after_published" if is_hidden else "visible"}
    return {"name": name, "score": score.earned, "max_score": score.out_of, **shown}
