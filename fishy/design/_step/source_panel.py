"""The part of the slide that shows which method was chosen, its source and its variables."""

import keyword
import re

from fishy.design._step.lettering import Words, lettered, wrapped
from fishy.design._step.listing import rows_of
from fishy.design._step.steps import Step
from fishy.design._style import FAINT, INK, MARK_TINT, PAPER
from fishy.image import Image, above_align, overlay_xy, rectangle, text

_EDGE = 28
_GUTTER = 32  # for the numbers of lines
_MOST_VARIABLES = 5
_KEYWORD = "#7e22ce"


def source_panel(step: Step, width: int, height: int) -> Image:
    """Return the panel, with as many lines around the current one as fit."""
    name = "Your expression" if step.call.name == "<module>" else step.call.name
    heading = [text(name, 18, INK, bold=True), text(_reason(step), 15, FAINT)]
    lines = step.call.listing.lines if step.call.listing else []
    current = rows_of(step.statement) if step.statement else range(0)
    variables = _variables(step, current, width - 2 * _EDGE, max(_MOST_VARIABLES, 10 - len(lines)))
    gap = rectangle(0, 8, "solid", PAPER)
    room = height - sum(one.height for one in (*heading, *variables, gap, gap))
    start = next((at for at, (row, _) in enumerate(lines) if row in current), 0)
    distances = [(row not in current, abs(at - start)) for at, (row, _) in enumerate(lines)]
    shown: dict[int, Image] = {}
    for _, (row, line) in sorted(zip(distances, lines, strict=True)):
        picture = _line(row, line, row in current, width)
        if (room := room - picture.height) < 0:
            break
        shown[row] = picture

    def set_in(pictures: list[Image]) -> list[Image]:
        return [overlay_xy(one, -_EDGE, 0, gap) for one in pictures]

    source = (shown[row] for row in sorted(shown))
    return above_align("left", *set_in(heading), gap, *source, gap, *set_in(variables))


def _line(row: int, line: str, is_current: bool, width: int) -> Image:
    x = _EDGE + _GUTTER + min(5 * (len(line) - len(line.lstrip())), width // 3)
    code = wrapped(_coloured(line.strip()), 16, width - x + 16, most_rows=3)
    band = rectangle(width, code.height, "solid", MARK_TINT if is_current else PAPER)
    number = lettered(Words(str(row), FAINT), 12)
    return overlay_xy(code, -x, 0, overlay_xy(number, number.width - _EDGE - 20, -4, band))


def _variables(step: Step, current: range, width: int, most: int) -> list[Image]:
    """Return a row for each variable, or for `self`, those in the current line, and the newest."""
    variables, lines = step.state.variables, step.call.listing.lines if step.call.listing else []
    used = {"self", *re.findall(r"\w+", " ".join(line for row, line in lines if row in current))}
    is_crowded = len(variables) > most
    chosen = sorted(variables, key=used.__contains__)[is_crowded - most :]
    rows = [
        [Words(name, is_bold=True), Words(" = ", FAINT), Words(value)]
        for name, value in variables.items()
        if name in chosen
    ]
    rows += [[Words(f"and {len(variables) - len(chosen)} more", FAINT)]] * is_crowded
    return [wrapped(row, 15, width, most_rows=2 if len(rows) < 3 else 1) for row in rows]


def _reason(step: Step) -> str:
    """Return why this is the method that runs."""
    call = step.call
    owner, _, method = call.name.rpartition(".")
    kind = type(call.receiver).__name__
    start = f"self is {'an' if kind[0] in 'AEIOU' else 'a'} {kind}"
    if not call.listing:
        return "Python kept no source for it. Put it in a file to see its lines."
    if call.receiver is None or not owner:
        return ""
    if kind == owner:
        return f"{start}, so {owner}'s {method} runs."
    if call.heading.startswith(f"{call.name}("):
        return f"{start}, but this call asks for {owner}'s {method}."
    return f"{start}, which inherits {method} from {owner}."


def _coloured(line: str) -> list[Words]:
    colors = {"#": FAINT} | dict.fromkeys(keyword.kwlist, _KEYWORD)
    parts = re.split(rf"""("[^"]*"|'[^']*'|#.*|\b(?:{"|".join(keyword.kwlist)})\b)""", line)
    return [Words(one, colors.get(one) or colors.get(one[:1], INK)) for one in parts]
