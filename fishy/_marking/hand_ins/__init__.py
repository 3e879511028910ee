"""Finding the programs among what was handed in, without running any."""
