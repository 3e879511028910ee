"""Messages as text: what goes in comes out, and no text does any harm."""

import json
import sys
from random import Random

import pytest
from attrs import field, frozen

from fishy import Universe
from fishy.universe import WorldError
from fishy.universe._mail.messages import MOST_PARTS, check_message
from fishy.universe.internal import (
    DEEPEST,
    GarbledError,
    Sealed,
    encode,
    received,
)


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


LETTERS = 'a1 "\\/[]{}:,\0\n\x1b\x7f\x9bé\u202e\u2028\uffff魚🐟'
NUMBERS = [0, -1, 2**53 + 1, -(2**200), 0.0, -0.0, 1.0, 0.1, 5e-324, 1e22, sys.float_info.max]

PIECES = [*'[]{}",:\\ -e.', "1", "1e999", "NaN", "null", '"Move"', '"x"', '"_y"', '"\\ud800"', "\0"]
PIECES += ['{"Move":{"x":1,"_y":', "}}", '{"Board":{}}', '{"__class__":', "[" * 40, "9" * 2000]


def some(dice, pieces, most):
    return "".join(dice.choices(pieces, k=dice.randint(0, most)))


def any_message(dice, depth=4):
    if depth and dice.random() < 0.5:
        parts = tuple(any_message(dice, depth - 1) for _ in range(dice.randrange(4)))
        return Move(*parts) if len(parts) == 2 and dice.random() < 0.8 else parts
    numbers = dice.choice(NUMBERS), dice.gauss(0, 1e6), dice.randint(-999, 999)
    return dice.choice([None, True, False, *numbers, some(dice, LETTERS, 8)])


def any_text(dice):
    text = encode(any_message(dice))
    start, end = sorted(dice.randint(0, len(text)) for _ in "ab")
    damaged = text[:start] + some(dice, PIECES, 3) + text[end:]
    return dice.choice([damaged, damaged, some(dice, PIECES, 12), some(dice, LETTERS, 20)])


def test_a_message_comes_out_as_it_went_in_down_to_its_classes():
    dice = Random(1)
    for message in (any_message(dice) for _ in range(500)):
        assert repr(opened(encode(message))) == repr(message)


def test_any_text_is_a_message_or_is_refused_in_printable_words():
    dice, refusals = Random(1), []
    for _ in range(2000):
        try:
            message = opened(any_text(dice))
        except WorldError as error:
            refusals.append(str(error))
        else:
            check_message(message)
    assert [words for words in refusals if not words.isprintable() or len(words) >= 1000] == []
    assert 1000 < len(refusals) < 1950  # so it was damaged, and not always past reading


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
