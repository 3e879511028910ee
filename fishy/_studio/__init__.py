"""The studio: a page in which to write, run, test and step through a program.

`export` builds the page, and `static/` is its JavaScript. The rest runs in it, and is reached
through `in_page`. One Python does the `editing`, and never runs a program. Each press of Run or
Test gets a fresh one, with a `session`.
"""
