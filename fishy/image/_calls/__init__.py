"""A call of a picture function: checking it, remembering it, and writing it out again."""
