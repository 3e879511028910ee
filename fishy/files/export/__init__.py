"""Exporting a run as a picture or a film, with no display."""
