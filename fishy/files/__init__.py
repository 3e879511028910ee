"""Replays, export and best scores. The command line and `fishy.testing` are their public face."""

__all__: list[str] = []
