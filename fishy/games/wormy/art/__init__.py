"""The pictures of the game. They are made from plain values, and decide nothing.

`scenes` is a round: `worms`, `apples`, `stones` and `effects` on the `ground`, under the
`scoreboard`. `cards` is the title, with its `keys`, and the ranking. All are put together by
`collage`, in the colours of `palette`.
"""
