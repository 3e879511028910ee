"""An error gets out of a callback from C, as on Windows and macOS."""

import sys
from ctypes import CFUNCTYPE

import pytest

from fishy._usercode.timeout import Interrupted, Stuck
from fishy.window._error_relay import ErrorRelay


def call_from_c(error):
    def callback():
        raise error

    CFUNCTYPE(None)(callback)()


@pytest.mark.parametrize("error", [SystemExit(3), KeyboardInterrupt(), Stuck(), Interrupted()])
def test_what_should_end_the_program_stops_the_loop_and_is_raised_after_it(error):
    def loop():
        with ErrorRelay(stop=lambda: log.append("stop")):
            call_from_c(error)
            call_from_c(SystemExit("too late"))
            log.append("returned")

    log, usual = [], sys.unraisablehook
    with pytest.raises(type(error)) as raised:
        loop()
    assert (raised.value, log, sys.unraisablehook) == (error, ["stop", "stop", "returned"], usual)


def test_a_slip_of_pyglets_own_is_only_reported(monkeypatch):
    reports = []
    monkeypatch.setattr(sys, "unraisablehook", reports.append)
    with ErrorRelay(stop=pytest.fail):
        call_from_c(IndexError())
    assert [report.exc_type for report in reports] == [IndexError]
