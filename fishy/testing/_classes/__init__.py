"""The contract that every class keeps, and the search for the smallest value that breaks it.

`search` puts each `Question` about a `Design` to many `Trial`s, which an `Inventor` makes up.
A trial is Python source, so what a failure prints is what ran, and a reference can run it too.
`check` uses only the `TypeWatch`, which invents nothing.
"""
