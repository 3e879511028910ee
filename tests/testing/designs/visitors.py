"""Expressions and their visitors."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import Generic, TypeVar

from attrs import frozen

R = TypeVar("R")


class Sign(Enum):
    PLUS = 1
    MINUS = -1


class Expr(ABC):
    @abstractmethod
    def accept(self, visitor: "Visitor[R]") -> R: ...

    @abstractmethod
    def names(self) -> frozenset[str]: ...

    def text(self) -> str:
        return self.accept(Printer())

    def value(self, scope: dict[str, int]) -> int:
        return self.accept(Evaluator(scope))


@frozen
class Var(Expr):
    name: str

    def accept(self, visitor):
        return visitor.var(self)

    def names(self):
        return frozenset({self.name})


@frozen
class Sum(Expr):
    terms: tuple[Expr, ...]
    sign: Sign = Sign.PLUS

    def accept(self, visitor):
        return visitor.sum(self)

    def names(self):
        return frozenset().union(*(term.names() for term in self.terms))


class Visitor(ABC, Generic[R]):
    @abstractmethod
    def var(self, var: Var) -> R: ...

    @abstractmethod
    def sum(self, sum: Sum) -> R: ...


class Printer(Visitor[str]):
    def var(self, var: Var) -> str:
        return var.name

    def sum(self, sum: Sum) -> str:
        return " + ".join(term.accept(self) for term in sum.terms)


@frozen
class Evaluator(Visitor[int]):
    scope: dict[str, int]

    def var(self, var: Var) -> int:
        if var.name not in self.scope:
            raise NameError(var.name)
        return self.scope[var.name]

    def sum(self, node: Sum) -> int:
        return node.sign.value * sum(term.accept(self) for term in node.terms)


UNION = Expr
