"""Finding the programs among what was handed in, without running any.

`downloads` splits a class's files into one `hand_in` for each student. `choosing` then finds the
one program in a copy of it.
"""
