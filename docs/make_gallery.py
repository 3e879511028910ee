"""Write the gallery in pictures.md from the doctests of `fishy.image`."""

import ast
import doctest
import inspect
from collections.abc import Iterator
from pathlib import Path

import fishy.image
from fishy.image import Image, above, beside, empty_scene, line, overlay, pen, square, text
from fishy.image._calls.arguments import bare_signature

PAGE = Path(__file__).with_name("pictures.md")
START, END = "<!-- make_gallery.py writes from here -->", "<!-- to here -->"
SECTIONS = {
    "Shapes": ("_shapes", "_polygons"),
    "Triangles": ("_triangles",),
    "Text, bitmaps and pens": ("_text", "_bitmap", "_color_lists", "_pens"),
    "Combining": ("_combining",),
    "Scenes": ("_scenes",),
    "Drawing on a picture": ("_drawing",),
    "Changing": ("_transforms",),
}


def example(name: str) -> tuple[list[str], Image]:
    """Return a function's doctest up to the first picture made with it, and that picture."""
    names, code = dict(vars(fishy.image)), []
    for one in doctest.DocTestParser().get_examples(inspect.getdoc(names[name]) or ""):
        for node in ast.walk(ast.parse(one.source)):
            call = ast.get_source_segment(one.source, node) if isinstance(node, ast.Call) else None
            is_used = call and f"{name}(" in "".join([*code, call])
            if is_used and isinstance(picture := eval(call, names), Image):
                return [*code, call], picture
        exec(one.source, names)
        code += [] if one.source.startswith("from ") else [one.source.strip()]
    raise LookupError(f"{name} has no example")


def rows(module: str) -> Iterator[tuple[str, str, Image]]:
    """Yield the name, table row and picture of each public function in a module."""
    for name, function in vars(getattr(fishy.image, module)).items():
        is_public = inspect.isfunction(function) and name in fishy.image.__all__
        if is_public and inspect.unwrap(function).__globals__["__name__"].endswith(module):
            code, picture = example(name)
            purpose = function.__doc__.splitlines()[0]
            shown = "<br>".join(f"`{one}`" for one in code)
            cells = f"**`{name}{bare_signature(function)}`**<br>{purpose}<br>{shown}"
            yield name, f"| {cells} | ![{name}](pictures/gallery/{name}.png) |", picture


def pens() -> Image:
    """Return a chart of each style, cap and join."""

    def row(samples: dict[str, Image]) -> Image:
        cell = empty_scene(120, 56)
        named = [
            above(overlay(one, cell), text(name, 14, "black")) for name, one in samples.items()
        ]
        return beside(*named)

    styles = ("solid", "dot", "short-dash", "long-dash", "dot-dash")
    caps, joins = ("round", "projecting", "butt"), ("round", "bevel", "miter")
    guide = line(60, 0, "black")
    chart = above(
        row({one: line(100, 0, pen("teal", 4, one, "butt")) for one in styles}),
        row({f"cap: {one}": overlay(guide, line(60, 0, pen("gold", 21, cap=one))) for one in caps}),
        row({f"join: {one}": square(48, "outline", pen("coral", 14, join=one)) for one in joins}),
    )
    return overlay(chart, empty_scene(chart.width + 12, chart.height + 12))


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
    for name, picture in {**pictures, "pens": pens()}.items():
        picture.save(PAGE.parent / "pictures" / "gallery" / f"{name}.png")
