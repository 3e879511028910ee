"""What the studio does with a project's text alone. Nothing here runs it."""
