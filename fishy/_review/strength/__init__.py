"""The strength of examples: which lines they run, and which small changes they notice."""
