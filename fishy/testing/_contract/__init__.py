"""The contract that every world keeps, and the search for a script that breaks it.

`search` has a `RandomPlayer` make up scripts for a `Subject`, while a `Checker` watches each step.
What is surely wrong is a failure, which ends the search. What is only suspicious is a warning.
"""
