"""The server: its sockets, its pages, and the universe that it runs."""
