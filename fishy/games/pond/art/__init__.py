"""The pictures of the game. They take plain values, and nothing here decides what happens.

`scenes` is the game in play, under its `display`, and `cards` is the title and the endings.
They are made of `creatures`, `treats` and `water`, put together by `collage`.
"""
