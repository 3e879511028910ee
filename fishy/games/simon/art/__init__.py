"""The pictures of the game. They are made from plain values, and decide nothing.

`scenes` is a round: the `header`, the `pads` and the `panel` of answers. `cards` is the menu and
the ending, with its `comparison`. All are put together by `collage`, in the colours of `palette`.
"""
