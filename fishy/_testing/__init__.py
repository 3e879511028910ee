"""The workings of `fishy.testing`, and the pytest plugin."""
