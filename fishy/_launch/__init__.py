"""Where games, files and the window meet: what `big_bang` and the commands do.

A plain game needs few of these modules, so each is imported by itself.
"""
