import os
import re
import runpy
import subprocess
import sys

import pytest

import fishy.image
from tests.desktop import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(
        r'(?:\]\(|src=")(?!http)([\w./-]+\.\w+|[\w./-]+/)[)#"]', page.read_text("utf-8")
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_gallery_is_up_to_date_and_has_every_function():
    page, pictures = runpy.run_path(str(DOCS / "make_gallery.py"))["gallery"]()
    assert page == (DOCS / "pictures.md").read_text("utf-8")
    assert pictures.keys() == set(fishy.image.__all__) - {"Color", "Image", "empty_image"}


def test_following_the_tutorial_gives_the_example_and_passing_tests(tmp_path):
    def lines(code):
        return [line for line in code.splitlines() if line]

    blocks = re.findall(
        r"```python\n(.*?)```", (DOCS / "tutorial.md").read_text("utf-8"), re.DOTALL
    )
    (tests,) = [block for block in blocks if "def test_" in block]
    game = "\n".join(block for block in blocks if block != tests)
    assert lines(game) == lines((ROOT / "examples" / "catch.py").read_text("utf-8"))[1:]

    (tmp_path / "catch.py").write_text(game)
    (tmp_path / "test_catch.py").write_text(tests)
    command, environment = [sys.executable, "-m", "pytest"], os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "4 passed" in done.stdout, done.stdout


def test_the_gifs_are_under_two_megabytes():
    sizes = {path.name: path.stat().st_size for path in DOCS.glob("pictures/*.gif")}
    assert len(sizes) == 2
    assert max(sizes.values()) < 2_000_000, sizes
