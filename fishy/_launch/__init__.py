"""Where games, files and the window meet: what `big_bang` and the commands do."""

from fishy._launch._big_bang import big_bang, serve

__all__ = ["big_bang", "serve"]
