"""Making a `MutableWorld` into a value, so that nothing else needs to know that it changes."""
