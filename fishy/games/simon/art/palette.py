"""The colours: four lamps in a dark room."""

NIGHT, PANEL, SLOT = "#16161c", "#24242d", "#383844"
BRIGHT, FAINT = "#f5f3ee", "#a3a3b0"
HURRY = "#ff9a4d"
SHADE = (0, 0, 0, 130)

# By pad number: green, red, yellow, blue.
DIM = ((16, 128, 56), (168, 26, 32), (184, 156, 12), (24, 68, 184))
LIT = ((70, 250, 110), (255, 72, 72), (255, 240, 70), (70, 150, 255))
