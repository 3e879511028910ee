"""`python -m fishy web`. tests/browser plays the pages."""

import json
import re
import subprocess
import sys

import pytest

from fishy._web.export import runtime, site
from fishy._web.plan import HOME, LIBRARY
from fishy.cli import main
from tests.desktop import ROOT
from tests.web.fakes import unpacked

PROBE = ROOT / "tests" / "browser" / "programs" / "probe.py"
REPLAY = ROOT / "tests" / "replays" / "dot-format-2.jsonl"


def web(*words):
    return main(["web", *map(str, words)])


def test_a_page_holds_the_program_and_all_that_it_needs_to_run_without_pillow(tmp_path, capsys):
    page = tmp_path / "a.html"
    assert web(ROOT / "examples" / "hopper", page, "--seed", 5) == 0
    index, files = unpacked(page)
    own = [path.removeprefix(f"{HOME}/") for path in files if path.startswith(f"{HOME}/")]
    assert re.findall(r" kB  (.*)", capsys.readouterr().out) == sorted(own)
    assert {"hopper/assets/flag.wav", "hopper/assets/level2.txt", "hopper/art.py"} <= set(own)
    assert (len(index["sounds"]), len(index["fonts"]), json.loads(index["plan"])["seed"]) == (
        4,
        3,
        5,
    )
    assert str(ROOT).encode() not in b"".join([*files.values(), json.dumps(index).encode()])
    assert [path for path in tmp_path.iterdir() if path.name != "data"] == [page]

    for path, contents in files.items():
        (file := tmp_path / "root" / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(contents)
    code = "import fishy._launch.in_page, fishy.testing, fishy.games.pond.shared, trees"
    subprocess.run([sys.executable, "-ESc", code], cwd=tmp_path / f"root{LIBRARY}", check=True)


def test_a_title_stays_text(tmp_path):
    assert web(PROBE, tmp_path / "new" / "a.html") == 0
    html = (tmp_path / "new" / "a.html").read_text("utf-8")
    assert "<title>&lt;/title&gt;&lt;script&gt;" in html
    assert html.count("<script") == html.count("</script") == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["dot", "a.py"], "must end in .html"),
        (["dots", "a.html"], "neither a file nor one of our games: fishy, dot"),
        (["dot", "a.html", "--players", "1"], "unrecognized arguments: --players"),
        (["dot", "a.html", "--include", "."], "for a program of your own"),
        (["dot", "a.html", "--world", PROBE], "goes with a replay"),
        ([REPLAY, "a.html", "--seed", "1"], "its own seed"),
        ([PROBE, "a.html", "--demo"], "needs a bot"),
    ],
)
def test_wrong_usage_names_the_cause(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        web(*words)
    assert cause in capsys.readouterr().err


def test_somebody_elses_page_is_never_replaced_but_ours_is(tmp_path, capsys):
    (page := tmp_path / "index.html").write_text("My home page")
    assert (web("dot", page), page.read_text()) == (1, "My home page")
    assert "is not a page of Fishy's" in capsys.readouterr().err
    page.unlink()
    assert (web("dot", page), web("wormy", page, "--players", 1)) == (0, 0)
    assert json.loads(unpacked(page)[0]["plan"])["options"]["players"] == 1


def test_a_page_past_the_limit_is_refused_and_its_largest_file_named(tmp_path, capsys):
    with (tmp_path / "film.mov").open("wb") as film:
        film.truncate(site.MOST_MEGABYTES * 1_000_000 + 1)
    assert web(PROBE, tmp_path / "a.html", "--include", film.name) == 1
    assert re.search(
        r"film\.mov\. The page would be past the limit of 50 MB", capsys.readouterr().err
    )
    assert not (tmp_path / "a.html").exists()


def test_a_runtime_must_be_the_pinned_one(tmp_path, capsys):
    words = "dot", tmp_path / "a.html", "--runtime", tmp_path
    assert web(*words) == 1
    assert "has no pyodide.mjs" in capsys.readouterr().err
    for name in runtime.FILES:
        (tmp_path / name).write_text('"0.26.1"')
    assert web(*words) == 1
    assert "another version" in capsys.readouterr().err


def test_a_runtime_comes_with_its_licence(tmp_path):
    for name in runtime.FILES:
        (tmp_path / name).write_text(f'"{runtime.VERSION}"')
    notice = runtime.runtime_in(tmp_path)[f"{runtime.FOLDER}LICENSE.txt"]
    assert b"Mozilla Public License" in notice


def test_a_snapshots_key_stands_for_the_library_and_the_warm_up_but_not_for_the_program():
    def key(library=b"1", program=b"1", warm_up="1", script="1"):
        files = {f"{LIBRARY}/a.py": library, f"{HOME}/b.py": program}
        return runtime.Recipe(script, warm_up, is_beside=False).described(files)["key"]

    assert key() == key(program=b"2")
    assert len({key(), key(library=b"2"), key(warm_up="2"), key(script="2")}) == 4


def test_the_tests_and_the_docs_use_the_pinned_runtime():
    package = json.loads((ROOT / "tests" / "browser" / "package.json").read_text("utf-8"))
    assert package["devDependencies"]["pyodide"] == runtime.VERSION
    assert f"pyodide@{runtime.VERSION}" in (ROOT / "docs" / "sharing.md").read_text("utf-8")


def test_a_replay_that_does_not_verify_makes_no_page(tmp_path, capsys):
    forged = re.sub('"digest": "....', '"digest": "0000', REPLAY.read_text("utf-8"))
    (tmp_path / "run.jsonl").write_text(forged, "utf-8")
    assert web(tmp_path / "run.jsonl", tmp_path / "a.html") == 1
    assert "run.jsonl, line 2" in capsys.readouterr().err
    assert not (tmp_path / "a.html").exists()
