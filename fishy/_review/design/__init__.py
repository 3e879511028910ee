"""Notes on design. Each kind is one function, and keeps quiet where it is in doubt."""
