"""Which font draws each letter, and how much room it takes."""
