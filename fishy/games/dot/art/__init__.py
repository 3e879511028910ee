"""The pictures of the game. They are made from plain values, and decide nothing.

`scenes` is the game in play: the `cells` under their `header`, with the two `discs` on top.
`cards` ends a game. All are put together by `collage`, in the colours of `palette`.
"""
