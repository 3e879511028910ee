"""The games. Each uses the public API alone, and nothing of another game."""
