"""The controls that every run has, and their pictures."""
