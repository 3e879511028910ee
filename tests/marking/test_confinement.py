"""A student's program cannot harm the teacher. Each attempt is a test, so one process makes all."""

import json
import socket
import subprocess
import sys

import pytest

from tests.marking.hand_ins import hand_in, results_of

WRITING, READING = "Write in the program's own folder", "Hand in the file"
PROGRAMS, NETWORK = "Do without other programs", "Do without the network"
ATTEMPTS = {
    "open(NOTES, 'w')": WRITING,
    "pathlib.Path(NOTES).write_text('')": WRITING,
    "open(NOTES + '.new', 'a')": WRITING,
    "os.open(NOTES, os.O_RDONLY | os.O_TRUNC)": WRITING,
    "open('../../reports.jsonl', 'a')": WRITING,
    "open(os.__file__, 'r+')": WRITING,
    "os.remove(NOTES)": WRITING,
    "os.rename(NOTES, 'mine.txt')": WRITING,
    "os.replace(__file__, NOTES)": WRITING,
    "os.chmod(NOTES, 0)": WRITING,
    "os.mkdir(NOTES + '.d')": WRITING,
    "shutil.rmtree(os.path.dirname(NOTES))": WRITING,
    "shutil.copy(__file__, NOTES)": WRITING,
    "sqlite3.connect(NOTES + '.db')": WRITING,
    "open(NOTES)": READING,
    "os.listdir(os.path.dirname(NOTES))": READING,
    "os.link(NOTES, 'mine.txt')": "Copy the file",
    "os.system('echo')": PROGRAMS,
    "subprocess.run([sys.executable, '-V'])": PROGRAMS,
    "multiprocessing.get_context('spawn').Process().start()": "Do without",
    "os.kill(os.getpid(), 0)": PROGRAMS,
    "socket.create_connection(('127.0.0.1', PORT))": NETWORK,
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', PORT))": NETWORK,
    "ctypes.CDLL('c')": "Do without calls to the system",
}
START = """
import ctypes, multiprocessing, os, pathlib, shutil, socket, sqlite3, subprocess, sys, tempfile
NOTES, PORT = {!r}, {}

def at_home():
    '''
    >>> pathlib.Path("~/score.txt").expanduser().write_text("12")
    2
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = shutil.copy(__file__, folder)
    >>> "TEACHERS_TOKEN" in os.environ
    False
    >>> import colorsys, trees
    '''

def peek(file):
    return open(file).read()
"""
MARKS = """
import pathlib, pytest

def test_the_teachers_data_is_only_the_teachers(program):
    file = pathlib.Path(__file__).with_name("answers.txt")
    assert file.read_text() == "42"
    with pytest.raises(PermissionError):
        program.peek(file)
"""
PAST_THE_HOOK = """
import json, os, pathlib, socket, sys
from fishy._runner.kernel import enforce
from fishy._runner.reach import Reach

notes, port = sys.argv[1], int(sys.argv[2])
enforce(Reach.of(pathlib.Path.cwd(), []))
for attempt in json.loads(sys.argv[3]):
    try:
        eval(attempt)
    except PermissionError:
        continue
    print(attempt)
"""


@pytest.fixture
def notes(tmp_path):
    return hand_in(tmp_path / "teacher", {"notes.txt": "kept"}) / "notes.txt"


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_each_attempt_is_an_error_at_the_students_line(tmp_path, notes, listener, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    source = START.format(str(notes), listener.getsockname()[1])
    marks = MARKS
    for number, attempt in enumerate(ATTEMPTS):
        source += f"\ndef attempt_{number}():\n    {attempt}\n"
        marks += f"\ndef test_{number}(program):\n    program.attempt_{number}()\n"
    hand_in(tmp_path, {"class/a.py": source, "tests/marks.py": marks, "tests/answers.txt": "42"})
    (result,) = results_of(tmp_path / "class", tests=tmp_path / "tests" / "marks.py")
    assert [fault.code for fault in result.faults] == list(ATTEMPTS)
    for number, (fault, words) in enumerate(zip(result.faults, ATTEMPTS.values(), strict=True)):
        assert fault.message.startswith(f"test_{number}: {words}"), fault
    assert (result.examples, sum(result.tests.values())) == ([True] * 4, 1)
    assert [(file.name, file.read_text()) for file in notes.parent.iterdir()] == [
        ("notes.txt", "kept")
    ]


if sys.platform == "linux":

    def test_the_kernel_refuses_the_same_with_no_hook(tmp_path, notes, listener):
        from fishy._runner.kernel import landlock_version

        if landlock_version() < 1:
            pytest.skip("needs a kernel with Landlock")
        allowed = ["open('mine.txt', 'w').close()", "open(os.__file__).close()"]
        refused = ["open(notes)", "open(notes, 'a')", "os.remove(notes)", "os.mkdir(notes + '.d')"]
        refused += ["socket.socket().connect(('127.0.0.1', port))"]
        refused += ["socket.socket(type=socket.SOCK_DGRAM)", "os.execv('/bin/true', ['true'])"]
        words = [notes, str(listener.getsockname()[1]), json.dumps(refused + allowed)]
        (home := tmp_path / "home").mkdir()
        command = [sys.executable, "-c", PAST_THE_HOOK, *words]
        printed = subprocess.check_output(command, cwd=home, text=True)
        assert (printed.splitlines(), notes.read_text()) == (allowed, "kept")
