"""Watching a user's code run, and keeping its calls and their values."""
