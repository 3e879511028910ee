"""Filling in the templates. A page needs no other file, and runs no script."""

import re
from functools import cache
from typing import Any

from fishy._marking.results import Orders, plain

# pytest explains a call in two lines: "where 9 = sum()", and then "where sum = tree.sum".
_CALL = re.compile(r"= (\w+)(\(.*)\n\s*\+ +where \1 = (.*)")
_CLUTTER = re.compile(r"AssertionError: (?=assert )|(?<=\n) *\+ +(?=where |and )|\n *Use -v.*")


def page_of(template: str, orders: Orders, **facts: object) -> bytes:
    """Return a page, in which any text among the facts stays text."""
    page: str = _templates().get_template(template).render(facts, orders=orders)
    return page.encode()


def _lines_of(message: str) -> list[str]:
    r"""Return the lines of a fault's message, with a failed assertion's in plain form.

    >>> _lines_of("AssertionError: assert 9 == 8\n +  where 9 = sum()\n +    where sum = a.sum")
    ['assert 9 == 8', 'where 9 = a.sum()']
    """
    return _CLUTTER.sub("", _CALL.sub(r"= \3\2", message)).split("\n")


def _shown(value: object) -> object:
    if type(value) is not str:  # such as markup
        return value
    return "\n".join(map(plain, value.expandtabs(4).split("\n")))


@cache
def _templates() -> Any:
    from jinja2 import Environment, PackageLoader  # which is slow to load

    templates = Environment(loader=PackageLoader(__package__), autoescape=True, finalize=_shown)
    templates.filters["lines"] = _lines_of
    return templates
