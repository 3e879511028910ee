"""What a game keeps between runs: its best scores and its saved data."""
