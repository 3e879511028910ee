"""The messages between worlds and a universe: what they may hold, and how they travel."""
