"""The contract that every world keeps, and the search for a script that breaks it.

A `Search` has a `Monkey` play a `Subject`, while an `Examiner` watches each step. What is surely
wrong is a breach, which ends the search. What is only suspicious is a doubt.
"""
