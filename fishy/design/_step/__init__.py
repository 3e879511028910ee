"""The stepper. A run is recorded once, rewritten as steps, and shown by a world."""
