"""Finding the mistakes in a world or universe, before it runs and in what its methods return."""
