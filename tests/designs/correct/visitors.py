"""Expressions, and a visitor whose methods are shown only through `accept`."""

from abc import ABC, abstractmethod

from attrs import frozen


class Expr(ABC):
    """A number, or a sum of two expressions."""

    @abstractmethod
    def accept(self, visitor):
        """Return what a visitor makes of this."""


@frozen
class Number(Expr):
    """A constant."""

    value: int

    def accept(self, visitor):
        return visitor.visit_number(self)


@frozen
class Sum(Expr):
    """Two expressions, added."""

    left: Expr
    right: Expr

    def accept(self, visitor):
        return visitor.visit_sum(self)


class Visitor(ABC):
    """An operation on expressions."""

    @abstractmethod
    def visit_number(self, number):
        """Return the answer for a number."""

    @abstractmethod
    def visit_sum(self, total):
        """Return the answer for a sum."""


class Evaluator(Visitor):
    """Works out the value of an expression.

    >>> Sum(Number(1), Number(2)).accept(Evaluator())
    3
    """

    def visit_number(self, number):
        return number.value

    def visit_sum(self, total):
        return total.left.accept(self) + total.right.accept(self)


class Largest(Visitor):
    """Finds the largest number in an expression.

    >>> Sum(Sum(Number(1), Number(7)), Number(2)).accept(Largest())
    7
    >>> Sum(Number(1), Number(2)).accept(Largest())
    2
    """

    def visit_number(self, number):
        return number.value

    def visit_sum(self, total):
        return max(total.left.accept(self), total.right.accept(self))
