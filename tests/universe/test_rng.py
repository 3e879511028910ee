from collections import Counter
from hashlib import blake2b
from itertools import permutations

import pytest

from fishy import Rng, Tone
from fishy.universe.internal import secret_seed
from tests.properties import given, st
from tests.worlds import Whole


def draws(draw, count, rng=Rng(1)):  # noqa: B008
    for _ in range(count):
        value, rng = draw(rng)
        yield value


def test_the_sequence_is_splitmix64_for_good():
    assert list(draws(lambda rng: rng.integer(0, 2**64 - 1), 2, Rng(0))) == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
    ]


def test_a_secret_seeds_sequence_is_blake2s_for_good():
    key, expected = bytes(range(16)), []
    rng = Rng(secret_seed(key))
    for _ in range(3):
        digest = blake2b(key, digest_size=24).digest()
        key = digest[8:]
        expected.append(int.from_bytes(digest[:8]))
    assert list(draws(lambda rng: rng.integer(0, 2**64 - 1), 3, rng)) == expected


def test_other_large_seeds_roll_as_their_last_64_bits_do():
    assert {Rng(2**size + 7).uniform(0, 1) for size in range(64, 300)} == {Rng(7).uniform(0, 1)}


@given(st.integers(), st.integers(), st.integers(0, 10**30))
def test_draws_stay_in_their_range(seed, low, span):
    assert low <= Rng(seed).integer(low, low + span)[0] <= low + span
    assert 2 <= Rng(seed).uniform(2, 3)[0] <= 3


def test_draws_are_even():
    counts = Counter(draws(lambda rng: rng.choice("abcdef"), 6000))
    assert sorted(counts) == list("abcdef")
    assert all(900 < count < 1100 for count in counts.values())
    assert 900 < sum(draws(lambda rng: rng.chance(0.25), 4000)) < 1100


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Rng("7"), "seed"),
        (lambda: Rng(1).integer(2, 1), "low <= high"),
        (lambda: Rng(1).choice([]), "not empty"),
        (lambda: Rng(1).choice({1, 2}), "sequence"),
        (lambda: Rng(1).chance(50), "from 0 to 1"),
        (lambda: Tone("A"), "frequency"),
        (lambda: Tone(0), "frequency"),
        (lambda: Tone(440, 2), "volume"),
        (lambda: Tone(440, wave="noise"), "wave"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()


def test_any_integer_will_do_as_a_seed_or_a_limit():
    assert Rng(Whole(7)).integer(Whole(1), Whole(6)) == Rng(7).integer(1, 6)


def test_a_shuffle_gives_every_order_alike_and_the_next_rng():
    rng, orders = Rng(1), []
    for _ in range(3000):
        order, rng = rng.shuffle([1, 2, 3])
        orders.append(order)
    counts = [orders.count(order) for order in permutations([1, 2, 3])]
    assert 440 < min(counts) < max(counts) < 560  # 500 each, give or take three deviations
    assert Rng(1).shuffle([]) == ((), Rng(1))
    with pytest.raises(TypeError, match=r"shuffle: expected a sequence, such as sorted"):
        rng.shuffle({1, 2})
