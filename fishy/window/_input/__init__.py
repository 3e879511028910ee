"""Turning pyglet's key and mouse events into Fishy's, alike on every system."""
