"""A user's program as a value: its files, classes, examples, tests and optional world.

Start at `program`. `big_bang` needs only `capture`, so each module is imported by itself.
"""
