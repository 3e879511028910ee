"""The stepper's slide: the board above, the source and the diagram below, and the buttons."""

from collections.abc import Iterator, Sequence

from fishy.design._diagram.object_diagram import object_diagram
from fishy.design._step.lettering import Words, wrapped
from fishy.design._step.source_panel import source_panel
from fishy.design._step.steps import Step
from fishy.design._style import (
    FAINT,
    INK,
    MARK,
    MARK_TINT,
    PAPER,
    PLAIN_TINT,
    RULE,
    TINTS,
    Placed,
    collage,
)
from fishy.image import (
    Image,
    empty_image,
    overlay,
    place_image,
    rectangle,
    rounded_rectangle,
    scale,
    text,
)

WIDTH, HEIGHT = 1120, 660
_EDGE = 28
_MIDDLE, _PANELS, _BAR = 540, 250, 604  # where the diagram, the two panels and the buttons start
_BUTTONS = {"left": "←  Back", "right": "→  Step", "down": "↓  Over", "up": "↑  Out"}
_BUTTON = 108  # from one to the next
_TRACK_START, _TRACK = 490, 470
_SMALLEST, _LARGEST = 0.7, 1.25  # scales of a diagram. One that would be smaller is abridged
_ERROR = "#b91c1c"


def slide(steps: Sequence[Step], at: int) -> Image:
    """Return the picture of one step."""
    source = source_panel(steps[at], _MIDDLE, _BAR - _PANELS - 16)
    pieces = [*_bar(at, len(steps)), *_board(steps, at), (source, 0, _PANELS + 12)]
    scene = collage(pieces, rectangle(WIDTH, HEIGHT, "solid", PAPER))
    return place_image(_diagram(steps, at), (_MIDDLE + WIDTH) // 2, (_PANELS + _BAR) // 2, scene)


def key_at(x: int, y: int) -> str:
    """Return the key of the button at a place, or "" if none is there."""
    return dict(enumerate(_BUTTONS)).get((x - _EDGE) // _BUTTON, "") if y > _BAR else ""


def share_of_track(x: int, y: int) -> float | None:
    """Return how far along the track a place is, from 0 to 1, if it is on it."""
    share = (x - _TRACK_START) / _TRACK
    return share if y > _BAR and -0.03 < share < 1.03 else None


def _bar(at: int, count: int) -> Iterator[Placed]:
    yield rectangle(WIDTH, HEIGHT - _BAR, "solid", PLAIN_TINT), 0, _BAR
    for x, y, width, height in (0, _PANELS, WIDTH, 1), (_MIDDLE, _PANELS, 1, _BAR - _PANELS):
        yield rectangle(width, height, "solid", RULE), x, y
    for index, (key, label) in enumerate(_BUTTONS.items()):
        can_move = at > 0 if key == "left" else at < count - 1
        face = rounded_rectangle(_BUTTON - 10, 36, 6, "solid", PAPER)
        edge = rounded_rectangle(_BUTTON - 8, 38, 7, "solid", RULE)
        words = text(label, 16, INK if can_move else RULE)
        yield overlay(words, face, edge), _EDGE + index * _BUTTON, _BAR + 9
    done = _TRACK * at / max(count - 1, 1)
    yield rectangle(_TRACK, 4, "solid", RULE), _TRACK_START, _BAR + 26
    yield rectangle(done, 4, "solid", MARK), _TRACK_START, _BAR + 26
    yield rounded_rectangle(14, 14, 7, "solid", MARK), _TRACK_START + done - 7, _BAR + 21
    words = text(f"{at + 1:,} of {count:,}", 16, FAINT)
    yield words, WIDTH - _EDGE - words.width, _BAR + 18


def _board(steps: Sequence[Step], at: int) -> Iterator[Placed]:
    """Yield the latest lines that fit. What is new is marked, and so is what it has replaced."""
    step, room = steps[at], _PANELS - 28
    rows: list[tuple[Image, int]] = []
    for age, one in enumerate(_leading_to(steps, at)):
        pieces = _faded(one, step if age == 1 else None) if age else _newest(step, at)
        x = _EDGE + 24 * min(one.blank.indent, 12)
        picture = wrapped(pieces, 20, WIDTH - _EDGE - x, most_rows=3 if age else 4)
        if (room := room - picture.height - 4) < 0:
            break
        rows.append((picture, x))
    y = 18
    for picture, x in rows[::-1]:
        yield picture, x, y
        y += picture.height + 4


def _leading_to(steps: Sequence[Step], at: int) -> Iterator[Step]:
    """Yield a step and those before it. Working that is set in gets three lines, until it ends."""
    indent, count = steps[at].blank.indent, 0
    for step in steps[at::-1]:
        if step.blank.indent < indent:
            indent, count = step.blank.indent, 0
        if step.blank.indent == indent and (count := count + 1) <= (3 if indent else count):
            yield step


def _newest(step: Step, at: int) -> list[Words]:
    """Return the last line, with a mark on what is new in it."""
    before, after = step.blank.abridged()
    style = (INK, MARK_TINT if at else None) if step.error is None else (_ERROR, TINTS[3])
    return [Words(before), Words(step.new, *style), Words(after)]


def _faded(old: Step, new: Step | None) -> list[Words]:
    """Return an earlier line, with a mark on the part that a new one has rewritten."""
    if new and new.error is None and old.blank.indent == new.blank.indent and not new.remark:
        gone = old.text.removeprefix(new.blank.before).removesuffix(new.blank.after)
        if old.text == new.blank.before + gone + new.blank.after:
            before, after = new.blank.abridged()
            return [Words(before, FAINT), Words(gone, INK, TINTS[0]), Words(after, FAINT)]
    return [Words(old.new.join(old.blank.abridged()), FAINT)]


def _diagram(steps: Sequence[Step], at: int) -> Image:
    """Return the objects with `self` marked. Outside any call, they are the nearest step's."""
    nearest = (one for one in (*steps[at:], *steps[:at][::-1]) if one.call.whole is not None)
    step = steps[at] if steps[at].call.name != "<module>" else next(nearest, steps[at])
    whole, receiver = step.state.objects.values()
    if whole is None:
        return empty_image
    width, height = WIDTH - _MIDDLE - 16, _BAR - _PANELS - 8
    room = width / _SMALLEST, height / _SMALLEST
    picture = object_diagram(whole, receiver if step is steps[at] else None, room)
    return scale(min(width / picture.width, height / picture.height, _LARGEST), picture)
