"""What a run keeps of its past: worlds to go back to, and the sounds that are still playing."""
