"""Checking a class's programs.

`hand_ins` finds them, and `batch` starts a `worker` for each, which makes the `checks`. `reports`
writes up the `results`. Only a worker runs a student's code.
"""
