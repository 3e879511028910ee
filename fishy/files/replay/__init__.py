"""Recording a run, reading it back, and playing it again."""
