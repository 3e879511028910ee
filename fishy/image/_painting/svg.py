"""The SVG painter: a picture's marks as a file that stays sharp at any size. Text stays text."""

import re
import struct
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from fishy._plane import Affine, Matrix, Point, Ring
from fishy.image._fonts.bidi import is_right_to_left
from fishy.image._fonts.faces import font_names
from fishy.image._fonts.metrics import line_spans, spacing
from fishy.image._geometry.outlines import route_of
from fishy.image._geometry.strokes import MITER_LIMIT, is_dashed
from fishy.image._model.color import RGBA
from fishy.image._model.layout import Picture
from fishy.image._model.marks import Nib, Shape, marks_of

_CAPS = {"projecting": "square"}
_STAND_INS = ("Source Sans 3", "Calibri", "Arial")  # near to Source Sans Pro in width
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg_of(image: Picture) -> bytes:
    """Return the picture as an SVG file.

    >>> from fishy.image import circle
    >>> print(svg_of(circle(5, "solid", "red")).decode().splitlines()[1])
    <ellipse cx="5" cy="5" rx="5" ry="5" fill="#ff0000"/>
    """
    bitmaps: dict[Shape, str] = {}  # each is stored once, however often it shows
    clips: dict[str, str] = {}
    body = []
    marks = [mark for mark in marks_of(image, Matrix()) if mark[0][1][3] and mark[2] != []]
    for clip, run in groupby(marks, key=lambda mark: mark[2]):
        elements = [_element(shape, matrix, bitmaps) for shape, matrix, _ in run]
        if clip is None:
            body += elements
        else:
            name = clips.setdefault(_points(clip), f"clip{len(clips)}")
            body += [f'<g clip-path="url(#{name})">', *elements, "</g>"]
    shared = [_bitmap(shape, name) for shape, name in bitmaps.items()]
    shared += [_tag("clipPath", _tag("polygon", points=at), id=name) for at, name in clips.items()]
    width, height = image.width, image.height
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}">',
        *(["<defs>", *shared, "</defs>"] if shared else []),
        *body,
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _element(shape: Shape, matrix: Affine, bitmaps: dict[Shape, str]) -> str:
    xx, xy, dx, yx, yy, dy = matrix
    where: dict[str, object] = {}
    if (xx, xy, yx, yy) != (1, 0, 0, 1):
        where["transform"] = f"matrix({' '.join(f'{n:.9g}' for n in (xx, yx, xy, yy, dx, dy))})"
    elif dx or dy:
        where["transform"] = f"translate({_number(dx)} {_number(dy)})"
    kind, color, pen, width, height, detail = shape
    if kind == "bitmap":
        name = bitmaps.setdefault(shape, f"bitmap{len(bitmaps)}")
        return _tag("use", **{"xlink:href": f"#{name}"}, **where)
    if kind == "text":
        return _tag("g", "".join(_lines(shape)), **_font(shape), **_paint("fill", color), **where)
    if route := route_of(shape):
        return _path(*route[0], route[1], color, where)
    look = _paint("fill", color) | where
    across, down = (pen.width, pen.width) if pen else (width, height)
    if kind == "rectangle" and xy == 0 == yx and min(abs(across * xx), abs(down * yy)) >= 1:
        look["shape_rendering"] = "crispEdges"  # or tiles would show seams
    if pen and min(width, height) > 2 * pen.width:
        return _tag("path", d=_frame(shape, pen.width), fill_rule="evenodd", **look)
    if kind == "polygon":
        return _tag("polygon", points=_points(detail), **look)
    if kind == "ellipse":
        return _tag("ellipse", cx=width / 2, cy=height / 2, rx=width / 2, ry=height / 2, **look)
    return _tag("rect", width=width, height=height, **({"rx": detail} if detail else {}), **look)


def _frame(shape: Shape, thickness: float) -> str:
    """Return the outer and the inner edge of an outlined rectangle, rounded or not, or ellipse."""
    kind, _, _, width, height, radius = shape
    edges = []
    for inset in (0, thickness):
        rx = ry = max((radius or 0) - inset, 0)
        if kind == "ellipse":
            rx, ry = width / 2 - inset, height / 2 - inset
        across, down = width - 2 * (inset + rx), height - 2 * (inset + ry)
        edge = f"M{_points([(inset + rx, inset)])}"
        sides = map(str.__add__, "hvhv", map(_number, (across, down, -across, -down)))
        for side, bend in zip(sides, ((rx, ry), (-rx, ry), (-rx, -ry), (rx, -ry)), strict=True):
            edge += side + (f"a{_points([(rx, ry)])} 0 0 1 {_points([bend])}" if rx else "")
        edges.append(edge + "z")
    return " ".join(edges)


def _path(points: Ring, is_closed: bool, pen: Nib, color: RGBA, where: dict[str, object]) -> str:
    look = _paint("stroke", color) | {"stroke_width": pen.width, "stroke_linejoin": pen.join}
    look["stroke_linecap"] = _CAPS.get(pen.cap, pen.cap)
    if pen.join == "miter":
        look["stroke_miterlimit"] = MITER_LIMIT
    if is_dashed([*points, *points[:is_closed]], pen):
        look["stroke_dasharray"] = " ".join(map(_number, pen.dashes))
        look["stroke_dashoffset"] = pen.skip
    return _tag("path", d=f"M{_points(points)}{'z' * is_closed}", fill="none", **look, **where)


def _font(shape: Shape) -> dict[str, object]:
    _, size, face, _ = shape[5]
    names = font_names(face)
    families = [re.sub(r"['\\]", "", family) for family, _ in names]
    families[-1:-1] = _STAND_INS
    listed = "".join(f"'{family}', " for family in families) + "sans-serif"
    look, style = {"font_family": listed, "font_size": size}, names[0][1]
    if face.is_bold or "Bold" in style:
        look["font_weight"] = "bold"
    if "Italic" in style or "Oblique" in style:
        look["font_style"] = "italic"
    return look


def _lines(shape: Shape) -> Iterator[str]:
    """Yield each line with its length, so that it fits where another font must stand in."""
    lines, size, face, _ = shape[5]
    pitch, baseline = spacing(size, face)
    spans = line_spans(lines, size, face)
    for row, (line, (x, length)) in enumerate(zip(lines, spans, strict=True)):
        if line.strip():
            fit = {"textLength": length, "lengthAdjust": "spacingAndGlyphs"}
            place = {"x": x, "y": row * pitch + baseline, "xml:space": "preserve"}
            if is_right_to_left(line):
                place |= {"direction": "rtl", "text_anchor": "end"}
            yield _tag("text", _escaped(line), **place, **fit)


def _bitmap(shape: Shape, name: str) -> str:
    _, _, _, width, height, data = shape
    png = b64encode(_png(int(width), int(height), data)).decode()
    link = {"xlink:href": f"data:image/png;base64,{png}"}
    sharp = {"image_rendering": "optimizeSpeed", "style": "image-rendering:pixelated"}
    return _tag("image", id=name, width=width, height=height, **sharp, **link)


def _png(width: int, height: int, data: bytes) -> bytes:
    """Return RGBA bytes as a PNG file. The studio shows pictures as SVG, and has no Pillow."""
    rows = b"".join(b"\0" + data[4 * width * y : 4 * width * (y + 1)] for y in range(height))
    header = struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    framed = ((len(one) - 4).to_bytes(4) + one + zlib.crc32(one).to_bytes(4) for one in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _paint(part: str, color: RGBA) -> dict[str, object]:
    paint: dict[str, object] = {part: "#" + bytes(color[:3]).hex()}
    return paint if color[3] == 255 else paint | {f"{part}_opacity": color[3] / 255}


def _tag(name: str, content: str = "", /, **attributes: object) -> str:
    """Return an element. An underscore in an attribute's name becomes a hyphen."""
    for key, value in attributes.items():
        shown = _number(value) if isinstance(value, float) else _escaped(str(value))
        name += f' {key.replace("_", "-")}="{shown}"'
    return f"<{name}>{content}</{name.split()[0]}>" if content else f"<{name}/>"


def _escaped(words: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", words), quote=False).replace('"', "&quot;")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _number(value: float) -> str:
    return f"{round(value, 9) + 0:.7g}"
