"""Where games, files and the window meet: what `big_bang` and the commands do."""
