import dataclasses
import enum
from fractions import Fraction
from hashlib import sha256

from attrs import field, frozen, make_class

from fishy import Rng
from fishy.image import circle
from fishy.universe import added
from fishy.universe._anatomy import same
from fishy.universe._digest import digest
from tests.worlds import Log, Rules


class Suit(enum.Enum):
    HEART = 1
    SPADE = 2


@dataclasses.dataclass(frozen=True)
class Card:
    suit: Suit


@frozen
class Link:
    rest: object
    note: str = field(default="", eq=False)


def test_the_encoding_is_the_documented_one():
    lines = ["Log/2", "0xa", "tuple/4", "'\\xe9'", "0.5", "True", "None"]
    assert (
        digest(Log(10, ("é", 0.5, True, None)))
        == sha256("\n".join(lines).encode()).hexdigest()[:16]
    )


def test_different_values_have_different_digests():
    values = [
        1, 1.0, True, "1", Fraction(1), 10**5000, (), ((),), (1, (2,)), ((1,), 2), Rng(1), Link(1),
        Card(Suit.HEART), Card(Suit.SPADE), frozenset({1}), frozenset({2}), {1: 2}, {1: 3},
        circle(1, "solid", "red"), circle(2, "solid", "red"),
    ]  # fmt: skip
    assert len(set(map(digest, values))) == len(values)


def test_rules_and_fields_that_equality_ignores_do_not_count():
    assert digest(Link(Rules(stride=1), "a")) == digest(Link(Rules(stride=2), "b"))


def test_a_long_linked_list_has_a_digest():
    chain = None
    for _ in range(5000):
        chain = Link(chain)
    assert digest(chain) != digest(chain.rest)
    assert not same(chain, Link(chain))


def test_an_added_field_counts_only_once_it_is_used():
    old = make_class("Pet", {"age": field()}, frozen=True)
    new = make_class("Pet", {"age": field(), "tricks": added(0)}, frozen=True)
    assert digest(old(3)) == digest(new(3)) != digest(new(3, tricks=1))
