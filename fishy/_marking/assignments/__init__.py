"""Marking an assignment for points.

`assignment` reads one, `blanks` says what its students write, and `visible` what they may see.
"""
