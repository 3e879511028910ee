"""What is kept of a run: each call, each statement in it, and what that read.

Python shows a tracer no half-finished expression. So a variable or a field is read as its
instruction runs, the value of a call is taken from its frame, and nothing else is worked out.
"""

from __future__ import annotations

import ast
from types import FrameType, MethodType, ModuleType

from attrs import Factory, define, frozen

from fishy._usercode.definitions import holds, span_of
from fishy._values import ATOMS
from fishy.design._spelling import NAMED, spell
from fishy.design._step.listing import SCOPES, Listing, parts_of, subject_of
from fishy.design._step.lookup import UNKNOWN, read
from fishy.design._trace.memento import Memento
from fishy.design._trace.tracer import Activation

_READS = (ast.Name, ast.Attribute, ast.Subscript)


@frozen(eq=False)
class State:
    """A call's `variables`, and the `objects` of its diagram: the whole, and `self` within it."""

    variables: dict[str, str]
    objects: Memento


@define(eq=False)
class Visit:
    """One run of a statement. Its `events` are its calls, and the texts that its parts come to.

    Its `previews` are texts for the parts that it has yet to read, less any that will change first.
    """

    statement: ast.AST | None  # None before the first, and where there is no source
    offset: int
    state: State
    previews: dict[ast.AST, str] = Factory(dict)
    events: list[tuple[ast.AST, str] | Record] = Factory(list)
    values: dict[ast.AST, object] = Factory(dict)
    operation: ast.AST | None = None  # the one that is under way
    error: BaseException | None = None

    def preview(self, frame: FrameType) -> None:
        """Look ahead at all that the statement may read."""
        for node in parts_of(subject_of(self.statement)):
            if isinstance(node, _READS) and (text := _text_of(node, read(node, frame, {}))):
                self.previews[node] = text
            elif isinstance(node, SCOPES):
                self._preview_constants(node, frame)
            elif _is_super(node) and {"self", "__class__"} <= {*frame.f_locals}:
                owner = spell(frame.f_locals["__class__"])
                self.previews[node] = f"super({owner}, {self.state.variables['self']})"

    def perform(self, operation: ast.AST, frame: FrameType) -> None:
        """Note what an instruction is about to read. One instruction may load two variables."""
        children = ast.iter_child_nodes(operation)
        for node in (*(one for one in children if isinstance(one, ast.Name)), operation):
            if isinstance(node, _READS) and node not in self.values:
                value = self.values[node] = read(node, frame, self.values)
                if (text := _text_of(node, value)) != self.previews.get(node, text):
                    for part in parts_of(node):
                        self.previews.pop(part, None)
                if text:
                    self.events.append((node, text))

    def take(self, call: Record, answer: object) -> None:
        """Note what a call gave."""
        if answer is NotImplemented:
            call.site = None
        call.waiting_after = self.waiting()
        if call.site:
            self.values[call.site] = answer

    def waiting(self) -> dict[ast.AST, str]:
        """Return fresh texts of the values that wait to be used, since they may have changed."""
        parts: list[ast.AST] = []
        for node in parts_of(subject_of(self.statement)) if self.operation else ():
            if isinstance(node, ast.expr) and holds(span_of(node), span_of(self.operation)):
                parts += ast.iter_child_nodes(node)
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                    parts.append(node.func.value)
        texts = {part: _text_of(part, self.values[part]) for part in parts if part in self.values}
        return {part: text for part, text in texts.items() if text}

    def _preview_constants(self, scope: ast.AST, frame: FrameType) -> None:
        """Look ahead at the plain arguments and variables that a comprehension or lambda uses."""
        nodes = list(ast.walk(scope))
        names = [one for one in nodes if isinstance(one, ast.Name)]
        own = {one.id for one in names if isinstance(one.ctx, ast.Store)}
        own |= {one.arg for one in nodes if isinstance(one, ast.arg)}
        for name in names:
            if name.id not in own and name.id in self.state.variables:
                kind = type(value := read(name, frame, {}))
                if (kind in ATOMS or kind in NAMED) and (text := _text_of(name, value)):
                    self.previews[name] = text


@define(eq=False)
class Record(Activation):
    """A call, written as its `heading`. Its `result` may be the value of a `site` in its caller."""

    heading: str = ""
    result: str = ""
    site: ast.AST | None = None
    waiting_before: dict[ast.AST, str] = Factory(dict)  # the caller's other values
    waiting_after: dict[ast.AST, str] = Factory(dict)
    listing: Listing | None = None
    visits: list[Visit] = Factory(list)
    last: State | None = None  # as it ended
    whole: Memento | None = None  # what its diagram shows
    receiver: object = None
    is_making: bool = False  # it is the `__init__` of a new object
    resumed_in: ast.AST | None = None  # the statement at which a generator had paused

    def changes(self) -> list[ast.AST]:
        """Return the parts of its caller's expression whose values it changed."""
        old, new = self.waiting_before, self.waiting_after
        return [part for node in new if new[node] != old.get(node) for part in parts_of(node)]

    def state(self, frame: FrameType) -> State:
        """Return how things stand in its frame."""
        code, scope = frame.f_code, frame.f_locals
        names = dict.fromkeys(code.co_varnames + code.co_cellvars + code.co_freevars)
        shown = (name for name in names if name in scope and name != "__class__")
        variables = {name: spell(scope[name]) for name in shown}
        return State(variables, (self.whole or Memento(None)).again_with(self.receiver))

    def reach(self, frame: FrameType, listing: Listing) -> None:
        """Note the instruction that is about to run."""
        offset, visit = frame.f_lasti, self.visits[-1]
        statement = listing.statements.get(offset)
        if statement and statement is not self.resumed_in:
            self.resumed_in = None
            if statement is not visit.statement or offset <= visit.offset:
                state = self.state(frame) if visit.statement or visit.events else visit.state
                self.visits.append(visit := Visit(statement, offset, state))
                visit.preview(frame)
        visit.operation = listing.operations.get(offset) if statement is visit.statement else None
        if visit.operation:
            visit.perform(visit.operation, frame)


def _is_super(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and not node.args and getattr(node.func, "id", "") == "super"


def _text_of(node: ast.AST, value: object) -> str | None:
    """Return what to write for a part that has a value, unless it is clearer as it stands."""
    kind = type(value)
    is_method = kind is MethodType and type(node) is ast.Attribute
    if value is UNKNOWN or kind is ModuleType or is_method:
        return None
    text, name = spell(value), getattr(node, "id", None) or getattr(node, "attr", None)
    return None if text == name or (callable(value) and text[0] == "<") else text
