"""Messages as text: what goes in comes out, and no text does any harm."""

import json
import sys

import pytest
from attrs import field, frozen

from fishy import Universe
from fishy.universe import WorldError
from fishy.universe.internal import (
    DEEPEST,
    MOST_PARTS,
    GarbledError,
    Sealed,
    check_message,
    encode,
    received,
)
from tests.properties import given, settings, st


@frozen
class Move:
    x: object
    _y: object = 0
    twice: int = field(init=False, default=2)


@frozen
class Board(Universe):
    message_types = (Move,)


def opened(text):
    return received(Board(), Sealed(text))


plain = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text()
)
messages = st.recursive(
    plain, lambda parts: st.lists(parts).map(tuple) | st.builds(Move, parts, parts), max_leaves=12
)


@given(messages)
def test_a_message_comes_out_as_it_went_in_down_to_its_classes(message):
    assert repr(opened(encode(message))) == repr(message)


PIECES = [*'[]{}",:\\ -e.', "1", "1e999", "NaN", "null", '"Move"', '"x"', '"_y"', '"\\ud800"', "\0"]
PIECES += ['{"Move":{"x":1,"_y":', "}}", '{"Board":{}}', '{"__class__":', "[" * 40, "9" * 2000]


@st.composite
def damaged(draw):
    text = encode(draw(messages))
    start, end = sorted(draw(st.integers(0, len(text))) for _ in "ab")
    return text[:start] + "".join(draw(st.lists(st.sampled_from(PIECES), max_size=3))) + text[end:]


@settings(max_examples=300)
@given(st.text() | damaged() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_a_message_or_is_refused_in_printable_words(text):
    words = ""
    try:
        message = opened(text)
    except WorldError as error:
        words = str(error)
    else:
        check_message(message)
    assert words.isprintable()
    assert len(words) < 1000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "stands for no message"),
        ("[1,", "stands for no message"),
        ("{}", "stands for no message"),
        ('{"Move":[1,2]}', "stands for no message"),
        ('{"os.system":{}}', "stands for no message"),
        (json.dumps({"a" * 201: {}}), "stands for no message"),
        ("9" * 5000, "stands for no message|smaller number"),
        ("9" * 2000, "smaller number"),
        ("[NaN]", "ordinary number"),
        ("1e999", "ordinary number"),
        ('"\\ud800"', "whole characters"),
        ('{"Move":{"x":1}}', r"has the fields \['x', '_y'\], and the sender's has \['x'\]"),
        ('{"Move":{"x":1,"_y":2,"twice":3}}', "same program on both sides"),
        (json.dumps([0] * MOST_PARTS), "Send less"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_message_is_refused(text, cause):
    with pytest.raises(GarbledError, match=cause):
        opened(text)


def test_a_class_is_made_only_if_the_receiver_lists_it():
    with pytest.raises(WorldError, match=r"message_types = \(Move, Board\)"):
        opened('[{"Board":{}}]')


@pytest.mark.parametrize("wrap", [lambda part: (part,), Move])
def test_the_depth_that_may_be_sent_is_the_depth_that_may_be_received(wrap):
    message = 1
    for _ in range(DEEPEST):
        message = wrap(message)
    check_message(message)
    assert opened(encode(message)) == message
    with pytest.raises(GarbledError, match="flatter"):
        opened(encode((message,)))


def test_depth_is_refused_before_it_can_overflow_the_stack_whatever_the_recursion_limit():
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(10**7)
    try:
        with pytest.raises(GarbledError, match="flatter"):
            opened("[" * 250_000)
    finally:
        sys.setrecursionlimit(usual)


def test_brackets_in_a_string_are_no_depth():
    assert opened(encode('\\"' + "[" * 100)) == '\\"' + "[" * 100


def test_a_sealed_message_keeps_its_text_and_shows_only_a_harmless_start_of_it():
    assert encode(Sealed("[1, 2]")) == "[1, 2]"
    assert repr(Sealed('"\x1b"')) == r'"\x1b"'
    assert repr(Sealed("1" * 300)) == "1" * 200 + "..."
