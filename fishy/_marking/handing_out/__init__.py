"""Making what is handed out for an assignment.

A `starter` is the solution after `cutting`, less the `leftovers`. `gradescope` is the autograder.
Both get a `trial` before they go in the `out_folder`. `progress` says what a student has earned.
"""
