"""Deciding whether one program passes. This needs no thread or process, so a page can do it."""
