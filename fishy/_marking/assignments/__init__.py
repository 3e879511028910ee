"""Marking an assignment for points.

`assignment` reads one, `blanks` says what its students write, and `visible` what they may see.

A hand-in runs in two processes. The first can reach only what a starter holds, so all that it says
may be shown. The second is `sealed`: it has the solution, for the other tests and for the student's
`own_examples`, which run on a `graft`. The `marker` adds up, and passes on little from the second.
"""
