"""Writing up the results."""
