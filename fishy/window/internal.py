"""What the launcher needs of the window. It is not for users, and may change."""

from fishy.window._opening import open_window

__all__ = ["open_window"]
