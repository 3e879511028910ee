"""Holding fields and answers to their declared types, and finding the line that is to blame."""

from __future__ import annotations

import dis
import re
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from inspect import CO_COROUTINE, CO_GENERATOR
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

from fishy._usercode.frames import Place, is_users
from fishy._usercode.own_code import function_of
from fishy._values import ATOMS
from fishy.testing._classes.answers import no_return, wrong_answer
from fishy.testing._classes.hints import Hint, Hints
from fishy.testing._classes.members import place_of
from fishy.testing._classes.states import inside, is_record
from fishy.testing._contract.findings import Finding
from fishy.testing._contract.large_values import sketch

_MOST_PARTS = 200  # of a value, whose fields are checked
_MOST_RETURNS = 20_000  # in one watch, since to watch is slow


class TypeWatch:
    """Checks types. While it is `watching`, it does so at each return from the user's code."""

    def __init__(self, hints: Hints | None = None) -> None:
        self.hints = hints or Hints({})
        self.finding: Finding | None = None  # the first, of the last watch
        self._suspect: CodeType | None = None  # the last function to give a None that was used
        self._checks: dict[int, tuple[CodeType, Callable[[FrameType, Any], None] | None]] = {}

    def wrong_field(self, whole: object, known: Sequence[object] = ()) -> Finding | None:
        """Return the first field of the wrong type in a value. Parts of `known` ones are right."""
        found, seen = [whole], {id(part) for one in known for part in inside(one)}
        for value in found:
            if is_record(type(value)) and (message := self._complaint(value)):
                return Finding("type", message, place_of(type(value)))
            for part in inside(value) if len(found) < _MOST_PARTS else ():
                if type(part) not in ATOMS and id(part) not in seen and len(found) < _MOST_PARTS:
                    seen.add(id(part))
                    found.append(part)
        return None

    @contextmanager
    def watching(self, but: Collection[str] = ()) -> Iterator[None]:
        """Keep as the `finding` the first wrong type, `but` for those made under some files."""
        self._excused = but
        usual, self.finding, self._suspect, self._left = sys.getprofile(), None, None, _MOST_RETURNS
        if usual is None:  # a profiler that is written in C could not be put back
            sys.setprofile(self._hear)
        try:
            yield
        finally:
            if usual is None:
                sys.setprofile(None)

    def blamed(self, finding: Finding) -> Finding:
        """Return the cause of what went wrong during the last watch, if it saw one."""
        is_about_none = finding.error and re.search(r"NoneType|given None", finding.message)
        return (
            self.finding
            or (is_about_none and self._suspect and no_return(self._suspect))
            or finding
        )

    def _hear(self, frame: FrameType, event: str, answer: Any) -> None:
        if event != "return":
            return
        try:
            code = frame.f_code
            if id(code) not in self._checks:
                self._checks[id(code)] = code, self._check_for(frame)
            check = self._checks[id(code)][1]
            if check and _operation(frame).startswith("RETURN"):  # and it has not raised
                check(frame, answer)
                self._left -= 1
            for caller, _ in walk_stack(frame) if self.finding else ():
                if caller.f_code.co_filename in self._excused:
                    self.finding = None
        except Exception:  # such as a stack that is nearly full. To watch must change nothing
            self._left -= 1
        if self.finding or not self._left:
            sys.setprofile(None)

    def _check_for(self, frame: FrameType) -> Callable[[FrameType, Any], None] | None:
        code = frame.f_code
        if code.co_name == "__init__" and code.co_argcount:
            is_ours = code.co_filename.startswith("<attrs") or is_users(code.co_filename)
            return self._check_made if is_ours else None
        if not is_users(code.co_filename) or code.co_flags & (CO_GENERATOR | CO_COROUTINE):
            return None
        outer, _, name = code.co_qualname.rpartition(".")
        owner = frame.f_globals.get(outer)
        function = function_of(
            (vars(owner) if isinstance(owner, type) else frame.f_globals).get(name)
        )
        if not function or function.__code__ is not code:
            return None
        hints = self.hints.of_method(owner, name) if owner else self.hints.of_function(function)
        return partial(self._check_answer, hints.get("return"))

    def _check_answer(self, hint: Hint | None, frame: FrameType, answer: object) -> None:
        code = frame.f_code
        if hint:
            self.finding = wrong_answer(code, hint, answer, Place.of_frame(frame))
        elif (
            answer is None
            and _is_used(frame)
            and not Place.of_frame(frame).text.startswith("return")
        ):
            self._suspect = code

    def _check_made(self, frame: FrameType, answer: object) -> None:
        value, caller = frame.f_locals.get(frame.f_code.co_varnames[0]), frame.f_back
        if caller and caller.f_code.co_name == "__init__" and caller.f_locals.get("self") is value:
            return  # its subclass has more to fill in
        if is_record(type(value)) and (message := self._complaint(value)):
            while caller and not is_users(caller.f_code.co_filename):
                caller = caller.f_back
            self.finding = Finding("type", message, caller and Place.of_frame(caller))
            if self._suspect and re.search(r"holds .*\bNone\b", message):
                self.finding = no_return(self._suspect)

    def _complaint(self, value: object) -> str | None:
        for name, hint in self.hints.of_fields(type(value)).items():
            if not hint.fits(part := getattr(value, name, _UNSET)) and part is not _UNSET:
                return (
                    f"Give `{name}` a value of its type, or change the type. {type(value).__name__}"
                    f".{name} is declared as {hint}, but holds {sketch(part)}."
                )
        return None


_UNSET = object()


def _operation(frame: FrameType) -> str:
    return dis.opname[frame.f_code.co_code[frame.f_lasti]]


def _is_used(call: FrameType) -> bool:
    """Does the caller do anything with the answer?"""
    caller = call.f_back
    later = caller.f_code.co_code[caller.f_lasti + 2 :: 2] if caller else b""
    return next((dis.opname[one] for one in later if dis.opname[one] != "CACHE"), "") != "POP_TOP"
