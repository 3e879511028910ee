"""The pictures of the game. They are made from plain values, and decide nothing.

scenes.py       the picture of a round, put together from the rest
header.py       the level, the countdown and the score
pads.py         the four coloured squares, large and small
panel.py        the answers so far
cards.py        the menu, and the panel that ends a game
comparison.py   on that panel, the player's answer over the right one
collage.py      stacking pieces on a scene
palette.py      the colours
"""
