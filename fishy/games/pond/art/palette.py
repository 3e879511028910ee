"""The colours that several pictures share."""

NIGHT, NAVY, SLATE, MIST = (8, 30, 62), (14, 48, 88), (62, 104, 138), (190, 224, 244)
ORANGE, YELLOW = (255, 132, 28), (255, 220, 60)
CRIMSON, RUBY = (168, 36, 70), (226, 52, 84)
