"""The kinds of picture, and the marks and quads that they come to."""
