"""The pictures of the game. Nothing here decides what happens."""
