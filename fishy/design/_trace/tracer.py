"""Running a function under Python's own tracing, and stopping one that has no end."""

from __future__ import annotations

import dis
import inspect
import sys
import weakref
from collections import Counter
from collections.abc import Callable
from types import FrameType
from typing import Any, Self

from attrs import Factory, define

from fishy._usercode.definitions import name_of
from fishy._usercode.frames import is_generated, is_users
from fishy._usercode.timeout import Stuck
from fishy.design._spelling import spell
from fishy.design._trace.memento import Memento

_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
# This is `while True: pass`, for which Python 3.11 reports no lines.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])
_LINES_TO_TIDY_UP = 1000  # for any `finally`, once a run has been stopped


class Stopped(Stuck):
    """Ends a run that has reached a limit."""


@define(eq=False)
class Activation:
    """One call as it runs. Each time that a generator is resumed is a call too."""

    name: str
    labels: list[str]  # what is written before each argument, such as "key="
    given: Memento
    answer: Memento = Factory(lambda: Memento(None))
    error: BaseException | None = None
    calls: list[Activation] = Factory(list)

    @classmethod
    def of(cls, frame: FrameType) -> Self:
        """Return the call that a frame begins."""
        pairs = arguments_of(frame)
        given = Memento(*(value for _, value in pairs))
        return cls(name_of(frame.f_code), [label for label, _ in pairs], given)

    def spelled(self, arguments: tuple[object, ...]) -> list[str]:
        """Return its arguments as they would be written."""
        return [label + spell(one) for label, one in zip(self.labels, arguments, strict=True)]

    def written(self) -> str:
        """Return the call as code."""
        return f"{self.name}({', '.join(self.spelled(self.given.values()))})"


def arguments_of(frame: FrameType) -> list[tuple[str, object]]:
    """Return the label and the value of each argument of a frame."""
    names, rest, keywords, scope = inspect.getargvalues(frame)
    plain = frame.f_code.co_argcount
    pairs = [("", scope[name]) for name in names[:plain] if name in scope]
    pairs += [(f"{name}=", scope[name]) for name in names[plain:] if name in scope]
    if rest and type(more := scope.get(rest)) is tuple:  # a generator may have changed it since
        pairs[plain:plain] = [("", one) for one in more]
    if keywords and type(more := scope.get(keywords)) is dict:
        pairs += [(f"{name}=", one) for name, one in more.items()]
    return pairs


class Tracer:
    """Watches one run. It follows the user's code, and that of one more `package`."""

    deepest = 200
    most_calls = 10_000
    most_lines = 500_000

    def __init__(self, package: str = "") -> None:
        self._package = package
        self._open: list[Activation] = []
        self._calls = self._lines = self._thrown_at = 0
        self._repeats: Counter[tuple[str, int]] = Counter()
        self._stopped: Stopped | None = None
        self._paused: set[FrameType] = set()  # those of generators, which may outlive the run

    def run(self, root: Activation, function: Callable[[], object]) -> None:
        """Call a function, and fill in its activation."""
        self._open, usual = [root], sys.gettrace()
        sys.settrace(self._on_call)
        try:
            answer = function()
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt | Stuck) and error is not self._stopped:
                raise
            answer, root.error = None, error
        finally:
            unfinished, self._open = self._open, []
            sys.settrace(usual)
            for frame in self._paused:
                frame.f_trace, frame.f_trace_opcodes = None, False
        root.answer = Memento(answer)
        for call in unfinished:
            call.error = self._stopped or root.error

    def follows(self, frame: FrameType) -> bool:
        """Is this a function that a person wrote, and no part of a library's machinery?"""
        code, module = frame.f_code, str(frame.f_globals.get("__name__"))
        package = module.partition(".")[0]
        if is_generated(code) or code.co_name == "__annotate__" or module.startswith("namedtuple_"):
            return False
        if not code.co_flags & inspect.CO_OPTIMIZED:  # the body of a class or of a module
            return False
        if package == "trees" and "trees.tree" in sys.modules and code.co_filename[0] != "<":
            return module == "trees.tree"
        return is_users(code.co_filename) or package == self._package != "fishy"

    def enter(self, frame: FrameType, caller: Activation) -> Activation:
        """Return the activation of a frame that starts."""
        return Activation.of(frame)

    def look(self, frame: FrameType, event: str, argument: Any) -> None:
        """Take note of any event in the innermost call."""

    def _count_line(self, frame: FrameType) -> None:
        """Count a line towards the limit."""
        self._lines += 1
        self._repeats[name_of(frame.f_code), frame.f_lineno] += 1
        if self._lines > self.most_lines:
            self._stop_loop(frame, f"{self.most_lines:,} lines")

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if not self.follows(frame):
            return None
        if frame.f_code.co_flags & inspect.CO_GENERATOR:
            self._paused.add(frame)
        # Whether a comprehension is a call depends on the version of Python.
        if self._stopped or frame.f_code.co_name in _COMPREHENSIONS:
            return self._only_count
        self._calls += 1
        if len(self._open) > self.deepest:
            self._stop_recursion(frame)
        if self._calls > self.most_calls:
            self._stop_loop(frame, f"{self.most_calls:,} calls")
        frame.f_trace = self._on_event
        if _JUMP_TO_ITSELF in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        self._open[-1].calls.append(call := self.enter(frame, self._open[-1]))
        self._open.append(call)
        return self._on_event

    def _only_count(self, frame: FrameType, event: str, argument: Any) -> None:
        at = frame.f_lasti
        if event == "line" or frame.f_code.co_code[at : at + 2] == _JUMP_TO_ITSELF:
            self._count_line(frame)

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> None:
        self._only_count(frame, event, argument)
        if self._stopped:
            return
        call = self._open[-1]
        if event == "exception":
            call.error, self._thrown_at = argument[1], frame.f_lasti
        elif event == "return":
            self._finish(call, frame, argument)
        self.look(frame, event, argument)
        if event == "return":
            self._open.pop()

    def _finish(self, call: Activation, frame: FrameType, answer: object) -> None:
        """Note how a call ended. Python gives a return event for an error and for a yield too."""
        code = frame.f_code
        instruction = dis.opname[code.co_code[frame.f_lasti]]
        if instruction.startswith("RETURN"):
            call.error = StopIteration() if code.co_flags & inspect.CO_GENERATOR else None
        elif instruction in ("YIELD_VALUE", "RESUME") and frame.f_lasti != self._thrown_at:
            call.error = None
        if isinstance(call.error, GeneratorExit):  # a generator was only thrown away
            self._open[-2].calls.pop()
        call.answer = Memento(answer)

    def _stop_recursion(self, frame: FrameType) -> None:
        counts = Counter(call.name for call in self._open[1:])
        last = {call.name: call for call in self._open if counts[call.name] > 2}
        calls = ", then ".join(call.written() for call in last.values())
        self._stop(
            frame,
            "Look for a missing base case, or try a smaller value. "
            f"The limit is {self.deepest} calls deep. What repeats: {calls}",
        )

    def _stop_loop(self, frame: FrameType, limit: str) -> None:
        most = max(self._repeats.values(), default=0)
        lines: dict[str, list[str]] = {}
        for (name, line), count in sorted(self._repeats.items()):
            if count > most / 4:
                lines.setdefault(name, []).append(str(line))
        places = [
            f"{name}, line{'s' * (len(at) > 1)} {', '.join(at)}" for name, at in lines.items()
        ]
        self._stop(
            frame,
            "Look for an endless loop, or try a smaller value. "
            f"The limit is {limit}. What repeats: {'; '.join(places)}",
        )

    def _stop(self, frame: FrameType, message: str) -> None:
        """Raise in a frame, and be ready to do so again, since a bare `except` may swallow it."""

        def carry_on() -> None:
            if self._open:
                sys.settrace(self._on_call)
                frame.f_trace = self._only_count

        # Python ends the tracing when a tracer raises, and the last that it does is drop f_trace.
        frame.f_trace = dropped = lambda *event: None
        weakref.finalize(dropped, carry_on)
        del dropped
        if not self._stopped:
            self._stopped, self._lines = Stopped(message), self.most_lines - _LINES_TO_TIDY_UP
        raise self._stopped
