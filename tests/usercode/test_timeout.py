"""One timeout serves the window, the contract, `check` and the page."""

import gc
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from fishy._usercode.timeout import Stuck, Timeout
from tests.desktop import PATIENCE


def step(n):
    return n + 1


def spin():
    n = 0
    while n >= 0:
        for _ in range(3):
            n = step(n)


def stubborn():
    for _ in range(2):
        try:  # noqa: SIM105
            spin()
        except:  # noqa: E722
            pass
    spin()


def work(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


def stopped(function):
    with pytest.raises(Stuck) as caught, Timeout(0.05):
        function()
    return str(caught.value), caught.value.place.text


def test_it_names_the_outermost_call_and_the_loop_that_does_not_end():
    assert stopped(spin) == ("Look for an endless loop. spin did not return.", "while n >= 0:")


def test_a_bare_except_only_delays_it():
    assert "stubborn did not return" in stopped(stubborn)[0]


def test_it_works_in_any_thread():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(stopped, spin).result()[1] == "while n >= 0:"


def test_a_call_that_only_waits_is_stopped_too():
    def doze():
        while True:
            time.sleep(0.01)

    assert stopped(doze)[1] == "while True:"


def test_time_that_a_busy_machine_takes_from_a_call_does_not_count(monkeypatch):
    def think(seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            for _ in range(10_000):
                pass

    monkeypatch.setattr("fishy._usercode.timeout.process_time", lambda: time.process_time() / 40)
    with Timeout(0.05) as timeout:
        think(0.7)
        assert timeout.call is None or timeout.call.lasted > 4 * timeout.call.spent


def test_each_call_has_its_own_time():
    with Timeout(0.25) as timeout:
        for _ in range(4):
            work(0.1)
    assert timeout.call is None or timeout.call.spent < 0.25


def test_it_gives_way_to_a_timeout_inside_it_and_then_takes_over_again():
    def patient(done):
        with Timeout(9):
            work(0.5)
        done.append(True)
        spin()

    with pytest.raises(Stuck), Timeout(0.3):
        patient(done := [])
    assert done


def test_a_slow_garbage_collection_is_not_taken_for_an_endless_loop():
    took = []

    def dawdle(phase, info):
        if not took:
            began = time.process_time()
            sum(range(count))  # one step, in which no other thread runs, as in a collection
            took.append(time.process_time() - began)

    def tidy():
        work(0.06)
        gc.collect(0)
        work(0.06)

    began = time.process_time()
    sum(range(10**6))
    count = int(10**6 * 0.8 / max(time.process_time() - began, 0.005))
    gc.callbacks.append(dawdle)
    try:
        with Timeout(0.35):
            tidy()
    finally:
        gc.callbacks.remove(dawdle)
    assert took


def test_it_ends_with_its_thread_and_so_cannot_stop_the_next_one_to_get_that_number():
    before = set(threading.enumerate())
    with ThreadPoolExecutor(1) as pool:
        pool.submit(Timeout(0).start).result()
        started = set(threading.enumerate()) - before
    for thread in started:
        thread.join(PATIENCE)
    assert [thread.is_alive() for thread in started] == [False, False]


def test_it_is_over_even_if_a_last_stop_arrives_as_it_is_left():
    class Late:
        def __enter__(self):
            raise Stuck

        def __exit__(self, *error): ...

    with Timeout(9999) as outer:
        with pytest.raises(Stuck), Timeout(9999) as inner:
            inner._is_innermost, inner._lock = False, Late()
        assert (inner._done.is_set(), outer._is_innermost) == (True, True)


def test_a_stop_that_is_lost_in_a_finalizer_is_not_reported(monkeypatch):
    class Slow:
        def __del__(self):
            spin()

    def drop_and_spin():
        Slow()
        spin()

    monkeypatch.setattr("sys.unraisablehook", (reported := []).append)
    assert ("drop_and_spin did not return" in stopped(drop_and_spin)[0], reported) == (True, [])
