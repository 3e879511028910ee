"""Turning a picture into pixels or SVG, with no display."""
