"""Expressions and their visitors."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import Generic, TypeVar

from attrs import frozen

R = TypeVar("R")


class Sign(Enum):
    """Whether a sum is negated."""

    PLUS = 1
    MINUS = -1


class Expr(ABC):
    """A variable, or a sum of expressions."""

    @abstractmethod
    def accept(self, visitor: "Visitor[R]") -> R:
        """Return what a visitor makes of this."""

    @abstractmethod
    def names(self) -> frozenset[str]:
        """Return the variables that it uses."""

    def text(self) -> str:
        """Write it out."""
        return self.accept(Printer())

    def value(self, scope: dict[str, int]) -> int:
        """Work it out, given each variable's value."""
        return self.accept(Evaluator(scope))


@frozen
class Var(Expr):
    """A variable."""

    name: str

    def accept(self, visitor):
        return visitor.var(self)

    def names(self):
        return frozenset({self.name})


@frozen
class Sum(Expr):
    """Some terms, added up and perhaps negated."""

    terms: tuple[Expr, ...]
    sign: Sign = Sign.PLUS

    def accept(self, visitor):
        return visitor.sum(self)

    def names(self):
        return frozenset().union(*(term.names() for term in self.terms))


class Visitor(ABC, Generic[R]):
    """An operation on expressions."""

    @abstractmethod
    def var(self, var: Var) -> R:
        """Return the answer for a variable."""

    @abstractmethod
    def sum(self, sum: Sum) -> R:
        """Return the answer for a sum."""


class Printer(Visitor[str]):
    """Writes an expression out."""

    def var(self, var: Var) -> str:
        return var.name

    def sum(self, sum: Sum) -> str:
        return " + ".join(term.accept(self) for term in sum.terms)


@frozen
class Evaluator(Visitor[int]):
    """Works an expression out."""

    scope: dict[str, int]

    def var(self, var: Var) -> int:
        if var.name not in self.scope:
            raise NameError(var.name)
        return self.scope[var.name]

    def sum(self, node: Sum) -> int:
        return node.sign.value * sum(term.accept(self) for term in node.terms)
