import html
import re

import pytest


@pytest.fixture
def words_in(tmp_path):
    """Return a function that gives the texts in a picture, as its SVG has them."""

    def words_in(picture):
        picture.save(tmp_path / "it.svg")
        texts = re.findall(r"<text.*?</text>", (tmp_path / "it.svg").read_text("utf-8"), re.DOTALL)
        return [html.unescape(re.sub("<.*?>", "", one)).strip() for one in texts]

    return words_in
