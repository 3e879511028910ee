"""The checks of the contract. `Checker` runs those of each step, and `source` has the rest."""
