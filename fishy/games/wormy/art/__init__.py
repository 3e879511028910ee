"""The pictures of the game. They are made from plain values, and decide nothing.

scenes.py       the picture of a round, and the count before it
cards.py        the title and the ranking
scoreboard.py   each worm's score, along the top
keys.py         the keys that the title shows
ground.py       the earth, its cells and its walls
worms.py, apples.py, stones.py   the things on the board
effects.py      rays, rubble and other signs of what has just happened
collage.py      stacking pieces on a scene
palette.py      the colours
"""
