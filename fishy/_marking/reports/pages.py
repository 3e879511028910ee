"""Filling in the templates. A page needs no other file, and runs no script."""

from functools import cache
from typing import Any

from fishy._marking.results import Orders, plain


def page_of(template: str, orders: Orders, **facts: object) -> bytes:
    """Return a page, in which any text among the facts stays text."""
    page: str = _templates().get_template(template).render(facts, orders=orders)
    return page.encode()


def _shown(value: object) -> object:
    if type(value) is not str:  # such as markup
        return value
    return "\n".join(map(plain, value.expandtabs(4).split("\n")))


@cache
def _templates() -> Any:
    from jinja2 import Environment, PackageLoader  # which is slow to load

    return Environment(loader=PackageLoader(__package__), autoescape=True, finalize=_shown)
