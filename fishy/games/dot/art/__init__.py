"""The pictures of the game. They are made from plain values, and decide nothing.

scenes.py    the picture of play, put together from the rest
header.py    the strip above the grid: the keys, the title and the score
cells.py     the grid, with its pink and gray cells
discs.py     the dot and the explosion
cards.py     the card that ends a game
collage.py   stacking pieces on a scene
palette.py   the colours
"""
