"""The kinds of run: played alone, played with others, watched as a replay, and served."""
