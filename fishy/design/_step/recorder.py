"""Running an expression once, and recording all that its steps will show."""

import ast
import inspect
import linecache
import sys
from itertools import count
from types import CodeType, FrameType
from typing import Any

from fishy._usercode.definitions import definition_of
from fishy.design._parts import is_atom
from fishy.design._spelling import spell
from fishy.design._step.call_sites import caller_of, heading_of, is_answer_to, is_constructor
from fishy.design._step.listing import Listing
from fishy.design._step.records import Record, Visit
from fishy.design._step.rewriting import FREE, Rewriting
from fishy.design._trace.memento import Memento
from fishy.design._trace.tracer import Activation, Tracer, arguments_of

_entries = count(1)


def record(source: str, names: dict[str, Any]) -> Record:
    """Run an expression or some statements among some names, and return all that happened."""
    file, source = f"<step {next(_entries)}>", source.strip()
    tree: Any = ast.parse(source, file)
    if is_expression := [type(one) for one in tree.body] == [ast.Expr]:
        tree = ast.Expression(tree.body[0].value)
    code = compile(tree, file, "eval" if is_expression else "exec", dont_inherit=True)
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    sys._getframe().f_trace_opcodes = sys.version_info[:2] == (3, 12)  # which needs to know early
    run = Activation("", [], Memento())
    _Recorder(code, Listing(code, tree)).run(run, lambda: eval(code, names))
    [root] = (call for call in run.calls if isinstance(call, Record) and call.name == "<module>")
    root.heading = Rewriting(tree, FREE, {}, ()).text.partition("\n")[0]
    return root


class _Recorder(Tracer):
    deepest = 100
    most_lines = most_calls = 2000

    def __init__(self, code: CodeType, listing: Listing) -> None:
        super().__init__()
        self._code = code
        self._listings: dict[int, tuple[CodeType, Listing | None]] = {id(code): (code, listing)}

    def follows(self, frame: FrameType) -> bool:
        if not super().follows(frame):
            return frame.f_code is self._code
        listing = self._listing(frame.f_code)
        return not (listing and listing.only_stores)

    def enter(self, frame: FrameType, caller: Activation) -> Record:
        frame.f_trace_opcodes = True
        call, arguments = Record.of(frame), tuple(value for _, value in arguments_of(frame))
        call.listing = self._listing(frame.f_code)
        call.heading = heading_of(frame, arguments, call.spelled(arguments))
        call.is_making = is_constructor(frame, arguments)
        if arguments and (call.is_making or frame.f_code.co_varnames[0] == "self"):
            call.receiver = arguments[0]
        first = next((one for one in arguments if not is_atom(type(one))), None)
        if isinstance(caller, Record):
            visit = caller.visits[-1]
            if first is None or visit.state.objects.has(first):  # it is in the caller's diagram
                call.whole = caller.whole
            is_direct = caller_of(frame).f_trace == self._on_event
            if is_direct and is_answer_to(visit.operation, visit.values, frame, arguments):
                call.site = visit.operation
            call.waiting_before = visit.waiting()
            visit.events.append(call)
        if first is not None and not call.whole:
            call.whole = Memento(first)
        call.visits.append(Visit(None, frame.f_lasti, call.state(frame)))
        if call.listing and frame.f_code.co_flags & inspect.CO_GENERATOR:
            call.resumed_in = call.listing.statements.get(frame.f_lasti)
        return call

    def look(self, frame: FrameType, event: str, argument: Any) -> None:
        call, caller = self._open[-1], self._open[-2]
        assert isinstance(call, Record)
        if event == "opcode" and call.listing:
            call.reach(frame, call.listing)
        elif event == "exception" and not isinstance(argument[1], StopIteration):
            call.visits[-1].error = argument[1]
        elif event == "return":
            answer = call.receiver if call.is_making else argument
            call.result, call.last = spell(answer), call.state(frame)
            if isinstance(caller, Record):
                caller.visits[-1].take(call, answer)

    def _listing(self, code: CodeType) -> Listing | None:
        if id(code) not in self._listings:  # code from different files can be equal
            definition = None if code.co_name.endswith(("comp>", "expr>")) else definition_of(code)
            self._listings[id(code)] = code, Listing(code, definition) if definition else None
        return self._listings[id(code)][1]
