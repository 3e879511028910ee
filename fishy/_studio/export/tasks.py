"""The text that the studio shows beside a project: an assignment's task, or a tutorial's step."""

import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from mimetypes import guess_type

from markdown_it import MarkdownIt

from fishy._marking.handing_out.starter import TASK


def task_in(files: Mapping[str, bytes]) -> str:
    """Return the first of some files that is a task, as HTML that can run no script."""
    for name in filter(TASK.fullmatch, files):
        text = files[name].decode("utf-8-sig", "replace")
        match name.lower().rpartition(".")[2]:
            case "md":
                return html_of(text, files)
            case "html":
                return f'<iframe sandbox title="The task" srcdoc="{escape(text)}"></iframe>'
            case "pdf":
                return f'<p><a download="{name}" href="{_address(name, files)}">{name}</a></p>'
        return f"<pre>{escape(text)}</pre>"
    return ""


def html_of(markdown: str, files: Mapping[str, bytes] = {}) -> str:
    """Return some Markdown as HTML. It holds those of some files that it shows or links to.

    >>> html_of("See <b> and [more](gone.md).")
    '<p>See &lt;b&gt; and <a>more</a>.</p>\\n'
    """
    parser = MarkdownIt("js-default")
    tokens = parser.parse(re.sub(r"(?ms)^<!--.*?-->", "", markdown))
    for token in (inner for one in tokens for inner in one.children or ()):
        for key in {"src", "href"} & token.attrs.keys():
            target = parser.normalizeLinkText(link := str(token.attrs.pop(key))).removeprefix("./")
            if target in files:
                token.attrs |= {key: _address(target, files), "download": target}
            elif re.match("https?:|mailto:|data:", link):
                token.attrs |= {key: link, "target": "_blank", "rel": "noreferrer"}
    return str(parser.renderer.render(tokens, parser.options, {}))


def _address(name: str, files: Mapping[str, bytes]) -> str:
    kind = guess_type(name)[0] or "application/octet-stream"
    return f"data:{kind};base64,{b64encode(files[name]).decode()}"
