"""Write the gallery in pictures.md from the doctests of `fishy.image`."""

import ast
import doctest
import inspect
from collections.abc import Iterator
from pathlib import Path

import fishy.image
from fishy.image import Image, empty_scene, overlay
from fishy.image.internal import bare_signature

PAGE = Path(__file__).with_name("pictures.md")
START, END = "<!-- make_gallery.py writes from here -->", "<!-- to here -->"
SECTIONS = {
    "Shapes": ("_shapes", "_text", "_bitmap"),
    "Combining": ("_combining",),
    "Scenes": ("_scenes",),
    "Changing": ("_changing",),
}


def example(name: str) -> tuple[list[str], Image]:
    """Return the code of a function's first call in its own doctest, and the picture it makes."""
    names, code = dict(vars(fishy.image)), []
    for one in doctest.DocTestParser().get_examples(inspect.getdoc(names[name]) or ""):
        for node in ast.walk(ast.parse(one.source)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
                call = ast.get_source_segment(one.source, node) or ""
                return [*code, call], eval(call, names)
        exec(one.source, names)
        code += [] if one.source.startswith("from ") else [one.source.strip()]
    raise LookupError(f"{name} has no example")


def rows(module: str) -> Iterator[tuple[str, str, Image]]:
    """Yield the name, table row and picture of each public function in a module."""
    for name, function in vars(getattr(fishy.image, module)).items():
        if name in fishy.image.__all__ and getattr(function, "__module__", "").endswith(module):
            code, picture = example(name)
            purpose = function.__doc__.splitlines()[0]
            shown = "<br>".join(f"`{line}`" for line in code)
            cells = f"**`{name}{bare_signature(function)}`**<br>{purpose}<br>{shown}"
            yield name, f"| {cells} | ![{name}](pictures/gallery/{name}.png) |", picture


def gallery() -> tuple[str, dict[str, Image]]:
    """Return the page as it should be, and its pictures by name."""
    lines, pictures = [], {}
    for title, modules in SECTIONS.items():
        lines += ["", f"## {title}", "", "| Function and example | Picture |", "|---|---|"]
        for name, row, picture in (one for module in modules for one in rows(module)):
            lines.append(row)
            pictures[name] = overlay(picture, empty_scene(picture.width + 12, picture.height + 12))
    page = PAGE.read_text("utf-8")
    before, after = page[: page.index(START)], page[page.index(END) :]
    return "\n".join([before + START, *lines, "", after]), pictures


if __name__ == "__main__":
    page, pictures = gallery()
    PAGE.write_text(page, "utf-8")
    for name, picture in pictures.items():
        picture.save(PAGE.parent / "pictures" / "gallery" / f"{name}.png")
