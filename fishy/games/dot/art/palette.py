"""The colours: ink on squared paper."""

PAPER, INK, SOFT_INK = "#f3f0e8", "#22223b", "#5b5b7a"
KEY = "#dcd7c8"
GAIN, LOSS = "#11803f", "#8e2a6b"
WHITE, PINK, GRAY, BLAST = "white", "pink", "gray", "orange"
LINE = (34, 34, 59, 48)  # see-through, so that it suits white, pink and gray alike
